import Avoidcert.Complexity.Hardness.Cnf
import Avoidcert.Complexity.Hardness.Savitch
import Avoidcert.Complexity.Hardness.Simulation
/-! The clauses of Savitch's chain. So 3-QBF is PSPACE-hard. -/
namespace Avoidcert

namespace Derivation

/-- The two literals of the existential variable `t` in the block after round `r`. -/
def has (r t : Nat) : Nat := 2 * (2 * (r + t) + 2) + 1
def lacks (r t : Nat) : Nat := 2 * (2 * (r + t) + 2)

/-- The two literals of that block's universal variable. -/
def firstHalf (r : Nat) : Nat := 2 * (2 * r + 1) + 1
def secondHalf (r : Nat) : Nat := 2 * (2 * r + 1)

/-- The clauses of `Whole`, of `Halves` at each level, and of `OneRound`. -/
def cnf (D : Derivation) : Cnf where
  rounds := D.facts * (3 * D.facts) + 3 * D.facts
  clause a b c :=
    let is (p q r : Nat) := a = p ∧ b = q ∧ c = r
    let last := D.facts * (3 * D.facts)
    (∃ z < D.facts, D.start z ∧ is (has 0 (early z)) (has 0 (early z)) (has 0 (early z))) ∨
    (∃ x < D.facts, ∃ y < D.facts, D.clash x y ∧ is (lacks 0 (late x)) (lacks 0 (late y)) (lacks 0 (late y))) ∨
    (∃ level < D.facts, ∃ z < D.facts,
      let X := level * (3 * D.facts)
      let Y := X + 3 * D.facts
      is (secondHalf Y) (lacks X (early z)) (has Y (early z)) ∨
      is (secondHalf Y) (lacks Y (late z)) (has X (middle z)) ∨
      is (firstHalf Y) (lacks X (middle z)) (has Y (early z)) ∨
      is (firstHalf Y) (lacks Y (late z)) (has X (late z))) ∨
    ∃ x < D.facts, ∃ y < D.facts, ∃ z < D.facts,
      D.rule x y z ∧ is (lacks last (early x)) (lacks last (early y)) (has last (late z))

theorem cnf_definable {D : Word → Derivation} (h : DefinableDerivation D) : DefinableCnf fun x => (D x).cnf := by
  have ⟨_, _, _, _⟩ := h
  constructor <;> intros <;> simp only [cnf, has, lacks, firstHalf, secondHalf, early, late, middle] <;> definable

variable {D : Derivation}

theorem cnf_wellFormed (pos : 0 < D.facts) : D.cnf.WellFormed := by
  refine ⟨by simp only [cnf]; omega, fun a b c clause => ?_⟩
  simp only [cnf, Cnf.IsLiteral, has, lacks, firstHalf, secondHalf, early, late, middle] at clause ⊢
  rcases clause with ⟨z, _, -, _⟩ | ⟨x, _, y, _, -, _⟩ | ⟨level, lt, z, _, _⟩ | ⟨x, _, y, _, z, _, -, _⟩
  case inr.inr.inl =>
    have := Nat.mul_le_mul_right (3 * D.facts) lt
    rw [Nat.succ_mul] at this
    omega
  all_goals omega

theorem cnf_satisfied (val : Nat → Bool) : Satisfies val D.cnf.clause ↔
    D.Whole (blockSet (3 * D.facts) val 0) ∧ Links (3 * D.facts) D.Halves D.OneRound D.facts 0 val := by
  have literal (j) : (Asserts val (2 * j + 1) ↔ val j = true) ∧ (Asserts val (2 * j) ↔ ¬val j = true) := by
    simp [Asserts, Nat.mul_add_div]
  have fits {z} (lt : z < D.facts) : early z < 3 * D.facts ∧ late z < 3 * D.facts ∧ middle z < 3 * D.facts := by
    simp only [early, late, middle]; omega
  simp only [cnf, Satisfies.or, Satisfies.any, Satisfies.and, Satisfies.single, has, lacks, firstHalf,
    secondHalf, literal]
  simp +contextual only [Whole, Peaceful, Links, Halves, OneRound, blockSet, fits, true_and, Nat.zero_add, and_assoc,
    or_self, Decidable.or_iff_not_imp_left, Bool.not_eq_true, Bool.not_eq_false]

theorem cnf_isTrue (pos : 0 < D.facts) : D.cnf.IsTrue ↔ D.EndsWell := by
  rw [endsWell_iff, ← alternates_chain (by omega) _ fun _ => false, Cnf.IsTrue,
    funext fun val => propext (cnf_satisfied val)]
  rfl

end Derivation

/-- Each language in PSPACE, and its complement, is the truth of a definable formula. -/
theorem InPSPACE.cnf {K : Word → Prop} (h : InPSPACE K) (yes : Bool) :
    ∃ F, DefinableCnf F ∧ ∀ x, (F x).WellFormed ∧ ((F x).IsTrue ↔ (K x ↔ yes)) := by
  obtain ⟨M, k, decides⟩ := h
  refine ⟨_, Derivation.cnf_definable (M.derivation_definable k yes), fun x => ?_⟩
  obtain ⟨⟨_, answers⟩, near⟩ := decides x
  have pos : 0 < (M.derivation x ((x.length + 2) ^ k) yes).facts :=
    Nat.mul_pos (by omega) (by unfold Machine.kinds; omega)
  exact ⟨Derivation.cnf_wellFormed pos, (Derivation.cnf_isTrue pos).trans (Machine.derivation_endsWell answers near)⟩

end Avoidcert

import Avoidcert.Complexity.Hardness.Chains
import Avoidcert.Complexity.Hardness.Derivation
/-!
Savitch's halving, as a chain. Each set of the chain packs three sets of facts: `early`, `late` and `middle`.
It claims that all that follows from `early` in some time is in `late`. The next set makes that claim for one half of
the time, which the opponent picks. The rules are monotone, so inclusions are enough, and each is a short clause.
-/
namespace Avoidcert

namespace Derivation

def early (z : Nat) : Nat := 3 * z
def late (z : Nat) : Nat := 3 * z + 1
def middle (z : Nat) : Nat := 3 * z + 2

variable (D : Derivation)

/-- `Y` is about the first half of the time of `X` if `b` is true, and otherwise about the second. -/
def Halves (X : Set) (b : Bool) (Y : Set) : Prop := ∀ z < D.facts,
  (b = true → X (early z) → Y (early z)) ∧ (b = true → Y (late z) → X (middle z)) ∧
  (b = false → X (middle z) → Y (early z)) ∧ (b = false → Y (late z) → X (late z))

def OneRound (X : Set) : Prop :=
  ∀ x < D.facts, ∀ y < D.facts, ∀ z < D.facts, D.rule x y z → X (early x) → X (early y) → X (late z)

def Whole (X : Set) : Prop := (∀ z < D.facts, D.start z → X (early z)) ∧ D.Peaceful fun z => X (late z)

variable {D}

theorem chain_sound {k : Nat} {X A : Set} (chain : Chain (3 * D.facts) D.Halves D.OneRound k X)
    (bounded : Subset A (· < D.facts)) (sub : ∀ z, A z → X (early z)) :
    ∀ z, (2 ^ k).repeat D.round A z → X (late z) := by
  induction k generalizing X A with
  | zero => exact fun z ⟨lt, x, hx, y, hy, rule, a, b⟩ => chain x hx y hy z lt rule (sub x a) (sub y b)
  | succ k ih =>
    obtain ⟨Y, -, firstHalf, chainY⟩ := chain true
    obtain ⟨Z, -, secondHalf, chainZ⟩ := chain false
    have between := repeat_bounded bounded (2 ^ k)
    have toMiddle := ih chainY bounded fun z h => (firstHalf z (bounded z h)).1 rfl (sub z h)
    have toEnd := ih chainZ between fun z h =>
      (secondHalf z (between z h)).2.2.1 rfl ((firstHalf z (between z h)).2.1 rfl (toMiddle z h))
    rw [Nat.two_pow_succ, repeat_add]
    exact fun z h => (secondHalf z (repeat_bounded between _ z h)).2.2.2 rfl (toEnd z h)

/-- The honest set for the time 2 ^ k from `A`. -/
theorem chain_complete (k : Nat) (A : Set) :
    ∃ X, Subset X (· < 3 * D.facts) ∧ Chain (3 * D.facts) D.Halves D.OneRound k X ∧
    ∀ z < D.facts, (X (early z) ↔ A z) ∧ (X (late z) ↔ (2 ^ k).repeat D.round A z) := by
  have pack (A B M : Set) : ∃ X, Subset X (· < 3 * D.facts) ∧
      ∀ z < D.facts, (X (early z) ↔ A z) ∧ (X (late z) ↔ B z) ∧ (X (middle z) ↔ M z) :=
    ⟨fun t => t < 3 * D.facts ∧ (if t % 3 = 0 then A else if t % 3 = 1 then B else M) (t / 3), fun _ => And.left,
      fun z _ => by simp [early, late, middle, Nat.mul_add_div]; omega⟩
  induction k generalizing A with
  | zero =>
    obtain ⟨X, bounded, packs⟩ := pack A (D.round A) A
    exact ⟨X, bounded, fun x hx y hy z hz rule a b =>
      (packs z hz).2.1.2 ⟨hz, x, hx, y, hy, rule, (packs x hx).1.1 a, (packs y hy).1.1 b⟩,
      fun z lt => (packs z lt).imp_right And.left⟩
  | succ k ih =>
    obtain ⟨X, bounded, packs⟩ := pack A ((2 ^ (k + 1)).repeat D.round A) ((2 ^ k).repeat D.round A)
    refine ⟨X, bounded, fun b => ?_, fun z lt => (packs z lt).imp_right And.left⟩
    obtain ⟨Y, bounded, chain, half⟩ := ih (if b then A else (2 ^ k).repeat D.round A)
    refine ⟨Y, bounded, fun z lt => ?_, chain⟩
    cases b <;> simp [packs z lt, half z lt, Nat.two_pow_succ, repeat_add]

theorem endsWell_iff : D.EndsWell ↔
    ∃ X, Subset X (· < 3 * D.facts) ∧ D.Whole X ∧ Chain (3 * D.facts) D.Halves D.OneRound D.facts X := by
  refine ⟨fun well => ?_, fun ⟨X, _, ⟨starts, peaceful⟩, chain⟩ x hx y hy clash a b => ?_⟩
  · obtain ⟨X, bounded, chain, packs⟩ := D.chain_complete D.facts (D.after 0)
    exact ⟨X, bounded, ⟨fun z lt h => (packs z lt).1.2 ⟨lt, h⟩,
      fun x hx y hy clash a b => well x hx y hy clash ((packs x hx).2.1 a) ((packs y hy).2.1 b)⟩, chain⟩
  · have ends := chain_sound chain (after_bounded 0) fun z h => starts z h.1 h.2
    exact peaceful x hx y hy clash (ends x a) (ends y b)

end Derivation
end Avoidcert

import Avoidcert.Complexity.Definable
import Avoidcert.Complexity.Runs
import Avoidcert.Theory.Normal
/-! Facts that follow from each other by rules with two premises. They stand between a machine and its formula. -/
namespace Avoidcert

/-- The facts are the numbers below `facts`. -/
structure Derivation where
  facts : Nat
  start : Set
  /-- If `x` and `y` hold at one time, `z` holds at the next. -/
  rule : (x y z : Nat) → Prop
  /-- These two must not both hold in the end. -/
  clash : (x y : Nat) → Prop

structure DefinableDerivation (D : Word → Derivation) : Prop where
  facts : Definable fun e => (D e.input).facts
  start : ∀ {z}, Definable z → Testable fun e => (D e.input).start (z e)
  rule : ∀ {x y z}, Definable x → Definable y → Definable z → Testable fun e => (D e.input).rule (x e) (y e) (z e)
  clash : ∀ {x y}, Definable x → Definable y → Testable fun e => (D e.input).clash (x e) (y e)

namespace Derivation
variable (D : Derivation)

def round (A : Set) : Set := fun z => z < D.facts ∧ ∃ x < D.facts, ∃ y < D.facts, D.rule x y z ∧ A x ∧ A y

def after (time : Nat) : Set := time.repeat D.round fun z => z < D.facts ∧ D.start z

def Peaceful (A : Set) : Prop := ∀ x < D.facts, ∀ y < D.facts, D.clash x y → A x → ¬A y

/-- There are only 2 ^ facts sets of facts, so that time is the end of any derivation that has an end. -/
def EndsWell : Prop := D.Peaceful (D.after (2 ^ D.facts))

variable {D}

theorem repeat_bounded {A : Set} (bounded : Subset A (· < D.facts)) :
    ∀ time : Nat, Subset (time.repeat D.round A) (· < D.facts)
  | 0 => bounded
  | _ + 1 => fun _ => And.left

theorem after_bounded (time : Nat) : Subset (D.after time) (· < D.facts) := repeat_bounded (fun _ => And.left) time

theorem after_repeats : ∃ i period, i ≤ 2 ^ D.facts ∧ 0 < period ∧ D.after (i + period) = D.after i := by
  have masks (time) := exists_mask (l := List.range D.facts) (by simpa using D.after_bounded time)
  obtain ⟨mask, holds⟩ := Classical.skolem.1 masks
  refine Classical.byContradiction fun none => ?_
  have := pigeonhole (n := 2 ^ D.facts + 1) (holes := List.range (2 ^ D.facts)) mask
    (fun time _ => List.mem_range.2 <| Nat.lt_pow_two_of_testBit _ fun z le => Bool.eq_false_iff.2 fun has =>
      Nat.not_lt.2 le (after_bounded time z (holds time ▸ has))) fun i hi j hj same => ?_
  · exact Nat.not_succ_le_self _ (List.length_range ▸ this)
  have apart {i j} (hi : i < 2 ^ D.facts + 1) (same : mask i = mask j) (lt : i < j) : False :=
    none ⟨i, j - i, by omega, by omega, by rw [show i + (j - i) = j by omega, holds, holds, same]⟩
  exact Nat.le_antisymm (Nat.not_lt.1 (apart hj same.symm)) (Nat.not_lt.1 (apart hi same))

theorem after_settled {time : Nat} (settled : ∀ later ≥ time, D.after later = D.after time) :
    D.after (2 ^ D.facts) = D.after time := by
  obtain ⟨i, period, early, pos, same⟩ := D.after_repeats
  have periodic (k) : D.after (2 ^ D.facts + k * period) = D.after (2 ^ D.facts) := by
    induction k with
    | zero => simp
    | succ k ih =>
      have : D.after (i + period + (2 ^ D.facts - i + k * period)) = D.after (i + (2 ^ D.facts - i + k * period)) := by
        unfold after at same ⊢
        rw [repeat_add, same, ← repeat_add]
      rw [← ih, Nat.succ_mul]
      exact cast (by congr 2 <;> omega) this
  rw [← periodic time, settled _ (Nat.le_add_left_of_le (Nat.le_mul_of_pos_right _ pos))]

end Derivation
end Avoidcert

/-! The prefix ∀X1 ∃X2 ∀X3 ..., on variables that are numbered by their slots. -/
namespace Avoidcert

def assign {α : Type} (val : Nat → α) (j : Nat) (b : α) : Nat → α := fun t => if t = j then b else val t

/-- `M` holds under the paper's quantifiers on this many slots from `j` on. -/
def Alternates (M : (Nat → Bool) → Prop) : (left j : Nat) → (Nat → Bool) → Prop
  | 0, _, val => M val
  | left + 1, j, val =>
    if j % 2 = 1 then ∀ b, Alternates M left (j + 1) (assign val j b)
    else ∃ b, Alternates M left (j + 1) (assign val j b)

theorem alternates_round {M : (Nat → Bool) → Prop} {left i : Nat} {val : Nat → Bool} :
    Alternates M (2 * (left + 1)) (2 * i + 1) val ↔
      ∀ p, ∃ q, Alternates M (2 * left) (2 * (i + 1) + 1) (assign (assign val (2 * i + 1) p) (2 * i + 2) q) := by
  simp only [Nat.mul_succ, Alternates, if_pos (show (2 * i + 1) % 2 = 1 by omega),
    if_neg (show ¬(2 * i + 1 + 1) % 2 = 1 by omega)]

end Avoidcert

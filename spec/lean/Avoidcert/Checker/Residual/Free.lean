import Avoidcert.Checker.Residual.Sets
import Avoidcert.Theory.Covers
/-! The free vertices of a residual game, as a mask. -/
namespace Avoidcert.Residual

/-- A property of the clock, the free vertices, and what the two families cover. -/
abbrev Property := Clock → Set → Cover → Cover → Prop

def areFree (free : Nat) : List Nat → Bool
  | [] => true
  | v :: rest => free.testBit v && areFree (minus free (bit v)) rest

theorem areFree_sound {free : Nat} {l : List Nat} (h : areFree free l) : l.Nodup ∧ ∀ v ∈ l, free.testBit v := by
  induction l generalizing free with
  | nil => simp
  | cons v rest ih =>
    rw [areFree, Bool.and_eq_true] at h
    have := ih h.2
    grind

/-- `free`: these vertices are free and distinct. The charge also pays for their region. -/
@[inline] def checkFreeIn (free : Nat) (l : List Nat) : Work (Proved (l.Nodup ∧ ∀ v ∈ l, free.testBit v)) := do
  spend (6 * stepsOn free * l.length + if free ≤ maxUnboxed then 0 else 2 * (free.log2 + 1))
  return ⟨areFree_sound (← require (areFree free l) "free: a vertex is not free, or is named twice").down⟩

@[inline] def regionIn (free : Nat) (l : List Nat) : Region :=
  if free ≤ maxUnboxed then .ofMask (maskOf l) else .ofList (free.log2 + 1) l

@[simp] theorem mask_regionIn (free : Nat) (l : List Nat) : (regionIn free l).mask = maskOf l := by
  unfold regionIn; split <;> rfl

/-- The other free vertices. It may have some that are not free as well, so that its table is quick to make. -/
def Region.outside (X : Region) (free : Nat) : Region :=
  ⟨minus (free ||| below X.table.size) X.mask, X.table.map not, fun v lt => by
    have lt : v < X.table.size := by simpa using lt
    simp [X.agrees, lt]⟩

theorem Region.outside_apart (X : Region) (free v : Nat) (h : (X.outside free).mask.testBit v) : ¬X.mask.testBit v := by
  grind [outside]

theorem Region.or_outside (X : Region) (free v : Nat) (h : free.testBit v) :
    X.mask.testBit v ∨ (X.outside free).mask.testBit v := by grind [outside]

end Avoidcert.Residual

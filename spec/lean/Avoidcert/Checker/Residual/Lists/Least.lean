import Avoidcert.Checker.Residual.Lists.Covering
/-! The least sets of a list, over which a potential is summed. -/
namespace Avoidcert.Residual.Lists
open Packing
variable {α : Type} [Packing α]

/-- Adds a set to some least ones, unless it has one of them inside it. -/
@[inline] def addLeast (found : Array α) (m : α) : Array α :=
  if hasOneIn found m then found
  else if found.any (subset m) then (sift found (!subset m ·)).push m else found.push m

theorem cover_addLeast {found : Array α} {m : α} {S : Set} (h : cover found S ∨ LiesIn m S) :
    cover (addLeast found m) S := by
  unfold addLeast
  split
  · exact h.elim id (hasOneIn_sound ‹_›)
  split <;> rcases h with ⟨old, mem, sub⟩ | sub
  · by_cases inside : subset m old
    · exact ⟨m, by simp, fun v has => sub v (subset_sound _ _ inside v has)⟩
    · exact ⟨old, by simp [mem_sift, mem, inside], sub⟩
  · exact ⟨m, by simp, sub⟩
  · exact ⟨old, by simp [mem], sub⟩
  · exact ⟨m, by simp, sub⟩

/-- The distinct sets that have no smaller one inside them. A short list is not worth sorting. -/
@[specialize] def least [DecidableEq α] (sets : Array α) : Work {kept : Array α // cover sets ≤ cover kept} := do
  if 128 < sets.size then
    let ⟨kept, same⟩ ← minimal sets
    return ⟨kept, fun S => (same S).2⟩
  spend (sets.size * scanCost sets)
  return ⟨sets.foldl addLeast (.emptyWithCapacity sets.size), fun S has => by
    have all (l : List α) (found) (h : cover found S ∨ ∃ m ∈ l, LiesIn m S) : cover (l.foldl addLeast found) S := by
      induction l generalizing found with
      | nil => simpa using h
      | cons m l ih =>
        simp only [List.mem_cons, exists_eq_or_imp, ← or_assoc] at h
        exact ih _ (h.imp_left cover_addLeast)
    exact Array.foldl_toList _ ▸ all _ _ (.inr (by simpa using cover_iff.1 has))⟩

end Avoidcert.Residual.Lists

import Avoidcert.Checker.Residual.Free
/-!
The lists of hitting and of offers, as arrays in which a set may be empty, repeated, or inside another. Soundness rests
only on what a list covers.
-/
namespace Avoidcert.Residual.Lists
open Packing
variable {α : Type} [Packing α]

def cover (sets : Array α) : Cover :=
  ⟨HoldsOne sets, fun h sub => h.imp fun _ h => ⟨h.1, fun v mem => sub v (h.2 v mem)⟩⟩

theorem cover_iff {sets : Array α} {S : Set} : cover sets S ↔ ∃ m ∈ sets, LiesIn m S := .rfl

theorem cover_empty {sets : Array α} (h : sets.isEmpty) : (cover sets).Empty := by
  simp_all [Cover.Empty, cover_iff]

theorem cover_sift (sets : Array α) (keep : α → Bool) : cover (sift sets keep) ≤ cover sets :=
  fun _ => Exists.imp fun _ => And.imp_left fun mem => (mem_sift.1 mem).1

@[inline] def hasEmptySet (sets : Array α) : Bool := sets.any Packing.isEmpty

theorem hasEmptySet_iff {sets : Array α} : hasEmptySet sets ↔ (cover sets).Complete := by
  simp only [hasEmptySet, Array.any_eq_true', isEmpty_iff, mask_ext (b := 0)]
  simp [Cover.Complete, cover_iff, LiesIn]

/-- The sets that miss `hit`, each without the vertices of `lost`. One that does not change is shared. -/
@[inline] def remaining (sets : Array α) (hit lost : Region) : Array α :=
  gather (.emptyWithCapacity sets.size) sets (!meets · hit) fun m => if meets m lost then without m lost else m

theorem cover_remaining (sets : Array α) (hit lost : Region) :
    cover (remaining sets hit lost) = ((cover sets).block (bits hit.mask)).claim (bits lost.mask) := by
  refine Cover.ext fun S => ?_
  have rest (m : α) : LiesIn (if meets m lost then without m lost else m) S ↔
      LiesIn m fun v => S v ∨ lost.mask.testBit v := by
    split
    · simp only [LiesIn, mask_without]; grind
    · have := mt (meets_iff m lost).2 ‹_›; grind
  have missed (m : α) : (!meets m hit) ↔ LiesIn m fun v => ¬hit.mask.testBit v := by
    rw [Bool.not_eq_true', Bool.eq_false_iff, ne_eq, meets_iff]; simp [LiesIn]
  constructor
  · rintro ⟨_, listed, sub⟩
    obtain ⟨m, mem, kept, rfl⟩ := (mem_gather.1 listed).resolve_left (by simp)
    exact ⟨m, mem, fun v has => ⟨(rest m).1 sub v has, (missed m).1 kept v has⟩⟩
  · exact fun ⟨m, mem, sub⟩ => ⟨_, mem_gather.2 (.inr ⟨m, mem, (missed m).2 fun v has => (sub v has).2, rfl⟩),
      (rest m).2 fun v has => (sub v has).1⟩

@[inline] def exchanged (sets : Array α) (a b : Nat) : Array α :=
  let both := bit a ||| bit b
  sets.map (exchange a b both)

theorem cover_exchanged (sets : Array α) (a b : Nat) : cover (exchanged sets a b) = (cover sets).exchange a b :=
  Cover.ext fun S => by
    have all (m : α) : LiesIn (exchange a b (bit a ||| bit b) m) S ↔ LiesIn m fun v => S (swap a b v) := by
      constructor <;> exact fun h v => by simpa [mask_exchange] using h (swap a b v)
    refine ⟨?_, fun ⟨m, mem, sub⟩ => ⟨_, Array.mem_map_of_mem mem, (all m).2 sub⟩⟩
    rintro ⟨_, image, sub⟩
    obtain ⟨m, mem, rfl⟩ := Array.mem_map.1 image
    exact ⟨m, mem, (all m).1 sub⟩

def AllIn (sets : Array α) (F : Set) : Prop := ∀ m ∈ sets, LiesIn m F

theorem AllIn.within {sets : Array α} {F : Set} (h : AllIn sets F) : (cover sets).Within F :=
  fun _ ⟨m, mem, sub⟩ => ⟨m, mem, fun v has => ⟨sub v has, h m mem v has⟩⟩

theorem AllIn.remaining {sets : Array α} {F F' : Set} {hit lost : Region} (h : AllIn sets F)
    (left : ∀ v, F v → ¬hit.mask.testBit v → ¬lost.mask.testBit v → F' v) : AllIn (remaining sets hit lost) F' := by
  intro _ listed
  obtain ⟨m, mem, kept, rfl⟩ := (mem_gather.1 listed).resolve_left (by simp)
  have := h m mem; have := meets_iff m hit; have := meets_iff m lost
  clear h listed
  split <;> simp only [LiesIn, mask_without] <;> grind

theorem AllIn.exchanged {sets : Array α} {free : Nat} (h : AllIn sets (bits free)) (a b : Nat) :
    AllIn (exchanged sets a b) (bits (swapIn (bit a ||| bit b) free)) := fun _ image v has => by
  obtain ⟨m, mem, rfl⟩ := Array.mem_map.1 image
  exact (testBit_swapIn ..).trans (h m mem _ ((mask_exchange ..).symm.trans has))

/-! ## Whether each set of `outer` has a set of `inner` inside it -/

@[inline] def coversByScan (inner outer : Array α) (why : String) : Work (Proved (cover outer ≤ cover inner)) := do
  -- A scan stops at the set that it finds, which is half way on average.
  spend (scanCost outer * (inner.size / 2 + 1))
  let ⟨covered⟩ ← require (outer.all (hasOneIn inner)) why
  return ⟨fun _ ⟨m, mem, sub⟩ => hasOneIn_sound (Array.all_eq_true'.1 covered m mem) sub⟩

/-- It files each inner set under one of its vertices, so none may be empty. -/
@[specialize] def coversByVertex (inner outer : Array α) (why : String) :
    Work (Proved (cover outer ≤ cover inner)) := do
  spend (256 * (cost inner + cost outer))
  let key (m : α) := (toList m).headD 0
  let size := inner.foldl (fun size m => max size (key m + 1)) 0
  let index := Index.of inner size ([key ·])
  let lengths := index.table.map (·.length)
  let tests (m : α) := (toList m).foldl (· + lengths[·]?.getD 0) 0
  spend (16 * size + outer.foldl (fun sum m => sum + tests m * (2 + count m / 4)) 0)
  let ⟨covered⟩ ← require (outer.all fun m => (toList m).any fun v => (index.at v).any (subset · m)) why
  return ⟨fun _ ⟨m, mem, sub⟩ => by
    obtain ⟨v, -, found⟩ := List.any_eq_true.1 (Array.all_eq_true'.1 covered m mem)
    exact (List.any_eq_true.1 found).imp fun _ h =>
      ⟨index.listed _ _ h.1, fun v mem => sub v (subset_sound _ _ h.2 v mem)⟩⟩

/-- If both lists are long, it pays to look up the sets that they share, and then to file the inner ones. -/
@[specialize] def covers (inner outer : Array α) (why : String) : Work (Proved (cover outer ≤ cover inner)) := do
  if inner.size < 128 ∨ outer.size < 64 then return ← coversByScan inner outer why
  if all : hasEmptySet inner then return ⟨fun _ _ => (cover inner).upward (hasEmptySet_iff.1 all) nofun⟩
  let ⟨missed, listed⟩ ← unlisted inner outer
  let ⟨rest⟩ ← if missed.size < 64 then coversByScan inner missed why else coversByVertex inner missed why
  return ⟨fun S ⟨m, mem, sub⟩ => (listed m mem).elim (fun mem => rest S ⟨m, mem, sub⟩) fun h => h S sub⟩

theorem liesIn_ofList {l : List Nat} {S : Set} : LiesIn (ofList l : α) S ↔ ∀ v ∈ l, S v := by
  simp [LiesIn, mask_ofList]

/-- The lists as sets. They are sorted first, since a long one that is out of order would be slow to pack. -/
@[inline] def packed (lists : List (List Nat)) : Array α := (lists.map (ofList ·.mergeSort)).toArray

theorem cover_packed {lists : List (List Nat)} {S : Set} :
    cover (packed lists : Array α) S ↔ ∃ e ∈ lists, ∀ v ∈ e, S v := by
  simp only [cover_iff, packed, List.mem_toArray, List.mem_map]
  constructor
  · rintro ⟨_, ⟨e, mem, rfl⟩, sub⟩
    exact ⟨e, mem, by simpa using liesIn_ofList.1 sub⟩
  · exact fun ⟨e, mem, sub⟩ => ⟨_, ⟨e, mem, rfl⟩, liesIn_ofList.2 (by simpa using sub)⟩

/-- `pairs`: each set holds both vertices of some pair. -/
@[specialize] def checkPaired (sets : Array α) (pairs : List (Nat × Nat)) :
    Work (Proved (∀ S, cover sets S → ∃ p ∈ pairs, S p.1 ∧ S p.2)) := do
  spend (128 * pairs.length)
  let ⟨covered⟩ ← covers (packed (pairSets pairs)) sets "pairs: a set holds no pair"
  return ⟨fun S has => by
    obtain ⟨_, listed, sub⟩ := cover_packed.1 (covered S has)
    obtain ⟨p, mem, rfl⟩ := List.mem_map.1 listed
    exact ⟨p, mem, by simpa using sub⟩⟩

/-- `like`: each set with `x` has `y`, or is covered once `y` replaces `x` in it. -/
@[specialize] def yields (sets : Array α) (x y : Nat) : Work (Proved ((cover sets).Yields x y)) := do
  let both := bit x ||| bit y
  let moved := gather #[] sets (fun m => has m x && !has m y) (exchange x y both)
  spend (4 * cost sets + bytes moved)
  let ⟨covered⟩ ← covers sets moved "like: a vertex does not yield to the other"
  return ⟨fun S T ⟨m, mem, held⟩ keeps sub => by
    have fixed (v) (held : S v) (stays : v = x → S y) : T v := by have := sub (swap x y v); grind [swap]
    by_cases stays : (mask m).testBit x → (mask m).testBit y
    · exact ⟨m, mem, fun v has => fixed v (held v has) (by grind)⟩
    · exact covered T ⟨_, mem_gather.2 (.inr ⟨m, mem, by simpa [has_eq] using stays, rfl⟩), fun v has => by
        simpa using sub _ (held _ ((mask_exchange x y m v).symm.trans has))⟩⟩

end Avoidcert.Residual.Lists

import Avoidcert.Checker.Monad
import Avoidcert.Checker.Residual.Packing
/-! Arrays of sets: passes over them, keeping the minimal ones, and finding one by its digest. -/
namespace Avoidcert.Residual
open Packing

/-- A check that counts down the steps that it may still take. -/
abbrev Work := StateT Nat Check

@[inline] def spend (steps : Nat) : Work Unit := fun left limits =>
  if steps ≤ left then .ok ((), left - steps) else .error (.limit s!"more than {limits.proofSteps} steps")

def wrongStep : String := "step: the step is not for this aim, turn or goal"

@[macro_inline] def requireStep (p : Prop) [Decidable p] : Check (Proved p) := require p wrongStep

@[noinline] def maxUnboxed : Nat := 2 ^ 63 - 1

/-- The steps of one operation on this mask. -/
@[inline] def stepsOn (mask : Nat) : Nat := if mask ≤ maxUnboxed then 2 else maskSteps mask.log2

@[specialize] def checkEach {β : Type} {P : β → Prop} (check : ∀ x, Work (Proved (P x))) (l : List β) :
    Work (Proved (∀ x ∈ l, P x)) :=
  go l id
where
  @[specialize] go {goal : Prop} : (todo : List β) → ((∀ x ∈ todo, P x) → goal) → Work (Proved goal)
    | [], enough => return ⟨enough nofun⟩
    | x :: rest, enough => do
      let ⟨here⟩ ← check x
      go rest fun later => enough (List.forall_mem_cons.2 ⟨here, later⟩)

variable {α : Type}

/-- `start`, and then the images of the items that are kept. It is one pass, and allocates nothing if there is room. -/
@[inline] def gather {β : Type} (start : Array α) (items : Array β) (keep : β → Bool) (image : β → α) : Array α :=
  items.foldl (fun found m => if keep m then found.push (image m) else found) start

theorem mem_gather {β : Type} {start : Array α} {items : Array β} {keep : β → Bool} {image : β → α} {m : α} :
    m ∈ gather start items keep image ↔ m ∈ start ∨ ∃ x ∈ items, keep x ∧ image x = m := by
  obtain ⟨items⟩ := items
  simp only [gather, List.foldl_toArray', List.mem_toArray]
  induction items generalizing start with
  | nil => simp
  | cons x rest ih => rw [List.foldl_cons, ih]; grind

/-- `Array.filter`, with one allocation. -/
@[inline] def sift (sets : Array α) (keep : α → Bool) : Array α := gather (.emptyWithCapacity sets.size) sets keep id

theorem mem_sift {sets : Array α} {keep : α → Bool} {m : α} : m ∈ sift sets keep ↔ m ∈ sets ∧ keep m := by
  simp only [sift, mem_gather, Array.emptyWithCapacity_eq]; grind

def longest (table : Array (List α)) : Nat := table.foldl (max · ·.length) 0

theorem length_le_longest (table : Array (List α)) (key : Nat) : (table[key]?.getD []).length ≤ longest table := by
  have (lists : List (List α)) (start : Nat) :
      start ≤ lists.foldl (max · ·.length) start ∧ ∀ l ∈ lists, l.length ≤ lists.foldl (max · ·.length) start := by
    induction lists generalizing start with
    | nil => simp
    | cons l rest ih => have := ih (max start l.length); grind
  cases found : table[key]? with
  | none => exact Nat.zero_le _
  | some l => simpa [longest] using (this table.toList 0).2 l (by simpa using Array.mem_of_getElem? found)

variable [Packing α] {S : Set}

abbrev LiesIn (m : α) (S : Set) : Prop := ∀ v, (mask m).testBit v → S v

def HoldsOne (sets : Array α) (S : Set) : Prop := ∃ m ∈ sets, LiesIn m S

@[inline] def hasOneIn (sets : Array α) (held : α) : Bool := sets.any (subset · held)

/-- The steps of asking, for each of these sets, whether one other lies inside it. -/
@[inline] def scanCost (sets : Array α) : Nat := sets.size + cost sets / 4

theorem hasOneIn_sound {sets : Array α} {held : α} (h : hasOneIn sets held) (sub : LiesIn held S) : HoldsOne sets S :=
  (Array.any_eq_true'.1 h).imp fun _ => And.imp_right fun inside v mem => sub v (subset_sound _ _ inside v mem)

/-- Adds the sets of each of these sizes in turn, unless a smaller one lies inside. -/
@[specialize] def addSizes (sized : Array (Nat × α)) (found : Array α) : (sizes : List Nat) →
    Work {more : Array α // ∀ S, HoldsOne more S ↔ HoldsOne found S ∨ ∃ e ∈ sized, e.1 ∈ sizes ∧ LiesIn e.2 S}
  | [] => return ⟨found, by simp⟩
  | k :: sizes => do
    let group := gather #[] sized (·.1 = k) (·.2)
    spend (4 * sized.size + found.size * scanCost group + 64)
    let ⟨more, later⟩ ← addSizes sized (found ++ sift group (!hasOneIn found ·)) sizes
    return ⟨more, fun S => by
      have covered (m : α) := @hasOneIn_sound α _ S found m
      rw [later]
      clear later
      simp only [HoldsOne, Array.mem_append, mem_sift, group, mem_gather] at covered ⊢
      constructor
      · grind
      · rintro (h | ⟨e, mem, size, sub⟩)
        · grind
        · have := covered e.2
          rcases List.mem_cons.1 size with size | size
          · cases old : hasOneIn found e.2
            · exact .inl ⟨e.2, .inr ⟨.inr ⟨e, mem, by simpa⟩, by simpa⟩, sub⟩
            · exact .inl ((this old sub).imp fun _ => And.imp_left .inl)
          · exact .inr ⟨e, mem, size, sub⟩⟩

/-- The sets that have no other inside them. -/
@[specialize] def minimal [DecidableEq α] (sets : Array α) :
    Work {kept : Array α // ∀ S, HoldsOne kept S ↔ HoldsOne sets S} := do
  if sets.size ≤ 1 then return ⟨sets, fun _ => .rfl⟩
  spend (sets.size * 32 * (sets.size.log2 + 4) + cost sets * sets.size.log2)
  let sized := ((sets.toList.mergeSort le).eraseReps.map fun m => (count m, m)).toArray
  let ⟨kept, h⟩ ← addSizes sized #[] (sized.toList.map (·.1)).mergeSort.eraseReps
  return ⟨kept, fun S => (h S).trans <| (or_iff_right (by simp [HoldsOne])).trans <| by
    simp only [sized, mem_eraseReps, List.mem_mergeSort, List.mem_toArray, List.mem_map, Array.mem_toList_iff]
    exact ⟨fun ⟨_, ⟨m, mem, eq⟩, _, sub⟩ => ⟨m, mem, by simpa [← eq] using sub⟩,
      fun ⟨m, mem, sub⟩ => ⟨_, ⟨m, mem, rfl⟩, ⟨_, ⟨m, mem, rfl⟩, rfl⟩, sub⟩⟩⟩

/-- The sets, each filed under some keys. -/
structure Index (sets : Array α) where
  table : Array (List α)
  listed : ∀ key : Nat, ∀ m ∈ table[key]?.getD [], m ∈ sets

@[inline] def Index.of (sets : Array α) (size : Nat) (keys : α → List Nat) : Index sets :=
  ⟨buckets size (sets.toList.flatMap fun m => (keys m).map (·, m)), by simp only [mem_buckets]; grind⟩

@[inline] def Index.at {sets : Array α} (index : Index sets) (key : Nat) : List α := index.table[key]?.getD []

/-- Drops those of `wanted` that are among `sets`. -/
@[specialize] def unlisted (sets wanted : Array α) :
    Work {missed : Array α // ∀ m ∈ wanted, m ∈ missed ∨ ∀ S, LiesIn m S → HoldsOne sets S} := do
  let key (m : α) := (mixHash (digest m) 1 >>> 32).toNat % sets.size
  let index := Index.of sets sets.size ([key ·])
  let most := longest index.table
  spend (96 * sets.size + 4 * cost sets + (16 + most) * cost wanted)
  let isListed (m : α) := (index.at (key m)).any (subset · m)
  return ⟨sift wanted (!isListed ·), fun m mem =>
    if found : isListed m then .inr fun _ sub => (List.any_eq_true.1 found).imp fun _ h =>
      ⟨index.listed _ _ h.1, fun v mem => sub v (subset_sound _ _ h.2 v mem)⟩
    else .inl (mem_sift.2 ⟨mem, by simpa using found⟩)⟩

end Avoidcert.Residual

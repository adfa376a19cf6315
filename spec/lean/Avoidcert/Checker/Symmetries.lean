import Avoidcert.Checker.State
import Avoidcert.Format.Decode
import Avoidcert.Theory.Renaming
/-! The symmetries of a replay proof. `Wins` says which positions are won, given the clock. -/
namespace Avoidcert

def checkPermutation (n : Nat) (images : Array Nat) :
    Check {σ : Permutation n // images.size = n ∧ ∀ v, σ.to v = images[v]?.getD v} := do
  let ⟨size⟩ ← require (images.size = n) "symmetry: not one image for each vertex"
  let inverse := images.zipIdx.foldl (fun inverse (w, v) => inverse.setIfInBounds w v) images
  let to (v : Nat) := images[v]?.getD v
  let back (v : Nat) := if v < n then inverse[v]?.getD v else v
  let ⟨h⟩ ← require (∀ v ∈ List.range n, to (back v) = v ∧ back (to v) = v ∧ to v < n) "symmetry: not a permutation"
  have h (v) : to (back v) = v ∧ back (to v) = v ∧ (to v < n ↔ v < n) := by
    by_cases lt : v < n
    · simpa [lt] using h v (List.mem_range.2 lt)
    · have : to v = v := by grind
      simp [back, lt, this]
  return ⟨⟨to, back, (h · |>.1), (h · |>.2.1), (h · |>.2.2)⟩, size, fun _ => rfl⟩

def sortedMasks (sets : List (List Nat)) : List Nat := (sets.map maskOf).mergeSort

theorem family_of_masks {a b : List (List Nat)} (same : sortedMasks a = sortedMasks b) (S : Set) (h : Family a S) :
    Family b S := by
  obtain ⟨e, he, rfl⟩ := h
  have : maskOf e ∈ sortedMasks b := same ▸ List.mem_mergeSort.2 (List.mem_map_of_mem he)
  obtain ⟨f, hf, eq⟩ := List.mem_map.1 (List.mem_mergeSort.1 this)
  exact ⟨f, hf, set_ext fun v => by simpa using (mask_ext.1 eq v).symm⟩

theorem keepsLosing {board : Board} {n : Nat} (l : Listed board) (σ : Permutation n)
    (same : sortedMasks (l.sets.map (·.map σ.to)) = sortedMasks l.sets) : σ.KeepsLosing board := fun S => by
  have image (e : List Nat) : σ.pull (· ∈ e.map σ.to) = (· ∈ e) := by funext v; simp [Permutation.pull, σ.inj]
  rw [l.losing, ← Iff.intro (family_of_masks same S) (family_of_masks same.symm S)]
  constructor
  · exact fun ⟨e, he, eq⟩ => ⟨_, List.mem_map_of_mem he, σ.pull_inj.1 (by rw [eq, image])⟩
  · rintro ⟨_, mem, rfl⟩
    obtain ⟨e, he, rfl⟩ := List.mem_map.1 mem
    exact ⟨e, he, image e⟩

/-- It compares by `==`, since `=` on lists takes stack for each item. -/
def checkKeeps {board : Board} {n : Nat} (l : Listed board) (σ : Permutation n) :
    Check (Proved (σ.KeepsLosing board)) := do
  let ⟨same⟩ ← require (sortedMasks (l.sets.map (·.map σ.to)) == sortedMasks l.sets) "symmetry: a set is not kept"
  return ⟨keepsLosing l σ (eq_of_beq same)⟩

variable {n : Nat} {Wins : Clock → Position → Prop}

structure Renaming (n : Nat) (Wins : Clock → Position → Prop) where
  images : Array Nat
  size : images.size = n
  range : ∀ v, images[v]?.getD v < n ↔ v < n
  keeps : ∀ t pos, Wins t pos → Wins t fun v => pos (images[v]?.getD v)

def Renaming.identity : Renaming n Wins :=
  have fixed (v : Nat) : (Array.range n)[v]?.getD v = v := by by_cases h : v < n <;> simp [h]
  ⟨.range n, by simp, by simp only [fixed, implies_true], fun _ _ h => by simpa only [fixed] using h⟩

def Renaming.product (a b : Renaming n Wins) : Renaming n Wins :=
  let images := a.images.map fun v => b.images[v]?.getD v
  have eq (v : Nat) : images[v]?.getD v = b.images[a.images[v]?.getD v]?.getD (a.images[v]?.getD v) := by
    have := a.size; have := b.size
    by_cases v < n <;> grind
  ⟨images, by simp [images, a.size], fun v => by rw [eq, b.range, a.range],
    fun t pos h => by simpa only [eq] using a.keeps _ _ (b.keeps t pos h)⟩

/-- The check that this symmetry maps `next` to `seen`. -/
def Renaming.maps (σ : Renaming n Wins) (next seen : State n) :
    Check (Proved (∀ t, Wins t seen.pos → Wins t next.pos)) := do
  let ⟨same⟩ ← require (∀ v < n, next.pos v = seen.pos (σ.images[v]?.getD v)) "transposition: another position"
  have : next.pos = fun v => seen.pos (σ.images[v]?.getD v) := funext fun v =>
    if lt : v < n then same v lt else by rw [next.pos_outside lt, seen.pos_outside (mt (σ.range v).1 lt)]
  return ⟨fun t h => this ▸ σ.keeps t _ h⟩

/-- The identity, and then each listed symmetry. `keeps` checks one that is given in full. -/
def checkSymmetries (n : Nat) (Wins : Clock → Position → Prop) (listed : List Symmetry)
    (keeps : (σ : Permutation n) → Check (Proved (∀ t pos, Wins t pos → Wins t (pos ∘ σ.to)))) :
    Check (Array (Renaming n Wins)) :=
  let checkOne (done : Array (Renaming n Wins)) : Symmetry → Check (Renaming n Wins)
    | .product a b =>
      return (← fetch done a "symmetry: not an earlier one").product (← fetch done b "symmetry: not an earlier one")
    | .given images => do
      let images := (images.take (n + 1)).toArray
      let ⟨σ, size, eq⟩ ← checkPermutation n images
      let ⟨keeps⟩ ← keeps σ
      return ⟨images, size, fun v => eq v ▸ σ.lt v, fun t pos h => by simp only [← eq]; exact keeps t pos h⟩
  listed.foldlM (init := #[.identity]) fun done σ =>
    return done.push (← inside s!"symmetry {done.size}" (checkOne done σ))

end Avoidcert

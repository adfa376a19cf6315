import Avoidcert.Checker.Monad
import Avoidcert.Theory.Covers
import Avoidcert.Theory.Potential
/-!
The families of a residual proof. They are kept minimal, since that decides which proofs are accepted, but soundness
rests only on what they cover.
-/
theorem Avoidcert.Count.le_length {S : Set} {k : Nat} {l : List Nat} (h : Count S k) (sub : ∀ v, S v → v ∈ l) :
    k ≤ l.length := by
  induction l generalizing S k with
  | nil => cases k; exact Nat.le_refl _; exact h.nonempty.elim fun v h => nomatch sub v h
  | cons a l ih =>
    by_cases mem : S a
    · have := ih (h.erase mem).2 (by grind); simp; omega
    · exact Nat.le_succ_of_le (ih h (by grind))

namespace Avoidcert.Residual

/-- A check that counts down the operations on sets that it may still make. -/
abbrev Work := StateT Nat Check

@[inline] def spend (operations : Nat) : Work Unit := fun left limits =>
  if operations ≤ left then .ok ((), left - operations) else .error (.limit s!"more than {limits.proofSteps} steps")

@[inline] def isLarge (m : Nat) : Bool := m &&& (m - 1) != 0

theorem isLarge_iff {m : Nat} (nonempty : m ≠ 0) : isLarge m ↔ ∀ v, ∃ w, m.testBit w ∧ w ≠ v := by
  obtain ⟨u, hu⟩ := Nat.exists_testBit_of_ne_zero nonempty
  have single (v) : m = 2 ^ v ↔ ∀ w, m.testBit w → w = v := by rw [← bit_eq, mask_ext]; grind
  simp [isLarge, Nat.and_sub_one_eq_zero_iff_isPowerOfTwo nonempty, Nat.isPowerOfTwo, single]

@[inline] def union (start : Nat) (sets : Array Nat) : Nat := sets.foldl (· ||| ·) start

theorem testBit_union {start v : Nat} {sets : Array Nat} :
    (union start sets).testBit v ↔ start.testBit v ∨ ∃ m ∈ sets, m.testBit v := by
  obtain ⟨sets⟩ := sets
  simp only [union, List.foldl_toArray', List.mem_toArray]
  induction sets generalizing start with
  | nil => simp
  | cons m rest ih => rw [List.foldl_cons, ih]; grind

/-- `start`, and then the images of the sets that are kept. It is one pass, and allocates nothing if there is room. -/
@[inline] def gather (start sets : Array Nat) (keep : Nat → Bool) (image : Nat → Nat := id) : Array Nat :=
  sets.foldl (fun found m => if keep m then found.push (image m) else found) start

theorem gather_eq (start sets : Array Nat) (keep : Nat → Bool) (image : Nat → Nat) :
    gather start sets keep image = start ++ (sets.filter keep).map image := by
  obtain ⟨sets⟩ := sets
  simp only [gather, List.foldl_toArray']
  induction sets generalizing start with
  | nil => simp
  | cons m rest ih => cases h : keep m <;> simp [ih, h]

/-- `Array.filter`, with one allocation. -/
@[inline] def sift (sets : Array Nat) (keep : Nat → Bool) : Array Nat := gather (.emptyWithCapacity sets.size) sets keep

theorem mem_sift {sets : Array Nat} {keep : Nat → Bool} {m : Nat} : m ∈ sift sets keep ↔ m ∈ sets ∧ keep m := by
  simp [sift, gather_eq]

/-- The mask with two vertices exchanged. `both` is the mask of the two. -/
@[inline] def swapIn (both m : Nat) : Nat := if m &&& both = 0 ∨ within both m then m else m ^^^ both

theorem testBit_swapIn (a b m v : Nat) : (swapIn (bit a ||| bit b) m).testBit v = m.testBit (swap a b v) := by
  have same : m &&& (bit a ||| bit b) = 0 ∨ within (bit a ||| bit b) m ↔ m.testBit a = m.testBit b := by
    rw [Nat.and_comm, disjoint_iff, within_iff]
    cases ha : m.testBit a <;> cases hb : m.testBit b <;> simp [ha, hb, or_imp, forall_and]
  simp only [swapIn, same]
  split <;> grind [swap]

structure Family where
  /-- Each of these vertices is a set by itself. -/
  singles : Nat
  larger : Array Nat
  large : ∀ m ∈ larger, ∀ v, ∃ w, m.testBit w ∧ w ≠ v

def HoldsOne (sets : Array Nat) (S : Set) : Prop := ∃ m ∈ sets, ∀ v, m.testBit v → S v

namespace Family
variable (f : Family) {S : Set}

def cover : Cover :=
  ⟨fun S => (∃ v, f.singles.testBit v ∧ S v) ∨ HoldsOne f.larger S,
    fun h sub => h.imp (Exists.imp (by grind)) (Exists.imp (by grind))⟩

def empty : Family := ⟨0, #[], by simp⟩

def isEmpty : Bool := f.singles = 0 && f.larger.isEmpty

theorem cover_empty (h : f.isEmpty) : f.cover.Empty := by simp_all [isEmpty, Cover.Empty, cover, HoldsOne]

theorem cover_single {v : Nat} : f.cover (· = v) ↔ f.singles.testBit v := by
  refine ⟨fun h => h.elim (by grind) fun ⟨m, mem, sub⟩ => ?_, fun h => .inl ⟨v, h, rfl⟩⟩
  exact (f.large m mem v).elim fun w h => (h.2 (sub w h.1)).elim

theorem not_complete : ¬f.cover.Complete := by
  rintro (⟨_, _, ⟨⟩⟩ | ⟨m, mem, sub⟩)
  exact (f.large m mem 0).elim fun w h => sub w h.1

/-- The operations in one pass over it. -/
@[inline] def cost : Nat := f.larger.size + 4

@[inline] def covers (held : Nat) : Bool := f.singles &&& held != 0 || f.larger.any fun m => m &&& held == m

theorem covers_sound {f : Family} {held : Nat} (h : f.covers held) (sub : ∀ v, held.testBit v → S v) : f.cover S := by
  simp only [covers, Bool.or_eq_true, Array.any_eq_true', bne_iff_ne, ne_eq, disjoint_iff] at h
  exact h.imp (by grind) (Exists.imp fun m h => ⟨h.1, fun v mem => sub v (within_iff.1 h.2 v mem)⟩)

def support : Nat := union f.singles f.larger

theorem cover_support (h : f.cover S) : f.cover fun v => S v ∧ f.support.testBit v := by
  simp only [support, testBit_union]
  exact h.imp (Exists.imp (by grind)) (Exists.imp (by grind))

@[inline] def select (singles : Nat) (keep : Nat → Bool) : Family :=
  ⟨singles, sift f.larger keep, fun m mem => f.large m (mem_sift.1 mem).1⟩

/-- The other player claims these vertices. -/
def blocked (W : Nat) : Family := f.select (minus f.singles W) (· &&& W == 0)

theorem cover_blocked (W : Nat) : (f.blocked W).cover = f.cover.block (bits W) := Cover.ext fun S => by
  simp only [cover, blocked, select, Cover.block, HoldsOne, mem_sift, beq_iff_eq, disjoint_iff]
  exact or_congr (exists_congr (by grind)) (exists_congr (by grind))

/-- Its sets that lie in these vertices. -/
def inside (X : Nat) : Family := f.select (f.singles &&& X) (within · X)

theorem cover_inside (X : Nat) (h : f.cover S) (sub : ∀ v, S v → X.testBit v) : (f.inside X).cover S := by
  simp only [cover, inside, select, HoldsOne, mem_sift, within_iff] at h ⊢
  exact h.imp (Exists.imp (by grind)) (Exists.imp (by grind))

/-- Drops the sets that its owner `p` has no time to complete. In `2 * n` turns there is time for all. -/
def pruned (n : Nat) (t : Turns) (p : Player) (c : Clock) : Work {rest : Family // f.cover.Pruned t p c rest.cover} := do
  match deadline : c.turnsLeft with
  | none => return ⟨f, .refl⟩
  | some k =>
    if 2 * n ≤ k ∨ f.isEmpty then return ⟨f, .refl⟩
    spend (16 * k + 32 * f.cost)
    let claims := t.claims p k c 0
    return ⟨f.select (if claims = 0 then 0 else f.singles) (size · ≤ claims),
      fun S => Or.imp (Exists.imp (by grind [select])) (Exists.imp fun _ => And.imp_left fun mem => (mem_sift.1 mem).1),
      fun l allows => have short : l.length ≤ claims := allows k deadline
        Or.imp (Exists.imp fun v h => ⟨by have := List.length_pos_of_mem h.2; grind [select], h.2⟩)
          (Exists.imp fun m h => ⟨mem_sift.2 ⟨h.1, decide_eq_true (Nat.le_trans ((count_size m).le_length h.2) short)⟩, h.2⟩)⟩

def exchanged (a b : Nat) : Family :=
  let both := bit a ||| bit b
  ⟨swapIn both f.singles, f.larger.map (swapIn both), fun _ image v => by
    obtain ⟨m, mem, rfl⟩ := Array.mem_map.1 image
    obtain ⟨w, has, ne⟩ := f.large m mem (swap a b v)
    exact ⟨swap a b w, by simpa [both, testBit_swapIn], by grind [swap]⟩⟩

theorem cover_exchanged (a b : Nat) : (f.exchanged a b).cover = f.cover.exchange a b := Cover.ext fun S => by
  have all (m : Nat) : (∀ v, (swapIn (bit a ||| bit b) m).testBit v → S v) ↔ ∀ v, m.testBit v → S (swap a b v) := by
    constructor <;> exact fun h v => by simpa [testBit_swapIn] using h (swap a b v)
  refine or_congr ?_ ⟨?_, fun ⟨m, mem, sub⟩ => ⟨_, Array.mem_map_of_mem mem, (all m).2 sub⟩⟩
  · constructor <;> exact fun ⟨v, h⟩ => ⟨swap a b v, by simpa [exchanged, testBit_swapIn] using h⟩
  · rintro ⟨_, image, sub⟩
    obtain ⟨m, mem, rfl⟩ := Array.mem_map.1 image
    exact ⟨m, mem, (all m).1 sub⟩

/-- The same family, with no spare room in its array. -/
def trimmed : {same : Family // same = f} := ⟨⟨f.singles, f.larger.extract, by simpa using f.large⟩, by simp⟩

/-- A family that covers what `f` and these sets do. -/
abbrev Adding (sets : Array Nat) := {more : Family // ∀ S, more.cover S ↔ f.cover S ∨ HoldsOne sets S}

/-- Adds those of the sets that it does not cover. -/
def add (sets : Array Nat) : Work (f.Adding sets) := do
  spend (sets.size * (f.cost + 8) + 32)
  let ⟨nonempty⟩ ← require (sets.all (· != 0)) "complete: a set is complete"
  have nonempty : ∀ m ∈ sets, m ≠ 0 := by simpa only [Array.all_eq_true', bne_iff_ne] using nonempty
  let fresh := sets.filter (!f.covers ·)
  return ⟨⟨union f.singles (fresh.filter (!isLarge ·)), f.larger ++ fresh.filter isLarge, fun m mem => by
    simp only [fresh, Array.mem_append, Array.mem_filter] at mem
    exact mem.elim (f.large m) fun h => (isLarge_iff (nonempty m h.1.1)).1 h.2⟩, fun S => by
    simp only [cover, HoldsOne, fresh, testBit_union, Array.mem_append, Array.mem_filter, Bool.not_eq_true']
    constructor
    · rintro (⟨v, single | ⟨m, ⟨⟨mem, -⟩, small⟩, has⟩, held⟩ | ⟨m, mem, sub⟩)
      · exact .inl (.inl ⟨v, single, held⟩)
      · have := mt (isLarge_iff (nonempty m mem)).2 (by simp [small])
        exact .inr ⟨m, mem, by grind⟩
      · exact mem.imp (fun mem => .inr ⟨m, mem, sub⟩) fun mem => ⟨m, mem.1.1, sub⟩
    · intro h
      by_cases old : f.cover S
      · exact old.imp (Exists.imp fun _ => And.imp_left .inl) (Exists.imp fun _ => And.imp_left .inl)
      obtain ⟨m, mem, sub⟩ := h.resolve_left old
      have new : f.covers m = false := Bool.eq_false_iff.2 fun h => old (covers_sound h sub)
      obtain ⟨v, has⟩ := Nat.exists_testBit_of_ne_zero (nonempty m mem)
      cases large : isLarge m
      · exact .inl ⟨v, .inr ⟨m, ⟨⟨mem, new⟩, large⟩, has⟩, sub v has⟩
      · exact .inr ⟨m, .inr ⟨⟨mem, new⟩, large⟩, sub⟩⟩

/-- Adds the sets of each of these sizes in turn. -/
def addSizes (sized : Array (Nat × Nat)) (f : Family) : (sizes : List Nat) →
    Work {more : Family // ∀ S, more.cover S ↔ f.cover S ∨ ∃ e ∈ sized, e.1 ∈ sizes ∧ ∀ v, e.2.testBit v → S v}
  | [] => return ⟨f, by simp⟩
  | k :: sizes => do
    spend (2 * sized.size)
    let ⟨grown, first⟩ ← f.add ((sized.filter (·.1 = k)).map (·.2))
    let ⟨more, later⟩ ← addSizes sized grown sizes
    return ⟨more, fun S => by
      simp only [later, first, HoldsOne, Array.mem_map, Array.mem_filter, or_assoc, decide_eq_true_eq, List.mem_cons]
      refine or_congr_right ⟨?_, fun ⟨e, mem, size, sub⟩ => size.imp (⟨_, ⟨e, ⟨mem, ·⟩, rfl⟩, sub⟩) (⟨e, mem, ·, sub⟩)⟩
      rintro (⟨_, ⟨e, ⟨mem, size⟩, rfl⟩, sub⟩ | ⟨e, mem, size, sub⟩)
      · exact ⟨e, mem, .inl size, sub⟩
      · exact ⟨e, mem, .inr size, sub⟩⟩

/-- Adds those of the sets that have no other inside them, smallest first. -/
def addMinimal (sets : Array Nat) : Work (f.Adding sets) := do
  spend (sets.size * 16 * (sets.size.log2 + 4))
  for m in sets do spend (32 * size m)
  let sized := (sets.toList.mergeSort.eraseReps.map fun m => (size m, m)).toArray
  let ⟨more, h⟩ ← addSizes sized f (sized.toList.map (·.1)).mergeSort.eraseReps
  return ⟨more, fun S => (h S).trans <| or_congr_right <| by
    simp only [sized, mem_eraseReps, List.mem_mergeSort, List.mem_toArray, List.mem_map, Array.mem_toList_iff]
    exact ⟨fun ⟨_, ⟨m, mem, eq⟩, _, sub⟩ => ⟨m, mem, by simpa [← eq] using sub⟩,
      fun ⟨m, mem, sub⟩ => ⟨_, ⟨m, mem, rfl⟩, ⟨_, ⟨m, mem, rfl⟩, rfl⟩, sub⟩⟩⟩

/-- Adds the sets of `other` that miss `W`, unless they are covered. -/
def addUntouched (other : Family) (W : Nat) : Family :=
  let start := gather (.emptyWithCapacity other.larger.size) f.larger fun _ => true
  ⟨f.singles, gather start other.larger fun m => m &&& W == 0 && !f.covers m, fun m mem => by
    simp [start, gather_eq] at mem
    exact mem.elim (f.large m) fun h => other.large m h.1⟩

theorem cover_addUntouched (other : Family) (W : Nat) : (f.addUntouched other W).cover S ↔
    f.cover S ∨ ∃ m ∈ other.larger, m &&& W = 0 ∧ ∀ v, m.testBit v → S v := by
  have mem (m) : m ∈ (f.addUntouched other W).larger ↔
      m ∈ f.larger ∨ m ∈ other.larger ∧ m &&& W = 0 ∧ f.covers m = false := by simp [addUntouched, gather_eq]
  constructor
  · rintro (single | ⟨m, has, sub⟩)
    · exact .inl (.inl single)
    · exact ((mem m).1 has).imp (fun has => .inr ⟨m, has, sub⟩) fun h => ⟨m, h.1, h.2.1, sub⟩
  · intro h
    by_cases old : f.cover S
    · exact old.imp_right (Exists.imp fun m => And.imp_left fun has => (mem m).2 (.inl has))
    obtain ⟨m, has, untouched, sub⟩ := h.resolve_left old
    exact .inr ⟨m, (mem m).2 (.inr ⟨has, untouched, Bool.eq_false_iff.2 fun h => old (covers_sound h sub)⟩), sub⟩

/-- A family that covers what the single vertices of `f` do, and what is left of its sets that meet `W`. -/
abbrev Shrunk (W : Nat) := {shrunk : Family // ∀ S, shrunk.cover S ↔
  (∃ v, f.singles.testBit v ∧ S v) ∨ ∃ m ∈ f.larger, m &&& W ≠ 0 ∧ ∀ v, (minus m W).testBit v → S v}

def shrunkByMany (W : Nat) : Work (f.Shrunk W) := do
  let start : Family := ⟨f.singles, #[], by simp⟩
  let ⟨shrunk, h⟩ ← start.addMinimal ((f.larger.filter (· &&& W != 0)).map (minus · W))
  return ⟨shrunk, fun S => (h S).trans <| or_congr (by simp [cover, start, HoldsOne]) <| by
    simp only [HoldsOne, Array.mem_map, Array.mem_filter, bne_iff_ne]
    exact ⟨fun ⟨_, ⟨m, h, eq⟩, sub⟩ => ⟨m, h.1, h.2, eq ▸ sub⟩, fun ⟨m, a, b, sub⟩ => ⟨_, ⟨m, ⟨a, b⟩, rfl⟩, sub⟩⟩⟩

/-- Taking one vertex from the sets that have it leaves none empty, and none inside another. -/
def shrunkByOne (W : Nat) (small : ¬isLarge W) : f.Shrunk W :=
  let isPair (m : Nat) := m &&& W != 0 && !isLarge (minus m W)
  let singles := f.larger.foldl (fun singles m => if isPair m then singles ||| minus m W else singles) f.singles
  let larger := gather (.emptyWithCapacity 8) f.larger (fun m => m &&& W != 0 && isLarge (minus m W)) (minus · W)
  have nonempty (m) (mem : m ∈ f.larger) (touched : m &&& W ≠ 0) : minus m W ≠ 0 := fun zero => by
    obtain ⟨v, only⟩ : ∃ v, ∀ w, W.testBit w → w = v := by
      simpa using mt (isLarge_iff (m := W) (by rintro rfl; simp at touched)).2 small
    obtain ⟨w, has, ne⟩ := f.large m mem v
    have := mask_ext.1 zero w
    grind
  have singles_eq : singles = union f.singles ((f.larger.filter isPair).map (minus · W)) := by
    simp only [union, singles, Array.foldl_map, Array.foldl_filter]
  have mem_larger (r) : r ∈ larger ↔ ∃ m ∈ f.larger, m &&& W ≠ 0 ∧ isLarge (minus m W) ∧ minus m W = r := by
    simp [larger, gather_eq, and_assoc]
  ⟨⟨singles, larger, fun r has => by
    obtain ⟨m, mem, touched, large, rfl⟩ := (mem_larger r).1 has
    exact (isLarge_iff (nonempty m mem touched)).1 large⟩, fun S => by
    simp only [cover, HoldsOne, singles_eq, mem_larger, testBit_union, Array.mem_map, Array.mem_filter, isPair,
      Bool.and_eq_true, bne_iff_ne, Bool.not_eq_true']
    constructor
    · rintro (⟨v, single | ⟨_, ⟨m, ⟨mem, touched, pair⟩, rfl⟩, has⟩, held⟩ | ⟨_, ⟨m, mem, touched, -, rfl⟩, sub⟩)
      · exact .inl ⟨v, single, held⟩
      · have := mt (isLarge_iff (nonempty m mem touched)).2 (by simp [pair])
        exact .inr ⟨m, mem, touched, by generalize minus m W = r at *; clear nonempty mem_larger; grind⟩
      · exact .inr ⟨m, mem, touched, sub⟩
    · rintro (⟨v, single, held⟩ | ⟨m, mem, touched, sub⟩)
      · exact .inl ⟨v, .inl single, held⟩
      obtain ⟨v, has⟩ := Nat.exists_testBit_of_ne_zero (nonempty m mem touched)
      cases large : isLarge (minus m W)
      · exact .inl ⟨v, .inr ⟨_, ⟨m, ⟨mem, touched, large⟩, rfl⟩, has⟩, sub v has⟩
      · exact .inr ⟨_, ⟨m, mem, touched, large, rfl⟩, sub⟩⟩

/-- The owner claims these vertices. -/
@[inline] def claimed (W : Nat) : Work {rest : Family // rest.cover = f.cover.claim (bits W)} := do
  let ⟨apart⟩ ← require (f.singles &&& W = 0) "complete: a set is complete"
  let ⟨shrunk, h⟩ ← if small : isLarge W then f.shrunkByMany W else pure (f.shrunkByOne W small)
  spend (8 * f.cost + f.larger.foldl (fun sum m => if m &&& W = 0 then sum + shrunk.cost else sum) 0)
  return ⟨shrunk.addUntouched f W, Cover.ext fun S => by
    have apart := disjoint_iff.1 apart
    rw [cover_addUntouched, h, or_assoc]
    clear h
    refine or_congr (by grind) ⟨?_, fun ⟨m, mem, sub⟩ => ?_⟩
    · rintro (⟨m, mem, -, sub⟩ | ⟨m, mem, -, sub⟩) <;> exact ⟨m, mem, by grind⟩
    · by_cases untouched : m &&& W = 0
      · exact .inr ⟨m, mem, untouched, by have := disjoint_iff.1 untouched; grind⟩
      · exact .inl ⟨m, mem, untouched, by grind⟩⟩

/-- `seen`: it covers each set of the other. -/
def coversAll (other : Family) : Work (Proved (other.cover ≤ f.cover)) := do
  spend (other.cost * f.cost)
  let ⟨singles, larger⟩ ← require (within other.singles f.singles ∧ other.larger.all f.covers)
    "seen: a set is not covered"
  return ⟨fun _ h => h.elim (fun ⟨v, single, held⟩ => .inl ⟨v, within_iff.1 singles v single, held⟩)
    fun ⟨m, mem, sub⟩ => covers_sound (Array.all_eq_true'.1 larger m mem) sub⟩

/-- `like`: each set with `x` has `y`, or is covered once `y` replaces `x` in it. -/
def yields (x y : Nat) : Work (Proved (f.cover.Yields x y)) := do
  let onlyX := bit x
  let both := onlyX ||| bit y
  let moved := f.larger.filter fun m => m &&& onlyX != 0 && !m.testBit y
  spend ((moved.size + 4) * f.cost)
  let ⟨singles, larger⟩ ← require ((f.singles.testBit x → f.singles.testBit y) ∧ moved.all (f.covers <| swapIn both ·))
    s!"like: {x} does not yield to {y}"
  return ⟨fun S T has keeps sub => by
    have fixed (v) (held : S v) (stays : v = x → S y) : T v := by have := sub (swap x y v); grind [swap]
    rcases has with ⟨v, single, held⟩ | ⟨m, mem, held⟩
    · by_cases eq : v = x
      · exact .inl ⟨y, singles (eq ▸ single), by simpa [swap, eq] using sub v held⟩
      · exact .inl ⟨v, single, fixed v held (by simp [eq])⟩
    · by_cases moves : m ∈ moved
      · exact covers_sound (Array.all_eq_true'.1 larger m moves) fun v has => by
          simpa using sub _ (held _ ((testBit_swapIn x y m v).symm.trans has))
      · have stays : m.testBit x → m.testBit y := by
          have : m.testBit x → m &&& onlyX ≠ 0 := fun has zero => disjoint_iff.1 zero x has (by simp [onlyX])
          simp only [moved, Array.mem_filter] at moves
          grind
        exact .inr ⟨m, mem, fun v has => fixed v (held v has) (by grind)⟩⟩

end Family
end Avoidcert.Residual

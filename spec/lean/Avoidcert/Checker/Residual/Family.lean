import Avoidcert.Checker.Residual.Sets
import Avoidcert.Theory.Covers
/-!
The families of a residual proof. They are kept minimal, since that decides which proofs are accepted, but soundness
rests only on what they cover.
-/
namespace Avoidcert.Residual
open Packing

structure Family (α : Type) [Packing α] where
  /-- Each of these vertices is a set by itself. -/
  singles : Nat
  larger : Array α
  /-- The memory of the sets that have been made since its game was last kept. It shares the others. -/
  unshared : Nat
  large : ∀ m ∈ larger, ∀ v, ∃ w, (mask m).testBit w ∧ w ≠ v

namespace Family
variable {α : Type} [Packing α] (f : Family α) {S : Set}

def cover : Cover :=
  ⟨fun S => (∃ v, f.singles.testBit v ∧ S v) ∨ HoldsOne f.larger S,
    fun h sub => h.imp (Exists.imp (by grind)) (Exists.imp (by grind))⟩

@[inline] def empty : Family α := ⟨0, #[], 0, by simp⟩

@[inline] def isEmpty : Bool := f.singles = 0 && f.larger.isEmpty

theorem cover_empty (h : f.isEmpty) : f.cover.Empty := by simp_all [isEmpty, Cover.Empty, cover, HoldsOne]

theorem cover_single {v : Nat} : f.cover (· = v) ↔ f.singles.testBit v := by
  refine ⟨fun h => h.elim (by grind) fun ⟨m, mem, sub⟩ => ?_, fun h => .inl ⟨v, h, rfl⟩⟩
  exact (f.large m mem v).elim fun w h => (h.2 (sub w h.1)).elim

theorem not_complete : ¬f.cover.Complete := by
  rintro (⟨_, _, ⟨⟩⟩ | ⟨m, mem, sub⟩)
  exact (f.large m mem 0).elim fun w h => sub w h.1

/-- The steps of one pass over it. -/
@[inline] def cost : Nat := Packing.cost f.larger + 2 * stepsOn f.singles

@[inline] def covers (held : α) : Bool :=
  f.singles != 0 && meets held (.ofMask f.singles) || hasOneIn f.larger held

theorem covers_sound {f : Family α} {held : α} (h : f.covers held) (sub : LiesIn held S) : f.cover S := by
  simp only [covers, Bool.or_eq_true, Bool.and_eq_true, meets_iff] at h
  exact h.imp (fun h => h.2.imp fun v h => ⟨h.2, sub v h.1⟩) (hasOneIn_sound · sub)

/-- It covers each of these sets. Most are usually among its own, and if there are many it pays to look them up. -/
@[inline] def coversEach (sets : Array α) (why : String) :
    Work (Proved (∀ m ∈ sets, ∀ S, LiesIn m S → f.cover S)) := do
  let ⟨missed, listed⟩ ←
    if f.larger.size < 64 ∨ sets.size < 64 then pure ⟨sets, fun _ => .inl⟩ else unlisted f.larger sets
  spend (Packing.cost missed * stepsOn f.singles + scanCost missed * f.larger.size)
  let ⟨covered⟩ ← require (missed.all f.covers) why
  return ⟨fun m mem S sub =>
    (listed m mem).elim (fun mem => covers_sound (Array.all_eq_true'.1 covered m mem) sub) fun h => .inr (h S sub)⟩

/-- `seen`: it covers each set of the other. -/
@[specialize] def coversAll (other : Family α) : Work (Proved (other.cover ≤ f.cover)) := do
  let ⟨singles⟩ ← require (within other.singles f.singles) "seen: a set is not covered"
  let ⟨larger⟩ ← f.coversEach other.larger "seen: a set is not covered"
  return ⟨fun S h => h.elim (fun ⟨v, single, held⟩ => .inl ⟨v, within_iff.1 singles v single, held⟩)
    fun ⟨m, mem, sub⟩ => larger m mem S sub⟩

@[inline] def liesIn (X : Region) : Bool := within f.singles X.mask && f.larger.all (isInside · X)

theorem cover_liesIn {f : Family α} {X : Region} (all : f.liesIn X) (h : f.cover S) :
    f.cover fun v => S v ∧ X.mask.testBit v := by
  simp only [liesIn, Bool.and_eq_true, within_iff, Array.all_eq_true', isInside_iff] at all
  exact h.imp (Exists.imp (by grind)) (Exists.imp (by grind))

@[inline] def select (singles : Nat) (keep : α → Bool) : Family α :=
  ⟨singles, sift f.larger keep, f.unshared, fun m mem => f.large m (mem_sift.1 mem).1⟩

/-- The other player claims these vertices. -/
@[specialize] def blocked (W : Region) : Family α := f.select (minus f.singles W.mask) (!meets · W)

theorem cover_blocked (W : Region) : (f.blocked W).cover = f.cover.block (bits W.mask) := Cover.ext fun S => by
  simp only [cover, blocked, select, Cover.block, HoldsOne, LiesIn, mem_sift, Bool.not_eq_true', Bool.eq_false_iff,
    ne_eq, meets_iff]
  exact or_congr (exists_congr (by grind)) (exists_congr (by grind))

/-- Its sets that lie in these vertices. -/
@[specialize] def inside (X : Region) : Family α := f.select (f.singles &&& X.mask) (isInside · X)

theorem cover_inside (X : Region) (h : f.cover S) (sub : ∀ v, S v → X.mask.testBit v) : (f.inside X).cover S := by
  simp only [cover, inside, select, HoldsOne, LiesIn, mem_sift, isInside_iff] at h ⊢
  exact h.imp (Exists.imp (by grind)) (Exists.imp (by grind))

/-- Drops the sets that its owner `p` has no time to complete. In `2 * n` turns there is time for all. -/
@[specialize] def pruned (n : Nat) (t : Turns) (p : Player) (c : Clock) :
    Work {rest : Family α // f.cover.Pruned t p c rest.cover} := do
  match deadline : c.turnsLeft with
  | none => return ⟨f, .refl⟩
  | some k =>
    if 2 * n ≤ k ∨ f.isEmpty then return ⟨f, .refl⟩
    spend (24 * k + 16 * f.larger.size)
    let claims := t.claims p k c 0
    return ⟨f.select (if claims = 0 then 0 else f.singles) (count · ≤ claims), {
      le := fun S =>
        Or.imp (Exists.imp (by grind [select])) (Exists.imp fun _ => And.imp_left fun mem => (mem_sift.1 mem).1)
      keeps := fun l allows =>
        have short : l.length ≤ claims := allows k deadline
        have few (m : α) (sub : LiesIn m (· ∈ l)) : count m ≤ claims :=
          count_eq m ▸ Nat.le_trans ((count_size _).le_length sub) short
        Or.imp (Exists.imp fun v h => ⟨by have := List.length_pos_of_mem h.2; grind [select], h.2⟩)
          (Exists.imp fun m h => ⟨mem_sift.2 ⟨h.1, decide_eq_true (few m h.2)⟩, h.2⟩) }⟩

@[specialize] def exchanged (a b : Nat) : Family α :=
  let both := bit a ||| bit b
  ⟨swapIn both f.singles, f.larger.map (exchange a b both), f.unshared, fun _ image v => by
    obtain ⟨m, mem, rfl⟩ := Array.mem_map.1 image
    obtain ⟨w, has, ne⟩ := f.large m mem (swap a b v)
    exact ⟨swap a b w, by simpa [both, mask_exchange], by grind [swap]⟩⟩

theorem cover_exchanged (a b : Nat) : (f.exchanged a b).cover = f.cover.exchange a b := Cover.ext fun S => by
  have all (m : α) : LiesIn (exchange a b (bit a ||| bit b) m) S ↔ LiesIn m fun v => S (swap a b v) := by
    constructor <;> exact fun h v => by simpa [mask_exchange] using h (swap a b v)
  refine or_congr ?_ ⟨?_, fun ⟨m, mem, sub⟩ => ⟨_, Array.mem_map_of_mem mem, (all m).2 sub⟩⟩
  · constructor <;> exact fun ⟨v, h⟩ => ⟨swap a b v, by simpa [exchanged, testBit_swapIn] using h⟩
  · rintro ⟨_, image, sub⟩
    obtain ⟨m, mem, rfl⟩ := Array.mem_map.1 image
    exact ⟨m, mem, (all m).1 sub⟩

/-- The same family, with no spare room in its array. -/
@[inline] def trimmed : {same : Family α // same = f} :=
  ⟨{ f with larger := f.larger.extract, large := by simpa using f.large }, by simp⟩

@[inline] def addSingles (start : Nat) (sets : Array α) : Nat :=
  sets.foldl (fun singles m => if isLarge m then singles else singles ||| mask m) start

theorem testBit_addSingles {start v : Nat} {sets : Array α} :
    (addSingles start sets).testBit v ↔ start.testBit v ∨ ∃ m ∈ sets, ¬isLarge m ∧ (mask m).testBit v := by
  obtain ⟨sets⟩ := sets
  simp only [addSingles, List.foldl_toArray', List.mem_toArray]
  induction sets generalizing start with
  | nil => simp
  | cons m rest ih => rw [List.foldl_cons, ih]; grind

/-- Puts these sets in place of its own that meet `W`, and drops those of the others that have one inside. -/
@[inline] def replaced (W : Region) (sets : Array α) : Work {next : Family α // ∀ S, next.cover S ↔
    (∃ v, f.singles.testBit v ∧ S v) ∨ HoldsOne sets S ∨ ∃ m ∈ f.larger, ¬meets m W ∧ LiesIn m S} := do
  let ⟨nonempty⟩ ← require (sets.all (!Packing.isEmpty ·)) "complete: a set is complete"
  have nonempty (m) (mem : m ∈ sets) : mask m ≠ 0 := by
    simpa [← isEmpty_iff] using Array.all_eq_true'.1 nonempty m mem
  let start := gather (.emptyWithCapacity (max sets.size f.larger.size)) sets isLarge id
  let singles := addSingles f.singles sets
  spend ((sets.size - start.size) * 2 * stepsOn singles)
  let larger := gather start f.larger (fun m => !meets m W && !hasOneIn sets m) id
  have mem_larger (m) : m ∈ larger ↔ m ∈ sets ∧ isLarge m ∨ m ∈ f.larger ∧ ¬meets m W ∧ ¬hasOneIn sets m := by
    simp only [larger, start, mem_gather, Array.emptyWithCapacity_eq]; clear nonempty; grind
  return ⟨⟨singles, larger, f.unshared + bytes sets, fun m mem => ((mem_larger m).1 mem).elim
    (fun h => (isLarge_iff m (nonempty m h.1)).1 h.2) fun h => f.large m h.1⟩, fun S => by
    simp only [cover, HoldsOne, singles, testBit_addSingles, mem_larger]
    constructor
    · rintro (⟨v, single | ⟨m, mem, small, has⟩, held⟩ | ⟨m, ⟨mem, -⟩ | ⟨mem, apart, -⟩, sub⟩)
      · exact .inl ⟨v, single, held⟩
      · have := mt (isLarge_iff m (nonempty m mem)).2 small
        exact .inr (.inl ⟨m, mem, by clear mem_larger nonempty; grind⟩)
      · exact .inr (.inl ⟨m, mem, sub⟩)
      · exact .inr (.inr ⟨m, mem, apart, sub⟩)
    · intro h
      by_cases new : HoldsOne sets S
      · obtain ⟨m, mem, sub⟩ := new
        obtain ⟨v, has⟩ := Nat.exists_testBit_of_ne_zero (nonempty m mem)
        by_cases large : isLarge m
        · exact .inr ⟨m, .inl ⟨mem, large⟩, sub⟩
        · exact .inl ⟨v, .inr ⟨m, mem, large, has⟩, sub v has⟩
      rcases h with ⟨v, single, held⟩ | h | ⟨m, mem, apart, sub⟩
      · exact .inl ⟨v, .inl single, held⟩
      · exact (new h).elim
      · exact .inr ⟨m, .inr ⟨mem, apart, fun h => new (hasOneIn_sound h sub)⟩, sub⟩⟩

@[specialize] def of [DecidableEq α] (sets : Array α) : Work {f : Family α // ∀ S, f.cover S ↔ HoldsOne sets S} := do
  let ⟨kept, same⟩ ← minimal sets
  let ⟨f, h⟩ ← empty.replaced (.ofMask 0) kept
  return ⟨f, by simp [h, same, empty]⟩

/-- The owner claims these vertices. -/
@[inline] def claimed [DecidableEq α] (W : Region) :
    Work {rest : Family α // rest.cover = f.cover.claim (bits W.mask)} := do
  let ⟨apart⟩ ← require (f.singles &&& W.mask = 0) "complete: a set is complete"
  let touched := gather (.emptyWithCapacity 8) f.larger (meets · W) (without · W)
  -- Only the loss of several vertices can leave one of these inside another.
  let ⟨shrunk, same⟩ ← if hasTwo W.mask then minimal touched else pure ⟨touched, fun _ => .rfl⟩
  spend (4 * f.cost + bytes touched + (scanCost f.larger - scanCost touched) * shrunk.size)
  let ⟨rest, h⟩ ← f.replaced W shrunk
  return ⟨rest, Cover.ext fun S => by
    have apart := disjoint_iff.1 apart
    rw [h, same]
    clear h same
    simp only [HoldsOne, touched, mem_gather, Array.emptyWithCapacity_eq, Array.not_mem_empty, false_or]
    refine or_congr (by grind) ⟨?_, fun ⟨m, mem, sub⟩ => ?_⟩
    · rintro (⟨_, ⟨m, mem, -, rfl⟩, sub⟩ | ⟨m, mem, -, sub⟩) <;> exact ⟨m, mem, by grind [mask_without]⟩
    · by_cases touches : meets m W
      · exact .inl ⟨_, ⟨m, mem, touches, rfl⟩, by grind [mask_without]⟩
      · exact .inr ⟨m, mem, touches, by rw [meets_iff] at touches; grind⟩⟩

/-- `like`: each set with `x` has `y`, or is covered once `y` replaces `x` in it. -/
@[inline] def yields (x y : Nat) : Work (Proved (f.cover.Yields x y)) := do
  let both := bit x ||| bit y
  let moved := gather #[] f.larger (fun m => has m x && !has m y) (exchange x y both)
  spend (4 * f.cost + bytes moved)
  let ⟨singles⟩ ← require (f.singles.testBit x → f.singles.testBit y) s!"like: {x} does not yield to {y}"
  let ⟨larger⟩ ← f.coversEach moved "like: a vertex does not yield to the other"
  return ⟨fun S T covers keeps sub => by
    have fixed (v) (held : S v) (stays : v = x → S y) : T v := by have := sub (swap x y v); grind [swap]
    rcases covers with ⟨v, single, held⟩ | ⟨m, mem, held⟩
    · by_cases eq : v = x
      · exact .inl ⟨y, singles (eq ▸ single), by simpa [swap, eq] using sub v held⟩
      · exact .inl ⟨v, single, fixed v held (by simp [eq])⟩
    · by_cases stays : (mask m).testBit x → (mask m).testBit y
      · exact .inr ⟨m, mem, fun v has => fixed v (held v has) (by grind)⟩
      · exact larger _ (mem_gather.2 (.inr ⟨m, mem, by simpa [has_eq] using stays, rfl⟩)) T fun v has => by
          simpa using sub _ (held _ ((mask_exchange x y m v).symm.trans has))⟩

end Family
end Avoidcert.Residual

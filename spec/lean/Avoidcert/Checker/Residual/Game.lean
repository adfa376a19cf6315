import Avoidcert.Checker.Residual.Family
import Avoidcert.Checker.Residual.Free
/-! The games of a residual proof, and the moves in them. -/
namespace Avoidcert.Residual

structure Game (α : Type) [Packing α] where
  clock : Clock
  free : Nat
  ours : Family α
  theirs : Family α

/-- Each vertex of these pairs, with its partner. -/
def bothWays (pairs : List (Nat × Nat)) : List (Nat × Nat) := pairs ++ pairs.map fun (a, b) => (b, a)

theorem mem_bothWays {pairs : List (Nat × Nat)} {a b : Nat} :
    (a, b) ∈ bothWays pairs ↔ (a, b) ∈ pairs ∨ (b, a) ∈ pairs := by simp [bothWays]; grind

namespace Game
variable {α : Type} [Packing α] (g : Game α)

abbrev Is (P : Property) : Prop := P g.clock (bits g.free) g.ours.cover g.theirs.cover

/-- The property holds once the opponent has taken `W`. -/
abbrev IsAfter (P : Property) (clock : Clock) (W : Set) : Prop :=
  P clock (fun v => g.free.testBit v ∧ ¬W v) (g.ours.cover.block W) (g.theirs.cover.claim W)

/-- Every free vertex is below this. -/
@[inline] def span : Nat := g.free.log2 + 1

/-- The steps of one operation on a mask of its vertices. -/
@[inline] def maskSteps : Nat := stepsOn g.free

@[inline] def cost : Nat := g.ours.cost + g.theirs.cost

@[inline] def safeIn (f : Family α) : Nat := minus g.free f.singles

@[inline] def checkFree (l : List Nat) : Work (Proved (l.Nodup ∧ ∀ v ∈ l, g.free.testBit v)) := checkFreeIn g.free l

@[inline] def region (l : List Nat) : Region := regionIn g.free l

@[simp] theorem mask_region (l : List Nat) : (g.region l).mask = maskOf l := mask_regionIn ..

/-- The partners of each vertex of these pairs, which must be free. -/
@[specialize] def partners (pairs : List (Nat × Nat)) (free : ∀ v ∈ ends pairs, g.free.testBit v) :
    {table : Array (List Nat) // ∀ a b, b ∈ table[a]?.getD [] ↔ (a, b) ∈ pairs ∨ (b, a) ∈ pairs} :=
  ⟨buckets g.span (bothWays pairs), fun a b => by
    rw [mem_buckets, mem_bothWays]
    exact and_iff_right_of_imp fun _ => Nat.lt_succ_of_le (le_log2 (free a (by grind [ends])))⟩

@[specialize] def afterOurs [DecidableEq α] (v : Nat) (clock : Clock) :
    Work {next : Game α // g.free.testBit v ∧ ¬g.ours.cover (· = v) ∧ ∀ P, next.Is P →
      P clock (fun w => g.free.testBit w ∧ w ≠ v) (g.ours.cover.claim (· = v)) (g.theirs.cover.block (· = v))} := do
  let ⟨_, free⟩ ← g.checkFree [v]
  let W := g.region [v]
  let ⟨ours, claimed⟩ ← g.ours.claimed W
  have taken : bits W.mask = (· = v) := set_ext (by simp [bits, W])
  have left : bits (minus g.free W.mask) = fun w => g.free.testBit w ∧ w ≠ v := set_ext (by simp [bits, W])
  return ⟨⟨clock, minus g.free W.mask, ours, g.theirs.blocked W⟩, free v (by simp),
    fun has => ours.not_complete (claimed ▸ g.ours.cover.upward has (by simp [bits, W])),
    fun P => by simp only [Is, claimed, Family.cover_blocked, taken, left, imp_self]⟩

@[specialize] def afterTheirs [DecidableEq α] (vertices : List Nat) (clock : Clock) :
    Work {next : Game α // (∀ v ∈ vertices, g.free.testBit v) ∧ ∀ P, next.Is P → g.IsAfter P clock (· ∈ vertices)} := do
  let ⟨_, free⟩ ← g.checkFree vertices
  spend (4 * g.ours.cost)
  let W := g.region vertices
  let ⟨theirs, claimed⟩ ← g.theirs.claimed W
  have taken : bits W.mask = (· ∈ vertices) := set_ext (by simp [bits, W])
  have left : bits (minus g.free W.mask) = fun w => g.free.testBit w ∧ w ∉ vertices := set_ext (by simp [bits, W])
  return ⟨⟨clock, minus g.free W.mask, g.ours.blocked W, theirs⟩, free,
    fun P => by simp only [Is, claimed, Family.cover_blocked, taken, left, imp_self]⟩

/-- Drops the sets that the deadline leaves no time for. -/
@[specialize] def pruned (n : Nat) (r : Contest) : Work {next : Game α // next.clock = g.clock ∧ next.free = g.free ∧
    g.ours.cover.Pruned r.turns r.me g.clock next.ours.cover ∧
    g.theirs.cover.Pruned r.turns r.me.other g.clock next.theirs.cover} := do
  let ours ← g.ours.pruned n r.turns r.me g.clock
  let theirs ← g.theirs.pruned n r.turns r.me.other g.clock
  return ⟨{ g with ours, theirs }, rfl, rfl, ours.2, theirs.2⟩

/-- The same game, if the prover has no sets and the opponent has these. -/
@[inline] def against (theirs : Family α) : Game α := { g with ours := .empty, theirs }

@[specialize] def exchanged (a b : Nat) : Game α :=
  ⟨g.clock, swapIn (bit a ||| bit b) g.free, g.ours.exchanged a b, g.theirs.exchanged a b⟩

theorem is_exchanged {P : Property} {a b : Nat}
    (h : P g.clock (fun v => g.free.testBit (swap a b v)) (g.ours.cover.exchange a b) (g.theirs.cover.exchange a b)) :
    (g.exchanged a b).Is P := by
  unfold Is bits
  simpa only [exchanged, Family.cover_exchanged, testBit_swapIn] using h

@[inline] def trimmed : {same : Game α // same = g} :=
  ⟨{ g with ours := g.ours.trimmed, theirs := g.theirs.trimmed }, by rw [g.ours.trimmed.2, g.theirs.trimmed.2]⟩

/-- The same game, once the memory of its sets is counted elsewhere. -/
@[inline] def shared : Game α :=
  { g with ours := { g.ours with unshared := 0 }, theirs := { g.theirs with unshared := 0 } }

/-- `like`: in both families, `x` yields to `y`. -/
@[specialize] def yields (x y : Nat) : Work (Proved (g.ours.cover.Yields x y ∧ g.theirs.cover.Yields x y)) := do
  spend (8 * g.maskSteps)
  return ⟨(← g.ours.yields x y).down, (← g.theirs.yields x y).down⟩

/-- The vertices that lie in a case, or are like one that does. -/
@[specialize] def answered (cases : List (List Nat)) (likes : List (Nat × Nat)) (makes : Bool) :
    Work {X : Region // ∀ d, X.mask.testBit d → ∃ W ∈ cases, d ∈ W ∨ ∃ v ∈ W, g.free.testBit v ∧
      let (x, y) := if makes then (d, v) else (v, d)
      g.ours.cover.Yields x y ∧ g.theirs.cover.Yields x y} := do
  let ⟨free⟩ ← checkEach g.checkFree cases
  let inCases := g.region cases.flatten
  let ⟨moves⟩ ← require (likes.all fun (d, v) => g.free.testBit d && inCases.has v)
    "like: a vertex is not free, or is like one of no case"
  let ⟨yields⟩ ← checkEach (l := likes) fun like =>
    g.yields (if makes then like.1 else like.2) (if makes then like.2 else like.1)
  return ⟨if likes.isEmpty then inCases else g.region (likes.map (·.1) ++ cases.flatten), fun d mem => by
    obtain ⟨v, like⟩ | ⟨W, case, mem⟩ : (∃ v, (d, v) ∈ likes) ∨ ∃ W ∈ cases, d ∈ W := by
      split at mem
      · exact .inr (by simpa [inCases] using mem)
      · simpa using mem
    · obtain ⟨-, W, case, mem⟩ : _ ∧ ∃ W ∈ cases, v ∈ W := by
        simpa [inCases] using List.all_eq_true.1 moves _ like
      exact ⟨W, case, .inr ⟨v, mem, (free W case).2 v mem, by cases makes <;> exact yields _ like⟩⟩
    · exact ⟨W, case, .inl mem⟩⟩

end Game
end Avoidcert.Residual

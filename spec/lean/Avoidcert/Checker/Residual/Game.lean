import Avoidcert.Checker.Residual.Family
/-! The games of a residual proof, and the moves in them. -/
namespace Avoidcert.Residual

structure Game where
  clock : Clock
  free : Nat
  ours : Family
  theirs : Family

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

namespace Game
variable (g : Game)

abbrev Is (P : Property) : Prop := P g.clock (bits g.free) g.ours.cover g.theirs.cover

/-- The property holds once the opponent has taken `W`. -/
abbrev IsAfter (P : Property) (clock : Clock) (W : Set) : Prop :=
  P clock (fun v => g.free.testBit v ∧ ¬W v) (g.ours.cover.block W) (g.theirs.cover.claim W)

def cost : Nat := g.ours.cost + g.theirs.cost

def safeIn (f : Family) : Nat := minus g.free f.singles

/-- `free`: these vertices are free and distinct. -/
def checkFree (l : List Nat) : Work (Proved (l.Nodup ∧ ∀ v ∈ l, g.free.testBit v)) := do
  spend (16 * l.length)
  return ⟨areFree_sound (← require (areFree g.free l) "free: a vertex is not free, or is named twice").down⟩

def afterOurs (v : Nat) (clock : Clock) : Work {next : Game // g.free.testBit v ∧ ¬g.ours.cover (· = v) ∧ ∀ P, next.Is P →
    P clock (fun w => g.free.testBit w ∧ w ≠ v) (g.ours.cover.claim (· = v)) (g.theirs.cover.block (· = v))} := do
  let ⟨free⟩ ← require (g.free.testBit v) s!"free: {v} is not free"
  let ⟨ours, claimed⟩ ← g.ours.claimed (bit v)
  have taken : bits (bit v) = (· = v) := set_ext (by simp [bits])
  have left : bits (minus g.free (bit v)) = fun w => g.free.testBit w ∧ w ≠ v := set_ext (by simp [bits])
  return ⟨⟨clock, minus g.free (bit v), ours, g.theirs.blocked (bit v)⟩, free,
    fun has => ours.not_complete (claimed ▸ g.ours.cover.upward has (by simp [bits])),
    fun P => by simp only [Is, claimed, Family.cover_blocked, taken, left, imp_self]⟩

def afterTheirs (W : List Nat) (clock : Clock) :
    Work {next : Game // W.Nodup ∧ ∀ P, next.Is P → g.IsAfter P clock (· ∈ W)} := do
  let ⟨nodup, _⟩ ← g.checkFree W
  let mask := maskOf W
  let ⟨theirs, claimed⟩ ← g.theirs.claimed mask
  have taken : bits mask = (· ∈ W) := set_ext (by simp [bits, mask])
  have left : bits (minus g.free mask) = fun w => g.free.testBit w ∧ w ∉ W := set_ext (by simp [bits, mask])
  return ⟨⟨clock, minus g.free mask, g.ours.blocked mask, theirs⟩, nodup,
    fun P => by simp only [Is, claimed, Family.cover_blocked, taken, left, imp_self]⟩

/-- Drops the sets that the deadline leaves no time for. -/
def pruned (n : Nat) (r : Contest) : Work {next : Game // next.clock = g.clock ∧ next.free = g.free ∧
    g.ours.cover.Pruned r.turns r.me g.clock next.ours.cover ∧
    g.theirs.cover.Pruned r.turns r.me.other g.clock next.theirs.cover} := do
  if g.clock.turnsLeft.isNone then return ⟨g, rfl, rfl, .refl, .refl⟩
  let ours ← g.ours.pruned n r.turns r.me g.clock
  let theirs ← g.theirs.pruned n r.turns r.me.other g.clock
  return ⟨{ g with ours, theirs }, rfl, rfl, ours.2, theirs.2⟩

/-- The same game, if the prover has no sets and the opponent has these. -/
def against (theirs : Family) : Game := { g with ours := .empty, theirs }

def exchanged (a b : Nat) : Game :=
  ⟨g.clock, swapIn (bit a ||| bit b) g.free, g.ours.exchanged a b, g.theirs.exchanged a b⟩

theorem is_exchanged {P : Property} {a b : Nat}
    (h : P g.clock (fun v => g.free.testBit (swap a b v)) (g.ours.cover.exchange a b) (g.theirs.cover.exchange a b)) :
    (g.exchanged a b).Is P := by
  unfold Is bits
  simpa only [exchanged, Family.cover_exchanged, testBit_swapIn] using h

def trimmed : {same : Game // same = g} :=
  ⟨{ g with ours := g.ours.trimmed, theirs := g.theirs.trimmed }, by rw [g.ours.trimmed.2, g.theirs.trimmed.2]⟩

/-- `like`: in both families, `x` yields to `y`. -/
def yields (x y : Nat) : Work (Proved (g.ours.cover.Yields x y ∧ g.theirs.cover.Yields x y)) :=
  return ⟨(← g.ours.yields x y).down, (← g.theirs.yields x y).down⟩

end Game

@[specialize] def checkEach {α : Type} {P : α → Prop} (check : ∀ x, Work (Proved (P x))) (l : List α) :
    Work (Proved (∀ x ∈ l, P x)) :=
  go l id
where
  @[specialize] go {goal : Prop} : (todo : List α) → ((∀ x ∈ todo, P x) → goal) → Work (Proved goal)
    | [], enough => return ⟨enough nofun⟩
    | x :: rest, enough => do
      let ⟨here⟩ ← check x
      go rest fun later => enough (List.forall_mem_cons.2 ⟨here, later⟩)

/-- `coverage` and `like`: each of the open vertices lies in a case, or is like one that does. -/
def Game.checkAnswers (g : Game) (wanted : Nat) (cases : List (List Nat)) (likes : List (Nat × Nat)) (makes : Bool) :
    Work (Proved (∀ d, wanted.testBit d → ∃ W ∈ cases, d ∈ W ∨ ∃ v ∈ W, g.free.testBit v ∧
      let (x, y) := if makes then (d, v) else (v, d)
      g.ours.cover.Yields x y ∧ g.theirs.cover.Yields x y)) := do
  let ⟨free⟩ ← checkEach g.checkFree cases
  let inCases := maskOf cases.flatten
  let ⟨moves⟩ ← require (likes.all fun (d, v) => g.free.testBit d && inCases.testBit v)
    "like: a vertex is not free, or is like one of no case"
  let ⟨yields⟩ ← checkEach (l := likes) fun like =>
    g.yields (if makes then like.1 else like.2) (if makes then like.2 else like.1)
  let ⟨covered⟩ ← require (within wanted (inCases ||| maskOf (likes.map (·.1)))) "coverage: a move has no answer"
  return ⟨fun d mem => by
    obtain ⟨W, case, mem⟩ | ⟨v, like⟩ : (∃ W ∈ cases, d ∈ W) ∨ ∃ v, (d, v) ∈ likes := by
      simpa [inCases, -List.mem_flatten, ← List.mem_flatten] using within_iff.1 covered d mem
    · exact ⟨W, case, .inl mem⟩
    · obtain ⟨-, W, case, mem⟩ : _ ∧ ∃ W ∈ cases, v ∈ W := by
        simpa [inCases] using List.all_eq_true.1 moves _ like
      exact ⟨W, case, .inr ⟨v, mem, (free W case).2 v mem, by cases makes <;> exact yields _ like⟩⟩⟩

end Avoidcert.Residual

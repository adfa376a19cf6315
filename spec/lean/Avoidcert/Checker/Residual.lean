import Avoidcert.Checker.Residual.Avoiding
import Avoidcert.Checker.Residual.Making
/-!
Residual proofs: a stack of tasks, whose `Holds` is true at all times. Steps and memory are counted on the way, since
what a script costs shows only as it is read.
-/
namespace Avoidcert.Residual

structure Context extends Contest where
  makes : Bool
  /-- The number of vertices of the board. -/
  size : Nat

variable {α : Type} [Packing α] (cx : Context)

def Context.Wins : Property := if cx.makes then Making.Wins cx.toContest else Avoids cx.toContest

/-- The game without the sets that its deadline leaves no time for. -/
@[inline] def prune (g : Game α) : Work {next : Game α // next.Is cx.Wins → g.Is cx.Wins} := do
  if g.clock.turnsLeft.isNone then return ⟨g, id⟩
  let ⟨next, clock, free, ours, theirs⟩ ← g.pruned cx.size cx.toContest
  return ⟨next, fun h => by
    cases makes : cx.makes <;> simp only [Game.Is, Context.Wins, makes, clock, free] at h ⊢
    · exact Avoids.of_pruned h ours theirs.le
    · exact Makes.of_pruned h ours.le theirs⟩

abbrev Kept (α : Type) [Packing α] := Array {g : Game α // g.Is cx.Wins}

inductive Task (α : Type) [Packing α]
  | prove (g : Game α)
  /-- Prove the game after each of these cases. -/
  | cases (g : Game α) (cases : List (List Nat))
  /-- Number this game, which the tasks above prove. -/
  | keep (g : Game α)

/-- The goal follows once the tasks are done, and each game to be kept follows from the tasks above it. -/
def Holds (goal : Prop) : List (Task α) → Prop
  | [] => goal
  | .prove g :: rest => g.Is cx.Wins → Holds goal rest
  | .cases g cases :: rest => (∀ W ∈ cases, g.IsAfter cx.Wins (cx.turns.tick g.clock) (· ∈ W)) → Holds goal rest
  | .keep g :: rest => g.Is cx.Wins ∧ Holds goal rest

theorem holds_append {goal : Prop} {tasks rest : List (Task α)} :
    Holds cx goal (tasks ++ rest) ↔ Holds cx (Holds cx goal rest) tasks := by
  induction tasks with
  | nil => rfl
  | cons task _ ih => cases task <;> simp [Holds, ih]

theorem Holds.imp {cx : Context} {p q : Prop} {tasks : List (Task α)} (h : Holds cx p tasks) (imp : p → q) :
    Holds cx q tasks := by
  induction tasks with
  | nil => exact imp h
  | cons task _ ih => cases task <;> grind [Holds]

@[specialize] def renamed (known : {g : Game α // g.Is cx.Wins}) (swap : Nat × Nat) : {g : Game α // g.Is cx.Wins} :=
  ⟨known.1.exchanged swap.1 swap.2, known.1.is_exchanged <| by
    have h := known.2
    cases makes : cx.makes <;> simp only [Game.Is, Context.Wins, makes] at h ⊢
    · exact Avoids.exchange _ _ h
    · exact Makes.exchange _ _ h⟩

@[specialize] def asGood (g known : Game α) : Work (Proved (known.Is cx.Wins → g.Is cx.Wins)) := do
  spend (4 * known.clock.opening.length)
  let ⟨kinder⟩ ← require (cx.Kinder known.clock g.clock) "seen: the turns differ, or the deadline is worse"
  if makes : cx.makes then
    let ⟨h⟩ ← Making.asGood cx.toContest g known kinder
    return ⟨by simp only [Context.Wins, makes]; exact h⟩
  else
    let ⟨h⟩ ← Avoiding.asGood cx.toContest g known kinder
    return ⟨by simp only [Context.Wins, makes]; exact h⟩

@[specialize] def seen (kept : Kept cx α) (g : Game α) (k : Nat) (swaps : List (Nat × Nat)) :
    Work (Proved (g.Is cx.Wins)) := do
  let known ← fetch kept k "seen: that game is not yet proved"
  spend (swaps.length * (4 * known.1.cost + 16 * maskSteps cx.size) + 4 * known.1.cost)
  let _ ← require (swaps.all fun (a, b) => a < cx.size && b < cx.size) "range: there is no such vertex"
  let ⟨known, good⟩ := swaps.foldl (renamed cx) known
  return ⟨(← asGood cx g known).down good⟩

/-- The memory of a game, whose arrays may have room for all the sets of the game that it came from. -/
@[inline] def Game.bytes (g : Game α) (n : Nat) : Nat :=
  224 + 3 * maskBytes n + 16 * (g.ours.larger.size + g.theirs.larger.size) + g.ours.unshared + g.theirs.unshared

/-- The memory of a trimmed game, and of its number. -/
@[specialize] def Game.keptBytes (g : Game α) (n : Nat) : Nat :=
  let ofSets (f : Family α) := 9 * f.larger.size + min f.unshared (Packing.bytes f.larger)
  248 + 3 * maskBytes n + ofSets g.ours + ofSets g.theirs

def caseBytes (W : List Nat) : Nat := 24 * (1 + W.length)

@[specialize] def Task.bytes (n : Nat) : Task α → Nat
  | .prove g | .keep g => g.bytes n
  | .cases g todo => todo.foldl (· + caseBytes ·) (g.bytes n)

/-- The tasks that a step leaves, which prove the game. -/
abbrev Leads (g : Game α) := {tasks : List (Task α) // Holds cx (g.Is cx.Wins) tasks}

/-- Only a prover who answers single claims, in making, and does not force, wins by keeping the opponent from every
set. -/
@[specialize] def defends (g : Game α) : Check (Proved (cx.Wins = Making.Wins cx.toContest ∧ cx.SingleClaims g.clock ∧
    (Making.Keeps cx.toContest g g.theirs → g.Is cx.Wins))) := do
  let ⟨makes, single, calm⟩ ← requireStep (cx.makes ∧ cx.SingleClaims g.clock ∧ cx.forces = false)
  have wins : cx.Wins = Making.Wins cx.toContest := if_pos makes
  return ⟨wins, single, fun h => wins ▸ Makes.of_defends h single calm⟩

@[specialize] def checkStep [DecidableEq α] (first : Game α) (kept : Kept cx α) (g : Game α) :
    ResidualStep → Work (Leads cx g)
  | .keep => return ⟨[.prove g.shared, .keep g], fun h => ⟨h, h⟩⟩
  | .seen k swaps => return ⟨[], (← seen cx kept g k swaps).down⟩
  | .safe => do
    let ⟨calm⟩ ← requireStep (cx.forces = false)
    let ⟨empty⟩ ← require (if cx.makes then g.theirs else g.ours).isEmpty "safe: a set could still defeat the prover"
    return ⟨[], by
      have empty := Family.cover_empty _ empty
      cases makes : cx.makes <;> simp only [Holds, Game.Is, Context.Wins, makes] at empty ⊢
      · exact Avoids.safe calm (count_size _) empty
      · exact Makes.safe calm empty⟩
  | .move v => do
    let ⟨turn⟩ ← requireStep (g.clock.ToMove cx.me)
    let ⟨next, free, safe, after⟩ ← g.afterOurs v (cx.turns.tick g.clock)
    let ⟨next, enough⟩ ← prune cx next
    return ⟨[.prove next], fun h => by
      have h := after _ (enough h)
      cases makes : cx.makes <;> simp only [Holds, Game.Is, Context.Wins, makes] at h ⊢
      · exact Avoids.ours v turn free safe h
      · exact Makes.ours v turn h⟩
  | .cases cases likes => do
    let ⟨turn⟩ ← requireStep (g.clock.ToMove cx.me.other)
    let _ ← require (cases.length + likes.length ≤ cx.size) "coverage: there are more cases and likes than vertices"
    if makes : cx.makes then
      let ⟨h⟩ ← Making.cases cx.toContest g turn cases likes
      return ⟨[.cases g cases], by simp only [Holds, Context.Wins, makes]; exact h⟩
    else
      let ⟨h⟩ ← Avoiding.cases cx.toContest g turn cases likes
      return ⟨[.cases g cases], by simp only [Holds, Context.Wins, makes]; exact h⟩
  | .outlast plan => do
    let ⟨avoids, single, bias⟩ ← requireStep (cx.makes = false ∧ cx.SingleClaims g.clock ∧ cx.turns.bias cx.me = 1)
    let ⟨h⟩ ← Avoiding.outlast cx.toContest g single bias plan
    return ⟨[], by simp only [Holds, Context.Wins, avoids]; exact h⟩
  | .refuge vertices => do
    let ⟨avoids, calm⟩ ← requireStep (cx.makes = false ∧ cx.forces = false)
    let ⟨h⟩ ← Avoiding.refuge cx.toContest g calm vertices
    return ⟨[], by simp only [Holds, Context.Wins, avoids]; exact h⟩
  | .give W => do
    let ⟨makes⟩ ← requireStep cx.makes
    let ⟨next, _, after⟩ ← g.afterTheirs W g.clock
    return ⟨[.prove next], by simp only [Holds, Context.Wins, makes]; exact fun h => Makes.of_given (after _ h)⟩
  | .pairs pairs => do
    let ⟨wins, single, enough⟩ ← defends cx g
    let ⟨next, keeps⟩ ← Making.pairs cx.toContest g single pairs
    return ⟨[.prove next], fun h => enough (keeps (wins ▸ h))⟩
  | .sum part => do
    let ⟨wins, single, enough⟩ ← defends cx g
    let ⟨(inside, rest), keeps⟩ ← Making.sum cx.toContest g part
    return ⟨[.prove (g.against inside), .prove (g.against rest)], fun a b =>
      enough (keeps (Making.keeps_against single (wins ▸ a)) (Making.keeps_against single (wins ▸ b)))⟩
  | .potential => do
    let ⟨_, _, enough⟩ ← defends cx g
    return ⟨[], enough (← Making.potential cx.toContest g).down⟩
  | .win => do
    let ⟨makes, turn⟩ ← requireStep (cx.makes ∧ g.clock.ToMove cx.me)
    let ⟨h⟩ ← Making.win cx.toContest g turn
    return ⟨[], by simp only [Holds, Context.Wins, makes]; exact h⟩
  | .lemma held zone turns => do
    let _ ← requireStep (cx.makes ∧ g.clock.ToMove cx.me ∧ cx.forces)
    let ⟨next, _⟩ ← prune cx (← Making.lemmaGame cx.toContest first held zone turns)
    let ⟨enough⟩ ← asGood cx g next
    return ⟨[.prove next.shared, .keep next], fun h => ⟨h, enough h⟩⟩
  | .apart .. | .split .. | .offer .. | .answers .. => reject wrongStep

@[inline] def afterCase [DecidableEq α] (g : Game α) (W : List Nat) :
    Work {next : Game α // next.Is cx.Wins → g.IsAfter cx.Wins (cx.turns.tick g.clock) (· ∈ W)} := do
  let ⟨next, _, after⟩ ← g.afterTheirs W (cx.turns.tick g.clock)
  let ⟨next, enough⟩ ← prune cx next
  return ⟨next, fun h => after _ (enough h)⟩

/-- What the run has used, and may use. -/
structure Meter where
  /-- The number of the next step of the proof. -/
  number : Nat
  bytes : Nat
  stepsLeft : Nat

/-- Does the tasks. Decoded lists get a quarter of the memory that is left, since a rule may copy them. -/
@[specialize] def run [DecidableEq α] {goal : Prop} (first : Game α) :
    (fuel : Nat) → Script → Kept cx α → Meter → (tasks : List (Task α)) → Holds cx goal tasks → Check (Proved goal)
  | _, script, _, _, [], h => do
    let _ ← require (script.stop ≤ script.offset) "spare: a step follows the end of the proof"
    return ⟨h⟩
  | 0, _, _, _, _, _ => reject "spare: a step is missing"
  | fuel + 1, script, kept, meter, .keep g :: rest, h => do
    let bytes := meter.bytes + g.keptBytes cx.size - g.bytes cx.size
    afford bytes 0
    run first fuel script (kept.push ⟨g.trimmed, g.trimmed.2.symm ▸ h.1⟩) { meter with bytes } rest h.2
  | fuel + 1, script, kept, meter, .cases g [] :: rest, h =>
    run first fuel script kept { meter with bytes := meter.bytes - g.bytes cx.size } rest (h nofun)
  | fuel + 1, script, kept, meter, .cases g (W :: todo) :: rest, h => do
    let (⟨next, after⟩, stepsLeft) ← inside s!"step {meter.number}" ((afterCase cx g W).run meter.stepsLeft)
    let meter := { meter with bytes := meter.bytes + next.bytes cx.size - caseBytes W, stepsLeft }
    if last : todo = [] then
      -- So a chain of forced replies keeps only its latest game.
      run first fuel script kept { meter with bytes := meter.bytes - g.bytes cx.size } (.prove next :: rest)
        fun here => h (by simpa [last] using after here)
    else
      run first fuel script kept meter (.prove next :: .cases g todo :: rest)
        fun here later => h (List.forall_mem_cons.2 ⟨after here, later⟩)
  | fuel + 1, script, kept, meter, .prove g :: rest, h => do
    let (⟨tasks, enough⟩, script, stepsLeft) ← inside s!"step {meter.number}" <| holding meter.bytes do
      let (step, later) ← script.next ((← read).memory / 4)
      let work := do spend (640 + 4 * g.cost + 16 * (later.offset - script.offset)); checkStep cx first kept g step
      let (leads, left) ← work.run meter.stepsLeft
      return (leads, later, left)
    let bytes := tasks.foldl (· + ·.bytes cx.size) (meter.bytes - g.bytes cx.size)
    run first fuel script kept ⟨meter.number + 1, bytes, stepsLeft⟩ (tasks ++ rest) ((holds_append cx).2 (enough.imp h))

/-- Proves a game. Each turn of the run uses a byte of the script, or a task that one of those bytes made. -/
@[specialize] def checkScript [DecidableEq α] (g : Game α) (script : Script) (stepsLeft : Nat) :
    Check (Proved (g.Is cx.Wins)) := do
  let (⟨first, enough⟩, stepsLeft) ← (prune cx g).run stepsLeft
  run cx first.shared (4 * (script.stop - script.offset) + 4) script #[] ⟨0, first.bytes cx.size, stepsLeft⟩
    [.prove first.shared] enough

end Avoidcert.Residual

import Avoidcert.Checker.Residual.Lists.Game
import Avoidcert.Format.Decode
/-!
The walk through a proof of hitting or with offers: a stack of tasks, whose `Holds` is true at all times. It does `Keep`
and `Seen`, and asks a kernel about every other step. Steps and memory are counted on the way.
-/
namespace Avoidcert.Residual.Lists
variable {α Branch : Type} [Packing α]

/-- What a step leaves to prove of the game `g`. -/
inductive Leads (Wins : Property) (WinsAfter : Game α → Branch → Prop) (g : Game α)
  | games (next : List (Game α)) (enough : (∀ x ∈ next, x.Is Wins) → g.Is Wins)
  /-- There may be many, so each of these games is made only when its turn comes. -/
  | branches (base : Game α) (todo : List Branch) (enough : (∀ b ∈ todo, WinsAfter base b) → g.Is Wins)

namespace Leads
variable {Wins : Property} {WinsAfter : Game α → Branch → Prop} {g : Game α}

@[inline] def done (h : g.Is Wins) : Leads Wins WinsAfter g := .games [] fun _ => h

@[inline] def one (next : Game α) (enough : next.Is Wins → g.Is Wins) : Leads Wins WinsAfter g :=
  .games [next] fun all => enough (all _ (.head _))

end Leads

/-- The rules of one kind of proof. -/
structure Kernel (α Branch : Type) [Packing α] where
  /-- The number of vertices of the board. -/
  size : Nat
  Wins : Property
  WinsAfter : Game α → Branch → Prop
  exchange : ∀ {clock F O T} (a b : Nat), Wins clock F O T →
    Wins clock (fun v => F (swap a b v)) (O.exchange a b) (T.exchange a b)
  asGood : (g known : Game α) → Work (Proved (known.Is Wins → g.Is Wins))
  checkStep : (g : Game α) → ResidualStep → Work (Leads Wins WinsAfter g)
  after : (g : Game α) → (b : Branch) → Work {next : Game α // next.Is Wins → WinsAfter g b}
  branchBytes : Branch → Nat

inductive Task (α Branch : Type) [Packing α]
  | prove (g : Game α)
  | branches (g : Game α) (todo : List Branch)
  /-- Number this game, which the tasks above prove. -/
  | keep (g : Game α)

/-- What the run has used, and may use. -/
structure Meter where
  /-- The number of the next step of the proof. -/
  number : Nat
  bytes : Nat
  stepsLeft : Nat

namespace Kernel
variable (k : Kernel α Branch)

abbrev Proven := {g : Game α // g.Is k.Wins}

/-- The goal follows once the tasks are done, and each game to be kept follows from the tasks above it. -/
def Holds (goal : Prop) : List (Task α Branch) → Prop
  | [] => goal
  | .prove g :: rest => g.Is k.Wins → Holds goal rest
  | .branches g todo :: rest => (∀ b ∈ todo, k.WinsAfter g b) → Holds goal rest
  | .keep g :: rest => g.Is k.Wins ∧ Holds goal rest

theorem holds_games {goal : Prop} {rest : List (Task α Branch)} {games : List (Game α)}
    (h : (∀ g ∈ games, g.Is k.Wins) → k.Holds goal rest) : k.Holds goal (games.map .prove ++ rest) := by
  induction games with
  | nil => exact h nofun
  | cons g games ih => exact fun here => ih fun later => h (List.forall_mem_cons.2 ⟨here, later⟩)

@[specialize] def seen (kept : Array k.Proven) (g : Game α) (number : Nat) (swaps : List (Nat × Nat)) :
    Work (Proved (g.Is k.Wins)) := do
  let known ← fetch kept number "seen: that game is not yet proved"
  spend (swaps.length * (2 * known.1.cost + 16 * maskSteps k.size) + 4 * known.1.cost)
  let _ ← require (swaps.all fun (a, b) => a < k.size && b < k.size) "range: there is no such vertex"
  let renamed (known : k.Proven) (swap : Nat × Nat) : k.Proven :=
    ⟨known.1.exchanged swap, known.1.is_exchanged (k.exchange _ _ known.2)⟩
  let ⟨known, good⟩ := swaps.foldl renamed known
  return ⟨(← k.asGood g known).down good⟩

/-- Puts the tasks that a step leaves in place of its game, and gives their memory. -/
@[inline] def advance {goal : Prop} (kept : Array k.Proven) (g : Game α) (rest : List (Task α Branch))
    (h : k.Holds goal (.prove g :: rest)) : ResidualStep → Work ({tasks // k.Holds goal tasks} × Nat)
  | .keep =>
    return (⟨.prove g.shared :: .keep g :: rest, fun wins => ⟨wins, h wins⟩⟩, g.shared.bytes k.size + g.bytes k.size)
  | .seen number swaps => return (⟨rest, h (← k.seen kept g number swaps).down⟩, 0)
  | step => do
    match ← k.checkStep g step with
    | .games next enough =>
      return (⟨next.map .prove ++ rest, k.holds_games (h ∘ enough)⟩, next.foldl (· + ·.bytes k.size) 0)
    | .branches base todo enough =>
      return (⟨.branches base todo :: rest, h ∘ enough⟩, todo.foldl (· + k.branchBytes ·) (base.bytes k.size))

/-- Does the tasks. Decoded lists get an eighth of the memory that is left, since a rule may copy and pack them. -/
@[specialize] def run {goal : Prop} : (fuel : Nat) → Script → Array k.Proven → Meter →
    (tasks : List (Task α Branch)) → k.Holds goal tasks → Check (Proved goal)
  | _, script, _, _, [], h => do
    let _ ← require (script.stop ≤ script.offset) "spare: a step follows the end of the proof"
    return ⟨h⟩
  | 0, _, _, _, _, _ => reject "spare: a step is missing"
  | fuel + 1, script, kept, meter, .keep g :: rest, h => do
    let bytes := meter.bytes + g.keptBytes k.size - g.bytes k.size
    afford bytes 0
    run fuel script (kept.push ⟨g.trimmed, g.trimmed.2.symm ▸ h.1⟩) { meter with bytes } rest h.2
  | fuel + 1, script, kept, meter, .branches g [] :: rest, h =>
    run fuel script kept { meter with bytes := meter.bytes - g.bytes k.size } rest (h nofun)
  | fuel + 1, script, kept, meter, .branches g (b :: todo) :: rest, h => do
    let (⟨next, after⟩, stepsLeft) ← (k.after g b).run meter.stepsLeft
    let meter := { meter with bytes := meter.bytes + next.bytes k.size - k.branchBytes b, stepsLeft }
    if last : todo.isEmpty then
      -- So a chain of forced replies keeps only its latest game.
      run fuel script kept { meter with bytes := meter.bytes - g.bytes k.size } (.prove next :: rest)
        fun here => h (by simpa [List.isEmpty_iff.1 last] using after here)
    else
      run fuel script kept meter (.prove next :: .branches g todo :: rest)
        fun here later => h (List.forall_mem_cons.2 ⟨after here, later⟩)
  | fuel + 1, script, kept, meter, .prove g :: rest, h => do
    let (⟨⟨tasks, h⟩, added⟩, script, stepsLeft) ← inside s!"step {meter.number}" <| holding meter.bytes do
      let (step, later) ← script.next ((← read).memory / 8)
      let work := do spend (384 + 4 * g.cost + 16 * (later.offset - script.offset)); k.advance kept g rest h step
      let (tasks, left) ← work.run meter.stepsLeft
      return (tasks, later, left)
    run fuel script kept ⟨meter.number + 1, meter.bytes - g.bytes k.size + added, stepsLeft⟩ tasks h

/-- Proves a game. Each turn of the run uses a byte of the script, or a task that one of those bytes made. -/
@[inline] def checkScript (g : Game α) (script : Script) : Check (Proved (g.Is k.Wins)) := do
  k.run (4 * (script.stop - script.offset) + 4) script #[] ⟨0, g.shared.bytes k.size, (← read).proofSteps⟩
    [.prove g.shared] id

end Kernel
end Avoidcert.Residual.Lists

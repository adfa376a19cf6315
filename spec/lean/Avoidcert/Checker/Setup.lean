import Avoidcert.Checker.Boards
import Avoidcert.Checker.State
/-! The check that a game is well formed, which leaves its sets and its start ready for the kernels. -/
namespace Avoidcert

/-- The sets of a game's two boards. -/
structure Boards (g : Game) where
  first : Listed g.board
  second : Listed (g.boardOf .second)

/-- Each player's sets, as masks. -/
structure Families (g : Game) where
  sets : Player → List Nat
  sets_iff : ∀ p S, g.Sets p S ↔ ∃ m ∈ sets p, S = bits m

def Families.count {g : Game} (f : Families g) : Nat := (f.sets .first).length + (f.sets .second).length

namespace Boards
variable {g : Game} (boards : Boards g)

def of : (p : Player) → Listed (g.boardOf p)
  | .first => boards.first
  | .second => boards.second

/-- The lists that are in memory. -/
def listed : List (List Nat) :=
  if g.secondSets.isNone then boards.first.sets else boards.first.sets ++ boards.second.sets

def completed {n : Nat} (s : State n) (p : Player) : Bool :=
  g.convention.givesSetsTo p && (boards.of p).sets.any (·.all (s.held p).testBit)

theorem completed_iff {n : Nat} (s : State n) (p : Player) : boards.completed s p ↔ g.Completed s.pos p := by
  simp only [completed, Bool.and_eq_true, List.any_eq_true, List.all_eq_true, s.held_iff, Game.Completed, Game.Sets,
    (boards.of p).losing]
  exact ⟨fun ⟨has, e, mem, held⟩ => ⟨_, ⟨has, e, mem, rfl⟩, held⟩,
    fun ⟨_, ⟨has, e, mem, eq⟩, held⟩ => ⟨has, e, mem, (eq ▸ held :)⟩⟩

def hitAll {n : Nat} (s : State n) (p : Player) : Bool :=
  g.convention.givesSetsTo p && (boards.of p).sets.all (·.any (s.held p).testBit)

theorem hitAll_iff {n : Nat} (s : State n) (p : Player) : boards.hitAll s p ↔ g.HitAll s.pos p := by
  simp only [hitAll, Bool.and_eq_true, List.any_eq_true, List.all_eq_true, s.held_iff, Game.HitAll, Game.Sets,
    (boards.of p).losing]
  exact and_congr_right fun has =>
    ⟨fun hit _ ⟨_, e, mem, eq⟩ => eq ▸ hit e mem, fun hit e mem => hit _ ⟨has, e, mem, rfl⟩⟩

def finished {n : Nat} (s : State n) (p : Player) : Bool :=
  if g.convention.hits then boards.hitAll s p else boards.completed s p

theorem finished_iff {n : Nat} (s : State n) (p : Player) : boards.finished s p ↔ g.Finished s.pos p := by
  unfold finished Game.Finished
  split <;> simp only [hitAll_iff, completed_iff]

/-- Run a check with the sets as masks. On a large board those take much more memory than the lists. -/
def withFamilies {α : Type} (check : Families g → Check α) : Check α := do
  let n := boards.first.size
  let bytes := 2 * boards.listed.length * (32 + maskBytes n)
  afford bytes (2 * totalLength boards.listed * maskSteps n)
  let masks (p : Player) := if g.convention.givesSetsTo p then (boards.of p).sets.map maskOf else []
  have masks_iff (p S) : g.Sets p S ↔ ∃ m ∈ masks p, S = bits m := by
    by_cases has : g.convention.givesSetsTo p <;> simp [Game.Sets, masks, has, (boards.of p).losing_iff]
  let first := masks .first
  let second := masks .second
  holding bytes <| check
    ⟨fun | .first => first | .second => second, fun | .first => masks_iff .first | .second => masks_iff .second⟩

end Boards

/-- A well-formed game. -/
structure Setup (g : Game) extends Boards g where
  start : State first.size
  start_eq : start.clock = g.turns.start ∧ start.pos = g.start
  wellFormed : g.WellFormed

variable (g : Game)

def checkSecond (first : Listed g.board) (wf : g.board.WellFormed) :
    Check {_listed : Listed (g.boardOf .second) // (g.boardOf .second).WellFormed} :=
  if same : g.secondSets.isNone then
    have eq : g.board = g.boardOf .second := (g.boardOf_eq (Option.isNone_iff_eq_none.1 same) _).symm
    return ⟨{ first with size_eq := eq ▸ first.size_eq, losing := eq ▸ first.losing }, eq ▸ wf⟩
  else holding (listBytes first.sets) (checkBoard _)

def checkStart (n : Nat) (size_eq : n = g.board.size) : Check {start : State n //
    (start.clock = g.turns.start ∧ start.pos = g.start) ∧
    (g.firstHolds ++ g.secondHolds).Nodup ∧ ∀ v ∈ g.firstHolds ++ g.secondHolds, v < g.board.size} := do
  let held := g.firstHolds ++ g.secondHolds
  let ⟨_, range, nodup⟩ ← require (held.length ≤ n ∧ (∀ v ∈ held, v < n) ∧ distinct held)
    "a held vertex is out of range, or held twice"
  have nodup := nodup_of_distinct nodup
  return ⟨⟨g.turns.start, maskOf g.firstHolds, maskOf g.secondHolds, by grind [List.nodup_append]⟩,
    ⟨rfl, by funext v; simp [State.pos, Game.start]⟩, nodup, size_eq ▸ range⟩

def checkSetup : Check (Setup g) := do
  let ⟨first, firstWf⟩ ← checkBoard g.board
  let ⟨secondSets⟩ ← require (∀ own ∈ g.secondSets, g.convention.bothHaveSets ∧ (own.on g.board).isSome)
    "the second player's sets do not go with this game"
  let ⟨second, secondWf⟩ ← checkSecond g first firstWf
  let ⟨domination⟩ ← require (g.convention.bothHaveSets → g.board.isDomination → g.convention.hits)
    "these rules do not go with domination"
  atMost g.turns.opening.length maxOpening "opening quotas"
  let ⟨opening, bias⟩ ←
    require (0 ∉ g.turns.opening ∧ g.turns.firstBias ≠ 0 ∧ g.turns.secondBias ≠ 0) "a quota is 0"
  let ⟨monotone⟩ ← require (g.turns.monotone → ¬g.convention.makes) "monotone play is for avoidance"
  let ⟨offers⟩ ←
    require (g.convention.hasOffers → g.turns = { firstBias := g.turns.firstBias, limit := g.turns.limit })
      "offers take no such turns"
  let ⟨start, start_eq, held⟩ ← checkStart g first.size first.size_eq
  let boards : Boards g := { first, second }
  -- On an empty board, the first set, or the first vertex of each, settles the next test.
  afford 0 (if start.taken = 0 then 0 else 2 * totalLength boards.listed * maskSteps first.size)
  let ⟨undecided⟩ ← require (¬(boards.finished start .first ∧ boards.finished start .second))
    "both players have finished at the start"
  return { first, second, start, start_eq, wellFormed := {
    boards := fun | .first => firstWf | .second => secondWf
    secondSets, domination, offers, monotone, held
    quotas := ⟨opening, fun | .first => bias.1 | .second => bias.2⟩
    undecided := by simpa only [boards.finished_iff, start_eq.2] using undecided } }

/-- Run a check on a game that is well formed. -/
def withSetup {α : Type} (check : Setup g → Check α) : Check α := do
  let setup ← checkSetup g
  holding (listBytes setup.listed) (check setup)

end Avoidcert

import Avoidcert.Meaning.Boards
/-!
A game is a board, a convention, and some options. The papers set no option: their games are `Game.plain`.
A board's `Losing` sets are named for avoidance. Under the other conventions they are the sets to make, or to hit.
-/
namespace Avoidcert

inductive Player | first | second deriving DecidableEq
inductive Outcome | win (p : Player) | draw deriving DecidableEq

def Player.other : Player → Player
  | first => second
  | second => first

/-! ## Conventions -/

/-- In a `race` the second player's "win" means only that the first player does not win. -/
inductive Convention
  | avoiderFirst | enforcerFirst | avoiderAvoider | makerFirst | breakerFirst | makerMaker | race
  | hitterFirst | hitterSecond | hitterHitter | waiterClient | clientWaiter
  deriving DecidableEq

/-- Whether a player finishes by hitting all of their sets. If not, they finish by completing one. -/
def Convention.hits (c : Convention) : Bool := c matches hitterFirst | hitterSecond | hitterHitter

/-- Whether play goes in rounds of offers. If not, the players claim vertices in turn. -/
def Convention.hasOffers (c : Convention) : Bool := c matches waiterClient | clientWaiter

/-- Whether a player who finishes wins. If not, they lose. -/
def Convention.makes : Convention → Bool
  | avoiderFirst | enforcerFirst | avoiderAvoider | waiterClient => false
  | makerFirst | breakerFirst | makerMaker | race | hitterFirst | hitterSecond | hitterHitter | clientWaiter => true

def Convention.givesSetsTo : Convention → Player → Bool
  | avoiderFirst, p | makerFirst, p | hitterFirst, p => p = .first
  | enforcerFirst, p | breakerFirst, p | hitterSecond, p | waiterClient, p | clientWaiter, p => p = .second
  | avoiderAvoider, _ | makerMaker, _ | race, _ | hitterHitter, _ => true

def Convention.bothHaveSets (c : Convention) : Bool := c.givesSetsTo .first && c.givesSetsTo .second

def Convention.ifFinished (c : Convention) (p : Player) : Outcome := .win (if c.makes then p else p.other)

def Convention.ifRunOut : Convention → Outcome
  | avoiderFirst | breakerFirst | hitterSecond | clientWaiter => .win .first
  | enforcerFirst | makerFirst | race | hitterFirst | waiterClient => .win .second
  | avoiderAvoider | makerMaker | hitterHitter => .draw

/-! ## Turns -/

structure Turns where
  mover : Player := .first
  /-- The quotas of the earliest turns. -/
  opening : List Nat := []
  /-- The first player's quota after those. -/
  firstBias : Nat := 1
  secondBias : Nat := 1
  monotone : Bool := false
  /-- How many turns there are, counting both players'. With offers, how many rounds. -/
  limit : Option Nat := none
  deriving DecidableEq

def Turns.bias (t : Turns) : Player → Nat
  | .first => t.firstBias
  | .second => t.secondBias

structure Clock where
  mover : Player
  /-- How many more vertices this turn must take. -/
  owed : Nat
  /-- The opening quotas that are still to come. -/
  opening : List Nat
  turnsLeft : Option Nat
  deriving DecidableEq

def Turns.begin (t : Turns) (mover : Player) (opening : List Nat) (turnsLeft : Option Nat) : Clock :=
  ⟨mover, opening.headD (t.bias mover), opening.tail, turnsLeft⟩

def Turns.start (t : Turns) : Clock := t.begin t.mover t.opening t.limit

def Turns.next (t : Turns) (c : Clock) : Clock := t.begin c.mover.other c.opening (c.turnsLeft.map (· - 1))

/-- In monotone play, a mover whose next vertex meets the quota may go on to claim another. -/
def Turns.mayGoOn (t : Turns) (c : Clock) : Bool := t.monotone && c.owed = 1

/-- The clock once the mover has claimed a vertex. -/
def Turns.after (t : Turns) (c : Clock) (goesOn : Bool) : Clock :=
  if goesOn then c else if 1 < c.owed then { c with owed := c.owed - 1 } else t.next c

/-! ## Games -/

inductive SecondSets | listed (edges : List (List Nat)) | pattern (H : Graph)

/-- The same board with other edges or another pattern, if it has such. -/
def SecondSets.on : SecondSets → Board → Option Board
  | listed edges, .hypergraph H => some (.hypergraph ⟨H.vertices, edges⟩)
  | pattern H, .hGame G _ => some (.hGame G H)
  | pattern H, .ramsey G _ => some (.ramsey G H)
  | _, _ => none

structure Game where
  board : Board
  convention : Convention
  secondSets : Option SecondSets := none
  firstHolds : List Nat := []
  secondHolds : List Nat := []
  turns : Turns := {}

/-- A game with no option set: from an empty board, the players claim one vertex each in turn. -/
abbrev Game.plain (board : Board) (convention : Convention) : Game := { board, convention }

/-- The owner of each vertex. -/
abbrev Position := Nat → Option Player

namespace Game
variable (g : Game)

def boardOf : Player → Board
  | .first => g.board
  | .second => (g.secondSets.bind (·.on g.board)).getD g.board

def Sets (p : Player) (S : Set) : Prop := g.convention.givesSetsTo p ∧ (g.boardOf p).Losing S

def start : Position := fun v =>
  if v ∈ g.firstHolds then some .first else if v ∈ g.secondHolds then some .second else none

def Free (pos : Position) (v : Nat) : Prop := v < g.board.size ∧ pos v = none

def Completed (pos : Position) (p : Player) : Prop := ∃ S, g.Sets p S ∧ ∀ v, S v → pos v = some p

/-- A player to whom the convention gives no sets never hits them all. -/
def HitAll (pos : Position) (p : Player) : Prop :=
  g.convention.givesSetsTo p ∧ ∀ S, g.Sets p S → ∃ v, S v ∧ pos v = some p

def Finished (pos : Position) (p : Player) : Prop := if g.convention.hits then g.HitAll pos p else g.Completed pos p

structure WellFormed : Prop where
  boards : ∀ p, (g.boardOf p).WellFormed
  secondSets : ∀ own ∈ g.secondSets, g.convention.bothHaveSets ∧ (own.on g.board).isSome
  domination : g.convention.bothHaveSets → g.board.isDomination → g.convention.hits
  offers : g.convention.hasOffers → g.turns = { firstBias := g.turns.firstBias, limit := g.turns.limit }
  quotas : 0 ∉ g.turns.opening ∧ ∀ p, g.turns.bias p ≠ 0
  monotone : g.turns.monotone → ¬g.convention.makes
  held : (g.firstHolds ++ g.secondHolds).Nodup ∧ ∀ v ∈ g.firstHolds ++ g.secondHolds, v < g.board.size
  undecided : ¬(g.Finished g.start .first ∧ g.Finished g.start .second)

end Game

end Avoidcert

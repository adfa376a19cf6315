import Avoidcert.Meaning.Boards
/-! The rules of play, and what it is for a game to have an outcome. -/
namespace Avoidcert

inductive Player | first | second deriving DecidableEq
inductive Outcome | win (p : Player) | draw deriving DecidableEq
inductive Rules | avoiderFirst | enforcerFirst | avoiderAvoider deriving DecidableEq

def Player.other : Player → Player
  | first => second
  | second => first

/-- Whether a player loses by holding a losing set. -/
def Rules.binds : Rules → Player → Bool
  | avoiderFirst, p => p = .first
  | enforcerFirst, p => p = .second
  | avoiderAvoider, _ => true

def Rules.ifFull : Rules → Outcome
  | avoiderFirst => .win .first
  | enforcerFirst => .win .second
  | avoiderAvoider => .draw

structure Game where
  board : Board
  rules : Rules

/-- The owner of each vertex. -/
abbrev Position := Nat → Option Player

def claim (pos : Position) (p : Player) (v : Nat) : Position := fun w => if w = v then some p else pos w

def Game.Free (g : Game) (pos : Position) (v : Nat) : Prop := v < g.board.size ∧ pos v = none

def Game.Lost (g : Game) (pos : Position) (p : Player) : Prop :=
  g.rules.binds p ∧ ∃ S, g.board.Losing S ∧ ∀ v, S v → pos v = some p

open Classical in
/-- How the game has ended, if it has. -/
noncomputable def Game.result (g : Game) (pos : Position) : Option Outcome :=
  if g.Lost pos .first then some (.win .second)
  else if g.Lost pos .second then some (.win .first)
  else if ∃ v, g.Free pos v then none
  else some g.rules.ifFull

/-- Which free vertices a player may claim in a position. -/
abbrev Restriction := Player → Position → Nat → Prop

def unrestricted : Restriction := fun _ _ _ => True

/-- From this position, with this player to move, the players in `team` can make the game end with
an outcome in `goal`, whatever the others do. Leaving a player without a move does not count. -/
inductive Game.CanForce (g : Game) (may : Restriction) (team : Player → Bool) (goal : Outcome → Bool) :
    Player → Position → Prop
  | ended {p pos o} : g.result pos = some o → goal o → CanForce g may team goal p pos
  | ours {p pos} v : g.result pos = none → team p → g.Free pos v → may p pos v →
      CanForce g may team goal p.other (claim pos p v) → CanForce g may team goal p pos
  | theirs {p pos} : g.result pos = none → ¬team p → (∃ v, g.Free pos v ∧ may p pos v) →
      (∀ v, g.Free pos v → may p pos v → CanForce g may team goal p.other (claim pos p v)) →
      CanForce g may team goal p pos

def Game.WellFormed (g : Game) : Prop :=
  g.board.WellFormed ∧
  (g.rules = .avoiderAvoider → (∀ G, g.board ≠ .domination G) ∧ ¬g.board.Losing fun _ => False)

/-- The game has this outcome, where the strategy of `p` plays under the restriction `may p`. -/
def Game.Has (g : Game) (o : Outcome) (may : Player → Restriction := fun _ => unrestricted) : Prop :=
  g.WellFormed ∧ match o with
  | .win p => g.CanForce (may p) (· = p) (· = .win p) .first fun _ => none
  | .draw => g.rules = .avoiderAvoider ∧
      ∀ p, g.CanForce (may p) (· = p) (· ≠ .win p.other) .first fun _ => none

/-- The legitimate order of Theorem 1, for both players. -/
def legitimate : Restriction := fun _ pos v =>
  ∃ low, pos low = none ∧ (∀ w < low, pos w ≠ none) ∧ (v = low ∨ v = low + 1 ∧ low % 5 = 3)

/-- Player `p` never claims `v` while `u` is free. -/
def prefers (u v : Nat) (p : Player) : Restriction := fun mover pos w => mover = p → w = v → pos u ≠ none

end Avoidcert

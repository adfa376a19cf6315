import Avoidcert.Meaning.Offers
/-! Play in turns, and what it is for a game to have an outcome. -/
namespace Avoidcert

def claim (pos : Position) (p : Player) (v : Nat) : Position := fun w => if w = v then some p else pos w

/-- Which free vertices a player may claim in a position. -/
abbrev Restriction := Player → Position → Nat → Prop

def unrestricted : Restriction := fun _ _ _ => True

/-- The legitimate order of Theorem 1, for both players. -/
def legitimate : Restriction := fun _ pos v =>
  ∃ low, pos low = none ∧ (∀ w < low, pos w ≠ none) ∧ (v = low ∨ v = low + 1 ∧ low % 5 = 3)

/-- Player `p` never claims `v` while `u` is free. -/
def prefers (u v : Nat) (p : Player) : Restriction := fun mover pos w => mover = p → w = v → pos u ≠ none

namespace Game
variable (g : Game)

open Classical in
/-- How the game has ended, if it has. To finish counts at once, even in the middle of a turn. -/
noncomputable def result (c : Clock) (pos : Position) : Option Outcome :=
  if g.Finished pos .first then some (g.convention.ifFinished .first)
  else if g.Finished pos .second then some (g.convention.ifFinished .second)
  else if c.turnsLeft ≠ some 0 ∧ ∃ v, g.Free pos v then none
  else some g.convention.ifRunOut

/-- From this clock and position, the players in `team` can make the game end with an outcome in `goal`,
whatever the others do. Everyone keeps to `may`, and leaving a player without a move does not count. -/
inductive CanForce (may : Restriction) (team : Player → Bool) (goal : Outcome → Bool) : Clock → Position → Prop
  | ended {c pos o} : g.result c pos = some o → goal o → CanForce may team goal c pos
  | ours {c pos} v (goesOn : Bool) : g.result c pos = none → team c.mover →
      g.Free pos v → may c.mover pos v → (goesOn → g.turns.mayGoOn c) →
      CanForce may team goal (g.turns.after c goesOn) (claim pos c.mover v) →
      CanForce may team goal c pos
  | theirs {c pos} : g.result c pos = none → ¬team c.mover → (∃ v, g.Free pos v ∧ may c.mover pos v) →
      (∀ v (goesOn : Bool), g.Free pos v → may c.mover pos v → (goesOn → g.turns.mayGoOn c) →
        CanForce may team goal (g.turns.after c goesOn) (claim pos c.mover v)) →
      CanForce may team goal c pos

abbrev CanForceFromStart (may : Restriction) (team : Player → Bool) (goal : Outcome → Bool) : Prop :=
  g.CanForce may team goal g.turns.start g.start

/-- The game has this outcome, where the strategy of `p` plays under the restriction `may p`. A restriction is
on claims in turn, so it says nothing of offers. No convention with offers has draws. -/
def Has (o : Outcome) (may : Player → Restriction := fun _ => unrestricted) : Prop :=
  g.WellFormed ∧ match o with
  | .win p =>
    if g.convention.hasOffers then g.WinsRounds p g.turns.limit g.start
    else g.CanForceFromStart (may p) (· = p) (· = .win p)
  | .draw => g.convention.ifRunOut = .draw ∧ ∀ p, g.CanForceFromStart (may p) (· = p) (· ≠ .win p.other)

/-- The rules have draws, and `p` can force a win or a draw. -/
def Unbeaten (p : Player) : Prop :=
  g.WellFormed ∧ g.convention.ifRunOut = .draw ∧ g.CanForceFromStart unrestricted (· = p) (· ≠ .win p.other)

end Game

inductive Claim | formula (f : Formula) (truth : Bool) | game (g : Game) (o : Outcome)

def Claim.Holds : Claim → Prop
  | formula f truth => f.Has truth
  | game g o => g.Has o

end Avoidcert

import Avoidcert.Meaning.Games
/-! Play in rounds of offers. The first player is Waiter, and the second is Client. -/
namespace Avoidcert

/-- Client keeps one vertex of the offer, and Waiter gets the rest. -/
def share (pos : Position) (offer : List Nat) (kept : Nat) : Position := fun v =>
  if v = kept then some .second else if v ∈ offer then some .first else pos v

namespace Game
variable (g : Game)

def IsOffer (pos : Position) (offer : List Nat) : Prop :=
  offer.Nodup ∧ (∀ v ∈ offer, g.Free pos v) ∧
  if g.convention = .waiterClient then offer.length = g.turns.firstBias + 1
  else if g.turns.firstBias = 1 then offer.length = 2 ∨ offer.length = 1 ∧ ∀ v, g.Free pos v → v ∈ offer
  else 1 ≤ offer.length ∧ offer.length ≤ g.turns.firstBias + 1

open Classical in
/-- How the game has ended, if it has. `left` is the number of rounds left, if there is a limit. -/
noncomputable def resultOfRounds (left : Option Nat) (pos : Position) : Option Outcome :=
  if g.Completed pos .second then some (g.convention.ifFinished .second)
  else if left ≠ some 0 ∧ ∃ offer, g.IsOffer pos offer then none
  else some g.convention.ifRunOut

/-- With this many rounds left and from this position, `p` can force a win. -/
inductive WinsRounds (p : Player) : Option Nat → Position → Prop
  | ended {left pos} : g.resultOfRounds left pos = some (.win p) → WinsRounds p left pos
  | waiter {left pos} offer : g.resultOfRounds left pos = none → p = .first → g.IsOffer pos offer →
      (∀ kept ∈ offer, WinsRounds p (left.map (· - 1)) (share pos offer kept)) →
      WinsRounds p left pos
  | client {left pos} (keep : List Nat → Nat) : g.resultOfRounds left pos = none → p = .second →
      (∀ offer, g.IsOffer pos offer → keep offer ∈ offer) →
      (∀ offer, g.IsOffer pos offer → WinsRounds p (left.map (· - 1)) (share pos offer (keep offer))) →
      WinsRounds p left pos

end Game

end Avoidcert

import Avoidcert.Meaning.Play
/-! Sim's three rules, from Wrzos-Kaminska. -/
namespace Avoidcert

inductive Policy | paper | noRule2 | noRule3 | rule3First | wholeBoard | maximalSets deriving DecidableEq

namespace Sim
variable (n : Nat) (policy : Policy) (pos : Position)

def game : Game := .plain (.sim n) .avoiderAvoider

def Allowed (p : Player) (S : Set) : Prop :=
  Subset S ((game n).Free pos) ∧ ¬∃ T, (Board.sim n).Losing T ∧ ∀ e, T e → S e ∨ pos e = some p

def AllowedMove (e : Nat) : Prop := Allowed n pos .second (· = e)

/-- The edges with both ends among these points. -/
def clique (points : Set) : Set := fun e => ∃ a b, (complete n).Joins e a b ∧ points a ∧ points b

def Encloses (points : Set) : Prop :=
  Subset points (· < n) ∧ (∀ e, pos e ≠ none → clique n points e) ∧ ∃ e, clique n points e ∧ AllowedMove n pos e

def MiniBoard (points : Set) : Prop :=
  if policy = .wholeBoard then points = (· < n)
  else Encloses n pos points ∧ ∀ other, Encloses n pos other → Subset other points → other = points

/-- The maximum sets of `p` inside the clique `K`, or the maximal ones if the policy says so. -/
def Best (K : Set) (p : Player) (S : Set) : Prop :=
  (Subset S K ∧ Allowed n pos p S) ∧ ∀ T, Subset T K ∧ Allowed n pos p T →
    if policy = .maximalSets then Subset S T → T = S else ¬Fewer S T

/-- Keep the moves that lie in the most of these sets. -/
def keepMost (sets : Set → Prop) (moves : Set) : Set := fun e =>
  moves e ∧ ∀ e', moves e' → ¬Fewer (fun S => sets S ∧ S e) (fun S => sets S ∧ S e')

/-- Whose sets are counted, in order: Rule 2 counts the second player's, and Rule 3 the first's. -/
def counted : Policy → List Player
  | .noRule2 => [.first]
  | .noRule3 => [.second]
  | .rule3First => [.first, .second]
  | _ => [.second, .first]

def PolicyMove (e : Nat) : Prop := ∃ points, MiniBoard n policy pos points ∧
  (counted policy).foldl (fun moves p => keepMost (Best n policy pos (clique n points) p) moves)
    (fun e => clique n points e ∧ AllowedMove n pos e) e

/-- The second player follows the policy, unless every move completes a triangle. -/
def follows : Restriction := fun p pos e =>
  p = .second → PolicyMove n policy pos e ∨ ¬∃ e', AllowedMove n pos e'

end Sim

end Avoidcert

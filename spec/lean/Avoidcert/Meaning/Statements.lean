import Avoidcert.Meaning.Constructions
/-! What each statement asserts. -/
namespace Avoidcert

inductive Statement
  | single (claim : Claim)
  | pair (source target : Claim)
  | reduction (source : Claim) (c : Construction)
  | legitimateOrder (f : Formula) (truth : Bool)
  | dominance (g : Game) (o : Outcome) (u v : Nat)
  | simPolicy (n : Nat) (policy : Policy) (wins : Bool)
  | unbeaten (g : Game) (p : Player)

def Statement.Holds : Statement → Prop
  | single claim => claim.Holds
  | pair source target => source.Holds ∧ target.Holds
  | reduction source c => source.Holds ∧ ∃ H convention o, source.start = some (H, convention, o) ∧
      c.Hypotheses source H convention ∧ c.Shape source H (c.board H) ∧ (c.target (c.board H) convention o).Holds
  | legitimateOrder f truth => f.Has truth ∧
      (Game.plain (.hypergraph (theorem1 f)) .avoiderFirst).Has (.win (if truth then .first else .second))
        fun _ => legitimate
  | dominance g o u v => u ≠ v ∧ u < g.board.size ∧ v < g.board.size ∧
      (∀ S, g.board.Losing S → S u → S v) ∧ g.Has o (prefers u v)
  -- A team of nobody makes this about every play, and a team of both about some play.
  | simPolicy n policy wins => 3 ≤ n ∧ n ≤ 7 ∧ (Sim.game n).CanForceFromStart (Sim.follows n policy)
      (fun _ => !wins) (· = .win (if wins then .second else .first))
  | unbeaten g p => g.Unbeaten p

end Avoidcert

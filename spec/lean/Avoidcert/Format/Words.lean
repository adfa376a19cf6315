import Avoidcert.Meaning
/-! Statements in words, as in `statements.md`. -/
namespace Avoidcert

def counted (k : Nat) (one many : String) : String := s!"{k} {if k = 1 then one else many}"

def sizeWords (vertices edges : Nat) : String :=
  s!"({counted vertices "vertex" "vertices"}, {counted edges "edge" "edges"})"

def Graph.words (G : Graph) : String := sizeWords G.vertices G.edges.length

def Board.words : Board → String
  | .hypergraph H => s!"a hypergraph {sizeWords H.vertices H.edges.length}"
  | .domination G => s!"a graph {G.words}"
  | .hGame G H => s!"the vertices of a graph {G.words} avoiding a pattern {H.words}"
  | .ramsey G H => s!"the edges of a graph {G.words} avoiding a pattern {H.words}"
  | .sim n => s!"the edges of K{n} avoiding a triangle"

def Game.player (g : Game) (p : Player) : String :=
  match g.board, g.rules with
  | _, .avoiderAvoider => if p = .first then "the first player" else "the second player"
  | .domination _, rules => if rules.binds p then "Staller" else "Dominator"
  | _, rules => if rules.binds p then "Avoider" else "Enforcer"

def Game.words (g : Game) : String :=
  match g.board, g.rules with
  | .sim n, .avoiderAvoider => s!"Sim on K{n}"
  | board, .avoiderAvoider => s!"Avoider-Avoider on {board.words}"
  | .domination _, _ => s!"the domination game on {g.board.words} with {g.player .first} starting"
  | board, _ => s!"Avoider-Enforcer on {board.words} with {g.player .first} starting"

def Claim.words : Claim → String
  | .formula f truth => s!"{if truth then "Satisfier" else "Falsifier"} wins a formula " ++
      s!"({counted f.binders.length "variable" "variables"}, {counted f.clauses.length "clause" "clauses"})"
  | .game g (.win p) => s!"{g.player p} wins {g.words}"
  | .game g .draw => s!"{g.words} is a draw"

def Construction.name (source : Claim) (H : Hypergraph) (c : Construction) : String :=
  let inherited := if source matches .formula .. then " after that of Theorem 1 as repaired" else ""
  "the construction of " ++ match c with
  | .avoiderEnforcer => if H.rank ≤ 6 then "Theorem 1 (rank at most 6) as repaired" else "Theorem 1 as repaired"
  | .lemma7 => s!"Lemma 7{inherited}"
  | .uniform => s!"Corollary 2 (6-uniform){inherited}"
  | .avoiderAvoider => s!"Corollary 1 (7-uniform){inherited}"
  | .domination => "Theorem 2 (bipartite) as repaired"
  | .dominationSplit => "Theorem 2 (split) as repaired"
  | .hGame k _ => s!"Theorem 3 (k = {k}) as repaired"

/-- The game of Theorem 1, with the outcome that goes with this truth value. -/
def Formula.target (f : Formula) (truth : Bool) : Claim :=
  .game ⟨.hypergraph (theorem1 f), .avoiderFirst⟩ (.win (if truth then .first else .second))

def Policy.words : Policy → String
  | .paper => "the three rules"
  | .noRule2 => "the three rules without Rule 2"
  | .noRule3 => "the three rules without Rule 3"
  | .rule3First => "the three rules with Rule 3 before Rule 2"
  | .wholeBoard => "the three rules on the whole board"
  | .maximalSets => "the three rules with maximal sets"

def Statement.words : Statement → String
  | .single claim => claim.words
  | .pair source target => s!"{source.words}, and {target.words}"
  | .reduction source c =>
    match source.start with
    | none => source.words
    | some (H, rules, o) =>
      let target := c.target (c.board H) rules o
      let effect := if target matches .game _ .draw then "turns a win into a draw" else "keeps the winner"
      s!"{c.name source H} {effect} on this instance: {source.words}, and {target.words}"
  | .legitimateOrder f truth =>
    s!"Lemma 4 holds on this instance of the construction as repaired: {(Claim.formula f truth).words}, " ++
      s!"and in the legitimate order {(f.target truth).words}"
  | .dominance g o u v =>
    s!"Lemma 1 holds on this instance: {(Claim.game g o).words}, " ++
      s!"never claiming vertex {v + 1} while vertex {u + 1} is free"
  | .simPolicy n policy wins =>
    s!"the second player {if wins then "always wins" else "can lose"} Sim on K{n} by {policy.words}"

end Avoidcert

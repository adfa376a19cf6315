import Avoidcert.Format.Decode
import Avoidcert.Format.Words
/-! The whole statement as canonical text, as in `canonical.md`. Each function gives a list of lines. -/
namespace Avoidcert

def line {α : Type} [ToString α] (word : String) (items : List α) : String :=
  items.foldl (fun text item => s!"{text} {item}") word

def edgeBefore (e f : Nat × Nat) : Bool := e.1 < f.1 || e.1 = f.1 && e.2 < f.2

def Graph.lines (word : String) (G : Graph) : List String :=
  s!"{word} {G.vertices}" :: ((G.edges.mergeSort fun e f => !edgeBefore f e).map fun (a, b) => s!"edge {a + 1} {b + 1}")

def setLines (edges : List (List Nat)) : List String := (normal edges).map fun e => line "set" (e.map (· + 1))

def Board.lines : Board → List String
  | .hypergraph H => s!"hypergraph {H.vertices}" :: setLines H.edges
  | .domination G => G.lines "domination"
  | .totalDomination G => G.lines "total-domination"
  | .hGame G H => G.lines "h-game" ++ H.lines "pattern"
  | .ramsey G H => G.lines "ramsey" ++ H.lines "pattern"
  | .sim n => (complete n).lines "ramsey" ++ (complete 3).lines "pattern"

def Convention.word : Convention → String
  | .avoiderFirst => "avoider-first"
  | .enforcerFirst => "enforcer-first"
  | .avoiderAvoider => "avoider-avoider"
  | .makerFirst => "maker-first"
  | .breakerFirst => "breaker-first"
  | .makerMaker => "maker-maker"
  | .race => "race"
  | .hitterFirst => "hitter-first"
  | .hitterSecond => "hitter-second"
  | .hitterHitter => "hitter-hitter"
  | .waiterClient => "waiter-client"
  | .clientWaiter => "client-waiter"

def Outcome.word : Outcome → String
  | .win .first => "first-wins"
  | .win .second => "second-wins"
  | .draw => "draw"

def Construction.word : Construction → String
  | .avoiderEnforcer => "theorem-1"
  | .lemma7 => "lemma-7"
  | .uniform => "corollary-2"
  | .avoiderAvoider => "corollary-1"
  | .domination => "theorem-2-bipartite"
  | .dominationSplit => "theorem-2-split"
  | .hGame k _ => s!"theorem-3 {k}"

def Policy.word : Policy → String
  | .paper => "paper"
  | .noRule2 => "no-rule-2"
  | .noRule3 => "no-rule-3"
  | .rule3First => "rule-3-first"
  | .wholeBoard => "whole-board"
  | .maximalSets => "maximal-sets"

/-- The number of a vertex in the text. On a Ramsey board that is its edge's place among the sorted edges. -/
def Board.printed (v : Nat) : Board → Nat
  | .ramsey G _ => G.edges.countP (edgeBefore · (G.edges[v]?.getD (0, 0))) + 1
  | _ => v + 1

def Game.optionLines (g : Game) : List String :=
  let secondSets := match g.secondSets with
    | none => ["second-sets none"]
    | some (.listed edges) => "second-sets listed" :: setLines edges
    | some (.pattern H) => H.lines "second-sets pattern"
  secondSets ++ [
    line "first-holds" (g.firstHolds.map g.board.printed).mergeSort,
    line "second-holds" (g.secondHolds.map g.board.printed).mergeSort,
    if g.turns.mover = .first then "to-move first" else "to-move second",
    line "opening" g.turns.opening,
    line "bias" [g.turns.firstBias, g.turns.secondBias],
    s!"monotone {g.turns.monotone}",
    s!"turns {(g.turns.limit.map toString).getD "unlimited"}"]

/-- The short form leaves out the options, since the decoder gives it only plain games. -/
def Game.lines (g : Game) (form : Form) (outcome : String) : List String :=
  s!"game {g.convention.word} {outcome}" :: g.board.lines ++ if form = .full then g.optionLines else []

def Claim.lines (form : Form) : Claim → List String
  | .game g o => g.lines form (if g.convention = .race ∧ o = .win .second then "first-does-not-win" else o.word)
  | .formula f truth =>
    let binders := f.binders.map fun (q, x) => if q = .universal then s!"forall {x}" else s!"exists {x}"
    let clauses := (f.clauses.map (·.mergeSort.eraseReps)).mergeSort.eraseReps
    s!"formula {truth}" :: binders ++ clauses.map (line "clause")

def Statement.lines (form : Form) : Statement → List String
  | .single claim => "single" :: claim.lines form
  | .pair source target => "pair" :: source.lines form ++ target.lines form
  | .reduction source c =>
    let target := source.start.map fun (H, convention, o) => (c.target (c.board H) convention o).lines form
    s!"reduction {c.word}" :: source.lines form ++ target.getD []
  | .legitimateOrder f truth => "legitimate-order" :: (Claim.formula f truth).lines form ++ (f.target truth).lines form
  | .dominance g o u v => s!"dominance {g.board.printed u} {g.board.printed v}" :: (Claim.game g o).lines form
  | .simPolicy n policy wins => [s!"sim-policy {n} {policy.word} {if wins then "always-wins" else "can-lose"}"]
  | .unbeaten g p => "single" :: g.lines form (if p = .first then "first-does-not-lose" else "second-does-not-lose")

def Statement.canonical (statement : Statement) (form : Form) : List String :=
  s!"avoidcert statement {form.version}" :: statement.lines form ++ ["end"]

end Avoidcert

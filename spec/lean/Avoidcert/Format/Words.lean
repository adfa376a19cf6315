import Avoidcert.Meaning
/-! Statements in words, as in `statements.md`. -/
namespace Avoidcert

def counted (k : Nat) (one many : String) : String := s!"{k} {if k = 1 then one else many}"

def sizeWords (vertices edges : Nat) : String :=
  s!"({counted vertices "vertex" "vertices"}, {counted edges "edge" "edges"})"

def Graph.words (G : Graph) : String := sizeWords G.vertices G.edges.length

def Board.words (verb : String) : Board → String
  | .hypergraph H => s!"a hypergraph {sizeWords H.vertices H.edges.length}"
  | .domination G => s!"the closed neighbourhoods of a graph {G.words}"
  | .totalDomination G => s!"the open neighbourhoods of a graph {G.words}"
  | .hGame G H => s!"the vertices of a graph {G.words} {verb} a pattern {H.words}"
  | .ramsey G H => s!"the edges of a graph {G.words} {verb} a pattern {H.words}"
  | .sim n => s!"the edges of K{n} {verb} a triangle"

def Game.player (g : Game) (p : Player) : String :=
  let named (first second : String) := if p = .first then first else second
  let onBoard (staller dominator : String) :=
    if g.board.isDomination then ("Staller", "Dominator") else (staller, dominator)
  let (avoider, enforcer) := onBoard "Avoider" "Enforcer"
  let (maker, breaker) := onBoard "Maker" "Breaker"
  match g.convention with
  | .avoiderFirst => named avoider enforcer
  | .enforcerFirst => named enforcer avoider
  | .makerFirst | .hitterSecond => named maker breaker
  | .breakerFirst | .hitterFirst => named breaker maker
  | .avoiderAvoider | .makerMaker | .hitterHitter => named "the first player" "the second player"
  | .race => named "Black" "White"
  | .waiterClient | .clientWaiter => named "Waiter" "Client"

def Game.words (g : Game) : String :=
  let board := g.board.words <|
    if g.convention = .hitterHitter then "hitting" else if g.convention.makes then "building" else "avoiding"
  let named (name kind : String) := match g.board with
    | .domination G => s!"the {kind}domination game on a graph {G.words}"
    | .totalDomination G => s!"the {kind}total domination game on a graph {G.words}"
    | _ => s!"{name} on {board}"
  let starting := s!" with {g.player .first} starting"
  match g.convention with
  | .avoiderFirst | .enforcerFirst => named "Avoider-Enforcer" "" ++ starting
  | .makerFirst | .breakerFirst | .hitterFirst | .hitterSecond => named "Maker-Breaker" "Maker-Breaker " ++ starting
  | .avoiderAvoider => if let .sim n := g.board then s!"Sim on K{n}" else s!"Avoider-Avoider on {board}"
  | .makerMaker => s!"Maker-Maker on {board}"
  | .race => s!"the race to a set on {board}"
  | .hitterHitter => named "the race to hit every set" "Maker-Maker "
  | .waiterClient => s!"Waiter-Client on {board}"
  | .clientWaiter => s!"Client-Waiter on {board}"

/-- A phrase for each way in which the game is not plain. -/
def Game.optionWords (g : Game) : String :=
  let (t, first, second) := (g.turns, g.player .first, g.player .second)
  let held (vertices : List Nat) := counted vertices.length "vertex" "vertices"
  String.join <| List.reduceOption [
    g.secondSets.map fun
      | .listed [] => s!", where {second} has no set to complete"
      | .listed edges => s!", where {second} has {counted edges.length "set" "sets"} instead"
      | .pattern H => s!", where {second} has a pattern {H.words} instead",
    if g.firstHolds ++ g.secondHolds = [] then none
    else s!", from a position where {first} holds {held g.firstHolds} and {second} {held g.secondHolds}",
    if t.mover = .first then none else s!", with {second} to move",
    if t.opening = [] then none else s!", with opening quotas {" ".intercalate (t.opening.map toString)}",
    if t.firstBias = 1 ∧ t.secondBias = 1 then none
    else s!", at bias {t.firstBias} for {first} to {t.secondBias} for {second}",
    if t.monotone then ", in monotone play" else none,
    t.limit.map fun k =>
      if g.convention.hasOffers then s!", stopping after {counted k "round" "rounds"}"
      else s!", stopping after {counted ((k + 1) / 2) "turn" "turns"} of {g.player t.mover} " ++
        s!"and {k / 2} of {g.player t.mover.other}"]

/-- The quotas of this many turns, from this clock on, added to `sum`. -/
def Turns.quotas (t : Turns) (c : Clock) (sum : Nat) : Nat → Nat
  | 0 => sum
  | turns + 1 => t.quotas (t.next c) (sum + c.owed) turns

/-- The most rounds that this many free vertices allow. -/
def Game.mostRounds (g : Game) (free : Nat) : Nat :=
  if g.convention = .waiterClient then free / (g.turns.firstBias + 1)
  else if g.turns.firstBias = 1 then (free + 1) / 2 else free

/-- The outcome is that of running out, and the turns can end before the board is full. -/
def Game.deadlineDecides (g : Game) (o : Outcome) : Bool :=
  o = g.convention.ifRunOut && g.turns.limit.any fun k =>
    let free := g.board.size - (g.firstHolds ++ g.secondHolds).length
    if g.convention.hasOffers then k < g.mostRounds free else g.turns.quotas g.turns.start 0 (min k free) < free

/-- The time that the limit gives `p`, if there is one. -/
def Game.timeWords (g : Game) (p : Player) : String :=
  match g.turns.limit with
  | none => ""
  | some k =>
    if g.convention.hasOffers then s!" within {counted k "round" "rounds"}"
    else s!" within {counted (if p = g.turns.mover then (k + 1) / 2 else k / 2) "turn" "turns"}"

/-- What has not happened in time, if `p` holds out until the deadline. -/
def Game.holdsOutWords (g : Game) (p : Player) : String :=
  let set := match g.board with
    | .domination _ => "a closed neighbourhood"
    | .totalDomination _ => "an open neighbourhood"
    | _ => "a set"
  let (timed, failure) := if g.convention.makes then (p.other, "force a win") else (p, s!"be forced to complete {set}")
  s!"{g.player timed} cannot {failure}{g.timeWords timed} in {g.words}{g.optionWords}"

/-- What becomes of the one player who has sets to hit. -/
def Game.hitterWords (g : Game) (hitter winner : Player) : String :=
  let (hits, hitting) :=
    if g.board.isDomination then ("dominates", "dominating") else ("hits every set", "hitting every set")
  let deed := if winner = hitter then hits else s!"stops {g.player hitter} from {hitting}"
  s!"{g.player winner} {deed}{g.timeWords hitter} in {g.words}{g.optionWords}"

def Claim.words : Claim → String
  | .formula f truth => s!"{if truth then "Satisfier" else "Falsifier"} wins a formula " ++
      s!"({counted f.binders.length "variable" "variables"}, {counted f.clauses.length "clause" "clauses"})"
  | .game g (.win p) =>
    if g.convention = .hitterFirst then g.hitterWords .first p
    else if g.convention = .hitterSecond then g.hitterWords .second p
    else if g.deadlineDecides (.win p) then g.holdsOutWords p
    else if g.convention = .race ∧ p = .second then s!"Black cannot force a win in {g.words}{g.optionWords}"
    else s!"{g.player p} wins {g.words}{g.optionWords}"
  | .game g .draw =>
    if g.deadlineDecides .draw then s!"neither player can force a win by the deadline in {g.words}{g.optionWords}"
    else s!"{g.words} is a draw{g.optionWords}"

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
  .game (.plain (.hypergraph (theorem1 f)) .avoiderFirst) (.win (if truth then .first else .second))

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
    | some (H, convention, o) =>
      let target := c.target (c.board H) convention o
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
  | .unbeaten g p =>
    if g.deadlineDecides .draw then g.holdsOutWords p else s!"{g.player p} cannot lose {g.words}{g.optionWords}"

end Avoidcert

/-!
# What a statement means

This file holds all that a reader must agree with, and imports nothing. It follows `games.md` and
`statements.md`, and ends with `Statement.Holds`.
-/
namespace Avoidcert

/-- A set of vertices, edges or points. -/
abbrev Set := Nat → Prop

def Subset (S T : Set) : Prop := ∀ v, S v → T v

/-- Exactly `k` things have the property `A`. -/
def Count {α : Type} (A : α → Prop) (k : Nat) : Prop :=
  ∃ l : List α, l.Nodup ∧ (∀ x, x ∈ l ↔ A x) ∧ l.length = k

def Fewer {α : Type} (A B : α → Prop) : Prop := ∃ j k, Count A j ∧ Count B k ∧ j < k

/-! ## Formulas -/

inductive Quantifier | universal | existential deriving DecidableEq

structure Formula where
  binders : List (Quantifier × Nat)
  clauses : List (List Int)

def Formula.WellFormed (f : Formula) : Prop :=
  (f.binders.map (·.2)).Nodup ∧ (∀ b ∈ f.binders, 1 ≤ b.2 ∧ b.2 < 2 ^ 31) ∧
  ∀ c ∈ f.clauses, ∀ l ∈ c, l.natAbs ∈ f.binders.map (·.2)

def Formula.TrueFrom (f : Formula) : List (Quantifier × Nat) → (Nat → Bool) → Prop
  | [], value => ∀ c ∈ f.clauses, ∃ l ∈ c, value l.natAbs = decide (0 < l)
  | (.universal, x) :: rest, value => ∀ b, f.TrueFrom rest fun y => if y = x then b else value y
  | (.existential, x) :: rest, value => ∃ b, f.TrueFrom rest fun y => if y = x then b else value y

def Formula.Has (f : Formula) (truth : Bool) : Prop :=
  f.WellFormed ∧ (f.TrueFrom f.binders (fun _ => false) ↔ truth)

/-! ## Boards -/

structure Hypergraph where
  vertices : Nat
  edges : List (List Nat)

structure Graph where
  vertices : Nat
  edges : List (Nat × Nat)

def Graph.WellFormed (G : Graph) : Prop :=
  G.edges.Nodup ∧ ∀ e ∈ G.edges, e.1 < e.2 ∧ e.2 < G.vertices

def Graph.Adjacent (G : Graph) (a b : Nat) : Prop := (a, b) ∈ G.edges ∨ (b, a) ∈ G.edges

/-- Edge number `i` joins `a` and `b`. -/
def Graph.Joins (G : Graph) (i a b : Nat) : Prop := G.edges[i]? = some (a, b) ∨ G.edges[i]? = some (b, a)

/-- Kn, with its edges listed 01, 02, ..., 12, 13, ... -/
def complete (n : Nat) : Graph :=
  ⟨n, (List.range n).flatMap fun a => ((List.range n).filter (a < ·)).map (a, ·)⟩

/-- `f` is a copy of `H` in `G`: an injective map that takes edges to edges. -/
def IsCopy (G H : Graph) (f : Nat → Nat) : Prop :=
  (∀ x < H.vertices, f x < G.vertices) ∧ (∀ x < H.vertices, ∀ y < H.vertices, f x = f y → x = y) ∧
  ∀ x y, H.Adjacent x y → G.Adjacent (f x) (f y)

def CopyVertices (G H : Graph) (S : Set) : Prop :=
  ∃ f, IsCopy G H f ∧ S = fun v => ∃ x < H.vertices, f x = v

def CopyEdges (G H : Graph) (S : Set) : Prop :=
  ∃ f, IsCopy G H f ∧ S = fun i => ∃ x y, H.Adjacent x y ∧ G.Joins i (f x) (f y)

inductive Board
  | hypergraph (H : Hypergraph) | domination (G : Graph)
  | hGame (host pattern : Graph) | ramsey (host pattern : Graph) | sim (n : Nat)

/-- The players claim the numbers below `size`. -/
def Board.size : Board → Nat
  | hypergraph H => H.vertices
  | domination G | hGame G _ => G.vertices
  | ramsey G _ => G.edges.length
  | sim n => (complete n).edges.length

/-- The losing sets. `dominator_dominates` ties the closed neighbourhoods to dominating sets. -/
def Board.Losing : Board → Set → Prop
  | hypergraph H, S => ∃ e ∈ H.edges, S = (· ∈ e)
  | domination G, S => ∃ c < G.vertices, S = fun v => v = c ∨ G.Adjacent c v
  | hGame G H, S => CopyVertices G H S
  | ramsey G H, S => CopyEdges G H S
  | sim n, S => CopyEdges (complete n) (complete 3) S

def Board.WellFormed : Board → Prop
  | hypergraph H => ∀ e ∈ H.edges, ∀ v ∈ e, v < H.vertices
  | domination G => G.WellFormed
  | hGame G H | ramsey G H => G.WellFormed ∧ H.WellFormed
  | sim _ => True

/-! ## Play -/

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

/-! ## Sim's three rules -/

inductive Policy | paper | noRule2 | noRule3 | rule3First | wholeBoard | maximalSets deriving DecidableEq

namespace Sim
variable (n : Nat) (policy : Policy) (pos : Position)

def game : Game := ⟨.sim n, .avoiderAvoider⟩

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

/-! ## Constructions -/

/-- Sort each set and then the sets, and drop repeats. -/
def normal (sets : List (List Nat)) : List (List Nat) :=
  ((sets.map fun e => e.mergeSort.eraseReps).mergeSort).eraseReps

def Hypergraph.of (vertices : Nat) (edges : List (List Nat)) : Hypergraph := ⟨vertices, normal edges⟩
def Hypergraph.rank (H : Hypergraph) : Nat := (H.edges.map (·.length)).max?.getD 0
def Hypergraph.smallest (H : Hypergraph) : Nat := (H.edges.map (·.length)).min?.getD 0

/-- Each variable with its slot, the last first. Universal slots are odd and existential ones even. -/
def Formula.slots (f : Formula) : List (Nat × Nat) :=
  f.binders.foldl (init := []) fun slots (q, x) =>
    let next := (slots.headD (0, 0)).2 + 1
    (x, if (q = .universal) = (next % 2 = 1) then next else next + 1) :: slots

def Formula.rounds (f : Formula) : Nat := max 1 (((f.slots.headD (0, 0)).2 + 1) / 2)

def theorem1 (f : Formula) : Hypergraph :=
  let (slots, n) := (f.slots, 10 * f.rounds)
  let round := [[8, 9, 10, 12], [3, 4, 6], [1, 2, 3, 6], [1, 2, 4, 6],
    [5, 6, 8, 10], [5, 6, 9, 10], [7, 8, 10, 12], [7, 9, 10, 12]]
  let literal (l : Int) : List Nat :=
    let slot := (slots.lookup l.natAbs).getD 0
    let offsets := if slot % 2 = 1 then [6, if 0 < l then 3 else 4] else [10, if 0 < l then 8 else 9]
    offsets.map (10 * ((slot - 1) / 2) + ·)
  let edges := (List.range f.rounds).flatMap (fun i => round.map (·.map (10 * i + ·))) ++
    f.clauses.map (·.flatMap literal)
  .of n (edges.map (·.filter (· < n)))

/-- The growth step of Lemma 7. -/
def Hypergraph.grow (H : Hypergraph) : Hypergraph :=
  let (n, smallest) := (H.vertices, H.smallest)
  .of (n + 2) (H.edges.flatMap fun e => if e.length = smallest then [n :: e, (n + 1) :: e] else [e])

/-- Each step makes the smallest edge larger, so six are enough. -/
def Hypergraph.uniform (H : Hypergraph) : Hypergraph :=
  Nat.repeat (fun H => if H.edges.any (·.length < 6) then H.grow else H) 6 H

/-- Add the edge of all vertices, if some vertex is in no edge. -/
def Hypergraph.covered (H : Hypergraph) : Hypergraph :=
  let all := List.range H.vertices
  if H.edges.flatten.mergeSort.eraseReps = all then H else .of H.vertices (all :: H.edges)

def dominationGraph (H : Hypergraph) : Graph :=
  let n := H.vertices
  ⟨n + 2 * H.edges.length, H.edges.zipIdx.flatMap fun (e, j) => e.flatMap fun v => [(v, n + 2 * j), (v, n + 2 * j + 1)]⟩

def hGameGraph (k : Nat) (H0 : Graph) (H : Hypergraph) : Graph :=
  let p := 2 * (k - 6)
  let start (j : Nat) := H.vertices + j * (p + 2 * H0.vertices)
  let join (left right : List Nat) := left.flatMap fun a => right.map (a, ·)
  ⟨start H.edges.length, H.edges.zipIdx.flatMap fun (e, j) =>
    let twin (t : Nat) := start j + p + 2 * t
    let twins (t : Nat) := [twin t, twin t + 1]
    (List.range H0.vertices).flatMap (fun t => (twin t, twin t + 1) :: join (e ++ List.range' (start j) p) (twins t)) ++
    H0.edges.flatMap fun (s, t) => join (twins s) (twins t)⟩

def hGamePattern (k : Nat) (H0 : Graph) : Graph :=
  ⟨H0.vertices + k, H0.edges ++ (List.range H0.vertices).flatMap fun t => (List.range' H0.vertices k).map (t, ·)⟩

inductive Claim | formula (f : Formula) (truth : Bool) | game (g : Game) (o : Outcome)

inductive Construction
  | avoiderEnforcer | lemma7 | uniform | avoiderAvoider | domination | dominationSplit
  | hGame (k : Nat) (H0 : Graph)

/-- The Avoider-Enforcer game that a construction starts from, with its outcome. -/
def Claim.start : Claim → Option (Hypergraph × Rules × Outcome)
  | formula f truth => some (theorem1 f, .avoiderFirst, .win (if truth then .first else .second))
  | game ⟨.hypergraph H, rules⟩ o => if rules = .avoiderAvoider then none else some (.of H.vertices H.edges, rules, o)
  | _ => none

def Construction.Hypotheses (source : Claim) (H : Hypergraph) (rules : Rules) : Construction → Prop
  | avoiderEnforcer => (source matches .formula ..)
  | lemma7 => H.edges ≠ []
  | uniform => H.rank ≤ 6
  | avoiderAvoider => H.rank ≤ 6 ∧ H.vertices % 2 = 0 ∧ rules = .avoiderFirst
  | domination | dominationSplit => ¬(H.vertices = 1 ∧ H.edges = [])
  | hGame k H0 => H.rank ≤ 6 ∧ 6 ≤ k ∧ H0.WellFormed ∧ (H0.edges ≠ [] ∨ 6 ≤ H0.vertices)

def Construction.board (H : Hypergraph) : Construction → Board
  | avoiderEnforcer => .hypergraph H
  | lemma7 => .hypergraph H.grow
  | uniform => .hypergraph H.uniform
  | avoiderAvoider => let U := H.uniform; .hypergraph (.of (U.vertices + 1) (U.edges.map (U.vertices :: ·)))
  | domination => .domination (dominationGraph H.covered)
  | dominationSplit => let G := dominationGraph H; .domination ⟨G.vertices, (complete H.vertices).edges ++ G.edges⟩
  | hGame k H0 => .hGame (hGameGraph k H0 H.uniform) (hGamePattern k H0)

def Construction.target (c : Construction) (board : Board) (rules : Rules) (o : Outcome) : Claim :=
  match c with
  | avoiderAvoider => .game ⟨board, .avoiderAvoider⟩ (if o = .win .first then .draw else o)
  | _ => .game ⟨board, rules⟩ o

def Construction.Shape (source : Claim) (H : Hypergraph) : Construction → Board → Prop
  | avoiderEnforcer, .hypergraph T =>
    ∀ f truth, source = .formula f truth → (∀ c ∈ f.clauses, c.length ≤ 3) → T.rank ≤ 6
  | lemma7, .hypergraph T => T.smallest = H.smallest + 1
  | uniform, .hypergraph T => ∀ e ∈ T.edges, e.Nodup ∧ e.length = 6
  | avoiderAvoider, .hypergraph T => ∀ e ∈ T.edges, e.Nodup ∧ e.length = 7
  | domination, .domination G => ∀ e ∈ G.edges, e.1 < H.vertices ∧ H.vertices ≤ e.2
  | dominationSplit, .domination G => (complete H.vertices).edges ⊆ G.edges ∧ ∀ e ∈ G.edges, e.1 < H.vertices
  | hGame .., .hGame .. => True
  | _, _ => False

/-! ## Statements -/

inductive Statement
  | single (claim : Claim)
  | pair (source target : Claim)
  | reduction (source : Claim) (c : Construction)
  | legitimateOrder (f : Formula) (truth : Bool)
  | dominance (g : Game) (o : Outcome) (u v : Nat)
  | simPolicy (n : Nat) (policy : Policy) (wins : Bool)

def Claim.Holds : Claim → Prop
  | formula f truth => f.Has truth
  | game g o => g.Has o

def Statement.Holds : Statement → Prop
  | single claim => claim.Holds
  | pair source target => source.Holds ∧ target.Holds
  | reduction source c => source.Holds ∧ ∃ H rules o, source.start = some (H, rules, o) ∧
      c.Hypotheses source H rules ∧ c.Shape source H (c.board H) ∧ (c.target (c.board H) rules o).Holds
  | legitimateOrder f truth => f.Has truth ∧
      Game.Has ⟨.hypergraph (theorem1 f), .avoiderFirst⟩ (.win (if truth then .first else .second)) fun _ => legitimate
  | dominance g o u v => u ≠ v ∧ u < g.board.size ∧ v < g.board.size ∧
      (∀ S, g.board.Losing S → S u → S v) ∧ g.Has o (prefers u v)
  -- A team of nobody makes this about every play, and a team of both about some play.
  | simPolicy n policy wins => 3 ≤ n ∧ n ≤ 7 ∧ (Sim.game n).CanForce (Sim.follows n policy)
      (fun _ => !wins) (· = .win (if wins then .second else .first)) .first fun _ => none

end Avoidcert

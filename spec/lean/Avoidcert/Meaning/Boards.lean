import Avoidcert.Meaning.Formulas
/-! What the players claim, and which sets lose. -/
namespace Avoidcert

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
  | hypergraph (H : Hypergraph) | domination (G : Graph) | totalDomination (G : Graph)
  | hGame (host pattern : Graph) | ramsey (host pattern : Graph) | sim (n : Nat)

def Board.isDomination (board : Board) : Bool := board matches domination _ | totalDomination _

/-- The players claim the numbers below `size`. -/
def Board.size : Board → Nat
  | hypergraph H => H.vertices
  | domination G | totalDomination G | hGame G _ => G.vertices
  | ramsey G _ => G.edges.length
  | sim n => (complete n).edges.length

/-- The losing sets. `dominator_dominates` ties the closed neighbourhoods to dominating sets. -/
def Board.Losing : Board → Set → Prop
  | hypergraph H, S => ∃ e ∈ H.edges, S = (· ∈ e)
  | domination G, S => ∃ c < G.vertices, S = fun v => v = c ∨ G.Adjacent c v
  | totalDomination G, S => ∃ c < G.vertices, S = G.Adjacent c
  | hGame G H, S => CopyVertices G H S
  | ramsey G H, S => CopyEdges G H S
  | sim n, S => CopyEdges (complete n) (complete 3) S

def Board.WellFormed : Board → Prop
  | hypergraph H => ∀ e ∈ H.edges, ∀ v ∈ e, v < H.vertices
  | domination G | totalDomination G => G.WellFormed
  | hGame G H | ramsey G H => G.WellFormed ∧ H.WellFormed
  | sim _ => True

end Avoidcert

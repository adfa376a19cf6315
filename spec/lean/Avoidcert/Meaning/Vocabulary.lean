import Avoidcert.Meaning.Statements
/-! The further words in which `Theorems.lean` states the papers' theorems. No verdict's meaning depends on them. -/
namespace Avoidcert

/-- Each edge lists vertices of the hypergraph, and none twice. -/
def Hypergraph.Simple (H : Hypergraph) : Prop := ∀ e ∈ H.edges, e.Nodup ∧ ∀ v ∈ e, v < H.vertices

def Hypergraph.IsUniform (H : Hypergraph) (k : Nat) : Prop := H.Simple ∧ ∀ e ∈ H.edges, e.length = k

/-- Every edge has one end below `n`, and the other not. -/
def Graph.BipartiteAt (G : Graph) (n : Nat) : Prop := G.WellFormed ∧ ∀ e ∈ G.edges, e.1 < n ∧ n ≤ e.2

/-- The vertices below `n` form a clique, and the others an independent set. -/
def Graph.SplitAt (G : Graph) (n : Nat) : Prop := G.WellFormed ∧ (complete n).edges ⊆ G.edges ∧ ∀ e ∈ G.edges, e.1 < n

instance : Coe Hypergraph Board := ⟨.hypergraph⟩

/-- Avoider-Enforcer, with this player as Avoider. -/
def Player.avoids : Player → Convention
  | first => .avoiderFirst
  | second => .enforcerFirst

def AvoiderWins (board : Board) (avoider : Player := .first) (may : Restriction := unrestricted) : Prop :=
  (Game.plain board avoider.avoids).Has (.win avoider) fun _ => may

def EnforcerWins (board : Board) (avoider : Player := .first) (may : Restriction := unrestricted) : Prop :=
  (Game.plain board avoider.avoids).Has (.win avoider.other) fun _ => may

/-- Whoever starts, the two boards have the same winner. -/
def SameWinner (source target : Board) : Prop := ∀ avoider,
  (AvoiderWins source avoider ↔ AvoiderWins target avoider) ∧
  (EnforcerWins source avoider ↔ EnforcerWins target avoider)

/-- At most this many vertices and edges. -/
def Hypergraph.AtMost (H : Hypergraph) (vertices edges : Nat) : Prop := H.vertices ≤ vertices ∧ H.edges.length ≤ edges
def Graph.AtMost (G : Graph) (vertices edges : Nat) : Prop := G.vertices ≤ vertices ∧ G.edges.length ≤ edges

/-- The index of the u in a clause edge, as the preprint prints it. -/
def printedIndex (j : Nat) : Nat := if j % 2 = 1 then 6 * j - 1 else 6 * j + 1

/-- Who claims the last of `n` vertices. -/
def lastPlayer (n : Nat) : Player := if n % 2 = 1 then .first else .second

/-- When `n` vertices are claimed in turn, `p` can make the other player claim a vertex of each of these sets.
On a full board that is to hold none of them whole, so it is to win as their Avoider. -/
def CanMakeOtherMeet (n : Nat) (p : Player) (sets : List (List Nat)) : Prop := AvoiderWins (.hypergraph ⟨n, sets⟩) p

def pairSets (pairs : List (Nat × Nat)) : List (List Nat) := pairs.map fun (a, b) => [a, b]

def ends (pairs : List (Nat × Nat)) : List Nat := pairs.flatMap fun (a, b) => [a, b]

end Avoidcert

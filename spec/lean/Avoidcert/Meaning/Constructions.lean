import Avoidcert.Meaning.Sim
/-! The constructions of Gledel and Oijid, as repaired. -/
namespace Avoidcert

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

/-- The number of the vertex u(i), for i = 1, 2, ... -/
def uVertex (i : Nat) : Nat := 5 * ((i - 1) / 3) + (i - 1) % 3

/-- The number of the vertex x(j), or of its bar. -/
def xVertex (j : Nat) (positive : Bool) : Nat := 5 * (j - 1) + if positive then 3 else 4

/-- The edges of round i: A, B, and C(6i), C(6i-2) and C(6i-4) with each sign. -/
inductive RoundEdge | a | b | c0 (sign : Bool) | c2 (sign : Bool) | c4 (sign : Bool) deriving DecidableEq

def RoundEdge.all : List RoundEdge := [a, b, c0 true, c0 false, c2 true, c2 false, c4 true, c4 false]

def RoundEdge.vertices (i : Nat) : RoundEdge → List Nat
  | a => [xVertex (2 * i) true, xVertex (2 * i) false, uVertex (6 * i + 1), uVertex (6 * i + 3)]
  | b => [xVertex (2 * i - 1) true, xVertex (2 * i - 1) false, uVertex (6 * i - 1)]
  | c0 sign => [uVertex (6 * i), uVertex (6 * i + 1), uVertex (6 * i + 3), xVertex (2 * i) sign]
  | c2 sign => [uVertex (6 * i - 2), uVertex (6 * i - 1), uVertex (6 * i + 1), xVertex (2 * i) sign]
  | c4 sign => [uVertex (6 * i - 4), uVertex (6 * i - 3), uVertex (6 * i - 1), xVertex (2 * i - 1) sign]

/-- The hypergraph of Section 3.1 with these edges in each round, where a literal of slot `j` brings
u(`index j`) into the edge of its clause. Vertices past the last round are left out. -/
def section31 (round : List RoundEdge) (index : Nat → Nat) (f : Formula) : Hypergraph :=
  let (slots, n) := (f.slots, 10 * f.rounds)
  let literal (l : Int) : List Nat :=
    let j := (slots.lookup l.natAbs).getD 0
    [xVertex j (0 < l), uVertex (index j)]
  let edges := (List.range f.rounds).flatMap (fun i => round.map (·.vertices (i + 1))) ++
    f.clauses.map (·.flatMap literal)
  .of n (edges.map (·.filter (· < n)))

/-- u(6i-1) for X(2i-1), and u(6i+1) for X(2i). -/
def repairedIndex (j : Nat) : Nat := if j % 2 = 1 then 3 * j + 2 else 3 * j + 1

def theorem1 (f : Formula) : Hypergraph := section31 RoundEdge.all repairedIndex f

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

/-- Corollary 1: one new vertex, in every edge. -/
def Hypergraph.cone (H : Hypergraph) : Hypergraph := .of (H.vertices + 1) (H.edges.map (H.vertices :: ·))

/-- Every edge from a vertex of `left` to a vertex of `right`. -/
def joined (left right : List Nat) : List (Nat × Nat) := left.flatMap fun a => right.map (a, ·)

def dominationGraph (H : Hypergraph) : Graph :=
  let n := H.vertices
  ⟨n + 2 * H.edges.length, H.edges.zipIdx.flatMap fun (e, j) => joined e [n + 2 * j, n + 2 * j + 1]⟩

def splitGraph (H : Hypergraph) : Graph :=
  let G := dominationGraph H
  ⟨G.vertices, (complete H.vertices).edges ++ G.edges⟩

/-- The gadget of the edge `e` in Theorem 3. From `start` on it has the padding, then the twins. -/
def gadget (k : Nat) (H0 : Graph) (e : List Nat) (start : Nat) : List (Nat × Nat) :=
  let p := 2 * (k - 6)
  let twin (t : Nat) := start + p + 2 * t
  let twins (t : Nat) := [twin t, twin t + 1]
  (List.range H0.vertices).flatMap (fun t => (twin t, twin t + 1) :: joined (e ++ List.range' start p) (twins t)) ++
  H0.edges.flatMap fun (s, t) => joined (twins s) (twins t)

def hGameGraph (k : Nat) (H0 : Graph) (H : Hypergraph) : Graph :=
  let start (j : Nat) := H.vertices + j * (2 * (k - 6) + 2 * H0.vertices)
  ⟨start H.edges.length, H.edges.zipIdx.flatMap fun (e, j) => gadget k H0 e (start j)⟩

def hGamePattern (k : Nat) (H0 : Graph) : Graph :=
  ⟨H0.vertices + k, H0.edges ++ joined (List.range H0.vertices) (List.range' H0.vertices k)⟩

inductive Construction
  | avoiderEnforcer | lemma7 | uniform | avoiderAvoider | domination | dominationSplit
  | hGame (k : Nat) (H0 : Graph)

/-- The plain Avoider-Enforcer game that a construction starts from, with its outcome. -/
def Claim.start : Claim → Option (Hypergraph × Convention × Outcome)
  | formula f truth => some (theorem1 f, .avoiderFirst, .win (if truth then .first else .second))
  | game { board := .hypergraph H, convention, secondSets := none, firstHolds := [], secondHolds := [], turns } o =>
    if turns = {} ∧ (convention = .avoiderFirst ∨ convention = .enforcerFirst)
    then some (.of H.vertices H.edges, convention, o) else none
  | _ => none

def Construction.Hypotheses (source : Claim) (H : Hypergraph) (convention : Convention) : Construction → Prop
  | avoiderEnforcer => (source matches .formula ..)
  | lemma7 => H.edges ≠ []
  | uniform => H.rank ≤ 6
  | avoiderAvoider => H.rank ≤ 6 ∧ H.vertices % 2 = 0 ∧ convention = .avoiderFirst
  | domination | dominationSplit => ¬(H.vertices = 1 ∧ H.edges = [])
  | hGame k H0 => H.rank ≤ 6 ∧ 6 ≤ k ∧ H0.WellFormed ∧ (H0.edges ≠ [] ∨ 6 ≤ H0.vertices)

def Construction.board (H : Hypergraph) : Construction → Board
  | avoiderEnforcer => .hypergraph H
  | lemma7 => .hypergraph H.grow
  | uniform => .hypergraph H.uniform
  | avoiderAvoider => .hypergraph H.uniform.cone
  | domination => .domination (dominationGraph H.covered)
  | dominationSplit => .domination (splitGraph H)
  | hGame k H0 => .hGame (hGameGraph k H0 H.uniform) (hGamePattern k H0)

def Construction.target (c : Construction) (board : Board) (convention : Convention) (o : Outcome) : Claim :=
  match c with
  | avoiderAvoider => .game (.plain board .avoiderAvoider) (if o = .win .first then .draw else o)
  | _ => .game (.plain board convention) o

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

end Avoidcert

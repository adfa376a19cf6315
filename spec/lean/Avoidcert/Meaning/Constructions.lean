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

end Avoidcert

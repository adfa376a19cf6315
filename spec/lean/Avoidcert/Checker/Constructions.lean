import Avoidcert.Checker.Boards
/-! The hypotheses, size and shape of each construction. The targets themselves are built by `Meaning/`. -/
namespace Avoidcert

def affordTheorem1 (f : Formula) : Check Unit := do
  atMost (10 * f.rounds) maxVertices "vertices"
  afford (256 * (totalLength f.clauses + f.clauses.length)) (totalLength f.clauses * f.binders.length * 2)

def checkHypotheses (source : Claim) (H : Hypergraph) (convention : Convention) :
    (c : Construction) → Check (Proved (c.Hypotheses source H convention))
  | .avoiderEnforcer => require (source matches .formula ..) "Theorem 1 needs a formula"
  | .lemma7 => require (H.edges ≠ []) "Lemma 7 needs an edge"
  | .uniform => require (H.rank ≤ 6) "Corollary 2 needs rank at most 6"
  | .avoiderAvoider => require (H.rank ≤ 6 ∧ H.vertices % 2 = 0 ∧ convention = .avoiderFirst)
      "Corollary 1 needs rank at most 6, an even number of vertices and Avoider first"
  | .domination | .dominationSplit => require (¬(H.vertices = 1 ∧ H.edges = []))
    "Theorem 2 excludes one vertex with no edge"
  | .hGame k H0 => do
    let wf := (← checkPattern H0).wf
    let ⟨h⟩ ← require (H.rank ≤ 6 ∧ 6 ≤ k ∧ (H0.edges ≠ [] ∨ 6 ≤ H0.vertices))
      "Theorem 3 needs rank at most 6, k >= 6, and an edge or 6 vertices in H0"
    return ⟨h.1, h.2.1, wf, h.2.2⟩

/-- Refuse a target that is too large, before it is built. -/
def affordTarget (H : Hypergraph) (c : Construction) : Check Unit := do
  let uniformEdges := H.edges.foldl (fun sum e => sum + 2 ^ (6 - e.length)) 0
  let affordUniform : Check Unit := do
    atMost uniformEdges maxSets "losing sets"
    afford (uniformEdges * 640) 0
  let affordDomination (more : Nat) : Check Unit := do
    atMost (H.vertices + 2 * H.edges.length) maxVertices "vertices"
    afford (320 * (2 * totalLength H.edges + more)) 0
  match c with
  | .avoiderEnforcer => pure ()
  | .lemma7 => afford (6 * listBytes H.edges) 0
  | .uniform | .avoiderAvoider => affordUniform
  | .domination => affordDomination (2 * H.vertices)
  | .dominationSplit => affordDomination (H.vertices * H.vertices / 2)
  | .hGame k H0 =>
    atMost (H0.vertices + k) maxPattern "vertices in a pattern"
    affordUniform
    atMost (H.vertices + uniformEdges * (2 * (k - 6) + 2 * H0.vertices)) maxVertices "vertices"
    afford (320 * uniformEdges * (4 * k * H0.vertices + 4 * H0.edges.length)) 0

def checkShape (source : Claim) (H : Hypergraph) :
    (c : Construction) → (board : Board) → Check (Proved (c.Shape source H board))
  | .avoiderEnforcer, .hypergraph T =>
    match source with
    | .formula f _ => do
      let ⟨h⟩ ← require ((∀ c ∈ f.clauses, c.length ≤ 3) → T.rank ≤ 6) "shape: the rank is over 6"
      return ⟨fun _ _ eq => by cases eq; exact h⟩
    | .game .. => return ⟨nofun⟩
  | .lemma7, .hypergraph T => require (T.smallest = H.smallest + 1) "shape: the smallest edge did not grow"
  | .uniform, .hypergraph T => require (∀ e ∈ T.edges, e.Nodup ∧ e.length = 6) "shape: not 6-uniform"
  | .avoiderAvoider, .hypergraph T => require (∀ e ∈ T.edges, e.Nodup ∧ e.length = 7) "shape: not 7-uniform"
  | .domination, .domination G => require (∀ e ∈ G.edges, e.1 < H.vertices ∧ H.vertices ≤ e.2) "shape: not bipartite"
  | .dominationSplit, .domination G => do
    let ⟨h⟩ ← require ((complete H.vertices).edges.isPrefixOf G.edges ∧ ∀ e ∈ G.edges, e.1 < H.vertices)
      "shape: not split"
    return ⟨(List.isPrefixOf_iff_prefix.1 h.1).subset, h.2⟩
  | .hGame .., .hGame .. => return ⟨trivial⟩
  | _, _ => reject "shape: the wrong kind of board"

end Avoidcert

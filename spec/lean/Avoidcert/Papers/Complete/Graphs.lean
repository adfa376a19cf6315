import Avoidcert.Complexity.Words
import Avoidcert.Papers.Complete.Lists
import Avoidcert.Papers.Domination
import Avoidcert.Papers.Theorem3.Graphs
/-! The graphs of Theorems 2 and 3 are definable from a matrix. A repeated row gets a gadget each time. -/
namespace Avoidcert

theorem Matrix.exists_edge {A : Matrix} {P : List Nat → Nat → Prop} :
    (∃ e j, A.hypergraph.edges[j]? = some e ∧ P e j) ↔ ∃ j < A.rows, P (A.row j) j := by
  simp only [hypergraph]; grind

theorem Matrix.length_edges (A : Matrix) : A.hypergraph.edges.length = A.rows := by simp [hypergraph]

namespace DefinableMatrix
variable {A : Word → Matrix}

theorem dominationGraph (h : DefinableMatrix A) : DefinableGraph fun x => dominationGraph (A x).hypergraph := by
  have ⟨_, _, _⟩ := h
  refine ⟨fun x => (dominationGraph_bipartite (A x).simple).1, ?_, fun _ _ => ?_⟩
  · simp only [Avoidcert.dominationGraph, Matrix.length_edges]; simp only [Matrix.hypergraph]; definable
  · simp only [mem_dominationGraph, Matrix.exists_edge, Matrix.mem_row]; simp only [Matrix.hypergraph]; definable

theorem splitGraph (h : DefinableMatrix A) : DefinableGraph fun x => splitGraph (A x).hypergraph :=
  ⟨fun x => (splitGraph_split (A x).simple).1, h.dominationGraph.vertices, fun a b =>
    (((Testable.lt a b).and (.lt b h.vertices)).or (h.dominationGraph.edges a b)).congr
      (by simp [Avoidcert.splitGraph, mem_complete, Matrix.hypergraph])⟩

theorem hGameGraph (h : DefinableMatrix A) (k : Nat) {H0 : Graph} (wf : H0.WellFormed) :
    DefinableGraph fun x => hGameGraph k H0 (A x).hypergraph := by
  have ⟨_, _, _⟩ := h
  have fixed {a b : Env → Nat} (ha : Definable a) (hb : Definable b) : Testable fun e => (a e, b e) ∈ H0.edges :=
    (Testable.existsMem (fun p : Nat × Nat => (Testable.eq ha (.const p.1)).and (.eq hb (.const p.2))) H0.edges).congr
      (by grind)
  refine ⟨fun x => hGameGraph_wellFormed wf (A x).simple, ?_, fun _ _ => ?_⟩
  · simp only [hGameGraph_vertices, gadgetStart, Matrix.length_edges]; simp only [Matrix.hypergraph]; definable
  · simp only [mem_hGameGraph, Matrix.exists_edge, mem_gadget, gadgetStart, Matrix.mem_row]
    simp only [Matrix.hypergraph]; definable

end DefinableMatrix

namespace Graph
variable {G : Graph} {n : Nat}

theorem adjacent_read (wf : G.WellFormed) : (read G.word).Adjacent = G.Adjacent := by
  unfold Adjacent; simp only [(read_word wf).2]

theorem domination_read (wf : G.WellFormed) (staller : Player) :
    AvoiderWins (.domination (read G.word)) staller ↔ AvoiderWins (.domination G) staller :=
  SameSets.avoiderWins (A := .domination _) (B := .domination _)
    ⟨(read_word wf).1, funext fun _ => by simp only [Board.Losing, (read_word wf).1, adjacent_read wf]⟩
    (read_wellFormed _) wf staller

theorem hGame_read {H : Graph} (wf : G.WellFormed) (pattern : H.WellFormed) :
    AvoiderWins (.hGame (read G.word) H) ↔ AvoiderWins (.hGame G H) :=
  SameSets.avoiderWins (A := .hGame _ H) (B := .hGame _ H) ⟨(read_word wf).1, funext fun _ => by
    simp only [Board.Losing, CopyVertices, IsCopy, (read_word wf).1, adjacent_read wf]⟩
    ⟨read_wellFormed _, pattern⟩ ⟨wf, pattern⟩ _

theorem BipartiteAt.read (h : G.BipartiteAt n) : (read G.word).BipartiteAt n :=
  ⟨read_wellFormed _, by simpa only [(read_word h.1).2] using h.2⟩

theorem SplitAt.read (h : G.SplitAt n) : (read G.word).SplitAt n :=
  ⟨read_wellFormed _, by simpa only [List.subset_def, (read_word h.1).2] using h.2⟩

end Graph
end Avoidcert

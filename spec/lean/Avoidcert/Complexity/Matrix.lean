import Avoidcert.Complexity.Definable
import Avoidcert.Meaning
/-! Hypergraphs as incidence matrices, whose entries a machine can compute one at a time. -/
namespace Avoidcert

structure Matrix where
  vertices : Nat
  rows : Nat
  /-- Row `j` has the vertex `v`. Only the entries within the matrix count. -/
  has : (j v : Nat) → Prop

open Classical in
noncomputable def Matrix.row (A : Matrix) (j : Nat) : List Nat := (List.range A.vertices).filter (A.has j ·)

noncomputable def Matrix.hypergraph (A : Matrix) : Hypergraph := ⟨A.vertices, (List.range A.rows).map A.row⟩

/-- A matrix for each input, with definable size and entries. -/
structure DefinableMatrix (A : Word → Matrix) : Prop where
  vertices : Definable fun e => (A e.input).vertices
  rows : Definable fun e => (A e.input).rows
  has : ∀ {j v : Env → Nat}, Definable j → Definable v → Testable fun e => (A e.input).has (j e) (v e)

namespace Matrix
variable {A : Matrix}

@[simp] theorem mem_row {j v : Nat} : v ∈ A.row j ↔ v < A.vertices ∧ A.has j v := by simp [row]

theorem row_nodup (A : Matrix) (j : Nat) : (A.row j).Nodup := List.nodup_range.filter _

theorem mem_edges {e : List Nat} : e ∈ A.hypergraph.edges ↔ ∃ j < A.rows, A.row j = e := by simp [hypergraph]

theorem simple (A : Matrix) : A.hypergraph.Simple := fun _ mem => by
  obtain ⟨j, _, rfl⟩ := mem_edges.1 mem
  exact ⟨A.row_nodup j, fun _ mem => (mem_row.1 mem).1⟩

end Matrix

def Hypergraph.matrix (H : Hypergraph) : Matrix := ⟨H.vertices, H.edges.length, fun j v => v ∈ H.edges.getD j []⟩

theorem Hypergraph.matrix_losing {H : Hypergraph} (wf : Board.WellFormed H) (S : Set) :
    Board.Losing H.matrix.hypergraph S ↔ Board.Losing H S := by
  have row {j} (lt : j < H.edges.length) : (· ∈ H.matrix.row j) = (· ∈ H.edges[j]) := funext fun v => by
    simpa [matrix, lt] using wf _ (List.getElem_mem lt) v
  simp only [Board.Losing, Matrix.mem_edges, List.mem_iff_getElem (l := H.edges)]
  exact ⟨fun ⟨_, ⟨j, lt, e⟩, same⟩ => ⟨_, ⟨j, lt, rfl⟩, row lt ▸ e ▸ same⟩,
    fun ⟨_, ⟨j, lt, e⟩, same⟩ => ⟨_, ⟨j, lt, rfl⟩, (row lt).symm ▸ e ▸ same⟩⟩

end Avoidcert

import Avoidcert.Papers.Complete.Lists
/-! The constructions from hypergraphs to hypergraphs, on definable matrices. Each lists exactly the paper's edges. -/
namespace Avoidcert
open Classical

namespace Matrix
variable (A : Matrix)

noncomputable def size (j : Nat) : Nat := sumBelow A.vertices fun v => if A.has j v then 1 else 0

/-- Row `j` becomes the rows 2j and 2j + 1. They are equal, unless the row is one of the smallest. -/
def grow : Matrix where
  vertices := A.vertices + 2
  rows := 2 * A.rows
  has j v := v < A.vertices ∧ A.has (j / 2) v ∨ v = A.vertices + j % 2 ∧ ∀ i < A.rows, A.size (j / 2) ≤ A.size i

noncomputable def uniform : Matrix := Nat.repeat (fun A => if ∃ j < A.rows, A.size j < 6 then A.grow else A) 6 A

def cone : Matrix := ⟨A.vertices + 1, A.rows, fun j v => v = A.vertices ∨ A.has j v⟩

noncomputable def covered : Matrix :=
  if ∀ v < A.vertices, ∃ j < A.rows, A.has j v then A else ⟨A.vertices, A.rows + 1, fun j v => j = A.rows ∨ A.has j v⟩

/-- One more vertex, in no edge. -/
def padded : Matrix := ⟨A.vertices + 1, A.rows, fun j v => v < A.vertices ∧ A.has j v⟩

theorem length_row (j : Nat) : (A.row j).length = A.size j := by
  unfold row size
  induction A.vertices <;> grind [sumBelow_succ, sumBelow_zero, List.range_succ]

end Matrix

def Hypergraph.padded (H : Hypergraph) : Hypergraph := ⟨H.vertices + 1, H.edges⟩

namespace DefinableMatrix
variable {A B : Word → Matrix}

theorem ite {P : Word → Prop} {_ : ∀ x, Decidable (P x)} (test : Testable fun e => P e.input) (yes : DefinableMatrix A)
    (no : DefinableMatrix B) : DefinableMatrix fun x => if P x then A x else B x :=
  ⟨by simpa only [apply_ite Matrix.vertices] using .ite test yes.vertices no.vertices,
    by simpa only [apply_ite Matrix.rows] using .ite test yes.rows no.rows,
    fun j v => ((test.and (yes.has j v)).or (test.not.and (no.has j v))).congr fun _ => by split <;> simp [*]⟩

theorem grow : DefinableMatrix A → DefinableMatrix fun x => (A x).grow
  | ⟨_, _, _⟩ => by constructor <;> intros <;> simp only [Matrix.grow, Matrix.size] <;> definable

theorem uniform (h : DefinableMatrix A) : DefinableMatrix fun x => (A x).uniform := by
  unfold Matrix.uniform
  generalize hs : (fun A : Matrix => if ∃ j < A.rows, A.size j < 6 then A.grow else A) = step
  induction 6 with
  | zero => exact h
  | succ k ih =>
    have ⟨_, _, _⟩ := ih
    subst hs
    exact ite (by simp only [Matrix.size]; definable) ih.grow ih

theorem cone : DefinableMatrix A → DefinableMatrix fun x => (A x).cone
  | ⟨_, _, _⟩ => by constructor <;> intros <;> simp only [Matrix.cone] <;> definable

theorem covered (h : DefinableMatrix A) : DefinableMatrix fun x => (A x).covered :=
  have ⟨_, _, _⟩ := h
  ite (by definable) h (by constructor <;> intros <;> dsimp only <;> definable)

theorem padded : DefinableMatrix A → DefinableMatrix fun x => (A x).padded
  | ⟨_, _, _⟩ => by constructor <;> intros <;> simp only [Matrix.padded] <;> definable

end DefinableMatrix

namespace Matrix.Lists
variable {A : Matrix} {H : Hypergraph}

theorem row_mem (h : A.Lists H) {j : Nat} (lt : j < A.rows) : A.row j ∈ H.edges := (h.edges _).2 ⟨j, lt, rfl⟩

theorem forall_edges (h : A.Lists H) {P : List Nat → Prop} : (∀ e ∈ H.edges, P e) ↔ ∀ j < A.rows, P (A.row j) := by
  simp [h.edges]

theorem grow (h : A.Lists H) : A.grow.Lists H.grow := by
  have smallest {j} (lt : j < A.rows) : (A.row j).length = H.smallest ↔ ∀ i < A.rows, A.size j ≤ A.size i := by
    rw [eq_comm, Hypergraph.smallest_eq (List.ne_nil_of_mem (h.row_mem lt)), and_iff_right ⟨_, h.row_mem lt, rfl⟩]
    simp only [h.forall_edges, length_row]
  have doubled (j) (lt : j / 2 < A.rows) (v) : v ∈ A.grow.row j ↔
      v ∈ A.row (j / 2) ∨ v = A.vertices + j % 2 ∧ (A.row (j / 2)).length = H.smallest := by
    simp only [mem_row, Matrix.grow, ← smallest lt]; clear smallest; grind
  simp only [Hypergraph.grow, ← h.vertices]
  clear smallest
  refine .of (A := A.grow) (fun j (lt : j < 2 * A.rows) => ?_)
    (List.forall_mem_flatMap.2 (h.forall_edges.2 fun j lt s mem => ?_))
  · have half : j / 2 < A.rows := by omega
    simp only [doubled j half]
    by_cases small : (A.row (j / 2)).length = H.smallest
    · exact ⟨(A.vertices + j % 2) :: A.row (j / 2), List.mem_flatMap.2 ⟨_, h.row_mem half, by simp [small]; omega⟩,
        by simp [small, or_comm, -mem_row]⟩
    · exact ⟨A.row (j / 2), List.mem_flatMap.2 ⟨_, h.row_mem half, by simp [small]⟩, by simp [small]⟩
  · have even := doubled (2 * j) (by omega); have odd := doubled (2 * j + 1) (by omega)
    rw [show 2 * j / 2 = j by omega] at even; rw [show (2 * j + 1) / 2 = j by omega] at odd
    clear doubled
    by_cases s = (A.vertices + 1) :: A.row j
    · exact ⟨2 * j + 1, show _ < 2 * A.rows by omega, by grind⟩
    · exact ⟨2 * j, show _ < 2 * A.rows by omega, by grind⟩

theorem uniform (h : A.Lists H) : A.uniform.Lists H.uniform := by
  suffices ∀ k, (Nat.repeat (fun A : Matrix => if ∃ j < A.rows, A.size j < 6 then A.grow else A) k A).Lists
    (Nat.repeat (fun H => if H.edges.any (·.length < 6) then H.grow else H) k H) from this 6
  intro k
  induction k with
  | zero => exact h
  | succ k ih =>
    have short {A : Matrix} {H} (h : A.Lists H) : H.edges.any (·.length < 6) ↔ ∃ j < A.rows, A.size j < 6 := by
      simp only [List.any_eq_true, h.edges, decide_eq_true_eq, ← length_row]; grind
    simp only [Nat.repeat, short ih]
    split
    · exact ih.grow
    · exact ih

theorem cone (h : A.Lists H) : A.cone.Lists H.cone := by
  have row (j v) : v ∈ A.vertices :: A.row j ↔ v ∈ A.cone.row j := by
    simp only [List.mem_cons, mem_row, Matrix.cone]; grind
  rw [Hypergraph.cone, ← h.vertices]
  exact .of (A := A.cone) (fun j lt => ⟨_, List.mem_map_of_mem (h.row_mem lt), row j⟩)
    (List.forall_mem_map.2 (h.forall_edges.2 fun j lt => ⟨j, lt, row j⟩))

theorem covered (h : A.Lists H) : A.covered.Lists H.covered := by
  have members (v) : v ∈ H.edges.flatten ↔ v < A.vertices ∧ ∃ j < A.rows, A.has j v := by
    simp only [List.mem_flatten, h.edges]
    exact ⟨fun ⟨_, ⟨j, lt, same⟩, mem⟩ => (mem_row.1 (same ▸ mem)).imp_right (⟨j, lt, ·⟩),
      fun ⟨old, j, lt, has⟩ => ⟨_, ⟨j, lt, rfl⟩, mem_row.2 ⟨old, has⟩⟩⟩
  have covers : H.edges.flatten.mergeSort.eraseReps = List.range A.vertices ↔
      ∀ v < A.vertices, ∃ j < A.rows, A.has j v :=
    ⟨fun (all : tidy _ = _) v lt => ((members v).1 (mem_tidy.1 (all ▸ List.mem_range.2 lt))).2,
      fun all => tidy_eq List.pairwise_lt_range fun v => by rw [members]; simpa using all v⟩
  simp only [Matrix.covered, Hypergraph.covered, ← h.vertices, covers]
  split
  · exact h
  refine .of (A := ⟨A.vertices, _, _⟩) (Nat.forall_lt_succ_right.2 ⟨fun j lt => ?_, _, List.mem_cons_self, by simp⟩)
    (List.forall_mem_cons.2 ⟨⟨A.rows, by simp⟩,
      h.forall_edges.2 fun j lt => ⟨j, Nat.lt_succ_of_lt lt, by simp [Nat.ne_of_lt lt]⟩⟩)
  exact ⟨_, List.mem_cons_of_mem _ (h.row_mem lt), by simp [Nat.ne_of_lt lt]⟩

theorem padded (h : A.Lists H) : A.padded.Lists H.padded := by
  have row (j) : A.padded.row j = A.row j := by
    simp only [Matrix.row, Matrix.padded, List.range_succ, List.filter_append]
    simpa using List.filter_congr (by simp +contextual)
  exact ⟨congrArg (· + 1) h.vertices, fun e => by simp only [row]; exact h.edges e⟩

end Matrix.Lists
end Avoidcert

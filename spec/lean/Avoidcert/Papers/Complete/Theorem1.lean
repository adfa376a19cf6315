import Avoidcert.Complexity.Digits
import Avoidcert.Papers.Complete.Formulas
import Avoidcert.Papers.Complete.Lists
import Avoidcert.Papers.Theorem1.Edges
/-!
The hypergraph of Theorem 1 as a definable matrix. A row's number has four digits. The first picks a clause edge,
or one of the eight edges of a round, and the others pick the three literals or the round.
-/
namespace Avoidcert.Cnf
variable (F : Cnf)

def literalVertices (l : Nat) : List Nat := [xVertex (l / 2) (l % 2 = 1), escort (l / 2)]

/-- A base in which each literal, each round and each kind of edge is a digit. -/
def base : Nat := F.literals + 8

open Classical in
/-- A number that picks nothing repeats an edge of a round. -/
noncomputable def edge (kind a b c : Nat) : List Nat :=
  if kind = 8 ∧ F.clause a b c then [a, b, c].flatMap literalVertices
  else RoundEdge.all[Fin.ofNat 8 kind].vertices (a % F.rounds + 1)

noncomputable def edgeOfRow (j : Nat) : List Nat :=
  F.edge (digit F.base j 0) (digit F.base j 1) (digit F.base j 2) (digit F.base j 3)

def matrix : Matrix := ⟨10 * F.rounds, F.base ^ 4, fun j v => v ∈ F.edgeOfRow j⟩

variable {F}

theorem mem_edge {kind a b c v : Nat} : v ∈ F.edge kind a b c ↔
    (kind = 8 ∧ F.clause a b c) ∧ v ∈ [a, b, c].flatMap literalVertices ∨
    ¬(kind = 8 ∧ F.clause a b c) ∧ ∃ k : Fin 8, kind % 8 = k ∧
      ∃ i : Fin 13, i.val ∈ RoundEdge.all[k].offsets ∧ 10 * (a % F.rounds) + i = v := by
  unfold edge
  split <;> simp only [*, and_self, not_true, not_false_iff, true_and, false_and, or_false, false_or]
  rw [RoundEdge.vertices_eq, List.mem_map]
  have small : ∀ k : Fin 8, ∀ i ∈ RoundEdge.all[k].offsets, i < 13 := by decide
  refine ⟨fun ⟨i, mem, same⟩ => ⟨.ofNat 8 kind, rfl, ⟨i, small _ i mem⟩, mem, same⟩, fun ⟨k, picks, i, h⟩ => ?_⟩
  obtain rfl : Fin.ofNat 8 kind = k := Fin.ext picks
  exact ⟨i, h⟩

theorem matrix_definable {F : Word → Cnf} (h : DefinableCnf F) : DefinableMatrix fun x => (F x).matrix := by
  have ⟨_, _⟩ := h
  constructor <;> intros <;> simp only [matrix, edgeOfRow, base, literals, digit, mem_edge, List.flatMap_cons,
    List.flatMap_nil, List.mem_append, literalVertices, List.mem_cons, List.not_mem_nil, xVertex, escort, uVertex,
    repairedIndex, decide_eq_true_eq] <;> definable

theorem matrix_lists (wf : F.WellFormed) : F.matrix.Lists (theorem1 F.formula) := by
  have literals {a b c} (clause : F.clause a b c) : ([a, b, c].map signed).flatMap
      (fun l => [xVertex (F.formula.slot l.natAbs) (0 < l), escort (F.formula.slot l.natAbs)]) =
      [a, b, c].flatMap literalVertices := by
    have ⟨ha, hb, hc⟩ := wf.2 a b c clause
    simp [natAbs_signed, formula_slot, signed_pos (F := F), ha, hb, hc, literalVertices]
  have row (kind a b c) (small : kind < F.base ∧ a < F.base ∧ b < F.base ∧ c < F.base) :
      ∃ j < F.matrix.rows, ∀ v, v ∈ (F.edge kind a b c).filter (· < 10 * F.rounds) ↔ v ∈ F.matrix.row j := by
    obtain ⟨j, lt, digits⟩ := exists_digits (n := F.base) 4 ([kind, a, b, c].getD · 0)
      (by simp [Nat.forall_lt_succ_left, small])
    exact ⟨j, lt, by simp [matrix, edgeOfRow, digits, and_comm]⟩
  simp only [theorem1, section31, formula_rounds wf]
  refine .of (A := F.matrix) (fun j _ => ?_) (List.forall_mem_map.2 fun e mem => ?_)
  · refine ⟨_, List.mem_map_of_mem (a := F.edgeOfRow j) ?_, by simp [matrix, and_comm]⟩
    unfold edgeOfRow edge
    split
    next h => exact List.mem_append_right _ (List.mem_map.2 ⟨_, (mem_clauses wf).2 ⟨_, _, _, h.2, rfl⟩, literals h.2⟩)
    next =>
      exact List.mem_append_left _ (List.mem_flatMap.2
        ⟨_, List.mem_range.2 (Nat.mod_lt _ wf.1), List.mem_map_of_mem (RoundEdge.mem_all _)⟩)
  simp only [List.mem_append, List.mem_flatMap, List.mem_map, List.mem_range] at mem
  rcases mem with ⟨i, lt, e, listed, rfl⟩ | ⟨_, listed, rfl⟩
  · obtain ⟨k, (small : k < 8), rfl⟩ := List.getElem_of_mem listed
    have := row k i 0 0 (by unfold base Cnf.literals; omega)
    simp only [edge, Nat.ne_of_lt small, false_and, if_false, Nat.mod_eq_of_lt lt, Fin.getElem_fin, Fin.val_ofNat,
      Nat.mod_eq_of_lt small] at this
    exact this
  · obtain ⟨a, b, c, clause, rfl⟩ := (mem_clauses wf).1 listed
    have := row 8 a b c (by have := wf.2 a b c clause; unfold base Cnf.literals; unfold IsLiteral at this; omega)
    rwa [edge, if_pos ⟨rfl, clause⟩, ← literals clause] at this

end Avoidcert.Cnf

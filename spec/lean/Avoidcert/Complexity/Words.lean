import Avoidcert.Complexity.Digits
import Avoidcert.Complexity.Matrix
import Avoidcert.Complexity.Print
import Avoidcert.Theory.Graphs
/-! Reading boards from words, and printing them, are definable. -/
namespace Avoidcert

theorem le_leadingOnes {w : Word} {i : Nat} : i ≤ leadingOnes w ↔ ∀ j < i, w.getD j false = true := by
  induction w generalizing i with
  | nil => exact ⟨fun (_ : i ≤ 0) => by omega, fun h => Nat.not_lt.1 fun pos => nomatch h 0 pos⟩
  | cons b w ih => cases i <;> cases b <;> simp_all [leadingOnes, Nat.forall_lt_succ_left]

theorem leadingOnes_eq {w : Word} {n : Nat} (bits : ∀ j ≤ n, w.getD j false = true ↔ j < n) : leadingOnes w = n :=
  Nat.le_antisymm (Nat.not_lt.1 fun lt => Nat.lt_irrefl n ((bits n (by omega)).1 (le_leadingOnes.1 lt n (by omega))))
    (le_leadingOnes.2 fun j lt => (bits j (by omega)).2 lt)

theorem getD_drop (w : Word) (k j : Nat) : (w.drop k).getD j false = w.getD (k + j) false := by simp

theorem Definable.leadingOnes_drop {k : Env → Nat} (hk : Definable k) :
    Definable fun e => leadingOnes (e.input.drop (k e)) := by
  have : Definable fun e => sumBelow e.input.length fun i =>
      if ∀ j < i + 1, e.input.getD (k e + j) false = true then 1 else 0 := by
    definable
  refine this.congr fun e => ?_
  have short : leadingOnes (e.input.drop (k e)) ≤ e.input.length :=
    Nat.le_trans (List.takeWhile_sublist _).length_le (by simp)
  rw [← Nat.min_eq_right short, ← sumBelow_lt]
  simp only [← getD_drop, ← le_leadingOnes, Nat.add_one_le_iff]

theorem Definable.leadingOnes : Definable fun e => leadingOnes e.input := (const 0).leadingOnes_drop

/-! ## Hypergraphs -/

noncomputable def Matrix.word (A : Matrix) : Word :=
  let header := A.vertices + A.rows + 2
  tabulate (header + A.rows * A.vertices) fun i =>
    if i < header then i ≠ A.vertices ∧ i + 1 ≠ header
    else A.has ((i - header) / A.vertices) ((i - header) % A.vertices)

theorem Matrix.read_word (A : Matrix) : Hypergraph.read A.word = A.hypergraph := by
  have vertices : leadingOnes A.word = A.vertices := leadingOnes_eq fun j _ => by
    rw [word, getD_tabulate, if_pos (by omega)]; omega
  have rows : leadingOnes (A.word.drop (A.vertices + 1)) = A.rows := leadingOnes_eq fun j _ => by
    rw [getD_drop, word, getD_tabulate, if_pos (by omega)]; omega
  simp only [Hypergraph.read, vertices, rows]
  refine congrArg _ (List.map_congr_left fun j row => List.filter_congr fun v column => ?_)
  rw [List.mem_range] at row column
  have := entry_lt row column
  rw [Bool.eq_iff_iff, word, getD_tabulate, if_neg (by omega), Nat.add_assoc _ (j * _), Nat.add_sub_cancel_left]
  simp [this, div_mod_of_lt j column, -Nat.mul_add_mod_self_right]

theorem DefinableMatrix.polyTime {A : Word → Matrix} (h : DefinableMatrix A) : PolyTime fun x => (A x).word := by
  have ⟨_, _, _⟩ := h
  apply polyTime_tabulate <;> definable

theorem Hypergraph.read_simple (w : Word) : (Hypergraph.read w).Simple :=
  List.forall_mem_map.2 fun _ _ => ⟨List.nodup_range.filter _, fun _ mem => List.mem_range.1 (List.mem_filter.1 mem).1⟩

/-! ## Graphs -/

/-- A graph for each input, with a definable order and definable edges. -/
structure DefinableGraph (G : Word → Graph) : Prop where
  wellFormed : ∀ x, (G x).WellFormed
  vertices : Definable fun e => (G e.input).vertices
  edges : ∀ {a b : Env → Nat}, Definable a → Definable b → Testable fun e => (a e, b e) ∈ (G e.input).edges

noncomputable def Graph.word (G : Graph) : Word :=
  let n := G.vertices
  tabulate (n + 1 + n * n) fun i => if i ≤ n then i < n else ((i - (n + 1)) / n, (i - (n + 1)) % n) ∈ G.edges

theorem Graph.mem_read {w : Word} {a b : Nat} : (a, b) ∈ (Graph.read w).edges ↔
    (a < b ∧ b < leadingOnes w) ∧ w.getD (leadingOnes w + 1 + a * leadingOnes w + b) false = true := by
  simp only [read, List.mem_filter, mem_complete]

theorem Graph.read_wellFormed (w : Word) : (Graph.read w).WellFormed :=
  ⟨(complete_nodup _).filter _, fun _ mem => (mem_read.1 mem).1⟩

theorem Graph.read_word {G : Graph} (wf : G.WellFormed) :
    (read G.word).vertices = G.vertices ∧ ∀ e, e ∈ (read G.word).edges ↔ e ∈ G.edges := by
  have vertices : leadingOnes G.word = G.vertices := leadingOnes_eq fun j le => by
    rw [word, getD_tabulate, if_pos le]; omega
  refine ⟨vertices, fun ⟨a, b⟩ => ?_⟩
  rw [mem_read, vertices, ← and_iff_right_of_imp (wf.2 (a, b))]
  refine and_congr_right fun range => ?_
  have := entry_lt (j := a) (m := G.vertices) (by omega) range.2
  rw [word, getD_tabulate, if_neg (by omega), Nat.add_assoc _ (a * _), Nat.add_sub_cancel_left]
  simp [this, div_mod_of_lt a range.2, -Nat.mul_add_mod_self_right]

theorem DefinableGraph.polyTime {G : Word → Graph} (h : DefinableGraph G) : PolyTime fun x => (G x).word := by
  have ⟨_, _, _⟩ := h
  apply polyTime_tabulate <;> definable

theorem DefinableGraph.read : DefinableGraph Graph.read :=
  have size := Definable.leadingOnes
  ⟨Graph.read_wellFormed, size, fun _ _ => by simp only [Graph.mem_read]; definable⟩

end Avoidcert

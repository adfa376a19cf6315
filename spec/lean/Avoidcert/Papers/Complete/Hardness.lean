import Avoidcert.Complexity.Hardness.Clauses
import Avoidcert.Papers.Complete.Graphs
import Avoidcert.Papers.Complete.Hypergraphs
import Avoidcert.Papers.Complete.Theorem1
import Avoidcert.Papers.Reductions
/-! From a machine to its formula, and on through the paper's constructions. The last board is printed. -/
namespace Avoidcert

/-- Avoider, moving second on one more vertex that is in no edge, fares as she does moving first without it. -/
theorem Hypergraph.padded_winner {H : Hypergraph} (simple : H.Simple) :
    AvoiderWins H.padded .second ↔ AvoiderWins H := by
  have wf : Board.WellFormed H.padded := fun e he v hv => Nat.lt_succ_of_lt ((simple e he).2 v hv)
  rcases simple.wellFormed.steered .first with h | h
  · -- If Enforcer starts elsewhere, she treats the new vertex as the one that he took.
    refine iff_of_true (Steers.avoiderWins wf (.theirs ⟨0, Nat.succ_pos _⟩ fun w (lt : w < H.vertices + 1) => ?_))
      (h.avoiderWins simple.wellFormed)
    refine ((h.exchange w H.vertices).congr (by simp only [Board.size, padded]; grind [swap])).mono fun S _ hit => ?_
    refine hitBy_hypergraph.2 fun e he => (hitBy_hypergraph.1 hit e he).imp fun v hv => ?_
    have := (simple e he).2 v
    grind [swap]
  · refine iff_of_false (·.not_enforcer (Steers.enforcerWins wf (.mine H.vertices (Nat.lt_succ_self _) ?_)))
      (·.not_enforcer (h.enforcerWins simple.wellFormed))
    exact h.congr (by simp only [Board.size, padded]; omega)

variable {K : Word → Prop}

/-- Theorem 1's hypergraphs for a language of PSPACE, or for its complement. -/
theorem InPSPACE.boards (h : InPSPACE K) (yes : Bool) : ∃ A, DefinableMatrix A ∧ ∀ x, ∃ H, (A x).Lists H ∧
    H.rank ≤ 6 ∧ H.vertices % 2 = 0 ∧ 0 < H.vertices ∧ (AvoiderWins H ↔ (K x ↔ yes)) := by
  obtain ⟨F, definable, decides⟩ := h.cnf yes
  refine ⟨_, Cnf.matrix_definable definable, fun x => ?_⟩
  obtain ⟨wf, truth⟩ := decides x
  refine ⟨_, Cnf.matrix_lists wf, section31_rank (Cnf.formula_narrow wf), show 10 * _ % 2 = 0 by omega,
    Nat.mul_pos (by omega) (Formula.rounds_pos _), ?_⟩
  rw [← truth, ← Cnf.formula_isTrue wf]
  exact (section31_winner (Cnf.formula_wellFormed wf) Enforcer.enough_all).1.symm

/-- The same, with either player starting. -/
theorem InPSPACE.boards_for (h : InPSPACE K) (avoider : Player) : ∃ A, DefinableMatrix A ∧ ∀ x, ∃ H, (A x).Lists H ∧
    2 ≤ H.vertices ∧ (AvoiderWins H avoider ↔ K x) := by
  obtain ⟨A, definable, boards⟩ := h.boards true
  cases avoider
  · exact ⟨A, definable, fun x => (boards x).imp fun H ⟨lists, _, _, _, wins⟩ => ⟨lists, by omega, by simpa using wins⟩⟩
  · refine ⟨_, definable.padded, fun x => ?_⟩
    obtain ⟨H, lists, -, -, pos, wins⟩ := boards x
    exact ⟨_, lists.padded, Nat.succ_le_succ pos, by simpa [H.padded_winner lists.simple] using wins⟩

theorem InPSPACE.toRankSix (h : InPSPACE K) : ∃ f, PolyTime f ∧ ∀ x,
    (Hypergraph.read (f x)).rank ≤ 6 ∧ (K x ↔ AvoiderWins (Hypergraph.read (f x))) := by
  obtain ⟨A, definable, boards⟩ := h.boards true
  refine ⟨_, definable.polyTime, fun x => ?_⟩
  obtain ⟨H, lists, rank, -, -, wins⟩ := boards x
  simp [Matrix.read_word, lists.rank, lists.avoiderWins, rank, wins]

theorem InPSPACE.uniformBoards (h : InPSPACE K) :
    ∃ A, DefinableMatrix A ∧ ∀ x, (A x).hypergraph.IsUniform 6 ∧ (K x ↔ AvoiderWins (A x).hypergraph) := by
  obtain ⟨A, definable, boards⟩ := h.boards true
  refine ⟨_, definable.uniform, fun x => ?_⟩
  obtain ⟨H, lists, rank, -, -, wins⟩ := boards x
  have grown := H.uniform_grown lists.simple rank
  exact ⟨lists.uniform.isUniform grown.isUniform,
    by simp [lists.uniform.avoiderWins, ← (grown.sameWinner lists.simple .first).1, wins]⟩

theorem InPSPACE.toUniform (h : InPSPACE K) : ∃ f, PolyTime f ∧ ∀ x,
    (Hypergraph.read (f x)).IsUniform 6 ∧ (K x ↔ AvoiderWins (Hypergraph.read (f x))) :=
  have ⟨_, definable, boards⟩ := h.uniformBoards
  ⟨_, definable.polyTime, by simpa only [Matrix.read_word] using boards⟩

theorem InPSPACE.toAvoiderAvoider (h : InPSPACE K) : ∃ f, PolyTime f ∧ ∀ x, (Hypergraph.read (f x)).IsUniform 7 ∧
    (K x ↔ (Game.plain (Hypergraph.read (f x)) .avoiderAvoider).Has (.win .second)) := by
  obtain ⟨A, definable, boards⟩ := h.boards false
  refine ⟨_, definable.uniform.cone.polyTime, fun x => ?_⟩
  obtain ⟨H, lists, rank, even, -, wins⟩ := boards x
  have grown := H.uniform_grown lists.simple rank
  have cone := lists.uniform.cone
  have uniform := cone.isUniform (Hypergraph.cone_isUniform grown.isUniform)
  have wf : (Game.plain (A x).uniform.cone.hypergraph .avoiderAvoider).WellFormed :=
    Game.plain_wellFormed uniform.1.wellFormed fun _ => ⟨rfl, fun ⟨e, he, empty⟩ => by
      obtain ⟨v, hv⟩ := List.exists_mem_of_length_pos (l := e) (by have := uniform.2 e he; omega)
      exact (congrFun empty v).mpr hv⟩
  rw [Matrix.read_word, cone.sameSets.wins rfl wf (Hypergraph.cone_wellFormed grown.simple),
    ← (corollary1_outcome lists.simple rank even).2, enforcerWins_iff lists.simple.wellFormed, wins]
  exact ⟨uniform, by simp⟩

theorem InPSPACE.toBipartite (h : InPSPACE K) (staller : Player) : ∃ f, PolyTime f ∧ ∀ x,
    (∃ n, (Graph.read (f x)).BipartiteAt n) ∧ (K x ↔ AvoiderWins (.domination (.read (f x))) staller) := by
  obtain ⟨A, definable, boards⟩ := h.boards_for staller
  refine ⟨_, definable.covered.dominationGraph.polyTime, fun x => ?_⟩
  obtain ⟨H, lists, two, wins⟩ := boards x
  have covered := lists.covered
  have simple := (A x).covered.simple
  have bipartite := dominationGraph_bipartite simple
  have toGraph := simulates_bipartite simple fun v lt => by
    simpa only [covered.mem] using H.covered_covers v (covered.vertices ▸ lt)
  rw [Graph.domination_read bipartite.1, ← (toGraph.sameWinner simple.wellFormed bipartite.1 _).1, covered.avoiderWins,
    ← ((H.simulates_covered lists.simple (by omega)).sameWinner lists.simple.wellFormed covered.simple.wellFormed _).1]
  exact ⟨⟨_, bipartite.read⟩, wins.symm⟩

theorem InPSPACE.toSplit (h : InPSPACE K) (staller : Player) : ∃ f, PolyTime f ∧ ∀ x,
    (∃ n, (Graph.read (f x)).SplitAt n) ∧ (K x ↔ AvoiderWins (.domination (.read (f x))) staller) := by
  obtain ⟨A, definable, boards⟩ := h.boards_for staller
  refine ⟨_, definable.splitGraph.polyTime, fun x => ?_⟩
  obtain ⟨H, lists, two, wins⟩ := boards x
  have simple := (A x).simple
  have split := splitGraph_split simple
  have toGraph := simulates_split simple (show ¬((A x).vertices = 1 ∧ _) by rw [lists.vertices]; omega)
  rw [Graph.domination_read split.1, ← (toGraph.sameWinner simple.wellFormed split.1 _).1, lists.avoiderWins]
  exact ⟨⟨_, split.read⟩, wins.symm⟩

theorem InPSPACE.toHGame (h : InPSPACE K) {k : Nat} {H0 : Graph} (large : 6 ≤ k) (wf : H0.WellFormed)
    (allowed : H0.edges ≠ [] ∨ 6 ≤ H0.vertices) : ∃ f, PolyTime f ∧ ∀ x,
    True ∧ (K x ↔ AvoiderWins (.hGame (.read (f x)) (hGamePattern k H0))) := by
  obtain ⟨A, definable, boards⟩ := h.uniformBoards
  refine ⟨_, (definable.hGameGraph k wf).polyTime, fun x => ⟨trivial, ?_⟩⟩
  obtain ⟨uniform, wins⟩ := boards x
  have host := hGameGraph_wellFormed (k := k) wf uniform.1
  have pattern := hGamePattern_wellFormed (k := k) wf
  rw [Graph.hGame_read host pattern, wins]
  exact ((simulates_hGame wf large allowed uniform).sameWinner uniform.1.wellFormed ⟨host, pattern⟩ _).1

end Avoidcert

import Avoidcert.Complexity.Membership.Boards
import Avoidcert.Papers.Complete.Hardness
import Avoidcert.Papers.Lemmas
import Avoidcert.Papers.Sim.Win
/-!
# The papers' theorems

Every word of these statements is defined in `Meaning/`, and the constructions are the ones that the
checker runs. A statement ends at the `:=` that closes a line. What follows is the proof, which Lean checks.
-/
namespace Avoidcert

/-! ## Wrzos-Kaminska, on Sim (arXiv:2001.04024) -/

/-- On K6 the second player wins every play in which he follows the three rules, whichever mini-board he
takes and however he breaks ties. The team is nobody, so no choice is made in his favour. -/
theorem sim_three_rules_win :
    (Sim.game 6).CanForceFromStart (Sim.follows 6 .paper) (team := fun _ => false) (· = .win .second) :=
  Sim.won_from_start

/-! ## Gledel and Oijid, *Avoidance games are PSPACE-Complete* (arXiv:2209.11698), as repaired

Avoider starts, except in `SameWinner`, which is about both orders of play. -/

/-- **Lemma 1**, for wins and draws under all three avoidance conventions. If every losing set with `u` has `v`,
a player gets the outcome by a strategy that never claims `v` while `u` is free. -/
theorem lemma1 {board : Board} {convention : Convention} {o : Outcome} {u v : Nat}
    (avoidance : convention.makes = false) (ne : u ≠ v) (hu : u < board.size) (hv : v < board.size)
    (dominates : ∀ S, board.Losing S → S u → S v) (h : (Game.plain board convention).Has o) :
    (Game.plain board convention).Has o (prefers u v) :=
  h.prefer avoidance hu hv (fun _ S set => dominates S (Game.plain_sets.1 set).2) ne

/-- **Lemma 2**, first half. Alice plays last on `n` vertices. She can make Bob claim a vertex of each of any
disjoint pairs. -/
theorem lemma2_last {n : Nat} {pairs : List (Nat × Nat)} (disjoint : (ends pairs).Nodup)
    (range : ∀ v ∈ ends pairs, v < n) : CanMakeOtherMeet n (lastPlayer n) (pairSets pairs) :=
  List.append_nil (pairSets pairs) ▸ (canMakeOtherMeet_iff (singles := []) (by simpa)).2
    ((lastPlayer_second n).1 ▸ Steers.pairs disjoint range)

/-- **Lemma 2**, second half. Bob can make Alice claim a vertex of each pair, and one more vertex `v`. -/
theorem lemma2_other {n v : Nat} {pairs : List (Nat × Nat)} (disjoint : (ends pairs ++ [v]).Nodup)
    (range : ∀ w ∈ ends pairs ++ [v], w < n) : CanMakeOtherMeet n (lastPlayer n).other (pairSets pairs ++ [[v]]) :=
  (canMakeOtherMeet_iff range).2 ((lastPlayer_second n).2 ▸ Steers.pairsAndOne disjoint range)

/-- **Lemma 4.** In the legitimate order, the winner is that of the formula. -/
theorem lemma4 {f : Formula} (wf : f.WellFormed) :
    (f.IsTrue ↔ AvoiderWins (theorem1 f) (may := legitimate)) ∧
    (¬f.IsTrue ↔ EnforcerWins (theorem1 f) (may := legitimate)) :=
  legitimate_winner wf

/-- **Lemma 5.** If Enforcer wins in the legitimate order, he wins. -/
theorem lemma5 {f : Formula} (wf : f.WellFormed) (h : EnforcerWins (theorem1 f) (may := legitimate)) :
    EnforcerWins (theorem1 f) :=
  Enforcer.wins wf ((lemma4 wf).2.2 h) Enforcer.enough_all

/-- **Lemma 6.** If Avoider wins in the legitimate order, she wins. -/
theorem lemma6 {f : Formula} (wf : f.WellFormed) (h : AvoiderWins (theorem1 f) (may := legitimate)) :
    AvoiderWins (theorem1 f) :=
  Avoider.wins wf ((lemma4 wf).1.2 h) _

/-- **Theorem 1**, for any prefix and clauses of any width. -/
theorem theorem1_correct {f : Formula} (wf : f.WellFormed) :
    (f.IsTrue ↔ AvoiderWins (theorem1 f)) ∧ (¬f.IsTrue ↔ EnforcerWins (theorem1 f)) ∧
    (theorem1 f).Simple ∧ (theorem1 f).vertices % 2 = 0 ∧
    ((∀ c ∈ f.clauses, c.length ≤ 3) → (theorem1 f).rank ≤ 6) ∧
    (theorem1 f).AtMost (10 * f.binders.length + 10) (8 * f.binders.length + 8 + f.clauses.length) :=
  and_assoc.1 ⟨truth_iff_winner (lemma6 wf ∘ (lemma4 wf).1.1) (lemma5 wf ∘ (lemma4 wf).2.1),
    section31_simple, show 10 * _ % 2 = 0 by omega, section31_rank, theorem1_atMost f⟩

/-- Section 3.1 needs neither the edges A nor both signs of C(6i-4): A and one sign can be left out, alone
or together. -/
theorem spare_edges {f : Formula} (wf : f.WellFormed) {sign : Bool} {dropped : List RoundEdge}
    (spare : dropped ⊆ [.a, .c4 sign]) :
    let H := section31 (RoundEdge.all.filter (· ∉ dropped)) repairedIndex f
    (f.IsTrue ↔ AvoiderWins H) ∧ (¬f.IsTrue ↔ EnforcerWins H) :=
  section31_winner wf (enough_without spare)

/-- With the clause index as printed, Enforcer wins the game of a true formula: three rounds and the clause X2. -/
theorem printed_index_fails :
    let f : Formula := ⟨[(.universal, 1), (.existential, 2), (.universal, 3), (.existential, 4),
      (.universal, 5), (.existential, 6)], [[2]]⟩
    f.WellFormed ∧ f.IsTrue ∧ EnforcerWins (section31 RoundEdge.all printedIndex f) :=
  ⟨by simp [Formula.WellFormed], by simp [Formula.IsTrue, Formula.TrueFrom],
    Enforcer.wins_printed (by simp) rfl (by decide)⟩

/-- **Lemma 7.** -/
theorem lemma7_correct {H : Hypergraph} (simple : H.Simple) :
    SameWinner H H.grow ∧ H.grow.Simple ∧
    (H.edges ≠ [] → H.grow.smallest = H.smallest + 1) ∧
    (∀ k, H.rank ≤ k → H.smallest < k → H.grow.rank ≤ k) ∧
    H.grow.AtMost (H.vertices + 2) (2 * H.edges.length) :=
  ⟨H.simulates_grow.sameWinner simple.wellFormed (H.grow_simple simple).wellFormed, H.grow_simple simple,
    H.grow_smallest simple, fun _ => H.grow_rank simple, Nat.le_refl _, H.grow_length⟩

/-- **Corollary 2.** -/
theorem corollary2_correct {H : Hypergraph} (simple : H.Simple) (rank : H.rank ≤ 6) :
    SameWinner H H.uniform ∧ H.uniform.IsUniform 6 ∧ H.uniform.AtMost (H.vertices + 12) (64 * H.edges.length) :=
  have grown := H.uniform_grown simple rank
  ⟨grown.sameWinner simple, grown.isUniform, grown.size⟩

/-- **Corollary 1.** In Avoider-Avoider, Avoider's win becomes a draw, and Enforcer's the second player's. -/
theorem corollary1_correct {H : Hypergraph} (simple : H.Simple) (rank : H.rank ≤ 6) (even : H.vertices % 2 = 0) :
    let T := H.uniform.cone
    (AvoiderWins H ↔ (Game.plain T .avoiderAvoider).Has .draw) ∧
    (EnforcerWins H ↔ (Game.plain T .avoiderAvoider).Has (.win .second)) ∧
    T.IsUniform 7 ∧ T.AtMost (H.vertices + 13) (64 * H.edges.length) :=
  have ⟨_, uniform, size⟩ := corollary2_correct simple rank
  and_assoc.1 ⟨corollary1_outcome simple rank even, Hypergraph.cone_isUniform uniform, Hypergraph.cone_atMost size⟩

/-- **Theorem 2**, on bipartite and on split graphs. Staller has Avoider's part. -/
theorem theorem2_correct {H : Hypergraph} (simple : H.Simple) (proper : ¬(H.vertices = 1 ∧ H.edges = [])) :
    let n := H.vertices
    let m := H.edges.length
    let B := dominationGraph H.covered
    let S := splitGraph H
    (SameWinner H (.domination B) ∧ B.BipartiteAt n ∧ B.AtMost (n + 2 * m + 2) (2 * n * (m + 1))) ∧
    (SameWinner H (.domination S) ∧ S.SplitAt n ∧ S.AtMost (n + 2 * m) (n * n + 2 * n * m)) :=
  have bipartite := dominationGraph_bipartite (H.covered_simple simple)
  have split := splitGraph_split simple
  ⟨⟨(simulates_domination simple proper).sameWinner simple.wellFormed bipartite.1, H.covered_vertices ▸ bipartite,
    dominationGraph_atMost simple⟩,
    (simulates_split simple proper).sameWinner simple.wellFormed split.1, split, splitGraph_atMost simple⟩

/-- Theorem 2 has to exclude one vertex with no edge. -/
theorem theorem2_corner :
    let H : Hypergraph := ⟨1, []⟩
    AvoiderWins H ∧ EnforcerWins (.domination (dominationGraph H.covered)) ∧
    EnforcerWins (.domination (splitGraph H)) :=
  lone_vertex_differs

/-- **Theorem 3.** The pattern is `H0` joined to `k` independent vertices, and every copy of it loses. -/
theorem theorem3_correct {H : Hypergraph} {k : Nat} {H0 : Graph} (simple : H.Simple) (rank : H.rank ≤ 6) (large : 6 ≤ k)
    (wf : H0.WellFormed) (allowed : H0.edges ≠ [] ∨ 6 ≤ H0.vertices) :
    let G := hGameGraph k H0 H.uniform
    let m := 64 * H.edges.length
    SameWinner H (.hGame G (hGamePattern k H0)) ∧ G.WellFormed ∧
    G.AtMost (H.vertices + 12 + 2 * (k + H0.vertices) * m) (4 * (k * H0.vertices + H0.edges.length) * m) :=
  have ⟨_, uniform, size⟩ := corollary2_correct simple rank
  ⟨hGame_sameWinner simple rank large wf allowed, hGameGraph_wellFormed wf uniform.1,
    hGameGraph_atMost large uniform size⟩

/-- What a `Reduction` certificate asserts holds for every true claim that meets the construction's hypotheses. -/
theorem reduction_correct {source : Claim} {c : Construction} {H : Hypergraph} {convention : Convention} {o : Outcome}
    (holds : source.Holds) (start : source.start = some (H, convention, o))
    (hypotheses : c.Hypotheses source H convention) : (Statement.reduction source c).Holds :=
  have ⟨simple, enforcer, has⟩ := holds.start start
  ⟨holds, H, convention, o, start, hypotheses, c.shape simple start hypotheses,
    c.target_holds simple enforcer has hypotheses⟩

/-! ## The same paper: PSPACE-completeness

`Meaning/Complexity.lean` defines the machines, and `Meaning/Encodings.lean` says which board a word stands for. -/

/-- **Lemma 3.** Avoider-Enforcer is in PSPACE, whoever starts. -/
theorem lemma3 (avoider : Player) : InPSPACE fun w => AvoiderWins (Hypergraph.read w) avoider :=
  DefinableBoard.hypergraph.avoiderWins avoider

/-- **Theorem 1.** It is PSPACE-complete, even at rank 6. -/
theorem theorem1_complete :
    PSPACEComplete (fun w => AvoiderWins (Hypergraph.read w)) (shape := fun w => (Hypergraph.read w).rank ≤ 6) :=
  ⟨lemma3 _, fun _ h => h.toRankSix⟩

/-- **Corollary 2.** It is PSPACE-complete on 6-uniform hypergraphs. -/
theorem corollary2_complete :
    PSPACEComplete (fun w => AvoiderWins (Hypergraph.read w)) (shape := fun w => (Hypergraph.read w).IsUniform 6) :=
  ⟨lemma3 _, fun _ h => h.toUniform⟩

/-- **Corollary 1.** So is the second player's win in Avoider-Avoider, on 7-uniform hypergraphs. -/
theorem corollary1_complete :
    PSPACEComplete (fun w => (Game.plain (Hypergraph.read w) .avoiderAvoider).Has (.win .second))
      (shape := fun w => (Hypergraph.read w).IsUniform 7) :=
  ⟨DefinableBoard.hypergraph.inPSPACE _ _ rfl rfl fun _ _ => rfl, fun _ h => h.toAvoiderAvoider⟩

/-- **Theorem 2.** So is Staller's win in the domination game, on bipartite and on split graphs, whoever starts. -/
theorem theorem2_complete (staller : Player) :
    let stallerWins (w : Word) := AvoiderWins (.domination (Graph.read w)) staller
    PSPACEComplete stallerWins (shape := fun w => ∃ n, (Graph.read w).BipartiteAt n) ∧
    PSPACEComplete stallerWins (shape := fun w => ∃ n, (Graph.read w).SplitAt n) :=
  have member := (DefinableBoard.domination .read).avoiderWins staller
  ⟨⟨member, fun _ h => h.toBipartite staller⟩, member, fun _ h => h.toSplit staller⟩

/-- **Theorem 3.** So is Avoider's win in the H-game, for each pattern that the paper allows. The word is the host. -/
theorem theorem3_complete {k : Nat} {H0 : Graph} (large : 6 ≤ k) (wf : H0.WellFormed)
    (allowed : H0.edges ≠ [] ∨ 6 ≤ H0.vertices) :
    PSPACEComplete fun w => AvoiderWins (.hGame (Graph.read w) (hGamePattern k H0)) :=
  ⟨(DefinableBoard.hGame .read (hGamePattern_wellFormed wf)).avoiderWins _, fun _ h => h.toHGame large wf allowed⟩

/-! ## These definitions are not empty -/

/-- Every word stands for a board. -/
theorem words_are_boards (w : Word) : (Hypergraph.read w).Simple ∧ (Graph.read w).WellFormed :=
  ⟨Hypergraph.read_simple w, Graph.read_wellFormed w⟩

/-- Every hypergraph has a word of polynomial length, with the same vertices and the same sets. -/
theorem hypergraph_has_word {H : Hypergraph} (wf : Board.WellFormed H) :
    let n := H.vertices
    let m := H.edges.length
    ∃ w : Word, w.length = n + m + 2 + m * n ∧
      (Hypergraph.read w).vertices = n ∧ ∀ S, Board.Losing (Hypergraph.read w) S ↔ Board.Losing H S :=
  ⟨H.matrix.word, length_tabulate .., H.matrix.read_word ▸ ⟨rfl, H.matrix_losing wf⟩⟩

/-- So has every graph. -/
theorem graph_has_word {G : Graph} (wf : G.WellFormed) :
    let n := G.vertices
    ∃ w : Word, w.length = n + 1 + n * n ∧ (Graph.read w).vertices = n ∧ ∀ e, e ∈ (Graph.read w).edges ↔ e ∈ G.edges :=
  ⟨G.word, length_tabulate .., Graph.read_word wf⟩

/-- The language of all words is in PSPACE, and is not complete. -/
theorem always_true_not_complete : InPSPACE (fun _ => True) ∧ ¬PSPACEComplete fun _ => True :=
  ⟨inPSPACE_const True, fun complete =>
    have ⟨_, _, reduces⟩ := complete.2 _ (inPSPACE_const False)
    (reduces []).2.2 trivial⟩

end Avoidcert

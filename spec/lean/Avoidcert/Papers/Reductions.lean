import Avoidcert.Papers.AvoiderAvoider
import Avoidcert.Papers.Domination
import Avoidcert.Papers.Theorem1.Winner
import Avoidcert.Papers.Theorem3.Strategies
import Avoidcert.Papers.Uniform
/-! The constructions as the checker applies them: from a claim, through its hypergraph, to the target. -/
namespace Avoidcert
variable {H : Hypergraph}

theorem corollary1_outcome (simple : H.Simple) (rank : H.rank ≤ 6) (even : H.vertices % 2 = 0) :
    (AvoiderWins H ↔ (Game.plain H.uniform.cone .avoiderAvoider).Has .draw) ∧
    (EnforcerWins H ↔ (Game.plain H.uniform.cone .avoiderAvoider).Has (.win .second)) :=
  have grown := H.uniform_grown simple rank
  have same := grown.sameWinner simple .first
  (Hypergraph.cone_outcome grown.simple (grown.parity.trans even)).imp same.1.trans same.2.trans

theorem hGame_sameWinner {k : Nat} {H0 : Graph} (simple : H.Simple) (rank : H.rank ≤ 6) (large : 6 ≤ k)
    (wf : H0.WellFormed) (allowed : H0.edges ≠ [] ∨ 6 ≤ H0.vertices) :
    SameWinner H (.hGame (hGameGraph k H0 H.uniform) (hGamePattern k H0)) :=
  have grown := H.uniform_grown simple rank
  (grown.simulates.trans (simulates_hGame wf large allowed grown.isUniform)).sameWinner simple.wellFormed
    ⟨hGameGraph_wellFormed wf grown.simple, hGamePattern_wellFormed wf⟩

theorem SameWinner.has {source target : Board} (same : SameWinner source target) {convention : Convention} {o : Outcome}
    (enforcer : convention = .avoiderFirst ∨ convention = .enforcerFirst) (h : (Game.plain source convention).Has o) :
    (Game.plain target convention).Has o :=
  match convention, enforcer, o, h with
  | _, .inl rfl, .win .first, h => (same .first).1.1 h
  | _, .inl rfl, .win .second, h => (same .first).2.1 h
  | _, .inr rfl, .win .second, h => (same .second).1.1 h
  | _, .inr rfl, .win .first, h => (same .second).2.1 h
  | _, .inl rfl, .draw, h | _, .inr rfl, .draw, h => nomatch h.2.1

theorem Claim.Holds.start {source : Claim} {convention : Convention} {o : Outcome} (holds : source.Holds)
    (start : source.start = some (H, convention, o)) :
    H.Simple ∧ (convention = .avoiderFirst ∨ convention = .enforcerFirst) ∧ (Game.plain H convention).Has o := by
  unfold Claim.start at start
  split at start
  next f truth =>
    cases start
    have winner := section31_winner holds.1 Enforcer.enough_all
    refine ⟨section31_simple, .inl rfl, ?_⟩
    cases truth
    · exact winner.2.1 (mt holds.2.1 nofun)
    · exact winner.1.1 (holds.2.2 rfl)
  next given _ turns _ =>
    split at start <;> cases start
    obtain ⟨rfl, enforcer⟩ := ‹turns = {} ∧ _›
    have wf := holds.1.boards .first
    have simple := Hypergraph.of_simple wf
    exact ⟨simple, enforcer, (given.simulates_of.sameWinner wf simple.wellFormed).has enforcer holds⟩
  next => cases start

theorem Construction.shape {source : Claim} {convention : Convention} {o : Outcome} (c : Construction) (simple : H.Simple)
    (start : source.start = some (H, convention, o)) (hypotheses : c.Hypotheses source H convention) :
    c.Shape source H (c.board H) := by
  have uniform {T : Hypergraph} {k} (h : T.IsUniform k) (e) (he : e ∈ T.edges) := And.intro (h.1 e he).1 (h.2 e he)
  cases c with
  | avoiderEnforcer => rintro f truth rfl narrow; cases start; exact section31_rank narrow
  | lemma7 => exact H.grow_smallest simple hypotheses
  | uniform => exact uniform (H.uniform_grown simple hypotheses).isUniform
  | avoiderAvoider => exact uniform (Hypergraph.cone_isUniform (H.uniform_grown simple hypotheses.1).isUniform)
  | domination => exact (H.covered_vertices ▸ dominationGraph_bipartite (H.covered_simple simple) :).2
  | dominationSplit => exact (splitGraph_split simple).2
  | hGame => trivial

theorem Construction.target_holds {source : Claim} {convention : Convention} {o : Outcome} (c : Construction) (simple : H.Simple)
    (enforcer : convention = .avoiderFirst ∨ convention = .enforcerFirst) (has : (Game.plain H convention).Has o)
    (hypotheses : c.Hypotheses source H convention) : (c.target (c.board H) convention o).Holds := by
  have keeps {T} (h : Simulates H T) (wf : T.WellFormed) := (h.sameWinner simple.wellFormed wf).has enforcer has
  cases c with
  | avoiderEnforcer => exact has
  | lemma7 => exact keeps H.simulates_grow (H.grow_simple simple).wellFormed
  | uniform => exact ((H.uniform_grown simple hypotheses).sameWinner simple).has enforcer has
  | avoiderAvoider =>
    obtain ⟨rank, even, rfl⟩ := hypotheses
    have outcome := corollary1_outcome simple rank even
    match o, has with
    | .win .first, has => exact outcome.1.1 has
    | .win .second, has => exact outcome.2.1 has
    | .draw, has => exact nomatch has.2.1
  | domination =>
    exact keeps (simulates_domination simple hypotheses) (dominationGraph_bipartite (H.covered_simple simple)).1
  | dominationSplit => exact keeps (simulates_split simple hypotheses) (splitGraph_split simple).1
  | hGame k H0 =>
    obtain ⟨rank, large, wf, allowed⟩ := hypotheses
    exact (hGame_sameWinner simple rank large wf allowed).has enforcer has

end Avoidcert

//! The theorems of `spec/lean/Avoidcert/Theorems.lean`, by name and in short.
//!
//! Nothing in this crate checks them, so whatever shows one must say so.

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Theorem {
    pub name: &'static str,
    pub says: &'static str,
}

pub(crate) const NOT_CHECKED_HERE: &str = "This run did not check them; .ci/lean does.";

pub(crate) const SCOPE: &str =
    "Lean proves the preprint's theorems as repaired, PSPACE-completeness included.";

pub(crate) const TO_AGREE_WITH: &str = "\
    A reader must still agree with the statements in spec/lean/Avoidcert/Theorems.lean, and with their\n\
    definitions of a game, a Turing machine and the encoding of a board. docs/theorems.md explains them.";

const fn theorem(name: &'static str, says: &'static str) -> Theorem {
    Theorem { name, says }
}

pub(super) const SIM: Theorem =
    theorem("sim_three_rules_win", "the three rules win on K6, by Lean's kernel alone");
pub(super) const LEMMA1: Theorem =
    theorem("lemma1", "on any board, v can wait for u if every edge with u has v");
pub(super) const LEMMA2_LAST: Theorem =
    theorem("lemma2_last", "on any board, Alice can force Bob into each pair");
pub(super) const LEMMA2_OTHER: Theorem =
    theorem("lemma2_other", "on any board, Bob can force Alice into each pair and onto v");
pub(super) const LEMMA3: Theorem =
    theorem("lemma3", "Avoider-Enforcer is in PSPACE, whoever starts");
pub(super) const LEMMA4: Theorem =
    theorem("lemma4", "for any formula, the legitimate order has the formula's winner");
pub(super) const LEMMA5: Theorem =
    theorem("lemma5", "for any formula, if Enforcer wins the legitimate order, he wins");
pub(super) const LEMMA6: Theorem =
    theorem("lemma6", "for any formula, if Avoider wins the legitimate order, she wins");
pub(super) const THEOREM1: Theorem = theorem(
    "theorem1_correct",
    "for any formula, Avoider wins iff it is true; 3-CNF has rank <= 6",
);
pub(super) const THEOREM1_COMPLETE: Theorem =
    theorem("theorem1_complete", "Avoider-Enforcer is PSPACE-complete, even at rank 6");
pub(super) const LEMMA7: Theorem =
    theorem("lemma7_correct", "for any input, the smallest edges grow, and the winner is kept");
pub(super) const COROLLARY2: Theorem = theorem(
    "corollary2_correct",
    "for any input of rank <= 6, the 6-uniform target keeps the winner",
);
pub(super) const COROLLARY2_COMPLETE: Theorem =
    theorem("corollary2_complete", "Avoider-Enforcer is PSPACE-complete on 6-uniform hypergraphs");
pub(super) const COROLLARY1: Theorem = theorem(
    "corollary1_correct",
    "for any input of even order, rank <= 6, P2 wins iff Enforcer does",
);
pub(super) const COROLLARY1_COMPLETE: Theorem =
    theorem("corollary1_complete", "Avoider-Avoider is PSPACE-complete on 7-uniform hypergraphs");
pub(super) const THEOREM2: Theorem =
    theorem("theorem2_correct", "for any input but a bare vertex, both graphs keep the winner");
pub(super) const THEOREM2_COMPLETE: Theorem = theorem(
    "theorem2_complete",
    "PSPACE-complete on bipartite and on split graphs, whoever starts",
);
pub(super) const THEOREM2_CORNER: Theorem =
    theorem("theorem2_corner", "a single vertex with no edge has another winner on both graphs");
pub(super) const THEOREM3: Theorem = theorem(
    "theorem3_correct",
    "for any input of rank <= 6, and allowed k, H0, the winner is kept",
);
pub(super) const THEOREM3_COMPLETE: Theorem =
    theorem("theorem3_complete", "the H-game is PSPACE-complete, for every allowed k and H0");
pub(super) const PRINTED_INDEX: Theorem =
    theorem("printed_index_fails", "with the index as printed, Enforcer wins for a true formula");
pub(super) const SPARE_EDGES: Theorem =
    theorem("spare_edges", "for any formula, the edges A and one C(6i-4) can be left out");

//! The words for a construction say no more than is proved.

use crate::frozen;
use crate::provers::formula::prove;
use crate::provers::reduction;
use crate::reference::random::{Dice, Seed};
use crate::support::{accepts, board, certificate, claim, formula};
use avoidcert_check::{Claim, Construction, Convention, EdgeId, Outcome, Proof, Statement};
use avoidcert_check::{ZoneNode, verify};

/// What comes before the claims.
fn lead(words: &str) -> &str {
    words.split_once(": ").unwrap().0.trim_start_matches("the construction of ")
}

#[test]
fn a_repair_is_named_where_there_is_one() {
    for (name, expected) in [
        ("theorem-1", "Theorem 1 (rank at most 6) as repaired keeps the winner on this instance"),
        ("lemma-7", "Lemma 7 keeps the winner on this instance"),
        ("corollary-2", "Corollary 2 (6-uniform) keeps the winner on this instance"),
        (
            "theorem-2-bipartite",
            "Theorem 2 (bipartite) as repaired keeps the winner on this instance",
        ),
        ("theorem-2-split", "Theorem 2 (split) as repaired keeps the winner on this instance"),
        ("theorem-3", "Theorem 3 (k = 7) as repaired keeps the winner on this instance"),
        ("legitimate-order", "Lemma 4 holds on this instance of the construction as repaired"),
    ] {
        let bytes = std::fs::read(frozen::folder(1).join(format!("{name}.cert"))).unwrap();
        assert_eq!(lead(&verify(&bytes).unwrap().to_string()), expected);
    }
    let source = Claim::Formula(formula("ae", &[&[1]]), false);
    let grown = reduction(source, Construction::Lemma7, &mut Dice::new(Seed(0))).unwrap();
    assert!(
        lead(&accepts(&grown)).starts_with("Lemma 7 after that of Theorem 1 as repaired keeps")
    );
}

#[test]
fn a_draw_is_no_kept_winner() {
    for (edge, outcome, effect) in [
        (&[0, 1][..], Outcome::First, "turns a win into a draw"),
        (&[], Outcome::Second, "keeps the winner"),
    ] {
        let source = claim(board(2, &[edge]), Convention::AvoiderFirst, outcome);
        let proved = reduction(source, Construction::AvoiderAvoider, &mut Dice::new(Seed(0)));
        let expected = format!("Corollary 1 (7-uniform) {effect} on this instance");
        assert_eq!(lead(&accepts(&proved.unwrap())), expected);
    }
}

#[test]
fn a_target_of_rank_7_is_given_no_rank() {
    let wide = formula("aeae", &[&[], &[1, 2, 3, 4]]);
    let proofs = [prove(&wide, false), Proof::Zones(vec![ZoneNode::Fill(EdgeId(0))])];
    let statement =
        Statement::Reduction(Claim::Formula(wide, false), Construction::AvoiderEnforcer);
    let words = accepts(&certificate(statement, proofs));
    assert_eq!(lead(&words), "Theorem 1 as repaired keeps the winner on this instance");
}

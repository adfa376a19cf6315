//! Random lemma proofs, offered for every claim about their board. Brute force is the judge.

use crate::reference::encoding::Encoding;
use crate::reference::lemma_proofs::random_proof;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::values::outcome;
use crate::support::single;
use avoidcert_check::{Claim, Convention, Outcome, Proof, ZoneNode, verify};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[test]
fn no_lemma_proof_of_a_false_claim_is_verified() {
    static AVOIDING_SUMS: AtomicUsize = AtomicUsize::new(0);
    static FORCING_SUMS: AtomicUsize = AtomicUsize::new(0);
    static POTENTIALS: AtomicUsize = AtomicUsize::new(0);
    fn property(seed: Seed) {
        let (nodes, claims) = random_proof(&mut Dice::new(seed));
        let has_sum = nodes.iter().any(|node| matches!(node, ZoneNode::Sum(..)));
        let has_potential = nodes.iter().any(|node| matches!(node, ZoneNode::Potential(..)));
        for (game, claimed) in claims {
            let offered = single(&Claim::Game(game.clone(), claimed), Proof::Zones(nodes.clone()));
            if verify(&offered.to_bytes()).is_ok() {
                assert_eq!(outcome(&game), Some(claimed), "{offered:?}");
                let sums = match (game.rules.convention, claimed) {
                    (Convention::AvoiderFirst, Outcome::First)
                    | (Convention::EnforcerFirst, Outcome::Second) => &AVOIDING_SUMS,
                    _ => &FORCING_SUMS,
                };
                sums.fetch_add(has_sum.into(), Relaxed);
                POTENTIALS.fetch_add(has_potential.into(), Relaxed);
            }
        }
    }
    check(8000, property as fn(Seed));
    let verified = [&AVOIDING_SUMS, &FORCING_SUMS, &POTENTIALS].map(|count| count.load(Relaxed));
    assert!(verified.iter().all(|&count| count > 20), "{verified:?}");
}

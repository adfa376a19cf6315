//! Formulas that unit propagation settles, whatever the order of their variables.

use super::assert_proved;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::values;
use crate::runtime::limits::{Limits, Watch};
use crate::solve::prove_formula;
use avoidcert_check::Quantifier::{Exists, ForAll};
use avoidcert_check::{Claim, Formula, Proof};

const LENGTH: i32 = 2000;
/// A variable that is not in the chain.
const UNIVERSAL: i32 = LENGTH + 1;

/// The truth of the formula and the size of its proof, which the checker has accepted.
fn proved(formula: &Formula) -> (bool, usize) {
    let (truth, nodes) = prove_formula(formula, &Watch::new(Limits::default())).unwrap();
    let size = nodes.len();
    assert_proved(Claim::Formula(formula.clone(), truth), vec![Proof::Formula(nodes)]);
    (truth, size)
}

/// Each variable implies the next, and the universal has this place in a shuffled prefix.
#[track_caller]
fn assert_chain(ends: &[&[i32]], place: i32, expected: bool) {
    let mut prefix = Dice::new(Seed(1)).shuffled((1..=LENGTH as u32).map(|v| (Exists, v)));
    prefix.insert(place as usize, (ForAll, UNIVERSAL as u32));
    let links = (1..LENGTH).map(|v| vec![-v, v + 1]);
    let clauses = links.chain(ends.iter().map(|end| end.to_vec())).collect();
    let (truth, size) = proved(&Formula { prefix, clauses });
    assert_eq!(truth, expected);
    assert!(size < 5 * LENGTH as usize, "{size} nodes");
}

#[test]
fn a_shuffled_chain_has_a_proof_of_linear_size() {
    // The search recurses once for each variable.
    let on_a_deep_stack = crate::runtime::threads::Threads::new(0, 1).run(|| {
        for place in [0, LENGTH / 2, LENGTH] {
            assert_chain(&[&[1]], place, true);
            assert_chain(&[&[-LENGTH]], place, true);
            assert_chain(&[&[1], &[-LENGTH]], place, false);
            assert_chain(&[&[-UNIVERSAL, 1]], place, true);
            assert_chain(&[&[-UNIVERSAL, 1], &[-UNIVERSAL, -LENGTH]], place, false);
            // The whole chain must copy the universal, so none of it may come earlier.
            assert_chain(&[&[-UNIVERSAL, 1], &[UNIVERSAL, -LENGTH]], place, place == 0);
        }
        Ok(())
    });
    on_a_deep_stack.unwrap();
}

/// Short clauses over few universals make long propagations, and few conflicts at the start.
#[test]
fn formulas_of_short_clauses_agree_with_brute_force() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let order = dice.shuffled(1..=10);
        let quantifier = |v| if v <= 3 { ForAll } else { Exists };
        let prefix = order.into_iter().map(|v| (quantifier(v), v)).collect();
        let count = 6 + dice.below(10);
        let clause = |_| {
            let variables = [4 + dice.below(7), 4 + dice.below(7), 1 + dice.below(10)];
            let width = 2 + dice.below(2) as usize;
            variables[..width].iter().map(|&v| v as i32 * dice.pick(&[1, -1])).collect()
        };
        let formula = Formula { prefix, clauses: (0..count).map(clause).collect() };
        assert_eq!(Some(proved(&formula).0), values::truth(&formula), "{formula:?}");
    }
    check(1000, property as fn(Seed));
}

//! Residual proofs on the largest boards, and on many sets, stay within the usual limits.

use crate::reference::boards::hypergraph;
use crate::reference::random::{Dice, Seed, check};
use crate::support::{accepts, game, general, rejects, script};
use avoidcert_check::Convention::{AvoiderAvoider, MakerFirst};
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::ResidualStep::{Cases, Give, Keep, Move, Pairs, Potential, Safe, Seen, Sum};
use avoidcert_check::{
    Board, Certificate, Convention, NodeId, Outcome, Outlast, ResidualStep, Vertex,
};

fn proved(
    (order, sets): (u32, &[Vec<u32>]),
    (convention, outcome): (Convention, Outcome),
    steps: &[ResidualStep],
) -> Certificate {
    let board =
        Board::Hypergraph(hypergraph(order, sets.iter().map(|set| set.iter().copied().collect())));
    general(&game(board, convention, |_| {}), outcome, [script(steps)])
}

#[test]
fn a_pairing_of_every_vertex() {
    let sets = Vec::from_iter((0..32_768).map(|v| vec![v, 65_535 - v]));
    let mut pairs = Vec::from_iter(sets.iter().map(|set| (Vertex(set[0]), Vertex(set[1]))));
    let with =
        |pairs: &[_]| proved((65_536, &sets), (MakerFirst, Second), &[Pairs(pairs.into()), Safe]);
    accepts(&with(&pairs));
    pairs.remove(20_000);
    rejects("safe", &with(&pairs));
}

/// The vertices 0 and 64 are the same bit of two words of a mask.
#[test]
fn vertices_in_different_words_do_not_cancel() {
    let breaker_by =
        |sets: &[Vec<u32>], steps: &[_]| proved((128, sets), (MakerFirst, Second), steps);
    rejects("safe", &breaker_by(&[vec![0], vec![64]], &[Safe]));
    let only_after_1 = [Cases(vec![vec![Vertex(1)]], Vec::new()), Move(Vertex(0)), Safe];
    rejects("coverage", &breaker_by(&[vec![0, 64]], &only_after_1));
    let part = vec![Vertex(0), Vertex(64)];
    rejects("sum", &breaker_by(&[vec![0, 1, 2, 64]], &[Sum(part), Safe, Potential]));
}

#[test]
fn a_mirror_on_a_long_cycle() {
    let half = 5_000;
    let sets = Vec::from_iter((0..2 * half).map(|v| vec![v, (v + 1) % (2 * half)]));
    let pairs = Vec::from_iter((0..half).map(|v| (Vertex(v), Vertex(v + half))));
    let splits = Vec::from_iter((0..half).chain(1..half));
    let mut plan = Outlast { pairs, splits, ..Outlast::default() };
    let with = |plan: &Outlast| {
        proved((2 * half, &sets), (AvoiderAvoider, Second), &[ResidualStep::Outlast(plan.clone())])
    };
    accepts(&with(&plan));
    (plan.pairs[70].1, plan.pairs[90].1) = (plan.pairs[90].1, plan.pairs[70].1);
    rejects("mirror", &with(&plan));
}

#[test]
fn a_long_chain_of_forced_replies() {
    // Maker-Breaker domination on a path. Each move threatens the vertex before it.
    let order: u32 = 20_001;
    let sets =
        Vec::from_iter((0..order).map(|v| (v.saturating_sub(1)..order.min(v + 2)).collect()));
    let threat = |v| [Move(Vertex(v)), Cases(vec![vec![Vertex(v - 1)]], Vec::new())];
    let mut steps = Vec::from_iter((1..order).step_by(2).flat_map(threat));
    *steps.last_mut().unwrap() = Cases(Vec::new(), Vec::new());
    accepts(&proved((order, &sets), (MakerFirst, First), &steps));
    steps[9_001] = Cases(Vec::new(), Vec::new());
    rejects("coverage", &proved((order, &sets), (MakerFirst, First), &steps));
}

/// Hundreds of sets of 14 to 17 of the vertices below 24. They weigh little enough for `Potential`.
fn many_sets(dice: &mut Dice) -> Vec<Vec<u32>> {
    let mut some_set = || dice.shuffled(0..24)[..14 + dice.below(4) as usize].to_vec();
    Vec::from_iter((0..400).map(|_| some_set()))
}

/// Long lists of sets are compared in another way than short ones.
#[test]
fn seen_finds_the_one_set_among_hundreds_that_is_not_covered() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let order = dice.pick(&[50, 200, 2_000]);
        let known = many_sets(dice);
        let grown = known.iter().map(|set| [&set[..], &[dice.below(24)]].concat());
        let mut sets = Vec::from_iter(grown);
        sets.push(dice.shuffled(0..24)[..16 + dice.below(4) as usize].to_vec());
        let covers =
            |set: &Vec<u32>| known.iter().any(|small| small.iter().all(|v| set.contains(v)));
        let is_as_good = sets.iter().all(covers);
        let moved = sets.iter().map(|set| set.iter().map(|v| v + 24).collect());
        let all = Vec::from_iter(known.iter().cloned().chain(moved));
        let swaps = Vec::from_iter((0..24).map(|v| (Vertex(v), Vertex(v + 24))));
        let steps = [
            Sum((0..24).map(Vertex).collect()),
            Keep,
            Potential,
            Give(vec![Vertex(49)]),
            Seen(NodeId(0), swaps),
        ];
        let certificate = proved((order, &all), (MakerFirst, Second), &steps);
        if is_as_good {
            accepts(&certificate)
        } else {
            rejects("seen", &certificate)
        };
    }
    check(60, property as fn(Seed));
}

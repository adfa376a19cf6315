//! Clocked proofs written by hand. In each, a strategy that ignored the clock would lose.

use crate::reference::boards::hypergraph;
use avoidcert_check::ResidualStep::{
    Cases, Lemma, Move, Pairs, Potential, Refuge, Safe, Seen, Win,
};
use avoidcert_check::{Board, Convention, Game, NodeId, Outcome, Proof, ResidualStep};
use avoidcert_check::{Rules, Script, Turns, Vertex};
use bincode::config::standard;

type Example = (Game, Outcome, Proof);

pub fn clocked() -> [Example; 5] {
    [two_partners(), two_greedy_replies(), sets_out_of_reach(), wasted_claims(), refuge()]
}

fn game(convention: Convention, order: u32, sets: &[&[u32]], turns: Turns) -> Game {
    let sets = sets.iter().map(|set| set.iter().copied().collect());
    Game {
        board: Board::Hypergraph(hypergraph(order, sets)),
        rules: Rules { turns, ..convention.into() },
    }
}

fn turns(bias: [u32; 2], limit: Option<u32>) -> Turns {
    Turns { bias, limit, ..Turns::default() }
}

pub fn proof(steps: &[ResidualStep]) -> Proof {
    let encoded = |step| bincode::serde::encode_to_vec(step, standard()).unwrap();
    Proof::Residual(Script { bytes: steps.iter().flat_map(encoded).collect(), is_clocked: true })
}

fn vertices(numbers: &[u32]) -> Vec<Vertex> {
    numbers.iter().copied().map(Vertex).collect()
}

fn pairs(numbers: &[(u32, u32)]) -> Vec<(Vertex, Vertex)> {
    numbers.iter().map(|&(a, b)| (Vertex(a), Vertex(b))).collect()
}

fn two_partners() -> Example {
    let path: &[&[u32]] = &[&[0, 1], &[1, 2], &[2, 3], &[3, 4], &[4, 5]];
    let steps = [Pairs(pairs(&[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)])), Safe];
    (game(Convention::MakerFirst, 6, path, turns([1, 2], None)), Outcome::Second, proof(&steps))
}

/// The lowest vertices are in no set, so they make poor replies.
fn two_greedy_replies() -> Example {
    let sets: &[&[u32]] = &[&[4, 5], &[4, 6], &[7, 8, 9], &[5, 7, 9]];
    (
        game(Convention::MakerFirst, 10, sets, turns([1, 2], None)),
        Outcome::Second,
        proof(&[Potential]),
    )
}

/// After Maker's 0, the sets that time does not allow would draw the reply to 3.
fn sets_out_of_reach() -> Example {
    let sets: &[&[u32]] = &[&[0, 1], &[0, 3, 4], &[0, 3, 5], &[0, 3, 6]];
    (
        game(Convention::MakerFirst, 7, sets, turns([1, 1], Some(3))),
        Outcome::Second,
        proof(&[Potential]),
    )
}

/// Breaker spoils at most two of three pairs, and may waste a claim on 6 or 7.
fn wasted_claims() -> Example {
    let sets: &[&[u32]] = &[&[0, 1], &[2, 3], &[4, 5]];
    let cases =
        |places: &[usize]| Cases(places.iter().map(|&it| vertices(sets[it])).collect(), vec![]);
    let on_01 = Seen(NodeId(0), pairs(&[(0, 4), (1, 5)]));
    let on_23 = Seen(NodeId(0), pairs(&[(2, 4), (3, 5)]));
    let on_45 = Seen(NodeId(0), vec![]);
    let steps = [
        vec![cases(&[0, 1, 2])],
        vec![
            cases(&[1, 2]),
            Lemma(vec![], vertices(&[4, 5]), Some(1)),
            Move(Vertex(4)),
            Win,
            on_23.clone(),
        ],
        vec![cases(&[0, 2]), on_45, on_01.clone()],
        vec![cases(&[0, 1]), on_23, on_01],
    ];
    (
        game(Convention::BreakerFirst, 8, sets, turns([2, 2], Some(2))),
        Outcome::Second,
        proof(&steps.concat()),
    )
}

fn refuge() -> Example {
    let sets: &[&[u32]] = &[&[0, 1], &[0, 2], &[1, 2], &[2, 3]];
    let steps = [Refuge(vertices(&[3, 4, 5, 6, 7, 8]))];
    (game(Convention::AvoiderFirst, 9, sets, turns([2, 1], Some(4))), Outcome::First, proof(&steps))
}

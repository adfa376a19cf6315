//! The steps that the solvers count on a few games, so that a slowdown shows without a timer.

use crate::game::Problem;
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::reference::boards::{Set, clique, graph, hypergraph, progressions};
use crate::reference::constructions::theorem1;
use crate::runtime::limits::{Limits, Watch};
use crate::runtime::threads::alone;
use crate::solve::single;
use avoidcert_check::{Board, Formula, Game, Quantifier, Rules};

/// On one thread, where the count is the same on every run.
pub(super) fn solve_counting(problem: Problem) -> (Certified, u64) {
    let watch = Watch::new(Limits::default());
    let solved = alone(|| single(problem, Default::default(), &Notes::default(), &watch));
    (solved.unwrap(), watch.steps())
}

fn game(board: Board, rules: Rules) -> Problem {
    Problem::Game(Game { board, rules })
}

/// Each existential variable must copy the universal before it.
fn copying(rounds: i32, more: &[Vec<i32>]) -> Board {
    let quantifiers = [Quantifier::ForAll, Quantifier::Exists].into_iter().cycle();
    let copies = (1..=rounds).flat_map(|i| [vec![1 - 2 * i, 2 * i], vec![2 * i - 1, -2 * i]]);
    let prefix = quantifiers.zip(1..=2 * rounds as u32).collect();
    let clauses = copies.chain(more.iter().cloned()).collect();
    Board::Hypergraph(theorem1(&Formula { prefix, clauses }))
}

fn pigeonhole(holes: i32) -> Problem {
    let sits = |pigeon: i32, hole: i32| pigeon * holes + hole + 1;
    let mut clauses: Vec<Vec<i32>> =
        (0..=holes).map(|pigeon| (0..holes).map(|hole| sits(pigeon, hole)).collect()).collect();
    for (a, b) in clique(holes as u32 + 1).edges {
        clauses
            .extend((0..holes).map(|hole| vec![-sits(a.0 as i32, hole), -sits(b.0 as i32, hole)]));
    }
    let prefix = (1..=sits(holes, holes - 1) as u32).map(|v| (Quantifier::Exists, v)).collect();
    Problem::Formula(Formula { prefix, clauses })
}

fn three_terms(order: u32) -> Board {
    Board::Hypergraph(hypergraph(order, progressions(order, 3).into_iter().map(Set::from_iter)))
}

/// A faster solver fails this too, so that its gain is pinned in turn.
#[test]
fn effort_stays_within_a_twentieth_of_its_pin() {
    let cycle = Board::Domination(graph(21, (0..21).map(|v| (v, (v + 1) % 21))));
    let pins = [
        ("Sim on K7", game(Board::Sim(7), Rules::AvoiderAvoider), 36_953),
        ("Sim on K6, Enforcer first", game(Board::Sim(6), Rules::EnforcerFirst), 8_610),
        ("progressions in 1..14", game(three_terms(14), Rules::AvoiderAvoider), 17_785),
        ("domination on C21", game(cycle, Rules::AvoiderFirst), 356),
        ("3 true rounds", game(copying(3, &[]), Rules::AvoiderFirst), 14_994),
        ("3 false rounds", game(copying(3, &[vec![2, 6]]), Rules::AvoiderFirst), 39_886),
        ("progressions in 1..19", game(three_terms(19), Rules::AvoiderAvoider), 33_802),
        ("7 pigeons in 6 holes", pigeonhole(6), 26_012),
    ];
    let counted =
        pins.map(|(name, problem, pin): (_, _, u64)| (name, pin, solve_counting(problem).1));
    let moved: Vec<_> =
        counted.iter().filter(|(_, pin, now)| now.abs_diff(*pin) > pin / 20).collect();
    assert!(moved.is_empty(), "(game, pinned, counted): {moved:?}");
}

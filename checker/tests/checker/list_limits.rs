//! Proofs for hitting and offers on large boards: short ones pass, and costly ones meet a limit.

use crate::reference::boards::{graph, hypergraph};
use crate::reference::encoding::Encoding;
use crate::support::{accepts, board, clocked, game, general, rejects};
use avoidcert_check::Convention::{ClientWaiter, HitterFirst, HitterSecond, WaiterClient};
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::ResidualStep::{Answers, Apart, Cases, Give, Keep, Offer, Pairs, Potential};
use avoidcert_check::ResidualStep::{Safe, Split, Win};
use avoidcert_check::{Board, Certificate, Convention, Error, Game, Limit, Meter, Vertex};
use avoidcert_check::{ResidualStep, verify_with};

const LARGEST: u32 = 65_536;

fn first(count: u32) -> Vec<Vertex> {
    (0..count).map(Vertex).collect()
}

fn with_turns(board: Board, convention: Convention, bias: u32, limit: Option<u32>) -> Game {
    game(board, convention, |rules| (rules.turns.bias[0], rules.turns.limit) = (bias, limit))
}

fn domination_of_a_path(order: u32) -> Board {
    Board::Domination(graph(order, (1..order).map(|v| (v - 1, v))))
}

/// Why it is refused, if the checker may take only 64 MiB.
fn refusal_in_little_memory(certificate: &Certificate) -> Option<Error> {
    verify_with(&certificate.to_bytes(), None, &Meter::default().fork_within(64 << 20)).err()
}

#[track_caller]
fn needs_more_memory(certificate: &Certificate) {
    assert_eq!(refusal_in_little_memory(certificate), Some(Error::Limit(Limit::Memory)));
}

#[test]
fn pairs_dominate_a_long_path() {
    let steps = [Pairs((0..5_000).map(|n| (Vertex(2 * n), Vertex(2 * n + 1))).collect())];
    let within = |turns| {
        let game = with_turns(domination_of_a_path(10_000), HitterSecond, 1, Some(turns));
        general(&game, Second, [clocked(&steps)])
    };
    accepts(&within(10_000));
    rejects("pairs", &within(9_999));
    let offered = with_turns(domination_of_a_path(10_000), ClientWaiter, 1, None);
    accepts(&general(&offered, First, [clocked(&steps)]));
}

#[test]
fn a_third_of_the_neighbourhoods_of_a_long_path_lie_apart() {
    let around = |v: u32| (v.saturating_sub(1)..10_000.min(v + 2)).map(Vertex).collect();
    let steps = [Apart((0..10_000).step_by(3).map(around).collect())];
    let within = |turns| {
        let game = with_turns(domination_of_a_path(10_000), HitterFirst, 1, Some(turns));
        general(&game, Second, [clocked(&steps)])
    };
    accepts(&within(2 * 3_333));
    rejects("apart", &within(2 * 3_333 + 1));
}

#[test]
fn a_potential_is_exact_over_hundreds_of_sizes() {
    // Disjoint sets of 1 to 300 vertices weigh 1 - 2^-300, and one more of 300 makes that 1.
    let of_size = |size: u32| (size * (size - 1) / 2..size * (size + 1) / 2).collect();
    let mut sets = Vec::from_iter((1..=300).map(of_size));
    let by_potential = |sets: &[_]| {
        let game = with_turns(
            Board::Hypergraph(hypergraph(LARGEST, sets.to_vec())),
            WaiterClient,
            1,
            None,
        );
        general(&game, Second, [clocked(&[Potential])])
    };
    accepts(&by_potential(&sets));
    sets.push((60_000..60_300).collect());
    rejects("potential", &by_potential(&sets));
}

#[test]
fn the_turns_of_a_split_do_not_overflow() {
    let split = |outcome, turns, leaves: [ResidualStep; 2]| {
        let game = with_turns(board(2, &[&[0, 1]]), HitterSecond, 1, Some(u32::MAX));
        general(&game, outcome, [clocked(&[&[Split(first(2), turns)], &leaves[..]].concat())])
    };
    let leaves = || [Pairs(vec![(Vertex(0), Vertex(1))]), Win];
    accepts(&split(Second, [u32::MAX, 1], leaves()));
    rejects("sum", &split(Second, [u32::MAX, 2], leaves()));
    rejects("sum", &split(Second, [u32::MAX; 2], leaves()));
}

#[test]
fn answers_never_list_more_offers_than_the_proof_answers() {
    // Each zone has astronomically many offers, but for the last, which has none.
    for (convention, bias, limit, rule) in [
        (WaiterClient, 30_000, None, Some("coverage")),
        (WaiterClient, LARGEST - 9, None, Some("coverage")),
        (ClientWaiter, u32::MAX, None, Some("coverage")),
        (ClientWaiter, u32::MAX, Some(u32::MAX), Some("coverage")),
        (WaiterClient, u32::MAX, None, None),
    ] {
        let game = with_turns(board(LARGEST, &[&[0]]), convention, bias, limit);
        let kept = if rule.is_some() { vec![Vertex(0); 20] } else { Vec::new() };
        let answered = general(&game, Second, [clocked(&[Answers(first(LARGEST), kept)])]);
        match (refusal_in_little_memory(&answered), rule) {
            (Some(Error::Rejected(broken, _)), Some(rule)) => assert_eq!(broken, rule),
            (refusal, rule) => assert_eq!((refusal, rule), (None, None)),
        }
    }
}

#[test]
fn the_work_on_wide_offers_is_counted_before_it_is_done() {
    let game = with_turns(board(LARGEST, &[&[0]]), WaiterClient, 60_000, None);
    let steps = [Answers(first(LARGEST), vec![Vertex(0); 1_000])];
    let refusal = refusal_in_little_memory(&general(&game, Second, [clocked(&steps)]));
    assert_eq!(refusal, Some(Error::Limit(Limit::ProofSteps)));
}

#[test]
fn the_games_that_a_step_leads_to_are_counted_before_they_are_made() {
    let under = |convention, bias| with_turns(board(LARGEST, &[&[0]]), convention, bias, None);
    let each_alone = first(LARGEST).into_iter().map(|vertex| vec![vertex]).collect();
    for (game, outcome, step) in [
        (under(HitterSecond, 1), Second, Cases(each_alone, Vec::new())),
        (under(WaiterClient, LARGEST - 1), First, Offer(first(LARGEST))),
        (under(ClientWaiter, 1), Second, Answers(first(LARGEST), vec![Vertex(0); 60_000])),
    ] {
        needs_more_memory(&general(&game, outcome, [clocked(&[step])]));
    }
}

#[test]
fn games_that_wait_for_a_proof_are_counted() {
    let game = with_turns(board(LARGEST, &[&[]]), HitterFirst, 1, Some(2));
    let kept = |depth| [vec![[Give(Vec::new()), Keep]; depth].concat(), vec![Safe]].concat();
    assert_eq!(refusal_in_little_memory(&general(&game, Second, [clocked(&kept(100))])), None);
    needs_more_memory(&general(&game, Second, [clocked(&kept(10_000))]));
    let splits = vec![Split(Vec::new(), [2, 2]); 10_000];
    needs_more_memory(&general(&game, Second, [clocked(&splits)]));
}

#[test]
fn a_deep_proof_needs_no_deep_stack_and_frees_its_games() {
    let game = with_turns(board(1, &[&[]]), HitterFirst, 1, Some(2));
    let depth = 50_000;
    let nested = [vec![Split(Vec::new(), [2, 2]); depth], vec![Safe; depth + 1]].concat();
    let in_a_row = [vec![Give(Vec::new()); 20 * depth], vec![Safe]].concat();
    for steps in [nested, in_a_row] {
        assert_eq!(refusal_in_little_memory(&general(&game, Second, [clocked(&steps)])), None);
    }
}

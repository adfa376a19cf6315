//! Solving by components, against brute force on sums of small boards.

use super::assert_proved;
use crate::game::{Convention, Setup};
use crate::reference::boards::{Set, hypergraph};
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, RULES, Seed, check};
use crate::runtime::limits::{Limits, Watch};
use crate::solve::zones::solve_by_components;
use avoidcert_check::{Board, Claim, Game, Proof, Vertex, ZoneNode};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Boards of up to 5 vertices side by side with shuffled labels, often from a position.
fn sum_of_small_boards(dice: &mut Dice) -> Game {
    let order = 6 + dice.below(6);
    let labels = dice.shuffled(0..order);
    let mut sets = Vec::new();
    for part in labels.chunks(3 + dice.below(3) as usize) {
        let width = 2 + dice.below(3);
        for _ in 0..1 + dice.below(4) {
            sets.push(
                dice.shuffled(part.to_vec()).into_iter().take(width as usize).collect::<Set>(),
            );
        }
    }
    let board = Board::Hypergraph(hypergraph(order, sets));
    let mut game = Game { board, rules: dice.pick(&RULES[..2]).into() };
    game.rules.first_holds = (0..2).filter(|_| dice.one_in(4)).map(Vertex).collect();
    game.rules.second_holds = (2..4).filter(|_| dice.one_in(4)).map(Vertex).collect();
    game.rules.turns.second_to_move = dice.one_in(2);
    game
}

#[test]
fn sums_of_small_boards_have_the_winners_of_brute_force() {
    static AVOIDERS_SUMS: AtomicUsize = AtomicUsize::new(0);
    static ENFORCERS_SUMS: AtomicUsize = AtomicUsize::new(0);
    static POTENTIALS: AtomicUsize = AtomicUsize::new(0);
    static ZONE_PROOFS: AtomicUsize = AtomicUsize::new(0);
    fn property(seed: Seed) {
        let game = sum_of_small_boards(&mut Dice::new(seed));
        let setup = Setup::new(&game).unwrap();
        let (Convention::AvoiderEnforcer { avoider }, None) =
            (setup.convention, setup.winner_at_start())
        else {
            return;
        };
        let watch = Watch::new(Limits::default());
        let (winner, proof) =
            solve_by_components(&setup, avoider, u64::MAX, &watch).unwrap().unwrap();
        assert_eq!(Some(winner.wins()), general_outcome(&game), "{game:?}");
        let Proof::Zones(nodes) = &proof else { panic!("no zone proof for {game:?}") };
        let has_sum = nodes.iter().any(|node| matches!(node, ZoneNode::Sum(..)));
        let has_potential = nodes.iter().any(|node| matches!(node, ZoneNode::Potential(..)));
        let sums = if winner == avoider { &AVOIDERS_SUMS } else { &ENFORCERS_SUMS };
        sums.fetch_add(has_sum.into(), Relaxed);
        POTENTIALS.fetch_add(has_potential.into(), Relaxed);
        ZONE_PROOFS.fetch_add(usize::from(!has_sum && !has_potential), Relaxed);
        assert_proved(Claim::Game(game, winner.wins()), vec![proof]);
    }
    check(500, property as fn(Seed));
    let counts = [&AVOIDERS_SUMS, &ENFORCERS_SUMS, &POTENTIALS, &ZONE_PROOFS]
        .map(|count| count.load(Relaxed));
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

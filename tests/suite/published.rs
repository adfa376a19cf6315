//! Values from the literature, each certified afresh.

use crate::reference::boards::graph;
use crate::reference::general::general_outcome;
use crate::solving::run;
use crate::support::Scratch;
use avoidcert_check::{Board, Convention, Game, Outcome};

#[track_caller]
fn assert_winner(arguments: &str, winner: &str) {
    let scratch = Scratch::new();
    scratch.write("pairs", "edges:\nw x\ny z\n");
    let found = run(&scratch, &format!("solve {arguments} --json")).json();
    assert_eq!(found["winner"], winner, "{arguments}");
}

/// Wikipedia, "Strong positional game".
#[test]
fn tic_tac_toe_is_a_draw_but_maker_wins_it() {
    assert_winner("mnk:3,3,3 --rules maker-maker", "draw");
    assert_winner("mnk:3,3,3 --rules maker-breaker", "maker");
}

/// The game is that of "How to play Ramsey Graph Games", on Cornell's pages. Its values are folklore.
#[test]
fn the_triangle_game_is_drawn_on_k4_and_won_on_k5() {
    assert_winner("K4 --pattern K3 --rules maker-maker", "draw");
    assert_winner("K5 --pattern K3 --rules maker-maker", "first");
}

/// Slany, "Graph Ramsey games" (arXiv:cs/9911004).
#[test]
fn the_second_player_wins_sim_plus() {
    assert_winner("sim:6 --monotone", "second");
}

/// Wikipedia, "Avoider-Enforcer game", after Hefetz, Krivelevich and Szabó.
#[test]
fn avoider_enforcer_is_not_monotone_in_the_bias() {
    for (bias, winner) in [("1:1", "avoider"), ("1:2", "enforcer"), ("2:2", "avoider")] {
        assert_winner(&format!("pairs --bias {bias}"), winner);
    }
}

/// Harries' least board and fewest moves for the weak game, quoted at second hand. The OEIS tables
/// differ.
#[test]
fn harries_weak_values() {
    for (shape, side, moves) in [("I4", 6, 6), ("L5", 6, 7), ("Y5", 6, 6), ("N5", 5, 6)] {
        let game = |side| format!("polyomino:{shape},{side} --rules maker-breaker");
        assert_winner(&format!("{} --within {moves}", game(side)), "maker");
        assert_winner(&format!("{} --within {}", game(side), moves - 1), "breaker");
        assert_winner(&game(side - 1), "breaker");
    }
}

#[track_caller]
fn assert_fewest(arguments: &str, winner: &str, turns: u32) {
    let found = run(&Scratch::new(), &format!("solve {arguments} --fewest --json")).json();
    assert_eq!((&found["winner"], &found["turns"]), (&winner.into(), &turns.into()), "{arguments}");
}

/// Harries' values for the strong game, quoted at second hand. OEIS A380597 and A380598 have larger
/// boards for the pentominoes, and 8 moves for I4.
#[test]
fn harries_strong_values() {
    for (board, moves) in [("N5,5", 6), ("Y5,6", 6), ("I4,7", 7)] {
        assert_fewest(&format!("polyomino:{board} --rules maker-maker"), "first", moves);
    }
}

/// Forcan and Qi, "Maker-Breaker domination number for Cartesian products of path graphs P2 and Pn"
/// (arXiv:2004.13126), as its abstract gives them.
#[test]
fn the_domination_numbers_of_ladders() {
    for length in 1..=13 {
        let game = format!("P2xP{length} --rules maker-breaker-domination");
        let saved = u32::from(length >= 5) + u32::from(length >= 13);
        assert_fewest(&format!("{game} --first dominator"), "dominator", length - saved);
        if length <= 9 {
            assert_fewest(&game, "dominator", length);
        }
    }
}

/// These are from exhaustive search, which the reference repeats.
#[test]
fn maker_maker_domination_on_cycles() {
    for order in 3..=13 {
        let cycle = graph(order, (0..order).map(|v| (v, (v + 1) % order)));
        let game = Game { board: Board::Domination(cycle), rules: Convention::HitterHitter.into() };
        let (outcome, winner) = if [10, 13].contains(&order) {
            (Outcome::Draw, "draw")
        } else {
            (Outcome::First, "first")
        };
        assert_eq!(general_outcome(&game), Some(outcome));
        assert_winner(&format!("C{order} --rules maker-maker-domination"), winner);
    }
}

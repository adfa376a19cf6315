//! The references for hitting and offers judge other tests. Here they meet the facts of `spec/games.md`.

use crate::reference::boards::graph;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_contests::least_limit;
use crate::support::{board, game};
use avoidcert_check::Convention::{BreakerFirst, ClientWaiter, HitterFirst, HitterSecond};
use avoidcert_check::Convention::{MakerFirst, WaiterClient};
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::{Board, Game};
use std::collections::BTreeMap;

#[test]
fn with_no_deadline_hitting_is_breaking() {
    fn property(seed: Seed) {
        let mut game = Dice::new(seed).hitting_game(7);
        (game.rules.turns.limit, game.rules.second_sets) = (None, None);
        let mut outcome_under = |convention| {
            game.rules.convention = convention;
            general_outcome(&game).unwrap()
        };
        assert_eq!(outcome_under(HitterFirst), outcome_under(BreakerFirst));
        assert_eq!(outcome_under(HitterSecond), outcome_under(MakerFirst));
    }
    check(200, property as fn(Seed));
}

#[test]
fn small_games_of_offers_have_the_outcomes_worked_out_by_hand() {
    let edge = Board::TotalDomination(graph(2, [(0, 1)]));
    for (board, convention, bias, limit, outcome) in [
        (edge, WaiterClient, 1, None, First),
        (board(3, &[&[0, 1], &[0, 2], &[1, 2]]), WaiterClient, 1, None, Second),
        (board(2, &[&[0], &[1]]), WaiterClient, 2, None, Second),
        (board(2, &[&[0, 1]]), ClientWaiter, 1, None, First),
        // Client gets the last free vertex, and Waiter can put that off.
        (board(1, &[&[0]]), ClientWaiter, 1, None, Second),
        (board(3, &[&[0]]), ClientWaiter, 1, Some(1), First),
        (board(3, &[&[0]]), ClientWaiter, 1, Some(2), Second),
        (board(3, &[&[0]]), ClientWaiter, 2, Some(2), First),
        (board(3, &[&[0]]), ClientWaiter, 2, Some(3), Second),
    ] {
        let game = game(board, convention, |rules| {
            (rules.turns.bias[0], rules.turns.limit) = (bias, limit);
        });
        assert_eq!(general_outcome(&game), Some(outcome), "{game:?}");
    }
}

fn traits(game: &Game) -> Vec<String> {
    let (rules, turns) = (&game.rules, &game.rules.turns);
    let least = least_limit(game);
    let options = [
        ("just in time", least > 0 && turns.limit == Some(least)),
        ("just too late", turns.limit.is_some_and(|limit| limit + 1 == least)),
        ("no limit", turns.limit.is_none()),
        ("second sets", rules.second_sets.is_some()),
        ("holds", !rules.first_holds.is_empty() && !rules.second_holds.is_empty()),
        ("second to move", turns.second_to_move),
        ("opening", !turns.opening.is_empty()),
        ("bias", turns.bias != [1, 1]),
    ];
    let present = options.into_iter().filter(|&(_, is_present)| is_present);
    let result = format!("{:?} {:?}", rules.convention, general_outcome(game).unwrap());
    let kind = format!("{:?}", std::mem::discriminant(&game.board));
    present.map(|(name, _)| name.into()).chain([result, kind]).collect()
}

#[test]
fn random_games_have_every_result_board_and_option() {
    type Draw = fn(&mut Dice, u32) -> Game;
    // How many results, kinds of board and options each has.
    let kinds: [(Draw, _); 2] = [(Dice::hitting_game, 7 + 6 + 8), (Dice::offers_game, 4 + 6 + 5)];
    for (draw, expected) in kinds {
        let (dice, mut counts) = (&mut Dice::new(Seed(1)), BTreeMap::<_, u32>::new());
        for name in (0..600).flat_map(|_| traits(&draw(dice, 7))) {
            *counts.entry(name).or_default() += 1;
        }
        assert!(counts.len() == expected && counts.values().all(|&n| n >= 5), "{counts:?}");
        assert!(counts["just in time"].min(counts["just too late"]) >= 100, "{counts:?}");
        assert!((0..20).all(|n| general_outcome(&draw(dice, n % 2)).is_some()));
    }
}

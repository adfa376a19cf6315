//! The words and the canonical text of statements about hitting, offers and total domination.

use crate::provers::general::proofs_of;
use crate::provers::lists::proved;
use crate::provers::replay::line;
use crate::reference::boards::{clique, graph};
use crate::reference::encoding::Encoding;
use crate::reference::general::{General, general_outcome};
use crate::reference::offers::Offers;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_rules::CONVENTIONS;
use crate::support::{
    accepts, board, certificate, claim, game, general, single, unbeaten, vertices,
};
use avoidcert_check::Convention::{AvoiderFirst, BreakerFirst, ClientWaiter, EnforcerFirst};
use avoidcert_check::Convention::{HitterFirst, HitterHitter, HitterSecond, WaiterClient};
use avoidcert_check::{Board, Certificate, Convention, Game, Outcome, SecondSets, verify};

fn certified(game: &Game) -> Certificate {
    let dice = &mut Dice::new(Seed(0));
    if !CONVENTIONS.contains(&game.rules.convention) {
        return proved(game, dice);
    }
    let outcome = general_outcome(game).unwrap();
    general(game, outcome, proofs_of(game, outcome, dice).unwrap())
}

fn words(game: &Game) -> String {
    accepts(&certified(game))
}

/// With `|` for a line end.
fn text(certificate: &Certificate) -> String {
    verify(&certificate.to_bytes()).unwrap().canonical_text().to_string().replace('\n', "|")
}

fn until(limit: Option<u32>, board: Board, convention: Convention) -> Game {
    game(board, convention, |rules| rules.turns.limit = limit)
}

fn two_pairs() -> Board {
    board(4, &[&[0, 1], &[2, 3]])
}

fn closed_path() -> Board {
    Board::Domination(graph(3, [(0, 1), (1, 2)]))
}

fn open_path() -> Board {
    Board::TotalDomination(graph(3, [(0, 1), (1, 2)]))
}

/// In the expected words, `SETS` stands for the board `two_pairs`, and `PATH` for the graph of a path.
fn assert_words(rows: Vec<(Option<u32>, Board, Convention, &str)>) {
    for (limit, board, convention, expected) in rows {
        let expected = expected
            .replace("SETS", "a hypergraph (4 vertices, 2 edges)")
            .replace("PATH", "a graph (3 vertices, 2 edges)");
        assert_eq!(words(&until(limit, board, convention)), expected);
    }
}

#[test]
fn a_claim_with_one_hitter_says_what_the_hitter_does() {
    assert_words(vec![
        (
            None,
            two_pairs(),
            HitterFirst,
            "Breaker hits every set in Maker-Breaker on SETS with Breaker starting",
        ),
        (
            Some(3),
            two_pairs(),
            HitterFirst,
            "Breaker hits every set within 2 turns in Maker-Breaker on SETS with Breaker starting, \
             stopping after 2 turns of Breaker and 1 of Maker",
        ),
        (
            Some(3),
            two_pairs(),
            HitterSecond,
            "Maker stops Breaker from hitting every set within 1 turn in Maker-Breaker on SETS \
             with Maker starting, stopping after 2 turns of Maker and 1 of Breaker",
        ),
        (
            None,
            Board::Sim(3),
            HitterSecond,
            "Breaker hits every set in Maker-Breaker on the edges of K3 building a triangle \
             with Maker starting",
        ),
        (
            Some(1),
            closed_path(),
            HitterFirst,
            "Dominator dominates within 1 turn in the Maker-Breaker domination game on PATH \
             with Dominator starting, stopping after 1 turn of Dominator and 0 of Staller",
        ),
        (
            None,
            open_path(),
            HitterSecond,
            "Staller stops Dominator from dominating in the Maker-Breaker total domination game \
             on PATH with Staller starting",
        ),
    ]);
    let late_start = game(two_pairs(), HitterSecond, |rules| {
        (rules.turns.second_to_move, rules.turns.limit) = (true, Some(3));
    });
    assert!(words(&late_start).starts_with("Breaker hits every set within 2 turns in"));
}

#[test]
fn two_hitters_race() {
    assert_words(vec![
        (
            None,
            two_pairs(),
            HitterHitter,
            "the first player wins the race to hit every set on SETS",
        ),
        (
            None,
            Board::Sim(3),
            HitterHitter,
            "the first player wins the race to hit every set on the edges of K3 hitting a triangle",
        ),
        (
            None,
            closed_path(),
            HitterHitter,
            "the first player wins the Maker-Maker domination game on PATH",
        ),
        (
            None,
            board(2, &[&[0], &[1]]),
            HitterHitter,
            "the race to hit every set on a hypergraph (2 vertices, 2 edges) is a draw",
        ),
        (
            Some(2),
            open_path(),
            HitterHitter,
            "neither player can force a win by the deadline in the Maker-Maker total domination game \
             on PATH, stopping after 1 turn of the first player and 1 of the second player",
        ),
    ]);
}

#[test]
fn half_of_a_draw_between_hitters_is_worded_as_in_making() {
    let half = |limit, player| {
        let game = until(limit, board(4, &[&[0], &[1], &[2]]), HitterHitter);
        certificate(unbeaten(&game, player), [certified(&game).proofs.remove(player)])
    };
    assert!(accepts(&half(None, 1)).starts_with("the second player cannot lose the race to hit"));
    assert!(
        accepts(&half(Some(3), 0))
            .starts_with("the second player cannot force a win within 1 turn in")
    );
    assert!(
        accepts(&half(Some(3), 1))
            .starts_with("the first player cannot force a win within 2 turns in")
    );
    assert!(text(&half(None, 1)).contains("|game hitter-hitter second-does-not-lose|"));
}

#[test]
fn offers_are_counted_in_rounds() {
    assert_words(vec![
        (None, two_pairs(), WaiterClient, "Client wins Waiter-Client on SETS"),
        (
            Some(2),
            two_pairs(),
            ClientWaiter,
            "Waiter wins Client-Waiter on SETS, stopping after 2 rounds",
        ),
        (
            Some(1),
            two_pairs(),
            ClientWaiter,
            "Client cannot force a win within 1 round in Client-Waiter on SETS, stopping after 1 round",
        ),
        (
            Some(1),
            two_pairs(),
            WaiterClient,
            "Client cannot be forced to complete a set within 1 round in Waiter-Client on SETS, \
             stopping after 1 round",
        ),
        (
            None,
            Board::Sim(3),
            WaiterClient,
            "Client wins Waiter-Client on the edges of K3 avoiding a triangle",
        ),
        (
            None,
            Board::Sim(3),
            ClientWaiter,
            "Waiter wins Client-Waiter on the edges of K3 building a triangle",
        ),
        (
            None,
            open_path(),
            ClientWaiter,
            "Client wins Client-Waiter on the open neighbourhoods of PATH",
        ),
        (
            Some(0),
            closed_path(),
            WaiterClient,
            "Client cannot be forced to complete a closed neighbourhood within 0 rounds \
             in Waiter-Client on the closed neighbourhoods of PATH, stopping after 0 rounds",
        ),
    ]);
}

#[test]
fn total_domination_is_named_under_the_older_conventions() {
    assert_words(vec![
        (
            None,
            open_path(),
            AvoiderFirst,
            "Dominator wins the total domination game on PATH with Staller starting",
        ),
        (
            None,
            open_path(),
            BreakerFirst,
            "Dominator wins the Maker-Breaker total domination game on PATH with Dominator starting",
        ),
        (
            Some(2),
            open_path(),
            EnforcerFirst,
            "Staller cannot be forced to complete an open neighbourhood within 1 turn in the total \
             domination game on PATH with Dominator starting, \
             stopping after 1 turn of Dominator and 1 of Staller",
        ),
    ]);
}

#[test]
fn a_game_of_offers_with_every_setting() {
    let all = game(board(5, &[&[3, 1]]), ClientWaiter, |rules| {
        (rules.first_holds, rules.second_holds) = (vertices(&[4, 0]), vertices(&[1]));
        (rules.turns.bias, rules.turns.limit) = ([2, 1], Some(2));
    });
    assert_eq!(
        words(&all),
        "Client wins Client-Waiter on a hypergraph (5 vertices, 1 edge), \
         from a position where Waiter holds 2 vertices and Client 1 vertex, \
         at bias 2 for Waiter to 1 for Client, stopping after 2 rounds"
    );
    assert_eq!(
        text(&certified(&all)),
        "avoidcert statement 2|single|game client-waiter second-wins|hypergraph 5|set 2 4|\
         second-sets none|first-holds 1 5|second-holds 2|to-move first|\
         opening|bias 2 1|monotone false|turns 2|end|"
    );
}

#[test]
fn each_convention_and_the_board_have_their_lines() {
    for (convention, expected) in [
        (HitterFirst, "hitter-first first-wins"),
        (HitterSecond, "hitter-second first-wins"),
        (HitterHitter, "hitter-hitter first-wins"),
        (WaiterClient, "waiter-client second-wins"),
        (ClientWaiter, "client-waiter second-wins"),
    ] {
        let found = text(&certified(&until(None, open_path(), convention)));
        let start = format!(
            "avoidcert statement 2|single|game {expected}|total-domination 3|edge 1 2|edge 2 3|"
        );
        assert!(found.starts_with(&start), "{found}");
    }
    let own_sets = game(two_pairs(), HitterHitter, |rules| {
        rules.second_sets = Some(SecondSets::Listed(vec![vertices(&[2, 0])]));
    });
    assert!(text(&certified(&own_sets)).contains("|second-sets listed|set 1 3|"));
    let isolated = claim(Board::TotalDomination(clique(1)), AvoiderFirst, Outcome::Second);
    assert_eq!(
        text(&single(&isolated, line(&[]))),
        "avoidcert statement 1|single|game avoider-first second-wins|total-domination 1|end|"
    );
}

/// The words mention time exactly when they must, and otherwise hold with no limit too.
fn assert_hedges(expected: bool, mut game: Game) {
    let (found, outcome) = (words(&game), general_outcome(&game));
    assert_eq!(
        found.contains(" within ") || found.contains("by the deadline"),
        expected,
        "{found}"
    );
    game.rules.turns.limit = None;
    assert!(expected || general_outcome(&game) == outcome, "{found}");
}

#[test]
fn words_that_do_not_hedge_are_true_without_the_deadline_too() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let (mut hitting, mut offers) = (dice.hitting_game(5), dice.offers_game(5));
        hitting.rules.turns.limit = Some(dice.below(7));
        let mut rules = General::new(&hitting).unwrap();
        let decides =
            rules.value(rules.start) == rules.if_run_out && rules.stops_early(rules.start);
        assert_hedges(decides || hitting.rules.convention != HitterHitter, hitting);
        offers.rules.turns.limit = Some(dice.below(6));
        let mut rules = Offers::new(&offers).unwrap();
        let decides =
            rules.value(rules.start) == rules.if_run_out && rules.stops_early(rules.start);
        assert_hedges(decides, offers);
    }
    check(300, property as fn(Seed));
}

//! The words and the canonical text of a general game show every setting.

use crate::provers::general::proofs_of;
use crate::provers::replay::line;
use crate::reference::boards::{clique, graph};
use crate::reference::encoding::Encoding;
use crate::reference::general::{General, general_outcome};
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_rules::SETTINGS;
use crate::support::{accepts, board, certificate, game, general, in_full, unbeaten, vertices};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, BreakerFirst, EnforcerFirst};
use avoidcert_check::Convention::{MakerFirst, MakerMaker, Race};
use avoidcert_check::verify;
use avoidcert_check::{Board, Claim, Game, Graph, Outcome, Rules, SecondSets, Verified, players};

fn verified(game: &Game) -> Option<Verified> {
    let outcome = general_outcome(game)?;
    let proofs = proofs_of(game, outcome, &mut Dice::new(Seed(0))).unwrap();
    Some(verify(&general(game, outcome, proofs).to_bytes()).unwrap())
}

fn words(game: &Game) -> String {
    verified(game).unwrap().to_string()
}

fn text(game: &Game) -> String {
    verified(game).unwrap().canonical_text().to_string().replace('\n', "|")
}

#[test]
fn a_game_with_every_setting() {
    let all = game(board(5, &[&[1, 0]]), AvoiderAvoider, |rules| {
        rules.second_sets = Some(SecondSets::Listed(vec![vertices(&[3, 1]), vertices(&[1, 2])]));
        (rules.first_holds, rules.second_holds) = (vertices(&[4, 0]), vertices(&[2]));
        rules.turns.second_to_move = true;
        (rules.turns.opening, rules.turns.bias) = (vec![1, 4], [2, 3]);
        (rules.turns.monotone, rules.turns.limit) = (true, Some(3));
    });
    assert_eq!(
        words(&all),
        "the second player wins Avoider-Avoider on a hypergraph (5 vertices, 1 edge), \
         where the second player has 2 sets instead, \
         from a position where the first player holds 2 vertices and the second player 1 vertex, \
         with the second player to move, with opening quotas 1 4, \
         at bias 2 for the first player to 3 for the second player, in monotone play, \
         stopping after 2 turns of the second player and 1 of the first player"
    );
    assert_eq!(
        text(&all),
        "avoidcert statement 2|single|game avoider-avoider second-wins|hypergraph 5|set 1 2|\
         second-sets listed|set 2 3|set 2 4|first-holds 1 5|second-holds 3|to-move second|\
         opening 1 4|bias 2 3|monotone true|turns 3|end|"
    );
}

#[test]
fn each_making_convention_has_its_words() {
    let triangle = || Board::Sim(3);
    let path = Board::Domination(graph(3, [(0, 1), (1, 2)]));
    let own_pattern = game(Board::HGame(clique(2), clique(2)), MakerMaker, |rules| {
        rules.second_sets = Some(SecondSets::Pattern(clique(1)));
    });
    assert!(text(&own_pattern).contains("|pattern 2|edge 1 2|second-sets pattern 1|first-holds|"));
    for (game, expected) in [
        (
            game(triangle(), BreakerFirst, |_| {}),
            "Breaker wins Maker-Breaker on the edges of K3 building a triangle with Breaker starting",
        ),
        (
            game(triangle(), MakerMaker, |_| {}),
            "Maker-Maker on the edges of K3 building a triangle is a draw",
        ),
        (
            game(path, MakerFirst, |_| {}),
            "Staller wins the Maker-Breaker domination game on a graph (3 vertices, 2 edges) \
             with Staller starting",
        ),
        (
            own_pattern,
            "the second player wins Maker-Maker on the vertices of a graph (2 vertices, 1 edge) \
             building a pattern (2 vertices, 1 edge), \
             where the second player has a pattern (1 vertex, 0 edges) instead",
        ),
    ] {
        assert_eq!(words(&game), expected);
    }
}

#[test]
fn two_general_claims_are_a_pair() {
    let claim = Claim::Game(game(board(1, &[&[0]]), MakerFirst, |_| ()), Outcome::First);
    let both = in_full(vec![claim.clone(), claim], [line(&[]), line(&[])]);
    let text = verify(&both.to_bytes()).unwrap().canonical_text().to_string();
    assert!(text.starts_with("avoidcert statement 2\npair\n"), "{text}");
}

#[test]
fn a_game_of_version_1_names_its_players() {
    let players = |board| players(&Game { board, rules: Rules::EnforcerFirst });
    assert_eq!(players(board(1, &[])), ["Enforcer", "Avoider"]);
    assert_eq!(players(Board::Domination(clique(2))), ["Dominator", "Staller"]);
}

#[test]
fn a_race_that_black_does_not_win_is_no_win_for_white() {
    let race = |set| game(board(2, &[set]), Race, |_| {});
    let on_board = "the race to a set on a hypergraph (2 vertices, 1 edge)";
    assert_eq!(words(&race(&[0])), format!("Black wins {on_board}"));
    assert_eq!(words(&race(&[0, 1])), format!("Black cannot force a win in {on_board}"));
    assert!(text(&race(&[0, 1])).contains("|game race first-does-not-win|"));
}

#[test]
fn a_second_player_with_an_empty_list_has_no_set() {
    let race = game(board(1, &[&[0]]), Race, |rules| {
        rules.second_sets = Some(SecondSets::Listed(Vec::new()));
    });
    assert!(words(&race).ends_with("(1 vertex, 1 edge), where White has no set to complete"));
}

#[test]
fn a_deadline_that_decides_says_who_was_timed_and_for_how_many_turns() {
    let (sets, clique) = (|| board(4, &[&[0, 1, 2]]), || Board::Domination(clique(4)));
    let forced = "cannot be forced to complete";
    for (board, convention, opening) in [
        (sets(), MakerFirst, "Maker cannot force a win within 2 turns in Maker-Breaker on".into()),
        (sets(), BreakerFirst, "Maker cannot force a win within 1 turn in".into()),
        (sets(), Race, "Black cannot force a win within 2 turns in the race".into()),
        (sets(), AvoiderFirst, format!("Avoider {forced} a set within 2 turns in")),
        (sets(), EnforcerFirst, format!("Avoider {forced} a set within 1 turn in")),
        (sets(), MakerMaker, "neither player can force a win by the deadline in".into()),
        (sets(), AvoiderAvoider, "neither player can force a win by the deadline in".into()),
        (clique(), BreakerFirst, "Staller cannot force a win within 1 turn in".into()),
        (clique(), AvoiderFirst, format!("Staller {forced} a closed neighbourhood within 2 turns")),
    ] {
        let found = words(&game(board, convention, |rules| rules.turns.limit = Some(3)));
        assert!(found.starts_with(&opening), "{found}");
    }
    let late_start = game(sets(), MakerFirst, |rules| {
        (rules.turns.second_to_move, rules.turns.limit) = (true, Some(3));
    });
    assert!(words(&late_start).starts_with("Maker cannot force a win within 1 turn in"));
}

#[test]
fn a_player_who_is_unbeaten_only_until_a_deadline_is_not_said_never_to_lose() {
    for (convention, player, opening) in [
        (MakerMaker, 0, "the second player cannot force a win within 1 turn in"),
        (AvoiderAvoider, 0, "the first player cannot be forced to complete a set within 2"),
        (MakerMaker, 1, "the first player cannot force a win within 2 turns in"),
    ] {
        let game = game(board(4, &[&[0, 1, 2]]), convention, |rules| rules.turns.limit = Some(3));
        let half = certificate(unbeaten(&game, player), [line(&[])]);
        let found = verify(&half.to_bytes()).unwrap().to_string();
        assert!(found.starts_with(opening), "{found}");
    }
    let longer = game(board(5, &[&[0, 1, 2]]), MakerMaker, |rules| rules.turns.limit = Some(4));
    let found = accepts(&certificate(unbeaten(&longer, 0), [line(&[])]));
    assert!(found.starts_with("the second player cannot force a win within 2 turns"), "{found}");
}

#[test]
fn words_that_do_not_hedge_are_true_without_the_deadline_too() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let mut game = dice.general_game(5);
        game.rules.turns.limit = Some(dice.below(6));
        let (reference, outcome) = (General::new(&game).unwrap(), general_outcome(&game).unwrap());
        let found = words(&game);
        let hedges = found.contains(" within ") || found.contains("by the deadline");
        let stops_early = reference.stops_early(reference.start);
        assert_eq!(hedges, outcome == reference.if_run_out && stops_early, "{found}");
        game.rules.turns.limit = None;
        assert!(hedges || general_outcome(&game) == Some(outcome), "{found}");
    }
    check(300, property as fn(Seed));
}

#[test]
fn held_edges_are_followed_when_they_are_sorted() {
    let reversed = Graph { edges: clique(4).edges.into_iter().rev().collect(), vertices: 4 };
    let [one, other] = [(clique(4), [0, 1]), (reversed, [4, 5])].map(|(host, held)| {
        let board = Board::Ramsey(host, clique(3));
        text(&game(board, MakerFirst, |rules| rules.second_holds = vertices(&held)))
    });
    assert!(one.contains("|second-holds 1 2|"), "{one}");
    assert_eq!(one, other);
}

#[test]
fn the_text_changes_exactly_when_the_game_does() {
    /// With its lists in one order.
    fn sorted(mut game: Game) -> Game {
        fn sort<T: Ord>(list: &mut Vec<T>) {
            list.sort();
            list.dedup();
        }
        sort(&mut game.rules.first_holds);
        sort(&mut game.rules.second_holds);
        match &mut game.rules.second_sets {
            Some(SecondSets::Listed(sets)) => {
                sets.iter_mut().for_each(sort);
                sort(sets);
            }
            Some(SecondSets::Pattern(pattern)) => sort(&mut pattern.edges),
            _ => {}
        }
        game
    }
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let game = dice.general_game(4);
        for setting in SETTINGS {
            let mut varied = game.clone();
            dice.vary(&mut varied, setting);
            if general_outcome(&varied).is_some() {
                let is_same = sorted(varied.clone()) == sorted(game.clone());
                assert_eq!(text(&varied) == text(&game), is_same, "{game:?} {varied:?}");
            }
        }
    }
    check(150, property as fn(Seed));
}

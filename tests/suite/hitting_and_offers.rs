//! Hitting and offers: the winner against brute force, and each strategy in play under the reference rules.

use crate::reference::boards::{graph, hypergraph};
use crate::reference::general::{General, general_outcome};
use crate::reference::offers::{Offers, WAITER, has_offers, vertices_of};
use crate::reference::random::{Dice, Seed, check};
use crate::reference::statements::provers;
use crate::reference::values::WINS;
use crate::solving::run;
use crate::support::Scratch;
use avoidcert::{Match, Solution, Solver, Turn};
use avoidcert_check::{Board, Claim, Convention, Game, Outcome};
use itertools::Itertools;
use std::collections::VecDeque;

/// A match, with the strategy's moves as vertices. Each says whether its turn goes on.
struct Seat<'a> {
    game: Match,
    names: &'a [String],
    replies: VecDeque<(u32, bool)>,
}

impl<'a> Seat<'a> {
    fn new(game: Match, names: &'a [String]) -> Seat<'a> {
        let replies = Seat::numbered(game.moves(), names);
        Seat { game, names, replies }
    }

    fn numbered(turns: &[Turn], names: &[String]) -> VecDeque<(u32, bool)> {
        let number =
            |name: &str| names.iter().position(|it| it == name.trim_end_matches('+')).unwrap();
        turns.iter().map(|turn| (number(turn.name()) as u32, turn.name().ends_with('+'))).collect()
    }

    fn play(&mut self, vertex: u32, goes_on: bool) {
        assert!(self.replies.is_empty(), "the strategy has moved out of turn");
        let name = format!("{}{}", self.names[vertex as usize], if goes_on { "+" } else { "" });
        self.replies = Seat::numbered(self.game.play(&name).unwrap(), self.names);
    }

    fn hit(&mut self, rules: &General, prover: usize, dice: &mut Dice) -> Outcome {
        let mut state = rules.start;
        while rules.ended(state).is_none() {
            let legal = rules.moves(state);
            let mut vertex = dice.pick(&legal);
            match rules.mover(state.turn) == prover {
                true => vertex = self.replies.pop_front().unwrap().0,
                false => self.play(vertex, false),
            }
            assert!(legal.contains(&vertex));
            state = rules.after(state, vertex);
        }
        rules.ended(state).unwrap()
    }

    fn offer(&mut self, rules: &Offers, prover: usize, dice: &mut Dice) -> Outcome {
        let mut round = rules.start;
        while rules.ended(round).is_none() {
            let (offer, kept) = if prover == WAITER {
                let offer = self.replies.drain(..).map(|(vertex, _)| 1 << vertex).sum();
                assert!(rules.allows(round, offer), "{offer:b}");
                let kept = dice.pick(&vertices_of(offer));
                self.play(kept, false);
                (offer, kept)
            } else {
                let offer = dice.pick(&rules.offers(round));
                let vertices = dice.shuffled(vertices_of(offer));
                for (place, &vertex) in vertices.iter().enumerate() {
                    self.play(vertex, place + 1 < vertices.len());
                }
                (offer, self.replies.pop_front().unwrap().0)
            };
            round = rules.after(round, offer, kept);
        }
        rules.ended(round).unwrap()
    }
}

/// Solves the game, shows each proof, and plays it against random opponents.
fn solved_and_played(game: &Game, dice: &mut Dice) -> (Outcome, Solution) {
    let (solver, scratch) = (Solver::default(), Scratch::new());
    let solution = solver.solve(game.clone()).unwrap_or_else(|error| panic!("{error}: {game:?}"));
    let Claim::Game(_, outcome) = *solution.claim() else { panic!("no game") };
    scratch.write("c", solution.bytes());
    for (index, prover) in provers(outcome).into_iter().enumerate() {
        let shown = run(&scratch, &format!("show c --json --proof {}", index + 1)).json();
        let names: Vec<String> = serde_json::from_value(shown["names"].clone()).unwrap();
        for _ in 0..12 {
            let mut seat = Seat::new(solver.play_proof(&solution, index).unwrap(), &names);
            let result = match has_offers(game) {
                true => seat.offer(&Offers::new(game).unwrap(), prover, dice),
                false => seat.hit(&General::new(game).unwrap(), prover, dice),
            };
            assert!(result == outcome || result == WINS[prover], "{game:?}: {:?}", seat.game);
            assert!(seat.replies.is_empty() && seat.game.winner().is_some(), "{game:?}");
        }
    }
    (outcome, solution)
}

#[test]
fn a_hitting_game_has_the_winner_of_brute_force() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let game = dice.hitting_game(9);
        assert_eq!(Some(solved_and_played(&game, dice).0), general_outcome(&game), "{game:?}");
    }
    check(250, property as fn(Seed));
}

#[test]
fn a_game_of_offers_has_the_winner_of_brute_force() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let game = dice.offers_game(8);
        assert_eq!(Some(solved_and_played(&game, dice).0), general_outcome(&game), "{game:?}");
    }
    check(250, property as fn(Seed));
}

/// These are too large for brute force, and large enough for sums and for games that recur.
#[test]
fn both_bounds_hold_in_play_on_sparse_graphs() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let order = 2 * (6 + dice.below(5));
        let links =
            (1..order).filter(|v| v % 2 == 1 || !dice.one_in(4)).map(|v| (v - 1, v)).collect_vec();
        let chords = (0..3).map(|_| dice.below(order - 3)).map(|v| (v, v + 3)).collect_vec();
        let board = Board::Domination(graph(order, links.into_iter().chain(chords).unique()));
        let hitter = dice.below(2) as usize;
        let mut game = Game {
            board,
            rules: [Convention::HitterFirst, Convention::HitterSecond][hitter].into(),
        };
        // A perfect matching dominates in half as many turns as there are vertices.
        let enough = (order / 4..=order / 2).find(|turns| {
            game.rules.turns.limit = Some(2 * turns);
            solved_and_played(&game, dice).0 == WINS[hitter]
        });
        assert!(enough.is_some(), "{game:?}");
    }
    check(15, property as fn(Seed));
}

#[test]
fn offers_hold_in_play_on_progressions() {
    let dice = &mut Dice::new(Seed(0));
    let cases = itertools::iproduct!(
        [Convention::WaiterClient, Convention::ClientWaiter],
        [(9, 3), (13, 4)],
        1..=2,
        [None, Some(4)]
    );
    let winners = cases.map(|(convention, (order, terms), bias, limit)| {
        let every = itertools::iproduct!(0..order, 1..order)
            .filter(|(first, gap)| first + gap * (terms - 1) < order);
        let sets = every.map(|(first, gap)| (0..terms).map(|term| first + gap * term).collect());
        let mut game =
            Game { board: Board::Hypergraph(hypergraph(order, sets)), rules: convention.into() };
        (game.rules.turns.bias[WAITER], game.rules.turns.limit) =
            (bias, limit.filter(|_| order < 10));
        format!("{convention:?} {:?}", solved_and_played(&game, dice).0)
    });
    assert_eq!(winners.unique().count(), 4, "each player wins under each of the rules");
}

/// Both players have the same sets, so many of its games differ only in who still has which.
#[test]
fn a_long_race_to_dominate_keeps_its_games_apart() {
    let line = "solve P4xP5 --rules maker-maker-domination --threads 1 --json";
    assert_eq!(run(&Scratch::new(), line).json()["winner"], "first");
}

#[test]
fn a_generous_deadline_is_met_by_a_move_and_a_pairing() {
    for game in ["P10xP10 --first dominator --within 50", "P7xP7 --first staller --within 24"] {
        let line =
            format!("solve {game} --rules maker-breaker-domination --timed dominator --json");
        let solved = run(&Scratch::new(), &line).json();
        assert!(
            solved["winner"] == "dominator" && solved["bytes"].as_u64() < Some(10_000),
            "{solved}"
        );
    }
}

#[test]
fn the_options_make_the_games_that_they_name() {
    let scratch = Scratch::new();
    for (options, words) in [
        (
            "P4 --rules maker-breaker --within 2 --timed breaker",
            "Maker stops Breaker from hitting every set within 2 turns",
        ),
        (
            "C4 --rules maker-breaker-domination --total --within 2 --timed dominator",
            "Dominator dominates within 2 turns in the Maker-Breaker total",
        ),
        (
            "P5 --rules maker-breaker-domination --bias dominator=2",
            "at bias 1 for Staller to 2 for Dominator",
        ),
        ("P4 --rules domination --total", "the total domination game"),
        (
            "C5 --rules maker-maker-domination",
            "the first player wins the Maker-Maker domination game",
        ),
        (
            "C6 --rules client-waiter --neighbourhoods --total",
            "Client-Waiter on the open neighbourhoods",
        ),
        (
            "sim:5 --rules waiter-client --bias 1:2 --within 2 --second-holds 01",
            "Waiter holds 0 vertices and Client 1 vertex, at bias 2 for Waiter to 1 for Client, stopping after 2 rounds",
        ),
    ] {
        let solved = run(&scratch, &format!("solve {options} -o c --json")).json();
        assert!(solved["statement"].as_str().unwrap().contains(words), "{solved}");
        assert_eq!(
            run(&scratch, &format!("verify c {options} --json")).json()["winner"],
            solved["winner"]
        );
    }
    assert_eq!(run(&scratch, "solve sim:5 --rules waiter-client -o c").code, 0);
    run(&scratch, "verify c sim:5 --rules client-waiter")
        .assert_fails(1, "a Client who builds a set");
}

#[test]
fn a_command_that_cannot_take_them_says_so() {
    let scratch = Scratch::new();
    for (game, kind) in [
        ("P4 --rules maker-maker-domination", "every set is to be hit"),
        ("P4 --rules waiter-client", "Waiter-Client"),
    ] {
        assert_eq!(run(&scratch, &format!("solve {game} -o c")).code, 0);
        for line in [
            format!("solve {game} --replay"),
            format!("split {game} --jobs 2 -o jobs"),
            format!("export {game}"),
            "expand c -o d".into(),
        ] {
            run(&scratch, &line).assert_fails(2, kind);
        }
    }
    for (options, reason) in [
        ("--all-moves", "a move is a whole round"),
        ("--moves 1", "give a position by --first-holds"),
        ("--bias 2:1", "Client keeps one vertex"),
        ("--first avoider", "leave out --first"),
        ("--monotone", "--monotone is for"),
        ("--total", "--total needs"),
    ] {
        run(&scratch, &format!("solve P4 --rules waiter-client {options}")).assert_fails(2, reason);
    }
}

#[test]
fn a_sweep_takes_them() {
    let scratch = Scratch::new();
    let sweep = |source: &str, target: &str| {
        run(
            &scratch,
            &format!(
                "sweep --reduction cat --source hypergraph --count 60 {source} {target} --json"
            ),
        )
    };
    // With time for the whole board, to hit every set is to win as Breaker.
    let agreed =
        sweep("--source-rules maker-breaker", "--rules maker-breaker --within 6 --timed breaker")
            .json();
    assert_eq!(agreed["agreed"], 60);
    assert_eq!(
        sweep("--source-rules waiter-client", "--rules waiter-client --within 3").json()["agreed"],
        60
    );
    assert_eq!(sweep("--source-rules waiter-client", "--rules waiter-client --within 1").code, 1);
}

#[test]
fn an_offer_is_played_by_its_vertices() {
    let scratch = Scratch::new();
    assert_eq!(run(&scratch, "solve K4 --pattern K3 --rules waiter-client -o c.cert").code, 0);
    let played = scratch.pipe(&["play", "c.cert"], "1-2+3-4 1-3+").stdout;
    assert!(played.contains("Client 1-2") || played.contains("Client 3-4"), "{played}");
    assert!(played.contains("<1-3>"), "{played}");
    scratch.pipe(&["play", "c.cert"], "1-2+1-2").assert_fails(2, "is on offer already");
    assert!(run(&scratch, "show c.cert").stdout.contains("A potential"));
}

//! `--fewest`, `--threshold`, `--first both` and `--expect`, against brute force.

use crate::reference::boards::losing_sets;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::solving::run;
use crate::support::Scratch;
use avoidcert::{Figure, Input, Options, OutcomeClass, Problem, Role, RulesName, Solver, Starter};
use avoidcert_check::{Board, Convention, Game, Outcome};
use serde_json::{Value, json};

/// The figure on a random board, and the game that it is about.
fn figure(dice: &mut Dice, options: &Options) -> Option<(Figure, Game)> {
    let order = 1 + dice.below(8);
    let sets = losing_sets(&Board::Hypergraph(dice.hypergraph(order))).unwrap().edges;
    let solver = Solver::default();
    let problem = solver.read(Input::sets(1..=order, sets), options).unwrap();
    let Problem::Game(game) = problem.problem().clone() else { panic!("no game") };
    general_outcome(&game)?;
    let solution = solver.solve(&problem).unwrap();
    assert_eq!(solver.verify(&solution, problem).unwrap().solution.figure(), solution.figure());
    Some((solution.figure().unwrap(), game))
}

fn changed(game: &Game, change: impl FnOnce(&mut avoidcert_check::Rules)) -> Outcome {
    let mut game = game.clone();
    change(&mut game.rules);
    general_outcome(&game).unwrap()
}

#[test]
fn the_fewest_turns_are_the_least_deadline_that_is_met() {
    fn property(seed: Seed) {
        use RulesName::{
            AvoiderAvoider, AvoiderEnforcer, ClientWaiter, MakerBreaker, MakerMaker, WaiterClient,
        };
        let (dice, mut options) = (&mut Dice::new(seed), Options::default());
        let rules = dice.pick(&[
            AvoiderEnforcer,
            AvoiderAvoider,
            MakerBreaker,
            MakerBreaker,
            MakerMaker,
            WaiterClient,
            ClientWaiter,
        ]);
        let has_offers = matches!(rules, WaiterClient | ClientWaiter);
        options.rules = Some(rules);
        options.fewest = true;
        options.first =
            (rules == MakerBreaker).then(|| dice.pick(&[Starter::Maker, Starter::Breaker]));
        options.bias = dice
            .one_in(3)
            .then(|| [if has_offers { 1 } else { 1 + dice.below(2) }, 1 + dice.below(2)]);
        let Some((found, game)) = figure(dice, &options) else { return };
        let winner = general_outcome(&game).unwrap();
        let convention = match (game.rules.convention, winner) {
            (Convention::MakerFirst, Outcome::Second) => Convention::HitterSecond,
            (Convention::BreakerFirst, Outcome::First) => Convention::HitterFirst,
            (same, _) => same,
        };
        let is_met = |&turns: &u32| {
            winner
                == changed(&game, |rules| {
                    rules.convention = convention;
                    rules.turns.limit = Some(if has_offers { turns } else { 2 * turns });
                })
        };
        let holds_out = matches!(
            (convention, winner),
            (_, Outcome::Draw)
                | (Convention::AvoiderFirst | Convention::ClientWaiter, Outcome::First)
                | (Convention::WaiterClient, Outcome::Second)
        );
        assert_eq!(found, Figure::Turns((0..=8).find(is_met).filter(|_| !holds_out)), "{game:?}");
    }
    check(300, property as fn(Seed));
}

#[test]
fn the_threshold_is_the_least_bias_at_which_breaker_wins() {
    fn property(seed: Seed) {
        let (dice, mut options) = (&mut Dice::new(seed), Options::default());
        let breaker = dice.below(2) as usize;
        options.rules = Some(RulesName::MakerBreaker);
        options.first = Some([Starter::Breaker, Starter::Maker][breaker]);
        options.threshold = true;
        let (found, game) = figure(dice, &options).unwrap();
        let wins = |&q: &u32| {
            changed(&game, |rules| rules.turns.bias[breaker] = q)
                == [Outcome::First, Outcome::Second][breaker]
        };
        assert_eq!(found, Figure::Threshold((1..=9).find(wins)), "{game:?}");
    }
    check(100, property as fn(Seed));
}

#[test]
fn the_outcome_class_keeps_each_players_bias() {
    fn property(seed: Seed) {
        let (dice, mut options) = (&mut Dice::new(seed), Options::default());
        let quotas = [1 + dice.below(2), 1 + dice.below(2)];
        options.first = Some(Starter::Both);
        options.quotas = vec![(Role::Enforcer, quotas[1]), (Role::Avoider, quotas[0])];
        let (found, game) = figure(dice, &options).unwrap();
        let starting = |convention, bias| {
            changed(&game, |rules| (rules.convention, rules.turns.bias) = (convention, bias))
        };
        let winners = [
            starting(Convention::AvoiderFirst, quotas),
            starting(Convention::EnforcerFirst, [quotas[1], quotas[0]]),
        ];
        let class = match winners {
            [Outcome::First, Outcome::First] => OutcomeClass::First,
            [Outcome::First, _] => OutcomeClass::Always(Role::Avoider),
            [_, Outcome::First] => OutcomeClass::Always(Role::Enforcer),
            _ => OutcomeClass::Second,
        };
        assert_eq!(found, Figure::Outcome(class), "{game:?}");
    }
    check(100, property as fn(Seed));
}

const LADDER: &str = "P2xP5 --rules maker-breaker-domination --first dominator";

#[test]
fn verify_takes_a_figure_only_from_the_claims_that_show_it() {
    let scratch = Scratch::new();
    assert_eq!(run(&scratch, &format!("solve {LADDER} --fewest -o c --json")).json()["turns"], 4);
    assert_eq!(run(&scratch, &format!("verify c {LADDER} --fewest --json")).json()["turns"], 4);
    assert_eq!(run(&scratch, "show c --json").json()["figure"], "fewest turns: 4");
    assert_eq!(
        run(&scratch, &format!("verify c {LADDER} --within 3 --timed dominator --json")).json()["timed"],
        "dominator"
    );
    run(&scratch, &format!("verify c {LADDER} --threshold"))
        .assert_fails(1, "does not show the threshold bias");
    run(&scratch, &format!("verify c {LADDER} --fewest --total"))
        .assert_fails(1, "your game has total domination");
    run(&scratch, "verify c P2xP5 --rules maker-breaker-domination --fewest")
        .assert_fails(1, "in that order");
    // An upper bound alone is no figure, and nor is a plain win.
    for options in ["--within 4 --timed dominator", ""] {
        assert_eq!(run(&scratch, &format!("solve {LADDER} {options} -o half")).code, 0);
        run(&scratch, &format!("verify half {LADDER} --fewest"))
            .assert_fails(1, "does not show the fewest turns");
    }
}

#[test]
fn a_stream_gets_a_figure_and_a_certificate_for_each_row() {
    let scratch = Scratch::new();
    // The path and the triangle on three vertices.
    scratch.write("g.g6", "Bg\nBw\n");
    for (option, field, values) in [
        ("--fewest", "turns", json!([2, 1])),
        ("--threshold", "threshold", json!([2, 1])),
        ("--first both", "outcome", json!(["first", "dominator"])),
    ] {
        let line =
            format!("solve g.g6 --rules maker-breaker-domination {option} -o {field}.cert --json");
        // The second run finds its own files.
        for _ in 0..2 {
            let rows = run(&scratch, &line).stdout;
            let found =
                rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap()[field].clone());
            assert_eq!(found.collect::<Value>(), values);
        }
    }
    run(&scratch, "solve g.g6 --rules maker-breaker-domination --threshold -o turns.cert")
        .assert_fails(2, "not from this input");
}

#[test]
fn another_winner_than_expected_is_a_failure() {
    let scratch = Scratch::new();
    run(&scratch, "solve sim:6 --expect first -o c")
        .assert_fails(1, "expected first, but the winner is second");
    assert_eq!(run(&scratch, "verify c sim:6 --expect Second").code, 0);
    run(&scratch, "verify c sim:6 --expect draw").assert_fails(1, "s NOT VERIFIED");
    run(&scratch, &format!("solve {LADDER} --within 3 --timed dominator --expect staller"))
        .assert_fails(1, "names no winner");
    scratch.write("g.g6", "Bg\nBw\n");
    run(&scratch, "solve g.g6 --rules maker-breaker-domination --expect dominator")
        .assert_fails(1, "line 1: expected dominator");
    assert_eq!(
        run(&scratch, "solve P3 --rules maker-breaker-domination --first both --expect first").code,
        0
    );
}

#[test]
fn options_that_leave_no_one_question_are_refused() {
    let scratch = Scratch::new();
    for (line, reason) in [
        ("solve P3 --fewest --first both", "only one of"),
        ("solve P3 --fewest --within 2", "take no --within"),
        ("solve P3 --threshold", "is for maker-breaker"),
        ("solve P3 --rules maker-breaker --threshold --bias 1:2", "takes no --bias"),
        ("solve P3 --rules maker-maker --first both", "no choice of who starts"),
        ("solve P3 --first both --moves 1", "takes no --moves"),
        ("solve P3 --first both --all-moves", "--all-moves takes one game"),
        ("solve P3 --last both", "--last takes a player's role"),
        ("split P3 --first both --jobs 1 -o jobs", "takes one game"),
        ("export P3 --first both", "takes one game"),
        ("reduce P3 --first both --to uniform", "takes one game"),
        ("sweep --reduction cat --first both", "takes one game"),
        ("solve P3 --rules maker-breaker --timed breaker", "--timed needs --within"),
        ("solve P3 --within 1 --timed enforcer", "times the player who avoids"),
        ("solve P3 --rules maker-breaker-domination --bias maker=2", "names staller and dominator"),
        ("solve P3 --bias avoider=2,avoider=3", "names avoider twice"),
    ] {
        run(&scratch, line).assert_fails(2, reason);
    }
}

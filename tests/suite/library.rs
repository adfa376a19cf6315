//! The library, through its public items alone. The examples of `docs/library.md` are doctests.

mod limits;
mod reading;
mod released;

use crate::solving::run;
use crate::support::{Scratch, repository};
use avoidcert::check::{
    Board, Construction, Formula, Game, Graph, Layer, Quantifier, Rules, Vertex,
};
use avoidcert::{
    Cancel, Certified, Error, Input, Match, NamedProblem, Options, ProofKinds, Role, RulesName,
    Side, Solution, Solver, Winner,
};

fn under(rules: RulesName) -> Options {
    let mut options = Options::default();
    options.rules = Some(rules);
    options
}

fn named(name: &str) -> NamedProblem {
    Solver::default().read(Input::name(name), &Options::default()).unwrap()
}

/// Maker wins by taking b.
fn path(vertices: [&str; 3]) -> NamedProblem {
    let sets = Input::sets(vertices, [["a", "b"], ["b", "c"]]);
    Solver::default().read(sets, &under(RulesName::MakerBreaker)).unwrap()
}

fn play_out(mut play: Match) -> Option<Winner> {
    while let Some(name) = play.legal_moves().first().map(ToString::to_string) {
        assert_eq!(play.winner(), None);
        play.play(&name).unwrap();
    }
    play.winner()
}

#[test]
fn everything_can_go_to_another_thread() {
    fn shared<T: Send + Sync + 'static>() {}
    shared::<(Solver, Cancel, Input, Options, NamedProblem, Solution, Certified, Match, Error)>();
}

#[test]
fn a_deadline_or_a_race_gives_no_plain_win() {
    use RulesName::{AvoiderEnforcer, MakerBreaker, MakerBreakerDomination, MakerMaker};
    let solver = Solver::default();
    let by_deadline = |winner, timed| Winner::ByDeadline { winner, timed };
    for (name, rules, within, winner) in [
        ("mnk:3,3,3", MakerBreaker, None, Winner::Player(Role::Maker)),
        ("mnk:3,3,3", MakerBreaker, Some(2), by_deadline(Role::Breaker, Role::Maker)),
        ("mnk:3,3,3", AvoiderEnforcer, Some(2), by_deadline(Role::Avoider, Role::Avoider)),
        ("mnk:3,3,3", MakerMaker, None, Winner::Draw),
        ("mnk:3,3,3", MakerMaker, Some(2), Winner::DrawByDeadline),
        ("C6", MakerBreakerDomination, Some(1), Winner::Undecided { timed: Role::Staller }),
    ] {
        let mut options = under(rules);
        options.within = within;
        let solution = solver.solve(solver.read(Input::name(name), &options).unwrap()).unwrap();
        assert_eq!(solution.winner(), winner, "{solution:?}");
        if winner != Winner::Draw {
            assert_eq!(play_out(solver.play(&solution).unwrap()), Some(winner), "{solution:?}");
        }
    }
    let race = "#positions\na b c\n#times\nt1 t2 t3\n#blackturns\nt1 t3\n#blackwins\na b c\n#whitewins\na b\n";
    let race = solver.read(Input::text(race), &Options::default()).unwrap();
    let winner = solver.solve(race).unwrap().winner();
    assert_eq!((winner, winner.word()), (Winner::NotBlack, None));
}

#[test]
fn the_kinds_of_proof_can_be_restricted() {
    let replay = Solver::default().with_proofs(ProofKinds::Replay);
    let needs_lemmas =
        |certified: &Certified| certified.verified().layers().contains(&Layer::Lemmas);
    assert!(!needs_lemmas(&replay.solve(path(["a", "b", "c"])).unwrap()));
    let reduced = |solver: &Solver| solver.reduce(named("P2"), Construction::Domination).unwrap();
    assert!(needs_lemmas(&reduced(&Solver::default()).target));
    assert!(!needs_lemmas(&reduced(&replay).target));

    let version_1 = Solver::default().with_proofs(ProofKinds::Version1);
    let Err(Error::Input(detail)) = version_1.solve(path(["a", "b", "c"])) else { panic!() };
    assert!(detail.cause.contains("only plain avoidance"), "{detail}");
}

#[test]
fn a_certificate_is_tied_to_its_game_by_the_names() {
    let solver = Solver::default();
    let solution = solver.solve(path(["a", "b", "c"])).unwrap();
    let certified = solver.check(solution.bytes()).unwrap();
    let verification = solver.verify(&certified, path(["b", "c", "a"])).unwrap();
    assert!(verification.names_agree);
    assert_eq!(verification.solution.winner(), Winner::Player(Role::Maker));
    let bare = path(["a", "b", "c"]).problem().clone();
    assert!(!solver.verify(&certified, bare).unwrap().names_agree);

    let other = Input::sets(["a", "b", "c"], [["a", "b"], ["a", "c"]]);
    let other = solver.read(other, &under(RulesName::MakerBreaker)).unwrap();
    let Err(Error::OtherGame(detail)) = solver.verify(&certified, other) else { panic!() };
    assert_eq!(detail.cause, "the certificate lacks your set {a c}");
}

#[test]
fn an_ill_formed_game_is_refused_and_matches_no_certificate() {
    let solver = Solver::default();
    let mut game = Game { board: Board::Sim(4), rules: Rules::AvoiderAvoider };
    let solution = solver.solve(game.clone()).unwrap();
    game.rules.first_holds = vec![Vertex(99)];
    let Err(Error::Input(detail)) = solver.solve(game.clone()) else { panic!() };
    assert!(detail.cause.contains("is not on the board"), "{detail}");
    let Err(Error::OtherGame(detail)) = solver.verify(&solution, game) else { panic!() };
    assert!(detail.cause.contains("starting stone"), "{detail}");
}

#[test]
fn an_ill_formed_formula_is_bad_input_and_no_rejection() {
    for (variables, clauses, cause) in [
        (vec![1, 1], vec![vec![1]], "binds variable 1 twice"),
        (vec![0], vec![vec![0]], "variable 0 is not from 1"),
        (vec![1], vec![vec![], vec![-2]], "does not bind literal -2"),
    ] {
        let prefix = variables.into_iter().map(|variable| (Quantifier::Exists, variable)).collect();
        let solved = Solver::default().solve(Formula { prefix, clauses });
        assert!(matches!(&solved, Err(Error::Input(it)) if it.cause.contains(cause)), "{solved:?}");
    }
}

#[test]
fn a_rejection_names_its_rule_and_its_file() {
    let (solver, scratch) = (Solver::default(), Scratch::new());
    let solution = solver.solve(named("sim:4")).unwrap();
    let cut = &solution.bytes()[..solution.bytes().len() - 1];
    assert!(matches!(solver.check(cut), Err(Error::Rejected("bytes", _))));
    scratch.write("cut.cert", cut);
    let Err(Error::Rejected("bytes", detail)) = solver.open(scratch.path("cut.cert")) else {
        panic!()
    };
    assert_eq!(detail.file, Some(scratch.path("cut.cert")));
}

#[test]
fn a_proof_in_parts_is_saved_and_played_with_its_parts() {
    let (solver, scratch) = (Solver::default(), Scratch::new());
    let root = solver.open(repository().join("tests/frozen/v2-parts/root.cert")).unwrap();
    assert!(matches!(solver.check(root.bytes()), Err(Error::Rejected("part", _))));
    root.save(scratch.path("copy.cert")).unwrap();
    let copy = solver.open(scratch.path("copy.cert")).unwrap();
    copy.save(scratch.path("again.cert")).unwrap();
    assert_eq!(copy.digest(), root.digest());
    assert!(play_out(solver.play(&copy.solutions().unwrap()[0]).unwrap()).is_some());

    let part = copy.part_paths().next().unwrap();
    let refusal = |path| root.save(path).unwrap_err().detail().cause.clone();
    assert!(refusal(part.clone()).contains("one of the certificate's parts"));
    std::fs::write(&part, "another").unwrap();
    assert!(refusal(scratch.path("third.cert")).contains("a part of another proof"));
    assert!(!scratch.path("third.cert").exists());
}

#[test]
fn a_move_into_a_missing_part_leaves_the_match_as_it_was() {
    let (solver, scratch) = (Solver::default(), Scratch::new());
    let root = solver.open(repository().join("tests/frozen/v2-parts/root.cert")).unwrap();
    root.save(scratch.path("copy.cert")).unwrap();
    let copy = solver.open(scratch.path("copy.cert")).unwrap();
    let mut game = solver.play(&copy.solutions().unwrap()[0]).unwrap();
    copy.part_paths().for_each(|part| std::fs::remove_file(part).unwrap());

    let state = |game: &Match| (game.moves().len(), game.legal_moves().join(" "));
    let error = loop {
        let (before, name) = (state(&game), game.legal_moves()[0].to_owned());
        if let Err(error) = game.play(&name) {
            assert_eq!(state(&game), before);
            break error;
        }
    };
    assert!(copy.part_paths().any(|part| Some(part) == error.detail().file), "{error}");
    root.save(scratch.path("copy.cert")).unwrap();
    assert!(play_out(game).is_some());
}

#[test]
fn every_certificate_of_the_papers_has_solutions_or_says_why_not() {
    let solver = Solver::default();
    let open = |name: &str| solver.open(repository().join("certificates").join(name)).unwrap();
    let policy = open("sim-k6-three-rules.cert").solutions().unwrap();
    assert_eq!((policy[0].winner(), policy[0].claims().len()), (Winner::Player(Role::Second), 1));

    let mut unsettled = 0;
    for file in std::fs::read_dir(repository().join("certificates")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        match name.ends_with(".cert").then(|| open(&name).solutions()) {
            Some(Ok(solutions)) => assert_eq!(solutions[0].claims().len(), solutions.len()),
            Some(Err(error)) => {
                assert!(
                    matches!(&error, Error::OtherGame(it) if it.cause.contains("settles no game"))
                );
                unsettled += 1;
            }
            None => {}
        }
    }
    assert!(unsettled > 0);
}

#[test]
fn both_sides_of_a_reduction_can_be_verified_and_played() {
    let (solver, scratch) = (Solver::default(), Scratch::new());
    let file = Input::file(repository().join("examples/differ.qdimacs"));
    let formula = solver.read(file, &Options::default()).unwrap();
    let reduction = solver.reduce(&formula, Construction::AvoiderEnforcer).unwrap();
    for side in [&reduction.source, &reduction.target] {
        assert_eq!(play_out(solver.play(side).unwrap()), Some(side.winner()));
    }
    let verification = solver.verify(&reduction.target, &formula).unwrap();
    assert_eq!(verification.solution.side(), Some(Side::Source));
    reduction.target.save(scratch.path("it.cert")).unwrap();
    assert_eq!(run(&scratch, "show it.cert --json").json()["digest"], reduction.source.digest());

    let Err(Error::Input(detail)) = solver.reduce(named("sim:4"), Construction::Uniform) else {
        panic!()
    };
    assert!(detail.cause.contains("must be an Avoider-Enforcer"), "{detail}");
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let solver = Solver::default();
    let mut play = solver.play(&solver.solve(path(["a", "b", "c"])).unwrap()).unwrap();
    let refusal = |play: &mut Match, name| match play.play(name) {
        Err(Error::IllegalMove(detail)) => detail.cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(refusal(&mut play, "b"), "`b` is taken; the legal moves are a c");
    assert_eq!(refusal(&mut play, "z"), "`z` is not on the board; the legal moves are a c");
    let reply = &play.play("c").unwrap()[0];
    assert_eq!((reply.player(), reply.name(), reply.reason().is_some()), (Role::Maker, "a", true));
    assert_eq!(refusal(&mut play, "a"), "the game is over before `a`");
    assert_eq!((play.moves().len(), play.names_are_verified()), (3, false));
    play.restart().unwrap();
    assert_eq!((play.moves().len(), play.winner(), play.result()), (1, None, None));
}

#[test]
fn a_draw_is_played_from_either_side() {
    let solver = Solver::default();
    let board = Board::Ramsey(Graph::complete(3), Graph::complete(3));
    let game = Game { board, rules: Rules::AvoiderAvoider };
    let draw = solver.solve(NamedProblem::new(game, ["x", "y", "z"]).unwrap()).unwrap();
    assert_eq!(draw.strategies(), [Role::First, Role::Second]);
    assert_eq!(solver.play(&draw).unwrap().legal_moves(), ["x-y", "x-z", "y-z"]);
    assert_eq!(solver.play_proof(&draw, 0).unwrap().you(), Role::Second);
    let Err(Error::Input(detail)) = solver.play_proof(&draw, 2) else { panic!() };
    assert!(detail.cause.starts_with("there is no proof 2"), "{detail}");
}

//! From an input and options to a game.

use crate::solving::run;
use crate::support::Scratch;
use avoidcert::check::{Board, Game, Graph, Rules};
use avoidcert::{Claimed, Detail, Error, Format, Input, NamedProblem, Options, Role, RulesName};
use avoidcert::{Solver, Starter, Winner};

fn options(set: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    set(&mut options);
    options
}

fn refusal(input: Input, options: &Options) -> Box<Detail> {
    match Solver::default().read(input, options) {
        Err(Error::Input(detail)) => detail,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_options_mean_what_the_command_lines_do() {
    let (solver, scratch) = (Solver::default(), Scratch::new());
    scratch.write("sets", "a b c\nc d e\n");
    scratch.write("own", "a e\na d\n");
    let agree = |arguments: &str, input, set: fn(&mut Options)| {
        let solution = solver.solve(solver.read(input, &options(set)).unwrap()).unwrap();
        let printed = run(&scratch, &format!("solve {arguments} --json")).json();
        assert_eq!(printed["digest"], solution.digest(), "{arguments}");
        assert_eq!(printed["statement"], solution.statement());
        assert_eq!(printed["winner"].as_str(), solution.winner().word().as_deref());
    };
    agree("sets --format named --last enforcer", Input::file(scratch.path("sets")), |it| {
        it.reading.format = Some(Format::Named);
        it.last = Some(Starter::Enforcer);
    });
    agree("sets --rules maker-maker --second-sets own", Input::text("a b c\nc d e\n"), |it| {
        it.rules = Some(RulesName::MakerMaker);
        it.second_sets = Some(Input::sets(["a", "d", "e"], [["a", "e"], ["a", "d"]]));
    });
    agree(
        "sim:5 --first-holds 01,02 --second-holds 03 --moves 04,34",
        Input::name("sim:5"),
        |it| {
            it.first_holds = vec!["01".into(), "02".into()];
            it.second_holds = vec!["03".into()];
            it.moves = vec!["04".into(), "34".into()];
        },
    );
    agree("C5 --pattern P3 --claim vertices --bias 2:1 --monotone", Input::name("C5"), |it| {
        it.patterns = vec![Input::graph(1..=3, [(1, 2), (3, 2)])];
        it.claim = Some(Claimed::Vertices);
        it.bias = Some([2, 1]);
        it.monotone = true;
    });
    agree("C6 --rules domination --first dominator --within 1", Input::name("C6"), |it| {
        it.rules = Some(RulesName::Domination);
        it.first = Some(Starter::Dominator);
        it.within = Some(1);
    });
}

#[test]
fn an_isolated_vertex_is_kept() {
    let solver = Solver::default();
    let options = options(|it| it.rules = Some(RulesName::MakerBreakerDomination));
    let winner = |order| {
        let graph = solver.read(Input::graph(0..order, [(0, 1), (1, 0)]), &options).unwrap();
        assert_eq!(graph.names().unwrap().len(), order);
        solver.solve(graph).unwrap().winner()
    };
    assert_eq!([2, 3].map(winner), [Role::Dominator, Role::Staller].map(Winner::Player));
}

#[test]
fn warnings_are_kept() {
    let graph = Solver::default().read(Input::name("P3"), &Options::default()).unwrap();
    assert!(
        matches!(graph.warnings(), [note] if note.contains("edges of the graph are the losing sets"))
    );
    assert_eq!(graph.names(), None);
}

#[test]
fn bad_input_has_its_file_and_line() {
    let (scratch, plain) = (Scratch::new(), Options::default());
    let text = "p hs 2 1\n1 7\n";
    scratch.write("bad", text);
    let in_file = refusal(Input::file(scratch.path("bad")), &plain);
    assert_eq!((&in_file.file, in_file.line), (&Some(scratch.path("bad")), Some(2)));
    let in_text = refusal(Input::text(text), &plain);
    assert_eq!((&in_text.file, in_text.line, &in_text.cause), (&None, Some(2), &in_file.cause));
    assert_eq!(in_text.to_string(), format!("the text, line 2: {}", in_text.cause));

    // A file is never taken for a name, nor for standard input.
    for (name, file) in [("K3", "K3"), ("-", "./-")] {
        let missing = refusal(Input::file(name), &plain);
        assert!(missing.cause.starts_with("cannot read"), "{missing}");
        assert_eq!((missing.file, missing.line), (Some(file.into()), None));
    }
}

#[test]
fn what_makes_no_game_is_refused() {
    let plain = Options::default();
    for (input, cause) in [
        (Input::name("Cargo.toml"), "no board or graph has this name"),
        (Input::text("Bw\nBg\n"), "expected one graph, found 2"),
        (Input::sets(["a"], [["b"]]), "`b` is not among the vertices"),
        (Input::sets(["a", "a"], [["a"]]), "`a` names two vertices"),
        (Input::sets(["a b"], [["a b"]]), "`a b` cannot name a vertex"),
        (Input::graph([0], [(0, 0)]), "there is a loop at `0`"),
    ] {
        let detail = refusal(input, &plain);
        assert!(detail.cause.contains(cause) && detail.file.is_none(), "{detail}");
    }
    for (options, cause) in [
        (options(|it| it.bias = Some([0, 1])), "`bias` takes"),
        (options(|it| it.within = Some(0)), "`within` takes"),
        (
            options(|it| (it.first, it.last) = (Some(Starter::Avoider), Some(Starter::Avoider))),
            "not both",
        ),
        (options(|it| it.first = Some(Starter::Maker)), "avoider or enforcer"),
        (options(|it| it.moves = vec!["9".into()]), "`9` is not on the board"),
    ] {
        let detail = refusal(Input::name("P3"), &options);
        assert!(detail.cause.contains(cause), "{detail}");
    }
    let game = Game { board: Board::Domination(Graph::complete(3)), rules: Rules::AvoiderFirst };
    let Err(Error::Input(detail)) = NamedProblem::new(game, ["a", "b"]) else { panic!() };
    assert_eq!(detail.cause, "expected 3 names, found 2");
}

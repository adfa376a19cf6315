//! Each solver has its own limits, and a call that meets one says which.

use crate::reference::encoding::Encoding;
use avoidcert::check::{Board, Claim, Game, Hypergraph, Limit, Outcome, Rules, Statement};
use avoidcert::{Cancel, Error, Input, LimitKind, Limits, Options, Solver, Winner};
use avoidcert_check::{Certificate, Form, MoveId, Proof, Replay, Step};
use std::time::Duration;

/// On 12 points no search ends.
fn sim(points: u32) -> Game {
    Game { board: Board::Sim(points), rules: Rules::AvoiderAvoider }
}

fn limited(set: impl FnOnce(&mut Limits)) -> Solver {
    let mut limits = Limits::default();
    set(&mut limits);
    Solver::default().with_limits(limits)
}

#[test]
fn the_limit_that_was_reached_is_named() {
    let kind = |error| match error {
        Error::Limit(kind, _) => kind,
        other => panic!("{other}"),
    };
    let no_time = limited(|it| it.timeout = Some(Duration::ZERO));
    assert_eq!(kind(no_time.solve(sim(12)).unwrap_err()), LimitKind::Time);
    let no_memory = limited(|it| it.memory = Some(1));
    assert_eq!(kind(no_memory.solve(sim(12)).unwrap_err()), LimitKind::Memory);
    let solver = Solver::default();
    assert_eq!(kind(solver.solve(sim(1000)).unwrap_err()), LimitKind::Checker(Limit::Vertices));
    let huge = solver.read(Input::name("I70000"), &Options::default());
    assert_eq!(kind(huge.unwrap_err()), LimitKind::Size);
}

/// Other tests would count too, so it runs again in a process of its own.
#[test]
fn the_programs_own_memory_does_not_count() {
    const ALONE: &str = "AVOIDCERT_TEST_IS_ALONE";
    if std::env::var_os(ALONE).is_none() {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output = again.arg("the_programs_own_memory").env(ALONE, "").output().unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    }
    let held = std::hint::black_box(vec![1_u8; 200 << 20]);
    limited(|it| it.memory = Some(100 << 20)).with_threads(1).solve(sim(7)).unwrap();
    drop(held);
}

/// The positions of so many nodes pass the checker's usual memory. The steps are spare, so a
/// rejection shows that the check was made.
#[test]
fn two_solvers_have_their_own_budgets() {
    let board = Board::Hypergraph(Hypergraph { vertices: 65_536, edges: Vec::new() });
    let claim = Claim::Game(Game { board, rules: Rules::AvoiderFirst }, Outcome::First);
    let proof = Replay { symmetries: Vec::new(), steps: vec![Step::New(MoveId(0)); 25_000] };
    let (statement, proofs) = (Statement::Single(claim), vec![Proof::Replay(proof)]);
    let bytes = Certificate { statement, form: Form::Short, proofs, notes: Vec::new() }.to_bytes();
    let usual = Solver::default();
    let generous = usual.clone().with_budget(4).with_threads(1);
    assert!(matches!(generous.check(&*bytes), Err(Error::Rejected("spare", _))));
    assert!(matches!(usual.check(bytes), Err(Error::Limit(LimitKind::Checker(Limit::Memory), _))));
}

#[test]
fn a_search_is_cancelled_while_its_solver_goes_on_with_other_games() {
    let (solver, cancel) = (Solver::default().with_threads(1), Cancel::default());
    let cancellable = solver.clone().with_cancel(&cancel);
    std::thread::scope(|scope| {
        let endless = scope.spawn(|| cancellable.solve(sim(12)));
        let winners: Vec<_> =
            (0..200).map(|_| solver.solve(sim(4)).map(|it| it.winner())).collect();
        cancel.cancel();
        assert!(matches!(endless.join().unwrap(), Err(Error::Cancelled(_))));
        assert!(winners.iter().all(|winner| matches!(winner, Ok(Winner::Draw))));
    });
    assert!(matches!(cancellable.solve(sim(3)), Err(Error::Cancelled(_))));
    solver.solve(sim(3)).unwrap();
}

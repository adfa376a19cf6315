//! `solve` and `reduce`: their winners, and each way that they fail.

use crate::samples::{avoider_first, differ, path, triangle};
use avoidcert::{Certified, Error, Limits, Problem, check, reduce, solve};
use avoidcert_check::{Board, Claim, Construction, Game, Graph, Outcome, Rules, Statement};
use std::time::Duration;

pub fn run() {
    winners();
    reductions();
    failures();
}

fn assert_proves(certified: &Certified, statement: Statement, claims: &[Claim]) {
    for verified in [certified.verified(), &check::verify(certified.bytes()).unwrap()] {
        assert_eq!(verified.certificate().statement, statement);
        assert_eq!(verified.claims(), claims);
        assert!(!verified.to_string().is_empty());
        assert!(!claims[0].to_string().is_empty());
    }
}

fn winners() {
    let mut limits = Limits::default();
    limits.timeout = Some(Duration::from_secs(3600));
    limits.memory = Some(8 << 30);
    for (board, rules, outcome) in [
        (triangle().board, Rules::AvoiderFirst, Outcome::Second),
        (Board::Domination(path()), Rules::EnforcerFirst, Outcome::Second),
        (Board::HGame(path(), path()), Rules::AvoiderFirst, Outcome::First),
        (Board::Ramsey(Graph::complete(4), path()), Rules::AvoiderAvoider, Outcome::Second),
        (Board::Sim(4), Rules::AvoiderAvoider, Outcome::Draw),
    ] {
        let game = Game { board, rules };
        let claim = Claim::Game(game.clone(), outcome);
        assert_proves(&solve(game, limits).unwrap(), Statement::Single(claim.clone()), &[claim]);
    }
}

fn reductions() {
    let formula = Claim::Formula(differ(), true);
    let game = Claim::Game(avoider_first(4, &[&[0, 1, 2]]), Outcome::First);
    assert_eq!(Problem::from(formula.clone()), Problem::Formula(differ()));
    for (source, construction, vertices, outcome) in [
        (&formula, Construction::AvoiderEnforcer, 10, Outcome::First),
        (&game, Construction::Lemma7, 6, Outcome::First),
        (&game, Construction::Uniform, 10, Outcome::First),
        (&game, Construction::AvoiderAvoider, 11, Outcome::Draw),
        (&game, Construction::Domination, 8, Outcome::First),
        (&game, Construction::DominationSplit, 6, Outcome::First),
        (&game, Construction::HGame(6, Graph::complete(2)), 42, Outcome::First),
    ] {
        let (target, winner) = construction.apply(source).unwrap();
        assert_eq!((target.board.losing_sets().unwrap().vertices, winner), (vertices, outcome));
        let certified = reduce(source.clone().into(), construction.clone(), Limits::default());
        let claims = [source.clone(), Claim::Game(target, outcome)];
        let statement = Statement::Reduction(source.clone(), construction);
        assert_proves(&certified.unwrap(), statement, &claims);
    }
}

fn failures() {
    let limits = Limits::default();
    assert!(matches!(solve(avoider_first(1, &[&[5]]), limits), Err(Error::Input(_))));
    assert!(matches!(solve(avoider_first(u32::MAX, &[]), limits), Err(Error::Limit(_))));
    let no_formula = reduce(Problem::Game(triangle()), Construction::AvoiderEnforcer, limits);
    assert!(matches!(no_formula, Err(Error::Input(_))));

    let mut no_time = limits;
    no_time.timeout = Some(Duration::ZERO);
    assert!(matches!(solve(triangle(), no_time), Err(Error::Limit(_))));

    let rejected = Error::from(check::verify(b"").unwrap_err());
    assert!(matches!(rejected, Error::Rejected(_)));
    assert!(!rejected.to_string().is_empty());
    let oversized = Board::Sim(u32::MAX).losing_sets().unwrap_err();
    assert!(matches!(oversized, check::Error::Limit(_)));
    assert!(!oversized.to_string().is_empty());
    assert!(matches!(Error::from(oversized), Error::Limit(_)));
}

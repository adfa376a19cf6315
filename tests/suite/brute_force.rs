//! From a random instance to a certificate to the checker, against brute force.

use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, RULES, Seed, check};
use crate::reference::{boards::hypergraph, constructions, values};
use avoidcert::check::{Board, Claim, Construction, Game, Statement, verify};
use avoidcert::{Certified, Error, Limits, Problem, Solver};
use avoidcert_check::claim_words;

/// As the checker reads it from the bytes.
fn statement(certified: &Certified) -> Statement {
    verify(certified.bytes()).unwrap().statement().clone()
}

fn solves(game: Game) {
    let certified = avoidcert::solve(game.clone(), Limits::default());
    let certified = certified.unwrap_or_else(|error| panic!("{error}: {game:?}"));
    let outcome = values::outcome(&game).unwrap();
    assert_eq!(statement(&certified), Statement::Single(Claim::Game(game, outcome)));
}

fn reduces(source: Claim, construction: Construction) {
    let result = Solver::default()
        .reduce(Problem::from(source.clone()), construction.clone())
        .map(|it| it.target);
    match (result, constructions::target(&source, &construction)) {
        (Ok(certified), Some(_)) => {
            assert_eq!(statement(&certified), Statement::Reduction(source, construction));
        }
        (Err(Error::Input(_)), None) => {}
        (result, _) => panic!("{source:?} by {construction:?}: {:?}", result.map(drop)),
    }
}

#[test]
fn every_kind_of_game() {
    fn property(seed: Seed) {
        solves(Dice::new(seed).game(9));
    }
    check(1000, property as fn(Seed));
}

#[test]
fn every_kind_of_general_game() {
    fn property(seed: Seed) {
        let game = Dice::new(seed).general_game(8);
        let certified = avoidcert::solve(game.clone(), Limits::default()).unwrap();
        let outcome = general_outcome(&game).unwrap();
        assert_eq!(
            verify(certified.bytes()).unwrap().to_string(),
            claim_words(&certified.claims()[0])
        );
        assert_eq!(certified.claims(), [Claim::Game(game, outcome)]);
    }
    check(500, property as fn(Seed));
}

#[test]
fn every_hypergraph_on_at_most_three_vertices() {
    for order in 0..=3 {
        let members = |bits: u32, count| (0..count).filter(move |bit| bits >> bit & 1 == 1);
        for family in 0..1 << (1 << order) {
            let sets = members(family, 1 << order).map(|set| members(set, order).collect());
            let board = Board::Hypergraph(hypergraph(order, sets));
            for game in RULES.map(|rules| Game { board: board.clone(), rules: rules.into() }) {
                match values::outcome(&game) {
                    Some(_) => solves(game),
                    None => assert!(matches!(
                        avoidcert::solve(game, Limits::default()),
                        Err(Error::Input(_))
                    )),
                }
            }
        }
    }
}

#[test]
fn every_construction_on_a_hypergraph() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let (construction, mut game) = (dice.construction(), dice.source(7));
        if let (Construction::HGame(..), Board::Hypergraph(sets)) = (&construction, &mut game.board)
        {
            // Each edge grows into as many as 64 gadgets.
            sets.edges.truncate(2);
        }
        let outcome = values::outcome(&game).unwrap();
        reduces(Claim::Game(game, outcome), construction);
    }
    check(200, property as fn(Seed));
}

#[test]
fn every_construction_on_a_formula() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let (construction, formula) = match dice.construction() {
            Construction::HGame(..) if !dice.one_in(8) => {
                (Construction::AvoiderEnforcer, dice.formula(8))
            }
            h_game @ Construction::HGame(..) => (h_game, dice.formula(1)),
            construction => (construction, dice.formula(5)),
        };
        let truth = values::truth(&formula).unwrap();
        reduces(Claim::Formula(formula, truth), construction);
    }
    check(80, property as fn(Seed));
}

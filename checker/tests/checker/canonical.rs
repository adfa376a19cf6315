//! The canonical text of `spec/canonical.md`. `.ci/agree` also compares it with the Lean checker's.

use crate::frozen;
use crate::provers::replay::line;
use crate::provers::{dominance, proofs_of, true_claim, valid};
use crate::reference::boards::{clique, graph, hypergraph, sets_of};
use crate::reference::encoding::Encoding;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::values::{outcome, truth};
use crate::support::{board, certificate, claim, single};
use avoidcert_check::{Board, Certificate, Claim, Convention, Form, Game, Graph, Outcome, Rules};
use avoidcert_check::{Statement, verify};
use std::collections::{BTreeMap, BTreeSet};

/// With `|` for a line end, and without the first and the last line.
fn text(bytes: &[u8]) -> String {
    let text = verify(bytes).unwrap().canonical_text().to_string();
    let body = text.strip_prefix("avoidcert statement 1\n").unwrap().strip_suffix("\nend\n");
    body.unwrap().replace('\n', "|")
}

fn text_of(claim: &Claim, dice: &mut Dice) -> String {
    text(&certificate(Statement::Single(claim.clone()), proofs_of(claim, dice)).to_bytes())
}

#[test]
fn each_kind_of_statement_has_its_lines() {
    for (name, expected) in [
        (
            "formula-true",
            "single|formula true|forall 300|exists 70000|clause -70000 300|clause -300 70000",
        ),
        ("domination", "single|game enforcer-first second-wins|domination 3|edge 1 2|edge 2 3"),
        (
            "h-game",
            "single|game enforcer-first second-wins|h-game 3|edge 1 2|edge 2 3|pattern 2|edge 1 2",
        ),
        (
            "lemma-7",
            "reduction lemma-7|game avoider-first first-wins|hypergraph 2|set 1|\
             game avoider-first first-wins|hypergraph 4|set 1 3|set 1 4",
        ),
        ("policy-rule-3-first", "sim-policy 6 rule-3-first can-lose"),
    ] {
        let bytes = std::fs::read(frozen::folder(1).join(format!("{name}.cert"))).unwrap();
        assert_eq!(text(&bytes), expected);
    }
    let lost =
        claim(board(3, &[&[2, 0, 2], &[], &[0, 2]]), Convention::AvoiderFirst, Outcome::Second);
    let expected = "single|game avoider-first second-wins|hypergraph 3|set|set 1 3";
    assert_eq!(text(&single(&lost, line(&[])).to_bytes()), expected);
}

#[test]
fn sim_is_written_as_the_ramsey_game_that_it_is() {
    let dice = &mut Dice::new(Seed(0));
    let [sim, ramsey] = [Board::Sim(4), Board::Ramsey(clique(4), clique(3))]
        .map(|board| text_of(&true_claim(Game { board, rules: Rules::AvoiderAvoider }), dice));
    assert_eq!(sim, ramsey);
}

#[test]
fn the_order_of_sets_edges_and_literals_changes_nothing() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let (game, formula) = (dice.game(6), dice.formula(5));
        let (mut other_game, mut other_formula) = (game.clone(), formula.clone());
        let mut reorder = |graph: &mut Graph| graph.edges = dice.shuffled(graph.edges.clone());
        match &mut other_game.board {
            Board::Hypergraph(sets) => *sets = hypergraph(sets.vertices, sets_of(sets)),
            Board::Domination(host) | Board::TotalDomination(host) => reorder(host),
            Board::HGame(host, h) | Board::Ramsey(host, h) => {
                [host, h].into_iter().for_each(reorder)
            }
            _ => {}
        }
        let twice = formula.clauses.iter().chain(&formula.clauses);
        let clauses: Vec<_> = twice.map(|clause| dice.shuffled(clause.clone())).collect();
        other_formula.clauses = dice.shuffled(clauses);
        assert_eq!(text_of(&true_claim(game), dice), text_of(&true_claim(other_game), dice));
        let value = truth(&formula).unwrap();
        let [one, other] =
            [formula, other_formula].map(|f| text_of(&Claim::Formula(f, value), dice));
        assert_eq!(one, other);
    }
    check(200, property as fn(Seed));
}

#[test]
fn lemma_1_on_edges_follows_them_when_they_are_sorted() {
    // The edge 34 lies in no triangle, so every other edge dominates it.
    let sorted = graph(5, [(0, 1), (0, 2), (1, 2), (3, 4)]);
    let reversed = Graph { edges: sorted.edges.iter().rev().copied().collect(), vertices: 5 };
    let [one, other] = [(sorted, 3, 1), (reversed, 0, 2)].map(|(host, u, v)| {
        let game = Game { board: Board::Ramsey(host, clique(3)), rules: Rules::AvoiderFirst };
        text(&dominance(game.clone(), outcome(&game).unwrap(), u, v).to_bytes())
    });
    assert!(one.starts_with("dominance 4 2|"), "{one}");
    assert_eq!(one, other);
}

/// What a statement says, whatever the order of its lists.
fn meaning(certificate: &Certificate) -> Option<String> {
    let Statement::Single(Claim::Game(Game { board, rules }, outcome)) = &certificate.statement
    else {
        return None;
    };
    let set =
        |graph: &Graph| (graph.vertices, graph.edges.iter().copied().collect::<BTreeSet<_>>());
    let board = match board {
        Board::Hypergraph(sets) => format!("sets {} {:?}", sets.vertices, sets_of(sets)),
        Board::Domination(host) => format!("domination {:?}", set(host)),
        Board::TotalDomination(host) => format!("total domination {:?}", set(host)),
        Board::HGame(host, h) => format!("vertices {:?} {:?}", set(host), set(h)),
        Board::Ramsey(host, h) => format!("edges {:?} {:?}", set(host), set(h)),
        Board::Sim(points) => format!("edges {:?} {:?}", set(&clique(*points)), set(&clique(3))),
    };
    Some(format!("{board} {rules:?} {outcome:?}"))
}

#[test]
fn different_games_have_different_texts() {
    let (dice, mut seen) = (&mut Dice::new(Seed(2)), BTreeMap::new());
    for certificate in (0..2000).map(|_| valid(dice)).filter(|it| it.form == Form::Short) {
        if let Some(meaning) = meaning(&certificate) {
            assert_eq!(
                *seen.entry(text(&certificate.to_bytes())).or_insert(meaning.clone()),
                meaning
            );
        }
    }
    assert!(seen.len() > 300, "{}", seen.len());
}

//! Short ways to write certificates, and to say what must become of them.

use crate::reference::encoding::Encoding;
use avoidcert_check::{Board, Certificate, Claim, Convention, Error, Form, Formula, Game};
use avoidcert_check::{Hypergraph, Outcome, Player, Proof, Quantifier, ResidualStep, Rules};
use avoidcert_check::{Script, Statement, Vertex, verify};
use bincode::config::standard;
use bincode::serde::{decode_from_std_read, encode_to_vec};

pub fn vertices(numbers: &[u32]) -> Vec<Vertex> {
    numbers.iter().copied().map(Vertex).collect()
}

pub fn board(order: u32, edges: &[&[u32]]) -> Board {
    Board::Hypergraph(Hypergraph {
        vertices: order,
        edges: edges.iter().map(|e| vertices(e)).collect(),
    })
}

pub fn claim(board: Board, convention: Convention, outcome: Outcome) -> Claim {
    Claim::Game(Game { board, rules: convention.into() }, outcome)
}

/// The prefix has a letter for each of the variables 1, 2, ...: `a` or `e`.
pub fn formula(prefix: &str, clauses: &[&[i32]]) -> Formula {
    let quantifier = |letter| if letter == 'a' { Quantifier::ForAll } else { Quantifier::Exists };
    let prefix = prefix.chars().map(quantifier).zip(1..).collect();
    Formula { prefix, clauses: clauses.iter().map(|clause| clause.to_vec()).collect() }
}

/// In the short form, where the statement has one.
pub fn certificate(statement: Statement, proofs: impl Into<Vec<Proof>>) -> Certificate {
    let form = if matches!(statement, Statement::Unbeaten(..)) { Form::Full } else { Form::Short };
    Certificate { statement, form, proofs: proofs.into(), notes: Vec::new() }
}

/// One claim or two, in the full form.
pub fn in_full(claims: Vec<Claim>, proofs: impl Into<Vec<Proof>>) -> Certificate {
    let statement = match <[Claim; 2]>::try_from(claims) {
        Ok(pair) => Statement::Pair(pair),
        Err(claims) => Statement::Single(<[Claim; 1]>::try_from(claims).unwrap()[0].clone()),
    };
    Certificate { form: Form::Full, ..certificate(statement, proofs) }
}

/// The first player is 0.
pub fn unbeaten(game: &Game, player: usize) -> Statement {
    Statement::Unbeaten(game.clone(), Player::BOTH[player])
}

pub fn single(claim: &Claim, proof: Proof) -> Certificate {
    certificate(Statement::Single(claim.clone()), [proof])
}

pub fn game(board: Board, convention: Convention, change: impl FnOnce(&mut Rules)) -> Game {
    let mut rules = convention.into();
    change(&mut rules);
    Game { board, rules }
}

pub fn general(game: &Game, outcome: Outcome, proofs: impl Into<Vec<Proof>>) -> Certificate {
    in_full(vec![Claim::Game(game.clone(), outcome)], proofs)
}

pub fn script(steps: &[ResidualStep]) -> Proof {
    script_of_kind(steps, false)
}

pub fn clocked(steps: &[ResidualStep]) -> Proof {
    script_of_kind(steps, true)
}

pub fn script_of_kind(steps: &[ResidualStep], is_clocked: bool) -> Proof {
    let bytes = steps.iter().flat_map(|step| encode_to_vec(step, standard()).unwrap());
    Proof::Residual(Script { bytes: bytes.collect(), is_clocked })
}

pub fn steps_of(Script { bytes, .. }: &Script) -> Vec<ResidualStep> {
    let mut rest = &bytes[..];
    std::iter::from_fn(|| decode_from_std_read(&mut rest, standard()).ok()).collect()
}

/// The statement in words.
#[track_caller]
pub fn accepts(certificate: &Certificate) -> String {
    match verify(&certificate.to_bytes()) {
        Ok(verified) => verified.to_string(),
        Err(error) => panic!("{error}: {certificate:?}"),
    }
}

/// The details of the rejection.
#[track_caller]
pub fn rejects(rule: &str, certificate: &Certificate) -> String {
    match verify(&certificate.to_bytes()) {
        Err(Error::Rejected(broken, details)) if broken == rule => details,
        other => panic!("expected a rejection by `{rule}`, but got {other:?}"),
    }
}

/// The line of play numbers its vertices from 1.
#[track_caller]
pub fn rejects_at(rule: &str, node: usize, line: &str, certificate: &Certificate) {
    let details = rejects(rule, certificate);
    assert!(details.contains(&format!("node {node}, line of play: [{line}]")), "{details}");
}

//! What the moves are called: by the papers, by the user, or by number.

use super::subject;
use crate::game::rounds;
use crate::game::words::vertices as order;
use crate::proof::notes::Notes;
use crate::runtime::error::Result;
use crate::runtime::text::is_invisible;
use avoidcert_check::{Board, Claim, Construction, Graph, Statement, Verified, Vertex};
use rustc_hash::FxHashSet;
use unicode_normalization::is_nfc;

/// A name for each vertex of the claim with this index.
pub(super) fn of_statement(
    verified: &Verified,
    index: usize,
    notes: &Notes,
) -> Result<Vec<String>> {
    let claim = subject::claim(verified, index);
    let words = match (&verified.certificate().statement, index) {
        (Statement::Reduction(source, construction), 1) => {
            of_target(source, construction, &claim, &notes.source)?
        }
        (Statement::LegitimateOrder(..), 1) => of_rounds(order(&claim)),
        _ => of_claim(&claim, [&notes.source, &notes.target][index]),
    };
    Ok(or_numbers(&words, words.len()))
}

/// Notes are not checked, so names that could mislead or cannot be typed give way to numbers.
fn or_numbers(words: &[String], count: usize) -> Vec<String> {
    let fit = words.iter().filter(|word| is_fit(word));
    if words.len() == count && fit.collect::<FxHashSet<_>>().len() == count {
        return words.to_vec();
    }
    (1..=count).map(|number| number.to_string()).collect()
}

fn is_fit(word: &str) -> bool {
    let is_hidden = |c: char| c.is_whitespace() || c.is_control() || is_invisible(c);
    // `#7` always means the seventh vertex.
    let is_place = word.strip_prefix('#').is_some_and(|number| number.parse::<usize>().is_ok());
    !word.is_empty() && !word.contains(is_hidden) && is_nfc(word) && !is_place
}

fn of_claim(claim: &Claim, given: &[String]) -> Vec<String> {
    match claim {
        Claim::Game(game, _) => of_board(&game.board, given),
        Claim::Formula(formula, _) => {
            formula.prefix.iter().flat_map(|(_, v)| [format!("X{v}"), format!("~X{v}")]).collect()
        }
    }
}

fn of_board(board: &Board, given: &[String]) -> Vec<String> {
    match board {
        Board::Hypergraph(sets) => or_numbers(given, sets.vertices as usize),
        Board::Domination(host) | Board::HGame(host, _) => {
            or_numbers(given, host.vertices as usize)
        }
        Board::Ramsey(host, _) => {
            let ends = or_numbers(given, host.vertices as usize);
            let name =
                |(a, b): &(Vertex, Vertex)| format!("{}-{}", ends[a.index()], ends[b.index()]);
            host.edges.iter().map(name).collect()
        }
        &Board::Sim(points) => {
            let dash = if points > 10 { "-" } else { "" };
            Graph::complete(points)
                .edges
                .iter()
                .map(|(a, b)| format!("{}{dash}{}", a.0, b.0))
                .collect()
        }
        _ => unreachable!("the checker knows no other board"),
    }
}

fn of_rounds(vertices: usize) -> Vec<String> {
    (0..vertices as u32).map(Vertex).map(rounds::name).collect()
}

/// The source's names, then a1, a2, ... for Lemma 7, v0 for Corollary 1, and Cj.1, Cj.2, ... for
/// the gadget of edge j.
fn of_target(
    source: &Claim,
    construction: &Construction,
    target: &Claim,
    given: &[String],
) -> Result<Vec<String>> {
    let order_after = |step: Construction| -> Result<usize> {
        Ok(of_board(&step.apply(source)?.0.board, &[]).len())
    };
    let mut words = match source {
        Claim::Formula(..) => of_rounds(order_after(Construction::AvoiderEnforcer)?),
        Claim::Game(..) => of_claim(source, given),
    };
    let (grown, gadget) = match construction {
        Construction::AvoiderAvoider => (order(target) - 1, None),
        Construction::Domination | Construction::DominationSplit => (words.len(), Some(2)),
        Construction::HGame(k, h0) => {
            (order_after(Construction::Uniform)?, Some(2 * (k - 6 + h0.vertices) as usize))
        }
        _ => (order(target), None),
    };
    let padding = (1..=grown - words.len()).map(|number| format!("a{number}"));
    let rest = (0..order(target) - grown).map(|place| match gadget {
        Some(size) => format!("C{}.{}", place / size + 1, place % size + 1),
        None => "v0".into(),
    });
    let taken: FxHashSet<_> = words.iter().cloned().collect();
    words.extend(padding.chain(rest).map(|mut word| {
        while taken.contains(&word) {
            word.push('\'');
        }
        word
    }));
    Ok(words)
}

//! Whether a verified certificate is about a user's game.

use super::sameness::{Compared, compare_formulas, compare_frames, compare_sets, places};
use crate::game::{Asked, Problem};
use crate::play::subject;
use crate::proof::notes::Notes;
use avoidcert_check::{Statement, Verified, Vertex};
use rustc_hash::FxHashMap;

/// One of the two games or formulas of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// What a reduction starts from.
    Source,
    /// What it builds.
    Target,
}

impl Side {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Side::Source => "source",
            Side::Target => "target",
        }
    }
}

/// How a certificate settles the user's game.
pub(crate) struct Tie {
    /// The number of the claim that is about it.
    pub number: usize,
    /// Whether the names in the certificate's notes, if it has any, are those of the user's file.
    pub names_agree: bool,
    /// For each thing that the players claim in the certificate, its place in the user's game.
    pub places: Vec<usize>,
}

/// For each claim that the statement settles, its side if there are two. The error says why it settles none.
pub(crate) fn sides(verified: &Verified) -> Compared<&'static [Option<Side>]> {
    match verified.statement() {
        Statement::SimPolicy(_, _, false) => {
            Err("it is about a policy, and settles no game".into())
        }
        Statement::Unbeaten(..) => {
            Err("it says that one player cannot lose, and settles no game".into())
        }
        // Its game is proved only for play in the legitimate order.
        Statement::LegitimateOrder(..) => Ok(&[Some(Side::Source)]),
        Statement::Pair(..) | Statement::Reduction(..) => {
            Ok(&[Some(Side::Source), Some(Side::Target)])
        }
        _ => Ok(&[None]),
    }
}

/// `names` are those of the user's file. An empty list means 1, 2, 3, ...
pub(crate) fn tie(
    verified: &Verified,
    problem: &Problem,
    asked: Asked,
    names: &[String],
) -> Compared<Tie> {
    let notes = Notes::from_bytes(&verified.certificate().notes);
    if asked != Asked::Winner {
        let is_of_claims =
            matches!(verified.statement(), Statement::Single(_) | Statement::Pair(_));
        let shown = asked.shown_by(verified.claims()).filter(|_| is_of_claims);
        let shown = shown.ok_or_else(|| format!("it does not show {}", asked.in_words()))?;
        let (names_agree, places) =
            compare(&Problem::Game(shown.game), &notes.source, problem, names)?;
        let is_named_once = verified.claims().len() == 1 || notes.source == notes.target;
        return Ok(Tie {
            number: verified.claims().len() - 1,
            names_agree: names_agree && is_named_once,
            places,
        });
    }
    let mut differences = Vec::new();
    for (number, side) in sides(verified)?.iter().enumerate() {
        let certified = subject::claim(verified, number).into();
        match compare(&certified, [&notes.source, &notes.target][number], problem, names) {
            Ok((names_agree, places)) => return Ok(Tie { number, names_agree, places }),
            Err(difference) => {
                let place = side.map(|side| format!("as the {}, ", side.word()));
                differences.push(place.unwrap_or_default() + &difference);
            }
        }
    }
    Err(differences.join("; "))
}

/// Gives `names_agree` and `places`, as in a `Tie`.
fn compare(
    certified: &Problem,
    noted: &[String],
    problem: &Problem,
    names: &[String],
) -> Compared<(bool, Vec<usize>)> {
    match (certified, problem) {
        (Problem::Formula(certified), Problem::Formula(given)) => {
            compare_formulas(certified, given).map(|()| (true, Vec::new()))
        }
        (Problem::Game(certified), Problem::Game(given)) => {
            compare_frames(certified, given)?;
            // The notes are only a hint at how the vertices were numbered. Every set is still compared.
            let by_name = renumbering(names, noted).map(|numbers| {
                // A program's game may hold a vertex that is off its board.
                let number =
                    |vertex: Vertex| numbers.get(vertex.index()).copied().unwrap_or(vertex);
                compare_sets(certified, given, names, number)?;
                Ok(places(&certified.board, &given.board, number))
            });
            if let Some(Ok(places)) = by_name {
                return Ok((true, places));
            }
            let names_agree = noted.is_empty() || (names.is_empty() && counts_from_1(noted));
            match compare_sets(certified, given, names, |vertex| vertex) {
                Ok(()) => {
                    Ok((names_agree, places(&certified.board, &given.board, |vertex| vertex)))
                }
                Err(difference) => Err(by_name.and_then(Result::err).unwrap_or(difference)),
            }
        }
        (Problem::Formula(_), Problem::Game(_)) => {
            Err("the certificate has a formula, not a game".into())
        }
        (Problem::Game(_), Problem::Formula(_)) => {
            Err("the certificate has a game, not a formula".into())
        }
    }
}

fn counts_from_1(names: &[String]) -> bool {
    names.iter().zip(1_u32..).all(|(name, number)| *name == number.to_string())
}

/// For each of the user's vertices, the one of the same name in the notes, if the names are the same.
fn renumbering(names: &[String], noted: &[String]) -> Option<Vec<Vertex>> {
    let mut unused: FxHashMap<_, _> = noted.iter().zip((0..).map(Vertex)).collect();
    let numbers = names.iter().map(|name| unused.remove(name)).collect();
    (!names.is_empty() && names.len() == noted.len()).then_some(numbers)?
}

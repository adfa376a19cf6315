//! Whether a verified certificate is about a user's game.

use super::sameness::{Compared, compare_formulas, compare_frames, compare_sets};
use crate::game::Problem;
use crate::play::subject;
use crate::proof::notes::Notes;
use avoidcert_check::{Claim, Statement, Verified, Vertex};
use rustc_hash::FxHashMap;

/// How a certificate settles the user's game.
pub(crate) struct Tie {
    /// `source` or `target`, if the statement has two games.
    pub side: Option<&'static str>,
    pub claim: Claim,
    /// Whether the names in the certificate's notes, if it has any, are those of the user's file.
    pub names_agree: bool,
}

/// `names` are those of the user's file. An empty list means 1, 2, 3, ...
pub(crate) fn tie(verified: &Verified, problem: &Problem, names: &[String]) -> Compared<Tie> {
    let sides: &[_] = match verified.statement() {
        Statement::SimPolicy(_, _, false) => {
            return Err("it is about a policy, and settles no game".into());
        }
        Statement::Unbeaten(..) => {
            return Err("it says that one player cannot lose, and settles no game".into());
        }
        // Its game is proved only for play in the legitimate order.
        Statement::LegitimateOrder(..) => &[Some("source")],
        Statement::Pair(..) | Statement::Reduction(..) => &[Some("source"), Some("target")],
        _ => &[None],
    };
    let notes = Notes::from_bytes(&verified.certificate().notes);
    let mut differences = Vec::new();
    for (number, &side) in sides.iter().enumerate() {
        let claim = subject::claim(verified, number);
        match compare(&claim, [&notes.source, &notes.target][number], problem, names) {
            Ok(names_agree) => return Ok(Tie { side, claim, names_agree }),
            Err(difference) => {
                differences.push(
                    side.map_or(String::new(), |side| format!("as the {side}, ")) + &difference,
                );
            }
        }
    }
    Err(differences.join("; "))
}

/// Tells whether the names agree too.
fn compare(claim: &Claim, noted: &[String], problem: &Problem, names: &[String]) -> Compared<bool> {
    match (claim, problem) {
        (Claim::Formula(certified, _), Problem::Formula(given)) => {
            compare_formulas(certified, given).map(|()| true)
        }
        (Claim::Game(certified, _), Problem::Game(given)) => {
            compare_frames(certified, given)?;
            // The notes are only a hint at how the vertices were numbered. Every set is still compared.
            let by_name = renumbering(names, noted)
                .map(|number| compare_sets(certified, given, names, |v| number[v.index()]));
            if by_name == Some(Ok(())) {
                return Ok(true);
            }
            match compare_sets(certified, given, names, |vertex| vertex) {
                Ok(()) => Ok(noted.is_empty() || (names.is_empty() && counts_from_1(noted))),
                Err(difference) => Err(by_name.and_then(Result::err).unwrap_or(difference)),
            }
        }
        (Claim::Formula(..), Problem::Game(_)) => {
            Err("the certificate has a formula, not a game".into())
        }
        (Claim::Game(..), Problem::Formula(_)) => {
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

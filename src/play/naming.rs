//! What the moves are called: by the papers, by the user, or by number.

use super::subject;
use crate::game::names::{MoveNames, of_board};
use crate::game::{rounds, words};
use crate::proof::notes::Notes;
use crate::runtime::error::Result;
use crate::runtime::limits::meter;
use avoidcert_check::{Board, Claim, Construction, Statement, Verified, Vertex};
use rustc_hash::FxHashSet;

/// The names in the claim with this index.
pub(super) fn of_statement(verified: &Verified, index: usize, notes: &Notes) -> Result<MoveNames> {
    let game = match subject::claim(verified, index) {
        Claim::Game(game, _) => game,
        Claim::Formula(formula, _) => {
            let literals = |(_, v): &(_, u32)| [format!("X{v}"), format!("~X{v}")];
            return Ok(MoveNames::plain(formula.prefix.iter().flat_map(literals).collect()));
        }
    };
    let words = match (verified.statement(), index) {
        (Statement::Reduction(source, construction), 1) => {
            of_target(source, construction, &game.board, &notes.source)?
        }
        (Statement::LegitimateOrder(..), 1) => of_rounds(words::claimable(&game.board)),
        _ => of_board(&game.board, [&notes.source, &notes.target][index]),
    };
    Ok(MoveNames::on_board(&game, words))
}

fn of_rounds(vertices: usize) -> Vec<String> {
    (0..vertices as u32).map(Vertex).map(rounds::name).collect()
}

/// The source's names, then a1, a2, ... for Lemma 7, v0 for Corollary 1, and Cj.1, Cj.2, ... for
/// the gadget of edge j.
fn of_target(
    source: &Claim,
    construction: &Construction,
    target: &Board,
    given: &[String],
) -> Result<Vec<String>> {
    let order_after = |step: Construction| -> Result<usize> {
        Ok(words::claimable(&step.apply(source, &meter())?.0.board))
    };
    let order = words::claimable(target);
    let mut words = match source {
        Claim::Formula(..) => of_rounds(order_after(Construction::AvoiderEnforcer)?),
        Claim::Game(game, _) => of_board(&game.board, given),
    };
    let (grown, gadget) = match construction {
        Construction::AvoiderAvoider => (order - 1, None),
        Construction::Domination | Construction::DominationSplit => (words.len(), Some(2)),
        Construction::HGame(k, h0) => {
            (order_after(Construction::Uniform)?, Some(2 * (k - 6 + h0.vertices) as usize))
        }
        _ => (order, None),
    };
    let padding = (1..=grown - words.len()).map(|number| format!("a{number}"));
    let rest = (0..order - grown).map(|place| match gadget {
        Some(size) => gadget_name(place, size),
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

/// Of the vertex at this place among the gadgets, which all have one size.
pub(crate) fn gadget_name(place: usize, size: usize) -> String {
    format!("C{}.{}", place / size + 1, place % size + 1)
}

//! What the package asks about a result.

use crate::cli::result::{add_result, add_statement};
use crate::formats::Instance;
use crate::game::sets_of;
use crate::library::Solution;
use crate::play::{Names, subject};
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Board, Claim};
use itertools::Itertools;
use serde_json::json;

/// The object that `solve --json` prints. With no solution it has only the statement's fields.
pub fn fields(certified: &Certified, solution: Option<&Solution>) -> String {
    let mut object = json!({});
    add_statement(&mut object, certified);
    if let Some(solution) = solution {
        add_result(&mut object, solution);
    }
    object.to_string()
}

/// The formula in QDIMACS, or the board as `p ds` or `p hs`. Where the players claim edges, it is the
/// hypergraph of the sets.
pub fn instance(solution: &Solution) -> Result<String> {
    let instance = match solution.claim() {
        Claim::Formula(formula, _) => Instance::Formula(formula.clone()),
        Claim::Game(game, _) => match &game.board {
            Board::Domination(host) | Board::TotalDomination(host) | Board::HGame(host, _) => {
                Instance::Graph(host.clone())
            }
            Board::Hypergraph(sets) => Instance::Hypergraph(sets.clone()),
            Board::Sim(_) | Board::Ramsey(..) => Instance::Hypergraph(sets_of(&game.board)?),
        },
    };
    Ok(instance.to_string())
}

/// Of all that the players claim, in order.
pub fn names(solution: &Solution) -> Result<Vec<String>> {
    Ok(Names::new(solution.verified(), solution.number)?.of_vertices().to_vec())
}

/// The index of the last proof that is about the solution, and is this player's if one is named.
pub fn proof_of(
    certified: &Certified,
    solution: Option<&Solution>,
    player: Option<&str>,
) -> Result<usize> {
    let proofs = subject::proofs_about(certified.verified(), solution.map(|it| it.number));
    let roles = certified.strategies();
    let word = |&index: &usize| roles[index].word();
    let is_wanted = |index: &usize| player.is_none_or(|it| it.eq_ignore_ascii_case(&word(index)));
    proofs.iter().copied().rfind(is_wanted).ok_or_else(|| {
        let players = proofs.iter().map(word).join(" and ");
        Error::input(format!("the certificate has a strategy only for {players}"))
    })
}

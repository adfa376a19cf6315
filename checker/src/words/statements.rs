//! Statements in one line of words, as in `spec/statements.md`.

use super::claims::{claim_words, unbeaten_words};
use crate::verify::Verified;
use avoidcert_core::board::Board;
use avoidcert_core::convention::Outcome;
use avoidcert_core::game::Game;
use avoidcert_papers::claim::Claim;
use avoidcert_papers::constructions::Construction;
use avoidcert_papers::sim::Policy;
use avoidcert_wire::Statement;
use std::fmt::{Display, Formatter, Result};

impl Display for Verified {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let claims: Vec<String> = self.claims().iter().map(claim_words).collect();
        match self.statement() {
            Statement::Single(_) | Statement::Pair(_) => f.write_str(&claims.join(", and ")),
            Statement::Unbeaten(game, player) => f.write_str(&unbeaten_words(game, *player)),
            Statement::Reduction(source, construction) => {
                let target = &self.claims()[1];
                let name = construction_words(construction, source, target);
                let effect = match target {
                    Claim::Game(_, Outcome::Draw) => "turns a win into a draw",
                    _ => "keeps the winner",
                };
                write!(f, "{name} {effect} on this instance: {}", claims.join(", and "))
            }
            Statement::LegitimateOrder(..) => {
                f.write_str("Lemma 4 holds on this instance of the construction as repaired: ")?;
                write!(f, "{}, and in the legitimate order {}", claims[0], claims[1])
            }
            Statement::Dominance(_, _, u, v) => {
                write!(f, "Lemma 1 holds on this instance: {}, ", claims[0])?;
                write!(f, "never claiming vertex {v} while vertex {u} is free")
            }
            Statement::SimPolicy(points, policy, wins) => {
                let result = if *wins { "always wins" } else { "can lose" };
                write!(
                    f,
                    "the second player {result} Sim on K{points} by {}",
                    policy_words(*policy)
                )
            }
        }
    }
}

/// Says where the construction departs from the preprint, and promises no shape that fails.
fn construction_words(construction: &Construction, source: &Claim, target: &Claim) -> String {
    let has_rank_6 = match target {
        Claim::Game(Game { board: Board::Hypergraph(sets), .. }, _) => sets.rank() <= 6,
        _ => false,
    };
    let inherited_repair = match source {
        Claim::Formula(..) => " after that of Theorem 1 as repaired",
        Claim::Game(..) => "",
    };
    let name = match construction {
        Construction::AvoiderEnforcer if has_rank_6 => {
            "Theorem 1 (rank at most 6) as repaired".into()
        }
        Construction::AvoiderEnforcer => "Theorem 1 as repaired".into(),
        Construction::Lemma7 => format!("Lemma 7{inherited_repair}"),
        Construction::Uniform => format!("Corollary 2 (6-uniform){inherited_repair}"),
        Construction::AvoiderAvoider => format!("Corollary 1 (7-uniform){inherited_repair}"),
        Construction::Domination => "Theorem 2 (bipartite) as repaired".into(),
        Construction::DominationSplit => "Theorem 2 (split) as repaired".into(),
        Construction::HGame(k, _) => format!("Theorem 3 (k = {k}) as repaired"),
    };
    format!("the construction of {name}")
}

fn policy_words(policy: Policy) -> &'static str {
    match policy {
        Policy::Paper => "the three rules",
        Policy::NoRule2 => "the three rules without Rule 2",
        Policy::NoRule3 => "the three rules without Rule 3",
        Policy::Rule3First => "the three rules with Rule 3 before Rule 2",
        Policy::WholeBoard => "the three rules on the whole board",
        Policy::MaximalSets => "the three rules with maximal sets",
    }
}

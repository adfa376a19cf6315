//! A statement as a Lean proposition.

use super::definitions::{Definitions, Place};
use avoidcert_check::{Claim, Construction, Outcome, Player, Policy, Statement};

pub(super) struct Theorem {
    /// What a reader sees. It unfolds to the same as the statement's `Holds`.
    pub proposition: String,
    /// The term that Lean compares with the certificate's statement.
    pub statement: String,
}

impl Theorem {
    pub fn of(statement: &Statement, definitions: &mut Definitions) -> Theorem {
        match statement {
            Statement::Single(only) => {
                let (proposition, term) = claim(only, Place::Only, definitions);
                Theorem { proposition, statement: format!(".single ({term})") }
            }
            Statement::Pair([source, target]) => {
                let (left, source) = claim(source, Place::FirstOfTwo, definitions);
                let (right, target) = claim(target, Place::SecondOfTwo, definitions);
                let statement = format!(".pair ({source}) ({target})");
                Theorem { proposition: format!("{left} ∧ {right}"), statement }
            }
            Statement::Unbeaten(game, player) => {
                let (game, player) = (definitions.game(game, Place::Only), player_term(*player));
                let statement = format!(".unbeaten {game} {player}");
                Theorem { proposition: format!("{game}.Unbeaten {player}"), statement }
            }
            Statement::Reduction(source, by) => {
                let (_, source) = claim(source, Place::Only, definitions);
                Theorem::holds(format!(".reduction ({source}) {}", construction(by, definitions)))
            }
            Statement::LegitimateOrder(formula, truth) => {
                let formula = definitions.formula(formula, Place::Only);
                Theorem::holds(format!(".legitimateOrder {formula} {truth}"))
            }
            Statement::Dominance(game, outcome, u, v) => {
                let (game, outcome) = (definitions.game(game, Place::Only), outcome_term(*outcome));
                Theorem::holds(format!(".dominance {game} {outcome} {} {}", u.0, v.0))
            }
            Statement::SimPolicy(points, policy, wins) => {
                Theorem::holds(format!(".simPolicy {points} {} {wins}", policy_term(*policy)))
            }
        }
    }

    /// The papers' statements have several clauses, which `Statement.Holds` spells out.
    fn holds(statement: String) -> Theorem {
        Theorem { proposition: format!("Statement.Holds ({statement})"), statement }
    }
}

/// As a proposition, and as a term of the type `Claim`.
fn claim(claim: &Claim, place: Place, definitions: &mut Definitions) -> (String, String) {
    let (kind, name, result) = match claim {
        Claim::Formula(formula, truth) => {
            (".formula", definitions.formula(formula, place), truth.to_string())
        }
        Claim::Game(game, outcome) => {
            (".game", definitions.game(game, place), outcome_term(*outcome).into())
        }
    };
    (format!("{name}.Has {result}"), format!("{kind} {name} {result}"))
}

fn construction(construction: &Construction, definitions: &mut Definitions) -> String {
    match construction {
        Construction::AvoiderEnforcer => ".avoiderEnforcer".into(),
        Construction::Lemma7 => ".lemma7".into(),
        Construction::Uniform => ".uniform".into(),
        Construction::AvoiderAvoider => ".avoiderAvoider".into(),
        Construction::Domination => ".domination".into(),
        Construction::DominationSplit => ".dominationSplit".into(),
        Construction::HGame(k, h0) => {
            format!("(.hGame {k} {})", definitions.graph(h0, "H0".into()))
        }
    }
}

fn player_term(player: Player) -> &'static str {
    match player {
        Player::First => ".first",
        Player::Second => ".second",
    }
}

fn outcome_term(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::First => "(.win .first)",
        Outcome::Second => "(.win .second)",
        Outcome::Draw => ".draw",
    }
}

fn policy_term(policy: Policy) -> &'static str {
    match policy {
        Policy::Paper => ".paper",
        Policy::NoRule2 => ".noRule2",
        Policy::NoRule3 => ".noRule3",
        Policy::Rule3First => ".rule3First",
        Policy::WholeBoard => ".wholeBoard",
        Policy::MaximalSets => ".maximalSets",
    }
}

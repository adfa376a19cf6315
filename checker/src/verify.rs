//! From bytes to a verdict: which proofs each statement needs, as in `spec/statements.md`.

use crate::error::{Error, Result, Rule, require};
use crate::format::bytes::decode;
use crate::format::proof::{Certificate, Proof};
use crate::format::statement::{Board, Claim, Construction, Formula, Game, Hypergraph};
use crate::format::statement::{Outcome, Policy, Statement};
use crate::kernel::demand::{InGame, InPolicy};
use crate::limits::refunding;
use crate::meaning::play::{Goal, Restriction, dominates};
use crate::meaning::sim::Sim;
use crate::{budget, explain, kernel};

/// A certificate whose statement is true. Only `verify` makes one. It prints as the statement.
#[derive(Debug)]
pub struct Verified {
    certificate: Certificate,
    claims: Vec<Claim>,
}

impl Verified {
    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }

    /// The claims in the order of their proofs, with any target that the checker built.
    /// `LegitimateOrder` and `Dominance` prove their game's claim under their restriction.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }
}

/// The proofs that are not yet used up.
type Proofs<'a> = std::slice::Iter<'a, Proof>;

/// Decodes a certificate and checks its proofs against its statement.
pub fn verify(bytes: &[u8]) -> Result<Verified> {
    refunding(|| {
        let certificate = decode(bytes)?;
        let mut proofs = certificate.proofs.iter();
        let claims = check_statement(&certificate.statement, &mut proofs)?;
        require!(proofs.next().is_none(), Rule::Proofs, "there is a spare proof");
        Ok(Verified { certificate, claims })
    })
}

/// Gives the claims that the statement makes.
fn check_statement(statement: &Statement, proofs: &mut Proofs) -> Result<Vec<Claim>> {
    match statement {
        Statement::Single(claim) => {
            check_claim(claim, proofs)?;
            Ok(vec![claim.clone()])
        }
        Statement::Pair(source, target) => {
            check_claim(source, proofs)?;
            check_claim(target, proofs)?;
            Ok(vec![source.clone(), target.clone()])
        }
        Statement::Reduction(source, construction) => {
            let (game, outcome) = construction.build(source)?;
            let target = Claim::Game(game, outcome);
            check_claim(source, proofs)?;
            check_claim(&target, proofs)?;
            Ok(vec![source.clone(), target])
        }
        Statement::LegitimateOrder(formula, truth) => {
            let source = Claim::Formula(formula.clone(), *truth);
            let (game, outcome) = Construction::AvoiderEnforcer.build(&source)?;
            check_claim(&source, proofs)?;
            check_game(&game, outcome, Some(Restriction::LegitimateOrder), proofs)?;
            Ok(vec![source, Claim::Game(game, outcome)])
        }
        Statement::Dominance(game, outcome, u, v) => {
            check_game(game, *outcome, Some(Restriction::Defers { u: *u, v: *v }), proofs)?;
            Ok(vec![Claim::Game(game.clone(), *outcome)])
        }
        Statement::SimPolicy(points, policy, wins) => {
            check_policy(*points, *policy, *wins, proofs)?;
            Ok(Vec::new())
        }
    }
}

fn check_claim(claim: &Claim, proofs: &mut Proofs) -> Result<()> {
    refunding(|| match claim {
        Claim::Formula(formula, truth) => check_formula(formula, *truth, proofs),
        Claim::Game(game, outcome) => check_game(game, *outcome, None, proofs),
    })
}

fn check_formula(formula: &Formula, truth: bool, proofs: &mut Proofs) -> Result<()> {
    let Some(Proof::Formula(nodes)) = proofs.next() else {
        return Err(wrong_proof());
    };
    let levels = formula.levels()?;
    budget::formula(nodes, formula, truth)?;
    kernel::formula::check(nodes, formula, &levels, truth)
        .map_err(|fault| explain::formula(fault, nodes))
}

fn check_game(
    game: &Game,
    outcome: Outcome,
    restriction: Option<Restriction>,
    proofs: &mut Proofs,
) -> Result<()> {
    let sets = game.sets_for(outcome)?;
    if let Some(Restriction::Defers { u, v }) = restriction {
        require!(
            dominates(&sets, u, v),
            Rule::Hypothesis,
            "Lemma 1 needs two vertices, with {v} in every set with {u}"
        );
    }
    for goal in Goal::each_for(game.rules, outcome) {
        refunding(|| check_strategy(&sets, goal, restriction, proofs))?;
    }
    Ok(())
}

/// Zone proofs and symmetries both assume that any free vertex may be claimed.
fn check_strategy(
    sets: &Hypergraph,
    goal: Goal,
    restriction: Option<Restriction>,
    proofs: &mut Proofs,
) -> Result<()> {
    match proofs.next() {
        Some(Proof::Zones(nodes)) if restriction.is_none() => {
            budget::zones(nodes, sets)?;
            kernel::zones::check(nodes, sets, goal).map_err(|fault| explain::zones(fault, nodes))
        }
        Some(Proof::Replay(proof)) => {
            require!(
                restriction.is_none() || proof.symmetries.is_empty(),
                Rule::Symmetry,
                "a restricted game takes no symmetries"
            );
            budget::replay(proof, sets)?;
            kernel::replay::check(proof, sets, &InGame::new(sets, goal, restriction))
                .map_err(|fault| explain::replay(fault, proof))
        }
        _ => Err(wrong_proof()),
    }
}

fn check_policy(points: u32, policy: Policy, always_wins: bool, proofs: &mut Proofs) -> Result<()> {
    let demands = InPolicy { sim: Sim::new(points, policy)?, always_wins };
    let sets = Board::Sim(points).build()?;
    let Some(Proof::Replay(proof)) = proofs.next() else {
        return Err(wrong_proof());
    };
    budget::replay(proof, &sets)?;
    kernel::replay::check(proof, &sets, &demands).map_err(|fault| explain::replay(fault, proof))
}

fn wrong_proof() -> Error {
    Rule::Proofs.broken("a proof is missing, or is of the wrong kind")
}

//! The proofs that the papers' own kinds of statement need.

use super::claims;
use super::proofs::{Proofs, check_replay};
use avoidcert_core::convention::{Goal, Outcome};
use avoidcert_core::error::Result;
use avoidcert_core::game::Game;
use avoidcert_core::meter::Meter;
use avoidcert_core::sets::Vertex;
use avoidcert_core::setup::Setup;
use avoidcert_papers::claim::Claim;
use avoidcert_papers::constructions::Construction;
use avoidcert_papers::formula::Formula;
use avoidcert_papers::policy::InPolicy;
use avoidcert_papers::restricted::Restriction;
use avoidcert_papers::sim::Policy;

pub fn reduction(
    source: &Claim,
    construction: &Construction,
    proofs: &mut Proofs,
    meter: &Meter,
) -> Result<Vec<Claim>> {
    let (game, outcome) = construction.apply(source, meter)?;
    let target = Claim::Game(game, outcome);
    claims::claim(source, proofs, meter)?;
    #[cfg(feature = "lemmas")]
    super::lemmas::refuse_parts_for_a_target(proofs.left)?;
    claims::claim(&target, proofs, meter)?;
    Ok(vec![source.clone(), target])
}

pub fn legitimate_order(
    formula: &Formula,
    truth: bool,
    proofs: &mut Proofs,
    meter: &Meter,
) -> Result<Vec<Claim>> {
    claims::formula(formula, truth, proofs, &meter.fork())?;
    let source = Claim::Formula(formula.clone(), truth);
    let (game, outcome) = Construction::AvoiderEnforcer.apply(&source, meter)?;
    restricted(&game, outcome, Restriction::LegitimateOrder, proofs, meter)?;
    Ok(vec![source, Claim::Game(game, outcome)])
}

pub fn dominance(
    game: &Game,
    outcome: Outcome,
    [u, v]: [Vertex; 2],
    proofs: &mut Proofs,
    meter: &Meter,
) -> Result<Vec<Claim>> {
    restricted(game, outcome, Restriction::Defers { u, v }, proofs, meter)?;
    Ok(vec![Claim::Game(game.clone(), outcome)])
}

/// Only by replay: the other kernels assume that any free vertex may be claimed.
fn restricted(
    game: &Game,
    outcome: Outcome,
    restriction: Restriction,
    proofs: &mut Proofs,
    meter: &Meter,
) -> Result<()> {
    let setup = Setup::new(game, meter)?;
    for goal in Goal::each_for(game.rules.convention, outcome)? {
        let proof = proofs.next_replay()?;
        check_replay(proof, &setup, &restriction.demands(proof, &setup, goal)?, &meter.fork())?;
    }
    Ok(())
}

pub fn policy(
    points: u32,
    policy: Policy,
    always_wins: bool,
    proofs: &mut Proofs,
    meter: &Meter,
) -> Result<()> {
    let (demands, game) = InPolicy::new(points, policy, always_wins)?;
    check_replay(proofs.next_replay()?, &Setup::new(&game, meter)?, &demands, meter)
}

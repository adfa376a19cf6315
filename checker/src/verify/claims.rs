//! The proofs that one formula or game needs.

use super::proofs::{Proofs, check_replay, wrong_proof};
use crate::explain;
use avoidcert_core::convention::{Goal, Outcome, Player};
use avoidcert_core::error::Result;
use avoidcert_core::game::Game;
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::InGame;
use avoidcert_core::setup::Setup;
use avoidcert_papers::claim::Claim;
use avoidcert_papers::formula::Formula;
use avoidcert_papers::formula_proof;
use avoidcert_wire::Proof;

pub fn claim(claim: &Claim, proofs: &mut Proofs, meter: &Meter) -> Result<()> {
    match claim {
        Claim::Formula(given, truth) => formula(given, *truth, proofs, &meter.fork()),
        Claim::Game(given, outcome) => game(given, *outcome, proofs, &meter.fork()),
    }
}

pub fn formula(formula: &Formula, truth: bool, proofs: &mut Proofs, meter: &Meter) -> Result<()> {
    let Proof::Formula(nodes) = proofs.next()? else {
        return Err(wrong_proof());
    };
    formula_proof::check(nodes, formula, truth, meter)
        .map_err(|fault| explain::formula(fault, nodes))
}

fn game(game: &Game, outcome: Outcome, proofs: &mut Proofs, meter: &Meter) -> Result<()> {
    let setup = Setup::new(game, meter)?;
    for goal in Goal::each_for(game.rules.convention, outcome)? {
        strategy(&setup, goal, proofs, &meter.fork())?;
    }
    Ok(())
}

pub fn unbeaten(game: &Game, player: Player, proofs: &mut Proofs, meter: &Meter) -> Result<()> {
    let setup = Setup::new(game, meter)?;
    strategy(&setup, Goal::unbeaten(game.rules.convention, player)?, proofs, meter)
}

fn strategy(setup: &Setup, goal: Goal, proofs: &mut Proofs, meter: &Meter) -> Result<()> {
    match proofs.next()? {
        Proof::Replay(proof) => check_replay(proof, setup, &InGame::new(setup, goal)?, meter),
        Proof::Formula(_) => Err(wrong_proof()),
        #[cfg(feature = "lemmas")]
        proof => super::lemmas::check(proof, proofs.folder, setup, goal, meter),
    }
}

//! The way to the lemma kernels, and the files of a proof in parts.

use super::proofs::{PROOFS, Proofs, check_replay, wrong_proof};
use crate::explain;
use crate::files::read_bounded;
use avoidcert_core::convention::{Goal, Outcome, Player};
use avoidcert_core::error::Result;
use avoidcert_core::game::Game;
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::InGame;
use avoidcert_core::require;
use avoidcert_core::setup::Setup;
use avoidcert_lemmas::parts::{self, PART, Part, Top};
use avoidcert_lemmas::precondition::{Alternating, PlainAvoidance};
use avoidcert_lemmas::{residual, zones};
use avoidcert_papers::claim::Claim;
use avoidcert_wire::{Form, Proof, Statement, decode};
use std::path::Path;

/// Checks that a proof of any kind reaches the goal. Without a folder it may have no parts.
pub fn check(
    proof: &Proof,
    folder: Option<&Path>,
    setup: &Setup,
    goal: Goal,
    meter: &Meter,
) -> Result<()> {
    match proof {
        Proof::Formula(_) => Err(wrong_proof()),
        Proof::Replay(proof) => check_replay(proof, setup, &InGame::new(setup, goal), meter),
        Proof::Zones(nodes) => {
            let game = PlainAvoidance::of(setup).ok_or_else(wrong_proof)?;
            zones::check(nodes, game, goal, meter).map_err(|fault| explain::zones(fault, nodes))
        }
        Proof::Residual(script) => {
            let game = Alternating::of(setup, script.is_clocked).ok_or_else(wrong_proof)?;
            residual::check(script.steps(meter), game, goal, meter).map_err(explain::residual)
        }
        Proof::Parts(top) => match folder {
            Some(folder) => check_parts(top, folder, setup, goal, meter),
            None => Err(PART.broken("only a root, with its folder, may have parts")),
        },
    }
}

/// No file writes a construction's target down, so there is nothing to compare a part's board with.
pub fn refuse_parts_for_a_target(proofs: &[Proof]) -> Result<()> {
    let has_parts = proofs.iter().any(|proof| matches!(proof, Proof::Parts(_)));
    require!(!has_parts, PROOFS, "a construction's target takes no proof in parts");
    Ok(())
}

/// The top, and then one part at a time.
fn check_parts(top: &Top, folder: &Path, setup: &Setup, goal: Goal, meter: &Meter) -> Result<()> {
    let wanted = parts::check_top(top, setup, goal, meter)
        .map_err(|fault| explain::replay(fault, &top.replay, &setup.rules.turns))?;
    for part in wanted {
        let (part, game) = part?;
        let file = Part::file_name(part.name);
        check_part(&folder.join(&file), &game, goal, &meter.fork())
            .map_err(|error| explain::part(error, &file))?;
    }
    Ok(())
}

/// `part`: the file states in full that the prover reaches the goal in this game, and proves it
/// with no parts of its own.
fn check_part(path: &Path, game: &Game, goal: Goal, meter: &Meter) -> Result<()> {
    let certificate = decode(&read_part(path)?, meter)?;
    let is_wanted = certificate.form == Form::Full && certificate.statement == stating(game, goal);
    require!(is_wanted, PART, "it is about another game, position or result");
    let mut proofs = Proofs { left: &certificate.proofs, folder: None };
    let setup = Setup::new(game, meter)?;
    check(proofs.next()?, proofs.folder, &setup, goal, meter)?;
    proofs.finish()
}

fn stating(game: &Game, Goal { prover, forces }: Goal) -> Statement {
    if game.rules.convention.if_run_out() == Outcome::Draw && !forces {
        return Statement::Unbeaten(game.clone(), prover);
    }
    let outcome = match prover {
        Player::First => Outcome::First,
        Player::Second => Outcome::Second,
    };
    Statement::Single(Claim::Game(game.clone(), outcome))
}

/// `part`: a regular file. A link could lead out of the folder, and a pipe might never end.
fn read_part(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |cause| PART.broken(format!("it cannot be read: {cause}"));
    let is_regular = path.symlink_metadata().map_err(unreadable)?.is_file();
    require!(is_regular, PART, "it is a link, or no regular file");
    read_bounded(path).map_err(unreadable)
}

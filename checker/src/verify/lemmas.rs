//! The way to the lemma kernels, and the files of a proof in parts.

use super::folder::{Files, Folder, Threads};
use super::proofs::{Proofs, check_replay, wrong_proof};
use crate::explain;
use crate::files::read_bounded;
use avoidcert_core::convention::{Goal, Outcome, Player};
use avoidcert_core::error::{Error, Limit, PROOFS, Result};
use avoidcert_core::game::Game;
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::InGame;
use avoidcert_core::require;
use avoidcert_core::setup::Setup;
use avoidcert_lemmas::parts::{self, PART, Part, Top};
use avoidcert_lemmas::precondition::{Alternating, Hitting, Offering, PlainAvoidance};
use avoidcert_lemmas::{residual, zones};
use avoidcert_papers::claim::Claim;
use avoidcert_wire::{Form, Proof, Script, Statement, decode};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Checks that a proof of any kind reaches the goal. Without a folder it may have no parts.
pub fn check(
    proof: &Proof,
    folder: Option<Folder>,
    setup: &Setup,
    goal: Goal,
    meter: &Meter,
) -> Result<()> {
    match proof {
        Proof::Formula(_) => Err(wrong_proof()),
        Proof::Replay(proof) => check_replay(proof, setup, &InGame::new(setup, goal)?, meter),
        Proof::Zones(nodes) => {
            let game = PlainAvoidance::of(setup).ok_or_else(wrong_proof)?;
            zones::check(nodes, game, goal, meter).map_err(|fault| explain::zones(fault, nodes))
        }
        Proof::Residual(script) => {
            let Script { is_clocked, .. } = *script;
            let steps = script.steps(meter);
            if let Some(game) = Hitting::of(setup, is_clocked) {
                residual::check_hitting(steps, game, goal, meter).map_err(explain::at_node)
            } else if let Some(game) = Offering::of(setup, is_clocked) {
                residual::check_offers(steps, game, goal, meter).map_err(explain::at_node)
            } else {
                let game = Alternating::of(setup, is_clocked).ok_or_else(wrong_proof)?;
                residual::check(steps, game, goal, meter).map_err(explain::residual)
            }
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

/// The top, and then each part in order, unless the threads have verified it already. So the
/// verdict and its reason are those of one thread.
fn check_parts(top: &Top, folder: Folder, setup: &Setup, goal: Goal, meter: &Meter) -> Result<()> {
    let game_of = parts::check_top(top, setup, goal, meter)
        .map_err(|fault| explain::replay(fault, &top.replay, &setup.rules.turns))?;
    let check = |part: &Part, meter: &Meter| {
        let file = Part::file_name(part.name);
        check_part(folder.files, &file, &game_of(part)?, goal, meter)
            .map_err(|error| explain::part(error, &file))
    };
    let left = not_verified_by(folder.threads, &top.parts, check, meter);
    left.into_iter().try_for_each(|part| check(part, &meter.fork()))
}

/// Checks parts side by side, each in its share of the memory, and gives those that are left.
/// Parts that need more get another round, with half as many threads. Any other failure ends it.
fn not_verified_by<'a>(
    threads: Threads,
    parts: &'a [Part],
    check: impl Fn(&Part, &Meter) -> Result<()> + Sync,
    meter: &Meter,
) -> Vec<&'a Part> {
    let mut left: Vec<&Part> = parts.iter().collect();
    let mut count = threads.count.min(left.len());
    let has_failed = AtomicBool::new(false);
    while count > 1 && !has_failed.load(Relaxed) {
        let share = meter.fork_within(threads.memory / count as u64);
        let is_verified: Vec<_> = left.iter().map(|_| AtomicBool::new(false)).collect();
        let queue = Mutex::new((left.iter().zip(&is_verified), share));
        let take = || {
            let (waiting, share) = &mut *queue.lock().ok()?;
            waiting.next().zip(Some(share.fork())).filter(|_| !has_failed.load(Relaxed))
        };
        (threads.run)(count, &|| {
            while let Some(((part, is_verified), meter)) = take() {
                match check(part, &meter) {
                    Ok(()) => is_verified.store(true, Relaxed),
                    Err(Error::Limit(Limit::Memory)) => {}
                    Err(_) => has_failed.store(true, Relaxed),
                }
            }
        });
        let unverified = left.iter().zip(&is_verified).filter(|(_, done)| !done.load(Relaxed));
        left = unverified.map(|(&part, _)| part).collect();
        count = left.len().min(count / 2);
    }
    left
}

/// `part`: the file states in full that the prover reaches the goal in this game, and proves it
/// with no parts of its own.
fn check_part(files: Files, name: &str, game: &Game, goal: Goal, meter: &Meter) -> Result<()> {
    let certificate = decode(&read_part(files, name, meter)?, meter)?;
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
fn read_part(files: Files, name: &str, meter: &Meter) -> Result<Vec<u8>> {
    let path = match files {
        Files::At(folder) => folder.join(name),
        Files::Given(read) => return read(name).ok_or_else(|| PART.broken("it was not given")),
    };
    let unreadable = |cause| PART.broken(format!("it cannot be read: {cause}"));
    let found = path.symlink_metadata().map_err(unreadable)?;
    require!(found.is_file(), PART, "it is a link, or no regular file");
    // Decoding charges for the bytes too, but only once they are in memory.
    meter.fork().memory(1, found.len().min(Limit::FileBytes.most()) as usize)?;
    read_bounded(&path).map_err(unreadable)
}

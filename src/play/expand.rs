//! Proofs of every other kind as replay proofs, which need no pairing, zone, potential or other file.

use super::game::Play;
use super::strategy::Strategy;
use crate::proof::certified::Certified;
use crate::proof::recorder::Recorder;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Pace, Watch};
use avoidcert_check::{Certificate, Proof, Replay};
use std::collections::VecDeque;

/// The most positions times vertices, which bounds the memory.
const MOST_CELLS: usize = 1 << 24;
/// The most positions times the total size of the sets, which bounds the time.
const MOST_WORK: usize = 1 << 30;

/// The same statement, with every such proof expanded.
pub(crate) fn as_replay(certified: &Certified, watch: &Watch) -> Result<Certified> {
    let Certificate { statement, form, proofs, notes } = certified.verified().certificate();
    let expand = |(index, proof): (usize, &Proof)| match proof {
        Proof::Zones(_) | Proof::Residual(_) | Proof::Parts(_) => {
            record(&Strategy::new(certified, index)?, watch).map(Proof::Replay)
        }
        Proof::Formula(_) | Proof::Replay(_) => Ok(proof.clone()),
    };
    let proofs = proofs.iter().enumerate().map(expand).collect::<Result<_>>()?;
    Certified::new(&Certificate {
        statement: statement.clone(),
        form: *form,
        proofs,
        notes: notes.clone(),
    })
}

/// Two lines can reach one position at different places in the proof. Either wins from
/// there, so the first is kept.
fn record(strategy: &Strategy, watch: &Watch) -> Result<Replay> {
    strategy.arena.setup.convention.require_replay_proofs("`expand`")?;
    let order = strategy.arena.order() as usize;
    let most = (MOST_CELLS / order.max(1)).min(MOST_WORK / strategy.arena.size());
    let (mut recorder, mut pace) = (Recorder::new(), Pace::new(watch, "expanding"));
    let (mut waiting, mut positions) = (VecDeque::from([Play::new(strategy)]), 1);
    while let Some(mut play) = waiting.pop_front() {
        play.enter_part()?;
        let chooses = play.is_provers_turn();
        let mut moves = strategy.demanded_moves(play.position());
        if chooses {
            moves.truncate(1);
        }
        pace.step(moves.len())?;
        for mut made in moves {
            let mut next = play.clone();
            if chooses {
                made = next.choose().0;
            } else {
                next.observe(made);
            }
            let reached = next.position();
            if recorder.step(made, Some((reached.owners.clone(), reached.clock)), &[]) {
                waiting.push_back(next);
                positions += 1;
            }
            if positions > most {
                return Err(Error::too_large(format!(
                    "too large to expand: the replay proof passes {most} positions of {order} vertices"
                )));
            }
        }
    }
    Ok(recorder.finish())
}

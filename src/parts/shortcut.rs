//! A short attempt at the whole game. The top is played out move by move, so a game that a pairing,
//! a sum or a mirror settles at once can have jobs that are hard.

use super::folder::{Folder, Plan, Receipt};
use super::inspect::proved;
use super::top::Top;
use super::{agenda, work};
use crate::game::{Player, Setup};
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::write_file;
use crate::runtime::limits::{Limits, Oversight, Watch};
use crate::runtime::threads;
use crate::solve::Knowledge;
use std::time::Instant;

/// The jobs of a game with no more free vertices are easy. Whoever splits it wants to see the parts.
const MOST_FREE_OF_A_SMALL_GAME: usize = 25;

/// The steps that a question is given, on a small board and at most.
const LEAST_EFFORT: u64 = 100_000;
const MOST_EFFORT: u64 = 4_000_000;

/// Writes a part for each question that is quick to answer. Gives each question's winner, if known.
pub(super) fn attempt(folder: &Folder, plan: &Plan, watch: &Watch) -> Result<Vec<Option<Player>>> {
    let mut top = Top::new(&folder.game, plan, watch)?;
    let is_small = top.arena.setup.start.free().count() <= MOST_FREE_OF_A_SMALL_GAME;
    let questions = 0..plan.questions.len();
    for node in questions.clone() {
        if !is_small && agenda::still_matter(&top, plan)[node] {
            top.nodes[node].receipt = answer(folder, &top, node, watch.limits())?;
            top.settle();
        }
    }
    // Whoever forces a win also wins the other question.
    let forced = top.nodes.iter().find_map(|node| node.winner.filter(|&it| it != node.draw_winner));
    Ok(questions.map(|node| forced.or(top.nodes[node].winner)).collect())
}

/// Even a pairing may take a look at the whole board for each vertex. A look counts for a step for
/// each 8,192 bits of the board.
fn effort(setup: &Setup) -> u64 {
    let order = u64::from(setup.order());
    let sets: u64 = setup.families.iter().map(|family| family.edges.len() as u64).sum();
    let look = (sets + order) * order / 8192;
    (LEAST_EFFORT + order * look).min(MOST_EFFORT)
}

/// `None` if it takes more than the effort, or half of the memory that `limits` allow the command.
fn answer(folder: &Folder, top: &Top, node: usize, limits: Limits) -> Result<Option<Receipt>> {
    let limits = Limits { timeout: None, memory: limits.most_memory().map(|whole| whole / 2) };
    let oversight =
        Oversight { most_steps: Some(effort(&top.arena.setup)), ..Oversight::default() };
    let start = Instant::now();
    let solved = threads::alone(|| {
        Watch::overseen(limits, oversight).run(|watch| {
            let (winner, proof) = work::prove(top, node, &Knowledge::default(), watch)?;
            Ok((winner, Certified::part(top.statement(node, winner), proof, &folder.notes)?))
        })
    });
    match solved {
        Ok((winner, part)) => {
            let name = top.nodes[node].name;
            let finding = proved(name, winner, part.bytes());
            let receipt = Receipt { seconds: start.elapsed().as_secs_f64(), finding };
            write_file(&folder.part_path(name), part.bytes())?;
            folder.write_receipt(name, &receipt)?;
            Ok(Some(receipt))
        }
        Err(Error::Limit(..)) => Ok(None),
        Err(error) => Err(error),
    }
}

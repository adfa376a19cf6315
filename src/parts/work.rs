//! Solving a shard of the jobs.

use super::agenda;
use super::folder::{Finding, Folder, Plan, Receipt};
use super::inspect::{State, inspect, proved};
use super::top::Top;
use crate::game::Player;
use crate::game::start::from_position;
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::write_file;
use crate::runtime::limits::{Limits, Oversight, Watch};
use crate::runtime::shard::Shard;
use crate::runtime::text::Sink;
use crate::solve::{self, Knowledge};
use avoidcert_check::Proof;
use std::time::Instant;

/// A look at the others' receipts comes only after this many times as long as the last one took.
const WORK_BETWEEN_LOOKS: u32 = 20;
/// Jobs have many endgames in common, which are kept from job to job until the process holds this many
/// bytes, or half of its limit.
const MOST_KEPT: u64 = 3 << 30;
/// The top is allowed this much under any limit, since the program itself takes a good part of it.
const LEAST_FOR_THE_TOP: u64 = 20 << 20;

/// What one job came to.
pub(crate) enum Fate {
    Attempted {
        seconds: f64,
        /// The part, or the limit that made the job too hard.
        result: std::result::Result<Box<Certified>, String>,
    },
    DoneAlready,
    /// Other results have settled every node that leads to it.
    Needless,
}

struct Worker<'a> {
    folder: &'a Folder,
    top: Top<'a>,
    limits: Limits,
    oversight: Oversight,
    known: Knowledge,
}

/// Does the shard's jobs after the first `skip`. `limits` are those of one job, and `report` gets
/// the file of each job's part with its fate. `oversight` is for the top, without which no job can start.
///
/// Freed memory stays with a process, and would count against later jobs. So this stops when it holds
/// much, and gives the `skip` with which a new process should go on.
pub(crate) fn work(
    folder: &Folder,
    shard: Shard,
    skip: u64,
    limits: Limits,
    oversight: Oversight,
    warn: Sink,
    mut report: impl FnMut(&str, Fate) -> Result<()>,
) -> Result<Option<u64>> {
    let memory = limits.memory.map(|most| most.max(LEAST_FOR_THE_TOP));
    let progress = oversight.progress;
    let (top, plan) =
        Watch::overseen(Limits { timeout: None, memory }, oversight).run(|watch| {
            let plan = folder.plan()?;
            Ok((Top::new(&folder.game, &plan, watch)?, plan))
        })?;
    let oversight = Oversight { progress, ..Oversight::default() };
    let mut worker = Worker { folder, top, limits, oversight, known: Knowledge::default() };
    let mut matters = Vec::new();
    let mut next_look = Instant::now();
    let count = shard.share(plan.jobs.len() as u64);
    for place in skip..count {
        let name = plan.jobs[shard.number(place) as usize - 1];
        let Some(node) = worker.top.find(name) else {
            let cause = "the plan is of another game or release; run `avoidcert join` first";
            return Err(Error::file(&folder.path, cause));
        };
        let now = Instant::now();
        if now >= next_look {
            matters = worker.look_around(&plan)?;
            next_look = Instant::now() + WORK_BETWEEN_LOOKS * now.elapsed();
        }
        let fate = match inspect(folder, &worker.top, node)? {
            State::Done(_) => Fate::DoneAlready,
            State::Undone if !matters[node] => Fate::Needless,
            State::Undone => worker.attempt(node)?,
            State::Spoilt(fault) => {
                warn(&format!("warning: {fault}; its job is done again"));
                worker.attempt(node)?
            }
        };
        let was_attempted = matches!(fate, Fate::Attempted { .. });
        report(&name.part_file(), fate)?;
        if was_attempted && place + 1 < count && limits.is_half_full_or_over(MOST_KEPT) {
            return Ok(Some(place + 1));
        }
    }
    Ok(None)
}

/// The winner of a node, with the proof for its part.
pub(super) fn prove(
    top: &Top,
    node: usize,
    known: &Knowledge,
    watch: &Watch,
) -> Result<(Player, Proof)> {
    let node = &top.nodes[node];
    let game = from_position(top.game.clone(), &node.position);
    solve::prove_contest(&game, node.draw_winner, known, watch)
}

impl Worker<'_> {
    /// Takes in the new receipts, and tells which nodes still matter.
    fn look_around(&mut self, plan: &Plan) -> Result<Vec<bool>> {
        let Worker { folder, top, .. } = self;
        for name in folder.with_receipts()? {
            if let Some(node) = top.find(name).filter(|&node| top.nodes[node].receipt.is_none()) {
                top.nodes[node].receipt = folder.receipt(name);
            }
        }
        top.settle();
        Ok(agenda::still_matter(top, plan))
    }

    fn attempt(&self, node: usize) -> Result<Fate> {
        let name = self.top.nodes[node].name;
        let start = Instant::now();
        let solved = self.certify(node);
        let seconds = start.elapsed().as_secs_f64();
        let (finding, result) = match solved {
            Ok((winner, part)) => {
                write_file(&self.folder.part_path(name), part.bytes())?;
                (proved(name, winner, part.bytes()), Ok(Box::new(part)))
            }
            Err(Error::Limit(_, limit)) => {
                (Finding::TooHard(limit.to_string()), Err(limit.to_string()))
            }
            Err(error) => return Err(error.about(name.part_file())),
        };
        self.folder.write_receipt(name, &Receipt { seconds, finding })?;
        Ok(Fate::Attempted { seconds, result })
    }

    /// A part past the checker's limits counts as too hard, so that the root needs no larger budget.
    fn certify(&self, node: usize) -> Result<(Player, Certified)> {
        // A search leaves what it frees to an idle thread, and there may be none.
        while rayon::yield_now() == Some(rayon::Yield::Executed) {}
        let Worker { folder, top, limits, oversight, known } = self;
        let (winner, proof) = Watch::overseen(*limits, oversight.clone())
            .run(|watch| prove(top, node, known, watch))?;
        // A finished search is not given up for lack of time.
        Watch::overseen(Limits { timeout: None, ..*limits }, oversight.clone()).run(|watch| {
            watch.report("checking", 0)?;
            Ok((winner, Certified::part(top.statement(node, winner), proof, &folder.notes)?))
        })
    }
}

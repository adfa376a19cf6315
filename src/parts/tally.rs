//! What is done in a folder of jobs, and what remains.

use super::agenda;
use super::folder::{Finding, Plan, Receipt};
use super::top::Top;
use crate::game::words;

#[derive(Default, serde::Serialize)]
pub(crate) struct Tally {
    pub jobs: usize,
    pub parts: usize,
    pub part_bytes: u64,
    /// Solved, but not needed for the root.
    pub unused: usize,
    pub too_hard: usize,
    /// Jobs of the last plan that are not done, and are no longer wanted.
    pub dropped: usize,
    /// Of all jobs, the unused and the too hard among them.
    pub seconds: f64,
    pub longest_seconds: f64,
    pub aims: Vec<Aim>,
}

/// What the jobs of one question try to prove.
#[derive(serde::Serialize)]
pub(crate) struct Aim {
    pub claim: String,
    pub share_proved: f64,
}

impl Tally {
    pub(super) fn of(top: &Top, plan: &Plan, dropped: usize) -> Tally {
        let mut tally = Tally { jobs: plan.jobs.len(), dropped, ..Tally::default() };
        for Receipt { seconds, finding } in
            top.nodes.iter().filter_map(|node| node.receipt.as_ref())
        {
            tally.seconds += seconds;
            tally.longest_seconds = tally.longest_seconds.max(*seconds);
            match finding {
                Finding::Proved { bytes, .. } => {
                    tally.parts += 1;
                    tally.part_bytes += bytes;
                }
                Finding::Unused { .. } => tally.unused += 1,
                Finding::TooHard(_) => tally.too_hard += 1,
            }
        }
        for (node, question) in agenda::open_questions(top, plan) {
            let goal = top.nodes[node].goal(question.expected);
            tally.aims.push(Aim {
                claim: words::goal(top.game, top.arena.setup.convention, goal),
                share_proved: agenda::share_proved(top, node, question.expected),
            });
        }
        tally
    }
}

//! Which nodes of the top are worth working on now.
//!
//! The player who is expected to win needs one good move, so only the likeliest is tried. Every move of
//! the other needs an answer, and those are the jobs that can run side by side.

use super::folder::{Finding, Plan, Question};
use super::top::{Node, Top};
use crate::game::Player;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use itertools::Itertools;

/// Once this many moves have failed, the mover is expected to lose, and the rest are tried together.
const PATIENCE: usize = 3;

/// Finding a job's likeliest move takes a look at each pair of free vertices. With more than this many
/// that is slow, and the top is too shallow for lines to meet.
const MOST_FREE_TO_SHARE: usize = 256;

/// One walk down from the start, through the nodes that still matter.
#[derive(Default)]
struct Walk<'a> {
    nodes: &'a [Node],
    seen: Vec<bool>,
    /// The likeliest moves come first, so that a wrong expectation shows early.
    jobs: Vec<usize>,
    /// The jobs that are not opened, whose mover is expected to win, and that may share a move.
    choices: Vec<usize>,
    to_open: Vec<usize>,
}

impl Walk<'_> {
    /// `is_large` if the node is nearly all of the work of one that is too large for a job.
    fn visit(&mut self, number: usize, expected: Player, is_large: bool) {
        let node = &self.nodes[number];
        if node.winner.is_some() || std::mem::replace(&mut self.seen[number], true) {
            return;
        }
        let is_large = is_large || matches!(node.finding(), Some(Finding::TooHard(_)));
        if node.children.is_some() {
            self.go_below(number, expected, is_large);
        } else if is_large {
            self.to_open.push(number);
        } else {
            self.jobs.push(number);
            let may_share = node.position.free().nth(MOST_FREE_TO_SHARE).is_none();
            self.choices.extend((node.mover() == expected && may_share).then_some(number));
        }
    }

    fn go_below(&mut self, number: usize, expected: Player, is_large: bool) {
        let nodes = self.nodes;
        let node = &nodes[number];
        let is_opened = |child: usize| nodes[child].children.is_some();
        let is_large = is_large || node.children().any(is_opened);
        let failures =
            node.children().filter(|&child| nodes[child].winner != nodes[child].at_once).count();
        let open = node.children().filter(|&child| nodes[child].winner.is_none());
        if node.mover() != expected || (is_large && failures >= PATIENCE) {
            open.for_each(|child| self.visit(child, node.mover().other(), false));
        } else if is_large || failures == 0 {
            // A node that is being tried anyway, for another parent, costs nothing more.
            let best = open.min_by_key(|&child| !self.seen[child] && !is_opened(child));
            self.visit(best.expect("the node is not settled"), expected, is_large);
        } else {
            // One job can try the other moves, where the top would take a round for each.
            self.jobs.push(number);
        }
    }
}

/// The questions to work on, each with its node. One that may settle the game by itself comes alone.
pub(super) fn open_questions(top: &Top, plan: &Plan) -> Vec<(usize, Question)> {
    let all = || plan.questions.iter().copied().enumerate();
    let is_won = |(node, question): (usize, Question)| {
        top.nodes[node].winner == Some(question.draw_winner.other())
    };
    if all().any(is_won) {
        return Vec::new();
    }
    let open = || all().filter(|&(node, _)| top.nodes[node].winner.is_none());
    match open().find(|(_, question)| question.expected != question.draw_winner) {
        Some(decisive) => vec![decisive],
        None => open().collect(),
    }
}

/// Opens the jobs that were too hard, and gives those to do now. There are none once the game is settled.
fn current_jobs(top: &mut Top, plan: &Plan, watch: &Watch) -> Result<Vec<usize>> {
    loop {
        top.settle();
        let seen = vec![false; top.nodes.len()];
        let mut walk = Walk { nodes: &top.nodes, seen, ..Walk::default() };
        for (node, question) in open_questions(top, plan) {
            walk.visit(node, question.expected, false);
        }
        let Walk { seen, jobs, choices, mut to_open, .. } = walk;
        if to_open.is_empty() {
            to_open = with_shared_moves(top, &choices, &seen);
        }
        if to_open.is_empty() {
            return Ok(jobs);
        }
        to_open.into_iter().try_for_each(|node| top.open(node, watch))?;
    }
}

/// The jobs that would begin by proving what another job proves too. Once opened, they share one.
fn with_shared_moves(top: &Top, choices: &[usize], seen: &[bool]) -> Vec<usize> {
    let counts = choices.iter().map(|&job| top.likeliest_child(job)).counts();
    let is_shared = |&job: &usize| {
        let child = top.likeliest_child(job);
        let is_of_use =
            |node: usize| seen[node] || top.nodes[node].winner == Some(top.nodes[job].mover());
        counts[&child] > 1 || top.find(child).is_some_and(is_of_use)
    };
    choices.iter().copied().filter(is_shared).collect()
}

/// The jobs to do now. If `widens`, or if work on a question begins, the earliest are opened until
/// there are as many as the plan wants.
pub(super) fn jobs(
    top: &mut Top,
    plan: &Plan,
    mut widens: bool,
    watch: &Watch,
) -> Result<Vec<usize>> {
    loop {
        let jobs = current_jobs(top, plan, watch)?;
        widens |= jobs.iter().any(|&job| job < plan.questions.len());
        let unopened = jobs.iter().copied().filter(|&job| top.nodes[job].children.is_none());
        let earliest = unopened.sorted_by_key(|&job| top.nodes[job].position.claimed);
        // No job has more moves than the board has vertices, so this many do not overshoot.
        let count =
            plan.wanted.saturating_sub(jobs.len()).div_ceil(top.arena.order().max(1) as usize);
        let batch: Vec<_> = earliest.take(count).collect();
        if !widens || batch.is_empty() {
            return Ok(jobs);
        }
        batch.into_iter().try_for_each(|job| top.open(job, watch))?;
    }
}

/// For each node, whether an open question leads to it through nodes that are not settled.
pub(super) fn still_matter(top: &Top, plan: &Plan) -> Vec<bool> {
    let mut matters = vec![false; top.nodes.len()];
    let mut waiting: Vec<_> = open_questions(top, plan).into_iter().map(|(node, _)| node).collect();
    while let Some(node) = waiting.pop() {
        if top.nodes[node].winner.is_none() && !std::mem::replace(&mut matters[node], true) {
            waiting.extend(top.nodes[node].children());
        }
    }
    matters
}

/// How much of this player's strategy from the node is proved, if the opponent's moves count alike.
pub(super) fn share_proved(top: &Top, node: usize, player: Player) -> f64 {
    let mut shares = vec![0.0; top.nodes.len()];
    for number in top.bottom_up() {
        let node = &top.nodes[number];
        let take_work = node.children().filter(|&child| top.nodes[child].at_once.is_none());
        let below: Vec<f64> = take_work.map(|child| shares[child]).collect();
        shares[number] = match node.winner {
            Some(winner) => f64::from(winner == player),
            None if node.mover() == player => below.into_iter().fold(0.0, f64::max),
            None => below.iter().fold(0.0, |sum, share| sum + share / below.len() as f64),
        };
    }
    shares[node]
}

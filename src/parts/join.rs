//! Gathering the results: the jobs that remain, or else the root.

use super::folder::{Finding, Folder, Plan, remove};
use super::inspect::{State, inspect};
use super::name::Name;
use super::tally::Tally;
use super::top::Top;
use super::{agenda, root};
use crate::game::Player;
use crate::proof::certified::{Certified, Unchecked};
use crate::runtime::error::Result;
use crate::runtime::files::{with_lock, write_file};
use crate::runtime::limits::Watch;
use crate::runtime::text::Sink;
use avoidcert_check::{Claim, Outcome, Proof, Statement};
use rayon::prelude::*;
use std::collections::BTreeSet;

pub(crate) struct Standing {
    pub tally: Tally,
    /// Once the game is settled.
    pub root: Option<Certified>,
}

pub(crate) fn join(folder: &Folder, warn: Sink, watch: &Watch) -> Result<Standing> {
    with_lock(&folder.path, || {
        let mut round = Round::gather(folder, folder.plan()?, warn, watch)?;
        loop {
            round.list_jobs(false, watch)?;
            round.name_strays(warn);
            if !round.plan.jobs.is_empty() {
                return Ok(Standing { tally: round.tally(), root: None });
            }
            if let Some(root) = round.finish(watch)? {
                return Ok(Standing { tally: round.tally(), root: Some(root) });
            }
        }
    })
}

/// The top, with every receipt whose part is sound.
pub(super) struct Round<'a> {
    folder: &'a Folder,
    plan: Plan,
    top: Top<'a>,
    /// The parts in the folder that `name_strays` has not yet looked at.
    parts: BTreeSet<Name>,
    dropped: usize,
    has_lost_a_part: bool,
}

impl<'a> Round<'a> {
    pub fn gather(folder: &'a Folder, plan: Plan, warn: Sink, watch: &Watch) -> Result<Round<'a>> {
        let mut top = Top::new(&folder.game, &plan, watch)?;
        let parts = folder.with_parts()?;
        let with_files = &parts | &folder.with_receipts()?;
        let nodes: Vec<_> = with_files.into_iter().filter_map(|name| top.find(name)).collect();
        let states: Vec<_> = nodes.par_iter().map(|&node| inspect(folder, &top, node)).collect();
        let has_lost_a_part = states.iter().any(|state| matches!(state, Ok(State::Spoilt(_))));
        for (node, state) in nodes.into_iter().zip(states) {
            match state? {
                State::Done(receipt) => top.nodes[node].receipt = Some(receipt),
                State::Spoilt(fault) => {
                    warn(&format!("warning: {fault}; its job is to be done again"))
                }
                State::Undone => {}
            }
        }
        Ok(Round { folder, plan, top, parts, dropped: 0, has_lost_a_part })
    }

    /// Writes the plan.
    pub fn list_jobs(&mut self, widens: bool, watch: &Watch) -> Result<()> {
        let Round { folder, plan, top, dropped, has_lost_a_part, .. } = self;
        let jobs = agenda::jobs(top, plan, widens, watch)?;
        let listed: BTreeSet<_> = jobs.iter().collect();
        let is_dropped = |node: &usize| {
            let is_untouched =
                top.nodes[*node].receipt.is_none() && top.nodes[*node].children.is_none();
            is_untouched && !listed.contains(node)
        };
        *dropped += plan.jobs.iter().filter_map(|&name| top.find(name)).filter(is_dropped).count();
        plan.jobs = jobs.iter().map(|&job| top.nodes[job].name).collect();
        plan.opened.clone_from(&top.opened);
        // With a lost plan there are jobs too, but the root is as good as ever.
        if !jobs.is_empty() && *has_lost_a_part {
            remove(&folder.root_path())?;
        }
        folder.write_plan(plan)
    }

    /// Call it once the jobs are listed, since that may open nodes.
    fn name_strays(&mut self, warn: Sink) {
        for name in std::mem::take(&mut self.parts) {
            if self.top.find(name).is_none() {
                let path = self.folder.part_path(name);
                let path = path.display();
                warn(&format!("warning: {path}: no job has this name, so it is ignored"));
            }
        }
    }

    /// Checks and writes the root of a settled game. If that takes a part which an earlier root did
    /// without, the part's job is undone instead.
    fn finish(&mut self, watch: &Watch) -> Result<Option<Certified>> {
        let (outcome, starts) = self.outcome();
        let (proofs, used): (Vec<Proof>, Vec<_>) =
            starts.into_iter().map(|start| root::proof(&self.top, start)).unzip();
        let used: BTreeSet<usize> = used.into_iter().flatten().collect();
        let is_gone = |&&node: &&usize| {
            matches!(self.top.nodes[node].finding(), Some(Finding::Unused { .. }))
        };
        if let Some(&node) = used.iter().find(is_gone) {
            self.top.nodes[node].receipt = None;
            return remove(&self.folder.receipt_path(self.top.nodes[node].name)).map(|()| None);
        }
        watch.report("checking the root and its parts", 0)?;
        let statement = Statement::Single(Claim::Game(self.folder.game.clone(), outcome));
        let root = Unchecked::of(statement, proofs, &self.folder.notes)
            .check(Some(&self.folder.path))
            .map_err(|error| error.in_file(self.folder.root_path()))?;
        write_file(&self.folder.root_path(), root.bytes())?;
        self.remove_all_but(&used)?;
        Ok(Some(root))
    }

    /// With the nodes of the questions whose proofs it takes, in order.
    fn outcome(&self) -> (Outcome, Vec<usize>) {
        let nodes = &self.top.nodes[..self.plan.questions.len()];
        let has_draws = self.top.arena.setup.convention.has_draws();
        for (number, node) in nodes.iter().enumerate() {
            if let Some(winner) =
                node.winner.filter(|&winner| !has_draws || winner != node.draw_winner)
            {
                return (winner.wins(), vec![number]);
            }
        }
        let of = |player| nodes.iter().position(|node| node.draw_winner == player);
        (Outcome::Draw, Player::BOTH.into_iter().filter_map(of).collect())
    }

    fn remove_all_but(&mut self, used: &BTreeSet<usize>) -> Result<()> {
        for (number, node) in self.top.nodes.iter_mut().enumerate() {
            if let Some(receipt) = &mut node.receipt
                && let Finding::Proved { winner, .. } = receipt.finding
                && !used.contains(&number)
            {
                receipt.finding = Finding::Unused { winner };
                self.folder.write_receipt(node.name, receipt)?;
                remove(&self.folder.part_path(node.name))?;
            }
        }
        self.folder.remove_abandoned();
        Ok(())
    }

    pub fn tally(&self) -> Tally {
        Tally::of(&self.top, &self.plan, self.dropped)
    }
}

//! A script with its nesting worked out, which the file leaves implicit. Steps are numbered from 0.

use crate::game::Convention;
use avoidcert_check::{NodeId, ResidualStep, Script};
use bincode::config::standard;

pub(crate) struct Tree<'a> {
    script: &'a [u8],
    /// Where each step's bytes begin.
    offsets: Vec<u32>,
    /// For each step, the first after the proof of its game.
    ends: Vec<u32>,
    /// The `Keep` or `Lemma` step of each numbered game.
    kept: Vec<u32>,
}

fn decode(bytes: &[u8]) -> (ResidualStep, usize) {
    bincode::serde::decode_from_slice(bytes, standard()).expect("the checker has read the script")
}

/// How many games a step leads to.
fn breadth(step: &ResidualStep, convention: Convention) -> usize {
    match step {
        ResidualStep::Pairs(_) if !convention.has_replay_proofs() => 0,
        ResidualStep::Offer(choices) | ResidualStep::Answers(_, choices) => choices.len(),
        ResidualStep::Cases(cases, _) => cases.len(),
        ResidualStep::Sum(_) | ResidualStep::Split(..) => 2,
        ResidualStep::Keep
        | ResidualStep::Move(_)
        | ResidualStep::Give(_)
        | ResidualStep::Lemma(..)
        | ResidualStep::Pairs(_) => 1,
        ResidualStep::Seen(..)
        | ResidualStep::Safe
        | ResidualStep::Win
        | ResidualStep::Refuge(_)
        | ResidualStep::Outlast(_)
        | ResidualStep::Apart(_)
        | ResidualStep::Potential => 0,
    }
}

impl<'a> Tree<'a> {
    /// The checker must have accepted the script.
    pub fn new(Script { bytes: script, .. }: &'a Script, convention: Convention) -> Tree<'a> {
        let mut tree = Tree { script, offsets: Vec::new(), ends: Vec::new(), kept: Vec::new() };
        // The unfinished steps, each with how many of its games remain and whether it is kept.
        let mut unfinished = Vec::new();
        let mut offset = 0;
        while offset < script.len() {
            let (step, length) = decode(&script[offset..]);
            let is_kept = matches!(step, ResidualStep::Keep | ResidualStep::Lemma(..));
            unfinished.push((tree.offsets.len(), breadth(&step, convention), is_kept));
            tree.offsets.push(offset as u32);
            tree.ends.push(0);
            offset += length;
            while let Some((finished, _, is_kept)) = unfinished.pop_if(|step| step.1 == 0) {
                tree.ends[finished] = tree.offsets.len() as u32;
                tree.kept.extend(is_kept.then_some(finished as u32));
                if let Some((_, remaining, _)) = unfinished.last_mut() {
                    *remaining -= 1;
                }
            }
        }
        tree
    }

    pub fn step(&self, step: u32) -> ResidualStep {
        decode(&self.script[self.offsets[step as usize] as usize..]).0
    }

    /// The first step of each game that this one leads to.
    pub fn children(&self, step: u32) -> impl Iterator<Item = u32> {
        let end = self.ends[step as usize];
        let within = move |child: u32| (child < end).then_some(child);
        std::iter::successors(within(step + 1), move |&child| within(self.ends[child as usize]))
    }

    pub fn kept(&self, NodeId(game): NodeId) -> u32 {
        self.kept[game as usize]
    }

    /// The steps that lead to this one from the first, each with the number of the game taken.
    pub fn path_to(&self, target: u32) -> Vec<(ResidualStep, usize)> {
        let mut path = Vec::new();
        let mut step = 0;
        while step != target {
            let children = self.children(step).enumerate();
            let (number, child) = children
                .take_while(|&(_, child)| child <= target)
                .last()
                .expect("the target is below");
            path.push((self.step(step), number));
            step = child;
        }
        path
    }
}

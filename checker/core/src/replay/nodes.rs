//! The position and the clock of each node of a replay proof.

use crate::convention::{Player, Position};
use crate::turns::Clock;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub number: usize,
    pub position: &'a Position,
    pub clock: Clock,
}

#[derive(Default)]
pub struct Nodes {
    order: usize,
    count: usize,
    /// The positions, end to end.
    owners: Vec<Option<Player>>,
    /// Each clock with the first node of its run. Except in monotone play, a depth is one run.
    clocks: Vec<(usize, Clock)>,
}

impl Nodes {
    /// None yet, with room for so many on a board of this order.
    pub(super) fn with_room(nodes: usize, order: usize) -> Nodes {
        Nodes { order, owners: Vec::with_capacity(nodes * order), ..Nodes::default() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn get(&self, number: usize) -> Node<'_> {
        let position = &self.owners[number * self.order..][..self.order];
        let runs_begun = self.clocks.partition_point(|&(first, _)| first <= number);
        Node { number, position, clock: self.clocks[runs_begun - 1].1 }
    }

    pub(super) fn push(&mut self, position: &Position, clock: Clock) {
        if self.clocks.last().is_none_or(|&(_, last)| last != clock) {
            self.clocks.push((self.count, clock));
        }
        self.owners.extend_from_slice(position);
        self.count += 1;
    }
}

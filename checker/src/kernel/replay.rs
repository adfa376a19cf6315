//! The replay kernel.
//!
//! Invariant: every move that a visited node demands leads to a node, exactly or under a verified
//! symmetry. Only the nodes of parts are not visited. Cost: a look at the sets of each move,
//! and one byte for each vertex of each node.

use super::demand::{Demand, Demands};
use super::fault::Fault;
use super::symmetries::Symmetries;
use crate::error::{Result, Rule, require};
use crate::format::general::Turns;
use crate::format::parts::Part;
use crate::format::proof::{NodeId, Replay, Step};
use crate::format::statement::Vertex;
use crate::limits::go_on;
use crate::meaning::play::{Player, Position};
use crate::meaning::setup::Setup;
use crate::meaning::turns::Clock;
use std::fmt;

/// A vertex to claim, and whether the mover then goes on though the quota is met.
#[derive(Clone, Copy)]
pub struct Move {
    pub vertex: Vertex,
    pub goes_on: bool,
}

impl Move {
    /// On a board of n vertices, a step names a move that goes on by its vertex plus n.
    pub fn numbered(Vertex(number): Vertex, order: usize) -> Move {
        match number.checked_sub(order as u32) {
            Some(vertex) => Move { vertex: Vertex(vertex), goes_on: true },
            None => Move { vertex: Vertex(number), goes_on: false },
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.vertex, if self.goes_on { "+" } else { "" })
    }
}

/// The position and the clock of each node so far.
#[derive(Default)]
pub struct Positions {
    order: usize,
    count: usize,
    /// End to end.
    owners: Vec<Option<Player>>,
    /// Each clock with the first node of its run. Except in monotone play, a depth is one run.
    clocks: Vec<(usize, Clock)>,
}

impl Positions {
    pub fn get(&self, node: usize) -> &Position {
        &self.owners[node * self.order..][..self.order]
    }

    pub fn clock(&self, node: usize) -> Clock {
        let runs_begun = self.clocks.partition_point(|&(first, _)| first <= node);
        self.clocks[runs_begun - 1].1
    }

    fn push(&mut self, position: &Position, clock: Clock) {
        if self.clocks.last().is_none_or(|&(_, last)| last != clock) {
            self.clocks.push((self.count, clock));
        }
        self.owners.extend_from_slice(position);
        self.count += 1;
    }
}

/// A fault, with the positions from which its line of play can be found.
pub struct ReplayFault {
    pub fault: Fault,
    pub positions: Positions,
}

struct Kernel<'a> {
    turns: &'a Turns,
    symmetries: Symmetries,
    positions: Positions,
    /// The steps that are not yet used up.
    steps: &'a [Step],
    /// The position of the node being visited, on which each step is made and taken back.
    board: Vec<Option<Player>>,
}

/// The proof holds if the prover reaches the goal from the node of each part.
pub fn check(
    proof: &Replay,
    parts: &[Part],
    setup: &Setup,
    demands: &impl Demands,
) -> std::result::Result<(Positions, Symmetries), ReplayFault> {
    let mut kernel = Kernel::new(proof, setup)
        .map_err(|error| ReplayFault { fault: error.into(), positions: Positions::default() })?;
    match kernel.visit_all(parts, demands) {
        Ok(()) => Ok((kernel.positions, kernel.symmetries)),
        Err(fault) => Err(ReplayFault { fault, positions: kernel.positions }),
    }
}

impl<'a> Kernel<'a> {
    /// Node 0 is the start of the game.
    fn new(proof: &'a Replay, setup: &'a Setup) -> Result<Kernel<'a>> {
        let symmetries = Symmetries::check(&proof.symmetries, setup)?;
        let order = setup.order();
        let turns = &setup.rules.turns;
        let owners = Vec::with_capacity(proof.nodes() * order);
        let mut positions = Positions { order, owners, ..Positions::default() };
        positions.push(&setup.start, turns.start());
        Ok(Kernel { turns, symmetries, positions, steps: &proof.steps, board: setup.start.clone() })
    }

    /// Visits the nodes in order, with those added on the way.
    fn visit_all(
        &mut self,
        mut parts: &[Part],
        demands: &impl Demands,
    ) -> std::result::Result<(), Fault> {
        let mut position = self.board.clone();
        let mut node = 0;
        while node < self.positions.count {
            go_on()?;
            if parts.first().is_some_and(|part| part.node.0 as usize == node) {
                parts = &parts[1..];
            } else {
                position.copy_from_slice(self.positions.get(node));
                let clock = self.positions.clock(node);
                self.visit(&position, clock, demands).map_err(|error| Fault::at(node, error))?;
            }
            node += 1;
        }
        Ok(self.nothing_remains(parts)?)
    }

    /// `spare`: every step is used up. `part`: the visits have come by the node of every part.
    fn nothing_remains(&self, parts: &[Part]) -> Result<()> {
        let left = self.steps.len();
        require!(left == 0, Rule::Spare, "{left} steps follow the last node");
        require!(
            parts.is_empty(),
            Rule::Part,
            "a part is out of order, or its node does not exist"
        );
        Ok(())
    }

    fn visit(&mut self, position: &Position, clock: Clock, demands: &impl Demands) -> Result<()> {
        self.board.copy_from_slice(position);
        match demands.at(position, clock)? {
            Demand::Won => Ok(()),
            Demand::Lost(cause) => Err(Rule::Lost.broken(cause)),
            Demand::OneOf(vertices) => self.choice(clock, vertices),
            Demand::AllOf(vertices) => self.coverage(clock, vertices),
        }
    }

    /// The numbers of the moves are those below this.
    fn move_count(&self, clock: Clock) -> u32 {
        self.board.len() as u32 * if self.turns.may_go_on(clock) { 2 } else { 1 }
    }

    /// `choice`: one step, which claims one of the vertices.
    fn choice(&mut self, clock: Clock, vertices: impl Fn(Vertex) -> bool) -> Result<()> {
        let count = self.move_count(clock);
        let order = self.board.len();
        let is_open =
            |number: Vertex| number.0 < count && vertices(Move::numbered(number, order).vertex);
        match self.steps.split_off_first() {
            Some(&step) if is_open(step.vertex()) => self.follow(clock, step),
            _ => Err(Rule::Choice.broken("the move is not open")),
        }
    }

    /// `coverage`: one step for each move that claims one of the vertices, in increasing order.
    fn coverage(&mut self, clock: Clock, vertices: impl Fn(Vertex) -> bool) -> Result<()> {
        for number in (0..self.move_count(clock)).map(Vertex) {
            let wanted = Move::numbered(number, self.board.len());
            if !vertices(wanted.vertex) {
                continue;
            }
            match self.steps.split_off_first() {
                Some(&step) if step.vertex() == number => self.follow(clock, step)?,
                _ => return Err(Rule::Coverage.broken(format!("no step for vertex {wanted}"))),
            }
        }
        Ok(())
    }

    /// A step gives its free vertex to the mover. The result is the next node, or one seen before.
    fn follow(&mut self, clock: Clock, step: Step) -> Result<()> {
        let made = Move::numbered(step.vertex(), self.board.len());
        let later = self.turns.after(clock, made.goes_on);
        self.board[made.vertex.index()] = Some(clock.mover);
        match step {
            Step::New(_) => self.positions.push(&self.board, later),
            Step::Seen(_, node, symmetry) => {
                self.transposition(made, later, node, self.symmetries.get(symmetry)?)?;
            }
        }
        self.board[made.vertex.index()] = None;
        Ok(())
    }

    /// `transposition`: the node exists already and has the same clock, and each vertex v has the
    /// same owner on the board as its image has in that node.
    fn transposition(
        &self,
        made: Move,
        clock: Clock,
        NodeId(node): NodeId,
        images: &[Vertex],
    ) -> Result<()> {
        let node = node as usize;
        let exists = node < self.positions.count;
        require!(exists, Rule::Transposition, "{made} leads to node {node}, which is not yet made");
        let seen = self.positions.get(node);
        let same =
            self.board.iter().zip(images).all(|(owner, image)| *owner == seen[image.index()]);
        require!(same, Rule::Transposition, "{made} does not give node {node}");
        let in_time = self.positions.clock(node) == clock;
        require!(in_time, Rule::Transposition, "{made} gives node {node} at another turn");
        Ok(())
    }
}

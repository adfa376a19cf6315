//! The replay kernel.
//!
//! Invariant: every move that a visited node demands leads to a node, exactly or under a verified
//! symmetry. Cost: a look at the losing sets of each move, and one byte for each vertex of each node.

use super::demand::{Demand, Demands};
use super::fault::Fault;
use super::symmetries::Symmetries;
use crate::error::{Result, Rule, require};
use crate::format::proof::{NodeId, Replay, Step};
use crate::format::statement::{Hypergraph, Vertex};
use crate::limits::go_on;
use crate::meaning::play::{Player, Position};

/// The position of each node so far, end to end.
#[derive(Default)]
pub struct Positions {
    order: usize,
    count: usize,
    owners: Vec<Option<Player>>,
}

impl Positions {
    pub fn get(&self, node: usize) -> &Position {
        &self.owners[node * self.order..][..self.order]
    }

    fn push(&mut self, position: &Position) {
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
    symmetries: Symmetries,
    positions: Positions,
    /// The steps that are not yet used up.
    steps: &'a [Step],
    /// The position of the node being visited, on which each step is made and taken back.
    board: Vec<Option<Player>>,
}

pub fn check(
    proof: &Replay,
    sets: &Hypergraph,
    demands: &impl Demands,
) -> std::result::Result<(), ReplayFault> {
    let mut kernel = Kernel::new(proof, sets)
        .map_err(|error| ReplayFault { fault: error.into(), positions: Positions::default() })?;
    kernel.visit_all(demands).map_err(|fault| ReplayFault { fault, positions: kernel.positions })
}

impl<'a> Kernel<'a> {
    /// Node 0 is the empty board.
    fn new(proof: &'a Replay, sets: &Hypergraph) -> Result<Kernel<'a>> {
        let symmetries = Symmetries::check(&proof.symmetries, sets)?;
        let order = sets.vertices as usize;
        let board = vec![None; order];
        let owners = Vec::with_capacity(proof.nodes() * order);
        let mut positions = Positions { order, count: 0, owners };
        positions.push(&board);
        Ok(Kernel { symmetries, positions, steps: &proof.steps, board })
    }

    /// Visits the nodes in order, with those added on the way. `spare`: no step remains at the end.
    fn visit_all(&mut self, demands: &impl Demands) -> std::result::Result<(), Fault> {
        let mut position = self.board.clone();
        let mut node = 0;
        while node < self.positions.count {
            go_on()?;
            position.copy_from_slice(self.positions.get(node));
            self.visit(&position, demands).map_err(|error| Fault::at(node, error))?;
            node += 1;
        }
        match self.steps.len() {
            0 => Ok(()),
            left => Err(Rule::Spare.broken(format!("{left} steps follow the last node")).into()),
        }
    }

    fn visit(&mut self, position: &Position, demands: &impl Demands) -> Result<()> {
        let mover = Player::to_move(position.iter().filter(|owner| owner.is_some()).count());
        self.board.copy_from_slice(position);
        match demands.at(position, mover)? {
            Demand::Won => Ok(()),
            Demand::Lost(cause) => Err(Rule::Lost.broken(cause)),
            Demand::OneOf(moves) => self.choice(mover, moves),
            Demand::AllOf(moves) => self.coverage(mover, moves),
        }
    }

    /// `choice`: one step, whose vertex is among the moves.
    fn choice(&mut self, mover: Player, moves: impl Fn(Vertex) -> bool) -> Result<()> {
        let is_open = |vertex: Vertex| vertex.index() < self.board.len() && moves(vertex);
        match self.steps.split_off_first() {
            Some(&step) if is_open(step.vertex()) => self.follow(mover, step),
            _ => Err(Rule::Choice.broken("the move is not open")),
        }
    }

    /// `coverage`: one step for each of the moves, in increasing order.
    fn coverage(&mut self, mover: Player, moves: impl Fn(Vertex) -> bool) -> Result<()> {
        for vertex in (0..self.board.len() as u32).map(Vertex).filter(|&vertex| moves(vertex)) {
            match self.steps.split_off_first() {
                Some(&step) if step.vertex() == vertex => self.follow(mover, step)?,
                _ => return Err(Rule::Coverage.broken(format!("no step for vertex {vertex}"))),
            }
        }
        Ok(())
    }

    /// A step gives its free vertex to the mover. The result is the next node, or one seen before.
    fn follow(&mut self, mover: Player, step: Step) -> Result<()> {
        self.board[step.vertex().index()] = Some(mover);
        match step {
            Step::New(_) => self.positions.push(&self.board),
            Step::Seen(vertex, node, symmetry) => {
                self.transposition(vertex, node, self.symmetries.get(symmetry)?)?;
            }
        }
        self.board[step.vertex().index()] = None;
        Ok(())
    }

    /// `transposition`: the node exists already, and each vertex v has the same owner on the board
    /// as its image has in that node.
    fn transposition(&self, vertex: Vertex, NodeId(node): NodeId, images: &[Vertex]) -> Result<()> {
        let exists = (node as usize) < self.positions.count;
        require!(
            exists,
            Rule::Transposition,
            "{vertex} leads to node {node}, which is not yet made"
        );
        let seen = self.positions.get(node as usize);
        let same =
            self.board.iter().zip(images).all(|(owner, image)| *owner == seen[image.index()]);
        require!(same, Rule::Transposition, "{vertex} does not give node {node}");
        Ok(())
    }
}

//! The replay kernel.
//!
//! Invariant: every move that a visited node demands leads to a node, exactly or under a verified
//! symmetry. Cost: a look at the sets of each move, and one byte for each vertex of each node.

use super::cost;
use super::demand::{Demand, Demands};
use super::nodes::{Node, Nodes};
use super::proof::{Move, MoveId, NodeId, Replay, Step};
use super::symmetries::Symmetries;
use crate::convention::Player;
use crate::error::{Error, Fault, Result, Rule};
use crate::meter::Meter;
use crate::require;
use crate::sets::Vertex;
use crate::setup::Setup;
use crate::turns::{Clock, Turns};

const LOST: Rule = Rule("lost");
const CHOICE: Rule = Rule("choice");
const COVERAGE: Rule = Rule("coverage");
const TRANSPOSITION: Rule = Rule("transposition");
const SPARE: Rule = Rule("spare");

/// A fault, with the nodes from which its line of play can be found.
pub struct ReplayFault(pub Fault, pub Nodes);

impl From<Error> for ReplayFault {
    fn from(error: Error) -> ReplayFault {
        ReplayFault(error.into(), Nodes::default())
    }
}

struct Kernel<'a> {
    turns: &'a Turns,
    symmetries: Symmetries,
    nodes: Nodes,
    /// The steps that are not yet used up.
    steps: &'a [Step],
    /// The position of the node being visited, on which each step is made and taken back.
    board: Vec<Option<Player>>,
}

/// Checks that the proof meets the demands at each of its nodes. Node 0 is the start of the game.
pub fn check(
    proof: &Replay,
    setup: &Setup,
    demands: &impl Demands,
    meter: &Meter,
) -> Result<(Nodes, Symmetries), ReplayFault> {
    cost::charge(proof, setup, meter)?;
    let mut kernel = Kernel {
        turns: &setup.rules.turns,
        symmetries: Symmetries::check(&proof.symmetries, setup, meter)?,
        nodes: Nodes::with_room(proof.nodes(), setup.order()),
        steps: &proof.steps,
        board: setup.start.clone(),
    };
    kernel.nodes.push(&setup.start, kernel.turns.start());
    match kernel.visit_all(demands, meter) {
        Ok(()) => Ok((kernel.nodes, kernel.symmetries)),
        Err(fault) => Err(ReplayFault(fault, kernel.nodes)),
    }
}

impl Kernel<'_> {
    /// Visits the nodes in order, with those added on the way. `spare`: that uses up every step.
    fn visit_all(&mut self, demands: &impl Demands, meter: &Meter) -> Result<(), Fault> {
        let mut position = self.board.clone();
        let mut number = 0;
        while number < self.nodes.count() {
            let stored = self.nodes.get(number);
            position.copy_from_slice(stored.position);
            let node = Node { number, position: &position, clock: stored.clock };
            meter.proof_steps(1, demands.extra_steps_at(node))?;
            self.visit(node, demands).map_err(|error| Fault::at(number, error))?;
            number += 1;
        }
        require!(self.steps.is_empty(), SPARE, "{} steps follow the last node", self.steps.len());
        Ok(())
    }

    fn visit(&mut self, node: Node, demands: &impl Demands) -> Result<()> {
        self.board.copy_from_slice(node.position);
        match demands.at(node) {
            Demand::Won => Ok(()),
            Demand::Lost(cause) => Err(LOST.broken(cause)),
            Demand::OneOf(vertices) => self.choice(node.clock, vertices),
            Demand::AllOf(vertices) => self.coverage(node.clock, vertices),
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
            |number: MoveId| number.0 < count && vertices(Move::numbered(number, order).vertex);
        match self.steps.split_off_first() {
            Some(&step) if is_open(step.number()) => self.follow(clock, step),
            _ => Err(CHOICE.broken("the move is not open")),
        }
    }

    /// `coverage`: one step for each move that claims one of the vertices, in increasing order.
    fn coverage(&mut self, clock: Clock, vertices: impl Fn(Vertex) -> bool) -> Result<()> {
        for number in (0..self.move_count(clock)).map(MoveId) {
            let wanted = Move::numbered(number, self.board.len());
            if !vertices(wanted.vertex) {
                continue;
            }
            match self.steps.split_off_first() {
                Some(&step) if step.number() == number => self.follow(clock, step)?,
                _ => return Err(COVERAGE.broken(format!("no step for vertex {wanted}"))),
            }
        }
        Ok(())
    }

    /// A step gives its free vertex to the mover. The result is the next node, or one seen before.
    fn follow(&mut self, clock: Clock, step: Step) -> Result<()> {
        let made = Move::numbered(step.number(), self.board.len());
        let later = self.turns.after(clock, made.goes_on);
        self.board[made.vertex.index()] = Some(clock.mover);
        match step {
            Step::New(_) => self.nodes.push(&self.board, later),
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
        let exists = (node as usize) < self.nodes.count();
        require!(exists, TRANSPOSITION, "{made} leads to node {node}, which is not yet made");
        let seen = self.nodes.get(node as usize);
        let mut owners = self.board.iter().zip(images);
        let same = owners.all(|(owner, image)| *owner == seen.position[image.index()]);
        require!(same, TRANSPOSITION, "{made} does not give node {node}");
        require!(seen.clock == clock, TRANSPOSITION, "{made} gives node {node} at another turn");
        Ok(())
    }
}

//! Solves a game component by component.
//!
//! With Avoider moving last, each component gives her an even zone or Enforcer an odd one. She wins
//! by the sum of hers, and he by any one of his. If Enforcer moves last, one component is played
//! that way instead, so she can afford to fail in one. Two odd zones are then a win for him.

use super::finding::{Finding, Role};
use super::potential;
use super::sub_board::SubBoard;
use super::task::Task;
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::Proof;

/// The effort of the first round. Each later one doubles it.
const FIRST_EFFORT: u64 = 1 << 18;

/// The winner and a proof, unless some component takes more than `most_effort`. The game must be
/// one of plain avoidance, and not over at the start.
pub(crate) fn solve_by_components(
    setup: &Setup,
    avoider: Player,
    most_effort: u64,
    watch: &Watch,
) -> Result<Option<(Player, Proof)>> {
    let board = SubBoard::of_start(setup, avoider);
    let avoider_is_last = (setup.start.clock.mover == avoider) == (board.order() % 2 == 1);
    let last = if avoider_is_last { Role::Avoider } else { Role::Enforcer };
    let mut found = potential::find(&board, last);
    let mut sum = Sum::new(&board, last);
    let mut effort = 0;
    while found.is_none() && effort < most_effort {
        effort = effort.saturating_mul(2).max(FIRST_EFFORT).min(most_effort);
        found = sum.advance(effort, watch)?;
    }
    Ok(found.map(|found| {
        let winner = if found.prover == Role::Avoider { avoider } else { avoider.other() };
        (winner, Proof::Zones(found.nodes))
    }))
}

struct Sum {
    last: Role,
    /// Smallest first.
    components: Vec<Component>,
    /// Enforcer's odd zone in one component, which is not enough if he moves last.
    odd_zone: Option<Finding>,
}

struct Component {
    board: SubBoard,
    last: Role,
    /// Present once the work has begun, and until it ends.
    task: Option<Box<Task>>,
    /// Avoider's lemma, once she has won.
    safe: Option<Finding>,
}

impl Sum {
    fn new(board: &SubBoard, last: Role) -> Sum {
        let component = |board| Component { board, last: Role::Avoider, task: None, safe: None };
        let mut components: Vec<_> = board.components().into_iter().map(component).collect();
        if let Some(largest) = components.last_mut() {
            largest.restart(last);
        }
        Sum { last, components, odd_zone: None }
    }

    /// One round, in which each open component gets this much effort in all.
    fn advance(&mut self, effort: u64, watch: &Watch) -> Result<Option<Finding>> {
        for place in 0..self.components.len() {
            let component = &mut self.components[place];
            let Some(found) = component.advance(effort, watch)? else { continue };
            if found.prover == Role::Avoider {
                component.safe = Some(found);
            } else if component.last == self.last {
                return Ok(Some(found));
            } else if let Some(first) = self.odd_zone.take() {
                return Ok(Some(Finding::sum(Role::Enforcer, [first, found])));
            } else {
                // Avoider needs Enforcer's last move here, so the largest component loses it.
                self.odd_zone = Some(found);
                component.restart(Role::Enforcer);
                let largest = self.components.len() - 1;
                self.components[largest].restart(Role::Avoider);
            }
        }
        if self.components.iter().any(|component| component.safe.is_none()) {
            return Ok(None);
        }
        let lemmas = self.components.drain(..).filter_map(|component| component.safe);
        Ok(Some(Finding::sum(Role::Avoider, lemmas)))
    }
}

impl Component {
    fn restart(&mut self, last: Role) {
        self.last = last;
        self.task = None;
        self.safe = None;
    }

    /// The winner's lemma, if this round finds it.
    fn advance(&mut self, effort: u64, watch: &Watch) -> Result<Option<Finding>> {
        if self.safe.is_some() {
            return Ok(None);
        }
        if self.task.is_none()
            && let Some(found) = potential::find(&self.board, self.last)
        {
            return Ok(Some(found));
        }
        let task = self.task.get_or_insert_with(|| Box::new(Task::new(&self.board, self.last)));
        let found = task.advance(&self.board, effort, watch)?;
        if found.is_some() {
            self.task = None;
        }
        Ok(found)
    }
}

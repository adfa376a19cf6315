//! Whether a policy wins: every play is followed, breadth first and up to symmetry.

use super::clique::{Clique, Position, members};
use super::rulings::Rulebook;
use crate::game::group::Group;
use crate::game::{MoveId, sets_of};
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::proof::recorder::Recorder;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Pace, Watch};
use avoidcert_check::{Board, Policy, Proof, Replay, Statement, Step};
use std::collections::VecDeque;

/// Proves that P2 always wins by this policy, or else gives a shortest line on which P2 loses.
pub(crate) fn policy(points: u32, policy: Policy, watch: &Watch) -> Result<Certified> {
    let (rules, clique) = (Rulebook::new(points, policy)?, Clique::new(points));
    let sim = &rules.sim;
    let certified = |wins, replay| {
        let statement = Statement::SimPolicy(points, policy, wins);
        Certified::of(statement, vec![Proof::Replay(replay)], &Notes::default())
    };
    let mut recorder = Recorder::with_group(Group::of(&[sets_of(&Board::Sim(points))?], watch)?);
    let mut queue = VecDeque::from([(Position::default(), Vec::new())]);
    let mut pace = Pace::new(watch, "following the policy");
    while let Some((position, line)) = queue.pop_front() {
        pace.step(1)?;
        let free = clique.free(position);
        if free == 0 {
            return Err(Error::input(format!("Sim on K{points} can end in a draw")));
        }
        let moves = if position.red_to_move() {
            sim.allowed_moves(position.red, free)
        } else {
            rules.moves(position)
        };
        if moves == 0 && !position.red_to_move() {
            let steps = line.into_iter().map(Step::New).collect();
            return certified(false, Replay { symmetries: Vec::new(), steps });
        }
        for edge in members(moves) {
            let next = position.after(edge);
            let (class, to_class) = clique.canonical(next);
            let stuck = next.red_to_move() && sim.allowed_moves(next.red, clique.free(next)) == 0;
            if recorder.step(MoveId(edge), (!stuck).then_some(class), to_class) {
                queue.push_back((next, [&line[..], &[MoveId(edge)]].concat()));
            }
        }
    }
    certified(true, recorder.finish())
}

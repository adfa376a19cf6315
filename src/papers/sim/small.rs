//! A winning strategy for P2 on K6 that meets few positions.

use super::annealing::{self, Choices};
use super::clique::{Clique, Position, members};
use crate::game::group::Group;
use crate::game::{MoveId, sets_of};
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::proof::recorder::Recorder;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::Watch;
use avoidcert_check::{Board, Claim, Game, Outcome, Policy, Proof, Replay, Rules, Sim, Statement};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

const POINTS: u32 = 6;

/// Solves Sim up to symmetry, then chooses among P2's winning moves by a seeded search.
pub(crate) fn small_strategy(watch: &Watch) -> Result<Certified> {
    let mut solution = Solution {
        sim: Sim::new(POINTS, Policy::Paper)?,
        clique: Clique::new(POINTS),
        nodes: FxHashMap::default(),
        choices: Choices::default(),
    };
    let root = solution.solve(Position::default());
    let root = root.ok_or_else(|| Error::rejected("catalogue", "P2 has no winning strategy"))?;
    let replies = annealing::few_positions(&solution.choices, root, watch)?;
    let game = Game { board: Board::Sim(POINTS), rules: Rules::AvoiderAvoider };
    let statement = Statement::Single(Claim::Game(game, Outcome::Second));
    let proof = Proof::Replay(solution.record(&replies, watch)?);
    Certified::of(statement, vec![proof], &Notes::default())
}

struct Solution {
    sim: Sim,
    clique: Clique,
    /// For each class that was solved, its number in `choices` if P2 wins from there.
    nodes: FxHashMap<Position, Option<usize>>,
    choices: Choices,
}

impl Solution {
    fn allowed_moves(&self, position: Position) -> u32 {
        let own = if position.red_to_move() { position.red } else { position.blue };
        self.sim.allowed_moves(own, self.clique.free(position))
    }

    fn solve(&mut self, position: Position) -> Option<usize> {
        let class = self.clique.canonical(position).0;
        if let Some(&node) = self.nodes.get(&class) {
            return node;
        }
        let results = members(self.allowed_moves(class)).map(|edge| self.solve(class.after(edge)));
        let node = if class.red_to_move() {
            results.collect::<Option<_>>().map(|moves| self.choices.add_position(moves))
        } else {
            let wins: Vec<_> = results.flatten().collect();
            (!wins.is_empty()).then(|| self.choices.add_decision(wins))
        };
        self.nodes.insert(class, node);
        node
    }

    /// The proof in which P2 moves from each decision to the position that `replies` names.
    fn record(&self, replies: &[usize], watch: &Watch) -> Result<Replay> {
        let node = |position| self.nodes[&self.clique.canonical(position).0];
        let mut recorder =
            Recorder::with_group(Group::of(&[sets_of(&Board::Sim(POINTS))?], watch)?);
        let mut queue = VecDeque::from([Position::default()]);
        while let Some(position) = queue.pop_front() {
            let mut moves: Vec<_> = members(self.allowed_moves(position)).collect();
            if !position.red_to_move() {
                let reply = node(position).map(|decision| replies[decision]);
                moves.retain(|&edge| node(position.after(edge)) == reply);
                moves.truncate(1);
            }
            for edge in moves {
                let next = position.after(edge);
                let (class, to_class) = self.clique.canonical(next);
                let goes_on = self.allowed_moves(next) != 0;
                if recorder.step(MoveId(edge), goes_on.then_some(class), to_class) {
                    queue.push_back(next);
                }
            }
        }
        Ok(recorder.finish())
    }
}

//! Threat sequences where both players have sets: each move of the attacker leaves one reply, until
//! one leaves none. The search is short and not complete.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::Draft;
use crate::solve::residual::short::Short;
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// A search gives up after this many positions.
const MOST_POSITIONS: usize = 300;

/// A game after some moves. The sets are not rewritten, since a sequence touches few.
#[derive(Clone)]
pub(super) struct Line<'a, B> {
    game: &'a Game<B>,
    attackers: B,
    defenders: B,
}

/// What a move of the attacker's leaves the defender.
enum Threat {
    None,
    Single(usize),
    Double,
}

fn threat<B: Bitboard>(pairs: &[B], vertex: usize) -> Threat {
    let partners = pairs.iter().filter(|pair| pair.has(vertex)).flat_map(B::members);
    match partners.filter(|&other| other != vertex).all_equal_value() {
        Ok(block) => Threat::Single(block),
        Err(None) => Threat::None,
        Err(Some(_)) => Threat::Double,
    }
}

impl<'a, B: Bitboard> Line<'a, B> {
    /// The defender has just claimed these vertices, so the attacker is to move.
    pub fn new(game: &'a Game<B>, defenders: B) -> Self {
        Line { game, attackers: B::empty(game.order), defenders }
    }

    /// What the attacker's sets lack, where that is two vertices.
    fn pairs(&self) -> Short<B> {
        let open = self.game.attacker.larger.iter().filter(|set| !set.meets(&self.defenders));
        open.map(|set| set.clone().minus(&self.attackers)).filter(B::is_pair).collect()
    }

    /// The vertices that the attacker may claim without losing at once. `None` if she has lost.
    fn permitted(&self) -> Option<B> {
        let free = self.attackers.clone().union(&self.defenders).complement(self.game.order);
        let sets = self.game.defender.iter().flat_map(|family| &family.larger);
        let mut must_block = B::empty(self.game.order);
        for set in sets.filter(|set| !set.meets(&self.attackers)) {
            let rest = set.common(&free);
            if rest.is_empty() {
                return None;
            }
            if rest.is_single() {
                must_block = must_block.union(&rest);
            }
        }
        must_block.is_single().then(|| must_block.clone()).or(must_block.is_empty().then_some(free))
    }

    fn after(&self, vertex: usize, block: usize) -> Self {
        let attackers = self.attackers.clone().with(vertex);
        Line { game: self.game, attackers, defenders: self.defenders.clone().with(block) }
    }

    /// The forced blocks, if the attacker wins with these moves or with the first few of them.
    pub fn blocks(&self, moves: &[usize]) -> Option<Vec<usize>> {
        let mut line = self.clone();
        let mut blocks = Vec::new();
        for &vertex in moves {
            line.permitted().filter(|permitted| permitted.has(vertex))?;
            match threat(&line.pairs(), vertex) {
                Threat::None => return None,
                Threat::Double => return Some(blocks),
                Threat::Single(block) => {
                    line = line.after(vertex, block);
                    blocks.push(block);
                }
            }
        }
        None
    }

    /// The moves must win.
    pub fn write(&self, moves: &[usize], draft: &mut Draft) {
        let blocks = self.blocks(moves).expect("the moves win");
        for (&vertex, &block) in moves.iter().zip(&blocks) {
            draft.moved(vertex);
            draft.cases(&[self.game.one(block)], &[]);
        }
        draft.moved(moves[blocks.len()]);
        draft.no_cases();
    }

    /// The attacker's moves in one of the shortest sequences, and how many positions were seen.
    pub fn find(self) -> (Option<Vec<usize>>, usize) {
        let mut seen = FxHashSet::default();
        // Each position, with the place of the one before it and the move between them.
        let mut queue = vec![(self, 0, 0)];
        for place in 0..MOST_POSITIONS {
            let Some(line) = queue.get(place).map(|entry| entry.0.clone()) else { break };
            let pairs = line.pairs();
            for vertex in line.promising(&pairs).members() {
                match threat(&pairs, vertex) {
                    Threat::None => {}
                    Threat::Single(block) => {
                        let next = line.after(vertex, block);
                        if seen.insert(next.attackers.clone()) {
                            queue.push((next, place, vertex));
                        }
                    }
                    Threat::Double => {
                        let earlier =
                            std::iter::successors(Some(place), |&place| Some(queue[place].1));
                        let mut moves = vec![vertex];
                        moves.extend(
                            earlier.take_while(|&place| place > 0).map(|place| queue[place].2),
                        );
                        moves.reverse();
                        return (Some(moves), place + 1);
                    }
                }
            }
        }
        (None, queue.len().min(MOST_POSITIONS))
    }

    /// The threats that prepare another and go on from the earlier moves, or that the attacker has to
    /// play anyway. Unrelated threats would only multiply the positions.
    fn promising(&self, pairs: &[B]) -> B {
        let none = B::empty(self.game.order);
        let Some(permitted) = (!pairs.is_empty()).then(|| self.permitted()).flatten() else {
            return none;
        };
        let mut in_pairs = none.clone();
        let mut wanted = none;
        for pair in pairs {
            wanted = wanted.union(&pair.common(&in_pairs));
            in_pairs = in_pairs.union(pair);
        }
        if permitted.is_single() {
            return permitted.common(&in_pairs);
        }
        let mut prepares = wanted.clone();
        let mut related = wanted;
        let near = |set: &&B| set.meets(&in_pairs) && !set.meets(&self.defenders);
        for set in self.game.attacker.larger.iter().filter(near) {
            let rest = set.clone().minus(&self.attackers);
            let size = rest.count();
            if size == 3 {
                prepares = prepares.union(&rest);
            }
            if size <= 3 && (self.attackers.is_empty() || set.meets(&self.attackers)) {
                related = related.union(&rest);
            }
        }
        in_pairs.common(&prepares).common(&related)
    }
}

//! Depth-first search, with a table of the states solved so far.

use super::node::{Node, Rules, State};
use crate::game::{Move, Player};
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use crate::solve::bitboard::Bitboard;
use crate::solve::canonical::{Canoniser, Symmetries};
use avoidcert_check::Vertex;
use rustc_hash::FxHashMap;

pub(super) struct Search<'a, B> {
    pub rules: Rules<'a, B>,
    pub symmetries: &'a Symmetries,
    canoniser: Canoniser<'a>,
    /// For each representative, a winning move of its mover if there is one.
    table: FxHashMap<State<B>, Option<Move>>,
    pub pace: Pace<'a>,
}

/// The representative of a state's class.
pub(super) struct Class<B> {
    pub key: State<B>,
    /// Where each vertex of the state goes in the key. Empty on a board with no symmetry.
    pub to_key: Vec<u16>,
}

impl<B> Class<B> {
    fn move_in_key(&self, real: Move) -> Move {
        let image = self.to_key.get(real.vertex.index());
        Move { vertex: image.map_or(real.vertex, |&image| Vertex(image.into())), ..real }
    }

    fn real_move(&self, in_key: Move) -> Move {
        let real = self.to_key.iter().position(|&image| u32::from(image) == in_key.vertex.0);
        Move { vertex: real.map_or(in_key.vertex, |real| Vertex(real as u32)), ..in_key }
    }
}

impl<'a, B: Bitboard> Search<'a, B> {
    pub fn new(rules: Rules<'a, B>, symmetries: &'a Symmetries, watch: &'a Watch) -> Self {
        let canoniser = Canoniser::new(rules.order, symmetries);
        let pace = Pace::new(watch, "searching");
        Search { rules, symmetries, canoniser, table: FxHashMap::default(), pace }
    }

    pub fn class(&mut self, state: &State<B>) -> Class<B> {
        if self.symmetries.group.levels.is_empty() {
            return Class { key: state.clone(), to_key: Vec::new() };
        }
        let free = self.rules.free(state);
        let [own, _] = self.canoniser.representative(state.own.clone(), [free.clone(), free]);
        let mut to_key = vec![0; self.rules.order];
        self.canoniser.invert_last_map(&mut to_key);
        Class { key: State { own, clock: state.clock }, to_key }
    }

    pub fn winner(&mut self, node: &Node<B>) -> Result<Player> {
        self.pace.step(1 + node.cost() * self.rules.order.div_ceil(64) / 1024)?;
        let mover = node.state.clock.mover;
        Ok(match self.rules.decided(node) {
            Some(winner) => winner,
            None if self.winning_move(node)?.is_some() => mover,
            None => mover.other(),
        })
    }

    /// For a node that is not decided.
    pub fn winning_move(&mut self, node: &Node<B>) -> Result<Option<Move>> {
        let class = self.class(&node.state);
        if let Some(known) = self.table.get(&class.key) {
            return Ok(known.map(|in_key| class.real_move(in_key)));
        }
        let mut winning = None;
        for made in self.rules.candidates(node) {
            if self.winner(&self.rules.after(node, made))? == node.state.clock.mover {
                winning = Some(made);
                break;
            }
        }
        let in_key = winning.map(|real| class.move_in_key(real));
        self.pace.make_room(&self.table)?;
        self.table.insert(class.key, in_key);
        Ok(winning)
    }
}

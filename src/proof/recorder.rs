//! Writes replay proofs. The caller walks breadth first from the game's start, and reports each
//! demanded move in the order of `spec/proofs.md`.

use super::symmetries::SymmetryTable;
use crate::game::MoveId;
use crate::game::group::Group;
use avoidcert_check::{NodeId, Replay, Step, SymmetryId};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;

/// `K` identifies a class of positions.
pub(crate) struct Recorder<K> {
    steps: Vec<Step>,
    nodes: u32,
    /// Each class's node, and its place in `from_keys`.
    classes: FxHashMap<K, (NodeId, u32)>,
    /// For each class, the permutation from its representative to its node's position.
    from_keys: Vec<u16>,
    table: SymmetryTable,
}

impl<K: Hash + Eq> Recorder<K> {
    pub fn new() -> Self {
        Recorder::with_group(Group::default())
    }

    pub fn with_group(group: Group) -> Self {
        let (steps, classes, from_keys) = Default::default();
        Recorder { steps, nodes: 1, classes, from_keys, table: SymmetryTable::new(group) }
    }

    /// Makes room for this many classes on a board of this order.
    pub fn reserve(&mut self, classes: usize, order: usize) {
        self.classes.reserve(classes);
        self.from_keys.reserve(classes * order);
    }

    /// Records a move, and tells whether its result is a new node, which the caller then queues.
    /// `to_key` is an automorphism from the result to the representative of its class `key`, or is
    /// always empty. Without a key the node is always new, which takes fewer bytes near the leaves.
    pub fn step(&mut self, made: MoveId, key: Option<K>, to_key: &[u16]) -> bool {
        let (order, class_count) = (to_key.len(), self.classes.len() as u32);
        match key.map(|key| self.classes.entry(key)) {
            Some(Entry::Occupied(known)) => {
                let (node, class) = *known.get();
                let from_key = &self.from_keys[class as usize * order..][..order];
                let symmetry = self.table.id(order, |v| from_key[usize::from(to_key[v])]);
                self.steps.push(Step::Seen(made, node, symmetry));
                return false;
            }
            Some(Entry::Vacant(place)) => {
                place.insert((NodeId(self.nodes), class_count));
                let start = self.from_keys.len();
                self.from_keys.resize(start + order, 0);
                for (v, &image) in to_key.iter().enumerate() {
                    self.from_keys[start + usize::from(image)] = v as u16;
                }
            }
            None => {}
        }
        self.nodes += 1;
        self.steps.push(Step::New(made));
        true
    }

    /// The number of an automorphism, which is listed if it is new.
    pub fn symmetry(&mut self, images: &[u16]) -> SymmetryId {
        self.table.id(images.len(), |v| images[v])
    }

    pub fn finish(self) -> Replay {
        Replay { symmetries: self.table.into_list(), steps: self.steps }
    }
}

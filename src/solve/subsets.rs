//! An index that finds a stored subset of a query set: how searches find a lemma that applies.
//!
//! It is a decision tree. A query that lacks a node's bit skips the half that has it.

use super::bits::{has, is_subset, members};

const LEAF_SIZE: usize = 48;

pub(super) struct SubsetIndex {
    words: usize,
    nodes: Vec<Node>,
    /// For each node, the bits that all the sets below it share.
    shared: Vec<u64>,
    pending: Vec<u32>,
}

enum Node {
    /// Each set, followed by its value.
    Leaf(Vec<u64>),
    /// The sets without the bit are under node `without`, and the others under the next node.
    Fork { bit: u32, without: u32 },
}

impl SubsetIndex {
    pub fn new(words: usize) -> SubsetIndex {
        let nodes = vec![Node::Leaf(Vec::new())];
        SubsetIndex { words, nodes, shared: vec![!0; words], pending: Vec::new() }
    }

    /// The value of some stored subset of `query`, and how many sets and nodes were looked at.
    pub fn find(&mut self, query: &[u64]) -> (Option<u32>, usize) {
        let words = self.words;
        let mut effort = 0;
        self.pending.clear();
        self.pending.push(0);
        while let Some(node) = self.pending.pop() {
            effort += 4;
            if !is_subset(&self.shared[node as usize * words..][..words], query) {
                continue;
            }
            match self.nodes[node as usize] {
                Node::Fork { bit, without } => {
                    if has(query, bit as usize) {
                        self.pending.push(without + 1);
                    }
                    self.pending.push(without);
                }
                Node::Leaf(ref rows) => {
                    effort += rows.len() / (words + 1);
                    let mut newest_first = rows.rchunks_exact(words + 1);
                    if let Some(row) = newest_first.find(|row| is_subset(&row[..words], query)) {
                        return (Some(row[words] as u32), effort);
                    }
                }
            }
        }
        (None, effort)
    }

    pub fn insert(&mut self, set: &[u64], value: u32) {
        let words = self.words;
        let mut node = 0;
        loop {
            let shared = &mut self.shared[node * words..][..words];
            shared.iter_mut().zip(set).for_each(|(shared, word)| *shared &= word);
            match self.nodes[node] {
                Node::Fork { bit, without } => {
                    node = without as usize + usize::from(has(set, bit as usize));
                }
                Node::Leaf(ref mut rows) => {
                    rows.extend(set);
                    rows.push(value.into());
                    if rows.len() > LEAF_SIZE * (words + 1) {
                        self.split(node);
                    }
                    return;
                }
            }
        }
    }

    /// Forks a leaf on the bit that about two thirds of its sets have.
    fn split(&mut self, node: usize) {
        let words = self.words;
        let Node::Leaf(rows) = &self.nodes[node] else { return };
        let size = rows.len() / (words + 1);
        let mut holders = vec![0; 64 * words];
        for row in rows.chunks_exact(words + 1) {
            members(row[..words].iter().copied()).for_each(|bit| holders[bit] += 1);
        }
        let divides = (0..holders.len()).filter(|&bit| (1..size).contains(&holders[bit]));
        let Some(bit) = divides.min_by_key(|&bit| holders[bit].abs_diff(size * 2 / 3)) else {
            return;
        };
        let fork = Node::Fork { bit: bit as u32, without: self.nodes.len() as u32 };
        let Node::Leaf(rows) = std::mem::replace(&mut self.nodes[node], fork) else { return };
        for side in [false, true] {
            let half = || rows.chunks_exact(words + 1).filter(|row| has(row, bit) == side);
            self.shared.extend((0..words).map(|word| half().fold(!0, |all, row| all & row[word])));
            self.nodes.push(Node::Leaf(half().flatten().copied().collect()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::random::{Dice, Seed, check};
    use crate::solve::bits::set_of;

    #[test]
    fn a_subset_is_found_exactly_when_one_is_stored() {
        fn property(seed: Seed) {
            let mut dice = Dice::new(seed);
            let mut draw = |size| set_of(2, (0..size).map(|_| dice.below(100) as usize));
            let (mut index, mut stored) = (SubsetIndex::new(2), Vec::new());
            for value in 0..8 * LEAF_SIZE as u32 {
                stored.push(draw(6));
                index.insert(&stored[value as usize], value);
                let query = draw(45);
                let fits = |set: &Vec<u64>| (0..2).all(|word| set[word] & query[word] == set[word]);
                match index.find(&query).0 {
                    Some(found) => assert!(fits(&stored[found as usize])),
                    None => assert!(!stored.iter().any(fits)),
                }
            }
            assert!(index.nodes.len() > 3, "no leaf was split");
        }
        check(10, property as fn(Seed));
    }
}

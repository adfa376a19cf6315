//! Random lemma proofs on small boards. Some happen to be valid.

use super::boards::{Set, hypergraph, sets_of};
use super::random::{Dice, RULES};
use super::values::WINS;
use avoidcert_check::Potential;
use avoidcert_check::{Board, EdgeId, Entry, Game, NodeId, Outcome, Rules, Vertex, ZoneNode};

/// A proof, and every claim of a win that it could be offered for.
pub fn random_proof(dice: &mut Dice) -> (Vec<ZoneNode>, Vec<(Game, Outcome)>) {
    let order = 2 + dice.below(6);
    let widest = 1 + dice.below(4);
    let count = 1 + dice.below(if widest <= 2 { 3 * order } else { order });
    let set = |_| (0..widest).map(|_| dice.below(order)).collect::<Set>();
    let board = hypergraph(order, (0..count).map(set));
    let left_out = dice.below(2);
    let zone = dice.shuffled((left_out..order).map(Vertex));
    let mut forger = Forger { dice, sets: Vec::from_iter(sets_of(&board)), nodes: Vec::new() };
    forger.node(&zone, &Set::new());
    let game = |convention| Game {
        board: Board::Hypergraph(board.clone()),
        rules: Rules::from(convention),
    };
    let claims = RULES.into_iter().flat_map(|rules| WINS.map(|win| (game(rules), win)));
    (forger.nodes, claims.collect())
}

/// Keeps zones in shape, which chance alone would not, and leaves hits, fills and weights to chance.
struct Forger<'a> {
    dice: &'a mut Dice,
    sets: Vec<Set>,
    nodes: Vec<ZoneNode>,
}

impl Forger<'_> {
    /// A node on this zone, where the opponent has claimed `given`.
    fn node(&mut self, zone: &[Vertex], given: &Set) -> NodeId {
        let node = match (zone, self.dice.below(8)) {
            ([], _) => self.leaf(given),
            ([_, _, ..], 0..4) => {
                let cut = 1 + self.dice.below(zone.len() as u32 - 1) as usize;
                let overlap = usize::from(self.dice.one_in(10));
                ZoneNode::Sum(
                    self.node(&zone[..cut], given),
                    self.node(&zone[cut - overlap..], given),
                )
            }
            (_, 4 | 5) => {
                let meets_zone = |set: &Set| zone.iter().any(|v| set.contains(&v.0));
                let listed = self.sets.iter().zip(0..).filter(|(set, _)| meets_zone(set));
                let sets = listed.map(|(_, n)| EdgeId(n)).collect();
                ZoneNode::Potential(Potential { zone: zone.to_vec(), sets }.into())
            }
            (&[a, b, ref rest @ ..], 6) => ZoneNode::Pair(a, b, self.node(rest, given)),
            _ => {
                let entries = zone.iter().map(|&vertex| self.entry(vertex, zone, given));
                ZoneNode::Branch(entries.collect())
            }
        };
        self.nodes.push(node);
        NodeId(self.nodes.len() as u32 - 1)
    }

    fn entry(&mut self, vertex: Vertex, zone: &[Vertex], given: &Set) -> Entry {
        if vertex != zone[0] && self.dice.one_in(6) {
            return Entry::Like(vertex);
        }
        let others = self.dice.shuffled(zone.iter().copied().filter(|&v| v != vertex));
        let left_out = if self.dice.one_in(2) { others.len() } else { others.len().min(1) };
        Entry::Reply(vertex, self.node(&others[left_out..], &(given | &[vertex.0].into())))
    }

    fn leaf(&mut self, given: &Set) -> ZoneNode {
        match self.sets.iter().position(|set| set.is_subset(given)) {
            Some(filled) => ZoneNode::Fill(EdgeId(filled as u32)),
            None if self.dice.one_in(2) => ZoneNode::Stop,
            None => ZoneNode::Fill(EdgeId(self.dice.below(self.sets.len() as u32))),
        }
    }
}

//! What zone and formula proofs share: a list of nodes, each with a fact derived from earlier ones.
//! No replay proof uses it.

use crate::error::{Fault, Result, Rule};
use crate::meter::Meter;
use crate::replay::NodeId;

const ORDER: Rule = Rule("order");
pub const GOAL: Rule = Rule("goal");

/// A mistake here could only make a fact go missing, and that is a rejection.
pub trait Children {
    fn for_each_child(&self, visit: impl FnMut(NodeId));
}

/// The facts of the nodes so far. Each is dropped after its last use.
pub struct Earlier<Fact>(Vec<Option<Box<Fact>>>);

impl<Fact> Earlier<Fact> {
    /// `order`: a node names only earlier ones.
    pub fn get(&self, NodeId(node): NodeId) -> Result<&Fact> {
        let fact = self.0.get(node as usize).and_then(Option::as_deref);
        fact.ok_or_else(|| ORDER.broken(format!("node {node} is not an earlier node")))
    }
}

/// Derives the fact of each node in turn. The last node is the root, and must meet the goal.
pub fn derive_all<N: Children, Fact>(
    nodes: &[N],
    mut derive: impl FnMut(&N, &Earlier<Fact>) -> Result<Fact>,
    meets_goal: impl FnOnce(&Fact) -> Result<()>,
    meter: &Meter,
) -> Result<(), Fault> {
    let last_use = last_uses(nodes);
    let mut earlier = Earlier(Vec::with_capacity(nodes.len()));
    for (number, node) in nodes.iter().enumerate() {
        meter.go_on()?;
        let fact = derive(node, &earlier).map_err(|error| Fault::at(number, error))?;
        if number + 1 == nodes.len() {
            return meets_goal(&fact).map_err(|error| Fault::at(number, error));
        }
        earlier.0.push(Some(Box::new(fact)));
        let mut release = |NodeId(used)| {
            if last_use[used as usize] as usize == number {
                earlier.0[used as usize] = None;
            }
        };
        node.for_each_child(&mut release);
        release(NodeId(number as u32));
    }
    Err(GOAL.broken("the proof has no nodes").into())
}

/// For each node, the last later one that names it, or else the node itself.
fn last_uses(nodes: &[impl Children]) -> Vec<u32> {
    let mut last_use: Vec<u32> = Vec::with_capacity(nodes.len());
    for (number, node) in (0..).zip(nodes) {
        node.for_each_child(|NodeId(child)| {
            if child < number {
                last_use[child as usize] = number;
            }
        });
        last_use.push(number);
    }
    last_use
}

/// Charges for a slot and a last use for every node, and for the facts that are needed at one time.
pub fn charge_facts(nodes: &[impl Children], bytes_of_fact: usize, meter: &Meter) -> Result<()> {
    meter.memory(nodes.len(), 16)?;
    let mut ending_at = vec![0_u32; nodes.len()];
    for last_use in last_uses(nodes) {
        ending_at[last_use as usize] += 1;
    }
    let mut alive = 0;
    let mut most = 0;
    for ending in ending_at {
        alive += 1;
        most = most.max(alive);
        alive -= ending as usize;
    }
    meter.memory(most, bytes_of_fact)
}

//! What zone and formula proofs share: a list of nodes, each with a fact derived from earlier ones.

use super::fault::Fault;
use crate::error::{Result, Rule};
use crate::format::proof::NodeId;
use crate::lifetimes::{Node, last_uses};
use crate::limits::go_on;

/// The facts of the nodes so far. Each is dropped after its last use.
pub struct Earlier<Fact>(Vec<Option<Box<Fact>>>);

impl<Fact> Earlier<Fact> {
    /// `order`: a node names only earlier ones.
    pub fn get(&self, NodeId(node): NodeId) -> Result<&Fact> {
        let fact = self.0.get(node as usize).and_then(Option::as_deref);
        fact.ok_or_else(|| Rule::Order.broken(format!("node {node} is not an earlier node")))
    }
}

/// Derives the fact of each node in turn. The last node is the root, and must meet the goal.
pub fn derive_all<N: Node, Fact>(
    nodes: &[N],
    mut derive: impl FnMut(&N, &Earlier<Fact>) -> Result<Fact>,
    meets_goal: impl FnOnce(&Fact) -> Result<()>,
) -> std::result::Result<(), Fault> {
    let last_use = last_uses(nodes);
    let mut earlier = Earlier(Vec::with_capacity(nodes.len()));
    for (number, node) in nodes.iter().enumerate() {
        go_on()?;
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
    Err(Rule::Goal.broken("the proof has no nodes").into())
}

//! What zone and formula proofs share: a list of nodes, each with a fact derived from earlier ones.

use super::fault::Fault;
use crate::error::{Result, Rule};
use crate::format::proof::NodeId;

/// The facts of the nodes so far.
pub struct Earlier<Fact>(Vec<Fact>);

impl<Fact> Earlier<Fact> {
    /// `order`: a node names only earlier ones.
    pub fn get(&self, NodeId(node): NodeId) -> Result<&Fact> {
        let fact = self.0.get(node as usize);
        fact.ok_or_else(|| Rule::Order.broken(format!("node {node} is not an earlier node")))
    }
}

/// Derives the fact of each node in turn. The last node is the root, and must meet the goal.
pub fn derive_all<Node, Fact>(
    nodes: &[Node],
    mut derive: impl FnMut(&Node, &Earlier<Fact>) -> Result<Fact>,
    meets_goal: impl FnOnce(&Fact) -> Result<()>,
) -> std::result::Result<(), Fault> {
    let Some(root) = nodes.len().checked_sub(1) else {
        return Err(Rule::Goal.broken("the proof has no nodes").into());
    };
    let mut earlier = Earlier(Vec::with_capacity(nodes.len()));
    for (number, node) in nodes.iter().enumerate() {
        let fact = derive(node, &earlier).map_err(|error| Fault::at(number, error))?;
        earlier.0.push(fact);
    }
    meets_goal(&earlier.0[root]).map_err(|error| Fault::at(root, error))
}

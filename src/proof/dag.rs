//! Growing a zone or formula proof, children first, and trimming it to what its root needs.

use avoidcert_check::{Entry, FormulaNode, NodeId, ZoneNode};

pub(crate) trait Node {
    fn each_child(&mut self, visit: impl FnMut(&mut NodeId));
}

impl Node for ZoneNode {
    fn each_child(&mut self, mut visit: impl FnMut(&mut NodeId)) {
        match self {
            ZoneNode::Stop | ZoneNode::Fill(_) | ZoneNode::Potential(..) => {}
            ZoneNode::Split(_, _, first, second) | ZoneNode::Sum(first, second) => {
                [first, second].into_iter().for_each(visit)
            }
            ZoneNode::Pair(_, _, child) => visit(child),
            ZoneNode::Branch(entries) => {
                for entry in entries {
                    if let Entry::Reply(_, child) = entry {
                        visit(child);
                    }
                }
            }
        }
    }
}

impl Node for FormulaNode {
    fn each_child(&mut self, mut visit: impl FnMut(&mut NodeId)) {
        match self {
            FormulaNode::Stop | FormulaNode::Falsify(_) => {}
            FormulaNode::Choose(_, _, child) => visit(child),
            FormulaNode::Both(_, if_false, if_true) => {
                [if_false, if_true].into_iter().for_each(visit)
            }
        }
    }
}

pub(crate) struct Dag<N>(Vec<N>);

impl<N: Node> Dag<N> {
    pub fn new() -> Dag<N> {
        Dag(Vec::new())
    }

    pub fn add(&mut self, node: N) -> NodeId {
        self.0.push(node);
        NodeId(self.0.len() as u32 - 1)
    }

    /// Adds a whole proof, and gives its root.
    pub fn append(&mut self, proof: Vec<N>) -> NodeId {
        let offset = self.0.len() as u32;
        for mut node in proof {
            node.each_child(|child| child.0 += offset);
            self.0.push(node);
        }
        NodeId(self.0.len() as u32 - 1)
    }

    pub fn get(&self, node: NodeId) -> &N {
        &self.0[node.0 as usize]
    }

    /// The nodes that `root` depends on, renumbered, with `root` last.
    pub fn trim(self, root: NodeId) -> Vec<N> {
        let mut nodes = self.0;
        nodes.truncate(root.0 as usize + 1);
        let mut needed = vec![false; nodes.len()];
        needed[root.0 as usize] = true;
        for (number, node) in nodes.iter_mut().enumerate().rev() {
            if needed[number] {
                node.each_child(|child| needed[child.0 as usize] = true);
            }
        }
        let mut kept = Dag::new();
        let mut renumbered = vec![root; nodes.len()];
        for (number, mut node) in nodes.into_iter().enumerate().filter(|(n, _)| needed[*n]) {
            node.each_child(|child| *child = renumbered[child.0 as usize]);
            renumbered[number] = kept.add(node);
        }
        kept.0
    }
}

//! A hypergraph given as a bipartite graph, as nauty's `genbg` writes it.

use super::instance::{Instance, Parsed, name_of};
use crate::runtime::error::{Error, Result};
use avoidcert_check::Hypergraph;

/// The first `vertices` vertices stay, and the neighbours of each later one are a set.
pub(super) fn hypergraph(parsed: Parsed, vertices: u32) -> Result<Parsed> {
    let Parsed { instance, mut names, line } = parsed;
    let graph = instance.into_graph()?;
    let refuse = |cause| Err(Error::input(format!("--bipartite {vertices} does not fit: {cause}")));
    let Some(sets) = graph.vertices.checked_sub(vertices) else {
        return refuse(format!("the graph has only {} vertices", graph.vertices));
    };
    let mut edges = vec![Vec::new(); sets as usize];
    for (member, set) in graph.edges {
        if member.0 >= vertices || set.0 < vertices {
            let [a, b] = [member, set].map(|end| name_of(end, &names));
            return refuse(format!("the edge {a} -- {b} has both ends in one class"));
        }
        edges[(set.0 - vertices) as usize].push(member);
    }
    names.truncate(vertices as usize);
    names.shrink_to_fit();
    Ok(Parsed { instance: Instance::Hypergraph(Hypergraph { vertices, edges }), names, line })
}

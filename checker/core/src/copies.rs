//! Every copy of a pattern in a host graph.
//!
//! Twins are pattern vertices with the same neighbours, apart from each other. Exchanging them
//! changes no copy, so either the first of a class takes a given host vertex, or none of it does.
//! Invariant: each copy not yet found extends one state on the stack, up to exchanging twins.

use crate::bits::Bits;
use crate::error::{Limit, Result};
use crate::graph::Graph;
use crate::meter::{LIST_OVERHEAD, Meter, bits_bytes, list_bytes};
use crate::sets::{Set, Vertex, normal};
use std::collections::BTreeSet;

/// What is left to do for one class of twins. A state of the search has one of these for each.
struct Class<'a> {
    unplaced: &'a [usize],
    /// The host vertices that they may still take.
    open: Bits,
}

/// The sets that `set_of` makes of the copies, each given as the images of the pattern's vertices.
pub fn copies(
    host: &Graph,
    pattern: &Graph,
    set_of: impl Fn(&[Vertex]) -> Set,
    meter: &Meter,
) -> Result<Vec<Set>> {
    charge_search(host, pattern, meter)?;
    let host = adjacency_matrix(host)?;
    let pattern = adjacency_matrix(pattern)?;

    let twins = twin_classes(&pattern);
    let anywhere = Bits::of(host.len(), 0..host.len());
    let start = twins.iter().map(|class| Class { unplaced: class, open: anywhere.clone() });
    let mut stack: Vec<Vec<Class>> = vec![start.collect()];
    let mut images = vec![Vertex(0); pattern.len()];
    let mut sets = BTreeSet::new();
    while let Some(mut state) = stack.pop() {
        meter.copy_steps(state.len() + 1, host.len() / 64 + 32)?;
        state.retain(|class| !class.unplaced.is_empty());
        // Any class would do. The tightest fails soonest.
        let with_slack = state.iter_mut().map(|class| (class.slack(), class));
        let Some((slack, class)) = with_slack.min_by_key(|&(slack, _)| slack) else {
            keep(normal(set_of(&images)), pattern.len(), &mut sets, meter)?;
            continue;
        };
        let image = match class.open.lowest() {
            Some(image) if slack >= 0 => image,
            _ => continue,
        };
        let placed = class.unplaced[0];
        images[placed] = Vertex(image as u32);
        // Left on the stack: no twin of this class takes `image`. Above it: the first one does.
        class.open.remove(image);
        let after = state.iter().map(|class| class.after(placed, image, &pattern, &host)).collect();
        stack.push(state);
        stack.push(after);
    }
    Ok(sets.into_iter().collect())
}

impl<'a> Class<'a> {
    fn slack(&self) -> isize {
        self.open.count() as isize - self.unplaced.len() as isize
    }

    /// What is left once the pattern's vertex `placed` has taken the host's vertex `image`.
    fn after(&self, placed: usize, image: usize, pattern: &[Bits], host: &[Bits]) -> Class<'a> {
        let unplaced = self.unplaced.strip_prefix(&[placed]).unwrap_or(self.unplaced);
        let mut open = self.open.clone();
        open.remove(image);
        if unplaced.iter().any(|&twin| pattern[placed].contains(twin)) {
            open = open.intersection(&host[image]);
        }
        Class { unplaced, open }
    }
}

/// The two matrices, and a stack with one state for each vertex of the pattern.
fn charge_search(host: &Graph, pattern: &Graph, meter: &Meter) -> Result<()> {
    let host_order = host.vertices as usize;
    let pattern_order = pattern.vertices as usize;
    Limit::PatternVertices.admit(pattern_order)?;
    Limit::Vertices.admit(host_order)?;
    meter.memory(host.edges.len() + pattern.edges.len(), LIST_OVERHEAD)?;
    meter.memory(host_order + pattern_order * pattern_order, bits_bytes(host_order))
}

/// Adds a set that the search has found. How many there will be is not known in advance.
fn keep(set: Set, pattern_order: usize, sets: &mut BTreeSet<Set>, meter: &Meter) -> Result<()> {
    meter.copy_steps(pattern_order + set.len(), 32)?;
    let bytes = list_bytes(set.capacity()) + LIST_OVERHEAD;
    let is_new = sets.insert(set);
    meter.memory(usize::from(is_new), bytes)?;
    Limit::Sets.admit(sets.len())
}

fn twin_classes(pattern: &[Bits]) -> BTreeSet<Vec<usize>> {
    let vertices = || 0..pattern.len();
    let are_twins = |p: usize, q: usize| {
        let mut others = vertices().filter(|&other| other != p && other != q);
        others.all(|other| pattern[p].contains(other) == pattern[q].contains(other))
    };
    vertices().map(|p| vertices().filter(|&q| are_twins(p, q)).collect()).collect()
}

fn adjacency_matrix(graph: &Graph) -> Result<Vec<Bits>> {
    let neighbours = graph.neighbours()?;
    let order = neighbours.len();
    Ok(neighbours.iter().map(|row| Bits::of(order, row.iter().map(|v| v.index()))).collect())
}

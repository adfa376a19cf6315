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

struct Graphs {
    host: Vec<Bits>,
    pattern: Vec<Bits>,
    twins: BTreeSet<Vec<usize>>,
}

struct Search<'a> {
    graphs: &'a Graphs,
    stack: Vec<Vec<Class<'a>>>,
    images: Vec<Vertex>,
}

/// The sets that `set_of` makes of the copies, each given as the images of the pattern's vertices.
pub fn copies(
    host: &Graph,
    pattern: &Graph,
    set_of: impl Fn(&[Vertex]) -> Set,
    meter: &Meter,
) -> Result<Vec<Set>> {
    let graphs = Graphs::of(host, pattern, meter)?;
    let mut search = Search::among(&graphs, 0..graphs.host.len());
    let mut sets = BTreeSet::new();
    while !search.is_over() {
        if let Some(images) = search.step(meter)? {
            keep(set_of(images), images.len(), &mut sets, meter)?;
        }
    }
    Ok(sets.into_iter().collect())
}

/// The vertex sets of the copies.
///
/// A dense host has many copies on one set. So a second search goes through every set of the right
/// size, and looks for just one copy on each. It gets a step whenever the first finds a set again.
/// All the sets are known once either is over.
pub fn vertex_sets(host: &Graph, pattern: &Graph, meter: &Meter) -> Result<Vec<Set>> {
    let graphs = Graphs::of(host, pattern, meter)?;
    let mut first = Search::among(&graphs, 0..graphs.host.len());
    let mut subset: Vec<usize> = (0..graphs.pattern.len().min(graphs.host.len())).collect();
    let mut second = Search::among(&graphs, subset.iter().copied());
    let mut sets = BTreeSet::new();
    while !first.is_over() {
        let Some(images) = first.step(meter)? else { continue };
        let is_new = keep(images.to_vec(), images.len(), &mut sets, meter)?;
        if is_new {
            continue;
        }
        if let Some(images) = second.step(meter)? {
            keep(images.to_vec(), images.len(), &mut sets, meter)?;
        } else if !second.is_over() {
            continue;
        }
        let Some(next) = next_subset(subset, graphs.host.len()) else { break };
        subset = next;
        second = Search::among(&graphs, subset.iter().copied());
    }
    Ok(sets.into_iter().collect())
}

/// The next increasing list of as many numbers below `order`, as in a dictionary.
fn next_subset(mut subset: Vec<usize>, order: usize) -> Option<Vec<usize>> {
    let size = subset.len();
    let raised = (0..size).rfind(|&place| subset[place] + (size - place) < order)?;
    let from = subset[raised] + 1;
    subset.truncate(raised);
    subset.extend((from..).take(size - raised));
    Some(subset)
}

impl Graphs {
    fn of(host: &Graph, pattern: &Graph, meter: &Meter) -> Result<Graphs> {
        charge_search(host, pattern, meter)?;
        let host = adjacency_matrix(host)?;
        let pattern = adjacency_matrix(pattern)?;
        Ok(Graphs { host, twins: twin_classes(&pattern), pattern })
    }
}

impl<'a> Search<'a> {
    /// For the copies that use only these vertices of the host.
    fn among(graphs: &'a Graphs, vertices: impl Iterator<Item = usize>) -> Search<'a> {
        let open = Bits::of(graphs.host.len(), vertices);
        let start = graphs.twins.iter().map(|class| Class { unplaced: class, open: open.clone() });
        let images = vec![Vertex(0); graphs.pattern.len()];
        Search { graphs, stack: vec![start.collect()], images }
    }

    fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// Takes one state off the stack. If that is a whole copy, gives its images.
    fn step(&mut self, meter: &Meter) -> Result<Option<&[Vertex]>> {
        let Graphs { host, pattern, .. } = self.graphs;
        let Some(mut state) = self.stack.pop() else { return Ok(None) };
        meter.copy_steps(state.len() + 1, host.len() / 64 + 32)?;
        state.retain(|class| !class.unplaced.is_empty());
        // Any class would do. The tightest fails soonest.
        let with_slack = state.iter_mut().map(|class| (class.slack(), class));
        let Some((slack, class)) = with_slack.min_by_key(|&(slack, _)| slack) else {
            return Ok(Some(&self.images));
        };
        let image = match class.open.lowest() {
            Some(image) if slack >= 0 => image,
            _ => return Ok(None),
        };
        let placed = class.unplaced[0];
        self.images[placed] = Vertex(image as u32);
        // Left on the stack: no twin of this class takes `image`. Above it: the first one does.
        class.open.remove(image);
        let after = state.iter().map(|class| class.after(placed, image, pattern, host)).collect();
        self.stack.push(state);
        self.stack.push(after);
        Ok(None)
    }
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

/// The two matrices, and two stacks with one state for each vertex of the pattern.
fn charge_search(host: &Graph, pattern: &Graph, meter: &Meter) -> Result<()> {
    let host_order = host.vertices as usize;
    let pattern_order = pattern.vertices as usize;
    Limit::PatternVertices.admit(pattern_order)?;
    Limit::Vertices.admit(host_order)?;
    meter.memory(host.edges.len() + pattern.edges.len(), LIST_OVERHEAD)?;
    meter.memory(host_order + 2 * pattern_order * pattern_order, bits_bytes(host_order))
}

/// Adds a set, and tells whether it is new. How many there will be is not known in advance.
fn keep(set: Set, pattern_order: usize, sets: &mut BTreeSet<Set>, meter: &Meter) -> Result<bool> {
    let set = normal(set);
    meter.copy_steps(pattern_order + set.len(), 32)?;
    let bytes = list_bytes(set.capacity()) + LIST_OVERHEAD;
    let is_new = sets.insert(set);
    meter.memory(usize::from(is_new), bytes)?;
    Limit::Sets.admit(sets.len())?;
    Ok(is_new)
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

//! Every copy of a pattern in a host graph.
//!
//! Twins are pattern vertices with the same neighbours, apart from each other. Exchanging them
//! changes no copy, so either the first of a class takes a given host vertex, or none of it does.
//! Invariant: each copy not yet found extends one state on the stack, up to exchanging twins.

use crate::*;

/// The sets that `set_of` makes of the copies, each given as the images of the pattern's vertices.
pub fn copies(host: &Graph, h: &Graph, set_of: impl Fn(&[Vertex]) -> Set) -> Result<Vec<Set>> {
    let order = h.vertices as usize;
    Limit::PATTERN_VERTICES.admit(order)?;
    let (host, h) = (adjacency(host)?, adjacency(h)?);
    MEMORY.charge(order * order, host.len() / 8 + LIST_OVERHEAD)?;
    let twins = |p, q| (0..order).all(|r| r == p || r == q || h[p].has(r) == h[q].has(r));
    let class_of = |p| Vec::from_iter((0..order).filter(|&q| twins(p, q)));
    let classes: BTreeSet<_> = (0..order).map(class_of).collect();
    // A state has, for each class, its unplaced twins and the host vertices that they may take.
    let start = classes.iter().map(|class| (&class[..], Bits::new(host.len(), 0..host.len())));
    let (mut stack, mut images) = (vec![Vec::from_iter(start)], vec![Vertex(0); order]);
    let mut sets = BTreeSet::new();
    while let Some(mut state) = stack.pop() {
        COPY_STEPS.charge(state.len() + 1, host.len() / 64 + 32)?;
        state.retain(|(unplaced, _)| !unplaced.is_empty());
        let slack = |(unplaced, open): &&mut (&[_], Bits)| open.count() + order - unplaced.len();
        let Some((unplaced, open)) = state.iter_mut().min_by_key(slack) else {
            let set = normal(set_of(&images));
            COPY_STEPS.charge(set.len() + order, 32).and(Limit::EDGES.admit(sets.len()))?;
            let bytes = 4 * set.capacity() + 2 * LIST_OVERHEAD;
            MEMORY.charge(usize::from(sets.insert(set)), bytes)?;
            continue;
        };
        let enough = open.count() >= unplaced.len();
        let Some(image) = open.lowest().filter(|_| enough) else { continue };
        let p = unplaced[0];
        open.set(image, false);
        images[p] = Vertex(image as u32);
        let placed = Vec::from_iter(state.iter().map(|(unplaced, open)| {
            let (rest, mut open) = (unplaced.strip_prefix(&[p]).unwrap_or(unplaced), open.clone());
            open.set(image, false);
            (rest, if rest.iter().any(|&q| h[p].has(q)) { open.and(&host[image]) } else { open })
        }));
        stack.extend([state, placed]);
    }
    Ok(sets.into_iter().collect())
}

fn adjacency(graph: &Graph) -> Result<Vec<Bits>> {
    let (closed, order) = (graph.closed_neighbourhoods()?, graph.vertices as usize);
    MEMORY.charge(order, order / 8 + LIST_OVERHEAD)?;
    Ok(closed.iter().map(|row| Bits::new(order, row[1..].iter().map(|v| v.index()))).collect())
}

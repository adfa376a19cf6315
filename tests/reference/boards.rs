//! The losing sets of each board, by trying every subset and every map.

use avoidcert_check::{Board, Graph, Hypergraph, Vertex};
use std::collections::BTreeSet;

pub type Set = BTreeSet<u32>;

/// Ordered sets of ordered sets are in the normal form of `spec/games.md`.
pub fn hypergraph(vertices: u32, sets: impl IntoIterator<Item = Set>) -> Hypergraph {
    let sets: BTreeSet<Set> = sets.into_iter().collect();
    let edges = sets.into_iter().map(|set| set.into_iter().map(Vertex).collect()).collect();
    Hypergraph { vertices, edges }
}

pub fn sets_of(hypergraph: &Hypergraph) -> BTreeSet<Set> {
    hypergraph.edges.iter().map(|edge| edge.iter().map(|v| v.0).collect()).collect()
}

/// The graph with these edges, sorted.
pub fn graph(vertices: u32, pairs: impl IntoIterator<Item = (u32, u32)>) -> Graph {
    let pairs: BTreeSet<_> = pairs.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    Graph { vertices, edges: pairs.into_iter().map(|(a, b)| (Vertex(a), Vertex(b))).collect() }
}

pub fn clique(vertices: u32) -> Graph {
    graph(vertices, (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b))))
}

/// The arithmetic progressions of this many terms below `order`.
pub fn progressions(order: u32, terms: u32) -> Vec<Vec<u32>> {
    let all = (0..order)
        .flat_map(|first| (1..order).map(move |gap| (0..terms).map(|i| first + i * gap).collect()));
    all.filter(|set: &Vec<u32>| set[set.len() - 1] < order).collect()
}

pub fn is_simple(graph: &Graph) -> bool {
    let distinct: BTreeSet<_> = graph.edges.iter().collect();
    distinct.len() == graph.edges.len()
        && graph.edges.iter().all(|(a, b)| a.0 < b.0 && b.0 < graph.vertices)
}

/// The place of the edge ab in the graph's list.
pub fn edge_between(graph: &Graph, a: u32, b: u32) -> Option<u32> {
    let joins = |(c, d): &(Vertex, Vertex)| (c.0, d.0) == (a, b) || (c.0, d.0) == (b, a);
    graph.edges.iter().position(joins).map(|place| place as u32)
}

/// Offers `found` each copy of the pattern on these points that extends `map`, until it says true.
fn any_copy(
    (host, pattern): (&Graph, &Graph),
    points: &Set,
    map: &mut Vec<u32>,
    found: &mut impl FnMut(&[u32]) -> bool,
) -> bool {
    let next = map.len() as u32;
    if next == pattern.vertices {
        return found(map);
    }
    points.iter().any(|&point| {
        let mut back = pattern.edges.iter().filter(|(_, b)| b.0 == next);
        let joined = |(a, _): &(Vertex, Vertex)| edge_between(host, map[a.0 as usize], point);
        if map.contains(&point) || !back.all(|edge| joined(edge).is_some()) {
            return false;
        }
        map.push(point);
        let done = any_copy((host, pattern), points, map, found);
        map.pop();
        done
    })
}

fn subsets(count: u32, size: u32) -> Vec<Set> {
    if size == 0 {
        return vec![Set::new()];
    }
    let ending_in = |last| subsets(last, size - 1).into_iter().map(move |s| &s | &[last].into());
    (size - 1..count).flat_map(ending_in).collect()
}

pub fn is_of_neighbourhoods(board: &Board) -> bool {
    matches!(board, Board::Domination(_) | Board::TotalDomination(_))
}

pub fn losing_sets(board: &Board) -> Option<Hypergraph> {
    match board {
        Board::Hypergraph(given) => {
            let in_range = given.edges.iter().flatten().all(|v| v.0 < given.vertices);
            in_range.then(|| hypergraph(given.vertices, sets_of(given)))
        }
        Board::Domination(graph) if is_simple(graph) => {
            let near = |v, w| v == w || edge_between(graph, v, w).is_some();
            let closed = |v| (0..graph.vertices).filter(|&w| near(v, w)).collect();
            Some(hypergraph(graph.vertices, (0..graph.vertices).map(closed)))
        }
        Board::TotalDomination(graph) if is_simple(graph) => {
            let near = |v, w| edge_between(graph, v, w).is_some();
            let open = |v| (0..graph.vertices).filter(|&w| near(v, w)).collect();
            Some(hypergraph(graph.vertices, (0..graph.vertices).map(open)))
        }
        Board::HGame(host, pattern) if is_simple(host) && is_simple(pattern) => {
            let holds = |set: &Set| any_copy((host, pattern), set, &mut Vec::new(), &mut |_| true);
            let candidates = subsets(host.vertices, pattern.vertices);
            Some(hypergraph(host.vertices, candidates.into_iter().filter(holds)))
        }
        Board::Ramsey(host, pattern) if is_simple(host) && is_simple(pattern) => {
            let (points, mut sets) = ((0..host.vertices).collect(), Vec::new());
            any_copy((host, pattern), &points, &mut Vec::new(), &mut |map| {
                let image = |(a, b): &(Vertex, Vertex)| {
                    edge_between(host, map[a.0 as usize], map[b.0 as usize]).unwrap()
                };
                sets.push(pattern.edges.iter().map(image).collect());
                false
            });
            Some(hypergraph(host.edges.len() as u32, sets))
        }
        Board::Sim(points) => losing_sets(&Board::Ramsey(clique(*points), clique(3))),
        _ => None,
    }
}

//! The constructions as the preprint prints them, or outside their hypotheses.
//!
//! The checker builds only the repaired ones, so these reach it as explicit targets.

use avoidcert_check::{Board, Formula, Graph, Hypergraph, Vertex};
use itertools::Itertools;

/// The hypergraph of Section 3.1, by the paper's names, so that a row can alter it.
pub(super) struct Section31 {
    pub vertices: Vec<String>,
    /// Each edge's family, and its vertices. Those not on the board are left out in the end.
    pub edges: Vec<(&'static str, Vec<String>)>,
}

pub(super) fn u(index: u32) -> String {
    format!("u{index}")
}

/// The u of variable j in a clause edge, with j where the round's number belongs.
pub(super) fn printed_index(j: u32) -> u32 {
    if j.is_multiple_of(2) { 6 * j + 1 } else { 6 * j - 1 }
}

pub(super) fn repaired_index(j: u32) -> u32 {
    if j.is_multiple_of(2) { 3 * j + 1 } else { 3 * j + 2 }
}

impl Section31 {
    /// The formula must have the paper's prefix.
    pub fn new(formula: &Formula, clause_index: fn(u32) -> u32) -> Section31 {
        let (x, not_x) = (|j: u32| format!("x{j}"), |j: u32| format!("~x{j}"));
        let (mut vertices, mut edges) = (Vec::new(), Vec::new());
        for i in 1..=formula.prefix.len() as u32 / 2 {
            let (odd, even, k) = (2 * i - 1, 2 * i, 6 * i);
            vertices.extend([u(k - 5), u(k - 4), u(k - 3), x(odd), not_x(odd)]);
            vertices.extend([u(k - 2), u(k - 1), u(k), x(even), not_x(even)]);
            edges.extend([
                ("A", vec![x(even), not_x(even), u(k + 1), u(k + 3)]),
                ("C+(6i)", vec![u(k), u(k + 1), u(k + 3), x(even)]),
                ("C-(6i)", vec![u(k), u(k + 1), u(k + 3), not_x(even)]),
                ("C+(6i-2)", vec![u(k - 2), u(k - 1), u(k + 1), x(even)]),
                ("C-(6i-2)", vec![u(k - 2), u(k - 1), u(k + 1), not_x(even)]),
                ("B", vec![x(odd), not_x(odd), u(k - 1)]),
                ("C+(6i-4)", vec![u(k - 4), u(k - 3), u(k - 1), x(odd)]),
                ("C-(6i-4)", vec![u(k - 4), u(k - 3), u(k - 1), not_x(odd)]),
            ]);
        }
        let literal_vertices = |literal: &i32| {
            let j = literal.unsigned_abs();
            [if *literal > 0 { x(j) } else { not_x(j) }, u(clause_index(j))]
        };
        let clause_edge =
            |clause: &Vec<_>| ("D", clause.iter().flat_map(literal_vertices).collect());
        edges.extend(formula.clauses.iter().map(clause_edge));
        Section31 { vertices, edges }
    }

    pub fn hypergraph(&self) -> Hypergraph {
        let number = |name| self.vertices.iter().position(|v| v == name).map(|v| Vertex(v as u32));
        let edges = self
            .edges
            .iter()
            .map(|(_, edge)| edge.iter().filter_map(number).sorted().dedup().collect());
        Hypergraph { vertices: self.vertices.len() as u32, edges: edges.sorted().dedup().collect() }
    }
}

/// The bipartite graph of Theorem 2, whether or not every vertex lies in an edge.
pub(super) fn domination(sets: &Hypergraph) -> Board {
    let mut graph = Graph { vertices: sets.vertices, edges: Vec::new() };
    for edge in sets.edges.iter().flat_map(|edge| [edge, edge]) {
        add_vertex(&mut graph, edge.iter().copied());
    }
    Board::Domination(graph)
}

/// The graph and the pattern of Theorem 3, for any H0, with this much padding for each edge.
pub(super) fn h_game(sets: &Hypergraph, k: u32, h0: &Graph, padding: u32) -> Board {
    let mut host = Graph { vertices: sets.vertices, edges: Vec::new() };
    for edge in &sets.edges {
        let mut stable = edge.clone();
        stable.extend((0..padding).map(|_| add_vertex(&mut host, [])));
        let first = host.vertices;
        let joined = |a, b| a == b || h0.edges.contains(&(Vertex(a), Vertex(b)));
        for twin in 0..2 * h0.vertices {
            let earlier = (0..twin).filter(|t| joined(t / 2, twin / 2)).map(|t| Vertex(first + t));
            add_vertex(&mut host, stable.iter().copied().chain(earlier));
        }
    }
    let mut pattern = h0.clone();
    for _ in 0..k {
        add_vertex(&mut pattern, (0..h0.vertices).map(Vertex));
    }
    Board::HGame(host, pattern)
}

fn add_vertex(graph: &mut Graph, neighbours: impl IntoIterator<Item = Vertex>) -> Vertex {
    let added = Vertex(graph.vertices);
    graph.vertices += 1;
    graph.edges.extend(neighbours.into_iter().map(|neighbour| (neighbour, added)));
    added
}

/// A counterexample means something only if its target differs from the checker's in the one way stated.
#[cfg(test)]
mod tests {
    use super::super::instances::{avoider_starts, copy_formula, independent_set, lettered};
    use super::*;
    use avoidcert_check::{Claim, Construction};

    #[test]
    fn with_the_repaired_index_section_31_is_the_checkers() {
        for rounds in 1..=3 {
            let formula = copy_formula(rounds, false);
            let ours = Section31::new(&formula, repaired_index).hypergraph();
            let theirs = Construction::AvoiderEnforcer
                .apply(&Claim::Formula(formula, false), &Default::default());
            assert_eq!(Board::Hypergraph(ours), theirs.unwrap().0.board);
        }
    }

    #[test]
    fn within_the_hypotheses_the_graphs_are_the_checkers() {
        let sets = lettered(7, "abcdef bcdefg");
        let theirs = |c: Construction| {
            c.apply(&avoider_starts(sets.clone(), true), &Default::default()).unwrap().0.board
        };
        assert_eq!(domination(&sets), theirs(Construction::Domination));
        for (k, h0) in [(6, Graph::complete(2)), (8, Graph::complete(3)), (7, independent_set(6))] {
            assert_eq!(h_game(&sets, k, &h0, 2 * (k - 6)), theirs(Construction::HGame(k, h0)));
        }
    }
}

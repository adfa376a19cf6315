//! Small instances that the other modules share.

use avoidcert_check::{Board, Formula, Game, Graph, Hypergraph, Quantifier, Rules, Vertex};

pub fn hypergraph(vertices: u32, edges: &[&[u32]]) -> Hypergraph {
    let edges = edges.iter().map(|edge| edge.iter().copied().map(Vertex).collect()).collect();
    Hypergraph { vertices, edges }
}

pub fn path() -> Graph {
    Graph { vertices: 3, edges: vec![(Vertex(0), Vertex(1)), (Vertex(1), Vertex(2))] }
}

pub fn avoider_first(vertices: u32, edges: &[&[u32]]) -> Game {
    Game { board: Board::Hypergraph(hypergraph(vertices, edges)), rules: Rules::AvoiderFirst }
}

/// Enforcer wins: Avoider must claim two of the three vertices.
pub fn triangle() -> Game {
    avoider_first(3, &[&[0, 1], &[0, 2], &[1, 2]])
}

/// True: for each x1 there is an x2 that differs from it.
pub fn differ() -> Formula {
    let prefix = vec![(Quantifier::ForAll, 1), (Quantifier::Exists, 2)];
    Formula { prefix, clauses: vec![vec![1, 2], vec![-1, -2]] }
}

//! The constructions of Gledel and Oijid, with the repairs and numbering of `spec/statements.md`.

use crate::claim::Claim;
use crate::rules::{HYPOTHESIS, SHAPE};
use crate::{cost, theorem1};
use avoidcert_core::bits::Bits;
use avoidcert_core::board::Board;
use avoidcert_core::convention::Outcome;
use avoidcert_core::error::Result;
use avoidcert_core::game::{Game, Rules};
use avoidcert_core::graph::{Graph, pairs};
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::{Hypergraph, Set, Vertex};

/// A construction of Gledel and Oijid, preceded by those that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Construction {
    /// Theorem 1, from a formula.
    AvoiderEnforcer,
    Lemma7,
    /// Corollary 2.
    Uniform,
    /// Corollary 1.
    AvoiderAvoider,
    /// Theorem 2, on a bipartite graph.
    Domination,
    /// Theorem 2, on a split graph.
    DominationSplit,
    /// Theorem 3, with k and H0.
    HGame(u32, Graph),
}

/// The Avoider-Enforcer game that a construction starts from.
struct Source {
    sets: Hypergraph,
    rules: Rules,
    outcome: Outcome,
}

impl Construction {
    /// The target game, and the outcome that corresponds to the source's.
    pub fn apply(&self, source: &Claim, meter: &Meter) -> Result<(Game, Outcome)> {
        let source = self.start(source, meter)?;
        self.charge(&source.sets, meter)?;
        let board = match self {
            Construction::AvoiderEnforcer => Board::Hypergraph(source.sets),
            Construction::Lemma7 => Board::Hypergraph(lemma7(source.sets)?),
            Construction::Uniform => Board::Hypergraph(corollary2(source.sets)?),
            Construction::AvoiderAvoider => return corollary1(source),
            Construction::Domination => Board::Domination(theorem2_bipartite(source.sets)?),
            Construction::DominationSplit => Board::Domination(theorem2_split(&source.sets)?),
            Construction::HGame(k, h0) => theorem3(&corollary2(source.sets)?, *k, h0)?,
        };
        Ok((Game { board, rules: source.rules }, source.outcome))
    }

    fn charge(&self, source: &Hypergraph, meter: &Meter) -> Result<()> {
        match self {
            Construction::AvoiderEnforcer => Ok(()),
            Construction::Lemma7 => cost::lemma7(source, meter),
            Construction::Uniform | Construction::AvoiderAvoider => cost::corollary2(source, meter),
            Construction::Domination => cost::theorem2(source, 2 * source.vertices as usize, meter),
            Construction::DominationSplit => cost::theorem2(source, pairs(source.vertices), meter),
            Construction::HGame(k, h0) => cost::theorem3(source, *k as usize, h0, meter),
        }
    }

    /// A formula goes through Theorem 1 first: Avoider starts, and wins if the formula is true.
    fn start(&self, source: &Claim, meter: &Meter) -> Result<Source> {
        match source {
            Claim::Formula(formula, truth) => Ok(Source {
                sets: theorem1::hypergraph(formula, meter)?,
                rules: Rules::AvoiderFirst,
                outcome: if *truth { Outcome::First } else { Outcome::Second },
            }),
            Claim::Game(Game { board, rules }, outcome) => {
                let is_theorem1 = *self == Construction::AvoiderEnforcer;
                require!(!is_theorem1, HYPOTHESIS, "Theorem 1 needs a formula");
                let is_avoider_enforcer =
                    [Rules::AvoiderFirst, Rules::EnforcerFirst].contains(rules);
                require!(
                    is_avoider_enforcer && matches!(board, Board::Hypergraph(_)),
                    HYPOTHESIS,
                    "the source must be an Avoider-Enforcer hypergraph"
                );
                Ok(Source { sets: board.sets(meter)?, rules: rules.clone(), outcome: *outcome })
            }
        }
    }
}

/// Lemma 7: add two vertices, and replace each smallest edge by two edges, one with each of them.
fn lemma7(source: Hypergraph) -> Result<Hypergraph> {
    let Some(smallest) = source.edges.iter().map(Vec::len).min() else {
        return Err(HYPOTHESIS.broken("Lemma 7 needs an edge"));
    };
    let added = [Vertex(source.vertices), Vertex(source.vertices + 1)];
    let mut edges = Vec::new();
    for edge in source.edges {
        if edge.len() > smallest {
            edges.push(edge);
            continue;
        }
        for vertex in added {
            edges.push([&edge[..], &[vertex]].concat());
        }
    }
    Hypergraph::normal(source.vertices + 2, edges)
}

/// Corollary 2: apply Lemma 7 until every edge has 6 vertices.
fn corollary2(mut sets: Hypergraph) -> Result<Hypergraph> {
    require!(sets.rank() <= 6, HYPOTHESIS, "Corollary 2 needs edges of at most 6 vertices");
    while sets.edges.iter().any(|edge| edge.len() < 6) {
        sets = lemma7(sets)?;
    }
    uniform(sets, 6)
}

/// Corollary 1: after Corollary 2, add one vertex v0 to every edge, and let both players avoid.
/// Enforcer's win becomes the second player's, and Avoider's win becomes a draw.
fn corollary1(source: Source) -> Result<(Game, Outcome)> {
    require!(
        source.sets.vertices.is_multiple_of(2) && source.rules == Rules::AvoiderFirst,
        HYPOTHESIS,
        "Corollary 1 needs even order, and Avoider to start"
    );
    let Hypergraph { vertices, mut edges } = corollary2(source.sets)?;
    let v0 = Vertex(vertices);
    for edge in &mut edges {
        edge.push(v0);
    }
    let board = Board::Hypergraph(uniform(Hypergraph::normal(vertices + 1, edges)?, 7)?);
    let outcome = match source.outcome {
        Outcome::First | Outcome::Draw => Outcome::Draw,
        Outcome::Second => Outcome::Second,
    };
    Ok((Game { board, rules: Rules::AvoiderAvoider }, outcome))
}

fn uniform(sets: Hypergraph, size: usize) -> Result<Hypergraph> {
    let is_uniform = sets.edges.iter().all(|edge| edge.len() == size);
    require!(is_uniform, SHAPE, "the target is not uniform");
    Ok(sets)
}

/// Theorem 2, on a bipartite graph. If some vertex is in no edge, all the vertices become one.
fn theorem2_bipartite(sets: Hypergraph) -> Result<Graph> {
    require_theorem2(&sets)?;
    let Hypergraph { vertices, mut edges } = sets;
    let covered = Bits::of(vertices as usize, edges.iter().flatten().map(|vertex| vertex.index()));
    if covered.count() < vertices as usize {
        edges.push((0..vertices).map(Vertex).collect());
    }
    domination_graph(&Hypergraph::normal(vertices, edges)?, edgeless(vertices))
}

/// Theorem 2, on a split graph: the source's vertices form a clique.
fn theorem2_split(sets: &Hypergraph) -> Result<Graph> {
    require_theorem2(sets)?;
    domination_graph(sets, Graph::complete(sets.vertices))
}

fn require_theorem2(sets: &Hypergraph) -> Result<()> {
    let lone_vertex = sets.vertices == 1 && sets.edges.is_empty();
    require!(!lone_vertex, HYPOTHESIS, "Theorem 2 needs an edge here");
    Ok(())
}

/// Extends a graph on the source's vertices: each edge gets two new vertices, joined to all of it.
fn domination_graph(sets: &Hypergraph, mut graph: Graph) -> Result<Graph> {
    let given = graph.edges.len();
    for edge in &sets.edges {
        add_vertex(&mut graph, edge);
        add_vertex(&mut graph, edge);
    }
    let is_old = |vertex: &Vertex| vertex.0 < sets.vertices;
    let joins_old_to_new = graph.edges[given..].iter().all(|(a, b)| is_old(a) && !is_old(b));
    require!(joins_old_to_new, SHAPE, "the target is not bipartite or split as promised");
    Ok(graph)
}

/// Theorem 3, on a 6-uniform hypergraph. The pattern is H0 joined to k independent vertices.
fn theorem3(sets: &Hypergraph, k: u32, h0: &Graph) -> Result<Board> {
    require!(
        k >= 6 && (!h0.edges.is_empty() || h0.vertices >= 6),
        HYPOTHESIS,
        "Theorem 3 needs k >= 6, and an edge or 6 vertices in H0"
    );
    let neighbours = h0.neighbours()?;

    let mut host = edgeless(sets.vertices);
    for edge in &sets.edges {
        add_gadget(&mut host, edge, k, &neighbours);
    }
    let mut pattern = h0.clone();
    let all_of_h0: Set = (0..h0.vertices).map(Vertex).collect();
    for _ in 0..k {
        add_vertex(&mut pattern, &all_of_h0);
    }
    Ok(Board::HGame(host, pattern))
}

/// Adds 2(k-6) padding vertices, then two twins for each vertex of H0. A twin is joined to the
/// edge, to the padding, to its own twin, and to the twins of its neighbours in H0.
fn add_gadget(host: &mut Graph, edge: &Set, k: u32, h0_neighbours: &[Set]) {
    let mut independent = edge.clone();
    for _ in 0..2 * (k - 6) {
        independent.push(add_vertex(host, &[]));
    }
    // Each twin so far, with the vertex of H0 that it stands for.
    let mut twins: Vec<(Vertex, Vertex)> = Vec::new();
    for (t, near_t) in (0..).map(Vertex).zip(h0_neighbours) {
        let mut joined = independent.clone();
        joined.extend(twins.iter().filter(|(_, s)| near_t.contains(s)).map(|&(twin, _)| twin));
        let first = add_vertex(host, &joined);
        joined.push(first);
        let second = add_vertex(host, &joined);
        twins.extend([(first, t), (second, t)]);
    }
}

fn edgeless(vertices: u32) -> Graph {
    Graph { vertices, edges: Vec::new() }
}

/// Adds a vertex that is joined to these.
fn add_vertex(graph: &mut Graph, neighbours: &[Vertex]) -> Vertex {
    let added = Vertex(graph.vertices);
    graph.vertices += 1;
    graph.edges.extend(neighbours.iter().map(|&neighbour| (neighbour, added)));
    added
}

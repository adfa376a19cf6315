//! The constructions of Gledel and Oijid, with the repairs and numbering of `spec/statements.md`.

use super::graph::pairs;
use super::sets::Set;
use super::theorem1;
use crate::bits::Bits;
use crate::budget;
use crate::error::{Result, Rule, require};
use crate::format::statement::{Board, Claim, Construction, Game, Graph, Hypergraph};
use crate::format::statement::{Outcome, Rules, Vertex};
use crate::limits::{Limit, refunding};

/// The Avoider-Enforcer game that a construction starts from.
struct Source {
    sets: Hypergraph,
    rules: Rules,
    outcome: Outcome,
}

impl Construction {
    /// The target game, and the outcome that corresponds to the source's.
    pub fn apply(&self, source: &Claim) -> Result<(Game, Outcome)> {
        refunding(|| self.build(source))
    }

    /// The same, with its memory still charged.
    pub(crate) fn build(&self, source: &Claim) -> Result<(Game, Outcome)> {
        let source = self.start(source)?;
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

    /// A formula goes through Theorem 1 first: Avoider starts, and wins if the formula is true.
    fn start(&self, source: &Claim) -> Result<Source> {
        match source {
            Claim::Formula(formula, truth) => Ok(Source {
                sets: theorem1::hypergraph(formula)?,
                rules: Rules::AvoiderFirst,
                outcome: if *truth { Outcome::First } else { Outcome::Second },
            }),
            Claim::Game(game, outcome) => {
                let is_theorem1 = *self == Construction::AvoiderEnforcer;
                require!(!is_theorem1, Rule::Hypothesis, "Theorem 1 needs a formula");
                let is_avoider_enforcer = match game.rules {
                    Rules::AvoiderFirst | Rules::EnforcerFirst => true,
                    Rules::AvoiderAvoider => false,
                };
                require!(
                    is_avoider_enforcer && matches!(game.board, Board::Hypergraph(_)),
                    Rule::Hypothesis,
                    "the source must be an Avoider-Enforcer hypergraph"
                );
                Ok(Source { sets: game.board.build()?, rules: game.rules, outcome: *outcome })
            }
        }
    }
}

/// Lemma 7: add two vertices, and replace each smallest edge by two edges, one with each of them.
fn lemma7(source: Hypergraph) -> Result<Hypergraph> {
    let Some(smallest) = source.edges.iter().map(Vec::len).min() else {
        return Err(Rule::Hypothesis.broken("Lemma 7 needs an edge"));
    };
    let added = [Vertex(source.vertices), Vertex(source.vertices + 1)];
    let mut edges = Vec::new();
    for edge in source.edges {
        if edge.len() > smallest {
            edges.push(edge);
            continue;
        }
        for vertex in added {
            budget::losing_set(smallest)?;
            edges.push([&edge[..], &[vertex]].concat());
        }
    }
    Hypergraph::normal(source.vertices + 2, edges)
}

/// Corollary 2: apply Lemma 7 until every edge has 6 vertices.
fn corollary2(mut sets: Hypergraph) -> Result<Hypergraph> {
    require!(sets.rank() <= 6, Rule::Hypothesis, "Corollary 2 needs edges of at most 6 vertices");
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
        Rule::Hypothesis,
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
    require!(is_uniform, Rule::Shape, "the target is not uniform");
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
    domination_graph(&Hypergraph::normal(vertices, edges)?, Graph::edgeless(vertices))
}

/// Theorem 2, on a split graph: the source's vertices form a clique.
fn theorem2_split(sets: &Hypergraph) -> Result<Graph> {
    require_theorem2(sets)?;
    budget::graph_edges(pairs(sets.vertices))?;
    domination_graph(sets, Graph::complete(sets.vertices))
}

fn require_theorem2(sets: &Hypergraph) -> Result<()> {
    let lone_vertex = sets.vertices == 1 && sets.edges.is_empty();
    require!(!lone_vertex, Rule::Hypothesis, "Theorem 2 needs an edge here");
    Ok(())
}

/// Extends a graph on the source's vertices: each edge gets two new vertices, joined to all of it.
fn domination_graph(sets: &Hypergraph, mut graph: Graph) -> Result<Graph> {
    let given = graph.edges.len();
    for edge in &sets.edges {
        graph.add_vertex(edge)?;
        graph.add_vertex(edge)?;
    }
    let is_old = |vertex: &Vertex| vertex.0 < sets.vertices;
    let joins_old_to_new = graph.edges[given..].iter().all(|(a, b)| is_old(a) && !is_old(b));
    require!(joins_old_to_new, Rule::Shape, "the target is not bipartite or split as promised");
    Ok(graph)
}

/// Theorem 3, on a 6-uniform hypergraph. The pattern is H0 joined to k independent vertices.
fn theorem3(sets: &Hypergraph, k: u32, h0: &Graph) -> Result<Board> {
    require!(
        k >= 6 && (!h0.edges.is_empty() || h0.vertices >= 6),
        Rule::Hypothesis,
        "Theorem 3 needs k >= 6, and an edge or 6 vertices in H0"
    );
    let neighbours = h0.neighbours()?;
    Limit::PATTERN_VERTICES.admit(k as usize + h0.vertices as usize)?;

    let mut host = Graph::edgeless(sets.vertices);
    for edge in &sets.edges {
        add_gadget(&mut host, edge, k, &neighbours)?;
    }
    let mut pattern = h0.clone();
    let all_of_h0: Set = (0..h0.vertices).map(Vertex).collect();
    for _ in 0..k {
        pattern.add_vertex(&all_of_h0)?;
    }
    Ok(Board::HGame(host, pattern))
}

/// Adds 2(k-6) padding vertices, then two twins for each vertex of H0. A twin is joined to the
/// edge, to the padding, to its own twin, and to the twins of its neighbours in H0.
fn add_gadget(host: &mut Graph, edge: &Set, k: u32, h0_neighbours: &[Set]) -> Result<()> {
    let mut independent = edge.clone();
    for _ in 0..2 * (k - 6) {
        independent.push(host.add_vertex(&[])?);
    }
    // Each twin so far, with the vertex of H0 that it stands for.
    let mut twins: Vec<(Vertex, Vertex)> = Vec::new();
    for (t, near_t) in (0..).map(Vertex).zip(h0_neighbours) {
        let mut joined = independent.clone();
        joined.extend(twins.iter().filter(|(_, s)| near_t.contains(s)).map(|&(twin, _)| twin));
        let first = host.add_vertex(&joined)?;
        joined.push(first);
        let second = host.add_vertex(&joined)?;
        twins.extend([(first, t), (second, t)]);
    }
    Ok(())
}

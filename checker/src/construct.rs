//! The constructions of Gledel and Oijid, with the repairs and numbering of `spec/statements.md`.

use crate::error::{Result, require};
use crate::limits::{Allowance, LIST_OVERHEAD, pattern_limit, vertex_limit};
use crate::{Board, Claim, Construction, Formula, Game, Graph, Hypergraph};
use crate::{Outcome, Quantifier, Rules, Vertex, bits::Bits};

/// The edges A, B and C of one round, as offsets from its first vertex.
const ROUND_EDGES: [&[u32]; 8] = [
    &[8, 9, 10, 12],
    &[3, 4, 6],
    &[1, 2, 3, 6],
    &[1, 2, 4, 6],
    &[5, 6, 8, 10],
    &[5, 6, 9, 10],
    &[7, 8, 10, 12],
    &[7, 9, 10, 12],
];

impl Construction {
    /// The target game, and the outcome that corresponds to the source's.
    pub fn apply(&self, source: &Claim) -> Result<(Game, Outcome)> {
        self.build(source, &mut { Allowance::MEMORY })
    }

    pub(crate) fn build(&self, source: &Claim, room: &mut Allowance) -> Result<(Game, Outcome)> {
        let (sets, rules, outcome) = match source {
            Claim::Formula(formula, truth) => {
                let outcome = if *truth { Outcome::First } else { Outcome::Second };
                (theorem1(formula, room)?, Rules::AvoiderFirst, outcome)
            }
            Claim::Game(Game { board, rules }, outcome) => {
                require!(*self != Self::AvoiderEnforcer, "hypothesis", "Theorem 1 needs a formula");
                let fits = matches!(board, Board::Hypergraph(_)) && *rules != Rules::AvoiderAvoider;
                require!(fits, "hypothesis", "the source must be an Avoider-Enforcer hypergraph");
                (board.build(room)?, *rules, *outcome)
            }
        };
        let board = match self {
            Self::AvoiderEnforcer => Board::Hypergraph(sets),
            Self::Lemma7 => Board::Hypergraph(lemma7(sets, room)?),
            Self::Uniform => Board::Hypergraph(corollary2(sets, room)?),
            Self::AvoiderAvoider => {
                let even = sets.vertices.is_multiple_of(2) && rules == Rules::AvoiderFirst;
                require!(even, "hypothesis", "Corollary 1 needs even order, and Avoider to start");
                let board = Board::Hypergraph(corollary1(corollary2(sets, room)?)?);
                let outcome = if outcome == Outcome::First { Outcome::Draw } else { outcome };
                return Ok((Game { board, rules: Rules::AvoiderAvoider }, outcome));
            }
            Self::Domination => theorem2(sets, false, room)?,
            Self::DominationSplit => theorem2(sets, true, room)?,
            Self::HGame(k, h0) => theorem3(&corollary2(sets, room)?, *k, h0, room)?,
        };
        Ok((Game { board, rules }, outcome))
    }
}

impl Formula {
    /// For each variable of the prefix, the j of the paper's variable X(j) that stands for it.
    pub fn slots(&self) -> Vec<u32> {
        let next_slot = |slot: &mut u32, &(quantifier, _): &(Quantifier, u32)| {
            let next_fits = slot.is_multiple_of(2) == (quantifier == Quantifier::ForAll);
            *slot += if next_fits { 1 } else { 2 };
            Some(*slot)
        };
        self.prefix.iter().scan(0, next_slot).collect()
    }
}

fn theorem1(formula: &Formula, room: &mut Allowance) -> Result<Hypergraph> {
    let (levels, slots) = (formula.levels()?, formula.slots());
    let vertices = 10 * slots.last().map_or(1, |slot| slot.div_ceil(2));
    let literal_vertices = |literal: &i32| {
        let slot = slots[levels[&literal.unsigned_abs()]];
        let (x, u) = if slot.is_multiple_of(2) { (8, 10) } else { (3, 6) };
        [x + u32::from(*literal < 0), u].map(|offset| (slot - 1) / 2 * 10 + offset)
    };
    let on_board =
        |edge: Vec<u32>| edge.into_iter().filter(|&v| v < vertices).map(Vertex).collect();
    let mut edges = Vec::new();
    for first in (0..vertices).step_by(10) {
        edges.extend(ROUND_EDGES.map(|edge| on_board(edge.iter().map(|v| first + v).collect())));
    }
    for clause in &formula.clauses {
        room.charge(clause.len() + 8, 16)?;
        edges.push(on_board(clause.iter().flat_map(literal_vertices).collect()));
    }
    let target = Hypergraph::normal(vertices, edges)?;
    let wide = formula.clauses.iter().any(|clause| clause.len() > 3);
    require!(wide || target.rank() <= 6, "shape", "the target has an edge of over 6 vertices");
    Ok(target)
}

fn lemma7(source: Hypergraph, room: &mut Allowance) -> Result<Hypergraph> {
    let smallest = source.edges.iter().map(Vec::len).min();
    require!(smallest.is_some(), "hypothesis", "Lemma 7 needs an edge");
    let (small, mut edges): (Vec<_>, Vec<_>) =
        source.edges.into_iter().partition(|edge| Some(edge.len()) == smallest);
    room.charge(small.len(), 8 * small[0].len() + 2 * LIST_OVERHEAD)?;
    for added in [source.vertices, source.vertices + 1] {
        edges.extend(small.iter().map(|edge| [edge, &[Vertex(added)][..]].concat()));
    }
    Hypergraph::normal(source.vertices + 2, edges)
}

fn corollary2(mut sets: Hypergraph, room: &mut Allowance) -> Result<Hypergraph> {
    require!(sets.rank() <= 6, "hypothesis", "Corollary 2 needs edges of at most 6 vertices");
    while sets.edges.iter().any(|edge| edge.len() < 6) {
        sets = lemma7(sets, room)?;
    }
    uniform(sets, 6)
}

fn corollary1(mut sets: Hypergraph) -> Result<Hypergraph> {
    sets.edges.iter_mut().for_each(|edge| edge.push(Vertex(sets.vertices)));
    uniform(Hypergraph::normal(sets.vertices + 1, sets.edges)?, 7)
}

fn uniform(sets: Hypergraph, size: usize) -> Result<Hypergraph> {
    require!(sets.edges.iter().all(|e| e.len() == size), "shape", "the target is not uniform");
    Ok(sets)
}

fn theorem2(mut sets: Hypergraph, split: bool, room: &mut Allowance) -> Result<Board> {
    let order = sets.vertices;
    require!(order != 1 || !sets.edges.is_empty(), "hypothesis", "Theorem 2 needs an edge here");
    let covered = Bits::new(order as usize, sets.edges.iter().flatten().map(|v| v.index()));
    if !split && covered.count() < order as usize {
        sets.edges.push((0..order).map(Vertex).collect());
        sets = Hypergraph::normal(order, sets.edges)?;
    }
    let clique = if split { order as usize * order.saturating_sub(1) as usize / 2 } else { 0 };
    room.charge(clique, 16)?;
    let mut graph = Graph { vertices: order, ..Graph::complete(if split { order } else { 0 }) };
    for edge in sets.edges.iter().flat_map(|edge| [edge, edge]) {
        add_vertex(&mut graph, edge, room)?;
    }
    // The graph is simple, or `Board::build` refuses it, so counting shows a clique.
    let inside = graph.edges.iter().filter(|(_, b)| b.0 < order).count();
    let shaped = inside == clique && graph.edges.iter().all(|(a, _)| a.0 < order);
    require!(shaped, "shape", "the target is not bipartite or split as promised");
    Ok(Board::Domination(graph))
}

fn theorem3(sets: &Hypergraph, k: u32, h0: &Graph, room: &mut Allowance) -> Result<Board> {
    let allowed = k >= 6 && (!h0.edges.is_empty() || h0.vertices >= 6);
    require!(allowed, "hypothesis", "Theorem 3 needs k >= 6, and an edge or 6 vertices in H0");
    let h0_edges = h0.places(room)?;
    pattern_limit(k as usize + h0.vertices as usize)?;
    let mut host = Graph { vertices: sets.vertices, edges: Vec::new() };
    for edge in &sets.edges {
        let mut stable = edge.clone();
        for _ in 0..2 * (k - 6) {
            stable.push(add_vertex(&mut host, &[], room)?);
        }
        let first = host.vertices;
        let joined = |a, b| a == b || h0_edges.contains_key(&(Vertex(a), Vertex(b)));
        for twin in 0..2 * h0.vertices {
            let earlier = (0..twin).filter(|t| joined(t / 2, twin / 2)).map(|t| Vertex(first + t));
            add_vertex(&mut host, &[stable.clone(), earlier.collect()].concat(), room)?;
        }
    }
    let (mut pattern, core) = (h0.clone(), (0..h0.vertices).map(Vertex).collect::<Vec<_>>());
    (0..k).try_for_each(|_| add_vertex(&mut pattern, &core, room).map(drop))?;
    Ok(Board::HGame(host, pattern))
}

fn add_vertex(graph: &mut Graph, neighbours: &[Vertex], room: &mut Allowance) -> Result<Vertex> {
    let added = Vertex(graph.vertices);
    graph.vertices += 1;
    vertex_limit(graph.vertices as usize)?;
    room.charge(neighbours.len(), 16)?;
    graph.edges.extend(neighbours.iter().map(|&neighbour| (neighbour, added)));
    Ok(added)
}

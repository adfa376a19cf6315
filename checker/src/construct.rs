//! The constructions of Gledel and Oijid, with the repairs and numbering of `spec/statements.md`.

use crate::*;

// The edges of one round, as offsets from its first vertex.
const A_AND_B: [&[u32]; 2] = [&[8, 9, 10, 12], &[3, 4, 6]];
const C_PLUS: [&[u32]; 3] = [&[1, 2, 3, 6], &[5, 6, 8, 10], &[7, 8, 10, 12]];
const C_MINUS: [&[u32]; 3] = [&[1, 2, 4, 6], &[5, 6, 9, 10], &[7, 9, 10, 12]];

impl Construction {
    /// The target game, and the outcome that corresponds to the source's.
    pub fn apply(&self, source: &Claim) -> Result<(Game, Outcome)> {
        refunding(|| self.build(source))
    }

    pub(crate) fn build(&self, source: &Claim) -> Result<(Game, Outcome)> {
        let (sets, rules, outcome) = match source {
            Claim::Formula(f, true) => (theorem1(f)?, Rules::AvoiderFirst, Outcome::First),
            Claim::Formula(f, false) => (theorem1(f)?, Rules::AvoiderFirst, Outcome::Second),
            Claim::Game(Game { board, rules }, outcome) => {
                require!(*self != Self::AvoiderEnforcer, "hypothesis", "Theorem 1 needs a formula");
                let fits = matches!(board, Board::Hypergraph(_)) && *rules != Rules::AvoiderAvoider;
                require!(fits, "hypothesis", "the source must be an Avoider-Enforcer hypergraph");
                (board.build()?, *rules, *outcome)
            }
        };
        let board = match self {
            Self::AvoiderEnforcer => Board::Hypergraph(sets),
            Self::Lemma7 => Board::Hypergraph(lemma7(sets)?),
            Self::Uniform => uniform(corollary2(sets)?, 6)?,
            Self::AvoiderAvoider => {
                let even = sets.vertices.is_multiple_of(2) && rules == Rules::AvoiderFirst;
                require!(even, "hypothesis", "Corollary 1 needs even order, and Avoider to start");
                let Hypergraph { vertices, mut edges } = corollary2(sets)?;
                edges.iter_mut().for_each(|edge| edge.push(Vertex(vertices)));
                let board = uniform(hypergraph(vertices + 1, edges)?, 7)?;
                let outcome = if outcome == Outcome::First { Outcome::Draw } else { outcome };
                return Ok((Game { board, rules: Rules::AvoiderAvoider }, outcome));
            }
            Self::Domination => theorem2(sets, false)?,
            Self::DominationSplit => theorem2(sets, true)?,
            Self::HGame(k, h0) => theorem3(&corollary2(sets)?, *k, h0)?,
        };
        Ok((Game { board, rules }, outcome))
    }
}

impl Formula {
    /// For each variable of the prefix, the j of the paper's variable X(j) that stands for it.
    pub fn slots(&self) -> Vec<u32> {
        let mut slots = vec![0];
        // Universal variables take odd slots, and existential ones even slots.
        let after = |last: u32, kind| last + 1 + (last + u32::from(kind == Quantifier::Exists)) % 2;
        self.prefix.iter().for_each(|&(kind, _)| slots.push(after(slots[slots.len() - 1], kind)));
        slots.split_off(1)
    }
}

fn theorem1(formula: &Formula) -> Result<Hypergraph> {
    let (levels, slots) = (kernel::formula::levels(formula)?, formula.slots());
    let vertices = 10 * slots.last().map_or(1, |slot| slot.div_ceil(2));
    let literal_vertices = |literal: &i32| {
        let slot = slots[levels[&literal.unsigned_abs()]];
        let (x, u) = if slot.is_multiple_of(2) { (8, 10) } else { (3, 6) };
        [x + u32::from(*literal < 0), u].map(|offset| (slot - 1) / 2 * 10 + offset)
    };
    let (round, mut edges) = ([&A_AND_B[..], &C_PLUS, &C_MINUS].concat(), Vec::<Vec<u32>>::new());
    for first in (0..vertices).step_by(10) {
        edges.extend(round.iter().map(|edge| edge.iter().map(|offset| first + offset).collect()));
    }
    for clause in &formula.clauses {
        MEMORY.charge(clause.len() + 8, 16)?;
        edges.push(clause.iter().flat_map(literal_vertices).collect());
    }
    let trim = |edge: Vec<u32>| edge.into_iter().filter(|&v| v < vertices).map(Vertex).collect();
    let target = hypergraph(vertices, edges.into_iter().map(trim).collect())?;
    let wide = formula.clauses.iter().any(|clause| clause.len() > 3);
    require!(wide || rank(&target) <= 6, "shape", "the target has an edge of over 6 vertices");
    Ok(target)
}

fn lemma7(source: Hypergraph) -> Result<Hypergraph> {
    let smallest = source.edges.iter().map(Vec::len).min();
    require!(smallest.is_some(), "hypothesis", "Lemma 7 needs an edge");
    let is_small = |edge: &Set| Some(edge.len()) == smallest;
    let (small, mut edges): (Vec<_>, Vec<_>) = source.edges.into_iter().partition(is_small);
    MEMORY.charge(small.len(), 8 * small[0].len() + 2 * LIST_OVERHEAD)?;
    let with = |added| small.iter().map(move |edge| [edge, &[Vertex(added)][..]].concat());
    edges.extend(with(source.vertices).chain(with(source.vertices + 1)));
    hypergraph(source.vertices + 2, edges)
}

fn corollary2(mut sets: Hypergraph) -> Result<Hypergraph> {
    require!(rank(&sets) <= 6, "hypothesis", "Corollary 2 needs edges of at most 6 vertices");
    while sets.edges.iter().any(|edge| edge.len() < 6) {
        sets = lemma7(sets)?;
    }
    Ok(sets)
}

fn uniform(sets: Hypergraph, size: usize) -> Result<Board> {
    require!(sets.edges.iter().all(|e| e.len() == size), "shape", "the target is not uniform");
    Ok(Board::Hypergraph(sets))
}

fn theorem2(mut sets: Hypergraph, split: bool) -> Result<Board> {
    let order = sets.vertices;
    require!(order != 1 || !sets.edges.is_empty(), "hypothesis", "Theorem 2 needs an edge here");
    let covered = Bits::new(order as usize, sets.edges.iter().flatten().map(|v| v.index()));
    if !split && covered.count() < order as usize {
        sets.edges.push((0..order).map(Vertex).collect());
        sets = hypergraph(order, sets.edges)?;
    }
    let clique = if split { order as usize * order.saturating_sub(1) as usize / 2 } else { 0 };
    MEMORY.charge(clique, 16)?;
    let mut graph = Graph { vertices: order, ..Graph::complete(if split { order } else { 0 }) };
    let mut each_twice = sets.edges.iter().flat_map(|edge| [edge, edge]);
    each_twice.try_for_each(|edge| add_vertex(&mut graph, edge).map(drop))?;
    // The graph is simple, or `Board::build` refuses it, so counting shows a clique.
    let inside = graph.edges.iter().filter(|(_, b)| b.0 < order).count();
    let shaped = inside == clique && graph.edges.iter().all(|(a, _)| a.0 < order);
    require!(shaped, "shape", "the target is not bipartite or split as promised");
    Ok(Board::Domination(graph))
}

fn theorem3(sets: &Hypergraph, k: u32, h0: &Graph) -> Result<Board> {
    let allowed = k >= 6 && (!h0.edges.is_empty() || h0.vertices >= 6);
    require!(allowed, "hypothesis", "Theorem 3 needs k >= 6, and an edge or 6 vertices in H0");
    let h0_edges = h0.places()?;
    Limit::PATTERN_VERTICES.admit(k as usize + h0.vertices as usize)?;
    let mut host = Graph { vertices: sets.vertices, edges: Vec::new() };
    for edge in &sets.edges {
        let padding = (0..2 * (k - 6)).map(|_| add_vertex(&mut host, &[]));
        let stable = [edge.clone(), padding.collect::<Result<_>>()?].concat();
        let first = host.vertices;
        let joined = |a, b| a == b || h0_edges.contains_key(&(Vertex(a), Vertex(b)));
        for twin in 0..2 * h0.vertices {
            let earlier = (0..twin).filter(|t| joined(t / 2, twin / 2)).map(|t| Vertex(first + t));
            add_vertex(&mut host, &[stable.clone(), earlier.collect()].concat())?;
        }
    }
    let (mut pattern, core) = (h0.clone(), (0..h0.vertices).map(Vertex).collect::<Vec<_>>());
    (0..k).try_for_each(|_| add_vertex(&mut pattern, &core).map(drop))?;
    Ok(Board::HGame(host, pattern))
}

fn add_vertex(graph: &mut Graph, neighbours: &[Vertex]) -> Result<Vertex> {
    let added = Vertex(graph.vertices);
    graph.vertices += 1;
    Limit::VERTICES.admit(graph.vertices as usize).and(MEMORY.charge(neighbours.len(), 16))?;
    graph.edges.extend(neighbours.iter().map(|&neighbour| (neighbour, added)));
    Ok(added)
}

//! The hypergraph of Section 3.1 of Gledel and Oijid, with the repairs of `spec/statements.md`.
//!
//! Each variable X(j) has five vertices, numbered in this order: u(3j-2), u(3j-1), u(3j), x(j) and
//! its bar. Round i has the universal variable X(2i-1) and the existential X(2i).

use crate::formula::{Formula, Quantifier};
use crate::rules::SHAPE;
use avoidcert_core::error::Result;
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::{Hypergraph, Set, Vertex};

const VERTICES_PER_VARIABLE: u32 = 5;

fn u(index: u32) -> Vertex {
    let earlier_variables = (index - 1) / 3;
    Vertex(VERTICES_PER_VARIABLE * earlier_variables + (index - 1) % 3)
}

fn x(j: u32) -> Vertex {
    Vertex(u(3 * j).0 + 1)
}

fn x_bar(j: u32) -> Vertex {
    Vertex(x(j).0 + 1)
}

/// In the legitimate order a player claims the lowest free vertex, or its bar if that is an x.
pub fn is_legitimate(vertex: Vertex, lowest_free: Vertex) -> bool {
    let j = lowest_free.0 / VERTICES_PER_VARIABLE + 1;
    vertex == lowest_free || (lowest_free == x(j) && vertex == x_bar(j))
}

impl Formula {
    /// For each variable of the prefix, the j of the paper's variable X(j) that stands for it.
    pub fn slots(&self) -> Vec<u32> {
        let mut slots = Vec::new();
        let mut j = 0;
        for &(quantifier, _) in &self.prefix {
            j += 1;
            if quantifier != quantifier_of(j) {
                j += 1;
            }
            slots.push(j);
        }
        slots
    }
}

fn quantifier_of(j: u32) -> Quantifier {
    if j.is_multiple_of(2) { Quantifier::Exists } else { Quantifier::ForAll }
}

/// The edges A, B and C of round i.
fn round_edges(i: u32) -> [Set; 8] {
    let odd = 2 * i - 1;
    let even = 2 * i;
    [
        // A and B
        vec![x(even), x_bar(even), u(6 * i + 1), u(6 * i + 3)],
        vec![x(odd), x_bar(odd), u(6 * i - 1)],
        // C+(6i) and C-(6i)
        vec![u(6 * i), u(6 * i + 1), u(6 * i + 3), x(even)],
        vec![u(6 * i), u(6 * i + 1), u(6 * i + 3), x_bar(even)],
        // C+(6i-2) and C-(6i-2)
        vec![u(6 * i - 2), u(6 * i - 1), u(6 * i + 1), x(even)],
        vec![u(6 * i - 2), u(6 * i - 1), u(6 * i + 1), x_bar(even)],
        // C+(6i-4) and C-(6i-4)
        vec![u(6 * i - 4), u(6 * i - 3), u(6 * i - 1), x(odd)],
        vec![u(6 * i - 4), u(6 * i - 3), u(6 * i - 1), x_bar(odd)],
    ]
}

/// What a literal of X(j) puts in its clause's edge D. As repaired, the u goes by the round.
fn literal_vertices(j: u32, is_positive: bool) -> [Vertex; 2] {
    let i = j.div_ceil(2);
    let literal = if is_positive { x(j) } else { x_bar(j) };
    match quantifier_of(j) {
        Quantifier::ForAll => [literal, u(6 * i - 1)],
        Quantifier::Exists => [literal, u(6 * i + 1)],
    }
}

pub fn hypergraph(formula: &Formula, meter: &Meter) -> Result<Hypergraph> {
    let levels = formula.levels()?;
    meter.memory(formula.clauses.iter().map(|clause| clause.len() + 8).sum(), 16)?;
    let slots = formula.slots();
    let rounds = slots.last().map_or(1, |j| j.div_ceil(2));
    let vertices = 2 * rounds * VERTICES_PER_VARIABLE;

    let mut edges: Vec<Set> = (1..=rounds).flat_map(round_edges).collect();
    let slot = |literal: i32| slots[levels[&literal.unsigned_abs()]];
    for clause in &formula.clauses {
        edges.push(clause.iter().flat_map(|&l| literal_vertices(slot(l), l > 0)).collect());
    }
    // The last round's u(6i+1) and u(6i+3) do not exist.
    for edge in &mut edges {
        edge.retain(|vertex| vertex.0 < vertices);
    }

    let target = Hypergraph::normal(vertices, edges)?;
    let is_3_cnf = formula.clauses.iter().all(|clause| clause.len() <= 3);
    require!(!is_3_cnf || target.rank() <= 6, SHAPE, "the target has an edge of over 6 vertices");
    Ok(target)
}

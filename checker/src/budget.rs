//! What each phase will cost, charged before it starts. No verdict depends on these estimates.

use crate::error::Result;
use crate::format::proof::{EdgeId, FormulaNode, LemmaNode, Replay, Symmetry, ZoneNode};
use crate::format::statement::{Formula, Graph, Hypergraph, Vertex};
use crate::lifetimes::{Node, most_alive};
use crate::limits::Meter::{CopySteps, Memory, ProofSteps};
use crate::limits::{LIST_OVERHEAD, Limit};
use crate::meaning::play::Aim;
use crate::meaning::setup::Setup;
use crate::meaning::turns::Clock;

/// The bytes of a set of bits.
fn bits(capacity: usize) -> usize {
    capacity / 8 + LIST_OVERHEAD
}

/// The bytes of a list of vertices.
fn vertices(length: usize) -> usize {
    length * size_of::<Vertex>() + LIST_OVERHEAD
}

/// One more list of this many vertices, as a set of the board.
pub fn losing_set(length: usize) -> Result<()> {
    Memory.charge(1, vertices(length))
}

/// A table of a graph's edges.
pub fn edge_table(graph: &Graph) -> Result<()> {
    Limit::VERTICES.admit(graph.vertices as usize)?;
    Memory.charge(graph.edges.len(), LIST_OVERHEAD)
}

/// More edges in a graph that is being built, whose list may double as it grows.
pub fn graph_edges(count: usize) -> Result<()> {
    Memory.charge(count, 2 * size_of::<(Vertex, Vertex)>())
}

/// The edges D of Theorem 1.
pub fn clause_edges(formula: &Formula) -> Result<()> {
    formula.clauses.iter().try_for_each(|clause| Memory.charge(clause.len() + 8, 16))
}

pub fn adjacency_matrix(order: usize) -> Result<()> {
    Memory.charge(order, bits(order))
}

/// The stack of the search for copies, which holds one state for each vertex of the pattern.
pub fn copy_search(host_order: usize, pattern_order: usize) -> Result<()> {
    Memory.charge(pattern_order * pattern_order, bits(host_order))
}

/// One state of that search. How many there will be is not known in advance.
pub fn copy_state(host_order: usize, classes: usize) -> Result<()> {
    CopySteps.charge(classes + 1, host_order / 64 + 32)
}

/// One copy that the search has found, which took this many vertices to write down and sort.
/// If its set is new, that is kept with room for some vertices.
pub fn copy_found(written: usize, kept: Option<usize>) -> Result<()> {
    CopySteps.charge(written, 32)?;
    Memory.charge(1, kept.map_or(0, |room| vertices(room) + LIST_OVERHEAD))
}

/// Listing the allowed sets among these edges of a Sim board.
pub fn mini_board(edges: u32) -> Result<()> {
    ProofSteps.charge(1 << edges.count_ones(), 256)
}

/// A replay proof: a position for each node, and a look at the sets of each move.
pub fn replay(proof: &Replay, setup: &Setup) -> Result<()> {
    let order = setup.order();
    let sizes = || setup.families.iter().flat_map(|family| &family.edges).map(Vec::len);
    let makes = setup.rules.convention.aim() == Aim::Make;
    // A set to make is read a few times. One to avoid is read for each of its vertices, but the
    // look at a vertex ends with the first set that it would complete, which in a large proof is soon.
    let readings = |size: usize| if makes { size * size.min(4) } else { (size * size).div_ceil(4) };
    let one_look = order + sizes().map(|size| readings(size) + 1).sum::<usize>();
    let given = proof.symmetries.iter().filter(|symmetry| matches!(symmetry, Symmetry::Given(_)));
    let nodes = proof.nodes();
    Memory.charge(sizes().sum(), 16)?;
    Memory.charge(nodes, order)?;
    if setup.rules.turns.monotone {
        Memory.charge(nodes, 2 * size_of::<(usize, Clock)>())?;
    }
    if makes {
        // Dominated moves: for each vertex its live sets, compared with those of one set's vertices.
        let live = 2 * sizes().count();
        Memory.charge(order, bits(live))?;
        ProofSteps.charge(nodes, order * (sizes().max().unwrap_or(0) + 8) * (live / 512 + 1))?;
    }
    ProofSteps.charge(nodes, one_look)?;
    ProofSteps.charge(proof.steps.len(), order)?;
    Memory.charge(proof.symmetries.len() + 1, vertices(order))?;
    ProofSteps.charge(given.count(), 64 * (order + sizes().map(|size| size + 1).sum::<usize>()))
}

/// A slot and a last use for every node, and the facts that are needed at one time.
fn facts(nodes: &[impl Node], bytes_of_fact: usize) -> Result<()> {
    Memory.charge(nodes.len(), 16)?;
    Memory.charge(most_alive(nodes), bytes_of_fact)
}

pub fn zones(nodes: &[ZoneNode], sets: &Hypergraph) -> Result<()> {
    zone_lemmas(nodes, |node| Some(node), sets)
}

/// A lemma proof also reads each set that a potential lists.
pub fn lemmas(nodes: &[LemmaNode], sets: &Hypergraph) -> Result<()> {
    let size = |set: &EdgeId| sets.edges.get(set.0 as usize).map_or(0, Vec::len) + 1;
    for node in nodes {
        if let LemmaNode::Potential(_, listed) = node {
            ProofSteps.charge(listed.iter().map(size).sum(), 2)?;
        }
    }
    zone_lemmas(
        nodes,
        |node| if let LemmaNode::Zone(node) = node { Some(node) } else { None },
        sets,
    )
}

/// Two sets for each lemma, three more if it has fills, and a few operations on them.
fn zone_lemmas<N: Node>(
    nodes: &[N],
    as_zone: fn(&N) -> Option<&ZoneNode>,
    sets: &Hypergraph,
) -> Result<()> {
    let order = sets.vertices as usize;
    let size = sets.edges.len();
    let has_fills = nodes.iter().any(|node| matches!(as_zone(node), Some(ZoneNode::Fill(_))));
    let lemma = (bits(order + size) + 96) * if has_fills { 3 } else { 1 };
    let operations = |node| match as_zone(node) {
        Some(ZoneNode::Branch(entries)) => entries.len(),
        _ => 1,
    };
    Memory.charge(order, bits(size))?;
    facts(nodes, lemma)?;
    ProofSteps.charge(nodes.iter().map(operations).sum(), (order + size) / 16 + 128)
}

/// A formula proof: a set of debts for each node, and lists of which clause has which literal.
pub fn formula(nodes: &[FormulaNode], formula: &Formula, truth: bool) -> Result<()> {
    let literals = 2 * formula.prefix.len();
    let debts = if truth { formula.clauses.len() } else { literals };
    let occurrences = formula.clauses.iter().map(Vec::len).sum();
    Memory.charge(literals + formula.clauses.len(), LIST_OVERHEAD)?;
    Memory.charge(occurrences, 3 * size_of::<u32>())?;
    facts(nodes, bits(debts))?;
    ProofSteps.charge(nodes.len(), debts + 64)
}

/// Room for one more residual game, with this many sets of this many words.
pub fn residual_game(sets: usize, words: usize) -> Result<()> {
    Memory.charge(sets + 8, 8 * words)?;
    Memory.charge(4, LIST_OVERHEAD)
}

/// Operations on sets of this many words. How many a residual proof takes shows only as it is read.
pub fn set_operations(count: usize, words: usize) -> Result<()> {
    ProofSteps.charge(count + 16, words)
}

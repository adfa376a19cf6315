//! Graphs given by a short name.
//!
//! ```text
//! name = term { ("v" | "∨") term } | term { ("u" | "∪") term }    a join, or a disjoint union
//!      | term { ("x" | "×" | "□") term }                           a Cartesian product
//!      | term "+" "I" order                                       the join of Theorem 3
//! term = [ copies ] base [ "-e" ]
//! base = ("K" | "P" | "C" | "I" | "Q") order | "K" order { "," order } | "claw" | "paw" | ...
//! ```

use super::boards::cell_names;
use crate::formats::Limit;
use crate::runtime::error::{Result, usage};
use avoidcert_check::{Graph, Vertex};
use itertools::Itertools;
use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, preceded, repeat, separated};
use winnow::token::one_of;

/// Each edge is two digits.
const NAMED: [(&str, &str); 10] = [
    ("claw", "01 02 03"),
    ("paw", "01 02 12 23"),
    ("diamond", "01 02 03 12 13"),
    ("bull", "01 02 12 13 24"),
    ("bowtie", "01 02 12 23 24 34"),
    ("butterfly", "01 02 12 23 24 34"),
    ("house", "01 02 12 13 24 34"),
    ("gem", "01 02 03 04 12 23 34"),
    ("net", "01 02 03 12 14 25"),
    ("petersen", "01 04 05 12 16 23 27 34 38 49 57 58 68 69 79"),
];

struct Term {
    copies: usize,
    base: Base,
    lacks_an_edge: bool,
}

enum Base {
    Complete(usize),
    Path(usize),
    Cycle(usize),
    /// With its number of dimensions.
    Hypercube(usize),
    /// With one class it has no edge.
    Multipartite(Vec<usize>),
    Listed(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Join,
    Union,
    Product,
}

/// `+` is a join to some authors and a union to others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Plus {
    /// It is read only in an `H0+Ik` with as large a k as Theorem 3 needs.
    Doubtful,
    /// It is read in any `H0+Ik`, since the name is the pattern of the H-game.
    AsInTheorem3,
}

const LEAST_K_OF_THEOREM_3: usize = 6;

/// `None` if the text is not such a name.
pub(super) fn graph(name: &str, plus: Plus) -> Option<Result<Graph>> {
    let (first, rest) = parse(name)?;
    let is_theorem_3 = |(h0, k): (&str, &str)| {
        let least = if plus == Plus::AsInTheorem3 { 0 } else { LEAST_K_OF_THEOREM_3 };
        !h0.contains('+') && number.parse(k).is_ok_and(|k| k >= least)
    };
    let graph = if name.contains('+') && !name.rsplit_once("+I").is_some_and(is_theorem_3) {
        let [join, union] = ["v", "u"].map(|sign| name.replace('+', sign));
        usage(&format!("ambiguous: write {join} for a join, or {union} for a disjoint union"))
    } else {
        build(first, rest)
    };
    Some(graph.map_err(|error| error.about(name)))
}

/// Those of a product are its coordinates, as on a grid, and those of a hypercube are binary words.
/// Other graphs have only numbers. The name must be that of a graph.
pub(super) fn vertex_names(name: &str) -> Vec<String> {
    match parse(name) {
        Some((Term { copies: 1, base: Base::Hypercube(width @ 1..), .. }, rest))
            if rest.is_empty() =>
        {
            (0..1_u32 << width).map(|vertex| format!("{vertex:0width$b}")).collect()
        }
        Some((first, rest)) if matches!(rest[..], [(Operation::Product, _), ..]) => {
            let factors = [&first].into_iter().chain(rest.iter().map(|(_, term)| term));
            let order = |term: &Term| term.graph().map_or(0, |graph| graph.vertices as usize);
            cell_names(&factors.map(order).collect_vec())
        }
        _ => Vec::new(),
    }
}

fn parse(name: &str) -> Option<(Term, Vec<(Operation, Term)>)> {
    let operation = alt((
        one_of(['v', '∨', '+']).value(Operation::Join),
        one_of(['u', '∪']).value(Operation::Union),
        one_of(['x', '×', '□']).value(Operation::Product),
    ));
    (term, repeat(0.., (operation, term))).parse(name).ok()
}

/// The graphs that have a word for a name.
pub(super) fn listed() -> String {
    NAMED.iter().map(|(name, _)| name).join(", ")
}

fn term(input: &mut &str) -> winnow::Result<Term> {
    let (copies, base, minus) = (opt(number), base, opt("-e")).parse_next(input)?;
    Ok(Term { copies: copies.unwrap_or(1), base, lacks_an_edge: minus.is_some() })
}

fn base(input: &mut &str) -> winnow::Result<Base> {
    if let Some((name, edges)) = NAMED.iter().find(|(name, _)| input.starts_with(name)) {
        *input = &input[name.len()..];
        return Ok(Base::Listed(edges));
    }
    alt((
        preceded('K', separated(2.., number, ',')).map(Base::Multipartite),
        preceded('K', number).map(Base::Complete),
        preceded('P', number).map(Base::Path),
        preceded('C', number).map(Base::Cycle),
        preceded('Q', number).map(Base::Hypercube),
        preceded('I', number).map(|order| Base::Multipartite(vec![order])),
    ))
    .parse_next(input)
}

/// One too large to hold is past the limit on vertices, so it saturates.
fn number(input: &mut &str) -> winnow::Result<usize> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(usize::MAX)).parse_next(input)
}

fn build(first: Term, rest: Vec<(Operation, Term)>) -> Result<Graph> {
    if !rest.iter().map(|(operation, _)| operation).all_equal() {
        return usage(
            "ambiguous: a name is a join, a union or a product, not a mixture; give the graph as a file",
        );
    }
    let mut graph = first.graph()?;
    for (operation, term) in rest {
        match operation {
            Operation::Product => graph = product(&graph, &term.graph()?)?,
            Operation::Join | Operation::Union => append(&mut graph, &term.graph()?, operation)?,
        }
    }
    graph.edges.sort_unstable();
    Ok(graph)
}

impl Term {
    fn graph(&self) -> Result<Graph> {
        let mut one = self.base.graph()?;
        if self.lacks_an_edge {
            if self.copies != 1 || !self.base.has_edges_all_alike() {
                return usage(
                    "ambiguous: it matters which edge is removed; give the graph as a file",
                );
            }
            if one.edges.pop().is_none() {
                return usage("there is no edge to remove");
            }
        }
        Limit::VERTICES.check(self.copies)?;
        let mut all = edgeless(0)?;
        (0..self.copies).try_for_each(|_| append(&mut all, &one, Operation::Union))?;
        Ok(all)
    }
}

impl Base {
    fn graph(&self) -> Result<Graph> {
        match *self {
            Base::Complete(order) => {
                Limit::VERTICES.check(order)?;
                Limit::GRAPH_EDGES.check(order * order.saturating_sub(1) / 2)?;
                Ok(Graph::complete(order as u32))
            }
            Base::Path(order) => path(order),
            Base::Cycle(..3) => usage("a cycle needs at least 3 vertices"),
            Base::Cycle(order) => {
                let mut graph = path(order)?;
                graph.edges.push((Vertex(0), Vertex(graph.vertices - 1)));
                Ok(graph)
            }
            Base::Hypercube(dimensions) => {
                (0..dimensions).try_fold(path(1)?, |cube, _| product(&cube, &path(2)?))
            }
            Base::Multipartite(ref classes) => {
                let mut graph = edgeless(0)?;
                for &class in classes {
                    append(&mut graph, &edgeless(class)?, Operation::Join)?;
                }
                Ok(graph)
            }
            Base::Listed(pairs) => {
                let end = |digit: u8| Vertex((digit - b'0').into());
                let ends = pairs.bytes().filter(u8::is_ascii_digit).map(end);
                let vertices = ends.clone().map(|end| end.0 + 1).max().unwrap_or(0);
                Ok(Graph { vertices, edges: ends.tuples().collect() })
            }
        }
    }

    fn has_edges_all_alike(&self) -> bool {
        match self {
            Base::Complete(_) | Base::Cycle(_) | Base::Hypercube(_) => true,
            Base::Multipartite(classes) => classes.len() == 2 || classes.iter().all_equal(),
            Base::Path(_) | Base::Listed(_) => false,
        }
    }
}

fn edgeless(order: usize) -> Result<Graph> {
    Limit::VERTICES.check(order)?;
    Ok(Graph { vertices: order as u32, edges: Vec::new() })
}

fn path(order: usize) -> Result<Graph> {
    let Graph { vertices, .. } = edgeless(order)?;
    Ok(Graph { vertices, edges: (0..vertices).map(Vertex).tuple_windows().collect() })
}

/// A copy of `inner` for each vertex of `outer`, and of `outer` for each vertex of `inner`.
fn product(outer: &Graph, inner: &Graph) -> Result<Graph> {
    let [outers, inners] = [outer, inner].map(|factor| factor.vertices as usize);
    let mut graph = edgeless(outers * inners)?;
    Limit::GRAPH_EDGES.check(outers * inner.edges.len() + inners * outer.edges.len())?;
    let pair = |a: u32, b: u32| Vertex(a * inner.vertices + b);
    for a in 0..outer.vertices {
        graph.edges.extend(inner.edges.iter().map(|(b, c)| (pair(a, b.0), pair(a, c.0))));
    }
    for c in 0..inner.vertices {
        graph.edges.extend(outer.edges.iter().map(|(a, b)| (pair(a.0, c), pair(b.0, c))));
    }
    Ok(graph)
}

/// The part's vertices come after the graph's.
fn append(graph: &mut Graph, part: &Graph, operation: Operation) -> Result<()> {
    let (before, added) = (graph.vertices, part.vertices);
    let joined = if operation == Operation::Join { before } else { 0 };
    Limit::VERTICES.check((before + added) as usize)?;
    let across = joined as usize * added as usize;
    Limit::GRAPH_EDGES.check(graph.edges.len() + part.edges.len() + across)?;
    let moved = |vertex: Vertex| Vertex(before + vertex.0);
    graph.edges.extend(part.edges.iter().map(|&(a, b)| (moved(a), moved(b))));
    let new = (0..added).map(Vertex).map(moved);
    graph.edges.extend((0..joined).map(Vertex).cartesian_product(new));
    graph.vertices += added;
    Ok(())
}

//! A random graph, written in each format by code that the readers do not share, reads back.

use crate::formats::{Format, ReadOptions, read};
use avoidcert_check::{Graph, Vertex};
use itertools::Itertools;
use quickcheck::{Gen, QuickCheck};

/// A graph on 0, 1, 2, ..., with its edges in any order and direction.
struct Sample {
    order: usize,
    edges: Vec<(usize, usize)>,
}

/// How Python prints vertex number i. Each keeps the vertices in natural order.
type Naming = fn(usize) -> String;

const NAMINGS: [Naming; 4] = [
    |i| i.to_string(),
    |i| format!("'room #{i}'"),
    |i| format!("({}, {})", i / 3, i % 3),
    |i| format!("frozenset({{{}, {i}}})", i + 1),
];

impl Sample {
    /// A path keeps every vertex on an edge, since a list of edges shows no other.
    fn new(order: u8, pairs: &[(u8, u8)]) -> Sample {
        let order = 3 + usize::from(order) % 10;
        let drawn = pairs.iter().map(|&(a, b)| (usize::from(a) % order, usize::from(b) % order));
        let edges = drawn.chain((1..order).map(|b| (b, b - 1))).filter(|(a, b)| a != b);
        Sample { order, edges: edges.unique_by(|&(a, b)| (a.min(b), a.max(b))).collect() }
    }

    fn joins(&self, a: usize, b: usize) -> bool {
        self.edges.contains(&(a, b)) || self.edges.contains(&(b, a))
    }

    fn graph(&self) -> Graph {
        let pairs = (0..self.order).tuple_combinations().filter(|&(a, b)| self.joins(a, b));
        let edges = pairs.map(|(a, b)| (Vertex(a as u32), Vertex(b as u32))).collect();
        Graph { vertices: self.order as u32, edges }
    }

    fn each_edge(
        &self,
        name: Naming,
        between: &str,
        write: fn(String, String) -> String,
    ) -> String {
        self.edges.iter().map(|&(a, b)| write(name(a), name(b))).join(between)
    }

    fn each_vertex(&self, between: &str, write: impl Fn(usize) -> String) -> String {
        (0..self.order).map(write).join(between)
    }

    fn neighbours(&self, of: usize, from: usize, name: Naming, between: &str) -> String {
        (from..self.order).filter(|&other| self.joins(of, other)).map(name).join(between)
    }

    fn with_names(&self, name: Naming) -> Vec<(Format, String)> {
        let lines = |write| self.each_edge(name, "\n", write);
        let list = |write| format!("[{}]", self.each_edge(name, ", ", write));
        let later = |v| format!("{} {}", name(v), self.neighbours(v, v, name, " "));
        let keyed = |v| format!("{}: {}", name(v), self.neighbours(v, 0, name, " "));
        let entry = |v| format!("{}: [{}]", name(v), self.neighbours(v, 0, name, ", "));
        let nodes = self.each_vertex(", ", |v| format!("{{\"id\": {}}}", name(v)));
        let links = list(|a, b| format!("{{\"source\": {a}, \"target\": {b}}}"));
        vec![
            (Format::Named, lines(|a, b| format!("{a} -- {b}"))),
            (Format::Named, list(|a, b| format!("({a}, {b})"))),
            (Format::EdgeList, lines(|a, b| format!("{a} {b} {{}}"))),
            (Format::EdgeList, lines(|a, b| format!("{a} {b} 0.5"))),
            (Format::EdgeList, list(|a, b| format!("({a}, {b}, None)"))),
            (Format::EdgeList, list(|a, b| format!("({a}, {b}, {{'weight': 1}})"))),
            (Format::AdjacencyList, format!("#\n# GMT x\n#\n{}", self.each_vertex("\n", later))),
            (Format::AdjacencyList, self.each_vertex("\n", keyed)),
            (Format::AdjacencyList, format!("{{{}}}", self.each_vertex(",\n", entry))),
            (Format::Json, format!("{{\"nodes\": [{nodes}], \"edges\": {links}}}")),
        ]
    }

    fn with_numbers(&self) -> Vec<(Format, String)> {
        let (from_one, order, size): (Naming, _, _) =
            (|i| (i + 1).to_string(), self.order, self.edges.len());
        let row =
            |a, between| self.each_vertex(between, |b| u8::from(self.joins(a, b)).to_string());
        let pairs = self.each_edge(from_one, "\n", |a, b| format!("{a} {b}"));
        let lists = self.each_vertex("\n", |v| self.neighbours(v, 0, from_one, " "));
        vec![
            (Format::Matrix, self.each_vertex("\n", |a| row(a, " "))),
            (Format::Matrix, format!("[[{}]]", self.each_vertex("], [", |a| row(a, ", ")))),
            (Format::Metis, format!("{order} {size}\n{lists}")),
            (Format::Hmetis, format!("{size} {order}\n{pairs}")),
            (Format::PaceGraph, format!("p ds {order} {size}\n{pairs}")),
            (
                Format::DimacsGraph,
                format!("p edge {order} {size}\ne {}", pairs.replace('\n', "\ne ")),
            ),
        ]
    }
}

#[test]
fn a_graph_reads_back_from_every_format() {
    fn property(order: u8, pairs: Vec<(u8, u8)>) {
        let sample = Sample::new(order, &pairs);
        let named = NAMINGS.into_iter().flat_map(|name| sample.with_names(name));
        for (format, file) in named.chain(sample.with_numbers()) {
            let origin = match format {
                Format::Metis => "f.graph",
                Format::Hmetis => "f.hgr",
                _ => "f",
            };
            for options in [ReadOptions { wants_graph: true, ..Default::default() }, format.into()]
            {
                let reading = read(origin, file.as_bytes(), options).expect(&file);
                let mut graph = reading.only("f", &|_| ()).unwrap().instance.into_graph().unwrap();
                graph.edges.sort_unstable();
                assert_eq!(graph, sample.graph(), "{file}");
            }
        }
    }
    let mut runner = QuickCheck::new().rng(Gen::from_size_and_seed(20, 1)).tests(60);
    runner.quickcheck(property as fn(_, _));
}

#[test]
fn the_order_of_sets_and_of_their_names_changes_nothing() {
    fn property(sets: Vec<Vec<u8>>, turn: usize) {
        let meaning = |sets: &[Vec<u8>]| {
            let parsed = read("f", format!("{sets:?}").as_bytes(), Format::Named.into()).unwrap();
            let parsed = parsed.only("f", &|_| ()).unwrap();
            (parsed.instance, parsed.names)
        };
        let mut others = sets.clone();
        others.rotate_left(turn % sets.len().max(1));
        others.iter_mut().for_each(|set| set.reverse());
        assert_eq!(meaning(&sets), meaning(&others));
    }
    let mut runner = QuickCheck::new().rng(Gen::from_size_and_seed(8, 1)).tests(100);
    runner.quickcheck(property as fn(_, _));
}

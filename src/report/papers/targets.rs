//! The picture of a counterexample's target. Its marks are computed from the certificate.

use super::formula::theorem1;
use super::graph;
use super::incidence::{self, Edge, Row};
use super::mark::Mark;
use super::stories::Focus;
use crate::game::{rounds, sets_of, words};
use crate::play::{Names, gadget_name};
use crate::runtime::error::Result;
use crate::runtime::limits::meter;
use crate::runtime::text::capitalised;
use avoidcert_check::claim_words;
use avoidcert_check::{Board, Claim, Construction, Formula, Graph, Hypergraph, Verified, Vertex};
use itertools::Itertools;
use maud::Markup;

pub(super) struct Picture {
    pub drawing: Markup,
    /// What is marked, and how.
    pub legend: String,
}

pub(super) fn picture(verified: &Verified, focus: Focus) -> Result<Picture> {
    let [source, claim @ Claim::Game(target, _)] = verified.claims() else {
        unreachable!("a counterexample has a source and a game")
    };
    let description = capitalised(&claim_words(claim));
    match (source, &target.board) {
        (Claim::Formula(formula, _), Board::Hypergraph(sets)) => {
            against_theorem1(formula, sets, &Names::new(verified, 1)?, &description)
        }
        (Claim::Game(source, _), Board::Hypergraph(sets)) => {
            let old = words::claimable(&source.board);
            Ok(with_added_vertex(old, sets, &Names::new(verified, 1)?, &description))
        }
        (Claim::Game(game, _), Board::Domination(host) | Board::HGame(host, _)) => {
            let (sets, letters) = (sets_of(&game.board)?, Names::new(verified, 0)?);
            let gadgets = Gadgets { source, sets, letters, target: &target.board, host };
            gadgets.picture(focus, &description)
        }
        _ => unreachable!("the catalogue has no other counterexample"),
    }
}

/// A sentence for each shape, with what has that shape and why, if anything has it.
fn legend(shapes: &[(&str, String, &str)]) -> String {
    let used = shapes.iter().filter(|(_, list, _)| !list.is_empty());
    used.map(|(shape, list, meaning)| format!("{shape}: {list}, {meaning}.")).join(" ")
}

fn in_braces<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    format!("{{{}}}", names.into_iter().join(",\u{a0}"))
}

/// The two boards are compared by the paper's names for their vertices.
fn against_theorem1(
    formula: &Formula,
    sets: &Hypergraph,
    names: &Names,
    description: &str,
) -> Result<Picture> {
    let repaired = theorem1(formula)?;
    let here = |vertex: Vertex| names.find_vertex(&rounds::name(vertex));
    let shared: Vec<_> = (0..repaired.vertices).map(Vertex).filter_map(here).collect();
    let renamed = |set: &Vec<Vertex>| set.iter().copied().filter_map(here).sorted().collect_vec();
    let wanted: Vec<_> = repaired.edges.iter().map(renamed).collect();
    // An added vertex is marked once, and not again in each edge that has it.
    let trimmed = |set: &Vec<Vertex>| {
        set.iter().copied().filter(|vertex| shared.contains(vertex)).sorted().collect_vec()
    };
    let mut edges = Vec::new();
    for set in sets.edges.iter().sorted() {
        let is_extra = !wanted.contains(&trimmed(set));
        let label = if is_extra { "+" } else { "" };
        edges.push(Edge { vertices: set.clone(), label, mark: Mark::when(is_extra) });
    }
    for set in wanted.iter().filter(|&set| !sets.edges.iter().map(trimmed).contains(set)) {
        edges.push(Edge { vertices: set.clone(), label: "−", mark: Mark::Absent });
    }
    edges.sort_by_key(|edge| edge.mark);
    let rows = rows(sets, names, |vertex| !shared.contains(&vertex));
    let listed = |mark| {
        let marked = edges.iter().filter(|edge| edge.mark == mark);
        marked.map(|edge| in_braces(edge.vertices.iter().map(|&vertex| &names[vertex]))).join(", ")
    };
    let added = rows.iter().filter(|row| row.mark == Mark::Marked).map(|row| row.name).join(", ");
    let legend = legend(&[
        ("Boxed", added, "which the repaired board lacks"),
        ("Squares (+)", listed(Mark::Marked), "which the repaired board lacks"),
        ("Hollow (−)", listed(Mark::Absent), "missing from this board"),
    ]);
    Ok(Picture { drawing: incidence::draw(&rows, &edges, description), legend })
}

fn with_added_vertex(old: usize, sets: &Hypergraph, names: &Names, description: &str) -> Picture {
    let rows = rows(sets, names, |vertex| vertex.index() >= old);
    let edge = |set: &Vec<Vertex>| Edge { vertices: set.clone(), label: "", mark: Mark::Plain };
    Picture {
        drawing: incidence::draw(&rows, &sets.edges.iter().map(edge).collect_vec(), description),
        legend: format!("Boxed: {}, which is added to every edge.", rows[old].name),
    }
}

fn rows<'a>(
    sets: &Hypergraph,
    names: &'a Names,
    is_marked: impl Fn(Vertex) -> bool,
) -> Vec<Row<'a>> {
    let row =
        |vertex| Row { name: &names[vertex], mark: Mark::when(is_marked(vertex)), claimant: None };
    (0..sets.vertices).map(Vertex).map(row).collect()
}

/// A graph of Theorem 2 or 3: the source's vertices, then a gadget for each of its edges.
struct Gadgets<'a> {
    source: &'a Claim,
    sets: Hypergraph,
    letters: Names,
    target: &'a Board,
    host: &'a Graph,
}

/// The size of a gadget of Theorem 2.
const TWINS: usize = 2;

impl Gadgets<'_> {
    fn picture(&self, focus: Focus, description: &str) -> Result<Picture> {
        let (marked, meaning) = match focus {
            Focus::Neighbourhood => (
                self.first_neighbourhood(),
                "a closed neighbourhood, which stands for the source’s edge. \
                 Dominator wins exactly when Staller takes a whole one.",
            ),
            Focus::Padding => (self.padding()?, "the padding, which the repaired graph lacks."),
            Focus::StrayCopy => (
                self.stray_copy()?,
                "they hold a copy of H that draws on several gadgets, yet no whole edge of the source.",
            ),
            Focus::MissingCover => return self.against_covered(description),
            _ => unreachable!("the story is not about a graph"),
        };
        let names = self.names(self.sets.vertices as usize, self.gadget_size(), self.host);
        let mark = |vertex| Mark::when(marked.contains(&Vertex(vertex)));
        let marks: Vec<_> = (0..self.host.vertices).map(mark).collect();
        let listed = marked.iter().map(|vertex| &names[vertex.index()]).join(", ");
        Ok(Picture {
            drawing: graph::draw(self.host, &names, &marks, description),
            legend: format!("Filled: {listed}; {meaning}"),
        })
    }

    fn gadget_size(&self) -> usize {
        (self.host.vertices - self.sets.vertices) as usize / self.sets.edges.len()
    }

    /// The source's letters, then Cj.1, Cj.2, ... for the gadget of edge j, as `show` has them.
    fn names(&self, letters: usize, gadget_size: usize, host: &Graph) -> Vec<String> {
        let gadget = |place| gadget_name(place, gadget_size);
        let gadgets = (0..host.vertices as usize - letters).map(gadget);
        self.letters.of_vertices()[..letters].iter().cloned().chain(gadgets).collect()
    }

    fn first_neighbourhood(&self) -> Vec<Vertex> {
        let centre = Vertex(self.sets.vertices);
        let edges = self.host.edges.iter().filter(|(a, b)| centre == *a || centre == *b);
        edges.flat_map(|&(a, b)| [a, b]).sorted().dedup().collect()
    }

    /// A gadget begins with its padding, and the repaired one for k = 6 has none.
    fn padding(&self) -> Result<Vec<Vertex>> {
        let (repaired, _) =
            Construction::HGame(6, Graph::complete(2)).apply(self.source, &meter())?;
        let extra = self.host.vertices as usize - words::claimable(&repaired.board);
        Ok((self.sets.vertices..).map(Vertex).take(extra).collect())
    }

    /// Of the losing sets that hold no edge of the source, one that is spread most widely.
    fn stray_copy(&self) -> Result<Vec<Vertex>> {
        let holds_an_edge = |copy: &Vec<Vertex>| {
            self.sets.edges.iter().any(|edge| edge.iter().all(|vertex| copy.contains(vertex)))
        };
        let groups_met = |copy: &[Vertex], size: usize| {
            let places = copy.iter().filter_map(|vertex| vertex.0.checked_sub(self.sets.vertices));
            places.map(|place| place as usize / size).unique().count()
        };
        let spread =
            |copy: &Vec<_>| (groups_met(copy, self.gadget_size()), groups_met(copy, TWINS));
        let copies = sets_of(self.target)?.edges.into_iter().rev();
        Ok(copies.filter(|copy| !holds_an_edge(copy)).max_by_key(spread).unwrap_or_default())
    }

    /// The target is an induced subgraph of the repaired graph, so that one is drawn.
    fn against_covered(&self, description: &str) -> Result<Picture> {
        let Board::Domination(repaired) =
            Construction::Domination.apply(self.source, &meter())?.0.board
        else {
            unreachable!("Theorem 2 builds a domination game")
        };
        let kept = self.host.vertices as usize - TWINS * self.sets.edges.len();
        let present = self.names(kept, TWINS, self.host);
        let names = self.names(self.sets.vertices as usize, TWINS, &repaired);
        let is_uncovered = |vertex: Vertex| {
            vertex.index() < kept && !self.sets.edges.iter().flatten().contains(&vertex)
        };
        let mark = |(vertex, name)| match present.contains(name) {
            true => Mark::when(is_uncovered(vertex)),
            false => Mark::Absent,
        };
        let marks: Vec<_> = (0..).map(Vertex).zip(&names).map(mark).collect();
        let listed = |wanted| {
            names
                .iter()
                .zip(&marks)
                .filter(|&(_, &mark)| mark == wanted)
                .map(|(name, _)| name)
                .join(", ")
        };
        Ok(Picture {
            drawing: graph::draw(&repaired, &names, &marks, description),
            legend: legend(&[
                ("Filled", listed(Mark::Marked), "which lies in no edge"),
                (
                    "Dashed",
                    listed(Mark::Absent),
                    "which only the repaired graph has, with their edges",
                ),
            ]),
        })
    }
}

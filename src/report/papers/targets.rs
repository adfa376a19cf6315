//! The picture of a counterexample's target. Its marks are computed from the certificate.

use super::formula::theorem1;
use super::stories::Focus;
use crate::draw::{Class, Layout, Picture, Strand, Style};
use crate::game::{rounds, sets_of, words};
use crate::play::{Names, gadget_name};
use crate::runtime::error::Result;
use crate::runtime::limits::meter;
use avoidcert_check::{Board, Claim, Construction, Formula, Graph, Hypergraph, Verified, Vertex};
use itertools::{Itertools, chain};

pub(super) struct Target {
    pub picture: Picture,
    /// What is marked, and how.
    pub legend: String,
    /// What the picture calls each vertex, where the certificate may only number them.
    pub names: Vec<String>,
}

pub(super) fn target(verified: &Verified, focus: Focus) -> Result<Target> {
    let [source, Claim::Game(target, _)] = verified.claims() else {
        unreachable!("a counterexample has a source and a game")
    };
    match (source, &target.board) {
        (Claim::Formula(formula, _), Board::Hypergraph(sets)) => {
            against_theorem1(formula, sets, &Names::new(verified, 1)?)
        }
        (Claim::Game(source, _), Board::Hypergraph(sets)) => {
            let added = Vertex(words::claimable(&source.board) as u32);
            let names = Names::new(verified, 1)?;
            let edges = sets.edges.iter().cloned().map(Strand::plain).collect_vec();
            let legend = format!("Filled: {}, which is added to every edge.", &names[added]);
            Ok(of_edges(&names, &edges, vec![added], legend))
        }
        (Claim::Game(game, _), Board::Domination(host) | Board::HGame(host, _)) => {
            let (sets, letters) = (sets_of(&game.board)?, Names::new(verified, 0)?);
            Gadgets { source, sets, letters, target: &target.board, host }.picture(focus)
        }
        _ => unreachable!("the catalogue has no other counterexample"),
    }
}

fn of_edges(names: &Names, edges: &[Strand], marked: Vec<Vertex>, legend: String) -> Target {
    let names = names.of_vertices().to_vec();
    let layout = Layout::of_strands(&names, edges, "an edge");
    let picture = Picture::new(&layout, &names, vec![Class::new(Style::Marked, marked, "")]);
    Target { picture, legend, names }
}

/// An edge is absent if an end is, and marked if both ends are.
fn of_graph(graph: &Graph, names: &[String], marked: &[Vertex], absent: &[Vertex]) -> Picture {
    let layout = Layout::in_two_columns(graph, names, |ends| match () {
        () if ends.iter().any(|end| absent.contains(end)) => Style::Absent,
        () if ends.iter().all(|end| marked.contains(end)) => Style::Marked,
        () => Style::Free,
    });
    let class = |style, vertices: &[Vertex]| Class::new(style, vertices.to_vec(), "");
    Picture::new(&layout, names, vec![class(Style::Marked, marked), class(Style::Absent, absent)])
}

/// A sentence for each shape, with what has that shape and why, if anything has it.
fn legend(shapes: &[(&str, String, &str)]) -> String {
    let used = shapes.iter().filter(|(_, list, _)| !list.is_empty());
    used.map(|(shape, list, meaning)| format!("{shape}: {list}, {meaning}.")).join(" ")
}

/// The two boards are compared by the paper's names for their vertices.
fn against_theorem1(formula: &Formula, sets: &Hypergraph, names: &Names) -> Result<Target> {
    let repaired = theorem1(formula)?;
    let here = |vertex: Vertex| names.find_vertex(&rounds::name(vertex));
    let shared: Vec<_> = (0..repaired.vertices).map(Vertex).filter_map(here).collect();
    let renamed = |set: &Vec<Vertex>| set.iter().copied().filter_map(here).sorted().collect_vec();
    let wanted: Vec<_> = repaired.edges.iter().map(renamed).collect();
    // An added vertex is marked once, and not again in each edge that has it.
    let trimmed = |set: &Vec<Vertex>| {
        set.iter().copied().filter(|vertex| shared.contains(vertex)).sorted().collect_vec()
    };
    let (kept, extra): (Vec<_>, Vec<_>) =
        sets.edges.iter().cloned().sorted().partition(|set| wanted.contains(&trimmed(set)));
    let is_lacking = |set: &Vec<Vertex>| !sets.edges.iter().map(trimmed).contains(set);
    let lacking = wanted.into_iter().filter(is_lacking).collect_vec();
    let added = (0..sets.vertices).map(Vertex).filter(|it| !shared.contains(it)).collect_vec();

    let in_braces =
        |set: &Vec<Vertex>| format!("{{{}}}", set.iter().map(|&v| &names[v]).join(",\u{a0}"));
    let legend = legend(&[
        ("Filled", added.iter().map(|&v| &names[v]).join(", "), "which the correct board lacks"),
        ("Thick (+)", extra.iter().map(in_braces).join(", "), "which the repaired board lacks"),
        ("Hollow (−)", lacking.iter().map(in_braces).join(", "), "missing from this board"),
    ]);
    let strands = |sets: Vec<_>, label, style| {
        sets.into_iter().map(move |vertices| Strand { vertices, label, style })
    };
    let edges = chain![
        strands(kept, "", Style::Fixed),
        strands(extra, "+", Style::Marked),
        strands(lacking, "−", Style::Absent),
    ];
    Ok(of_edges(names, &edges.collect_vec(), added, legend))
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
    fn picture(&self, focus: Focus) -> Result<Target> {
        let (marked, meaning) = match focus {
            Focus::Neighbourhood => (
                self.first_neighbourhood(),
                "a closed neighbourhood, which stands for the source’s edge. \
                 Dominator wins exactly when Staller takes a whole one.",
            ),
            Focus::Padding => (self.padding()?, "the padding, which the correct graph lacks."),
            Focus::StrayCopy => (
                self.stray_copy()?,
                "they hold a copy of H that draws on several gadgets, yet no whole edge of the source.",
            ),
            Focus::MissingCover => return self.against_covered(),
            _ => unreachable!("the story is not about a graph"),
        };
        let names = self.names(self.sets.vertices as usize, self.gadget_size(), self.host);
        let listed = marked.iter().map(|vertex| &names[vertex.index()]).join(", ");
        let picture = of_graph(self.host, &names, &marked, &[]);
        Ok(Target { picture, legend: format!("Filled: {listed}; {meaning}"), names })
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
    fn against_covered(&self) -> Result<Target> {
        let Board::Domination(repaired) =
            Construction::Domination.apply(self.source, &meter())?.0.board
        else {
            unreachable!("Theorem 2 builds a domination game")
        };
        let kept = self.host.vertices as usize - TWINS * self.sets.edges.len();
        let present = self.names(kept, TWINS, self.host);
        let names = self.names(self.sets.vertices as usize, TWINS, &repaired);
        let is_uncovered = |vertex: &Vertex| !self.sets.edges.iter().flatten().contains(vertex);
        let uncovered = (0..kept as u32).map(Vertex).filter(is_uncovered).collect_vec();
        let is_absent = |vertex: &Vertex| !present.contains(&names[vertex.index()]);
        let absent = (0..repaired.vertices).map(Vertex).filter(is_absent).collect_vec();
        let listed = |vertices: &[Vertex]| vertices.iter().map(|it| &names[it.index()]).join(", ");
        let legend = legend(&[
            ("Filled", listed(&uncovered), "which lies in no edge"),
            ("Dashed", listed(&absent), "which only the correct graph has, with their edges"),
        ]);
        let picture = of_graph(&repaired, &names, &uncovered, &absent);
        Ok(Target { picture, legend, names: present })
    }
}

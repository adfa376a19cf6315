//! A board drawn as what it is: a grid, a graph, or else a row of vertices above its sets.

use super::shape::text_width;
use super::shape::{Figure, NODE_HEIGHT, Point, Shape, Style, between, distance_to_line};
use super::springs;
use crate::play::{Strategy, grid};
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Board, Claim, Graph, Vertex};
use itertools::Itertools;

const MOST_VERTICES: u32 = 400;
const MOST_EDGES: usize = 2000;
const MOST_ROWS_OF_SETS: usize = 150;
const GAP: f64 = 14.0;
const ROW_HEIGHT: f64 = 16.0;
const BEAD: f64 = 9.0;
const HANDLE: f64 = 16.0;

pub(super) struct Layout {
    pub scenery: Vec<Shape>,
    /// For each vertex of the game.
    pub spots: Vec<Spot>,
    pub joining: Joining,
    /// What the scenery means, if that is not plain.
    pub note: Option<String>,
}

pub(super) struct Spot {
    pub centre: Point,
    pub size: [f64; 2],
    /// The ends, if it is an edge. Its centre is then an unlabelled handle.
    pub line: Option<[Point; 2]>,
}

/// How two spots can be shown to be a pair.
pub(super) enum Joining {
    /// By a line, if they are this close.
    Within(f64),
    /// By a line, if it is one of these edges. Any other would look like one.
    Along(Vec<(Vertex, Vertex)>),
    ArcAbove,
}

impl Layout {
    pub fn of(strategy: &Strategy) -> Result<Layout> {
        let names = strategy.names.of_vertices();
        admit(strategy.arena.order(), 0)?;
        let Claim::Game(game, _) = &strategy.claim else { return Ok(row(strategy)) };
        match &game.board {
            &Board::Sim(points) => of_edges(&Graph::complete(points), strategy.names.of_points()),
            Board::Ramsey(host, _) => of_edges(host, strategy.names.of_points()),
            Board::Domination(host) | Board::TotalDomination(host) | Board::HGame(host, _) => {
                of_vertices(host, names)
            }
            _ => match (as_graph(strategy), grid::cells(names)) {
                (Some(graph), _) => of_vertices(&graph, names),
                (None, Some(cells)) => Ok(of_cells(&cells, names)),
                (None, None) => Ok(row(strategy)),
            },
        }
    }
}

fn admit(vertices: u32, edges: usize) -> Result<()> {
    if vertices <= MOST_VERTICES && edges <= MOST_EDGES {
        return Ok(());
    }
    let limits = format!("{MOST_VERTICES} vertices, and {MOST_EDGES} edges of a graph");
    Err(Error::too_large(format!("too large to draw: a picture holds {limits}")))
}

/// The sets as a graph's edges, if each has two vertices.
fn as_graph(strategy: &Strategy) -> Option<Graph> {
    let [family] = &strategy.arena.setup.families[..] else { return None };
    let edges: Option<Vec<_>> =
        family.edges.iter().map(|set| set.iter().copied().collect_tuple()).collect();
    Some(Graph { vertices: family.vertices, edges: edges.filter(|edges| !edges.is_empty())? })
}

/// One size for all, which holds the longest name.
fn node_size(names: &[String]) -> [f64; 2] {
    [names.iter().map(|name| text_width(name) + 10.0).fold(NODE_HEIGHT, f64::max), NODE_HEIGHT]
}

fn spots(centres: impl Iterator<Item = Point>, size: [f64; 2]) -> Vec<Spot> {
    centres.map(|centre| Spot { centre, size, line: None }).collect()
}

fn of_cells(cells: &[[usize; 2]], names: &[String]) -> Layout {
    let size = node_size(names);
    let pitch = size.map(|length| length + GAP);
    let point = |[x, y]: [usize; 2], shift: f64| {
        [(x as f64 + shift) * pitch[0], (y as f64 + shift) * pitch[1]]
    };
    let sides = cells.iter().flat_map(|&[x, y]| {
        [
            ([x, y], [x + 1, y]),
            ([x, y], [x, y + 1]),
            ([x + 1, y], [x + 1, y + 1]),
            ([x, y + 1], [x + 1, y + 1]),
        ]
    });
    let side = |(from, to)| Figure::Line(point(from, 0.0), point(to, 0.0)).styled(Style::Guide);
    Layout {
        scenery: sides.unique().map(side).collect(),
        spots: spots(cells.iter().map(|&cell| point(cell, 0.5)), size),
        joining: Joining::Within(pitch[0].hypot(pitch[1]) + 1.0),
        note: None,
    }
}

fn ends(graph: &Graph, points: &[Point]) -> Vec<[Point; 2]> {
    graph.edges.iter().map(|(a, b)| [points[a.index()], points[b.index()]]).collect()
}

fn of_vertices(graph: &Graph, names: &[String]) -> Result<Layout> {
    admit(graph.vertices, graph.edges.len())?;
    let size = node_size(names);
    let degree = 2.0 * graph.edges.len() as f64 / f64::from(graph.vertices.max(1));
    let points = springs::place(graph, size[0] + GAP * (1.5 * degree).clamp(2.0, 6.0));
    let edge = |[from, to]: [Point; 2]| Figure::Line(from, to).styled(Style::Fixed);
    Ok(Layout {
        scenery: ends(graph, &points).into_iter().map(edge).collect(),
        spots: spots(points.into_iter(), size),
        joining: Joining::Along(graph.edges.clone()),
        note: None,
    })
}

/// `names` are those of the graph's points.
fn of_edges(graph: &Graph, names: &[String]) -> Result<Layout> {
    admit(graph.vertices, graph.edges.len())?;
    let size = node_size(names);
    let points = springs::place(graph, size[0] + 9.0 * GAP);
    let lines = ends(graph, &points);
    let point = |(&centre, name): (&Point, &String)| {
        Figure::Node { centre, size, label: name.clone() }.styled(Style::Guide)
    };
    let spot = |line: &[Point; 2]| Spot {
        centre: handle(line, &lines),
        size: [HANDLE; 2],
        line: Some(*line),
    };
    Ok(Layout {
        scenery: points.iter().zip(names).map(point).collect(),
        spots: lines.iter().map(spot).collect(),
        joining: Joining::Along(Vec::new()),
        note: None,
    })
}

/// The point of a line that is clearest of the others, so that a click there can mean no other.
fn handle(line: &[Point; 2], lines: &[[Point; 2]]) -> Point {
    let clearance = |point: &Point| {
        let others = lines.iter().filter(|&other| other != line);
        others.map(|other| distance_to_line(*point, other)).fold(2.0 * HANDLE, f64::min)
    };
    // The last of equals wins, and that is the nearest to the middle.
    let steps = (0..=15).rev().flat_map(|step| [-step, step]);
    let points = steps.map(|step| between(line[0], line[1], 0.5 + f64::from(step) / 50.0));
    points.max_by_key(|point| clearance(point).round() as u32).expect("there are points")
}

/// Each set is a string of beads, under its vertices.
fn row(strategy: &Strategy) -> Layout {
    let (names, families) = (strategy.names.of_vertices(), strategy.families());
    let size = node_size(names);
    let x = |vertex: usize| vertex as f64 * (size[0] + GAP / 2.0);
    let spots = spots((0..names.len()).map(|vertex| [x(vertex), 0.0]), size);
    let (count, noun) = (families.iter().map(Vec::len).sum::<usize>(), strategy.set_noun());
    if count > MOST_ROWS_OF_SETS {
        let note = Some(format!("The {count} {noun}s are not drawn."));
        return Layout { scenery: Vec::new(), spots, joining: Joining::ArcAbove, note };
    }
    let (mut beads, mut y) = (Vec::new(), NODE_HEIGHT / 2.0);
    for family in &families {
        for set in family {
            y += ROW_HEIGHT;
            let points = set.iter().sorted().map(|v: &Vertex| [x(v.index()), y]).collect_vec();
            beads.extend(points.first().zip(points.last()).map(|(&a, &b)| Figure::Line(a, b)));
            beads.extend(points.into_iter().map(|point| Figure::dot(point, BEAD, "")));
        }
        y += ROW_HEIGHT;
    }
    let column =
        |spot: &Spot| Figure::Line(spot.centre, [spot.centre[0], y - BEAD]).styled(Style::Guide);
    let strings = beads.into_iter().map(|figure| figure.styled(Style::Fixed));
    let whose = if families.len() > 1 { ", the first player's above the gap" } else { "" };
    Layout {
        scenery: spots.iter().map(column).chain(strings).collect(),
        spots,
        joining: Joining::ArcAbove,
        note: Some(format!("Each row is a {noun}{whose}.")),
    }
}

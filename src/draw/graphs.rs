//! A graph, of which the players claim the vertices or the edges.

use super::layout::{GAP, Joining, Layout, Spot, node_size, spots};
use super::shape::{Figure, Point, Style, between, distance_to_line};
use super::springs;
use avoidcert_check::{Graph, Vertex};
use itertools::Itertools;

/// The least and the greatest diameter.
const HANDLE: [f64; 2] = [6.0, 16.0];
const BETWEEN_COLUMNS: f64 = 170.0;
const FLAT_NODE: f64 = 22.0;

fn ends(graph: &Graph, points: &[Point]) -> Vec<[Point; 2]> {
    graph.edges.iter().map(|(a, b)| [points[a.index()], points[b.index()]]).collect()
}

pub(super) fn of_vertices(graph: &Graph, names: &[String]) -> Layout {
    let size = node_size(names);
    let degree = 2.0 * graph.edges.len() as f64 / f64::from(graph.vertices.max(1));
    let points = springs::place(graph, size[0] + GAP * (1.5 * degree).clamp(2.0, 6.0));
    let edge = |[from, to]: [Point; 2]| Figure::Line(from, to).styled(Style::Fixed);
    Layout {
        scenery: ends(graph, &points).into_iter().map(edge).collect(),
        spots: spots(points, size),
        joining: Joining::Along(graph.edges.clone()),
        note: None,
    }
}

/// `names` are those of the graph's points.
pub(super) fn of_edges(graph: &Graph, names: &[String]) -> Layout {
    let size = node_size(names);
    let points = springs::place(graph, size[0] + 9.0 * GAP);
    let lines = ends(graph, &points);
    let point = |(&centre, name): (&Point, &String)| {
        Figure::Node { centre, size, label: name.clone() }.styled(Style::Point)
    };
    Layout {
        scenery: points.iter().zip(names).map(point).collect(),
        spots: lines.iter().map(|line| with_handle(line, &lines)).collect(),
        joining: Joining::Along(Vec::new()),
        note: None,
    }
}

/// The handle is where the line is clearest of the others, and so small that all of it is nearest to its own.
fn with_handle(line: &[Point; 2], lines: &[[Point; 2]]) -> Spot {
    let clearance = |point: &Point| {
        let others = lines.iter().filter(|&other| other != line);
        others.map(|other| distance_to_line(*point, other)).fold(2.0 * HANDLE[1], f64::min)
    };
    // The last of equals wins, and that is the nearest to the middle.
    let steps = (0..=15).rev().flat_map(|step| [-step, step]);
    let points = steps.map(|step| between(line[0], line[1], 0.5 + f64::from(step) / 50.0));
    let centre = points.max_by_key(|it| clearance(it).round() as u32).expect("there are points");
    let diameter = clearance(&centre).floor().clamp(HANDLE[0], HANDLE[1]);
    Spot { centre, size: [diameter; 2], line: Some(*line) }
}

impl Layout {
    /// An independent set on the left, and the other vertices on the right. In the graphs of
    /// Theorems 2 and 3 that puts the gadgets beside the hypergraph's vertices.
    pub fn in_two_columns(
        graph: &Graph,
        names: &[String],
        style_of: impl Fn([Vertex; 2]) -> Style,
    ) -> Layout {
        let mut columns = [Vec::new(), Vec::new()];
        for vertex in (0..graph.vertices).map(Vertex) {
            let is_right = graph.edges.iter().any(|(a, b)| *b == vertex && columns[0].contains(a));
            columns[usize::from(is_right)].push(vertex);
        }
        let height = (FLAT_NODE + GAP) * columns[0].len().max(columns[1].len()).max(3) as f64;
        let mut points = vec![[0.0; 2]; graph.vertices as usize];
        for (column, x) in columns.iter().zip([0.0, BETWEEN_COLUMNS]) {
            for (row, vertex) in column.iter().enumerate() {
                points[vertex.index()] = [x, height * (row as f64 + 0.5) / column.len() as f64];
            }
        }
        // An edge joins the facing sides of its ends, or arcs round the outside of the right column.
        let [width, _] = node_size(names);
        let outer = |[x, y]: Point| [x + width / 2.0, y];
        let inner = |[x, y]: Point| if x > 0.0 { [x - width / 2.0, y] } else { outer([x, y]) };
        let edge = |(&(a, b), [from, to]): (&(Vertex, Vertex), [Point; 2])| {
            let bulge = [from[0] + GAP + (from[1] - to[1]).abs() / 3.0, from[1].midpoint(to[1])];
            let figure = match from[0] == to[0] {
                true => Figure::Curve(outer(from), outer(bulge), outer(to)),
                false => Figure::Line(inner(from), inner(to)),
            };
            figure.styled(style_of([a, b]))
        };
        let edges = graph.edges.iter().zip(ends(graph, &points)).map(edge);
        Layout {
            scenery: edges.sorted_by_key(|shape| shape.style == Style::Marked).collect(),
            spots: spots(points, [width, FLAT_NODE]),
            joining: Joining::Along(graph.edges.clone()),
            note: None,
        }
    }
}

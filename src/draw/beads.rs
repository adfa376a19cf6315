//! A hypergraph as a line of vertices, beside a string of beads for each set.

use super::layout::{GAP, Joining, Layout, node_size, spots};
use super::shape::{Figure, Point, Style, text_width};
use avoidcert_check::Vertex;
use itertools::Itertools;

const BEAD: f64 = 9.0;
const STRAND_PITCH: f64 = 14.0;
/// What a phone shows without shrinking.
const NARROW: f64 = 340.0;
/// The height of a vertex in a column.
const FLAT_NODE: f64 = 20.0;
const ARC_ROOM: f64 = 44.0;
const MOST_COLUMNS: usize = 10;

pub(crate) struct Strand {
    pub vertices: Vec<Vertex>,
    /// One character at most.
    pub label: &'static str,
    pub style: Style,
}

impl Strand {
    pub fn plain(vertices: Vec<Vertex>) -> Strand {
        Strand { vertices, label: "", style: Style::Fixed }
    }
}

impl Layout {
    /// The vertices stand in a row if they fit, or else in a column if that is narrower.
    pub fn of_strands(names: &[String], strands: &[Strand], meaning: &str) -> Layout {
        let [width, height] = node_size(names);
        let depth = STRAND_PITCH * strands.len() as f64;
        let is_column = (width + GAP / 2.0) * names.len() as f64 > NARROW.max(width + depth);
        let (size, pitch, start) = match is_column {
            true => ([width, FLAT_NODE], FLAT_NODE + 4.0, width / 2.0),
            false => ([width, height], width + GAP / 2.0, height / 2.0),
        };
        let oriented =
            |along: f64, across: f64| if is_column { [across, along] } else { [along, across] };
        let at = |vertex: usize, across: f64| oriented(vertex as f64 * pitch, across);

        let guide = |vertex| Figure::Line(at(vertex, 0.0), at(vertex, start + depth + BEAD));
        let mut scenery = (0..names.len()).map(|it| guide(it).styled(Style::Guide)).collect_vec();
        for (number, Strand { vertices, label, style }) in (1..).zip(strands) {
            let across = start + STRAND_PITCH * f64::from(number);
            let points = vertices.iter().sorted().map(|v| at(v.index(), across)).collect_vec();
            let string = points.first().zip(points.last()).map(|(&a, &b)| Figure::Line(a, b));
            let beads = points.into_iter().map(|point| Figure::dot(point, BEAD, ""));
            let label = centred(label, oriented(-pitch / 2.0 - BEAD, across));
            scenery
                .extend(string.into_iter().chain(beads).chain(label).map(|it| it.styled(*style)));
        }
        Layout {
            scenery,
            spots: spots((0..names.len()).map(|vertex| at(vertex, 0.0)), size),
            joining: Joining::Arc(oriented(0.0, -start - ARC_ROOM)),
            note: Some(format!("Each string of beads is {meaning}.")),
        }
    }
}

fn centred(label: &str, [x, y]: Point) -> Option<Figure> {
    (!label.is_empty()).then(|| Figure::Text([x - text_width(label) / 2.0, y], label.into()))
}

/// The vertices alone, in rows.
pub(super) fn without_strands(names: &[String], note: String) -> Layout {
    let size = node_size(names);
    let pitch = size.map(|length| length + GAP);
    let columns = ((2.0 * NARROW / pitch[0]) as usize).clamp(1, MOST_COLUMNS);
    let centre = |place| [(place % columns) as f64 * pitch[0], (place / columns) as f64 * pitch[1]];
    Layout {
        scenery: Vec::new(),
        spots: spots((0..names.len()).map(centre), size),
        joining: Joining::Within(pitch[0] + 1.0),
        note: Some(note),
    }
}

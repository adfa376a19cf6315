//! Where a board's vertices stand, and what is drawn around them.

use super::shape::{NODE_HEIGHT, Point, Shape, text_width};
use avoidcert_check::Vertex;

pub(super) const GAP: f64 = 14.0;

pub(crate) struct Layout {
    pub(super) scenery: Vec<Shape>,
    /// For each vertex of the game.
    pub(super) spots: Vec<Spot>,
    pub(super) joining: Joining,
    /// What the scenery means, if that is not plain.
    pub(super) note: Option<String>,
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
    /// By an arc, which bulges as far as this at most.
    Arc(Point),
}

/// One size for all, which holds the longest name.
pub(super) fn node_size(names: &[String]) -> [f64; 2] {
    [names.iter().map(|name| text_width(name) + 10.0).fold(NODE_HEIGHT, f64::max), NODE_HEIGHT]
}

pub(super) fn spots(centres: impl IntoIterator<Item = Point>, size: [f64; 2]) -> Vec<Spot> {
    centres.into_iter().map(|centre| Spot { centre, size, line: None }).collect()
}

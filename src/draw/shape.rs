//! What a picture is made of. Lengths are in CSS pixels, and y grows downwards.

use crate::game::{Player, Role};
use avoidcert_check::Vertex;

pub(super) type Point = [f64; 2];

pub(super) const NODE_HEIGHT: f64 = 30.0;
const LETTER_WIDTH: f64 = 7.6;
pub(super) const TINTS: usize = 6;

#[derive(Clone)]
pub(super) enum Figure {
    Line(Point, Point),
    /// A quadratic curve, with its control point in the middle.
    Curve(Point, Point, Point),
    /// A disc, or a pill if it is wider than it is high.
    Node {
        centre: Point,
        size: [f64; 2],
        label: String,
    },
    /// It starts at the point.
    Text(Point, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    /// The lines of a grid, and other guides for the eye.
    Guide,
    /// What nobody claims: a set, or the rest of a graph.
    Fixed,
    /// An end of the edges that the players claim.
    Point,
    Pair,
    Free,
    First,
    Second,
    Black,
    White,
    Spare,
    Offered,
    /// Free, but the reader would lose by claiming it.
    Losing,
    /// What a counterexample has, and should not.
    Marked,
    /// What it lacks.
    Absent,
    /// A halo, like the next two, on the strategy's last reply.
    Last,
    Complete,
    MiniBoard,
    /// Under `TINTS`.
    Tint(usize),
}

impl Style {
    pub fn of_player(role: Role, player: Player) -> Style {
        match role {
            Role::Black => Style::Black,
            Role::White => Style::White,
            _ => [Style::First, Style::Second][player],
        }
    }

    /// Whether it is drawn behind a vertex, which keeps its own style.
    pub(super) fn is_halo(self) -> bool {
        matches!(self, Style::Last | Style::Complete | Style::MiniBoard)
    }

    /// As a CSS class, and in the name of a TikZ style.
    pub fn word(self) -> String {
        match self {
            Style::Tint(number) => format!("tint{number}"),
            plain => format!("{plain:?}").to_lowercase(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Shape {
    pub figure: Figure,
    pub style: Style,
    /// The vertex that it shows, with its name.
    pub vertex: Option<(Vertex, String)>,
}

pub(super) fn text_width(text: &str) -> f64 {
    // Scripts past this code point are mostly twice as wide.
    text.chars().map(|c| if c < '\u{2e80}' { LETTER_WIDTH } else { 2.0 * LETTER_WIDTH }).sum()
}

pub(super) fn distance([x, y]: Point, [u, v]: Point) -> f64 {
    (x - u).hypot(y - v)
}

/// The point at this fraction of the way.
pub(super) fn between([x, y]: Point, [u, v]: Point, fraction: f64) -> Point {
    [x + (u - x) * fraction, y + (v - y) * fraction]
}

pub(super) fn distance_to_line(point: Point, &[from, to]: &[Point; 2]) -> f64 {
    let along: f64 = (0..2).map(|axis| (point[axis] - from[axis]) * (to[axis] - from[axis])).sum();
    distance(point, between(from, to, (along / distance(from, to).powi(2)).clamp(0.0, 1.0)))
}

/// Short enough to edit by hand.
pub(super) fn rounded(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 10.0).round() / 10.0 + 0.0
}

impl Figure {
    pub fn dot(centre: Point, diameter: f64, label: impl ToString) -> Figure {
        Figure::Node { centre, size: [diameter; 2], label: label.to_string() }
    }

    pub fn styled(self, style: Style) -> Shape {
        Shape { figure: self, style, vertex: None }
    }

    /// Points whose bounding box is the figure's.
    fn outline(&self) -> Vec<Point> {
        match *self {
            Figure::Line(from, to) => vec![from, to],
            Figure::Curve(from, via, to) => {
                vec![from, to, between(between(from, to, 0.5), via, 0.5)]
            }
            Figure::Node { centre: [x, y], size: [width, height], .. } => {
                vec![[x - width / 2.0, y - height / 2.0], [x + width / 2.0, y + height / 2.0]]
            }
            Figure::Text([x, y], ref text) => vec![[x, y - 8.0], [x + text_width(text), y + 8.0]],
        }
    }
}

/// The top left and the bottom right corner.
pub(super) fn bounds(shapes: &[Shape]) -> [Point; 2] {
    let points: Vec<_> = shapes.iter().flat_map(|shape| shape.figure.outline()).collect();
    let corner = |extreme: fn(f64, f64) -> f64| {
        [0, 1].map(|axis| points.iter().map(|point| point[axis]).reduce(extreme).unwrap_or(0.0))
    };
    [corner(f64::min), corner(f64::max)]
}

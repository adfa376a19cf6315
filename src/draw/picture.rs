//! A layout with its vertices painted, and a key.

use super::layout::{Layout, Spot};
use super::shape::{Figure, Point, Shape, Style, bounds};
use avoidcert_check::Vertex;

const KEY_LINE: f64 = 22.0;
pub(super) const SAMPLE: f64 = 14.0;
/// How far a halo, or the number of a pair, stands out from its vertex.
const RIM: f64 = 7.0;

pub(crate) struct Picture {
    /// From the back to the front.
    pub(super) shapes: Vec<Shape>,
    /// The top left and the bottom right corner. No move changes them, so a board never shifts under a finger.
    pub(super) frame: [Point; 2],
    pub(super) key: Vec<(Option<Style>, String)>,
}

/// Vertices that look alike, and what the key calls them, if anything.
pub(crate) struct Class {
    pub(super) style: Style,
    pub(super) vertices: Vec<Vertex>,
    label: String,
}

impl Class {
    pub fn new(style: Style, vertices: impl IntoIterator<Item = Vertex>, label: &str) -> Class {
        Class { style, vertices: vertices.into_iter().collect(), label: label.into() }
    }
}

impl Picture {
    /// A vertex looks as its last class does, and has a halo for each class that is one.
    pub fn new(layout: &Layout, names: &[String], classes: Vec<Class>) -> Picture {
        let Layout { scenery, spots, note, .. } = layout;
        let (mut shapes, mut styles) = (Vec::new(), vec![Style::Free; spots.len()]);
        for Class { style, vertices, .. } in &classes {
            for vertex in vertices {
                match style.is_halo() {
                    true => shapes.push(halo(&spots[vertex.index()]).styled(*style)),
                    false => styles[vertex.index()] = *style,
                }
            }
        }
        shapes.extend(scenery.iter().cloned());
        for (((vertex, spot), style), name) in (0..).map(Vertex).zip(spots).zip(styles).zip(names) {
            let label = if spot.line.is_some() { "" } else { name }.to_owned();
            let node = Figure::Node { centre: spot.centre, size: spot.size, label };
            let line = spot.line.map(|[from, to]| Figure::Line(from, to));
            let shape = |figure| Shape { figure, style, vertex: Some((vertex, name.clone())) };
            shapes.extend(line.into_iter().chain([node]).map(shape));
        }
        let mut widest = scenery.clone();
        widest.extend(spots.iter().map(|spot| halo(spot).styled(Style::Last)));
        let labelled = classes.into_iter().filter(|class| !class.label.is_empty());
        let key = labelled.map(|class| (Some(class.style), class.label));
        let key = key.chain(note.clone().map(|note| (None, note))).collect();
        let mut picture = Picture { shapes: Vec::new(), frame: bounds(&widest), key };
        picture.add(shapes);
        picture
    }

    /// Lines go behind every node, and halos behind everything.
    pub(super) fn add(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        self.shapes.extend(shapes);
        self.shapes.sort_by_key(|shape| {
            (!shape.style.is_halo(), matches!(shape.figure, Figure::Node { .. }))
        });
    }

    /// For a file, which has no text around it.
    pub(super) fn with_key_below(&self) -> Vec<Shape> {
        let mut shapes = self.shapes.clone();
        let [[left, _], [_, mut y]] = bounds(&shapes);
        for (style, label) in &self.key {
            y += KEY_LINE;
            let indent = if style.is_some() { KEY_LINE } else { 0.0 };
            let sample = |style| Figure::dot([left + SAMPLE / 2.0, y], SAMPLE, "").styled(style);
            shapes.extend(style.map(sample));
            shapes.push(Figure::Text([left + indent, y], label.clone()).styled(Style::Fixed));
        }
        shapes
    }
}

fn halo(&Spot { centre, size, line }: &Spot) -> Figure {
    match line {
        Some([from, to]) => Figure::Line(from, to),
        None => Figure::Node { centre, size: size.map(|it| it + 2.0 * RIM), label: String::new() },
    }
}

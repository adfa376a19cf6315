//! A position, the strategy's plan for it, and a key to both.

use super::layout::{Joining, Layout, Spot};
use super::shape::{Figure, NODE_HEIGHT, Point, Shape, Style, TINTS, bounds, distance};
use crate::game::Player;
use crate::play::plan::Plan;
use crate::play::{Play, Strategy};
use crate::runtime::error::Result;
use avoidcert_check::Vertex;

const KEY_LINE: f64 = 22.0;
const SAMPLE: f64 = 14.0;
const TAG: f64 = 16.0;

pub(crate) struct Picture {
    /// From the back to the front.
    pub(super) shapes: Vec<Shape>,
}

/// Vertices that look alike, and what the key calls them.
struct Class {
    style: Style,
    vertices: Vec<Vertex>,
    label: String,
}

impl Picture {
    pub fn of(play: &Play) -> Result<Picture> {
        let Layout { scenery, spots, joining, note } = Layout::of(play.strategy)?;
        let plan = play.plan();
        let classes = classes(play, &plan);
        let mut styles = vec![Style::Free; spots.len()];
        for class in &classes {
            class.vertices.iter().for_each(|vertex| styles[vertex.index()] = class.style);
        }
        let mut shapes = scenery;
        for ((vertex, spot), style) in (0..).map(Vertex).zip(&spots).zip(styles) {
            let name = &play.strategy.names[vertex];
            let label = if spot.line.is_some() { "" } else { name }.to_owned();
            let node = Figure::Node { centre: spot.centre, size: spot.size, label };
            for figure in
                spot.line.map(|[from, to]| Figure::Line(from, to)).into_iter().chain([node])
            {
                shapes.push(Shape { figure, style, vertex: Some((vertex, name.to_owned())) });
            }
        }
        let marks = pair_marks(&plan.pairs, &spots, &joining);
        shapes.extend(marks.into_iter().map(|figure| figure.styled(Style::Pair)));
        shapes.sort_by_key(|shape| matches!(shape.figure, Figure::Node { .. }));

        let mut key: Vec<_> = classes.into_iter().map(|it| (Some(it.style), it.label)).collect();
        key.retain(|(_, label)| !label.is_empty());
        key.extend((!plan.pairs.is_empty()).then(|| (Some(Style::Pair), "a pair".into())));
        key.extend(note.map(|note| (None, note)));
        let [[left, _], [_, bottom]] = bounds(&shapes);
        shapes.extend(key_shapes(key, [left, bottom]));
        Ok(Picture { shapes })
    }
}

fn classes(play: &Play, plan: &Plan) -> Vec<Class> {
    let Strategy { arena, prover, .. } = play.strategy;
    let held = |player: Player| Class {
        style: [Style::First, Style::Second][player],
        vertices: play.position().held_by(Some(player)).collect(),
        label: arena.player(player).into(),
    };
    let class = |style, vertices: &[Vertex], label: &str| Class {
        style,
        vertices: vertices.into(),
        label: label.into(),
    };
    // The last two tints are for the reserve or the refuge, and for what is left.
    let mut planned = Vec::new();
    for (number, region) in plan.regions.iter().enumerate().filter(|_| !plan.is_all_cases()) {
        let label = match (plan.regions.len(), number) {
            (1, _) => format!("played by {}", region.method.word()),
            (count, 0) => format!("one of {count} parts"),
            _ => String::new(),
        };
        planned.push(class(Style::Tint(number % (TINTS - 2)), &region.vertices, &label));
    }
    let left = format!("left to {}", arena.player(prover.other()));
    planned.push(class(Style::Tint(TINTS - 2), &plan.reserve, "the reserve"));
    planned.push(class(Style::Tint(TINTS - 2), &plan.refuge, "the refuge"));
    planned.push(class(Style::Tint(TINTS - 1), &plan.left, &left));
    planned.push(class(Style::Spare, &plan.spare, "does not matter"));
    planned.push(class(Style::Offered, &play.position().offered, "on offer"));
    planned.retain(|class| !class.vertices.is_empty());
    Player::BOTH.map(held).into_iter().chain(planned).collect()
}

/// A pair whose line would cross the board gets a number on both its vertices instead.
fn pair_marks(pairs: &[[Vertex; 2]], spots: &[Spot], joining: &Joining) -> Vec<Figure> {
    let (mut marks, mut tags) = (Vec::new(), 0);
    // The numbers of a vertex in several pairs stand side by side.
    let mut shifts = vec![0.0; spots.len()];
    for pair in pairs {
        let [from, to] = pair.map(|vertex| spots[vertex.index()].centre);
        match *joining {
            Joining::ArcAbove => {
                let rise = 1.5 * NODE_HEIGHT + distance(from, to) / 3.0;
                marks.push(Figure::Curve(from, [from[0].midpoint(to[0]), from[1] - rise], to));
            }
            Joining::Within(reach) if distance(from, to) <= reach => {
                marks.push(Figure::Line(from, to));
            }
            Joining::Along(ref edges) if edges.contains(&(pair[0], pair[1])) => {
                marks.push(Figure::Line(from, to));
            }
            Joining::Within(_) | Joining::Along(_) => {
                tags += 1;
                for vertex in pair {
                    let Spot { centre: [x, y], size: [width, height], .. } = spots[vertex.index()];
                    let shift = &mut shifts[vertex.index()];
                    let corner = [x + width / 2.0 - 2.0 - *shift, y - height / 2.0 + 1.0];
                    marks.push(Figure::dot(corner, TAG, tags));
                    *shift += TAG;
                }
            }
        }
    }
    marks
}

fn key_shapes(key: Vec<(Option<Style>, String)>, [left, mut y]: Point) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (style, label) in key {
        y += KEY_LINE;
        let indent = if style.is_some() { KEY_LINE } else { 0.0 };
        shapes.extend(
            style.map(|style| Figure::dot([left + SAMPLE / 2.0, y], SAMPLE, "").styled(style)),
        );
        shapes.push(Figure::Text([left + indent, y], label).styled(Style::Fixed));
    }
    shapes
}

//! A position and the strategy's plan for it, painted on the board.

use super::layout::{Joining, Layout, Spot};
use super::picture::{Class, Picture};
use super::shape::{Figure, Style, TINTS, between, distance};
use crate::game::Player;
use crate::play::plan::Plan;
use crate::play::{Play, Strategy};
use crate::runtime::error::Result;
use avoidcert_check::Vertex;

const TAG: f64 = 16.0;
/// Arcs bulge further as their span grows, and have done half of that growing at this span.
const HALF_SPAN: f64 = 60.0;

impl Picture {
    pub fn of(play: &Play) -> Result<Picture> {
        Ok(Picture::of_play(&Layout::of(play.strategy)?, play, Vec::new()))
    }

    /// On the layout of its board, with further classes on top.
    pub fn of_play(layout: &Layout, play: &Play, further: Vec<Class>) -> Picture {
        let Strategy { arena, names, .. } = play.strategy;
        let held = |player: Player| {
            let style = Style::of_player(arena.role(player), player);
            Class::new(style, play.position().held_by(Some(player)), arena.player(player))
        };
        let plan = play.plan();
        let others = planned(play, &plan).into_iter().chain(further).chain([completed(play)]);
        let used = others.filter(|class| !class.vertices.is_empty());
        let pairs = (!plan.pairs.is_empty()).then(|| Class::new(Style::Pair, [], "a pair"));
        let classes = Player::BOTH.map(held).into_iter().chain(used).chain(pairs).collect();
        let mut picture = Picture::new(layout, names.of_vertices(), classes);
        picture.add(pair_marks(&plan.pairs, layout).into_iter().map(|it| it.styled(Style::Pair)));
        if let Joining::Arc(bulge) = layout.joining {
            picture.frame[0] = [0, 1].map(|axis| picture.frame[0][axis].min(bulge[axis]));
        }
        picture
    }
}

fn planned(play: &Play, plan: &Plan) -> Vec<Class> {
    let Strategy { arena, prover, .. } = play.strategy;
    let class =
        |style, vertices: &[Vertex], label: &str| Class::new(style, vertices.to_vec(), label);
    // The last two tints are for the reserve or the refuge, and for what is left.
    let mut classes = Vec::new();
    for (number, region) in plan.regions.iter().enumerate().filter(|_| !plan.is_all_cases()) {
        let label = match (plan.regions.len(), number) {
            (1, _) => format!("played by {}", region.method.word()),
            (count, 0) => format!("one of {count} parts"),
            _ => String::new(),
        };
        classes.push(class(Style::Tint(number % (TINTS - 2)), &region.vertices, &label));
    }
    let left = format!("left to {}", arena.player(prover.other()));
    classes.extend([
        class(Style::Tint(TINTS - 2), &plan.reserve, "the reserve"),
        class(Style::Tint(TINTS - 2), &plan.refuge, "the refuge"),
        class(Style::Tint(TINTS - 1), &plan.left, &left),
        class(Style::Spare, &plan.spare, "does not matter"),
        class(Style::Offered, &play.position().offered, "on offer"),
    ]);
    classes
}

fn completed(play: &Play) -> Class {
    let arena = &play.strategy.arena;
    let set = play.ending().and_then(|ending| ending.set);
    let vertices = set.map(|(holder, number)| arena.setup.sets_of(holder)[number].clone());
    let label = if arena.is_formula() { "falsifies a clause" } else { "the completed set" };
    Class::new(Style::Complete, vertices.unwrap_or_default(), label)
}

/// A pair whose line would cross the board gets a number on both its vertices instead.
fn pair_marks(pairs: &[[Vertex; 2]], Layout { spots, joining, .. }: &Layout) -> Vec<Figure> {
    let (mut marks, mut tags) = (Vec::new(), 0);
    // The numbers of a vertex in several pairs stand side by side.
    let mut shifts = vec![0.0; spots.len()];
    for pair in pairs {
        let [from, to] = pair.map(|vertex| spots[vertex.index()].centre);
        match *joining {
            Joining::Arc(bulge) => {
                // A curve goes half of the way to its control point.
                let share = 2.0 - HALF_SPAN / (HALF_SPAN + distance(from, to));
                let middle = between(from, to, 0.5);
                let control = [0, 1].map(|axis| middle[axis] + share * bulge[axis]);
                marks.push(Figure::Curve(from, control, to));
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

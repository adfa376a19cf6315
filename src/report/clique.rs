//! A Sim board: the complete graph with its points on a circle.

use crate::game::Player;
use avoidcert_check::Graph;
use maud::{Markup, html};
use std::f64::consts::TAU;

const RADIUS: f64 = 130.0;

/// `owners` has one entry for each edge. `sim.js` finds the parts by their classes.
pub(super) fn draw(points: u32, owners: &[Option<Player>], description: &str) -> Markup {
    let place = |point: u32| {
        let angle = TAU * f64::from(point) / f64::from(points);
        ((RADIUS * angle.sin()).round() as i32, (-RADIUS * angle.cos()).round() as i32)
    };
    html! {
        svg.clique viewBox="-155 -155 310 310" role="img" aria-label=(description) {
            polygon.mini {}
            polygon.triangle {}
            @for ((a, b), owner) in Graph::complete(points).edges.iter().zip(owners) {
                @let ((x1, y1), (x2, y2)) = (place(a.0), place(b.0));
                g.edge.red[*owner == Some(Player::First)].blue[*owner == Some(Player::Second)] {
                    @for class in ["reach", "ink"] { line class=(class) x1=(x1) y1=(y1) x2=(x2) y2=(y2) {} }
                }
            }
            @for point in 0..points {
                @let (x, y) = place(point);
                g.point { circle cx=(x) cy=(y) r="16" {} text x=(x) y=(y) { (point) } }
            }
        }
    }
}

//! How Sim's rules chose a reply: a table of the mini-board's free edges, and each rule's counts.

use crate::papers::sim::members;
use crate::play::{Names, Ruling};
use avoidcert_check::Vertex;
use itertools::Itertools;
use maud::{Markup, html};

pub(super) fn table(ruling: &Ruling, names: &Names) -> Markup {
    let Ruling { board, later_rules, free, played } = ruling;
    let is_left = |stage: usize, edge: Vertex| board.left[stage] >> edge.0 & 1 == 1;
    html! {
        div.view {
            table {
                caption { "The free edges of the mini-board on the points " (members(board.points).join(" ")) }
                tr {
                    th scope="row" { "Edge" }
                    @for &edge in free { th.played[edge == *played] scope="col" { (names[edge]) } }
                }
                tr {
                    th scope="row" { "Rule 1" }
                    @for &edge in free { td { @if is_left(0, edge) { strong { "✓" } } @else { "✗" } } }
                }
                @for (stage, (rule, counts)) in later_rules.iter().zip(&board.counts).enumerate() {
                    tr {
                        th scope="row" { "Rule " (rule) }
                        @for &edge in free {
                            td {
                                @if is_left(stage + 1, edge) { strong { (counts[edge.index()]) } }
                                @else if is_left(stage, edge) { s { (counts[edge.index()]) } }
                            }
                        }
                    }
                }
            }
        }
        p.fine { "✓ is allowed for P2. Rule 2 counts P2’s sets with that edge, and Rule 3 counts P1’s." }
    }
}

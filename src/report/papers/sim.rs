//! The Sim board on which the reader plays.
//!
//! The page gets the certificate's graph, and the checker's mini-board and counts for each reply.
//! Its script only follows the links and undoes their symmetries.

use super::clique;
use super::passed::{not_drawn, passed};
use crate::audit::Audit;
use crate::papers::sim::{MiniBoard, members};
use crate::play::{Guide, Strategy};
use crate::report::entry;
use crate::runtime::error::Result;
use avoidcert_check::{Graph, NodeId, Policy, Statement, Vertex};
use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

const POINTS: u32 = 6;

pub(super) fn section(audit: &Audit) -> Result<Markup> {
    let wanted = Statement::SimPolicy(POINTS, Policy::Paper, true);
    let found = passed(audit).find(|(_, found)| found.verified().statement() == &wanted);
    let Some((name, certified)) = found else {
        return Ok(html! { (rules()) (not_drawn("The certificate for the three rules")) });
    };
    let strategy = Strategy::new(certified, 0)?;
    let empty = &strategy.arena.setup.start;
    Ok(html! {
        (rules())
        p.lead.playing { "You are P1, and " (entry::link(name)) " replies by those rules." }
        noscript { p.banner { "The game needs JavaScript. The rest of this page does not." } }
        // It takes the focus from a click on the board, so that the keys go on working.
        div #game .card tabindex="-1" {
            div {
                (clique::draw(POINTS, &empty.owners, &[], "The empty board"))
                p.key {
                    span.red { "you (P1)" } span.blue { "certificate (P2)" } span.shade { "mini-board" }
                    span.losing { "△ loses at once" }
                }
            }
            // Whatever changes its height comes after the buttons, so that they never move.
            div {
                div #edges role="group" aria-label="Edges" {
                    @for edge in empty.free() { button type="button" { (&strategy.names[edge]) } }
                }
                div.actions {
                    button #undo type="button" { "Undo" }
                    button #restart type="button" { "Restart" }
                    p #notice role="status" {}
                }
                p #status role="status" {}
                div #rules {}
                p #line .fine {}
                p.fine.keys { "Keys: an edge’s two digits, or arrows and Enter. U undoes." }
            }
        }
        script #proof type="application/json" { (PreEscaped(proof(&strategy).to_string())) }
        script type="module" { (PreEscaped(include_str!("sim.js"))) }
    })
}

fn rules() -> Markup {
    html! {
        p.lead {
            "P1 and then P2 take turns to colour an edge of K6. Whoever completes a triangle of their "
            "own colour loses."
        }
        div.strategy {
            div {
                p {
                    "An " dfn { "allowed set" } " for a player is a set of free edges that they could "
                    "add to their own, all together, and have no triangle. A move is allowed if it "
                    "alone is such a set."
                }
                p {
                    "A " dfn { "mini-board" } " is a clique, minimal under inclusion, that holds every "
                    "coloured edge and a move allowed for P2. A player’s " dfn { "maximum sets" }
                    " are their largest allowed sets inside it."
                }
            }
            div {
                p { "P2 takes any mini-board, and narrows down its free edges:" }
                dl.terms {
                    dt { "Rule 1" } dd { "Keep the moves that are allowed for P2." }
                    dt { "Rule 2" } dd { "Of those, keep the ones in the most maximum sets of P2." }
                    dt { "Rule 3" } dd { "Of those, keep the ones in the most maximum sets of P1." }
                }
                p { "P2 may play any edge that is left." }
            }
        }
    }
}

/// The `Proof` of `sim.js`. It holds only numbers, so it is safe inside a script element.
fn proof(strategy: &Strategy) -> Value {
    let Guide::Policy(policy, graph) = &strategy.guide else {
        unreachable!("a policy has a replay proof")
    };
    let (arena, ends) = (&strategy.arena, Graph::complete(POINTS).edges);
    let (mut positions, mut nodes) = (vec![arena.setup.start.clone()], Vec::new());
    while let Some(position) = positions.get(nodes.len()).cloned() {
        let mut links = Vec::new();
        for link in graph.links(NodeId(nodes.len() as u32)) {
            let edge = arena.vertex_of(link.made);
            let rules = match arena.mover(&position) == strategy.prover {
                true => policy.mini_board_for(&position, edge).map(|b| rulings(&b, &ends)),
                false => None,
            };
            links.push(json!([edge, link.target, link.symmetry, rules]));
            if link.target.0 as usize == positions.len() {
                let mut next = position.clone();
                arena.claim(&mut next, link.made);
                positions.push(next);
            }
        }
        nodes.push(links);
    }
    json!({"ends": ends, "triangles": arena.setup.families[0].edges, "symmetries": graph.symmetries, "nodes": nodes})
}

/// The mini-board is given by its edges, since symmetries act on edges.
fn rulings(board: &MiniBoard, ends: &[(Vertex, Vertex)]) -> Value {
    let inside = |&(_, (a, b)): &(usize, &(Vertex, Vertex))| {
        (board.points >> a.0) & (board.points >> b.0) & 1 == 1
    };
    let edges: Vec<_> = ends.iter().enumerate().filter(inside).map(|(edge, _)| edge).collect();
    let left: Vec<Vec<_>> = board.left.iter().map(|&moves| members(moves).collect()).collect();
    json!({"edges": edges, "left": left, "counts": board.counts})
}

//! Sim's three rules, and a game against them.

use super::passed::{not_drawn, passed};
use crate::audit::Audit;
use crate::play::{Play, Strategy};
use crate::report::{entry, strategy};
use crate::runtime::error::Result;
use avoidcert_check::{Policy, Statement};
use maud::{Markup, html};

pub(super) fn section(audit: &Audit) -> Result<Markup> {
    let wanted = Statement::SimPolicy(6, Policy::Paper, true);
    let found = passed(audit).find(|(_, found)| found.verified().statement() == &wanted);
    let Some((name, certified)) = found else {
        return Ok(html! { (rules()) (not_drawn("The certificate for the three rules")) });
    };
    let strategy = Strategy::new(certified, 0)?;
    let (play, opening) = Play::start(&strategy)?;
    Ok(html! {
        (rules())
        div.card.strategies.scripted data-entry=(entry::id(name)) {
            p { (entry::link(name)) " replies by those rules, and shows their counts after each move." }
            (strategy::game(&play, &opening, 0))
        }
    })
}

fn rules() -> Markup {
    html! {
        p.lead {
            "P1 and then P2 take turns to colour an edge of K6. Whoever completes a triangle of their "
            "own colour loses."
        }
        div.three-rules {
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

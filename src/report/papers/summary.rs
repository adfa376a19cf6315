//! What each paper claims and what the audit found, and the key to the verdicts.

use super::badge;
use crate::audit::{Audit, Row};
use crate::papers::catalogue::{Finding, Paper, lean};
use crate::report::checking;
use maud::{Markup, html};

const KEY: [(Finding, &str); 7] = [
    (Finding::Proved, "The claim is about finite games, and the certificates settle it."),
    (
        Finding::HoldsOnInstances,
        "True of these instances, under the repaired constructions. Only the Lean theorem beside it speaks of others.",
    ),
    (Finding::FailsAsPrinted, "A counterexample to the preprint’s wording."),
    (Finding::HoldsAsRepaired, "The instances of a counterexample, under the repair."),
    (
        Finding::ReadingFails,
        "The text is inconsistent or ambiguous. This reading gives a wrong winner, and another is right.",
    ),
    (
        Finding::HypothesisNeeded,
        "A counterexample once something that the paper has or assumes is dropped. It is no error, and needs no repair.",
    ),
    (Finding::NoInstance, "No instance could show the claim. Lean proves it."),
];

pub(super) fn section(audit: &Audit) -> Markup {
    html! {
        (in_general())
        div.papers { @for rows in audit.rows.chunk_by(|a, b| a.paper == b.paper) { (paper(rows)) } }
        h3 { "The verdicts" }
        dl.terms {
            @for (finding, meaning) in KEY { dt { (badge::of_finding(finding, "")) } dd { (meaning) } }
            @if !audit.rows.iter().all(Row::passed) {
                dt { (badge::failed("")) }
                dd { "A certificate is missing or did not pass. This says nothing against the paper." }
            }
            dt { span.badge.open { "*" } }
            dd { "The checker verifies the winners. That the games are those of the text is our reading." }
        }
    }
}

/// It is the same whatever the folder holds.
fn in_general() -> Markup {
    html! {
        div #general .card {
            h3 { "Proved in general, in Lean" }
            p {
                strong { "Gledel and Oijid’s theorems hold for every input," }
                " once one index is repaired. " (lean::SCOPE) " That is, each reduction keeps the winner, under the "
                "hypotheses that " a href="#claims" { "its claim" } " gives, and Avoider-Enforcer, Avoider-Avoider, the domination "
                "game and the H-game are PSPACE-complete, from Turing machines on. Lean also proves that the three rules win Sim."
            }
            p.fine {
                "Neither the audit nor your browser has checked those proofs. In avoidcert’s source, " code { ".ci/lean" }
                " does. " (lean::TO_AGREE_WITH) " The certificates below are further evidence, on instances, which you can "
                a href={ "#" (checking::ID) } { "check yourself" } "."
            }
        }
    }
}

fn paper(rows: &[Row]) -> Markup {
    let paper = rows[0].paper;
    let failed = rows.iter().filter(|row| !row.passed()).count();
    let tally = KEY.map(|(finding, _)| {
        (finding, rows.iter().filter(|row| row.passed() && row.finding == finding).count())
    });
    html! {
        article.card {
            h3 { (paper) }
            p { (claimed(paper)) }
            @if failed == 0 {
                p { (found(paper)) }
            } @else {
                p.banner.failed { "✗ Some of its certificates did not pass, so this page draws no conclusion." }
            }
            @if paper == Paper::AvoidanceGames {
                p {
                    strong { "The constructions checked here are the repaired ones," }
                    " except in the " a href="#counterexamples" { "counterexamples" } ". Only the arXiv "
                    "preprint was examined, and later versions may correct any of this."
                }
            }
            p.tally {
                @if failed > 0 { (badge::failed(&format!(": {failed}"))) }
                @for (finding, count) in tally {
                    @if count > 0 { (badge::of_finding(finding, &format!(": {count}"))) }
                }
            }
        }
    }
}

fn claimed(paper: Paper) -> &'static str {
    match paper {
        Paper::Sim => {
            "The paper gives three rules for the second player in Sim, the game of avoiding a \
             triangle on K6, and reports that a computer search shows them to win."
        }
        Paper::AvoidanceGames => {
            "The preprint reduces quantified Boolean formulas to Avoider-Enforcer games, and those \
             to Avoider-Avoider, domination and H-games, to show that each is PSPACE-complete."
        }
    }
}

/// True only if every certificate of the paper passed.
fn found(paper: Paper) -> Markup {
    match paper {
        Paper::Sim => html! {
            strong { "The three rules win on K6," }
            " whatever the first player does, on every mini-board and with every tie. Each of five "
            "weakenings of the rules can lose. So can the rules themselves on K7, about which the "
            "paper makes no claim."
        },
        Paper::AvoidanceGames => html! {
            strong { "No theorem is refuted." }
            " One index in Section 3.1 gives a wrong winner as printed, and has a short repair. Three "
            "more passages can be read in several ways, one of which is right. With that repair and "
            "those readings, each reduction keeps the winner on every instance checked. "
            "Other counterexamples show that the paper’s hypotheses are needed, and call for no repair."
        },
    }
}

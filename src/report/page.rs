//! The frame of the page, and its verdict.

use super::passed::{files, passed};
use super::{claims, figures, sim};
use crate::audit::{Audit, File, table};
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const TITLE: &str = "Two papers on avoidance games, checked";
const NO_NETWORK: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub(crate) fn page(audit: &Audit) -> Result<String> {
    let sections = [
        ("sim", "Play Sim", sim::section(audit)?),
        ("claims", "Claims", claims::section(audit)),
        ("gadget", "The reduction", figures::gadget(audit)?),
        ("counterexamples", "Counterexamples", figures::counterexamples(audit)?),
    ];
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(NO_NETWORK);
                link rel="icon" href="data:,";
                title { @if !audit.passed() { "Not verified: " } (TITLE) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header {
                    p.brand { "avoidcert report" }
                    h1 { (TITLE) }
                    (banner(audit))
                    nav aria-label="Sections" {
                        @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } }
                    }
                }
                main {
                    @for (id, heading, body) in &sections {
                        section id=(id) { h2 { (heading) } (body) }
                    }
                }
                footer {
                    "Written by avoidcert " (env!("CARGO_PKG_VERSION")) ". This page is a record, "
                    "and proves nothing itself. To check a file, run "
                    code { "avoidcert-check FILE" } " and compare its BLAKE3 with the one given here."
                }
            }
        }
    };
    Ok(page.into_string())
}

/// Everything that is wrong, one line each.
pub(crate) fn problems(audit: &Audit) -> Vec<String> {
    let failure = |file: &File| Some(format!("{}: {}", file.name, file.result.as_ref().err()?));
    let all = files(audit).filter_map(failure).chain(audit.problems.iter().cloned());
    all.map(one_line).collect()
}

fn banner(audit: &Audit) -> Markup {
    let (count, total) = (passed(audit).count(), files(audit).count());
    let size = table::size(passed(audit).map(|(_, certified)| certified.bytes().len()).sum());
    html! {
        div #verdict .banner .failed[!audit.passed()] {
            p {
                strong { @if audit.passed() { "✓ Verified" } @else { "✗ Not verified" } }
                " " (count) " of " (total) " certificates passed the audit, " (size) " in all."
            }
            @if !audit.passed() {
                ul { @for problem in problems(audit) { li { (problem) } } }
            }
        }
    }
}

//! What every page has: its head, its verdicts, links to its sections, and its scripts.

use super::embedding::{Embedding, data_url};
use super::verdict::Verdict;
use super::{browser, checking};
use crate::draw;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const NO_NETWORK: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; connect-src data:";
const STYLES: [&str; 3] = [include_str!("frame.css"), include_str!("strategy.css"), draw::STYLE];

pub(crate) struct Report {
    pub page: String,
    /// Everything that is wrong, one line each.
    pub problems: Vec<String>,
}

pub(super) struct Section {
    pub id: &'static str,
    pub heading: &'static str,
    pub body: Markup,
}

impl Report {
    /// `style` is not escaped, so it cannot come from a user.
    pub(super) fn new(
        title: &str,
        verdict: Verdict,
        mut sections: Vec<Section>,
        embedding: &Embedding,
        style: &'static str,
    ) -> Report {
        let body = checking::section(embedding);
        sections.push(Section { id: checking::ID, heading: "Check it yourself", body });
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(NO_NETWORK);
                    link rel="icon" href="data:,";
                    title { @if !verdict.is_verified() { "Not verified: " } (title) }
                    style { (PreEscaped(STYLES.concat())) (PreEscaped(style)) }
                }
                body {
                    header {
                        p.eyebrow { "Written by avoidcert " (env!("CARGO_PKG_VERSION")) }
                        h1 { (title) }
                        div.verdicts { (verdict) (checking::here_and_now()) }
                        nav aria-label="Sections" {
                            @for section in &sections { a href={ "#" (section.id) } { (section.heading) } }
                        }
                    }
                    main {
                        @for Section { id, heading, body } in &sections {
                            section id=(id) { h2 { (heading) } (body) }
                        }
                    }
                    script #module type="text/plain" { (data_url(browser::MODULE)) }
                    script #worker type="text/plain" { (PreEscaped(browser::WORKER)) }
                    script type="module" { (PreEscaped(browser::script())) }
                }
            }
        };
        let problems = verdict.problems.into_iter().map(|problem| problem.text).collect();
        Report { page: page.into_string(), problems }
    }
}

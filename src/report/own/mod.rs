//! The page for a user's own folder, which is audited against its ledger alone.

mod strategy;

use super::entry::{self, entry};
use super::frame::{self, Section};
use super::page::Report;
use super::verdict::{Link, Problem, Verdict};
use crate::audit::{self, File};
use crate::runtime::error::Result;
use crate::runtime::text::{counted, one_line};
use crate::{draw, parts, play};
use maud::{Markup, PreEscaped, html};
use std::collections::BTreeSet;
use std::path::Path;

/// Later certificates are listed with no picture and no game.
const MOST_DRAWN: usize = 100;
/// The most moves that the page's games answer in all, and for one certificate. Each takes about 20 bytes.
const MOST_ANSWERS: [usize; 2] = [1_000_000, 100_000];

/// What is kept of a certificate, since a folder may be too large for the memory.
struct Card {
    file: File<()>,
    entry: Markup,
    strategies: Markup,
}

fn is_part(name: &str) -> bool {
    name.rsplit('/').next().is_some_and(parts::is_part_file)
}

pub(super) fn report(dir: &Path) -> Result<Report> {
    let names = audit::certificate_names(dir)?;
    let drawn: BTreeSet<_> = names.iter().filter(|name| !is_part(name)).take(MOST_DRAWN).collect();
    let most_answers = (MOST_ANSWERS[0] / drawn.len().max(1)).min(MOST_ANSWERS[1]);
    let card = |file: File| {
        let strategies = match &file.result {
            Ok(certified) if drawn.contains(&file.name) => html! {
                @let count = play::summaries(certified).len();
                @for index in 0..count { (strategy::figure(certified, index, most_answers / count)) }
            },
            _ => html! {},
        };
        Card { entry: entry(&file), file: file.keeping(|_| ()), strategies }
    };
    let (cards, problems) = audit::audit_by_ledger(dir, card)?;
    let verdict = verdict(&cards, problems);
    let (parts, whole): (Vec<_>, Vec<_>) = cards.iter().partition(|card| is_part(&card.file.name));
    let mut sections =
        vec![Section { id: "statements", heading: "Statements", body: statements(&whole) }];
    if !parts.is_empty() {
        sections.push(Section { id: "parts", heading: "Parts", body: list_of_parts(&parts) });
    }
    let styles = [include_str!("own.css"), draw::STYLE];
    Ok(Report::new(frame::page(&title(dir), &verdict, &sections, &styles), verdict))
}

/// Only the folder's own name, since the page may be published.
fn title(dir: &Path) -> String {
    let path = dir.canonicalize().unwrap_or_else(|_| dir.into());
    one_line(format!(
        "The certificates in “{}”",
        path.file_name().unwrap_or(path.as_os_str()).display()
    ))
}

fn verdict(cards: &[Card], problems: Vec<String>) -> Verdict {
    let files = || cards.iter().map(|card| &card.file);
    let failure = |file: &File<()>| {
        let text = one_line(format!("{}: {}", file.name, file.result.as_ref().err()?));
        Some(Problem {
            text,
            link: Some(Link { id: entry::id(&file.name), label: "Its entry".into() }),
        })
    };
    let others = problems.into_iter().map(|text| Problem { text: one_line(text), link: None });
    let passed = files().filter(|file| file.result.is_ok());
    Verdict {
        expected: cards.len(),
        passed: passed.clone().count(),
        bytes: passed.map(|file| file.size).sum(),
        problems: files().filter_map(failure).chain(others).collect(),
    }
}

fn statements(cards: &[&Card]) -> Markup {
    html! {
        p.lead {
            "Each statement is in the checker’s own words. The ideas, pictures and games explain its "
            "proof, and are no part of what was checked."
            @if cards.len() > MOST_DRAWN { " Only the first " (MOST_DRAWN) " certificates have them." }
        }
        noscript { p.banner { "The games need JavaScript. The rest of this page does not." } }
        @for card in cards {
            article.card.statement {
                @if card.file.result.is_ok() { p.checked { "✓ Proof verified" } }
                (card.entry) (card.strategies)
            }
        }
        script type="module" { (PreEscaped(include_str!("game.js"))) }
    }
}

fn list_of_parts(cards: &[&Card]) -> Markup {
    html! {
        p.lead { "A part proves one position of a larger proof, whose root is among the statements." }
        details open[cards.iter().any(|card| card.file.result.is_err())] {
            summary { (counted(cards.len(), "part", "parts")) }
            @for card in cards { (card.entry) }
        }
    }
}

//! The page for a user's own folder, which is audited against its ledger alone.

use super::embedding::{self, Embedding};
use super::entry::{self, entry};
use super::frame::{Report, Section};
use super::strategy;
use super::verdict::{Link, Problem, Verdict};
use crate::audit::{self, File};
use crate::parts::is_part_file;
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::text::{capitalised, counted, one_line};
use maud::{Markup, html};
use std::collections::BTreeSet;
use std::path::Path;

/// The browser draws later certificates when the reader opens them.
const MOST_DRAWN: usize = 100;
/// A longer index starts closed.
const LONGEST_OPEN_INDEX: usize = 40;

/// What is kept of a certificate, since a folder may be too large for the memory.
struct Card {
    /// With its line of the index.
    file: File<String>,
    entry: Markup,
}

fn is_part(name: &str) -> bool {
    is_part_file(embedding::split(name).1)
}

pub(crate) fn report(dir: &Path) -> Result<Report> {
    let names = audit::certificate_names(dir)?;
    let embedding = Embedding::of(dir, &names);
    let drawn: BTreeSet<_> = names.iter().filter(|name| !is_part(name)).take(MOST_DRAWN).collect();
    let card = |file: File| {
        let shown = file.result.as_ref().ok().filter(|_| drawn.contains(&file.name));
        Card {
            entry: entry(&file, &embedding, shown.map(strategy::all)),
            file: file.keeping(in_short),
        }
    };
    let (cards, problems) = audit::audit_by_ledger(dir, card)?;
    let (parts, whole): (Vec<_>, Vec<_>) = cards.iter().partition(|card| is_part(&card.file.name));
    let section = |id, heading, body| Section { id, heading, body };
    let mut sections = Vec::new();
    sections.extend((whole.len() > 1).then(|| section("index", "Index", index(&whole))));
    sections.push(section("statements", "Statements", statements(&whole)));
    sections.extend((!parts.is_empty()).then(|| section("parts", "Parts", list_of_parts(&parts))));
    Ok(Report::new(&title(dir), verdict(&cards, problems), sections, &embedding, ""))
}

/// Only the folder's own name, since the page may be published.
fn title(dir: &Path) -> String {
    let path = dir.canonicalize().unwrap_or_else(|_| dir.into());
    one_line(format!(
        "The certificates in “{}”",
        path.file_name().unwrap_or(path.as_os_str()).display()
    ))
}

fn in_short(certified: &Certified) -> String {
    let board = certified.board().map_or(String::new(), |board| format!("{board}: "));
    capitalised(&(board + &certified.statement()))
}

fn verdict(cards: &[Card], problems: Vec<String>) -> Verdict {
    let files = || cards.iter().map(|card| &card.file);
    let failure = |file: &File<String>| {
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

fn index(cards: &[&Card]) -> Markup {
    html! {
        details open[cards.len() <= LONGEST_OPEN_INDEX] {
            summary { (counted(cards.len(), "certificate", "certificates")) }
            dl.terms.index {
                @for Card { file, .. } in cards {
                    dt { (entry::link(&file.name)) }
                    dd.failed[file.result.is_err()] { (file.result.as_deref().unwrap_or("✗ FAILED")) }
                }
            }
        }
    }
}

fn statements(cards: &[&Card]) -> Markup {
    html! {
        p.lead {
            "Each statement is in the checker’s own words. The ideas, pictures and games explain its "
            "proof, and are no part of what is checked."
        }
        @for card in cards { article.card.statement { (card.entry) } }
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

//! One file's entry: what it proves or why it failed, its hashes, and what the reader can do with it.

use super::embedding::{self, Embedding};
use crate::audit::File;
use crate::game::Asked;
use crate::play;
use crate::proof::certified::Certified;
use crate::runtime::text::{capitalised, one_line};
use itertools::Itertools;
use maud::{Markup, html};

/// Without `strategies`, the browser writes them when the reader asks.
pub(super) fn entry(file: &File, embedding: &Embedding, strategies: Option<Markup>) -> Markup {
    html! {
        div.file.failed[file.result.is_err()] id=(id(&file.name)) data-name=(file.name) {
            p { code.name { (one_line(&file.name)) } }
            @match &file.result {
                Ok(certified) => {
                    (facts(certified))
                    @if file.is_worded_otherwise {
                        p.fine { "The ledger has other words for this, which are not verified." }
                    }
                    p.now {}
                    p.download {
                        @match embedding.url_of(file) {
                            Some(url) => a download=(embedding::split(&file.name).1) href=(url) { "Download" },
                            None => "Too large for the page. Drop the file here to check it and play it.",
                        }
                    }
                    (drawers(strategies))
                }
                Err(reason) => (failure(file, reason)),
            }
        }
    }
}

/// The reader's browser writes these again from the certificate, and compares.
pub(super) fn facts(certified: &Certified) -> Markup {
    let (verified, bytes) = (certified.verified(), certified.bytes());
    html! {
        div.facts {
            @if let Some(board) = certified.board() { p { strong { (capitalised(&board)) } } }
            p { (capitalised(&verified.to_string())) "." }
            @if let Some(shown) = Asked::shown_in(verified) { p { (capitalised(&shown.to_string())) "." } }
            p.fine { (bytes.len()) " bytes: " (play::summaries(certified).iter().join("; ")) }
            (hash("Digest of the statement", &certified.digest()))
            (hash("BLAKE3 of the file", &blake3::hash(bytes).to_string()))
        }
    }
}

/// What opens under a certificate that is verified.
pub(super) fn drawers(strategies: Option<Markup>) -> Markup {
    html! {
        details.whole.scripted { summary { "The whole statement" } div {} }
        details.games.scripted[strategies.is_none()] open[strategies.is_some()] {
            summary { "The idea, and a game against it" }
            div.strategies { @if let Some(strategies) = strategies { (strategies) } }
        }
    }
}

fn failure(file: &File, reason: &str) -> Markup {
    html! {
        p { strong { "✗ FAILED" } " " (in_prose(reason)) }
        @if let Some(claimed) = &file.claimed {
            p { "Not verified, but claimed in the ledger: " q { (one_line(claimed)) } }
        }
        @if let Some(blake3) = &file.blake3 {
            p.fine { (file.size) " bytes" }
            (hash("BLAKE3 of the file", blake3))
        }
    }
}

/// A message for the terminal, on one line and with no backticks round the name of a rule.
pub(super) fn in_prose(message: &str) -> String {
    match message.split_once("rule `") {
        Some((before, rest)) => one_line(format!("{before}rule “{}", rest.replacen('`', "”", 1))),
        None => one_line(message),
    }
}

/// The file's name, as a link to its entry.
pub(super) fn link(name: &str) -> Markup {
    html! { a href={ "#" (id(name)) } { code { (one_line(name)) } } }
}

/// Different for each name, and with nothing that a URL would escape.
pub(super) fn id(name: &str) -> String {
    let spelled = |byte: u8| match byte.is_ascii_alphanumeric() || b"-.".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("_{byte:02x}"),
    };
    format!("file-{}", name.bytes().map(spelled).join(""))
}

fn hash(label: &str, digits: &str) -> Markup {
    html! { p.hash.fine { span { (label) } " " code { (digits) } } }
}

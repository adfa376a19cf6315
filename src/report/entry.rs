//! One file's entry: what it proves or why it failed, with its size and its hashes.

use crate::audit::File;
use crate::game::Asked;
use crate::input::title;
use crate::play;
use crate::runtime::text::{capitalised, one_line};
use itertools::Itertools;
use maud::{Markup, html};

pub(super) fn entry(file: &File) -> Markup {
    html! {
        div.file.failed[file.result.is_err()] id=(id(&file.name)) {
            p { code.name { (one_line(&file.name)) } }
            @match &file.result {
                Ok(certified) => {
                    @if let Some(board) = title::of(certified.verified()) { p { strong { (capitalised(&board)) } } }
                    p { (capitalised(&certified.verified().to_string())) "." }
                    @if let Some(shown) = Asked::shown_in(certified.verified()) { p { (capitalised(&shown.to_string())) "." } }
                    @if file.is_worded_otherwise {
                        p.fine { "The ledger has other words for this, which are not verified." }
                    }
                    p.fine { (file.size) " bytes: " (play::summaries(certified).iter().join("; ")) }
                    (hash("Digest of the statement", &certified.digest()))
                }
                Err(reason) => {
                    p { strong { "✗ FAILED" } " " (one_line(reason)) }
                    @if file.was_read() { p.fine { (file.size) " bytes" } }
                }
            }
            @if let Some(blake3) = &file.blake3 { (hash("BLAKE3 of the file", blake3)) }
        }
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

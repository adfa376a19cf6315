//! How the reader can check the page: in the browser, and with a checker of their own.

use super::embedding::Embedding;
use super::entry;
use crate::audit::LEDGER;
use crate::runtime::threads;
use maud::{Markup, html};

pub(super) const ID: &str = "checking";

/// It stands apart from the audit's verdict, and only `checking.js` fills it in.
pub(super) fn here_and_now() -> Markup {
    html! {
        div #now .banner.waiting {
            p.eyebrow { "Here and now, in your browser" }
            p role="status" { strong { "Nothing is checked yet" } " " span { "That needs JavaScript and WebAssembly." } }
            progress hidden {}
            ul {}
            p.fine {
                "A page from a stranger could lie, and so could the checker inside it. "
                a href={ "#" (ID) } { "Check it yourself" } "."
            }
        }
    }
}

pub(super) fn section(embedding: &Embedding) -> Markup {
    html! {
        p.lead {
            "This page holds its certificates, and avoidcert’s checker compiled to WebAssembly. Your browser "
            "checks each proof, and compares what it proves with the entry’s words and hashes. Nothing is sent anywhere."
        }
        p.lead {
            strong { "That is worth only as much as your trust in the sender." }
            " Whoever edits the page can make it say anything. To trust nobody, use a checker of your own."
        }
        h3 { "With a checker of your own" }
        ol.steps {
            li {
                "Get avoidcert’s source from its repository, and not from the sender of this page. "
                "In it, with Rust, these install the checker, the rest of avoidcert, and a program for hashes:"
                pre { "cargo install --locked --path checker\ncargo install --locked --path .\ncargo install b3sum" }
            }
            li {
                "Save each certificate by the link in its entry"
                @if let Some(url) = &embedding.ledger { ", and " a #ledger download=(LEDGER) href=(url) { "the ledger" } ", which lists them" }
                ". " button #pack .scripted type="button" { "Save them all as a zip file" }
            }
            li { "In their folder, run these, with a certificate’s name for FILE:" (commands()) }
        }
        p.lead {
            "Or write any report with your own " code { "avoidcert report" } ", and drop this page’s file on that one. "
            "Its checker, which is yours, then checks every certificate in this page."
        }
        (drop_zone())
    }
}

fn commands() -> Markup {
    html! {
        dl.terms {
            dt { code { "avoidcert-check FILE" } }
            dd { "verifies the proof, and prints the statement and " code { "s VERIFIED" } }
            dt { code { "avoidcert-check --statement FILE | b3sum" } }
            dd { "prints the digest of the statement, which is the same for any proof of it" }
            dt { code { "b3sum FILE" } }
            dd { "prints the BLAKE3 of the file" }
        }
    }
}

fn drop_zone() -> Markup {
    html! {
        div #drop .card.scripted {
            h3 { "Check any certificate here" }
            p { "Drop certificates or another report anywhere on this page. A proof in parts needs all of its files." }
            p { label { "Or choose files: " input type="file" multiple; } }
            p { label { "Or choose a folder: " input type="file" webkitdirectory; } }
            p.fine {
                label { "Budget: " input #budget type="number" min="1" max="4096" value=(threads::budget()); }
                " times the checker’s usual memory and steps, as with " code { "--budget" } "."
            }
            div #dropped {}
        }
        template #new-entry {
            div.file { p { code.name {} } div.facts {} p.now {} (entry::drawers(None)) }
        }
    }
}

//! Each claim of the papers, with its verdict and its certificates.

use super::badge;
use crate::audit::{Audit, Row, table};
use crate::papers::catalogue::Paper;
use crate::report::embedding::Embedding;
use crate::report::entry::entry;
use crate::runtime::text::counted;
use maud::{Markup, html};

pub(super) fn section(audit: &Audit, embedding: &Embedding) -> Markup {
    let numbered: Vec<_> = audit.rows.iter().enumerate().collect();
    html! {
        p.lead {
            "The lines marked “In Lean” are theorems, most of them about every input. The verdicts are about "
            "the certificates, which are instances. Each claim opens to those, and each can be downloaded and played."
        }
        @for rows in numbered.chunk_by(|(_, a), (_, b)| a.paper == b.paper) {
            h3 { (rows[0].1.paper) }
            div.claims { @for &(number, row) in rows { (claim(number, row, embedding)) } }
        }
    }
}

/// Of the claim with this place in the audit.
pub(super) fn id(number: usize) -> String {
    format!("claim-{number}")
}

pub(super) fn title(row: &Row) -> String {
    format!("{}: {}", if row.paper == Paper::Sim { "Sim" } else { row.claim }, row.proved)
}

fn claim(number: usize, row: &Row, embedding: &Embedding) -> Markup {
    let count = row.files.len();
    html! {
        details.claim.failed[!row.passed()] id=(id(number)) open[!row.passed()] {
            summary {
                span.place { (row.claim) }
                span.proved { (row.proved) }
                span.size {
                    @if count > 0 { (counted(count, "file", "files")) }
                    @if let Some(size) = row.size() { ", " (table::size(size)) }
                }
                (badge::of_row(row))
                @for theorem in row.theorems {
                    span.theorem.fine { "In Lean, not checked here: " (theorem.says) " (" code { (theorem.name) } ")" }
                }
            }
            @if count == 0 { p.file { "No certificate stands for this claim." } }
            @for file in &row.files { (entry(file, embedding, None)) }
        }
    }
}

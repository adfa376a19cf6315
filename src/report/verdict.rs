//! The audit's banner at the top of a page, with the list of problems.

use super::entry::in_prose;
use crate::audit::table;
use crate::runtime::text::counted;
use maud::{Markup, Render, html};

pub(super) struct Verdict {
    /// How many certificates the folder should have.
    pub expected: usize,
    pub passed: usize,
    /// Of those that passed.
    pub bytes: usize,
    /// Everything that is wrong, each failed certificate included.
    pub problems: Vec<Problem>,
}

pub(super) struct Problem {
    pub text: String,
    pub link: Option<Link>,
}

/// To an element of the same page.
pub(super) struct Link {
    pub id: String,
    pub label: String,
}

impl Verdict {
    pub fn is_verified(&self) -> bool {
        self.problems.is_empty()
    }

    /// Under "Not verified", a count of what passed would read as its contradiction.
    fn in_words(&self) -> String {
        let (expected, size) = (self.expected, table::size(self.bytes));
        let failed = expected - self.passed;
        let others = match self.problems.len().saturating_sub(failed) {
            0 => None,
            1 => Some("a problem".into()),
            count => Some(format!("{count} problems")),
        };
        let all = counted(expected, "certificate", "certificates");
        match (failed, others) {
            (0, None) => format!("{all} passed the audit, {size} in all."),
            (0, Some(others)) => format!("The folder or its ledger has {others}."),
            (_, None) => format!("{failed} of {all} failed."),
            (_, Some(others)) => {
                format!("{failed} of {all} failed, and the folder or its ledger has {others}.")
            }
        }
    }
}

impl Render for Verdict {
    fn render(&self) -> Markup {
        html! {
            div #verdict .banner .failed[!self.is_verified()] {
                p.eyebrow { "The audit, when this page was written" }
                p {
                    strong { @if self.is_verified() { "✓ Verified" } @else { "✗ Not verified" } }
                    " " (self.in_words())
                }
                @if !self.is_verified() {
                    ul { @for problem in &self.problems { li { (problem) } } }
                }
            }
        }
    }
}

impl Render for Problem {
    fn render(&self) -> Markup {
        html! {
            (in_prose(&self.text))
            @if let Some(Link { id, label }) = &self.link { br; a href={ "#" (id) } { (label) } }
        }
    }
}

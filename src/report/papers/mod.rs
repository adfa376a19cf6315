//! The page for the audit of the two papers.

mod badge;
mod claims;
mod clique;
mod counterexamples;
mod formula;
mod gadget;
mod graph;
mod incidence;
mod mark;
mod passed;
mod sim;
mod stories;
mod summary;
mod targets;

use super::frame::{self, Section};
use super::page::Report;
use super::verdict::{Link, Problem, Verdict};
use crate::audit::Audit;
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use passed::{files, passed};

const TITLE: &str = "Two papers on avoidance games, checked";

pub(super) fn report(audit: &Audit) -> Result<Report> {
    let section = |id, heading, body| Section { id, heading, body };
    let sections = [
        section("summary", "Summary", summary::section(audit)),
        section("sim", "Play Sim", sim::section(audit)?),
        section("claims", "Claims", claims::section(audit)),
        section("gadget", "The reduction", gadget::section(audit)?),
        section("counterexamples", "Counterexamples", counterexamples::section(audit)?),
    ];
    let verdict = Verdict {
        expected: files(audit).count(),
        passed: passed(audit).count(),
        bytes: passed(audit).map(|(_, certified)| certified.bytes().len()).sum(),
        problems: problems(audit),
    };
    let styles = [include_str!("papers.css"), include_str!("sim.css")];
    Ok(Report::new(frame::page(TITLE, &verdict, &sections, &styles), verdict))
}

fn problems(audit: &Audit) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (number, row) in audit.rows.iter().enumerate() {
        for file in &row.files {
            if let Err(reason) = &file.result {
                let label = format!("Affects {}", claims::title(row));
                let link = Link { id: claims::id(number), label };
                let text = one_line(format!("{}: {reason}", file.name));
                problems.push(Problem { text, link: Some(link) });
            }
        }
    }
    problems.extend(audit.problems.iter().map(|text| Problem { text: one_line(text), link: None }));
    problems
}

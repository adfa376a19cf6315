//! The page for the audit of the two papers.

mod badge;
mod claims;
mod counterexamples;
mod formula;
mod gadget;
mod passed;
mod sim;
mod stories;
mod summary;
mod targets;
mod winning;

use super::embedding::Embedding;
use super::frame::{Report, Section};
use super::verdict::{Link, Problem, Verdict};
use crate::audit::{self, Audit};
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use passed::{files, passed};
use std::path::Path;

const TITLE: &str = "Two papers on avoidance games, checked";

pub(crate) fn report(dir: &Path) -> Result<Report> {
    let audit = &audit::audit(dir)?;
    let embedding = Embedding::of(dir, &audit::certificate_names(dir)?);
    let section = |id, heading, body| Section { id, heading, body };
    let sections = vec![
        section("summary", "Summary", summary::section(audit)),
        section("sim", "Play Sim", sim::section(audit)?),
        section("claims", "Claims", claims::section(audit, &embedding)),
        section("gadget", "The reduction", gadget::section(audit)?),
        section("counterexamples", "Counterexamples", counterexamples::section(audit)?),
    ];
    let verdict = Verdict {
        expected: files(audit).count(),
        passed: passed(audit).count(),
        bytes: passed(audit).map(|(_, certified)| certified.bytes().len()).sum(),
        problems: problems(audit),
    };
    Ok(Report::new(TITLE, verdict, sections, &embedding, include_str!("papers.css")))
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

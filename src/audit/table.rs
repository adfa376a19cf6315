//! The audit's table, by paper and claim, and after it the theorems in Lean.

use super::check::{Checker, Row};
use crate::game::words;
use crate::papers::catalogue::{Basis, lean};
use avoidcert_check::{Board, Statement, Verified};
use itertools::{Itertools, MinMaxResult};
use std::fmt;

pub(crate) struct Table<'a>(pub &'a [Row]);

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rows in self.0.chunk_by(|a, b| a.paper == b.paper) {
            writeln!(f, "{}", rows[0].paper)?;
            line(f, ["Claim", "What is proved", "Files", "Vertices", "Size", "Verdict"])?;
            for row in rows {
                let files = match row.files.len() {
                    0 => "-".into(),
                    count => count.to_string(),
                };
                let size = row.size().map_or("-".into(), size);
                let minimal = if row.checker() == Some(Checker::Minimal) { " +" } else { "" };
                let reading = if row.basis == Basis::Reading { " *" } else { "" };
                let verdict = format!("{}{minimal}{reading}", row.verdict());
                line(f, [row.claim, row.proved, &files, &boards(row), &size, &verdict])?;
            }
            writeln!(f)?;
        }
        writeln!(f, "+ The minimal checker, which has no lemma kernels, verifies the whole row.")?;
        writeln!(
            f,
            "* Also rests on the catalogue's reading of the paper, which no checker can verify."
        )?;
        writeln!(f, "\"Holds\" is said of these instances, under the constructions as repaired.")?;
        writeln!(f, "No certificate proves a general theorem.\n")?;
        theorems(f, self.0)
    }
}

/// A table of its own, so that no verdict of this run stands beside what the run did not check.
fn theorems(f: &mut fmt::Formatter, rows: &[Row]) -> fmt::Result {
    writeln!(f, "Theorems in Lean. {}", lean::NOT_CHECKED_HERE)?;
    let mut line =
        |claim: &str, says: &str, name: &str| writeln!(f, "{claim:11}  {says:66}  {name}");
    line("Claim", "What Lean proves", "Theorem")?;
    let all = rows.iter().flat_map(|row| row.theorems.iter().map(|theorem| (row.claim, theorem)));
    for (claim, theorem) in all.unique() {
        line(claim, theorem.says, theorem.name)?;
    }
    writeln!(f, "{}\n{}\n", lean::SCOPE, lean::TO_AGREE_WITH)
}

fn line(
    f: &mut fmt::Formatter,
    [claim, proved, files, boards, size, verdict]: [&str; 6],
) -> fmt::Result {
    writeln!(f, "{claim:11}  {proved:43} {files:>5} {boards:>8} {size:>7}  {verdict}")
}

pub(crate) fn size(bytes: usize) -> String {
    match bytes {
        ..1000 => format!("{bytes} B"),
        1000..999_500 => format!("{:.0} KB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// The sizes of the smallest and the largest board of the row.
fn boards(row: &Row) -> String {
    let passed = row.files.iter().filter_map(|file| file.result.as_ref().ok());
    match passed.filter_map(|certified| last_board(certified.verified())).minmax() {
        MinMaxResult::NoElements => "-".into(),
        MinMaxResult::MinMax(least, most) if least < most => format!("{least}-{most}"),
        MinMaxResult::MinMax(only, _) | MinMaxResult::OneElement(only) => only.to_string(),
    }
}

fn last_board(verified: &Verified) -> Option<usize> {
    match *verified.statement() {
        Statement::SimPolicy(points, ..) => Some(words::claimable(&Board::Sim(points))),
        _ => verified.claims().last().map(words::vertices),
    }
}

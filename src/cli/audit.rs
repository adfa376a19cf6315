//! `avoidcert audit`: verifies a folder of certificates.

use super::output;
use super::verdict::Verdict;
use crate::audit::table::{self, Table};
use crate::audit::{self, Audit, File, Row, Stated};
use crate::papers::catalogue::lean::Theorem;
use crate::runtime::error::{Error, Result};
use crate::runtime::text::{counted, one_line};
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of certificates, with its ledger.txt
    #[arg(default_value = "certificates")]
    dir: PathBuf,
    /// Audit your own certificates: compare them with the ledger, and not with the papers' catalogue
    #[arg(long)]
    ledger_only: bool,
}

pub(super) fn run(Args { dir, ledger_only }: Args, json: bool) -> Result<Verdict> {
    let (rows, files, mut problems) = if ledger_only {
        let (files, problems) = audit::audit_by_ledger(&dir, |file| file.summary())?;
        (Vec::new(), files, problems)
    } else if !dir.exists() {
        return Err(Error::file(&dir, "no such folder; `avoidcert regenerate` builds one"));
    } else {
        let Audit { rows, problems } = audit::audit(&dir)?;
        let files = rows.iter().flat_map(|row| &row.files).map(File::summary).collect();
        (rows, files, problems)
    };
    let failed = files.iter().filter_map(|file| Some((&file.name, file.result.as_ref().err()?)));
    problems.extend(failed.map(|(name, reason)| format!("{name}: {reason}")));
    let verified = problems.is_empty();
    if json {
        output::print_line(json!({
            "verified": verified,
            "claims": rows.iter().map(row_json).collect::<Value>(),
            "files": files.iter().map(file_json).collect::<Value>(),
            "problems": problems,
        }))?;
    } else {
        print_text(&rows, &files, &problems)?;
    }
    Ok(if verified { Verdict::Verified } else { Verdict::Failed })
}

fn print_text(rows: &[Row], files: &[File<Stated>], problems: &[String]) -> Result<()> {
    // A name must not be able to forge a line of the verdict.
    let print_line = |line: String| output::print_line(one_line(line));
    let passed: Vec<_> =
        files.iter().filter_map(|file| Some((file, file.result.as_ref().ok()?))).collect();
    if rows.is_empty() {
        passed.iter().try_for_each(|(file, stated)| {
            print_line(format!("{}: {}", file.name, stated.words))
        })?;
    } else {
        output::print(Table(rows))?;
    }
    for (file, stated) in passed.iter().filter(|(file, _)| file.is_worded_otherwise) {
        print_line(format!(
            "NOTE {}: the ledger has other words, which are not verified. It proves: {}",
            file.name, stated.words
        ))?;
    }
    problems.iter().try_for_each(|problem| print_line(format!("FAILED {problem}")))?;
    let size = table::size(passed.iter().map(|(file, _)| file.size).sum());
    print_line(if problems.is_empty() || passed.len() < files.len() {
        format!("Certificates verified: {} of {} ({size})", passed.len(), files.len())
    } else {
        let faults = counted(problems.len(), "fault", "faults");
        let valid = counted(passed.len(), "valid certificate", "valid certificates");
        format!("The ledger or the folder has {faults}, beside {valid} ({size})")
    })?;
    output::print_line(if problems.is_empty() { "s VERIFIED" } else { "s NOT VERIFIED" })
}

fn row_json(row: &Row) -> Value {
    json!({
        "paper": row.paper.to_string(),
        "claim": row.claim,
        "proved": row.proved,
        "verdict": row.verdict(),
        "checker": row.checker(),
        "rests_on": row.basis.word(),
        "files": row.files.iter().map(|file| file.name.as_str()).collect::<Value>(),
        "lean": row.theorems.iter().map(theorem_json).collect::<Value>(),
    })
}

fn theorem_json(theorem: &Theorem) -> Value {
    json!({ "theorem": theorem.name, "says": theorem.says, "checked_by_this_run": false })
}

fn file_json(file: &File<Stated>) -> Value {
    json!({
        "file": file.name,
        "bytes": file.size,
        "blake3": file.blake3,
        "statement": file.result.as_ref().ok().map(|stated| &stated.words),
        "digest": file.result.as_ref().ok().map(|stated| &stated.digest),
        "ledger_words_differ": file.is_worded_otherwise,
        "problem": file.result.as_ref().err(),
    })
}

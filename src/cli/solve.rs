//! `avoidcert solve`: the certified winner of a game or formula.

use super::game_options::InputArgs;
use super::options::LimitOptions;
use super::output;
use super::verdict::Verdict;
use crate::formats::input::Entry;
use crate::game::words;
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::{check_output, write_file};
use crate::runtime::limits::Watch;
use crate::runtime::text::plain;
use crate::solve;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Write the certificate here; for a stream, NAME.cert becomes NAME-LINE.cert
    #[arg(short, long, value_name = "CERT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let input = args.input.input();
    let entries = input.read(output::warn)?;
    let (count, mut unsolved) = (entries.len(), 0);
    for entry in entries {
        let Entry { problem, names, line } = entry?;
        let line = (count > 1).then_some(line);
        let (path, notes) = (args.output_path(line), Notes { source: names, ..Notes::default() });
        path.iter().try_for_each(|path| check_output(path, &input.paths()))?;
        let watch = Watch::new(args.limits.limits()).with_progress(output::progress);
        let solved = solve::single(problem, &notes, &watch);
        drop(watch);
        let place = || line.map_or(String::new(), |line| format!(", line {line}"));
        match solved.map_err(|error| error.about(input.origin() + &place())) {
            Ok(certified) => report(&certified, line, path.as_deref(), json)?,
            // One hard graph should not cost the rest of a stream.
            Err(Error::Limit(cause)) if line.is_some() => {
                output::warn(&format!("error: {cause}"));
                unsolved += 1;
            }
            Err(error) => return Err(error),
        }
    }
    if unsolved > 0 {
        return Err(Error::Limit(format!("{unsolved} of {count} graphs are unsolved")));
    }
    Ok(Verdict::Verified)
}

impl Args {
    fn output_path(&self, line: Option<usize>) -> Option<PathBuf> {
        let path = self.output.as_ref()?;
        // A device such as /dev/null takes every certificate under its own name.
        let Some(line) = line.filter(|_| path.is_file() || !path.exists()) else {
            return Some(path.clone());
        };
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{line}.cert"));
        Some(path.with_file_name(name))
    }
}

/// `line` is the graph's place in a stream.
fn report(
    certified: &Certified,
    line: Option<usize>,
    path: Option<&Path>,
    json: bool,
) -> Result<()> {
    path.map(|path| write_file(path, certified.bytes())).transpose()?;
    let (statement, claim) = (certified.verified(), &certified.verified().claims()[0]);
    match line {
        _ if json => {
            let mut result = json!({
                "winner": words::winner(claim),
                "vertices": words::vertices(claim),
                "bytes": certified.bytes().len(),
                "statement": statement.to_string(),
            });
            if let Some(line) = line {
                result["line"] = line.into();
            }
            output::print_line(result)
        }
        Some(line) => output::print_line(format_args!("line {line}: {statement}")),
        None => print_statement(certified, path),
    }
}

pub(super) fn print_statement(certified: &Certified, path: Option<&Path>) -> Result<()> {
    let fate = path.map_or("not saved (use -o)".into(), |path| {
        format!("saved as {}", plain(&path.display().to_string()))
    });
    let (statement, bytes) = (certified.verified(), certified.bytes().len());
    output::print_line(format_args!("{statement}\ncertificate: {bytes} bytes, verified, {fate}"))
}

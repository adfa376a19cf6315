//! `avoidcert sweep`: test a reduction on many sources.

mod args;
mod plan;
mod side;
mod signals;
mod source_options;

use super::output::{self, OutputFile};
use super::verdict::Verdict;
use crate::input::Input;
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, LimitKind, Result};
use crate::runtime::shard::Shard;
use crate::runtime::text::Warn;
use crate::sweep::{Kind, Summary};
pub(super) use args::Args;
pub(super) use plan::Given;
use signals::Signals;

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let given = args.given();
    let boards = given.sources.iter().chain(&given.h0).filter_map(Input::path);
    let inputs: Vec<_> = boards.chain(given.source.paths()).chain(given.target.paths()).collect();
    let file = OutputFile::optional(args.output.as_deref(), &inputs)?;
    let sweep = args.sweep(given, &output::warn)?;
    let signals = Signals::defer(&sweep.trial.interrupted)?;
    let (summary, certified) = sweep.run(output::progress);
    drop(sweep);
    // Neither failure may lose the other's result.
    let printing = print(&summary, json);
    let saving = certified.map_or(Ok(()), |certified| save(&certified, file));
    let result = saving.and(printing);
    if summary.interrupted
        && let Err(error) = &result
    {
        output::fail(error);
    }
    signals.obey();
    result.and_then(|()| verdict(&summary, &output::warn))
}

fn save(counterexample: &Certified, file: Option<OutputFile>) -> Result<()> {
    let Some(file) = file else {
        output::warn("give -o FILE.cert to keep the counterexample's certificate");
        return Ok(());
    };
    file.write(counterexample.bytes())?;
    output::warn(&format!("wrote the counterexample to {}", file.path.display()));
    Ok(())
}

pub(super) fn print(summary: &Summary, json: bool) -> Result<()> {
    if json { output::print_line(summary.to_json()) } else { output::print(summary) }
}

pub(super) fn verdict(summary: &Summary, warn: Warn) -> Result<Verdict> {
    if summary.shard.share(summary.sweep.total) == 0 {
        let whole = if summary.shard == Shard::WHOLE { "sweep" } else { "shard" };
        warn(&format!("note: this {whole} has no source, so nothing was tested"));
        return Ok(Verdict::Verified);
    }
    let cause = |cause: &str| format!("the sweep is incomplete: {cause}");
    match summary.gravest() {
        Some(Kind::Mismatch | Kind::Rejected) => Ok(Verdict::Failed),
        Some(Kind::Crash) => Err(Error::input(cause("the command crashed"))),
        Some(Kind::Nonsense) => Err(Error::input(cause("the command printed no valid target"))),
        Some(Kind::Hang) => {
            Err(Error::limit(LimitKind::Time, cause("the command hung; see --command-timeout")))
        }
        Some(Kind::Undecided) => {
            Err(Error::limit(LimitKind::Time, cause("a game reached a limit")))
        }
        _ if summary.agreed == 0 => Err(Error::input("no source was tested")),
        Some(Kind::Skipped) | None => {
            let wins_all = summary.source_winners.iter().find(|(_, n)| **n == summary.agreed);
            if let Some((winner, _)) = wins_all {
                warn(&format!("warning: one-sided sweep: every source gave {winner}"));
            }
            Ok(Verdict::Verified)
        }
    }
}

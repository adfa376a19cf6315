//! `avoidcert sweep`: test a reduction on many sources.

mod side;
mod signals;
mod source_options;

use super::game_options::{ConstructionArgs, RulesArgs};
use super::options::{LimitOptions, seconds};
use super::output::{self, OutputFile};
use super::values::name;
use super::verdict::Verdict;
use crate::formats::Format;
use crate::papers::target::Target;
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, LimitKind, Result, usage};
use crate::runtime::shard::Shard;
use crate::sweep::sources::Kind as SourceKind;
use crate::sweep::{Command, Kind, Launcher, Matching, Reduction, Side, Summary, Sweep, Trial};
use avoidcert_check::Construction;
use side::side;
use signals::Signals;
use source_options::SourceOptions;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

const DEFAULT_COMMAND_TIMEOUT: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("tested").required(true).args(["to", "reduction"]))]
pub(super) struct Args {
    /// Test this built-in construction
    #[arg(long, value_name = "TARGET", ignore_case = true)]
    #[arg(conflicts_with_all = ["matches", "target_format", "command_timeout"])]
    to: Option<Target>,
    /// Test this shell command, which reads a source on standard input and prints a target
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["k", "h0"])]
    reduction: Option<String>,
    /// Write the certificate of the shrunk counterexample here, if there is one
    #[arg(short, long, value_name = "CERT")]
    output: Option<PathBuf>,
    /// Try only the sources numbered I, I + N, I + 2N, ...; I = 0 means I = N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Go on after a mismatch or a failure of the command, and count them all
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    construction: ConstructionArgs,
    #[command(flatten)]
    sources: SourceOptions,
    #[command(flatten, next_help_heading = "With --reduction")]
    target: RulesArgs,
    /// Winners that correspond; those not named correspond to each other [default: satisfier=avoider, or satisfier=maker]
    #[arg(long = "match", value_name = "SOURCE=TARGET", value_delimiter = ',')]
    matches: Vec<String>,
    /// The format that the command prints [default: `p hs`; for a game on a graph, `p ds`]
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    target_format: Option<Format>,
    /// Stop the command after this many seconds on one source [default: --timeout, or 20]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    command_timeout: Option<Duration>,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let target = args.target.options();
    let h0 = args.construction.h0.as_deref();
    let inputs: Vec<_> = args.sources.paths().chain(target.paths()).chain(h0).collect();
    let file = OutputFile::optional(args.output.as_deref(), &inputs)?;
    let sweep = args.sweep()?;
    let signals = Signals::defer(&sweep.trial.interrupted)?;
    let (summary, certified) = sweep.run();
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
    result.and_then(|()| verdict(&summary))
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

impl Args {
    fn sweep(&self) -> Result<Sweep> {
        let game = self.sources.game();
        game.asked().require_one_game("`sweep`")?;
        let setting = game.setting(&output::warn)?;
        let (kind, sources) = self.sources.request().sources(&setting, &output::warn)?;
        let (source, from) = side(&game, setting, kind.is_formula().then_some(Format::Qdimacs));
        let is_plain_cnf = kind == SourceKind::Sat;
        let from = if is_plain_cnf { "plain CNF".into() } else { from };
        let (reduction, title) = match (self.to, &self.reduction) {
            (Some(target), _) => self.built_in(target, &from)?,
            (None, line) => self.command(line.clone().unwrap_or_default(), &source, &from)?,
        };
        Ok(Sweep {
            trial: Trial {
                source,
                reduction,
                is_plain_cnf,
                limits: self.limits.limits(),
                interrupted: Arc::default(),
            },
            title,
            sources,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            keep_going: self.keep_going,
            min_width: self.sources.min_width.unwrap_or(0) as usize,
            progress: output::progress,
        })
    }

    fn built_in(&self, target: Target, from: &str) -> Result<(Reduction, String)> {
        if self.target.options().is_given() {
            let advice =
                "--to fixes the target's rules; for the source's, use --source-first or the like";
            return Err(Error::input(advice));
        }
        let source = self.sources.game();
        if source.rules.is_some_and(|it| it.makes() || it.has_offers()) || source.sets_the_turns() {
            return usage(
                "the built-in constructions start from plain Avoider-Enforcer, or a formula",
            );
        }
        let construction = self.construction.construction(target)?;
        let mut title = format!("built in, {from} to {}", name(target));
        if let Construction::HGame(k, _) = construction {
            let h0 = self.construction.h0.as_deref().unwrap_or("K2".as_ref());
            title += &format!(" with k = {k} and H0 = {}", h0.display());
        }
        Ok((Reduction::BuiltIn(construction), title))
    }

    fn command(&self, line: String, source: &Side, from: &str) -> Result<(Reduction, String)> {
        let game = self.target.options();
        game.asked().require_one_game("`sweep`")?;
        let setting = game.setting(&output::warn)?;
        let pace = if setting.plays_on_sets() { Format::PaceHypergraph } else { Format::PaceGraph };
        let format = self.target_format.unwrap_or(pace);
        let (target, to) = side(&game, setting, Some(format));
        let matching = Matching::new(&self.matches, source.winners, target.winners)?;
        let title = format!("`{line}`, {from} to {to}, {matching}");
        let timeout = self.command_timeout.or(self.limits.limits().timeout);
        let timeout = timeout.unwrap_or(DEFAULT_COMMAND_TIMEOUT);
        let launcher = Launcher::new()
            .map_err(|cause| Error::input(format!("cannot run the command: {cause}")))?;
        Ok((
            Reduction::Command(Box::new(Command {
                line,
                launcher,
                timeout,
                format,
                target,
                matching,
            })),
            title,
        ))
    }
}

pub(super) fn print(summary: &Summary, json: bool) -> Result<()> {
    if json {
        output::print_line(serde_json::to_string(summary).expect("a summary is JSON"))
    } else {
        output::print(summary)
    }
}

pub(super) fn verdict(summary: &Summary) -> Result<Verdict> {
    if summary.shard.share(summary.sweep.total) == 0 {
        let whole = if summary.shard == Shard::WHOLE { "sweep" } else { "shard" };
        output::warn(&format!("note: this {whole} has no source, so nothing was tested"));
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
                output::warn(&format!("warning: one-sided sweep: every source gave {winner}"));
            }
            Ok(Verdict::Verified)
        }
    }
}

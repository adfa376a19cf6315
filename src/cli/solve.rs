//! `avoidcert solve`: the certified winner of a game or formula.

use super::all_moves::{self, Moves};
use super::census::Census;
use super::game_options::InputArgs;
use super::options::LimitOptions;
use super::output::{self, OutputFile};
use super::result::{Finished, add_result, rescue};
use super::series::{Series, refuse};
use super::verdict::Verdict;
use crate::input::argument::{Contents, Entry, GameInput, Games, Item};
use crate::proof::certified::{Certified, stated_problem};
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::Destination;
use crate::runtime::limits::Watch;
use crate::solve::{self, Version};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Certify the result of every legal move
    #[arg(long)]
    all_moves: bool,
    /// Write the certificate here; for a stream or --all-moves, NAME.cert becomes NAME-NUMBER.cert
    #[arg(short, long, value_name = "CERT")]
    pub output: Option<PathBuf>,
    /// Keep to the proofs of format version 1, which more checkers read; large games take longer
    #[arg(long, conflicts_with = "all_moves")]
    version_1: bool,
    #[command(flatten)]
    pub limits: LimitOptions,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let input = args.input.input();
    let watch = args.limits.strict_watch();
    if args.all_moves {
        let entry = watch.run(|_| input.read_one(output::warn))?;
        let moves = watch.run(|_| Moves::of(entry)).map_err(|error| error.about(input.origin()))?;
        drop(watch);
        return all_moves::run(&moves, &input, args.output.as_deref(), args.limits, json);
    }
    let (games, mut items) = match watch.run(|_| input.open(output::warn))? {
        Contents::One(entry) => return solve_one(*entry, &args, &input, watch, json),
        Contents::Many(games, items) => (*games, items),
    };
    // A lone input has its own words and the plain name of `-o`. JSON alone need not wait to see.
    let ahead = if json && args.output.is_none() { 0 } else { 2 };
    let mut opening = watch.run(|_| Ok(items.by_ref().take(ahead).collect::<Vec<_>>()))?;
    drop(watch);
    let series = match args.output.as_deref() {
        Some(path) => stream_files(path, &games, &mut opening, &mut items, args.limits)?,
        None => None,
    };
    if let ([Ok(item)], false) = (&opening[..], json) {
        let watch = args.limits.strict_watch();
        let mut warnings = Vec::new();
        let parsed = games.parse(item, &mut warnings)?;
        warnings.iter().for_each(|warning| output::warn(warning));
        let entry =
            watch.run(|_| games.entry(parsed)).map_err(|error| error.about(input.origin()))?;
        return solve_one(entry, &args, &input, watch, json);
    }
    let census = Census { args: &args, input: &input, games, series, json, stop: Arc::default() };
    census.run(opening.into_iter().chain(items)).map(|()| Verdict::Verified)
}

/// The numbered files of a stream, unless it has a lone input, or the refusal of an earlier run's
/// files. For that `opening` is extended to the last line that has a file.
fn stream_files<'a>(
    path: &'a Path,
    games: &Games,
    opening: &mut Vec<Result<Item>>,
    rest: &mut impl Iterator<Item = Result<Item>>,
    limits: LimitOptions,
) -> Result<Option<Series<'a>>> {
    let series = Series::named(path);
    if opening.len() == 1 {
        return refuse(&series.strangers(|_| None)).map(|()| None);
    }
    while let Some(Ok(last)) = opening.last()
        && last.line() < series.last_earlier()
        && let Some(item) = rest.next()
    {
        opening.push(item);
    }
    let by_line: BTreeMap<_, _> = opening.iter().flatten().map(|it| (it.line(), it)).collect();
    let game = |line| {
        let parsed = games.parse(by_line.get(&line)?, &mut Vec::new()).ok()?;
        Some(Watch::new(limits.limits()).run(|_| games.entry(parsed)).ok()?.problem)
    };
    let mut strangers = series.strangers(game);
    // A lone input's certificate has this name.
    if matches!(Destination::of(path), Ok(Destination::File(_))) && stated_problem(path).is_some() {
        strangers.insert(0, path);
    }
    refuse(&strangers)?;
    Ok(Some(series))
}

fn solve_one(
    entry: Entry,
    args: &Args,
    input: &GameInput,
    watch: Watch,
    json: bool,
) -> Result<Verdict> {
    let file = OutputFile::optional(args.output.as_deref(), &input.paths())?;
    let certified =
        certify(entry, args, file.as_ref(), watch).map_err(|error| error.about(input.origin()))?;
    let finished = Finished::save(&certified, file.as_ref());
    if json {
        let mut object = json!({});
        add_result(&mut object, &certified.claims()[0]);
        finished.print_json(object)?;
    } else {
        finished.print()?;
    }
    finished.saving.map(|()| Verdict::Verified)
}

/// An empty stream is a success, but excuses no bad `-o`.
pub(super) fn note_empty_stream(args: &Args, input: &GameInput) -> Result<()> {
    OutputFile::optional(args.output.as_deref(), &input.paths())?;
    let origin = input.origin();
    output::warn(&format!("note: {origin} holds no graph, so nothing was solved or written"));
    Ok(())
}

pub(super) fn certify(
    entry: Entry,
    args: &Args,
    file: Option<&OutputFile>,
    watch: Watch,
) -> Result<Certified> {
    let notes = Notes { source: entry.names, ..Notes::default() };
    let version = if args.version_1 { Version::One } else { Version::Any };
    let unchecked =
        watch.run(|watch| solve::unchecked(vec![entry.problem], version, &notes, watch))?;
    let mut cut_short = None;
    let checked = watch.run(|_| {
        unchecked.check(None).map_err(|(error, unchecked)| {
            cut_short =
                (matches!(error, Error::Limit(_)) && unchecked.fits_a_file()).then_some(unchecked);
            error
        })
    });
    // The watch would end the process in the middle of a long write.
    drop(watch);
    if let (Some(unchecked), Some(file)) = (cut_short, file.filter(|file| file.is_regular())) {
        rescue(&unchecked, file, &args.input.input().paths());
    }
    checked
}

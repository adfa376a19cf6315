//! `avoidcert solve`: the certified winner of a game or formula.

use super::all_moves::{self, Moves};
use super::census::Census;
use super::certify::certify;
use super::options::LimitOptions;
use super::output::{self, OutputFile};
use super::result::{Finished, add_result};
use super::series::{Series, refuse};
use super::solve_args::Args;
use super::verdict::Verdict;
use crate::game::Asked;
use crate::input::NamedProblem;
use crate::input::argument::{Contents, GameInput, Games, Item};
use crate::library::{Cancel, Solver};
use crate::proof::certified::stated_problem;
use crate::runtime::error::Result;
use crate::runtime::files::Destination;
use crate::runtime::limits::Watch;
use serde_json::json;
use std::collections::BTreeMap;
use std::path::Path;

pub(super) fn run(args: Args, solver: &Solver, json: bool) -> Result<Verdict> {
    let mut input = args.input.input();
    input.options = args.figure.asked_of(input.options);
    let solver = solver.clone().with_proofs(args.proofs.kinds());
    let (for_one, for_each) = (args.limits.strict(&solver), args.limits.lenient(&solver));
    let watch = for_one.watch();
    if args.all_moves {
        let problem = watch.run(|_| input.read_one(&output::warn))?;
        let moves =
            watch.run(|_| Moves::of(problem)).map_err(|error| error.about(input.origin()))?;
        drop(watch);
        return all_moves::run(&moves, &input, args.output.as_deref(), &for_each, json);
    }
    let (games, mut items) = match watch.run(|_| input.open(&output::warn))? {
        Contents::One(problem) => return solve_one(&for_one, *problem, &args, &input, watch, json),
        Contents::Many(games, items) => (*games, items),
    };
    // A lone input has its own words and the plain name of `-o`. JSON alone need not wait to see.
    let ahead = if json && args.output.is_none() { 0 } else { 2 };
    let mut opening = watch.run(|_| Ok(items.by_ref().take(ahead).collect::<Vec<_>>()))?;
    drop(watch);
    let series = match args.output.as_deref() {
        Some(path) => stream_files(
            path,
            input.options.asked(),
            &games,
            &mut opening,
            &mut items,
            args.limits,
        )?,
        None => None,
    };
    if !json && let [Ok(item)] = &opening[..] {
        let watch = for_one.watch();
        let mut warnings = Vec::new();
        let parsed = games.parse(item, &mut warnings)?;
        warnings.iter().for_each(|warning| output::warn(warning));
        let problem =
            watch.run(|_| games.problem(parsed)).map_err(|error| error.about(input.origin()))?;
        return solve_one(&for_one, problem, &args, &input, watch, json);
    }
    let stop = Cancel::default();
    let solver = for_each.with_cancel(&stop);
    let census = Census { solver, args: &args, input: &input, games, series, json, stop };
    census.run(opening.into_iter().chain(items))
}

/// The numbered files of a stream, unless it has a lone input, or the refusal of an earlier run's
/// files. For that `opening` is extended to the last line that has a file.
fn stream_files<'a>(
    path: &'a Path,
    asked: Asked,
    games: &Games,
    opening: &mut Vec<Result<Item>>,
    rest: &mut impl Iterator<Item = Result<Item>>,
    limits: LimitOptions,
) -> Result<Option<Series<'a>>> {
    let series = Series::named(path, asked);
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
        Some(Watch::new(limits.limits()).run(|_| games.problem(parsed)).ok()?.problem)
    };
    let mut strangers = series.strangers(game);
    // A lone input's certificate has this name.
    let is_a_result =
        || [Asked::Winner, asked].into_iter().any(|it| stated_problem(path, it).is_some());
    if matches!(Destination::of(path), Ok(Destination::File(_))) && is_a_result() {
        strangers.insert(0, path);
    }
    refuse(&strangers)?;
    Ok(Some(series))
}

fn solve_one(
    solver: &Solver,
    problem: NamedProblem,
    args: &Args,
    input: &GameInput,
    watch: Watch,
    json: bool,
) -> Result<Verdict> {
    let file = OutputFile::optional(args.output.as_deref(), &input.paths())?;
    let solution = certify(solver, problem, input, file.as_ref(), watch)
        .map_err(|error| error.about(input.origin()))?;
    let finished = Finished::save(&solution, file.as_ref());
    if json {
        let mut object = json!({});
        add_result(&mut object, &solution);
        finished.print_json(object)?;
    } else {
        finished.print(solution.shown.as_deref())?;
    }
    finished.saving?;
    let Some(surprise) = args.figure.surprise(&solution) else { return Ok(Verdict::Verified) };
    output::warn(&format!("error: {surprise}"));
    Ok(Verdict::Failed)
}

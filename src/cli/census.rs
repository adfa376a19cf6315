//! `avoidcert solve` on a stream: one row for each input, in order, whatever becomes of it.

use super::certify::certify;
use super::output::{self, OutputFile};
use super::result::{add_result, add_statement};
use super::series::Series;
use super::solve_args::Args;
use super::verdict::Verdict;
use crate::formats::{FURTHER_WARNINGS, MOST_WARNINGS};
use crate::game::figure::Shown;
use crate::game::{Asked, Figure, Problem, words};
use crate::input::argument::{GameInput, Games, Item};
use crate::library::{Cancel, Solution, Solver};
use crate::runtime::error::{Error, LimitKind, Result};
use crate::runtime::pipeline::{self, Stages};
use avoidcert_check::claim_words;
use serde_json::{Value, json};

pub(super) struct Census<'a> {
    pub solver: Solver,
    pub args: &'a Args,
    pub input: &'a GameInput,
    pub games: Games,
    /// Absent if there is no `-o`, or if it names the one certificate itself.
    pub series: Option<Series<'a>>,
    pub json: bool,
    /// Set when the rest of the stream is of no use.
    pub stop: Cancel,
}

#[derive(Default)]
struct Row {
    warnings: Vec<String>,
    /// For standard output. In words, an unsolved input has only its error.
    printed: Option<String>,
    unsolved: Option<Error>,
    /// How the result differs from `--expect`.
    surprise: Option<String>,
    /// A certificate for a device, which must get them in order.
    unwritten: Option<(OutputFile, Vec<u8>)>,
    /// A certificate that cannot be saved ends the run.
    unsaved: Option<Error>,
}

impl Census<'_> {
    pub fn run(
        &self,
        items: impl Iterator<Item = Result<Item>> + Send + 'static,
    ) -> Result<Verdict> {
        let mut tally = Tally::default();
        let weigh = |item: &Item| item.text().map_or(0, str::len);
        pipeline::run(items, weigh, self, &self.stop.0, |row| tally.print(row))?;
        if tally.rows == 0 {
            return note_empty_stream(self.args, self.input).map(|()| Verdict::Verified);
        }
        if tally.is_surprised {
            return Ok(Verdict::Failed);
        }
        let Some(gravest) = tally.gravest else { return Ok(Verdict::Verified) };
        let (unsolved, rows, things) = (tally.unsolved, tally.rows, self.games.things());
        Err(gravest.reworded(format!("{unsolved} of {rows} {things} are unsolved")))
    }

    fn file(&self, line: usize) -> Result<Option<OutputFile>> {
        match &self.series {
            Some(series) => series.file(line, &self.input.paths()).map(Some),
            None => OutputFile::optional(self.args.output.as_deref(), &self.input.paths()),
        }
    }

    fn solve(
        &self,
        item: &Item,
        file: Option<&OutputFile>,
        row: &mut Row,
        object: &mut Value,
    ) -> Result<Solution> {
        let watch = self.solver.watch();
        let parsed = self.games.parse(item, &mut row.warnings)?;
        let solved = watch.run(|_| self.games.problem(parsed)).and_then(|named| {
            if let Problem::Game(game) = &named.problem {
                let is_both = named.asked == Asked::BothStarts;
                object["first"] = json!(if is_both { "both".into() } else { words::starter(game) });
                object["vertices"] = json!(words::claimable(&game.board));
            }
            certify(&self.solver, named, self.input, file, watch)
        });
        solved.map_err(|error| self.games.locate(error, item))
    }

    fn row(&self, item: &Item) -> Row {
        let (line, mut row) = (item.line(), Row::default());
        let file = match self.file(line) {
            Ok(file) => file,
            Err(error) => return Row { unsaved: Some(error), ..row },
        };
        let mut object = json!({"line": line, "input": item.text(), "winner": null});
        match self.solve(item, file.as_ref(), &mut row, &mut object) {
            Ok(solution) => {
                let surprise = self.args.figure.surprise(&solution);
                row.surprise = surprise.map(|surprise| format!("error: line {line}: {surprise}"));
                if self.json {
                    add_result(&mut object, &solution);
                    add_statement(&mut object, &solution);
                } else {
                    row.printed = Some(format!("line {line}: {}", in_one_line(&solution)));
                }
                match file {
                    Some(file) if file.is_regular() => {
                        row.unsaved = file.write(solution.bytes()).err()
                    }
                    device => row.unwritten = device.map(|file| (file, solution.bytes().to_vec())),
                }
            }
            Err(error) => {
                let field = if error.is_cut_short() { "limit" } else { "error" };
                object[field] = json!(error.to_string());
                row.unsolved = Some(error);
            }
        }
        if self.json {
            row.printed = Some(object.to_string());
        }
        row
    }
}

/// A figure stands for its two claims. The fewest turns need the winner too.
fn in_one_line(solution: &Solution) -> String {
    match solution.shown.as_deref() {
        None => claim_words(solution.claim()),
        Some(shown @ Shown { figure: Figure::Turns(_), .. }) => {
            format!("{shown}; {}", claim_words(solution.claim()))
        }
        Some(shown) => shown.to_string(),
    }
}

/// An empty stream is a success, but excuses no bad `-o`.
fn note_empty_stream(args: &Args, input: &GameInput) -> Result<()> {
    OutputFile::optional(args.output.as_deref(), &input.paths())?;
    let origin = input.origin();
    output::warn(&format!("note: {origin} holds no graph, so nothing was solved or written"));
    Ok(())
}

impl Stages<Item, Row> for Census<'_> {
    fn work(&self, item: &Item) -> Row {
        self.row(item)
    }

    /// The limit on memory is that of the whole process.
    fn lacked_room(&self, row: &Row) -> bool {
        matches!(row.unsolved, Some(Error::Limit(LimitKind::Memory, _)))
    }
}

#[derive(Default)]
struct Tally {
    rows: u64,
    unsolved: u64,
    gravest: Option<Error>,
    is_surprised: bool,
    warned: Vec<String>,
}

impl Tally {
    fn print(&mut self, row: Row) -> Result<()> {
        self.rows += 1;
        row.warnings.into_iter().for_each(|warning| self.warn(warning));
        let writing = row.unwritten.map_or(Ok(()), |(file, bytes)| file.write(&bytes));
        row.printed.map_or(Ok(()), output::print_line)?;
        if let Some(surprise) = row.surprise {
            output::warn(&surprise);
            self.is_surprised = true;
        }
        if let Some(error) = row.unsolved {
            output::fail(&error);
            self.unsolved += 1;
            // A rejection is graver than bad input, and that than a limit.
            self.gravest =
                self.gravest.take().into_iter().chain([error]).min_by_key(Error::exit_code);
        }
        row.unsaved.map_or(writing, Err)
    }

    fn warn(&mut self, warning: String) {
        if self.warned.len() > MOST_WARNINGS || self.warned.contains(&warning) {
            return;
        }
        let is_past = self.warned.len() == MOST_WARNINGS;
        output::warn(if is_past { FURTHER_WARNINGS } else { &warning });
        self.warned.push(warning);
    }
}

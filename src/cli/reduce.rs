//! `avoidcert reduce`: one of the paper's constructions, with both sides certified.

use super::game_options::ConstructionArgs;
use super::options::LimitOptions;
use super::output::{self, OutputFile};
use super::read_options::ReadArgs;
use super::result::Finished;
use super::verdict::Verdict;
use crate::formats::EMPTY_SET_REMARK;
use crate::game::{sets_of, words};
use crate::input::argument::GameInput;
use crate::input::rules::Starter;
use crate::input::{Input, Options};
use crate::library::{Reduction, Solver};
use crate::papers::target::Target;
use crate::runtime::error::{Error, Result};
use crate::solve::ProofKinds;
use avoidcert_check::{Board, Claim, Game, board_file};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A formula or a hypergraph: a file, or - for standard input
    source: PathBuf,
    /// The game to build; earlier constructions are applied as needed
    #[arg(long, value_name = "TARGET", ignore_case = true)]
    to: Target,
    /// Write the certificate here
    #[arg(short, long, value_name = "CERT")]
    output: Option<PathBuf>,
    /// Write the target here: a hypergraph as `p hs`, a graph as `p ds`, or its losing sets in FILE.hgr
    #[arg(long, value_name = "FILE")]
    emit: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadArgs,
    /// Who starts on a hypergraph source: avoider or enforcer [default: avoider]
    #[arg(long, value_name = "PLAYER", ignore_case = true, hide_possible_values = true)]
    first: Option<Starter>,
    /// Choose who starts on a hypergraph source so that this player claims its last vertex
    #[arg(long, value_name = "PLAYER", ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with = "first")]
    last: Option<Starter>,
    #[command(flatten)]
    construction: ConstructionArgs,
    /// Write replay proofs, which assume neither Lemma 1 nor Lemma 2 but fit only small games
    #[arg(long)]
    replay: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: Args, solver: &Solver, json: bool) -> Result<Verdict> {
    let (file, emit) = args.outputs()?;
    let kinds = if args.replay { ProofKinds::Replay } else { ProofKinds::Any };
    let solver = args.limits.strict(solver).with_proofs(kinds);
    let watch = solver.watch();
    let construction = args.construction.construction(args.to)?;
    let reading = args.reading.options();
    let options = Options { first: args.first, last: args.last, reading, ..Options::default() };
    let input = GameInput { game: Input::argument(&args.source), options };
    let source = watch.run(|_| input.read_source(&output::warn))?;
    let reduced = watch.run(|_| solver.reduce(source, construction));
    drop(watch);
    let Reduction { source, target } = reduced.map_err(|error| error.about(input.origin()))?;
    let Claim::Game(game, _) = target.claim() else { unreachable!("a target is a game") };
    let finished = Finished::save(&target, file.as_ref());
    let side = |claim| json!({"winner": words::winner(claim), "vertices": words::vertices(claim)});
    let printing = if json {
        // The checker accepts a reduction only if the winners correspond.
        let [source, target] = [source.claim(), target.claim()].map(side);
        finished.print_json(json!({"source": source, "target": target, "agrees": true}))
    } else {
        finished.print(None)
    };
    let emitting = emit.map_or(Ok(()), |emit| emit.write(emitted(game, &emit.path)?.as_bytes()));
    finished.saving.and(emitting).and(printing).map(|()| Verdict::Verified)
}

impl Args {
    /// The files for the certificate and for the target.
    fn outputs(&self) -> Result<(Option<OutputFile>, Option<OutputFile>)> {
        let inputs: Vec<_> = [&self.source].into_iter().chain(&self.construction.h0).collect();
        let file = OutputFile::optional(self.output.as_deref(), &inputs)?;
        let emit = OutputFile::optional(self.emit.as_deref(), &inputs)?;
        match (&file, &emit) {
            (Some(file), Some(emit)) if file.destination == emit.destination => {
                Err(Error::file(&emit.path, "-o and --emit need different files"))
            }
            (_, Some(emit)) if has_extension(&emit.path, "gr") && !self.to.is_graph() => {
                Err(Error::file(&emit.path, "this target is a hypergraph, so name the file .hgr"))
            }
            _ => Ok((file, emit)),
        }
    }
}

/// The pattern of an H-game stays out, so that any tool can read the file.
fn emitted(game: &Game, path: &Path) -> Result<String> {
    let sets = match &game.board {
        board if has_extension(path, "hgr") => sets_of(board)?,
        Board::Hypergraph(sets) => sets.clone(),
        Board::HGame(host, _) => return Ok(board_file(&Board::Domination(host.clone()))),
        board => return Ok(board_file(board)),
    };
    let remark = if sets.edges.contains(&Vec::new()) { EMPTY_SET_REMARK } else { "" };
    Ok(format!("{remark}{}", board_file(&Board::Hypergraph(sets))))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

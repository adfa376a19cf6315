//! `avoidcert reduce`: one of the paper's constructions, with both sides certified.

use super::game_options::ConstructionArgs;
use super::options::LimitOptions;
use super::output;
use super::solve::print_statement;
use super::verdict::Verdict;
use crate::formats::Format;
use crate::formats::input::{Entry, GameInput};
use crate::formats::setting::{GameOptions, Starter};
use crate::game::words;
use crate::papers::certify;
use crate::papers::target::Target;
use crate::play;
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::{check_output, place, write_file};
use crate::runtime::limits::Watch;
use avoidcert_check::{Board, Claim, Game};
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
    /// The format of the source [default: recognised from the content]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Who starts on a hypergraph source: avoider or enforcer [default: avoider]
    #[arg(long, value_name = "PLAYER", ignore_case = true, hide_possible_values = true)]
    first: Option<Starter>,
    #[command(flatten)]
    construction: ConstructionArgs,
    /// Write replay proofs, which assume no lemma but fit only small games
    #[arg(long)]
    replay: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    args.check_outputs()?;
    let construction = args.construction.construction(args.to)?;
    let options = GameOptions { first: args.first, ..GameOptions::default() };
    let input = GameInput { game: args.source.clone(), format: args.format, options };
    let Entry { problem: source, names, .. } = input.read_source(output::warn)?;
    let notes = Notes { source: names, ..Notes::default() };
    let watch = Watch::new(args.limits.limits()).with_progress(output::progress);
    let certified = certify::reduction(source, construction, &notes, &watch)
        .and_then(|zones| if args.replay { play::as_replay(&zones, &watch) } else { Ok(zones) })
        .map_err(|error| error.about(input.origin()))?;
    drop(watch);
    let [source, target @ Claim::Game(game, _)] = certified.verified().claims() else {
        unreachable!("a reduction has a source and a target game")
    };
    if let Some(path) = &args.output {
        write_file(path, certified.bytes())?;
    }
    if let Some(path) = &args.emit {
        write_file(path, emitted(game, path)?.as_bytes())?;
    }
    let side = |claim| json!({"winner": words::winner(claim), "vertices": words::vertices(claim)});
    if json {
        output::print_line(json!({
            "source": side(source),
            "target": side(target),
            // The checker accepts a reduction only if the winners correspond.
            "agrees": true,
            "bytes": certified.bytes().len(),
            "statement": certified.verified().to_string(),
        }))?;
    } else {
        print_statement(&certified, args.output.as_deref())?;
    }
    Ok(Verdict::Verified)
}

impl Args {
    fn check_outputs(&self) -> Result<()> {
        let inputs = [Some(self.source.as_path()), self.construction.h0.as_deref()];
        let inputs: Vec<&Path> = inputs.into_iter().flatten().collect();
        self.output.iter().chain(&self.emit).try_for_each(|path| check_output(path, &inputs))?;
        match (&self.output, &self.emit) {
            (Some(output), Some(emit)) if place(output) == place(emit) => {
                Err(Error::file(emit, "-o and --emit need different files"))
            }
            (_, Some(emit)) if has_extension(emit, "gr") && !self.to.is_graph() => {
                Err(Error::file(emit, "this target is a hypergraph, so name the file .hgr"))
            }
            _ => Ok(()),
        }
    }
}

/// The pattern of an H-game stays out, so that any tool can read the file.
fn emitted(game: &Game, path: &Path) -> Result<String> {
    Ok(match &game.board {
        board if has_extension(path, "hgr") => Board::Hypergraph(board.losing_sets()?).to_string(),
        Board::HGame(host, _) => host.to_string(),
        board => board.to_string(),
    })
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

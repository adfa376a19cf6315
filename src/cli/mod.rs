//! The command line: one module for each command.

mod all_moves;
mod audit;
mod census;
mod certify;
mod expand;
mod export;
mod figure_options;
mod game_options;
mod join;
pub mod keywords;
mod ledger;
mod merge;
mod options;
mod output;
mod play;
mod proof_choice;
mod read_options;
mod reduce;
mod regenerate;
mod report;
mod result;
mod series;
mod show;
mod sim_moves;
mod solve;
mod solve_args;
mod split;
mod sweep;
mod tally;
mod values;
mod verdict;
mod verify;
mod work;

use crate::library::Solver;
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use clap::{CommandFactory, Parser, Subcommand};
use std::ffi::OsString;
use verdict::Verdict;

pub use output::exit_for_lack_of_memory;

/// Solves positional games, tests reductions, and writes certificates that anyone can check.
#[derive(Parser)]
#[command(name = "avoidcert", version, after_help = EXIT_CODES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object for each result
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    solver: options::SolverOptions,
}

const EXIT_CODES: &str = "Exit codes: 0 done and verified; 1 rejected, or a counterexample found; \
2 bad usage or unreadable input; 3 a limit was reached, or jobs remain.";

#[derive(Subcommand)]
enum Command {
    /// Find who wins a game or formula, and certify it
    #[command(after_help = "Examples:
  avoidcert solve sets.hgr --first enforcer -o sets.cert
  avoidcert solve sim:6
  avoidcert solve K5 --pattern P4 --rules avoider-avoider
  avoidcert solve mnk:3,3,3 --rules maker-maker --moves a1 --all-moves
  avoidcert solve K5 --pattern 2K2 --pattern K3 --last avoider
  avoidcert solve P3xP4 --rules maker-breaker-domination --first dominator --fewest
  avoidcert solve K5 --pattern K3 --rules waiter-client --expect waiter
  geng -c 6 | avoidcert solve - --rules domination --timeout 10 --json")]
    Solve(solve_args::Args),
    /// Verify a certificate, and that it is about exactly this game or formula
    #[command(after_help = "Examples:
  avoidcert verify sets.cert sets.hgr --first enforcer
  avoidcert verify k6.cert K6 --pattern P4")]
    Verify(verify::Args),
    /// Open the top of a hard game into a folder of jobs, for `work` and `join`
    #[command(after_help = "Example: avoidcert split sim:9 --jobs 100 -o sim9")]
    Split(split::Args),
    /// Solve a folder's jobs, or a shard of them, and write a certificate for each
    #[command(after_help = "Examples:
  avoidcert work sim9
  avoidcert work sim9 --shard 3/8 --threads 1 --memory 4G")]
    Work(work::Args),
    /// Gather a folder's results, and write its root.cert; exit code 3 while jobs remain
    #[command(after_help = "Example: avoidcert join sim9")]
    Join(join::Args),
    /// Apply a construction of Gledel and Oijid, and certify the winners on both sides
    #[command(after_help = "Example: avoidcert reduce f.qdimacs --to domination --emit f.gr")]
    Reduce(reduce::Args),
    /// Write a game as a QDIMACS formula, for a QBF solver; or a certificate as a Lean theorem
    #[command(after_help = "Examples:
  avoidcert export sim:5 --winner second | depqbf
  avoidcert export sim.cert --lean -o Results/Sim.lean")]
    Export(export::Args),
    /// Print a certificate's statement, the idea of its strategy and its cases, or draw them
    #[command(after_help = "Examples:
  avoidcert show certificates/sim-k6-three-rules.cert --line 01,23
  avoidcert show game.cert --tikz > game.tex")]
    Show(show::Args),
    /// Play against a certificate, with moves typed or piped in
    #[command(after_help = "Example: avoidcert play certificates/sim-k6-three-rules.cert")]
    Play(play::Args),
    /// Write a folder as one web page, which checks its certificates and plays their strategies
    #[command(after_help = "Examples:
  avoidcert report certificates -o report.html
  avoidcert ledger proofs && avoidcert report proofs -o proofs.html")]
    Report(report::Args),
    /// Turn a small certificate's proofs into replay proofs, which need no pairing, zone or potential
    #[command(after_help = "\
A replay proof still leans on symmetries and on the sets that can no longer be completed.
In a making game it skips dominated moves, and for a Sim policy it needs Whitney's theorem.

Example: avoidcert expand game.cert -o replay.cert")]
    Expand(expand::Args),
    /// Test a reduction on many sources, and shrink and certify a counterexample
    #[command(after_help = "Examples:
  avoidcert sweep --to domination --rounds 2 --count 1000
  avoidcert sweep --reduction 'python3 from_sat.py' --source sat --variables 5
  avoidcert sweep --reduction 'python3 reduce.py' -o counterexample.cert")]
    Sweep(Box<sweep::Args>),
    /// Join the JSON results of a sweep's shards into one summary
    #[command(after_help = "Example: avoidcert merge shard-*.json")]
    Merge(merge::Args),
    /// Verify the certificates for the two papers, and print a table by claim
    #[command(after_help = "Examples:\n  avoidcert audit\n  avoidcert audit proofs --ledger-only")]
    Audit(audit::Args),
    /// Rebuild the papers' certificates and their ledger, byte for byte
    #[command(
        after_help = "Examples:\n  avoidcert regenerate\n  avoidcert regenerate --check --only lemma4"
    )]
    Regenerate(regenerate::Args),
    /// Verify a folder of your own certificates, and write its ledger
    #[command(after_help = "Example: avoidcert ledger proofs")]
    Ledger(ledger::Args),
    /// Show the mini-boards of a Sim position, and what each of the three rules leaves
    #[command(after_help = "Example: avoidcert sim-moves --red 01,02 --blue 03")]
    SimMoves(sim_moves::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example: avoidcert completions bash > ~/.avoidcert.bash")]
    Completions { shell: clap_complete::Shell },
}

fn run(Arguments { command, json, .. }: Arguments, solver: &Solver) -> Result<Verdict> {
    match command {
        Command::Solve(args) => solve::run(args, solver, json),
        Command::Verify(args) => verify::run(args, solver, json),
        Command::Split(args) => split::run(args, json),
        Command::Work(args) => work::run(args, json),
        Command::Join(args) => join::run(args, json),
        Command::Reduce(args) => reduce::run(args, solver, json),
        Command::Export(args) => export::run(args, json),
        Command::Show(args) => show::run(args, solver, json),
        Command::Play(args) => play::run(args, solver, json),
        Command::Report(args) => report::run(args, json),
        Command::Expand(args) => expand::run(args, solver, json),
        Command::Sweep(args) => sweep::run(*args, json),
        Command::Merge(args) => merge::run(args, json),
        Command::Audit(args) => audit::run(args, json),
        Command::Regenerate(args) => regenerate::run(args, json),
        Command::Ledger(args) => ledger::run(args, json),
        Command::SimMoves(args) => sim_moves::run(args, json),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "avoidcert", &mut script);
            output::print(String::from_utf8_lossy(&script)).map(|()| Verdict::Verified)
        }
    }
}

/// clap repeats a bad argument as it stands, so its complaint is about a copy that is on one line.
fn parse(words: &[OsString]) -> Arguments {
    Arguments::try_parse_from(words).unwrap_or_else(|error| {
        let harmless = words.iter().map(|word| one_line(word.display()));
        Arguments::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

/// The command `avoidcert`, whose name is the first word. It gives the exit code. Not part of the
/// library's API.
pub fn main(words: &[OsString]) -> u8 {
    let arguments = parse(words);
    let solver = arguments.solver.solver();
    match solver.host(|| run(arguments, &solver)) {
        Ok(Verdict::Verified) => 0,
        Ok(Verdict::Failed) => 1,
        Ok(Verdict::Unfinished) => 3,
        Err(error) => output::fail(&error),
    }
}

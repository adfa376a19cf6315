//! The command line of the checker.

mod threads;

use avoidcert_check::{
    Claim, Error, Files, Folder, Form, Layer, Limit, Meter, Threads, Verified, verify_in,
};
use avoidcert_check::{board_file, claim_words, formula_file, read_bounded, under_budget};
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::{NonZeroU16, NonZeroU32};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

const USAGE: &str =
    "usage: avoidcert-check [--instance | --statement] [--layers] [--replay-only] [--budget N]
                       [--threads N] CERT...
  --instance     print each formula and board in full
  --statement    print nothing but the canonical text of what is verified
  --layers       print which layers of this checker each verdict rests on
  --replay-only  refuse zone proofs, residual proofs and proofs in parts
  --budget N     allow N times the usual memory and steps
  --threads N    check up to N parts at once, within that memory [default: one for each core]
The parts of a proof in parts are read from the folder of its CERT.
Replay proofs still lean on symmetries and on sets that can no longer be completed; in making
games on dominated moves; and for Sim's policies on Whitney's theorem.
example: avoidcert-check certificates/*.cert
exit: 0 verified, 1 rejected, 2 bad usage or unreadable file, 3 past a limit";

const BUILD: &str = if cfg!(feature = "lemmas") {
    "This is the full checker."
} else {
    "This is the minimal checker. It has no lemma kernels, and reads only replay and formula proofs."
};

const VERIFIED: u8 = 0;
const REJECTED: u8 = 1;
const UNUSABLE: u8 = 2;
const PAST_A_LIMIT: u8 = 3;

#[derive(Default)]
struct Options {
    instance: bool,
    statement: bool,
    layers: bool,
    replay_only: bool,
    budget: Option<NonZeroU32>,
    threads: Option<NonZeroU16>,
    paths: Vec<PathBuf>,
}

struct Refusal {
    exit_code: u8,
    reason: String,
}

/// `None` for bad usage, and for `--help`: nothing but a proof may exit 0.
fn parse(mut arguments: impl Iterator<Item = OsString>) -> Option<Options> {
    let mut options = Options::default();
    while let Some(argument) = arguments.next() {
        match argument.as_encoded_bytes() {
            b"--instance" => options.instance = true,
            b"--statement" => options.statement = true,
            b"--layers" => options.layers = true,
            b"--replay-only" => options.replay_only = true,
            b"--budget" => options.budget = Some(arguments.next()?.to_str()?.parse().ok()?),
            b"--threads" => options.threads = Some(arguments.next()?.to_str()?.parse().ok()?),
            [b'-', ..] => return None,
            _ => options.paths.push(argument.into()),
        }
    }
    let would_print_more = options.statement && (options.instance || options.layers);
    if options.paths.is_empty() || would_print_more { None } else { Some(options) }
}

fn check(path: &Path, options: &Options) -> Result<Verified, Refusal> {
    let bytes = read_bounded(path)
        .map_err(|cause| Refusal { exit_code: UNUSABLE, reason: cause.to_string() })?;
    let budget = options.budget.map_or(1, |factor| factor.get().into());
    let meter = Meter::new(budget, Arc::default());
    let threads = Threads {
        count: options.threads.map_or_else(threads::usual_count, |count| count.get().into()),
        memory: Limit::Memory.most() * budget,
        run: threads::run,
    };
    let folder = path.parent().map(|path| Folder { files: Files::At(path), threads });
    let verified = verify_in(&bytes, folder, &meter).map_err(|error| Refusal {
        exit_code: match error {
            Error::Rejected(..) => REJECTED,
            Error::Limit(_) | Error::Stopped => PAST_A_LIMIT,
        },
        reason: under_budget(&error, budget),
    })?;
    if options.replay_only && verified.layers().contains(&Layer::Lemmas) {
        let reason =
            "rejected by --replay-only: a proof leans on further lemmas or on parts".into();
        return Err(Refusal { exit_code: REJECTED, reason });
    }
    Ok(verified)
}

fn print(
    name: &str,
    verified: &Verified,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    if options.statement {
        write!(out, "{}", verified.canonical_text())?;
    } else {
        writeln!(out, "{name}: {verified}")?;
    }
    if options.layers {
        let layers: Vec<String> = verified.layers().iter().map(Layer::to_string).collect();
        writeln!(out, "c layers: {}", layers.join(", "))?;
    }
    if options.instance {
        print_instance(verified, out)?;
    }
    out.flush()
}

fn print_instance(verified: &Verified, out: &mut impl Write) -> io::Result<()> {
    // No usual file format holds every field of the rules.
    if verified.certificate().form == Form::Full {
        return write!(out, "{}", verified.canonical_text());
    }
    for claim in verified.claims() {
        let file = match claim {
            Claim::Formula(formula, _) => formula_file(formula),
            Claim::Game(game, _) => board_file(&game.board),
        };
        write!(out, "c {}\n{file}", claim_words(claim))?;
    }
    Ok(())
}

/// Gives the exit code of the first failure.
fn check_all(options: &Options, out: &mut impl Write) -> io::Result<u8> {
    let mut first_failure = None;
    for path in &options.paths {
        // A file name must not be able to forge a line of the verdict.
        let breaks_out = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let name = path.to_string_lossy().replace(breaks_out, "?");
        match check(path, options) {
            Ok(verified) => print(&name, &verified, options, out)?,
            Err(Refusal { exit_code, reason }) => {
                writeln!(io::stderr(), "{name}: {reason}")?;
                first_failure = first_failure.or(Some(exit_code));
            }
        }
    }
    // With --statement, the hash of the output is the statement's digest.
    if !options.statement {
        writeln!(out, "s {}", if first_failure.is_none() { "VERIFIED" } else { "NOT VERIFIED" })?;
    }
    out.flush()?;
    Ok(first_failure.unwrap_or(VERIFIED))
}

fn main() -> ExitCode {
    let Some(options) = parse(std::env::args_os().skip(1)) else {
        let _ = writeln!(io::stderr(), "{USAGE}\n{BUILD}");
        return UNUSABLE.into();
    };
    match check_all(&options, &mut io::BufWriter::new(io::stdout().lock())) {
        Ok(exit_code) => exit_code.into(),
        Err(cause) => {
            let _ = writeln!(io::stderr(), "cannot write the verdict: {cause}");
            UNUSABLE.into()
        }
    }
}

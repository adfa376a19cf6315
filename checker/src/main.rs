//! The command line of the checker.

#![forbid(unsafe_code)]

use avoidcert_check::{Claim, Error, MAX_FILE_BYTES, Proof, Verified, verify};
use std::io::{self, Read, Write};
use std::{ffi::OsString, path::Path, process::ExitCode};

const USAGE: &str = "usage: avoidcert-check [--instance] [--replay-only] CERT...
  --instance     print each formula and board in full
  --replay-only  refuse zone proofs, which lean on Lemmas 1 and 2
example: avoidcert-check certificates/*.cert
exit: 0 verified, 1 rejected, 2 bad usage or unreadable file, 3 past a limit";

fn check(path: &Path, replay_only: bool) -> Result<Verified, (u8, String)> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map(|file| file.take(MAX_FILE_BYTES as u64 + 1));
    file.and_then(|mut file| file.read_to_end(&mut bytes)).map_err(|e| (2, e.to_string()))?;
    bytes.shrink_to_fit();
    let code = |error: &Error| if let Error::Limit(_) = error { 3 } else { 1 };
    let verified = verify(&bytes).map_err(|error| (code(&error), error.to_string()))?;
    if replay_only && verified.certificate().proofs.iter().any(|p| matches!(p, Proof::Zones(_))) {
        return Err((1, "rejected by --replay-only: a zone proof leans on Lemmas 1 and 2".into()));
    }
    Ok(verified)
}

fn run(arguments: &[OsString], out: &mut impl Write) -> io::Result<u8> {
    let (flags, files): (Vec<_>, Vec<_>) =
        arguments.iter().partition(|word| word.as_encoded_bytes().starts_with(b"-"));
    let has = |flag: &str| flags.iter().any(|&word| word == flag);
    if files.is_empty() || flags.iter().any(|&word| word != "--instance" && word != "--replay-only")
    {
        // Not exit 0, even for --help: nothing has been proved.
        return writeln!(io::stderr(), "{USAGE}").map(|()| 2);
    }
    let mut first_failure = None;
    for path in files.into_iter().map(Path::new) {
        // A file name must not be able to forge a line of the verdict.
        let name = path.to_string_lossy().replace(char::is_control, "?");
        match check(path, has("--replay-only")) {
            Ok(verified) => {
                writeln!(out, "{name}: {verified}")?;
                for claim in verified.claims().iter().filter(|_| has("--instance")) {
                    match claim {
                        Claim::Formula(formula, _) => write!(out, "c {claim}\n{formula}")?,
                        Claim::Game(game, _) => write!(out, "c {claim}\n{}", game.board)?,
                    }
                }
            }
            Err((code, reason)) => {
                first_failure.get_or_insert(code);
                writeln!(io::stderr(), "{name}: {reason}")?;
            }
        }
    }
    writeln!(out, "s {}", if first_failure.is_none() { "VERIFIED" } else { "NOT VERIFIED" })?;
    Ok(first_failure.unwrap_or(0))
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    ExitCode::from(run(&arguments, &mut io::stdout().lock()).unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "avoidcert-check: cannot write the verdict: {error}");
        2
    }))
}

//! The command line of the checker.

use avoidcert_check::{Claim, Error, Limit, Proof, Verified, verify};
use std::{ffi::OsString, io, io::Read, io::Write, path::Path, process::ExitCode};

const USAGE: &str = "usage: avoidcert-check [--instance] [--replay-only] CERT...
  --instance     print each formula and board in full
  --replay-only  refuse zone proofs, which lean on Lemmas 1 and 2
example: avoidcert-check certificates/*.cert
exit: 0 verified, 1 rejected, 2 bad usage or unreadable file, 3 past a limit";

fn check(path: &Path, replay_only: bool) -> Result<Verified, (u8, String)> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map(|file| file.take(Limit::FILE_BYTES.0 + 1));
    file.and_then(|mut file| file.read_to_end(&mut bytes)).map_err(|e| (2, e.to_string()))?;
    bytes.shrink_to_fit();
    let code = |error: &Error| if let Error::Limit(_) = error { 3 } else { 1 };
    let verified = verify(&bytes).map_err(|error| (code(&error), error.to_string()))?;
    let zones = verified.certificate().proofs.iter().any(|proof| matches!(proof, Proof::Zones(_)));
    let refusal = "rejected by --replay-only: a zone proof leans on Lemmas 1 and 2";
    if replay_only && zones { Err((1, refusal.into())) } else { Ok(verified) }
}

fn run(mut words: Vec<OsString>, out: &mut impl Write) -> io::Result<u8> {
    let mut take_flag = |flag: &str| words.extract_if(.., |word| word == flag).count() > 0;
    let (instance, replay_only) = (take_flag("--instance"), take_flag("--replay-only"));
    if words.is_empty() || words.iter().any(|word| word.as_encoded_bytes().starts_with(b"-")) {
        // Not exit 0, even for --help: nothing has been proved.
        return writeln!(io::stderr(), "{USAGE}").map(|()| 2);
    }
    let mut failures = Vec::new();
    for path in words.iter().map(Path::new) {
        // A file name must not be able to forge a line of the verdict.
        let name = path.to_string_lossy().replace(char::is_control, "?");
        let result = check(path, replay_only).inspect_err(|(code, _)| failures.push(*code));
        match &result {
            Ok(verified) => writeln!(out, "{name}: {verified}")?,
            Err((_, reason)) => writeln!(io::stderr(), "{name}: {reason}")?,
        }
        for claim in result.iter().flat_map(Verified::claims).filter(|_| instance) {
            match claim {
                Claim::Formula(formula, _) => write!(out, "c {claim}\n{formula}")?,
                Claim::Game(game, _) => write!(out, "c {claim}\n{}", game.board)?,
            }
        }
    }
    writeln!(out, "s {}", if failures.is_empty() { "VERIFIED" } else { "NOT VERIFIED" })?;
    Ok(failures.first().copied().unwrap_or(0))
}

fn main() -> ExitCode {
    let report = |cause: &_| _ = writeln!(io::stderr(), "cannot write the verdict: {cause}");
    let code = run(std::env::args_os().skip(1).collect(), &mut io::stdout().lock());
    code.inspect_err(report).unwrap_or(2).into()
}

//! `avoidcert verify`: that a certificate holds, and is about exactly this game.

use super::game_options::InputArgs;
use super::options::LimitOptions;
use super::output;
use super::result::add_winner;
use super::verdict::Verdict;
use crate::audit::tie::Side;
use crate::library::{Solver, Verification};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::Oversight;
use crate::runtime::text::one_line;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The certificate
    #[arg(value_name = "CERT")]
    certificate: PathBuf,
    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(args: Args, solver: &Solver, json: bool) -> Result<Verdict> {
    let mut input = args.input.input();
    // `solve --all-moves` certifies the moves that end the game too.
    input.options.may_be_over = true;
    let problem = input.read_one(&output::warn)?;
    let limits = LimitOptions::default().without_default();
    let solver = solver.overseen(limits.limits(), Oversight::default());
    let certified = solver.open(&args.certificate)?;
    let (statement, digest) = (certified.statement(), certified.digest());
    let tied = match solver.verify(&certified, problem) {
        Ok(verification) => Ok(verification),
        Err(Error::OtherGame(difference)) => Err(difference.cause),
        Err(error) => return Err(error),
    };
    let side = tied.as_ref().ok().and_then(|tie| tie.solution.side()).map(Side::word);
    if let Ok(Verification { names_agree: false, .. }) = tied {
        output::warn(
            "warning: the vertices match in order, but the certificate's notes give them other \
             names, which `show` and `play` would use",
        );
    }
    if json {
        let found = tied.as_ref().ok();
        let mut object = json!({
            "verified": found.is_some(),
            "statement": statement,
            "digest": digest,
            "winner": null,
            "side": side,
            "names_agree": found.map(|tie| tie.names_agree),
            "difference": tied.as_ref().err(),
        });
        found.iter().for_each(|tie| add_winner(&mut object, tie.solution.claim()));
        output::print_line(object)?;
    } else {
        let (finding, verdict) = match (&tied, side) {
            (Ok(_), None) => ("This is your game.".into(), "VERIFIED"),
            (Ok(_), Some(side)) => (format!("Its {side} is your game."), "VERIFIED"),
            (Err(difference), _) => {
                (format!("This is NOT your game: {}", one_line(difference)), "NOT VERIFIED")
            }
        };
        output::print_line(format_args!(
            "The certificate proves: {statement}\ndigest: {digest}\n{finding}\ns {verdict}"
        ))?;
    }
    Ok(if tied.is_ok() { Verdict::Verified } else { Verdict::Failed })
}

//! `avoidcert verify`: that a certificate holds, and is about exactly this game.

use super::figure_options::FigureArgs;
use super::game_options::InputArgs;
use super::options::LimitOptions;
use super::output;
use super::result::add_answer;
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
    #[command(flatten)]
    figure: FigureArgs,
}

pub(super) fn run(args: Args, solver: &Solver, json: bool) -> Result<Verdict> {
    let mut input = args.input.input();
    input.options = args.figure.asked_of(input.options);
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
    let found = tied.as_ref().ok();
    let side = found.and_then(|tie| tie.solution.side()).map(Side::word);
    if let Ok(Verification { names_agree: false, .. }) = tied {
        output::warn(
            "warning: the vertices match in order, but the certificate's notes give them other \
             names, which `show` and `play` would use",
        );
    }
    let surprise = found.and_then(|tie| args.figure.surprise(&tie.solution));
    let is_verified = tied.is_ok() && surprise.is_none();
    if json {
        let mut object = json!({
            "verified": is_verified,
            "statement": statement,
            "digest": digest,
            "winner": null,
            "side": side,
            "names_agree": found.map(|tie| tie.names_agree),
            "difference": tied.as_ref().err(),
        });
        if let Some(tie) = found {
            add_answer(&mut object, &tie.solution);
        }
        output::print_line(object)?;
    } else {
        let mut finding = match (&tied, side) {
            (Ok(_), None) => "This is your game.".into(),
            (Ok(_), Some(side)) => format!("Its {side} is your game."),
            (Err(difference), _) => format!("This is NOT your game: {}", one_line(difference)),
        };
        if let Some(shown) = found.and_then(|tie| tie.solution.shown.as_ref()) {
            finding += &format!("\n{shown}");
        }
        let verdict = if is_verified { "VERIFIED" } else { "NOT VERIFIED" };
        output::print_line(format_args!(
            "The certificate proves: {statement}\ndigest: {digest}\n{finding}\ns {verdict}"
        ))?;
    }
    if let Some(surprise) = surprise {
        output::warn(&format!("error: {surprise}"));
    }
    Ok(if is_verified { Verdict::Verified } else { Verdict::Failed })
}

//! `avoidcert verify`: that a certificate holds, and is about exactly this game.

use super::game_options::InputArgs;
use super::output;
use super::verdict::Verdict;
use crate::audit::tie::{Tie, tie};
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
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

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let entry = args.input.input().read_one(output::warn)?;
    let certified = Certified::open(&args.certificate)?;
    let (statement, digest) = (certified.verified(), certified.digest());
    let tied = tie(statement, &entry.problem, &entry.names);
    if let Ok(Tie { names_agree: false, .. }) = tied {
        output::warn(
            "warning: the vertices match in order, but the certificate's notes give them other \
             names, which `show` and `play` would use",
        );
    }
    if json {
        let found = tied.as_ref().ok();
        output::print_line(json!({
            "verified": found.is_some(),
            "statement": statement.to_string(),
            "digest": digest,
            "winner": found.map(|tie| &tie.winner),
            "side": found.and_then(|tie| tie.side),
            "names_agree": found.map(|tie| tie.names_agree),
            "difference": tied.as_ref().err(),
        }))?;
    } else {
        let (finding, verdict) = match &tied {
            Ok(Tie { side: None, .. }) => ("This is your game.".into(), "VERIFIED"),
            Ok(Tie { side: Some(side), .. }) => (format!("Its {side} is your game."), "VERIFIED"),
            Err(difference) => {
                (format!("This is NOT your game: {}", one_line(difference)), "NOT VERIFIED")
            }
        };
        output::print_line(format_args!(
            "The certificate proves: {statement}\ndigest: {digest}\n{finding}\ns {verdict}"
        ))?;
    }
    Ok(if tied.is_ok() { Verdict::Verified } else { Verdict::Failed })
}

//! `avoidcert report`: the audit as a web page.

use super::options::LimitOptions;
use super::output::{self, OutputFile};
use super::verdict::Verdict;
use crate::audit;
use crate::report::{self, Report};
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of certificates, with its ledger.txt: the papers', or your own
    #[arg(default_value = "certificates")]
    dir: PathBuf,
    /// Where to write the page. It is written even if the audit fails, and then says so
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    /// Treat the folder as your own, even if a file has the name of one of the papers'
    #[arg(long)]
    ledger_only: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(Args { dir, output, ledger_only, limits }: Args, json: bool) -> Result<Verdict> {
    let file = OutputFile::new(&output, &audit::paths(&dir)?)?;
    let sign = if ledger_only { None } else { audit::sign_of_the_papers(&dir)? };
    let Report { page, problems } =
        limits.without_default().enforce("checking the folder", |_| match sign {
            Some(_) => report::of_the_papers(&dir),
            None => report::of_own_folder(&dir),
        })?;
    file.write(page.as_bytes())?;
    let verified = problems.is_empty();
    if json {
        output::print_line(serde_json::json!({
            "verified": verified,
            "papers": sign.is_some(),
            "problems": problems,
            "bytes": page.len(),
        }))?;
    } else {
        problems.iter().for_each(|problem| output::warn(&format!("FAILED {problem}")));
        match sign {
            Some(sign) if !verified => output::warn(&format!(
                "note: this was audited as the papers' folder, since {sign}; for your own give --ledger-only"
            )),
            None if !audit::has_ledger(&dir) => {
                output::warn("note: `avoidcert ledger DIR` writes a folder's ledger");
            }
            _ => {}
        }
        let verdict = if verified { "every certificate is verified" } else { "the audit FAILED" };
        output::print_line(one_line(format!("Wrote {}: {verdict}", output.display())))?;
    }
    Ok(if verified { Verdict::Verified } else { Verdict::Failed })
}

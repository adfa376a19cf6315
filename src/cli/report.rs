//! `avoidcert report`: the audit as a web page.

use super::output::{self, OutputFile};
use super::verdict::Verdict;
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use crate::{audit, report};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of certificates, with its ledger.txt
    #[arg(default_value = "certificates")]
    dir: PathBuf,
    /// Where to write the page. It is written even if the audit fails, and then says so
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let file = OutputFile::new(&args.output, &audit::paths(&args.dir)?)?;
    let audit = audit::audit(&args.dir)?;
    let (page, problems) = (report::page(&audit)?, report::problems(&audit));
    file.write(page.as_bytes())?;
    if json {
        let object = serde_json::json!({"verified": audit.passed(), "problems": problems, "bytes": page.len()});
        output::print_line(object)?;
    } else {
        problems.iter().for_each(|problem| output::warn(&format!("FAILED {problem}")));
        let verdict =
            if audit.passed() { "every certificate is verified" } else { "the audit FAILED" };
        output::print_line(one_line(format!("Wrote {}: {verdict}", args.output.display())))?;
    }
    Ok(if audit.passed() { Verdict::Verified } else { Verdict::Failed })
}

//! `avoidcert join`: gathers the results of a folder of jobs, and writes the root once it can.

use super::options::LimitOptions;
use super::result::{add_statement, add_winner, with_budget};
use super::verdict::Verdict;
use super::{output, tally};
use crate::parts::{self, Folder, Standing};
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder that `split` made
    dir: PathBuf,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(Args { dir, limits }: Args, json: bool) -> Result<Verdict> {
    let (Standing { tally, root }, folder) = limits.enforce("gathering the results", |watch| {
        let folder = Folder::open(&dir)?;
        Ok((parts::join(&folder, output::warn, watch)?, folder))
    })?;
    if json {
        let mut object = tally::to_json(&tally, root.is_some());
        if let Some(root) = &root {
            add_winner(&mut object, &root.claims()[0]);
            add_statement(&mut object, root);
        }
        output::print_line(object)?;
    } else {
        output::print(tally::in_words(&tally))?;
        output::print_line(match &root {
            None => tally::WHAT_NEXT.into(),
            Some(root) => format!(
                "{}\nroot: {} bytes, verified with its parts{}, saved as {}",
                root.verified(),
                root.bytes().len(),
                with_budget(root),
                one_line(folder.root_path().display())
            ),
        })?;
    }
    Ok(if root.is_some() { Verdict::Verified } else { Verdict::Unfinished })
}

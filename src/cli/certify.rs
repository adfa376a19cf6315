//! Solving and checking one input of `avoidcert solve`, alone or in a stream.

use super::output::OutputFile;
use super::result::rescue;
use super::solve_args::Args;
use crate::input::argument::Entry;
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::Watch;
use crate::solve;

pub(super) fn certify(
    entry: Entry,
    args: &Args,
    file: Option<&OutputFile>,
    watch: Watch,
) -> Result<Certified> {
    let notes = Notes { source: entry.names, ..Notes::default() };
    let unchecked =
        watch.run(|watch| solve::unchecked(entry.problem, args.kinds(), &notes, watch))?;
    let mut cut_short = None;
    let checked = watch.run(|_| {
        unchecked.check(None).map_err(|(error, unchecked)| {
            cut_short =
                (matches!(error, Error::Limit(_)) && unchecked.fits_a_file()).then_some(unchecked);
            error
        })
    });
    // The watch would end the process in the middle of a long write.
    drop(watch);
    if let (Some(unchecked), Some(file)) = (cut_short, file.filter(|file| file.is_regular())) {
        rescue(&unchecked, file, &args.input.input().paths());
    }
    checked
}

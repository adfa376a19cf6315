//! Finding and reading the files of a folder of certificates.

use crate::proof::certified::read_bounded;
use crate::runtime::error::{Error, Result};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::Path;
use walkdir::WalkDir;

/// The paths of all `.cert` files in the folder and below it, with `/` on every system.
///
/// Whatever a line of the ledger could not hold becomes U+FFFD, so that such a file fails to open.
pub(crate) fn certificate_names(dir: &Path) -> Result<BTreeSet<String>> {
    std::fs::read_dir(dir).map_err(|cause| Error::file(dir, cause))?;
    let mut names = BTreeSet::new();
    for found in WalkDir::new(dir).min_depth(1) {
        let found = found.map_err(Error::input)?;
        let parts = found.path().strip_prefix(dir).unwrap_or(found.path()).iter();
        let name = parts.map(|part| part.to_string_lossy()).join("/");
        if name.to_ascii_lowercase().ends_with(".cert") {
            names.insert(name.replace(char::is_control, "\u{fffd}"));
        }
    }
    Ok(names)
}

/// Refuses pipes and devices, on which a read could wait for ever.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Error::file(path, "not a regular file"));
    }
    read_bounded(path)
}

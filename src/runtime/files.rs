//! Output files: never half written, and never in the place of an input.

use crate::runtime::error::{Error, Result};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How the name of an unfinished file begins. Only a killed process leaves one behind.
pub(crate) const TEMPORARY_PREFIX: &str = ".avoidcert-";

/// Writes beside `path`, then renames, so that the old file survives any failure.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let existing = path.metadata().ok();
        // Renaming over a device or a pipe would replace it.
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return std::fs::write(path, bytes);
        }
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder, |name| std::fs::File::create_new(name))?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_data()?;
        file.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|cause| Error::file(path, format!("cannot write: {cause}")))
}

/// Refuses, before any long search, an output that is an input or that has no place to go.
pub(crate) fn check_output(output: &Path, inputs: &[&Path]) -> Result<()> {
    if output == Path::new("-") {
        return Err(Error::Input("an output needs the name of a file, not `-`".into()));
    }
    if output.is_dir() {
        return Err(Error::file(output, "cannot write: this is a folder"));
    }
    let Some(place) = place(output) else {
        return Err(Error::file(output, "cannot write: its folder does not exist"));
    };
    // Linux resolves this name to the file that the shell redirected, if there is one.
    let standard_input = Path::new("/dev/stdin");
    let inputs =
        inputs.iter().map(|&input| if input == Path::new("-") { standard_input } else { input });
    if output.is_file() && inputs.filter_map(self::place).any(|input| input == place) {
        return Err(Error::file(output, "this is an input, and will not be overwritten"));
    }
    Ok(())
}

/// The file that a path names, whether or not it exists yet.
pub(crate) fn place(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let absolute = std::path::absolute(path).ok()?;
        Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?))
    })
}

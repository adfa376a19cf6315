//! Writing files and standard streams, with no panic and no half-written file.

use crate::error::{Error, Result};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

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

/// Prints to standard output as it stands. A closed pipe is an error, not a panic.
pub(crate) fn print(text: impl Display) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    write!(out, "{text}")
        .and_then(|()| out.flush())
        .map_err(|cause| Error::Input(format!("cannot write to standard output: {cause}")))
}

pub(crate) fn print_line(text: impl Display) -> Result<()> {
    print(format_args!("{text}\n"))
}

/// Prints a line to standard error, where a failure cannot be reported.
pub(crate) fn warn(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", plain(&text.to_string()));
}

/// Replaces the line of progress on a terminal. An empty text clears it.
pub(crate) fn progress(text: impl Display) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{:79.79}\r", text.to_string());
    }
}

/// Users' text without the control characters that a terminal would obey.
pub(crate) fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

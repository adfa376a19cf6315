//! The standard streams. A failure to write is never a panic.

use crate::runtime::error::{Error, Result};
use crate::runtime::text::plain;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Prints to standard output as it stands. A closed pipe is an error, not a panic.
pub(super) fn print(text: impl Display) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    write!(out, "{text}")
        .and_then(|()| out.flush())
        .map_err(|cause| Error::Input(format!("cannot write to standard output: {cause}")))
}

pub(super) fn print_line(text: impl Display) -> Result<()> {
    print(format_args!("{text}\n"))
}

/// Prints a line to standard error, where a failure cannot be reported.
pub(super) fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", plain(text));
}

/// Replaces the line of progress on a terminal. An empty text clears it.
pub(super) fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:79.79}\r");
    }
}

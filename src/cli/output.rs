//! The standard streams, and output files that may be one of them. A failed write is never a panic.

use crate::runtime::error::{Error, Result};
use crate::runtime::files::{Destination, check_output, write_file, write_unless_different};
use crate::runtime::text::one_line;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Set once an output file is standard output, so that no words are mixed into it.
static WORDS_TO_STANDARD_ERROR: AtomicBool = AtomicBool::new(false);
static IS_PROGRESS_SHOWN: AtomicBool = AtomicBool::new(false);

/// A file that the user asked for, and that can be written as far as can be told in advance.
pub(super) struct OutputFile {
    pub path: PathBuf,
    pub destination: Destination,
    /// Whether a file that is found in its place must stay.
    pub must_be_new: bool,
}

impl OutputFile {
    pub fn new(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<OutputFile> {
        let destination = check_output(path, inputs)?;
        WORDS_TO_STANDARD_ERROR.fetch_or(destination == Destination::STANDARD_OUTPUT, Relaxed);
        Ok(OutputFile { path: path.to_owned(), destination, must_be_new: false })
    }

    pub fn optional(
        path: Option<&Path>,
        inputs: &[impl AsRef<Path>],
    ) -> Result<Option<OutputFile>> {
        path.map(|path| OutputFile::new(path, inputs)).transpose()
    }

    pub fn is_regular(&self) -> bool {
        matches!(self.destination, Destination::File(_))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        if self.must_be_new && self.is_regular() {
            return self.write_new(bytes);
        }
        if self.destination != Destination::STANDARD_OUTPUT {
            return write_file(&self.path, bytes);
        }
        let mut out = io::stdout().lock();
        out.write_all(bytes).and_then(|()| out.flush()).map_err(failed("output"))
    }

    fn write_new(&self, bytes: &[u8]) -> Result<()> {
        if write_unless_different(&self.path, bytes)? {
            return Ok(());
        }
        Err(Error::file(&self.path, "another run has just written this, so it is not overwritten"))
    }
}

fn failed(stream: &str) -> impl Fn(io::Error) -> Error {
    move |cause| Error::input(format!("cannot write to standard {stream}: {cause}"))
}

/// Prints a result as it stands.
pub(super) fn print(text: impl Display) -> Result<()> {
    let (stream, name): (Box<dyn Write>, _) = match WORDS_TO_STANDARD_ERROR.load(Relaxed) {
        true => (Box::new(io::stderr()), "error"),
        false => (Box::new(io::stdout().lock()), "output"),
    };
    progress_is_over();
    let mut out = io::BufWriter::new(stream);
    write!(out, "{text}").and_then(|()| out.flush()).map_err(failed(name))
}

pub(super) fn print_line(text: impl Display) -> Result<()> {
    print(format_args!("{text}\n"))
}

/// Prints one line to standard error, where a failure cannot be reported.
pub(super) fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", one_line(text));
}

/// Prints an error, and gives its exit code.
pub(super) fn fail(error: &Error) -> u8 {
    warn(&format!("error: {error}"));
    error.exit_code()
}

/// For an allocator that the system has refused memory. Not part of the library's API.
pub fn exit_for_lack_of_memory() -> ! {
    let _ = report_refusal();
    std::process::exit(3)
}

/// It allocates nothing.
fn report_refusal() -> io::Result<()> {
    let mut out = io::stderr().lock();
    write!(out, "error: the system's memory limit was reached")?;
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit};
        for (flag, resource) in [('v', Resource::As), ('d', Resource::Data)] {
            if let Some(bytes) = getrlimit(resource).current {
                write!(out, " (ulimit -{flag} {})", bytes / 1024)?;
            }
        }
    }
    writeln!(out)
}

/// Replaces the line of progress on a terminal. An empty text clears it.
pub(super) fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:79.79}\r");
        IS_PROGRESS_SHOWN.store(!text.is_empty(), Relaxed);
    }
}

/// Words would otherwise be printed over a part of the line.
fn progress_is_over() {
    if IS_PROGRESS_SHOWN.load(Relaxed) {
        progress("");
    }
}

//! What came of reading one input.

use super::instance::Parsed;
use super::text::{FURTHER_WARNINGS, MOST_WARNINGS};
use crate::runtime::error::{Error, Result};
use crate::runtime::text::Warn;
use std::path::Path;

/// The contents of one file: one instance, or any number in a stream or collection of graphs.
#[derive(Debug)]
pub(crate) struct Reading {
    pub instances: Vec<Parsed>,
    pub warnings: Vec<String>,
}

impl Reading {
    /// Sends the warnings, and gives the instances.
    pub fn warn(self, sink: Warn) -> Vec<Parsed> {
        for warning in self.warnings.iter().take(MOST_WARNINGS) {
            sink(&format!("warning: {warning}"));
        }
        if self.warnings.len() > MOST_WARNINGS {
            sink(FURTHER_WARNINGS);
        }
        self.instances
    }

    /// Sends the warnings, and refuses a stream.
    pub fn only(self, origin: &str, sink: Warn) -> Result<Parsed> {
        match self.instances.len() {
            0 => Err(empty(origin)),
            1 => Ok(self.warn(sink).remove(0)),
            count => {
                let cause = format!("a second graph; expected one graph, found {count}");
                Err(Error::input(cause).at_line(origin, self.instances[1].line))
            }
        }
    }
}

/// What messages call this input.
pub(crate) fn origin(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub(super) fn empty(origin: &str) -> Error {
    Error::input("the input is empty").in_file(origin)
}

//! Where a game, a graph or a formula comes from.

use super::boards;
use super::listed::Listed;
use super::short_names::{self, Plus};
use crate::formats::{self, Instance, Parsed, ReadOptions};
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::text::Warn;
use std::path::{Path, PathBuf};

const KNOWN: &str = "The boards are sim:N, mnk:M,N,K, cube:N,D, ap:N,K, hex:N and polyomino:SHAPE,M,N. \
    The graphs are such as K5, P4, C5, I6, Q3, K3,3, 2K2, K4-e, P3uK1 (a union), P3vK1 (a join), P3xP5 (a product)";
pub(super) const BIPARTITE_NEEDS_A_FILE: &str = "--bipartite goes only with a file";

/// A board, a graph or a formula to be [read](crate::Solver::read). Nothing is checked until then.
#[derive(Clone, Debug)]
pub struct Input(Source);

#[derive(Clone, Debug)]
enum Source {
    /// A file if there is one, `-` for standard input, or else a short name.
    Argument(PathBuf),
    File(PathBuf),
    Name(String),
    Text(String),
    Listed(Listed),
}

impl Input {
    /// A file in any format that the command line reads. It must hold one game, graph or formula.
    pub fn file(path: impl Into<PathBuf>) -> Input {
        let path = path.into();
        // To the readers a bare `-` is standard input.
        Input(Source::File(if path == Path::new("-") { "./-".into() } else { path }))
    }

    /// What such a file would hold.
    pub fn text(text: impl Into<String>) -> Input {
        Input(Source::Text(text.into()))
    }

    /// The short name of a board or a graph, such as `sim:6`, `mnk:3,3,3` or `K3,3`. It is never
    /// taken for a file.
    pub fn name(name: impl Into<String>) -> Input {
        Input(Source::Name(name.into()))
    }

    /// The names of all the vertices, and sets of them. A vertex may be in no set. A name is one
    /// word of visible characters. In monotone play `+` joins moves, so if a name holds one, the
    /// moves go by number.
    pub fn sets(
        vertices: impl IntoIterator<Item = impl ToString>,
        sets: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>,
    ) -> Input {
        let sets = sets.into_iter().map(names).collect();
        Input(Source::Listed(Listed::Sets { vertices: names(vertices), sets }))
    }

    /// The names of all the vertices of a graph, as for [`sets`](Self::sets), and its edges. An
    /// edge may be given twice, and either way round.
    pub fn graph<V: ToString>(
        vertices: impl IntoIterator<Item = impl ToString>,
        edges: impl IntoIterator<Item = (V, V)>,
    ) -> Input {
        let edges = edges.into_iter().map(|(a, b)| [a.to_string(), b.to_string()]).collect();
        Input(Source::Listed(Listed::Graph { vertices: names(vertices), edges }))
    }

    /// A word of the command line.
    pub(crate) fn argument(word: impl Into<PathBuf>) -> Input {
        Input(Source::Argument(word.into()))
    }

    /// The file that it is, or may be.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.0 {
            Source::Argument(path) | Source::File(path) => Some(path),
            Source::Name(_) | Source::Text(_) | Source::Listed(_) => None,
        }
    }

    /// The short name that it is, or may be.
    pub(super) fn word(&self) -> Option<&str> {
        match &self.0 {
            Source::Argument(word) => word.to_str(),
            Source::Name(name) => Some(name),
            Source::File(_) | Source::Text(_) | Source::Listed(_) => None,
        }
    }

    /// What messages call it.
    pub(crate) fn origin(&self) -> String {
        match &self.0 {
            Source::Argument(path) | Source::File(path) => formats::origin(path),
            Source::Name(name) => name.clone(),
            Source::Text(_) => "the text".into(),
            Source::Listed(Listed::Sets { .. }) => "the sets".into(),
            Source::Listed(Listed::Graph { .. }) => "the graph".into(),
        }
    }

    /// Says that the error is about this input.
    pub(crate) fn locate(&self, error: Error) -> Error {
        match &self.0 {
            Source::File(path) => error.in_file(path),
            _ => error.about(self.origin()),
        }
    }

    /// The board or graph that it names. `None` if it is no name: for an argument, if it is a file or
    /// is spelled as one.
    pub(super) fn short_name(&self, plus: Plus) -> Option<Result<Parsed>> {
        let name = self.word()?;
        let (may_be_path, things) = match self.path() {
            Some(path) if path.exists() && !path.is_dir() => return None,
            Some(path) => (
                name == "-" || path.is_dir() || name.contains(['.', '/', '\\']),
                "file, board or graph",
            ),
            None => (false, "board or graph"),
        };
        let parsed = |graph| Parsed {
            instance: Instance::Graph(graph),
            names: short_names::vertex_names(name),
            line: 1,
        };
        let unknown = || {
            let cause = format!("no {things} has this name. {KNOWN}, {}", short_names::listed());
            Error::input(cause).about(name)
        };
        boards::board(name)
            .map(|built| built.map(|(parsed, _)| parsed))
            .or_else(|| Some(short_names::graph(name, plus)?.map(parsed)))
            .or_else(|| (!may_be_path).then(|| Err(unknown())))
    }

    /// Its short name, or nothing if it has none. A `+` in it has been read as a join.
    pub(super) fn name_for_notes(&self) -> String {
        let is_file = self.path().is_some_and(Path::is_file);
        self.word()
            .filter(|_| !is_file && self.path() != Some(Path::new("-")))
            .unwrap_or_default()
            .replace('+', "v")
    }

    /// Its one instance, if it is no short name. A stream is refused.
    pub(crate) fn read(&self, options: ReadOptions, warn: Warn) -> Result<Parsed> {
        let origin = self.origin();
        match &self.0 {
            Source::Argument(path) | Source::File(path) => {
                formats::read_path(path, options)?.only(&origin, warn)
            }
            Source::Text(text) => formats::read(&origin, text.as_bytes(), options)
                .and_then(|reading| reading.only(&origin, warn))
                .map_err(in_no_file),
            Source::Listed(_) if options.bipartite.is_some() => usage(BIPARTITE_NEEDS_A_FILE),
            Source::Listed(listed) => listed.numbered().map_err(|error| self.locate(error)),
            Source::Name(_) => unreachable!("a short name is looked up"),
        }
    }
}

/// The readers take every origin for the name of a file.
fn in_no_file(mut error: Error) -> Error {
    error.detail_mut().file = None;
    error
}

fn names(vertices: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    vertices.into_iter().map(|vertex| vertex.to_string()).collect()
}

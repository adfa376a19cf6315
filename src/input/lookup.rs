//! An argument that is either a file or the short name of a board or graph.

use super::boards;
use super::rules::RulesName;
use super::short_names::{self, Plus};
use crate::formats::{Instance, Parsed, ReadOptions, origin, read_path};
use crate::runtime::error::{Error, Result};
use crate::runtime::text::Sink;
use avoidcert_check::Graph;
use std::path::{Path, PathBuf};

const KNOWN: &str = "no file, board or graph has this name. The boards are sim:N, mnk:M,N,K, \
    cube:N,D, ap:N,K and polyomino:SHAPE,N. The graphs are such as K5, P4, C5, I6, K3,3, 2K2, K4-e, \
    P3uK1 (a union), P3vK1 (a join)";

/// The board or graph with this short name. `None` if the argument is a file, or is spelled as one.
pub(super) fn short_name(argument: &Path, plus: Plus) -> Option<Result<Parsed>> {
    let name = argument.to_str().filter(|_| !argument.exists() || argument.is_dir())?;
    let parsed = |graph| Parsed { instance: Instance::Graph(graph), names: Vec::new(), line: 1 };
    let is_path = name == "-" || argument.is_dir() || name.contains(['.', '/', '\\']);
    let unknown = || Error::file(argument, format!("{KNOWN}, {}", short_names::listed()));
    boards::board(name)
        .or_else(|| Some(short_names::graph(name, plus)?.map(parsed)))
        .or_else(|| (!is_path).then(|| Err(unknown())))
}

fn one_instance(argument: &Path, wants_graph: bool, plus: Plus, warn: Sink) -> Result<Parsed> {
    let options = ReadOptions { wants_graph, ..ReadOptions::default() };
    let from_file = || read_path(argument, options)?.only(&origin(argument), warn);
    short_name(argument, plus).unwrap_or_else(from_file)
}

pub(super) fn sets(argument: &Path, warn: Sink) -> Result<Parsed> {
    one_instance(argument, false, Plus::Doubtful, warn)
}

pub(crate) fn graph(argument: &Path, warn: Sink) -> Result<Graph> {
    graph_with(argument, Plus::Doubtful, warn)
}

fn graph_with(argument: &Path, plus: Plus, warn: Sink) -> Result<Graph> {
    let Parsed { instance, .. } = one_instance(argument, true, plus, warn)?;
    instance.into_graph().map_err(|error| error.about(origin(argument)))
}

/// Without repeats.
pub(super) fn patterns(arguments: &[PathBuf], rules: RulesName, warn: Sink) -> Result<Vec<Graph>> {
    let plus = if rules == RulesName::HGame { Plus::AsInTheorem3 } else { Plus::Doubtful };
    let mut patterns = Vec::new();
    for argument in arguments {
        let pattern = graph_with(argument, plus, warn)?;
        let name = argument.to_str().filter(|name| short_names::graph(name, plus).is_some());
        if let Some(name) = name.filter(|_| argument.is_file()) {
            warn(&format!("note: the pattern is the file {name}, not the graph of that name"));
        }
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    Ok(patterns)
}

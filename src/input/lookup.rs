//! The inputs beside the game itself: patterns, the second player's sets, and a reduction's targets.

use super::rules::RulesName;
use super::short_names::{self, Plus};
use super::source::Input;
use crate::formats::{Parsed, ReadOptions};
use crate::runtime::error::Result;
use crate::runtime::text::Warn;
use avoidcert_check::Graph;
use std::path::Path;

fn one_instance(input: &Input, wants_graph: bool, plus: Plus, warn: Warn) -> Result<Parsed> {
    let options = ReadOptions { wants_graph, ..ReadOptions::default() };
    input.short_name(plus).unwrap_or_else(|| input.read(options, warn))
}

pub(crate) fn instance(input: &Input, wants_graph: bool, warn: Warn) -> Result<Parsed> {
    one_instance(input, wants_graph, Plus::Doubtful, warn)
}

pub(crate) fn graph(input: &Input, warn: Warn) -> Result<Graph> {
    graph_with(input, Plus::Doubtful, warn)
}

fn graph_with(input: &Input, plus: Plus, warn: Warn) -> Result<Graph> {
    let Parsed { instance, .. } = one_instance(input, true, plus, warn)?;
    instance.into_graph().map_err(|error| input.locate(error))
}

/// Without repeats.
pub(super) fn patterns(inputs: &[Input], rules: RulesName, warn: Warn) -> Result<Vec<Graph>> {
    let plus = if rules == RulesName::HGame { Plus::AsInTheorem3 } else { Plus::Doubtful };
    let mut patterns = Vec::new();
    for input in inputs {
        let pattern = graph_with(input, plus, warn)?;
        let name = input.word().filter(|name| short_names::graph(name, plus).is_some());
        if let Some(name) = name.filter(|_| input.path().is_some_and(Path::is_file)) {
            warn(&format!("note: the pattern is the file {name}, not the graph of that name"));
        }
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    Ok(patterns)
}

//! Reads formulas, hypergraphs and graphs from the files that `docs/formats.md` describes.

mod detect;
mod dimacs;
mod graph6;
mod graphs;
mod hypergraphs;
mod named;
mod qdimacs;
pub(crate) mod short_names;
#[cfg(test)]
mod tests;
mod text;

use crate::error::{Error, Result};
use crate::output;
use avoidcert_check::{Formula, Graph, Hypergraph, Vertex};
use std::io::Read;
use std::path::Path;
use text::Text;

const MAX_INPUT_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// A formula in QDIMACS or plain CNF: `p cnf`
    #[value(alias = "cnf")]
    Qdimacs,
    /// An hMETIS hypergraph, whose header gives edges, then vertices
    Hmetis,
    /// A PACE hypergraph: `p hs`
    #[value(alias = "hs")]
    PaceHypergraph,
    /// A PACE graph: `p ds`, `p tw` or `p td`
    #[value(alias = "gr")]
    PaceGraph,
    /// A DIMACS graph: `p edge`
    #[value(alias = "col")]
    DimacsGraph,
    /// Graphs in graph6 or sparse6, one on each line
    #[value(aliases = ["sparse6", "g6", "s6"])]
    Graph6,
    /// A hypergraph or graph with named vertices and no header
    Named,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instance {
    Formula(Formula),
    Hypergraph(Hypergraph),
    Graph(Graph),
}

#[derive(Clone, Debug)]
pub(crate) struct Parsed {
    pub instance: Instance,
    /// The name of each vertex. Empty if they are 1, 2, 3, ...
    pub names: Vec<String>,
    /// The line on which the instance begins.
    pub line: usize,
}

/// The contents of one file: at least one instance, and more only in graph6 and sparse6.
#[derive(Debug)]
pub(crate) struct Reading {
    pub instances: Vec<Parsed>,
    pub warnings: Vec<String>,
    origin: String,
}

impl Reading {
    /// Prints the warnings, and gives the instances.
    pub fn warn(self) -> Vec<Parsed> {
        self.warnings.iter().for_each(|warning| output::warn(format_args!("warning: {warning}")));
        self.instances
    }

    /// Prints the warnings, and refuses a stream.
    pub fn only(self) -> Result<Parsed> {
        if let Some(Parsed { line, .. }) = self.instances.get(1) {
            let cause = "a second graph, where only one is expected";
            return Err(Error::Input(format!("{}, line {line}: {cause}", self.origin)));
        }
        Ok(self.warn().remove(0))
    }
}

/// `origin` names the input in messages. Without a format, the content decides.
pub(crate) fn read(origin: &str, bytes: &[u8], format: Option<Format>) -> Result<Reading> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(too_long(origin));
    }
    let text = Text::decode(origin, bytes)?;
    let instances = match format.map_or_else(|| detect::format(&text), Ok)? {
        Format::Qdimacs => vec![qdimacs::read(&text)?],
        Format::Hmetis => vec![hypergraphs::read_hmetis(&text)?],
        Format::PaceHypergraph => vec![hypergraphs::read_pace(&text)?],
        Format::PaceGraph | Format::DimacsGraph => vec![graphs::read(&text)?],
        Format::Graph6 => graph6::read(&text)?,
        Format::Named => vec![named::read(&text)?],
    };
    Ok(Reading { instances, warnings: text.into_warnings(), origin: origin.into() })
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read_path(path: &Path, format: Option<Format>) -> Result<Reading> {
    let (origin, mut bytes, most) = (origin(path), Vec::new(), MAX_INPUT_BYTES as u64);
    let outcome = if path == Path::new("-") {
        std::io::stdin().lock().take(most + 1).read_to_end(&mut bytes)
    } else if path.metadata().is_ok_and(|file| file.len() > most) {
        return Err(too_long(&origin));
    } else {
        std::fs::File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
    };
    outcome.map_err(|cause| Error::Input(format!("{origin}: cannot read: {cause}")))?;
    read(&origin, &bytes, format)
}

/// What messages call this input.
pub(crate) fn origin(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn too_long(origin: &str) -> Error {
    Error::Limit(format!("{origin}: past the limit on the size of an input (256 MiB)"))
}

/// Reads the bytes in every way, and panics unless what is read is written and read back unchanged.
#[cfg(any(test, fuzzing))]
pub(crate) fn fuzz(bytes: &[u8]) {
    let formats = <Format as clap::ValueEnum>::value_variants().iter().copied().map(Some);
    for reading in formats.chain([None]).filter_map(|format| read("input", bytes, format).ok()) {
        for Parsed { instance, .. } in reading.instances {
            let written = instance.to_string();
            let again = read("written", written.as_bytes(), None).expect("our own file is read");
            assert_eq!(again.instances[0].instance, instance);
        }
    }
}

/// QDIMACS, `p hs` or `p ds`.
impl std::fmt::Display for Instance {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Instance::Formula(formula) => formula.fmt(f),
            Instance::Hypergraph(sets) => avoidcert_check::Board::Hypergraph(sets.clone()).fmt(f),
            Instance::Graph(graph) => graph.fmt(f),
        }
    }
}

impl Instance {
    /// A graph counts as the hypergraph of its edges.
    pub fn into_hypergraph(self) -> Result<Hypergraph> {
        match self {
            Instance::Formula(_) => Err(Error::Input("this is a formula, not a hypergraph".into())),
            Instance::Hypergraph(sets) => Ok(sets),
            Instance::Graph(Graph { vertices, edges }) => {
                let edges = edges.into_iter().map(|(a, b)| vec![a, b]).collect();
                Ok(Hypergraph { vertices, edges })
            }
        }
    }

    /// A hypergraph counts as a graph if each of its edges lists two vertices.
    pub fn into_graph(self) -> Result<Graph> {
        let sets = match self {
            Instance::Formula(_) => {
                return Err(Error::Input("this is a formula, not a graph".into()));
            }
            Instance::Graph(graph) => return Ok(graph),
            Instance::Hypergraph(sets) => sets,
        };
        let ends = |(edge, number): (&Vec<Vertex>, usize)| match edge[..] {
            [a, b] => Ok((a, b)),
            _ => Err(Error::Input(format!(
                "this is a hypergraph, not a graph: edge {number} has size {}",
                edge.len()
            ))),
        };
        let edges = sets.edges.iter().zip(1..).map(ends).collect::<Result<_>>()?;
        Ok(graphs::simple(sets.vertices, edges))
    }
}

//! A board or formula as Python hands it over. It stays in Python's memory until a solver's thread
//! unpacks it, so that the calling thread needs little of its own.

use avoidcert::Input;
use avoidcert::cli::keywords::{Inputs, argument, distinct_names};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use std::path::PathBuf;
use std::sync::Arc;

/// Ends each set among the numbers.
const END: u32 = u32::MAX;

#[pyclass(frozen, from_py_object, module = "avoidcert._native")]
#[derive(Clone)]
pub struct Given(Arc<Source>);

enum Source {
    /// A label for each vertex, each followed by a zero byte; and the vertices of each set or edge,
    /// as 32-bit numbers from 0.
    Listed {
        is_graph: bool,
        labels: PyBackedBytes,
        numbers: PyBackedBytes,
    },
    Text(PyBackedStr),
    Argument(PyBackedStr),
    File(PathBuf),
}

#[pymethods]
impl Given {
    #[staticmethod]
    fn listed(is_graph: bool, labels: PyBackedBytes, numbers: PyBackedBytes) -> Given {
        Given(Source::Listed { is_graph, labels, numbers }.into())
    }

    #[staticmethod]
    fn text(text: PyBackedStr) -> Given {
        Given(Source::Text(text).into())
    }

    #[staticmethod]
    fn argument(word: PyBackedStr) -> Given {
        Given(Source::Argument(word).into())
    }

    #[staticmethod]
    fn file(path: PathBuf) -> Given {
        Given(Source::File(path).into())
    }

    /// The names that listed vertices get.
    fn names(&self) -> Vec<String> {
        match &*self.0 {
            Source::Listed { labels, .. } => names(labels),
            Source::Text(_) | Source::Argument(_) | Source::File(_) => Vec::new(),
        }
    }
}

impl Given {
    pub fn input(&self) -> Input {
        match &*self.0 {
            Source::Listed { is_graph, labels, numbers } => listed(*is_graph, labels, numbers),
            Source::Text(text) => Input::text(&**text),
            Source::Argument(word) => argument(word),
            Source::File(path) => Input::file(path),
        }
    }
}

/// Each is the value of the keyword beside it.
pub fn inputs(given: &[(String, Given)]) -> Inputs {
    Inputs(given.iter().map(|(keyword, given)| (keyword.clone(), given.input())).collect())
}

fn names(labels: &[u8]) -> Vec<String> {
    distinct_names(String::from_utf8_lossy(labels).split_terminator('\0'))
}

fn listed(is_graph: bool, labels: &[u8], numbers: &[u8]) -> Input {
    let names = names(labels);
    let name = |&number: &u32| &names[number as usize];
    let numbers: Vec<u32> = numbers.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect();
    if is_graph {
        return Input::graph(&names, numbers.as_chunks().0.iter().map(|[a, b]| (name(a), name(b))));
    }
    let sets = numbers.split_inclusive(|&number| number == END);
    Input::sets(&names, sets.map(|set| set[..set.len() - 1].iter().map(name)))
}

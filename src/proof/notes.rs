//! The user's names for the vertices and the board, kept in the part of a certificate that checkers ignore.

use serde::{Deserialize, Serialize};

/// The names in the files of the first and the second claim: of a hypergraph's vertices, or of a
/// (host) graph's. An empty list means 1, 2, 3, ...
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notes {
    pub source: Vec<String>,
    pub target: Vec<String>,
    #[serde(flatten)]
    pub short: ShortNames,
}

/// The short names, such as `K7` and `C7`, from which the board was built. Each is empty if there was none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ShortNames {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub board: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pattern: String,
}

impl Notes {
    pub fn of_vertices(source: Vec<String>, target: Vec<String>) -> Notes {
        Notes { source, target, short: ShortNames::default() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        if *self == Notes::default() {
            return Vec::new();
        }
        serde_json::to_vec(self).expect("lists of strings are JSON")
    }

    /// Another generator may keep anything there, so what is not ours counts as no names.
    pub fn from_bytes(bytes: &[u8]) -> Notes {
        serde_json::from_slice(bytes).unwrap_or_default()
    }
}

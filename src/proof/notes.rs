//! The user's vertex names, kept in the part of a certificate that checkers ignore.

use serde::{Deserialize, Serialize};

/// The names in the files of the first and the second claim: of a hypergraph's vertices, or of a
/// (host) graph's. An empty list means 1, 2, 3, ...
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notes {
    pub source: Vec<String>,
    pub target: Vec<String>,
}

impl Notes {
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

//! What the keywords of every call have in common.

use crate::input::{Input, Options};
use crate::runtime::error::{Error, Result};
use itertools::Itertools;

/// The values that are boards or graphs, each with its keyword. They are not among the words.
pub struct Inputs(pub Vec<(String, Input)>);

impl Inputs {
    pub(super) fn all(&self, keyword: &str) -> Vec<Input> {
        self.0.iter().filter(|(own, _)| own == keyword).map(|(_, input)| input.clone()).collect()
    }

    pub(super) fn one(&self, keyword: &str) -> Option<Input> {
        self.all(keyword).pop()
    }

    /// Adds those whose keywords begin with the prefix.
    pub(super) fn complete(&self, options: Options, prefix: &str) -> Options {
        if self.0.is_empty() {
            return options;
        }
        Options {
            patterns: self.all(&format!("{prefix}pattern")),
            second_patterns: self.all(&format!("{prefix}second_pattern")),
            second_sets: self.one(&format!("{prefix}second_sets")),
            ..options
        }
    }
}

/// A file if there is one of this name, and otherwise a short name. It is never standard input.
pub fn argument(word: &str) -> Input {
    if word == "-" { Input::file(word) } else { Input::argument(word) }
}

pub(super) fn parse<T: clap::Args>(words: &[String]) -> Result<T> {
    let command = T::augment_args(clap::Command::new("avoidcert").no_binary_name(true));
    let parsed = command.try_get_matches_from(words).and_then(|found| T::from_arg_matches(&found));
    parsed.map_err(|error| {
        let message = error.render().to_string();
        // The rest is advice for a shell.
        let complaint =
            message.lines().take_while(|line| !line.is_empty()).map(str::trim).join(" ");
        Error::input(complaint.trim_start_matches("error: "))
    })
}

//! The namespace of an exported file, which lets several be imported together.

use crate::runtime::error::{Error, Result};
use crate::runtime::text::{is_invisible, one_line};
use itertools::Itertools;
use std::ffi::OsStr;
use std::fmt;
use std::path::Path;

/// The name of the theorem, within its namespace.
pub(crate) const THEOREM: &str = "outcome";

/// All of core Lean's keywords that start with a capital.
const CAPITALISED_KEYWORDS: [&str; 4] = ["Prop", "Sort", "StateRefT", "Type"];

/// It prints as one Lean name.
pub(crate) struct Namespace(String);

impl Namespace {
    /// The name of the file's module, which no other file of its Lake project has. Where there is
    /// no lakefile yet, the working folder stands in for the project. The path must be absolute.
    pub fn of_file(path: &Path) -> Result<Namespace> {
        let has_lakefile = |folder: &&Path| {
            ["lakefile.toml", "lakefile.lean"].iter().any(|name| folder.join(name).is_file())
        };
        let working = std::env::current_dir().ok().filter(|folder| path.starts_with(folder));
        let project = path.ancestors().find(has_lakefile).or(working.as_deref()).or(path.parent());
        let within = project.and_then(|project| path.strip_prefix(project).ok()).unwrap_or(path);
        let Some(names) = within.with_extension("").iter().map(name).collect::<Option<Vec<_>>>()
        else {
            let cause =
                "this name becomes a Lean namespace, so it cannot have » or a hidden character";
            return Err(Error::file(path, cause));
        };
        Ok(Namespace(names.iter().join(".")))
    }

    /// For a file with no name.
    pub fn of_certificate(bytes: &[u8]) -> Namespace {
        Namespace(format!("Result_{}", &blake3::hash(bytes).to_hex()[..12]))
    }
}

impl fmt::Display for Namespace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Between guillemets any text is a name, and only a closing guillemet ends it.
fn name(text: &OsStr) -> Option<String> {
    let text = text.to_str()?;
    let is_plain = text.starts_with(|c: char| c.is_ascii_uppercase())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !CAPITALISED_KEYWORDS.contains(&text);
    if is_plain {
        return Some(text.into());
    }
    let is_quotable = !text.contains('»') && !text.contains(is_invisible) && one_line(text) == text;
    is_quotable.then(|| format!("«{text}»"))
}

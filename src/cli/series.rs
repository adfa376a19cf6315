//! The numbered certificates that one `-o` names, for a stream or for `--all-moves`.
//!
//! They are read together, as `NAME-*.cert`. So a run starts only if each that is there already is
//! about the game that the run has for its number.

use super::output::OutputFile;
use crate::game::{Asked, Problem};
use crate::proof::certified::stated_problem;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::Destination;
use itertools::Itertools;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A refusal names no more files than this.
const MOST_NAMED: usize = 100;

pub(super) struct Series<'a> {
    path: &'a Path,
    asked: Asked,
    /// The files that were there at the start, by their numbers.
    earlier: BTreeMap<usize, PathBuf>,
}

impl<'a> Series<'a> {
    pub fn named(path: &'a Path, asked: Asked) -> Series<'a> {
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(".".as_ref());
        let member = |file: PathBuf| {
            let number = file.file_stem()?.to_string_lossy().rsplit('-').next()?.parse().ok()?;
            let stem = path.file_stem()?.as_encoded_bytes();
            // A folder may hold many series, and naming a file takes a look at the disk.
            let own = file.as_os_str().as_encoded_bytes().starts_with(stem);
            let own = own.then(|| numbered_path(path, number))?;
            // A descriptor such as /dev/fd/3 gets no number.
            let is_numbered = own != path && own.file_name()? == file;
            (is_numbered && holds_data(&own)).then_some((number, own))
        };
        // A folder that is not there gets its error when a file is made in it.
        let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
        Series {
            path,
            asked,
            earlier: files.filter_map(|file| member(file.file_name().into())).collect(),
        }
    }

    /// The highest number that has a file already, or 0.
    pub fn last_earlier(&self) -> usize {
        self.earlier.keys().next_back().copied().unwrap_or(0)
    }

    /// The earlier files that are not about the run's game of their number.
    pub fn strangers(&self, game: impl Fn(usize) -> Option<Problem> + Sync) -> Vec<&Path> {
        let is_own = |number, file| {
            game(number).is_some_and(|it| Some(it) == stated_problem(file, self.asked))
        };
        let strangers = self.earlier.par_iter().filter(|&(&number, file)| !is_own(number, file));
        strangers.map(|(_, file)| file.as_path()).collect()
    }

    /// A file that another run makes meanwhile is not replaced.
    pub fn file(&self, number: usize, inputs: &[&Path]) -> Result<OutputFile> {
        let mut file = OutputFile::new(&numbered_path(self.path, number), inputs)?;
        file.must_be_new = !self.earlier.contains_key(&number) && !is_empty_file(&file.path);
        Ok(file)
    }
}

/// The file for one of several certificates: NAME.cert becomes NAME-NUMBER.cert.
fn numbered_path(path: &Path, number: usize) -> PathBuf {
    // A device such as /dev/null takes every certificate under its own name.
    if let Ok(Destination::Device(_) | Destination::Descriptor(_)) = Destination::of(path) {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.cert"));
    path.with_file_name(name)
}

fn holds_data(path: &Path) -> bool {
    path.is_file() && !is_empty_file(path)
}

fn is_empty_file(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() == 0)
}

/// Fails if there is one.
pub(super) fn refuse(strangers: &[&Path]) -> Result<()> {
    if strangers.is_empty() {
        return Ok(());
    }
    let mut names = strangers.iter().take(MOST_NAMED).map(|file| file.display()).join(", ");
    if strangers.len() > MOST_NAMED {
        names += &format!(" and {} more", strangers.len() - MOST_NAMED);
    }
    Err(Error::input(format!(
        "{names}: not from this input with these options, but would pass for its results; \
         nothing was written, so give another -o, or move the old files away"
    )))
}

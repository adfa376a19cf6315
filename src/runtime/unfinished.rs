//! A file that is being written, under a temporary name beside its place.
//!
//! Its writer holds a lock on it. So one that nobody holds is a killed process's, and is removed.

use super::lock::{lock, lock_if_free};
use super::per_process::PerProcess;
use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use tempfile::NamedTempFile;

const PREFIX: &str = ".avoidcert-";
const RANDOM_LETTERS: usize = 12;
const SUFFIX: &str = ".tmp";

/// The folders that this process has cleared. Once is enough, and a folder can be long to list.
static CLEARED: PerProcess<Mutex<BTreeSet<PathBuf>>> = PerProcess::new();

pub(super) fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    if CLEARED.get().lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        remove_abandoned(folder);
    }
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
    loop {
        let file = builder.make_in(folder, |name| File::create_new(name))?;
        lock(file.as_file());
        // Until it was locked, it looked abandoned.
        if file.path().try_exists()? {
            return Ok(file);
        }
    }
}

/// A failure is ignored, since it only leaves a stray file.
pub(crate) fn remove_abandoned(folder: &Path) {
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_temporary(&entry.file_name().to_string_lossy())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && lock_if_free(&file)
        {
            let _ = std::fs::remove_file(entry.path());
        }
    }
}

/// The whole form counts, so that no file of the user's has it by chance.
fn is_temporary(name: &str) -> bool {
    let random = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    random.is_some_and(|random| {
        random.len() == RANDOM_LETTERS && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_removed_only_once_its_writer_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let (file, path) = create_in(folder.path()).unwrap().keep().unwrap();
        remove_abandoned(folder.path());
        assert!(path.exists());
        // A child that another test has just forked may share the descriptor, and so its lock.
        rustix::fs::flock(&file, rustix::fs::FlockOperation::Unlock).unwrap();
        remove_abandoned(folder.path());
        assert!(!path.exists());
    }
}

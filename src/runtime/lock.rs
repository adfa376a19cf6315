//! Locks that end with their process. They are on regular files, since NFS shares no other between nodes.

use super::error::{Error, Result};
use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

/// It is in a folder only while a process holds it, or after that one was killed.
const LOCK_FILE: &str = ".avoidcert.lock";

/// Runs a task while no other process is inside `with_lock` on this folder.
pub(crate) fn with_lock<T>(folder: &Path, task: impl FnOnce() -> Result<T>) -> Result<T> {
    let path = folder.join(LOCK_FILE);
    let _held = acquire(&path).map_err(|cause| Error::file(folder, cause))?;
    let result = task();
    let _ = std::fs::remove_file(&path);
    result
}

fn acquire(path: &Path) -> io::Result<File> {
    loop {
        let file = open(path)?;
        // Some shared file systems have no locks. One process at a time must still work there.
        if !system::lock(&file) {
            return Ok(file);
        }
        // The last holder may have removed this file. NFS asks its server on `open`, and not on `stat`.
        if system::is_same(&file, &open(path)?)? {
            return Ok(file);
        }
    }
}

/// NFS locks only what is open for writing. Elsewhere another user's file will do as it is.
fn open(path: &Path) -> io::Result<File> {
    match OpenOptions::new().append(true).create(true).open(path) {
        Err(cause) if cause.kind() == ErrorKind::PermissionDenied => {
            File::open(path).or(Err(cause))
        }
        opened => opened,
    }
}

pub(super) use system::{lock, lock_if_free};

#[cfg(unix)]
mod system {
    use super::{ErrorKind, File, io};
    use rustix::fs::{FlockOperation, flock};
    use std::os::unix::fs::MetadataExt;

    /// Waits for a file that is open for writing, and holds it until it is closed. False if the file
    /// system has no locks.
    pub fn lock(file: &File) -> bool {
        rustix::io::retry_on_intr(|| flock(file, FlockOperation::LockExclusive)).is_ok()
    }

    /// True only if nobody holds the `lock` of this file. Then nobody can until it is closed.
    pub fn lock_if_free(file: &File) -> bool {
        flock(file, FlockOperation::NonBlockingLockShared).is_ok()
    }

    pub fn is_same(earlier: &File, now: &File) -> io::Result<bool> {
        match earlier.metadata() {
            Err(cause) if cause.kind() == ErrorKind::StaleNetworkFileHandle => Ok(false),
            earlier => Ok(earlier?.ino() == now.metadata()?.ino()),
        }
    }
}

#[cfg(not(unix))]
mod system {
    use super::{File, io};

    pub fn lock(_: &File) -> bool {
        false
    }

    pub fn lock_if_free(_: &File) -> bool {
        false
    }

    pub fn is_same(_: &File, _: &File) -> io::Result<bool> {
        Ok(true)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    #[test]
    fn holders_take_turns_though_each_removes_the_file() {
        let (folder, is_held) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
        let task = || {
            assert!(!is_held.swap(true, SeqCst));
            assert!(!lock_if_free(&File::open(folder.path().join(LOCK_FILE)).unwrap()));
            std::thread::yield_now();
            is_held.store(false, SeqCst);
            Ok(())
        };
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| (0..200).for_each(|_| with_lock(folder.path(), task).unwrap()));
            }
        });
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}

//! Where the parts of a proof are, and on which threads they are checked.

use std::path::Path;

#[derive(Clone, Copy)]
pub struct Folder<'a> {
    pub path: &'a Path,
    pub threads: Threads,
}

/// The caller's threads. Whatever they do, they change no verdict and no reason.
#[derive(Clone, Copy)]
pub struct Threads {
    pub count: usize,
    /// The bytes that the parts in hand may take together, unless there is only one.
    pub memory: u64,
    /// Calls the task on up to so many threads at once, and waits for them.
    pub run: fn(usize, &(dyn Fn() + Sync)),
}

impl Threads {
    /// The calling thread alone.
    pub const ONE: Threads = Threads { count: 1, memory: 0, run: |_, task| task() };
}

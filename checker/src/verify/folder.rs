//! Where the parts of a proof are, and on which threads they are checked.

use std::path::Path;

#[derive(Clone, Copy)]
pub struct Folder<'a> {
    pub files: Files<'a>,
    pub threads: Threads,
}

/// A part is checked in the same way, wherever its bytes come from.
#[derive(Clone, Copy)]
pub enum Files<'a> {
    At(&'a Path),
    /// By name, where there is no file system, as in a browser.
    Given(&'a (dyn Fn(&str) -> Option<Vec<u8>> + Sync)),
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

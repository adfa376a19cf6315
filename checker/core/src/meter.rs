//! The running totals of memory and steps, which are charged before they are used.

use crate::error::{Error, Limit, Result};
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// What a heap allocation costs beyond its contents, counting the vector that points to it.
pub const LIST_OVERHEAD: usize = 56;

/// The bytes of a set of bits.
pub fn bits_bytes(capacity: usize) -> usize {
    capacity / 8 + LIST_OVERHEAD
}

/// The bytes of a list of vertices.
pub fn list_bytes(length: usize) -> usize {
    length * size_of::<u32>() + LIST_OVERHEAD
}

/// What one check may use, and has used. The default has the usual limits, and is never stopped.
#[derive(Clone, Debug)]
pub struct Meter {
    budget: u64,
    stop: Arc<AtomicBool>,
    memory: Cell<u64>,
    copy_steps: Cell<u64>,
    proof_steps: Cell<u64>,
}

impl Default for Meter {
    fn default() -> Meter {
        Meter::new(1, Arc::default())
    }
}

impl Meter {
    /// Allows `budget` times the usual memory and steps. Once `stop` is set, the check soon gives up.
    pub fn new(budget: u64, stop: Arc<AtomicBool>) -> Meter {
        let [memory, copy_steps, proof_steps] = Default::default();
        Meter { budget, stop, memory, copy_steps, proof_steps }
    }

    pub fn memory(&self, count: usize, bytes_each: usize) -> Result<()> {
        self.charge(&self.memory, Limit::Memory, count, bytes_each)
    }

    pub fn copy_steps(&self, count: usize, steps_each: usize) -> Result<()> {
        self.charge(&self.copy_steps, Limit::CopySteps, count, steps_each)
    }

    #[inline]
    pub fn proof_steps(&self, count: usize, steps_each: usize) -> Result<()> {
        self.charge(&self.proof_steps, Limit::ProofSteps, count, steps_each)
    }

    #[inline]
    fn charge(&self, total: &Cell<u64>, limit: Limit, count: usize, each: usize) -> Result<()> {
        self.go_on()?;
        total.set((count as u64).saturating_mul(each as u64).saturating_add(total.get()));
        let most = limit.most().saturating_mul(self.budget);
        if total.get() <= most { Ok(()) } else { Err(Error::Limit(limit)) }
    }

    /// Fails once the caller has asked to stop.
    #[inline]
    pub fn go_on(&self) -> Result<()> {
        if self.stop.load(Ordering::Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }

    /// A meter with the same totals, whose further charges do not count against this one.
    pub fn fork(&self) -> Meter {
        self.clone()
    }

    /// A fork that also refuses to take more than this many further bytes.
    pub fn fork_within(&self, bytes: u64) -> Meter {
        let most = Limit::Memory.most().saturating_mul(self.budget);
        let fork = self.fork();
        fork.memory.set(self.memory.get().max(most.saturating_sub(bytes)));
        fork
    }

    /// Runs a task that frees all the memory that it takes. Its steps stay charged.
    pub fn freeing<T>(&self, task: impl FnOnce() -> T) -> T {
        let before = self.memory.get();
        let result = task();
        self.memory.set(before);
        result
    }
}

//! The limits of `spec/bytes.md`. Memory and steps are charged before they are used.

use crate::error::{Error, Result};
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most that is allowed, and what to call the limit.
pub struct Limit(pub u64, &'static str);

impl Limit {
    pub const FILE_BYTES: Limit = Limit(512 << 20, "file size (512 MiB)");
    pub const VERTICES: Limit = Limit(1 << 16, "vertices or variables (65,536)");
    pub const EDGES: Limit = Limit(1 << 20, "sets or clauses (1,048,576)");
    pub const PATTERN_VERTICES: Limit = Limit(256, "vertices of a pattern (256)");
    pub(crate) const OPENING: Limit = Limit(1 << 16, "opening quotas (65,536)");

    pub(crate) fn admit(&self, count: usize) -> Result<()> {
        if count as u64 <= self.0 { Ok(()) } else { Err(Error::Limit(self.1)) }
    }
}

/// What a heap allocation costs beyond its contents, counting the vector that points to it.
pub const LIST_OVERHEAD: usize = 56;

/// A running total.
#[derive(Clone, Copy)]
pub enum Meter {
    Memory,
    CopySteps,
    ProofSteps,
}

thread_local! {
    /// The total of each meter. It is no parameter, because serde passes no context to the code
    /// that decodes a list.
    static SPENT: [Cell<u64>; 3] = const { [const { Cell::new(0) }; 3] };
    /// False outside `refunding`, so that another program's own decoding leaves no charges behind.
    static COUNTING: Cell<bool> = const { Cell::new(false) };
    /// The flag of the innermost `interruptible`.
    static STOP: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
    /// The factor of the innermost `with_budget`.
    static BUDGET: Cell<u64> = const { Cell::new(1) };
}

impl Meter {
    fn limit(self) -> Limit {
        match self {
            Meter::Memory => Limit(1536 << 20, "memory (1.5 GiB)"),
            Meter::CopySteps => Limit(1 << 30, "steps to find the pattern (2^30)"),
            Meter::ProofSteps => Limit(1 << 35, "steps to check a proof (2^35)"),
        }
    }

    fn spent(self) -> u64 {
        SPENT.with(|spent| spent[self as usize].get())
    }

    fn set(self, total: u64) {
        SPENT.with(|spent| spent[self as usize].set(total));
    }

    /// Adds `count` times `each`. Once this fails, it goes on failing until the refund.
    #[inline]
    pub fn charge(self, count: usize, each: usize) -> Result<()> {
        go_on()?;
        let total = (count as u64).saturating_mul(each as u64).saturating_add(self.spent());
        if COUNTING.get() {
            self.set(total);
        }
        let Limit(most, name) = self.limit();
        if total <= most.saturating_mul(BUDGET.get()) { Ok(()) } else { Err(Error::Limit(name)) }
    }

    /// Runs a task, and then refunds what it charged to this meter.
    pub fn refunding<T>(self, task: impl FnOnce() -> T) -> T {
        let before = self.spent();
        let result = task();
        self.set(before);
        result
    }
}

impl Error {
    /// Whether this is a limit that [`with_budget`] raises.
    pub fn is_past_the_budget(&self) -> bool {
        let meters = [Meter::Memory, Meter::CopySteps, Meter::ProofSteps];
        meters.into_iter().any(|meter| *self == Error::Limit(meter.limit().1))
    }

    /// The message for a command's user, with the figure that is in force at this factor.
    pub fn under_budget(&self, factor: u64) -> String {
        if !self.is_past_the_budget() {
            return self.to_string();
        }
        if factor == 1 {
            return format!("{self}; --budget N allows N times that");
        }
        let raised = match *self == Error::Limit(Meter::Memory.limit().1) {
            true => format!("past the limit on memory ({} GiB)", 1.5 * factor as f64),
            false => self.to_string().replace('(', &format!("({factor} times ")),
        };
        format!("{raised}; a --budget over {factor} allows more")
    }
}

/// Runs a task, and then refunds its charges. Every public function that charges goes through this.
pub fn refunding<T>(task: impl FnOnce() -> T) -> T {
    let was_counting = COUNTING.replace(true);
    let result = Meter::Memory
        .refunding(|| Meter::CopySteps.refunding(|| Meter::ProofSteps.refunding(task)));
    COUNTING.set(was_counting);
    result
}

/// Runs a task on this thread, with the limits on memory and steps multiplied by `factor`.
pub fn with_budget<T>(factor: u64, task: impl FnOnce() -> T) -> T {
    let before = BUDGET.replace(factor);
    let result = task();
    BUDGET.set(before);
    result
}

/// Runs a task on this thread. Once `stop` is set, any function of this crate that the task is in
/// soon gives up with [`Error::Limit`]. The flag must then stay set.
pub fn interruptible<T>(stop: &Arc<AtomicBool>, task: impl FnOnce() -> T) -> T {
    let before = STOP.replace(Some(Arc::clone(stop)));
    let result = task();
    STOP.set(before);
    result
}

/// Fails once the caller has asked to stop.
#[inline]
pub fn go_on() -> Result<()> {
    let stopped = STOP.with_borrow(|stop| stop.as_ref().is_some_and(|s| s.load(Ordering::Relaxed)));
    if stopped { Err(Error::Limit("what the caller allows")) } else { Ok(()) }
}

//! State that a forked child must make afresh, since it inherits locks but no threads.

use std::sync::OnceLock;

/// A value of this process's own. Those of its ancestors stay where they are, and are never used.
#[derive(Debug, Default)]
pub(super) struct PerProcess<T>(OnceLock<Box<Generation<T>>>);

#[derive(Debug)]
struct Generation<T> {
    process: u32,
    value: T,
    next: PerProcess<T>,
}

impl<T: Default> PerProcess<T> {
    pub const fn new() -> PerProcess<T> {
        PerProcess(OnceLock::new())
    }

    pub fn get(&self) -> &T {
        let process = std::process::id();
        let fresh = || Box::new(Generation { process, value: T::default(), next: Self::new() });
        let own = self.0.get_or_init(fresh);
        // An ancestor that has ended may have had the same number.
        let is_last = own.next.0.get().is_none();
        if own.process == process && is_last { &own.value } else { own.next.get() }
    }
}

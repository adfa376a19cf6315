//! Stopping a solver's calls from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A switch that stops the calls of every solver that was [given](crate::Solver::with_cancel) it.
/// Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(pub(crate) Arc<AtomicBool>);

impl Cancel {
    /// Makes the running calls, and all later ones, fail with
    /// [`Error::Cancelled`](crate::Error::Cancelled). It does not wait for them.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }
}

//! Ctrl-C, and the signal with which `timeout` and Slurm end a job.

use crate::runtime::error::{Error, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

/// The last signal that arrived, or 0.
pub(super) struct Signals(Arc<AtomicUsize>);

impl Signals {
    /// From now on either signal only sets the flag.
    pub fn defer(interrupted: &Arc<AtomicBool>) -> Result<Signals> {
        let last = Arc::new(AtomicUsize::new(0));
        for signal in [SIGINT, SIGTERM] {
            flag::register_usize(signal, Arc::clone(&last), signal as usize)
                .and_then(|_| flag::register(signal, Arc::clone(interrupted)))
                .map_err(|cause| Error::input(format!("cannot handle signals: {cause}")))?;
        }
        Ok(Signals(last))
    }

    /// Ends the process by the signal that arrived, if one did, as a calling script expects.
    pub fn obey(self) {
        if let signal @ 1.. = self.0.load(SeqCst) {
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}

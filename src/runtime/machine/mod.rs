//! How much memory this process has, and how much it may take.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
pub(super) use linux::{address_space_left, safe_memory};
use std::sync::LazyLock;

pub(super) fn resident_memory() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

/// The default limit for the whole process, as things stood when it was first needed.
pub(super) fn default_memory() -> Option<u64> {
    static DEFAULT: LazyLock<Option<u64>> = LazyLock::new(|| safe_memory(resident_memory()));
    *DEFAULT
}

#[cfg(not(target_os = "linux"))]
pub(super) fn address_space_left() -> Option<u64> {
    None
}

#[cfg(not(target_os = "linux"))]
pub(super) fn safe_memory(_held: u64) -> Option<u64> {
    None
}

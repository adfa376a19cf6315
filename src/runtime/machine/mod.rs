//! How much memory this process has, and how much it may take.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
pub(super) use linux::{address_space_left, default_memory};

#[cfg(not(target_os = "linux"))]
pub(super) fn address_space_left() -> Option<u64> {
    None
}

#[cfg(not(target_os = "linux"))]
pub(super) fn default_memory() -> Option<u64> {
    None
}

pub(super) fn resident_memory() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

//! How much memory this process has, and how much it may take.

#[cfg(target_os = "linux")]
mod linux;
mod resident;

#[cfg(target_os = "linux")]
pub(super) use linux::{address_space_left, default_memory};
pub(super) use resident::resident_memory;

#[cfg(not(target_os = "linux"))]
pub(super) fn address_space_left() -> Option<u64> {
    None
}

#[cfg(not(target_os = "linux"))]
pub(super) fn default_memory() -> Option<u64> {
    None
}

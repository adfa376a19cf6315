//! The threads on which the program checks parts. The library starts none.

use std::thread;

/// As much as the main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// One for each core. But the allocator keeps address space for each thread, so under a cap on that
/// there is only one.
pub fn usual_count() -> usize {
    let limits = std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let is_cap = |line: &str| {
        let is_on_memory = line.starts_with("Max address") || line.starts_with("Max data");
        is_on_memory && line.contains(|c: char| c.is_ascii_digit())
    };
    if limits.lines().any(is_cap) {
        return 1;
    }
    thread::available_parallelism().map_or(1, usize::from)
}

/// This thread is one of them, so it does no harm if no other can start.
pub fn run(count: usize, task: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..count {
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, task);
        }
        task();
    });
}

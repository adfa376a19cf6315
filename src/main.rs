//! The `avoidcert` binary. It adds one thing to the library: running out of memory is a limit.

use std::alloc::{GlobalAlloc, Layout, System};

/// Rust would abort when the system refuses memory, as it does under `ulimit`. This exits with 3.
struct ExitWhenRefused;

#[global_allocator]
static ALLOCATOR: ExitWhenRefused = ExitWhenRefused;

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        avoidcert::cli::exit_for_lack_of_memory();
    }
    memory
}

// SAFETY: every call goes to `System` unchanged, and its result is returned unchanged.
unsafe impl GlobalAlloc for ExitWhenRefused {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

fn main() -> std::process::ExitCode {
    avoidcert::cli::main(&Vec::from_iter(std::env::args_os())).into()
}

//! The `avoidcert` binary. It adds one thing to the library: running out of memory is a limit.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

/// Rust would abort when the system refuses memory, as it does under `ulimit`. This exits with 3.
struct ExitWhenRefused;

#[global_allocator]
static ALLOCATOR: ExitWhenRefused = ExitWhenRefused;

/// It allocates nothing.
fn report_refusal() -> std::io::Result<()> {
    let mut out = std::io::stderr().lock();
    write!(out, "error: the system's memory limit was reached")?;
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit};
        for (flag, resource) in [('v', Resource::As), ('d', Resource::Data)] {
            if let Some(bytes) = getrlimit(resource).current {
                write!(out, " (ulimit -{flag} {})", bytes / 1024)?;
            }
        }
    }
    writeln!(out)
}

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        let _ = report_refusal();
        std::process::exit(3);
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
    avoidcert::cli::main()
}

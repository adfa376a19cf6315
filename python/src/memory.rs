//! A refused allocation raises an exception, where Rust would abort the interpreter.
//!
//! The refused thread pauses, while the waiting Python thread sees the refusal and cancels the work.
//! Then a reserve is given back. That covers the small allocations that code makes where it cannot
//! unwind, and lets the work end at its next check. If the allocation still fails, the thread unwinds.
//!
//! Stable Rust cannot unwind from there, so this uses the unstable `set_alloc_error_hook`. Without
//! it the thread could only wait for ever, and its memory would be lost to every later call.

use std::alloc::{GlobalAlloc, Layout, System, set_alloc_error_hook};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

/// It is never touched, so it costs only address space. glibc gives anything over 32 MiB straight back.
const RESERVE_LAYOUT: Layout = Layout::new::<[u8; 40 << 20]>();
/// Long enough for the work to be cancelled, so that it does not use up the reserve.
const PAUSE: Duration = Duration::from_millis(60);

static RESERVE: AtomicPtr<u8> = AtomicPtr::new(null_mut());
static REFUSALS: AtomicU64 = AtomicU64::new(0);
static IS_COMMAND: AtomicBool = AtomicBool::new(false);

pub fn prepare() {
    // Unlike `panic!`, this prints nothing.
    set_alloc_error_hook(|_| std::panic::resume_unwind(Box::new("memory was refused")));
    hold_reserve();
}

/// How many allocations the system has refused.
pub fn refusals() -> u64 {
    REFUSALS.load(SeqCst)
}

/// For a process that is the command `avoidcert`.
pub fn exit_when_refused() {
    IS_COMMAND.store(true, SeqCst);
    replace_reserve(null_mut());
}

/// Takes the reserve if it has been given back, and tells whether it is held.
pub fn hold_reserve() -> bool {
    if !RESERVE.load(SeqCst).is_null() {
        return true;
    }
    // SAFETY: the size is not zero.
    let reserve = unsafe { System.alloc(RESERVE_LAYOUT) };
    replace_reserve(reserve);
    !reserve.is_null()
}

fn replace_reserve(reserve: *mut u8) {
    let earlier = RESERVE.swap(reserve, SeqCst);
    if !earlier.is_null() {
        // SAFETY: `hold_reserve` allocated it with this layout, and the swap gave it to us alone.
        unsafe { System.dealloc(earlier, RESERVE_LAYOUT) }
    }
}

fn granted(attempt: impl Fn() -> *mut u8) -> *mut u8 {
    let memory = attempt();
    if memory.is_null() { after_refusal(&attempt) } else { memory }
}

#[cold]
fn after_refusal(attempt: &dyn Fn() -> *mut u8) -> *mut u8 {
    if IS_COMMAND.load(SeqCst) {
        avoidcert::cli::exit_for_lack_of_memory();
    }
    REFUSALS.fetch_add(1, SeqCst);
    std::thread::sleep(PAUSE);
    replace_reserve(null_mut());
    attempt()
}

struct WithReserve;

#[global_allocator]
static ALLOCATOR: WithReserve = WithReserve;

// SAFETY: every call goes to `System` unchanged, and is repeated only after it has failed, which
// leaves any old block as it was.
unsafe impl GlobalAlloc for WithReserve {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(|| unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

//! The module's one export, and what it imports from `worker.js`.

#![allow(unsafe_code, reason = "bytes cross to JavaScript by their address")]

use super::session::Session;
use avoidcert_check::Limit;
use std::cell::RefCell;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Makes the file with this name ready, up to so many bytes. Gives its length, or -1 if there is none.
    fn open_file(name: *const u8, length: usize, most: usize) -> isize;
    /// Copies what is ready to this address.
    fn take(room: *mut u8);
    fn give(answer: *const u8, length: usize);
}

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::new(read));
}

/// Answers the request that is ready, which has this length.
#[unsafe(no_mangle)]
extern "C" fn serve(length: usize) {
    let request = taken(length);
    let answer = SESSION.with_borrow_mut(|session| session.answer(&request));
    // SAFETY: the page reads just these bytes.
    unsafe { give(answer.as_ptr(), answer.len()) }
}

fn read(name: &str) -> Option<Vec<u8>> {
    // One more byte shows the checker that a file is too long.
    let most = Limit::FileBytes.most() as usize + 1;
    // SAFETY: the page reads just the name.
    let length = unsafe { open_file(name.as_ptr(), name.len(), most) };
    usize::try_from(length).ok().map(taken)
}

fn taken(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes as many bytes as it said were ready.
    unsafe { take(bytes.as_mut_ptr()) };
    bytes
}

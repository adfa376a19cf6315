//! Any bytes, in every input format: no crash, and whatever is read survives being written and read again.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    #[cfg(fuzzing)]
    avoidcert::fuzz_readers(bytes);
    #[cfg(not(fuzzing))]
    panic!("build with cargo-fuzz to read these {} bytes", bytes.len());
});

//! Reading a certificate.

use avoidcert_core::error::Limit;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Reads no more of a file than shows that it is too long for a certificate.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Limit::FileBytes.most() + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

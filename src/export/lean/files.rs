//! The bytes of a certificate and its parts, which the Lean file holds in hexadecimal.

use super::wrap::WIDTH;
use crate::proof::certified::{Certified, parts_of, read_bounded};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::meter;
use avoidcert_check::{Certificate, MAGIC, Part, decode};
use std::collections::BTreeSet;
use std::path::Path;

/// Lean interprets the checker, and takes ten minutes or more for so many bytes.
const MOST_MEBIBYTES: u64 = 64;

/// Verifies a certificate, unless it is too large to export. That is told first, since it is quick.
pub(crate) fn open(path: &Path) -> Result<Certified> {
    let hint = |error: Error| error.about("--lean takes a certificate, as `solve -o` writes it");
    admit(size(path)).map_err(|error| error.in_file(path))?;
    let root = read_bounded(path).map_err(hint)?;
    let is_certificate = root.starts_with(MAGIC);
    let parts = decode(&root, &meter()).map(|found| part_files(&found)).unwrap_or_default();
    let sizes = parts.iter().map(|file| size(&path.with_file_name(file)));
    admit(sizes.fold(root.len() as u64, u64::saturating_add))
        .and_then(|()| Certified::of_file(root, path))
        .map_err(|error| error.in_file(path))
        .map_err(|error| if is_certificate { error } else { hint(error) })
}

/// The checker says best what is wrong with a file that cannot be read.
fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

fn admit(bytes: u64) -> Result<()> {
    if bytes <= MOST_MEBIBYTES << 20 {
        return Ok(());
    }
    Err(Error::too_large(format!(
        "past the limit on a certificate to export, with its parts ({MOST_MEBIBYTES} MiB); \
         `avoidcert-lean` can check it as it is"
    )))
}

fn part_files(certificate: &Certificate) -> BTreeSet<String> {
    parts_of(certificate).map(|part| Part::file_name(part.name)).collect()
}

/// The definition of `certificate`, as `Export.Files` reads it.
pub(super) fn definition(certified: &Certified) -> Result<String> {
    let mut text = String::from("/-- The bytes of the certificate. You need not trust them. -/\n");
    text += "def certificate : Export.Files where\n  root := \"";
    push_digits(&mut text, certified.bytes());
    let parts = BTreeSet::from_iter(certified.part_paths());
    if !parts.is_empty() {
        text += "\"\n  parts := \"";
    }
    for path in parts {
        text += &format!("\\\n    {}:", path.file_name().unwrap_or_default().display());
        push_digits(&mut text, &read_bounded(&path)?);
        text.push(';');
    }
    Ok(text + "\"")
}

/// In a Lean string a backslash skips the end of its line, and the next line's indentation.
fn push_digits(text: &mut String, bytes: &[u8]) {
    for line in bytes.chunks(WIDTH / 2) {
        *text += "\\\n    ";
        *text += &hex::encode(line);
    }
}

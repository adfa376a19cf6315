//! Which files a page holds, and how.

use crate::audit::{self, File};
use crate::parts::is_part_file;
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::Path;

/// Of one certificate, or of all the parts in one folder.
const MOST_BYTES_EACH: u64 = 8_000_000;
const MOST_BYTES_IN_ALL: u64 = 48_000_000;

pub(super) struct Embedding {
    fitting: BTreeSet<String>,
    /// As a `data:` URL.
    pub ledger: Option<String>,
}

impl Embedding {
    /// `names` are those of the folder's certificates.
    pub fn of<'a>(dir: &Path, names: impl IntoIterator<Item = &'a String>) -> Embedding {
        let size = |name: &String| dir.join(name).metadata().map_or(0, |it| it.len());
        Embedding {
            fitting: fitting(names.into_iter().map(|name| (size(name), name.clone()))),
            ledger: audit::ledger_text(dir).map(|text| data_url(text.as_bytes())),
        }
    }

    /// A file that failed is left out. It could be anything, and the page may be published.
    pub fn url_of(&self, file: &File) -> Option<String> {
        let certified = file.result.as_ref().ok()?;
        self.fitting.contains(&file.name).then(|| data_url(certified.bytes()))
    }
}

pub(super) fn data_url(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes))
}

/// The folder within the audited one, and the file.
pub(super) fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('/').unwrap_or(("", name))
}

/// The smallest first, so that no large file pushes out a small one. Some of a proof's parts are of no
/// use without the others, so those go together.
fn fitting(files: impl Iterator<Item = (u64, String)>) -> BTreeSet<String> {
    let group = |(_, name): &(u64, String)| match split(name) {
        (folder, file) if is_part_file(file) => format!("{folder}/"),
        _ => name.clone(),
    };
    let with_size =
        |files: Vec<(u64, String)>| (files.iter().map(|(size, _)| size).sum::<u64>(), files);
    let groups = files.into_group_map_by(group).into_values().map(with_size);
    let (mut names, mut total) = (BTreeSet::new(), 0);
    for (size, files) in groups.sorted() {
        total += size;
        if size > MOST_BYTES_EACH || total > MOST_BYTES_IN_ALL {
            break;
        }
        names.extend(files.into_iter().map(|(_, name)| name));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_files_leave_room_for_small_ones_and_parts_go_together() {
        let part = |folder, number| format!("{folder}/part-000000000000000{number}.cert");
        let mut files = Vec::from_iter((0..9).map(|number| (7_000_000, format!("a{number}.cert"))));
        files.extend([(211, "z.cert".into()), (8_000_001, "huge.cert".into())]);
        files.extend([(5_000_000, part("big", 1)), (5_000_000, part("big", 2))]);
        files.extend([(500, part("small", 1)), (500, part("small", 2))]);
        let mut wanted = BTreeSet::from_iter((0..6).map(|number| format!("a{number}.cert")));
        wanted.extend(["z.cert".into(), part("small", 1), part("small", 2)]);
        assert_eq!(fitting(files.into_iter()), wanted);
    }
}

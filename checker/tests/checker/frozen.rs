//! Files of each format version must verify, with the same claims, for ever. Never regenerate them.

use crate::reference::encoding::{Encoding, Written};
use avoidcert_check::{Certificate, Claim, Meter, Statement, deadline_decides, verify_with};
use std::path::{Path, PathBuf};

pub fn folder(version: u8) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../tests/frozen/v{version}"))
}

/// The name and the bytes of each certificate in a folder, by name.
pub fn certificates_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let names =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|name| name.ends_with(".cert")).collect();
    names.sort();
    names
        .into_iter()
        .map(|name| (name.clone(), std::fs::read(folder.join(name)).unwrap()))
        .collect()
}

#[test]
fn every_sample_opens_whole_and_verifies_with_its_recorded_claims() {
    assert_samples_hold(&folder(1), 1, 25);
    assert_samples_hold(&folder(2), 2, 20);
    assert_samples_hold(&folder(2).with_file_name("v2-parts"), 2, 9);
    assert_samples_hold(&folder(3), 3, 19);
}

fn is_decided_by_a_deadline(statement: &Statement) -> bool {
    matches!(statement, Statement::Single(Claim::Game(game, outcome)) if deadline_decides(game, *outcome))
}

fn assert_samples_hold(folder: &Path, version: u8, count: usize) {
    let ledger = std::fs::read_to_string(folder.join("ledger.txt")).unwrap();
    let entries = ledger.lines().filter(|line| line.contains(".cert"));
    let samples = certificates_in(folder);
    assert_eq!((entries.clone().count(), samples.len()), (count, count));
    for (entry, (name, bytes)) in entries.zip(samples) {
        let verified = verify_with(&bytes, Some(folder), &Meter::default())
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let fields: Vec<_> = entry.split('\t').collect();
        // The words that name the lemma, construction or board come first, and may change.
        let claims = |words: &str| words.rsplit([':', ']']).next().unwrap().trim().to_owned();
        assert_eq!(fields[0], name);
        // So may the words for a result that a deadline decides. The suite compares every digest.
        if !is_decided_by_a_deadline(verified.statement()) {
            assert_eq!(claims(fields[fields.len() - 1]), claims(&verified.to_string()));
        }
        assert_eq!(bytes[9], version, "{name}");
        assert_eq!(&Certificate::from_bytes(&bytes).unwrap(), verified.certificate());
        assert_eq!(Written::from_bytes(&bytes).unwrap().to_bytes(), bytes, "{name}");
    }
}

//! The frozen samples of format version 1. The checker's own tests hold their words and bytes still.

use crate::support::Scratch;

const FOLDER: &str = "tests/frozen/v1";

#[test]
fn the_frozen_ledger_is_still_read_and_written_the_same() {
    let scratch = Scratch::new();
    scratch.copy_folder(FOLDER);
    let audit = scratch.run(&["audit", FOLDER, "--ledger-only", "--json"]).json();
    assert_eq!(audit["files"].as_array().unwrap().len(), 25);

    let ledger = format!("{FOLDER}/ledger.txt");
    let frozen = scratch.read(&ledger);
    std::fs::remove_file(scratch.path(&ledger)).unwrap();
    assert_eq!(scratch.run(&["ledger", FOLDER]).code, 0);
    assert_eq!(scratch.read(&ledger), frozen);
}

//! The frozen ledgers, and the frozen certificates that they list.

use crate::reference::encoding::Encoding;
use crate::support::{Scratch, repository};
use avoidcert_check::Certificate;
use serde_json::json;

const FOLDER: &str = "tests/frozen/v1";
const LEDGER: &str = "tests/frozen/v1/ledger.txt";

fn copy() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy_folder(FOLDER);
    scratch
}

#[track_caller]
fn assert_passes(scratch: &Scratch) {
    let audit = scratch.run(&["audit", FOLDER, "--ledger-only", "--json"]).json();
    assert_eq!(audit["files"].as_array().unwrap().len(), 25);
}

#[test]
fn a_version_1_ledger_passes_with_its_own_hashes_and_no_others() {
    let scratch = copy();
    assert_passes(&scratch);
    let frozen = String::from_utf8(scratch.read(LEDGER)).unwrap();
    scratch.write(LEDGER, frozen.replace("theorem-1.cert\t", "theorem-1.cert\t0"));
    let run = scratch.run(&["audit", FOLDER, "--ledger-only"]);
    run.assert_fails(1, "theorem-1.cert: altered: its BLAKE3 is not the ledger's");
}

#[test]
fn ledger_turns_it_into_the_frozen_one_of_version_2() {
    let scratch = copy();
    assert_eq!(scratch.run(&["ledger", FOLDER]).code, 0);
    let frozen = std::fs::read(repository().join("tests/frozen/ledger-2/ledger.txt")).unwrap();
    assert_eq!(scratch.read(LEDGER), frozen);
    assert_passes(&scratch);
}

/// Release 0.1 numbered named vertices by their first appearance.
#[test]
fn a_version_1_certificate_is_tied_to_its_file_in_any_numbering() {
    let (scratch, name) = (copy(), format!("{FOLDER}/domination.cert"));
    let notes = json!({"source": ["end", "middle", "a"]}).to_string().into_bytes();
    let named = Certificate { notes, ..Certificate::from_bytes(&scratch.read(&name)).unwrap() };
    scratch.write("c", named.to_bytes());
    let arguments = ["verify", "c", "-", "--rules", "domination", "--first", "dominator", "--json"];
    assert_eq!(scratch.pipe(&arguments, "end -- middle -- a\n").json()["names_agree"], true);
}

#[test]
fn the_samples_of_later_versions_keep_their_digests() {
    for (name, count) in [("v2", 20), ("v2-parts", 9), ("v2-deadlines", 9), ("v3", 19)] {
        let (scratch, folder) = (Scratch::new(), &format!("tests/frozen/{name}"));
        scratch.copy_folder(folder);
        let audit = scratch.run(&["audit", folder, "--ledger-only", "--json"]).json();
        assert_eq!(audit["files"].as_array().unwrap().len(), count);
    }
}

//! What the report says. `tests/browser` checks how it behaves.

use crate::support::Scratch;

fn page(scratch: &Scratch) -> String {
    String::from_utf8(scratch.read("report.html")).unwrap()
}

#[test]
fn the_page_has_every_claim_file_and_hash_and_needs_no_other_file() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    assert_eq!(scratch.run(&["report", "-o", "report.html", "--json"]).json()["verified"], true);
    let (page, audit) = (page(&scratch), scratch.run(&["audit", "--json"]).json());
    for claim in audit["claims"].as_array().unwrap() {
        for field in ["claim", "proved", "verdict"] {
            assert!(page.contains(claim[field].as_str().unwrap()), "{claim}");
        }
    }
    for file in audit["files"].as_array().unwrap() {
        let name = file["file"].as_str().unwrap();
        let bytes = scratch.read(&format!("certificates/{name}"));
        let (_, entry) = page
            .split_once(&format!("<div class=\"file\"><p><code class=\"name\">{name}"))
            .unwrap();
        let (entry, _) = entry.split_once("</div>").unwrap();
        let (size, hash) = (format!(">{} bytes", bytes.len()), blake3::hash(&bytes).to_string());
        assert!(entry.contains(&size) && entry.contains(&hash), "{entry}");
        assert!(entry.contains(&file["statement"].as_str().unwrap()[1..]), "{entry}");
    }
    for absent in ["FAILED", "did not pass", "http:", "https:", "src="] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn a_failed_audit_still_gets_its_page() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    scratch.write("certificates/slip-padding-printed.cert", "damaged");
    scratch.write("certificates/a&lt;b.cert", "");
    let run = scratch.run(&["report", "certificates", "-o", "report.html"]);
    run.assert_fails(1, "FAILED slip-padding-printed.cert: rejected");
    for expected in
        ["✗ Not verified", "slip-padding-printed.cert did not pass", "a&amp;lt;b.cert: extra"]
    {
        assert!(page(&scratch).contains(expected), "{expected}");
    }
    scratch.run(&["report", "nowhere", "-o", "other.html"]).assert_fails(2, "nowhere");
    assert!(!scratch.path("other.html").exists());
}

//! The Lean theorems that the audit, the report and the docs name. `.ci/lean` checks every
//! theorem of `Theorems.lean`, so a name that is found there is proved.

use crate::docs::pages;
use crate::support::{Scratch, repository};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;

fn stated() -> BTreeSet<String> {
    let source =
        fs::read_to_string(repository().join("spec/lean/Avoidcert/Theorems.lean")).unwrap();
    let heads = source.lines().filter_map(|line| line.strip_prefix("theorem "));
    heads.map(|head| head.split(' ').next().unwrap().into()).collect()
}

fn audited() -> (Scratch, Value) {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    let claims = scratch.run(&["audit", "--json"]).json()["claims"].take();
    (scratch, claims)
}

/// Each theorem, with the claim that it stands beside.
fn named(claims: &Value) -> Vec<(&str, &Value)> {
    let mut named = Vec::new();
    for row in claims.as_array().unwrap() {
        let claim = row["claim"].as_str().unwrap();
        named.extend(row["lean"].as_array().unwrap().iter().map(|theorem| (claim, theorem)));
    }
    named
}

#[test]
fn the_audit_names_each_theorem_of_the_papers_and_no_other() {
    let (_, claims) = audited();
    let about_no_claim = [
        "reduction_correct",
        "words_are_boards",
        "hypergraph_has_word",
        "graph_has_word",
        "always_true_not_complete",
    ];
    let mut names = BTreeSet::from(about_no_claim.map(String::from));
    for (claim, theorem) in named(&claims) {
        let name = theorem["theorem"].as_str().unwrap();
        let numbered = claim.to_lowercase().replace(' ', "");
        assert!(
            name.starts_with(&numbered) || ["Strategy", "Section 3.1"].contains(&claim),
            "{name}"
        );
        assert_eq!(theorem["checked_by_this_run"], false);
        names.insert(name.into());
    }
    assert_eq!(names, stated());
}

#[test]
fn the_table_and_the_report_keep_the_theorems_apart_from_their_verdicts() {
    let (scratch, claims) = audited();
    let table = scratch.run(&["audit"]).stdout;
    let (checked, lean) =
        table.split_once("Theorems in Lean. This run did not check them").unwrap();
    assert!(!checked.contains("Lean"), "{checked}");
    assert_eq!(scratch.run(&["report", "-o", "report.html"]).code, 0);
    let page = String::from_utf8(scratch.read("report.html")).unwrap();
    for (claim, theorem) in named(&claims) {
        let [name, says] = ["theorem", "says"].map(|field| theorem[field].as_str().unwrap());
        let is_its_line =
            |line: &str| line.starts_with(claim) && line.contains(says) && line.ends_with(name);
        assert!(lean.lines().any(is_its_line), "{name} in {lean}");
        let says = says.replace('<', "&lt;");
        assert!(
            page.contains(&format!("not checked here: {says} (<code>{name}</code>)")),
            "{name}"
        );
    }
    for scope in ["as repaired, PSPACE-completeness included", "A reader must still agree with"] {
        assert!(lean.contains(scope) && page.contains(scope), "{scope}");
    }
}

/// A page names a theorem by a link to the file, with the name as its text.
#[test]
fn the_docs_name_only_theorems_that_exist() {
    let linked = |path: &std::path::Path| -> BTreeSet<String> {
        let page = fs::read_to_string(path).unwrap();
        let links = page.split("[`").skip(1).filter_map(|link| link.split_once("`]"));
        let is_to_theorems = |rest: &str| rest.starts_with("[theorems]");
        links.filter(|(_, rest)| is_to_theorems(rest)).map(|(name, _)| name.into()).collect()
    };
    let (root, stated) = (repository(), stated());
    assert_eq!(linked(&root.join("docs/theorems.md")), stated);
    assert!(linked(&root.join("README.md")).contains("theorem1_complete"));
    for path in pages() {
        let names = linked(&path);
        assert!(names.is_subset(&stated), "{}: {names:?}", path.display());
    }
}

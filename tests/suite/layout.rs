//! The modules import one another without a cycle, and only the command line prints.

mod imports;

use crate::support::repository;
use imports::{Module, ModulePath, modules};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;
use walkdir::WalkDir;

/// The folders that hold a crate's `lib.rs`.
const SOURCE_ROOTS: [&str; 6] = [
    "src",
    "checker/src",
    "checker/core/src",
    "checker/lemmas/src",
    "checker/papers/src",
    "checker/wire/src",
];

/// For each module, those that it imports.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// An import counts in the folder where the two paths part: `a::b::c` importing `a::d::e` is `a::b`
/// importing `a::d`. The folder's own file, `a`, is one more module at that level.
fn graph(modules: &[Module]) -> Graph {
    let mut graph = Graph::new();
    for module in modules {
        for imported in module.imports(modules).iter().filter(|&path| *path != module.path) {
            let shared = module.path.iter().zip(imported).take_while(|(a, b)| a == b).count();
            let name = |path: &ModulePath| match path.is_empty() {
                true => "crate".to_owned(),
                false => path.iter().take(shared + 1).join("::"),
            };
            graph.entry(name(&module.path)).or_default().insert(name(imported));
        }
    }
    graph
}

/// A cycle that is reached from the end of the trail, with its first module again at its end.
fn cycle_from<'a>(
    graph: &'a Graph,
    trail: &mut Vec<&'a str>,
    cleared: &mut BTreeSet<&'a str>,
) -> Option<String> {
    let (&last, earlier) = trail.split_last()?;
    if let Some(start) = earlier.iter().position(|&module| module == last) {
        return Some(trail[start..].join(" -> "));
    }
    for next in graph.get(last).into_iter().flatten() {
        if !cleared.contains(next.as_str()) {
            trail.push(next);
            if let Some(cycle) = cycle_from(graph, trail, cleared) {
                return Some(cycle);
            }
            trail.pop();
        }
    }
    cleared.insert(last);
    None
}

fn cycle(graph: &Graph) -> Option<String> {
    let mut cleared = BTreeSet::new();
    graph.keys().find_map(|first| cycle_from(graph, &mut vec![first], &mut cleared))
}

#[test]
fn no_modules_import_each_other_in_a_cycle() {
    for root in SOURCE_ROOTS {
        if let Some(cycle) = cycle(&graph(&modules(&repository().join(root)))) {
            panic!("an import cycle in {root}/: {cycle}");
        }
    }
}

#[test]
fn a_cycle_is_found_however_its_imports_are_written() {
    let cycle_with = |text_of_c| {
        let files = [
            ("", "mod a; mod d;"),
            ("a", "mod b; mod c; pub use b::B;"),
            ("a::b", "use super::{c::{self, C}};"),
            ("a::c", text_of_c),
            ("d", "fn d() { crate::a::B::new(); }"),
        ];
        cycle(&graph(&files.map(|(path, text)| {
            let path = path.split_terminator("::").map(String::from).collect();
            Module::new(path, text)
        })))
    };
    assert_eq!(cycle_with("pub(in crate::a) struct C; // super::b"), None);
    assert_eq!(cycle_with("#[cfg(test)]\nmod tests { use crate::d; }"), None);
    assert_eq!(cycle_with("fn c(b: super::b::B) {}").unwrap(), "a::b -> a::c -> a::b");
    assert_eq!(cycle_with("use super::*;").unwrap(), "a -> a::b -> a::c -> a");
    assert_eq!(cycle_with("use crate::{a::c::C as E, d};").unwrap(), "a -> d -> a");
}

#[test]
fn only_the_command_line_prints_or_uses_clap() {
    let source = repository().join("src");
    let exempt = ["cli", "main.rs"].map(|name| source.join(name));
    for file in WalkDir::new(&source) {
        let path = file.unwrap().into_path();
        if path.extension() != Some("rs".as_ref()) || exempt.iter().any(|it| path.starts_with(it)) {
            continue;
        }
        let text = read_to_string(&path).unwrap();
        for banned in ["clap", "print!", "println!", "io::stdout", "io::stderr"] {
            assert!(!text.contains(banned), "{} has {banned}", path.display());
        }
    }
}

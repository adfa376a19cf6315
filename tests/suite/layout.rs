//! The generator keeps to the layers that `docs/architecture.md` lists.

use crate::support::repository;
use std::fs::read_to_string;
use walkdir::WalkDir;

/// The folders of `src/`, lowest first.
fn layers() -> Vec<String> {
    let page = read_to_string(repository().join("docs/architecture.md")).unwrap();
    let table = page.split_once("| In `src/`").unwrap().1.split_once("\n\n").unwrap().0;
    let folders = table.lines().filter_map(|row| row.strip_prefix("| `")?.split_once("/`"));
    folders.map(|(folder, _)| folder.to_owned()).collect()
}

/// The path and the text of each source file in a folder.
fn sources(folder: &str) -> Vec<(String, String)> {
    let files = WalkDir::new(repository().join("src").join(folder)).into_iter();
    let paths = files.map(|file| file.unwrap().into_path());
    let paths = paths.filter(|path| path.extension() == Some("rs".as_ref()));
    paths.map(|path| (path.display().to_string(), read_to_string(&path).unwrap())).collect()
}

#[test]
fn every_folder_is_a_layer_and_imports_only_lower_ones() {
    let layers = layers();
    let listed: usize = layers.iter().map(|layer| sources(layer).len()).sum();
    assert_eq!(sources("").len(), listed + ["lib.rs", "main.rs"].len());
    for (height, layer) in layers.iter().enumerate() {
        for (path, text) in sources(layer) {
            for imported in text.split("crate::").skip(1) {
                let named = match imported.strip_prefix('{') {
                    Some(list) => list.split_once('}').unwrap().0,
                    None => imported.split([':', ';']).next().unwrap(),
                };
                for name in named.split(", ") {
                    assert!(!layers[height + 1..].contains(&name.into()), "{path} imports {name}");
                }
            }
        }
    }
}

#[test]
fn only_the_command_line_prints_or_uses_clap() {
    for layer in layers().iter().filter(|&layer| layer != "cli") {
        for (path, text) in sources(layer) {
            for banned in ["clap", "print!", "println!", "io::stdout", "io::stderr"] {
                assert!(!text.contains(banned), "{path} has {banned}");
            }
        }
    }
}

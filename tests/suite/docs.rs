//! Runs the `console` blocks of every page, in order, and looks for the output that they show.

use crate::support::{BINARY, Scratch, repository};
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> Vec<PathBuf> {
    let folders = ["", "docs", "spec"].map(|folder| repository().join(folder));
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()))
        .collect()
}

/// Each `$ command` with the lines under it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let mut examples = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, Vec::new())),
            None => examples.last_mut().unwrap().1.push(line.trim()),
        }
    }
    examples
}

#[cfg(unix)]
#[test]
fn the_commands_work_as_shown() {
    let binaries = Path::new(BINARY).parent().unwrap();
    assert!(binaries.join("avoidcert-check").exists(), "run `cargo test` for the whole workspace");
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut count = 0;
    for page in pages() {
        let (text, scratch) = (std::fs::read_to_string(&page).unwrap(), Scratch::new());
        scratch.copy_folder("certificates");
        scratch.copy_folder("examples");
        for (command, shown) in examples(&text) {
            let run =
                scratch.execute(Command::new("sh").args(["-c", command]).env("PATH", &path), b"");
            let code = command.rsplit_once("# exit ").map_or(0, |(_, code)| code.parse().unwrap());
            assert_eq!(run.code, code, "{page:?}: {command}: {run:?}");
            for line in shown.into_iter().filter(|&line| line != "...") {
                let printed = run.stdout.contains(line) || run.stderr.contains(line);
                assert!(printed, "{page:?}: {command} does not print {line:?}: {run:?}");
            }
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
}

#[test]
fn the_links_lead_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            assert!(page.parent().unwrap().join(link).exists(), "{page:?}: {link}");
        }
    }
}

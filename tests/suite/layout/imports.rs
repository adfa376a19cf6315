//! The modules of a crate, and which others each one names. Tests and comments do not count.

use itertools::Itertools;
use std::fs::read_to_string;
use std::path::Path;

/// The names that follow `crate`.
pub type ModulePath = Vec<String>;

pub struct Module {
    pub path: ModulePath,
    /// The words and the punctuation of its file.
    tokens: Vec<String>,
}

/// `lib.rs` in this folder, and every module that is declared below it.
pub fn modules(root: &Path) -> Vec<Module> {
    let mut modules = Vec::new();
    let mut waiting = vec![ModulePath::new()];
    while let Some(path) = waiting.pop() {
        let stem = root.join(path.join("/"));
        let files = [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
        let text = files.iter().find_map(|file| read_to_string(file).ok());
        let module = Module::new(path, &text.unwrap_or_else(|| panic!("none of {files:?} exists")));
        waiting.extend(module.children());
        modules.push(module);
    }
    modules
}

impl Module {
    pub fn new(path: ModulePath, text: &str) -> Module {
        Module { path, tokens: tokens(&without_tests(text)) }
    }

    fn children(&self) -> impl Iterator<Item = ModulePath> {
        let declarations = self.tokens.windows(3).filter(|it| it[0] == "mod" && it[2] == ";");
        declarations.map(|it| [&self.path[..], &it[1..2]].concat())
    }

    /// The modules that it names, in a `use` or in a path anywhere else.
    pub fn imports(&self, modules: &[Module]) -> Vec<ModulePath> {
        let mut rest = &self.tokens[..];
        let mut paths = Vec::new();
        while !rest.is_empty() {
            rest = match rest {
                // `pub(in path)` imports nothing.
                [open, word, after @ ..] if open == "(" && word == "in" => {
                    read_paths(after, Vec::new(), &mut Vec::new())
                }
                [_, colons, ..] if colons == "::" => read_paths(rest, Vec::new(), &mut paths),
                _ => &rest[1..],
            };
        }
        paths.iter().map(|path| self.resolve(path, modules)).collect()
    }

    /// The innermost module on a path. A path into another crate gives this module itself.
    fn resolve(&self, path: &[&str], modules: &[Module]) -> ModulePath {
        let mut reached = self.path.clone();
        for &name in path {
            match name {
                "crate" => reached.clear(),
                "super" => drop(reached.pop()),
                "self" => {}
                _ => {
                    reached.push(name.into());
                    if !modules.iter().any(|module| module.path == reached) {
                        reached.pop();
                        break;
                    }
                }
            }
        }
        reached
    }
}

/// Reads one path, which may branch as in `a::{b, c::d}`. Gives the tokens after it.
fn read_paths<'t>(
    tokens: &'t [String],
    mut prefix: Vec<&'t str>,
    paths: &mut Vec<Vec<&'t str>>,
) -> &'t [String] {
    match tokens {
        [open, inside @ ..] if open == "{" => {
            let mut rest = inside;
            while rest[0] != "}" {
                rest = match rest[0].as_str() {
                    "," => &rest[1..],
                    "as" => &rest[2..],
                    _ => read_paths(rest, prefix.clone(), paths),
                };
            }
            &rest[1..]
        }
        [name, colons, rest @ ..] if colons == "::" => {
            prefix.push(name);
            read_paths(rest, prefix, paths)
        }
        [name, rest @ ..] => {
            prefix.push(name);
            paths.push(prefix);
            rest
        }
        [] => tokens,
    }
}

/// Leaves out each declaration of a test module, and an inline one, which ends its file.
fn without_tests(text: &str) -> String {
    let mut pieces = text.split("#[cfg(test)]\n");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (head, rest) = piece.split_at(piece.find([';', '{']).unwrap_or(0));
        match head.split_whitespace().contains(&"mod") {
            true if rest.starts_with('{') => break,
            true => kept += rest,
            false => kept += piece,
        }
    }
    kept
}

fn tokens(text: &str) -> Vec<String> {
    let is_letter = |c: &char| c.is_alphanumeric() || *c == '_';
    let is_one_token = |a: &char, b: &char| is_letter(a) && is_letter(b) || [*a, *b] == [':'; 2];
    let code = text.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code));
    let mut tokens = Vec::new();
    for word in code.flat_map(str::split_whitespace) {
        tokens.extend(word.chars().collect_vec().chunk_by(is_one_token).map(String::from_iter));
    }
    tokens
}

//! `avoidcert::cli::main` as the body of another binary.

use serde_json::Value;
use std::process::{Command, Output};

fn avoidcert(arguments: &[&str]) -> Output {
    Command::new(std::env::current_exe().unwrap()).args(arguments).output().unwrap()
}

pub fn run() {
    let solved = avoidcert(&["solve", "sim:4", "--json"]);
    assert_eq!(solved.status.code(), Some(0));
    assert_eq!(serde_json::from_slice::<Value>(&solved.stdout).unwrap()["winner"], "draw");
    assert_eq!(avoidcert(&["solve", "sim:4000000000"]).status.code(), Some(3));
}

//! The code that a report's page runs, compiled for this machine. `tests/browser` runs the module itself.

use crate::support::repository;
use avoidcert::Session;
use serde_json::{Value, json};

fn in_parts(name: &str) -> Option<Vec<u8>> {
    std::fs::read(repository().join("tests/frozen/v2-parts").join(name)).ok()
}

fn ask(session: &mut Session, task: Value) -> Value {
    let request = json!({"file": "root.cert", "key": 1, "budget": 1, "task": task});
    serde_json::from_str(&session.answer(request.to_string().as_bytes())).unwrap()
}

#[test]
fn a_root_is_verified_only_with_its_own_parts() {
    let check = |supplier| ask(&mut Session::new(supplier), json!({"kind": "check"}));
    let hash = blake3::hash(&in_parts("root.cert").unwrap()).to_string();
    assert!(check(in_parts)["html"].as_str().unwrap().contains(&hash));
    let lacking = check(|name| in_parts(name).filter(|_| !name.starts_with("part-4")));
    let swapped = check(|name| in_parts(&name.replace("4ec1eab3b8581490", "56e7cd9cf640787f")));
    for (answer, cause) in [(lacking, "it was not given"), (swapped, "about another game")] {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
        assert_eq!([&answer["rejected"], &answer["html"]], [&json!(true), &Value::Null]);
    }
}

#[test]
fn a_game_goes_through_a_part_to_its_end_and_refuses_a_taken_vertex() {
    let session = &mut Session::new(in_parts);
    let mut play = |line: &Value, next: &str| {
        ask(session, json!({"kind": "play", "proof": 0, "line": line, "next": next}))
    };
    let mut scene = play(&json!([]), "");
    let first = scene["line"][0].as_str().unwrap().to_owned();
    assert_eq!(play(&scene["line"], &first)["error"], format!("{first} is taken"));
    while scene["status"].as_str().unwrap().contains("Your move") {
        scene = play(&scene["line"], "");
    }
    assert!(scene["commentary"].as_str().unwrap().contains(", in part-"), "{scene}");
    assert!(scene["status"].as_str().unwrap().contains(" wins: "), "{scene}");
    assert_eq!(play(&scene["line"], "")["error"], "The game is over. Undo, or restart");
}

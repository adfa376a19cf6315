//! How `show` explains and draws a strategy. `src/play/idea_tests.rs` checks that ideas are true.

use crate::solving::run;
use crate::support::Scratch;
use itertools::Itertools;
use serde_json::json;

fn solved(game: &str) -> Scratch {
    let scratch = Scratch::new();
    let triples = |part| "12345".chars().map(move |v| format!("{part}{v}")).combinations(3);
    let copies = ["pp", "qq", "rr"].into_iter().flat_map(triples).map(|set| set.join(" "));
    scratch.write("three.txt", format!("edges:\n{}", copies.format("\n")));
    scratch.write("odd.txt", r#"[["<b>&", "\\input{x}%", "a^_~"]]"#);
    run(&scratch, &format!("solve {game} -o it.cert --json")).json();
    scratch
}

fn shown(game: &str, options: &str) -> String {
    let shown = run(&solved(game), format!("show it.cert {options}").trim_end());
    assert_eq!(shown.code, 0, "{shown:?}");
    shown.stdout
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in\n{text}")).1
    });
}

#[test]
fn the_idea_comes_first_and_the_cases_are_grouped() {
    assert_in_order(
        &shown("P6 --rules maker-breaker-domination", ""),
        &["A pairing", "{1 2} {3 4} {5 6}", "Every winning set", "- Staller any vertex of a pair"],
    );
    assert_in_order(
        &shown("cube:3,3 --rules avoider-avoider", ""),
        &["after 222", "A mirror", "{111 333}", "runs out of safe moves", "P1 its partner"],
    );
    assert_in_order(
        &shown("three.txt", ""),
        &["decided on 5 vertices", "The other 10 free vertices do not matter", "The cases"],
    );
    assert_in_order(
        &shown("mnk:3,3,3 --rules maker-maker", ""),
        &["- P1 any of a1 a2 a3 b1 b3 c1 c2 c3\n  P2 b2", "- P1 b2\n"],
    );
    let sim = shown("sim:5", "");
    assert_in_order(&sim, &["up to symmetry", "- P1 01\n", "By symmetry, the same after 02 "]);
    assert_eq!(sim.matches("- P1").count(), 1, "{sim}");
}

#[test]
fn a_win_by_forced_moves_is_given_whole() {
    let scratch = solved("P9 --rules maker-breaker-domination");
    let idea = &run(&scratch, "show it.cert --json").json()["idea"];
    assert_eq!(
        idea["chain"],
        json!({"links": [["1", "4"], ["3", "6"], ["5", "8"]], "fork": ["7", "9"]})
    );
    assert_in_order(
        idea["text"].as_str().unwrap(),
        &["A chain of threats. Dominator must", "1 then 4, 3 then 6", "can win at each of 7 9"],
    );
    let at_the_end = run(&scratch, "show it.cert --line 1,3,5").stdout;
    assert_in_order(&at_the_end, &["A double threat. Staller can win at each of 7 9"]);
}

#[test]
fn a_long_case_comes_last_as_any_other_move() {
    assert_in_order(
        &shown("P21 --rules maker-breaker-domination", ""),
        &["- Dominator 1\n", "- Dominator any other move\n  Staller 1   completes a set"],
    );
}

#[test]
fn a_sum_lists_its_parts() {
    let scratch = Scratch::new();
    let cell = |part: &str, x: u32, y: u32| format!("{part}{x}{y}");
    let mut lines = Vec::new();
    for part in ["p", "q"] {
        lines.extend((0..4).map(|x| (0..4).map(|y| cell(part, x, y)).join(" ")));
        lines.extend((0..4).map(|y| (0..4).map(|x| cell(part, x, y)).join(" ")));
        lines.push((0..4).map(|x| cell(part, x, x)).join(" "));
        lines.push((0..4).map(|x| cell(part, x, 3 - x)).join(" "));
    }
    scratch.write("two.txt", format!("edges:\n{}", lines.join("\n")));
    run(&scratch, "solve two.txt --rules maker-breaker -o it.cert --json").json();
    let idea = &run(&scratch, "show it.cert --json").json()["idea"];
    let initials = |part: &serde_json::Value| {
        let names = part["vertices"].as_array().unwrap().iter();
        names.map(|name| &name.as_str().unwrap()[..1]).join("")
    };
    let parts = idea["parts"].as_array().unwrap().iter().map(initials).collect_vec();
    assert_eq!(parts, ["p".repeat(16), "q".repeat(16)]);
    assert!(idea["text"].as_str().unwrap().starts_with("A sum of 2 parts"), "{idea}");
    assert_eq!(idea["pairs"], json!([]));
}

#[test]
fn a_move_from_the_cases_says_what_it_achieves() {
    let text = shown("mnk:3,3,3 --rules maker-maker --moves a1,b2,a2", "--proof 2 --depth 0");
    assert_in_order(&text, &["P2 a3   blocks {a1 a2 a3}; threatens to win at c1"]);
}

#[test]
fn a_picture_has_the_position_the_pairs_and_the_right_shape() {
    let grid = shown("mnk:3,3,3 --rules maker-maker", "--svg --line a1");
    assert_in_order(&grid, &["class=\"first\" data-vertex=\"0\"><title>a1", "<title>c3"]);
    assert_in_order(&grid, &["class=\"second\" data-vertex=\"4\"><title>b2"]);
    let count = |text: &str, class: &str| text.matches(&format!("\"{class}\"><path")).count();
    assert_eq!(count(&grid, "guide"), 24, "the sides of nine cells");
    let path = shown("P6 --rules maker-breaker-domination", "--svg");
    assert_eq!([count(&path, "fixed"), count(&path, "pair")], [5, 3]);
    assert_eq!(count(&shown("three.txt", "--svg"), "fixed"), 30, "a string for each set");
    let sim = shown("sim:5", "--tikz --line 01");
    let lines =
        ["first", "second", "free"].map(|it| sim.matches(&format!("draw[{it} line")).count());
    assert_eq!(lines, [1, 1, 8]);
}

#[test]
fn hex_is_known_by_its_sets_and_any_other_grid_shows_them() {
    let hex = shown("hex:3 --rules maker-breaker", "--svg");
    assert!(hex.contains("joins the marked sides"), "{hex}");
    assert_eq!(hex.matches("\"first\"><path").count(), 12, "two sides of each of six cells");

    let scratch = Scratch::new();
    let drawn = |sets: &str| {
        let game = format!(
            "#times\nt1 t2 t3\n#blackturns\nt1 t3\n#positions\na1 a2 b1 b2\n#blackwins\n{sets}\n#whitewins\n"
        );
        scratch.write("game.pg", game);
        run(&scratch, "solve game.pg -o it.cert --json").json();
        run(&scratch, "show it.cert --svg").stdout
    };
    for hex in ["a1 a2\nb1 b2\nb1 a2", "a1 b1\na2 b2\na1 b2"] {
        assert_in_order(&drawn(hex), &["class=\"black\" data-vertex", "joins the marked sides"]);
    }
    assert!(drawn("a1 a2\nb1 b2").contains("Each shape is a winning set, wherever it fits"));
    assert!(drawn("a1 a2\nb1 a2").contains("Each pattern of dots is a winning set"));
}

#[test]
fn names_stay_text_in_a_picture() {
    let svg = shown("odd.txt", "--svg");
    assert!(svg.contains(">&lt;b&gt;&amp;</text>") && !svg.contains("<b>"), "{svg}");
    let tikz = shown("odd.txt", "--tikz");
    let mut commands = tikz.lines().filter(|line| !line.starts_with('%'));
    assert!(commands.all(|line| !line.contains("\\input")), "{tikz}");
    assert!(tikz.contains(r"{\textbackslash{}input\{x\}\%}"), "{tikz}");
}

#[test]
fn a_picture_that_cannot_be_made_is_refused() {
    let scratch = solved("P402 --rules maker-breaker-domination");
    run(&scratch, "show it.cert --svg").assert_fails(3, "too large to draw");
    run(&scratch, "show it.cert --tikz --json").assert_fails(2, "choose one of --tikz and --json");
    run(&scratch, "show it.cert --tikz --svg").assert_fails(2, "cannot be used with");
}

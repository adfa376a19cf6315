//! The rules of `spec/residual.md`.

use crate::command::{run, scratch_file};
use crate::judge::assert_true;
use crate::reference::encoding::Encoding;
use crate::support::{accepts, board, certificate, claim, formula, game, general, rejects};
use crate::support::{rejects_at, script_of_kind, single, vertices};
use Goal::{Avoid, Break, Enforce, Make};
use Mover::{They, We};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, MakerFirst, Race};
use avoidcert_check::Outcome::{Draw, First, Second};
use avoidcert_check::{Board, Certificate, Claim, Convention, Error, Game, Hypergraph, NodeId};
use avoidcert_check::{Outlast, Policy, Proof, ResidualStep, Rules, Script, SecondSets, Statement};
use avoidcert_check::{Turns, Vertex, verify};

/// The prover forces in `Make` and `Enforce`. The aim is to make in `Make` and `Break`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Make,
    Break,
    Enforce,
    Avoid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mover {
    We,
    They,
}

/// The goal, the mover, how many vertices are free, ours and theirs. A vertex is a digit.
pub type Start = (Goal, Mover, u32, &'static str, &'static str);

/// A first game, and scripts for it with the rule that each breaks.
type Row = (Start, &'static [(&'static str, &'static str)]);

pub const OK: &str = "";

pub fn digits(word: &str, offset: u32) -> Vec<Vertex> {
    word.chars().filter_map(|c| c.to_digit(10)).map(|digit| Vertex(offset + digit)).collect()
}

/// Likes are marked `~`, and the fields of `outlast`, `lemma`, `split` and `answers` by their first
/// letters. `-` is an empty list.
fn step(text: &str, offset: u32) -> ResidualStep {
    let words: Vec<_> = text.split_whitespace().collect();
    let lists = |marks: &str, offset| -> Vec<_> {
        let marked = words[1..].iter().filter(|word| word.starts_with(|c| marks.contains(c)));
        marked.map(|word| digits(word, offset)).collect()
    };
    let pairs = |lists: &[Vec<Vertex>]| lists.iter().map(|pair| (pair[0], pair[1])).collect();
    let plain = lists("-0123456789", offset);
    match words[0] {
        "keep" => ResidualStep::Keep,
        "seen" => ResidualStep::Seen(NodeId(words[1].parse().unwrap()), pairs(&plain[1..])),
        "safe" => ResidualStep::Safe,
        "move" => ResidualStep::Move(plain[0][0]),
        "cases" => ResidualStep::Cases(plain, pairs(&lists("~", offset))),
        "outlast" => ResidualStep::Outlast(Outlast {
            reserve: lists("r", offset).concat(),
            pairs: pairs(&lists("p", offset)),
            groups: lists("g", offset),
            splits: lists("s", 0).concat().iter().map(|number| number.0).collect(),
        }),
        "give" => ResidualStep::Give(plain.concat()),
        "pairs" => ResidualStep::Pairs(pairs(&plain)),
        "sum" => ResidualStep::Sum(plain.concat()),
        "potential" => ResidualStep::Potential,
        "win" => ResidualStep::Win,
        "refuge" => ResidualStep::Refuge(plain.concat()),
        "lemma" => {
            let turns = lists("t", 0).concat().first().map(|number| number.0);
            ResidualStep::Lemma(lists("h", offset).concat(), plain.concat(), turns)
        }
        "apart" => ResidualStep::Apart(plain),
        "split" => {
            let turns = lists("t", 0).concat();
            ResidualStep::Split(plain.concat(), [turns[0].0, turns[1].0])
        }
        "offer" => ResidualStep::Offer(plain.concat()),
        "answers" => ResidualStep::Answers(plain.concat(), lists("k", offset).concat()),
        other => panic!("no step is called {other}"),
    }
}

fn proof(text: &str, offset: u32) -> Proof {
    proof_of_kind(text, offset, false)
}

pub fn proof_of_kind(text: &str, offset: u32, is_clocked: bool) -> Proof {
    let steps = Vec::from_iter(text.split_terminator(';').map(|text| step(text, offset)));
    script_of_kind(&steps, is_clocked)
}

fn proved(start: Start, scripts: &str, offset: u32) -> Certificate {
    proved_under(None, start, scripts, offset)
}

/// The first player starts with `offset` vertices of no set. A draw has two scripts, with `|` between.
/// With turns, whose bias is the prover's and then the opponent's, the scripts are clocked.
pub fn proved_under(
    turns: Option<&Turns>,
    start: Start,
    scripts: &str,
    offset: u32,
) -> Certificate {
    let (goal, mover, free, ours, theirs) = start;
    let (convention, outcome) = match goal {
        Make => (Race, First),
        Break => (Race, Second),
        Enforce => (AvoiderAvoider, First),
        Avoid if theirs.is_empty() => (AvoiderFirst, First),
        Avoid => (AvoiderAvoider, Draw),
    };
    let sets = |text: &str| text.split_whitespace().map(|word| digits(word, offset)).collect();
    let (first, second) = if outcome == Second { (theirs, ours) } else { (ours, theirs) };
    let board = Board::Hypergraph(Hypergraph { vertices: offset + free, edges: sets(first) });
    let game = game(board, convention, |rules| {
        rules.second_sets = (convention != AvoiderFirst).then(|| SecondSets::Listed(sets(second)));
        rules.first_holds = (0..offset).map(Vertex).collect();
        rules.turns = turns.cloned().unwrap_or_default();
        rules.turns.bias.rotate_left(usize::from(outcome == Second));
        rules.turns.second_to_move = (mover == We) == (outcome == Second);
    });
    let proofs = scripts.split('|').map(|text| proof_of_kind(text, offset, turns.is_some()));
    general(&game, outcome, Vec::from_iter(proofs))
}

const STEPS: &[Row] = &[
    (
        (Make, We, 3, "01 12", ""),
        &[
            ("move 1; cases", OK),
            ("keep; keep; move 1; keep; cases", OK),
            ("", "spare"),
            ("keep", "spare"),
            ("move 1", "spare"),
            ("move 1; cases; cases", "spare"),
            ("move 3", "free"),
            ("cases 0", "step"),
            ("move 1; move 0", "step"),
            ("move 0; cases 1; move 0", "free"),
            ("move 0; cases 1; move 1", "free"),
        ],
    ),
    ((Make, We, 1, "0", ""), &[("move 0", "complete")]),
    ((Avoid, We, 1, "0", ""), &[("move 0", "complete"), ("safe", "safe")]),
    (
        (Make, They, 1, "", ""),
        &[("safe", "step"), ("pairs", "step"), ("sum", "step"), ("potential", "step")],
    ),
    (
        (Break, We, 1, "0", ""),
        &[("safe", OK), ("pairs", "step"), ("sum", "step"), ("potential", "step")],
    ),
    (
        (Avoid, They, 0, "", ""),
        &[("give", "step"), ("pairs", "step"), ("sum", "step"), ("potential", "step")],
    ),
    ((Break, They, 0, "", ""), &[("safe", OK), ("outlast", "step")]),
    ((Avoid, We, 0, "", ""), &[("safe", OK), ("outlast", "step")]),
    ((Enforce, They, 0, "", ""), &[("safe", "step")]),
    ((Break, They, 2, "", "01"), &[("safe", "safe")]),
    ((Break, We, 1, "", "0"), &[("safe", "safe"), ("move 0; safe", OK)]),
    ((Avoid, They, 2, "", "01"), &[("safe | move 0; cases 1; safe", OK), ("safe | safe", "safe")]),
];

const SEEN: &[Row] = &[
    (
        (Break, They, 5, "", "01 23"),
        &[
            ("sum 01; keep; potential; seen 0 02 13", OK),
            ("sum 01; keep; potential; seen 0 04 42 13 33", OK),
            ("sum 01; keep; potential; seen 0 42 04 13", "seen"),
            ("sum 01; keep; potential; seen 0", "seen"),
            ("sum 01; keep; potential; seen 1 02 13", "seen"),
            ("sum 01; potential; seen 0 02 13", "seen"),
            ("sum 01; keep; potential; seen 0 02 13 45", "range"),
            ("sum 01; keep; potential; seen 0 02 13 54", "range"),
            ("keep; seen 0", "seen"),
            // The inner game is proved first, so it is number 0.
            ("sum 01; keep; pairs 01; keep; safe; seen 1 02 13", OK),
            ("sum 01; keep; pairs 01; keep; safe; seen 0 02 13", "seen"),
        ],
    ),
    (
        (Break, They, 5, "", "01 234"),
        &[
            ("sum 01; keep; potential; seen 0 02 13", OK),
            ("sum 234; keep; potential; seen 0 02 13", "seen"),
        ],
    ),
    (
        (Make, They, 6, "01 02 34 35", ""),
        &[
            ("cases 012 345; keep; move 3; cases; seen 0 03 14 25", OK),
            ("cases 012 345; keep; move 3; cases; seen 0 03 14", "seen"),
        ],
    ),
    (
        (Break, They, 2, "", ""),
        &[("cases 0 1; keep; safe; seen 0", OK), ("cases 0 1; move 1; keep; safe; seen 0", "seen")],
    ),
    (
        (Avoid, They, 3, "12", ""),
        &[
            ("cases 1 2 0; keep; safe; seen 0 12; move 1; cases 2; safe", OK),
            ("cases 1 2 0; keep; safe; seen 0", "seen"),
            ("cases 1 2 0; keep; safe; seen 0 12; seen 0 01", "seen"),
        ],
    ),
    // The free vertices may differ if both games have a dead one.
    ((Enforce, They, 3, "0 1", "01 2"), &[("cases 0 1; keep; move 2; cases; seen 0", OK)]),
    (
        (Enforce, They, 3, "1", "01 2"),
        &[
            ("cases 0 1; keep; move 2; cases; seen 0 01", OK),
            ("cases 0 1; keep; move 2; cases; seen 0", "seen"),
            ("cases 1 0; keep; move 2; cases; seen 0 01", "seen"),
        ],
    ),
    ((Enforce, They, 3, "", "01 02"), &[("cases 0 1 2; keep; move 1; cases; seen 0 01", "seen")]),
];

const CASES_IN_MAKING: &[Row] = &[
    (
        (Break, They, 3, "", "01 012"),
        &[
            ("cases 0 1; move 1; safe; move 0; safe", OK),
            ("cases 0 ~10; move 1; safe", OK),
            ("cases 02 ~10; move 1; safe", OK),
            ("cases 0 1; move 1; safe", "spare"),
            ("cases 0", "coverage"),
            ("cases 01; safe", "complete"),
            ("cases 00 1", "free"),
            ("cases 0 1 3", "free"),
            ("cases 0 ~11", "like"),
            ("cases 0 ~10 ~30", "like"),
            ("cases 2 ~02 ~12", "like"),
        ],
    ),
    ((Break, They, 1, "", ""), &[("cases -; safe", OK), ("cases", "coverage")]),
    ((Make, They, 3, "0 1", "2"), &[("cases", "coverage"), ("cases 2", "coverage")]),
    (
        (Make, They, 4, "0 12 13", ""),
        &[("cases 0; move 1; cases", OK), ("cases 123", "coverage"), ("cases", "coverage")],
    ),
    ((Make, They, 2, "0", ""), &[("cases 1 ~01", "like")]),
    (
        (Break, They, 4, "", "012 123"),
        &[("cases 1 ~01 ~21 ~31; move 2; safe", OK), ("cases 0 2 3 ~10", "like")],
    ),
    ((Break, They, 3, "12", "01"), &[("cases 0 1", "coverage"), ("cases 0 2 ~10", "like")]),
    ((Break, They, 3, "02 12", "01"), &[("cases 0 2 ~10; move 1; safe; move 0; safe", OK)]),
];

const CASES_IN_AVOIDANCE: &[Row] = &[
    (
        (Avoid, They, 3, "12", ""),
        &[
            ("cases 0 ~10 ~20; move 1; cases 2; safe", OK),
            ("cases 1 ~01 ~21", "like"),
            ("cases 1 2", "coverage"),
            ("cases 0 12", "coverage"),
            ("cases 0 ~10 ~20; move 1; cases 2 -", "coverage"),
            ("cases 0 ~10 ~20; move 1; cases 2 ~02", "like"),
        ],
    ),
    ((Enforce, They, 3, "", "12"), &[("cases 1 ~01 ~21", "like")]),
    ((Enforce, They, 1, "", "0"), &[("cases", OK), ("cases 0; safe", "complete")]),
    ((Enforce, They, 0, "", ""), &[("cases", "coverage")]),
];

const BREAKING: &[Row] = &[
    (
        (Make, We, 4, "01 12", ""),
        &[("give 3; move 1; cases", OK), ("give 0; move 1; cases", "coverage")],
    ),
    (
        (Break, They, 4, "", "01 23"),
        &[
            ("give 01", "complete"),
            ("give 00", "free"),
            ("give 4", "free"),
            ("pairs 01 23; safe", OK),
            ("pairs 01; potential", OK),
            ("pairs 01; safe", "safe"),
            ("pairs 02 13", "complete"),
            ("pairs 01 12", "free"),
            ("pairs 00", "free"),
            ("pairs 04", "free"),
            ("sum 01; potential; potential", OK),
            ("sum 01; pairs 01; safe; pairs 23; safe", OK),
            ("sum 01; pairs 23; safe", "safe"),
            ("sum; safe; pairs 01 23; safe", OK),
            ("sum 01; potential", "spare"),
            ("sum 012", "sum"),
            ("sum 010", "free"),
            ("sum 014", "free"),
            ("potential", "potential"),
        ],
    ),
    // The opponent takes the paired vertices.
    ((Break, They, 3, "", "01 02"), &[("pairs 01; potential", "potential")]),
    ((Break, They, 3, "", "01 2"), &[("sum 01; potential; potential", "potential")]),
    ((Break, They, 3, "", "01 2"), &[("sum 2; potential", "potential")]),
    // Ours is emptied.
    (
        (Break, They, 2, "0 1", ""),
        &[("cases", OK), ("pairs; cases", "coverage"), ("sum; safe; cases", "coverage")],
    ),
    // A set with another inside it does not count, at the start or later.
    ((Break, They, 6, "", "01 015 234"), &[("potential", OK)]),
    ((Break, They, 8, "", "016 015 234"), &[("give 6; potential", OK), ("give 67; potential", OK)]),
    ((Break, They, 8, "", "016 017 234 235"), &[("give 67; potential", "potential")]),
    ((Break, They, 8, "", "016 017 234"), &[("give 67; potential", OK)]),
];

const OUTLAST: &[Row] = &[
    (
        (Avoid, They, 2, "01", ""),
        &[
            ("outlast p01", OK),
            ("outlast", "outlast"),
            ("outlast p01 s0", "split"),
            ("outlast p00", "free"),
            ("outlast p02", "free"),
        ],
    ),
    ((Avoid, They, 4, "02", ""), &[("outlast p02 p13", OK), ("outlast p01 p23", "mirror")]),
    ((Avoid, They, 2, "0", ""), &[("outlast p01", "mirror"), ("outlast p10", "mirror")]),
    ((Enforce, They, 3, "0", "1 2"), &[("outlast p01", OK), ("outlast p10", OK)]),
    ((Enforce, They, 5, "02 4", "13 4"), &[("outlast p01 p23", OK), ("outlast p01 p32", OK)]),
    ((Enforce, They, 5, "02 4", "12 4"), &[("outlast p01 p23", "mirror")]),
    (
        (Enforce, They, 3, "2", "1 2"),
        &[
            ("outlast r1", OK),
            ("outlast r1 g0", OK),
            ("outlast r1 g-", "outlast"),
            ("outlast r0", "outlast"),
            ("outlast", "outlast"),
            ("outlast r2", "mirror"),
            ("outlast r11", "free"),
            ("outlast r1 p01", "free"),
        ],
    ),
    ((Enforce, They, 5, "23", "2 3 4"), &[("outlast r24", OK), ("outlast r23", "mirror")]),
    (
        (Enforce, They, 4, "", "01 02 12 3"),
        &[
            ("outlast r3 g012", OK),
            ("outlast r3 g01", "outlast"),
            ("outlast r3 g01 g2", "outlast"),
            ("outlast r3 g0123", "free"),
        ],
    ),
    ((Enforce, They, 4, "", "01 12 3"), &[("outlast r3 g012", "outlast")]),
    // The board may fill.
    ((Enforce, They, 2, "", "1"), &[("outlast r1", "split"), ("outlast r1 s0", "split")]),
    ((Enforce, They, 0, "", ""), &[("outlast", "split")]),
    (
        (Enforce, They, 4, "", "02 03 12 13"),
        &[
            ("outlast p01 p23 s011", OK),
            ("outlast p01 p23 s100", OK),
            ("outlast p01 p23", "split"),
            ("outlast p01 p23 s01", "split"),
            ("outlast p01 p23 s0111", "split"),
            ("outlast p01 p23 s012", "split"),
            ("outlast p02 p13 s011", "split"),
        ],
    ),
    (
        (Enforce, They, 6, "", "02 03 14 15"),
        &[("outlast p01 p23 p45 s012", OK), ("outlast p01 p23 p45 s021", "split")],
    ),
    ((Enforce, They, 3, "", "0 1 2"), &[("outlast p01", OK), ("outlast p01 s0", "split")]),
];

/// These put the free vertices across each border between the checkers' widths of mask.
pub const OFFSETS: [u32; 7] = [0, 60, 62, 126, 254, 510, 4094];

/// Each case at each offset, with the rule that it breaks.
fn cases(rows: &'static [Row]) -> impl Iterator<Item = (String, &'static str, Certificate)> {
    let scripts = rows.iter().flat_map(|(start, scripts)| scripts.iter().map(move |s| (start, s)));
    scripts.flat_map(|(&start, &(text, rule))| {
        let case = |turns, n| {
            (format!("{start:?} + {n}: {text}"), rule, proved_under(turns, start, text, n))
        };
        // With plain turns, a clocked proof has the same rules.
        let plain = Turns::default();
        OFFSETS.map(|n| case(None, n)).into_iter().chain([case(Some(&plain), 0)])
    })
}

pub fn certificates() -> impl Iterator<Item = Certificate> {
    let tables = [STEPS, SEEN, CASES_IN_MAKING, CASES_IN_AVOIDANCE, BREAKING, OUTLAST];
    tables.into_iter().flat_map(cases).map(|(_, _, certificate)| certificate)
}

fn check(rows: &'static [Row]) {
    assert_verdicts(cases(rows));
}

pub fn assert_verdicts(cases: impl Iterator<Item = (String, &'static str, Certificate)>) {
    for (name, rule, certificate) in cases {
        let verdict = match verify(&certificate.to_bytes()).inspect(assert_true) {
            Ok(_) => OK,
            Err(Error::Rejected(broken, _)) => broken,
            Err(other) => panic!("{name}: {other}"),
        };
        assert_eq!(verdict, rule, "{name}");
    }
}

#[test]
fn each_step_has_its_aim_turn_and_goal() {
    check(STEPS);
}

#[test]
fn seen_needs_a_proved_game_that_is_no_better() {
    check(SEEN);
}

/// Once the opponent has taken 1, the prover has no set, whatever the swap makes of game 0.
#[test]
fn seen_renames_the_sets_of_one_vertex_too() {
    let with = |sets| {
        proved_under(
            Some(&Turns::default()),
            (Make, They, 3, sets, ""),
            "cases 0 1; keep; win; seen 0 01",
            0,
        )
    };
    accepts(&with("0 1"));
    rejects("seen", &with("1"));
}

#[test]
fn cases_answer_each_open_vertex() {
    check(CASES_IN_MAKING);
    check(CASES_IN_AVOIDANCE);
}

#[test]
fn give_pairs_sum_and_potential() {
    check(BREAKING);
}

#[test]
fn outlast_has_a_reply_to_every_safe_move() {
    check(OUTLAST);
}

#[test]
fn cases_and_likes_number_no_more_than_the_vertices() {
    let start = (Break, They, 2, "", "");
    accepts(&proved(start, "cases 0 ~10; safe", 0));
    rejects("coverage", &proved(start, "cases 0 ~10 ~10; safe", 0));
}

#[test]
fn the_potential_counts_a_set_of_more_than_64_vertices_as_one_of_64() {
    // Disjoint sets of sizes 2 to 64 have a sum of 1/2 - 2^-64.
    let with_sizes = |sizes: &[u32]| {
        let mut sets = Hypergraph { vertices: 0, edges: Vec::new() };
        for size in (2..64).chain(sizes.iter().copied()) {
            sets.edges.push((sets.vertices..sets.vertices + size).map(Vertex).collect());
            sets.vertices += size;
        }
        general(&game(Board::Hypergraph(sets), MakerFirst, |_| {}), Second, [proof("potential", 0)])
    };
    accepts(&with_sizes(&[64]));
    accepts(&with_sizes(&[70]));
    rejects("potential", &with_sizes(&[64, 70]));
}

#[test]
fn a_rejection_gives_the_step_and_the_opponents_moves() {
    let start = (Break, They, 6, "", "012 345");
    let script = "cases 03 1 2 4 5; move 1; cases 4 5; move 5; safe; safe";
    rejects_at("safe", 5, "1+4 6", &proved(start, script, 0));
}

#[test]
fn the_first_game_is_what_the_position_leaves() {
    let from = |first: &[u32], second: &[u32], script| {
        let game = game(board(5, &[&[0, 1, 2], &[0, 3, 4]]), MakerFirst, |rules| {
            (rules.first_holds, rules.second_holds) = (vertices(first), vertices(second));
        });
        general(&game, Second, [proof(script, 0)])
    };
    accepts(&from(&[], &[0], "safe"));
    accepts(&from(&[0], &[1], "potential"));
    rejects("potential", &from(&[0], &[], "potential"));
    rejects("free", &from(&[0], &[], "give 0"));
    rejects("free", &from(&[], &[0], "give 0"));
    rejects("proofs", &from(&[0, 1, 2], &[], "safe"));
}

#[test]
fn the_turns_must_be_plain_unless_the_proof_is_clocked() {
    let with = |change: fn(&mut Rules)| {
        general(&game(board(2, &[]), AvoiderFirst, change), First, [proof("safe", 0)])
    };
    accepts(&with(|_| {}));
    rejects("proofs", &with(|rules| rules.turns.opening = vec![1]));
    rejects("proofs", &with(|rules| rules.turns.bias = [2, 1]));
    rejects("proofs", &with(|rules| rules.turns.bias = [1, 2]));
    rejects("proofs", &with(|rules| rules.turns.monotone = true));
    rejects("proofs", &with(|rules| rules.turns.limit = Some(9)));
}

fn no_sets() -> Claim {
    claim(board(2, &[]), Convention::AvoiderFirst, First)
}

#[test]
fn of_the_first_statements_only_unrestricted_games_take_one() {
    let safe = || proof("safe", 0);
    accepts(&single(&no_sets(), safe()));
    accepts(&certificate(Statement::Pair([no_sets(), no_sets()]), [safe(), safe()]));
    let plain = Game { board: board(2, &[]), rules: Rules::AvoiderFirst };
    for statement in [
        Statement::Dominance(plain, First, Vertex(0), Vertex(1)),
        Statement::SimPolicy(4, Policy::Paper, false),
        Statement::Single(Claim::Formula(formula("", &[]), true)),
    ] {
        rejects("proofs", &certificate(statement, [safe()]));
    }
}

#[test]
fn the_version_is_2_whatever_the_statement() {
    let mut bytes = single(&no_sets(), proof("safe", 0)).to_bytes();
    assert!(bytes.starts_with(b"avoidcert\x02"));
    for version in [0, 1, 3] {
        bytes[9] = version;
        assert!(matches!(verify(&bytes), Err(Error::Rejected("bytes", _))));
    }
}

#[test]
fn a_damaged_script_is_malformed() {
    let with = |bytes: &[u8]| {
        single(&no_sets(), Proof::Residual(Script { bytes: bytes.into(), is_clocked: false }))
    };
    accepts(&with(&[3, 0, 2]));
    // An unknown step, padded numbers, and steps that the byte after the script would finish.
    for bytes in [&[10][..], &[251, 2, 0], &[3, 251, 0, 0, 2], &[3], &[3, 0, 5, 0, 0, 0]] {
        rejects("bytes", &with(bytes));
    }
}

#[test]
fn a_budget_raises_the_limits() {
    // Each split is counted as if its case stayed in memory.
    let deep = format!("outlast p01 p23 s{}1", "0".repeat(100_000));
    let wide = proved((Enforce, They, 4, "", "1 02 03"), &deep, 4094);
    let file = scratch_file("budget.cert", &wide.to_bytes());
    assert_eq!(run(&[&file]).0, 3);
    assert_eq!(run(&["--budget", "1000", &file]).0, 0);
    for factor in ["0", "-1", "1.5", "", "many"] {
        assert_eq!(run(&["--budget", factor, &file]).0, 2);
    }
    assert_eq!(run(&[&file, "--budget"]).0, 2);
}

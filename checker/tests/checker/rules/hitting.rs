//! The rules of `spec/hitting.md`. `residual.rs` explains the notation.

use super::clocked::{Clock, PLAIN, bias, opening, turns};
use super::padding::Padding;
use super::residual::Mover::{self, They, We};
use super::residual::{OK, assert_verdicts, proof_of_kind};
use crate::reference::values::WINS;
use crate::support::{accepts, certificate, game, general, rejects, unbeaten};
use Goal::{Force, Hold};
use avoidcert_check::Convention::{HitterFirst, HitterHitter, HitterSecond};
use avoidcert_check::{Board, Certificate, Convention, Hypergraph, SecondSets};

/// The prover forces, or only has to keep the opponent from finishing first.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
    Force,
    Hold,
}

/// The goal, the mover, how many vertices are free, ours and theirs.
type Start = (Goal, Mover, u32, &'static str, &'static str);

/// Scripts, with the rule that each breaks.
type Scripts = &'static [(&'static str, &'static str)];

type Row = (Start, Clock, Scripts);

const BLOCKED: &str = "-";

const FOREIGN_STEPS: Scripts = &[
    ("outlast", "step"),
    ("sum 0", "step"),
    ("potential", "step"),
    ("refuge", "step"),
    ("lemma 0", "step"),
    ("offer 01", "step"),
    ("answers 01 k0", "step"),
];

const STEPS: &[Row] = &[
    (
        (Force, We, 2, "01", BLOCKED),
        PLAIN,
        &[
            ("move 0; win", OK),
            ("keep; move 1; keep; win", OK),
            ("", "spare"),
            ("keep", "spare"),
            ("move 0", "spare"),
            ("move 0; win; win", "spare"),
            ("move 2", "free"),
            ("cases 0 1", "step"),
            ("move 0; move 1", "step"),
            ("give 0; move 1; win", OK),
            ("give 0; move 0", "free"),
            ("give 00", "free"),
            ("give 01; win", "win"),
        ],
    ),
    (
        (Force, We, 2, "0 1", BLOCKED),
        bias(2, 1),
        &[("move 0; move 1; win", OK), ("move 0; move 0", "free")],
    ),
    ((Force, We, 2, "0 1", BLOCKED), bias(1, 2), &[("move 0; move 1; win", "step")]),
    ((Force, We, 2, "0 1", BLOCKED), opening(&[2]), &[("move 0; move 1; win", OK)]),
    ((Force, We, 1, "0", BLOCKED), turns(1), &[("move 0; win", OK)]),
    ((Force, We, 1, "0", BLOCKED), turns(0), &[("move 0; win", "step")]),
    ((Hold, They, 1, BLOCKED, "0"), turns(0), &[("apart 0", OK), ("cases 0", "step")]),
    ((Force, We, 2, "01", BLOCKED), turns(4), FOREIGN_STEPS),
    ((Force, They, 2, "01", BLOCKED), turns(4), FOREIGN_STEPS),
    ((Hold, They, 2, BLOCKED, "01"), turns(4), FOREIGN_STEPS),
];

const ENDINGS: &[Row] = &[
    ((Force, They, 1, "", "0"), PLAIN, &[("win", OK), ("give 0; win", "win")]),
    (
        (Force, We, 2, "0 1", BLOCKED),
        PLAIN,
        &[("win", "win"), ("move 0; win", "win"), ("safe", "step")],
    ),
    ((Hold, We, 2, "01", "0"), PLAIN, &[("move 1; win", OK), ("give 0; move 1; win", "win")]),
    // The opponent has hit every set first.
    ((Force, They, 2, "01", "0"), PLAIN, &[("cases 0 1; move 1; win; move 0; win", "win")]),
    ((Force, They, 2, "01", "0 1"), PLAIN, &[("cases 0 1; move 1; win; move 0; win", OK)]),
    ((Force, We, 1, "0", ""), PLAIN, &[("move 0; win", "win")]),
    (
        (Hold, We, 1, BLOCKED, "0"),
        PLAIN,
        &[("move 0; safe", OK), ("safe", "safe"), ("give 0; safe", "safe")],
    ),
    ((Hold, We, 1, BLOCKED, "0"), PLAIN, &[("move 0; win", "win")]),
    ((Hold, We, 1, BLOCKED, ""), PLAIN, &[("safe", "safe")]),
    // No set is dropped for lack of time.
    ((Hold, We, 1, BLOCKED, "0"), turns(0), &[("safe", "safe")]),
    ((Force, We, 1, "0", BLOCKED), turns(0), &[("win", "win")]),
];

const CASES: &[Row] = &[
    (
        (Force, They, 3, "01", BLOCKED),
        PLAIN,
        &[
            ("cases 0 1 2; move 1; win; move 0; win; move 0; win", OK),
            ("cases 02 1; move 1; win; move 0; win", OK),
            ("cases 0 1; move 1; win; move 0; win", "coverage"),
            ("cases 012; win", "win"),
            ("cases 02 1; move 2", "free"),
            ("cases 00 1 2", "free"),
            ("cases 0123", "free"),
            ("cases 0 ~10 ~20; move 1; win", OK),
            ("cases 0 ~10; move 1; win", "coverage"),
            ("cases 2 ~02 ~12; move 0; win", "like"),
            ("cases 0 ~10 ~21; move 1; win", "like"),
            ("cases 02 ~10 ~30; move 1; win", "like"),
        ],
    ),
    (
        (Force, They, 1, "", BLOCKED),
        PLAIN,
        &[("give 0; cases -; win", OK), ("give 0; cases", "coverage")],
    ),
    // A like must hold in both lists.
    ((Force, They, 2, "01", "0 1"), PLAIN, &[("cases 0 ~10; move 1; win", OK)]),
    ((Force, They, 2, "01", "1"), PLAIN, &[("cases 0 ~10; move 1; win", "like")]),
    ((Force, They, 2, "1", "0 1"), PLAIN, &[("cases 0 ~10; move 1; win", "like")]),
    (
        (Hold, They, 3, BLOCKED, "0 12"),
        turns(1),
        &[("cases 0 1 ~21; apart 12; apart 0", OK), ("cases 1 ~01 ~21; apart 0", "like")],
    ),
    // The better move cannot be answered like the worse.
    (
        (Hold, They, 3, BLOCKED, "0 1"),
        turns(1),
        &[("cases 0 ~10 ~20; apart 1", OK), ("cases 2 ~02 ~12; apart 1", "like")],
    ),
    // A case is one claim, however many vertices it has.
    (
        (Force, They, 4, "0123", BLOCKED),
        bias(1, 2),
        &[
            ("cases 01 23; cases 2 ~32; move 3; win; cases 0 ~10; move 1; win", OK),
            ("cases 01 23; move 2", "step"),
        ],
    ),
];

const LATER_FIRST: &str = "cases 0 12; move 1; cases 2; keep; win; seen 0";
const EARLIER_FIRST: &str = "cases 0 12; keep; win; move 0; cases -; seen 0";

const SEEN: &[Row] = &[
    (
        (Force, They, 3, "01", BLOCKED),
        PLAIN,
        &[
            ("cases 02 1; keep; move 1; win; seen 0 01", OK),
            ("cases 02 1; keep; move 1; win; seen 0", "seen"),
            ("cases 02 1; keep; move 1; win; seen 1 01", "seen"),
            ("cases 02 1; move 1; win; seen 0 01", "seen"),
            ("cases 02 1; keep; move 1; win; seen 0 12 20", OK),
            ("cases 02 1; keep; move 1; win; seen 0 20 12", "seen"),
            ("cases 02 1; keep; move 1; win; seen 0 01 23", "range"),
            ("cases 02 1; keep; move 1; win; seen 0 01 32", "range"),
            ("keep; seen 0", "seen"),
            // The inner game is proved first, so it is number 0.
            ("cases 02 1; keep; move 1; keep; win; seen 1 01", OK),
            ("cases 02 1; keep; move 1; keep; win; seen 0 01", "seen"),
            // Ours may be easier than it was there, but not harder.
            ("cases 0 2 ~10; keep; move 1; win; seen 0", OK),
            ("cases 2 0 ~10; keep; move 1; win; seen 0", "seen"),
        ],
    ),
    // Theirs may be harder, but not easier.
    (
        (Hold, They, 3, BLOCKED, "0 1"),
        turns(1),
        &[
            ("cases 0 2 ~10; keep; apart 1; seen 0", OK),
            ("cases 2 0 ~10; keep; apart 1; seen 0", "seen"),
        ],
    ),
    // The mover, what is owed, and how far the opening has got.
    (
        (Force, They, 3, "", BLOCKED),
        PLAIN,
        &[
            (LATER_FIRST, OK),
            (EARLIER_FIRST, OK),
            ("cases 0 12; move 1; keep; win; seen 0", "seen"),
        ],
    ),
    (
        (Force, They, 3, "", BLOCKED),
        bias(2, 1),
        &[("cases 0 12; keep; win; seen 0", OK), ("cases 0 12; move 1; keep; win; seen 0", "seen")],
    ),
    ((Force, They, 3, "", BLOCKED), opening(&[1, 1, 1]), &[(LATER_FIRST, "seen")]),
    // A win stands with more turns left, and a defence with fewer.
    ((Force, They, 3, "", BLOCKED), turns(9), &[(LATER_FIRST, OK), (EARLIER_FIRST, "seen")]),
    ((Hold, They, 3, "", BLOCKED), turns(9), &[(LATER_FIRST, "seen"), (EARLIER_FIRST, OK)]),
];

const THREE_PAIRS: Start = (Force, They, 6, "01 23 45", BLOCKED);
const BY_PAIRS: &str = "pairs 01 23 45";

const PAIRS: &[Row] = &[
    (
        THREE_PAIRS,
        PLAIN,
        &[
            (BY_PAIRS, OK),
            ("pairs 01 23", "pairs"),
            ("pairs 01 24 35", "pairs"),
            ("pairs 01 23 44", "free"),
            ("pairs 01 23 45 50", "free"),
            ("pairs 01 23 46", "free"),
            ("give 0; pairs 01 23 45", "free"),
        ],
    ),
    (THREE_PAIRS, turns(6), &[(BY_PAIRS, OK)]),
    (THREE_PAIRS, turns(5), &[(BY_PAIRS, "pairs")]),
    (THREE_PAIRS, turns(u32::MAX), &[(BY_PAIRS, OK)]),
    (THREE_PAIRS, (&[], [3, 1], Some(2)), &[(BY_PAIRS, OK)]),
    (THREE_PAIRS, (&[], [2, 1], Some(3)), &[(BY_PAIRS, "pairs")]),
    // With two claims in a row, the opponent takes a whole pair.
    (THREE_PAIRS, bias(1, 2), &[(BY_PAIRS, "step")]),
    (THREE_PAIRS, opening(&[1]), &[(BY_PAIRS, OK)]),
    (THREE_PAIRS, opening(&[2]), &[(BY_PAIRS, "step")]),
    (THREE_PAIRS, opening(&[1, 1, 2]), &[(BY_PAIRS, "step")]),
    (THREE_PAIRS, (&[1], [1, 2], None), &[(BY_PAIRS, "step")]),
    ((Force, They, 3, "012", BLOCKED), opening(&[2]), &[("cases 0 ~10 ~20; pairs 12", OK)]),
    // A pair that no set needs still takes a claim.
    ((Force, They, 4, "012", BLOCKED), turns(2), &[("pairs 01", OK), ("pairs 01 23", "pairs")]),
    ((Force, They, 2, "01 -", BLOCKED), PLAIN, &[("pairs 01", "pairs")]),
    ((Force, They, 2, "01", "01"), PLAIN, &[("pairs 01", "pairs")]),
    ((Force, We, 2, "01", BLOCKED), PLAIN, &[("pairs 01", "step")]),
    ((Hold, They, 2, "01", BLOCKED), PLAIN, &[("pairs 01", "step")]),
];

const THREE_APART: Start = (Hold, They, 7, BLOCKED, "01 23 45");
const BY_APART: &str = "apart 01 23 45";

const APART: &[Row] = &[
    (
        THREE_APART,
        turns(4),
        &[
            (BY_APART, OK),
            ("apart 016 23 45", OK),
            ("apart 01 23", "apart"),
            ("apart 01 23 4", "apart"),
            ("apart 01 23 6", "apart"),
            ("apart 01 23 -", "apart"),
            ("apart 01 23 01", "free"),
            ("apart 016 236 45", "free"),
            ("apart 01 23 457", "free"),
        ],
    ),
    (THREE_APART, turns(5), &[(BY_APART, "apart")]),
    (THREE_APART, PLAIN, &[(BY_APART, "apart")]),
    (THREE_APART, turns(u32::MAX), &[(BY_APART, "apart")]),
    (THREE_APART, (&[], [1, 2], Some(2)), &[(BY_APART, OK)]),
    (THREE_APART, (&[], [1, 2], Some(3)), &[(BY_APART, "apart")]),
    (THREE_APART, (&[], [1, u32::MAX], Some(3)), &[(BY_APART, "apart")]),
    (THREE_APART, (&[1, 9, 1], [9, 9], Some(4)), &[(BY_APART, OK)]),
    (THREE_APART, (&[1, 9, 2], [1, 1], Some(3)), &[(BY_APART, "apart")]),
    ((Hold, We, 6, "0", "01 23 45"), turns(5), &[(BY_APART, OK)]),
    ((Hold, We, 6, "0", "01 23 45"), turns(6), &[(BY_APART, "apart")]),
    (
        (Hold, They, 1, BLOCKED, BLOCKED),
        turns(0),
        &[("apart 0", OK), ("apart -", "apart"), ("apart", "apart")],
    ),
    ((Force, They, 1, "0", "0"), turns(0), &[("apart 0", "step")]),
];

const TWO_PARTS: Start = (Force, They, 4, "01 23", BLOCKED);
const BY_PARTS: &str = "split 01 t22; pairs 01; pairs 23";

const SPLIT_IN_FORCING: &[Row] = &[
    (
        TWO_PARTS,
        turns(4),
        &[
            (BY_PARTS, OK),
            ("split 01 t33; pairs 01; pairs 23", OK),
            ("split 01 t22; keep; pairs 01; seen 0 02 13", OK),
            ("split 01 t31; keep; pairs 01; seen 0 02 13", "seen"),
            ("split 01 t24; pairs 01; pairs 23", "sum"),
            ("split 01 t42; pairs 01; pairs 23", "sum"),
            ("split 01 t13; pairs 01; pairs 23", "pairs"),
            ("split 01 t04; pairs 01; pairs 23", "step"),
            ("split 01 t22; pairs 23; pairs 01", "free"),
            ("split 01 t22; pairs 01", "spare"),
            ("split 02 t22; win; win", "sum"),
            ("split 00 t22", "free"),
            ("split 014 t22", "free"),
        ],
    ),
    (TWO_PARTS, turns(3), &[(BY_PARTS, "sum")]),
    // A set may lie across the parts only if another lies inside it.
    ((Force, They, 4, "01 23 012", BLOCKED), turns(4), &[(BY_PARTS, OK)]),
    ((Force, They, 4, "01 23 12", BLOCKED), turns(4), &[(BY_PARTS, "sum")]),
    ((Force, They, 4, "01 23", "01 23"), turns(4), &[(BY_PARTS, "sum")]),
    ((Force, We, 4, "01 23", BLOCKED), turns(4), &[(BY_PARTS, "step")]),
    (TWO_PARTS, PLAIN, &[(BY_PARTS, "step")]),
    (TWO_PARTS, turns(0), &[("split 01 t00", "step")]),
    (TWO_PARTS, (&[], [2, 1], Some(4)), &[(BY_PARTS, "step")]),
    (TWO_PARTS, (&[], [1, 2], Some(4)), &[(BY_PARTS, "step")]),
    (TWO_PARTS, (&[1], [1, 1], Some(4)), &[(BY_PARTS, OK)]),
    (TWO_PARTS, (&[2], [1, 1], Some(4)), &[(BY_PARTS, "step")]),
    (TWO_PARTS, (&[1, 1], [1, 1], Some(4)), &[(BY_PARTS, "step")]),
];

const FOUR_SINGLES: Start = (Hold, They, 4, BLOCKED, "0 1 2 3");
const BY_SINGLES: &str = "split 01 t11; apart 0 1; apart 2 3";

const SPLIT_IN_HOLDING: &[Row] = &[
    (
        FOUR_SINGLES,
        turns(6),
        &[
            (BY_SINGLES, OK),
            ("split 01 t22; apart 0 1; apart 2 3", OK),
            ("split 01 t20; apart 0 1; apart 2 3", "sum"),
            ("split 01 t02; apart 0 1; apart 2 3", "sum"),
            ("split 01 t31; apart 0 1; apart 2 3", "apart"),
            ("split 0 t03; apart 0; apart 1 2 3", OK),
            // The hitter has taken the other part, so it blocks nothing.
            ("split 01 t11; safe; safe", "safe"),
        ],
    ),
    (FOUR_SINGLES, turns(7), &[(BY_SINGLES, "sum")]),
    (FOUR_SINGLES, (&[], [1, 2], Some(6)), &[(BY_SINGLES, "step")]),
    // A set across the parts only makes the hitter's task harder.
    (
        (Hold, They, 6, BLOCKED, "0 1 2 3 45"),
        turns(6),
        &[("split 014 t11; apart 0 1; apart 2 3", OK)],
    ),
    ((Hold, They, 4, "0", "0 1 2 3"), turns(6), &[(BY_SINGLES, "sum")]),
];

/// The first player is 0. The player who is not the hitter of a `Split` holds the padding.
fn proved(
    (start, (opening, bias, limit)): (Start, Clock),
    (convention, prover): (Convention, usize),
    script: &str,
    padding: Padding,
) -> Certificate {
    let (goal, mover, free, ours, theirs) = start;
    let hitter = if goal == Force { prover } else { 1 - prover };
    let sets = |player| {
        let text = if player == prover { ours } else { theirs };
        if player == hitter { padding.padded_sets(text) } else { padding.sets(text) }
    };
    let edges = sets(usize::from(convention == HitterSecond));
    let board = Board::Hypergraph(Hypergraph { vertices: padding.offset + free, edges });
    let game = game(board, convention, |rules| {
        rules.second_sets = (convention == HitterHitter).then(|| SecondSets::Listed(sets(1)));
        *[&mut rules.first_holds, &mut rules.second_holds][1 - hitter] = padding.held();
        (rules.turns.opening, rules.turns.bias, rules.turns.limit) = (opening.into(), bias, limit);
        rules.turns.bias.rotate_left(prover);
        rules.turns.second_to_move = (mover == We) == (prover == 1);
    });
    let proofs = [proof_of_kind(script, padding.offset, true)];
    match (convention, goal) {
        (HitterHitter, Hold) => certificate(unbeaten(&game, prover), proofs),
        _ => general(&game, WINS[prover], proofs),
    }
}

/// Each convention and prover that can have this first game.
fn seats((goal, _, _, ours, theirs): Start) -> Vec<(Convention, usize)> {
    let mut seats = vec![(HitterHitter, 0), (HitterHitter, 1)];
    match (goal, ours, theirs) {
        (Force, _, BLOCKED) => seats.extend([(HitterFirst, 0), (HitterSecond, 1)]),
        (Hold, BLOCKED, _) => seats.extend([(HitterFirst, 1), (HitterSecond, 0)]),
        _ => {}
    }
    seats
}

/// Each case in each seat, and in one of them with each padding, with the rule that it breaks.
fn cases(rows: &'static [Row]) -> impl Iterator<Item = (String, &'static str, Certificate)> {
    rows.iter().flat_map(|&(start, clock, scripts)| {
        let seats = seats(start);
        let mut ways = Vec::from_iter(seats.iter().map(|&seat| (seat, Padding::NONE)));
        ways.extend(seats.into_iter().cycle().zip(Padding::all()));
        ways.into_iter().flat_map(move |(seat, padding)| {
            scripts.iter().map(move |&(text, rule)| {
                let name = format!("{start:?}, {clock:?}, {seat:?}, {padding:?}: {text}");
                (name, rule, proved((start, clock), seat, text, padding))
            })
        })
    })
}

pub fn certificates() -> impl Iterator<Item = Certificate> {
    let tables = [STEPS, ENDINGS, CASES, SEEN, PAIRS, APART, SPLIT_IN_FORCING, SPLIT_IN_HOLDING];
    tables.into_iter().flat_map(cases).map(|(_, _, certificate)| certificate)
}

#[test]
fn each_step_has_its_turn_and_goal() {
    assert_verdicts(cases(STEPS));
}

#[test]
fn the_prover_hits_every_set_first_or_blocks_the_opponent() {
    assert_verdicts(cases(ENDINGS));
}

#[test]
fn cases_answer_each_free_vertex() {
    assert_verdicts(cases(CASES));
}

#[test]
fn cases_and_likes_number_no_more_than_the_vertices() {
    let game = ((Force, They, 2, "", BLOCKED), PLAIN);
    let by = |script| proved(game, (HitterFirst, 0), script, Padding::NONE);
    accepts(&by("cases 01 ~10; win"));
    rejects("coverage", &by("cases 01 ~10 ~10; win"));
    rejects("coverage", &by("cases 0 1 -; win; win; win"));
}

#[test]
fn seen_needs_a_proved_game_that_is_no_better() {
    assert_verdicts(cases(SEEN));
}

#[test]
fn pairs_need_single_claims_a_blocked_opponent_and_time() {
    assert_verdicts(cases(PAIRS));
}

#[test]
fn sets_apart_must_outnumber_the_claims_left() {
    assert_verdicts(cases(APART));
}

#[test]
fn a_hitter_who_splits_needs_time_for_both_parts() {
    assert_verdicts(cases(SPLIT_IN_FORCING));
}

#[test]
fn a_split_delays_the_hitter_by_both_parts_and_one_claim() {
    assert_verdicts(cases(SPLIT_IN_HOLDING));
}

//! The rules of `spec/offers.md`. `residual.rs` explains the notation.

use super::padding::Padding;
use super::residual::{OK, assert_verdicts, proof_of_kind};
use crate::support::{game, general};
use Goal::{ClientAvoids, ClientBuilds, WaiterBlocks, WaiterForces};
use avoidcert_check::Convention::{ClientWaiter, WaiterClient};
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::{Board, Certificate, Hypergraph};

/// The first two are for Waiter-Client. With a limit, a Client who builds races.
#[derive(Clone, Copy, Debug)]
enum Goal {
    WaiterForces,
    ClientAvoids,
    WaiterBlocks,
    ClientBuilds,
}

/// The goal, how many vertices are free, and the list.
type Start = (Goal, u32, &'static str);

/// Waiter's bias, and the limit.
type Rounds = (u32, Option<u32>);

/// Scripts, with the rule that each breaks.
type Scripts = &'static [(&'static str, &'static str)];

type Row = (Start, Rounds, Scripts);

const PLAIN: Rounds = (1, None);

const fn bias(waiters: u32) -> Rounds {
    (waiters, None)
}

const fn rounds(limit: u32) -> Rounds {
    (1, Some(limit))
}

const FOREIGN_STEPS: Scripts = &[
    ("move 0", "step"),
    ("cases 0 1", "step"),
    ("outlast", "step"),
    ("sum 0", "step"),
    ("refuge", "step"),
    ("lemma 0", "step"),
    ("apart 0", "step"),
    ("split 0 t11", "step"),
];

const STEPS: &[Row] = &[
    (
        (WaiterForces, 2, "0 1"),
        PLAIN,
        &[
            ("offer 01; win; win", OK),
            ("keep; offer 10; keep; win; win", OK),
            ("", "spare"),
            ("keep", "spare"),
            ("offer 01; win", "spare"),
            ("offer 01; win; win; win", "spare"),
            ("win", "win"),
        ],
    ),
    (
        (WaiterForces, 2, ""),
        PLAIN,
        &[
            ("win", "win"),
            ("safe", "step"),
            ("answers 0", "step"),
            ("pairs", "step"),
            ("potential", "step"),
        ],
    ),
    (
        (ClientAvoids, 2, ""),
        PLAIN,
        &[("safe", OK), ("offer 01; safe; safe", "step"), ("pairs", "step")],
    ),
    ((ClientAvoids, 2, "-"), PLAIN, &[("win", "step"), ("safe", "safe")]),
    ((WaiterBlocks, 2, ""), PLAIN, &[("safe", OK), ("answers 0", "step"), ("potential", "step")]),
    ((WaiterBlocks, 2, "-"), PLAIN, &[("win", "step"), ("safe", "safe")]),
    ((ClientBuilds, 2, "-"), PLAIN, &[("win", OK), ("offer 01; win; win", "step")]),
    ((ClientBuilds, 2, ""), PLAIN, &[("safe", "step"), ("pairs", "step"), ("potential", "step")]),
    (
        (ClientBuilds, 2, ""),
        rounds(1),
        &[("safe", "step"), ("pairs", "step"), ("potential", "step")],
    ),
    ((WaiterForces, 2, "0"), rounds(2), FOREIGN_STEPS),
    ((ClientAvoids, 2, "0"), rounds(2), FOREIGN_STEPS),
    ((WaiterBlocks, 2, "0"), rounds(2), FOREIGN_STEPS),
    ((ClientBuilds, 2, "0"), rounds(2), FOREIGN_STEPS),
    ((ClientBuilds, 2, "0"), PLAIN, FOREIGN_STEPS),
];

const DEADLINES: &[Row] = &[
    ((WaiterForces, 2, "0 1"), rounds(1), &[("offer 01; win; win", OK)]),
    ((WaiterForces, 2, "0 1"), rounds(0), &[("offer 01; win; win", "step")]),
    ((WaiterForces, 0, "-"), rounds(0), &[("win", OK)]),
    ((ClientAvoids, 2, "0 1"), rounds(0), &[("safe", OK), ("answers 01 k0; safe", "step")]),
    ((ClientAvoids, 0, "-"), rounds(0), &[("safe", "safe")]),
    ((ClientAvoids, 4, "01"), rounds(1), &[("safe", OK)]),
    ((ClientAvoids, 4, "01"), rounds(2), &[("safe", "safe")]),
    // A set is dropped after the vertices are taken.
    (
        (WaiterBlocks, 4, "01"),
        rounds(2),
        &[("offer 23; safe; safe", OK), ("offer 02; safe; safe", "safe")],
    ),
    ((WaiterBlocks, 4, "01"), rounds(3), &[("offer 23; safe; safe", "safe")]),
    // It does not return when a gift would have shortened it.
    ((WaiterBlocks, 3, "012"), rounds(2), &[("give 012; safe", OK)]),
];

const OFFER: &[Row] = &[
    (
        (WaiterForces, 3, "0 1 2"),
        PLAIN,
        &[
            ("offer 02; win; win", OK),
            ("offer -", "offer"),
            ("offer 0; win", "offer"),
            ("offer 012; win; win; win", "offer"),
            ("offer 00; win; win", "free"),
            ("offer 03; win; win", "free"),
        ],
    ),
    (
        (WaiterForces, 3, "0 1 2"),
        bias(2),
        &[("offer 012; win; win; win", OK), ("offer 01; win; win", "offer")],
    ),
    (
        (WaiterForces, 3, "0 1 2"),
        bias(u32::MAX),
        &[("offer -", "offer"), ("offer 012; win; win; win", "offer")],
    ),
    (
        (WaiterForces, 4, "0 12 13"),
        PLAIN,
        &[
            ("offer 01; win; offer 23; win; win", OK),
            ("offer 10; offer 23; win; win; win", OK),
            ("offer 10; win; offer 23; win; win", "win"),
            ("offer 01; win; offer 12", "free"),
            ("offer 01; win; offer 02", "free"),
        ],
    ),
    // What Waiter gets is lost to Client.
    ((WaiterForces, 2, "01"), PLAIN, &[("offer 01; win; win", "win")]),
    (
        (WaiterBlocks, 3, "01"),
        PLAIN,
        &[("offer 01; safe; safe", OK), ("offer 012; safe; safe; safe", "offer")],
    ),
    (
        (WaiterBlocks, 4, "01"),
        bias(2),
        &[
            ("offer 2; pairs 01", OK),
            ("offer 01; safe; safe", OK),
            ("offer 012; safe; safe; safe", OK),
            ("offer 0123; safe; safe; safe; safe", "offer"),
            ("offer -", "offer"),
        ],
    ),
    (
        (WaiterBlocks, 2, "01"),
        bias(u32::MAX),
        &[("offer 01; safe; safe", OK), ("offer -", "offer")],
    ),
    // Only at a bias over 1 can Waiter waste a round on one vertex.
    ((WaiterBlocks, 2, "0"), (2, Some(1)), &[("offer 1; safe", OK)]),
    ((WaiterBlocks, 2, "0"), (1, Some(1)), &[("offer 1; safe", "offer")]),
    ((WaiterBlocks, 1, ""), PLAIN, &[("safe", OK), ("offer 0; safe", "offer")]),
];

const GIVE: &[Row] = &[
    (
        (WaiterForces, 3, "0 1"),
        PLAIN,
        &[
            ("give 2; offer 01; win; win", OK),
            ("give 0; win", "win"),
            ("give 0; offer 01", "free"),
            ("give 22", "free"),
            ("give 3", "free"),
        ],
    ),
    (
        (ClientAvoids, 2, "01"),
        PLAIN,
        &[("give 0; potential", OK), ("give 0; safe", "safe"), ("give 01; potential", "potential")],
    ),
    ((WaiterBlocks, 3, "012"), PLAIN, &[("give 2; pairs 01", OK), ("give 2; safe", "safe")]),
    ((ClientBuilds, 3, "0"), PLAIN, &[("give 12; answers 0", OK), ("give 0; win", "win")]),
    // Waiter would spend the one round on the vertices that were given up.
    ((ClientBuilds, 3, "0"), rounds(1), &[("give 12; answers 0 k0; win", "step")]),
    ((ClientBuilds, 3, "-"), rounds(9), &[("win", OK), ("give; win", "step")]),
];

const ANSWERS_IN_AVOIDING: &[Row] = &[
    (
        (ClientAvoids, 3, "01 02 12"),
        PLAIN,
        &[
            ("answers 012 k001; answers 2; answers 1; answers 0", OK),
            ("answers 012 k122; answers 2; answers 1; answers 0", OK),
            ("answers 210 k221; answers 0; answers 1; answers 2", OK),
            ("answers 210 k001", "coverage"),
            ("answers 012 k000", "coverage"),
            ("answers 012 k003", "coverage"),
            ("answers 012 k00", "coverage"),
            ("answers 012 k0011", "coverage"),
            ("answers 012 k001; answers 2; answers 1", "spare"),
            ("answers 012 k001; answers 1", "free"),
            ("answers 001 k000", "free"),
            ("answers 03 k0", "free"),
            // The other vertices are his from now on.
            ("answers 01 k0; safe", "safe"),
            ("answers 01 k0; answers -", "coverage"),
            ("answers 0", "coverage"),
        ],
    ),
    (
        (ClientAvoids, 3, "01 02 12"),
        bias(2),
        &[
            ("answers 012 k1; safe", OK),
            ("answers 012", "coverage"),
            ("answers 01", OK),
            ("answers 01 k0", "coverage"),
        ],
    ),
    (
        (ClientAvoids, 3, "0 1 2"),
        bias(u32::MAX),
        &[("answers 012", OK), ("answers 01", "coverage")],
    ),
];

const ANSWERS_IN_BUILDING: &[Row] = &[
    (
        (ClientBuilds, 3, "0"),
        PLAIN,
        &[
            ("answers 0", OK),
            ("answers 0 k0; win", "coverage"),
            ("answers 1", "coverage"),
            ("answers -", "coverage"),
            ("answers 01 k0; win", OK),
            ("answers 01 k1; win", "win"),
            ("answers 01", "coverage"),
        ],
    ),
    (
        (ClientBuilds, 2, "01"),
        PLAIN,
        &[("answers 0", "coverage"), ("answers 01 k0; answers -", "coverage")],
    ),
    // The offers are 20, 201, 21 and 01.
    (
        (ClientBuilds, 3, "0 1 2"),
        bias(2),
        &[
            ("answers 201 k0120; win; win; win; win", OK),
            ("answers 201 k2102; win; win; win; win", "coverage"),
            ("answers 201 k2; win", "coverage"),
            ("answers 201 k220; win; win; win", "coverage"),
        ],
    ),
    ((ClientBuilds, 3, "0 1 2"), bias(u32::MAX), &[("answers 201 k0120; win; win; win; win", OK)]),
    ((ClientBuilds, 3, "0 1 2"), PLAIN, &[("answers 201 k220; win; win; win", OK)]),
    ((ClientBuilds, 0, "-"), PLAIN, &[("answers -", OK)]),
];

const WITH_THE_LAST_VERTEX: &str = "answers 012 k001; win; win; answers 0 k0; win";

const ANSWERS_IN_A_RACE: &[Row] = &[
    (
        (ClientBuilds, 3, "0"),
        rounds(2),
        &[
            (WITH_THE_LAST_VERTEX, OK),
            ("answers 012 k001; win; win; answers 0", "coverage"),
            ("answers 0 k0; win", "coverage"),
            ("answers 01 k0; win", "coverage"),
        ],
    ),
    (
        (ClientBuilds, 3, "0"),
        rounds(1),
        &[(WITH_THE_LAST_VERTEX, "step"), ("answers 01 k0; win", "coverage")],
    ),
    // The offers are 0, 01 and 1.
    (
        (ClientBuilds, 2, "0"),
        (2, Some(2)),
        &[("answers 01 k001; win; win; answers 0 k0; win", OK), ("answers 01 k0; win", "coverage")],
    ),
    (
        (ClientBuilds, 2, "0"),
        (2, Some(1)),
        &[("answers 01 k0; win", "coverage"), ("answers 01 k001; win; win; win", "win")],
    ),
    ((ClientBuilds, 2, "0"), (1, Some(1)), &[("answers 01 k0; win", OK)]),
    ((ClientBuilds, 0, "-"), rounds(1), &[("win", OK), ("answers -", "coverage")]),
    ((ClientBuilds, 0, ""), rounds(1), &[("answers -", "coverage")]),
    ((ClientBuilds, 1, ""), rounds(1), &[("answers 0 k0", "coverage")]),
];

const EARLIER_FIRST: &str =
    "answers 0123 k000112; keep; safe; answers 13 k1; seen 0; safe; safe; safe; safe";
const LATER_FIRST: &str =
    "answers 0123 k000112; answers 23 k2; keep; safe; seen 0; safe; safe; safe; safe";

const SEEN: &[Row] = &[
    (
        (WaiterForces, 6, "02 03 14 15"),
        PLAIN,
        &[
            ("offer 01; keep; offer 23; win; win; seen 0 24 35", OK),
            ("offer 01; keep; offer 23; win; win; seen 0 24", "seen"),
            ("offer 01; keep; offer 23; win; win; seen 1 24 35", "seen"),
            ("offer 01; keep; offer 23; win; win; seen 0 20 04 35", OK),
            ("offer 01; keep; offer 23; win; win; seen 0 04 20 35", "seen"),
            ("offer 01; keep; offer 23; win; win; seen 0 24 35 06", "range"),
            ("keep; seen 0", "seen"),
        ],
    ),
    // Client may be nearer to a set if the prover forces, and further from one if not.
    (
        (WaiterForces, 4, "0 12 13"),
        PLAIN,
        &[
            ("offer 10; keep; offer 23; win; win; seen 0", OK),
            ("offer 01; keep; win; seen 0", "seen"),
        ],
    ),
    (
        (ClientAvoids, 3, "01"),
        PLAIN,
        &[
            ("answers 012 k002; safe; keep; potential; seen 0", OK),
            ("answers 012 k002; keep; safe; seen 0; safe", "seen"),
        ],
    ),
    // A win stands with more rounds left, and a defence with fewer.
    (
        (WaiterForces, 4, "0 1"),
        rounds(2),
        &[
            ("offer 01; offer 23; keep; win; win; seen 0", OK),
            ("offer 01; keep; win; offer 23; seen 0; win", "seen"),
        ],
    ),
    ((ClientAvoids, 4, ""), rounds(9), &[(EARLIER_FIRST, OK), (LATER_FIRST, "seen")]),
    ((ClientAvoids, 4, ""), PLAIN, &[(EARLIER_FIRST, OK), (LATER_FIRST, OK)]),
];

const SEEN_AND_FREE_VERTICES: &[Row] = &[
    ((WaiterForces, 3, "0 1"), PLAIN, &[("offer 01; keep; win; give 2; seen 0", OK)]),
    (
        (WaiterBlocks, 4, ""),
        PLAIN,
        &[
            ("offer 01; give 2; keep; safe; seen 0", OK),
            ("offer 01; keep; safe; give 2; seen 0", "seen"),
            ("offer 01; give 3; keep; safe; give 2; seen 0 23", OK),
            ("offer 01; give 3; keep; safe; give 2; seen 0", "seen"),
        ],
    ),
    ((ClientBuilds, 3, "0 1 2"), PLAIN, &[("answers 012 k001; keep; win; seen 0; seen 0", OK)]),
    (
        (ClientBuilds, 3, "0 1 2"),
        rounds(1),
        &[
            ("answers 012 k001; keep; win; seen 0 12; seen 0 02", OK),
            ("answers 012 k001; keep; win; seen 0; win", "seen"),
        ],
    ),
    // In a race neither more free vertices nor fewer will do.
    (
        (ClientBuilds, 2, "0 1"),
        (2, Some(1)),
        &[
            ("answers 01 k001; keep; win; win; seen 0 01", OK),
            ("answers 01 k001; keep; win; seen 0; win", "seen"),
            ("answers 01 k001; win; keep; win; seen 0", "seen"),
        ],
    ),
];

const PAIRS: &[Row] = &[
    (
        (WaiterBlocks, 4, "012 23"),
        PLAIN,
        &[
            ("pairs 01 23", OK),
            ("pairs 01", "pairs"),
            ("pairs 02 13", "pairs"),
            ("pairs 02 23", "free"),
            ("pairs 00 23", "free"),
            ("pairs 01 24", "free"),
            ("give 0; pairs 01 23", "free"),
        ],
    ),
    ((WaiterBlocks, 4, "012 23"), (3, Some(2)), &[("pairs 23", OK), ("pairs", "pairs")]),
    ((WaiterBlocks, 2, "01 -"), PLAIN, &[("pairs 01", "pairs")]),
];

const LOW: Scripts = &[("potential", OK)];
const HIGH: Scripts = &[("potential", "potential")];

const POTENTIAL: &[Row] = &[
    ((ClientAvoids, 0, ""), PLAIN, LOW),
    ((ClientAvoids, 3, "01 02 12"), PLAIN, LOW),
    ((ClientAvoids, 6, "0 12 345"), PLAIN, LOW),
    ((ClientAvoids, 2, "0 1"), bias(2), LOW),
    ((ClientAvoids, 3, "0 1 2"), bias(u32::MAX), LOW),
    // Each of these sums is exactly 1.
    ((ClientAvoids, 0, "-"), PLAIN, HIGH),
    ((ClientAvoids, 0, "-"), bias(u32::MAX), HIGH),
    ((ClientAvoids, 2, "0 1"), PLAIN, HIGH),
    ((ClientAvoids, 4, "01 02 12 03"), PLAIN, HIGH),
    ((ClientAvoids, 5, "0 12 134 234"), PLAIN, HIGH),
    ((ClientAvoids, 3, "0 1 2"), bias(2), HIGH),
    ((ClientAvoids, 5, "0 1 23 24 34"), bias(2), HIGH),
    // A set counts once, and not at all if it has another inside it or is dropped.
    ((ClientAvoids, 4, "0 01 02 03"), PLAIN, LOW),
    ((ClientAvoids, 3, "0 1 02 12"), PLAIN, HIGH),
    ((ClientAvoids, 3, "01 02"), PLAIN, &[("give 12; potential", OK)]),
    ((ClientAvoids, 4, "01 02 13 23"), PLAIN, &[("give 12; potential", "potential")]),
    ((ClientAvoids, 5, "0 12 34"), rounds(1), LOW),
    ((ClientAvoids, 5, "0 12 34"), rounds(2), HIGH),
];

/// Client holds the padding.
fn proved(
    (goal, free, sets): Start,
    (bias, limit): Rounds,
    script: &str,
    padding: Padding,
) -> Certificate {
    let (convention, outcome) = match goal {
        WaiterForces => (WaiterClient, First),
        ClientAvoids => (WaiterClient, Second),
        WaiterBlocks => (ClientWaiter, First),
        ClientBuilds => (ClientWaiter, Second),
    };
    let sets = Hypergraph { vertices: padding.offset + free, edges: padding.padded_sets(sets) };
    let game = game(Board::Hypergraph(sets), convention, |rules| {
        rules.second_holds = padding.held();
        (rules.turns.bias, rules.turns.limit) = ([bias, 1], limit);
    });
    general(&game, outcome, [proof_of_kind(script, padding.offset, true)])
}

/// Each case with each padding, and the rule that it breaks.
fn cases(rows: &'static [Row]) -> impl Iterator<Item = (String, &'static str, Certificate)> {
    rows.iter().flat_map(|&(start, rounds, scripts)| {
        Padding::all().flat_map(move |padding| {
            scripts.iter().map(move |&(text, rule)| {
                let name = format!("{start:?}, {rounds:?}, {padding:?}: {text}");
                (name, rule, proved(start, rounds, text, padding))
            })
        })
    })
}

pub fn certificates() -> impl Iterator<Item = Certificate> {
    let tables = [
        STEPS,
        DEADLINES,
        OFFER,
        GIVE,
        ANSWERS_IN_AVOIDING,
        ANSWERS_IN_BUILDING,
        ANSWERS_IN_A_RACE,
        SEEN,
        SEEN_AND_FREE_VERTICES,
        PAIRS,
        POTENTIAL,
    ];
    tables.into_iter().flat_map(cases).map(|(_, _, certificate)| certificate)
}

#[test]
fn each_step_has_its_prover_and_convention() {
    assert_verdicts(cases(STEPS));
}

#[test]
fn a_limit_ends_the_rounds_and_drops_large_sets() {
    assert_verdicts(cases(DEADLINES));
}

#[test]
fn an_offer_has_a_legal_size_and_client_may_keep_any_vertex() {
    assert_verdicts(cases(OFFER));
}

#[test]
fn giving_up_is_bad_for_the_prover_and_barred_in_a_race() {
    assert_verdicts(cases(GIVE));
}

#[test]
fn a_client_who_avoids_answers_each_full_offer() {
    assert_verdicts(cases(ANSWERS_IN_AVOIDING));
}

#[test]
fn a_client_who_builds_answers_each_offer_of_several_vertices() {
    assert_verdicts(cases(ANSWERS_IN_BUILDING));
}

#[test]
fn a_client_who_races_answers_every_legal_offer() {
    assert_verdicts(cases(ANSWERS_IN_A_RACE));
}

#[test]
fn seen_needs_a_proved_game_that_is_no_better() {
    assert_verdicts(cases(SEEN));
}

#[test]
fn seen_compares_the_free_vertices_where_they_count() {
    assert_verdicts(cases(SEEN_AND_FREE_VERTICES));
}

#[test]
fn each_set_holds_one_of_the_pairs() {
    assert_verdicts(cases(PAIRS));
}

#[test]
fn the_potential_of_the_least_sets_is_under_1() {
    assert_verdicts(cases(POTENTIAL));
}

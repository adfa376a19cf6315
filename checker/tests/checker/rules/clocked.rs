//! The rules of `spec/residual.md` that depend on the clock. `residual.rs` explains the notation.

use super::residual::Goal::{Avoid, Break, Enforce, Make};
use super::residual::Mover::{They, We};
use super::residual::{OFFSETS, OK, Start, assert_verdicts, proof_of_kind, proved_under};
use crate::reference::encoding::Encoding;
use crate::support::{accepts, board, game, general, rejects};
use avoidcert_check::Convention::{AvoiderFirst, MakerFirst};
use avoidcert_check::Outcome::First;
use avoidcert_check::{Certificate, Error, Proof, Rules, Script, Turns, verify};

/// The opening, the prover's and the opponent's bias, and the number of turns.
pub type Clock = (&'static [u32], [u32; 2], Option<u32>);

/// A first game and its clock, and scripts for it with the rule that each breaks.
type Row = (Start, Clock, &'static [(&'static str, &'static str)]);

pub const PLAIN: Clock = (&[], [1, 1], None);

pub const fn bias(ours: u32, theirs: u32) -> Clock {
    (&[], [ours, theirs], None)
}

pub const fn turns(limit: u32) -> Clock {
    (&[], [1, 1], Some(limit))
}

pub const fn opening(quotas: &'static [u32]) -> Clock {
    (quotas, [1, 1], None)
}

const MOVES: &[Row] = &[
    ((Make, We, 2, "01", ""), bias(2, 1), &[("move 0; win", OK), ("move 0; cases 1", "step")]),
    ((Make, We, 2, "01", ""), opening(&[2]), &[("move 0; win", OK), ("win", "win")]),
    ((Make, We, 2, "01", ""), opening(&[1, 2]), &[("move 0; win", "step")]),
    ((Make, We, 2, "0", "1"), PLAIN, &[("win", OK), ("move 0", "complete")]),
    ((Break, We, 2, "0", "1"), PLAIN, &[("win", OK)]),
    ((Break, We, 2, "", "1"), PLAIN, &[("win", "win")]),
    ((Make, They, 2, "0 1", ""), PLAIN, &[("cases", OK), ("win", "step")]),
    ((Enforce, We, 1, "0", ""), PLAIN, &[("win", "step")]),
    // A case is one claim, however many vertices it has.
    (
        (Break, They, 2, "", ""),
        bias(1, 2),
        &[("cases 01; cases -; safe", OK), ("cases 0; move 1; safe", "step")],
    ),
    // Once time is up, nobody is to move.
    ((Make, We, 1, "0", ""), turns(0), &[("win", "step"), ("move 0", "step")]),
    ((Enforce, They, 1, "", "0"), turns(0), &[("cases", "step")]),
    ((Enforce, They, 1, "", "0"), turns(1), &[("cases", OK)]),
    ((Break, They, 1, "", "0"), turns(0), &[("give 0; safe", OK), ("potential", "step")]),
];

const DROPPING: &[Row] = &[
    ((Break, They, 3, "", "012"), turns(4), &[("safe", OK)]),
    ((Break, They, 3, "", "012"), turns(5), &[("safe", "safe")]),
    ((Break, We, 3, "", "012"), turns(5), &[("safe", OK)]),
    ((Break, They, 3, "", "012"), (&[2], [1, 1], Some(2)), &[("safe", OK)]),
    ((Break, They, 3, "", "012"), (&[2], [1, 1], Some(3)), &[("safe", "safe")]),
    ((Break, They, 5, "", "01234"), (&[1, 9], [9, 3], Some(4)), &[("safe", OK)]),
    ((Break, They, 5, "", "01234"), (&[1, 9], [9, 4], Some(3)), &[("safe", "safe")]),
    ((Break, We, 1, "", "0"), turns(1), &[("safe", OK)]),
    ((Avoid, We, 3, "01", ""), turns(3), &[("move 2; safe", OK), ("move 0; safe", "safe")]),
    // After the vertices are taken.
    (
        (Break, They, 3, "", "01"),
        turns(3),
        &[("cases 0 2 ~10; move 1; safe; safe", OK), ("cases 0 ~10; safe", "safe")],
    ),
    // A set that is dropped does not return when a gift would have shortened it.
    ((Break, They, 3, "", "012"), turns(3), &[("give 01; safe", OK), ("give 012; safe", OK)]),
    // Ours is dropped too, so its vertices are not open.
    ((Break, They, 5, "234", "01"), turns(4), &[("cases 0 ~10; move 1; safe", OK)]),
    ((Break, They, 5, "234", "01"), turns(6), &[("cases 0 ~10; move 1; safe", "coverage")]),
];

const THREATS: &[Row] = &[
    ((Make, We, 3, "01 02", ""), turns(3), &[("move 0; cases", OK)]),
    ((Make, We, 3, "01 02", ""), turns(2), &[("move 0; cases", "coverage")]),
    ((Make, They, 2, "0 1", ""), bias(1, 2), &[("cases", "coverage"), ("cases 0", "coverage")]),
    (
        (Make, They, 3, "0 1 2", ""),
        bias(1, 2),
        &[("cases 0 ~10 ~20; cases", OK), ("cases 0 ~10; cases", "coverage")],
    ),
    ((Make, They, 4, "0 1 2", "3"), bias(1, 2), &[("cases 0 1 2 3", "coverage")]),
];

const SEEN: &[Row] = &[
    // What the turn still owes.
    (
        (Break, They, 2, "", ""),
        bias(2, 1),
        &[("cases - -; keep; safe; seen 0", OK), ("cases - -; move 0; keep; safe; seen 0", "seen")],
    ),
    // How far the opening has got.
    ((Break, They, 2, "", ""), PLAIN, &[("cases - -; move 0; cases -; keep; safe; seen 0", OK)]),
    (
        (Break, They, 2, "", ""),
        opening(&[1, 1, 1]),
        &[("cases - -; move 0; cases -; keep; safe; seen 0", "seen")],
    ),
    // A defence stands with fewer turns left, and a win with more.
    (
        (Break, They, 2, "", ""),
        turns(9),
        &[
            ("cases - -; keep; safe; move 0; cases -; seen 0", OK),
            ("cases - -; move 0; cases -; keep; safe; seen 0", "seen"),
        ],
    ),
    (
        (Make, They, 8, "0 1 2 3 4 5", ""),
        turns(9),
        &[
            ("cases - -; move 6; cases -; keep; win; seen 0", OK),
            ("cases - -; keep; win; move 6; cases -; seen 0", "seen"),
        ],
    ),
];

const DEFENCES: &[Row] = &[
    ((Break, They, 2, "", "01"), turns(9), &[("pairs 01; sum; safe; potential", OK)]),
    ((Break, They, 2, "", "01"), opening(&[1]), &[("pairs 01; sum; safe; potential", OK)]),
    ((Break, They, 2, "", ""), opening(&[2]), NO_DEFENCE),
    ((Break, They, 2, "", ""), opening(&[1, 1]), NO_DEFENCE),
    ((Break, They, 2, "", ""), (&[1], [1, 2], None), NO_DEFENCE),
    ((Break, They, 3, "", "01 02"), bias(1, 1), &[("pairs 01 02; safe", "free")]),
    (
        (Break, They, 4, "", "01 02 13"),
        bias(2, 1),
        &[
            ("pairs 01 02 13; safe", OK),
            ("pairs 01 02 13 23; safe", OK),
            ("pairs 01 02 13 03; safe", "free"),
            ("pairs 01 02 13 10; safe", "free"),
            ("pairs 01 02; safe", "safe"),
            ("pairs 01 02 23", "complete"),
            ("pairs 22", "free"),
            ("pairs 04", "free"),
        ],
    ),
    // Two sets of 2 weigh 2/9, and three weigh exactly 1/3.
    ((Break, They, 3, "", "01 02"), bias(2, 1), &[("potential", OK)]),
    ((Break, They, 4, "", "01 02 03"), bias(2, 1), &[("potential", "potential")]),
    ((Break, They, 4, "", "01 02 03"), bias(3, 1), &[("potential", OK)]),
    ((Break, They, 4, "", "01 02 03"), bias(u32::MAX, 1), &[("potential", OK)]),
    ((Break, They, 1, "", "0"), bias(u32::MAX, 1), &[("potential", "potential")]),
];

const NO_DEFENCE: &[(&str, &str)] =
    &[("safe", OK), ("pairs; safe", "step"), ("sum; safe; safe", "step"), ("potential", "step")];

const OUTLAST: &[Row] = &[
    ((Avoid, They, 2, "01", ""), turns(9), &[("outlast p01", OK)]),
    ((Avoid, They, 2, "01", ""), opening(&[1]), &[("outlast p01", OK)]),
    ((Avoid, They, 2, "01", ""), opening(&[2]), &[("outlast p01", "step")]),
    ((Avoid, They, 2, "01", ""), opening(&[1, 1]), &[("outlast p01", "step")]),
    ((Avoid, They, 2, "01", ""), bias(2, 1), &[("outlast p01", "step")]),
    ((Avoid, They, 2, "01", ""), (&[1], [1, 2], None), &[("outlast p01", "step")]),
    ((Enforce, They, 3, "2", "1 2"), PLAIN, &[("outlast r1", OK)]),
];

const OUTLAST_IN_TIME: &[Row] = &[
    // A count, a mirror and both, with vertices to spare: the turn after the last reply is needed.
    (
        (Enforce, They, 4, "", "1 2 3"),
        turns(3),
        &[("outlast r1", OK), ("outlast r12 g0 g-", "outlast")],
    ),
    ((Enforce, They, 4, "", "1 2 3"), turns(2), &[("outlast r1", "outlast")]),
    ((Enforce, They, 4, "", "2 3"), turns(3), &[("outlast p01", OK)]),
    ((Enforce, They, 4, "", "2 3"), turns(2), &[("outlast p01", "outlast")]),
    ((Enforce, They, 7, "", "01 4 5 6"), turns(5), &[("outlast r4 p23 g01", OK)]),
    ((Enforce, They, 7, "", "01 4 5 6"), turns(4), &[("outlast r4 p23 g01", "outlast")]),
    ((Enforce, They, 2, "", "0 1"), turns(1), &[("outlast", OK)]),
    ((Enforce, They, 2, "", "0 1"), turns(0), &[("outlast", "step")]),
    // If the board may fill, a turn for each vertex is enough, and the splits are still needed.
    (SQUARE, turns(4), &[("outlast p02 p13 s011", OK), ("outlast p02 p13", "split")]),
    (SQUARE, turns(3), &[("outlast p02 p13 s011", "outlast")]),
    // A prover who holds out needs no time.
    ((Avoid, They, 4, "01 23", ""), turns(2), &[("outlast p01 p23", OK)]),
];

const SQUARE: Start = (Enforce, They, 4, "", "01 12 23 03");

const REFUGE: &[Row] = &[
    (
        (Avoid, We, 5, "01 12 23 34", ""),
        turns(3),
        &[
            ("refuge 024", OK),
            ("move 0; refuge 24", OK),
            ("move 0; refuge 2", "refuge"),
            ("move 0; refuge 12", "refuge"),
            ("refuge 02", "refuge"),
            ("refuge 023", "refuge"),
            ("refuge 022", "free"),
            ("refuge 025", "free"),
        ],
    ),
    (
        (Avoid, They, 5, "01", ""),
        (&[], [2, 2], Some(2)),
        &[("refuge 1234", OK), ("refuge 234", "refuge")],
    ),
    ((Avoid, We, 0, "", ""), turns(0), &[("refuge", OK)]),
    ((Avoid, We, 2, "", ""), PLAIN, &[("refuge 01", "refuge")]),
    ((Avoid, We, 2, "", ""), turns(u32::MAX), &[("refuge 01", "refuge")]),
    ((Enforce, We, 2, "", ""), turns(1), &[("refuge 01", "step")]),
    ((Break, We, 2, "", ""), turns(1), &[("refuge 01", "step")]),
];

const THREE_THREATS: &str = "lemma 0123456 t7; move 1; cases 0; move 3; cases 2; move 5; cases";

const LEMMA: &[Row] = &[
    (
        (Make, We, 7, "012 013 045 046", ""),
        PLAIN,
        &[
            ("move 0; cases 123 456; lemma h0 456; move 4; cases; seen 0 14 25 36", OK),
            ("move 0; cases 123 456; lemma h0 456 t3; move 4; cases; seen 0 14 25 36", OK),
            ("move 0; cases 123 456; lemma h0 456 t2; move 4; cases", "coverage"),
            ("move 0; cases 123 456; lemma h0 45; move 4; cases", "coverage"),
            ("move 0; cases 123 456; lemma h0 456; move 0", "free"),
            ("move 0; cases 123 456; lemma h0 456; seen 0", "seen"),
            ("move 0; cases 123 456; lemma h0 123", "seen"),
            ("move 0; cases 123 456; lemma h04 56", "seen"),
            ("lemma h012", "complete"),
            ("lemma h0 0", "free"),
            ("lemma 11", "free"),
            ("lemma h7", "free"),
            ("move 0; lemma h0 123456", "step"),
        ],
    ),
    (
        (Make, We, 3, "01 02", ""),
        turns(3),
        &[
            ("lemma 012 t3; move 0; cases", OK),
            ("lemma 012 t4; move 0; cases", "seen"),
            ("lemma 012; move 0; cases", "seen"),
        ],
    ),
    // Every set fits in three claims, but the win takes four.
    ((Make, We, 7, "01 123 345 356", ""), turns(7), &[(THREE_THREATS, OK)]),
    ((Make, We, 7, "01 123 345 356", ""), turns(5), &[(THREE_THREATS, "seen")]),
    // The lemma's game is at the start of a turn, after the opening.
    (
        (Make, We, 2, "01", ""),
        bias(2, 1),
        &[("lemma 01 t1; move 0; win", OK), ("move 0; lemma h0 1; win", "seen")],
    ),
    ((Make, We, 1, "0", ""), opening(&[1]), &[("lemma 0; win", OK)]),
    ((Make, We, 1, "0", ""), opening(&[1, 1]), &[("lemma 0; win", "seen")]),
    // The opponent takes the other vertices, and the held ones block only in the lemma's game.
    (
        (Make, We, 3, "0", "12"),
        PLAIN,
        &[("lemma 01; win", OK), ("lemma 0; win", "complete"), ("lemma h1 0; win", "seen")],
    ),
    ((Break, We, 1, "0", ""), PLAIN, &[("lemma 0; win", "step")]),
    ((Enforce, We, 1, "", ""), PLAIN, &[("lemma 0", "step")]),
];

/// Each case at each offset, with the rule that it breaks.
fn cases(rows: &'static [Row]) -> impl Iterator<Item = (String, &'static str, Certificate)> {
    rows.iter().flat_map(|&(start, (opening, bias, limit), scripts)| {
        let turns = Turns { opening: opening.into(), bias, limit, ..Turns::default() };
        let at_each_offset = scripts.iter().flat_map(|script| OFFSETS.map(|n| (script, n)));
        at_each_offset.map(move |(&(text, rule), n)| {
            let name = format!("{start:?} + {n}, {turns:?}: {text}");
            (name, rule, proved_under(Some(&turns), start, text, n))
        })
    })
}

pub fn certificates() -> impl Iterator<Item = Certificate> {
    let tables =
        [MOVES, DROPPING, THREATS, SEEN, DEFENCES, OUTLAST, OUTLAST_IN_TIME, REFUGE, LEMMA];
    tables.into_iter().flat_map(cases).map(|(_, _, certificate)| certificate)
}

#[test]
fn the_clock_says_who_is_to_move() {
    assert_verdicts(cases(MOVES));
}

#[test]
fn a_set_is_dropped_once_there_is_no_time_for_it() {
    assert_verdicts(cases(DROPPING));
}

#[test]
fn a_threat_counts_only_if_the_next_claim_is_ours() {
    assert_verdicts(cases(THREATS));
}

#[test]
fn seen_compares_the_clocks() {
    assert_verdicts(cases(SEEN));
}

#[test]
fn pairs_sums_and_potentials_need_single_claims_and_use_the_bias() {
    assert_verdicts(cases(DEFENCES));
}

#[test]
fn outlast_needs_single_claims_of_both_players() {
    assert_verdicts(cases(OUTLAST));
}

#[test]
fn outlast_forces_a_win_only_if_there_is_time() {
    assert_verdicts(cases(OUTLAST_IN_TIME));
}

#[test]
fn a_refuge_is_safe_and_lasts() {
    assert_verdicts(cases(REFUGE));
}

#[test]
fn a_lemma_is_cut_from_the_first_game_and_kept() {
    assert_verdicts(cases(LEMMA));
}

#[test]
fn any_turns_are_served_but_monotone_ones() {
    let with = |change: fn(&mut Rules)| {
        general(&game(board(2, &[]), AvoiderFirst, change), First, [proof_of_kind("safe", 0, true)])
    };
    accepts(&with(|rules| rules.turns.opening = vec![2]));
    accepts(&with(|rules| rules.turns.bias = [2, 3]));
    accepts(&with(|rules| rules.turns.limit = Some(9)));
    rejects("proofs", &with(|rules| rules.turns.monotone = true));
}

fn won_at_once(proof: Proof) -> Certificate {
    general(&game(board(1, &[&[0]]), MakerFirst, |_| {}), First, [proof])
}

#[test]
fn only_a_clocked_proof_has_the_later_steps() {
    accepts(&won_at_once(proof_of_kind("lemma 0; win", 0, true)));
    for text in ["win", "refuge", "lemma 0"] {
        rejects("bytes", &won_at_once(proof_of_kind(text, 0, false)));
    }
    // An unknown step, and turns that are neither given nor left out.
    for bytes in [vec![17], vec![12, 0, 1, 0, 2, 1, 10]] {
        rejects("bytes", &won_at_once(Proof::Residual(Script { bytes, is_clocked: true })));
    }
}

#[test]
fn one_clocked_proof_makes_the_version_3() {
    let draw = proved_under(Some(&Turns::default()), (Avoid, We, 2, "", "01"), "safe", 0);
    let scripts = ["safe", "cases 0 1; move 1; safe; move 0; safe"];
    for clocked in 0..2 {
        let proofs = Vec::from_iter((0..2).map(|n| proof_of_kind(scripts[n], 0, n == clocked)));
        let mut bytes = Certificate { proofs, ..draw.clone() }.to_bytes();
        assert!(bytes.starts_with(b"avoidcert\x03") && verify(&bytes).is_ok());
        for version in [1, 2, 4] {
            bytes[9] = version;
            assert!(matches!(verify(&bytes), Err(Error::Rejected("bytes", _))));
        }
    }
}

//! The three rules for Sim, on the position where red has 01 and 02, and blue has 03.

use crate::shapes::POLICIES;
use avoidcert_check::{Error, Policy, Sim};

// Edges of K6, as bits in the order 01, 02, ..., 12, ...
const RED: u32 = 0b011;
const BLUE: u32 = 0b100;
const EDGE_12: u32 = 1 << 5;
const EDGE_13: u32 = 1 << 6;
const EDGE_23: u32 = 1 << 9;
const MINI_BOARD: u32 = EDGE_12 | EDGE_13 | EDGE_23;

pub fn run() {
    let sim = Sim::new(6, Policy::Paper).unwrap();
    assert_eq!(sim.mini_boards(RED, BLUE), [MINI_BOARD]);
    assert_eq!(sim.allowed_moves(RED, MINI_BOARD), EDGE_13 | EDGE_23);
    assert_eq!(sim.count_sets(BLUE, MINI_BOARD), [0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 0, 0, 0, 0, 0]);

    for policy in POLICIES {
        let left = if policy == Policy::NoRule3 { MINI_BOARD } else { EDGE_13 | EDGE_23 };
        assert_eq!(Sim::new(6, policy).unwrap().moves_left(RED, BLUE, MINI_BOARD), left);
    }
    assert!(matches!(Sim::new(2, Policy::Paper), Err(Error::Rejected("statement", _))));
}

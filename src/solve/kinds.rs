//! A position as one byte for each vertex, its kind, so that a symmetry can move it byte by byte.
//!
//! | Kind | The vertex is |
//! |---|---|
//! | `0b000` | free, and safe for nobody |
//! | `0b001` | free, and safe for the first player alone |
//! | `0b010` | free, and safe for the second player alone |
//! | `0b011` | free, and safe for both |
//! | `0b100` | held by the first player |
//! | `0b101` | held by the second player |
//!
//! A held vertex is safe for nobody, which lets the low bit serve twice.

use super::bitboard::Bitboard;

/// How many bytes the kinds of a board with this many vertices take.
pub(super) fn padded_length(order: usize) -> usize {
    order.next_multiple_of(8)
}

/// Takes the vertices that each player holds, and those that each can safely claim.
pub(super) fn write<B: Bitboard>(own: &[B; 2], safe: &[B; 2], kinds: &mut [u8]) {
    let [first_holds, second_holds] = own;
    let [safe_for_first, safe_for_second] = safe;
    let low_bit = safe_for_first.clone().union(second_holds);
    let held = first_holds.clone().union(second_holds);
    B::write_membership([&low_bit, safe_for_second, &held], kinds);
}

/// The inverse of `write`.
pub(super) fn read<B: Bitboard>(kinds: &[u8]) -> [[B; 2]; 2] {
    let [low_bit, safe_for_second, held] = B::read_membership(kinds);
    let first_holds = held.clone().minus(&low_bit);
    let safe_for_first = low_bit.minus(&held);
    let second_holds = held.minus(&first_holds);
    [[first_holds, second_holds], [safe_for_first, safe_for_second]]
}

/// An arbitrary number for each kind, with well mixed bits.
pub(super) fn colour(kind: u8) -> u32 {
    const COLOURS: [u32; 8] =
        [0x9e37_79b1, 0x85eb_ca6b, 0xc2b2_ae35, 0x27d4_eb2f, 0x1656_67b1, 0x7feb_352d, 0, 0];
    // The remainder changes no kind, and spares a bounds check.
    COLOURS[usize::from(kind) % COLOURS.len()]
}

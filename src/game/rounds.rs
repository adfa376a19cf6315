//! The layout of a Theorem 1 board: the vertices of round i, as offsets from its first.
//!
//! Each x is followed by its bar.

use avoidcert_check::Vertex;

/// u(6i-5)
pub(crate) const U1: u32 = 0;
/// u(6i-4)
pub(crate) const U2: u32 = 1;
/// u(6i-3)
pub(crate) const U3: u32 = 2;
/// x(2i-1), for the universal variable.
pub(crate) const X1: u32 = 3;
/// u(6i-2)
pub(crate) const U4: u32 = 5;
/// u(6i-1)
pub(crate) const U5: u32 = 6;
/// u(6i)
pub(crate) const U6: u32 = 7;
/// x(2i), for the existential variable.
pub(crate) const X2: u32 = 8;
/// u(6i+1), which begins the next round.
pub(crate) const U7: u32 = 10;
pub(crate) const ROUND: u32 = 10;

/// The paper's name for a vertex.
pub(crate) fn name(Vertex(vertex): Vertex) -> String {
    // Each variable has half a round: three u vertices, its x and its bar.
    let variable = vertex / (ROUND / 2) + 1;
    match vertex % (ROUND / 2) {
        offset @ U1..X1 => format!("u{}", 3 * variable - 2 + offset),
        X1 => format!("x{variable}"),
        _ => format!("~x{variable}"),
    }
}

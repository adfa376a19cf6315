//! Polyominoes, by name or as drawn.

use crate::formats::quoted;
use crate::runtime::error::{Error, Result};
use itertools::{Itertools, iproduct};
use std::collections::BTreeSet;

/// Each is drawn row by row.
const NAMED: [(&str, &str); 24] = [
    ("I1", "x"),
    ("I2", "xx"),
    ("I3", "xxx"),
    ("L3", "xx/x"),
    ("I4", "xxxx"),
    ("L4", "xxx/x"),
    ("O4", "xx/xx"),
    ("S4", ".xx/xx"),
    ("T4", "xxx/.x"),
    ("Z4", "xx/.xx"),
    ("F5", ".xx/xx/.x"),
    ("I5", "xxxxx"),
    ("L5", "xxxx/x"),
    ("N5", "xxx/..xx"),
    ("P5", "xxx/xx"),
    ("T5", "xxx/.x/.x"),
    ("U5", "x.x/xxx"),
    ("V5", "xxx/x/x"),
    ("W5", "xx/.xx/..x"),
    ("X5", ".x/xxx/.x"),
    ("Y5", "xxxx/.x"),
    ("Z5", "xx/.x/.xx"),
    ("I6", "xxxxxx"),
    ("snaky", "xxxx/...xx"),
];

/// The distinct turns and reflections of a shape, each touching both axes.
pub(super) fn orientations(shape: &str) -> Result<BTreeSet<Vec<[usize; 2]>>> {
    let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(shape));
    let drawing = named.map_or(shape, |(_, drawing)| drawing).to_ascii_lowercase();
    if !drawing.contains('x') || drawing.contains(|c| !matches!(c, 'x' | '.' | '/')) {
        return Err(Error::input(format!(
            "{} is no shape; draw its rows, as in xxx/.x, or give one of {}",
            quoted(shape),
            NAMED.iter().map(|(name, _)| name).join(" ")
        )));
    }
    let row_cells = |(row, y): (&str, isize)| {
        row.match_indices('x').map(|(x, _)| [x as isize, y]).collect_vec()
    };
    let cells = drawing.split('/').zip(0..).flat_map(row_cells).collect_vec();
    let oriented = |(across, up, axis): (isize, isize, usize)| {
        let moved = cells.iter().map(|c| [across * c[axis], up * c[1 - axis]]).collect_vec();
        let least = [0, 1].map(|axis| moved.iter().map(|c| c[axis]).min().unwrap_or(0));
        moved.iter().map(|c| [c[0].abs_diff(least[0]), c[1].abs_diff(least[1])]).sorted().collect()
    };
    Ok(iproduct!([1, -1], [1, -1], 0..2).map(oriented).collect())
}

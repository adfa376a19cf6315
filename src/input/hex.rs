//! The winning sets of Hex.

/// On a larger board there are more sets than a certificate may have: 8x8 has over two million.
pub(crate) const WIDEST: usize = 7;

type Cell = [usize; 2];

/// The least sets of cells that join the first row to the last. A cell is its column and its row, and
/// its neighbours are those beside it, above it and below it, and along the falling diagonal.
pub(crate) fn connections(side: usize) -> Vec<Vec<Cell>> {
    let mut connections = Vec::new();
    for column in 0..side {
        extend(&mut vec![[column, 0]], side, &mut connections);
    }
    connections
}

fn are_neighbours(a: Cell, b: Cell) -> bool {
    let [across, up] = [0, 1].map(|axis| b[axis] as isize - a[axis] as isize);
    matches!((across, up), (0, 1 | -1) | (1 | -1, 0) | (1, -1) | (-1, 1))
}

/// A path with a shortcut is not least, so no cell is next to any earlier one but the last.
fn extend(path: &mut Vec<Cell>, side: usize, connections: &mut Vec<Vec<Cell>>) {
    let last = path[path.len() - 1];
    if last[1] == side - 1 {
        return connections.push(path.clone());
    }
    let near = |place: usize| place.saturating_sub(1)..side.min(place + 2);
    for cell in itertools::iproduct!(near(last[0]), near(last[1])).map(Cell::from) {
        let earlier = &path[..path.len() - 1];
        let is_new = !earlier.iter().any(|&old| old == cell || are_neighbours(old, cell));
        if cell[1] > 0 && are_neighbours(last, cell) && is_new {
            path.push(cell);
            extend(path, side, connections);
            path.pop();
        }
    }
}

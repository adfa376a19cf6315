//! A board whose vertices are named as the cells of a chessboard or a cube.

use avoidcert_check::Vertex;
use itertools::Itertools;

pub(crate) struct Grid {
    pub sides: Vec<usize>,
    /// Each vertex's coordinates, from 0. On a flat board they are its column and its row.
    pub cells: Vec<Vec<usize>>,
}

impl Grid {
    /// If the names fill a box: a1, a2, ..., b1, ..., or 111, 112, ... in three or four dimensions.
    pub fn of(names: &[String]) -> Option<Grid> {
        Grid::filled(names, flat_cell).or_else(|| Grid::filled(names, cube_cell))
    }

    fn filled(names: &[String], cell: fn(&str) -> Option<Vec<usize>>) -> Option<Grid> {
        let cells: Vec<_> = names.iter().map(|name| cell(name)).collect::<Option<_>>()?;
        let dimensions = cells.iter().map(Vec::len).all_equal_value().ok()?;
        let side = |axis| cells.iter().map(|cell: &Vec<usize>| cell[axis] + 1).max();
        let sides: Vec<usize> = (0..dimensions).map(side).collect::<Option<_>>()?;
        let room = sides.iter().try_fold(1_usize, |room, &side| room.checked_mul(side))?;
        let is_box = if dimensions == 2 { sides[0] > 1 } else { sides.iter().all_equal() };
        (is_box && room == cells.len() && cells.iter().all_unique())
            .then_some(Grid { sides, cells })
    }
}

/// The rows of a flat board, highest first.
pub(super) fn rows(names: &[String]) -> Option<Vec<Vec<Vertex>>> {
    let Grid { sides, cells } = Grid::filled(names, flat_cell)?;
    let mut rows = vec![vec![Vertex(0); sides[0]]; sides[1]];
    for (vertex, cell) in (0..).map(Vertex).zip(cells) {
        rows[sides[1] - 1 - cell[1]][cell[0]] = vertex;
    }
    Some(rows)
}

fn flat_cell(name: &str) -> Option<Vec<usize>> {
    let (letter, row) = name.split_at_checked(1)?;
    let column = letter.bytes().find(u8::is_ascii_lowercase)? - b'a';
    Some(vec![usize::from(column), row.parse::<usize>().ok()?.checked_sub(1)?])
}

fn cube_cell(name: &str) -> Option<Vec<usize>> {
    let digit = |c: char| (c.to_digit(10)? as usize).checked_sub(1);
    name.chars().map(digit).collect::<Option<Vec<_>>>().filter(|cell| matches!(cell.len(), 3 | 4))
}

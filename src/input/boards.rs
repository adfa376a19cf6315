//! Boards given by a short name: `mnk:M,N,K`, `cube:N,D`, `ap:N,K`, `hex:N` and `polyomino:SHAPE,M,N`.

use super::{hex, polyomino};
use crate::formats::{Instance, Limit, Parsed, is_digits};
use crate::runtime::error::{Error, Result, usage};
use avoidcert_check::{Hypergraph, Vertex};
use itertools::Itertools;

/// The board, and what people call it. `None` if the text does not begin as such a name does.
pub(super) fn board(name: &str) -> Option<Result<(Parsed, String)>> {
    let (family, rest) = name.split_once(':')?;
    let board = match family.to_ascii_lowercase().as_str() {
        "mnk" => sizes(rest, "mnk:7,7,5").and_then(|[m, n, k]| {
            Ok((lines(&[m, n], k)?, format!("{k} in a row on a {m}x{n} grid")))
        }),
        "cube" => sizes(rest, "cube:4,3").and_then(|[side, dimensions]| {
            Ok((
                cube(side, dimensions)?,
                format!("the lines of a cube of side {side} in {dimensions} dimensions"),
            ))
        }),
        "ap" => sizes(rest, "ap:9,3").and_then(|[n, k]| {
            Ok((progressions(n, k)?, format!("{k}-term arithmetic progressions in 1..{n}")))
        }),
        "hex" => sizes(rest, "hex:5").and_then(|[side]| {
            Ok((
                connections(side)?,
                format!("Hex on {side}x{side}: the paths from the first row to the last"),
            ))
        }),
        "polyomino" => placements(rest),
        _ => return None,
    };
    Some(board.map_err(|error| error.about(name)))
}

fn sizes<const N: usize>(text: &str, example: &str) -> Result<[usize; N]> {
    // A number too large to hold is past every limit, like this one.
    let size = |word: &str| is_digits(word).then(|| word.parse().unwrap_or(usize::MAX));
    let sizes: Option<Vec<_>> = text.split(',').map(|word| size(word.trim())).collect();
    let sizes = sizes.filter(|sizes| !sizes.contains(&0)).and_then(|sizes| sizes.try_into().ok());
    sizes.ok_or_else(|| Error::input(format!("expected sizes from 1 up, as in {example}")))
}

/// The sets, without repeats, each given as the numbers of its cells.
fn hypergraph(order: usize, sets: impl Iterator<Item = Vec<usize>>) -> Result<Instance> {
    let (mut edges, mut members) = (Vec::new(), 0);
    for set in sets {
        members += set.len();
        Limit::MEMBERS.check(members)?;
        Limit::SETS.check(edges.len() + 1)?;
        edges.push(set.into_iter().sorted().map(|cell| Vertex(cell as u32)).collect_vec());
    }
    edges.sort_unstable();
    edges.dedup();
    Ok(Instance::Hypergraph(Hypergraph { vertices: order as u32, edges }))
}

fn progressions(order: usize, length: usize) -> Result<Parsed> {
    Limit::VERTICES.check(order)?;
    let from = |first: usize| {
        let widest = (order - 1 - first).checked_div(length - 1).unwrap_or(1);
        (1..=widest).map(move |gap| (0..length).map(|term| first + term * gap).collect())
    };
    Ok(Parsed {
        instance: hypergraph(order, (0..order).flat_map(from))?,
        names: Vec::new(),
        line: 1,
    })
}

/// A box of cells, numbered with the last coordinate running fastest.
struct Grid<'a>(&'a [usize]);

impl Grid<'_> {
    fn new(sides: &[usize]) -> Result<Grid<'_>> {
        Limit::VERTICES.check(sides.iter().fold(1, |cells, side| side.saturating_mul(cells)))?;
        Ok(Grid(sides))
    }

    fn cells(&self) -> impl Iterator<Item = Vec<usize>> {
        self.0.iter().map(|&side| 0..side).multi_cartesian_product()
    }

    fn number(&self, cell: impl IntoIterator<Item = usize>) -> usize {
        cell.into_iter().zip(self.0).fold(0, |number, (place, side)| number * side + place)
    }

    /// `c2` on a flat board, as in chess. In other dimensions the coordinates, as in `132`.
    fn name(&self, cell: Vec<usize>) -> String {
        let separator = if self.0.iter().all(|&side| side < 10) { "" } else { "." };
        match cell[..] {
            [column, row] => format!("{}{}", column_letters(column), row + 1),
            _ => cell.iter().map(|place| place + 1).join(separator),
        }
    }

    fn with(&self, sets: impl Iterator<Item = Vec<usize>>) -> Result<Parsed> {
        let instance = hypergraph(self.0.iter().product(), sets)?;
        Ok(Parsed { instance, names: cell_names(self.0), line: 1 })
    }
}

/// The names of the cells of a box, in the order of their numbers.
pub(super) fn cell_names(sides: &[usize]) -> Vec<String> {
    let grid = Grid(sides);
    grid.cells().map(|cell| grid.name(cell)).collect()
}

/// a to z, then aa, ab, ...
fn column_letters(column: usize) -> String {
    let earlier = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{earlier}{}", char::from(b'a' + (column % 26) as u8))
}

fn cube(side: usize, dimensions: usize) -> Result<Parsed> {
    Limit(16, "dimensions").check(dimensions)?;
    lines(&vec![side; dimensions], side)
}

/// Every `length` cells in a row, along an axis or any diagonal.
fn lines(sides: &[usize], length: usize) -> Result<Parsed> {
    let grid = Grid::new(sides)?;
    if length == 1 {
        return grid.with(grid.cells().map(|cell| vec![grid.number(cell)]));
    }
    // Along each axis a line stays where it starts, rises or falls.
    let courses = |&side: &usize| {
        let starts = 0..(side + 1).saturating_sub(length);
        let moving = starts.flat_map(|start| [(start, 1), (start + length - 1, -1)]);
        (0..side).map(|start| (start, 0_isize)).chain(moving).collect_vec()
    };
    // A line and its reverse are one, so the first coordinate that changes rises.
    let rises =
        |line: &Vec<(usize, isize)>| line.iter().find(|c| c.1 != 0).is_some_and(|c| c.1 > 0);
    let cells = |line: Vec<(usize, isize)>| {
        let at = |step: isize| line.iter().map(move |c| c.0.wrapping_add_signed(c.1 * step));
        (0..length as isize).map(|step| grid.number(at(step))).collect()
    };
    grid.with(sides.iter().map(courses).multi_cartesian_product().filter(rises).map(cells))
}

fn connections(side: usize) -> Result<Parsed> {
    Limit(hex::WIDEST, "cells along a side of Hex").check(side)?;
    let sides = [side; 2];
    let grid = Grid::new(&sides)?;
    let numbered =
        |cells: Vec<[usize; 2]>| cells.into_iter().map(|cell| grid.number(cell)).collect();
    grid.with(hex::connections(side).into_iter().map(numbered))
}

/// Every copy of a shape on a square or a rectangle, turned and reflected.
fn placements(text: &str) -> Result<(Parsed, String)> {
    let Some((shape, side)) = text.split_once(',') else {
        return usage("expected a shape and the side of the board, as in polyomino:L5,6");
    };
    let square = sizes::<1>(side, "").map(|[side]| [side; 2]);
    let sides = square.or_else(|_| sizes(side, "polyomino:L5,6 or polyomino:L5,6,9"))?;
    let grid = &Grid::new(&sides)?;
    let orientations = polyomino::orientations(shape.trim())?;
    let copies = |cells: &Vec<[usize; 2]>| {
        let room = |axis: usize| cells.iter().map(|c| sides[axis].saturating_sub(c[axis])).min();
        let corners = (0..room(0).unwrap_or(0)).cartesian_product(0..room(1).unwrap_or(0));
        let cells = cells.clone();
        corners.map(move |(x, y)| cells.iter().map(|c| grid.number([c[0] + x, c[1] + y])).collect())
    };
    let title = format!("the polyomino {} on a {}x{} grid", shape.trim(), sides[0], sides[1]);
    Ok((grid.with(orientations.iter().flat_map(copies))?, title))
}

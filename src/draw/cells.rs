//! A grid, above small pictures of its sets.

use super::layout::{GAP, Joining, Layout, node_size, spots};
use super::shape::{Figure, Point, Shape, Style, bounds};
use crate::play::Strategy;
use crate::play::grid::Grid;
use avoidcert_check::Vertex;
use itertools::Itertools;

const DOT: f64 = 7.0;
/// In all the small pictures of one player's sets.
const MOST_DOTS: usize = 1500;
const LEAST_WIDTH: f64 = 280.0;

pub(super) fn layout(grid: &Grid, strategy: &Strategy) -> Layout {
    let size = node_size(strategy.names.of_vertices());
    let pitch = size.map(|length| length + GAP);
    let point = |[x, y]: [usize; 2], shift: f64| {
        [(x as f64 + shift) * pitch[0], (y as f64 + shift) * pitch[1]]
    };
    let places = grid.cells.iter().map(|cell| place(cell, &grid.sides)).collect_vec();
    let sides = places.iter().flat_map(|&[x, y]| {
        [
            ([x, y], [x + 1, y]),
            ([x, y], [x, y + 1]),
            ([x + 1, y], [x + 1, y + 1]),
            ([x, y + 1], [x + 1, y + 1]),
        ]
    });
    let side = |(from, to)| Figure::Line(point(from, 0.0), point(to, 0.0)).styled(Style::Guide);
    let mut scenery = sides.unique().map(side).collect_vec();
    let note = add_sets(&mut scenery, grid, strategy);
    Layout {
        scenery,
        spots: spots(places.iter().map(|&place| point(place, 0.5)), size),
        joining: Joining::Within(pitch[0].hypot(pitch[1]) + 1.0),
        note: Some(note),
    }
}

/// The column and the row, from the top left. A cube's layers lie side by side.
fn place(cell: &[usize], sides: &[usize]) -> [usize; 2] {
    match *cell {
        [column, row] => [column, sides[1] - 1 - row],
        [layer, row, column] => [layer * (sides[2] + 1) + column, row],
        [band, layer, row, column] => {
            [layer * (sides[3] + 1) + column, band * (sides[2] + 1) + row]
        }
        _ => unreachable!("a grid has two, three or four dimensions"),
    }
}

/// Some cells of a box.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pattern {
    sides: Vec<usize>,
    cells: Vec<Vec<usize>>,
}

impl Pattern {
    fn of(set: &[Vertex], grid: &Grid) -> Pattern {
        let cells = set.iter().map(|vertex| grid.cells[vertex.index()].clone());
        Pattern { sides: grid.sides.clone(), cells: cells.sorted().collect() }
    }

    /// In the smallest box that holds it.
    fn cropped(&self) -> Pattern {
        let span = |axis| self.cells.iter().map(|cell: &Vec<usize>| cell[axis]).minmax();
        let spans = (0..self.sides.len()).map(|axis| span(axis).into_option().unwrap_or((0, 0)));
        let (starts, sides): (Vec<usize>, _) = spans.map(|(a, b)| (a, b - a + 1)).unzip();
        let shifted = |cell: &Vec<usize>| cell.iter().zip(&starts).map(|(a, b)| a - b).collect();
        Pattern { sides, cells: self.cells.iter().map(shifted).collect() }
    }

    /// In how many places it fits on the grid.
    fn placements(&self, grid: &Grid) -> usize {
        grid.sides.iter().zip(&self.sides).map(|(side, own)| side + 1 - own).product()
    }

    fn dots(&self, [left, top]: Point) -> Vec<Shape> {
        let dot = |cell: Vec<usize>| {
            let [x, y] = place(&cell, &self.sides).map(|steps| (steps as f64 + 0.5) * (DOT + 1.0));
            let style = if self.cells.contains(&cell) { Style::Fixed } else { Style::Guide };
            Figure::dot([left + x, top + y], DOT, "").styled(style)
        };
        self.sides.iter().map(|&side| 0..side).multi_cartesian_product().map(dot).collect()
    }
}

/// `None` if they have too many dots to draw.
fn few(patterns: impl Iterator<Item = Pattern>) -> Option<Vec<Pattern>> {
    let mut dots = 0;
    let counted = |pattern: Pattern| {
        dots += pattern.sides.iter().product::<usize>();
        (dots <= MOST_DOTS).then_some(pattern)
    };
    patterns.map(counted).collect()
}

/// The sets' shapes, if each shape is a set wherever it fits.
fn shapes(sets: &[Vec<Vertex>], grid: &Grid) -> Option<Vec<Pattern>> {
    let shapes = few(sets.iter().map(|set| Pattern::of(set, grid).cropped()).unique())?;
    let placements: usize = shapes.iter().map(|shape| shape.placements(grid)).sum();
    (placements == sets.len()).then_some(shapes)
}

/// Gives the note that explains them.
fn add_sets(scenery: &mut Vec<Shape>, grid: &Grid, strategy: &Strategy) -> String {
    let families = strategy.arena.setup.families.iter().map(|family| &family.edges);
    let (families, noun) = (families.filter(|sets| !sets.is_empty()), strategy.set_noun());
    let in_place = |sets: &Vec<Vec<Vertex>>| few(sets.iter().map(|set| Pattern::of(set, grid)));
    let (groups, note): (Vec<_>, _) =
        if let Some(groups) = families.clone().map(|sets| shapes(sets, grid)).collect() {
            (groups, format!("Each shape is a {noun}, wherever it fits."))
        } else if let Some(groups) = families.clone().map(in_place).collect() {
            (groups, format!("Each pattern of dots is a {noun}."))
        } else {
            return format!("The {} {noun}s are not drawn.", families.map(Vec::len).sum::<usize>());
        };
    let width = bounds(scenery)[1][0].max(LEAST_WIDTH);
    for (patterns, owner) in groups.iter().zip(["first", "second"]) {
        if groups.len() > 1 {
            let heading = [0.0, bounds(scenery)[1][1] + GAP];
            scenery.push(
                Figure::Text(heading, format!("For the {owner} player:")).styled(Style::Fixed),
            );
        }
        add_in_rows(scenery, patterns, width);
    }
    note
}

fn add_in_rows(scenery: &mut Vec<Shape>, patterns: &[Pattern], width: f64) {
    let mut corner = [f64::INFINITY, 0.0];
    for pattern in patterns {
        let own_width = bounds(&pattern.dots([0.0; 2]))[1][0];
        if corner[0] + own_width > width {
            corner = [0.0, bounds(scenery)[1][1] + GAP];
        }
        scenery.extend(pattern.dots(corner));
        corner[0] += own_width + 1.5 * GAP;
    }
}

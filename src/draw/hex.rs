//! A board of Hex, which is known by its sets, whatever file it came from.

use super::layout::{GAP, Joining, Layout, node_size, spots};
use super::shape::{Figure, Point, Style};
use crate::game::Player;
use crate::input::hex::{WIDEST, connections};
use crate::play::Strategy;
use crate::play::grid::Grid;
use avoidcert_check::Vertex;
use itertools::{Itertools, iproduct};
use std::collections::BTreeSet;

/// The steps to a cell's neighbours, in columns and rows, once round it.
const AROUND: [[isize; 2]; 6] = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];

/// A column and a row, such that those steps lead to its neighbours.
type Cell = [usize; 2];

/// `None` unless each player who has sets has just the paths between two opposite sides.
pub(super) fn layout(grid: &Grid, strategy: &Strategy) -> Option<Layout> {
    let [side, other] = grid.sides[..] else { return None };
    let setup = &strategy.arena.setup;
    let holders =
        Player::BOTH.into_iter().filter(|&it| !setup.sets_of(it).is_empty()).collect_vec();
    if side != other || side > WIDEST || holders.is_empty() {
        return None;
    }
    // The neighbours lie along either diagonal.
    [false, true].into_iter().find_map(|is_mirrored| {
        let cell = |it: &Vec<usize>| [if is_mirrored { side - 1 - it[0] } else { it[0] }, it[1]];
        let cells = grid.cells.iter().map(cell).collect_vec();
        let axis = |&player: &Player| {
            Some(((0..2).find(|&axis| joins(strategy, player, &cells, axis))?, player))
        };
        let axes: Vec<_> = holders.iter().map(axis).collect::<Option<_>>()?;
        Some(drawn(strategy, &cells, &axes))
    })
}

/// Whether the player's sets are the least paths across this axis. Any that the opponent has
/// blocked at the start may be missing.
fn joins(strategy: &Strategy, player: Player, cells: &[Cell], axis: usize) -> bool {
    let (setup, side) = (&strategy.arena.setup, cells.len().isqrt());
    let blocked =
        setup.start.held_by(Some(player.other())).map(|it| cells[it.index()]).collect_vec();
    let is_open = |path: &BTreeSet<Cell>| !blocked.iter().any(|cell| path.contains(cell));
    let cells_of = |set: &Vec<Vertex>| set.iter().map(|vertex| cells[vertex.index()]).collect();
    let own = setup.sets_of(player).iter().map(cells_of).filter(is_open);
    let is_across = |path: BTreeSet<Cell>| path.iter().map(|it| it[axis]).unique().count() == side;
    let turned = |path: Vec<Cell>| path.into_iter().map(|it| [it[1 - axis], it[axis]]).collect();
    // Listing the paths is slow, so that comes last.
    own.clone().all(is_across)
        && own.collect::<BTreeSet<_>>()
            == connections(side).into_iter().map(turned).filter(is_open).collect()
}

fn drawn(strategy: &Strategy, cells: &[Cell], axes: &[(usize, Player)]) -> Layout {
    let size = node_size(strategy.names.of_vertices());
    let (pitch, side) = (size[0] + GAP, cells.len().isqrt() as isize);
    // In thirds of a step, since a corner is the mean of three centres.
    let point = |[column, row]: [isize; 2]| -> Point {
        [column as f64 + row as f64 / 2.0, -row as f64 * 0.75_f64.sqrt()].map(|it| it * pitch / 3.0)
    };
    let mut sides = Vec::new();
    for (cell, turn) in iproduct!(cells, 0..6) {
        let [before, step, after] = [5, 0, 1].map(|later| AROUND[(turn + later) % 6]);
        let corner =
            |beside: [isize; 2]| [0, 1].map(|i| 3 * cell[i] as isize + step[i] + beside[i]);
        let leaves = |axis: usize| !(0..side).contains(&(cell[axis] as isize + step[axis]));
        let style = match axes.iter().filter(|(axis, _)| leaves(*axis)).collect_vec()[..] {
            [] => Style::Guide,
            [&(_, player)] => Style::of_player(strategy.arena.role(player), player),
            _ => Style::Fixed,
        };
        let (one, other) = (corner(before), corner(after));
        sides.push((one.min(other), one.max(other), style));
    }
    let line = |(from, to, style)| Figure::Line(point(from), point(to)).styled(style);
    Layout {
        scenery: sides.into_iter().unique().map(line).collect(),
        spots: spots(cells.iter().map(|cell| point(cell.map(|it| 3 * it as isize))), size),
        joining: Joining::Within(pitch + 1.0),
        note: Some(format!("A {} joins the marked sides.", strategy.set_noun())),
    }
}

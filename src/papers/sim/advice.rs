//! What the three rules do in a position that a user names.

use super::clique::{Clique, Position, members};
use super::rulings::{MiniBoard, Rulebook};
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Policy, Sim};
use itertools::Itertools;
use serde::Serialize;
use std::collections::BTreeMap;

/// Each player's edges come as lists such as `01,02`.
pub(crate) fn advice(points: u32, red: &[String], blue: &[String]) -> Result<Answer> {
    let rules = Rulebook::new(points, Policy::Paper)?;
    let clique = Clique::new(points);
    let read =
        |option, lists| edges(lists, &rules.sim, &clique, points).map_err(|e| e.about(option));
    let position = p2_to_move(read("--red", red)?, read("--blue", blue)?, &clique)?;
    let boards = rules.mini_boards(position);
    Ok(Answer {
        moves: clique.edge_names(boards.iter().fold(0, |moves, board| moves | board.moves())),
        mini_boards: boards.iter().map(|board| Rulings::new(board, &clique)).collect(),
    })
}

/// One player's edges, which hold no triangle.
fn edges(lists: &[String], sim: &Sim, clique: &Clique, points: u32) -> Result<u32> {
    let names = lists.iter().flat_map(|list| list.split([',', ' ']));
    let mut edges = 0;
    for name in names.filter(|&name| !name.is_empty() && name != "-") {
        let digits = name.chars().map(|digit| digit.to_digit(10)).collect_tuple();
        let edge = digits.and_then(|(a, b)| clique.edge(a? as usize, b? as usize));
        let fault = match edge {
            None => format!("is no edge: write two different points from 0 to {}", points - 1),
            Some(edge) if edges >> edge & 1 == 1 => "is given twice".into(),
            Some(edge) if sim.allowed_moves(edges, 1 << edge) == 0 => {
                "completes a triangle, so the game is over".into()
            }
            Some(edge) => {
                edges |= 1 << edge;
                continue;
            }
        };
        return Err(Error::input(format!("{name:?} {fault}")));
    }
    Ok(edges)
}

fn p2_to_move(red: u32, blue: u32, clique: &Clique) -> Result<Position> {
    if let Some(edge) = members(red & blue).next() {
        return Err(Error::input(format!("{} is both red and blue", clique.edge_name(edge))));
    }
    let (reds, blues) = (red.count_ones(), blue.count_ones());
    if reds != blues + 1 {
        return Err(Error::input(format!(
            "the rules choose P2's move, which needs one more red edge than blue; \
             this position has {reds} red and {blues} blue"
        )));
    }
    Ok(Position { red, blue })
}

#[derive(Serialize)]
pub(crate) struct Answer {
    pub moves: Vec<String>,
    pub mini_boards: Vec<Rulings>,
}

#[derive(Serialize)]
pub(crate) struct Rulings {
    pub points: Vec<u32>,
    pub after_rule1: Vec<String>,
    pub after_rule2: Vec<String>,
    pub after_rule3: Vec<String>,
    /// For each move that the rule ranks, how many maximum sets hold it.
    pub rule2_counts: BTreeMap<String, u32>,
    pub rule3_counts: BTreeMap<String, u32>,
}

impl Rulings {
    fn new(board: &MiniBoard, clique: &Clique) -> Rulings {
        let [after_rule1, after_rule2, after_rule3] =
            [0, 1, 2].map(|i| clique.edge_names(board.left[i]));
        let [rule2_counts, rule3_counts] = [0, 1].map(|i| {
            let count = |edge| (clique.edge_name(edge), board.counts[i][edge as usize]);
            members(board.left[i]).map(count).collect()
        });
        let points = members(board.points).collect();
        Rulings { points, after_rule1, after_rule2, after_rule3, rule2_counts, rule3_counts }
    }
}

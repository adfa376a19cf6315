//! `avoidcert sim-moves`: what the three rules do in one position.

use super::Verdict;
use crate::error::{Error, Result};
use crate::output;
use crate::sim::{Clique, MiniBoard, Position, Rulebook, members};
use avoidcert_check::{Policy, Sim};
use itertools::Itertools;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

#[derive(clap::Args)]
pub(super) struct Args {
    /// P1's edges, such as 01,02; points are numbered from 0
    #[arg(long, value_name = "EDGES", num_args = 0..)]
    red: Vec<String>,
    /// P2's edges, one fewer than P1's; - or nothing for none
    #[arg(long, value_name = "EDGES", num_args = 0..)]
    blue: Vec<String>,
    /// How many points the board has, from 3 to 7
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(3..=7))]
    points: u32,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let (rules, clique) = (Rulebook::new(args.points, Policy::Paper)?, Clique::new(args.points));
    let read =
        |option, lists| edges(lists, &rules.sim, &clique, args.points).map_err(|e| e.about(option));
    let position = p2_to_move(read("--red", &args.red)?, read("--blue", &args.blue)?, &clique)?;
    let boards = rules.mini_boards(position);
    let answer = Answer {
        moves: clique.edge_names(rules.moves(position)),
        mini_boards: boards.iter().map(|board| Rulings::new(board, &clique)).collect(),
    };
    if json {
        output::print_line(serde_json::json!(answer))?;
    } else {
        output::print(answer)?;
    }
    Ok(Verdict::Verified)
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
        return Err(Error::Input(format!("{name:?} {fault}")));
    }
    Ok(edges)
}

fn p2_to_move(red: u32, blue: u32, clique: &Clique) -> Result<Position> {
    if let Some(edge) = members(red & blue).next() {
        return Err(Error::Input(format!("{} is both red and blue", clique.edge_name(edge))));
    }
    let (reds, blues) = (red.count_ones(), blue.count_ones());
    if reds != blues + 1 {
        return Err(Error::Input(format!(
            "the rules choose P2's move, which needs one more red edge than blue; \
             this position has {reds} red and {blues} blue"
        )));
    }
    Ok(Position { red, blue })
}

#[derive(Serialize)]
struct Answer {
    moves: Vec<String>,
    mini_boards: Vec<Rulings>,
}

#[derive(Serialize)]
struct Rulings {
    points: Vec<u32>,
    after_rule1: Vec<String>,
    after_rule2: Vec<String>,
    after_rule3: Vec<String>,
    /// For each move that the rule ranks, how many maximum sets hold it.
    rule2_counts: BTreeMap<String, u32>,
    rule3_counts: BTreeMap<String, u32>,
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

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for board in &self.mini_boards {
            writeln!(f, "Mini-board on the points {}", board.points.iter().join(" "))?;
            writeln!(f, "  Rule 1 leaves {}", board.after_rule1.join(" "))?;
            for (rule, player, left, counts) in [
                (2, "P2", &board.after_rule2, &board.rule2_counts),
                (3, "P1", &board.after_rule3, &board.rule3_counts),
            ] {
                let counts =
                    counts.iter().map(|(edge, count)| format!("{edge} in {count}")).join(", ");
                writeln!(
                    f,
                    "  Rule {rule} leaves {} (maximum {player}-allowed sets: {counts})",
                    left.join(" ")
                )?;
            }
        }
        if self.moves.is_empty() {
            writeln!(f, "P2 has no allowed move, so there is no mini-board")
        } else {
            writeln!(f, "P2 may play {}", self.moves.join(" "))
        }
    }
}

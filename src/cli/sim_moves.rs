//! `avoidcert sim-moves`: what the three rules do in one position.

use super::output;
use super::verdict::Verdict;
use crate::papers::sim::{Answer, advice};
use crate::runtime::error::Result;
use itertools::Itertools;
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
    let answer = advice(args.points, &args.red, &args.blue)?;
    if json {
        output::print_line(serde_json::json!(answer))?;
    } else {
        output::print(answer)?;
    }
    Ok(Verdict::Verified)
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

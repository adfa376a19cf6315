//! The options of `solve` and `verify` that ask for a figure, or say what the answer should be.

use crate::game::{Figure, Role};
use crate::input::Options;
use crate::library::Solution;
use clap::builder::PossibleValuesParser;

#[derive(clap::Args)]
pub(super) struct FigureArgs {
    /// Ask in how few turns the winner wins; Breaker or Dominator then has to hit every set
    #[arg(long)]
    fewest: bool,
    /// Ask for the least Q at which Breaker wins with bias 1:Q
    #[arg(long, conflicts_with = "expect")]
    threshold: bool,
    /// Exit with 1 unless this player wins, or `draw`; with --first both, unless this is the outcome
    #[arg(long, value_name = "WINNER", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(Role::ALL.map(Role::lower_case).into_iter().chain(["draw"])))]
    expect: Option<String>,
}

impl FigureArgs {
    pub fn asked_of(&self, options: Options) -> Options {
        Options { fewest: self.fewest, threshold: self.threshold, ..options }
    }

    /// Says how the solution differs from `--expect`, if it does.
    pub fn surprise(&self, solution: &Solution) -> Option<String> {
        let expected = self.expect.as_ref()?.to_lowercase();
        let (field, found) = match solution.figure() {
            Some(Figure::Outcome(class)) => ("outcome", Some(class.word())),
            _ => ("winner", solution.winner_word()),
        };
        match found {
            Some(found) if found == expected => None,
            Some(found) => Some(format!("expected {expected}, but the {field} is {found}")),
            None => Some(format!("expected {expected}, but the result names no winner")),
        }
    }
}

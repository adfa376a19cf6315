//! The keywords of `sweep`, and that call.

use super::words::{Inputs, parse};
use crate::cli::options::SolverOptions;
use crate::cli::sweep::{self, Given};
use crate::cli::verdict::Verdict;
use crate::library::Solver;
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::text::keeping_warnings;
use crate::sweep::{Function, Known};

/// The keywords of one sweep.
#[derive(clap::Args)]
pub struct Sweeping {
    #[command(flatten)]
    args: sweep::Args,
    #[command(flatten)]
    solver: SolverOptions,
}

/// What a sweep found.
pub struct Swept {
    /// The object that `sweep --json` prints.
    pub json: String,
    /// The summary in words.
    pub words: String,
    /// Whether some source was tested, and the command would exit with 0.
    pub passed: bool,
    /// That of the counterexample.
    pub certified: Option<Certified>,
    /// The warnings and notes that the command would print.
    pub warnings: Vec<String>,
}

impl Sweeping {
    /// Reads words such as `--count=20`. The value of `--reduction` only names the function, and a
    /// file only stands for the input `sources`.
    pub fn parse(words: &[String]) -> Result<Sweeping> {
        parse(words)
    }

    /// A solver that shares its threads with earlier ones.
    pub fn solver(&self) -> Solver {
        self.solver.kept()
    }

    /// Tries the known sources if there are any, and otherwise those of the keywords.
    pub fn run(
        &self,
        solver: &Solver,
        inputs: &Inputs,
        known: Option<Vec<Known>>,
        function: Function,
    ) -> Result<Swept> {
        let typed = self.args.given();
        let given = Given {
            source: inputs.complete(typed.source, "source_"),
            target: inputs.complete(typed.target, ""),
            sources: inputs.all("sources"),
            h0: inputs.one("h0"),
            known,
            function: Some(function),
            oversight: solver.oversight.clone(),
        };
        let (swept, warnings) = keeping_warnings(|warn| -> Result<_> {
            let (summary, certified) = self.args.sweep(given, warn)?.run(|_| ());
            let is_clean = matches!(sweep::verdict(&summary, warn), Ok(Verdict::Verified));
            Ok((summary, certified, is_clean))
        });
        let (summary, certified, is_clean) = swept?;
        Ok(Swept {
            json: summary.to_json(),
            words: summary.to_string(),
            passed: is_clean && summary.agreed > 0,
            certified,
            warnings,
        })
    }
}

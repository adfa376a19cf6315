//! The keywords of `solve`, `check`, `verify` and `reduce`, and those calls.

use super::words::{Inputs, parse};
use crate::cli::all_moves::Moves;
use crate::cli::figure_options::FigureArgs;
use crate::cli::game_options::RulesArgs;
use crate::cli::options::{LimitOptions, SolverOptions};
use crate::cli::read_options::ReadArgs;
use crate::cli::solve_args::ProofArgs;
use crate::input::argument::GameInput;
use crate::input::{Input, NamedProblem, Options};
use crate::library::{Reduction, Solution, Solver, Verification};
use crate::papers::target::Target;
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::check_output;
use crate::runtime::text::keeping_warnings;
use std::path::PathBuf;

/// The keywords of one call. The package knows which of them each call takes.
#[derive(clap::Args)]
pub struct Solving {
    #[command(flatten)]
    reading: ReadArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    figure: FigureArgs,
    #[command(flatten)]
    proofs: ProofArgs,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    solver: SolverOptions,
    #[arg(long, conflicts_with = "FigureArgs")]
    all_moves: bool,
    #[arg(long, conflicts_with = "all_moves")]
    output: Option<PathBuf>,
    #[arg(long, ignore_case = true)]
    to: Option<Target>,
    #[arg(long)]
    k: Option<u32>,
}

impl Solving {
    /// Reads words such as `--rules=domination`.
    pub fn parse(words: &[String]) -> Result<Solving> {
        parse(words)
    }

    /// A solver with these keywords' limits. It shares its threads with earlier ones.
    pub fn solver(&self) -> Solver {
        self.solver.kept().with_limits(self.limits.limits()).with_proofs(self.proofs.kinds())
    }

    /// The options of the game.
    pub fn options(&self, inputs: &Inputs) -> Options {
        let options = Options { reading: self.reading.options(), ..self.rules.options() };
        inputs.complete(self.figure.asked_of(options), "")
    }

    /// Says how the solution differs from `--expect`, if it does.
    pub fn surprise(&self, solution: &Solution) -> Option<String> {
        self.figure.surprise(solution)
    }

    /// Refuses a bad `--output` before the search, but leaves the saving to the caller.
    pub fn solve(&self, solver: &Solver, game: Input, inputs: &Inputs) -> Result<Solution> {
        self.check_output(&game, inputs)?;
        solver.read_and_solve(game, &self.options(inputs))
    }

    /// The solution after each legal move, by the move's number.
    pub fn solve_moves(
        &self,
        solver: &Solver,
        game: Input,
        inputs: &Inputs,
    ) -> Result<Vec<(u32, Solution)>> {
        let problem = solver.read(game, &self.options(inputs))?;
        let warnings = problem.warnings.clone();
        let moves = solver.job(|_| Moves::of(problem))?;
        let solve =
            |made| solver.solve(NamedProblem { warnings: warnings.clone(), ..moves.after(made) });
        moves.legal().into_iter().map(|made| Ok((made.0, solve(made)?))).collect()
    }

    /// As `avoidcert verify`, for a certificate that has been checked.
    pub fn verify(
        &self,
        solver: &Solver,
        certified: &Certified,
        game: Input,
        inputs: &Inputs,
    ) -> Result<Verification> {
        let options = Options { may_be_over: true, ..self.options(inputs) };
        solver.verify(certified, solver.read(game, &options)?)
    }

    /// As `avoidcert reduce`.
    pub fn reduce(&self, solver: &Solver, source: Input, inputs: &Inputs) -> Result<Reduction> {
        self.check_output(&source, inputs)?;
        let target = self.to.ok_or_else(|| Error::input("--to must name the game to build"))?;
        let input = GameInput { game: source, options: self.options(inputs) };
        solver.job(|_| {
            let (read, warnings) = keeping_warnings(|warn| -> Result<_> {
                let construction = target.construction(self.k, inputs.one("h0").as_ref(), warn)?;
                Ok((input.read_source(warn)?, construction))
            });
            let (source, construction) = read?;
            solver.reduce(NamedProblem { warnings, ..source }, construction)
        })
    }

    fn check_output(&self, game: &Input, inputs: &Inputs) -> Result<()> {
        let Some(output) = &self.output else { return Ok(()) };
        let all = inputs.0.iter().map(|(_, input)| input).chain([game]);
        check_output(output, &Vec::from_iter(all.filter_map(Input::path))).map(drop)
    }
}

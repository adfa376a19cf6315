//! `avoidcert solve --all-moves`: the certified result of every legal move.

use super::output;
use super::result::{Finished, add_winner};
use super::series::{Series, refuse};
use super::verdict::Verdict;
use crate::game::arena::Arena;
use crate::game::names::MoveNames;
use crate::game::start::from_position;
use crate::game::{Asked, Convention, Deadline, MoveId, Player, Problem, words};
use crate::input::NamedProblem;
use crate::input::argument::GameInput;
use crate::library::Solver;
use crate::runtime::error::{Error, Result, usage};
use avoidcert_check::{Claim, Game};
use serde_json::json;
use std::path::Path;

/// A game that is not over, whose moves are to be tried.
pub(super) struct Moves {
    game: Game,
    arena: Arena,
    names: MoveNames,
    /// Those of the input, for the certificates.
    given: Vec<String>,
}

impl Moves {
    pub fn of(NamedProblem { problem, names: given, asked, .. }: NamedProblem) -> Result<Moves> {
        asked.require_one_game("--all-moves")?;
        let Problem::Game(game) = problem else {
            return usage("--all-moves is for a game, and this is a formula");
        };
        if Convention::of(&game.rules).has_offers() {
            return usage(
                "--all-moves cannot take Waiter-Client or Client-Waiter, where a move is a whole round",
            );
        }
        let arena = Arena::of_game(&game, None)?;
        let names = MoveNames::of_game(&game, &given);
        if let Some(ending) = arena.ending(&arena.setup.start, None) {
            let cause = arena.cause(&arena.setup.start, ending, &names);
            return usage(&format!("there is no legal move: {cause}"));
        }
        Ok(Moves { game, arena, names, given })
    }

    fn mover(&self) -> Player {
        self.arena.setup.start.clock.mover
    }

    pub fn legal(&self) -> Vec<MoveId> {
        self.arena.legal_moves(&self.arena.setup.start)
    }

    pub fn after(&self, number: MoveId) -> NamedProblem {
        let mut position = self.arena.setup.start.clone();
        self.arena.claim(&mut position, number);
        let game = from_position(self.game.clone(), &position);
        NamedProblem::of(Problem::Game(game), self.given.clone())
    }

    /// What the move is worth to the mover.
    fn value(&self, claim: &Claim) -> &'static str {
        let Some(winner) = Player::winner(words::outcome(claim)) else { return "draw" };
        let only_holds_out = words::black_wins(claim) == Some(false)
            || Deadline::of(claim).is_some_and(Deadline::names_no_winner);
        match (winner == self.mover(), only_holds_out) {
            (true, false) => "win",
            (true, true) => "no loss",
            (false, true) => "no win",
            (false, false) => "loss",
        }
    }

    fn result_in_words(&self, claim: &Claim) -> String {
        if let Some(deadline) = Deadline::of(claim) {
            return deadline.value_in_words();
        }
        match Player::winner(words::outcome(claim)) {
            _ if words::black_wins(claim) == Some(false) => "Black cannot force a win".into(),
            Some(winner) => format!("{} wins", self.arena.player(winner)),
            None => "a draw".into(),
        }
    }
}

/// Each move is a game of its own, so a limit reached on one does not cost the others.
pub(super) fn run(
    moves: &Moves,
    input: &GameInput,
    path: Option<&Path>,
    solver: &Solver,
    json: bool,
) -> Result<Verdict> {
    let legal = moves.legal();
    let mover = moves.arena.role(moves.mover());
    let longest = legal.iter().map(|&number| moves.names[number].chars().count()).max();
    let width = longest.unwrap_or(0).max("Move".len());
    let row = |name: &str, value: &str, rest: &str| {
        output::print_line(format!("{name:width$}  {value:7}  {rest}").trim_end())
    };
    let series = path.map(|path| Series::named(path, Asked::Winner));
    let file_for = |number: &MoveId| {
        series.as_ref().map(|series| series.file(number.index() + 1, &input.paths())).transpose()
    };
    let files = legal.iter().map(file_for).collect::<Result<Vec<_>>>()?;
    if let Some(series) = &series {
        let made = |file| legal.iter().copied().find(|number| number.index() + 1 == file);
        refuse(&series.strangers(|file| made(file).map(|number| moves.after(number).problem)))?;
    }
    if !json {
        output::print_line(format_args!("Moves of {mover}, each with a verified certificate:"))?;
        row("Move", "Value", "Result")?;
    }
    let mut unsolved = Vec::new();
    for (&number, file) in legal.iter().zip(&files) {
        let name = &moves.names[number];
        let mut object = json!({"move": name, "player": mover});
        match solver.solve(moves.after(number)) {
            Ok(solution) => {
                let finished = Finished::save(&solution, file.as_ref());
                let claim = solution.claim();
                let value = moves.value(claim);
                if json {
                    object["value"] = json!(value);
                    add_winner(&mut object, claim);
                    finished.print_json(object)?;
                } else {
                    let fate = file.as_ref().map(|_| format!("; {}", finished.fate()));
                    row(name, value, &(moves.result_in_words(claim) + &fate.unwrap_or_default()))?;
                }
                finished.saving?;
            }
            Err(error @ Error::Limit(..)) => {
                let cause = error.to_string();
                unsolved.push(error);
                object["value"] = json!(null);
                object["limit"] = json!(cause);
                if json { output::print_line(object)? } else { row(name, "unknown", &cause)? }
            }
            Err(error) => return Err(error.about(format!("{}, after {name}", input.origin()))),
        }
    }
    let summary = format!("{} of {} moves are unsolved", unsolved.len(), legal.len());
    unsolved.pop().map_or(Ok(Verdict::Verified), |limit| Err(limit.reworded(summary)))
}

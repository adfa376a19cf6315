//! `avoidcert play`: a game against a certificate, typed or piped.

use super::output;
use super::proof_choice::ProofChoice;
use super::verdict::Verdict;
use crate::game::{Deadline, MoveId};
use crate::play::{Play, Strategy, Terminal, Turn};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::off_the_clock;
use crate::runtime::text::capitalised;
use std::io::{self, BufRead, IsTerminal, Read};

const COMMANDS: &str = "Type a move by its name, or one of:
  auto     make a move for me     undo     take back my last move
  moves    list my moves          restart  begin again
  board    draw the board         help     show this list
  sets     list the open sets     quit     stop";

const LONGEST_LINE: u64 = 1 << 24;
/// How many sets come with the board, and how many on request.
const NEAREST_SETS: usize = 4;
const LISTED_SETS: usize = 200;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    choice: ProofChoice,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    args.choice
        .limits
        .without_default()
        .enforce("following the proof", |_| play(&args.choice, json))
}

fn play(choice: &ProofChoice, json: bool) -> Result<Verdict> {
    let (certified, index) = choice.open()?;
    let strategy = Strategy::new(&certified, index)?;
    let (play, opening) = Play::start(&strategy)?;
    let colour =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|v| v.is_empty());
    let typed = io::stdin().is_terminal();
    let mut session =
        Session { play, moves: Vec::new(), terminal: Terminal { colour }, typed, json };
    session.say(format!("Verified: {}", certified.verified()))?;
    strategy.names.caveat().map_or(Ok(()), |caveat| session.say(caveat))?;
    session.say(format!("You are {}.", strategy.arena.player(strategy.prover.other())))?;
    if typed {
        session.say(COMMANDS)?;
    }
    session.report(&opening)?;
    session.read_all()?;
    if !typed {
        session.say(session.terminal.board(&session.play))?;
    }
    if let (false, Some(result)) = (typed, session.play.ending().and(session.play.result())) {
        session.say(capitalised(&result))?;
    } else if !typed {
        session.say("The game is not over.")?;
    }
    Ok(Verdict::Verified)
}

struct Session<'a> {
    play: Play<'a>,
    /// The user's. Undoing one replays the others, which needs no copies of a large board.
    moves: Vec<MoveId>,
    terminal: Terminal,
    /// Whether someone is at the keyboard, who can correct a mistake.
    typed: bool,
    json: bool,
}

enum Next {
    Continue,
    Quit,
    Refuse(String),
}

impl Session<'_> {
    fn read_all(&mut self) -> Result<()> {
        for number in 1_u64.. {
            if self.typed && !self.json {
                output::print("> ")?;
            }
            let at_fault = |cause| Error::Input(format!("standard input, line {number}: {cause}"));
            let mut line = Vec::new();
            let read = || io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
            match off_the_clock(read) {
                Ok(0) if self.typed => return self.say(""),
                Ok(0) => break,
                Ok(length) if (length as u64) < LONGEST_LINE => {}
                Ok(_) => return Err(at_fault("the line is over 16 MiB".into())),
                Err(cause) => return Err(at_fault(cause.to_string())),
            }
            let line = String::from_utf8_lossy(&line);
            for word in self.play.strategy.names.split(line.trim_start_matches('\u{feff}')) {
                match self.obey(word)? {
                    Next::Continue => {}
                    Next::Quit => return Ok(()),
                    Next::Refuse(cause) if !self.typed => return Err(at_fault(cause)),
                    Next::Refuse(cause) => {
                        output::warn(&capitalised(&cause));
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// A vertex may have a command's name. Then `:undo` is still the command.
    fn obey(&mut self, word: &str) -> Result<Next> {
        let Strategy { arena, names, .. } = self.play.strategy;
        let (position, over) = (self.play.position(), self.play.ending().is_some());
        let command = if names.find(word).is_some() { "" } else { word.trim_start_matches(':') };
        match command {
            "quit" | "q" | "exit" => return Ok(Next::Quit),
            "help" | "?" => self.say(COMMANDS)?,
            "board" => self.say(self.terminal.board(&self.play))?,
            "sets" => self.say(self.terminal.open_sets(&self.play, LISTED_SETS))?,
            "undo" if self.moves.is_empty() => {
                return Ok(Next::Refuse("there is no move to undo".into()));
            }
            "undo" => self.go_back(self.moves.len() - 1)?,
            "restart" => self.go_back(0)?,
            _ if over && !self.typed => return Ok(Next::Quit),
            _ if over => return Ok(Next::Refuse("the game is over: undo, restart or quit".into())),
            "moves" => self.say(self.legal_moves().join(" "))?,
            "auto" => {
                let moves = [
                    self.play.covered_moves(),
                    arena.safe_vertices(position).into_iter().map(MoveId::from).collect(),
                    arena.legal_moves(position),
                ];
                self.make(moves.concat()[0])?;
            }
            _ => match self.play.read_move(word) {
                Ok(made) => self.make(made)?,
                Err(cause) => return Ok(Next::Refuse(cause)),
            },
        }
        Ok(Next::Continue)
    }

    fn make(&mut self, made: MoveId) -> Result<()> {
        let turns = self.play.answer(made)?;
        self.moves.push(made);
        self.report(&turns)
    }

    fn go_back(&mut self, kept: usize) -> Result<()> {
        let undone = self.moves.split_off(kept);
        self.play = Play::start(self.play.strategy)?.0;
        self.moves.iter().try_for_each(|&made| self.play.answer(made).map(drop))?;
        self.say(format!("Taken back: {}", self.play.strategy.names.list(undone)))?;
        self.report(&[])
    }

    fn legal_moves(&self) -> Vec<&str> {
        let Strategy { arena, names, .. } = self.play.strategy;
        let moves = arena.legal_moves(self.play.position()).into_iter();
        moves.filter(|_| self.play.ending().is_none()).map(|made| &names[made]).collect()
    }

    fn state(&self, turns: &[Turn]) -> serde_json::Value {
        let (play, strategy) = (&self.play, self.play.strategy);
        let deadline = play.ending().and_then(|end| strategy.deadline_at(play.position(), end));
        let winner = play.ending().and_then(|ending| match ending.winner {
            _ if deadline.is_some_and(Deadline::names_no_winner) => None,
            Some(winner) => Some(strategy.arena.role(winner).word()),
            // A race that runs out has no winner, and is no draw either.
            None => strategy.arena.setup.convention.has_draws().then(|| "draw".into()),
        });
        let mut state = serde_json::json!({
            "moves": turns,
            "legal": self.legal_moves(),
            "result": play.result(),
            "winner": winner,
            "names_verified": strategy.names.are_verified(),
        });
        if let Some(deadline) = deadline {
            state["timed"] = deadline.timed_word().into();
        }
        state
    }

    fn report(&self, turns: &[Turn]) -> Result<()> {
        let play = &self.play;
        if self.json {
            return output::print_line(self.state(turns));
        }
        if self.typed {
            self.say(format!("\n{}\n", self.terminal.board(play)))?;
            if play.result().is_none() && !play.strategy.is_sim() {
                self.say(format!("{}\n", self.terminal.open_sets(play, NEAREST_SETS)))?;
            }
        }
        turns.iter().try_for_each(|turn| self.say(turn))?;
        match play.result() {
            Some(result) if self.typed => self.say(capitalised(&result)),
            _ => Ok(()),
        }
    }

    /// Words for a person, which JSON output leaves out.
    fn say(&self, text: impl std::fmt::Display) -> Result<()> {
        if self.json { Ok(()) } else { output::print_line(text) }
    }
}

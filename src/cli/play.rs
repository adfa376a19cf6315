//! `avoidcert play`: a game against a certificate, typed or piped.

use super::output;
use super::proof_choice::ProofChoice;
use super::verdict::Verdict;
use crate::game::{MoveId, Role, Winner};
use crate::library::{Match, Solver};
use crate::play::{Terminal, Turn};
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

pub(super) fn run(args: Args, solver: &Solver, json: bool) -> Result<Verdict> {
    args.choice
        .limits
        .without_default()
        .enforce("following the proof", |_| play(&args.choice, solver, json))
}

fn play(choice: &ProofChoice, solver: &Solver, json: bool) -> Result<Verdict> {
    let (certified, index) = choice.open(solver)?;
    let game = solver.play_proof(&certified, index)?;
    let colour =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|v| v.is_empty());
    let typed = io::stdin().is_terminal();
    let mut session = Session { game, terminal: Terminal { colour }, typed, json };
    session.say(format!("Verified: {}", certified.verified()))?;
    session.game.state().strategy.names.caveat().map_or(Ok(()), |caveat| session.say(caveat))?;
    session.say(format!("You are {}.", session.game.you()))?;
    if session.game.you() == Role::Waiter {
        session.say("Name the vertices of an offer together, as in a+b.")?;
    }
    if typed {
        session.say(COMMANDS)?;
    }
    session.report(session.game.moves())?;
    session.read_all()?;
    if !typed {
        session.say(session.terminal.board(session.game.state()))?;
    }
    if let (false, Some(result)) = (typed, session.game.winner().and(session.game.result())) {
        session.say(capitalised(&result))?;
    } else if !typed {
        session.say("The game is not over.")?;
    }
    Ok(Verdict::Verified)
}

struct Session {
    game: Match,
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

impl Session {
    fn read_all(&mut self) -> Result<()> {
        for number in 1_u64.. {
            if self.typed && !self.json {
                output::print("> ")?;
            }
            let at_fault = |cause| Error::input(format!("standard input, line {number}: {cause}"));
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
            for word in self.game.state().strategy.names.split(line.trim_start_matches('\u{feff}'))
            {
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
        let play = self.game.state();
        let (names, over) = (&play.strategy.names, play.ending().is_some());
        let command = if names.find(word).is_some() { "" } else { word.trim_start_matches(':') };
        match command {
            "quit" | "q" | "exit" => return Ok(Next::Quit),
            "help" | "?" => self.say(COMMANDS)?,
            "board" => self.say(self.terminal.board(play))?,
            "sets" => self.say(self.terminal.open_sets(play, LISTED_SETS))?,
            "undo" => match self.users_moves().len().checked_sub(1) {
                Some(kept) => self.go_back(kept)?,
                None => return Ok(Next::Refuse("there is no move to undo".into())),
            },
            "restart" => self.go_back(0)?,
            _ if over && !self.typed => return Ok(Next::Quit),
            _ if over => return Ok(Next::Refuse("the game is over: undo, restart or quit".into())),
            "moves" => self.say(self.game.legal_moves().join(" "))?,
            "auto" => {
                let replies = self.game.make(play.first_move())?.len();
                self.report_move(replies)?;
            }
            _ => match self.game.play(word).map(<[Turn]>::len) {
                Ok(replies) => self.report_move(replies)?,
                Err(Error::IllegalMove(refusal)) => return Ok(Next::Refuse(refusal.cause)),
                Err(error) => return Err(error),
            },
        }
        Ok(Next::Continue)
    }

    /// Shows the user's last move, and so many replies.
    fn report_move(&self, replies: usize) -> Result<()> {
        let moves = self.game.moves();
        self.report(&moves[moves.len() - replies - 1..])
    }

    fn users_moves(&self) -> Vec<MoveId> {
        let own = self.game.moves().iter().filter(|turn| turn.player() == self.game.you());
        own.map(|turn| turn.made).collect()
    }

    /// Undoing a move replays the others, which needs no copies of a large board.
    fn go_back(&mut self, kept: usize) -> Result<()> {
        let mut moves = self.users_moves();
        let undone = moves.split_off(kept);
        self.game.restart()?;
        moves.into_iter().try_for_each(|made| self.game.make(made).map(drop))?;
        self.say(format!("Taken back: {}", self.game.state().strategy.names.list(undone)))?;
        self.report(&[])
    }

    fn state(&self, turns: &[Turn]) -> serde_json::Value {
        let play = self.game.state();
        let deadline =
            play.ending().and_then(|end| play.strategy.deadline_at(play.position(), end));
        let mut state = serde_json::json!({
            "moves": turns,
            "legal": self.game.legal_moves(),
            "result": self.game.result(),
            "winner": self.game.winner().and_then(Winner::word),
            "names_verified": self.game.names_are_verified(),
        });
        if let Some(deadline) = deadline {
            state["timed"] = deadline.timed_word().into();
        }
        state
    }

    fn report(&self, turns: &[Turn]) -> Result<()> {
        let play = self.game.state();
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
        let result = self.typed.then(|| play.result()).flatten();
        result.map_or(Ok(()), |result| self.say(capitalised(&result)))
    }

    /// Words for a person, which JSON output leaves out.
    fn say(&self, text: impl std::fmt::Display) -> Result<()> {
        if self.json { Ok(()) } else { output::print_line(text) }
    }
}

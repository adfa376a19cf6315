//! Playing against a certificate's strategy, move by move and by name.

use super::solution::Solution;
use super::solver::Solver;
use crate::draw::Picture;
use crate::game::{MoveId, Role, Winner};
use crate::play::{self, Idea, Play, Prepared, Strategy, Turn, subject};
use crate::proof::certified::Certified;
use crate::runtime::error::{Detail, Error, Result};
use itertools::Itertools;
use std::fmt;

self_cell::self_cell!(
    struct Underway {
        owner: Prepared,
        #[covariant]
        dependent: Play,
    }
);

/// One play of a game between you and a certificate's strategy. The strategy moves as soon as it
/// can, so it is always your move unless the game is over.
pub struct Match {
    solver: Solver,
    underway: Underway,
    moves: Vec<Turn>,
}

impl Solver {
    /// Starts a match against the strategy that proves a solution. A draw has one for each player,
    /// and this takes the second player's.
    ///
    /// # Errors
    ///
    /// Those of [`play_proof`](Self::play_proof).
    pub fn play(&self, solution: &Solution) -> Result<Match> {
        let index = subject::proofs_about(solution.verified(), Some(solution.number)).pop();
        self.play_proof(solution, index.expect("every claim has a proof"))
    }

    /// Starts a match against the proof with this index in [`Certified::strategies`].
    ///
    /// # Errors
    ///
    /// [`Error::Input`] if there is no such proof. For a proof in parts, also those of [`Match::play`].
    pub fn play_proof(&self, certified: &Certified, index: usize) -> Result<Match> {
        let players = certified.strategies();
        if index >= players.len() {
            let listed = players.iter().enumerate().map(|(n, player)| format!("{n} ({player})"));
            let cause = format!("there is no proof {index}; it has {}", listed.format(", "));
            return Err(Error::input(cause));
        }
        self.job(|_| {
            let prepared = Prepared::of(certified.clone(), index)?;
            let mut moves = Vec::new();
            let underway = Underway::try_new(prepared, |prepared| -> Result<Play> {
                let (play, opening) = Play::start(prepared.borrow_dependent())?;
                moves = opening;
                Ok(play)
            })?;
            Ok(Match { solver: self.clone(), underway, moves })
        })
    }
}

impl Certified {
    /// Whose strategy each of its proofs is, in order.
    pub fn strategies(&self) -> Vec<Role> {
        play::subject::roles(self.verified())
    }
}

impl Match {
    /// The player whose moves you make.
    pub fn you(&self) -> Role {
        let Strategy { arena, prover, .. } = self.state().strategy;
        arena.role(prover.other())
    }

    /// Both players' moves so far. If the strategy starts, its opening is here at once.
    pub fn moves(&self) -> &[Turn] {
        &self.moves
    }

    /// The names of all that the players claim, in order: vertices, edges, or a formula's literals.
    pub fn vertices(&self) -> &[String] {
        self.state().strategy.names.of_vertices()
    }

    /// The names of the moves that you can make. There are none once the game is over.
    pub fn legal_moves(&self) -> Vec<&str> {
        let play = self.state();
        if play.ending().is_some() {
            return Vec::new();
        }
        let Strategy { arena, names, .. } = play.strategy;
        arena.legal_moves(play.position()).into_iter().map(|made| &names[made]).collect()
    }

    /// Makes your move, and gives the strategy's replies. There is none if the game is over or your
    /// turn goes on. After an error the match is as it was.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalMove`] unless the name is that of a legal move. A proof in parts reads each
    /// part when play reaches it, so it can also fail as [`Solver::open`] does.
    pub fn play(&mut self, name: &str) -> Result<&[Turn]> {
        let made = self.state().read_move(self.state().strategy.names.spelled_out(name));
        self.make(made.map_err(|cause| Error::IllegalMove(Detail::of(cause)))?)
    }

    /// How this play ended, or `None` while it goes on.
    pub fn winner(&self) -> Option<Winner> {
        let play = self.state();
        let Strategy { arena, .. } = play.strategy;
        let ending = play.ending()?;
        let winner = ending.winner.map(|player| arena.role(player));
        // A race that runs out has no winner, and is no draw either.
        if winner.is_none() && !arena.setup.convention.has_draws() {
            return Some(Winner::NotBlack);
        }
        Some(Winner::under(play.strategy.deadline_at(play.position(), ending), winner))
    }

    /// In words, how this play ended or why its result is already certain. `None` until then.
    pub fn result(&self) -> Option<String> {
        self.state().result()
    }

    /// Whether every name follows from the statement. The others come from the certificate's
    /// notes, which no checker reads, and which [`Solver::verify`] compares with yours.
    pub fn names_are_verified(&self) -> bool {
        self.state().strategy.names.are_verified()
    }

    /// How the strategy goes on from here, in words.
    ///
    /// # Errors
    ///
    /// Only those of any call.
    pub fn idea(&self) -> Result<String> {
        self.solver.job(|_| Ok(Idea::of(self.state()).to_string()))
    }

    /// The position and the strategy's plan as an SVG file, with this title.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if the board is too large to draw.
    pub fn svg(&self, title: &str) -> Result<String> {
        self.solver.job(|_| Ok(Picture::of(self.state())?.to_svg(title)))
    }

    /// The same as a `tikzpicture`.
    ///
    /// # Errors
    ///
    /// Those of [`svg`](Self::svg).
    pub fn tikz(&self, title: &str) -> Result<String> {
        self.solver.job(|_| Ok(Picture::of(self.state())?.to_tikz(title)))
    }

    pub(crate) fn state(&self) -> &Play<'_> {
        self.underway.borrow_dependent()
    }

    /// The move must be legal.
    pub(crate) fn make(&mut self, made: MoveId) -> Result<&[Turn]> {
        let answer = |_: &_| self.underway.with_dependent_mut(|_, play| play.answer(made));
        let turns = self.solver.job(answer)?;
        let first_reply = self.moves.len() + 1;
        self.moves.extend(turns);
        Ok(&self.moves[first_reply..])
    }

    /// Goes back to your first move.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::play_proof`].
    pub fn restart(&mut self) -> Result<()> {
        self.moves = self.solver.job(|_| {
            self.underway.with_dependent_mut(|prepared, play| {
                let (fresh, opening) = Play::start(prepared.borrow_dependent())?;
                *play = fresh;
                Ok(opening)
            })
        })?;
        Ok(())
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Match").field("moves", &self.moves).finish_non_exhaustive()
    }
}

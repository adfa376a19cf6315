//! Moving the start of a game to a position that the user names.

use super::arena::Arena;
use super::clock::Move;
use super::names::MoveNames;
use super::player::Player;
use super::setup::Position;
use crate::runtime::error::{Error, Result, usage};
use avoidcert_check::{Game, MoveId};

/// Lists of moves, as they were typed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    /// Given to the first and to the second player, with no turn used.
    pub holds: [Option<String>; 2],
    /// Played in turn, after that.
    pub moves: Option<String>,
    /// Whether the game may be over once the last of them is made.
    pub may_be_over: bool,
}

impl Start {
    pub fn is_given(&self) -> bool {
        self.moves.is_some() || self.holds != [None, None]
    }

    /// How many vertices are given out.
    pub fn held(&self, names: &MoveNames) -> usize {
        self.holds.iter().flatten().map(|list| names.split(list).len()).sum()
    }

    /// The game that is left.
    pub fn apply(&self, game: Game, names: &MoveNames) -> Result<Game> {
        let arena = Arena::of_game(&game, None)?;
        let position = arena.setup.start.clone();
        let mut line = Line { arena: &arena, names, position, over: None };
        line.note_ending(None, "the game is over at its start");
        for (player, option) in Player::BOTH.into_iter().zip(["--first-holds", "--second-holds"]) {
            for word in names.split(self.holds[player].as_deref().unwrap_or_default()) {
                line.give(player, names.spelled_out(word), option)?;
            }
        }
        for (word, number) in names.split(self.moves.as_deref().unwrap_or_default()).iter().zip(1..)
        {
            line.play(names.spelled_out(word), &format!("--moves, move {number}"))?;
        }
        if !self.may_be_over {
            line.require_not_over()?;
        }
        Ok(from_position(game, &line.position))
    }
}

/// The same game, starting from a position of it.
pub(crate) fn from_position(mut game: Game, position: &Position) -> Game {
    game.rules.first_holds = position.held_by(Some(Player::First)).collect();
    game.rules.second_holds = position.held_by(Some(Player::Second)).collect();
    game.rules.turns = position.clock.turns_to_come(&game.rules.turns);
    game
}

struct Line<'a> {
    arena: &'a Arena,
    names: &'a MoveNames,
    position: Position,
    /// Which move ended the game, and how.
    over: Option<String>,
}

impl Line<'_> {
    fn require_not_over(&self) -> Result<()> {
        self.over.as_deref().map_or(Ok(()), usage)
    }

    fn note_ending(&mut self, last: Option<MoveId>, when: &str) {
        let ending = self.arena.ending(&self.position, last);
        let cause = |ending| self.arena.cause(&self.position, ending, self.names);
        self.over = ending.map(|ending| format!("{when}: {}", cause(ending)));
    }

    /// The move that the word names, if its vertex is free and the game is not over.
    fn read(&self, word: &str, place: &str) -> Result<Move> {
        self.require_not_over()?;
        let refuse = |cause: &str| {
            let free = self.names.list(self.position.free());
            Error::input(format!("{place}: `{word}` {cause}; the free vertices are {free}"))
        };
        let number = self.names.find(word).ok_or_else(|| refuse("is not on the board"))?;
        let made = Move::numbered(number, self.arena.order());
        match self.position.owner(made.vertex) {
            Some(owner) => Err(refuse(&format!("is taken by {}", self.arena.player(owner)))),
            None => Ok(made),
        }
    }

    fn give(&mut self, player: Player, word: &str, place: &str) -> Result<()> {
        let Move { vertex, .. } = self.read(word, place)?;
        self.position.owners[vertex.index()] = Some(player);
        self.position.claimed += 1;
        self.note_ending(Some(vertex.into()), &format!("{place}: `{word}` ends the game"));
        Ok(())
    }

    fn play(&mut self, word: &str, place: &str) -> Result<()> {
        let number = self.read(word, place)?.number(self.arena.order());
        self.arena.claim(&mut self.position, number);
        self.note_ending(Some(number), &format!("{place}: `{word}` ends the game"));
        Ok(())
    }
}

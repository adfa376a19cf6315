//! The questions whose answer takes two games, such as a win in 7 turns and none in 6.
//!
//! A certificate states just those games. Here the answer is turned into them, and read back from them.

use super::convention::Convention;
use super::player::Player;
use super::role::Role;
use super::words;
use crate::runtime::error::{Result, usage};
use avoidcert_check::{Claim, Convention as Stated, Game, Outcome, Statement, Verified};
use std::fmt;

/// What is asked about a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Asked {
    #[default]
    Winner,
    Fewest,
    Threshold,
    BothStarts,
}

/// The answer to `--fewest`, `--threshold` or `--first both`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// The least deadline by which the winner wins, in turns of each player or in rounds. There is
    /// none for a draw, or for a player who wins by holding out to the end.
    Turns(Option<u32>),
    /// The least q for which Breaker wins at bias 1:q. There is none if Maker wins at every bias.
    Threshold(Option<u32>),
    /// Who wins, whichever player starts.
    Outcome(OutcomeClass),
}

/// The winners of a game with each of the two players starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutcomeClass {
    /// This player wins both.
    Always(Role),
    /// Whoever starts wins.
    First,
    /// Whoever starts loses.
    Second,
}

impl OutcomeClass {
    /// The field `outcome` in the command line's JSON.
    pub fn word(self) -> String {
        match self {
            OutcomeClass::Always(winner) => winner.word(),
            OutcomeClass::First => Role::First.word(),
            OutcomeClass::Second => Role::Second.word(),
        }
    }
}

/// The game in which this winner has so many turns. Breaker then has to hit every set.
pub(crate) fn within(game: &Game, winner: Player, turns: u32) -> Game {
    let mut timed = game.clone();
    let rules = &mut timed.rules;
    rules.turns.limit =
        Some(if Convention::of(rules).has_offers() { turns } else { turns.saturating_mul(2) });
    rules.convention = match (rules.convention, winner) {
        (Stated::BreakerFirst, Player::First) => Stated::HitterFirst,
        (Stated::MakerFirst, Player::Second) => Stated::HitterSecond,
        (same, _) => same,
    };
    timed
}

/// The winner, unless a deadline could only help that player.
pub(crate) fn racer(game: &Game, outcome: Outcome) -> Option<Player> {
    let must_finish =
        |&winner: &Player| Convention::of(&within(game, winner, 0).rules).if_run_out() != outcome;
    Player::winner(outcome).filter(must_finish)
}

/// In a Maker-Breaker game.
pub(crate) fn breaker(game: &Game) -> Option<Player> {
    let Convention::MakerBreaker { maker } = Convention::of(&game.rules) else { return None };
    Some(maker.other())
}

/// The game in which this player claims so many vertices a turn.
pub(crate) fn at_bias(game: &Game, player: Player, quota: u32) -> Game {
    let mut biased = game.clone();
    biased.rules.turns.bias[player] = quota;
    biased
}

/// A quota that takes the rest of the board, as any larger one does.
pub(crate) fn greatest_bias(game: &Game) -> u32 {
    words::claimable(&game.board).max(1) as u32
}

/// The game with the other player starting, if the two have roles to tell them apart.
pub(crate) fn other_start(game: &Game) -> Option<Game> {
    let mut other = game.clone();
    let rules = &mut other.rules;
    rules.convention = match rules.convention {
        Stated::AvoiderFirst => Stated::EnforcerFirst,
        Stated::MakerFirst => Stated::BreakerFirst,
        _ => return None,
    };
    rules.turns.bias.reverse();
    std::mem::swap(&mut rules.first_holds, &mut rules.second_holds);
    Some(other)
}

/// What some claims show about a game.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    /// The game that was asked about.
    pub game: Game,
    pub figure: Figure,
}

impl Asked {
    /// What the claims show, if they are exactly those that answer this question.
    pub fn shown_by(self, claims: &[Claim]) -> Option<Shown> {
        let games = claims.iter().map(|claim| match claim {
            Claim::Game(game, outcome) => Some((game, *outcome)),
            Claim::Formula(..) => None,
        });
        let games: Vec<_> = games.collect::<Option<_>>()?;
        let (&last, before) = games.split_last()?;
        let (shown, wanted) = match self {
            Asked::Winner => return None,
            Asked::Fewest => fewest(last)?,
            Asked::Threshold => threshold(last)?,
            Asked::BothStarts => both_starts(*before.first()?, last)?,
        };
        let wanted = wanted.iter().map(|(game, outcome)| (game, *outcome));
        wanted.eq(before.iter().copied()).then_some(shown)
    }

    /// The figure that the two claims of a statement show together, if they do.
    pub fn shown_in(verified: &Verified) -> Option<Shown> {
        let Statement::Pair(claims) = verified.statement() else { return None };
        [Asked::Fewest, Asked::Threshold, Asked::BothStarts]
            .into_iter()
            .find_map(|it| it.shown_by(claims))
    }

    /// Refuses a figure, for a command that takes one game.
    pub fn require_one_game(self, user: &str) -> Result<()> {
        match self {
            Asked::Winner => Ok(()),
            _ => usage(&format!("{user} takes one game, and cannot find {}", self.in_words())),
        }
    }

    /// As in "it does not show ...".
    pub fn in_words(self) -> &'static str {
        match self {
            Asked::Winner => "the winner",
            Asked::Fewest => "the fewest turns",
            Asked::Threshold => "the threshold bias",
            Asked::BothStarts => "the winner for each starter",
        }
    }
}

/// What the last claim would show, and the claim that must then come before it, if any.
type Reading = (Shown, Option<(Game, Outcome)>);

fn fewest((timed, outcome): (&Game, Outcome)) -> Option<Reading> {
    let mut game = timed.clone();
    let Some(limit) = game.rules.turns.limit.take() else {
        let is_plain = !matches!(game.rules.convention, Stated::HitterFirst | Stated::HitterSecond);
        let has_none = is_plain && racer(&game, outcome).is_none();
        return has_none.then_some((Shown { game, figure: Figure::Turns(None) }, None));
    };
    game.rules.convention = match game.rules.convention {
        Stated::HitterFirst => Stated::BreakerFirst,
        Stated::HitterSecond => Stated::MakerFirst,
        same => same,
    };
    let (winner, convention) = (racer(&game, outcome)?, Convention::of(&timed.rules));
    let turns = if convention.has_offers() { limit } else { limit / 2 };
    let too_few =
        turns.checked_sub(1).map(|fewer| (within(&game, winner, fewer), convention.if_run_out()));
    let is_timed = within(&game, winner, turns) == *timed;
    is_timed.then_some((Shown { game, figure: Figure::Turns(Some(turns)) }, too_few))
}

fn threshold((biased, outcome): (&Game, Outcome)) -> Option<Reading> {
    let breaker = breaker(biased)?;
    let (game, quota) = (at_bias(biased, breaker, 1), biased.rules.turns.bias[breaker]);
    let breaks = outcome == breaker.wins();
    let too_low =
        (breaks && quota > 1).then(|| (at_bias(&game, breaker, quota - 1), breaker.other().wins()));
    let is_settled = game.rules.turns.bias == [1, 1] && (breaks || quota >= greatest_bias(&game));
    is_settled
        .then_some((Shown { game, figure: Figure::Threshold(breaks.then_some(quota)) }, too_low))
}

fn both_starts((game, outcome): (&Game, Outcome), other: (&Game, Outcome)) -> Option<Reading> {
    let winners = [Player::winner(outcome)?, Player::winner(other.1)?];
    let class = match winners {
        [Player::First, Player::First] => OutcomeClass::First,
        [Player::Second, Player::Second] => OutcomeClass::Second,
        [winner, _] => OutcomeClass::Always(Role::in_game(game)[winner]),
    };
    let shown = Shown { game: game.clone(), figure: Figure::Outcome(class) };
    // The first player must be the one who starts.
    let turns = &game.rules.turns;
    let are_alike =
        other_start(game)? == *other.0 && turns.limit.is_none() && !turns.second_to_move;
    are_alike.then(|| (shown, Some((game.clone(), outcome))))
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let unit = if Convention::of(&self.game.rules).has_offers() { "rounds" } else { "turns" };
        match self.figure {
            Figure::Turns(Some(turns)) => write!(f, "fewest {unit}: {turns}"),
            Figure::Turns(None) => {
                write!(f, "fewest {unit}: none, since no player can force an end")
            }
            Figure::Threshold(Some(quota)) => write!(f, "threshold bias: 1:{quota}"),
            Figure::Threshold(None) => {
                f.write_str("threshold bias: none, since no bias changes the winner")
            }
            Figure::Outcome(OutcomeClass::Always(winner)) => {
                write!(f, "outcome: {winner} wins, whoever starts")
            }
            Figure::Outcome(OutcomeClass::First) => f.write_str("outcome: whoever starts wins"),
            Figure::Outcome(OutcomeClass::Second) => f.write_str("outcome: whoever starts loses"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use avoidcert_check::{Board, Graph};

    #[test]
    fn games_with_the_second_player_to_move_show_no_outcome_class() {
        let figure = |second_to_move| {
            let board = Board::Domination(Graph::complete(1));
            let mut game = Game { board, rules: Stated::MakerFirst.into() };
            game.rules.turns.second_to_move = second_to_move;
            let mover_wins = if second_to_move { Outcome::Second } else { Outcome::First };
            let claims = [game.clone(), other_start(&game)?].map(|it| Claim::Game(it, mover_wins));
            Asked::BothStarts.shown_by(&claims).map(|shown| shown.figure)
        };
        assert_eq!(figure(false), Some(Figure::Outcome(OutcomeClass::First)));
        assert_eq!(figure(true), None);
    }
}

//! Who wins, as far as a claim or a finished play shows it.

use super::deadline::Deadline;
use super::player::Player;
use super::role::Role;
use super::words;
use avoidcert_check::{Claim, Game, SecondSets};

/// The result of a game. Only [`Player`](Self::Player) is a plain win: when a deadline cuts play
/// short, the game without it may end otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Winner {
    /// This player wins. A formula is true if Satisfier wins, and false if Falsifier does.
    Player(Role),
    /// Neither player wins.
    Draw,
    /// A player wins only by holding out until the deadline.
    ByDeadline {
        /// Who holds out.
        winner: Role,
        /// Who completes no set in time. In an avoidance game that is the winner.
        timed: Role,
    },
    /// Neither player wins before the deadline.
    DrawByDeadline,
    /// In a domination game, the deadline comes before either player is known to win.
    Undecided {
        /// Who completes no closed neighbourhood in time.
        timed: Role,
    },
    /// In a race, as in a `.pg` file, Black does not win. White may or may not.
    NotBlack,
}

impl Winner {
    /// The field `winner` in the command line's JSON: a player in lower case, `draw`, or nothing.
    /// The word alone does not tell whether a deadline decides.
    pub fn word(self) -> Option<String> {
        match self {
            Winner::Player(winner) | Winner::ByDeadline { winner, .. } => Some(winner.word()),
            Winner::Draw | Winner::DrawByDeadline => Some("draw".into()),
            Winner::Undecided { .. } | Winner::NotBlack => None,
        }
    }

    pub(crate) fn of(claim: &Claim) -> Winner {
        let winner = Player::winner(words::outcome(claim));
        let deadline = Deadline::of(claim);
        let roles = match (claim, words::black_wins(claim)) {
            (Claim::Game(game, _), Some(_)) if white_has_no_sets(game) => {
                let timed = Role::Maker;
                return match (winner, deadline) {
                    (Some(Player::First), _) => Winner::Player(Role::Maker),
                    (_, Some(_)) => Winner::ByDeadline { winner: Role::Breaker, timed },
                    (_, None) => Winner::Player(Role::Breaker),
                };
            }
            (_, Some(false)) => return Winner::NotBlack,
            _ => Role::in_claim(claim),
        };
        Winner::under(deadline, winner.map(|player| roles[player]))
    }

    /// For the winner by the rules, and the deadline if that is what decides.
    pub(crate) fn under(deadline: Option<Deadline>, winner: Option<Role>) -> Winner {
        let Some(deadline) = deadline else { return winner.map_or(Winner::Draw, Winner::Player) };
        match (winner, deadline.timed) {
            (_, Some(timed)) if deadline.names_no_winner() => Winner::Undecided { timed },
            (Some(winner), Some(timed)) => Winner::ByDeadline { winner, timed },
            _ => Winner::DrawByDeadline,
        }
    }
}

/// Such a race is Maker-Breaker.
fn white_has_no_sets(race: &Game) -> bool {
    matches!(&race.rules.second_sets, Some(SecondSets::Listed(sets)) if sets.is_empty())
}

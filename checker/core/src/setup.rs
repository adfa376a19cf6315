//! A game made ready for play: each player's sets, and the position at the start.

use crate::board::Board;
use crate::convention::{Aim, Player};
use crate::error::{Limit, Result, STATEMENT};
use crate::game::{Game, Rules};
use crate::meter::Meter;
use crate::require;
use crate::sets::{Hypergraph, Set, Vertex};
use crate::turns::Turns;

/// A well-formed game.
#[non_exhaustive]
pub struct Setup<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    /// The board's sets, and then the second player's if they are others. Each is in normal form.
    pub families: Vec<Hypergraph>,
    pub start: Vec<Option<Player>>,
}

impl<'a> Setup<'a> {
    /// Checks that the game is well formed.
    pub fn new(Game { board, rules }: &'a Game, meter: &Meter) -> Result<Setup<'a>> {
        let convention = rules.convention;
        let mut families = vec![board.sets(meter)?];
        if let Some(own) = &rules.second_sets {
            require!(convention.both_have_sets(), STATEMENT, "only one player has sets");
            families.push(board.sets_with(own, meter)?);
        }
        let may_dominate = convention.aim() == Aim::Hit || !convention.both_have_sets();
        require!(
            may_dominate || !board.is_domination(),
            STATEMENT,
            "these rules do not go with this board"
        );
        let turns = &rules.turns;
        Limit::Opening.admit(turns.opening.len())?;
        let has_no_zero = !turns.opening.contains(&0) && !turns.bias.contains(&0);
        require!(has_no_zero, STATEMENT, "a quota is 0");
        let avoids = convention.aim() == Aim::Avoid;
        require!(avoids || !turns.monotone, STATEMENT, "monotone play is for avoidance");
        let rounds = Turns { bias: [turns.bias[0], 1], limit: turns.limit, ..Turns::PLAIN };
        let are_rounds = *turns == rounds;
        require!(are_rounds || !convention.has_offers(), STATEMENT, "offers take no such turns");

        let start = vec![None; families[0].vertices as usize];
        let mut setup = Setup { board, rules, families, start };
        setup.give(Player::First, &rules.first_holds)?;
        setup.give(Player::Second, &rules.second_holds)?;
        let both_finish = Player::BOTH.into_iter().all(|player| setup.starts_finished(player));
        require!(!both_finish, STATEMENT, "both players hold a whole set at the start, or hit all");
        Ok(setup)
    }

    fn give(&mut self, player: Player, vertices: &[Vertex]) -> Result<()> {
        for vertex in vertices {
            let is_free = self.start.get(vertex.index()) == Some(&None);
            require!(is_free, STATEMENT, "vertex {vertex} is undeclared, or held twice");
            self.start[vertex.index()] = Some(player);
        }
        Ok(())
    }

    /// How many vertices there are.
    pub fn order(&self) -> usize {
        self.start.len()
    }

    /// The place in `families` of this player's sets, if the player has any.
    pub(crate) fn family_of(&self, player: Player) -> Option<usize> {
        let place = player.index().min(self.families.len() - 1);
        self.rules.convention.gives_sets_to(player).then_some(place)
    }

    pub fn sets_of(&self, player: Player) -> &[Set] {
        self.family_of(player).map_or(&[], |place| &self.families[place].edges)
    }

    fn starts_finished(&self, player: Player) -> bool {
        let is_held = |vertex: &Vertex| self.start[vertex.index()] == Some(player);
        let convention = self.rules.convention;
        let mut sets = self.sets_of(player).iter();
        match convention.aim() {
            Aim::Avoid | Aim::Make => sets.any(|set| set.iter().all(is_held)),
            Aim::Hit => convention.gives_sets_to(player) && sets.all(|set| set.iter().any(is_held)),
        }
    }

    /// Who has won before the first move, because a player has finished already.
    pub fn winner_at_start(&self) -> Option<Player> {
        let holder = Player::BOTH.into_iter().find(|&player| self.starts_finished(player))?;
        Some(match self.rules.convention.aim() {
            Aim::Make | Aim::Hit => holder,
            Aim::Avoid => holder.other(),
        })
    }
}

//! What is left of a game, and how it changes.

use super::list::List;
use crate::residual::cost::{Account, Room};
use crate::residual::mask::Mask;
use crate::residual::renaming::Renaming;
use crate::residual::rules::{FREE, PAIRS};
use crate::residual::set::Set;
use avoidcert_core::convention::Player;
use avoidcert_core::error::Result;
use avoidcert_core::meter::LIST_OVERHEAD;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;
use avoidcert_core::turns::Clock;

pub struct Game<'m, const W: usize, S: Set<W>> {
    /// With offers, only its turns left count, and they are rounds.
    pub clock: Clock,
    pub free: Mask<W>,
    /// Each player's.
    pub lists: [List<'m, W, S>; 2],
    _room: Room<'m>,
}

/// The way from one game to another.
pub struct Change<const W: usize> {
    /// The free vertices that each player takes.
    pub taken: [Mask<W>; 2],
    pub clock: Clock,
}

impl<const W: usize> Change<W> {
    /// Only this player takes any.
    pub fn by(player: Player, vertices: Mask<W>, clock: Clock) -> Self {
        let mut taken = [Mask::EMPTY; 2];
        taken[player.index()] = vertices;
        Change { taken, clock }
    }
}

impl<'m, const W: usize, S: Set<W>> Game<'m, W, S> {
    pub fn new(
        clock: Clock,
        free: Mask<W>,
        lists: [List<'m, W, S>; 2],
        account: &'m Account<'m>,
    ) -> Result<Self> {
        Ok(Game { clock, free, lists, _room: account.room(size_of::<Self>() + LIST_OVERHEAD)? })
    }

    pub fn list_of(&self, player: Player) -> &List<'m, W, S> {
        &self.lists[player.index()]
    }

    /// `free`: these vertices are free and distinct. Gives the set of them.
    pub fn free_set<'a>(&self, vertices: impl IntoIterator<Item = &'a Vertex>) -> Result<Mask<W>> {
        let mut named = Mask::EMPTY;
        for &vertex in vertices {
            let is_new = self.free.contains(vertex) && !named.contains(vertex);
            require!(is_new, FREE, "{vertex} is not free, or is named twice");
            named.insert(vertex);
        }
        Ok(named)
    }

    /// `pairs`: they are free and disjoint, and each set of this player's list holds one of them.
    pub fn is_paired(&self, player: Player, pairs: &[(Vertex, Vertex)]) -> Result<()> {
        self.free_set(pairs.iter().flat_map(|(a, b)| [a, b]))?;
        let pairs: Vec<S> = pairs.iter().map(|&(a, b)| S::of([a, b])).collect();
        require!(self.list_of(player).is_covered_by(&pairs)?, PAIRS, "a set holds no pair");
        Ok(())
    }

    /// The same game, with only the least sets of each list.
    pub fn tidied(&self, account: &'m Account<'m>) -> Result<Self> {
        Game::new(self.clock, self.free, [self.lists[0].least()?, self.lists[1].least()?], account)
    }

    pub fn renamed(&self, renaming: &Renaming<W>, account: &'m Account<'m>) -> Result<Self> {
        let lists = [self.lists[0].renamed(renaming)?, self.lists[1].renamed(renaming)?];
        Game::new(self.clock, renaming.set(&self.free), lists, account)
    }
}

//! A game made ready for play: each player's sets, and the position at the start.

use super::clock::Clock;
use super::convention::Convention;
use super::player::Player;
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::limits::meter;
use avoidcert_check::{Board, Game, Hypergraph, Rules, SecondSets, Turns, Vertex};

#[derive(Clone)]
pub(crate) struct Position {
    pub owners: Vec<Option<Player>>,
    pub claimed: usize,
    pub clock: Clock,
    /// What Waiter has named of this round's offer. Those vertices are still free.
    pub offered: Vec<Vertex>,
}

impl Position {
    pub fn owner(&self, vertex: Vertex) -> Option<Player> {
        self.owners[vertex.index()]
    }

    /// The vertices with this owner, in order.
    pub fn held_by(&self, owner: Option<Player>) -> impl Iterator<Item = Vertex> {
        (0..).map(Vertex).zip(&self.owners).filter(move |(_, its)| **its == owner).map(|(v, _)| v)
    }

    pub fn free(&self) -> impl Iterator<Item = Vertex> {
        self.held_by(None)
    }

    /// Each vertex's owner has its image instead.
    pub fn image(&self, images: &[Vertex]) -> Position {
        let mut mapped = self.clone();
        for (image, &owner) in images.iter().zip(&self.owners) {
            mapped.owners[image.index()] = owner;
        }
        mapped
    }

    /// The edges of a Sim board that a player holds, as the checker's `Sim` takes them.
    pub fn mask(&self, player: Player) -> u32 {
        self.held_by(Some(player)).map(|edge| 1 << edge.0).sum()
    }
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub convention: Convention,
    /// The board's sets, and then the second player's if they are others.
    pub families: Vec<Hypergraph>,
    pub turns: Turns,
    pub start: Position,
}

impl Setup {
    /// The sets are in normal form. The error says why this is no game.
    pub fn new(Game { board, rules }: &Game) -> Result<Setup> {
        let convention = Convention::of(rules);
        check_rules(board, rules, convention)?;
        let second = rules.second_sets.as_ref().map(|own| with_sets(board, own)).transpose()?;
        let boards = std::iter::once(board).chain(&second);
        let families = boards.map(sets_of);
        let mut setup = Setup::empty(convention, families.collect::<Result<_>>()?, &rules.turns);
        let held = [&rules.first_holds, &rules.second_holds];
        for player in Player::BOTH {
            held[player].iter().try_for_each(|&vertex| setup.give(player, vertex))?;
        }
        if Player::BOTH.into_iter().all(|player| setup.starts_finished(player)) {
            if convention.hits() {
                return usage("both players have hit every set, so the game is undefined");
            }
            let which = if setup.start.claimed == 0 { "an empty" } else { "a whole" };
            let noun = convention.set_noun();
            return usage(&format!("both players hold {which} {noun}, so the game is undefined"));
        }
        Ok(setup)
    }

    /// From the empty board, with nothing checked.
    pub(super) fn empty(convention: Convention, families: Vec<Hypergraph>, turns: &Turns) -> Setup {
        let owners = vec![None; families[0].vertices as usize];
        let start =
            Position { owners, claimed: 0, clock: Clock::start(turns), offered: Vec::new() };
        Setup { convention, families, turns: turns.clone(), start }
    }

    fn give(&mut self, player: Player, vertex: Vertex) -> Result<()> {
        match self.start.owners.get_mut(vertex.index()) {
            Some(owner @ None) => *owner = Some(player),
            Some(_) => return usage(&format!("vertex {vertex} is held twice")),
            None => return usage(&format!("vertex {vertex} is held, but is not on the board")),
        }
        self.start.claimed += 1;
        Ok(())
    }

    /// How many vertices there are.
    pub fn order(&self) -> u32 {
        self.families[0].vertices
    }

    /// The place in `families` of this player's sets, if the player has any.
    pub fn family_of(&self, player: Player) -> Option<usize> {
        let place = [0, self.families.len() - 1][player];
        self.convention.gives_sets_to(player).then_some(place)
    }

    pub fn sets_of(&self, player: Player) -> &[Vec<Vertex>] {
        self.family_of(player).map_or(&[], |place| &self.families[place].edges)
    }

    /// The number of a set that this player holds before the first move.
    pub fn complete_at_start(&self, player: Player) -> Option<usize> {
        let is_held = |&vertex: &Vertex| self.start.owner(vertex) == Some(player);
        self.sets_of(player).iter().position(|set| set.iter().all(is_held))
    }

    /// Whether this player has completed a set before the first move, or hit all if that is the aim.
    fn starts_finished(&self, player: Player) -> bool {
        match self.convention.hits() {
            true => self.has_hit_every_set(&self.start, player),
            false => self.complete_at_start(player).is_some(),
        }
    }

    /// A player who has no sets never has.
    pub fn has_hit_every_set(&self, position: &Position, player: Player) -> bool {
        let is_hit = |set: &Vec<Vertex>| set.iter().any(|&v| position.owner(v) == Some(player));
        self.convention.gives_sets_to(player) && self.sets_of(player).iter().all(is_hit)
    }

    pub fn winner_at_start(&self) -> Option<Player> {
        let holder = Player::BOTH.into_iter().find(|&player| self.starts_finished(player))?;
        Some(self.convention.favoured_by(holder))
    }

    /// Whether the players simply alternate, one vertex at a time, until the board is full.
    pub fn has_plain_turns(&self) -> bool {
        self.turns == Turns { second_to_move: self.turns.second_to_move, ..Turns::default() }
    }

    /// Whether the mover can make a set with the first move.
    pub fn is_won_in_one(&self) -> bool {
        let mover = self.start.clock.mover;
        let lacks_one = |set: &Vec<Vertex>| {
            let lacking =
                set.iter().map(|&v| self.start.owner(v)).filter(|&owner| owner != Some(mover));
            lacking.eq([None])
        };
        self.convention.makes() && self.sets_of(mover).iter().any(lacks_one)
    }

    /// Whether it is a game of the papers, except that it may start from a position.
    pub fn is_plain_avoidance(&self) -> bool {
        !self.convention.makes() && self.families.len() == 1 && self.has_plain_turns()
    }
}

/// The board's sets in normal form, as the checker builds them within the running job's limits.
pub(crate) fn sets_of(board: &Board) -> Result<Hypergraph> {
    board.sets(&meter()).map_err(Error::building)
}

fn check_rules(board: &Board, rules: &Rules, convention: Convention) -> Result<()> {
    let turns = &rules.turns;
    let rounds = Turns { bias: [turns.bias[0], 1], limit: turns.limit, ..Turns::default() };
    if convention.both_have_sets() && !convention.hits() && board.is_domination() {
        usage("on a domination board only one player has sets, unless both are to hit them")
    } else if convention.has_offers() && *turns != rounds {
        usage("Waiter begins every round, and Client keeps just one vertex of it")
    } else if rules.second_sets.is_some() && !convention.both_have_sets() {
        usage("under these rules only one player has sets")
    } else if turns.opening.contains(&0) || turns.bias.contains(&0) {
        usage("a turn must take at least one vertex")
    } else if turns.monotone && convention.makes() {
        usage("monotone play is for the avoidance conventions")
    } else {
        Ok(())
    }
}

/// The same board with the second player's sets.
fn with_sets(board: &Board, own: &SecondSets) -> Result<Board> {
    Ok(match (board, own.clone()) {
        (&Board::Hypergraph(Hypergraph { vertices, .. }), SecondSets::Listed(edges)) => {
            Board::Hypergraph(Hypergraph { vertices, edges })
        }
        (Board::HGame(host, _), SecondSets::Pattern(own)) => Board::HGame(host.clone(), own),
        (Board::Ramsey(host, _), SecondSets::Pattern(own)) => Board::Ramsey(host.clone(), own),
        _ => return usage("the second player's sets are not of the same kind as the first's"),
    })
}

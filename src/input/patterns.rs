//! A game on the copies of one pattern or of several.

use crate::formats::Limit;
use crate::game::{names, sets_of};
use crate::runtime::error::Result;
use avoidcert_check::{Board, Game, Graph, Hypergraph, SecondSets, Vertex};
use std::collections::BTreeSet;

/// What the players claim in a game with a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claimed {
    /// The edges of the graph.
    Edges,
    /// Its vertices.
    Vertices,
}

#[derive(Clone, Debug)]
pub(super) struct Patterns {
    pub claimed: Claimed,
    /// At least one.
    pub first: Vec<Graph>,
    /// The second player's own, if any.
    pub second: Vec<Graph>,
}

impl Patterns {
    /// With the first pattern alone. `complete` adds the others.
    pub fn board(&self, host: Graph) -> Board {
        self.board_with(host, &self.first[0])
    }

    fn board_with(&self, host: Graph, pattern: &Graph) -> Board {
        match self.claimed {
            Claimed::Edges => Board::Ramsey(host, pattern.clone()),
            Claimed::Vertices => Board::HGame(host, pattern.clone()),
        }
    }

    /// A statement has room for one pattern for each player. The copies of more are listed as a
    /// hypergraph, and `names` then become those of what the players claim.
    pub fn complete(&self, game: &mut Game, names: &mut Vec<String>) -> Result<()> {
        if self.first.len() == 1 && self.second.len() <= 1 {
            game.rules.second_sets = self.second.first().cloned().map(SecondSets::Pattern);
            return Ok(());
        }
        let (Board::Ramsey(host, _) | Board::HGame(host, _)) = &game.board else {
            unreachable!("the board is that of `Patterns::board`")
        };
        let edges = self.copies(host, &self.first)?;
        if !self.second.is_empty() {
            game.rules.second_sets = Some(SecondSets::Listed(self.copies(host, &self.second)?));
        }
        *names = names::of_board(&game.board, names);
        game.board = Board::Hypergraph(Hypergraph { vertices: names.len() as u32, edges });
        Ok(())
    }

    fn copies(&self, host: &Graph, patterns: &[Graph]) -> Result<Vec<Vec<Vertex>>> {
        let mut sets = BTreeSet::new();
        for pattern in patterns {
            let board = self.board_with(host.clone(), pattern);
            sets.extend(sets_of(&board)?.edges);
            Limit::SETS.check(sets.len())?;
        }
        Ok(sets.into_iter().collect())
    }
}

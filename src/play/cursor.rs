//! Where a game stands in one proof, of whichever kind.

use super::plan::Plan;
use super::reason::Reason;
use super::strategy::{Guide, Strategy};
use super::{formula, replay, residual, zones};
use crate::game::arena::Arena;
use crate::game::{MoveId, Position};

#[derive(Clone)]
pub(super) enum Cursor<'a> {
    Replay(replay::Cursor<'a>),
    Zones(zones::Cursor<'a>),
    Residual(residual::Cursor<'a>),
    Offers(residual::OffersCursor<'a>),
    Formula(formula::Cursor<'a>),
}

impl<'a> Cursor<'a> {
    /// Before any move.
    pub fn new(strategy: &'a Strategy<'a>) -> Cursor<'a> {
        let setup = &strategy.arena.setup;
        match &strategy.guide {
            Guide::Replay(graph) | Guide::Policy(_, graph) => Cursor::Replay(graph.root()),
            Guide::Zones(nodes) => Cursor::Zones(zones::Cursor::new(nodes, setup, strategy.prover)),
            Guide::Residual(tree) if setup.convention.has_offers() => {
                Cursor::Offers(residual::OffersCursor::new(tree, setup))
            }
            Guide::Residual(tree) => {
                Cursor::Residual(residual::Cursor::new(tree, setup, strategy.goal()))
            }
            Guide::Formula(nodes) => {
                Cursor::Formula(formula::Cursor::new(nodes, strategy.formula()))
            }
        }
    }

    /// The number of the node that the game has reached, while it is at one.
    pub fn node(&self) -> Option<u32> {
        match self {
            Cursor::Replay(cursor) => cursor.node(),
            Cursor::Zones(cursor) => cursor.node(),
            Cursor::Residual(cursor) => cursor.node(),
            Cursor::Offers(cursor) => Some(cursor.node()),
            Cursor::Formula(cursor) => Some(cursor.node()),
        }
    }

    pub fn plan(&self, position: &Position) -> Plan {
        match self {
            Cursor::Replay(_) | Cursor::Formula(_) => Plan::by_cases(position),
            Cursor::Zones(cursor) => cursor.plan(position),
            Cursor::Residual(cursor) => cursor.plan(position),
            Cursor::Offers(cursor) => cursor.plan(position),
        }
    }

    /// Follows a move that is about to be made in this position.
    pub fn observe(&mut self, arena: &Arena, position: &Position, made: MoveId) {
        match self {
            Cursor::Replay(cursor) => {
                cursor.stand_in_for(arena, position, made);
                cursor.follow(made);
            }
            Cursor::Zones(cursor) => cursor.observe(arena.vertex_of(made)),
            Cursor::Residual(cursor) => cursor.observe(arena.vertex_of(made)),
            Cursor::Offers(cursor) => cursor.observe(arena.vertex_of(made)),
            Cursor::Formula(cursor) => cursor.observe(position.claimed, arena.vertex_of(made)),
        }
    }

    /// The proof's move for the prover, unless any will do.
    pub fn choose(&mut self, position: &Position) -> Option<(MoveId, Reason)> {
        let (vertex, reason) = match self {
            // No other kind of proof has moves that go on.
            Cursor::Replay(cursor) => return cursor.choose(),
            Cursor::Offers(cursor) => return cursor.choose(position),
            Cursor::Zones(cursor) => cursor.choose(),
            Cursor::Residual(cursor) => cursor.choose(position)?,
            Cursor::Formula(cursor) => cursor.choose(position.claimed),
        };
        Some((vertex.into(), reason))
    }
}

//! Following a proof in parts, once the game has reached a part. The part is read only then, and is
//! dropped with the last game that is in it.

use super::cursor;
use super::plan::Plan;
use super::reason::Reason;
use super::replay::inverse;
use super::situation::{Situation, Stage};
use super::strategy::{Prepared, Strategy};
use crate::game::{Move, MoveId, Position};
use crate::proof::part;
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Claim, Part, Vertex};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Cursor {
    opened: Arc<Prepared>,
    name: [u8; 8],
    /// The part's name for each vertex of the real board.
    in_part: Vec<Vertex>,
    /// The moves since the part began, by those names. A cursor would borrow the part, so it is made anew.
    moves: Vec<MoveId>,
}

impl Cursor {
    pub fn open(
        root: &Strategy,
        part: &Part,
        position: &Position,
        in_part: Vec<Vertex>,
    ) -> Result<Cursor> {
        let Claim::Game(game, _) = &root.claim else { unreachable!("only a game has parts") };
        let certified = root.certified.open_part(part)?;
        let convention = root.arena.setup.convention;
        let wanted = part::statement(game, convention, &position.image(&in_part), root.goal());
        if !certified.is_part(&wanted) {
            let error = Error::rejected("part", "it has changed since it was verified");
            return Err(error.in_file(root.certified.path_of(part)));
        }
        let opened = Arc::new(Prepared::of(certified, 0)?);
        Ok(Cursor { opened, name: part.name, in_part, moves: Vec::new() })
    }

    /// The part's own game, after the moves so far.
    fn replayed(&self) -> (Situation<'_>, cursor::Cursor<'_>) {
        let strategy = self.opened.borrow_dependent();
        let mut situation = Situation::new(strategy);
        let mut cursor = cursor::Cursor::new(strategy);
        for &made in &self.moves {
            match situation.stage() {
                Stage::ProverToMove => {
                    situation.choose(|position| cursor.choose(position));
                }
                Stage::OpponentToMove => {
                    cursor.observe(&strategy.arena, situation.position(), made);
                    situation.claim(made);
                }
                Stage::Over(_) => break,
            }
        }
        (situation, cursor)
    }

    pub fn node(&self) -> Option<u32> {
        let (_, cursor) = self.replayed();
        cursor.node()
    }

    pub fn plan(&self) -> Plan {
        let (situation, cursor) = self.replayed();
        situation.plan(|position| cursor.plan(position)).renamed(&inverse(&self.in_part))
    }

    pub fn observe(&mut self, number: MoveId) {
        self.moves.push(Move::image(number, &self.in_part));
    }

    pub fn choose(&mut self) -> Option<(MoveId, Reason)> {
        let (mut situation, mut cursor) = self.replayed();
        if !situation.is_provers_turn() {
            return None;
        }
        let (made, reason) = situation.choose(|position| cursor.choose(position));
        self.moves.push(made);
        let real = inverse(&self.in_part);
        let reason = Reason::InPart(self.name, Box::new(reason.renamed(&real)));
        Some((Move::image(made, &real), reason))
    }
}

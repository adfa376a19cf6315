//! Following a proof in parts, once the game has reached a part. The part is read only then, and is
//! dropped with the last game that is in it.

use super::game::Play;
use super::plan::Plan;
use super::reason::Reason;
use super::replay::inverse;
use super::strategy::Strategy;
use crate::game::{Move, MoveId, Position};
use crate::proof::certified::Certified;
use crate::proof::part;
use crate::runtime::error::{Error, Result};
use avoidcert_check::{GeneralClaim, Part, Vertex};
use std::rc::Rc;

self_cell::self_cell!(
    struct Opened {
        owner: Certified,
        #[covariant]
        dependent: Strategy,
    }
);

#[derive(Clone)]
pub(super) struct Cursor {
    opened: Rc<Opened>,
    name: [u8; 8],
    /// The part's name for each vertex of the real board.
    in_part: Vec<Vertex>,
    /// The moves since the part began, by those names. A `Play` would borrow the part, so it is made anew.
    moves: Vec<MoveId>,
}

impl Cursor {
    pub fn open(
        root: &Strategy,
        part: &Part,
        position: &Position,
        in_part: Vec<Vertex>,
    ) -> Result<Cursor> {
        let GeneralClaim::Game(game, _) = &root.claim else {
            unreachable!("only a game has parts")
        };
        let path = root.certified.path_of(part);
        let certified = Certified::open(&path)?;
        let convention = root.arena.setup.convention;
        let wanted = part::statement(game, convention, &position.image(&in_part), root.goal());
        if certified.verified().certificate().statement != wanted {
            return Err(Error::Rejected("it has changed since it was verified".into())
                .about(path.display()));
        }
        let opened = Rc::new(Opened::try_new(certified, |certified| Strategy::new(certified, 0))?);
        Ok(Cursor { opened, name: part.name, in_part, moves: Vec::new() })
    }

    fn play(&self) -> Play<'_> {
        let mut play = Play::new(self.opened.borrow_dependent());
        for &made in &self.moves {
            if play.is_provers_turn() {
                play.choose();
            } else if play.ending().is_none() {
                play.observe(made);
            }
        }
        play
    }

    pub fn node(&self) -> Option<u32> {
        self.play().node()
    }

    pub fn plan(&self) -> Plan {
        self.play().plan().renamed(&inverse(&self.in_part))
    }

    pub fn observe(&mut self, number: MoveId) {
        self.moves.push(Move::image(number, &self.in_part));
    }

    pub fn choose(&mut self) -> Option<(MoveId, Reason)> {
        let (made, reason) = Some(self.play()).filter(Play::is_provers_turn)?.choose();
        self.moves.push(made);
        let real = inverse(&self.in_part);
        let reason = Reason::InPart(self.name, Box::new(reason.renamed(&real)));
        Some((Move::image(made, &real), reason))
    }
}

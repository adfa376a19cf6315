//! Joins the pieces of a proof into one script, on the vertices of the real board.

use super::draft::{Solved, Tag, push_number};
use super::short::Short;
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use avoidcert_check::Script;
use rustc_hash::FxHashMap;
use smallvec::smallvec;
use std::collections::hash_map::Entry;
use std::convert::identity;

enum Use {
    Once,
    /// More than once, and not yet written.
    Shared,
    /// Its number, and the real vertex for each of its relevant ones.
    Kept(u32, Box<[u16]>),
}

struct Stitcher<'a> {
    bytes: Vec<u8>,
    uses: FxHashMap<u128, Use>,
    kept: u32,
    seen: SeenWriter,
    pace: Pace<'a>,
}

/// The root is numbered as the board is, which has `order` vertices. A script must be clocked if the
/// turns are not plain, or if it has a step that only those have.
pub(super) fn script(
    root: &Solved,
    order: usize,
    is_clocked: bool,
    watch: &Watch,
) -> Result<Script> {
    let mut stitcher = Stitcher {
        bytes: Vec::new(),
        uses: FxHashMap::default(),
        kept: 0,
        seen: SeenWriter::new(order),
        pace: Pace::new(watch, "writing the proof"),
    };
    stitcher.count_uses(root);
    let real: Vec<u16> = (0..order).map(|vertex| vertex as u16).collect();
    stitcher.write(root, &real)?;
    Ok(Script { bytes: stitcher.bytes, is_clocked })
}

impl Stitcher<'_> {
    fn count_uses(&mut self, game: &Solved) {
        for child in game.children.iter().filter(|child| !child.is_short()) {
            match self.uses.entry(child.key) {
                Entry::Occupied(mut known) => *known.get_mut() = Use::Shared,
                Entry::Vacant(place) => {
                    place.insert(Use::Once);
                    self.count_uses(child);
                }
            }
        }
    }

    fn number(&mut self, number: impl Into<u32>) {
        push_number(&mut self.bytes, number.into());
    }

    /// `real` has the real vertex for each of the game's.
    fn write(&mut self, game: &Solved, real: &[u16]) -> Result<()> {
        self.pace.step(1)?;
        let mut numbers = game.numbers(real);
        for child in &game.children {
            numbers.by_ref().map_while(identity).for_each(|number| self.number(number));
            let relevant = numbers.by_ref().take(child.relevant.vertices().len());
            let relevant: Short<u16> = relevant.flatten().map(|vertex| vertex as u16).collect();
            self.refer_to(child, &relevant)?;
        }
        numbers.flatten().for_each(|number| self.number(number));
        Ok(())
    }

    /// `relevant` has the real vertex for each of the child's relevant ones.
    fn refer_to(&mut self, child: &Solved, relevant: &[u16]) -> Result<()> {
        let is_shared = match if child.is_short() { &Use::Once } else { &self.uses[&child.key] } {
            Use::Kept(number, earlier) => {
                self.seen.write(&mut self.bytes, *number, earlier, relevant);
                return Ok(());
            }
            Use::Shared => true,
            Use::Once => false,
        };
        if is_shared {
            self.number(Tag::Keep as u32);
        }
        let mut real: Short<u16> =
            smallvec![0; child.relevant.vertices().next_back().map_or(0, |last| last + 1)];
        child.relevant.vertices().zip(relevant).for_each(|(vertex, &is)| real[vertex] = is);
        self.write(child, &real)?;
        if is_shared {
            self.uses.insert(child.key, Use::Kept(self.kept, relevant.into()));
            self.kept += 1;
        }
        Ok(())
    }
}

/// Writes `Seen` steps.
pub(super) struct SeenWriter {
    /// The place of each vertex of the board among those that are being moved.
    places: Vec<Option<usize>>,
}

impl SeenWriter {
    /// For a board with this many vertices.
    pub fn new(order: usize) -> SeenWriter {
        SeenWriter { places: vec![None; order] }
    }

    /// The step for the game with this number. Its swaps take each vertex of `earlier` to the one at
    /// its place in `now`.
    pub fn write(&mut self, bytes: &mut Vec<u8>, number: u32, earlier: &[u16], now: &[u16]) {
        let mut earlier = Short::from_slice(earlier);
        for (place, &vertex) in earlier.iter().enumerate() {
            self.places[usize::from(vertex)] = Some(place);
        }
        let mut swaps = Short::new();
        for (place, &wanted) in now.iter().enumerate() {
            let present = earlier[place];
            self.places[usize::from(present)] = None;
            if present != wanted {
                swaps.push([present, wanted]);
                if let Some(displaced) = self.places[usize::from(wanted)].take() {
                    earlier[displaced] = present;
                    self.places[usize::from(present)] = Some(displaced);
                }
            }
        }
        push_number(bytes, Tag::Seen as u32);
        push_number(bytes, number);
        push_number(bytes, swaps.len() as u32);
        swaps.into_iter().flatten().for_each(|vertex| push_number(bytes, vertex.into()));
    }
}

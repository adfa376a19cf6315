//! Joins the pieces of a proof into one script, on the vertices of the real board.

use super::draft::{Solved, Tag, push_number};
use super::short::Short;
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use avoidcert_check::Script;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::collections::VecDeque;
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
    uses: Vec<Use>,
    /// For each child that is not short, in the order of writing, its place in `uses`.
    references: VecDeque<u32>,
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
        uses: Vec::new(),
        references: VecDeque::new(),
        kept: 0,
        seen: SeenWriter::new(order),
        pace: Pace::new(watch, "writing the proof"),
    };
    stitcher.count_uses(root, &mut FxHashMap::default());
    let real: Vec<u16> = (0..order).map(|vertex| vertex as u16).collect();
    stitcher.write(root, &real)?;
    Ok(Script { bytes: stitcher.bytes, is_clocked })
}

impl Stitcher<'_> {
    /// `places` has the place in `uses` of each key so far.
    fn count_uses(&mut self, game: &Solved, places: &mut FxHashMap<u128, u32>) {
        let long = game.children.iter().filter(|child| !child.is_short());
        // Fetched in a loop of their own, the children's cache misses overlap.
        let long: SmallVec<[_; 16]> =
            long.map(|child| (child, places.get(&child.key).copied())).collect();
        for (child, known) in long {
            let fresh = self.uses.len() as u32;
            let place = known.unwrap_or_else(|| *places.entry(child.key).or_insert(fresh));
            self.references.push_back(place);
            if place == fresh {
                self.uses.push(Use::Once);
                self.count_uses(child, places);
            } else {
                self.uses[place as usize] = Use::Shared;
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
        let sizes: SmallVec<[_; 16]> =
            game.children.iter().map(|child| child.relevant.vertices().len()).collect();
        for (child, &size) in game.children.iter().zip(&sizes) {
            numbers.by_ref().map_while(identity).for_each(|number| self.number(number));
            let relevant = numbers.by_ref().take(size);
            let relevant: Short<u16> = relevant.flatten().map(|vertex| vertex as u16).collect();
            self.refer_to(child, &relevant)?;
        }
        numbers.flatten().for_each(|number| self.number(number));
        Ok(())
    }

    /// `relevant` has the real vertex for each of the child's relevant ones.
    fn refer_to(&mut self, child: &Solved, relevant: &[u16]) -> Result<()> {
        let place = if child.is_short() { None } else { self.references.pop_front() };
        let shared_at = match place.map(|place| &self.uses[place as usize]) {
            Some(Use::Kept(number, earlier)) => {
                self.seen.write(&mut self.bytes, *number, earlier, relevant);
                return Ok(());
            }
            Some(Use::Shared) => place,
            Some(Use::Once) | None => None,
        };
        if shared_at.is_some() {
            self.number(Tag::Keep as u32);
        }
        let mut real: Short<u16> =
            smallvec![0; child.relevant.vertices().next_back().map_or(0, |last| last + 1)];
        child.relevant.vertices().zip(relevant).for_each(|(vertex, &is)| real[vertex] = is);
        self.write(child, &real)?;
        if let Some(place) = shared_at {
            self.uses[place as usize] = Use::Kept(self.kept, relevant.into());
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

//! Seeded random sources, balanced between the winners.
//!
//! Four sources come from each random list of parts. The list is cut at a point where one more
//! part changes the winner. The two sources on either side of that point are near-misses. The
//! other two have fewer and more parts.

use super::shape::{Kind, Part, Shape};
use crate::formats::Instance;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;

/// How many lists are drawn in search of a change of winner that needs more than one part.
const ATTEMPTS: usize = 8;
/// A list is given up when it is this many times as long as the source has atoms.
const PARTS_PER_ATOM: usize = 64;

pub(crate) struct Random {
    pub shape: Shape,
    pub seed: u64,
}

impl Random {
    /// Depends on the shape, the seed, the index and the winners alone.
    pub fn get<E>(
        &self,
        index: u64,
        winner: impl Fn(Instance) -> Result<String, E>,
    ) -> Result<Instance, E> {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream(index / 4);
        let winner = |parts: &[Part]| winner(self.shape.build(parts));
        let bare = winner(&[])?;
        let flipped = |parts: &[Part]| Ok(winner(parts)? != bare);
        let mut list = List::new(&self.shape, &mut dice);
        let mut flip = list.find_flip(&mut dice, flipped)?;
        for _ in 1..ATTEMPTS {
            if flip.is_some_and(|flip| flip > 1) {
                break;
            }
            let mut other = List::new(&self.shape, &mut dice);
            if let Some(found) = other.find_flip(&mut dice, flipped)? {
                (list, flip) = (other, Some(found));
            }
        }
        let lengths = match flip {
            Some(flip) => {
                list.grow(2 * flip, &mut dice);
                let fewer = between(flip / 2, flip.saturating_sub(2), &mut dice);
                let more = between(flip + 1, list.parts.len().min(2 * flip), &mut dice);
                let more = more.min(list.parts.len());
                // In a graph, or under Avoider-Avoider, the winner can change back.
                let fewer = if flipped(&list.parts[..fewer])? { flip - 1 } else { fewer };
                let more = if flipped(&list.parts[..more])? { more } else { flip };
                [flip - 1, flip, fewer, more]
            }
            None => [(); 4].map(|()| between(0, list.parts.len(), &mut dice)),
        };
        // Rotated, so that a shard that takes every second or fourth source sees both winners.
        let length = lengths[(index % 4 + dice.random_range(0..4)) as usize % 4];
        let mut parts = list.parts[..length].to_vec();
        parts.sort();
        Ok(self.shape.build(&parts))
    }
}

/// A number from `low` to `high`, or `low` if there is none. It is the same on every platform.
fn between(low: usize, high: usize, dice: &mut ChaCha8Rng) -> usize {
    dice.random_range(low as u32..=high.max(low) as u32) as usize
}

/// Distinct random parts, in the order of their drawing.
struct List<'a> {
    shape: &'a Shape,
    narrowest: u32,
    /// Whether each clause ends with an existential variable, so that Satisfier holds out longer.
    ends_existential: bool,
    parts: Vec<Part>,
    seen: BTreeSet<Part>,
}

impl<'a> List<'a> {
    fn new(shape: &'a Shape, dice: &mut ChaCha8Rng) -> List<'a> {
        let narrowest = dice.random_range(shape.widths.clone());
        let has_existential = (0..shape.atoms()).any(|atom| !shape.is_universal(atom));
        let ends_existential = shape.kind.is_formula() && has_existential && dice.random();
        List { shape, narrowest, ends_existential, parts: Vec::new(), seen: BTreeSet::new() }
    }

    /// A length at which the list has flipped the winner, though not one part earlier.
    fn find_flip<E>(
        &mut self,
        dice: &mut ChaCha8Rng,
        flipped: impl Fn(&[Part]) -> Result<bool, E>,
    ) -> Result<Option<usize>, E> {
        let mut before = 0;
        loop {
            self.grow(2 * before + 1, dice);
            let longest = PARTS_PER_ATOM * self.shape.atoms() as usize;
            if self.parts.len() == before || before > longest {
                return Ok(None);
            }
            if flipped(&self.parts)? {
                break;
            }
            before = self.parts.len();
        }
        let mut after = self.parts.len();
        while after - before > 1 {
            let middle = before.midpoint(after);
            if flipped(&self.parts[..middle])? {
                after = middle;
            } else {
                before = middle;
            }
        }
        Ok(Some(after))
    }

    /// Stops short of `length` when new parts have become rare.
    fn grow(&mut self, length: usize, dice: &mut ChaCha8Rng) {
        for _ in 0..16 * length {
            if self.parts.len() >= length {
                break;
            }
            let part = self.draw(dice);
            let ends_universal = part.last().is_some_and(|&atom| self.shape.is_universal(atom));
            if !(self.ends_existential && ends_universal) && self.seen.insert(part.clone()) {
                self.parts.push(part);
            }
        }
    }

    fn draw(&self, dice: &mut ChaCha8Rng) -> Part {
        let width = dice.random_range(self.narrowest..=*self.shape.widths.end()) as usize;
        let mut members = BTreeSet::new();
        while members.len() < width {
            members.insert(dice.random_range(0..self.shape.order));
        }
        let atom = |member| match self.shape.kind {
            Kind::Formula | Kind::Sat => 2 * member + dice.random_range(0..2),
            Kind::Hypergraph | Kind::Graph => member,
        };
        members.into_iter().map(atom).collect()
    }
}

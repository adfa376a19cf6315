//! Threat sequences, for single moves in turn: each move leaves one reply, until one leaves none. The
//! search for them is short, and may miss some.

use super::board::{Position, Sets};
use super::k;
use super::mask::Mask;
use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};
use std::hash::BuildHasher;
use std::ops::Range;

/// The places in the table of positions seen.
const SEEN: usize = 1 << 12;

/// The moves of a sequence, without the one that completes a set.
pub(super) type Moves = SmallVec<[u16; 8]>;

#[derive(Clone)]
struct Step<const W: usize> {
    position: Position<W>,
    /// The other player's threat, which the next move must block.
    must_block: Mask<W>,
    /// Where the mover's sets of two are stored.
    pairs: Range<usize>,
    /// The vertices of those that the last move made.
    fresh: Mask<W>,
    /// How often the sequence has turned from those to an older pair.
    jumps: u16,
    length: u16,
    last_move: u16,
    parent: u16,
}

/// Buffers that serve one search after another.
pub(super) struct Finder<const W: usize> {
    steps: Vec<Step<W>>,
    pairs: Vec<Mask<W>>,
    /// What the mover has held, with the number of the search.
    seen: Vec<(Mask<W>, u64)>,
    searches: u64,
    /// How many sets it has looked at.
    pub effort: usize,
}

/// The vertices that lie in one of these sets, and those that lie in two.
fn overlap<const W: usize>(sets: &[Mask<W>]) -> (Mask<W>, Mask<W>) {
    let add = |(once, twice), &set| (once | set, twice | once & set);
    sets.iter().fold((Mask::EMPTY, Mask::EMPTY), add)
}

/// Those of the moves that do not lose at once.
fn allowed<const W: usize>(moves: Mask<W>, must_block: Mask<W>) -> Mask<W> {
    if must_block.is_empty() { moves } else { moves & must_block }
}

impl<const W: usize> Finder<W> {
    pub fn new() -> Self {
        let seen = vec![(Mask::EMPTY, 0); SEEN];
        Finder { steps: Vec::new(), pairs: Vec::new(), seen, searches: 0, effort: 0 }
    }

    /// One of the shortest sequences, of at most `longest` moves. The mover has `sets[0]` and no single
    /// vertex. `pairs` has each of the mover's sets of two, and perhaps some that are blocked.
    pub fn find(
        &mut self,
        sets: [&Sets<W>; 2],
        position: Position<W>,
        pairs: &[Mask<W>],
        must_block: Mask<W>,
        longest: usize,
    ) -> Option<Moves> {
        self.searches += 1;
        self.pairs.clear();
        self.pairs.extend(pairs.iter().filter(|pair| !pair.meets(position.other)));
        let (fresh, forks) = overlap(&self.pairs);
        if must_block.has_two() || longest == 0 {
            return None;
        }
        if let Some(fork) = allowed(forks, must_block).first() {
            return Some(smallvec![fork as u16]);
        }
        let pairs = 0..self.pairs.len();
        self.steps.clear();
        self.steps.push(Step {
            position,
            must_block,
            pairs,
            fresh,
            jumps: 0,
            length: 0,
            last_move: 0,
            parent: 0,
        });
        for place in 0..k(0) as usize {
            let step = self
                .steps
                .get(place)
                .filter(|step| usize::from(step.length) + 2 <= longest)?
                .clone();
            for stored in step.pairs.clone() {
                let pair = self.pairs[stored];
                let is_jump = step.must_block.is_empty() && !(pair - step.fresh).is_empty();
                let jumps = step.jumps + u16::from(is_jump);
                if jumps > k(1) as u16 {
                    continue;
                }
                for vertex in allowed(pair, step.must_block).members() {
                    let from = Step {
                        jumps,
                        last_move: vertex as u16,
                        parent: place as u16,
                        ..step.clone()
                    };
                    if let Some(fork) = self.threaten(sets, from, pair) {
                        return Some(self.moves_to(place, [vertex, fork]));
                    }
                }
            }
        }
        None
    }

    /// Plays the step's last move, in this pair, and the block. Gives a double threat that follows, or
    /// else queues the position.
    fn threaten(
        &mut self,
        [own, other]: [&Sets<W>; 2],
        step: Step<W>,
        pair: Mask<W>,
    ) -> Option<usize> {
        let vertex = usize::from(step.last_move);
        let held = step.position.own.with(vertex);
        let slot = FxBuildHasher.hash_one(held.0) as usize % SEEN;
        if std::mem::replace(&mut self.seen[slot], (held, self.searches)) == (held, self.searches) {
            return None;
        }
        let block = (pair - held).first()?;
        let position = Position { own: held, other: step.position.other.with(block) };
        self.effort +=
            8 + step.pairs.len() + own.through(vertex).len() + other.through(block).len();
        let must_block = position.reversed().singles(other.through(block));
        if must_block.has_two() {
            return None;
        }
        let start = self.pairs.len();
        self.pairs.extend_from_within(step.pairs);
        let mut old = start;
        for place in start..self.pairs.len() {
            self.pairs[old] = self.pairs[place];
            old += usize::from(!self.pairs[place].meets(pair));
        }
        self.pairs.truncate(old);
        for new in position.pairs(own.through(vertex)) {
            if !self.pairs[start..].contains(&new) {
                self.pairs.push(new);
            }
        }
        let (threats, forks) = overlap(&self.pairs[start..]);
        let fresh = overlap(&self.pairs[old..]).0;
        let may_go_on = !fresh.is_empty() || !must_block.is_empty() || step.jumps < k(1) as u16;
        if may_go_on && !allowed(threats, must_block).is_empty() {
            let pairs = start..self.pairs.len();
            self.steps.push(Step {
                position,
                must_block,
                pairs,
                fresh,
                length: step.length + 1,
                ..step
            });
        }
        allowed(forks, must_block).first()
    }

    fn moves_to(&self, place: usize, last: [usize; 2]) -> Moves {
        let back = std::iter::successors(Some(&self.steps[place]), |step| {
            self.steps.get(usize::from(step.parent))
        });
        let mut moves: Moves =
            back.take_while(|step| step.length > 0).map(|step| step.last_move).collect();
        moves.reverse();
        moves.extend(last.map(|vertex| vertex as u16));
        moves
    }
}

/// The attacker's winning sequence, played out.
pub(super) struct Line<'a, const W: usize> {
    defender: &'a Sets<W>,
    start: Position<W>,
    /// The position after each of her moves.
    positions: SmallVec<[Position<W>; 8]>,
    /// The vertices of the sets with which she threatens.
    pub used: Mask<W>,
}

impl<'a, const W: usize> Line<'a, W> {
    /// With no moves, she has a single vertex at the start.
    pub fn new([attacker, defender]: [&'a Sets<W>; 2], start: Position<W>, moves: &[u16]) -> Self {
        let mut line = Line { defender, start, positions: SmallVec::new(), used: Mask::EMPTY };
        let mut position = start;
        if moves.is_empty() {
            line.threaten(position, &attacker.all);
        }
        for &vertex in moves {
            position.own = position.own.with(vertex.into());
            line.positions.push(position);
            for _ in 0..2 {
                let block = line.threaten(position, attacker.through(usize::from(vertex)));
                position.other |= block;
            }
        }
        line
    }

    /// Uses one of these sets that lacks one vertex, if there is one, and gives that vertex.
    fn threaten(&mut self, position: Position<W>, sets: &[Mask<W>]) -> Mask<W> {
        let threatens =
            |set: &Mask<W>| !set.meets(position.other) && !(*set - position.own).has_two();
        let sets = sets.iter().copied().filter(threatens);
        let set = sets.min_by_key(|&set| (set - self.used).count()).unwrap_or(Mask::EMPTY);
        self.used |= set;
        set - position.own
    }

    /// The vertices at which one more of the defender's could spoil it: by a block, or by a threat.
    pub fn weak_points(&self) -> Mask<W> {
        let defender = self.defender;
        let mut weak = self.used - self.start.own;
        let mut earlier: Option<Position<W>> = None;
        for &position in &self.positions {
            let block = earlier.and_then(|earlier| (position.other - earlier.other).first());
            let changed = block.map_or(&defender.all[..], |block| defender.through(block));
            position.reversed().pairs(changed).for_each(|pair| weak |= pair);
            earlier = Some(position);
        }
        weak
    }

    /// Whether it still wins if the defender also has this vertex, given that it does with the `others`.
    pub fn survives(&self, vertex: usize, others: Mask<W>) -> bool {
        let given = others.with(vertex);
        let is_harmless =
            |&set: &Mask<W>| match self.positions.iter().rfind(|position| !set.meets(position.own))
            {
                Some(last_open) => (set - last_open.other - given).has_two(),
                None => !(set - self.start.other - given).is_empty(),
            };
        !self.used.has(vertex) && self.defender.through(vertex).iter().all(is_harmless)
    }
}

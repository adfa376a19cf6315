//! Threat sequences, for single moves in turn: each move leaves one reply, until one leaves none. The
//! search for them is short, and may miss some.

use super::board::{Position, Sets};
use super::mask::Mask;
use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};
use std::hash::BuildHasher;

/// The places in the table of positions seen.
const SEEN: usize = 1 << 12;

/// The moves of a sequence, without the one that completes a set.
pub(super) type Moves = SmallVec<[u16; 8]>;

#[derive(Clone, Copy)]
struct Step<const W: usize> {
    position: Position<W>,
    /// The vertices of the mover's sets of two. A few may no longer be, which shows when they are tried.
    threats: Mask<W>,
    /// Those of the sets that the last move made so.
    fresh: Mask<W>,
    /// How much more often the sequence may turn from those to an older one.
    jumps: u8,
    length: u16,
    last_move: u16,
    last_block: u16,
    parent: u16,
}

/// Buffers that serve one search after another.
pub(super) struct Finder<const W: usize> {
    most_steps: u16,
    most_jumps: u8,
    steps: Vec<Step<W>>,
    /// What the mover has held, with the number of the search.
    seen: Box<[(Mask<W>, u64); SEEN]>,
    searches: u64,
    /// How many sets it has looked at.
    pub effort: usize,
}

/// The vertices that lie in one of some sets, and those that lie in two.
#[derive(Clone, Copy)]
struct Overlap<const W: usize> {
    once: Mask<W>,
    twice: Mask<W>,
}

impl<const W: usize> Overlap<W> {
    const NONE: Self = Overlap { once: Mask::EMPTY, twice: Mask::EMPTY };

    fn with(self, set: Mask<W>) -> Self {
        Overlap { once: self.once | set, twice: self.twice | self.once & set }
    }
}

/// Those of the moves that do not lose at once.
fn allowed<const W: usize>(moves: Mask<W>, must_block: Mask<W>) -> Mask<W> {
    if must_block.is_empty() { moves } else { moves & must_block.only_if(!must_block.has_two()) }
}

impl<const W: usize> Finder<W> {
    pub fn new(most_steps: u16, most_jumps: u8) -> Self {
        let seen = vec![(Mask::EMPTY, 0); SEEN].try_into().ok().expect("it has that length");
        Finder { most_steps, most_jumps, steps: Vec::new(), seen, searches: 0, effort: 0 }
    }

    /// One of the shortest sequences, of at most `longest` moves. The mover has `own` and no single
    /// vertex. `pairs` has each of the mover's sets of two once, and perhaps some that are blocked.
    pub fn find(
        &mut self,
        [own, other]: [&Sets<W>; 2],
        position: Position<W>,
        pairs: &[Mask<W>],
        must_block: Mask<W>,
        longest: usize,
    ) -> Option<Moves> {
        if longest == 0 {
            return None;
        }
        let open = pairs.iter().copied().filter(|pair| !pair.meets(position.other));
        let Overlap { once: threats, twice: forks } = open.fold(Overlap::NONE, Overlap::with);
        if let Some(fork) = allowed(forks, must_block).first() {
            return Some(smallvec![fork as u16]);
        }
        self.searches += 1;
        self.steps.clear();
        self.steps.push(Step {
            position,
            threats,
            fresh: threats,
            jumps: self.most_jumps,
            length: 0,
            last_move: 0,
            last_block: 0,
            parent: 0,
        });
        for place in 0..self.most_steps {
            let step = *self
                .steps
                .get(usize::from(place))
                .filter(|step| usize::from(step.length) + 2 <= longest)?;
            let must_block =
                if place == 0 { must_block } else { self.counter_threats(other, &step) };
            let at_hand = if must_block.is_empty() { step.fresh } else { must_block };
            let moves = if step.jumps > 0 { step.threats } else { step.threats & at_hand };
            for vertex in allowed(moves, must_block).members() {
                let jumps = step.jumps - u8::from(!at_hand.has(vertex));
                let next = Step {
                    jumps,
                    length: step.length + 1,
                    last_move: vertex as u16,
                    parent: place,
                    ..step
                };
                if let Some(ending) = self.threaten([own, other], next) {
                    return Some(self.moves_to(place).chain(ending).collect());
                }
            }
        }
        None
    }

    /// The threats that the step's last block has made. Most steps never need to know.
    fn counter_threats(&mut self, other: &Sets<W>, step: &Step<W>) -> Mask<W> {
        let sets = other.through(step.last_block.into());
        self.effort += sets.len();
        step.position.reversed().singles(sets)
    }

    /// Plays the step's last move, and the block. Gives the moves from that one on, if a double threat
    /// follows at once, or else queues the position.
    #[inline]
    fn threaten(&mut self, [own, other]: [&Sets<W>; 2], step: Step<W>) -> Option<Moves> {
        let vertex = usize::from(step.last_move);
        let position = step.position.after(vertex, true);
        let mark = (position.own, self.searches);
        let slot = FxBuildHasher.hash_one(position.own) as usize % SEEN;
        if std::mem::replace(&mut self.seen[slot], mark) == mark {
            return None;
        }
        // Without a branch on each set, which the processor could not predict.
        let moved = Mask::of([vertex]);
        let (mut blocks, mut made) = (Mask::EMPTY, Overlap::NONE);
        for &set in own.through(vertex) {
            let lack = (set - position.own).only_if(set.meets(moved) & !set.meets(position.other));
            blocks |= lack.only_if(!lack.has_two());
            made = made.with(lack.only_if(lack.is_pair()));
        }
        self.effort += 8 + own.through(vertex).len();
        if blocks.has_two() {
            return Some(smallvec![step.last_move]);
        }
        let block = blocks.first()?;
        let position = position.after(block, false);
        let (older, fresh) = (step.threats - moved - blocks, made.once - blocks);
        let step =
            Step { position, threats: older | fresh, fresh, last_block: block as u16, ..step };
        let forks = fresh & (older | made.twice);
        if !forks.is_empty() {
            let is_fork =
                |&fork: &usize| position.after(fork, true).singles(own.through(fork)).has_two();
            if let Some(fork) =
                allowed(forks, self.counter_threats(other, &step)).members().find(is_fork)
            {
                return Some(smallvec![step.last_move, fork as u16]);
            }
        }
        if step.jumps > 0 || !fresh.is_empty() {
            self.steps.push(step);
        }
        None
    }

    fn moves_to(&self, place: u16) -> impl Iterator<Item = u16> {
        let step = |place: u16| &self.steps[usize::from(place)];
        let back = std::iter::successors(Some(step(place)), |later| Some(step(later.parent)));
        let moves = back.take_while(|step| step.length > 0).map(|step| step.last_move);
        moves.collect::<Moves>().into_iter().rev()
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
            // The last move makes two threats.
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
        let mut weak = self.used - self.start.own;
        let mut earlier: Option<Position<W>> = None;
        for &position in &self.positions {
            let block = earlier.and_then(|earlier| (position.other - earlier.other).first());
            let changed =
                block.map_or(&self.defender.all[..], |block| self.defender.through(block));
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

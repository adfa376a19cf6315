//! Greedy searches for the steps that count moves. In `Outlast` the prover has a safe reply for every
//! move that the opponent can still make, and in `Refuge` enough safe moves to last until the deadline.

use super::conflicts::{Conflicts, Weights};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Draft, Tag};
use itertools::Itertools;
use smallvec::SmallVec;

pub(super) struct Count<B> {
    /// The prover's move, if it is the prover's turn.
    opening: Option<usize>,
    reserve: B,
    pairs: SmallVec<[(usize, usize); 6]>,
    /// Those of more than one vertex.
    groups: SmallVec<[B; 8]>,
    /// The opponent's moves outside the pairs.
    moves: usize,
}

/// About how many of the opponent's moves a count has left without a reply.
pub(super) struct Shortfall(pub usize);

/// Vertices that the prover can hold all at once.
struct Holding<'a, B> {
    sets: &'a Conflicts<B>,
    held: B,
    /// Those that could be added.
    open: B,
    in_wide_sets: Weights,
}

/// The first of the vertices with the least key. Unlike `min_by_key`, it has no branch to mispredict.
#[inline]
pub(super) fn least<B: Bitboard>(vertices: &B, key: impl Fn(usize) -> usize) -> Option<usize> {
    let least =
        vertices.members().fold(u64::MAX, |least, v| least.min((key(v) as u64) << 16 | v as u64));
    (least != u64::MAX).then_some(usize::from(least as u16))
}

/// This many vertices that the owner of the sets can hold all at once, if they are found greedily.
pub(super) fn refuge<B: Bitboard>(sets: &Conflicts<B>, size: usize) -> Option<B> {
    if sets.safe.count() < size {
        return None;
    }
    let mut holding = Holding::new(sets);
    let crowding = |&v: &usize| 8 * sets.degree(v, &sets.safe) + holding.in_wide_sets.of(v);
    let mut vertices = sets.safe.members().sorted_by_cached_key(crowding);
    for _ in 0..size {
        holding.add(vertices.find(|&vertex| holding.open.has(vertex))?);
    }
    Some(holding.held)
}

impl<'a, B: Bitboard> Holding<'a, B> {
    fn new(sets: &'a Conflicts<B>) -> Self {
        let (held, open) = (B::empty(sets.order()), sets.safe.clone());
        Holding { sets, held, open, in_wide_sets: sets.weights(|_| 1) }
    }

    fn add(&mut self, vertex: usize) {
        self.held.insert(vertex);
        self.open = self.open.clone().without(vertex).minus(&self.sets.neighbours[vertex]);
        self.sets.wide.iter().for_each(|set| self.open.remove_last_of(set, &self.held));
    }

    /// The open vertex among these that bars the fewest others.
    fn cheapest(&self, among: &B) -> Option<usize> {
        let wanted = self.open.common(among);
        let barred = |v| 2 * self.sets.degree(v, &wanted) + self.sets.degree(v, &self.open);
        least(&wanted, |v| 8 * barred(v) + self.in_wide_sets.of(v))
    }
}

impl<B: Bitboard> Count<B> {
    pub fn find(
        ours: &Conflicts<B>,
        theirs: &Conflicts<B>,
        our_turn: bool,
    ) -> Result<Self, Shortfall> {
        let private = ours.safe.clone().minus(&theirs.safe);
        if private.is_empty() && !theirs.safe.is_subset(&ours.safe) {
            return Err(Shortfall(theirs.safe.clone().minus(&ours.safe).count()));
        }
        let mut holding = Holding::new(ours);
        while let Some(vertex) = holding.cheapest(&private) {
            holding.add(vertex);
        }
        let reserve = holding.held.clone();
        let mut count = Count {
            opening: None,
            reserve,
            pairs: SmallVec::new(),
            groups: SmallVec::new(),
            moves: 0,
        };

        // What the prover cannot hold needs a group, which other vertices may join for nothing.
        let mut unplaced = theirs.safe.clone();
        let beyond_reach = unplaced.clone().minus(&holding.open);
        let alone = count.group(theirs, &mut unplaced, &beyond_reach)?;
        holding.open.keep_only(&unplaced);
        let mut loose = count.hold_shared(&mut holding, &unplaced);
        let mut left = unplaced.minus(&holding.held).union(&alone);
        if loose.count() % 2 == 1 {
            let odd_one = least(&loose, |v| theirs.order() - theirs.degree(v, &left))
                .expect("their number is odd");
            loose.remove(odd_one);
            if our_turn {
                count.opening = Some(odd_one);
            } else {
                left.insert(odd_one);
            }
        } else if our_turn {
            let opening = count.reserve.members().next().ok_or(Shortfall(1))?;
            count.reserve.remove(opening);
            count.opening = Some(opening);
        }
        count.moves -= alone.count();
        count.group(theirs, &mut left.clone(), &left)?;
        count.pairs.extend(loose.members().tuples::<(_, _)>());
        Ok(count)
    }

    /// Takes groups out of `unplaced` until each `needy` vertex has one. Gives those that are alone
    /// in theirs, unless the reserve is too small.
    fn group(
        &mut self,
        theirs: &Conflicts<B>,
        unplaced: &mut B,
        needy: &B,
    ) -> Result<B, Shortfall> {
        let room = self.reserve.count().checked_sub(self.moves).ok_or(Shortfall(1))?;
        let mut alone = B::empty(theirs.order());
        let mut needy = needy.clone();
        for _ in 0..room {
            let Some(first) = least(&needy, |v| theirs.degree(v, &needy)) else {
                break;
            };
            let mut group = B::of(theirs.order(), [first]);
            let mut joiners = theirs.neighbours[first].common(unplaced);
            while let Some(next) =
                least(&joiners, |v| usize::from(!needy.has(v)) << 16 | theirs.degree(v, &needy))
            {
                group.insert(next);
                joiners.keep_only(&theirs.neighbours[next]);
            }
            *unplaced = unplaced.clone().minus(&group);
            needy = needy.minus(&group);
            self.moves += 1;
            if group.is_single() {
                alone.insert(first);
            } else {
                self.groups.push(group);
            }
        }
        if needy.is_empty() { Ok(alone) } else { Err(Shortfall(needy.count())) }
    }

    /// Holds all that it can of the shared vertices. Gives those that may be paired in any way.
    ///
    /// The prover gets only one vertex of a pair. So a vertex that would complete some sets can be held
    /// after all, as the partner of one that is in each of them.
    fn hold_shared(&mut self, holding: &mut Holding<B>, shared: &B) -> B {
        let sets = holding.sets;
        let mut loose = B::empty(sets.order());
        while let Some(vertex) = holding.cheapest(shared) {
            holding.add(vertex);
            loose.insert(vertex);
        }
        let contested = shared.common(&sets.safe);
        for vertex in contested.clone().minus(&holding.held).members() {
            let rivals = sets.neighbours[vertex].common(&holding.held);
            let mut partners = match rivals.count() {
                0 => loose.clone(),
                1 => loose.common(&rivals),
                _ => continue,
            };
            let held = holding.held.clone().with(vertex);
            let holds_a_pair = |set: &B| self.pairs.iter().any(|&(a, b)| set.has(a) && set.has(b));
            let completed = sets.wide.iter().filter(|set| set.has(vertex) && set.is_subset(&held));
            completed.filter(|set| !holds_a_pair(set)).for_each(|set| partners.keep_only(set));
            if let Some(partner) =
                least(&partners, |v| holding.in_wide_sets.of(v) + sets.degree(v, &contested))
            {
                holding.held = held;
                loose.remove(partner);
                self.pairs.push((vertex, partner));
            }
        }
        loose
    }

    /// The most vertices that are claimed before the opponent is out of safe moves.
    pub fn length(&self) -> usize {
        usize::from(self.opening.is_some()) + 2 * (self.moves + self.pairs.len())
    }

    pub fn write(&self, draft: &mut Draft) {
        if let Some(vertex) = self.opening {
            draft.moved(vertex);
        }
        draft.tag(Tag::Outlast);
        draft.number(self.moves);
        self.reserve.members().take(self.moves).for_each(|vertex| draft.vertex(vertex));
        draft.pairs(&self.pairs);
        draft.sets(&self.groups);
        // No splits.
        draft.number(0);
    }
}

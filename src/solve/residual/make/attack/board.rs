//! The first game on its own vertices, numbered from 0, and the positions that follow from it.

use super::mask::Mask;
use itertools::Itertools;
use std::sync::Arc;

/// More sets than this get no index, if a vertex lies in one in `DENSE` of them.
const FEW_SETS: usize = 256;
const DENSE: usize = 6;

/// What each player has claimed since the first game. `own` is the player whose sets are in question,
/// which is the attacker unless the position is `reversed`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position<const W: usize> {
    pub own: Mask<W>,
    pub other: Mask<W>,
}

impl<const W: usize> Position<W> {
    pub const START: Self = Position { own: Mask::EMPTY, other: Mask::EMPTY };

    pub fn reversed(self) -> Self {
        Position { own: self.other, other: self.own }
    }

    pub fn after(self, vertex: usize, is_own: bool) -> Self {
        match is_own {
            true => Position { own: self.own.with(vertex), ..self },
            false => Position { other: self.other.with(vertex), ..self },
        }
    }

    /// What these sets lack, but for those that are blocked.
    pub fn lacks(self, sets: &[Mask<W>]) -> impl Iterator<Item = Mask<W>> {
        sets.iter().filter(move |set| !set.meets(self.other)).map(move |&set| set - self.own)
    }

    /// The vertices that would complete one of these sets.
    pub fn singles(self, sets: &[Mask<W>]) -> Mask<W> {
        let single = |&set: &Mask<W>| {
            let lack = set - self.own;
            lack.only_if((lack.rest() | set & self.other).is_empty())
        };
        sets.iter().map(single).fold(Mask::EMPTY, |all, single| all | single)
    }

    /// What these sets lack, where that is two vertices.
    pub fn pairs(self, sets: &[Mask<W>]) -> impl Iterator<Item = Mask<W>> {
        let is_pair = move |&&set: &&Mask<W>| (set - self.own).is_pair() & !set.meets(self.other);
        sets.iter().filter(is_pair).map(move |&set| set - self.own)
    }
}

/// One player's sets, or those of them that still matter from some position on.
pub(super) struct Sets<const W: usize> {
    pub all: Vec<Mask<W>>,
    /// Those with each vertex. It is empty if that would be too many of them to help.
    index: Vec<Vec<Mask<W>>>,
}

impl<const W: usize> Sets<W> {
    pub fn new(all: Vec<Mask<W>>, order: usize) -> Self {
        let incidences: usize = all.iter().map(|set| set.count()).sum();
        if all.len() > FEW_SETS && incidences * DENSE > all.len() * order {
            return Sets { all, index: Vec::new() };
        }
        let mut index = vec![Vec::new(); order];
        for &set in &all {
            set.members().for_each(|vertex| index[vertex].push(set));
        }
        Sets { all, index }
    }

    /// Those with this vertex, and perhaps others.
    pub fn through(&self, vertex: usize) -> &[Mask<W>] {
        self.index.get(vertex).unwrap_or(&self.all)
    }

    /// Those that matter from this position on, if that is far fewer, and the effort that it took. A set
    /// does not matter if it is blocked, or lacks all that another lacks.
    pub fn narrowed(&self, position: Position<W>) -> (Option<Self>, usize) {
        let unblocked = || self.all.iter().copied().filter(|set| !set.meets(position.other));
        if !self.index.is_empty() || 5 * unblocked().count() > 3 * self.all.len() {
            return (None, 0);
        }
        let (mut all, mut lacks, mut effort) = (Vec::new(), Vec::<Mask<W>>::new(), 0);
        for set in unblocked().sorted_by_cached_key(|&set| (set - position.own).count()) {
            let lack = set - position.own;
            let inner = lacks.iter().position(|&smaller| (smaller - lack).is_empty());
            effort += 4 + inner.unwrap_or(lacks.len()) / 4;
            if inner.is_none() {
                all.push(set);
                lacks.extend(set.meets(position.own).then_some(lack));
            }
        }
        (Some(Sets { all, index: Vec::new() }), effort)
    }
}

pub(super) struct Board<const W: usize> {
    /// The real board's number for each vertex.
    pub real: Vec<u16>,
    pub vertices: Mask<W>,
    pub attacker: Arc<Sets<W>>,
    pub defender: Sets<W>,
}

impl<const W: usize> Board<W> {
    pub fn order(&self) -> usize {
        self.real.len()
    }

    /// Only then does a win rely on a part of the board alone.
    pub fn is_one_sided(&self) -> bool {
        self.defender.all.is_empty()
    }

    pub fn free(&self, position: Position<W>) -> Mask<W> {
        self.vertices - position.own - position.other
    }
}

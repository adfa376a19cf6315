//! Numbers the vertices of a game by its structure, so that isomorphic games become one.
//!
//! Colours are refined, and a tie is broken at any one vertex. Where that is unlucky a game gets more
//! than one numbering, which costs time and nothing else. No symmetry of the board is needed.

use super::family::Family;
use super::short::Short;
use crate::solve::bitboard::Bitboard;
use smallvec::smallvec;

/// Long chains and many twins take a round for each vertex. The ties that then remain go by number.
const MOST_ROUNDS: usize = 40;

/// A game's vertices in their new order.
pub(super) struct Label {
    /// A hash of the renumbered game. A collision could only give a proof that the checker rejects.
    pub key: u128,
    pub old_numbers: Short<u16>,
}

/// A label's new number for each old one.
pub(super) struct Renumbering {
    new_numbers: Short<u16>,
    pub order: usize,
}

#[derive(Default)]
pub(super) struct Labeller {
    colours: Vec<u32>,
    gathered: Vec<u32>,
    /// Each vertex's colour above its number, in increasing order.
    ranked: Vec<u64>,
    codes: Vec<u64>,
}

pub(super) fn scramble(colour: u32) -> u32 {
    let product = u64::from(colour ^ 0x2c1b_3c6d).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 32) as u32
}

/// Keys are sums of these, so codes that are close must not give close results.
fn spread(code: u64) -> u128 {
    let code = code.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let code = (code ^ code >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let product = u128::from(code) * u128::from(code.rotate_left(29) ^ 0xbf58_476d_1ce4_e5b9);
    product.wrapping_mul(0x94d0_49bb_1331_11eb_d6e8_feb8_6659_fd93)
}

/// One round of refinement: each vertex takes in the colours of the sets that hold it.
fn refine<B: Bitboard>(colours: &mut [u32], gathered: &mut Vec<u32>, sets: &[&[B]]) {
    gathered.clear();
    gathered.extend_from_slice(colours);
    for (family, salt) in sets.iter().zip(1_u32..) {
        for set in *family {
            let sum = scramble(set.members().fold(salt, |sum, v| sum.wrapping_add(colours[v])));
            set.members().for_each(|v| gathered[v] = gathered[v].wrapping_add(sum));
        }
    }
    colours.iter_mut().zip(gathered).for_each(|(colour, sum)| *colour = scramble(*sum));
}

/// The colours before any round: which of the two sets of singles hold each vertex.
fn first_colour<B: Bitboard>(singles: [&B; 2], vertex: usize) -> u32 {
    scramble(u32::from(singles[0].has(vertex)) + 2 * u32::from(singles[1].has(vertex)))
}

impl Labeller {
    /// The sets lie in `vertices`, which are below `order`. Games of different `kind` stay apart.
    /// An avoidance game gives its safe vertices for `singles`, since they tell the same.
    pub fn label<B: Bitboard>(
        &mut self,
        (vertices, order): (&B, usize),
        singles: [&B; 2],
        sets: &[&[B]],
        kind: u64,
    ) -> Label {
        self.colours.clear();
        self.colours.extend((0..order).map(|vertex| first_colour(singles, vertex)));
        self.rank(vertices, sets);
        let old_numbers: Short<u16> = self.ranked.iter().map(|&ranked| ranked as u16).collect();

        self.codes.resize(order, 0);
        let mut key = spread(!kind);
        for (new, &old) in (1..).zip(&old_numbers) {
            let code = (spread(new) >> 64) as u64;
            self.codes[usize::from(old)] = code;
            key = key.wrapping_add(spread(code ^ u64::from(first_colour(singles, old.into()))));
        }
        for (family, salt) in sets.iter().zip(1_u64..) {
            for set in *family {
                let sum = set.members().fold(salt, |sum, v| sum.wrapping_add(self.codes[v]));
                key = key.wrapping_add(spread(sum));
            }
        }
        Label { key, old_numbers }
    }

    /// Fills `ranked`. Once a round removes no tie, the first tied vertex gets a colour of its own.
    fn rank<B: Bitboard>(&mut self, vertices: &B, sets: &[&[B]]) {
        let in_sets = sets.iter().copied().flatten().fold(B::empty(self.colours.len()), B::union);
        let mut most_ties = usize::MAX;
        refine(&mut self.colours, &mut self.gathered, sets);
        for _ in 0..MOST_ROUNDS {
            refine(&mut self.colours, &mut self.gathered, sets);
            self.ranked.clear();
            self.ranked
                .extend(vertices.members().map(|v| u64::from(self.colours[v]) << 16 | v as u64));
            self.ranked.sort_unstable();
            // The order of vertices that are in no set makes no difference.
            let mut tied = self
                .ranked
                .windows(2)
                .filter(|pair| pair[0] >> 16 == pair[1] >> 16)
                .map(|pair| usize::from(pair[0] as u16))
                .filter(|&vertex| in_sets.has(vertex));
            let Some(first) = tied.next() else { return };
            let mut ties = 1 + tied.count();
            if ties >= most_ties {
                self.colours[first] = !self.colours[first];
                ties -= 1;
            }
            most_ties = ties;
        }
    }
}

/// Calls `solve(worker, game)` on the game in its label's numbering, with the narrowest sets that hold it.
macro_rules! solve_renumbered {
    ($solve:ident, $worker:expr, $game:expr, $label:expr) => {{
        let numbers = $label.renumbering($game.order);
        match numbers.order {
            ..=64 => $solve($worker, &$game.renumbered::<u64>(&numbers)),
            65..=128 => $solve($worker, &$game.renumbered::<u128>(&numbers)),
            _ => $solve($worker, &$game.renumbered::<$crate::solve::large_set::LargeSet>(&numbers)),
        }
    }};
}
pub(super) use solve_renumbered;

impl Label {
    /// The set that has these new numbers.
    pub fn old_set<B: Bitboard>(&self, old_order: usize, new: impl Iterator<Item = usize>) -> B {
        B::of(old_order, new.map(|vertex| self.old_numbers[vertex].into()))
    }

    pub fn renumbering(&self, old_order: usize) -> Renumbering {
        let mut new_numbers: Short<u16> = smallvec![0; old_order];
        for (new, &old) in self.old_numbers.iter().enumerate() {
            new_numbers[usize::from(old)] = new as u16;
        }
        Renumbering { new_numbers, order: self.old_numbers.len() }
    }
}

impl Renumbering {
    pub fn vertex(&self, vertex: usize) -> usize {
        self.new_numbers[vertex].into()
    }

    pub fn set<B: Bitboard, C: Bitboard>(&self, set: &B) -> C {
        C::of(self.order, set.members().map(|vertex| self.vertex(vertex)))
    }

    /// Sorted, so that nothing remains of the old numbers.
    pub fn sets<B: Bitboard, C: Bitboard>(&self, sets: &[B]) -> Vec<C> {
        let mut sets: Vec<C> = sets.iter().map(|set| self.set(set)).collect();
        sets.sort_unstable();
        sets
    }

    pub fn family<B: Bitboard, C: Bitboard>(&self, family: &Family<B>) -> Family<C> {
        Family { singles: self.set(&family.singles), larger: self.sets(&family.larger) }
    }
}

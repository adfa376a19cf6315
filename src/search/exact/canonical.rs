//! Maps a position to a representative of its symmetry class.
//!
//! The map is always a true automorphism, so keys stay exact. Colours only guide its choice: where
//! they tie, a class may get more than one representative, which costs time and nothing else.

use super::arena::Position;
use super::bitboard::Bitboard;
use crate::group::{Group, identity, mix};

pub(super) struct Canoniser<'a> {
    group: &'a Group,
    /// Sets that the group permutes, through which colours spread.
    probes: &'a [Vec<u16>],
    kinds: Vec<u8>,
    colours: Vec<u32>,
    sums: Vec<u32>,
    identity: Vec<u16>,
    /// For the last position, the vertex that went to each vertex of the representative.
    from_key: Vec<u16>,
    scratch: Vec<u16>,
}

const KIND_COLOURS: [u32; 8] =
    [0x9e37_79b1, 0x85eb_ca6b, 0xc2b2_ae35, 0x27d4_eb2f, 0x1656_67b1, 0x7feb_352d, 0, 0];

impl<'a> Canoniser<'a> {
    pub fn new(order: usize, group: &'a Group, probes: &'a [Vec<u16>]) -> Canoniser<'a> {
        let identity = identity(order);
        let (from_key, scratch) = (identity.clone(), identity.clone());
        let (kinds, colours, sums) = (vec![0; order], vec![0; order], vec![0; probes.len()]);
        Canoniser { group, probes, kinds, colours, sums, identity, from_key, scratch }
    }

    pub fn last_map(&self) -> &[u16] {
        &self.from_key
    }

    pub fn representative<B: Bitboard>(&mut self, position: Position<B>) -> Position<B> {
        if self.group.levels.is_empty() {
            return position;
        }
        let Position { own, safe, claimed } = position;
        for (v, kind) in self.kinds.iter_mut().enumerate() {
            let bit = |set: &B| u8::from(set.has(v));
            *kind = bit(&safe[0]) | bit(&safe[1]) << 1 | (bit(&own[0]) * 4) | (bit(&own[1]) * 5);
        }
        self.colour();
        self.from_key.copy_from_slice(&self.identity);
        for level in &self.group.levels {
            let colour = |image: u16| self.colours[usize::from(self.from_key[usize::from(image)])];
            let ranks =
                level.cosets.iter().zip(0_u64..).map(|(c, i)| u64::from(colour(c.image)) << 32 | i);
            let best = &level.cosets[ranks.min().unwrap_or(0) as u32 as usize];
            for (composed, &v) in self.scratch.iter_mut().zip(&best.map) {
                *composed = self.from_key[usize::from(v)];
            }
            std::mem::swap(&mut self.scratch, &mut self.from_key);
        }
        let mut by_kind: [B; 8] = std::array::from_fn(|_| B::empty(self.kinds.len()));
        for (v, &from) in self.from_key.iter().enumerate() {
            by_kind[usize::from(self.kinds[usize::from(from)] & 7)].insert(v);
        }
        let [_, first_only, second_only, both, first, second, ..] = by_kind;
        Position {
            own: [first, second],
            safe: [first_only.union(&both), second_only.union(&both)],
            claimed,
        }
    }

    fn colour(&mut self) {
        for (colour, &kind) in self.colours.iter_mut().zip(&self.kinds) {
            *colour = KIND_COLOURS[usize::from(kind & 7)];
        }
        for _ in 0..2 {
            for (sum, probe) in self.sums.iter_mut().zip(self.probes) {
                *sum = mix(probe
                    .iter()
                    .fold(0, |sum, &v| sum.wrapping_add(self.colours[usize::from(v)])));
            }
            for (sum, probe) in self.sums.iter().zip(self.probes) {
                for &v in probe {
                    let colour = &mut self.colours[usize::from(v)];
                    *colour = colour.wrapping_add(*sum);
                }
            }
            self.colours.iter_mut().for_each(|colour| *colour = mix(*colour));
        }
    }
}

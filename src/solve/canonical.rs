//! Maps a position to a representative of its symmetry class.
//!
//! The map is always a true automorphism, so keys stay exact. Colours only guide its choice: where
//! they tie, a class may get more than one representative, which costs time and nothing else.

use super::bitboard::Bitboard;
use super::kinds;
use crate::game::Setup;
use crate::game::group::{Group, MOST_VERTICES, mix};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::{Board, Graph};

/// One value for each vertex. Indexed by a byte, it needs no bounds check in the hottest loops.
type ByVertex<T> = [T; MOST_VERTICES];

/// A group, laid out for speed. The default is the trivial one.
#[derive(Default)]
pub(super) struct Symmetries {
    pub group: Group,
    blocks: Vec<Block>,
    /// Sets that the group permutes, through which colours spread.
    probes: Vec<Vec<u8>>,
    cost: usize,
}

/// Consecutive levels of the stabiliser chain, multiplied out so that they cost one composition.
struct Block {
    levels: Vec<Level>,
    /// Every product of one coset from each level, end to end.
    maps: Vec<u8>,
}

struct Level {
    /// The image of the level's base under each coset.
    images: Vec<u8>,
    /// How far apart its cosets lie in the block's `maps`.
    stride: usize,
}

/// A colour with a coset's number in place of its lowest byte, so that one `min` over integers finds
/// the first coset of the least colour, without a branch.
#[derive(Clone, Copy)]
struct RankedCoset(u32);

impl RankedCoset {
    const COSET_BITS: u32 = 0xff;
    const WORST: RankedCoset = RankedCoset(u32::MAX);

    fn new(colour: u32, coset: usize) -> RankedCoset {
        RankedCoset((colour & !Self::COSET_BITS) | coset as u32)
    }

    fn better(self, other: RankedCoset) -> RankedCoset {
        RankedCoset(self.0.min(other.0))
    }

    fn coset(self) -> usize {
        (self.0 & Self::COSET_BITS) as usize
    }
}

/// Few enough products in a block to stay in the processor's cache.
const MOST_PRODUCTS: usize = 512;

impl Symmetries {
    /// About how many operations one representative takes.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// `setup` is that of a game on `board`.
    pub fn of(board: &Board, setup: &Setup, watch: &Watch) -> Result<Symmetries> {
        let group = Group::of(&setup.families, watch)?;
        if group.levels.is_empty() {
            return Ok(Symmetries::default());
        }
        let bytes = |vertices: &[u16]| vertices.iter().map(|&v| v as u8).collect::<Vec<_>>();
        let mut blocks: Vec<Block> = Vec::new();
        for level in &group.levels {
            let order = level.cosets[0].map.len();
            let block = match blocks
                .pop_if(|last| last.maps.len() / order * level.cosets.len() <= MOST_PRODUCTS)
            {
                Some(last) => last,
                None => Block { levels: Vec::new(), maps: bytes(&level.cosets[0].map) },
            };
            let Block { mut levels, maps } = block;
            let images = level.cosets.iter().map(|coset| coset.image as u8).collect();
            levels.push(Level { images, stride: maps.len() });
            let products = level.cosets.iter().flat_map(|coset| {
                maps.chunks(order).flat_map(|map| coset.map.iter().map(|&v| map[usize::from(v)]))
            });
            blocks.push(Block { levels, maps: products.collect() });
        }
        let probes = probes(board, setup);
        let cost = blocks.len() * setup.order() as usize + probes.concat().len();
        Ok(Symmetries { group, blocks, probes, cost })
    }
}

/// On the edges of a graph, its stars tell positions apart far more cheaply than the sets do.
fn probes(board: &Board, setup: &Setup) -> Vec<Vec<u8>> {
    let sets = setup.families.iter().flat_map(|family| &family.edges);
    match board {
        Board::Sim(points) => stars(&Graph::complete(*points)),
        Board::Ramsey(host, _) => stars(host),
        _ => sets.map(|set| set.iter().map(|vertex| vertex.0 as u8).collect()).collect(),
    }
}

fn stars(graph: &Graph) -> Vec<Vec<u8>> {
    let mut stars = vec![Vec::new(); graph.vertices as usize];
    for (edge, (a, b)) in graph.edges.iter().enumerate() {
        [a, b].into_iter().for_each(|end| stars[end.index()].push(edge as u8));
    }
    stars
}

pub(super) struct Canoniser<'a> {
    symmetries: &'a Symmetries,
    order: usize,
    kinds: ByVertex<u8>,
    kind_colours: ByVertex<u32>,
    colours: ByVertex<u32>,
    /// The map from the representative to the position.
    map: ByVertex<u8>,
    scratch: ByVertex<u8>,
}

impl<'a> Canoniser<'a> {
    pub fn new(order: usize, symmetries: &'a Symmetries) -> Canoniser<'a> {
        let (bytes, colours) = ([0; MOST_VERTICES], [0; MOST_VERTICES]);
        Canoniser {
            symmetries,
            order,
            kinds: bytes,
            kind_colours: colours,
            colours,
            map: bytes,
            scratch: bytes,
        }
    }

    /// Writes where each vertex of the last position went in its representative.
    pub fn invert_last_map(&self, to_key: &mut [u16]) {
        (0..).zip(&self.map[..self.order]).for_each(|(v, &from)| to_key[usize::from(from)] = v);
    }

    /// Takes, and gives, the vertices that each player holds and those that each can safely claim.
    pub fn representative<B: Bitboard>(&mut self, own: [B; 2], safe: [B; 2]) -> [[B; 2]; 2] {
        let Some((first, later)) = self.symmetries.blocks.split_first() else { return [own, safe] };
        let padded = kinds::padded_length(self.order);
        kinds::write(&own, &safe, &mut self.kinds[..padded]);
        self.colour();
        self.choose_map(first, later);
        for (kind, &v) in self.scratch.iter_mut().zip(&self.map[..self.order]) {
            *kind = self.kinds[usize::from(v)];
        }
        kinds::read(&self.scratch[..padded])
    }

    /// Composes the best product of each block in turn.
    #[inline]
    fn choose_map(&mut self, first: &Block, later: &[Block]) {
        let order = self.order;
        let best = self.best_product(first, |v| v);
        self.map[..order].copy_from_slice(best);
        for block in later {
            let best = self.best_product(block, |v| self.map[usize::from(v)]);
            self.scratch[..order].copy_from_slice(&self.map[..order]);
            for (from, &v) in self.map.iter_mut().zip(best) {
                *from = self.scratch[usize::from(v)];
            }
        }
    }

    /// The product that takes each base in turn to the least colour, when followed by `to_position`.
    fn best_product<'b>(&self, block: &'b Block, to_position: impl Fn(u8) -> u8) -> &'b [u8] {
        let mut start = 0;
        for Level { images, stride } in &block.levels {
            let map = &block.maps[start..][..self.order];
            let ranked = images.iter().enumerate().map(|(coset, &image)| {
                let vertex = to_position(map[usize::from(image)]);
                RankedCoset::new(self.colours[usize::from(vertex)], coset)
            });
            start += stride * ranked.fold(RankedCoset::WORST, RankedCoset::better).coset();
        }
        &block.maps[start..][..self.order]
    }

    /// Colours each vertex by its own kind, and by the kinds in the probes that hold it.
    fn colour(&mut self) {
        for (colour, &kind) in self.kind_colours[..self.order].iter_mut().zip(&self.kinds) {
            *colour = kinds::colour(kind);
        }
        self.colours[..self.order].copy_from_slice(&self.kind_colours[..self.order]);
        let kind_colour = |v: u8| self.kind_colours[usize::from(v)];
        for probe in &self.symmetries.probes {
            let sum = mix(probe.iter().fold(0, |sum, &v| sum.wrapping_add(kind_colour(v))));
            for &v in probe {
                self.colours[usize::from(v)] = self.colours[usize::from(v)].wrapping_add(sum);
            }
        }
    }
}

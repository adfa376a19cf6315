//! Colours a game beside a copy in which the players are exchanged, to see which vertices a mirror
//! may pair. Only the sets through a recoloured vertex are looked at again.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::label::scramble;
use crate::solve::residual::worker::{Searched, Worker};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// The copy of vertex v is `order + v`.
pub(super) struct Colouring {
    order: usize,
    /// Each with a number for its owner.
    sets: Vec<(u32, Vec<usize>)>,
    /// The places of the sets through each vertex.
    through: Vec<Vec<usize>>,
    colours: Vec<usize>,
    /// How many vertices have each colour. Half of them are copies.
    sizes: Vec<usize>,
    /// Each recoloured vertex, with the colour that it had.
    trail: Vec<(usize, usize)>,
}

impl Colouring {
    /// `None` if the game differs from its copy.
    pub fn new<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<Option<Colouring>> {
        let order = game.order();
        let mut sets: Vec<(u32, Vec<usize>)> = Vec::new();
        for (owner, side) in (0..).zip(game.sides_in_turn()) {
            let alone = side.safe.members().map(|vertex| B::of(order, [vertex]));
            for set in alone.chain(side.sets()) {
                sets.push((owner, set.members().collect()));
                sets.push((1 - owner, set.members().map(|vertex| order + vertex).collect()));
            }
        }
        let mut through = vec![Vec::new(); 2 * order];
        for (place, (_, set)) in sets.iter().enumerate() {
            set.iter().for_each(|&vertex| through[vertex].push(place));
        }
        let (colours, sizes) = (vec![0; 2 * order], vec![2 * order]);
        let mut colouring = Colouring { order, sets, through, colours, sizes, trail: Vec::new() };
        Ok(colouring.refine(worker, (0..2 * order).collect())?.then_some(colouring))
    }

    pub fn may_map(&self, vertex: usize, image: usize) -> bool {
        self.colours[vertex] == self.colours[self.order + image]
    }

    /// How many images a vertex may have.
    pub fn choices(&self, vertex: usize) -> usize {
        self.sizes[self.colours[vertex]] / 2
    }

    /// The image of each vertex that has one choice.
    pub fn map(&self) -> Vec<usize> {
        let (own, copies) = self.colours.split_at(self.order);
        let mut by_colour = vec![0; self.sizes.len()];
        copies.iter().enumerate().for_each(|(image, &colour)| by_colour[colour] = image);
        own.iter().map(|&colour| by_colour[colour]).collect()
    }

    /// Makes each the image of the other, and tells whether a mirror may still exist.
    pub fn pair(&mut self, worker: &mut Worker, vertex: usize, image: usize) -> Searched<bool> {
        if !self.may_map(image, vertex) {
            return Ok(false);
        }
        let parts = [[vertex, self.order + image], [image, self.order + vertex]];
        parts.iter().for_each(|part| self.set_apart(part));
        self.refine(worker, parts.concat())
    }

    /// Gives these vertices of one colour a new one, unless they are all that have it.
    fn set_apart(&mut self, part: &[usize]) {
        let old = self.colours[part[0]];
        if part.len() < self.sizes[old] {
            for &vertex in part {
                self.colours[vertex] = self.sizes.len();
                self.trail.push((vertex, old));
            }
            self.sizes[old] -= part.len();
            self.sizes.push(part.len());
        }
    }

    /// Tells apart all that it can, and gives false once the game and its copy differ.
    fn refine(&mut self, worker: &mut Worker, mut changed: Vec<usize>) -> Searched<bool> {
        while !changed.is_empty() {
            let mut gathered = FxHashMap::<usize, u32>::default();
            let places = changed.iter().flat_map(|&vertex| &self.through[vertex]);
            for (owner, set) in places.unique().map(|&place| &self.sets[place]) {
                let colours = set.iter().map(|&vertex| scramble(self.colours[vertex] as u32));
                let code = scramble(colours.fold(*owner, u32::wrapping_add));
                for &vertex in set {
                    let sum = gathered.entry(vertex).or_default();
                    *sum = sum.wrapping_add(code);
                }
            }
            worker.spend(16 * gathered.len(), 1)?;
            let shade = |vertex: &usize| (self.colours[*vertex], gathered[vertex]);
            let touched = gathered.keys().copied().sorted_by_cached_key(|v| (shade(v), *v));
            let parts = touched.as_slice().chunk_by(|a, b| shade(a) == shade(b)).collect_vec();
            let mark = self.mark();
            for part in parts {
                if 2 * part.partition_point(|&vertex| vertex < self.order) != part.len() {
                    return Ok(false);
                }
                self.set_apart(part);
            }
            changed = self.trail[mark..].iter().map(|&(vertex, _)| vertex).collect();
        }
        Ok(true)
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for (vertex, old) in self.trail.drain(mark..).rev() {
            self.sizes.truncate(std::mem::replace(&mut self.colours[vertex], old));
            self.sizes[old] += 1;
        }
    }

    /// How many sets lie between this vertex and each other.
    pub fn distances(&self, start: usize) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.order];
        distances[start] = 0;
        let mut waiting = VecDeque::from([start]);
        while let Some(vertex) = waiting.pop_front() {
            for &next in self.through[vertex].iter().flat_map(|&place| &self.sets[place].1) {
                if distances[next] == usize::MAX {
                    distances[next] = distances[vertex] + 1;
                    waiting.push_back(next);
                }
            }
        }
        distances
    }
}

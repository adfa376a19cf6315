//! Some symmetries of the first game, by which the search knows a position that it has met before.

use super::board::{Board, Position, Sets};
use crate::game::group::{Group, Permutation, compose, identity, inverse, mix};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::{Hypergraph, Vertex};
use itertools::Itertools;

/// Each position is compared with this many of its images at most.
const MOST_MAPS: usize = 512;

pub(super) struct Symmetries {
    /// The first is the identity.
    pub maps: Vec<Permutation>,
    /// For each vertex and owner, an arbitrary code of its image under each map.
    codes: Vec<[Vec<u32>; 2]>,
    sums: Vec<u32>,
}

fn in_normal_form<const W: usize>(sets: &Sets<W>, order: usize) -> Hypergraph {
    let listed = sets.all.iter().map(|set| set.members().map(|v| Vertex(v as u32)).collect_vec());
    Hypergraph { vertices: order as u32, edges: listed.sorted_unstable().collect() }
}

impl Symmetries {
    pub fn of<const W: usize>(board: &Board<W>, watch: &Watch) -> Result<Symmetries> {
        let families =
            [&*board.attacker, &board.defender].map(|sets| in_normal_form(sets, board.order()));
        let mut maps = vec![identity(board.order())];
        for level in Group::of(&families, watch)?.levels {
            let products = level.cosets.iter().cartesian_product(&maps);
            maps = products.map(|(coset, map)| compose(&coset.map, map)).take(MOST_MAPS).collect();
        }
        // A product takes the bases anywhere, so its inverse brings any vertices to the bases.
        let maps = maps.iter().map(|map| inverse(map)).collect_vec();
        let code = |image: u16, owner: u32| mix(mix(2 * u32::from(image) + owner + 1));
        let codes_of =
            |v: usize| [0, 1].map(|owner| maps.iter().map(|map| code(map[v], owner)).collect());
        Ok(Symmetries { codes: (0..board.order()).map(codes_of).collect(), maps, sums: Vec::new() })
    }

    pub fn are_all(&self) -> bool {
        self.maps.len() < MOST_MAPS
    }

    /// The image that stands for the position, and the number of the map that gives it.
    pub fn representative<const W: usize>(&mut self, position: Position<W>) -> (Position<W>, u16) {
        self.sums.clear();
        self.sums.resize(self.maps.len(), 0);
        for (owner, held) in [position.own, position.other].into_iter().enumerate() {
            for vertex in held.members() {
                let codes = self.sums.iter_mut().zip(&self.codes[vertex][owner]);
                codes.for_each(|(sum, &code)| *sum = sum.wrapping_add(code));
            }
        }
        let least = self.sums.iter().position_min().expect("the identity is there");
        let map = &self.maps[least];
        (Position { own: position.own.image(map), other: position.other.image(map) }, least as u16)
    }

    /// From one position to another with the same representative, given the map of each.
    pub fn between(&self, from: u16, to: u16) -> Permutation {
        compose(&self.maps[usize::from(from)], &inverse(&self.maps[usize::from(to)]))
    }
}

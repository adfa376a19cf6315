//! A replay proof's list of symmetries: a few given in full, and the rest as their products.

use crate::game::group::{Group, Permutation};
use avoidcert_check::{Symmetry, SymmetryId, Vertex};
use rustc_hash::FxHashMap;

const IDENTITY: SymmetryId = SymmetryId(0);

pub(super) struct SymmetryTable {
    group: Group,
    list: Vec<Symmetry>,
    /// By the images of the group's bases, which determine an automorphism.
    by_images: FxHashMap<Vec<u16>, SymmetryId>,
    /// A product of cosets of the earlier levels, extended by (level, coset).
    products: FxHashMap<(SymmetryId, usize, usize), SymmetryId>,
    images: Vec<u16>,
}

impl SymmetryTable {
    pub fn new(group: Group) -> SymmetryTable {
        let (list, by_images, products, images) = Default::default();
        SymmetryTable { group, list, by_images, products, images }
    }

    /// The number of an element of the group, given as a function on `order` vertices.
    pub fn id(&mut self, order: usize, map: impl Fn(usize) -> u16) -> SymmetryId {
        if order == 0 {
            return IDENTITY;
        }
        self.images.clear();
        self.images.extend(self.group.levels.iter().map(|level| map(level.base.into())));
        if let Some(&known) = self.by_images.get(&self.images) {
            return known;
        }
        let (mut rest, mut product) = (self.images.clone(), IDENTITY);
        for level in 0..rest.len() {
            let cosets = &self.group.levels[level].cosets;
            let coset = cosets.iter().position(|coset| coset.image == rest[level]);
            let coset = coset.expect("the map is in the group");
            rest.iter_mut().for_each(|image| *image = cosets[coset].inverse[usize::from(*image)]);
            if coset != 0 {
                product = self.extend(product, level, coset);
            }
        }
        self.by_images.insert(self.images.clone(), product);
        product
    }

    fn extend(&mut self, product: SymmetryId, level: usize, coset: usize) -> SymmetryId {
        if let Some(&known) = self.products.get(&(product, level, coset)) {
            return known;
        }
        let symmetry = if product == IDENTITY {
            let map: &Permutation = &self.group.levels[level].cosets[coset].map;
            Symmetry::Given(map.iter().map(|&image| Vertex(image.into())).collect())
        } else {
            Symmetry::Product(self.extend(IDENTITY, level, coset), product)
        };
        self.list.push(symmetry);
        let id = SymmetryId(self.list.len() as u32);
        self.products.insert((product, level, coset), id);
        id
    }

    pub fn into_list(self) -> Vec<Symmetry> {
        self.list
    }
}

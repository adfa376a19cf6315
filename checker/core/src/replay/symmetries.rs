//! The symmetries of a replay proof. Each is a permutation that keeps each player's sets.

use super::proof::{Symmetry, SymmetryId};
use crate::error::{Result, Rule};
use crate::meter::Meter;
use crate::require;
use crate::sets::{Vertex, normal};
use crate::setup::Setup;

pub const SYMMETRY: Rule = Rule("symmetry");

/// The identity and then each listed symmetry, as the images of the vertices.
pub struct Symmetries(Vec<Vec<Vertex>>);

impl Symmetries {
    pub(super) fn check(listed: &[Symmetry], setup: &Setup, meter: &Meter) -> Result<Symmetries> {
        let mut known = Symmetries(vec![(0..setup.order() as u32).map(Vertex).collect()]);
        for symmetry in listed {
            meter.go_on()?;
            let images = match symmetry {
                Symmetry::Given(images) => known.given(images, setup)?,
                Symmetry::Product(a, b) => known.product(*a, *b)?,
            };
            known.0.push(images);
        }
        Ok(known)
    }

    pub fn get(&self, SymmetryId(number): SymmetryId) -> Result<&[Vertex]> {
        require!((number as usize) < self.0.len(), SYMMETRY, "{number} is not yet defined");
        Ok(&self.0[number as usize])
    }

    /// `Given(images)`: a permutation of all the vertices that maps every set to one of its family.
    fn given(&self, images: &[Vertex], setup: &Setup) -> Result<Vec<Vertex>> {
        let number = self.0.len();
        let identity = &self.0[0];
        let permutes = images.len() == identity.len() && normal(images.to_vec()) == *identity;
        require!(permutes, SYMMETRY, "{number} is no permutation");
        for family in &setup.families {
            for set in &family.edges {
                let is_kept = family.edges.binary_search(&normal(apply(images, set))).is_ok();
                require!(is_kept, SYMMETRY, "{number} breaks a set");
            }
        }
        Ok(images.to_vec())
    }

    /// `Product(a, b)`: two earlier symmetries, which map v to b(a(v)).
    fn product(&self, a: SymmetryId, b: SymmetryId) -> Result<Vec<Vertex>> {
        Ok(apply(self.get(b)?, self.get(a)?))
    }
}

fn apply(images: &[Vertex], vertices: &[Vertex]) -> Vec<Vertex> {
    vertices.iter().map(|vertex| images[vertex.index()]).collect()
}

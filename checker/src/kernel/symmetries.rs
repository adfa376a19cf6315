//! The symmetries of a replay proof. Each is a permutation that maps losing sets to losing sets.

use crate::error::{Result, Rule, require};
use crate::format::proof::{Symmetry, SymmetryId};
use crate::format::statement::{Hypergraph, Vertex};
use crate::limits::go_on;
use crate::meaning::sets::normal;

/// The identity and then each listed symmetry, as the images of the vertices.
pub struct Symmetries(Vec<Vec<Vertex>>);

impl Symmetries {
    pub fn check(listed: &[Symmetry], sets: &Hypergraph) -> Result<Symmetries> {
        let mut known = Symmetries(vec![(0..sets.vertices).map(Vertex).collect()]);
        for symmetry in listed {
            go_on()?;
            let images = match symmetry {
                Symmetry::Given(images) => known.given(images, sets)?,
                Symmetry::Product(a, b) => known.product(*a, *b)?,
            };
            known.0.push(images);
        }
        Ok(known)
    }

    pub fn get(&self, SymmetryId(number): SymmetryId) -> Result<&[Vertex]> {
        require!((number as usize) < self.0.len(), Rule::Symmetry, "{number} is not yet defined");
        Ok(&self.0[number as usize])
    }

    /// `Given(images)`: a permutation of all the vertices that maps every losing set to one.
    fn given(&self, images: &[Vertex], sets: &Hypergraph) -> Result<Vec<Vertex>> {
        let number = self.0.len();
        let identity = &self.0[0];
        let permutes = images.len() == identity.len() && normal(images.to_vec()) == *identity;
        require!(permutes, Rule::Symmetry, "{number} is no permutation");
        for set in &sets.edges {
            let is_losing = sets.edges.binary_search(&normal(apply(images, set))).is_ok();
            require!(is_losing, Rule::Symmetry, "{number} breaks a losing set");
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

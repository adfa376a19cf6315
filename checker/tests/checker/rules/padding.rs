//! Held vertices that leave a small game as it is, but change how a checker stores it.

use super::residual::{OFFSETS, digits};
use avoidcert_check::Vertex;

#[derive(Clone, Copy, Debug)]
pub struct Padding {
    /// How many held vertices come before the free ones.
    pub offset: u32,
    /// Whether they lie in the sets, which are then too large to be stored as short lists.
    is_dense: bool,
}

impl Padding {
    pub const NONE: Padding = Padding { offset: 0, is_dense: false };

    pub fn all() -> impl Iterator<Item = Padding> {
        let sparse = OFFSETS.map(|offset| Padding { offset, is_dense: false });
        sparse.into_iter().chain([510, 4094].map(|offset| Padding { offset, is_dense: true }))
    }

    pub fn held(self) -> Vec<Vertex> {
        (0..self.offset).map(Vertex).collect()
    }

    /// A word of digits for each set.
    pub fn sets(self, text: &str) -> Vec<Vec<Vertex>> {
        text.split_whitespace().map(|word| digits(word, self.offset)).collect()
    }

    /// The same, for sets that merely lose the held vertices.
    pub fn padded_sets(self, text: &str) -> Vec<Vec<Vertex>> {
        let filling = if self.is_dense { self.held() } else { Vec::new() };
        self.sets(text).into_iter().map(|set| [set, filling.clone()].concat()).collect()
    }
}

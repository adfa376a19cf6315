//! The limits of `spec/bytes.md`. Memory and work are charged before they are used.

use crate::error::{Error, Result};

pub const MAX_FILE_BYTES: usize = 512 << 20;
pub const MAX_VERTICES: usize = 1 << 16;
pub const MAX_EDGES: usize = 1 << 20;
pub const MAX_PATTERN_VERTICES: usize = 256;

/// What a heap allocation costs beyond its contents, counting the vector that points to it.
pub(crate) const LIST_OVERHEAD: usize = 56;

pub(crate) fn at_most(count: usize, most: usize, limit: &'static str) -> Result<()> {
    if count <= most { Ok(()) } else { Err(Error::Limit(limit)) }
}

pub(crate) fn vertex_limit(count: usize) -> Result<()> {
    at_most(count, MAX_VERTICES, "vertices or variables (65,536)")
}

pub(crate) fn edge_limit(count: usize) -> Result<()> {
    at_most(count, MAX_EDGES, "losing sets or clauses (1,048,576)")
}

pub(crate) fn pattern_limit(count: usize) -> Result<()> {
    at_most(count, MAX_PATTERN_VERTICES, "vertices of a pattern (256)")
}

/// What is left of one limit.
#[derive(Clone, Copy)]
pub(crate) struct Allowance(u64, &'static str);

impl Allowance {
    pub const MEMORY: Allowance = Allowance(1536 << 20, "memory (1.5 GiB)");
    pub const COPY_SEARCH: Allowance = Allowance(1 << 30, "steps to find the pattern (2^30)");
    pub const WORK: Allowance = Allowance(1 << 35, "steps to check the proofs (2^35)");

    pub fn charge(&mut self, count: usize, each: usize) -> Result<()> {
        let cost = (count as u64).saturating_mul(each as u64);
        self.0 = self.0.checked_sub(cost).ok_or(Error::Limit(self.1))?;
        Ok(())
    }
}

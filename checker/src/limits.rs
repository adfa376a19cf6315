//! The limits of `spec/bytes.md`. Memory and steps are charged before they are used.

use crate::*;

/// The most that is allowed, and what to call the limit.
pub struct Limit(pub u64, &'static str);

impl Limit {
    pub const FILE_BYTES: Limit = Limit(512 << 20, "file size (512 MiB)");
    pub const VERTICES: Limit = Limit(1 << 16, "vertices or variables (65,536)");
    pub const EDGES: Limit = Limit(1 << 20, "losing sets or clauses (1,048,576)");
    pub const PATTERN_VERTICES: Limit = Limit(256, "vertices of a pattern (256)");

    pub(crate) fn admit(&self, count: usize) -> Result<()> {
        if count as u64 <= self.0 { Ok(()) } else { Err(Error::Limit(self.1)) }
    }
}

/// A limit on a running total, with that total's place in `SPENT`.
pub(crate) struct Meter(usize, Limit);

pub(crate) const MEMORY: Meter = Meter(0, Limit(1536 << 20, "memory (1.5 GiB)"));
pub(crate) const COPY_STEPS: Meter = Meter(1, Limit(1 << 30, "steps to find the pattern (2^30)"));
pub(crate) const PROOF_STEPS: Meter = Meter(2, Limit(1 << 35, "steps to check a proof (2^35)"));

/// What a heap allocation costs beyond its contents, counting the vector that points to it.
pub(crate) const LIST_OVERHEAD: usize = 56;

// Not a parameter, because serde passes no context to the code that decodes a list. It is empty
// outside `refunding`, so that other programs' own decoding leaves no charges behind.
thread_local!(static SPENT: Cell<Option<[u64; 3]>> = const { Cell::new(None) });

impl Meter {
    /// Once this fails, it goes on failing until the refund.
    pub fn charge(&self, count: usize, each: usize) -> Result<()> {
        let (Meter(place, Limit(most, name)), mut spent) = (self, SPENT.get().unwrap_or_default());
        spent[*place] = spent[*place].saturating_add((count as u64).saturating_mul(each as u64));
        SPENT.set(SPENT.get().and(Some(spent)));
        if spent[*place] <= *most { Ok(()) } else { Err(Error::Limit(name)) }
    }
}

/// Runs a task, and then refunds its charges. Every public function that charges goes through this.
pub(crate) fn refunding<T>(task: impl FnOnce() -> T) -> T {
    let (before, result) = (SPENT.replace(SPENT.get().or(Some([0; 3]))), task());
    SPENT.set(before);
    result
}

//! The weights of sets in a potential.

/// Longer sets count as this long, so that a million weights have a sum in 64 bits.
const LONGEST: usize = 40;

/// What a set weighs, never less than in the checker.
pub(super) struct Weights {
    /// The defender's claims for each of the attacker's.
    pub replies: u64,
    by_size: [u64; LONGEST + 1],
}

impl Weights {
    pub fn new(replies: u32) -> Weights {
        let replies = u64::from(replies);
        let mut by_size = [1_u64 << LONGEST; LONGEST + 1];
        (1..=LONGEST).for_each(|size| by_size[size] = by_size[size - 1].div_ceil(replies + 1));
        Weights { replies, by_size }
    }

    pub fn of_size(&self, size: usize) -> u64 {
        self.by_size[size.min(LONGEST)]
    }

    /// Whether the defender holds out against sets that weigh this much.
    pub fn is_low(&self, sum: u64) -> bool {
        sum < self.by_size[1]
    }
}

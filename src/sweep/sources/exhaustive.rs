//! Every source of a shape, by number, with the fewest parts first.

use super::shape::{Part, Shape};
use crate::formats::Instance;
use crate::runtime::error::{Error, Result};
use std::ops::RangeInclusive;

/// Far more than any cluster can test, and exact in every JSON reader.
pub(crate) const MAX_SOURCES: u64 = 1 << 48;

pub(crate) struct Exhaustive {
    pub(super) shape: Shape,
    most_parts: Option<u32>,
    /// The parts, as sets of atoms.
    parts: Subsets,
    /// The sources, as sets of parts.
    sources: Subsets,
}

impl Exhaustive {
    pub fn new(shape: Shape, most_parts: Option<u32>) -> Result<Exhaustive> {
        let too_many = || {
            Error::too_large(format!(
                "there are over 2^48 {shape}; narrow the sweep with --max-clauses, --max-edges or --width"
            ))
        };
        let parts = Subsets::new(shape.atoms().into(), shape.widths.clone());
        let parts = parts.ok_or_else(too_many)?;
        let sources = Subsets::new(parts.count, 0..=most_parts.unwrap_or(u32::MAX));
        Ok(Exhaustive { sources: sources.ok_or_else(too_many)?, parts, shape, most_parts })
    }

    pub fn count(&self) -> u64 {
        self.sources.count
    }

    pub fn get(&self, index: u64) -> Instance {
        let part = |rank| self.parts.get(rank).into_iter().map(|atom| atom as u32).collect();
        self.shape.build(&self.sources.get(index).into_iter().map(part).collect::<Vec<Part>>())
    }
}

impl std::fmt::Display for Exhaustive {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "all {}", self.shape)?;
        let part = if self.shape.kind.is_formula() { "clause" } else { "edge" };
        self.most_parts.map_or(Ok(()), |most| write!(f, ", {part} count at most {most}"))
    }
}

/// The subsets of 0..n that have some sizes, by size and then in colexicographic order.
struct Subsets {
    n: u64,
    smallest: u64,
    count: u64,
}

impl Subsets {
    fn new(n: u64, sizes: RangeInclusive<u32>) -> Option<Subsets> {
        let smallest = u64::from(*sizes.start());
        let count = (smallest..=n.min((*sizes.end()).into())).try_fold(0, |count, size| {
            Some(count + binomial(n, size)).filter(|&count| count <= MAX_SOURCES)
        })?;
        Some(Subsets { n, smallest, count })
    }

    fn get(&self, mut rank: u64) -> Vec<u64> {
        let mut size = self.smallest;
        while let Some(rest) = rank.checked_sub(binomial(self.n, size)) {
            (rank, size) = (rest, size + 1);
        }
        let (mut members, mut above) = (Vec::new(), self.n);
        for left in (1..=size).rev() {
            // The largest member is the largest m with C(m, left) <= rank.
            let mut member = left - 1;
            while above - member > 1 {
                let middle = member.midpoint(above);
                if binomial(middle, left) <= rank {
                    member = middle;
                } else {
                    above = middle;
                }
            }
            rank -= binomial(member, left);
            members.push(member);
            above = member;
        }
        members.reverse();
        members
    }
}

/// C(n, k), or a number above `MAX_SOURCES` if it is one.
fn binomial(n: u64, k: u64) -> u64 {
    let Some(rest) = n.checked_sub(k) else { return 0 };
    let step = |value: u64, i| {
        Some(value.checked_mul(n - i)? / (i + 1)).filter(|&value| value <= MAX_SOURCES)
    };
    (0..k.min(rest)).try_fold(1, step).unwrap_or(MAX_SOURCES + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::sources::{Kind, Prefix};

    #[test]
    fn subsets_match_a_sorted_list_of_bit_masks() {
        for (n, sizes) in [(0, 0..=3), (4, 0..=4), (7, 2..=2), (9, 1..=3), (3, 2..=8)] {
            let mut masks: Vec<u32> =
                (0..1 << n).filter(|mask: &u32| sizes.contains(&mask.count_ones())).collect();
            masks.sort_by_key(|mask| mask.count_ones());
            let subsets = Subsets::new(n, sizes).unwrap();
            let mask = |rank| subsets.get(rank).iter().map(|member| 1 << member).sum();
            assert_eq!(Vec::<u32>::from_iter((0..subsets.count).map(mask)), masks);
        }
    }

    #[test]
    fn counts_are_exact_up_to_the_limit() {
        let formulas = |order| Shape {
            kind: Kind::Formula,
            order,
            prefix: Prefix::rounds(),
            widths: 0..=2 * order,
        };
        assert_eq!(Exhaustive::new(formulas(2), None).unwrap().count(), 65_536);
        assert_eq!(Exhaustive::new(formulas(4), Some(2)).unwrap().count(), 1 + 256 + 32_640);
        assert!(matches!(Exhaustive::new(formulas(4), None), Err(Error::Limit(..))));
        let largest = Subsets::new(48, 0..=48).unwrap();
        assert_eq!(largest.get(MAX_SOURCES - 1), Vec::from_iter(0..48));
    }
}

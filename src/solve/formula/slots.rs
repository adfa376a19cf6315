//! Numbers for debts, which are used again once a debt can no longer matter.
//!
//! A clause matters only from its earliest level to its latest, and a literal only until its last
//! clause ends. So a set of debts is as wide as the formula is at its widest level, however long it is.

use std::ops::RangeInclusive;

pub(super) struct Slots {
    /// For each debt. Two that matter at the same level have different slots.
    pub of: Vec<usize>,
    /// For each level, the slots of the debts that matter no further.
    pub ending: Vec<Vec<usize>>,
    pub count: usize,
}

impl Slots {
    /// Satisfier's debts. No clause may be empty.
    pub fn of_clauses(levels: usize, clauses: &[Vec<usize>]) -> Slots {
        let span = |clause: &Vec<usize>| clause[clause.len() - 1] / 2..=clause[0] / 2;
        Slots::new(levels, clauses.iter().map(span).collect())
    }

    /// Falsifier's debts.
    pub fn of_literals(clauses: &[Vec<usize>], holders: &[Vec<usize>]) -> Slots {
        let span = |literal: usize| {
            let latest = holders[literal].iter().map(|&clause| clauses[clause][0]).max();
            literal / 2..=latest.unwrap_or(literal) / 2
        };
        Slots::new(holders.len() / 2, (0..holders.len()).map(span).collect())
    }

    fn new(levels: usize, spans: Vec<RangeInclusive<usize>>) -> Slots {
        let mut beginning = vec![Vec::new(); levels];
        for (debt, span) in spans.iter().enumerate() {
            beginning[*span.start()].push(debt);
        }
        let mut of = vec![0; spans.len()];
        let mut ending = vec![Vec::new(); levels];
        let mut count = 0;
        let mut unused = Vec::new();
        for (level, debts) in beginning.into_iter().enumerate() {
            for debt in debts {
                of[debt] = unused.pop().unwrap_or(count);
                count = count.max(of[debt] + 1);
                ending[*spans[debt].end()].push(of[debt]);
            }
            unused.extend(&ending[level]);
        }
        Slots { of, ending, count }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_chain_takes_few_slots_and_overlapping_clauses_share_none() {
        let links = (1..1000).map(|level| vec![2 * level, 2 * level - 1]);
        let clauses: Vec<_> = links.chain([vec![1999, 0]]).collect();
        let slots = Slots::of_clauses(1000, &clauses);
        assert_eq!(slots.count, 3);
        let (of_links, of_long) = (&slots.of[..999], slots.of[999]);
        assert!(of_links.windows(2).all(|two| two[0] != two[1]) && !of_links.contains(&of_long));
    }
}

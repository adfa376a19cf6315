//! The peer for offers of two vertices. It takes a `p hs` file of at most 64 vertices, and `waiter-client`
//! or `client-waiter`. It writes no proof.

use std::collections::HashMap;

type Set = u64;

const ONE: u64 = 1 << 40;

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

fn weight(set: Set) -> u64 {
    ONE >> set.count_ones().min(40)
}

/// What is left of the sets, less those that hold another.
fn after(sets: &[Set], kept: usize, returned: usize) -> Vec<Set> {
    let mut left: Vec<Set> =
        sets.iter().filter(|&set| set >> returned & 1 == 0).map(|set| set & !(1 << kept)).collect();
    left.sort_unstable();
    let mut least: Vec<Set> = Vec::new();
    for set in left {
        if least.iter().all(|smaller| smaller & !set != 0) {
            least.push(set);
        }
    }
    least
}

struct Search {
    /// Waiter wants Client to complete a set.
    forcing: bool,
    memo: HashMap<Vec<Set>, bool>,
}

impl Search {
    fn waiter_wins(&mut self, sets: Vec<Set>) -> bool {
        if sets.is_empty() || sets.contains(&0) {
            return self.forcing != sets.is_empty();
        }
        // Beck's criterion for Client in Waiter-Client; a lone vertex is his in Client-Waiter.
        let potential: u64 = sets.iter().map(|&set| weight(set)).sum();
        if if self.forcing { potential < ONE } else { sets.iter().any(|set| set.count_ones() == 1) }
        {
            return false;
        }
        if let Some(&known) = self.memo.get(&sets) {
            return known;
        }
        // Offers, by the potential that Client's better choice leaves.
        let live: Vec<usize> = members(sets.iter().fold(0, |all, set| all | set)).collect();
        let mut offers = Vec::new();
        for (i, &a) in live.iter().enumerate() {
            for &b in &live[..i] {
                let left = |kept: usize, returned: usize| -> i64 {
                    let sum: u64 = sets
                        .iter()
                        .filter(|&set| set >> returned & 1 == 0)
                        .map(|set| weight(set & !(1 << kept)))
                        .sum();
                    if self.forcing {
                        -(sum as i64)
                    } else {
                        sum as i64
                    }
                };
                offers.push((left(a, b), a, b).max((left(b, a), b, a)));
            }
        }
        offers.sort_unstable();
        let wins = offers.iter().any(|&(_, a, b)| {
            self.waiter_wins(after(&sets, a, b)) && self.waiter_wins(after(&sets, b, a))
        });
        self.memo.insert(sets, wins);
        wins
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let text = std::fs::read_to_string(&args[1]).expect("a readable file");
    let rows = text.lines().filter(|line| !line.starts_with(['c', 'p']));
    let vertex = |word: &str| 1 << (word.parse::<u32>().expect("a vertex") - 1);
    let sets =
        rows.map(|row| row.split_whitespace().map(vertex).fold(0, |all, v| all | v)).collect();
    let mut search = Search { forcing: args[2] == "waiter-client", memo: HashMap::new() };
    println!("{}", if search.waiter_wins(sets) { "waiter" } else { "client" });
}

//! Baseline: the Maker-Breaker search that a careful researcher would write. It proves nothing checkable.
//! Build with `rustc -O -C codegen-units=1 --edition 2021 maker_search.rs`.
//! Run as `./maker_search GAME.hgr`: a `p hs` file of at most 128 vertices, with Maker starting.
//! With `--deepen` after the file, it gives Maker one turn, then two, and so on.

use std::collections::HashMap;

type Set = u128;

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The vertices worth claiming, best first. One is left out if another lies in all of its sets.
fn moves(sets: &[Set]) -> Vec<usize> {
    let (mut weight, mut common) = ([0u64; 128], [Set::MAX; 128]);
    for &set in sets {
        for v in members(set) {
            weight[v] += 1 << (40 - set.count_ones().min(40));
            common[v] &= set;
        }
    }
    let mut left = sets.iter().fold(0, |all, set| all | set);
    for v in members(left) {
        if common[v] & left != 1 << v {
            left &= !(1 << v);
        }
    }
    let mut moves: Vec<usize> = members(left).collect();
    moves.sort_by_key(|&v| std::cmp::Reverse(weight[v]));
    moves
}

/// Drops the sets through two vertices that lie in exactly the same sets: Breaker pairs those.
fn pair_twins(sets: &mut Vec<Set>) {
    loop {
        let mut common = [Set::MAX; 128];
        sets.iter().for_each(|&set| members(set).for_each(|v| common[v] &= set));
        let has_twin = |v: usize| members(common[v]).any(|w| w != v && common[w] >> v & 1 == 1);
        let twins = members(sets.iter().fold(0, |all, set| all | set)).filter(|&v| has_twin(v));
        let paired: Set = twins.fold(0, |all, v| all | 1 << v);
        if paired == 0 {
            return;
        }
        sets.retain(|set| set & paired == 0);
    }
}

#[derive(Default)]
struct Search {
    memo: HashMap<(Vec<Set>, Option<u32>), Option<Set>>,
}

impl Search {
    /// If Maker wins moving first, within any limit on her turns, the vertices that her strategy needs free.
    fn maker(&mut self, mut sets: Vec<Set>, turns: Option<u32>) -> Option<Set> {
        if let Some(turns) = turns {
            sets.retain(|set| set.count_ones() <= turns);
        }
        if let Some(&single) = sets.iter().find(|set| set.count_ones() == 1) {
            return Some(single);
        }
        pair_twins(&mut sets);
        // Erdős and Selfridge.
        if sets.iter().map(|set| 1u128 << (64 - set.count_ones().min(64))).sum::<u128>() < 1 << 63 {
            return None;
        }
        let mut part = sets[0];
        while let Some(more) = sets.iter().find(|&set| set & part != 0 && set & !part != 0) {
            part |= more;
        }
        if sets.iter().any(|set| set & part == 0) {
            let (one, rest) = sets.iter().partition(|&set| set & part != 0);
            return self.maker(one, turns).or_else(|| self.maker(rest, turns));
        }
        sets.sort_unstable();
        let key = (sets, turns);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let (sets, later) = (&key.0, turns.map(|turns| turns - 1));
        let zone = moves(sets).into_iter().find_map(|v| {
            let bit: Set = 1 << v;
            let mut next: Vec<Set> =
                sets.iter().filter(|&set| set & bit != 0).map(|set| set & !bit).collect();
            let shrunk = next.len();
            for &set in sets.iter().filter(|&set| set & bit == 0) {
                if next[..shrunk].iter().all(|small| small & !set != 0) {
                    next.push(set);
                }
            }
            next.retain(|set| later.is_none_or(|turns| set.count_ones() <= turns));
            Some(self.breaker(&next, later)? | bit)
        });
        self.memo.insert(key, zone);
        zone
    }

    /// The same with Breaker to move. He must play inside every zone that has beaten him.
    fn breaker(&mut self, sets: &[Set], turns: Option<u32>) -> Option<Set> {
        sets.first()?;
        let without = |v: usize| sets.iter().copied().filter(|set| set >> v & 1 == 0).collect();
        let mut weight = [0u64; 128];
        sets.iter().for_each(|&set| {
            members(set).for_each(|v| weight[v] += 1 << (40 - set.count_ones().min(40)))
        });
        let single = sets.iter().copied().find(|set| set.count_ones() == 1);
        let mut open = single.unwrap_or(sets.iter().fold(0, |all, set| all | set));
        let mut zone = open & single.unwrap_or(0);
        while let Some(v) = members(open).max_by_key(|&v| weight[v]) {
            let needed = self.maker(without(v), turns)?;
            zone |= needed;
            open &= needed;
        }
        Some(zone)
    }
}

fn main() {
    let text =
        std::fs::read_to_string(std::env::args().nth(1).expect("usage: maker_search GAME.hgr"))
            .unwrap();
    let rows = text.lines().filter(|line| !line.is_empty() && !line.starts_with(['c', 'p']));
    let set = |row: &str| {
        row.split_whitespace().fold(0, |set, word| set | 1 << (word.parse::<u32>().unwrap() - 1))
    };
    let mut search = Search::default();
    let sets: Vec<Set> = rows.map(set).collect();
    let deepest = if std::env::args().any(|arg| arg == "--deepen") { 64 } else { 0 };
    let mut limits = (1..deepest).map(Some).chain([None]);
    let winner = if limits.any(|turns| search.maker(sets.clone(), turns).is_some()) {
        "maker"
    } else {
        "breaker"
    };
    println!("{winner} wins; {} positions stored", search.memo.len());
}

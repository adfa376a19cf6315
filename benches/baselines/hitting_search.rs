//! The peer for `--fewest`: the fewest turns in which Breaker holds a vertex of every set. It takes a
//! `p hs` file of at most 64 vertices and 64 sets, and `breaker` or `maker` to start. It writes no proof.

use std::cmp::Reverse;
use std::collections::HashMap;

type Mask = u64;

fn members(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

struct Search {
    sets: Vec<Mask>,
    /// For each vertex, the sets that hold it.
    through: [Mask; 64],
    /// For the sets not yet hit and the free vertices: most turns known too few, and fewest known enough.
    memo: HashMap<(Mask, Mask), (u8, u8)>,
}

impl Search {
    /// Disjoint sets need a turn each.
    fn needs_more(&self, open: Mask, free: Mask, turns: u8) -> bool {
        let (mut used, mut count) = (0, 0);
        for set in members(open).map(|s| self.sets[s] & free) {
            if set == 0 {
                return true;
            }
            if set & used == 0 {
                used |= set;
                count += 1;
            }
        }
        count > turns
    }

    fn breaker(&mut self, open: Mask, free: Mask, turns: u8) -> bool {
        if open == 0 || self.needs_more(open, free, turns) {
            return open == 0;
        }
        let left = || members(open).map(|s| self.sets[s] & free);
        let forced = left().filter(|set| set.count_ones() == 1).fold(0, |all, set| all | set);
        let free = left().fold(0, |all, set| all | set);
        let (mut too_few, mut enough) =
            self.memo.get(&(open, free)).copied().unwrap_or((0, u8::MAX));
        if forced.count_ones() > 1 || turns <= too_few || turns >= enough {
            return turns >= enough;
        }
        let mut moves: Vec<usize> = members(if forced == 0 { free } else { forced }).collect();
        moves.sort_by_key(|&v| Reverse((self.through[v] & open).count_ones()));
        let wins =
            moves.iter().any(|&v| self.maker(open & !self.through[v], free & !(1 << v), turns - 1));
        *(if wins { &mut enough } else { &mut too_few }) = turns;
        self.memo.insert((open, free), (too_few, enough));
        wins
    }

    fn maker(&mut self, open: Mask, free: Mask, turns: u8) -> bool {
        if open == 0 || self.needs_more(open, free, turns) {
            return open == 0;
        }
        let danger = |v: usize| -> u32 {
            members(self.through[v] & open)
                .map(|s| 1 << 20 >> (self.sets[s] & free).count_ones().min(20))
                .sum()
        };
        let mut moves: Vec<usize> =
            members(free).filter(|&v| self.through[v] & open != 0).collect();
        moves.sort_by_cached_key(|&v| Reverse(danger(v)));
        moves.iter().all(|&v| self.breaker(open, free & !(1 << v), turns))
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let text = std::fs::read_to_string(&args[1]).expect("a readable file");
    let rows = text.lines().filter(|line| !line.starts_with(['c', 'p']));
    let vertex = |word: &str| 1 << (word.parse::<u32>().expect("a vertex") - 1);
    let sets: Vec<Mask> =
        rows.map(|row| row.split_whitespace().map(vertex).fold(0, |all, v| all | v)).collect();
    let mut through = [0; 64];
    for (s, &set) in sets.iter().enumerate() {
        members(set).for_each(|v| through[v] |= 1 << s);
    }
    let open = (0..sets.len()).fold(0, |all, s| all | 1 << s);
    let mut search = Search { sets, through, memo: HashMap::new() };
    let start = if args[2] == "breaker" { Search::breaker } else { Search::maker };
    match (0..=32).find(|&turns| start(&mut search, open, Mask::MAX, turns)) {
        Some(turns) => println!("{turns}"),
        None => println!("never"),
    }
}

//! The peer for Sim on K6 to K9: a special-purpose search that prints the winner and no proof.
//!
//! `benches/run.py` builds it with one codegen unit. With more, rustc 1.95.0 optimises it into an
//! endless recursion.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// One player's edges, as a neighbour mask for each point.
type Colour = [u16; 9];
type Memo = HashMap<u64, bool, BuildHasherDefault<Mix>>;

#[derive(Default)]
struct Mix(u64);

impl Hasher for Mix {
    fn finish(&self) -> u64 {
        self.0 ^ (self.0 >> 29)
    }
    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are u64")
    }
    fn write_u64(&mut self, key: u64) {
        self.0 = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }
}

/// The position in base 3, with points sorted by refined degree: exact, though not fully canonical.
fn key(n: usize, own: &Colour, other: &Colour) -> u64 {
    let mut rank: [u32; 9] =
        std::array::from_fn(|i| own[i].count_ones() * 9 + other[i].count_ones());
    for _ in 0..2 {
        let mut next = rank.map(|r| r.wrapping_mul(2_654_435_761));
        for j in 0..n {
            let x = rank[j].wrapping_add(1).wrapping_mul(0x9E37_79B1);
            let x = x ^ (x >> 15);
            let (a, b) = (x.wrapping_mul(0x85EB_CA6B), (x ^ 0x5BD1_E995).wrapping_mul(0xC2B2_AE35));
            for (i, colour) in next[..n].iter_mut().enumerate() {
                let seen = a * u32::from(own[j] >> i & 1) + b * u32::from(other[j] >> i & 1);
                *colour = colour.wrapping_add(seen);
            }
        }
        rank = next;
    }
    let mut order: [usize; 9] = std::array::from_fn(|i| i);
    order[..n].sort_unstable_by_key(|&i| rank[i]);
    let mut key = 0;
    for (i, &p) in order[..n].iter().enumerate() {
        for &q in &order[..i] {
            key = key * 3 + u64::from((own[p] >> q & 1) + 2 * (other[p] >> q & 1));
        }
    }
    key
}

fn safe_moves<'a>(
    n: usize,
    own: &'a Colour,
    other: &'a Colour,
) -> impl Iterator<Item = (usize, usize)> + 'a {
    (0..n)
        .flat_map(|i| (0..i).map(move |j| (i, j)))
        .filter(|&(i, j)| (own[i] | other[i]) >> j & 1 == 0 && own[i] & own[j] == 0)
}

/// From K6 up there are no draws, so a player with no safe move has lost.
fn mover_wins(n: usize, own: &Colour, other: &Colour, memo: &mut Memo) -> bool {
    let key = key(n, own, other);
    if let Some(&known) = memo.get(&key) {
        return known;
    }
    let mut children: Vec<(i32, Colour)> = safe_moves(n, own, other)
        .map(|(i, j)| {
            let mut next = *own;
            next[i] |= 1 << j;
            next[j] |= 1 << i;
            let theirs = safe_moves(n, other, &next).count() as i32;
            (theirs - safe_moves(n, &next, other).count() as i32, next)
        })
        .collect();
    children.sort_unstable();
    let wins = children.iter().any(|(_, next)| !mover_wins(n, other, next, memo));
    memo.insert(key, wins);
    wins
}

fn main() {
    let n = std::env::args().nth(1).and_then(|word| word.parse().ok());
    let n = n.filter(|n| (6..=9).contains(n)).expect("usage: sim_search N, with N from 6 to 9");
    let mut memo = Memo::default();
    let winner = if mover_wins(n, &[0; 9], &[0; 9], &mut memo) { "first" } else { "second" };
    println!("K{n}: the {winner} player wins; {} positions stored", memo.len());
}

//! Windows: small, dense parts of a board, where Enforcer is most likely to have a zone.

use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Up to `size` vertices, in the order in which they join the seed. Each is the one that does most
/// to bring small sets inside. `free_parts_at` gives the free vertices of each live set at a vertex.
/// Adds its work to `effort`.
pub(super) fn grow<Parts: Iterator<Item = Part>, Part: Iterator<Item = usize>>(
    seed: usize,
    size: usize,
    free_parts_at: impl Fn(usize) -> Parts,
    effort: &mut usize,
) -> Vec<usize> {
    let mut window = Vec::new();
    let mut pulls = FxHashMap::from_iter([(seed, 0_u64)]);
    let mut missing = Vec::new();
    while window.len() < size {
        let strongest = pulls.iter().max_by_key(|&(&vertex, &pull)| (pull, Reverse(vertex)));
        let Some((&vertex, _)) = strongest else { break };
        pulls.remove(&vertex);
        window.push(vertex);
        *effort += pulls.len();
        for part in free_parts_at(vertex) {
            missing.clear();
            missing.extend(part);
            let set_size = missing.len();
            missing.retain(|member| !window.contains(member));
            let pull = 1 << 36_usize.saturating_sub(set_size + 2 * missing.len());
            missing.iter().for_each(|&member| *pulls.entry(member).or_default() += pull);
            *effort += set_size * (4 + window.len() / 4);
        }
    }
    window
}

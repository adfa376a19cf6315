//! The moves that an opponent need not be answered for, where sets are to be made.
//!
//! If every live set with d has v, then claiming v does all that claiming d does, for the claimer
//! and against the other. So the answer to v also answers d, with the two exchanged.

use crate::bits::Bits;
use crate::convention::Position;
use crate::sets::{Set, Vertex};

/// The free vertices that no free vertex outranks. `live` has the live sets of both players.
pub fn undominated(position: &Position, live: &[&Set]) -> Bits {
    let mut live_with = vec![Bits::empty(live.len()); position.len()];
    for (number, set) in live.iter().enumerate() {
        for vertex in *set {
            live_with[vertex.index()].insert(number);
        }
    }
    let is_free = |vertex: &Vertex| position[vertex.index()].is_none();
    let dominates = |v: Vertex, d: Vertex| live_with[d.index()].is_subset(&live_with[v.index()]);
    // Of vertices that dominate each other, the lowest stays.
    let outranks = |v: Vertex, d: Vertex| dominates(v, d) && (v < d || !dominates(d, v));
    let free: Set = (0..position.len() as u32).map(Vertex).filter(is_free).collect();
    let stays = |d: &&Vertex| {
        let rivals = live_with[d.index()].lowest().map_or(&free, |set| live[set]);
        !rivals.iter().any(|v| is_free(v) && outranks(*v, **d))
    };
    Bits::of(position.len(), free.iter().filter(stays).map(|vertex| vertex.index()))
}

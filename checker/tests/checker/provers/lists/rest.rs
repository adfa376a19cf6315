//! What is left of a game. Sets of vertices are bit masks.

use crate::reference::offers::vertices_of;
use crate::reference::random::Dice;
use crate::reference::time::Time;
use avoidcert_check::Vertex;
use std::collections::BTreeSet;

pub type List = BTreeSet<u64>;
pub type Pair = (Vertex, Vertex);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rest {
    /// With offers, a turn is a round.
    pub time: Time,
    pub free: u64,
    /// In hitting, ours and theirs. With offers, the second is empty.
    pub lists: [List; 2],
}

pub fn bit(vertex: Vertex) -> u64 {
    1 << vertex.0
}

pub fn members(mask: u64) -> Vec<Vertex> {
    vertices_of(mask).into_iter().map(Vertex).collect()
}

pub fn mask(vertices: &[Vertex]) -> u64 {
    vertices.iter().fold(0, |all, &vertex| all | bit(vertex))
}

pub fn covers(list: &List, outer: u64) -> bool {
    list.iter().any(|set| set & !outer == 0)
}

pub fn covers_all(list: &List, outer: &List) -> bool {
    outer.iter().all(|&set| covers(list, set))
}

/// The sets that miss `dropping`, without the vertices of `shrinking`.
pub fn left_of(list: &List, dropping: u64, shrinking: u64) -> List {
    list.iter().filter(|&set| set & dropping == 0).map(|set| set & !shrinking).collect()
}

pub fn swapped(set: u64, (a, b): Pair) -> u64 {
    let both = bit(a) | bit(b);
    if [0, both].contains(&(set & both)) { set } else { set ^ both }
}

/// Each vertex is in it with these odds.
pub fn some_of(set: u64, odds: u32, dice: &mut Dice) -> u64 {
    members(set).into_iter().filter(|_| dice.one_in(odds)).map(bit).sum()
}

/// Disjoint pairs, of which each set holds one, if a greedy attempt finds them.
pub fn pairing(list: &List, dice: &mut Dice) -> Option<Vec<Pair>> {
    let (mut pairs, mut paired) = (Vec::<Pair>::new(), 0);
    for set in dice.shuffled(list) {
        if !pairs.iter().any(|&(a, b)| mask(&[a, b]) & !set == 0) {
            let [a, b, ..] = dice.shuffled(members(set & !paired))[..] else { return None };
            pairs.push((a, b));
            paired |= mask(&[a, b]);
        }
    }
    Some(pairs)
}

impl Rest {
    pub fn swapped(&self, pair: Pair) -> Rest {
        let rename = |list: &List| list.iter().map(|&set| swapped(set, pair)).collect();
        Rest {
            time: self.time,
            free: swapped(self.free, pair),
            lists: self.lists.each_ref().map(rename),
        }
    }

    /// Whether there is no less time to force a win than in the known game, or no more to hold out.
    pub fn is_in_time(&self, known: &Rest, forces: bool) -> bool {
        let [here, there] = [self, known].map(|game| game.time.turns_left());
        if forces { here >= there } else { here <= there }
    }
}

//! A short search for a pairing that finishes Avoider's win (Lemma 2): alone, or around the zone of
//! a lemma that leaves some edges unhit.

use super::position::Position;
use crate::game::Player;
use crate::solve::bits::{count, has, insert, members, remove, remove_all};

/// Each open edge holds a whole pair, or the single vertex.
pub(super) struct Pairing {
    pub pairs: Vec<(usize, usize)>,
    /// A vertex that Enforcer is left with, if he moves last and no lemma uses that.
    pub single: Option<usize>,
}

/// Only this many vertices of an edge are tried, so that huge edges stay cheap.
const CANDIDATES: usize = 8;
/// The next edge to cover is the tightest of this many, and of as many that have lost a vertex to
/// a pair, so that huge boards stay cheap.
const EDGES_COMPARED: usize = 512;
/// How many wrong pairs the search may take back.
const RETRIES: usize = 12;

/// A pairing outside `zone` for the live edges among `unhit`. Adds its work to `effort`.
pub(super) fn find(
    position: &Position,
    mover: Player,
    (zone, unhit): (&[u64], &[u64]),
    effort: &mut usize,
) -> Option<Pairing> {
    let open = || unhit.iter().zip(position.live()).map(|(unhit, live)| unhit & live);
    // Most attempts fail here, before anything is allocated.
    let spare = |edge| position.within(edge, position.free()).filter(|&v| !has(zone, v)).count();
    let in_zone = count(zone);
    if in_zone > 0 && members(open()).inspect(|_| *effort += 2).any(|edge| spare(edge) < 2) {
        return None;
    }
    let room =
        (position.free_count - in_zone).checked_sub(usize::from(mover == position.avoider))?;
    let mut unpaired = position.free().to_vec();
    remove_all(&mut unpaired, zone);
    let pairing = Pairing { pairs: Vec::new(), single: None };
    let mut search = Search { position, unpaired, room, pairing, retries: RETRIES, effort };
    if !search.cover(open().collect(), &[]) {
        return None;
    }
    if room % 2 == 1 && search.pairing.single.is_none() {
        search.pairing.single = members(search.unpaired.iter().copied()).next();
    }
    Some(search.pairing)
}

struct Search<'a> {
    position: &'a Position<'a>,
    unpaired: Vec<u64>,
    /// How many vertices the pairing may use. If that is odd, one of them is single.
    room: usize,
    pairing: Pairing,
    retries: usize,
    effort: &'a mut usize,
}

impl Search<'_> {
    /// `narrowed` lists open edges that have lost a vertex, if the open ones are too many to compare.
    fn cover(&mut self, open: Vec<u64>, narrowed: &[usize]) -> bool {
        let position = self.position;
        let size = |&edge: &usize| position.within(edge, &self.unpaired).count();
        let compared = members(open.iter().copied()).take(EDGES_COMPARED);
        let Some(tightest) = narrowed.iter().copied().chain(compared).min_by_key(size) else {
            return true;
        };
        let open_count = count(&open);
        *self.effort += 32 + (open_count.min(EDGES_COMPARED) + narrowed.len()) * 3 + open.len();
        let candidates: Vec<_> =
            position.within(tightest, &self.unpaired).take(CANDIDATES).collect();
        let may_pair = self.pairing.pairs.len() < self.room / 2;
        let may_single = self.room % 2 == 1 && self.pairing.single.is_none();
        let mut options = Vec::new();
        for (place, &a) in candidates.iter().enumerate() {
            let partners =
                candidates[place..].iter().filter(|&&b| if a == b { may_single } else { may_pair });
            options.extend(partners.map(|&b| (a == b, self.harm(&open, a, b), a, b)));
        }
        *self.effort += options.len() * 4 * position.edge_words;
        options.sort_unstable();
        for (single, _, a, b) in options {
            [a, b].into_iter().for_each(|v| remove(&mut self.unpaired, v));
            if single {
                self.pairing.single = Some(a)
            } else {
                self.pairing.pairs.push((a, b))
            }
            let ends = position.at(a).iter().zip(position.at(b));
            let still_open: Vec<_> =
                open.iter().zip(ends).map(|(open, (a, b))| open & !(a & b)).collect();
            let touched =
                position.live_at(a).chain(position.live_at(b)).chain(narrowed.iter().copied());
            let kept = if open_count > EDGES_COMPARED { EDGES_COMPARED } else { 0 };
            let narrowed: Vec<_> =
                touched.filter(|&edge| has(&still_open, edge)).take(kept).collect();
            if self.cover(still_open, &narrowed) {
                return true;
            }
            if single {
                self.pairing.single = None
            } else {
                self.pairing.pairs.pop();
            }
            [a, b].into_iter().for_each(|v| insert(&mut self.unpaired, v));
            let Some(retries) = self.retries.checked_sub(1) else { break };
            self.retries = retries;
        }
        false
    }

    /// The open edges that would lose a vertex to this pair, against those that it would cover.
    fn harm(&self, open: &[u64], a: usize, b: usize) -> i64 {
        let ends = self.position.at(a).iter().zip(self.position.at(b));
        let edges = |set: u64| i64::from(set.count_ones());
        open.iter()
            .zip(ends)
            .map(|(open, (a, b))| edges(open & (a ^ b)) - 2 * edges(open & a & b))
            .sum()
    }
}

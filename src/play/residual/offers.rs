//! Where a real game of offers stands in its proof.

use super::tree::Tree;
use crate::game::{Move, MoveId, Player, Position, Setup, offers};
use crate::play::plan::{Method, Plan, Region};
use crate::play::reason::Reason;
use crate::solve::bitboard::Bitboard;
use crate::solve::large_set::LargeSet;
use crate::solve::residual::family::Family;
use avoidcert_check::{ResidualStep, Vertex};
use itertools::Itertools;
use std::ops::RangeInclusive;

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    tree: &'a Tree<'a>,
    setup: &'a Setup,
    /// It is never `Keep`, `Give` or `Seen`.
    step: u32,
    /// The real vertex for each of the proof's.
    real: Vec<Vertex>,
    /// Once the step is `Potential`, what Client lacks of the sets that it weighs.
    weighed: Vec<Vec<Vertex>>,
}

/// The sublists of `0..count` with these lengths, in the order of `Answers`.
fn sublists(count: usize, lengths: RangeInclusive<usize>) -> impl Iterator<Item = Vec<usize>> {
    let (shortest, longest) = lengths.into_inner();
    let following = move |places: &Vec<usize>| {
        let mut places = places.clone();
        let mut next = places.last().map_or(0, |last| last + 1);
        while places.len() == longest || next + shortest.saturating_sub(places.len()).max(1) > count
        {
            next = places.pop()? + 1;
        }
        places.push(next);
        Some(places)
    };
    std::iter::successors(Some(Vec::new()), following)
        .filter(move |places| places.len() >= shortest)
}

impl<'a> Cursor<'a> {
    pub fn new(tree: &'a Tree<'a>, setup: &'a Setup) -> Cursor<'a> {
        let real = (0..setup.order()).map(Vertex).collect();
        let mut cursor = Cursor { tree, setup, step: 0, real, weighed: Vec::new() };
        cursor.go_to(0);
        cursor
    }

    pub fn node(&self) -> u32 {
        self.step
    }

    fn real_ones(&self, vertices: &[Vertex]) -> Vec<Vertex> {
        vertices.iter().map(|vertex| self.real[vertex.index()]).collect()
    }

    fn widest(&self) -> usize {
        self.setup.turns.bias[Player::WAITER] as usize + 1
    }

    fn go_to(&mut self, mut step: u32) {
        loop {
            match self.tree.step(step) {
                ResidualStep::Keep | ResidualStep::Give(_) => step += 1,
                ResidualStep::Seen(game, swaps) => {
                    swaps.iter().rev().for_each(|(a, b)| self.real.swap(a.index(), b.index()));
                    step = self.tree.kept(game);
                }
                ResidualStep::Potential => {
                    self.weighed =
                        self.sets_at(step).iter().map(|set| self.real_ones(set)).collect();
                    break;
                }
                _ => break,
            }
        }
        self.step = step;
    }

    fn go_to_child(&mut self, number: usize) {
        self.go_to(self.tree.children(self.step).nth(number).expect("each choice has its steps"));
    }

    /// The least sets of this step's game, in a proof for a Client who avoids them.
    fn sets_at(&self, step: u32) -> Vec<Vec<Vertex>> {
        let order = self.setup.order() as usize;
        let set = |vertices: &[Vertex]| LargeSet::of(order, vertices.iter().map(|v| v.index()));
        let mut rounds = self.setup.turns.limit.map_or(usize::MAX, |limit| limit as usize);
        let mut sets = Family::<LargeSet>::at_start(self.setup, Player::CLIENT).within(rounds);
        for (step, number) in self.tree.path_to(step) {
            match step {
                ResidualStep::Give(vertices) => sets = sets.given(&set(&vertices)),
                ResidualStep::Answers(zone, kept) => {
                    let places = sublists(zone.len(), self.widest()..=self.widest()).nth(number);
                    let offer = places.into_iter().flatten().map(|place| zone[place]).collect_vec();
                    let kept = kept[number].index();
                    rounds -= 1;
                    sets = sets.given(&set(&zone).complement(order));
                    sets = sets.blocked(&set(&offer).without(kept)).claimed(kept).within(rounds);
                }
                _ => {}
            }
        }
        let listed = |set: &LargeSet| set.members().map(|vertex| Vertex(vertex as u32)).collect();
        let singles = sets.singles.members().map(|vertex| vec![Vertex(vertex as u32)]);
        singles.chain(sets.larger.iter().map(listed)).collect()
    }

    pub fn plan(&self, position: &Position) -> Plan {
        let is_free = |vertex: &Vertex| position.owner(*vertex).is_none();
        let on = |vertices: Vec<Vertex>, method| {
            let vertices = vertices.into_iter().filter(is_free).unique().collect();
            Plan { regions: vec![Region { vertices, method }], ..Plan::default() }
        };
        match self.tree.step(self.step) {
            ResidualStep::Pairs(pairs) => {
                Plan { pairs: self.free_pairs(&pairs, position).collect(), ..Plan::default() }
            }
            ResidualStep::Answers(zone, _) => on(self.real_ones(&zone), Method::Cases),
            ResidualStep::Potential => on(self.weighed.concat(), Method::Lightest),
            _ => Plan::by_cases(position),
        }
    }

    fn free_pairs(
        &self,
        pairs: &[(Vertex, Vertex)],
        position: &Position,
    ) -> impl Iterator<Item = [Vertex; 2]> {
        let real = pairs.iter().map(|&(a, b)| [a, b].map(|vertex| self.real[vertex.index()]));
        real.filter(|pair| pair.iter().all(|&vertex| position.owner(vertex).is_none()))
    }

    /// Follows a move of the opponent. Of Waiter's only the whole offer counts, and the position has that.
    pub fn observe(&mut self, kept: Vertex) {
        if let ResidualStep::Offer(offer) = self.tree.step(self.step) {
            let number = self.real_ones(&offer).iter().position(|&vertex| vertex == kept);
            self.go_to_child(number.expect("Client keeps a vertex of the offer"));
        }
    }

    /// The prover's move, unless any will do.
    pub fn choose(&mut self, position: &Position) -> Option<(MoveId, Reason)> {
        let (offer, reason) = match self.tree.step(self.step) {
            ResidualStep::Answers(zone, kept) => {
                return self.answer(&zone, &kept, &position.offered);
            }
            ResidualStep::Potential => {
                return Some((self.lightest(&position.offered).into(), Reason::KeepsLightest));
            }
            ResidualStep::Pairs(pairs) => {
                (self.free_pairs(&pairs, position).next()?.into(), Reason::OffersAPair)
            }
            ResidualStep::Offer(offer) => (self.real_ones(&offer), Reason::Offers),
            _ => return None,
        };
        // A vertex that is not really free is of no use to her, so she imagines that Client has kept it.
        if let Some(number) = offer.iter().position(|&vertex| position.owner(vertex).is_some()) {
            self.go_to_child(number);
            return self.choose(position);
        }
        let named = position.offered.len();
        let goes_on =
            named + 1 < offer.len() && offers::lengths(self.setup, position).contains(&(named + 1));
        Some((Move { vertex: offer[named], goes_on }.number(self.setup.order()), reason))
    }

    fn answer(
        &mut self,
        zone: &[Vertex],
        kept: &[Vertex],
        offer: &[Vertex],
    ) -> Option<(MoveId, Reason)> {
        let zone = self.real_ones(zone);
        let places = zone.iter().positions(|vertex| offer.contains(vertex)).collect_vec();
        let makes = self.setup.convention.makes();
        let shortest = match self.setup.turns.limit {
            _ if !makes => self.widest(),
            Some(_) if self.widest() > 2 || zone.len() == 1 => 1,
            _ => 2,
        };
        if places.len() < shortest {
            // He takes what helps him to build a set, or what does not, and the imagined game waits.
            let vertex =
                offer.iter().find(|vertex| zone.contains(vertex) == makes).unwrap_or(&offer[0]);
            return Some(((*vertex).into(), Reason::CostsNothing));
        }
        let number =
            sublists(zone.len(), shortest..=self.widest()).position(|listed| listed == places)?;
        let vertex = self.real[kept[number].index()];
        self.go_to_child(number);
        Some((vertex.into(), Reason::Case))
    }

    /// Keeps the vertex that leaves the least potential.
    fn lightest(&mut self, offer: &[Vertex]) -> Vertex {
        let (base, longest) = (self.widest(), self.weighed.iter().map(Vec::len).max().unwrap_or(0));
        let survives =
            |set: &Vec<Vertex>, kept: Vertex| set.iter().all(|v| *v == kept || !offer.contains(v));
        // The weight of the sets that it brings nearer, exactly, as digits from the whole part down.
        let weight = |&kept: &Vertex| {
            let mut digits = vec![0; longest + 1];
            let nearer =
                self.weighed.iter().filter(|set| set.contains(&kept) && survives(set, kept));
            nearer.for_each(|set| digits[set.len()] += 1);
            for place in (1..=longest).rev() {
                digits[place - 1] += digits[place] / base;
                digits[place] %= base;
            }
            digits
        };
        let kept = offer.iter().copied().min_by_key(weight).expect("an offer has a vertex");
        self.weighed.retain(|set| survives(set, kept));
        self.weighed.iter_mut().for_each(|set| set.retain(|&vertex| vertex != kept));
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sublists_come_in_lexicographic_order() {
        for (count, shortest, longest) in itertools::iproduct!(0..6, 1..4, 3..5) {
            let of_length = |length| (0..count).combinations(length);
            let expected = (shortest..=longest).flat_map(of_length).sorted().collect_vec();
            assert_eq!(sublists(count, shortest..=longest).collect_vec(), expected);
        }
    }
}

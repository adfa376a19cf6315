//! Erdős and Selfridge's strategy, and Beck's for a bias: claim the vertex whose sets weigh most.

use super::tree::Tree;
use crate::game::{Clock, Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::large_set::LargeSet;
use crate::solve::residual::family::Family;
use avoidcert_check::{ResidualStep, Vertex};
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// What the opponent's sets still lack, in the proof's names.
#[derive(Clone)]
pub(super) struct Threats(pub Vec<Vec<Vertex>>);

impl Threats {
    /// At this `Potential` step. The script does not list them, so the steps above it are redone.
    pub fn at(tree: &Tree, step: u32, setup: &Setup, opponent: Player) -> Threats {
        let order = setup.order() as usize;
        let set = |vertices: &[Vertex]| LargeSet::of(order, vertices.iter().map(|v| v.index()));
        let claims = |clock: Clock| clock.claims_left(&setup.turns, order)[opponent];
        let mut clock = setup.start.clock;
        let mut family = Family::<LargeSet>::at_start(setup, opponent).within(claims(clock));
        for (step, game) in tree.path_to(step) {
            let is_claim = matches!(step, ResidualStep::Move(_) | ResidualStep::Cases(..));
            match step {
                ResidualStep::Move(vertex) => family = family.blocked(&set(&[vertex])),
                ResidualStep::Cases(cases, _) => family = family.given(&set(&cases[game])),
                ResidualStep::Give(vertices) => family = family.given(&set(&vertices)),
                ResidualStep::Pairs(pairs) => {
                    let partners =
                        pairs.iter().map(|(a, b)| (a.index(), b.index())).into_group_map();
                    let partners_of = |a| partners.get(&a).into_iter().flatten();
                    let holds_a_pair =
                        |set: &LargeSet| set.members().flat_map(partners_of).any(|&b| set.has(b));
                    family.larger.retain(|set| !holds_a_pair(set));
                    let paired: Vec<_> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
                    family = family.given(&set(&paired));
                }
                ResidualStep::Sum(part) => {
                    let part = set(&part);
                    family.larger.retain(|set| set.is_subset(&part) == (game == 0));
                }
                _ => {}
            }
            if is_claim {
                clock = clock.after(&setup.turns, false);
                family = family.within(claims(clock));
            }
        }
        let listed = |set: &LargeSet| set.members().map(|vertex| Vertex(vertex as u32)).collect();
        Threats(family.larger.iter().map(listed).collect())
    }

    /// The replies to the opponent's move: as many as the prover's bias, while sets are left.
    pub fn answer(&mut self, claimed: Vertex, bias: u32) -> impl Iterator<Item = Vertex> {
        self.0.iter_mut().for_each(|set| set.retain(|&vertex| vertex != claimed));
        (0..bias).map_while(move |_| self.block_heaviest(bias))
    }

    fn block_heaviest(&mut self, bias: u32) -> Option<Vertex> {
        let mut weights: FxHashMap<Vertex, u128> = FxHashMap::default();
        for set in &self.0 {
            // Rounded up as the checker does it.
            let power = (u128::from(bias) + 1).saturating_pow(set.len() as u32);
            let weight = (1_u128 << 64).div_ceil(power);
            set.iter().for_each(|&vertex| *weights.entry(vertex).or_default() += weight);
        }
        let (reply, _) = weights.into_iter().max_by_key(|&(vertex, weight)| (weight, vertex))?;
        self.0.retain(|set| !set.contains(&reply));
        Some(reply)
    }
}

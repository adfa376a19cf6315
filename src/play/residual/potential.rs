//! Erdős and Selfridge's strategy: claim the vertex whose sets weigh most.

use super::tree::Tree;
use crate::game::{Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::large_set::LargeSet;
use crate::solve::residual::family::Family;
use avoidcert_check::{ResidualStep, Vertex};
use std::collections::BTreeMap;

/// What the opponent's sets still lack, in the proof's names.
#[derive(Clone)]
pub(super) struct Threats(pub Vec<Vec<Vertex>>);

impl Threats {
    /// At this `Potential` step. The script does not list them, so the steps above it are redone.
    pub fn at(tree: &Tree, step: u32, setup: &Setup, opponent: Player) -> Threats {
        let order = setup.order() as usize;
        let set = |vertices: &[Vertex]| LargeSet::of(order, vertices.iter().map(|v| v.index()));
        let mut family: Family<LargeSet> = Family::at_start(setup, opponent);
        for (step, game) in tree.path_to(step) {
            match step {
                ResidualStep::Move(vertex) => family = family.blocked(&set(&[vertex])),
                ResidualStep::Cases(cases, _) => family = family.given(&set(&cases[game])),
                ResidualStep::Give(vertices) => family = family.given(&set(&vertices)),
                ResidualStep::Pairs(pairs) => {
                    let holds = |set: &LargeSet, &(a, b): &(Vertex, Vertex)| {
                        set.has(a.index()) && set.has(b.index())
                    };
                    family.larger.retain(|set| !pairs.iter().any(|pair| holds(set, pair)));
                    let paired: Vec<_> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
                    family = family.given(&set(&paired));
                }
                ResidualStep::Sum(part) => {
                    let part = set(&part);
                    family.larger.retain(|set| set.is_subset(&part) == (game == 0));
                }
                _ => {}
            }
        }
        let listed = |set: &LargeSet| set.members().map(|vertex| Vertex(vertex as u32)).collect();
        Threats(family.larger.iter().map(listed).collect())
    }

    /// The reply to the opponent's move, unless no set is left.
    pub fn answer(&mut self, claimed: Vertex) -> Option<Vertex> {
        let mut weights: BTreeMap<Vertex, u128> = BTreeMap::new();
        for set in &mut self.0 {
            set.retain(|&vertex| vertex != claimed);
            // The checker counts a longer set as one of 64, so 64 of its vertices stand for it.
            set.truncate(64);
            for &vertex in set.iter() {
                *weights.entry(vertex).or_default() += 1 << (64 - set.len());
            }
        }
        let (reply, _) = weights.into_iter().max_by_key(|&(_, weight)| weight)?;
        self.0.retain(|set| !set.contains(&reply));
        Some(reply)
    }
}

//! What a step will cost, charged before it is applied. No verdict depends on these estimates.

use super::game::Game;
use super::mask::Mask;
use super::proof::{Outlast, ResidualStep};
use avoidcert_core::error::Result;
use avoidcert_core::meter::{LIST_OVERHEAD, Meter};

/// Room for one more residual game with this many sets.
pub fn room<const W: usize>(sets: usize, meter: &Meter) -> Result<()> {
    meter.memory(1, (sets + 8) * size_of::<Mask<W>>() + 4 * LIST_OVERHEAD)
}

/// The passes over the game's sets. A family charges for the rest.
pub fn step<const W: usize>(
    step: &ResidualStep,
    game: &Game<W>,
    kept: &[Game<W>],
    first: &Game<W>,
    meter: &Meter,
) -> Result<()> {
    let size = game.size();
    meter.proof_steps(8 * size + 16, W)?;
    match step {
        ResidualStep::Seen(number, swaps) => {
            let known = kept.get(number.0 as usize).map_or(0, Game::size);
            meter.proof_steps(swaps.len() + W, 2 * (known + 4))
        }
        ResidualStep::Cases(cases, likes) => {
            let named: usize = cases.iter().map(|case| case.len() + 16).sum();
            meter.proof_steps(named + likes.len() * (size + 16), W)
        }
        ResidualStep::Pairs(pairs) => meter.proof_steps(pairs.len(), size),
        ResidualStep::Outlast(plan) => outlast(plan, game, meter),
        ResidualStep::Lemma(..) => meter.proof_steps(8 * first.size(), W),
        _ => Ok(()),
    }
}

fn outlast<const W: usize>(plan: &Outlast, game: &Game<W>, meter: &Meter) -> Result<()> {
    let theirs = game.theirs.larger.len();
    for group in &plan.groups {
        meter.proof_steps(group.len() * group.len() / 2, (theirs + 1) * W)?;
    }
    meter.freeing(|| meter.memory(2 * plan.splits.len(), size_of::<Mask<W>>()))?;
    meter.proof_steps(plan.splits.len(), (2 * theirs + 16) * W)?;
    let paired = plan.pairs.iter().flat_map(|&(a, b)| [a, b]);
    let named = plan.reserve.iter().copied().chain(paired);
    let replies = Mask::of(named.filter(|&vertex| game.free.contains(vertex)));
    let mirrored = game.ours.larger.iter().filter(|set| set.is_subset(&replies)).count();
    meter.proof_steps(mirrored, (4 * plan.pairs.len() + theirs + 16) * W)
}

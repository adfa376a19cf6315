//! What each vertex is worth to the mover.

use super::board::{Position, Sets};
use super::mask::Mask;
use super::style::Style;
use crate::solve::residual::make::timing::Timing;

/// Longer sets weigh as much as one of this size.
const LONGEST: usize = 31;

pub(super) struct Scores(pub Vec<f32>);

/// What a set weighs, by the number of vertices that it lacks.
fn weights(scale: f32, fade: f32, pair: f32) -> [f32; LONGEST + 1] {
    let mut weights = [scale; LONGEST + 1];
    (1..=LONGEST).for_each(|size| weights[size] = weights[size - 1] * fade);
    weights[2] *= pair;
    weights
}

/// What each of these sets lacks and how many that is, if so many claims can complete it.
pub(super) fn live<const W: usize>(
    position: Position<W>,
    sets: &Sets<W>,
    claims: usize,
) -> Vec<(Mask<W>, usize)> {
    let sized = position.lacks(&sets.all).map(|lack| (lack, lack.count()));
    sized.filter(|&(_, size)| size <= claims).collect()
}

impl Scores {
    /// Takes the attacker's `live` sets and the defender's.
    pub fn of<const W: usize>(
        [hers, his]: [&[(Mask<W>, usize)]; 2],
        order: usize,
        timing: Timing,
        style: &Style,
    ) -> Scores {
        let her_weights =
            weights(1.0, style.fade, if timing.alternates() { style.pair } else { 1.0 });
        let mut alone = vec![0.0; order];
        for &(lack, size) in hers {
            lack.members().for_each(|vertex| alone[vertex] += her_weights[size.min(LONGEST)]);
        }
        let mut scores = alone.clone();
        if style.crossing > 0.0 {
            let best = alone.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
            for &(lack, size) in hers {
                let whole: f32 = lack.members().map(|vertex| alone[vertex]).sum();
                let weight = style.crossing * her_weights[size.min(LONGEST)] / best / size as f32;
                lack.members()
                    .for_each(|vertex| scores[vertex] += weight * (whole - alone[vertex]));
            }
        }
        let his_weights = weights(style.blocking, style.fade, 1.0);
        for &(lack, size) in his {
            lack.members().for_each(|vertex| scores[vertex] += his_weights[size.min(LONGEST)]);
        }
        Scores(scores)
    }

    /// These vertices, the best first.
    pub fn sorted<const W: usize>(&self, vertices: Mask<W>) -> Vec<usize> {
        let mut sorted: Vec<usize> = vertices.members().collect();
        sorted.sort_by(|&a, &b| self.0[b].total_cmp(&self.0[a]));
        sorted
    }
}

//! Which move to try first. The weights were tuned for the fewest games searched, on grids.

use super::bounds::degrees;
use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

pub(super) fn tune(n: usize) -> f32 {
    static T: std::sync::OnceLock<Vec<f32>> = std::sync::OnceLock::new();
    T.get_or_init(|| {
        std::env::var("T")
            .unwrap_or("1,0.5,0,0,0,0.5,0,0,1".into())
            .split(',')
            .map(|w| w.parse().unwrap())
            .collect()
    })[n]
}

/// A score for each vertex. The highest is tried first.
pub(super) fn scores<B: Bitboard>(game: &Game<B>) -> Short<f32> {
    let mut scores: Short<f32> = smallvec![0.0; game.order];
    let (own, other) = match game.attacks() {
        true => (Some(&game.sets), game.rival.as_ref()),
        false => (game.rival.as_ref(), Some(&game.sets)),
    };
    for (family, t) in [(own, 0), (other, 4)] {
        let Some(Family { singles, larger }) = family else { continue };
        let degrees = degrees(larger, game.order);
        for set in larger {
            let best = set.members().map(|v| degrees[v]).max().unwrap_or(1);
            let size = set.count();
            let weight = tune(t)
                + tune(t + 1).powi(size as i32 - 2)
                + tune(t + 2) / best as f32
                + if size == 2 { tune(t + 3) } else { 0.0 };
            set.members().for_each(|vertex| scores[vertex] += weight);
        }
        singles.members().for_each(|vertex| scores[vertex] += 1e6);
    }
    scores
}

//! Which move to try first.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

/// A score for each vertex. The highest is tried first.
pub(super) fn scores<B: Bitboard>(game: &Game<B>) -> Short<f32> {
    let mut scores: Short<f32> = smallvec![0.0; game.order];
    let [own, other] = match game.attacks() {
        true => [Some(&game.sets), game.rival.as_ref()],
        false => [game.rival.as_ref(), Some(&game.sets)],
    };
    // Any set counts for more the nearer it is to being lost. To hit one's own is progress besides.
    for (family, progress) in [(own, 1.0), (other, 0.0)] {
        let Some(Family { singles, larger }) = family else { continue };
        for set in larger {
            let weight = progress + 4.0 / (1_u32 << set.count().min(24)) as f32;
            set.members().for_each(|vertex| scores[vertex] += weight);
        }
        singles.members().for_each(|vertex| scores[vertex] = f32::MAX);
    }
    scores
}

//! Which move to try first. The weights were tuned for the fewest games searched, on five in a row
//! and on progressions.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

/// What a set weighs to the attacker and to the defender, by its size.
const TO_ATTACKER: [f32; LONGEST + 1] = weights(0.6, 7.0);
const TO_DEFENDER: [f32; LONGEST + 1] = weights(0.66, 1.25);
/// A set is more urgent if its other vertices lie in many sets, or are the attacker's best moves.
const CROSSING: f32 = 0.08;
const PROMISE: f32 = 0.2;
/// It is less urgent if they lie in few, since a pair of them will do.
const SLACK: f32 = 0.5;

/// Longer sets weigh as much as one of this size.
const LONGEST: usize = 64;

/// Each vertex that a set lacks leaves `fade` of its weight. A set of two weighs `forcing` times more,
/// since a move in it forces the reply.
const fn weights(fade: f32, forcing: f32) -> [f32; LONGEST + 1] {
    let mut weights = [1.0; LONGEST + 1];
    let mut size = 1;
    while size <= LONGEST {
        weights[size] = weights[size - 1] * fade;
        size += 1;
    }
    weights[2] *= forcing;
    weights
}

/// A score for each vertex. The highest is tried first.
pub(super) fn for_attacker<B: Bitboard>(game: &Game<B>) -> Short<f32> {
    let mut scores: Short<f32> = smallvec![0.0; game.order];
    for set in game.sets() {
        let weight = TO_ATTACKER[set.count().min(LONGEST)];
        set.members().for_each(|vertex| scores[vertex] += weight);
    }
    singles_first(game, scores)
}

pub(super) fn for_defender<B: Bitboard>(game: &Game<B>) -> Short<f32> {
    // For each vertex: its weight to the attacker and to the defender, and the number of its sets.
    let mut totals: Short<[f32; 3]> = smallvec![[0.0; 3]; game.order];
    for set in game.sets() {
        let size = set.count().min(LONGEST);
        for vertex in set.members() {
            let [attack, defence, sets] = totals[vertex];
            totals[vertex] = [attack + TO_ATTACKER[size], defence + TO_DEFENDER[size], sets + 1.0];
        }
    }
    let best = totals.iter().fold(f32::MIN_POSITIVE, |best, total| best.max(total[0]));
    let urgency = |&[attack, defence, sets]: &[f32; 3]| {
        let share = attack / best;
        CROSSING * defence + PROMISE * share * share * share - SLACK / sets.max(1.0)
    };
    let urgencies: Short<f32> = totals.iter().map(urgency).collect();
    let mut scores: Short<f32> = smallvec![0.0; game.order];
    for set in game.sets() {
        let weight = TO_DEFENDER[set.count().min(LONGEST)];
        let whole: f32 = 1.0 + set.members().map(|vertex| urgencies[vertex]).sum::<f32>();
        set.members().for_each(|vertex| scores[vertex] += weight * (whole - urgencies[vertex]));
    }
    singles_first(game, scores)
}

fn singles_first<B: Bitboard>(game: &Game<B>, mut scores: Short<f32>) -> Short<f32> {
    game.singles().members().for_each(|vertex| scores[vertex] = f32::MAX);
    scores
}

/// The vertex with the highest score. If there is only one, `scores` may be empty.
pub(super) fn best<B: Bitboard>(scores: &[f32], among: &B) -> Option<usize> {
    among.members().max_by(|&a, &b| scores[a].total_cmp(&scores[b]))
}

//! Which moves to try, and a guess of the work that each leaves.

use super::board::{Board, Position, Sets};
use super::k;
use super::mask::Mask;
use crate::solve::residual::make::timing::Timing;

/// What the live sets say of a position.
pub(super) struct Survey {
    /// For each vertex, how much it is worth to the mover.
    scores: Vec<f32>,
    /// Whether the potential shows that the attacker cannot win.
    pub is_hopeless: bool,
}

/// What a set weighs, by the vertices that it lacks.
fn weights(fade: f32, scale: f32, pair: f32) -> [f32; 64] {
    let mut weight = scale;
    let mut weights = std::array::from_fn(|_| {
        weight *= fade;
        weight / fade
    });
    weights[2] *= pair;
    weights
}

impl Survey {
    pub fn of<const W: usize>(
        board: &Board<W>,
        sets: &Sets<W>,
        position: Position<W>,
        timing: Timing,
    ) -> Survey {
        let [attacks, defences] = timing.claims().unwrap_or([usize::MAX; 2]);
        let (own, other) = match timing.attacks() {
            true => (weights(k(2), 1.0, k(3)), weights(k(4), k(5), k(6))),
            false => (weights(k(7), 1.0, k(8)), weights(k(7), k(9), 1.0)),
        };
        let potential = timing.answerable();
        let mut scores = vec![0.0; board.order()];
        let mut sum = 0;
        for lack in position.lacks(&sets.all) {
            let size = lack.count();
            if size <= attacks {
                sum += potential.map_or(1, |potential| potential.of_size(size));
                lack.members().for_each(|vertex| scores[vertex] += own[size.min(63)]);
            }
        }
        let crossing = if timing.attacks() { k(35) } else { k(36) };
        if crossing > 0.0 {
            let first = scores.clone();
            let best = first.iter().fold(f32::MIN_POSITIVE, |best, &score| best.max(score));
            for lack in position.lacks(&sets.all) {
                let size = lack.count();
                if size <= attacks {
                    let whole: f32 = lack.members().map(|vertex| first[vertex]).sum();
                    let weight = crossing * own[size.min(63)] / best / size.max(2) as f32;
                    lack.members().for_each(|vertex| scores[vertex] += weight * (whole - first[vertex]));
                }
            }
        }
        for lack in position.reversed().lacks(&board.defender.all) {
            let size = lack.count();
            if size <= defences {
                lack.members().for_each(|vertex| scores[vertex] += other[size.min(63)]);
            }
        }
        Survey {
            scores,
            is_hopeless: potential.map_or(sum == 0, |potential| potential.is_low(sum)),
        }
    }

    pub fn favour(&mut self, vertex: usize, factor: f32) {
        self.scores[vertex] *= 1.0 + factor;
    }

    /// These vertices, the best first.
    pub fn sorted<const W: usize>(&self, vertices: Mask<W>) -> Vec<usize> {
        let mut sorted: Vec<usize> = vertices.members().collect();
        sorted.sort_by(|&a, &b| self.scores[b].total_cmp(&self.scores[a]));
        sorted
    }

    /// The attacker's best moves among these, each with its guess. A move that makes a threat is seldom
    /// progress, since it uses up a set of two.
    pub fn tries<const W: usize>(&self, among: Mask<W>, threats: Mask<W>) -> Vec<(usize, f32, f32)> {
        let sorted = self.sorted(among);
        let best = sorted.first().map_or(0.0, |&vertex| self.scores[vertex]);
        let guess = |(vertex, rank): (usize, u8)| {
            let threat = if threats.has(vertex) { k(11) } else { 0.0 };
            (vertex, k(10) * f32::from(rank) * (best / self.scores[vertex]).powf(k(20)) + threat, f32::from(rank).powf(k(29)) * (best / self.scores[vertex]).powf(k(30)) * if threats.has(vertex) { 1.0 + k(31) } else { 1.0 })
        };
        let useful = sorted.iter().copied().filter(|&vertex| self.scores[vertex] > 0.0);
        useful.zip(1..=k(12) as u8).map(guess).collect()
    }
}

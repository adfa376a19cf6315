//! Which replies to a move lose to a threat sequence, and so how good the move looks.

use super::game::Game;
use super::ordering;
use super::threats::Line;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::Draft;
use crate::solve::residual::worker::{Searched, Worker};

/// How many of the attacker's moves are tried.
const WIDTH: usize = 30;
/// A direct threat leaves one defence and is seldom progress, so it counts as leaving this many.
const DIRECT_THREAT: u64 = 40;

/// The defender's replies: those that each sequence refutes, and the others.
pub(super) struct Defences<B> {
    refuted: Vec<(Vec<usize>, B)>,
    pub standing: Vec<usize>,
}

/// A sequence for the attacker once the defender has claimed these vertices.
fn find_sequence<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    reply: B,
) -> Searched<Option<Vec<usize>>> {
    let (sequence, positions) = Line::new(game, reply).find();
    worker.spend(positions * game.size() / 2, game.order)?;
    Ok(sequence)
}

impl<B: Bitboard> Defences<B> {
    /// The defender is to move, and has no single vertex.
    pub fn all(worker: &mut Worker, game: &Game<B>) -> Searched<Self> {
        let threats = &game.attacker.singles;
        if threats.is_empty() {
            let threat = find_sequence(worker, game, B::empty(game.order))?;
            return Defences::among(worker, game, game.support(), threat, usize::MAX);
        }
        let blocks = if threats.is_single() { threats.clone() } else { B::empty(game.order) };
        Defences::among(worker, game, blocks, None, usize::MAX)
    }

    /// `threat` wins if the defender passes. Stops once more than `most` replies stand.
    fn among(
        worker: &mut Worker,
        game: &Game<B>,
        replies: B,
        threat: Option<Vec<usize>>,
        most: usize,
    ) -> Searched<Self> {
        let mut refuted = Vec::from_iter(threat.map(|moves| (moves, B::empty(game.order))));
        let mut standing = Vec::new();
        for reply in replies.members() {
            let line = Line::new(game, game.one(reply));
            if let Some((_, known)) =
                refuted.iter_mut().find(|(moves, _)| line.blocks(moves).is_some())
            {
                known.insert(reply);
            } else if let Some(moves) = find_sequence(worker, game, game.one(reply))? {
                refuted.push((moves, game.one(reply)));
            } else {
                standing.push(reply);
                if standing.len() > most {
                    break;
                }
            }
        }
        Ok(Defences { refuted, standing })
    }

    /// Writes the proofs of the refuted replies, and gives their cases. One case takes as many of
    /// them at once as its sequence survives.
    pub fn write_refuted(&self, draft: &mut Draft, game: &Game<B>) -> Vec<B> {
        let mut cases = Vec::new();
        for (moves, replies) in &self.refuted {
            let survives = |case: &B| Line::new(game, case.clone()).blocks(moves).is_some();
            let mut left = replies.clone();
            while !left.is_empty() {
                let case = left.members().fold(B::empty(game.order), |case, reply| {
                    Some(case.clone().with(reply)).filter(survives).unwrap_or(case)
                });
                Line::new(game, case.clone()).write(moves, draft);
                left = left.minus(&case);
                cases.push(case);
            }
        }
        cases
    }
}

/// The attacker's best moves, each with a guess of the work to prove it. A move that leaves few
/// defences tends to leave easy ones, so the guess is the square of their number.
pub(super) fn guess_tries<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
) -> Searched<Vec<(usize, u64)>> {
    let counter_threats = game.counter_threats();
    let moves: Vec<usize> = match counter_threats.count() {
        0 => ordering::for_a_quiet_attack(game).into_iter().take(WIDTH).collect(),
        1 => counter_threats.members().collect(),
        _ => Vec::new(),
    };
    let mut tries = Vec::new();
    let mut fewest = game.order;
    // A move that threatens nothing leaves every defence. Only its place in the order tells it apart.
    let mut quiet = (game.order as u64).pow(2);
    for vertex in moves {
        let next = game.attacked(vertex);
        let guess = if !next.attacker.singles.is_empty() {
            DIRECT_THREAT.pow(2)
        } else if let Some(threat) = find_sequence(worker, &next, B::empty(game.order))? {
            let standing = Defences::among(worker, &next, next.support(), Some(threat), fewest)?
                .standing
                .len();
            // The count stops early for a move that is not the best so far.
            let defences = if standing > fewest { 2 * standing } else { standing };
            fewest = fewest.min(standing);
            defences.pow(2) as u64
        } else {
            quiet = quiet.saturating_add(quiet / 10);
            quiet
        };
        tries.push((vertex, guess));
        if guess == 0 {
            break;
        }
    }
    Ok(tries)
}

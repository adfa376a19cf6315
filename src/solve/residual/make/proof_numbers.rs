//! Proof-number search for the attacker's win, where both players have sets.
//!
//! There a depth-first search can spend for ever on refuting its first move. This one goes where
//! the least work seems to be left, and ends each line with a threat sequence. It tries only the best
//! few moves, so its failure proves nothing.

use super::defences::{Defences, guess_tries};
use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::RelevantVertices;
use crate::solve::residual::label::Label;
use crate::solve::residual::worker::{Need, Searched, Worker};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// The proof number of what has failed. That of what is won is 0.
const FAILED: u64 = u64::MAX;

/// A game with the attacker to move and no threat sequence, numbered by its label.
struct Attack {
    proof: u64,
    /// Filled in when it is first visited.
    tries: Option<Vec<Try>>,
}

struct Try {
    vertex: usize,
    proof: u64,
    visits: u64,
    /// The replies that no sequence refutes. Filled in when it is first visited.
    defences: Option<Vec<Defence>>,
}

struct Defence {
    reply: usize,
    attack: usize,
    label: Box<Label>,
}

#[derive(Default)]
pub(super) struct Tree {
    attacks: Vec<Attack>,
    places: FxHashMap<u128, usize>,
}

impl Try {
    /// A line that stays cheap on paper, and yet never ends, must give way to the others.
    fn cost(&self) -> u64 {
        if self.proof == 0 { 0 } else { self.proof.saturating_add(self.visits) }
    }
}

fn cheapest(tries: &[Try]) -> Option<usize> {
    tries.iter().position_min_by_key(|one| one.cost())
}

impl Tree {
    /// Searches until the attacker has won, which it writes, or has failed. She is to move if
    /// `attacks`, and the mover has no single vertex. After a halt it can be called again.
    pub fn prove<B: Bitboard>(
        &mut self,
        worker: &mut Worker,
        game: &Game<B>,
        attacks: bool,
    ) -> Searched<bool> {
        let roots = match attacks {
            true => vec![game.clone()],
            false => Defences::all(worker, game)?
                .standing
                .iter()
                .map(|&reply| game.defended(reply))
                .collect(),
        };
        for root in roots {
            let label = root.label(&mut worker.labeller);
            let place = self.place(&label, 1);
            while self.attacks[place].proof != 0 {
                if self.attacks[place].proof == FAILED {
                    return Ok(false);
                }
                self.visit(worker, &root, &label, place)?;
            }
        }
        let write = if attacks { Tree::write_attack } else { Tree::write_cases };
        write(self, worker, game).map(|()| true)
    }

    fn place(&mut self, label: &Label, guess: u64) -> usize {
        *self.places.entry(label.key).or_insert_with(|| {
            self.attacks.push(Attack { proof: guess, tries: None });
            self.attacks.len() - 1
        })
    }

    /// Goes down to the most promising leaf, opens it, and updates the numbers on the way back.
    fn visit<B: Bitboard>(
        &mut self,
        worker: &mut Worker,
        game: &Game<B>,
        label: &Label,
        place: usize,
    ) -> Searched<()> {
        worker.spend(2 * game.size(), game.order)?;
        let game: Game<B> = game.renumbered(&label.renumbering(game.order));
        let (tries, visited) = match self.attacks[place].tries.take() {
            Some(mut tries) => {
                let visited = self.visit_cheapest(worker, &game, &mut tries);
                (tries, visited)
            }
            None => {
                let fresh = |(vertex, proof)| Try { vertex, proof, visits: 0, defences: None };
                (guess_tries(worker, &game)?.into_iter().map(fresh).collect(), Ok(()))
            }
        };
        let proof = cheapest(&tries).map_or(FAILED, |best| tries[best].proof);
        self.attacks[place] = Attack { proof, tries: Some(tries) };
        visited
    }

    fn visit_cheapest<B: Bitboard>(
        &mut self,
        worker: &mut Worker,
        game: &Game<B>,
        tries: &mut [Try],
    ) -> Searched<()> {
        // A game with several parents may have changed under another.
        tries.iter_mut().for_each(|one| self.update(one));
        let Some(one) = cheapest(tries)
            .map(|best| &mut tries[best])
            .filter(|one| ![0, FAILED].contains(&one.proof))
        else {
            return Ok(());
        };
        let game = game.attacked(one.vertex);
        one.visits += 1;
        if let Some(defences) = &one.defences {
            // Every defence gets a look before any is followed, which shows up a bad try early.
            // Then the easiest comes first, so that a good try gets cheaper as it goes.
            let urgency = |defence: &&Defence| {
                let attack = &self.attacks[defence.attack];
                (attack.tries.is_none(), attack.proof > 0, Reverse(attack.proof))
            };
            let Defence { reply, attack, label } =
                defences.iter().max_by_key(urgency).expect("the try is not won");
            self.visit(worker, &game.defended(*reply), label, *attack)?;
        } else {
            let standing = Defences::all(worker, &game)?.standing;
            let guess = one.proof.div_ceil(standing.len().max(1) as u64);
            let defences = standing.into_iter().map(|reply| {
                let label = Box::new(game.defended(reply).label(&mut worker.labeller));
                Defence { reply, attack: self.place(&label, guess), label }
            });
            one.defences = Some(defences.unique_by(|defence| defence.attack).collect());
        }
        self.update(one);
        Ok(())
    }

    fn update(&self, one: &mut Try) {
        if let Some(defences) = &one.defences {
            let proofs = || defences.iter().map(|defence| self.attacks[defence.attack].proof);
            let sum = proofs().fold(0, u64::saturating_add).min(FAILED - 1);
            one.proof = if proofs().contains(&FAILED) { FAILED } else { sum };
        }
    }

    fn write_attack<B: Bitboard>(&self, worker: &mut Worker, game: &Game<B>) -> Searched<()> {
        let label = game.label(&mut worker.labeller);
        let mut tries = self.attacks[self.places[&label.key]].tries.iter().flatten();
        let winning = tries.find(|one| one.proof == 0).expect("the game is won").vertex;
        worker.look_up(&label, Need::Now, |worker| {
            let game: Game<B> = game.renumbered(&label.renumbering(game.order));
            worker.draft.moved(winning);
            self.write_cases(worker, &game.attacked(winning))?;
            Ok((true, RelevantVertices::All(game.order)))
        })?;
        Ok(())
    }

    fn write_cases<B: Bitboard>(&self, worker: &mut Worker, game: &Game<B>) -> Searched<()> {
        let defences = Defences::all(worker, game)?;
        let start = worker.draft.mark();
        let mut cases = defences.write_refuted(&mut worker.draft, game);
        for reply in defences.standing {
            self.write_attack(worker, &game.defended(reply))?;
            cases.push(game.one(reply));
        }
        worker.draft.insert(start, |draft| draft.cases(&cases, &[]));
        Ok(())
    }
}

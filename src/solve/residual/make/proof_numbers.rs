//! Proof-number search for the attacker's win, where both players have sets.
//!
//! There a depth-first search can spend for ever on refuting its first move. This one goes where
//! the fewest defences are left, and ends each line with a threat sequence. It tries only the best
//! few moves, so its failure proves nothing.

use super::game::Game;
use super::ordering;
use super::threats::Line;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::worker::{Need, Searched, Worker};
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// How many of the attacker's moves are tried.
const WIDTH: usize = 12;
/// The guess of the defences that a move leaves, if it threatens no sequence. If it does, far fewer.
const QUIET: u32 = 40;
const THREATENING: u32 = 4;
const INFINITE: u32 = u32::MAX;

/// How many leaves must yet be won for the attacker to win, and lost for her to fail.
#[derive(Clone, Copy, PartialEq)]
struct Numbers {
    proof: u32,
    disproof: u32,
}

/// A game with the attacker to move and no threat sequence, numbered by its label.
struct Attack {
    numbers: Numbers,
    /// Filled in when it is first visited.
    tries: Option<Vec<Try>>,
}

struct Try {
    vertex: u16,
    handicap: u16,
    numbers: Numbers,
    /// The replies that no sequence refutes, each with its `Attack`. Filled in when first visited.
    defences: Option<Vec<(u16, u32)>>,
}

/// The defender's replies to a move: those that each sequence refutes, and the others.
struct Replies<B> {
    refuted: Vec<(Vec<usize>, B)>,
    standing: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Tree {
    attacks: Vec<Attack>,
    places: FxHashMap<u128, u32>,
}

fn find_sequence<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    reply: B,
) -> Searched<Option<Vec<usize>>> {
    let (sequence, positions) = Line::new(game, reply).find();
    worker.spend(positions * game.size() / 2, game.order)?;
    Ok(sequence)
}

/// The defender is to move, and has no single vertex.
fn replies<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<Replies<B>> {
    let mut replies = Replies { refuted: Vec::new(), standing: Vec::new() };
    let threats = &game.attacker.singles;
    if threats.count() > 1 {
        return Ok(replies);
    }
    for reply in if threats.is_empty() { game.support() } else { threats.clone() }.members() {
        let line = Line::new(game, game.one(reply));
        if let Some((_, known)) =
            replies.refuted.iter_mut().find(|(moves, _)| line.blocks(moves).is_some())
        {
            known.insert(reply);
        } else if let Some(moves) = find_sequence(worker, game, game.one(reply))? {
            replies.refuted.push((moves, game.one(reply)));
        } else {
            replies.standing.push(reply);
        }
    }
    Ok(replies)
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
        let wins = if attacks {
            self.wins(worker, game)?
        } else {
            let mut standing = replies(worker, game)?.standing.into_iter();
            standing
                .try_fold(true, |all, reply| Ok(all && self.wins(worker, &game.defended(reply))?))?
        };
        match (wins, attacks) {
            (true, true) => self.write_attack(worker, game)?,
            (true, false) => self.write_cases(worker, game)?,
            (false, _) => {}
        }
        Ok(wins)
    }

    fn wins<B: Bitboard>(&mut self, worker: &mut Worker, game: &Game<B>) -> Searched<bool> {
        let root = self.place(worker, game);
        if crate::p(30, 0.) > 0. {
            eprintln!(
                "{} attacks, pn {}",
                self.attacks.len(),
                self.attacks[root as usize].numbers.proof
            );
        }
        loop {
            let Numbers { proof, disproof } = self.attacks[root as usize].numbers;
            if proof == 0 || disproof == 0 {
                return Ok(proof == 0);
            }
            self.visit(worker, game, root as usize)?;
        }
    }

    fn place<B: Bitboard>(&mut self, worker: &mut Worker, game: &Game<B>) -> u32 {
        *self.places.entry(game.label(&mut worker.labeller).key).or_insert_with(|| {
            self.attacks.push(Attack {
                numbers: Numbers { proof: crate::p(8, 4.) as u32, disproof: 1 },
                tries: None,
            });
            self.attacks.len() as u32 - 1
        })
    }

    /// Goes down to the most proving leaf, opens it, and updates the numbers on the way back.
    fn visit<B: Bitboard>(
        &mut self,
        worker: &mut Worker,
        game: &Game<B>,
        place: usize,
    ) -> Searched<()> {
        worker.spend(4 * game.size(), game.order)?;
        let game: Game<B> =
            game.renumbered(&game.label(&mut worker.labeller).renumbering(game.order));
        let Some(mut tries) = self.attacks[place].tries.take() else {
            let tries = first_tries(worker, &game)?;
            self.attacks[place] = Attack { numbers: either(&tries), tries: Some(tries) };
            return Ok(());
        };
        // A game with several parents may have changed under another.
        tries.iter_mut().for_each(|one| self.update(one));
        let best = tries.iter_mut().min_by_key(|one| one.cost());
        let visited = match best.filter(|best| best.numbers.proof > 0 && best.numbers.disproof > 0)
        {
            Some(best) => self.visit_try(worker, &game.attacked(best.vertex.into()), best),
            None => Ok(()),
        };
        self.attacks[place] = Attack { numbers: either(&tries), tries: Some(tries) };
        visited
    }

    fn visit_try<B: Bitboard>(
        &mut self,
        worker: &mut Worker,
        game: &Game<B>,
        one: &mut Try,
    ) -> Searched<()> {
        if let Some(defences) = &one.defences {
            let numbers = |&&(_, place): &&(u16, u32)| self.attacks[place as usize].numbers;
            let open = defences.iter().filter(|defence| numbers(defence).proof > 0);
            let &(reply, place) =
                open.min_by_key(|defence| numbers(defence).disproof).expect("it is not won");
            self.visit(worker, &game.defended(reply.into()), place as usize)?;
        } else {
            let standing = replies(worker, game)?.standing.into_iter();
            let defences =
                standing.map(|reply| (reply as u16, self.place(worker, &game.defended(reply))));
            one.defences = Some(defences.unique_by(|defence| defence.1).collect());
        }
        self.update(one);
        Ok(())
    }

    fn update(&self, one: &mut Try) {
        if let Some(defences) = &one.defences {
            let numbers =
                || defences.iter().map(|&(_, place)| self.attacks[place as usize].numbers);
            let disproof = numbers().map(|numbers| numbers.disproof).min().unwrap_or(INFINITE);
            let sum = numbers().fold(0_u32, |sum, numbers| sum.saturating_add(numbers.proof));
            one.numbers = Numbers {
                proof: if disproof == 0 { INFINITE } else { sum.min(INFINITE - 1) },
                disproof,
            };
        }
    }

    fn write_attack<B: Bitboard>(&self, worker: &mut Worker, game: &Game<B>) -> Searched<()> {
        let label = game.label(&mut worker.labeller);
        let tries = self.attacks[self.places[&label.key] as usize].tries.iter().flatten();
        let winning =
            tries.min_by_key(|one| one.numbers.proof).expect("the game is won").vertex.into();
        worker.look_up(&label, Need::Now, |worker| {
            let game: Game<B> = game.renumbered(&label.renumbering(game.order));
            worker.draft.moved(winning);
            self.write_cases(worker, &game.attacked(winning))?;
            Ok((true, (0..game.order).map(|vertex| vertex as u16).collect()))
        })?;
        Ok(())
    }

    fn write_cases<B: Bitboard>(&self, worker: &mut Worker, game: &Game<B>) -> Searched<()> {
        let Replies { refuted, standing } = replies(worker, game)?;
        let start = worker.draft.mark();
        let mut cases = Vec::new();
        for (moves, mut left) in refuted {
            // One case takes as many of the replies at once as the sequence survives.
            while !left.is_empty() {
                let survives = |case: &B| Line::new(game, case.clone()).blocks(&moves).is_some();
                let case = left.members().fold(B::empty(game.order), |case, reply| {
                    Some(case.clone().with(reply)).filter(survives).unwrap_or(case)
                });
                Line::new(game, case.clone()).write(&moves, &mut worker.draft);
                left = left.minus(&case);
                cases.push(case);
            }
        }
        for reply in standing {
            self.write_attack(worker, &game.defended(reply))?;
            cases.push(game.one(reply));
        }
        worker.draft.insert(start, |draft| draft.cases(&cases, &[]));
        Ok(())
    }
}

impl Try {
    fn cost(&self) -> u64 {
        match self.numbers.proof {
            INFINITE => u64::MAX,
            proof => u64::from(proof) * u64::from(self.handicap),
        }
    }
}

fn either(tries: &[Try]) -> Numbers {
    let proof = tries.iter().min_by_key(|one| one.cost()).map_or(INFINITE, |one| one.numbers.proof);
    let disproof = tries.iter().fold(0_u32, |sum, one| sum.saturating_add(one.numbers.disproof));
    Numbers { proof, disproof }
}

/// The attacker's best moves, each with a guess of its numbers.
fn first_tries<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<Vec<Try>> {
    let counter_threats = game.counter_threats();
    let moves: Vec<usize> = match counter_threats.count() {
        0 => {
            ordering::for_a_quiet_attack(game).into_iter().take(crate::p(5, 12.) as usize).collect()
        }
        1 => counter_threats.members().collect(),
        _ => Vec::new(),
    };
    let mut tries = Vec::new();
    for vertex in moves {
        let next = game.attacked(vertex);
        let threatens = !next.attacker.singles.is_empty()
            || find_sequence(worker, &next, B::empty(game.order))?.is_some();
        let numbers = Numbers {
            proof: THREATENING
                * if threatens { crate::p(6, 4.) as u32 } else { crate::p(7, 40.) as u32 },
            disproof: 1,
        };
        tries.push(Try {
            vertex: vertex as u16,
            handicap: (4.
                * (1. + crate::p(9, 1.) * tries.len() as f32)
                * if threatens { 1. } else { crate::p(10, 1.) }) as u16,
            numbers,
            defences: None,
        });
    }
    Ok(tries)
}

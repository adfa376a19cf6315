//! Proofs in parts, cut at random from replay proofs, and the folders that hold them.

use super::general::{Cut, prove, prove_top};
use crate::reference::encoding::Encoding;
use crate::reference::general::{General, State, general_outcome};
use crate::reference::random::Dice;
use crate::reference::statements::provers;
use crate::reference::values::{WINS, is_of_the_papers};
use crate::support::{certificate, general, unbeaten};
use crate::tamper::tampered;
use avoidcert_check::{Certificate, Error, Form, Game, Meter, Outcome, Part, Proof, Statement};
use avoidcert_check::{Files, Folder, Threads, Top, Verified, Vertex, verify_in, verify_with};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Debug)]
pub struct Split {
    pub root: Certificate,
    pub parts: BTreeMap<[u8; 8], Certificate>,
}

pub fn file_name(name: [u8; 8]) -> String {
    format!("part-{}.cert", name.map(|byte| format!("{byte:02x}")).concat())
}

pub fn fresh_name(dice: &mut Dice) -> [u8; 8] {
    [(); 8].map(|()| dice.below(256) as u8)
}

pub fn on_new_threads(count: usize, task: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| (0..count).for_each(|_| drop(scope.spawn(task))));
}

impl Split {
    pub fn write_parts(&self, folder: &Path) {
        for (&name, part) in &self.parts {
            std::fs::write(folder.join(file_name(name)), part.to_bytes()).unwrap();
        }
    }

    /// On one thread. Several must give the same verdict, for the same reason. So must parts that
    /// are handed over, but for the words on a missing one.
    pub fn verify(&self) -> Result<Verified, Error> {
        let folder = tempfile::tempdir().unwrap();
        self.write_parts(folder.path());
        let bytes = self.root.to_bytes();
        let alone = verify_with(&bytes, Some(folder.path()), &Meter::default());
        let threads = Threads { count: 3, memory: 1 << 30, run: on_new_threads };
        let folder = Folder { files: Files::At(folder.path()), threads };
        let together = verify_in(&bytes, Some(folder), &Meter::default());
        assert_eq!(together.as_ref().err(), alone.as_ref().err());
        let give = |wanted: &str| {
            let (_, part) = self.parts.iter().find(|&(&name, _)| file_name(name) == wanted)?;
            Some(part.to_bytes())
        };
        let given = Folder { files: Files::Given(&give), threads: Threads::ONE };
        let reason = verify_in(&bytes, Some(given), &Meter::default()).err();
        let wanted = alone.as_ref().err().map(|error| {
            match error.to_string().split_once("cannot be read") {
                Some((start, _)) => format!("{start}was not given"),
                None => error.to_string(),
            }
        });
        assert_eq!(reason.map(|error| error.to_string()), wanted);
        alone
    }

    /// The root's entry for each part.
    pub fn entries(&mut self) -> impl Iterator<Item = &mut Part> {
        self.root.proofs.iter_mut().flat_map(|proof| match proof {
            Proof::Parts(top) => &mut top.parts[..],
            _ => &mut [],
        })
    }

    /// An edit of the root or of one part. An edited part gets a new name, so that it can share a folder
    /// with the original.
    pub fn tampered(&self, dice: &mut Dice) -> Split {
        let mut forged = self.clone();
        let names = Vec::from_iter(self.parts.keys().copied());
        if names.is_empty() || dice.one_in(2) {
            forged.root = tampered(&self.root, dice);
            return forged;
        }
        let (old, new) = (dice.pick(&names), fresh_name(dice));
        let replacement = match dice.below(8) {
            0 => self.root.clone(),
            1 => self.parts[&dice.pick(&names)].clone(),
            _ => tampered(&self.parts[&old], dice),
        };
        forged.parts.insert(new, replacement);
        forged.entries().filter(|part| part.name == old).for_each(|part| part.name = new);
        forged
    }
}

/// The game that is left in this state, by `spec/parts.md`.
pub fn game_from(game: &Game, State { held, turn, taken }: State) -> Game {
    let reference = General::new(game).unwrap();
    let mut left = game.clone();
    let members = |set: u64| (0..64).filter(|v| set >> v & 1 == 1).map(Vertex).collect();
    [left.rules.first_holds, left.rules.second_holds] = held.map(members);
    let turns = &mut left.rules.turns;
    let owed = reference.quota(turn).saturating_sub(taken).max(1);
    turns.opening = turns.opening.iter().copied().skip(turn as usize + 1).collect();
    if !turns.opening.is_empty() || owed != turns.bias[reference.mover(turn)] {
        turns.opening.insert(0, owed);
    }
    turns.second_to_move = reference.mover(turn) == 1;
    turns.limit = turns.limit.map(|limit| limit - turn);
    left
}

/// That the prover wins, or in a draw cannot lose. `None` if that is false.
pub fn part(game: &Game, outcome: Outcome, prover: usize) -> Option<Certificate> {
    let proof = prove(game, outcome, prover, None)?;
    Some(match outcome {
        Outcome::Draw => certificate(unbeaten(game, prover), [proof]),
        _ => general(game, WINS[prover], [proof]),
    })
}

pub fn valid(dice: &mut Dice) -> Split {
    let game = dice.general_game(6);
    let outcome = general_outcome(&game).unwrap();
    let (mut proofs, mut parts) = (Vec::new(), BTreeMap::new());
    for prover in provers(outcome) {
        let (replay, cuts) = prove_top(&game, outcome, prover, dice).unwrap();
        let mut entries = Vec::new();
        for Cut { node, symmetry, image } in cuts {
            let name = fresh_name(dice);
            parts.insert(name, part(&game_from(&game, image), outcome, prover).unwrap());
            entries.push(Part { node, symmetry, name });
        }
        proofs.push(Proof::Parts(Top { replay, parts: entries }));
    }
    let mut split = Split { root: general(&game, outcome, proofs), parts };
    if outcome == Outcome::Draw && dice.one_in(3) {
        let prover = dice.below(2) as usize;
        let proof = split.root.proofs.remove(prover);
        split.root = certificate(unbeaten(&game, prover), [proof]);
    }
    if is_of_the_papers(&game) && matches!(split.root.statement, Statement::Single(_)) {
        split.root.form = Form::Short;
    }
    split
}

//! Which layers a verdict rests on.

use crate::verify::Verified;
use avoidcert_papers::claim::Claim;
use avoidcert_wire::{Proof, Statement};
use std::fmt;

/// A part of the checker. The shell, which calls these and prints, serves every verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The bytes.
    Wire,
    /// Games, and replay proofs.
    Core,
    /// Formulas, the constructions, Sim's three rules and restricted play.
    Papers,
    /// Zone proofs, residual proofs and proofs in parts. The minimal checker leaves this out.
    Lemmas,
}

impl Verified {
    /// The layers whose code this verdict rests on.
    pub fn layers(&self) -> Vec<Layer> {
        let is_of_a_game = |claim: &Claim| matches!(claim, Claim::Game(..));
        let is_only_of_games = match self.statement() {
            Statement::Single(_) | Statement::Pair(_) | Statement::Unbeaten(..) => {
                self.claims().iter().all(is_of_a_game)
            }
            _ => false,
        };
        let needs_no_lemma = |proof: &Proof| matches!(proof, Proof::Replay(_) | Proof::Formula(_));
        let mut layers = vec![Layer::Wire, Layer::Core];
        if !is_only_of_games {
            layers.push(Layer::Papers);
        }
        if !self.certificate().proofs.iter().all(needs_no_lemma) {
            layers.push(Layer::Lemmas);
        }
        layers
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Layer::Wire => "wire",
            Layer::Core => "core",
            Layer::Papers => "papers",
            Layer::Lemmas => "lemmas",
        })
    }
}

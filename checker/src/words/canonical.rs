//! The whole statement as canonical text, as in `spec/canonical.md`.

use crate::verify::Verified;
use avoidcert_core::canonical::{options, outcome, renumbered, unbeaten};
use avoidcert_papers::canonical::{formula, policy, reduction};
use avoidcert_papers::claim::Claim;
use avoidcert_wire::{Form, Statement};
use std::fmt::{Display, Formatter, Result};

impl Verified {
    /// The whole statement, in a text that does not depend on the order of its sets or edges.
    pub fn canonical_text(&self) -> impl Display {
        Canonical(self)
    }
}

struct Canonical<'a>(&'a Verified);

impl Display for Canonical<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let form = self.0.certificate().form;
        match form {
            Form::Short => writeln!(f, "avoidcert statement 1")?,
            Form::Full => writeln!(f, "avoidcert statement 2")?,
        }
        heading(f, self.0.statement())?;
        for claim in self.0.claims() {
            match claim {
                Claim::Formula(given, truth) => formula(f, given, *truth)?,
                Claim::Game(game, result) => {
                    outcome(f, game, *result)?;
                    if form == Form::Full {
                        options(f, game)?;
                    }
                }
            }
        }
        if let Statement::Unbeaten(game, player) = self.0.statement() {
            unbeaten(f, game, *player)?;
            options(f, game)?;
        }
        writeln!(f, "end")
    }
}

fn heading(f: &mut Formatter, statement: &Statement) -> Result {
    match statement {
        Statement::Single(_) | Statement::Unbeaten(..) => writeln!(f, "single"),
        Statement::Pair(_) => writeln!(f, "pair"),
        Statement::Reduction(_, construction) => reduction(f, construction),
        Statement::LegitimateOrder(..) => writeln!(f, "legitimate-order"),
        Statement::Dominance(game, _, u, v) => {
            writeln!(f, "dominance {} {}", renumbered(*u, &game.board), renumbered(*v, &game.board))
        }
        Statement::SimPolicy(points, rules, wins) => policy(f, *points, *rules, *wins),
    }
}

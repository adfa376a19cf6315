//! What a certificate can assert, and its bytes. `spec/statements.md` gives the meaning of each.

use crate::games::{full_game, outcome, short_game};
use crate::papers::{construction, formula, policy};
use crate::reader::{Reader, no_such_value};
use avoidcert_core::convention::{Outcome, Player};
use avoidcert_core::error::{Result, STATEMENT};
use avoidcert_core::game::Game;
use avoidcert_core::sets::Vertex;
use avoidcert_papers::claim::Claim;
use avoidcert_papers::constructions::Construction;
use avoidcert_papers::formula::Formula;
use avoidcert_papers::sim::Policy;

/// What a certificate asserts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Single(Claim),
    /// A source and an explicit target.
    Pair([Claim; 2]),
    /// The rules have draws, and this player can force a win or a draw.
    Unbeaten(Game, Player),
    /// The construction keeps the winner on this source.
    Reduction(Claim, Construction),
    /// Lemma 4 on this formula, which has this truth value.
    LegitimateOrder(Formula, bool),
    /// Lemma 1 for u and v: the outcome needs no claim of v while u is free.
    Dominance(Game, Outcome, Vertex, Vertex),
    /// On this many points, the policy always wins (`true`) or can lose (`false`).
    SimPolicy(u32, Policy, bool),
}

/// How a statement is written. That changes its canonical text, and not its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As in format version 1, which has only the rules of the papers' games.
    Short,
    /// With every field of the rules.
    Full,
}

pub fn statement(from: &mut Reader) -> Result<(Statement, Form)> {
    let statement = match from.number()? {
        0 => Statement::Single(claim(from, short_game)?),
        1 => Statement::Pair([claim(from, short_game)?, claim(from, short_game)?]),
        2 => Statement::Reduction(claim(from, short_game)?, construction(from)?),
        3 => Statement::LegitimateOrder(formula(from)?, from.bool()?),
        4 => {
            Statement::Dominance(short_game(from)?, outcome(from)?, from.vertex()?, from.vertex()?)
        }
        5 => Statement::SimPolicy(from.number()?, policy(from)?, from.bool()?),
        6 => return Ok((full_claims(from)?, Form::Full)),
        7 => return Ok((unbeaten(from)?, Form::Full)),
        _ => return Err(no_such_value()),
    };
    Ok((statement, Form::Short))
}

fn full_claims(from: &mut Reader) -> Result<Statement> {
    from.needs_version(2);
    Ok(match from.number()? {
        1 => Statement::Single(claim(from, full_game)?),
        2 => Statement::Pair([claim(from, full_game)?, claim(from, full_game)?]),
        _ => return Err(STATEMENT.broken("it needs one claim, or two")),
    })
}

fn unbeaten(from: &mut Reader) -> Result<Statement> {
    from.needs_version(2);
    Ok(Statement::Unbeaten(full_game(from)?, from.one_of(&Player::BOTH)?))
}

fn claim(from: &mut Reader, game: fn(&mut Reader) -> Result<Game>) -> Result<Claim> {
    Ok(match from.number()? {
        0 => Claim::Formula(formula(from)?, from.bool()?),
        1 => Claim::Game(game(from)?, outcome(from)?),
        _ => return Err(no_such_value()),
    })
}

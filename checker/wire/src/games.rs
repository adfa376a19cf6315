//! The bytes of boards and games.

use crate::reader::{Reader, no_such_value};
use avoidcert_core::board::{Board, SecondSets};
use avoidcert_core::convention::{Aim, Convention, Outcome};
use avoidcert_core::error::Result;
use avoidcert_core::game::{Game, Rules};
use avoidcert_core::graph::Graph;
use avoidcert_core::sets::Hypergraph;
use avoidcert_core::turns::Turns;

/// One of the papers' games, whose rules are one number.
pub fn short_game(from: &mut Reader) -> Result<Game> {
    Ok(Game { board: board(from)?, rules: from.one_of(&Rules::OF_THE_PAPERS)? })
}

/// Any game, with every field of its rules.
pub fn full_game(from: &mut Reader) -> Result<Game> {
    let board = board(from)?;
    let rules = Rules {
        convention: convention(from)?,
        second_sets: from.option(second_sets)?,
        first_holds: from.vertices()?,
        second_holds: from.vertices()?,
        turns: turns(from)?,
    };
    Ok(Game { board, rules })
}

pub fn outcome(from: &mut Reader) -> Result<Outcome> {
    from.one_of(&[Outcome::First, Outcome::Second, Outcome::Draw])
}

pub fn graph(from: &mut Reader) -> Result<Graph> {
    Ok(Graph { vertices: from.number()?, edges: from.pairs()? })
}

fn hypergraph(from: &mut Reader) -> Result<Hypergraph> {
    Ok(Hypergraph { vertices: from.number()?, edges: from.list(Reader::vertices)? })
}

fn board(from: &mut Reader) -> Result<Board> {
    Ok(match from.number()? {
        0 => Board::Hypergraph(hypergraph(from)?),
        1 => Board::Domination(graph(from)?),
        2 => Board::HGame(graph(from)?, graph(from)?),
        3 => Board::Ramsey(graph(from)?, graph(from)?),
        4 => Board::Sim(from.number()?),
        5 => {
            from.needs_version(3);
            Board::TotalDomination(graph(from)?)
        }
        _ => return Err(no_such_value()),
    })
}

fn convention(from: &mut Reader) -> Result<Convention> {
    let convention = from.one_of(&[
        Convention::AvoiderFirst,
        Convention::EnforcerFirst,
        Convention::AvoiderAvoider,
        Convention::MakerFirst,
        Convention::BreakerFirst,
        Convention::MakerMaker,
        Convention::Race,
        Convention::HitterFirst,
        Convention::HitterSecond,
        Convention::HitterHitter,
        Convention::WaiterClient,
        Convention::ClientWaiter,
    ])?;
    if convention.aim() == Aim::Hit || convention.has_offers() {
        from.needs_version(3);
    }
    Ok(convention)
}

fn second_sets(from: &mut Reader) -> Result<SecondSets> {
    Ok(match from.number()? {
        0 => SecondSets::Listed(from.list(Reader::vertices)?),
        1 => SecondSets::Pattern(graph(from)?),
        _ => return Err(no_such_value()),
    })
}

fn turns(from: &mut Reader) -> Result<Turns> {
    Ok(Turns {
        second_to_move: from.bool()?,
        opening: from.list(Reader::number)?,
        bias: [from.number()?, from.number()?],
        monotone: from.bool()?,
        limit: from.option(Reader::number)?,
    })
}

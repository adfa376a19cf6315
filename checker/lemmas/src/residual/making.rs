//! The rules for games in which sets are to be made. There, more vertices never harm a player.

use super::family::Family;
use super::game::Game;
use super::mask::Mask;
use super::rules::{COVERAGE, POTENTIAL, SUM};
use avoidcert_core::error::Result;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;

/// Whether the prover can do all here that can be done in `known`, and the opponent no more.
pub fn is_as_good<const W: usize>(game: &Game<W>, known: &Game<W>) -> Result<bool> {
    Ok(game.ours.covers_all(&known.ours, known.free)?
        && known.theirs.covers_all(&game.theirs, game.free)?)
}

/// The vertices that need an answer. After any other the prover completes a set, or loses nothing.
pub fn open<const W: usize>(game: &Game<W>, cases: &[Vec<Vertex>]) -> Result<Mask<W>> {
    require!(game.theirs.singles == Mask::EMPTY, COVERAGE, "the opponent completes a set");
    let threats = game.ours.singles;
    Ok(match threats.count() {
        0 => {
            require!(!cases.is_empty(), COVERAGE, "there is no case");
            game.ours.support() | game.theirs.support()
        }
        1 => threats,
        _ => Mask::EMPTY,
    })
}

/// `Pairs`: the prover answers one vertex of a pair with the other, which blocks the sets with both.
pub fn pairs<'m, const W: usize>(
    game: &Game<'m, W>,
    pairs: &[(Vertex, Vertex)],
) -> Result<Game<'m, W>> {
    let mut theirs = game.theirs.clone();
    theirs.larger.retain(|set| !pairs.iter().any(|&(a, b)| set.contains(a) && set.contains(b)));
    let paired: Vec<_> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
    game.against(theirs).after_theirs(&paired, false)
}

/// `Sum`: the prover answers in the part where the opponent has moved. No set is in both.
pub fn sum<'m, const W: usize>(game: &Game<'m, W>, part: &[Vertex]) -> Result<[Game<'m, W>; 2]> {
    let part = game.free_set(part.iter().copied())?;
    let is_whole = |set: &Mask<W>| set.is_subset(&part) || !set.meets(&part);
    require!(game.theirs.larger.iter().all(is_whole), SUM, "a set meets both parts");
    Ok([game.free - part, part].map(|other_part| game.against(game.theirs.blocked(other_part))))
}

/// `Potential`, by Erdős and Selfridge: the sum of 2^-size over the opponent's sets is under 1/2.
pub fn potential<const W: usize>(theirs: &Family<W>) -> Result<()> {
    let one: u128 = 1 << 64;
    let sum: u128 = theirs.larger.iter().map(|set| one >> set.count().min(64)).sum();
    let is_low = theirs.singles == Mask::EMPTY && sum < one / 2;
    require!(is_low, POTENTIAL, "the sum is 1/2 or more");
    Ok(())
}

//! The rules for games in which sets are to be made. There, more vertices never harm a player.

use super::family::Family;
use super::game::Game;
use super::mask::Mask;
use super::rules::{COVERAGE, FREE, POTENTIAL, SUM, WIN};
use avoidcert_core::error::Result;
use avoidcert_core::require;
use avoidcert_core::sets::{Vertex, normal};

/// Whether the prover can do all here that can be done in `known`, and the opponent no more.
pub fn is_as_good<const W: usize>(game: &Game<W>, known: &Game<W>) -> Result<bool> {
    Ok(game.ours.covers_all(&known.ours, known.free)?
        && known.theirs.covers_all(&game.theirs, game.free)?)
}

/// The vertices that need an answer. After any other the prover completes a set, or loses nothing.
pub fn open<const W: usize>(
    game: &Game<W>,
    cases: &[Vec<Vertex>],
    we_reply: bool,
) -> Result<Mask<W>> {
    require!(game.theirs.singles == Mask::EMPTY, COVERAGE, "the opponent completes a set");
    let threats = if we_reply { game.ours.singles } else { Mask::EMPTY };
    Ok(match threats.count() {
        0 => {
            require!(!cases.is_empty(), COVERAGE, "there is no case");
            game.ours.support() | game.theirs.support()
        }
        1 => threats,
        _ => Mask::EMPTY,
    })
}

/// `Pairs`: the prover answers a vertex with all its partners, which blocks the sets with both.
pub fn pairs<'m, const W: usize>(
    game: &Game<'m, W>,
    pairs: &[(Vertex, Vertex)],
    bias: u32,
) -> Result<Game<'m, W>> {
    let mut paired: Vec<_> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
    paired.sort_unstable();
    for same in paired.chunk_by(|a, b| a == b) {
        require!(same.len() <= bias as usize, FREE, "{} is named too often", same[0]);
    }
    require!(pairs.iter().all(|(a, b)| a != b), FREE, "a vertex is paired with itself");
    let mut theirs = game.theirs.clone();
    theirs.larger.retain(|set| !pairs.iter().any(|&(a, b)| set.contains(a) && set.contains(b)));
    game.against(theirs).after_theirs(&normal(paired))
}

/// `Sum`: the prover answers in the part where the opponent has moved. No set is in both.
pub fn sum<'m, const W: usize>(game: &Game<'m, W>, part: &[Vertex]) -> Result<[Game<'m, W>; 2]> {
    let part = game.free_set(part.iter().copied())?;
    let is_whole = |set: &Mask<W>| set.is_subset(&part) || !set.meets(&part);
    require!(game.theirs.larger.iter().all(is_whole), SUM, "a set meets both parts");
    Ok([game.free - part, part].map(|other_part| game.against(game.theirs.blocked(other_part))))
}

/// `Potential`, by Beck: the sum of (1 + bias)^-size over their sets is under 1 / (1 + bias).
pub fn potential<const W: usize>(theirs: &Family<W>, bias: u32) -> Result<()> {
    let one: u128 = 1 << 64;
    let base = u128::from(bias) + 1;
    let weight = |size: usize| base.checked_pow(size as u32).map_or(1, |power| one.div_ceil(power));
    let sum: u128 = theirs.larger.iter().map(|set| weight(set.count())).sum();
    let is_low = theirs.singles == Mask::EMPTY && base * sum < one;
    require!(is_low, POTENTIAL, "the sum is 1/{base} or more");
    Ok(())
}

/// `Win`: the prover, who is to move, completes a set.
pub fn win<const W: usize>(ours: &Family<W>) -> Result<()> {
    require!(ours.singles != Mask::EMPTY, WIN, "no move completes a set");
    Ok(())
}

/// The first game, once the opponent has all but `held` and `zone`, and the prover has `held`.
pub fn lemma<'m, const W: usize>(
    first: &Game<'m, W>,
    held: &[Vertex],
    zone: &[Vertex],
) -> Result<Game<'m, W>> {
    let named = first.free_set(held.iter().chain(zone).copied())?;
    first.after_their_set(first.free - named)?.after_ours(held)
}

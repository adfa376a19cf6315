//! The rules for games in which sets are to be avoided. There, a player with no safe move has lost.

use super::family::Family;
use super::game::Game;
use super::mask::Mask;
use super::proof::Outlast;
use super::rules::{COVERAGE, MIRROR, OUTLAST, REFUGE, SPLIT};
use super::timing::Timing;
use avoidcert_core::error::Result;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;

/// Whether the prover can do all here that can be done in `known`, and the opponent no more. The
/// board must also fill at the same time in both, which it never does if a vertex is dead.
pub fn is_as_good<const W: usize>(game: &Game<W>, known: &Game<W>) -> Result<bool> {
    let our_moves = known.safe_in(&known.ours);
    let their_moves = game.safe_in(&game.theirs);
    Ok((game.free == known.free || (game.has_dead_vertex() && known.has_dead_vertex()))
        && our_moves.is_subset(&game.free)
        && known.ours.covers_all(&game.ours, our_moves)?
        && their_moves.is_subset(&known.free)
        && game.theirs.covers_all(&known.theirs, their_moves)?)
}

/// The vertices that need an answer. Any other completes a set of the opponent's.
pub fn open<const W: usize>(game: &Game<W>, cases: &[Vec<Vertex>]) -> Result<Mask<W>> {
    require!(game.free != Mask::EMPTY, COVERAGE, "the board is full");
    require!(cases.iter().all(|case| case.len() == 1), COVERAGE, "a case is not one vertex");
    Ok(game.safe_in(&game.theirs))
}

/// `Refuge`: the prover can hold all these vertices, and they last until time is up.
pub fn refuge<const W: usize>(game: &Game<W>, refuge: &[Vertex], timing: &Timing) -> Result<()> {
    let held = game.free_set(refuge.iter().copied())?;
    require!(!game.ours.covers(&held), REFUGE, "the refuge holds a set");
    let claims = timing.claims_left(game.clock).map(|[ours, theirs]| ours.saturating_add(theirs));
    require!(claims.is_some_and(|claims| claims <= refuge.len()), REFUGE, "time may outlast it");
    Ok(())
}

/// `Outlast`: the prover answers a paired vertex with its partner, and any other from the reserve.
pub fn outlast<const W: usize>(game: &Game<W>, plan: &Outlast, forces: bool) -> Result<()> {
    let paired = || plan.pairs.iter().flat_map(|&(a, b)| [a, b]);
    let grouped = || plan.groups.iter().flatten().copied();
    let named = game.free_set(plan.reserve.iter().copied().chain(paired()).chain(grouped()))?;
    let reserve = Mask::of(plan.reserve.iter().copied());
    require!(reserve.is_subset(&game.theirs.singles), OUTLAST, "the reserve is not private");
    for group in &plan.groups {
        allows_one_move(&game.theirs, group)?;
    }
    let moves = plan.groups.len() + (game.safe_in(&game.theirs) - named).count();
    require!(moves <= plan.reserve.len(), OUTLAST, "the reserve cannot answer {moves} moves");
    mirror(game, reserve | Mask::of(paired()), &plan.pairs)?;
    let may_fill = game.free.count() <= 2 * (moves + plan.pairs.len());
    refute(&game.theirs, plan, forces && may_fill)
}

/// `outlast`: the family covers any two vertices of the group.
fn allows_one_move<const W: usize>(theirs: &Family<W>, group: &[Vertex]) -> Result<()> {
    for (place, &a) in group.iter().enumerate() {
        for &b in &group[..place] {
            let conflict = theirs.covers(&Mask::of([a, b]));
            require!(conflict, OUTLAST, "the opponent can hold both {b} and {a}");
        }
    }
    Ok(())
}

/// `mirror`: each of our sets among the replies holds a whole pair, so the prover never has it, or
/// the opponent has completed a set first with its partners.
fn mirror<const W: usize>(
    game: &Game<W>,
    replies: Mask<W>,
    pairs: &[(Vertex, Vertex)],
) -> Result<()> {
    let is_barred = |a, b| game.ours.singles.contains(a) && !game.theirs.singles.contains(b);
    let in_reserve = replies - Mask::of(pairs.iter().flat_map(|&(a, b)| [a, b]));
    let has_unsafe_reply = in_reserve.meets(&game.ours.singles)
        || pairs.iter().any(|&(a, b)| is_barred(a, b) || is_barred(b, a));
    require!(!has_unsafe_reply, MIRROR, "a reply completes a set at once");
    for set in game.ours.larger.iter().filter(|set| set.is_subset(&replies)) {
        let holds_a_pair = pairs.iter().any(|&(a, b)| set.contains(a) && set.contains(b));
        let both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let partners = Mask::of(both_ways.filter(|&(a, _)| set.contains(a)).map(|(_, b)| b));
        let is_harmless = holds_a_pair || game.theirs.covers(&partners);
        require!(is_harmless, MIRROR, "the replies may complete a set");
    }
    Ok(())
}

/// `split`: if it must be shown, whichever vertex of each pair the opponent claims completes a set.
fn refute<const W: usize>(theirs: &Family<W>, plan: &Outlast, is_needed: bool) -> Result<()> {
    // The opponent's vertices in each case that has completed no set so far.
    let mut pending = Vec::from_iter(is_needed.then_some(Mask::EMPTY));
    for &split in &plan.splits {
        let (Some(held), Some(&(a, b))) = (pending.pop(), plan.pairs.get(split as usize)) else {
            return Err(SPLIT.broken(format!("pair {split} is spare, or does not exist")));
        };
        let cases = [b, a].map(|vertex| held | Mask::of([vertex]));
        pending.extend(cases.into_iter().filter(|case| !theirs.covers(case)));
    }
    require!(pending.is_empty(), SPLIT, "the board may fill with no set complete");
    Ok(())
}

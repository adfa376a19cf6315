//! `#firstmoves` of a `.pg` file. No statement has room for such a rule, so a game is taken
//! without it only where that is shown to give the same answer.

use crate::game::arena::Arena;
use crate::game::group::Group;
use crate::game::names::MoveNames;
use crate::game::start::{Start, from_position};
use crate::game::{Player, Problem, Setup, words};
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Limits, Watch};
use crate::solve;
use avoidcert_check::{Game, Hypergraph, Vertex};
use itertools::Itertools;

/// Refuses a game whose result depends on the first move being one of those `listed`.
pub(super) fn check(game: &Game, listed: &[Vertex], start: &Start, names: &[String]) -> Result<()> {
    if listed.is_empty() {
        return Ok(());
    }
    let (arena, names) = (Arena::of_game(game, None)?, MoveNames::of_game(game, names));
    let position = &arena.setup.start;
    let watch = &Watch::running().unwrap_or_else(|| Watch::new(Limits::default()));
    let allowed = position.free().filter(|vertex| listed.contains(vertex)).collect_vec();
    if arena.ending(position, None).is_some() || stand_for_all(&allowed, &arena.setup, watch)? {
        return Ok(());
    }
    let list = names.list(allowed.iter().copied());
    if let Some(word) = names.split(start.moves.as_deref().unwrap_or_default()).first() {
        return match names.find(word) {
            Some(made) if !listed.contains(&arena.vertex_of(made)) => Err(Error::input(format!(
                "--moves, move 1: `{word}` is not in #firstmoves, which allows {list}"
            ))),
            _ => Ok(()),
        };
    }
    let mover = position.clock.mover;
    if !is_won_by(mover, game.clone(), watch)? {
        return Ok(());
    }
    for &vertex in &allowed {
        let mut next = position.clone();
        arena.claim(&mut next, vertex.into());
        if is_won_by(mover, from_position(game.clone(), &next), watch)? {
            return Ok(());
        }
    }
    Err(Error::input(format!(
        "the answer depends on #firstmoves: {} does better with a first move that it forbids. \
         Certify each allowed one ({list}) with --moves, or remove the section to allow all",
        ["Black", "White"][mover]
    )))
}

/// Whether each free vertex is the image of one of these under a symmetry of the position.
fn stand_for_all(allowed: &[Vertex], setup: &Setup, watch: &Watch) -> Result<bool> {
    let held = Player::BOTH.map(|player| Hypergraph {
        vertices: setup.order(),
        edges: vec![setup.start.held_by(Some(player)).collect()],
    });
    let group = Group::of(&[&setup.families[..], &held].concat(), watch)?;
    // Each symmetry is a product of one map from every level, the deepest first.
    let mut reached: Vec<usize> = allowed.iter().map(|vertex| vertex.index()).collect();
    for level in group.levels.iter().rev() {
        let pairs = level.cosets.iter().cartesian_product(&reached);
        reached = pairs.map(|(coset, &vertex)| usize::from(coset.map[vertex])).unique().collect();
    }
    Ok(reached.len() == setup.start.free().count())
}

/// White's aim is only that Black does not win.
fn is_won_by(player: Player, game: Game, watch: &Watch) -> Result<bool> {
    let certified =
        solve::single(Problem::Game(game), solve::ProofKinds::Any, &Notes::default(), watch)?;
    Ok(words::outcome(&certified.claims()[0]) == player.wins())
}

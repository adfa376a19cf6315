//! Making a folder of jobs.

use super::folder::{Folder, Plan, Question};
use super::join::Round;
use super::tally::Tally;
use super::{guess, shortcut};
use crate::game::Problem;
use crate::game::arena::Arena;
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::files::with_lock;
use crate::runtime::limits::Watch;
use crate::runtime::text::Sink;
use crate::solve;
use std::path::Path;

/// Opening one node takes a whole position for each move.
const MOST_VERTICES: u32 = 4096;

/// A folder that holds this game already keeps its results. Its jobs are split further only if more are
/// wanted than before.
pub(crate) fn split(
    problem: Problem,
    notes: Notes,
    wanted: usize,
    path: &Path,
    warn: Sink,
    watch: &Watch,
) -> Result<Tally> {
    let Problem::Game(game) = problem else {
        return usage("only a game can be split, and this is a formula");
    };
    let arena = Arena::of_game(&game, None)?;
    arena.setup.convention.require_replay_proofs("`split`")?;
    if arena.order() > MOST_VERTICES {
        return Err(Error::too_large(format!(
            "only a board of up to {MOST_VERTICES} vertices can be split"
        )));
    }
    let folder = Folder::create(path, game, notes)?;
    with_lock(path, || {
        let (plan, widens) = match folder.plan() {
            Ok(earlier) => (Plan { wanted, ..earlier }, wanted > earlier.wanted),
            Err(_) => (first_plan(&folder, &arena, wanted, watch)?, true),
        };
        let mut round = Round::gather(&folder, plan, warn, watch)?;
        round.list_jobs(widens, watch)?;
        Ok(round.tally())
    })
}

fn first_plan(folder: &Folder, arena: &Arena, wanted: usize, watch: &Watch) -> Result<Plan> {
    let question = |draw_winner| Question { draw_winner, expected: draw_winner };
    let questions = solve::draw_winners(arena.setup.convention).map(question).collect();
    let mut plan = Plan { wanted, questions, opened: Vec::new(), jobs: Vec::new() };
    let winners = shortcut::attempt(folder, &plan, watch)?;
    for (question, winner) in plan.questions.iter_mut().zip(winners) {
        question.expected = match winner {
            Some(winner) => winner,
            None => guess::winner(&folder.game, arena, question.draw_winner, watch.limits())?,
        };
    }
    Ok(plan)
}

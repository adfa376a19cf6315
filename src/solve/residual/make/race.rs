//! Shares the work between the depth-first search and the attacker's.
//!
//! Only the first can prove the defender's win. Either may prove the attacker's, and then the proof is
//! that of the one which needs fewer counted steps on one thread, so it does not depend on the threads.

use super::attack::{self, Attack, Attempt};
use super::game::Game;
use super::{ordering, search};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::Solved;
use crate::solve::residual::proved::Proved;
use crate::solve::residual::table::Table;
use crate::solve::residual::worker::{Need, Searched, Worker, run, run_together, steps_for};

/// A short depth-first search comes first, of about this many positions.
const FIRST_LOOKS: u64 = 200;
/// The steps of the first round. Each later one has a twelfth more, so little is lost in the last.
const FIRST_ROUND: u64 = 1_000;
/// The last round of the even race has this many steps, times 4 to the potential of the attacker's sets.
const LIGHTEST_ROUND: f64 = 48.0;
/// After the even race, the depth-first search gets this many steps for each of the attacker's.
const ODDS: u64 = 16;

struct Race<'a, B> {
    game: &'a Game<'a, B>,
    /// If the defender does without sets of his own, his moves before that.
    as_breaker: Option<&'a [usize]>,
    /// What several threads have left in a table would change the count.
    own_table: Table,
    watch: &'a Watch,
}

enum Finisher<'a> {
    DepthFirst(Solved),
    Attack(Box<dyn Attack + 'a>),
}

pub(super) fn solve<B: Bitboard>(game: &Game<B>, table: &Table, watch: &Watch) -> Result<Proved> {
    let race = Race { game, as_breaker: None, own_table: Table::new(), watch };
    if let Some(solved) = race.alone(FIRST_LOOKS * steps_for(game.size(), game.order) as u64)? {
        return Ok(Proved::Searched(solved));
    }
    if let Some((moves, rest)) = without_his_sets(game) {
        let as_breaker =
            Race { game: &rest, as_breaker: Some(&moves), own_table: Table::new(), watch };
        if let Finisher::DepthFirst(solved) = as_breaker.run(table)?
            && as_breaker.is_defended(&solved)
        {
            return Ok(Proved::Searched(solved));
        }
    }
    Ok(match race.run(table)? {
        Finisher::DepthFirst(solved) => Proved::Searched(solved),
        Finisher::Attack(attack) => Proved::Attacked(attack.script()?),
    })
}

/// A defender who wins as Breaker needs no sets of his own. This gives his best moves until the attacker
/// is to move, and the Maker-Breaker game after them, if a proof may then leave his sets out.
fn without_his_sets<'a, B: Bitboard>(game: &Game<'a, B>) -> Option<(Vec<usize>, Game<'a, B>)> {
    game.defender.as_ref()?;
    let mut rest = game.clone();
    let mut moves = Vec::new();
    while !rest.timing.attacks() {
        let best = ordering::best(&ordering::for_defender(&rest), &rest.support());
        moves.push(best.filter(|&vertex| !rest.counter_threats().has(vertex))?);
        rest = rest.after(moves[moves.len() - 1]);
    }
    rest.timing.answerable()?;
    Some((moves, Game { defender: None, ..rest }))
}

fn rounds() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_ROUND), |steps| Some(steps.saturating_add(steps / 12)))
}

impl<'a, B: Bitboard> Race<'a, B> {
    /// Each search keeps what it has learnt from round to round.
    fn run(&self, table: &Table) -> Result<Finisher<'a>> {
        let Some(mut attack) = attack::begin(self.game, self.watch)? else {
            return self.to_the_end(table);
        };
        let longest = self.even_steps(&*attack);
        for steps in rounds().take_while(|&steps| steps <= longest) {
            let (solved, attempt) = rayon::join(|| self.alone(steps), || attack.run(steps));
            match (solved?, attempt?) {
                (Some(solved), _) => return Ok(Finisher::DepthFirst(solved)),
                (None, Attempt::Won) => return Ok(Finisher::Attack(attack)),
                (None, Attempt::Failed) => {
                    drop(attack);
                    return self.to_the_end(table);
                }
                (None, Attempt::Unfinished) => {}
            }
        }
        self.at_odds(attack, table)
    }

    /// How long the rounds may get while each search has a thread. The heavier the attacker's sets, the
    /// likelier is her win. Where both players have sets, she has won as Maker already. The depth-first
    /// search is the better at a great many symmetries.
    fn even_steps(&self, attack: &dyn Attack) -> u64 {
        let sets = self.game.attacker.larger.iter();
        let potential: f64 = sets.map(|set| (-(set.count() as f64)).exp2()).sum();
        match self.game.defender {
            Some(_) => u64::MAX,
            None if !attack.knows_the_symmetries() => 0,
            None => (LIGHTEST_ROUND * 4_f64.powf(potential)) as u64,
        }
    }

    /// The depth-first search takes every thread, and the attacker's goes on slowly. Together the threads
    /// count at least the steps that one would need, so only the attacker's win leaves a doubt.
    fn at_odds(&self, mut attack: Box<dyn Attack + 'a>, table: &Table) -> Result<Finisher<'a>> {
        let threads = rayon::current_num_threads() as u64;
        let before = attack.spent();
        for steps in rounds() {
            let (solved, attempt) = rayon::join(
                || run_together(table, ODDS * steps, self.watch, |worker| self.depth_first(worker)),
                || attack.run(threads * steps),
            );
            match (solved?, attempt?) {
                (Some(solved), _) if self.is_defended(&solved) => {
                    return Ok(Finisher::DepthFirst(solved));
                }
                (_, Attempt::Won) => break,
                (Some(solved), _) => return Ok(Finisher::DepthFirst(solved)),
                (None, Attempt::Failed) => {
                    drop(attack);
                    return self.to_the_end(table);
                }
                (None, Attempt::Unfinished) => {}
            }
        }
        let steps = if self.as_breaker.is_some() { 0 } else { ODDS * (attack.spent() - before) };
        let solved =
            run(&Table::new(), Some(steps), self.watch, |worker| self.depth_first(worker))?;
        Ok(solved.map_or(Finisher::Attack(attack), Finisher::DepthFirst))
    }

    fn alone(&self, steps: u64) -> Result<Option<Solved>> {
        run(&self.own_table, Some(steps), self.watch, |worker| self.depth_first(worker))
    }

    fn to_the_end(&self, table: &Table) -> Result<Finisher<'a>> {
        let solved = run(table, None, self.watch, |worker| self.depth_first(worker))?;
        Ok(Finisher::DepthFirst(solved.expect("the effort is unlimited")))
    }

    /// Whether the attacker has the first move of the proof.
    fn attacks_first(&self) -> bool {
        self.game.timing.attacks() && self.as_breaker.is_none_or(<[_]>::is_empty)
    }

    fn is_defended(&self, solved: &Solved) -> bool {
        solved.mover_wins != self.attacks_first()
    }

    /// Gives the loser the vertices that are not relevant, and tells whether the mover wins.
    fn depth_first(&self, worker: &mut Worker) -> Searched<bool> {
        if let Some(moves) = self.as_breaker {
            moves.iter().for_each(|&vertex| worker.draft.moved(vertex));
            // With no pair, the step only drops his sets.
            worker.draft.paired(&[]);
        }
        let start = worker.draft.mark();
        let found = search::solve(worker, self.game, Need::Now)?;
        let outside = self.game.support().minus(&found.relevant);
        if self.game.defender.is_none() {
            worker.draft.insert(start, |draft| draft.give(&outside));
        }
        Ok(found.attacker_wins == self.attacks_first())
    }
}

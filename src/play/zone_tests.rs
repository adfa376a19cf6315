//! Whatever lemma proof the checker accepts, its strategy wins against every line of play.

use super::game::Play;
use super::reason::Reason;
use super::strategy::Strategy;
use super::{as_replay, summaries};
use crate::game::MoveId;
use crate::proof::certified::Certified;
use crate::proof::encoding::has_sum_or_potential;
use crate::proof::notes::Notes;
use crate::reference::lemma_proofs::random_proof;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::values::{Position, Solver, after};
use crate::runtime::limits::{Limits, Watch};
use avoidcert_check::{Claim, Outcome, Proof, Statement};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static IMAGINED_MOVES: AtomicUsize = AtomicUsize::new(0);
static POTENTIAL_MOVES: AtomicUsize = AtomicUsize::new(0);

fn wins_every_line(mut play: Play, referee: &Solver, position: Position, win: Outcome) -> bool {
    if let Some(result) = referee.ended(position) {
        return result == win;
    }
    let legal = referee.moves(position);
    if play.is_provers_turn() {
        let (MoveId(chosen), reason) = play.choose();
        IMAGINED_MOVES.fetch_add(matches!(reason, Reason::Imagines(..)).into(), Relaxed);
        POTENTIAL_MOVES.fetch_add(matches!(reason, Reason::Lightest).into(), Relaxed);
        return legal.contains(&chosen)
            && wins_every_line(play, referee, after(position, chosen), win);
    }
    legal.into_iter().all(|vertex| {
        let mut next = play.clone();
        next.observe(MoveId(vertex));
        wins_every_line(next, referee, after(position, vertex), win)
    })
}

#[test]
fn a_verified_lemma_proof_wins_every_line_and_expands() {
    fn property(seed: Seed) {
        let (nodes, claims) = random_proof(&mut Dice::new(seed));
        for (game, win) in claims {
            let referee = Solver::new(&game).unwrap();
            let statement = Statement::Single(Claim::Game(game, win));
            let proofs = vec![Proof::Zones(nodes.clone())];
            let Ok(certified) = Certified::of(statement, proofs, &Notes::default()) else {
                continue;
            };
            let strategy = Strategy::new(&certified, 0).unwrap();
            let wins = wins_every_line(Play::new(&strategy), &referee, [0, 0], win);
            assert!(wins, "{:?}", certified.verified());
            let expanded = as_replay(&certified, &Watch::new(Limits::default())).unwrap();
            let kind = if has_sum_or_potential(&nodes) { "lemma" } else { "zone" };
            assert_eq!([&certified, &expanded].map(|it| summaries(it)[0].kind), [kind, "replay"]);
        }
    }
    check(8000, property as fn(Seed));
    assert!(IMAGINED_MOVES.load(Relaxed) > 100 && POTENTIAL_MOVES.load(Relaxed) > 100);
}

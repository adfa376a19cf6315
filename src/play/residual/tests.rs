//! The strategy of a residual proof achieves its outcome against every line of play.

use super::examples;
use crate::game::{MoveId, Player, Setup};
use crate::play::game::Play;
use crate::play::{Strategy, as_replay};
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::reference::boards::{Set, hypergraph};
use crate::reference::general::{General, State, general_outcome};
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_rules::{CONVENTIONS, Setting};
use crate::reference::{residual_proofs, statements::provers};
use crate::runtime::limits::{Limits, Watch};
use crate::solve::prove_by_residual;
use avoidcert_check::{Board, Claim, Convention, Game, Outcome, Proof, Statement};
use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::{LazyLock, Mutex};

static KINDS: LazyLock<Mutex<HashSet<String>>> = LazyLock::new(Mutex::default);

fn holds_in_every_line(
    mut play: Play,
    referee: &General,
    state: State,
    allowed: [Outcome; 2],
) -> bool {
    if let Some(result) = referee.ended(state) {
        return allowed.contains(&result);
    }
    let legal = referee.moves(state);
    if play.is_provers_turn() {
        let MoveId(chosen) = play.choose().0;
        return legal.contains(&chosen)
            && holds_in_every_line(play, referee, referee.after(state, chosen), allowed);
    }
    legal.into_iter().all(|vertex| {
        let mut next = play.clone();
        next.observe(MoveId(vertex));
        holds_in_every_line(next, referee, referee.after(state, vertex), allowed)
    })
}

/// Two copies of a random board, and perhaps sets across them, so that sums and mirrors occur.
fn doubled(dice: &mut Dice) -> Game {
    let half = 4 + dice.below(2);
    let mut sets = Vec::new();
    for _ in 0..2 + dice.below(5) {
        let reach = if dice.one_in(6) { 2 * half } else { half };
        let set: Set =
            dice.shuffled(0..reach).into_iter().take(2 + dice.below(3) as usize).collect();
        sets.push(set.iter().map(|vertex| (vertex + half) % (2 * half)).collect());
        sets.push(set);
    }
    let board = Board::Hypergraph(hypergraph(2 * half + dice.below(2), sets));
    Game { board, rules: dice.pick(&CONVENTIONS).into() }
}

/// Half of them have a bias, an opening or a deadline, or several.
pub(in crate::play) fn some_game(dice: &mut Dice) -> Game {
    let mut game = if dice.one_in(2) { dice.general_game(9) } else { doubled(dice) };
    for setting in [Setting::Bias, Setting::Opening, Setting::Limit] {
        if dice.one_in(6) {
            dice.vary(&mut game, setting);
        }
    }
    game
}

#[test]
fn a_residual_proof_holds_in_every_line_and_expands() {
    fn property(seed: Seed) {
        assert_holds(some_game(&mut Dice::new(seed)));
    }
    check(1000, property as fn(Seed));
    // Two boards that no reduction shrinks: the triples of four vertices.
    let triples = (0..8).map(|out| (0..8).filter(|v| v / 4 == out / 4 && *v != out).collect());
    let board = Board::Hypergraph(hypergraph(8, triples));
    assert_holds(Game { board, rules: Convention::MakerFirst.into() });
    for (game, outcome, proof) in examples::clocked() {
        assert_proofs_hold(game, outcome, vec![proof]);
    }
    assert_eq!(KINDS.lock().unwrap().len(), 13, "some kind of step was never played");
}

/// A clocked game with proofs of random steps, which take liberties that no solver does.
pub(in crate::play) fn with_random_proofs(dice: &mut Dice) -> (Game, Outcome, Vec<Proof>) {
    let game = residual_proofs::some_game(dice, 8, true);
    let outcome = general_outcome(&game).unwrap();
    let steps =
        |prover| residual_proofs::prove(&game, (outcome, prover), true, None, dice).unwrap();
    let proofs =
        provers(outcome).into_iter().map(steps).map(|steps| examples::proof(&steps)).collect();
    (game, outcome, proofs)
}

#[test]
fn a_proof_of_random_steps_holds_in_every_line_and_expands() {
    fn property(seed: Seed) {
        let (game, outcome, proofs) = with_random_proofs(&mut Dice::new(seed));
        assert_proofs_hold(game, outcome, proofs);
    }
    check(3000, property as fn(Seed));
}

fn assert_holds(game: Game) {
    let setup = Setup::new(&game).unwrap();
    if let Some((outcome, proofs)) = prove_by_residual(&setup, &Watch::new(Limits::default())) {
        assert_proofs_hold(game, outcome, proofs);
    }
}

fn assert_proofs_hold(game: Game, outcome: Outcome, proofs: Vec<Proof>) {
    assert_eq!(Some(outcome), general_outcome(&game));
    for proof in &proofs {
        let Proof::Residual(script) = proof else { panic!("{proof:?}") };
        let meter = Default::default();
        let kinds = script.steps(&meter).map(|step| format!("{:?}", discriminant(&step.unwrap())));
        KINDS.lock().unwrap().extend(kinds);
    }
    let referee = General::new(&game).unwrap();
    let statement = Statement::Single(Claim::Game(game.clone(), outcome));
    let certified = Certified::of(statement, proofs, &Notes::default()).unwrap();
    for (index, prover) in Player::provers(outcome).enumerate() {
        let strategy = Strategy::new(&certified, index).unwrap();
        let allowed = [outcome, prover.wins()];
        assert!(
            holds_in_every_line(Play::new(&strategy), &referee, referee.start, allowed),
            "{game:?}"
        );
    }
    as_replay(&certified, &Watch::new(Limits::default())).unwrap();
}

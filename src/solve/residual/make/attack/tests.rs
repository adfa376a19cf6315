//! The attacker's search alone, against brute force. Every proof goes through the checker.

use super::{Attempt, begin};
use crate::game::{Player, Setup};
use crate::reference::boards::{Set, hypergraph};
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_rules::Setting;
use crate::runtime::limits::{Limits, Watch};
use crate::solve::large_set::LargeSet;
use crate::solve::residual::make::game::Game as Residual;
use crate::solve::residual::make::timing::Schedule;
use crate::solve::tests::assert_proved;
use avoidcert_check::Convention::{BreakerFirst, MakerFirst, MakerMaker, Race};
use avoidcert_check::{Board, Claim, Game, Meter, Proof, ResidualStep, Script};

/// The checked proof of this player's win, if the search finds one.
fn attack(game: &Game, attacker: Player) -> Option<Script> {
    let (setup, watch) = (Setup::new(game).unwrap(), Watch::new(Limits::default()));
    let schedule = Schedule::new(&setup, attacker);
    let first = Residual::<LargeSet>::first(&setup, schedule.start());
    let mut search = begin(&first, &watch).unwrap().unwrap();
    let Attempt::Won = search.run(u64::MAX).unwrap() else { return None };
    let script = search.script().unwrap();
    assert_proved(
        Claim::Game(game.clone(), attacker.wins()),
        vec![Proof::Residual(script.clone())],
    );
    Some(script)
}

/// Random sets and their rotations by some step, under random making rules.
fn random_game(dice: &mut Dice, order: u32) -> (Game, Player) {
    let step = dice.pick(&[1, 2, order]);
    let mut sets = Vec::new();
    for _ in 0..step + dice.below(step + 2) {
        let set: Vec<u32> = (0..3 + dice.below(3)).map(|_| dice.below(order)).collect();
        let rotated = |turns: u32| set.iter().map(|v| (v + turns * step) % order).collect::<Set>();
        sets.extend((0..order).map(rotated));
    }
    let convention = dice.pick(&[MakerFirst, BreakerFirst, MakerMaker, Race]);
    let mut game =
        Game { board: Board::Hypergraph(hypergraph(order, sets)), rules: convention.into() };
    for setting in [Setting::Holds, Setting::Mover, Setting::Opening, Setting::Bias, Setting::Limit]
    {
        let mut varied = game.clone();
        dice.vary(&mut varied, setting);
        if dice.one_in(3) && Setup::new(&varied).is_ok_and(|it| it.winner_at_start().is_none()) {
            game = varied;
        }
    }
    (game, if convention == BreakerFirst { Player::Second } else { Player::First })
}

/// On so few vertices it tries every move, and so misses no win.
#[test]
fn it_wins_exactly_the_small_games_that_the_attacker_wins() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let order = 6 + dice.below(5);
        let (game, attacker) = random_game(&mut dice, order);
        let wins = general_outcome(&game) == Some(attacker.wins());
        assert_eq!(attack(&game, attacker).is_some(), wins, "{game:?}");
    }
    check(600, property as fn(Seed));
}

#[test]
fn its_lemmas_and_their_images_pass_the_checker() {
    let mut dice = Dice::new(Seed(1));
    let (mut lemmas, mut images) = (0, 0);
    for _ in 0..300 {
        let order = 12 + dice.below(5);
        let (game, attacker) = random_game(&mut dice, order);
        let Some(script) = attack(&game, attacker) else { continue };
        for step in script.steps(&Meter::default()) {
            match step.unwrap() {
                ResidualStep::Lemma(..) => lemmas += 1,
                ResidualStep::Seen(_, swaps) => images += usize::from(!swaps.is_empty()),
                _ => {}
            }
        }
    }
    assert!(lemmas > 20 && images > 20, "{lemmas} lemmas, {images} images");
}

//! Naive provers for small instances. Each can be told to cheat in one way, and so to "prove" what is false.

pub mod formula;
pub mod general;
pub mod lists;
pub mod parts;
pub mod replay;
pub mod residual;
pub mod zones;

use crate::reference::constructions::is_legitimate;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, POLICIES};
use crate::reference::sim::Rulebook;
use crate::reference::statements::{deferring, provers};
use crate::reference::values::{Solver, is_of_the_papers, outcome, truth};
use crate::support::{certificate, in_full};
use avoidcert_check::{Board, Certificate, Claim, Construction, Game, Meter, Outcome, Proof};
use avoidcert_check::{Form, Statement, Vertex};

pub fn true_claim(game: Game) -> Claim {
    let outcome = outcome(&game).unwrap();
    Claim::Game(game, outcome)
}

fn formula_claim(dice: &mut Dice, most_variables: u32) -> Claim {
    let formula = dice.formula(most_variables);
    let truth = truth(&formula).unwrap();
    Claim::Formula(formula, truth)
}

fn any_claim(dice: &mut Dice) -> Claim {
    if dice.one_in(4) { formula_claim(dice, 5) } else { true_claim(dice.game(6)) }
}

/// Proofs of a true claim, of any kind.
pub fn proofs_of(claim: &Claim, dice: &mut Dice) -> Vec<Proof> {
    match claim {
        Claim::Formula(given, truth) => vec![formula::prove(given, *truth)],
        Claim::Game(game, outcome) => {
            let prove = |prover| {
                let solver = || Solver::new(game).unwrap();
                let order = solver().vertices;
                let mut cores = dice.below(order + 1)..=order;
                let by_zones = |core| zones::prove(game, *outcome, prover, core, None);
                // Not every Avoider-Avoider win has a zone proof.
                dice.one_in(2).then(|| cores.find_map(by_zones)).flatten().unwrap_or_else(|| {
                    let symmetries = replay::some_symmetries(&solver());
                    replay::prove(solver, (game.rules.convention, *outcome, prover), symmetries)
                })
            };
            provers(*outcome).into_iter().map(prove).collect()
        }
    }
}

/// `None` if a hypothesis fails, or the target is too large for these provers.
pub fn reduction(
    source: Claim,
    construction: Construction,
    dice: &mut Dice,
) -> Option<Certificate> {
    let (game, outcome) = construction.apply(&source, &Meter::default()).ok()?;
    let core = match &source {
        Claim::Formula(formula, _) if formula.slots().last() <= Some(&2) => 10,
        Claim::Game(Game { board: Board::Hypergraph(sets), .. }, _) => sets.vertices,
        _ => return None,
    };
    let too_large = match &game.board {
        Board::HGame(host, pattern) => host.vertices > 12 + pattern.vertices,
        Board::Domination(graph) => graph.vertices > 63,
        _ => false,
    };
    let mut proofs = (!too_large).then(|| proofs_of(&source, dice))?;
    for prover in provers(outcome) {
        let by_zones = |core| zones::prove(&game, outcome, prover, core, None);
        proofs.push(by_zones(core).or_else(|| (core == 0).then(|| by_zones(2))?)?);
    }
    Some(certificate(Statement::Reduction(source, construction), proofs))
}

pub fn legitimate_order(source: &Claim) -> Certificate {
    let Claim::Formula(given, truth) = source else { unreachable!() };
    let (game, outcome) = Construction::AvoiderEnforcer.apply(source, &Meter::default()).unwrap();
    let solver = || Solver::restricted(&game, is_legitimate).unwrap();
    let strategy =
        replay::prove(solver, (game.rules.convention, outcome, provers(outcome)[0]), Vec::new());
    let proofs = [formula::prove(given, *truth), strategy];
    certificate(Statement::LegitimateOrder(given.clone(), *truth), proofs)
}

/// Whether or not v lies in every losing set with u.
pub fn dominance(game: Game, outcome: Outcome, u: u32, v: u32) -> Certificate {
    let prove = |prover| {
        let solver = || deferring(&game, prover, Vertex(u), Vertex(v)).unwrap();
        replay::prove(solver, (game.rules.convention, outcome, prover), Vec::new())
    };
    let proofs: Vec<_> = provers(outcome).into_iter().map(prove).collect();
    certificate(Statement::Dominance(game, outcome, Vertex(u), Vertex(v)), proofs)
}

fn some_dominance(dice: &mut Dice) -> Option<Certificate> {
    let game = dice.game(6);
    let mut solver = Solver::new(&game).filter(|solver| solver.vertices > 1)?;
    let (u, v) = (dice.below(solver.vertices), dice.below(solver.vertices));
    let dominates = u != v && solver.sets.iter().all(|set| set >> u & 1 <= set >> v & 1);
    dominates.then(|| dominance(game, solver.value([0, 0]), u, v))
}

fn some_losing_play(dice: &mut Dice) -> Option<Certificate> {
    let policy = dice.pick(&POLICIES);
    let rules = Rulebook::new(5, policy).unwrap();
    let play = replay::random_play(&rules, dice);
    let lost = play.len() % 2 == 1;
    lost.then(|| certificate(Statement::SimPolicy(5, policy, false), [replay::line(&play)]))
}

/// A game, after another claim now and then.
fn some_general(dice: &mut Dice) -> Certificate {
    let (mut claims, mut proofs) = (Vec::new(), Vec::new());
    if dice.one_in(10) {
        let given = dice.formula(4);
        let truth = truth(&given).unwrap();
        proofs.push(formula::prove(&given, truth));
        claims.push(Claim::Formula(given, truth));
    }
    for _ in 0..if claims.is_empty() && dice.one_in(10) { 2 } else { 1 } {
        let game = dice.general_game(6);
        let outcome = general_outcome(&game).unwrap();
        proofs.extend(general::proofs_of(&game, outcome, dice).unwrap());
        claims.push(Claim::Game(game, outcome));
    }
    in_full(claims, proofs)
}

/// Under a convention that is older than this board, and in the short form if there is one.
pub fn with_total_domination(dice: &mut Dice) -> Certificate {
    loop {
        let game = Game { board: Board::TotalDomination(dice.graph(6)), ..dice.general_game(6) };
        let Some(outcome) = general_outcome(&game) else { continue };
        let proofs = general::proofs_of(&game, outcome, dice).unwrap();
        let form = if is_of_the_papers(&game) { Form::Short } else { Form::Full };
        return Certificate { form, ..in_full(vec![Claim::Game(game, outcome)], proofs) };
    }
}

/// A valid certificate of any statement, except that a policy always wins.
pub fn valid(dice: &mut Dice) -> Certificate {
    let kind = dice.below(56);
    loop {
        let made = match kind {
            0..16 => {
                let claim = any_claim(dice);
                let proofs = proofs_of(&claim, dice);
                Some(certificate(Statement::Single(claim), proofs))
            }
            16..19 => {
                let (source, target) = (any_claim(dice), any_claim(dice));
                let proofs = [proofs_of(&source, dice), proofs_of(&target, dice)].concat();
                Some(certificate(Statement::Pair([source, target]), proofs))
            }
            19..25 => reduction(true_claim(dice.source(4)), dice.construction(), dice),
            25 => reduction(formula_claim(dice, 2), dice.construction(), dice),
            26 | 27 => Some(legitimate_order(&formula_claim(dice, 2))),
            28..31 => some_dominance(dice),
            31 => some_losing_play(dice),
            _ => Some(some_general(dice)),
        };
        if let Some(certificate) = made {
            return certificate;
        }
    }
}

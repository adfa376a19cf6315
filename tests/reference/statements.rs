//! Whether a statement is true, by brute force. An ill-formed one is false.

use super::constructions::{is_legitimate, target};
use super::general::{General, general_outcome};
use super::offers::has_offers;
use super::sim::Rulebook;
use super::values::{Solver, WINS, is_free, is_of_the_papers, mover, outcome, truth};
use avoidcert_check::{Claim, Construction, Game, Outcome, Statement, Vertex};

pub fn claim_holds(claim: &Claim) -> bool {
    match claim {
        Claim::Formula(formula, claimed) => truth(formula) == Some(*claimed),
        // The papers' games have a reference of their own, written from the papers.
        Claim::Game(game, claimed) if is_of_the_papers(game) => outcome(game) == Some(*claimed),
        Claim::Game(game, claimed) => general_outcome(game) == Some(*claimed),
    }
}

/// The players who need a strategy for this outcome.
pub fn provers(outcome: Outcome) -> Vec<usize> {
    (0..2).filter(|&player| outcome != WINS[1 - player]).collect()
}

/// The game in which this player never claims v while u is free.
pub fn deferring(
    game: &Game,
    player: usize,
    Vertex(u): Vertex,
    Vertex(v): Vertex,
) -> Option<Solver> {
    Solver::restricted(game, move |at, w| mover(at) != player || w != v || !is_free(at, u))
}

fn dominance_holds(game: &Game, claimed: Outcome, u: Vertex, v: Vertex) -> bool {
    let succeeds = |mut solver: Solver| {
        let within = |set: &u64| set >> u.0 & 1 <= set >> v.0 & 1;
        u != v
            && u.0.max(v.0) < solver.vertices
            && solver.sets.iter().all(within)
            && solver.value([0, 0]) == claimed
    };
    provers(claimed).into_iter().all(|player| deferring(game, player, u, v).is_some_and(succeeds))
}

pub fn holds(statement: &Statement) -> bool {
    match statement {
        Statement::Single(claim) => claim_holds(claim),
        Statement::Pair([source, target]) => claim_holds(source) && claim_holds(target),
        Statement::Reduction(source, construction) => {
            let kept = |(game, claimed)| outcome(&game) == Some(claimed);
            claim_holds(source) && target(source, construction).is_some_and(kept)
        }
        Statement::LegitimateOrder(formula, claimed) => {
            let source = Claim::Formula(formula.clone(), *claimed);
            let kept = |(game, claimed)| {
                Solver::restricted(&game, is_legitimate).unwrap().value([0, 0]) == claimed
            };
            claim_holds(&source)
                && target(&source, &Construction::AvoiderEnforcer).is_some_and(kept)
        }
        Statement::Dominance(game, claimed, u, v) => dominance_holds(game, *claimed, *u, *v),
        Statement::SimPolicy(points, policy, wins) => {
            Rulebook::new(*points, *policy).is_some_and(|rules| {
                if *wins { rules.always_wins() } else { rules.losing_play().is_some() }
            })
        }
        Statement::Unbeaten(game, _) if has_offers(game) => false,
        Statement::Unbeaten(game, player) => General::new(game).is_some_and(|mut game| {
            game.if_run_out == Outcome::Draw && game.value(game.start) != WINS[1 - *player as usize]
        }),
    }
}

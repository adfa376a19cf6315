//! Proofs of the kind that a lemma or a construction of the papers asks for, whatever it costs.

use super::canonical::Symmetries;
use super::choice::prove_game;
use super::proof_kinds::ProofKinds;
use super::question::Question;
use super::replay;
use super::zones::{self, Request};
use crate::game::{Convention, Player, Restriction, Setup};
use crate::runtime::error::{Result, usage};
use crate::runtime::limits::Watch;
use avoidcert_check::{Game, Outcome, Proof, Vertex, ZoneNode};

/// Solves Avoider-Enforcer with a zone proof, which the constructions can carry to their targets.
pub(crate) fn prove_by_zones(
    game: &Game,
    keep_hits: bool,
    watch: &Watch,
) -> Result<(Outcome, Vec<ZoneNode>)> {
    let setup = Setup::new(game)?;
    let Convention::AvoiderEnforcer { avoider } = setup.convention else {
        return usage("the source must be an Avoider-Enforcer game");
    };
    let found = zones::solve(&setup, Request { avoider, keep_hits, effort: u64::MAX }, watch)?;
    let (winner, nodes) = found.expect("the effort is unlimited");
    Ok((winner.wins(), nodes))
}

/// The winner's replay proof on a Theorem 1 hypergraph, both players keeping the legitimate order.
pub(crate) fn prove_in_legitimate_order(game: &Game, watch: &Watch) -> Result<Proof> {
    restricted(&Setup::new(game)?, Player::First, Restriction::LegitimateOrder, watch)
}

/// Replay proofs of the outcome in which no prover claims v while u is free.
pub(crate) fn prove_deferring(
    game: &Game,
    u: Vertex,
    v: Vertex,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let setup = Setup::new(game)?;
    let (outcome, _) = prove_game(game, ProofKinds::Any, watch)?;
    let proof = |player: Player| {
        let draw_goes_to = if outcome == Outcome::Draw { player } else { player.other() };
        restricted(&setup, draw_goes_to, Restriction::Defers { player, u, v }, watch)
    };
    Ok((outcome, Player::provers(outcome).map(proof).collect::<Result<_>>()?))
}

fn restricted(
    setup: &Setup,
    draw_goes_to: Player,
    restriction: Restriction,
    watch: &Watch,
) -> Result<Proof> {
    let question = Question::new(setup.convention, draw_goes_to).under(restriction);
    let no_symmetry = Symmetries::default();
    (replay::answer(setup, &no_symmetry, question, watch)?.proof)()
}

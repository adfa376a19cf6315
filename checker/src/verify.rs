//! From bytes to a verdict: which proofs each statement needs.

use crate::demand::{self, Goal, Player, Restriction};
use crate::error::{Error, Result, require};
use crate::kernel::{formula, replay, zones};
use crate::{Board, Certificate, Claim, Construction, Game, Outcome, Proof, Rules, Sim};
use crate::{Statement, codec, limits::Allowance};

/// A certificate whose statement is true. Only `verify` makes one. It prints as the statement.
#[derive(Debug)]
pub struct Verified {
    certificate: Certificate,
    claims: Vec<Claim>,
}

impl Verified {
    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }

    /// The claims in the order of their proofs, with any target that the checker built.
    /// `LegitimateOrder` and `Dominance` prove their game's claim under their restriction.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }
}

/// Decodes a certificate and checks its proofs against its statement.
pub fn verify(bytes: &[u8]) -> Result<Verified> {
    let (certificate, mut room) = codec::decode(bytes)?;
    let (mut proofs, work) = (certificate.proofs.iter(), &mut { Allowance::WORK });
    let mut reduce = |source: Claim, construction: &Construction| {
        let (game, outcome) = construction.build(&source, &mut room)?;
        Ok::<_, Error>(vec![source, Claim::Game(game, outcome)])
    };
    let (claims, restriction) = match certificate.statement.clone() {
        Statement::Single(claim) => (vec![claim], None),
        Statement::Pair(source, target) => (vec![source, target], None),
        Statement::Reduction(source, construction) => (reduce(source, &construction)?, None),
        Statement::LegitimateOrder(formula, truth) => {
            let claims = reduce(Claim::Formula(formula, truth), &Construction::AvoiderEnforcer)?;
            (claims, Some(Restriction::LegitimateOrder))
        }
        Statement::Dominance(game, outcome, u, v) => {
            (vec![Claim::Game(game, outcome)], Some(Restriction::Defers(u, v)))
        }
        Statement::SimPolicy(points, policy, wins) => {
            let (sim, sets) = (Sim::new(points, policy)?, Board::Sim(points).losing_sets()?);
            let Some(Proof::Replay(proof)) = proofs.next() else { return Err(wrong_proof()) };
            replay::check(proof, &sets, (room, work), demand::in_policy(sim, wins))?;
            (Vec::new(), None)
        }
    };
    for claim in &claims {
        match claim {
            Claim::Formula(given, truth) => match proofs.next() {
                Some(Proof::Formula(nodes)) => formula::check(nodes, given, *truth, room)?,
                _ => return Err(wrong_proof()),
            },
            Claim::Game(game, outcome) => {
                check_game((game, *outcome, restriction), &mut proofs, (room, work))?;
            }
        }
    }
    require!(proofs.next().is_none(), "proofs", "there is a spare proof");
    Ok(Verified { certificate, claims })
}

fn check_game(
    (&Game { ref board, rules }, outcome, restriction): (&Game, Outcome, Option<Restriction>),
    proofs: &mut std::slice::Iter<Proof>,
    (mut room, work): (Allowance, &mut Allowance),
) -> Result<()> {
    let sets = board.build(&mut room)?;
    let well_formed = match rules {
        Rules::AvoiderAvoider => {
            !matches!(board, Board::Domination(_)) && !sets.edges.contains(&Vec::new())
        }
        Rules::AvoiderFirst | Rules::EnforcerFirst => outcome != Outcome::Draw,
    };
    require!(well_formed, "statement", "these rules do not go with this board or this outcome");
    if let Some(Restriction::Defers(u, v)) = restriction {
        let dominates = sets.edges.iter().all(|set| !set.contains(&u) || set.contains(&v));
        let fits = dominates && u != v && u.max(v).0 < sets.vertices;
        require!(fits, "hypothesis", "Lemma 1 needs two vertices, with {v} in every set with {u}");
    }
    let losses = [(Player::First, Outcome::Second), (Player::Second, Outcome::First)];
    for (prover, _) in losses.into_iter().filter(|&(_, loss)| outcome != loss) {
        let goal = Goal { prover, rules, outcome };
        match proofs.next() {
            Some(Proof::Zones(nodes)) if restriction.is_none() => {
                zones::check(nodes, &sets, goal, (room, work))?;
            }
            Some(Proof::Replay(proof)) => {
                // For the lists of the sets at each vertex, which `in_game` makes.
                sets.edges.iter().try_for_each(|set| room.charge(set.len(), 16))?;
                let symmetric = restriction.is_none() || proof.symmetries.is_empty();
                require!(symmetric, "symmetry", "a restricted game takes no symmetries");
                let demand = demand::in_game(&sets, goal, restriction);
                replay::check(proof, &sets, (room, work), demand)?;
            }
            _ => return Err(wrong_proof()),
        }
    }
    Ok(())
}

fn wrong_proof() -> Error {
    Error::Rejected("proofs", "a proof is missing, or is of the wrong kind".into())
}

//! From bytes to a verdict: which proofs each statement needs.

use crate::{Player::*, Statement::*, kernel::*, *};

const WRONG: &str = "a proof is missing, or is of the wrong kind";

/// A certificate whose statement is true. Only `verify` makes one. It prints as the statement.
#[derive(Debug)]
pub struct Verified(Certificate, Vec<Claim>);

impl Verified {
    pub fn certificate(&self) -> &Certificate {
        &self.0
    }

    /// The claims in the order of their proofs, with any target that the checker built.
    /// `LegitimateOrder` and `Dominance` prove their game's claim under their restriction.
    pub fn claims(&self) -> &[Claim] {
        &self.1
    }
}

/// Decodes a certificate and checks its proofs against its statement.
pub fn verify(bytes: &[u8]) -> Result<Verified> {
    refunding(|| {
        let certificate = decode(bytes)?;
        let (statement, proofs) = (&certificate.statement, &mut certificate.proofs.iter());
        let claims = claims(statement.clone())?;
        claims.iter().try_for_each(|claim| refunding(|| check_claim(claim, statement, proofs)))?;
        if let SimPolicy(points, policy, wins) = *statement {
            let (sim, sets) = (Sim::new(points, policy)?, Board::Sim(points).build()?);
            let Some(Proof::Replay(proof)) = proofs.next() else { return reject("proofs", WRONG) };
            replay::check(proof, &sets, |turn| in_policy(&sim, wins, turn))?;
        }
        require!(proofs.next().is_none(), "proofs", "there is a spare proof");
        Ok(Verified(certificate, claims))
    })
}

fn claims(statement: Statement) -> Result<Vec<Claim>> {
    let (source, construction) = match statement {
        Single(claim) => return Ok(vec![claim]),
        Pair(source, target) => return Ok(vec![source, target]),
        Dominance(game, outcome, ..) => return Ok(vec![Claim::Game(game, outcome)]),
        SimPolicy(..) => return Ok(Vec::new()),
        Reduction(source, construction) => (source, construction),
        LegitimateOrder(f, truth) => (Claim::Formula(f, truth), Construction::AvoiderEnforcer),
    };
    construction.build(&source).map(|(game, outcome)| vec![source, Claim::Game(game, outcome)])
}

fn check_claim(claim: &Claim, stated: &Statement, proofs: &mut Iter<Proof>) -> Result<()> {
    let (&Game { ref board, rules }, outcome) = match claim {
        Claim::Game(game, outcome) => (game, *outcome),
        Claim::Formula(given, truth) => match proofs.next() {
            Some(Proof::Formula(nodes)) => return formula::check(nodes, given, *truth),
            _ => return reject("proofs", WRONG),
        },
    };
    let (sets, drawn) = (board.build()?, outcome == Outcome::Draw);
    let undefined = matches!(board, Board::Domination(_)) || sets.edges.contains(&Vec::new());
    let well_formed = if rules == Rules::AvoiderAvoider { !undefined } else { !drawn };
    require!(well_formed, "statement", "these rules do not go with this board or this outcome");
    if let Dominance(.., u, v) = stated {
        let dominates = sets.edges.iter().all(|set| !set.contains(u) || set.contains(v));
        let fits = dominates && u != v && u.max(v).0 < sets.vertices;
        require!(fits, "hypothesis", "Lemma 1 needs two vertices, with {v} in every set with {u}");
    }
    let restricted = matches!(stated, Dominance(..) | LegitimateOrder(..));
    let avoiding = [rules != Rules::EnforcerFirst, rules != Rules::AvoiderFirst];
    for prover in [First, Second].into_iter().filter(|&p| drawn || outcome as u8 == p as u8) {
        let (avoids, opponent_avoids) = (avoiding[prover as usize], avoiding[1 - prover as usize]);
        let goal = Goal { prover, avoids, opponent_avoids, forces: opponent_avoids && !drawn };
        refunding(|| match proofs.next() {
            Some(Proof::Zones(nodes)) if !restricted => zones::check(nodes, &sets, goal),
            Some(Proof::Replay(proof)) => {
                let symmetric = !restricted || proof.symmetries.is_empty();
                require!(symmetric, "symmetry", "a restricted game takes no symmetries");
                // For the lists of the sets at each vertex, which `in_game` makes.
                sets.edges.iter().try_for_each(|set| MEMORY.charge(set.len(), 16))?;
                replay::check(proof, &sets, in_game(&sets, goal, stated))
            }
            _ => reject("proofs", WRONG),
        })?;
    }
    Ok(())
}

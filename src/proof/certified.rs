//! The one way from a proof to a reported result: through the checker.

use super::notes::Notes;
use crate::game::{GeneralProblem, general_claim};
pub(crate) use crate::runtime::error::BUDGET;
use crate::runtime::error::{Error, Result};
use avoidcert_check::{
    Certificate, GeneralClaim, HEADER, Limit, Part, Proof, Statement, Verified, verify,
    verify_with_parts, with_budget,
};
use itertools::Itertools;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

/// A proof of our own is checked again with larger budgets, up to this.
const MOST_BUDGET: u64 = 1 << 12;

/// The bytes of a certificate that no checker has accepted.
pub(crate) struct Unchecked(pub Vec<u8>);

impl Unchecked {
    pub fn of(statement: Statement, proofs: Vec<Proof>, notes: &Notes) -> Unchecked {
        Unchecked::new(Certificate { statement, proofs, notes: notes.to_bytes() })
    }

    fn new(certificate: Certificate) -> Unchecked {
        let mut bytes = certificate.header().to_vec();
        bincode::serde::encode_into_std_write(
            &certificate,
            &mut bytes,
            bincode::config::standard(),
        )
        .expect("a vector takes any bytes");
        Unchecked(bytes)
    }

    pub fn fits_a_file(&self) -> bool {
        self.0.len() as u64 <= Limit::FILE_BYTES.0
    }

    /// A finished search is not wasted on the checker's usual limits: only the user's apply.
    /// Any parts are in `folder`. A failure gives the bytes back.
    pub fn check(
        self,
        folder: Option<&Path>,
    ) -> std::result::Result<Certified, (Error, Unchecked)> {
        let mut budget = BUDGET.load(Relaxed);
        loop {
            match verify_in(&self.0, folder, budget) {
                Ok(verified) => {
                    return Ok(Certified {
                        bytes: self.0,
                        verified,
                        budget,
                        folder: folder.map(Path::to_owned),
                    });
                }
                Err(error) if budget < MOST_BUDGET && error.is_past_the_budget() => budget *= 4,
                Err(error) if folder.is_none() && !self.fits_a_file() => {
                    let advice = "`avoidcert split` can prove a game in several files";
                    return Err((Error::Limit(format!("{error}; {advice}")), self));
                }
                Err(error) => return Err((Error::checking(error, budget), self)),
            }
        }
    }
}

fn verify_in(
    bytes: &[u8],
    folder: Option<&Path>,
    budget: u64,
) -> std::result::Result<Verified, avoidcert_check::Error> {
    with_budget(budget, || match folder {
        Some(folder) => verify_with_parts(bytes, folder),
        None => verify(bytes),
    })
}

/// The bytes of a certificate that the checker has accepted.
#[derive(Debug)]
pub struct Certified {
    bytes: Vec<u8>,
    verified: Verified,
    budget: u64,
    /// Where its parts are, if it has any.
    folder: Option<PathBuf>,
}

impl Certified {
    /// The contents of the `.cert` file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What the checker proved from those bytes. It prints as the statement in words.
    pub fn verified(&self) -> &Verified {
        &self.verified
    }

    /// The factor by which the checker's limits were raised to verify it, which is usually 1.
    pub(crate) fn budget(&self) -> u64 {
        self.budget
    }

    /// Each formula and game of the statement with its result, whatever the format version.
    pub fn claims(&self) -> Vec<GeneralClaim> {
        claims(&self.verified).collect()
    }

    /// The BLAKE3 of the statement's canonical text. It names the instance, whatever the proof.
    pub(crate) fn digest(&self) -> String {
        let mut hasher = BufWriter::new(blake3::Hasher::new());
        write!(hasher, "{}", self.verified.canonical_text())
            .and_then(|()| hasher.flush())
            .expect("a hasher takes any bytes");
        hasher.get_ref().finalize().to_string()
    }

    pub(crate) fn of(statement: Statement, proofs: Vec<Proof>, notes: &Notes) -> Result<Certified> {
        Certified::new(Certificate { statement, proofs, notes: notes.to_bytes() })
    }

    pub(crate) fn new(certificate: Certificate) -> Result<Certified> {
        Certified::from_bytes(Unchecked::new(certificate).0)
    }

    /// A proof in parts is rejected.
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<Certified> {
        Certified::in_folder(bytes, None)
    }

    /// The bytes of the file at this path, beside which any parts are.
    pub(crate) fn of_file(bytes: Vec<u8>, path: &Path) -> Result<Certified> {
        Certified::in_folder(bytes, path.parent())
    }

    fn in_folder(bytes: Vec<u8>, folder: Option<&Path>) -> Result<Certified> {
        let budget = BUDGET.load(Relaxed);
        let verified = verify_in(&bytes, folder, budget)?;
        Ok(Certified { bytes, verified, budget, folder: folder.map(Path::to_owned) })
    }

    pub(crate) fn open(path: &Path) -> Result<Certified> {
        Certified::of_file(read_bounded(path)?, path).map_err(|error| error.about(path.display()))
    }

    /// The files that were read with it.
    pub(crate) fn part_paths(&self) -> impl Iterator<Item = PathBuf> {
        let parts = self.verified.certificate().proofs.iter().flat_map(|proof| match proof {
            Proof::Parts(top) => &top.parts[..],
            _ => &[],
        });
        parts.map(|part| self.path_of(part))
    }

    /// The file of one of its parts.
    pub(crate) fn path_of(&self, part: &Part) -> PathBuf {
        self.folder.clone().unwrap_or_default().join(Part::file_name(part.name))
    }
}

/// Copies of the claims, made one at a time.
pub(crate) fn claims(verified: &Verified) -> impl Iterator<Item = GeneralClaim> {
    let general = match &verified.certificate().statement {
        Statement::General(claims) => &claims[..],
        _ => &[],
    };
    verified.claims().iter().cloned().map(general_claim).chain(general.iter().cloned())
}

/// The one game or formula that a file says it is about. Its proof is not checked.
pub(crate) fn stated_problem(path: &Path) -> Option<GeneralProblem> {
    let bytes = read_bounded(path).ok()?;
    let (_version, magic) = HEADER.split_last()?;
    let body = bytes.strip_prefix(magic)?.get(1..)?;
    let (statement, _) =
        bincode::serde::decode_from_slice(body, bincode::config::standard()).ok()?;
    let claim = match statement {
        Statement::Single(claim) => general_claim(claim),
        Statement::General(claims) => claims.into_iter().exactly_one().ok()?,
        _ => return None,
    };
    Some(match claim {
        GeneralClaim::Formula(formula, _) => GeneralProblem::Formula(formula),
        GeneralClaim::Game(game, _) => GeneralProblem::Game(game),
    })
}

pub(crate) fn read_bounded(path: &Path) -> Result<Vec<u8>> {
    avoidcert_check::read_bounded(path).map_err(|cause| Error::file(path, cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::boards::hypergraph;
    use avoidcert_check::{
        Board, Claim, Formula, FormulaNode, Game, Outcome, Quantifier, Replay, Rules, Step, Vertex,
        interruptible,
    };
    use std::sync::Arc;

    /// The positions of so many nodes would pass the checker's usual memory. The steps are spare, so a
    /// rejection shows that the check was made.
    #[test]
    fn a_proof_of_our_own_gets_the_budget_that_it_needs() {
        let game =
            Game { board: Board::Hypergraph(hypergraph(65_536, [])), rules: Rules::AvoiderFirst };
        let statement = Statement::Single(Claim::Game(game, Outcome::First));
        let proof = Replay { symmetries: Vec::new(), steps: vec![Step::New(Vertex(0)); 25_000] };
        let unchecked = Unchecked::of(statement, vec![Proof::Replay(proof)], &Notes::default());
        assert!(matches!(Certified::from_bytes(unchecked.0.clone()), Err(Error::Limit(_))));

        let bytes = unchecked.0.clone();
        let (error, unchecked) =
            interruptible(&Arc::new(true.into()), || unchecked.check(None)).unwrap_err();
        assert!(matches!(error, Error::Limit(_)) && unchecked.0 == bytes);
        assert!(
            matches!(unchecked.check(None), Err((Error::Rejected(cause), _)) if cause.contains("`spare`"))
        );
    }

    #[test]
    fn a_budget_raises_the_limit_on_steps_and_not_that_on_variables() {
        for (variables, limit, is_raised) in [(60_000, "steps", true), (65_537, "variables", false)]
        {
            let prefix = (1..=variables).map(|variable| (Quantifier::ForAll, variable)).collect();
            let claim = Claim::Formula(Formula { prefix, clauses: vec![Vec::new()] }, false);
            let proof = Proof::Formula(vec![FormulaNode::Falsify(0); 300_000]);
            let unchecked = Unchecked::of(Statement::Single(claim), vec![proof], &Notes::default());
            let error = verify(&unchecked.0).unwrap_err();
            assert!(error.to_string().contains(limit), "{error}");
            assert_eq!(error.is_past_the_budget(), is_raised, "{error}");
            let told = Certified::of_file(unchecked.0, Path::new("it.cert")).unwrap_err();
            assert_eq!(told.to_string().contains("--budget N"), is_raised, "{told}");
        }
    }

    #[test]
    fn a_proof_too_long_for_one_file_is_pointed_to_split() {
        let too_long = Unchecked(vec![0; Limit::FILE_BYTES.0 as usize + 1]);
        let Err((Error::Limit(cause), _)) = too_long.check(None) else { panic!("no limit") };
        assert!(cause.contains("512 MiB") && cause.contains("avoidcert split"), "{cause}");
    }
}

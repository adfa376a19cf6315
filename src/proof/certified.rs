//! The one way from a proof to a reported result: through the checker.

use super::encoding::{encode, shortest_form};
use super::notes::Notes;
use crate::game::{Asked, Problem};
use crate::runtime::error::{Error, LimitKind, Result};
use crate::runtime::files::{write_file, write_unless_different};
use crate::runtime::limits::{meter_with, threads_for_parts};
use crate::runtime::threads;
use avoidcert_check::{
    Certificate, Claim, Files, Folder, Form, Limit, Part, Proof, Statement, Threads, Verified,
    decode, is_past_the_budget, verify_in,
};
use std::fmt;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A proof of our own is checked again with larger budgets, up to this.
const MOST_BUDGET: u64 = 1 << 12;

/// Gives the bytes of a file by its name, where there is no file system.
pub(crate) type Supplier = fn(&str) -> Option<Vec<u8>>;

/// Where the parts of a proof are.
#[derive(Clone)]
enum Parts {
    /// So a proof in parts is rejected.
    Nowhere,
    InFolder(PathBuf),
    Supplied(Supplier),
}

impl Parts {
    fn in_folder(folder: Option<&Path>) -> Parts {
        folder.map_or(Parts::Nowhere, |folder| Parts::InFolder(folder.into()))
    }
}

/// The bytes of a certificate that no checker has accepted.
pub(crate) struct Unchecked(Vec<u8>);

impl Unchecked {
    pub fn of(statement: Statement, proofs: Vec<Proof>, notes: &Notes) -> Unchecked {
        let form = shortest_form(&statement);
        Unchecked(encode(&Certificate { statement, form, proofs, notes: notes.to_bytes() }))
    }

    /// A finished search is not wasted on the checker's usual limits: only the user's apply.
    /// Any parts are in `folder`. If the check is cut short, the error holds the bytes.
    pub fn check(self, folder: Option<&Path>) -> Result<Certified> {
        let fits_a_file = self.0.len() as u64 <= Limit::FileBytes.most();
        let (parts, mut budget) = (Parts::in_folder(folder), threads::budget());
        let mut error = loop {
            match check(&self.0, &parts, budget) {
                Ok(verified) => return Ok(Certified::accepted(self.0, verified, budget, parts)),
                Err(error) if budget < MOST_BUDGET && is_past_the_budget(&error) => budget *= 4,
                Err(error) if folder.is_none() && !fits_a_file => {
                    let cause =
                        format!("{error}; `avoidcert split` can prove a game in several files");
                    return Err(Error::limit(LimitKind::Checker(Limit::FileBytes), cause));
                }
                Err(error) => break Error::checking(error, budget),
            }
        };
        error.detail_mut().unchecked = error.is_cut_short().then_some(self.0);
        Err(error)
    }
}

/// A certificate that the checker has accepted. It is cheap to clone.
#[derive(Clone)]
pub struct Certified {
    bytes: Arc<Vec<u8>>,
    verified: Arc<Verified>,
    budget: u64,
    parts: Parts,
}

/// The statement alone, since a proof can be huge.
impl fmt::Debug for Certified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Certified").field(&self.statement()).finish()
    }
}

impl Certified {
    /// The contents of the `.cert` file. A proof in parts also needs the files of
    /// [`part_paths`](Self::part_paths).
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What the checker proved from those bytes. It prints as the statement in words.
    pub fn verified(&self) -> &Verified {
        &self.verified
    }

    /// What it proves, in words. The wording may change between releases, and the digest does not.
    pub fn statement(&self) -> String {
        self.verified.to_string()
    }

    /// The BLAKE3 of the statement's canonical text, in hexadecimal. It names the statement,
    /// whatever the proof.
    pub fn digest(&self) -> String {
        let mut hasher = BufWriter::new(blake3::Hasher::new());
        write!(hasher, "{}", self.verified.canonical_text())
            .and_then(|()| hasher.flush())
            .expect("a hasher takes any bytes");
        hasher.get_ref().finalize().to_string()
    }

    /// The [budget](crate::Solver::with_budget) with which it was verified, usually 1. That is
    /// enough to open it again.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// Writes the certificate, and copies any parts into the same folder. No file is ever half written.
    ///
    /// # Errors
    ///
    /// [`Error::Input`] if a file cannot be written, or if a part would replace a different one.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let parts: Vec<_> = self.part_paths().collect();
        if parts.iter().any(|part| part.file_name() == path.file_name()) {
            return Err(Error::file(path, "this is the name of one of the certificate's parts"));
        }
        for part in parts {
            let copy = path.with_file_name(part.file_name().unwrap_or_default());
            if !write_unless_different(&copy, &read_bounded(&part)?)? {
                return Err(Error::file(&copy, "this is a part of another proof, so it stays"));
            }
        }
        write_file(path, self.bytes())
    }

    /// The files that were read with a proof in parts. Any other certificate has none.
    pub fn part_paths(&self) -> impl Iterator<Item = PathBuf> {
        parts_of(self.verified.certificate()).map(|part| self.path_of(part))
    }

    /// Each formula and game that the statement decides, which may be none.
    pub(crate) fn claims(&self) -> &[Claim] {
        self.verified.claims()
    }

    fn accepted(bytes: Vec<u8>, verified: Verified, budget: u64, parts: Parts) -> Certified {
        Certified { bytes: bytes.into(), verified: verified.into(), budget, parts }
    }

    pub(crate) fn of(statement: Statement, proofs: Vec<Proof>, notes: &Notes) -> Result<Certified> {
        Certified::from_bytes(Unchecked::of(statement, proofs, notes).0)
    }

    /// For a part of a proof in parts, which states its game in full.
    pub(crate) fn part(statement: Statement, proof: Proof, notes: &Notes) -> Result<Certified> {
        let notes = notes.to_bytes();
        Certified::new(&Certificate { statement, form: Form::Full, proofs: vec![proof], notes })
    }

    /// Whether a root would take it for the part with this statement.
    pub(crate) fn is_part(&self, wanted: &Statement) -> bool {
        self.verified.certificate().form == Form::Full && self.verified.statement() == wanted
    }

    pub(crate) fn new(certificate: &Certificate) -> Result<Certified> {
        Certified::from_bytes(encode(certificate))
    }

    /// A proof in parts is rejected.
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<Certified> {
        Certified::checked(bytes, Parts::Nowhere)
    }

    /// The bytes of the file at this path, beside which any parts are.
    pub(crate) fn of_file(bytes: Vec<u8>, path: &Path) -> Result<Certified> {
        Certified::checked(bytes, Parts::in_folder(path.parent()))
    }

    /// The supplier has this file, and any parts.
    pub(crate) fn supplied(name: &str, supplier: Supplier) -> Result<Certified> {
        let bytes = supplier(name).ok_or_else(|| Error::file(name.as_ref(), "missing"))?;
        Certified::checked(bytes, Parts::Supplied(supplier))
    }

    fn checked(bytes: Vec<u8>, parts: Parts) -> Result<Certified> {
        let budget = threads::budget();
        let verified = check(&bytes, &parts, budget)?;
        Ok(Certified::accepted(bytes, verified, budget, parts))
    }

    pub(crate) fn open(path: &Path) -> Result<Certified> {
        Certified::of_file(read_bounded(path)?, path).map_err(|error| error.in_file(path))
    }

    /// The file of one of its parts.
    pub(crate) fn path_of(&self, part: &Part) -> PathBuf {
        let name = Part::file_name(part.name);
        match &self.parts {
            Parts::InFolder(folder) => folder.join(name),
            Parts::Nowhere | Parts::Supplied(_) => name.into(),
        }
    }

    /// Reads one of its parts again, and checks that as a certificate of its own.
    pub(crate) fn open_part(&self, part: &Part) -> Result<Certified> {
        match self.parts {
            Parts::Supplied(supplier) => Certified::supplied(&Part::file_name(part.name), supplier),
            Parts::Nowhere | Parts::InFolder(_) => Certified::open(&self.path_of(part)),
        }
    }
}

/// The parts in a folder are checked on the running solver's threads.
fn check(
    bytes: &[u8],
    parts: &Parts,
    budget: u64,
) -> std::result::Result<Verified, avoidcert_check::Error> {
    let folder = match parts {
        Parts::Nowhere => None,
        Parts::InFolder(path) => {
            Some(Folder { files: Files::At(path), threads: threads_for_parts() })
        }
        Parts::Supplied(supplier) => {
            Some(Folder { files: Files::Given(supplier), threads: Threads::ONE })
        }
    };
    verify_in(bytes, folder, &meter_with(budget))
}

pub(crate) fn parts_of(certificate: &Certificate) -> impl Iterator<Item = &Part> {
    certificate.proofs.iter().flat_map(|proof| match proof {
        Proof::Parts(top) => &top.parts[..],
        _ => &[],
    })
}

/// The one game or formula of which a file says that it answers this. Its proof is not checked.
pub(crate) fn stated_problem(path: &Path, asked: Asked) -> Option<Problem> {
    let claims = match decode(&read_bounded(path).ok()?, &meter_with(MOST_BUDGET)).ok()?.statement {
        Statement::Single(claim) if asked == Asked::Winner => return Some(claim.into()),
        Statement::Single(claim) => vec![claim],
        Statement::Pair(claims) => claims.into(),
        _ => return None,
    };
    asked.shown_by(&claims).map(|shown| Problem::Game(shown.game))
}

pub(crate) fn read_bounded(path: &Path) -> Result<Vec<u8>> {
    avoidcert_check::read_bounded(path).map_err(|cause| Error::file(path, cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::boards::hypergraph;
    use crate::runtime::limits::{Limits, Watch};
    use avoidcert_check::{
        Board, Claim, Formula, FormulaNode, Game, MoveId, Outcome, Quantifier, Replay, Rules, Step,
        verify,
    };
    use std::time::Duration;

    /// The positions of so many nodes would pass the checker's usual memory. The steps are spare, so a
    /// rejection shows that the check was made.
    #[test]
    fn a_proof_of_our_own_gets_the_budget_that_it_needs() {
        let game =
            Game { board: Board::Hypergraph(hypergraph(65_536, [])), rules: Rules::AvoiderFirst };
        let statement = Statement::Single(Claim::Game(game, Outcome::First));
        let proof = Replay { symmetries: Vec::new(), steps: vec![Step::New(MoveId(0)); 25_000] };
        let unchecked = Unchecked::of(statement, vec![Proof::Replay(proof)], &Notes::default());
        assert!(matches!(Certified::from_bytes(unchecked.0.clone()), Err(Error::Limit(..))));

        let bytes = unchecked.0.clone();
        let no_time = Watch::new(Limits { timeout: Some(Duration::ZERO), ..Limits::default() });
        no_time.measure("checking").unwrap_err();
        let error = no_time.run(|_| unchecked.check(None)).unwrap_err();
        assert!(matches!(error, Error::Limit(LimitKind::Time, _)), "{error}");
        assert!(error.detail().unchecked.as_ref() == Some(&bytes));
        assert!(matches!(Unchecked(bytes).check(None), Err(Error::Rejected("spare", _))));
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
            assert_eq!(is_past_the_budget(&error), is_raised, "{error}");
            let told = Certified::of_file(unchecked.0, Path::new("it.cert")).unwrap_err();
            assert_eq!(told.to_string().contains("--budget N"), is_raised, "{told}");
        }
    }

    #[test]
    fn a_proof_too_long_for_one_file_is_pointed_to_split() {
        let too_long = Unchecked(vec![0; Limit::FileBytes.most() as usize + 1]);
        let Err(Error::Limit(_, detail)) = too_long.check(None) else { panic!("no limit") };
        let cause = detail.cause;
        assert!(cause.contains("512 MiB") && cause.contains("avoidcert split"), "{cause}");
    }
}

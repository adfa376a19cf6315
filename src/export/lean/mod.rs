//! A certificate as a Lean file, whose theorem is proved by running the Lean checker on its bytes.
//!
//! Lean compares the statement written here with the one in those bytes. So a mistake in writing it
//! gives a file that does not build, and never a theorem about another game.

mod comments;
mod definitions;
mod files;
mod lists;
mod namespace;
mod theorem;
mod wrap;

pub(crate) use files::open;
pub(crate) use namespace::{Namespace, THEOREM};

use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::runtime::error::Result;
use definitions::Definitions;
use theorem::Theorem;

/// The text of the file.
pub(crate) fn file(certified: &Certified, namespace: &Namespace) -> Result<String> {
    let verified = certified.verified();
    let mut definitions = Definitions::new(Notes::from_bytes(&verified.certificate().notes));
    let Theorem { proposition, statement } = Theorem::of(verified.statement(), &mut definitions);
    let heading = format!("theorem {THEOREM} : {proposition}");
    let proof = format!("certificate.prove ({statement}) (by native_decide)");
    let paragraphs = [
        "import Avoidcert.Export".into(),
        comments::header(certified, &heading),
        format!("open Avoidcert\nnamespace {namespace}"),
        definitions.finish(),
        files::definition(certified)?,
        format!("{}{heading} :=\n  {proof}", comments::on_theorem(verified)),
        format!("end {namespace}\n"),
    ];
    let paragraphs: Vec<_> = paragraphs.into_iter().filter(|text| !text.is_empty()).collect();
    Ok(paragraphs.join("\n\n"))
}

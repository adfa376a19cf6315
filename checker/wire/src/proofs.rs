//! The kinds of proof.

#[cfg(feature = "lemmas")]
use crate::lemmas;
use crate::papers::formula_node;
use crate::reader::{Reader, no_such_value};
use crate::replay::replay;
#[cfg(feature = "lemmas")]
use crate::script::{Script, script};
use avoidcert_core::error::Result;
use avoidcert_core::replay::Replay;
use avoidcert_papers::formula_proof::FormulaNode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    Formula(Vec<FormulaNode>),
    Replay(Replay),
    #[cfg(feature = "lemmas")]
    Zones(Vec<avoidcert_lemmas::zones::ZoneNode>),
    #[cfg(feature = "lemmas")]
    Residual(Script),
    #[cfg(feature = "lemmas")]
    Parts(avoidcert_lemmas::parts::Top),
}

pub fn proof(from: &mut Reader) -> Result<Proof> {
    match from.number()? {
        0 => from.list(formula_node).map(Proof::Formula),
        1 => replay(from).map(Proof::Replay),
        kind => with_lemmas(kind, from),
    }
}

#[cfg(feature = "lemmas")]
fn with_lemmas(kind: u32, from: &mut Reader) -> Result<Proof> {
    from.needs_version(match kind {
        ..=2 => 1,
        3..=5 => 2,
        6.. => 3,
    });
    match kind {
        2 => from.list(lemmas::zone_node).map(Proof::Zones),
        3 => from.list(lemmas::any_zone_node).map(Proof::Zones),
        4 => script(from, false).map(Proof::Residual),
        5 => lemmas::top(from).map(Proof::Parts),
        6 => script(from, true).map(Proof::Residual),
        _ => Err(no_such_value()),
    }
}

#[cfg(not(feature = "lemmas"))]
fn with_lemmas(kind: u32, _: &mut Reader) -> Result<Proof> {
    let name = match kind {
        2 | 3 => "a zone proof",
        4 | 6 => "a residual proof",
        5 => "a proof in parts",
        _ => return Err(no_such_value()),
    };
    let cause = format!("this is the minimal checker, and {name} needs the full one");
    Err(avoidcert_core::error::Rule("layer").broken(cause))
}

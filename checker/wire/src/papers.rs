//! The bytes of what the papers add: formulas with their proofs, constructions and policies.

use crate::games::graph;
use crate::reader::{Reader, no_such_value};
use avoidcert_core::error::Result;
use avoidcert_papers::constructions::Construction;
use avoidcert_papers::formula::{Formula, Quantifier};
use avoidcert_papers::formula_proof::FormulaNode;
use avoidcert_papers::sim::Policy;

pub fn formula(from: &mut Reader) -> Result<Formula> {
    let quantifiers = [Quantifier::ForAll, Quantifier::Exists];
    let prefix = from.list(|from| Ok((from.one_of(&quantifiers)?, from.number()?)))?;
    Ok(Formula { prefix, clauses: from.list(|from| from.list(literal))? })
}

/// The numbers 0, 1, 2, 3, ... stand for 0, -1, 1, -2, ...
fn literal(from: &mut Reader) -> Result<i32> {
    let number = from.number()?;
    let half = (number / 2) as i32;
    Ok(if number.is_multiple_of(2) { half } else { -half - 1 })
}

pub fn formula_node(from: &mut Reader) -> Result<FormulaNode> {
    Ok(match from.number()? {
        0 => FormulaNode::Stop,
        1 => FormulaNode::Falsify(from.number()?),
        2 => FormulaNode::Choose(from.number()?, from.bool()?, from.node()?),
        3 => FormulaNode::Both(from.number()?, from.node()?, from.node()?),
        _ => return Err(no_such_value()),
    })
}

pub fn construction(from: &mut Reader) -> Result<Construction> {
    Ok(match from.number()? {
        0 => Construction::AvoiderEnforcer,
        1 => Construction::Lemma7,
        2 => Construction::Uniform,
        3 => Construction::AvoiderAvoider,
        4 => Construction::Domination,
        5 => Construction::DominationSplit,
        6 => Construction::HGame(from.number()?, graph(from)?),
        _ => return Err(no_such_value()),
    })
}

pub fn policy(from: &mut Reader) -> Result<Policy> {
    from.one_of(&[
        Policy::Paper,
        Policy::NoRule2,
        Policy::NoRule3,
        Policy::Rule3First,
        Policy::WholeBoard,
        Policy::MaximalSets,
    ])
}

use crate::support::{accepts, formula, rejects, rejects_at, single};
use avoidcert_check::FormulaNode::{self, Falsify, Stop};
use avoidcert_check::{Certificate, Claim, NodeId, Proof};

fn choose(variable: u32, value: bool, child: u32) -> FormulaNode {
    FormulaNode::Choose(variable, value, NodeId(child))
}

fn both(variable: u32, if_false: u32, if_true: u32) -> FormulaNode {
    FormulaNode::Both(variable, NodeId(if_false), NodeId(if_true))
}

/// About "variables 1 and 2 are equal".
fn equal(prefix: &str, truth: bool, nodes: &[FormulaNode]) -> Certificate {
    let claim = Claim::Formula(formula(prefix, &[&[1, -2], &[-1, 2]]), truth);
    single(&claim, Proof::Formula(nodes.to_vec()))
}

/// Satisfier copies variable 1, from this root.
fn copying(prefix: &str, root: FormulaNode) -> Certificate {
    equal(prefix, true, &[Stop, choose(2, false, 0), choose(2, true, 0), root])
}

/// Falsifier negates variable 1, with these leaves.
fn negating(first: FormulaNode, second: FormulaNode) -> Certificate {
    equal("ea", false, &[first, second, choose(2, true, 0), choose(2, false, 1), both(1, 2, 3)])
}

#[test]
fn leaf() {
    accepts(&negating(Falsify(0), Falsify(1)));
    rejects_at("leaf", 0, "1=false 2=true", &negating(Stop, Falsify(1)));
    rejects_at("leaf", 1, "1=true 2=false", &negating(Falsify(0), Falsify(2)));
    rejects_at("leaf", 0, "", &equal("ae", true, &[Falsify(0)]));
}

#[test]
fn quantifier() {
    accepts(&copying("ae", both(1, 1, 2)));
    accepts(&copying("ee", choose(1, true, 2)));
    rejects_at("quantifier", 3, "", &copying("ae", choose(1, true, 2)));
    rejects_at("quantifier", 3, "", &copying("ee", both(1, 1, 2)));
    rejects_at("quantifier", 3, "", &copying("ae", both(3, 1, 2)));
    rejects_at("quantifier", 1, "1=false", &copying("aa", both(1, 1, 2)));
}

#[test]
fn level() {
    accepts(&equal("ee", true, &[Stop, choose(2, true, 0), choose(1, true, 1)]));
    rejects_at("level", 2, "", &equal("ee", true, &[Stop, choose(1, true, 0), choose(2, true, 1)]));
    // Setting a variable both ways would settle every clause.
    rejects_at("level", 3, "", &copying("ae", choose(2, false, 2)));
}

#[test]
fn order() {
    accepts(&copying("ae", both(1, 1, 2)));
    rejects_at("order", 3, "", &copying("ae", both(1, 1, 3)));
    rejects_at("order", 0, "", &equal("ee", true, &[choose(1, true, 1), Stop]));
}

#[test]
fn a_rejection_follows_only_the_nodes_that_lead_to_it() {
    let nodes = [Stop, Falsify(0), both(2, 0, 0), choose(2, true, 0), both(1, 0, 1)];
    rejects_at("leaf", 1, "1=true", &equal("ae", true, &nodes));
}

#[test]
fn goal() {
    accepts(&single(&Claim::Formula(formula("a", &[]), true), Proof::Formula(vec![Stop])));
    accepts(&single(&Claim::Formula(formula("", &[&[]]), false), Proof::Formula(vec![Falsify(0)])));
    rejects("goal", &equal("ae", true, &[]));
    rejects_at("goal", 1, "", &equal("ae", true, &[Stop, Stop]));
    for (if_false, if_true) in [(1, 1), (2, 2), (2, 1)] {
        rejects("goal", &copying("ae", both(1, if_false, if_true)));
    }
    rejects("goal", &negating(Falsify(1), Falsify(0)));
    let tautology = Claim::Formula(formula("a", &[&[1, -1]]), false);
    rejects("goal", &single(&tautology, Proof::Formula(vec![Falsify(0), choose(1, true, 0)])));
}

#[test]
fn debts_in_every_word_of_a_set_count() {
    let clauses: Vec<_> = (1..=130).map(|variable| [variable]).collect();
    let clauses: Vec<_> = clauses.iter().map(|clause| &clause[..]).collect();
    let setting_all_but = |unset| {
        let nodes = (0..130).map(|child| choose(130 - child, 130 - child != unset, child));
        let claim = Claim::Formula(formula(&"e".repeat(130), &clauses), true);
        single(&claim, Proof::Formula([Stop].into_iter().chain(nodes).collect()))
    };
    accepts(&setting_all_but(0));
    for unset in [1, 64, 65, 130] {
        rejects("goal", &setting_all_but(unset));
    }
    let last = Claim::Formula(formula(&"a".repeat(130), &[&[130]]), false);
    accepts(&single(&last, Proof::Formula(vec![Falsify(0), choose(130, false, 0)])));
}

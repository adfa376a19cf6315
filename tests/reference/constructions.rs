//! The constructions of Gledel and Oijid, as repaired, in the paper's own names.
//! Graphs come with their edges sorted.

use super::boards::{Set, clique, graph, hypergraph, is_simple, losing_sets, sets_of};
use super::values::{Position, is_free, truth};
use avoidcert_check::{Board, Claim, Construction, Formula, Game, Graph, Hypergraph, Outcome};
use avoidcert_check::{Quantifier, Rules};

#[derive(Clone, Copy, PartialEq)]
enum Name {
    U(u32),
    X(u32),
    NotX(u32),
}
use Name::{NotX, U, X};

/// The vertices of Section 3.1, in the legitimate order.
fn names(rounds: u32) -> Vec<Name> {
    let half = |j| {
        let [a, b, c] = [U(3 * j - 2), U(3 * j - 1), U(3 * j)];
        [a, b, c, X(j), NotX(j)]
    };
    (1..=2 * rounds).flat_map(half).collect()
}

/// Whether the legitimate order lets this free vertex be claimed: all before it are taken,
/// except that x and its bar may come in either order.
pub fn is_legitimate(position: Position, vertex: u32) -> bool {
    let names = names(vertex / 10 + 1);
    let partners =
        |v: u32| matches!((names[v as usize], names[vertex as usize]), (X(i), NotX(j)) if i == j);
    (0..vertex).all(|earlier| !is_free(position, earlier) || partners(earlier))
}

pub fn theorem1(formula: &Formula) -> Hypergraph {
    // The prefix is forall X1 exists X2 ..., with `None` for a variable added to make it alternate.
    let mut padded = Vec::new();
    for &(quantifier, variable) in &formula.prefix {
        if quantifier != [Quantifier::ForAll, Quantifier::Exists][padded.len() % 2] {
            padded.push(None);
        }
        padded.push(Some(variable));
    }
    let rounds = (padded.len() as u32).div_ceil(2).max(1);
    let mut edges = Vec::new();
    for i in 1..=rounds {
        edges.push(vec![X(2 * i), NotX(2 * i), U(6 * i + 1), U(6 * i + 3)]);
        edges.push(vec![X(2 * i - 1), NotX(2 * i - 1), U(6 * i - 1)]);
        for literal in [X, NotX] {
            edges.push(vec![U(6 * i), U(6 * i + 1), U(6 * i + 3), literal(2 * i)]);
            edges.push(vec![U(6 * i - 2), U(6 * i - 1), U(6 * i + 1), literal(2 * i)]);
            edges.push(vec![U(6 * i - 4), U(6 * i - 3), U(6 * i - 1), literal(2 * i - 1)]);
        }
    }
    let of_literal = |&literal: &i32| {
        let j = 1 + padded.iter().position(|&v| v == Some(literal.unsigned_abs())).unwrap() as u32;
        [if literal > 0 { X(j) } else { NotX(j) }, U(3 * j + 1 + j % 2)]
    };
    edges.extend(formula.clauses.iter().map(|clause| clause.iter().flat_map(of_literal).collect()));
    let names = names(rounds);
    let numbered = |edge: &Vec<Name>| -> Set {
        (0..).zip(&names).filter(|(_, name)| edge.contains(name)).map(|(v, _)| v).collect()
    };
    hypergraph(names.len() as u32, edges.iter().map(numbered))
}

pub fn lemma7(source: &Hypergraph) -> Option<Hypergraph> {
    let (n, smallest) = (source.vertices, source.edges.iter().map(Vec::len).min()?);
    let grown = |edge: Set| match edge.len() == smallest {
        true => vec![&edge | &[n].into(), &edge | &[n + 1].into()],
        false => vec![edge],
    };
    Some(hypergraph(n + 2, sets_of(source).into_iter().flat_map(grown)))
}

pub fn corollary2(source: &Hypergraph) -> Option<Hypergraph> {
    if source.edges.iter().any(|edge| edge.len() > 6) {
        None
    } else if source.edges.iter().all(|edge| edge.len() == 6) {
        Some(source.clone())
    } else {
        corollary2(&lemma7(source)?)
    }
}

pub fn corollary1(source: &Hypergraph) -> Option<Hypergraph> {
    let uniform = corollary2(source).filter(|_| source.vertices.is_multiple_of(2))?;
    let v0 = [uniform.vertices].into();
    Some(hypergraph(uniform.vertices + 1, sets_of(&uniform).iter().map(|edge| edge | &v0)))
}

pub fn theorem2(source: &Hypergraph, split: bool) -> Option<Graph> {
    let (n, mut edges) = (source.vertices, sets_of(source));
    if n == 1 && edges.is_empty() {
        return None;
    }
    if !split && (0..n).any(|v| edges.iter().all(|edge| !edge.contains(&v))) {
        edges.insert((0..n).collect());
    }
    let core = clique(if split { n } else { 0 });
    let mut pairs: Vec<_> = core.edges.iter().map(|(a, b)| (a.0, b.0)).collect();
    for (j, edge) in (0..).zip(&edges) {
        pairs.extend(edge.iter().flat_map(|&v| [(v, n + 2 * j), (v, n + 2 * j + 1)]));
    }
    Some(graph(n + 2 * edges.len() as u32, pairs))
}

/// The host and the pattern.
pub fn theorem3(source: &Hypergraph, k: u32, h0: &Graph) -> Option<(Graph, Graph)> {
    let allowed = k >= 6 && is_simple(h0) && (!h0.edges.is_empty() || h0.vertices >= 6);
    let uniform = corollary2(source).filter(|_| allowed)?;
    let (h, mut next, mut pairs) = (h0.vertices, uniform.vertices, Vec::new());
    for edge in sets_of(&uniform) {
        let padding = next..next + 2 * (k - 6);
        // The strong product of H0 and K2.
        let twins = |t: u32| [padding.end + 2 * t, padding.end + 2 * t + 1];
        pairs.extend((0..h).map(|t| (twins(t)[0], twins(t)[1])));
        for (s, t) in &h0.edges {
            pairs.extend(twins(s.0).into_iter().flat_map(|a| twins(t.0).map(|b| (a, b))));
        }
        for twin in (0..h).flat_map(twins) {
            pairs.extend(edge.iter().copied().chain(padding.clone()).map(|v| (v, twin)));
        }
        next = padding.end + 2 * h;
    }
    let join = (0..h).flat_map(|t| (h..h + k).map(move |stable| (t, stable)));
    let pattern = graph(h + k, h0.edges.iter().map(|(a, b)| (a.0, b.0)).chain(join));
    Some((graph(next, pairs), pattern))
}

/// The target, and the outcome that corresponds to the source's. `None` if a hypothesis fails.
pub fn target(source: &Claim, construction: &Construction) -> Option<(Game, Outcome)> {
    let (sets, rules, outcome) = match source {
        Claim::Formula(formula, claimed) => {
            truth(formula)?;
            let outcome = if *claimed { Outcome::First } else { Outcome::Second };
            (theorem1(formula), Rules::AvoiderFirst, outcome)
        }
        Claim::Game(Game { board: board @ Board::Hypergraph(_), rules }, outcome)
            if [Rules::AvoiderFirst, Rules::EnforcerFirst].contains(rules)
                && *construction != Construction::AvoiderEnforcer =>
        {
            (losing_sets(board)?, rules.clone(), *outcome)
        }
        Claim::Game(..) => return None,
    };
    let board = match construction {
        Construction::AvoiderEnforcer => Board::Hypergraph(sets),
        Construction::Lemma7 => Board::Hypergraph(lemma7(&sets)?),
        Construction::Uniform => Board::Hypergraph(corollary2(&sets)?),
        Construction::AvoiderAvoider if rules == Rules::AvoiderFirst => {
            let board = Board::Hypergraph(corollary1(&sets)?);
            let outcome = if outcome == Outcome::First { Outcome::Draw } else { outcome };
            return Some((Game { board, rules: Rules::AvoiderAvoider }, outcome));
        }
        Construction::Domination => Board::Domination(theorem2(&sets, false)?),
        Construction::DominationSplit => Board::Domination(theorem2(&sets, true)?),
        Construction::HGame(k, h0) => theorem3(&sets, *k, h0).map(|(g, h)| Board::HGame(g, h))?,
        _ => return None,
    };
    Some((Game { board, rules }, outcome))
}

//! The picture of Theorem 1's hypergraph.

use super::formula::{in_symbols, theorem1};
use super::passed::{not_drawn, passed};
use crate::audit::Audit;
use crate::draw::{Class, Layout, Picture, Strand, Style};
use crate::game::rounds::{ROUND, U1, U2, U3, U4, U5, U6, X1, X2};
use crate::game::words;
use crate::play::Names;
use crate::report::entry;
use crate::runtime::error::Result;
use crate::runtime::text::capitalised;
use avoidcert_check::{Claim, Construction, Formula, Statement, Vertex, claim_words};
use itertools::Itertools;
use maud::{Markup, html};

/// Theorem 1 on a true formula of two rounds: the least that shows how rounds overlap.
pub(super) fn section(audit: &Audit) -> Result<Markup> {
    let found =
        passed(audit).find_map(|(name, certified)| match certified.verified().statement() {
            Statement::Reduction(Claim::Formula(formula, true), Construction::AvoiderEnforcer) => {
                (formula.prefix.len() == 4).then_some((name, certified, formula))
            }
            _ => None,
        });
    let Some((name, certified, formula)) = found else {
        return Ok(not_drawn("Each certificate for Theorem 1 on two rounds"));
    };
    let (names, target) = (Names::new(certified.verified(), 1)?, &certified.claims()[1]);
    let at = |places: &[u32]| {
        let vertices = 0..words::vertices(target) as u32;
        vertices.filter(|vertex| places.contains(&(vertex % ROUND))).map(Vertex).collect_vec()
    };
    let claimants = vec![
        Class::new(Style::First, at(&[U1, U3, U5]), "Avoider’s"),
        Class::new(Style::Second, at(&[U2, U4, U6]), "Enforcer’s"),
        Class::new(Style::Free, [], "one for each"),
    ];
    let of_rounds = theorem1(&Formula { clauses: Vec::new(), ..formula.clone() })?.edges;
    let edge = |set: Vec<Vertex>| {
        let has_both =
            |x| set.windows(2).any(|pair| pair[0].0 % ROUND == x && pair[1].0 == pair[0].0 + 1);
        let (label, style) = match () {
            () if !of_rounds.contains(&set) => ("D", Style::Marked),
            () if has_both(X2) => ("A", Style::Fixed),
            () if has_both(X1) => ("B", Style::Fixed),
            () => ("C", Style::Fixed),
        };
        Strand { vertices: set, label, style }
    };
    let edges = theorem1(formula)?.edges.into_iter().map(edge);
    let edges: Vec<_> = edges.sorted_by_key(|edge| edge.style == Style::Marked).collect();
    let layout =
        Layout::of_strands(names.of_vertices(), &edges, "an edge, with its family above it");
    let picture = Picture::new(&layout, names.of_vertices(), claimants);
    Ok(html! {
        p.lead {
            "Theorem 1 turns each round of a formula, one ∀ and one ∃, into ten vertices and eight "
            "edges. Avoider loses if she claims a whole edge. This is the construction as repaired."
        }
        figure.card.gadget {
            div.picture { (picture.to_markup(&capitalised(&claim_words(target)))) }
            figcaption {
                p.formula { (in_symbols(formula)) }
                p {
                    "In the legitimate order, play runs from top to bottom. Avoider claims each odd u, "
                    "and Enforcer each even one. They share each x and its ~x, and Enforcer’s is the true literal."
                }
                p {
                    "The edges A, B and C keep the players to that order. In it, Avoider fills an edge D "
                    "exactly when its clause is false."
                }
                p.fine { (entry::link(name)) " shows that " (claim_words(target)) ", against every order of moves." }
            }
        }
    })
}

//! Shrinking a source until no single removal keeps its mismatch.

use super::sources::{Prefix, Source};
use crate::formats::Instance;
use avoidcert_check::{Formula, Quantifier, Vertex};
use std::ops::Range;

const NO_SOURCE: &str = "a whole game is never a source";

#[derive(Debug)]
enum Removal {
    /// Clauses or edges.
    Parts(Range<usize>),
    /// Variables, by their place in the prefix, or vertices. The later ones are renumbered.
    Members(Range<usize>),
    /// From this clause or hyperedge, the literal or vertex at this place.
    Atom(usize, usize),
}

/// Which variables a formula may lose, so that it stays one that the reduction is meant for.
#[derive(Clone, Copy)]
pub(super) enum Losable {
    /// This many neighbours at a time, of a prefix that repeats a word so long. One word stays.
    Words(usize),
    /// Any that is not alone in its block.
    WithinBlocks,
    /// From a file: whole rounds if it is made of them, and otherwise any.
    AsItLooks,
}

impl Losable {
    pub fn of(source: &Source, generated: Option<&Prefix>) -> Losable {
        match (&source.instance, generated) {
            (Instance::Formula(formula), Some(prefix))
                if formula.prefix.len() > prefix.period() =>
            {
                Losable::Words(prefix.period())
            }
            (_, Some(_)) => Losable::WithinBlocks,
            (_, None) => Losable::AsItLooks,
        }
    }

    fn runs(self, formula: &Formula) -> Vec<Range<usize>> {
        let order = formula.prefix.len();
        let quantifier = |at: usize| formula.prefix.get(at).map(|&(quantifier, _)| quantifier);
        let has_company = |run: &Range<usize>| {
            [run.start.wrapping_sub(1), run.end].map(quantifier).contains(&quantifier(run.start))
        };
        match self {
            Losable::Words(size) if order < 2 * size => Vec::new(),
            Losable::Words(size) => runs(order, size, 1).collect(),
            Losable::WithinBlocks => runs(order, 1, 1).filter(has_company).collect(),
            Losable::AsItLooks => {
                Losable::Words(if has_rounds(formula) { 2 } else { 1 }).runs(formula)
            }
        }
    }
}

fn runs(length: usize, size: usize, step: usize) -> impl Iterator<Item = Range<usize>> {
    (0..(length + 1).saturating_sub(size)).step_by(step).map(move |at| at..at + size)
}

/// Applies each removal whose result `keeps` accepts, until it has refused all that are left. No
/// clause or hyperedge is made narrower than `min_width`. `None` from `keeps` ends it at once.
pub(super) fn shrink(
    mut source: Source,
    min_width: usize,
    losable: Losable,
    mut keeps: impl FnMut(&Source) -> Option<bool>,
) -> Source {
    let mut choices = removals(&source.instance, losable);
    let (mut at, mut refused) = (0, 0);
    while refused < choices.len() {
        at %= choices.len();
        let smaller = apply(source.clone(), &choices[at]);
        let verdict = if is_wide_enough(&source, &smaller, min_width) {
            keeps(&smaller)
        } else {
            Some(false)
        };
        let Some(kept) = verdict else { break };
        if kept {
            source = smaller;
            choices = removals(&source.instance, losable);
            refused = 0;
        } else {
            (at, refused) = (at + 1, refused + 1);
        }
    }
    source
}

fn widths(instance: &Instance) -> Vec<usize> {
    match instance {
        Instance::Formula(formula) => formula.clauses.iter().map(Vec::len).collect(),
        Instance::Hypergraph(sets) => sets.edges.iter().map(Vec::len).collect(),
        Instance::Graph(graph) => vec![2; graph.edges.len()],
        Instance::Game(_) => unreachable!("{NO_SOURCE}"),
    }
}

fn is_wide_enough(before: &Source, after: &Source, min_width: usize) -> bool {
    let narrow = |source: &Source| {
        widths(&source.instance).into_iter().filter(|&width| width < min_width).count()
    };
    narrow(after) <= narrow(before)
}

/// Large removals come first. One variable, round or vertex always stays.
fn removals(instance: &Instance, losable: Losable) -> Vec<Removal> {
    let widths = widths(instance);
    let halves = std::iter::successors(Some(widths.len()), |size| Some(size / 2));
    let parts = halves.take_while(|&size| size > 0).flat_map(|size| runs(widths.len(), size, size));
    let mut removals: Vec<Removal> = parts.map(Removal::Parts).collect();
    // Removing two neighbours keeps the parity of a board.
    let vertices = |order: u32| {
        let sizes = [2, 1].into_iter().filter(|&size| size < order as usize);
        sizes.flat_map(|size| runs(order as usize, size, 1)).collect()
    };
    let members = match instance {
        Instance::Formula(formula) => losable.runs(formula),
        Instance::Hypergraph(sets) => vertices(sets.vertices),
        Instance::Graph(graph) => vertices(graph.vertices),
        Instance::Game(_) => unreachable!("{NO_SOURCE}"),
    };
    removals.extend(members.into_iter().map(Removal::Members));
    if !matches!(instance, Instance::Graph(_)) {
        for (part, &width) in widths.iter().enumerate() {
            removals.extend((0..width).map(|place| Removal::Atom(part, place)));
        }
    }
    removals
}

fn has_rounds(formula: &Formula) -> bool {
    let is_round =
        |round: &[_]| matches!(round, [(Quantifier::ForAll, _), (Quantifier::Exists, _)]);
    formula.prefix.chunks(2).all(is_round)
}

fn apply(mut source: Source, removal: &Removal) -> Source {
    match (&mut source.instance, removal) {
        (Instance::Formula(formula), Removal::Parts(run)) => remove(&mut formula.clauses, run),
        (Instance::Hypergraph(sets), Removal::Parts(run)) => remove(&mut sets.edges, run),
        (Instance::Graph(graph), Removal::Parts(run)) => remove(&mut graph.edges, run),
        (Instance::Formula(formula), Removal::Members(run)) => remove_variables(formula, run),
        (Instance::Hypergraph(sets), Removal::Members(run)) => {
            sets.vertices -= run.len() as u32;
            sets.edges.iter_mut().for_each(|edge| edge.retain_mut(|v| survives(v, run)));
        }
        (Instance::Graph(graph), Removal::Members(run)) => {
            graph.vertices -= run.len() as u32;
            graph.edges.retain_mut(|(a, b)| survives(a, run) && survives(b, run));
        }
        (Instance::Formula(formula), &Removal::Atom(part, place)) => {
            formula.clauses[part].remove(place);
        }
        (Instance::Hypergraph(sets), &Removal::Atom(part, place)) => {
            sets.edges[part].remove(place);
        }
        (Instance::Graph(_), Removal::Atom(..)) => unreachable!("an edge keeps both its ends"),
        (Instance::Game(_), _) => unreachable!("{NO_SOURCE}"),
    }
    if let Removal::Members(run) = removal
        && !source.names.is_empty()
    {
        remove(&mut source.names, run);
    }
    source
}

fn remove<T>(items: &mut Vec<T>, run: &Range<usize>) {
    items.drain(run.clone());
}

/// Renumbers a vertex, unless it is one of those removed.
fn survives(vertex: &mut Vertex, removed: &Range<usize>) -> bool {
    let before = vertex.index();
    if before >= removed.end {
        vertex.0 -= removed.len() as u32;
    }
    !removed.contains(&before)
}

fn remove_variables(formula: &mut Formula, run: &Range<usize>) {
    let gone: Vec<u32> = formula.prefix.drain(run.clone()).map(|(_, variable)| variable).collect();
    let shift = |variable: u32| gone.iter().filter(|&&other| other < variable).count() as u32;
    formula.prefix.iter_mut().for_each(|(_, variable)| *variable -= shift(*variable));
    for clause in &mut formula.clauses {
        clause.retain(|literal| !gone.contains(&literal.unsigned_abs()));
        clause.iter_mut().for_each(|l| *l -= l.signum() * shift(l.unsigned_abs()) as i32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use avoidcert_check::Hypergraph;
    use quickcheck::{Gen, QuickCheck};

    fn source(vertices: u32, edges: &[Vec<u32>]) -> Source {
        let edges = edges.iter().map(|edge| edge.iter().copied().map(Vertex).collect()).collect();
        Instance::Hypergraph(Hypergraph { vertices, edges }).into()
    }

    fn single_removals(sets: &Hypergraph) -> Vec<Source> {
        let edges: Vec<Vec<u32>> =
            sets.edges.iter().map(|edge| edge.iter().map(|v| v.0).collect()).collect();
        let mut all = Vec::new();
        for (at, edge) in edges.iter().enumerate() {
            all.push(source(sets.vertices, &[&edges[..at], &edges[at + 1..]].concat()));
            for place in 0..edge.len() {
                let mut narrower = edges.clone();
                narrower[at].remove(place);
                all.push(source(sets.vertices, &narrower));
            }
        }
        for gone in (0..sets.vertices).filter(|_| sets.vertices > 1) {
            let without = |edge: &Vec<u32>| {
                edge.iter().filter(|&&v| v != gone).map(|&v| v - u32::from(v > gone)).collect()
            };
            all.push(source(sets.vertices - 1, &Vec::from_iter(edges.iter().map(without))));
        }
        all
    }

    #[test]
    fn no_single_removal_keeps_an_erratic_property() {
        fn property(masks: Vec<u8>) -> bool {
            let members = |mask: &u8| (0..8).filter(|v| mask >> v & 1 == 1).collect();
            let start = source(8, &Vec::from_iter(masks.iter().map(members)));
            let colour =
                |source: &Source| blake3::hash(source.input().as_bytes()).as_bytes()[0] % 8;
            let wanted = colour(&start);
            let end =
                shrink(start, 0, Losable::AsItLooks, |smaller| Some(colour(smaller) == wanted));
            let Instance::Hypergraph(sets) = &end.instance else { return false };
            colour(&end) == wanted
                && single_removals(sets).iter().all(|less| colour(less) != wanted)
        }
        QuickCheck::new().rng(Gen::from_size_and_seed(8, 1)).quickcheck(property as fn(_) -> _);
    }
}

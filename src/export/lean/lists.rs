//! Lists as Lean terms.
//!
//! Lean takes about a millisecond for each number of a short list, and more in a long one. So a
//! long list is written as a string, which a function at the top of the file reads.

use super::wrap::wrap;
use avoidcert_check::{Quantifier, Vertex};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::fmt::Display;

/// Counting each number, and each list within the list.
const LONGEST_LITERAL: usize = 500;

/// The name of each function that reads a string, and its definition. All use the first.
const READERS: [(&str, &str); 6] = [
    (
        "readRows",
        "(text : String) : List (List String) := (text.splitOn \",\").map (·.splitOn \" \")",
    ),
    (
        "readSets",
        "(text : String) : List (List Nat) := (readRows text).map (·.filterMap (·.toNat?))",
    ),
    (
        "readClauses",
        "(text : String) : List (List Int) := (readRows text).map (·.filterMap (·.toInt?))",
    ),
    ("readNumbers", "(text : String) : List Nat := (readSets text).flatten"),
    (
        "readEdges",
        "(text : String) : List (Nat × Nat) := (readSets text).map fun e => (e[0]!, e[1]!)",
    ),
    (
        "readBinders",
        "(text : String) : List (Quantifier × Nat) := (readRows text).map fun row =>\n  \
         (if row.contains \"forall\" then .universal else .existential, row.getLast!.toNat!)",
    ),
];

/// Writes lists, and remembers which readers they need.
#[derive(Default)]
pub(super) struct Lists {
    needed: BTreeSet<&'static str>,
}

impl Lists {
    pub fn numbers(&mut self, numbers: impl ExactSizeIterator<Item = u32>) -> String {
        if numbers.len() <= LONGEST_LITERAL {
            return literal(numbers.map(|number| number.to_string()));
        }
        self.needed.insert("readSets");
        self.read("readNumbers", [numbers.collect()])
    }

    pub fn sets(&mut self, sets: &[Vec<Vertex>]) -> String {
        let rows = sets.iter().map(|set| set.iter().map(|vertex| vertex.0).collect());
        self.nested("readSets", weight(sets), rows)
    }

    pub fn clauses(&mut self, clauses: &[Vec<i32>]) -> String {
        self.nested("readClauses", weight(clauses), clauses.iter().cloned())
    }

    pub fn edges(&mut self, edges: &[(Vertex, Vertex)]) -> String {
        if 3 * edges.len() <= LONGEST_LITERAL {
            return literal(edges.iter().map(|(a, b)| format!("({}, {})", a.0, b.0)));
        }
        self.needed.insert("readSets");
        self.read("readEdges", edges.iter().map(|(a, b)| vec![a.0, b.0]))
    }

    pub fn binders(&mut self, prefix: &[(Quantifier, u32)]) -> String {
        let spelled = |for_all: &'static str, exists: &'static str| {
            prefix.iter().map(move |&(quantifier, variable)| match quantifier {
                Quantifier::ForAll => (for_all, variable),
                Quantifier::Exists => (exists, variable),
            })
        };
        if 3 * prefix.len() <= LONGEST_LITERAL {
            let binders = spelled(".universal", ".existential");
            return literal(binders.map(|(word, variable)| format!("({word}, {variable})")));
        }
        let binders = spelled("forall", "exists");
        self.read("readBinders", binders.map(|(word, variable)| vec![format!("{word} {variable}")]))
    }

    /// The definitions that the lists so far need, if any.
    pub fn readers(&self) -> Option<String> {
        let needed = READERS.iter().filter(|(name, _)| self.needed.contains(name));
        let definitions = needed.map(|(name, rest)| format!("def {name} {rest}")).join("\n");
        let comment = "-- Lean is slow to read a long list, so such a list is a string with commas between its rows.";
        (!definitions.is_empty()).then(|| format!("{comment}\n{definitions}"))
    }

    fn nested<T: Display>(
        &mut self,
        reader: &'static str,
        weight: usize,
        rows: impl Iterator<Item = Vec<T>>,
    ) -> String {
        if weight <= LONGEST_LITERAL {
            return literal(rows.map(|row| format!("[{}]", row.iter().join(", "))));
        }
        self.read(reader, rows)
    }

    fn read<T: Display>(
        &mut self,
        reader: &'static str,
        rows: impl IntoIterator<Item = Vec<T>>,
    ) -> String {
        self.needed.extend(["readRows", reader]);
        let text = rows.into_iter().map(|row| row.iter().join(" ")).join(", ");
        format!("{reader} \"\\\n    {}\"", wrap(text.split_whitespace(), " \\\n    "))
    }
}

fn weight<T>(rows: &[Vec<T>]) -> usize {
    rows.iter().map(|row| 1 + row.len()).sum()
}

fn literal(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<_> = items.collect();
    items.iter_mut().rev().skip(1).for_each(|item| item.push(','));
    let text = wrap(items, "\n    ");
    if text.contains('\n') { format!("[\n    {text}]") } else { format!("[{text}]") }
}

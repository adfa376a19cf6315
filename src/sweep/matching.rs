//! Which winner of the source corresponds to which winner of the target.

use super::function::Known;
use crate::runtime::error::{Error, Result};
use itertools::Itertools;

/// The words for a side's possible winners. Satisfier, or the one who has sets, comes first.
pub(crate) type Winners = &'static [&'static str];

/// Pairs of corresponding winners. Those in no pair correspond to each other.
pub(crate) struct Matching(Vec<(String, &'static str)>);

impl Matching {
    /// Reads pairs such as `satisfier=avoider`. With none, the first winners are paired.
    pub fn new(pairs: &[String], source: Winners, target: Winners) -> Result<Matching> {
        if pairs.is_empty() && source.len() != target.len() {
            return Err(Error::input(format!(
                "only one side can be drawn, so say which winners correspond, such as --match {}={}",
                source[1], target[1]
            )));
        }
        if pairs.is_empty() {
            let all_but_last = source.iter().zip(target).take(source.len() - 1);
            return Ok(Matching(all_but_last.map(|(&from, &to)| (from.into(), to)).collect()));
        }
        let find =
            |winners: Winners, word: &str| winners.iter().copied().find(|&known| known == word);
        let pair = |text: &String| {
            let (from, to) = text.split_once('=').unwrap_or_default();
            find(source, from).map(String::from).zip(find(target, to)).ok_or_else(|| {
                let (source, target) = (source.join("|"), target.join("|"));
                Error::input(format!("--match {text}: expected {source}={target}"))
            })
        };
        Matching(pairs.iter().map(pair).collect::<Result<_>>()?).able_to_fail(source, target)
    }

    /// The pairs that the sources themselves name. Nothing is left to a default.
    pub fn of_known(known: &[Known], target: Winners) -> Result<Matching> {
        let mut pairs = Vec::new();
        for Known { winner, expected, .. } in known.iter().unique_by(|known| &known.winner) {
            let named = target.iter().filter(|&to| expected.iter().any(|own| own == to));
            if expected.is_empty() || named.clone().count() < expected.len() {
                let cause = format!("--match must pair `{winner}` with {}", target.join(" or "));
                return Err(Error::input(cause));
            }
            pairs.extend(named.map(|&to| (winner.clone(), to)));
        }
        let source = Vec::from_iter(known.iter().map(|known| known.winner.as_str()));
        Matching(pairs).able_to_fail(&source, target)
    }

    fn able_to_fail(self, source: &[&str], target: Winners) -> Result<Matching> {
        let can_fail = |from| target.iter().any(|to| !self.agrees(from, to));
        if !source.iter().copied().any(can_fail) {
            return Err(Error::input("--match allows every result, so it tests nothing"));
        }
        Ok(self)
    }

    pub fn agrees(&self, source: &str, target: &str) -> bool {
        let mut named = self.0.iter().filter(|(from, to)| from == source || *to == target);
        named.clone().next().is_none() || named.any(|(from, to)| from == source && *to == target)
    }
}

impl std::fmt::Display for Matching {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let pairs: Vec<_> = self.0.iter().map(|(from, to)| format!("{from}={to}")).collect();
        f.write_str(&pairs.join(","))
    }
}

//! Which winner of the source corresponds to which winner of the target.

use crate::runtime::error::{Error, Result};

/// The words for a side's possible winners. Satisfier, or the one who has sets, comes first.
pub(crate) type Winners = &'static [&'static str];

/// Pairs of corresponding winners. Those in no pair correspond to each other.
pub(crate) struct Matching(Vec<(&'static str, &'static str)>);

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
            return Ok(Matching(all_but_last.map(|(&from, &to)| (from, to)).collect()));
        }
        let find =
            |winners: Winners, word: &str| winners.iter().copied().find(|&known| known == word);
        let pair = |text: &String| {
            let (from, to) = text.split_once('=').unwrap_or_default();
            find(source, from).zip(find(target, to)).ok_or_else(|| {
                let (source, target) = (source.join("|"), target.join("|"));
                Error::input(format!("--match {text}: expected {source}={target}"))
            })
        };
        let matching = Matching(pairs.iter().map(pair).collect::<Result<_>>()?);
        let can_fail = |from| target.iter().any(|to| !matching.agrees(from, to));
        if !source.iter().copied().any(can_fail) {
            return Err(Error::input("--match allows every result, so it tests nothing"));
        }
        Ok(matching)
    }

    pub fn agrees(&self, source: &str, target: &str) -> bool {
        let mut named = self.0.iter().filter(|&&(from, to)| from == source || to == target);
        named.clone().next().is_none() || named.any(|&pair| pair == (source, target))
    }
}

impl std::fmt::Display for Matching {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let pairs: Vec<_> = self.0.iter().map(|(from, to)| format!("{from}={to}")).collect();
        f.write_str(&pairs.join(","))
    }
}

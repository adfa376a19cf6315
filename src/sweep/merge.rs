//! Joining the summaries of a sweep's shards.

use super::sources::MAX_SOURCES;
use super::summary::{Kind, Summary};
use crate::runtime::error::{Error, Result};
use crate::runtime::shard::Shard;
use std::collections::BTreeMap;

/// How many missing shards are named.
const NAMED: usize = 20;

/// Each summary comes with the place that it was read from. Every shard must be there once.
pub(crate) fn merge(parts: Vec<(String, Summary)>) -> Result<Summary> {
    let Some((first_place, first)) = parts.first() else {
        return Err(Error::input("there is no shard to merge"));
    };
    let mut places = BTreeMap::new();
    for (place, part) in &parts {
        let refuse = |cause: String| Err(Error::input(cause).about(place));
        if let Some(difference) = difference(first, part) {
            return refuse(format!("from another sweep than {first_place}: {difference}"));
        }
        if part.interrupted {
            return refuse(format!("shard {} was interrupted; run it again", part.shard));
        }
        if !is_consistent(part) {
            return refuse(format!("the counts of shard {} do not add up", part.shard));
        }
        if let Some(earlier) = places.insert(part.shard.index(), place) {
            return refuse(format!("shard {} is repeated; it is also in {earlier}", part.shard));
        }
    }
    let count = first.shard.count();
    let missing = (1..=count).filter(|index| !places.contains_key(index));
    let named: Vec<_> = missing.take(NAMED).map(|index| format!("{index}/{count}")).collect();
    if !named.is_empty() {
        let (missing, named) = (count as usize - places.len(), named.join(", "));
        let more = if missing > NAMED { ", ..." } else { "" };
        return Err(Error::input(format!("missing {missing} of {count} shards: {named}{more}")));
    }

    let mut whole = Summary::new(first.sweep.clone(), Shard::WHOLE, [&[], &[]]);
    let (mut findings, mut counterexamples) = (Vec::new(), Vec::new());
    for (_, part) in parts {
        whole.tried += part.tried;
        whole.agreed += part.agreed;
        add(&mut whole.others, part.others);
        add(&mut whole.source_winners, part.source_winners);
        add(&mut whole.target_winners, part.target_winners);
        findings.extend(part.findings);
        counterexamples.extend(part.counterexample);
    }
    findings.sort_by_key(|finding| finding.number);
    findings.into_iter().for_each(|finding| whole.keep(finding));
    whole.counterexample = counterexamples.into_iter().min_by_key(|found| found.number);
    Ok(whole)
}

fn difference(first: &Summary, other: &Summary) -> Option<String> {
    let describe = |Summary { sweep, shard, .. }: &Summary| {
        [
            format!("version {}", sweep.version),
            sweep.reduction.clone(),
            sweep.sources.clone(),
            format!("{} sources", sweep.total),
            format!("{} --keep-going", if sweep.keep_going { "with" } else { "without" }),
            format!("{} shards", shard.count()),
        ]
    };
    let (here, there) = describe(other).into_iter().zip(describe(first)).find(|(a, b)| a != b)?;
    Some(format!("`{here}` here, but `{there}` there"))
}

/// A shard must account for each of its sources, unless something ended it early.
fn is_consistent(part: &Summary) -> bool {
    fn sum<K>(counts: &BTreeMap<K, u64>) -> u128 {
        counts.values().map(|&count| u128::from(count)).sum()
    }
    let (share, agreed) = (part.shard.share(part.sweep.total), u128::from(part.agreed));
    let ended = !part.sweep.keep_going && part.others.keys().any(|kind| kind.ends_sweep());
    let mismatches = part.others.get(&Kind::Mismatch).map_or(0, |&count| u128::from(count));
    part.sweep.total <= MAX_SOURCES
        && (part.tried == share || (ended && part.tried < share))
        && agreed + sum(&part.others) == part.tried.into()
        && [&part.source_winners, &part.target_winners].map(sum) == [agreed + mismatches; 2]
        && part.counterexample.is_some() == (mismatches > 0)
}

fn add<K: Ord>(total: &mut BTreeMap<K, u64>, part: BTreeMap<K, u64>) {
    for (key, count) in part {
        *total.entry(key).or_default() += count;
    }
}

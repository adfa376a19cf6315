//! What a sweep found. Its JSON form is what `sweep --json` prints and `merge` reads.

use crate::runtime::shard::Shard;
use crate::runtime::text::one_line;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

/// How many findings of each kind are kept with their inputs. All are counted.
const EXAMPLES: usize = 3;

/// What was asked for. The shards of one sweep have equal plans.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub version: String,
    pub reduction: String,
    pub sources: String,
    pub total: u64,
    pub keep_going: bool,
    /// Whether the sources' winners are the user's word, so that only the targets' are certified.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sources_on_trust: bool,
}

/// Every result but agreement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Mismatch,
    /// The checker refused a proof of ours.
    Rejected,
    Crash,
    Nonsense,
    Hang,
    /// A game reached a limit.
    Undecided,
    /// The source is outside the construction's hypotheses, or is no game under its rules.
    Skipped,
}

impl Kind {
    /// A hard or unfit source says nothing about the next one, so it does not end the sweep.
    pub fn ends_sweep(self) -> bool {
        !matches!(self, Kind::Undecided | Kind::Skipped)
    }

    fn words(self) -> &'static str {
        match self {
            Kind::Mismatch => "mismatch",
            Kind::Rejected => "proof rejected",
            Kind::Crash => "command crashed",
            Kind::Nonsense => "command printed nonsense",
            Kind::Hang => "command hung",
            Kind::Undecided => "game undecided",
            Kind::Skipped => "outside the hypotheses",
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub number: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    pub kind: Kind,
    pub cause: String,
    pub input: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Counterexample {
    /// The source that it was shrunk from.
    pub number: u64,
    pub input: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    pub statement: String,
    pub source_winner: String,
    pub target_winner: String,
    /// How many single removals from it crashed, hung or reached a limit.
    pub unsettled_removals: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub sweep: Plan,
    pub shard: Shard,
    /// The sum of `agreed` and `others`.
    pub tried: u64,
    pub agreed: u64,
    pub others: BTreeMap<Kind, u64>,
    /// These count the sources for which both winners are known.
    pub source_winners: BTreeMap<String, u64>,
    pub target_winners: BTreeMap<String, u64>,
    pub findings: Vec<Finding>,
    pub counterexample: Option<Counterexample>,
    /// Whether a signal ended the sweep early.
    #[serde(default)]
    pub interrupted: bool,
}

impl Summary {
    pub fn new(sweep: Plan, shard: Shard, [source, target]: [&[&str]; 2]) -> Summary {
        let zeros = |words: &[&str]| words.iter().map(|word| (word.to_string(), 0)).collect();
        Summary {
            sweep,
            shard,
            tried: 0,
            agreed: 0,
            others: BTreeMap::new(),
            source_winners: zeros(source),
            target_winners: zeros(target),
            findings: Vec::new(),
            counterexample: None,
            interrupted: false,
        }
    }

    pub(super) fn record(&mut self, winners: Option<[String; 2]>, finding: Option<Finding>) {
        self.tried += 1;
        let tallies = [&mut self.source_winners, &mut self.target_winners];
        for (tally, winner) in tallies.into_iter().zip(winners.into_iter().flatten()) {
            *tally.entry(winner).or_default() += 1;
        }
        match finding {
            None => self.agreed += 1,
            Some(finding) => {
                *self.others.entry(finding.kind).or_default() += 1;
                self.keep(finding);
            }
        }
    }

    /// Findings must come in the order of their numbers.
    pub(super) fn keep(&mut self, finding: Finding) {
        if self.findings.iter().filter(|kept| kept.kind == finding.kind).count() < EXAMPLES {
            self.findings.push(finding);
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a summary is JSON")
    }

    /// The gravest kind of result, other than agreement.
    pub fn gravest(&self) -> Option<Kind> {
        self.others.keys().next().copied()
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Plan { reduction, sources, total, .. } = &self.sweep;
        writeln!(f, "reduction: {}\nsources: {}", one_line(reduction), one_line(sources))?;
        if self.shard != Shard::WHOLE {
            writeln!(f, "shard: {} of {total} sources", self.shard)?;
        }
        if self.interrupted {
            writeln!(f, "interrupted: the counts are those so far")?;
        }
        writeln!(f, "tried: {} of {}", self.tried, self.shard.share(*total))?;
        writeln!(f, "agreed: {}", self.agreed)?;
        for (kind, count) in &self.others {
            writeln!(f, "{}: {count}", kind.words())?;
        }
        for (side, tally) in [("source", &self.source_winners), ("target", &self.target_winners)] {
            let counts: Vec<_> = tally.iter().map(|(word, n)| format!("{word} {n}")).collect();
            writeln!(f, "{side} winners: {}", counts.join(", "))?;
        }
        let shown = |finding: &&Finding| finding.kind != Kind::Mismatch;
        for Finding { number, origin, kind, cause, input } in self.findings.iter().filter(shown) {
            // The cause may quote the command, whose lines must not pass for ours.
            let cause = cause.lines().map(one_line).join("\n  | ");
            let origin = in_brackets(origin.as_ref());
            write!(f, "\nsource {number}{origin}, {}: {cause}\n{}", kind.words(), lines(input))?;
        }
        let Some(found) = &self.counterexample else { return Ok(()) };
        let original = self.findings.iter().find(|finding| finding.number == found.number);
        let origin = in_brackets(original.and_then(|finding| finding.origin.as_ref()));
        let whence = if self.sweep.sources_on_trust { "" } else { "shrunk from " };
        write!(f, "\ncounterexample, {whence}source {}{origin}:\n", found.number)?;
        if !found.names.is_empty() {
            writeln!(f, "c names: {}", one_line(found.names.join(" ")))?;
        }
        writeln!(f, "{}{}", lines(&found.input), one_line(&found.statement))?;
        match found.unsettled_removals {
            0 => Ok(()),
            count => writeln!(f, "It may not be minimal. Removals left unsettled: {count}"),
        }
    }
}

fn in_brackets(origin: Option<&String>) -> String {
    origin.map_or(String::new(), |place| format!(" ({})", one_line(place)))
}

/// An instance, which `merge` has read from a file that could hold anything.
fn lines(input: &str) -> String {
    input.lines().map(|line| one_line(line) + "\n").collect()
}

//! One sweep, from its first source to its summary.

use super::function::Known;
use super::sources::{Source, Sources};
use super::summary::{Counterexample, Finding, Kind, Plan, Summary};
use super::trial::{Reduction, Settled, Trial, Unsettled};
use super::{ordered, shrink};
use crate::game::words::winner;
use crate::proof::certified::Certified;
use crate::runtime::shard::Shard;
use crate::runtime::text::Sink;
use std::time::{Duration, Instant};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);
const ON_TRUST: &str = "your own, whose winners are NOT certified; only the targets' are";

pub(crate) struct Sweep {
    pub trial: Trial,
    /// The reduction, with the rules and the winners that correspond, in words.
    pub title: String,
    pub sources: Tested,
    pub shard: Shard,
    pub keep_going: bool,
    /// Shrinking makes no clause or hyperedge narrower than this.
    pub min_width: usize,
}

/// The sources, by where their winners come from.
pub(crate) enum Tested {
    Certified(Sources),
    Known(Vec<Known>),
}

/// What became of one source.
struct Tried {
    winners: Option<[String; 2]>,
    finding: Option<Finding>,
    mismatch: Option<Box<Mismatch>>,
}

struct Mismatch {
    number: u64,
    input: String,
    /// Absent if it is a known one.
    source: Option<Source>,
    settled: Settled,
}

impl Tried {
    fn of(
        number: u64,
        result: Result<Settled, Unsettled>,
        source: Option<&Source>,
        input: impl Fn() -> String,
    ) -> Tried {
        let finding = |kind, cause| {
            let origin = source.and_then(|source| source.origin.clone());
            Some(Finding { number, origin, kind, cause, input: input() })
        };
        match result {
            Err(Unsettled(kind, cause)) => {
                Tried { winners: None, finding: finding(kind, cause), mismatch: None }
            }
            Ok(Settled { winners, agrees: true, .. }) => {
                Tried { winners: Some(winners), finding: None, mismatch: None }
            }
            Ok(settled) => Tried {
                winners: Some(settled.winners.clone()),
                finding: finding(Kind::Mismatch, settled.certified.statement()),
                mismatch: Some(
                    Mismatch { number, input: input(), source: source.cloned(), settled }.into(),
                ),
            },
        }
    }
}

impl Sweep {
    /// The summary, and the certificate of its counterexample if it has one.
    pub fn run(&self, progress: Sink) -> (Summary, Option<Certified>) {
        let mut summary = self.empty_summary();
        let share = self.shard.share(summary.sweep.total);
        let (mut first_mismatch, mut shown) = (None, Instant::now());
        let is_last = |tried: &Option<Tried>| {
            let finding = tried.as_ref().and_then(|tried| tried.finding.as_ref());
            !self.keep_going && finding.is_some_and(|found| found.kind.ends_sweep())
        };
        let take = |tried| {
            let Some(Tried { winners, finding, mismatch }) = tried else { return };
            if first_mismatch.is_none() {
                first_mismatch = mismatch;
            }
            summary.record(winners, finding);
            if shown.elapsed() >= PROGRESS_INTERVAL {
                shown = Instant::now();
                let Summary { tried, agreed, .. } = summary;
                progress(&format!("tried {tried} of {share}, agreed {agreed}"));
            }
        };
        let work = |place| {
            let tried = self.attempt(self.shard.number(place));
            // A source that an interruption cut short has not been tried.
            (tried.winners.is_some() || !self.trial.is_interrupted()).then_some(tried)
        };
        ordered::for_each(share, &self.trial.interrupted, work, is_last, take);
        let shrunk =
            first_mismatch.map(|found: Box<Mismatch>| self.counterexample(*found, progress));
        progress("");
        let (counterexample, certified) = shrunk.unzip();
        (Summary { counterexample, interrupted: self.trial.is_interrupted(), ..summary }, certified)
    }

    fn empty_summary(&self) -> Summary {
        let (sources, total, source_winners) = match &self.sources {
            Tested::Certified(list) => (list.to_string(), list.count(), self.trial.source.winners),
            Tested::Known(list) => (ON_TRUST.into(), list.len() as u64, &[][..]),
        };
        let plan = Plan {
            version: env!("CARGO_PKG_VERSION").into(),
            reduction: self.title.clone(),
            sources,
            total,
            keep_going: self.keep_going,
            sources_on_trust: matches!(self.sources, Tested::Known(_)),
        };
        let target_winners = match &self.trial.reduction {
            Reduction::Own(own) => own.target.winners,
            Reduction::BuiltIn(_) => &[],
        };
        Summary::new(plan, self.shard, [source_winners, target_winners])
    }

    fn attempt(&self, number: u64) -> Tried {
        let sources = match &self.sources {
            Tested::Certified(sources) => sources,
            Tested::Known(list) => {
                let known = &list[number as usize - 1];
                let result = self.trial.run_known(number, known);
                return Tried::of(number, result, None, || known.text.clone());
            }
        };
        let drawn = sources.get(number, |instance| {
            let claim = self.trial.source_claim(instance.clone());
            claim.map(|claim| winner(&claim)).map_err(|error| (instance, error))
        });
        let (result, source) = match drawn {
            Ok(source) => (self.trial.run(number, &source), source),
            Err((instance, error)) => (Err(error.into()), instance.into()),
        };
        Tried::of(number, result, Some(&source), || self.trial.input(&source))
    }

    /// Shrinks the source, unless only the user's function can read it.
    fn counterexample(&self, mismatch: Mismatch, progress: Sink) -> (Counterexample, Certified) {
        let Mismatch { number, mut input, source, mut settled } = mismatch;
        let (mut names, mut unsettled_removals) = (Vec::new(), 0);
        if let (Some(source), Tested::Certified(sources)) = (source, &self.sources) {
            let mut tried = 0;
            let losable = shrink::Losable::of(&source, sources.prefix());
            let source = shrink::shrink(source, self.min_width, losable, |smaller| {
                tried += 1;
                progress(&format!("shrinking source {number}: removal {tried}"));
                if self.trial.is_interrupted() {
                    unsettled_removals += 1;
                    return None;
                }
                match self.trial.run(number, smaller) {
                    Ok(found) if !found.agrees => {
                        (settled, unsettled_removals) = (found, 0);
                        return Some(true);
                    }
                    Ok(_) | Err(Unsettled(Kind::Skipped, _)) => {}
                    Err(_) => unsettled_removals += 1,
                }
                Some(false)
            });
            input = self.trial.input(&source);
            names = source.names;
        }
        let Settled { certified, winners: [source_winner, target_winner], .. } = settled;
        let counterexample = Counterexample {
            number,
            input,
            names,
            statement: certified.statement(),
            source_winner,
            target_winner,
            unsettled_removals,
        };
        (counterexample, certified)
    }
}

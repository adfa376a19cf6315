//! Trying a reduction on one source.

use super::command::{self, Failure};
use super::function::{Function, Known, Offered};
use super::guard::Launcher;
use super::matching::{Matching, Winners};
use super::sources::Source;
use super::summary::Kind;
use crate::formats::{self, Format, Instance, Parsed, Reading};
use crate::game::Problem;
use crate::game::words::winner;
use crate::input::setting::Setting;
use crate::input::{Input, NamedProblem, lookup};
use crate::papers::certify;
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Counted, Limits, Oversight, Watch, meter};
use crate::runtime::text::keeping_warnings;
use crate::solve::{self, ProofKinds};
use avoidcert_check::{Claim, Construction};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// How the instances on one side of a reduction are played.
pub(crate) struct Side {
    pub winners: Winners,
    pub setting: Setting,
}

pub(crate) enum Reduction {
    BuiltIn(Construction),
    Own(Box<Own>),
}

/// The user's reduction.
pub(crate) struct Own {
    pub builder: Builder,
    pub target: Side,
    pub matching: Matching,
}

pub(crate) enum Builder {
    Command(Command),
    Function(Function),
}

pub(crate) struct Command {
    pub line: String,
    pub launcher: Launcher,
    pub timeout: Duration,
    /// Never guessed, since almost any text reads as a list of edges with named vertices.
    pub format: Format,
}

/// A certificate for the winners of a source and its target, or of a known source's target alone.
pub(super) struct Settled {
    pub certified: Certified,
    pub winners: [String; 2],
    pub agrees: bool,
}

impl Settled {
    fn of_pair(certified: Certified, agrees: bool) -> Settled {
        let winners = [0, 1].map(|side| winner(&certified.claims()[side]));
        Settled { certified, winners, agrees }
    }
}

impl Own {
    /// The certificate's last claim is about the target.
    fn judge(&self, certified: Certified, from: String) -> Attempt<Settled> {
        let to = winner(certified.claims().last().expect("it has the target"));
        // A function can return any kind of instance, and a stray winner would pass for any unnamed one.
        if !self.target.winners.contains(&to.as_str()) {
            let expected = self.target.winners.join(" or ");
            let cause =
                format!("the target's result is {to}, and not {expected}; see --target-format");
            return Err(Unsettled(Kind::Nonsense, cause));
        }
        Ok(Settled { certified, agrees: self.matching.agrees(&from, &to), winners: [from, to] })
    }
}

/// Why a source has no such certificate.
pub(super) struct Unsettled(pub Kind, pub String);

type Attempt<T> = std::result::Result<T, Unsettled>;

impl From<Error> for Unsettled {
    fn from(error: Error) -> Unsettled {
        let kind = match error {
            Error::Input(_) | Error::IllegalMove(_) => Kind::Skipped,
            Error::Limit(..) | Error::Cancelled(_) => Kind::Undecided,
            Error::Rejected(..) | Error::OtherGame(_) => Kind::Rejected,
        };
        Unsettled(kind, error.to_string())
    }
}

impl From<Failure> for Unsettled {
    fn from(failure: Failure) -> Unsettled {
        match failure {
            Failure::Crash(cause) => Unsettled(Kind::Crash, cause),
            Failure::Hang(cause) => Unsettled(Kind::Hang, cause),
            Failure::TooMuchOutput(cause) => Unsettled(Kind::Nonsense, cause),
        }
    }
}

/// For errors that the reduction's output caused.
fn nonsense(error: Error) -> Unsettled {
    match error {
        Error::Input(cause) => Unsettled(Kind::Nonsense, cause.to_string()),
        other => other.into(),
    }
}

pub(crate) struct Trial {
    pub source: Side,
    pub reduction: Reduction,
    /// Whether a formula is written without its prefix.
    pub is_plain_cnf: bool,
    /// For each source with its target, not for the whole sweep.
    pub limits: Limits,
    pub counted: Counted,
    /// Once this is set, whatever is running stops.
    pub interrupted: Arc<AtomicBool>,
}

impl Trial {
    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// What a reduction command is given.
    pub(super) fn input(&self, source: &Source) -> String {
        let is_kept = |line: &&str| !(self.is_plain_cnf && line.starts_with('e'));
        source.input().split_inclusive('\n').filter(is_kept).collect()
    }

    fn problem(&self, source: &Source) -> Result<NamedProblem> {
        let mut names = source.names.clone();
        let problem =
            self.watched(|_| self.source.setting.problem(source.instance.clone(), &mut names))?;
        Ok(NamedProblem::of(problem, names))
    }

    fn watched<T>(&self, task: impl FnOnce(&Watch) -> Result<T>) -> Result<T> {
        let interrupted = Some(Arc::clone(&self.interrupted));
        let oversight = Oversight { interrupted, counted: self.counted, ..Oversight::default() };
        Watch::overseen(self.limits, oversight).run(task)
    }

    pub(super) fn run(&self, number: u64, source: &Source) -> Attempt<Settled> {
        match &self.reduction {
            Reduction::BuiltIn(construction) => Ok(self.built_in(source, construction)?),
            Reduction::Own(own) => self.own(number, source, own),
        }
    }

    /// Only the target is solved.
    pub(super) fn run_known(&self, number: u64, known: &Known) -> Attempt<Settled> {
        let Reduction::Own(own) = &self.reduction else {
            return Err(Error::input("a built-in construction cannot read this source").into());
        };
        let target =
            self.target(own, Offered { number, text: String::new(), names: Vec::new() })?;
        let (target, notes) = target.into_noted();
        let solved = self.watched(|watch| solve::single(target, ProofKinds::Any, &notes, watch));
        own.judge(solved.map_err(nonsense)?, known.winner.clone())
    }

    pub(super) fn source_claim(&self, instance: Instance) -> Result<Claim> {
        let certified = self.watched(|watch| {
            let problem = self.source.setting.problem(instance, &mut Vec::new())?;
            solve::single(problem, ProofKinds::Any, &Notes::default(), watch)
        })?;
        Ok(certified.claims()[0].clone())
    }

    fn built_in(&self, source: &Source, construction: &Construction) -> Result<Settled> {
        let (problem, notes) = self.problem(source)?.into_noted();
        let proved =
            self.watched(|watch| certify::reduction(problem, construction.clone(), &notes, watch));
        match proved {
            Err(error @ Error::Rejected(..)) => self.refute(source, construction, &notes, error),
            other => other.map(|certified| Settled::of_pair(certified, true)),
        }
    }

    /// A rejected proof is the fault of the construction or of our strategy for it. Solving the
    /// target as a game of its own tells which.
    fn refute(
        &self,
        source: &Source,
        construction: &Construction,
        notes: &Notes,
        rejection: Error,
    ) -> Result<Settled> {
        let solve = || -> Result<Settled> {
            let claim = self.source_claim(source.instance.clone())?;
            let (game, promised) = construction.apply(&claim, &meter())?;
            let certified = self.watched(|watch| {
                solve::pair([claim.into(), Problem::Game(game)], ProofKinds::Any, notes, watch)
            })?;
            let agrees = matches!(certified.verified().claims(), [_, Claim::Game(_, outcome)] if *outcome == promised);
            Ok(Settled::of_pair(certified, agrees))
        };
        let sequel = match solve() {
            Ok(settled) if !settled.agrees => return Ok(settled),
            Ok(_) => "the winners do agree, so this is a bug in avoidcert".into(),
            Err(error) => format!("solving the target on its own failed too: {error}"),
        };
        let message = format!("{rejection}; {sequel}");
        Err(rejection.reworded(message))
    }

    fn own(&self, number: u64, source: &Source, own: &Own) -> Attempt<Settled> {
        let original = self.problem(source)?;
        let offered = Offered { number, text: self.input(source), names: source.names.clone() };
        let target = self.target(own, offered)?;
        let notes = Notes::of_vertices(original.names, target.names);
        let both = [original.problem, target.problem];
        let solved = self.watched(|watch| solve::pair(both, ProofKinds::Any, &notes, watch));
        let certified = match solved {
            // One side is not a game under its rules. Unless it is the source, blame the reduction.
            Err(error @ Error::Input(_)) => {
                self.source_claim(source.instance.clone())?;
                return Err(nonsense(error));
            }
            other => other?,
        };
        let from = winner(&certified.claims()[0]);
        own.judge(certified, from)
    }

    fn target(&self, own: &Own, source: Offered) -> Attempt<NamedProblem> {
        let setting = &own.target.setting;
        let read = match &own.builder {
            Builder::Command(Command { launcher, line, timeout, format }) => {
                let printed =
                    command::run(launcher, line, source.text, *timeout, &self.interrupted)?;
                self.watched(|_| read_printed(&printed, *format, setting))
            }
            Builder::Function(function) => {
                let built = function(source).map_err(Failure::Crash)?;
                self.watched(|_| read_built(&built, setting))
            }
        };
        read.map_err(nonsense)
    }
}

fn read_printed(printed: &[u8], format: Format, setting: &Setting) -> Result<NamedProblem> {
    let reading = setting.reading(format.into());
    let Reading { instances, warnings } = formats::read("output", printed, reading)?;
    let [target] = <[_; 1]>::try_from(instances).map_err(|instances| {
        Error::input(format!("output: expected one target, but found {}", instances.len()))
    })?;
    as_target(target, &warnings, setting)
}

fn read_built(built: &Input, setting: &Setting) -> Result<NamedProblem> {
    let wants_graph = !setting.plays_on_sets();
    let (target, warnings) = keeping_warnings(|warn| lookup::instance(built, wants_graph, warn));
    as_target(target?, &warnings, setting)
}

fn as_target(mut target: Parsed, warnings: &[String], setting: &Setting) -> Result<NamedProblem> {
    // What is ignored in a file may here mean that the target is not the one that was meant.
    if !warnings.is_empty() {
        return Err(Error::input(warnings.join("\n")));
    }
    let problem = setting.problem(target.instance, &mut target.names)?;
    Ok(NamedProblem::of(problem, target.names))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Options;

    #[test]
    fn a_rejected_proof_of_a_sound_construction_is_blamed_on_the_generator() {
        let setting = Options::default().setting(&|_| ()).unwrap();
        let trial = Trial {
            source: Side { winners: &[], setting },
            reduction: Reduction::BuiltIn(Construction::Domination),
            is_plain_cnf: false,
            limits: Limits::default(),
            counted: Counted::default(),
            interrupted: Arc::default(),
        };
        let read = formats::read("test", b"p hs 2 1\n1\n", Default::default())
            .unwrap()
            .only("test", &|_| ())
            .unwrap();
        let (source, notes) = (read.instance.into(), Notes::default());
        let result = trial.refute(
            &source,
            &Construction::Domination,
            &notes,
            Error::rejected("some", "rule"),
        );
        let Err(Error::Rejected("some", detail)) = result else { panic!("the rejection was lost") };
        assert_eq!(detail.cause, "rule; the winners do agree, so this is a bug in avoidcert");
    }
}

//! From the arguments to the sweep that they describe.

use super::args::Args;
use super::side::side;
use crate::cli::values::name;
use crate::formats::Format;
use crate::input::{Input, Options};
use crate::papers::target::Target;
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::limits::Oversight;
use crate::runtime::shard::Shard;
use crate::runtime::text::Warn;
use crate::sweep::sources::Kind as SourceKind;
use crate::sweep::{Builder, Command, Function, Known, Launcher, Matching, Own, Reduction};
use crate::sweep::{Side, Sweep, Tested, Trial};
use avoidcert_check::Construction;
use std::time::Duration;

const DEFAULT_COMMAND_TIMEOUT: Duration = Duration::from_secs(20);

/// What a program can give as values, where the command line has only words.
pub(in crate::cli) struct Given {
    pub source: Options,
    pub target: Options,
    pub sources: Vec<Input>,
    pub h0: Option<Input>,
    /// In place of any other sources.
    pub known: Option<Vec<Known>>,
    /// In place of the command, whose text then only names it.
    pub function: Option<Function>,
    pub oversight: Oversight,
}

impl Args {
    pub(in crate::cli) fn given(&self) -> Given {
        Given {
            source: self.sources.game(),
            target: self.target.options(),
            sources: self.sources.files(),
            h0: self.construction.h0(),
            known: None,
            function: None,
            oversight: Oversight::default(),
        }
    }

    pub(in crate::cli) fn sweep(&self, mut given: Given, warn: Warn) -> Result<Sweep> {
        given.source.asked().require_one_game("`sweep`")?;
        let setting = given.source.setting(warn)?;
        let (kind, sources) = match given.known.take() {
            Some(known) => (None, Tested::Known(known)),
            None => {
                let (kind, sources) =
                    self.sources.request(&given.sources).sources(&setting, warn)?;
                (Some(kind), Tested::Certified(sources))
            }
        };
        let format = kind.filter(|kind| kind.is_formula()).map(|_| Format::Qdimacs);
        let (source, words) = side(&given.source, setting, format);
        let from = match kind {
            None => "your own sources",
            Some(SourceKind::Sat) => "plain CNF",
            Some(_) => &words,
        };
        let (reduction, title) = match self.to {
            Some(target) => self.built_in(target, &given, from, warn)?,
            None => self.own(&mut given, (&sources, &source), from, warn)?,
        };
        Ok(Sweep {
            trial: Trial {
                source,
                reduction,
                is_plain_cnf: kind == Some(SourceKind::Sat),
                limits: self.limits.limits(),
                counted: given.oversight.counted,
                interrupted: given.oversight.interrupted.unwrap_or_default(),
            },
            title,
            sources,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            keep_going: self.keep_going,
            min_width: self.sources.min_width.unwrap_or(0) as usize,
        })
    }

    fn built_in(
        &self,
        target: Target,
        given: &Given,
        from: &str,
        warn: Warn,
    ) -> Result<(Reduction, String)> {
        if given.target.is_given() {
            let advice =
                "--to fixes the target's rules; for the source's, use --source-first or the like";
            return Err(Error::input(advice));
        }
        let source = &given.source;
        if source.rules.is_some_and(|it| it.makes() || it.has_offers()) || source.sets_the_turns() {
            return usage(
                "the built-in constructions start from plain Avoider-Enforcer, or a formula",
            );
        }
        let construction = target.construction(self.construction.k, given.h0.as_ref(), warn)?;
        let mut title = format!("built in, {from} to {}", name(target));
        if let Construction::HGame(k, _) = construction {
            let h0 = given.h0.as_ref().map_or("K2".into(), Input::origin);
            title += &format!(" with k = {k} and H0 = {h0}");
        }
        Ok((Reduction::BuiltIn(construction), title))
    }

    fn own(
        &self,
        given: &mut Given,
        (sources, source): (&Tested, &Side),
        from: &str,
        warn: Warn,
    ) -> Result<(Reduction, String)> {
        given.target.asked().require_one_game("`sweep`")?;
        let setting = given.target.setting(warn)?;
        let pace = if setting.plays_on_sets() { Format::PaceHypergraph } else { Format::PaceGraph };
        let format = self.target_format.unwrap_or(pace);
        let (target, to) = side(&given.target, setting, Some(format));
        let matching = match sources {
            Tested::Certified(_) => Matching::new(&self.matches, source.winners, target.winners)?,
            Tested::Known(known) => Matching::of_known(known, target.winners)?,
        };
        let line = self.reduction.clone().unwrap_or_default();
        let title = format!("`{line}`, {from} to {to}, {matching}");
        let builder = match given.function.take() {
            Some(function) => Builder::Function(function),
            None => Builder::Command(self.command(line, format)?),
        };
        Ok((Reduction::Own(Box::new(Own { builder, target, matching })), title))
    }

    fn command(&self, line: String, format: Format) -> Result<Command> {
        let timeout = self.command_timeout.or(self.limits.limits().timeout);
        let launcher = Launcher::new()
            .map_err(|cause| Error::input(format!("cannot run the command: {cause}")))?;
        Ok(Command { line, launcher, timeout: timeout.unwrap_or(DEFAULT_COMMAND_TIMEOUT), format })
    }
}

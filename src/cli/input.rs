//! The GAME argument of `solve` and `export`, and the guard that keeps outputs off the inputs.

use super::game_options::{GameOptions, named_graph};
use crate::certify::Problem;
use crate::error::{Error, Result};
use crate::formats::{self, Format, Instance, Parsed};
use crate::output;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct GameInput {
    /// A file, - for standard input, sim:N, or the name of a graph such as K5, C12 or K3,3
    game: PathBuf,
    /// The format of the file [default: recognised from the content]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    options: GameOptions,
}

/// One game or formula of the input.
pub(super) struct Entry {
    pub problem: Problem,
    pub names: Vec<String>,
    pub line: usize,
}

impl GameInput {
    /// At least one entry, and more only from a stream of graphs.
    pub fn read(&self) -> Result<Box<dyn ExactSizeIterator<Item = Result<Entry>> + '_>> {
        if let Some(points) = self.sim_points()? {
            let problem = Problem::Game(self.options.sim(points)?);
            return Ok(Box::new(std::iter::once(Ok(Entry {
                problem,
                names: Vec::new(),
                line: 1,
            }))));
        }
        let setting = self.options.setting()?;
        let instances = match named_graph(&self.game).transpose()?.map(Instance::Graph) {
            Some(instance) => vec![Parsed { instance, names: Vec::new(), line: 1 }],
            None => formats::read_path(&self.game, self.format)?.warn(),
        };
        if setting.plays_on_sets() && matches!(instances[0].instance, Instance::Graph(_)) {
            output::warn(
                "note: the edges of the graph are the losing sets; \
                 for other games give --rules domination or --pattern",
            );
        }
        let entry = move |Parsed { instance, names, line }| {
            let problem = setting.problem(instance).map_err(|error| error.about(self.origin()))?;
            Ok(Entry { problem, names, line })
        };
        // Each game gets its own copy of the pattern, so they are made one at a time.
        Ok(Box::new(instances.into_iter().map(entry)))
    }

    fn sim_points(&self) -> Result<Option<u32>> {
        let Some(points) = self.game.to_str().and_then(|game| game.strip_prefix("sim:")) else {
            return Ok(None);
        };
        if points.is_empty() || !points.bytes().all(|byte| byte.is_ascii_digit()) {
            let cause = "expected a number of points, as in sim:6";
            return Err(Error::file(&self.game, cause));
        }
        // A number too large to hold is past the limit on vertices, like this one.
        Ok(Some(points.parse().unwrap_or(u32::MAX)))
    }

    pub fn origin(&self) -> String {
        formats::origin(&self.game)
    }

    pub fn paths(&self) -> Vec<&Path> {
        [Some(self.game.as_path()), self.options.pattern.as_deref()].into_iter().flatten().collect()
    }
}

/// Refuses, before any long search, an output that is an input or that has no place to go.
pub(super) fn check_output(output: &Path, inputs: &[&Path]) -> Result<()> {
    if output == Path::new("-") {
        return Err(Error::Input("an output needs the name of a file, not `-`".into()));
    }
    if output.is_dir() {
        return Err(Error::file(output, "cannot write: this is a folder"));
    }
    let Some(place) = place(output) else {
        return Err(Error::file(output, "cannot write: its folder does not exist"));
    };
    // Linux resolves this name to the file that the shell redirected, if there is one.
    let standard_input = Path::new("/dev/stdin");
    let inputs = inputs.iter().map(|&input| if input == "-" { standard_input } else { input });
    if output.is_file() && inputs.filter_map(self::place).any(|input| input == place) {
        return Err(Error::file(output, "this is an input, and will not be overwritten"));
    }
    Ok(())
}

/// The file that a path names, whether or not it exists yet.
pub(super) fn place(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let absolute = std::path::absolute(path).ok()?;
        Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?))
    })
}

//! From a file to the instances that it holds.

use super::format::ReadOptions;
use super::limit::Limit;
use super::reading::{Reading, origin};
use super::stream::{self, Opened};
use super::text::MOST_WARNINGS;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::off_the_clock;
use std::path::Path;

/// Reads all of a file, or of standard input for `-`.
pub(crate) fn read_path(path: &Path, options: ReadOptions) -> Result<Reading> {
    whole(&origin(path), stream::open(path, options)?, options)
}

/// `origin` names the input in messages.
pub(crate) fn read(origin: &str, bytes: &[u8], options: ReadOptions) -> Result<Reading> {
    whole(origin, stream::begin(origin, bytes, false, options)?, options)
}

fn whole(origin: &str, opened: Opened, options: ReadOptions) -> Result<Reading> {
    let lines = match opened {
        Opened::Whole(reading) => return Ok(reading),
        Opened::Lines(lines) => lines,
    };
    let (mut all, mut bytes) = (Reading { instances: Vec::new(), warnings: Vec::new() }, 0);
    for record in lines {
        let record = record?;
        let read = || record.read(origin, options);
        // A time limit is for each graph, so a long stream must not use it up.
        let one = if all.instances.is_empty() { read() } else { off_the_clock(read) }?;
        bytes += one.instances[0].memory();
        let place = |error: Error| error.at_line(origin, record.line);
        Limit::STREAM_MIB.check(bytes >> 20).map_err(place)?;
        all.instances.extend(one.instances);
        all.warnings.extend(one.warnings);
        all.warnings.truncate(MOST_WARNINGS + 1);
    }
    Ok(all)
}

/// Reads the bytes in every way, and panics unless each board or formula is written and read back
/// unchanged.
#[cfg(any(test, fuzzing))]
pub(crate) fn fuzz(bytes: &[u8]) {
    use super::format::Format;
    use super::instance::{Instance, Parsed};
    let plain = ReadOptions::default();
    let unusual = [
        ReadOptions { wants_graph: true, ..plain },
        ReadOptions { assume_complete: true, spaced_names: true, ..plain },
        ReadOptions { titles: true, padded: true, ..plain },
        ReadOptions { bipartite: Some(2), ..plain },
    ];
    let ways = Format::ALL.into_iter().map(ReadOptions::from).chain([plain]).chain(unusual);
    for reading in ways.filter_map(|options| read("input", bytes, options).ok()) {
        for Parsed { instance, .. } in reading.instances {
            let format = match instance {
                Instance::Formula(_) => Format::Qdimacs,
                Instance::Hypergraph(_) => Format::PaceHypergraph,
                Instance::Graph(_) => Format::PaceGraph,
                Instance::Game(_) => continue,
            };
            let again = read("written", instance.to_string().as_bytes(), format.into());
            assert_eq!(again.expect("our own file is read").instances[0].instance, instance);
        }
    }
}

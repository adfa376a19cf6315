//! A numbered list of sources. Each is found from its number alone, so threads and shards agree.

use super::exhaustive::Exhaustive;
use super::prefix::Prefix;
use super::random::Random;
use crate::formats::Instance;

#[derive(Clone)]
pub(crate) struct Source {
    pub instance: Instance,
    /// The user's vertex names. Empty means 1, 2, 3, ...
    pub names: Vec<String>,
    /// The file and line, if it was read from one.
    pub origin: Option<String>,
}

impl Source {
    /// QDIMACS, `p hs` or `p ds`.
    pub fn input(&self) -> String {
        self.instance.to_string()
    }
}

impl From<Instance> for Source {
    fn from(instance: Instance) -> Source {
        Source { instance, names: Vec::new(), origin: None }
    }
}

pub(crate) enum Sources {
    All(Exhaustive),
    Random(Random, u64),
    Listed(Vec<Source>),
}

impl Sources {
    pub fn count(&self) -> u64 {
        match self {
            Sources::All(all) => all.count(),
            Sources::Random(_, count) => *count,
            Sources::Listed(list) => list.len() as u64,
        }
    }

    /// The prefix of generated formulas.
    pub fn prefix(&self) -> Option<&Prefix> {
        let shape = match self {
            Sources::All(all) => &all.shape,
            Sources::Random(random, _) => &random.shape,
            Sources::Listed(_) => return None,
        };
        shape.kind.is_formula().then_some(&shape.prefix)
    }

    /// The source with this number, counting from 1. Random ones are balanced by `winner`.
    pub fn get<E>(
        &self,
        number: u64,
        winner: impl Fn(Instance) -> Result<String, E>,
    ) -> Result<Source, E> {
        Ok(match self {
            Sources::All(all) => all.get(number - 1).into(),
            Sources::Random(random, _) => random.get(number - 1, winner)?.into(),
            Sources::Listed(list) => list[number as usize - 1].clone(),
        })
    }
}

/// With the count, these words identify the sources, so that a merge can compare two shards.
impl std::fmt::Display for Sources {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Sources::All(all) => all.fmt(f),
            Sources::Random(Random { shape, seed }, _) => write!(f, "random {shape}, seed {seed}"),
            Sources::Listed(list) => {
                let mut hasher = blake3::Hasher::new();
                for source in list {
                    hasher.update(source.input().as_bytes());
                }
                let is_read = list.iter().all(|source| source.origin.is_some());
                let whence = if is_read { "from files" } else { "as given" };
                write!(f, "{whence}, BLAKE3 {:.16}", hasher.finalize().to_hex())
            }
        }
    }
}

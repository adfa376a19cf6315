//! The files of a folder of jobs, as in `docs/parts.md`. Each is written whole, by rename.

use super::name::Name;
use crate::game::Player;
use crate::proof::notes::{Notes, ShortNames};
use crate::runtime::error::{Error, Result};
use crate::runtime::files::{create_folder, write_file, write_new_file};
use crate::runtime::unfinished::remove_abandoned;
use avoidcert_check::Game;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const GAME: &str = "game.json";
const PLAN: &str = "plan.json";
const RECEIPTS: &str = "receipts";
const ROOT: &str = "root.cert";

pub(crate) struct Folder {
    pub(super) path: PathBuf,
    pub(super) game: Game,
    pub(super) notes: Notes,
}

#[derive(Serialize, Deserialize)]
struct Subject {
    game: Game,
    names: Vec<String>,
    #[serde(flatten)]
    short: ShortNames,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    /// How many jobs to make of a question, when work on it begins.
    pub wanted: usize,
    pub questions: Vec<Question>,
    /// Each comes after a node that leads to it.
    pub opened: Vec<Name>,
    pub jobs: Vec<Name>,
}

/// Who wins, if `draw_winner` does when play runs out. A game with draws has one for each player.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Question {
    /// Plans that are already written have it under this key.
    #[serde(rename = "content")]
    pub draw_winner: Player,
    /// A guess, which decides only what is tried first.
    pub expected: Player,
}

/// What became of one job.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Receipt {
    pub seconds: f64,
    pub finding: Finding,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Finding {
    /// The seal is a hash of the part as the checker accepted it.
    Proved { winner: Player, bytes: u64, seal: String },
    /// The game was settled without this part, and its file was removed.
    Unused { winner: Player },
    /// The limit that was reached.
    TooHard(String),
}

impl Finding {
    pub fn winner(&self) -> Option<Player> {
        match *self {
            Finding::Proved { winner, .. } | Finding::Unused { winner } => Some(winner),
            Finding::TooHard(_) => None,
        }
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = std::fs::read(path).map_err(|cause| Error::file(path, cause))?;
    serde_json::from_slice(&bytes).map_err(|cause| Error::file(path, cause))
}

fn json(value: &impl Serialize) -> Vec<u8> {
    (serde_json::to_string(value).expect("plain data is JSON") + "\n").into_bytes()
}

/// Another process may have removed it already.
pub(super) fn remove(path: &Path) -> Result<()> {
    match std::fs::remove_file(path) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::file(path, cause)),
        _ => Ok(()),
    }
}

fn names_in(folder: &Path, file_of: fn(Name) -> String) -> Result<BTreeSet<Name>> {
    let mut names = BTreeSet::new();
    for entry in std::fs::read_dir(folder).map_err(|cause| Error::file(folder, cause))? {
        let file = entry.map_err(|cause| Error::file(folder, cause))?.file_name();
        names.extend(Name::of_file(&file.to_string_lossy(), file_of));
    }
    Ok(names)
}

impl Folder {
    /// Makes the folder, or takes up one that holds the same game.
    pub(super) fn create(path: &Path, game: Game, notes: Notes) -> Result<Folder> {
        // These come after the game's file, so they are looked for first.
        let later = [PLAN, ROOT].into_iter().find(|file| path.join(file).exists());
        if !path.join(GAME).exists() {
            if let Some(file) = later {
                return Err(Error::file(&path.join(file), "this would be overwritten"));
            }
            create_folder(path)?;
            // If another process is quicker, its game is the folder's.
            let subject = Subject { game: game.clone(), names: notes.source, short: notes.short };
            write_new_file(&path.join(GAME), &json(&subject))?;
        }
        let folder = Folder::open(path)?;
        if folder.game != game {
            return Err(Error::file(path, "this folder holds the jobs of another game"));
        }
        Ok(folder)
    }

    pub fn open(path: &Path) -> Result<Folder> {
        if !path.join(GAME).exists() {
            let cause = format!("there is no {GAME}; `avoidcert split` makes a folder of jobs");
            return Err(Error::file(path, cause));
        }
        let Subject { game, names, short } = read(&path.join(GAME))?;
        create_folder(&path.join(RECEIPTS))?;
        Ok(Folder {
            path: path.to_owned(),
            game,
            notes: Notes { source: names, target: Vec::new(), short },
        })
    }

    pub fn root_path(&self) -> PathBuf {
        self.path.join(ROOT)
    }

    pub(super) fn part_path(&self, name: Name) -> PathBuf {
        self.path.join(name.part_file())
    }

    pub(super) fn receipt_path(&self, name: Name) -> PathBuf {
        self.path.join(RECEIPTS).join(name.receipt_file())
    }

    pub(super) fn plan(&self) -> Result<Plan> {
        read(&self.path.join(PLAN))
            .map_err(|error| Error::input(format!("{error}; run `avoidcert split` again")))
    }

    pub(super) fn write_plan(&self, plan: &Plan) -> Result<()> {
        write_file(&self.path.join(PLAN), &json(plan))
    }

    /// One that cannot be read is as good as none.
    pub(super) fn receipt(&self, name: Name) -> Option<Receipt> {
        read(&self.receipt_path(name)).ok()
    }

    pub(super) fn write_receipt(&self, name: Name, receipt: &Receipt) -> Result<()> {
        write_file(&self.receipt_path(name), &json(receipt))
    }

    pub(super) fn remove_abandoned(&self) {
        remove_abandoned(&self.path);
        remove_abandoned(&self.path.join(RECEIPTS));
    }

    pub(super) fn with_parts(&self) -> Result<BTreeSet<Name>> {
        names_in(&self.path, Name::part_file)
    }

    pub(super) fn with_receipts(&self) -> Result<BTreeSet<Name>> {
        names_in(&self.path.join(RECEIPTS), Name::receipt_file)
    }
}

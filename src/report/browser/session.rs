//! The requests of a page, and their answers. Both are JSON, and `engine.js` has their types.

use crate::draw::Layout;
use crate::play::{Play, Prepared};
use crate::proof::certified::{Certified, Supplier};
use crate::report::embedding::data_url;
use crate::report::entry;
use crate::report::strategy::{self, Scene};
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::threads;
use serde::Deserialize;
use serde_json::{Value, json};
use std::io::Write;

#[derive(Deserialize)]
struct Request {
    budget: u64,
    /// The name under which the supplier has the certificate.
    file: String,
    /// Equal only for the same bytes, so that a game need not check its certificate for every move.
    key: u64,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind")]
enum Task {
    Check,
    Statement,
    Strategies,
    /// After the reader's moves so far, the next if there is one. An empty word is any move that does not lose at once.
    Play {
        proof: usize,
        line: Vec<String>,
        next: Option<String>,
    },
    /// Writes these files as one zip file.
    Pack {
        names: Vec<String>,
    },
}

/// One proof, ready to be played.
struct Board {
    proof: usize,
    prepared: Prepared,
    layout: Result<Layout>,
}

/// The checker and the player, for one worker of a page.
pub struct Session {
    supplier: Supplier,
    /// The last certificate that was shown, with its key.
    opened: Option<(u64, Certified)>,
    /// The last of its proofs that was played.
    board: Option<Board>,
}

impl Session {
    /// The supplier gives a file's bytes by its name.
    pub fn new(supplier: Supplier) -> Session {
        Session { supplier, opened: None, board: None }
    }

    /// The answer has an `error` if the request failed, and then says whether a certificate was `rejected`.
    pub fn answer(&mut self, request: &[u8]) -> String {
        let request = serde_json::from_slice::<Request>(request).map_err(Error::input);
        let answer = request.and_then(|it| threads::here(it.budget, || self.serve(it)));
        answer.unwrap_or_else(refusal).to_string()
    }

    fn serve(&mut self, Request { file, key, task, .. }: Request) -> Result<Value> {
        Ok(match task {
            Task::Check => {
                json!({"html": entry::facts(&Certified::supplied(&file, self.supplier)?).0})
            }
            Task::Statement => {
                json!({"text": self.open(&file, key)?.verified().canonical_text().to_string()})
            }
            Task::Strategies => json!({"html": strategy::all(&self.open(&file, key)?).0}),
            Task::Play { proof, line, next } => {
                let certified = self.open(&file, key)?;
                let board = match self.board.take().filter(|board| board.proof == proof) {
                    Some(board) => board,
                    None => Board::new(certified, proof)?,
                };
                self.board.insert(board).play(line, next)?
            }
            Task::Pack { names } => {
                json!({"url": data_url(&pack(&names, self.supplier).map_err(Error::input)?)})
            }
        })
    }

    /// Only one certificate stays in memory.
    fn open(&mut self, file: &str, key: u64) -> Result<Certified> {
        if let Some((_, certified)) = self.opened.as_ref().filter(|(known, _)| *known == key) {
            return Ok(certified.clone());
        }
        *self = Session::new(self.supplier);
        let certified = Certified::supplied(file, self.supplier)?;
        self.opened = Some((key, certified.clone()));
        Ok(certified)
    }
}

impl Board {
    fn new(certified: Certified, proof: usize) -> Result<Board> {
        let prepared = Prepared::of(certified, proof)?;
        Ok(Board { proof, layout: Layout::of(prepared.borrow_dependent()), prepared })
    }

    /// Plays from the start each time, so the page alone holds the state of its games.
    fn play(&self, line: Vec<String>, next: Option<String>) -> Result<Value> {
        let strategy = self.prepared.borrow_dependent();
        let (mut play, mut turns) = Play::start(strategy)?;
        let mut played = Vec::new();
        for word in line.iter().chain(&next) {
            let made = match word.as_str() {
                _ if play.ending().is_some() => return usage("The game is over. Undo, or restart"),
                "" => play.first_move(),
                word => play.move_named(word).map_err(Error::input)?,
            };
            turns.extend(play.answer(made)?);
            played.push(&strategy.names[made]);
        }
        let Scene { menu, board, status, commentary } = Scene::of(&play, &turns, &self.layout);
        Ok(json!({
            "line": played,
            "menu": menu.0,
            "board": board.0,
            "status": status,
            "commentary": commentary.0,
        }))
    }
}

fn refusal(error: Error) -> Value {
    let is_rejected = matches!(error, Error::Rejected(..));
    json!({"error": entry::in_prose(&error.to_string()), "rejected": is_rejected})
}

fn pack(names: &[String], supplier: Supplier) -> std::result::Result<Vec<u8>, rawzip::Error> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in names.iter().filter_map(|name| Some((name, supplier(name)?))) {
        let path = format!("certificates/{name}");
        let (mut entry, contents) = zip.new_file(path.as_str()).start()?;
        let mut writer = contents.wrap(&mut entry);
        writer.write_all(&bytes)?;
        let (_, written) = writer.finish()?;
        entry.finish(written)?;
    }
    zip.finish()
}

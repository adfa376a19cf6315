//! Whether a job is done. A part that is damaged, foreign or missing is named, and its job is undone.

use super::folder::{Finding, Folder, Receipt, remove};
use super::name::Name;
use super::top::Top;
use crate::game::Player;
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use avoidcert_check::read_bounded;
use std::io::ErrorKind;
use std::path::Path;

pub(super) enum State {
    Undone,
    Done(Receipt),
    /// Undone, because of this fault of its part.
    Spoilt(String),
}

/// The checker must have accepted these bytes as this job's part. The seal spares it a second look, until
/// the root is checked.
pub(super) fn proved(name: Name, winner: Player, bytes: &[u8]) -> Finding {
    let mut hasher = blake3::Hasher::new();
    let seal = hasher.update(&name.0).update(&[winner as u8]).update(bytes).finalize().to_string();
    Finding::Proved { winner, bytes: bytes.len() as u64, seal }
}

pub(super) fn inspect(folder: &Folder, top: &Top, node: usize) -> Result<State> {
    let name = top.nodes[node].name;
    let path = folder.part_path(name);
    // The receipt is written second, and so is read first.
    let receipt = folder.receipt(name);
    let fault = match path.symlink_metadata() {
        Ok(found) if found.is_file() => match judge(folder, top, node, receipt)? {
            Ok(receipt) => return Ok(State::Done(receipt)),
            Err(fault) => set_aside(&path, &fault)?,
        },
        Ok(_) => set_aside(&path, "it is a link, or no regular file")?,
        Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(Error::file(&path, cause)),
        Err(_) => match receipt {
            Some(Receipt { finding: Finding::Proved { .. }, .. }) => "it is missing".into(),
            Some(receipt) => return Ok(State::Done(receipt)),
            None => return Ok(State::Undone),
        },
    };
    remove(&folder.receipt_path(name))?;
    Ok(State::Spoilt(format!("{}: {fault}", path.display())))
}

/// The receipt of a part that is there, or else what is wrong with the part. A process that was killed, or
/// that did the same job again, may have left a good part with no receipt of its own.
fn judge(
    folder: &Folder,
    top: &Top,
    node: usize,
    receipt: Option<Receipt>,
) -> Result<std::result::Result<Receipt, String>> {
    let name = top.nodes[node].name;
    let path = folder.part_path(name);
    let bytes = read_bounded(&path).map_err(|cause| Error::file(&path, cause))?;
    let seconds = receipt.as_ref().map_or(0.0, |receipt| receipt.seconds);
    let is_sealed = |Receipt { finding, .. }: &Receipt| {
        finding.winner().is_some_and(|winner| proved(name, winner, &bytes) == *finding)
    };
    if let Some(receipt) = receipt.filter(is_sealed) {
        return Ok(Ok(receipt));
    }
    let part = match Certified::from_bytes(bytes) {
        Ok(part) => part,
        Err(error) => return Ok(Err(error.to_string())),
    };
    let stated = part.verified().statement();
    let Some(winner) = Player::BOTH.into_iter().find(|&p| top.statement(node, p) == *stated) else {
        return Ok(Err("it is about another game, position or question".into()));
    };
    let receipt = Receipt { seconds, finding: proved(name, winner, part.bytes()) };
    folder.write_receipt(name, &receipt)?;
    Ok(Ok(receipt))
}

/// Keeps the file under another name, since it may be all that its owner has of something else.
fn set_aside(path: &Path, fault: &str) -> Result<String> {
    let aside = path.with_extension("rejected");
    match std::fs::rename(path, &aside) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::file(path, cause)),
        _ => Ok(format!("{fault}; it is kept as {}", aside.display())),
    }
}

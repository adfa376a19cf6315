//! What each proof of a certificate is, and how large.

use super::subject;
use super::zone_proof::entry_count;
use crate::game::Role;
use crate::proof::certified::Certified;
use crate::proof::encoding::has_sum_or_potential;
use crate::runtime::text::counted;
use avoidcert_check::{Meter, Proof, Replay};
use std::fmt;

#[derive(serde::Serialize)]
pub(crate) struct Summary {
    pub player: Role,
    pub kind: &'static str,
    nodes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetries: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<usize>,
}

pub(crate) fn summaries(certified: &Certified) -> Vec<Summary> {
    let verified = certified.verified();
    let summary = |(proof, player): (&Proof, Role)| {
        let bare = |kind, nodes| Summary {
            player,
            kind,
            nodes,
            steps: None,
            symmetries: None,
            entries: None,
            parts: None,
        };
        let replayed = |kind, replay: &Replay| {
            let (steps, symmetries) = (Some(replay.steps.len()), Some(replay.symmetries.len()));
            Summary { steps, symmetries, ..bare(kind, replay.nodes()) }
        };
        match proof {
            Proof::Formula(nodes) => bare("formula", nodes.len()),
            Proof::Replay(replay) => replayed("replay", replay),
            Proof::Parts(top) => {
                Summary { parts: Some(top.parts.len()), ..replayed("split", &top.replay) }
            }
            Proof::Zones(nodes) => {
                let kind = if has_sum_or_potential(nodes) { "lemma" } else { "zone" };
                Summary { entries: Some(entry_count(nodes)), ..bare(kind, nodes.len()) }
            }
            Proof::Residual(script) => bare("residual", script.steps(&Meter::default()).count()),
        }
    };
    verified.certificate().proofs.iter().zip(subject::roles(verified)).map(summary).collect()
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} proof for {}", self.kind, self.player)?;
        for (count, one, many) in [
            (Some(self.nodes), "node", "nodes"),
            (self.steps, "step", "steps"),
            (self.symmetries.filter(|&count| count > 0), "symmetry", "symmetries"),
            (self.entries, "entry", "entries"),
            (self.parts, "part", "parts"),
        ] {
            if let Some(count) = count {
                write!(f, ", {}", counted(count, one, many))?;
            }
        }
        Ok(())
    }
}

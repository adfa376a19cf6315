//! Solves Avoider-Enforcer by deriving zone lemmas for both players.
//!
//! Each solved position yields a lemma that names only what its strategy relies on, and that wins
//! every position with those facts. Once one move is refuted, only the moves inside the refutation's
//! zone need an answer, so most of the board is never tried.

mod lemmas;
mod pairing;
mod position;

use super::words::{add_all, count, has, insert, is_subset, members};
use crate::error::{Error, Result};
use crate::limits::{Pace, Watch};
use avoidcert_check::{Hypergraph, NodeId, ZoneNode};
use lemmas::{Answer, Lemmas};
use position::Position;
pub(crate) use position::Role;

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub starter: Role,
    /// Use `Like` only where it loses no hits, so that Enforcer's proof can serve Avoider-Avoider.
    pub keep_hits: bool,
    /// Give up after about this many word operations.
    pub effort: u64,
}

/// The winner and a proof, unless the effort ran out.
pub(crate) fn solve(
    sets: &Hypergraph,
    request: Request,
    watch: &Watch,
) -> Result<Option<(Role, Vec<ZoneNode>)>> {
    watch.reserve(sets.vertices as usize * sets.edges.len() / 8)?;
    let position = Position::new(sets);
    let mut search = Search {
        lemmas: Lemmas::new(&position),
        danger: vec![0; sets.vertices as usize],
        position,
        request,
        effort: 0,
        pace: Pace::new(watch, "searching for zones"),
    };
    let root = match sets.edges.iter().position(Vec::is_empty) {
        Some(empty) => Ok(search.lemmas.fill(empty, &search.position)),
        None => search.solve(request.starter),
    };
    if std::env::var("STATS").is_ok() {
        eprintln!("zone effort {}", search.effort);
    }
    match root {
        Ok(root) => Ok(Some((search.lemmas.prover(root), search.lemmas.into_proof(root)))),
        Err(Halt::Effort) => Ok(None),
        Err(Halt::Limit(error)) => Err(error),
    }
}

enum Halt {
    Effort,
    Limit(Error),
}

type Searched<T> = std::result::Result<T, Halt>;

struct Search<'a> {
    position: Position<'a>,
    lemmas: Lemmas,
    request: Request,
    danger: Vec<u64>,
    effort: u64,
    pace: Pace<'a>,
}

/// The weight of an edge that one more vertex would fill.
const FATAL: u64 = 1 << 40;

impl Search<'_> {
    /// The winner's lemma for the current position.
    fn solve(&mut self, mover: Role) -> Searched<NodeId> {
        if self.position.live().iter().all(|&edges| edges == 0) {
            return Ok(Lemmas::STOP);
        }
        // The last move gave new facts to the mover alone: the other side's lemmas failed before it.
        let (known, effort) = self.lemmas.find(mover, &self.position);
        self.spend(effort)?;
        if let Some(lemma) = known {
            return Ok(lemma);
        }
        let mut moves = self.moves_by_danger()?;
        let fatal = moves.iter().rev().take_while(|&&v| self.danger[v] >= FATAL).count();
        let zone_parity = self.position.free_count % 2;
        if mover == Role::Avoider && fatal >= 2 - zone_parity {
            // She can be left with a fatal vertex, which makes the smallest zone of all.
            moves.reverse();
        }
        if mover == Role::Enforcer
            && fatal <= zone_parity
            && let Some(pairing) = pairing::find(&self.position, &self.danger)
        {
            return Ok(self.lemmas.pairing(&pairing, &self.position));
        }
        self.refute(mover, &moves)
    }

    /// Answers the mover's options until they close into a zone, or one of them wins.
    fn refute(&mut self, mover: Role, moves: &[usize]) -> Searched<NodeId> {
        let mut zone = vec![0; self.position.vertex_words];
        let mut answered = zone.clone();
        let mut answers: Vec<Answer> = Vec::new();
        loop {
            let mut open = moves.iter().copied().filter(|&v| !has(&answered, v));
            let closed = !answers.is_empty() && count(&zone) % 2 == self.position.free_count % 2;
            let vertex = match open.clone().find(|&v| has(&zone, v)) {
                Some(vertex) => vertex,
                None if closed => return Ok(self.lemmas.branch(&answers, &self.position)),
                None => open.next().expect("the whole board has the right parity"),
            };
            insert(&mut zone, vertex);
            insert(&mut answered, vertex);
            self.spend(moves.len() / 4 + answers.len() * (1 + self.position.edge_words))?;
            if let Some(model) = answers.iter().position(|model| self.is_like(vertex, model, mover))
            {
                answers[model].alike.push(vertex);
                continue;
            }
            let child = self.solve_after(mover, vertex, &answers)?;
            // This also covers the mover's own win: no lemma relies on its prover's vertices.
            if self.lemmas.applies(child, &self.position) {
                return Ok(child);
            }
            add_all(&mut zone, self.lemmas.zone(child));
            answers.push(Answer { vertex, child, alike: Vec::new() });
        }
    }

    fn is_like(&self, vertex: usize, model: &Answer, mover: Role) -> bool {
        if self.request.keep_hits && mover == Role::Avoider {
            return is_subset(self.position.at(model.vertex), self.position.at(vertex));
        }
        self.lemmas.is_like(vertex, model, &self.position)
    }

    fn solve_after(&mut self, mover: Role, vertex: usize, siblings: &[Answer]) -> Searched<NodeId> {
        if mover == Role::Avoider {
            let filled =
                self.position.live_at(vertex).find(|&edge| self.position.lacking(edge) == 1);
            if let Some(edge) = filled {
                return Ok(self.lemmas.fill(edge, &self.position));
            }
        }
        self.position.claim(mover, vertex);
        // A sibling's lemma comes first because it does not enlarge the zone.
        let mut reusable = siblings.iter().map(|sibling| sibling.child);
        let reused = reusable.find(|&child| self.lemmas.applies(child, &self.position));
        let child = reused.map_or_else(|| self.solve(mover.other()), Ok);
        self.position.release(mover, vertex);
        child
    }

    /// The free vertices, best first. Both players prefer a vertex that matters to few nearly full
    /// edges: Avoider to keep them far from full, and Enforcer to keep them alive.
    fn moves_by_danger(&mut self) -> Searched<Vec<usize>> {
        let mut moves: Vec<_> = members(self.position.free().iter().copied()).collect();
        let mut effort = 16;
        for &vertex in &moves {
            let weight = |edge| match self.position.lacking(edge) {
                1 => FATAL,
                lacking => (1 << 20 >> (lacking - 2).min(20)) as u64,
            };
            self.danger[vertex] =
                self.position.live_at(vertex).inspect(|_| effort += 1).map(weight).sum();
        }
        moves.sort_by_key(|&vertex| self.danger[vertex]);
        self.spend(effort + moves.len() * (4 + self.position.edge_words))?;
        Ok(moves)
    }

    fn spend(&mut self, effort: usize) -> Searched<()> {
        self.effort += effort as u64;
        if self.effort > self.request.effort {
            return Err(Halt::Effort);
        }
        self.pace.step(1 + effort / 256).map_err(Halt::Limit)
    }
}

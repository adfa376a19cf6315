//! The depth-first search.
//!
//! Each solved position yields a lemma that names only what its strategy relies on, and that wins
//! every position with those facts. Once one move is refuted, only the moves inside the refutation's
//! zone need an answer, so most of the board is never tried.

use super::experience::Experience;
use super::lemmas::{Answer, Lemmas};
use super::position::Position;
use super::{pairing, window};
use crate::game::Player;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Pace, Watch};
use crate::solve::bits::{add_all, count, has, insert, is_subset, members};
use avoidcert_check::{Hypergraph, NodeId, Vertex, ZoneNode};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub avoider: Player,
    /// Use `Like` only where it loses no hits, so that Enforcer's proof can serve Avoider-Avoider.
    pub keep_hits: bool,
    /// Give up after about this many word operations.
    pub effort: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether Enforcer first tries moves that won before. It pays where play has a hidden order,
    /// and costs on random boards.
    pub killers: bool,
    /// The effort that the search starts with. It keeps easy games to one search.
    pub handicap: u64,
}

pub(super) struct Finish {
    pub effort: u64,
    pub winner: Player,
    /// The root's, in increasing order.
    pub zone: Vec<Vertex>,
    pub proof: Vec<ZoneNode>,
}

/// What a search that ran out of effort goes on from. Its lemmas soon lead it back to where it was.
pub(super) struct Progress {
    style: Style,
    effort: u64,
    lemmas: Option<Lemmas>,
}

impl Progress {
    pub fn new(style: Style) -> Progress {
        Progress { style, effort: style.handicap, lemmas: None }
    }

    /// Searches until the game is solved, or the effort passes `most_effort`, which a finish lowers.
    pub fn advance(
        &mut self,
        sets: &Hypergraph,
        request: Request,
        most_effort: &AtomicU64,
        watch: &Watch,
    ) -> Result<Option<Finish>> {
        if self.effort > most_effort.load(Relaxed) {
            return Ok(None);
        }
        let position = Position::new(sets, request.avoider);
        let fade = |weight: u64, _| 1 + weight / 2;
        let mut search = Search {
            lemmas: self.lemmas.take().unwrap_or_else(|| Lemmas::new(&position)),
            danger: vec![0; sets.vertices as usize],
            weights: std::array::from_fn(|lacking| (0..lacking).fold(1 << 20, fade)),
            cores: Vec::new(),
            experience: vec![Experience::new(); sets.vertices as usize + 1],
            position,
            request,
            style: self.style,
            effort: self.effort,
            most_effort,
            pace: Pace::new(watch, "searching for zones"),
        };
        let root = match sets.edges.iter().position(Vec::is_empty) {
            Some(empty) => Ok(search.lemmas.fill(empty, &search.position)),
            None => search.solve(Player::First),
        };
        let Search { effort, lemmas, .. } = search;
        self.effort = effort;
        match root {
            Ok(root) => {
                most_effort.fetch_min(effort, Relaxed);
                let winner = lemmas.prover(root);
                let zone = members(lemmas.zone(root).iter().copied()).map(|v| Vertex(v as u32));
                Ok(Some(Finish {
                    effort,
                    winner,
                    zone: zone.collect(),
                    proof: lemmas.into_proof(root),
                }))
            }
            Err(Halt::Effort) => {
                self.lemmas = Some(lemmas);
                Ok(None)
            }
            Err(Halt::Limit(error)) => Err(error),
        }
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
    style: Style,
    /// For each free vertex, the weight of its live edges, as `moves_by_danger` last found it.
    danger: Vec<u64>,
    /// The weight of a live edge, by how many of its vertices Avoider lacks.
    weights: [u64; 16],
    /// Avoider's lemmas from the answers to earlier moves on the current line.
    cores: Vec<NodeId>,
    /// For each number of free vertices.
    experience: Vec<Experience>,
    effort: u64,
    most_effort: &'a AtomicU64,
    pace: Pace<'a>,
}

/// How many cores each answer adds, and how many of the latest are tried.
const CORES_KEPT: usize = 32;
const CORES_TRIED: usize = 64;
/// The weight of an edge that one more vertex would fill.
const FATAL: u64 = 1 << 42;
/// The sizes of a probe's windows if Avoider moves last. Otherwise each has one more vertex.
const PROBE_SIZES: [usize; 3] = [3, 5, 7];
/// A probe needs this many free vertices, which is more than any of its windows has.
const PROBED_FROM: usize = 16;

impl Search<'_> {
    /// The winner's lemma for the current position.
    fn solve(&mut self, mover: Player) -> Searched<NodeId> {
        if self.position.live().iter().all(|&edges| edges == 0) {
            return Ok(Lemmas::STOP);
        }
        // The last move gave new facts to the mover alone: the other side's lemmas failed before it.
        let (known, effort) = self.lemmas.find(mover, &self.position);
        self.spend(effort)?;
        if let Some(lemma) = known {
            return Ok(lemma);
        }
        if mover == self.request.avoider
            && let Some(lemma) = self.probe()?
        {
            return Ok(lemma);
        }
        // A pairing that works on Enforcer's turn worked before Avoider's move.
        let is_first_move = self.position.free_count == self.position.sets.vertices as usize;
        if (mover == self.request.avoider || is_first_move)
            && let Some(lemma) = self.pair_up(mover, 0)?
        {
            return Ok(lemma);
        }
        let mut moves = self.moves_by_danger()?;
        if mover != self.request.avoider {
            let harmless = moves.partition_point(|&vertex| self.danger[vertex] < FATAL);
            self.experience[moves.len()].put_killers_first(&mut moves[..harmless]);
        } else if self.is_doomed(&moves) {
            // The fatal vertices make the smallest zone of all.
            moves.reverse();
        }
        let cores = self.cores.len();
        let lemma = self.refute(mover, &moves);
        self.cores.truncate(cores);
        lemma
    }

    /// Whether Avoider can be left with a fatal vertex, given her moves by danger.
    fn is_doomed(&self, moves: &[usize]) -> bool {
        let fatal = moves.iter().rev().take_while(|&&v| self.danger[v] >= FATAL).count();
        fatal >= 2 - self.position.free_count % 2
    }

    /// Enforcer's win inside a small window around the most dangerous vertex, with Avoider to move.
    /// Her safest moves, which the search tries first, would spread his zone over the whole board.
    fn probe(&mut self) -> Searched<Option<NodeId>> {
        let free = self.position.free_count;
        if free < PROBED_FROM || !self.experience[free].is_worth_a_probe() {
            return Ok(None);
        }
        let moves = self.moves_by_danger()?;
        if self.is_doomed(&moves) {
            return Ok(None);
        }
        let sizes = PROBE_SIZES.map(|size| size + 1 - free % 2);
        let largest = sizes[sizes.len() - 1];
        let position = &self.position;
        let free_parts_at =
            |vertex| position.live_at(vertex).map(|edge| position.within(edge, position.free()));
        let mut effort = 4 * largest * position.edge_words;
        let mut window = window::grow(moves[free - 1], largest, free_parts_at, &mut effort);
        let spare: Vec<_> = moves.iter().filter(|v| !window.contains(v)).take(largest).collect();
        window.extend(spare);
        self.spend(effort)?;
        for size in sizes {
            let free_before = self.position.confine(&window[..size]);
            let lemma = self.solve(self.request.avoider);
            self.position.unconfine(&free_before);
            let lemma = lemma?;
            if self.lemmas.prover(lemma) != self.request.avoider {
                self.experience[free].note_probe_won();
                return Ok(Some(lemma));
            }
        }
        self.experience[free].note_probe_lost();
        Ok(None)
    }

    /// Avoider's win by pairs around one of the cores from number `first` on. If that is 0, pairs
    /// alone are tried first.
    fn pair_up(&mut self, mover: Player, first: usize) -> Searched<Option<NodeId>> {
        let mut effort = 0;
        let recent = self.cores[first..].iter().rev().take(CORES_TRIED);
        let found = [Lemmas::STOP].iter().filter(|_| first == 0).chain(recent).find_map(|&core| {
            let (zone, unhit) = self.lemmas.zone_and_unhit(core);
            effort += 2 * zone.len();
            if !is_subset(zone, self.position.free()) {
                return None;
            }
            Some((core, pairing::find(&self.position, mover, (zone, unhit), &mut effort)?))
        });
        let Some((core, pairing)) = found else { return self.spend(effort).map(|()| None) };
        // The pairing of a huge board is kept even if it cost more than the effort that was left.
        self.effort += effort as u64;
        self.pace.step(1 + effort / 256).map_err(Halt::Limit)?;
        Ok(Some(self.lemmas.pairing(core, &pairing, &self.position)))
    }

    /// Keeps the top branches of Avoider's answer to one move, to pair around after the others.
    fn keep_cores(&mut self, answer: NodeId) {
        let most = self.cores.len() + CORES_KEPT;
        let mut pending = VecDeque::from([answer]);
        while let Some(lemma) = pending.pop_front().filter(|_| self.cores.len() < most) {
            if let Some((core, children)) = self.lemmas.core(lemma)
                && !self.cores.iter().rev().take(CORES_TRIED).any(|&kept| kept == core)
            {
                self.cores.push(core);
                pending.extend(children);
            }
        }
    }

    /// Answers the mover's options until they close into a zone, or one of them wins.
    fn refute(&mut self, mover: Player, moves: &[usize]) -> Searched<NodeId> {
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
            if self.style.killers
                && mover != self.request.avoider
                && self.lemmas.prover(child) == mover
            {
                self.experience[moves.len()].note_killer(vertex);
            }
            // This also covers the mover's own win: no lemma relies on its prover's vertices.
            if self.lemmas.applies(child, &self.position) {
                return Ok(child);
            }
            if mover != self.request.avoider {
                let known = self.cores.len();
                self.keep_cores(child);
                if known < self.cores.len()
                    && let Some(lemma) = self.pair_up(mover, known)?
                {
                    return Ok(lemma);
                }
            }
            add_all(&mut zone, self.lemmas.zone(child));
            answers.push(Answer { vertex, child, alike: Vec::new() });
        }
    }

    fn is_like(&self, vertex: usize, model: &Answer, mover: Player) -> bool {
        if self.request.keep_hits && mover == self.request.avoider {
            return is_subset(self.position.at(model.vertex), self.position.at(vertex));
        }
        self.lemmas.is_like(vertex, model, &self.position)
    }

    fn solve_after(
        &mut self,
        mover: Player,
        vertex: usize,
        siblings: &[Answer],
    ) -> Searched<NodeId> {
        if mover == self.request.avoider {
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
        moves.iter().for_each(|&vertex| self.danger[vertex] = 0);
        let mut effort = 16 + self.position.edge_words;
        for edge in members(self.position.live().iter().copied()) {
            let lacking = self.position.lacking(edge) as usize;
            let weight = match lacking {
                1 => FATAL,
                _ => self.weights[lacking.min(self.weights.len() - 1)],
            };
            self.position.within(edge, self.position.free()).for_each(|v| self.danger[v] += weight);
            effort += lacking;
        }
        moves.sort_by_key(|&vertex| self.danger[vertex]);
        self.spend(effort + moves.len() * 5)?;
        Ok(moves)
    }

    fn spend(&mut self, effort: usize) -> Searched<()> {
        self.effort += effort as u64;
        if self.effort > self.most_effort.load(Relaxed) {
            return Err(Halt::Effort);
        }
        self.pace.step(1 + effort / 256).map_err(Halt::Limit)
    }
}

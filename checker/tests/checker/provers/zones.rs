//! Zone proofs, by a plain search. Vertices from `core` on are paired off at the root.

use crate::reference::general::General;
use crate::reference::values::{bound, masks};
use avoidcert_check::{EdgeId, Entry, Game, Meter, NodeId, Outcome, Proof, Vertex, ZoneNode};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    /// The prover passes.
    Parity,
    /// Any vertex is treated like the one before.
    Like,
    /// Every two free vertices count as a pair.
    OverlappingPairs,
    /// Pairs hold vertices that the prover has claimed.
    TakenVertex,
    /// The free vertices count as the opponent's.
    Need,
    /// Such pairs are split, but never played.
    UnplayedPair,
}

type Pair = (u32, u32);

#[derive(Default)]
struct Search {
    sets: Vec<u64>,
    avoids: bool,
    forces: bool,
    inner: Vec<Pair>,
    outer: Vec<Pair>,
    cheat: Option<Cheat>,
    nodes: Vec<ZoneNode>,
    known: BTreeMap<(u64, u64), Option<NodeId>>,
}

fn both((a, b): Pair) -> u64 {
    1 << a | 1 << b
}

fn members(set: u64) -> Vec<u32> {
    (0..64 - set.leading_zeros()).filter(|v| set >> v & 1 == 1).collect()
}

pub fn prove(
    game: &Game,
    outcome: Outcome,
    prover: usize,
    core: u32,
    cheat: Option<Cheat>,
) -> Option<Proof> {
    let board = game.board.sets(&Meter::default()).unwrap();
    let outer: Vec<_> = (core + 1..board.vertices).step_by(2).map(|b| (b - 1, b)).collect();
    let inner = match cheat {
        Some(Cheat::OverlappingPairs) => {
            (0..core).flat_map(|b| (0..b).map(move |a| (a, b))).collect()
        }
        _ => (1..core).step_by(2).map(|b| (b - 1, b)).collect(),
    };
    let (avoids, forces) = (
        bound(game.rules.convention)[prover],
        bound(game.rules.convention)[1 - prover] && outcome != Outcome::Draw,
    );
    let zone = outer.iter().fold((1 << board.vertices) - 1, |zone, &pair| zone & !both(pair));
    let (sets, nodes, known) = (masks(&board), Vec::new(), BTreeMap::new());
    let mut search =
        Search { sets, avoids, forces, inner, outer: outer.clone(), cheat, nodes, known };
    if prover == 0 && zone == 0 && !outer.is_empty() {
        return None;
    }
    let (root, zone) =
        if prover == 0 { search.reply(0, zone)? } else { (search.play(0, zone)?, zone) };
    let root = search.paired(root, zone, &outer);
    Some(search.proof(root))
}

/// `None` unless the game is one of plain avoidance that is not over.
pub fn prove_from_position(game: &Game, outcome: Outcome, prover: usize) -> Option<Proof> {
    let (general, turns) = (General::new(game)?, &game.rules.turns);
    let is_plain = !general.makes
        && game.rules.second_sets.is_none()
        && (turns.opening.len(), turns.bias, turns.monotone, turns.limit)
            == (0, [1, 1], false, None);
    (is_plain && general.ended(general.start).is_none()).then_some(())?;
    let mut search = Search {
        sets: masks(&game.board.sets(&Meter::default()).unwrap()),
        avoids: !general.sets[prover].is_empty(),
        forces: general.if_run_out != outcome,
        ..Search::default()
    };
    let held = general.start.held;
    let (theirs, zone) = (held[1 - prover], ((1 << general.vertices) - 1) & !held[0] & !held[1]);
    let moves_first = general.mover(0) == prover;
    let root =
        if moves_first { search.reply(theirs, zone)?.0 } else { search.play(theirs, zone)? };
    Some(search.proof(root))
}

impl Search {
    fn proof(&self, root: NodeId) -> Proof {
        let mut kept = Vec::new();
        keep(&self.nodes, root, &mut BTreeMap::new(), &mut kept);
        Proof::Zones(kept)
    }

    fn add(&mut self, node: ZoneNode) -> NodeId {
        self.nodes.push(node);
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// The prover is to move. Gives a node, and what is left for it.
    fn reply(&mut self, theirs: u64, zone: u64) -> Option<(NodeId, u64)> {
        let mut zones: Vec<_> = members(zone).iter().map(|v| zone & !(1 << v)).collect();
        if zone == 0 || self.cheat == Some(Cheat::Parity) {
            zones.push(zone);
        }
        zones.into_iter().find_map(|zone| Some((self.play(theirs, zone)?, zone)))
    }

    /// The opponent is to move.
    fn play(&mut self, theirs: u64, zone: u64) -> Option<NodeId> {
        if let Some(&known) = self.known.get(&(theirs, zone)) {
            return known;
        }
        let node = self.pairing(theirs, zone).or_else(|| self.branch(theirs, zone));
        self.known.insert((theirs, zone), node);
        node
    }

    fn branch(&mut self, theirs: u64, zone: u64) -> Option<NodeId> {
        let (mut entries, mut model) = (Vec::new(), None);
        for w in members(zone) {
            let dominates = |u: u32| self.sets.iter().all(|set| set >> u & 1 <= set >> w & 1);
            if model.is_some_and(|u| dominates(u) || self.cheat == Some(Cheat::Like)) {
                entries.push(Entry::Like(Vertex(w)));
            } else {
                entries.push(Entry::Reply(
                    Vertex(w),
                    self.reply(theirs | 1 << w, zone & !(1 << w))?.0,
                ));
                model = Some(w);
            }
        }
        (zone != 0).then(|| self.add(ZoneNode::Branch(entries)))
    }

    fn pairing(&mut self, theirs: u64, zone: u64) -> Option<NodeId> {
        let open = if matches!(self.cheat, Some(Cheat::TakenVertex | Cheat::UnplayedPair)) {
            !theirs
        } else {
            zone
        };
        let inner: Vec<_> = self.inner.iter().copied().filter(|&p| both(p) & !open == 0).collect();
        let pairs = [&inner[..], &self.outer].concat();
        let hit = |set: &u64| set & theirs != 0 || pairs.iter().any(|&pair| both(pair) & !set == 0);
        if self.avoids && !self.sets.iter().all(hit) {
            return None;
        }
        let theirs = if self.cheat == Some(Cheat::Need) { theirs | zone } else { theirs };
        let leaf =
            if self.forces { self.splits(theirs, &pairs)? } else { self.add(ZoneNode::Stop) };
        Some(self.paired(leaf, zone, &inner))
    }

    fn splits(&mut self, theirs: u64, pairs: &[Pair]) -> Option<NodeId> {
        if let Some(set) = self.sets.iter().position(|set| set & !theirs == 0) {
            return Some(self.add(ZoneNode::Fill(EdgeId(set as u32))));
        }
        let within_reach = pairs.iter().fold(theirs, |reach, &pair| reach | both(pair));
        let possible = |&&set: &&u64| {
            set & !within_reach == 0 && pairs.iter().all(|&pair| both(pair) & !set != 0)
        };
        let set = self.sets.iter().find(possible)?;
        let (a, b) = *pairs.iter().find(|&&pair| both(pair) & set != 0)?;
        let rest: Vec<_> = pairs.iter().copied().filter(|&pair| pair != (a, b)).collect();
        let children = (self.splits(theirs | 1 << a, &rest)?, self.splits(theirs | 1 << b, &rest)?);
        Some(self.add(ZoneNode::Split(Vertex(a), Vertex(b), children.0, children.1)))
    }

    /// Adds the pairs to a node that plays within `zone`.
    fn paired(&mut self, mut node: NodeId, zone: u64, pairs: &[Pair]) -> NodeId {
        if pairs.is_empty() || self.cheat == Some(Cheat::UnplayedPair) {
            return node;
        }
        let rest = pairs.iter().fold(zone, |rest, &pair| rest & !both(pair));
        let plays = matches!(self.nodes[node.0 as usize], ZoneNode::Pair(..) | ZoneNode::Branch(_));
        if !plays && rest.count_ones() % 2 == 1 {
            // Only an empty zone may have the wrong parity.
            node =
                self.add(ZoneNode::Branch(vec![Entry::Reply(Vertex(rest.trailing_zeros()), node)]));
        }
        pairs
            .iter()
            .fold(node, |node, &(a, b)| self.add(ZoneNode::Pair(Vertex(a), Vertex(b), node)))
    }
}

pub fn children(node: &mut ZoneNode) -> Vec<&mut NodeId> {
    fn child(entry: &mut Entry) -> Option<&mut NodeId> {
        if let Entry::Reply(_, child) = entry { Some(child) } else { None }
    }
    match node {
        ZoneNode::Stop | ZoneNode::Fill(_) | ZoneNode::Potential(..) => Vec::new(),
        ZoneNode::Split(_, _, c, d) | ZoneNode::Sum(c, d) => vec![c, d],
        ZoneNode::Pair(_, _, c) => vec![c],
        ZoneNode::Branch(entries) => entries.iter_mut().filter_map(child).collect(),
    }
}

/// Copies what the root needs to `kept`, children first.
pub fn keep(
    nodes: &[ZoneNode],
    root: NodeId,
    moved: &mut BTreeMap<u32, NodeId>,
    kept: &mut Vec<ZoneNode>,
) -> NodeId {
    if !moved.contains_key(&root.0) {
        let mut node = nodes[root.0 as usize].clone();
        children(&mut node).into_iter().for_each(|child| *child = keep(nodes, *child, moved, kept));
        moved.insert(root.0, NodeId(kept.len() as u32));
        kept.push(node);
    }
    moved[&root.0]
}

//! Each lemma that the zone kernel derives, against brute force.
//!
//! Lemmas are private, so every node in turn is made the root, on boards chosen to show its lemma.

use crate::provers::zones::{self, Cheat};
use crate::reference::boards::{Set, hypergraph, sets_of};
use crate::reference::encoding::Encoding;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::values::outcome;
use crate::support::single;
use crate::tamper::zone_proof;
use avoidcert_check::{Board, Claim, Convention, EdgeId, Entry, Game, Hypergraph, Meter, NodeId};
use avoidcert_check::{Outcome, Proof, Vertex, ZoneNode, verify};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

fn subsets(set: &Set) -> Vec<Set> {
    let double = |subsets: Vec<Set>, v: &u32| {
        subsets.iter().flat_map(|s| [s.clone(), s | &[*v].into()]).collect()
    };
    set.iter().fold(vec![Set::new()], double)
}

fn zone(nodes: &[ZoneNode]) -> Set {
    match nodes.last() {
        Some(ZoneNode::Pair(a, b, child)) if (child.0 as usize) + 1 < nodes.len() => {
            &zone(&nodes[..=child.0 as usize]) | &[a.0, b.0].into()
        }
        Some(ZoneNode::Branch(entries)) => {
            entries.iter().map(|(Entry::Reply(v, _) | Entry::Like(v))| v.0).collect()
        }
        _ => Set::new(),
    }
}

/// The prover is second. Spare vertices in even number change no winner, so this is the game on the zone.
fn on_zone(
    nodes: &[ZoneNode],
    order: u32,
    sets: impl IntoIterator<Item = Set>,
    rules: Convention,
) -> Game {
    let order = order + (order + zone(nodes).len() as u32) % 2;
    Game { board: Board::Hypergraph(hypergraph(order, sets)), rules: rules.into() }
}

fn proves(nodes: &[ZoneNode], game: &Game) -> bool {
    let claim = Claim::Game(game.clone(), Outcome::Second);
    verify(&single(&claim, Proof::Zones(nodes.to_vec())).to_bytes()).is_ok()
}

/// One strategy must hit, all at once, every subset of the zone that the kernel says it hits.
fn check_hits(nodes: &[ZoneNode], order: u32) -> usize {
    let stop = |node: &ZoneNode| match node {
        ZoneNode::Fill(_) | ZoneNode::Split(..) => ZoneNode::Stop,
        other => other.clone(),
    };
    let nodes: Vec<_> = nodes.iter().map(stop).collect();
    let game = |sets| on_zone(&nodes, order, sets, Convention::EnforcerFirst);
    let mut hits = subsets(&zone(&nodes));
    hits.retain(|set| proves(&nodes, &game(vec![set.clone()])));
    assert_eq!(outcome(&game(hits.clone())), Some(Outcome::Second), "{nodes:?} hits {hits:?}");
    hits.len()
}

/// The opponent is given each set of outside vertices in turn, by deleting them from the losing sets,
/// and one vertex of each remaining split pair, by pairing them.
fn check_fills(nodes: &[ZoneNode], board: &Hypergraph) -> usize {
    let outside = &(0..board.vertices).collect() - &zone(nodes);
    let pair = |node: &ZoneNode| match *node {
        ZoneNode::Split(Vertex(a), Vertex(b), ..) => Some([a.min(b), a.max(b)]),
        _ => None,
    };
    let pairs: BTreeSet<_> = nodes.iter().filter_map(pair).collect();
    let is_forced = |given: &Set| {
        let rests: Vec<Set> = sets_of(board).iter().map(|set| set - given).collect();
        let distinct: BTreeSet<_> = rests.iter().collect();
        let mut nodes = nodes.to_vec();
        for node in &mut nodes {
            if let ZoneNode::Fill(EdgeId(set)) = node {
                let rest = rests.get(*set as usize);
                *set = distinct.iter().take_while(|&&other| Some(other) != rest).count() as u32;
            }
        }
        for [a, b] in pairs
            .iter()
            .filter(|pair| pair.iter().all(|v| outside.contains(v) && !given.contains(v)))
        {
            nodes.push(ZoneNode::Pair(Vertex(*a), Vertex(*b), NodeId(nodes.len() as u32 - 1)));
        }
        let game = on_zone(&nodes, board.vertices, rests, Convention::AvoiderFirst);
        let proved = proves(&nodes, &game);
        assert!(!proved || outcome(&game) == Some(Outcome::Second), "{nodes:?} on {game:?}");
        proved
    };
    subsets(&outside).iter().filter(|given| is_forced(given)).count()
}

/// Nodes from a search that may cheat, with a few random edits.
fn derivation(dice: &mut Dice) -> (Hypergraph, Vec<ZoneNode>) {
    loop {
        let (game, prover) = (dice.source(6), dice.below(2) as usize);
        let cheats =
            [Cheat::Parity, Cheat::Like, Cheat::OverlappingPairs, Cheat::TakenVertex, Cheat::Need];
        let cheat = Some(dice.pick(&cheats)).filter(|_| dice.one_in(2));
        let board = game.board.sets(&Meter::default()).unwrap();
        let core = board.vertices - dice.below(board.vertices / 2 + 1);
        if let Some(Proof::Zones(mut nodes)) =
            zones::prove(&game, Outcome::First, prover, core, cheat)
            && nodes.len() > 1
        {
            (0..dice.below(3)).for_each(|_| zone_proof(&mut nodes, dice));
            return (board, nodes);
        }
    }
}

#[test]
fn every_derived_lemma_is_true() {
    static HITS: AtomicUsize = AtomicUsize::new(0);
    static FILLS: AtomicUsize = AtomicUsize::new(0);
    fn property(seed: Seed) {
        let (board, nodes) = derivation(&mut Dice::new(seed));
        for root in 0..nodes.len() {
            HITS.fetch_add(check_hits(&nodes[..=root], board.vertices), Relaxed);
            FILLS.fetch_add(check_fills(&nodes[..=root], &board), Relaxed);
        }
    }
    check(100, property as fn(Seed));
    let (hits, fills) = (HITS.load(Relaxed), FILLS.load(Relaxed));
    println!("{hits} hit sets and {fills} forced games agree with brute force");
    assert!(hits > 100 && fills > 100);
}

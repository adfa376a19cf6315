use crate::support::{accepts, board, claim, rejects, rejects_at, single};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, EnforcerFirst};
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::ZoneNode::{self, Stop};
use avoidcert_check::{Certificate, Convention, EdgeId, Entry, NodeId, Outcome, Proof, Vertex};

pub(super) fn fill(set: u32) -> ZoneNode {
    ZoneNode::Fill(EdgeId(set))
}

fn split(a: u32, b: u32, if_a: u32, if_b: u32) -> ZoneNode {
    ZoneNode::Split(Vertex(a), Vertex(b), NodeId(if_a), NodeId(if_b))
}

pub(super) fn pair(a: u32, b: u32, child: u32) -> ZoneNode {
    ZoneNode::Pair(Vertex(a), Vertex(b), NodeId(child))
}

fn branch(entries: &[Entry]) -> ZoneNode {
    ZoneNode::Branch(entries.to_vec())
}

fn reply(vertex: u32, child: u32) -> Entry {
    Entry::Reply(Vertex(vertex), NodeId(child))
}

fn like(vertex: u32) -> Entry {
    Entry::Like(Vertex(vertex))
}

pub(super) fn wins(
    who: (Convention, Outcome),
    order: u32,
    edges: &[&[u32]],
    nodes: &[ZoneNode],
) -> Certificate {
    single(&claim(board(order, edges), who.0, who.1), Proof::Zones(nodes.to_vec()))
}

/// As the second player.
pub(super) const AVOIDER: (Convention, Outcome) = (EnforcerFirst, Second);
pub(super) const ENFORCER: (Convention, Outcome) = (AvoiderFirst, Second);

fn one_edge(nodes: &[ZoneNode]) -> Certificate {
    wins(AVOIDER, 4, &[&[0, 1]], nodes)
}

/// Nodes 0 and 1 fill the sets {0} and {1}.
fn two_traps(rest: &[ZoneNode]) -> Certificate {
    wins(ENFORCER, 4, &[&[0], &[1]], &[&[fill(0), fill(1)], rest].concat())
}

/// Avoider starts on three vertices, and 1 loses. Node 0 fills it, and node 1 waits for her to claim it.
fn last_vertex(entries: &[Entry]) -> Certificate {
    wins(ENFORCER, 3, &[&[1]], &[fill(0), branch(&[reply(1, 0)]), branch(entries)])
}

#[test]
fn order() {
    accepts(&one_edge(&[Stop, pair(0, 1, 0)]));
    rejects_at("order", 1, "", &one_edge(&[Stop, pair(0, 1, 1)]));
    rejects_at("order", 0, "3|4", &one_edge(&[pair(0, 1, 1), pair(2, 3, 0)]));
    rejects_at("order", 2, "", &two_traps(&[split(0, 1, 0, 2)]));
    rejects_at("order", 2, "", &last_vertex(&[reply(1, 0), reply(0, 2)]));
}

#[test]
fn range() {
    accepts(&one_edge(&[Stop, pair(0, 1, 0), pair(2, 3, 1)]));
    for node in
        [pair(2, 4, 0), pair(4, 2, 0), split(4, 0, 0, 0), branch(&[reply(0, 0), like(4)]), fill(1)]
    {
        rejects_at("range", 1, "", &one_edge(&[Stop, node]));
    }
}

#[test]
fn a_rejection_follows_the_nodes_that_lead_to_it() {
    let rest = [
        fill(2),
        split(2, 3, 0, 2),
        Stop,
        pair(0, 1, 1),
        pair(2, 3, 3),
        branch(&[reply(0, 5), reply(1, 6)]),
    ];
    rejects_at("range", 2, "2 3|4 4", &two_traps(&rest));
    rejects_at("range", 2, "3", &two_traps(&[fill(2), split(0, 1, 0, 1), split(2, 3, 2, 0)]));
}

#[test]
fn pair_rule() {
    accepts(&one_edge(&[Stop, pair(0, 1, 0), pair(2, 3, 1)]));
    for (a, b) in [(2, 2), (1, 2), (2, 1)] {
        rejects_at("pair", 2, "", &one_edge(&[Stop, pair(0, 1, 0), pair(a, b, 1)]));
    }
}

#[test]
fn split_rule() {
    accepts(&two_traps(&[split(0, 1, 0, 1), pair(0, 1, 2)]));
    accepts(&two_traps(&[split(0, 1, 0, 1), split(1, 0, 2, 2), pair(1, 0, 3)]));
    rejects_at("split", 2, "", &two_traps(&[split(0, 0, 0, 0)]));
    rejects_at("split", 3, "", &two_traps(&[Stop, split(0, 1, 0, 2)]));
    rejects_at("split", 3, "", &two_traps(&[pair(2, 3, 0), split(0, 1, 2, 1)]));
    rejects_at("split", 3, "", &two_traps(&[pair(2, 3, 1), split(0, 1, 0, 2)]));
    rejects_at("split", 4, "", &two_traps(&[pair(2, 3, 0), pair(2, 3, 1), split(0, 1, 2, 3)]));
    for (a, b) in [(0, 2), (2, 0), (1, 2), (2, 1)] {
        rejects_at("split", 3, "", &two_traps(&[split(0, 1, 0, 1), split(a, b, 0, 0)]));
    }
}

#[test]
fn branch_rule() {
    accepts(&one_edge(&[Stop, branch(&[reply(1, 0), reply(0, 0)])]));
    rejects_at("branch", 1, "", &one_edge(&[Stop, branch(&[])]));
    rejects_at("branch", 1, "", &one_edge(&[Stop, branch(&[reply(0, 0), like(1), like(1)])]));
}

#[test]
fn reply_rule() {
    accepts(&last_vertex(&[reply(0, 1), reply(1, 0), reply(2, 1)]));
    rejects_at("reply", 2, "", &last_vertex(&[reply(0, 1), reply(1, 1), reply(2, 1)]));
    rejects_at("reply", 2, "", &last_vertex(&[reply(0, 1)]));
}

#[test]
fn like_rule() {
    accepts(&last_vertex(&[reply(0, 1), like(2), like(1)]));
    accepts(&last_vertex(&[reply(1, 0), reply(0, 1), like(2)]));
    rejects_at("like", 2, "", &last_vertex(&[reply(0, 1), reply(1, 0), like(2)]));
    rejects_at("like", 2, "", &last_vertex(&[like(2), reply(0, 1), reply(1, 0)]));
}

#[test]
fn like_gives_up_the_hits_at_its_model() {
    let nodes = [Stop, branch(&[reply(0, 0)]), branch(&[reply(1, 0), like(0), like(2)])];
    accepts(&wins(AVOIDER, 3, &[&[0, 1, 2]], &nodes));
    rejects_at("goal", 2, "", &wins(AVOIDER, 3, &[&[0, 1]], &nodes));
}

#[test]
fn like_gives_up_a_hit_at_its_model_even_if_the_child_has_it() {
    let answering_1_with = |entry| {
        let root = branch(&[reply(0, 1), entry, reply(2, 0), reply(3, 0)]);
        wins(AVOIDER, 4, &[&[0, 2, 3]], &[Stop, pair(2, 3, 0), root])
    };
    accepts(&answering_1_with(reply(1, 1)));
    rejects_at("goal", 2, "", &answering_1_with(like(1)));
}

#[test]
fn parity() {
    accepts(&last_vertex(&[reply(0, 1), reply(1, 0), reply(2, 1)]));
    rejects_at("parity", 2, "", &last_vertex(&[reply(0, 1), reply(1, 0)]));
    for order in 2..6 {
        let pairing = |who| wins(who, order, &[&[0, 1]], &[Stop, pair(0, 1, 0)]);
        let mut seats = [AVOIDER, (AvoiderFirst, First)];
        seats.rotate_left(order as usize % 2);
        accepts(&pairing(seats[0]));
        rejects_at("parity", 1, "", &pairing(seats[1]));
        accepts(&wins(seats[1], order, &[], &[Stop]));
    }
}

#[test]
fn needs() {
    accepts(&two_traps(&[branch(&[reply(0, 0), reply(1, 1)])]));
    rejects_at("needs", 2, "", &two_traps(&[branch(&[reply(0, 0), reply(1, 0)])]));
    rejects_at("needs", 2, "", &two_traps(&[pair(0, 1, 0)]));
    rejects_at("needs", 3, "", &two_traps(&[split(0, 1, 1, 0), pair(0, 1, 2)]));
    rejects_at("needs", 3, "", &two_traps(&[split(0, 1, 0, 1), pair(0, 2, 2)]));
    rejects_at("needs", 3, "", &two_traps(&[split(0, 1, 0, 1), branch(&[reply(1, 2)])]));
}

#[test]
fn goal() {
    accepts(&wins(AVOIDER, 4, &[&[0, 1], &[0, 1, 2]], &[Stop, pair(0, 1, 0)]));
    rejects_at("goal", 1, "", &wins(AVOIDER, 4, &[&[0, 1], &[1, 2]], &[Stop, pair(0, 1, 0)]));
    rejects("goal", &one_edge(&[]));
    accepts(&wins(ENFORCER, 0, &[&[]], &[fill(0)]));
    let (need_left, pair_left) = (pair(2, 3, 0), split(0, 1, 0, 1));
    for root in [Stop, need_left, pair_left] {
        rejects_at("goal", 2, "", &two_traps(&[root]));
    }
    rejects_at("goal", 3, "", &two_traps(&[Stop, branch(&[reply(0, 0), reply(1, 2)])]));
}

#[test]
fn winning_avoider_avoider_takes_hits_and_fills() {
    let second = (AvoiderAvoider, Second);
    accepts(&wins(second, 1, &[&[0]], &[fill(0), branch(&[reply(0, 0)])]));
    rejects_at("goal", 1, "", &wins(second, 1, &[&[0]], &[Stop, branch(&[reply(0, 0)])]));
    rejects_at("goal", 1, "", &wins(second, 3, &[&[0], &[1]], &[fill(0), branch(&[reply(0, 0)])]));
}

#[test]
fn vertices_and_sets_in_every_word_of_a_set_count() {
    let edges: Vec<_> = (0..130).map(|i| [2 * i, 2 * i + 1]).collect();
    let edges: Vec<_> = edges.iter().map(|edge| &edge[..]).collect();
    let pairing_all_but = |left_out| {
        let pairs = (0..130).filter(|&i| i != left_out).zip(0..);
        let nodes = pairs.map(|(i, child)| pair(2 * i, 2 * i + 1, child));
        wins(AVOIDER, 260, &edges, &[Stop].into_iter().chain(nodes).collect::<Vec<_>>())
    };
    accepts(&pairing_all_but(130));
    for left_out in [0, 63, 64, 129] {
        rejects("goal", &pairing_all_but(left_out));
    }
    let trap = |vertex| wins(ENFORCER, 201, &[&[199]], &[fill(0), branch(&[reply(vertex, 0)])]);
    accepts(&trap(199));
    for vertex in [7, 135, 200] {
        rejects("goal", &trap(vertex));
    }
}

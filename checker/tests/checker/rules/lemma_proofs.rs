use super::zones::{AVOIDER, ENFORCER, fill, pair, wins};
use crate::support::{accepts, board, certificate, game, general};
use crate::support::{rejects, rejects_at, vertices};
use avoidcert_check::Convention::EnforcerFirst;
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::{Convention, EdgeId, Entry, Game, NodeId, Potential};
use avoidcert_check::{Proof, Statement, Vertex, ZoneNode};

fn stop() -> ZoneNode {
    ZoneNode::Stop
}

/// A zone of one vertex.
fn alone(vertex: u32, child: u32) -> ZoneNode {
    ZoneNode::Branch(vec![Entry::Reply(Vertex(vertex), NodeId(child))])
}

fn sum(c: u32, d: u32) -> ZoneNode {
    ZoneNode::Sum(NodeId(c), NodeId(d))
}

fn potential(zone: &[u32], sets: &[u32]) -> ZoneNode {
    let sets = sets.iter().copied().map(EdgeId).collect();
    ZoneNode::Potential(Potential { zone: vertices(zone), sets }.into())
}

#[test]
fn the_parts_of_a_sum_are_earlier_nodes() {
    let ending_in = |root| wins(AVOIDER, 2, &[&[0, 1]], &[stop(), pair(0, 1, 0), root]);
    accepts(&ending_in(sum(0, 1)));
    rejects_at("order", 2, "", &ending_in(sum(2, 1)));
    rejects_at("order", 2, "", &ending_in(sum(1, 3)));
}

#[test]
fn the_zones_of_a_sum_are_disjoint() {
    let beside = |other| wins(AVOIDER, 4, &[&[0, 1]], &[stop(), pair(0, 1, 0), other, sum(1, 2)]);
    accepts(&beside(pair(2, 3, 0)));
    rejects_at("sum", 3, "", &beside(pair(1, 2, 0)));
    rejects_at("sum", 3, "", &beside(alone(0, 0)));
}

#[test]
fn a_sum_with_an_even_zone_has_the_hits_of_both() {
    let even = [stop(), pair(0, 1, 0), pair(2, 3, 0), sum(1, 2)];
    accepts(&wins(AVOIDER, 4, &[&[0, 1], &[2, 3]], &even));
    rejects_at("goal", 3, "", &wins(AVOIDER, 4, &[&[0, 1], &[1, 2]], &even));
    for root in [sum(1, 2), sum(2, 1)] {
        let odd = [stop(), pair(0, 1, 0), alone(2, 0), root];
        accepts(&wins(AVOIDER, 3, &[&[0, 1], &[2]], &odd));
        rejects_at("parity", 3, "", &wins(AVOIDER, 4, &[&[0, 1], &[2]], &odd));
    }
}

#[test]
fn a_sum_with_an_even_zone_has_no_fills() {
    let ending_in = |root| wins(ENFORCER, 3, &[&[0]], &[fill(0), alone(0, 0), root]);
    accepts(&ending_in(pair(1, 2, 1)));
    rejects_at("goal", 2, "", &ending_in(sum(0, 1)));
    rejects_at("goal", 2, "", &ending_in(sum(1, 0)));
}

#[test]
fn a_sum_of_odd_zones_has_the_hits_that_they_share() {
    let nodes = [stop(), alone(0, 0), alone(1, 0), sum(1, 2)];
    accepts(&wins(AVOIDER, 2, &[&[0, 1]], &nodes));
    rejects_at("goal", 3, "", &wins(AVOIDER, 2, &[&[0]], &nodes));
    rejects_at("goal", 3, "", &wins(AVOIDER, 2, &[&[1]], &nodes));
}

#[test]
fn a_sum_of_odd_zones_fills_if_both_do() {
    let beside = |leaf, root| {
        let nodes = [fill(0), alone(0, 0), leaf, alone(1, 2), root];
        wins(ENFORCER, 4, &[&[0], &[0, 1], &[1], &[1, 2]], &nodes)
    };
    for root in [sum(1, 3), sum(3, 1)] {
        accepts(&beside(fill(2), root.clone()));
        rejects_at("goal", 4, "", &beside(stop(), root.clone()));
        // The second zone needs a vertex of the first, and then one that nothing supplies.
        rejects_at("needs", 4, "", &beside(fill(1), root.clone()));
        rejects_at("goal", 4, "", &beside(fill(3), root));
    }
}

#[test]
fn a_potential_names_distinct_vertices_and_sets_of_the_board() {
    let by = |node| wins(AVOIDER, 4, &[&[0, 1]], &[node]);
    accepts(&by(potential(&[1, 0], &[0])));
    rejects_at("potential", 0, "", &by(potential(&[0, 1, 1], &[0])));
    rejects_at("range", 0, "", &by(potential(&[0, 1, 2, 4], &[0])));
    rejects_at("range", 0, "", &by(potential(&[0, 1], &[0, 1])));
}

#[test]
fn a_potential_is_under_one_in_an_odd_zone_and_under_a_half_in_an_even_one() {
    let cycle: [&[u32]; 4] = [&[0, 1], &[0, 3], &[1, 2], &[2, 3]];
    let first_sets = |order: u32, count: u32| {
        let node = potential(&Vec::from_iter(0..order), &Vec::from_iter(0..count));
        wins(AVOIDER, order, &cycle[..count as usize], &[node])
    };
    accepts(&first_sets(5, 3));
    rejects_at("potential", 0, "", &first_sets(5, 4));
    accepts(&first_sets(4, 1));
    rejects_at("potential", 0, "", &first_sets(4, 2));
}

#[test]
fn a_potential_cuts_sets_to_its_zone() {
    let on = |zone| wins(AVOIDER, 4, &[&[0, 1, 2]], &[potential(zone, &[0])]);
    accepts(&on(&[0, 1]));
    rejects_at("potential", 0, "", &on(&[0, 3]));
    rejects_at("potential", 0, "", &on(&[3]));
}

#[test]
fn no_set_weighs_less_than_one_of_64_vertices() {
    // Sets of 2, 3, ... vertices weigh just under a half, and each huge set adds 2^-64.
    let up_to = |largest: u32| {
        let sizes = (2..=largest).chain([200]);
        let sets: Vec<_> = sizes.map(|size| Vec::from_iter(0..size)).collect();
        let node = potential(&Vec::from_iter(0..200), &Vec::from_iter(0..largest));
        wins(AVOIDER, 200, &Vec::from_iter(sets.iter().map(Vec::as_slice)), &[node])
    };
    accepts(&up_to(63));
    rejects_at("potential", 0, "", &up_to(64));
}

#[test]
fn a_potential_hits_only_the_listed_sets_and_fills_none() {
    let listing = |sets| wins(AVOIDER, 3, &[&[0, 1], &[1, 2]], &[potential(&[0, 1, 2], sets)]);
    accepts(&listing(&[1, 0]));
    rejects_at("goal", 0, "", &listing(&[0]));
    rejects_at("goal", 0, "", &wins(ENFORCER, 1, &[&[0]], &[potential(&[0], &[0])]));
}

#[test]
fn a_rejection_follows_sums() {
    let nodes = [potential(&[0, 0], &[]), stop(), sum(1, 0), pair(2, 3, 2)];
    rejects_at("potential", 0, "3|4 +", &wins(AVOIDER, 4, &[], &nodes));
}

#[test]
fn a_lemma_proof_serves_only_plain_avoidance_without_a_restriction() {
    let sets = || board(2, &[&[0, 1]]);
    let proof = || [Proof::Zones(vec![potential(&[0, 1], &[0])])];
    accepts(&general(&game(sets(), Convention::EnforcerFirst, |_| {}), Second, proof()));
    let monotone = game(sets(), Convention::EnforcerFirst, |rules| rules.turns.monotone = true);
    rejects("proofs", &general(&monotone, Second, proof()));
    let making = game(sets(), Convention::BreakerFirst, |_| {});
    rejects("proofs", &general(&making, First, proof()));
    let plain = Game { board: sets(), rules: EnforcerFirst.into() };
    let dominance = Statement::Dominance(plain, Second, Vertex(0), Vertex(1));
    rejects("proofs", &certificate(dominance, proof()));
}

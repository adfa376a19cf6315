//! The rules that format version 2 adds.

use crate::provers::replay::line;
use crate::reference::encoding::Encoding;
use crate::support::{accepts, board, game, general, in_full, rejects, rejects_at, vertices};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, EnforcerFirst};
use avoidcert_check::Convention::{BreakerFirst, MakerFirst, MakerMaker, Race};
use avoidcert_check::Outcome::{Draw, First, Second};
use avoidcert_check::verify;
use avoidcert_check::{Board, Claim, EdgeId, Entry, Error, Game, Graph, MoveId, NodeId, Proof};
use avoidcert_check::{Replay, Rules, SecondSets, Step, Symmetry, SymmetryId, Vertex, ZoneNode};

fn listed(sets: &[&[u32]]) -> Option<SecondSets> {
    Some(SecondSets::Listed(sets.iter().map(|set| vertices(set)).collect()))
}

/// Maker wins by the middle vertex.
fn path(change: impl FnOnce(&mut Rules)) -> Game {
    game(board(3, &[&[0, 1], &[1, 2]]), MakerFirst, change)
}

#[test]
fn a_set_that_is_complete_at_the_start_decides() {
    for (convention, winner, loser) in [(MakerFirst, First, Second), (AvoiderFirst, Second, First)]
    {
        let held =
            path(|rules| (rules.convention, rules.first_holds) = (convention, vertices(&[0, 1])));
        accepts(&general(&held, winner, [line(&[])]));
        rejects_at("lost", 0, "", &general(&held, loser, [line(&[])]));
    }
}

#[test]
fn a_mover_who_can_make_a_set_has_won() {
    accepts(&general(&path(|_| {}), First, [line(&[1, 0, 2])]));
    rejects("spare", &general(&path(|_| {}), First, [line(&[1, 0, 2, 2])]));
    let threatened = path(|rules| rules.first_holds = vertices(&[0]));
    accepts(&general(&threatened, First, [line(&[])]));
    rejects_at("lost", 0, "", &general(&threatened, Second, [line(&[])]));
}

#[test]
fn only_dominated_moves_go_unanswered() {
    let pairs = game(board(5, &[&[0, 1], &[2, 3]]), MakerFirst, |_| {});
    let moves_then = |first: &[u32]| general(&pairs, Second, [line(first)]);
    accepts(&moves_then(&[0, 2, 1, 3, 2, 0, 3, 1]));
    // The higher of two equals, a dominated move as well, and a missing one.
    for first in [&[1, 2][..], &[0, 1, 2], &[0]] {
        rejects_at("coverage", 0, "", &moves_then(first));
    }
}

#[test]
fn the_provers_own_sets_count_in_dominance() {
    let with = |second: &[&[u32]]| {
        let own = game(board(3, &[&[0, 1]]), Race, |rules| rules.second_sets = listed(second));
        general(&own, Second, [line(&[0, 1])])
    };
    accepts(&with(&[]));
    rejects_at("coverage", 0, "", &with(&[&[1, 2]]));
}

#[test]
fn a_set_is_dead_once_the_turns_left_cannot_complete_it() {
    let within = |turns| path(|rules| rules.turns.limit = Some(turns));
    accepts(&general(&within(2), Second, [line(&[])]));
    rejects_at("coverage", 0, "", &general(&within(3), Second, [line(&[])]));
    accepts(&general(&within(3), First, [line(&[1, 0, 2])]));
    rejects_at("lost", 2, "2 1", &general(&within(2), First, [line(&[1, 0])]));
}

#[test]
fn a_limit_kills_a_set_even_if_there_are_more_turns_than_vertices() {
    let whole_board = |limit| {
        game(board(6, &[&[0, 1, 2, 3, 4, 5]]), MakerFirst, |rules| rules.turns.limit = Some(limit))
    };
    accepts(&general(&whole_board(10), Second, [line(&[])]));
    rejects("coverage", &general(&whole_board(11), Second, [line(&[])]));
}

#[test]
fn a_turn_takes_its_quota() {
    let pair = |change: fn(&mut Rules)| {
        general(&game(board(2, &[&[0, 1]]), MakerFirst, change), First, [line(&[0])])
    };
    accepts(&pair(|rules| rules.turns.bias = [2, 1]));
    accepts(&pair(|rules| rules.turns.opening = vec![2]));
    rejects_at("coverage", 1, "1", &pair(|rules| rules.turns.bias = [1, 2]));
    rejects_at("coverage", 1, "1", &pair(|rules| rules.turns.opening = vec![1, 2]));
}

#[test]
fn in_monotone_play_a_move_may_go_on() {
    // Enforcer takes both harmless vertices, and leaves Avoider the last.
    let with = |monotone, moves: &[u32]| {
        let game = game(board(3, &[&[2]]), EnforcerFirst, |rules| rules.turns.monotone = monotone);
        general(&game, First, [line(moves)])
    };
    accepts(&with(true, &[3, 1]));
    rejects_at("choice", 0, "", &with(false, &[3, 1]));
    rejects_at("choice", 0, "", &with(true, &[6, 1]));
    rejects_at("choice", 1, "1+", &with(true, &[3, 0]));
}

#[test]
fn in_monotone_play_the_opponent_may_go_on_too() {
    let game = game(board(2, &[&[0, 1]]), EnforcerFirst, |rules| rules.turns.monotone = true);
    accepts(&general(&game, Second, [line(&[0, 1, 2, 3])]));
    rejects_at("coverage", 0, "", &general(&game, Second, [line(&[0, 1])]));
    let [a, b, c] = [0, 1, 2].map(|number| Step::New(MoveId(number)));
    let last_as = |node, symmetry| {
        let steps = vec![a, b, c, Step::Seen(MoveId(3), NodeId(node), SymmetryId(symmetry))];
        let symmetries = vec![Symmetry::Given(vertices(&[1, 0]))];
        general(&game, Second, [Proof::Replay(Replay { symmetries, steps })])
    };
    accepts(&last_as(3, 1));
    assert!(rejects("transposition", &last_as(2, 0)).contains("2+ gives node 2 at another turn"));
}

#[test]
fn a_symmetry_keeps_each_players_own_sets() {
    let with = |first: &[&[u32]], second: &[&[u32]]| {
        let game = game(board(2, first), MakerMaker, |rules| rules.second_sets = listed(second));
        let symmetries = vec![Symmetry::Given(vertices(&[1, 0]))];
        general(&game, First, [Proof::Replay(Replay { symmetries, steps: Vec::new() })])
    };
    accepts(&with(&[&[0], &[1]], &[&[0, 1]]));
    rejects("symmetry", &with(&[&[0], &[1]], &[&[0]]));
    rejects("symmetry", &with(&[&[0]], &[&[1]]));
}

fn pairing() -> Proof {
    Proof::Zones(vec![ZoneNode::Stop, ZoneNode::Pair(Vertex(0), Vertex(1), NodeId(0))])
}

#[test]
fn a_zone_proof_starts_from_the_position() {
    let from = |first: &[u32], second: &[u32], second_to_move| {
        let game = game(board(4, &[&[0, 1], &[2]]), AvoiderFirst, |rules| {
            (rules.first_holds, rules.second_holds) = (vertices(first), vertices(second));
            rules.turns.second_to_move = second_to_move;
        });
        general(&game, First, [pairing()])
    };
    accepts(&from(&[], &[2], false));
    accepts(&from(&[3], &[2], true));
    rejects("parity", &from(&[], &[2], true));
    rejects("goal", &from(&[], &[3], false));
    rejects("reply", &from(&[0], &[2], false));
}

#[test]
fn what_the_opponent_starts_with_supplies_a_need() {
    let nodes =
        [ZoneNode::Fill(EdgeId(0)), ZoneNode::Branch(vec![Entry::Reply(Vertex(1), NodeId(0))])];
    let from = |change: fn(&mut Rules)| {
        let game = game(board(2, &[&[0, 1]]), AvoiderFirst, change);
        general(&game, Second, [Proof::Zones(nodes.to_vec())])
    };
    accepts(&from(|rules| rules.first_holds = vertices(&[0])));
    rejects("goal", &from(|rules| rules.second_holds = vertices(&[0])));
}

#[test]
fn a_zone_proof_serves_plain_avoidance_alone() {
    let with = |change: fn(&mut Rules)| {
        general(&game(board(2, &[&[0, 1]]), EnforcerFirst, change), Second, [pairing()])
    };
    accepts(&with(|_| {}));
    rejects("proofs", &with(|rules| rules.convention = MakerFirst));
    rejects("proofs", &with(|rules| rules.turns.bias = [1, 2]));
    rejects("proofs", &with(|rules| rules.turns.opening = vec![1, 2]));
    rejects("proofs", &with(|rules| rules.turns.monotone = true));
    rejects("proofs", &with(|rules| rules.turns.limit = Some(9)));
    let own_sets = |rules: &mut Rules| {
        (rules.convention, rules.second_sets) = (AvoiderAvoider, listed(&[&[0]]));
    };
    rejects("proofs", &with(own_sets));
}

#[test]
fn ill_formed_games_are_refused() {
    let refused = |cause: &str, game: Game| {
        let details = rejects("statement", &general(&game, First, [line(&[])]));
        assert!(details.contains(cause), "{details}");
    };
    refused("a quota is 0", path(|rules| rules.turns.bias = [1, 0]));
    refused("a quota is 0", path(|rules| rules.turns.opening = vec![1, 0]));
    refused("monotone play is for avoidance", path(|rules| rules.turns.monotone = true));
    refused("vertex 4 is undeclared", path(|rules| rules.second_holds = vertices(&[3])));
    refused("held twice", path(|rules| rules.first_holds = vertices(&[0, 0])));
    let shared = (vertices(&[0]), vertices(&[0]));
    refused("held twice", path(|rules| (rules.first_holds, rules.second_holds) = shared));
    refused("only one player has sets", path(|rules| rules.second_sets = listed(&[])));
    let both = |own| path(|rules| (rules.convention, rules.second_sets) = (MakerMaker, own));
    refused("do not go with this board", both(Some(SecondSets::Pattern(Graph::complete(2)))));
    refused("undeclared", both(listed(&[&[3]])));
    let mut decided_twice = both(listed(&[&[]]));
    decided_twice.rules.first_holds = vertices(&[0, 1]);
    refused("both players hold a whole set", decided_twice);
    let domination = game(Board::Domination(Graph::complete(1)), MakerMaker, |_| {});
    refused("do not go with this board", domination);
}

#[test]
fn only_the_conventions_with_a_draw_have_one() {
    let drawn = |convention| {
        general(&game(board(0, &[]), convention, |_| {}), Draw, [line(&[]), line(&[])])
    };
    accepts(&drawn(MakerMaker));
    for convention in [MakerFirst, BreakerFirst, Race] {
        assert!(rejects("statement", &drawn(convention)).contains("no draw"));
    }
}

#[test]
fn a_general_statement_has_one_claim_or_two() {
    let claims = vec![Claim::Game(path(|_| {}), First); 2];
    let two = in_full(claims, vec![line(&[1, 0, 2]); 2]);
    accepts(&two);
    let place_of_the_count = 11;
    for count in [0, 3] {
        let mut bytes = two.to_bytes();
        bytes[place_of_the_count] = count;
        let error = Error::Rejected("statement", "it needs one claim, or two".into());
        assert_eq!(verify(&bytes).unwrap_err(), error);
    }
}

use crate::provers::replay::line;
use crate::support::{accepts, board, certificate, claim, rejects, rejects_at, single, vertices};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, EnforcerFirst};
use avoidcert_check::Outcome::{Draw, First, Second};
use avoidcert_check::{Board, Certificate, Claim, Game, MoveId, NodeId, Proof, Replay, Statement};
use avoidcert_check::{Step, Symmetry, SymmetryId, Vertex, ZoneNode};

fn new(vertex: u32) -> Step {
    Step::New(MoveId(vertex))
}

fn seen(vertex: u32, node: u32, symmetry: u32) -> Step {
    Step::Seen(MoveId(vertex), NodeId(node), SymmetryId(symmetry))
}

fn given(images: &[u32]) -> Symmetry {
    Symmetry::Given(vertices(images))
}

fn product(a: u32, b: u32) -> Symmetry {
    Symmetry::Product(SymmetryId(a), SymmetryId(b))
}

fn replay(symmetries: &[Symmetry], steps: &[Step]) -> Proof {
    Proof::Replay(Replay { symmetries: symmetries.to_vec(), steps: steps.to_vec() })
}

/// Avoider starts, and must claim two of the three vertices.
fn triangle(proof: Proof) -> Certificate {
    single(&claim(board(3, &[&[0, 1], &[0, 2], &[1, 2]]), AvoiderFirst, Second), proof)
}

fn one_safe_vertex() -> Claim {
    claim(board(2, &[&[0]]), AvoiderFirst, First)
}

#[test]
fn choice() {
    accepts(&single(&one_safe_vertex(), line(&[1, 0])));
    for losing_missing_or_unknown in [&[0, 1][..], &[], &[2, 0]] {
        rejects_at("choice", 0, "", &single(&one_safe_vertex(), line(losing_missing_or_unknown)));
    }
    accepts(&triangle(line(&[0, 1, 2, 1, 0, 0])));
    rejects_at("choice", 2, "2", &triangle(line(&[0, 1, 2, 1, 1, 0])));
}

#[test]
fn coverage() {
    accepts(&triangle(line(&[0, 1, 2, 1, 0, 0])));
    rejects_at("coverage", 0, "", &triangle(line(&[0, 2, 1, 0])));
    rejects_at("coverage", 0, "", &triangle(line(&[1, 0, 2, 0, 1, 0])));
    rejects_at("coverage", 1, "2", &single(&one_safe_vertex(), line(&[1])));
}

#[test]
fn spare() {
    accepts(&single(&one_safe_vertex(), line(&[1, 0])));
    rejects("spare", &single(&one_safe_vertex(), line(&[1, 0, 0])));
}

#[test]
fn lost() {
    let enforcer_wins = |edges| claim(board(2, edges), AvoiderFirst, Second);
    accepts(&single(&enforcer_wins(&[&[0], &[1]]), line(&[])));
    rejects_at("lost", 2, "2 1", &single(&enforcer_wins(&[&[0]]), line(&[1, 0])));
}

#[test]
fn an_empty_set_loses_for_avoider_before_any_move() {
    for (rules, avoider, enforcer) in
        [(AvoiderFirst, First, Second), (EnforcerFirst, Second, First)]
    {
        accepts(&single(&claim(board(2, &[&[1], &[]]), rules, enforcer), line(&[])));
        rejects_at(
            "lost",
            0,
            "",
            &single(&claim(board(2, &[&[1], &[]]), rules, avoider), line(&[])),
        );
    }
}

#[test]
fn a_full_board_is_a_draw_and_no_win() {
    let game = |outcome| Statement::Single(claim(board(2, &[&[0, 1]]), AvoiderAvoider, outcome));
    accepts(&certificate(game(Draw), [line(&[0, 1]), line(&[0, 1])]));
    rejects_at("lost", 2, "1 2", &certificate(game(First), [line(&[0, 1])]));
}

#[test]
fn transposition() {
    let swap = [given(&[1, 0, 2])];
    let after_second_vertex =
        |step| triangle(replay(&swap, &[new(0), new(1), new(2), new(1), step, new(0)]));
    accepts(&after_second_vertex(seen(0, 4, 1)));
    let (owners_exchanged, other_position, itself, not_yet_made) =
        (seen(0, 4, 0), seen(2, 4, 1), seen(0, 2, 0), seen(0, 5, 0));
    for step in [owners_exchanged, other_position, itself, not_yet_made] {
        rejects_at("transposition", 2, "2", &after_second_vertex(step));
    }
}

#[test]
fn symmetry() {
    let with =
        |symmetries: &[Symmetry]| single(&one_safe_vertex(), replay(symmetries, &[new(1), new(0)]));
    accepts(&with(&[given(&[0, 1]), product(1, 1)]));
    for images in [&[1, 0][..], &[0, 0], &[0], &[0, 1, 2], &[0, 2]] {
        rejects("symmetry", &with(&[given(images)]));
    }
    rejects("symmetry", &with(&[product(0, 1)]));
    rejects("symmetry", &with(&[product(2, 0), given(&[0, 1])]));
    rejects_at("symmetry", 0, "", &triangle(replay(&[], &[new(0), seen(1, 1, 1)])));
}

#[test]
fn a_product_applies_its_first_factor_first() {
    let steps = [new(0), seen(1, 1, 3), new(2), new(1), new(0)];
    let with = |product| triangle(replay(&[given(&[1, 0, 2]), given(&[0, 2, 1]), product], &steps));
    accepts(&with(product(1, 2)));
    rejects_at("transposition", 0, "", &with(product(2, 1)));
}

fn deferring(board: Board, u: u32, v: u32, proof: Proof) -> Certificate {
    let game = Game { board, rules: AvoiderFirst.into() };
    certificate(Statement::Dominance(game, First, Vertex(u), Vertex(v)), [proof])
}

#[test]
fn lemma_1_restricts_the_prover_alone() {
    let one_edge = || board(3, &[&[0, 1, 2]]);
    accepts(&deferring(one_edge(), 0, 1, line(&[0, 1, 2])));
    rejects_at("choice", 0, "", &deferring(one_edge(), 1, 0, line(&[0, 1, 2])));
    accepts(&deferring(one_edge(), 0, 1, line(&[2, 0, 1])));
    rejects_at("coverage", 1, "3", &deferring(one_edge(), 0, 1, line(&[2, 0])));
}

#[test]
fn lemma_1_needs_its_hypothesis_and_a_plain_replay() {
    let with = |u, v, proof| deferring(board(3, &[&[0, 1]]), u, v, proof);
    accepts(&with(2, 0, line(&[2, 0, 1])));
    for (u, v) in [(0, 2), (0, 0), (3, 0), (2, 3)] {
        rejects("hypothesis", &with(u, v, line(&[2, 0, 1])));
    }
    rejects(
        "symmetry",
        &with(2, 0, replay(&[given(&[1, 0, 2])], &[new(2), new(0), seen(1, 2, 1)])),
    );
    let pairing = vec![ZoneNode::Stop, ZoneNode::Pair(Vertex(0), Vertex(1), NodeId(0))];
    rejects("proofs", &with(2, 0, Proof::Zones(pairing)));
}

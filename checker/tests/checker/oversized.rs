//! Certificates near and past the limits, given to each program under a 2 GB cap. `.ci/limits` runs this.

use crate::provers::replay::line;
use crate::reference::boards::{clique, graph, hypergraph};
use crate::reference::encoding::Encoding;
use crate::support::{self, board, certificate, claim, formula, single};
use avoidcert_check::{Board, Claim, Construction, Convention, EdgeId, Outcome, Potential, Proof};
use avoidcert_check::{Script, Statement, Turns, ZoneNode};
use std::{fs, path::Path, process::Command, time::Instant};

fn number(value: u32) -> Vec<u8> {
    match u16::try_from(value) {
        Ok(0..251) => vec![value as u8],
        Ok(short) => [&[251][..], &short.to_le_bytes()].concat(),
        Err(_) => [&[252][..], &value.to_le_bytes()].concat(),
    }
}

fn repeated(item: &[u8], count: u32) -> Vec<u8> {
    [number(count), item.repeat(count as usize)].concat()
}

/// A leaf, and then nodes that each end by naming the one before.
fn chain(leaf: &[u8], node: &[u8], depth: u32) -> Vec<u8> {
    let mut bytes = [&number(depth + 1), leaf].concat();
    (0..depth).for_each(|child| bytes.extend([node, &number(child)].concat()));
    bytes
}

fn game(board: Board) -> Claim {
    claim(board, Convention::AvoiderFirst, Outcome::First)
}

/// With the bytes of its one proof.
fn proved(claim: Claim, proof: &[&[u8]]) -> Vec<u8> {
    let bytes = certificate(Statement::Single(claim), []).to_bytes();
    [&bytes[..bytes.len() - 2], &[1], &proof.concat(), &[0]].concat()
}

fn at_once(board: Board) -> Vec<u8> {
    single(&game(board), Proof::Zones(vec![ZoneNode::Stop])).to_bytes()
}

fn reduced(board: Board, construction: Construction) -> Vec<u8> {
    let proofs = vec![Proof::Zones(vec![ZoneNode::Stop]); 2];
    certificate(Statement::Reduction(game(board), construction), proofs).to_bytes()
}

/// The first player wins by these steps, under changed turns.
fn general(board: Board, convention: Convention, change: fn(&mut Turns), steps: &[u32]) -> Vec<u8> {
    let game = support::game(board, convention, |rules| change(&mut rules.turns));
    support::general(&game, Outcome::First, [line(steps)]).to_bytes()
}

/// The second player wins by this script.
fn scripted(board: Board, convention: Convention, script: &[&[u8]]) -> Vec<u8> {
    let proof = Proof::Residual(Script { bytes: script.concat(), is_clocked: false });
    support::general(&support::game(board, convention, |_| ()), Outcome::Second, [proof]).to_bytes()
}

/// The player who forces wins by this clocked script, with these turns.
fn listed(board: Board, convention: Convention, turns: Turns, script: &[&[u8]]) -> Vec<u8> {
    let proof = Proof::Residual(Script { bytes: script.concat(), is_clocked: true });
    let outcome =
        if convention == Convention::ClientWaiter { Outcome::Second } else { Outcome::First };
    let game = support::game(board, convention, |rules| rules.turns = turns);
    support::general(&game, outcome, [proof]).to_bytes()
}

/// 65,536 sets of 32 of the first 48 vertices, none inside another, on a board of 50.
fn many_sets() -> Board {
    let set = |bits: u32| (0..16).map(|v| 2 * v + (bits >> v & 1)).chain(32..48).collect();
    Board::Hypergraph(hypergraph(50, (0..1 << 16).map(set)))
}

const FORMULA: &[u8] = &[0];
const REPLAY: &[u8] = &[1];
const ZONES: &[u8] = &[2];
const MILLION: u32 = 1_000_000;

/// A name, the exit codes that are right for some way of counting memory, and the file.
type Case = (&'static str, &'static [i32], fn() -> Vec<u8>);

const CASES: &[Case] = &[
    ("billions of vertices", &[3], || at_once(board(u32::MAX, &[]))),
    ("billions of items", &[1, 3], || proved(game(board(1, &[])), &[ZONES, &number(u32::MAX)])),
    ("Sim on billions of points", &[3], || at_once(Board::Sim(u32::MAX))),
    ("Sim with millions of triangles", &[3], || at_once(Board::Sim(360))),
    ("astronomically many copies", &[3], || at_once(Board::HGame(graph(200, []), graph(30, [])))),
    ("one copy found astronomically often", &[1, 3], || {
        at_once(Board::HGame(clique(24), graph(24, (1..24).map(|v| (v - 1, v)))))
    }),
    ("an astronomical search for no copy", &[0, 3], || {
        let pairs = clique(75).edges.into_iter().map(|(a, b)| (a.0, b.0));
        at_once(Board::HGame(graph(75, pairs.filter(|(a, b)| a % 15 != b % 15)), clique(16)))
    }),
    ("a target with billions of edges", &[3], || {
        reduced(board(60_000, &[]), Construction::DominationSplit)
    }),
    ("a target with huge gadgets", &[1, 3], || {
        let sets = hypergraph(200, (0..190).map(|v| (v..v + 6).collect()));
        reduced(Board::Hypergraph(sets), Construction::HGame(128, clique(128)))
    }),
    ("a deep proof", &[0, 3], || {
        // Each node splits 0 and 1, with the fill of the empty set on one side.
        let nodes = chain(&[1, 0], &[2, 0, 1, 0], 2 * MILLION);
        let count = number(2 * MILLION + 2);
        let enforcer_wins = claim(board(2, &[&[]]), Convention::AvoiderFirst, Outcome::Second);
        proved(enforcer_wins, &[ZONES, &count, &nodes[5..], &[3, 0, 1], &number(2 * MILLION)])
    }),
    ("a deep proof, wrong at the bottom", &[1, 3], || {
        proved(game(board(2, &[])), &[ZONES, &chain(&[4, 0], &[3, 0, 1], 7 * MILLION)])
    }),
    ("a deep formula proof, wrong at the bottom", &[1, 3], || {
        let nodes = chain(&[1, 0], &[2, 1, 0], 20 * MILLION);
        proved(Claim::Formula(formula("e", &[]), true), &[FORMULA, &nodes])
    }),
    ("a wide branch over a wrong node", &[1, 3], || {
        proved(game(board(2, &[])), &[ZONES, &[2, 4, 0, 4], &repeated(&[0, 0, 0], 40 * MILLION)])
    }),
    ("zone nodes near the limit", &[0, 3], || {
        proved(game(board(2, &[])), &[ZONES, &repeated(&[0], 8 * MILLION)])
    }),
    ("zone nodes past the limit", &[1, 3], || {
        proved(game(board(2, &[&[]])), &[ZONES, &repeated(&[1, 0], 12 * MILLION)])
    }),
    ("formula nodes near the limit", &[1, 3], || {
        proved(Claim::Formula(formula("", &[&[]]), true), &[FORMULA, &repeated(&[0], 22 * MILLION)])
    }),
    ("a long false symmetry", &[1, 3], || {
        proved(game(board(2, &[])), &[REPLAY, &[1, 0], &repeated(&[0], 280 * MILLION), &[0]])
    }),
    ("many large symmetries", &[3], || {
        proved(game(board(65_536, &[])), &[REPLAY, &repeated(&[1, 0, 0], MILLION), &[0]])
    }),
    ("a symmetry of half a million sets", &[0, 3], || {
        let pairs = (1..=8).flat_map(|gap| (0..60_000).map(move |v| [v, v + gap].into()));
        let identity: Vec<u8> = (0..65_536).flat_map(number).collect();
        let sets = hypergraph(65_536, pairs.chain([[].into()]));
        let enforcer_wins =
            claim(Board::Hypergraph(sets), Convention::AvoiderFirst, Outcome::Second);
        proved(enforcer_wins, &[REPLAY, &[1, 0], &number(65_536), &identity, &[0]])
    }),
    ("millions of parts", &[1, 3], || {
        let entries = repeated(&[0; 10], 40 * MILLION);
        let mut bytes = proved(game(board(2, &[])), &[&[5, 0, 0], &entries]);
        bytes[9] = 2;
        bytes
    }),
    ("many large positions", &[1, 3], || {
        single(&game(board(65_536, &[&[0]])), line(&[1; 100_000])).to_bytes()
    }),
    ("many losing moves in one position", &[1, 3], || {
        let traps = hypergraph(65_536, (0..65_536).map(|v| [v].into()));
        single(&game(Board::Hypergraph(traps)), line(&[])).to_bytes()
    }),
    ("more repeats of one edge than the limit on losing sets", &[0], || {
        let repeats =
            [&b"avoidcert\x01\0\x01\0\x02"[..], &repeated(&[1, 1], (1 << 20) + 1)].concat();
        let avoider_first_wins_by_claiming_0 = [0, 0, 1, 1, 0, 2, 0, 0, 0, 1, 0];
        [&repeats[..], &avoider_first_wins_by_claiming_0].concat()
    }),
    ("millions of opening quotas", &[3], || {
        let opening = |turns: &mut Turns| turns.opening = vec![1; 2 * MILLION as usize];
        general(board(2, &[]), Convention::BreakerFirst, opening, &[])
    }),
    ("billions of turns, of billions of vertices", &[0], || {
        let endless =
            |turns: &mut Turns| (turns.bias, turns.limit) = ([u32::MAX; 2], Some(u32::MAX));
        general(board(2, &[&[0, 1]]), Convention::MakerFirst, endless, &[0])
    }),
    ("a table of live sets for each of many vertices", &[1, 3], || {
        let pairs = (1..=8).flat_map(|gap| (0..65_000).map(move |v| [v, v + gap].into()));
        general(Board::Hypergraph(hypergraph(65_536, pairs)), Convention::MakerMaker, |_| (), &[0])
    }),
    ("many large positions in one monotone turn", &[1, 3], || {
        let steps: Vec<_> = (65_537..131_072).collect();
        general(board(65_536, &[&[0]]), Convention::AvoiderFirst, |t| t.monotone = true, &steps)
    }),
    ("endless Keep", &[1, 3], || {
        scripted(board(2, &[]), Convention::MakerFirst, &[&vec![0; 100 * MILLION as usize]])
    }),
    ("many large kept games", &[0, 3], || {
        scripted(many_sets(), Convention::MakerFirst, &[&[0; 10_000], &[9]])
    }),
    ("a Seen with millions of swaps", &[0, 3], || {
        let (all, swaps) = (Vec::from_iter(0..48), repeated(&[0, 1], 2 * MILLION));
        scripted(many_sets(), Convention::MakerFirst, &[&[8, 48], &all, &[0, 9, 1, 0], &swaps])
    }),
    ("many comparisons of large games", &[0, 3], || {
        // Every case gives Maker the vertex 32, and every other vertex is like that one.
        let cases = [vec![4], repeated(&[1, 32], 3), vec![47]].concat();
        let likes = Vec::from_iter((0..48).filter(|&d| d != 32).flat_map(|d| [d, 32]));
        let answers = [vec![3, 49, 0, 9], [3, 49, 1, 0, 0].repeat(2)].concat();
        scripted(many_sets(), Convention::MakerFirst, &[&cases, &likes, &answers])
    }),
    ("a step with a very long list", &[1, 3], || {
        scripted(board(2, &[]), Convention::MakerFirst, &[&[6], &repeated(&[0], 200 * MILLION)])
    }),
    ("deep splits", &[1, 3], || {
        let pairs = [vec![25], (0..50).rev().collect()].concat();
        let splits = repeated(&[0], MILLION);
        scripted(many_sets(), Convention::AvoiderFirst, &[&[5, 0], &pairs, &[0], &splits])
    }),
    ("a potential that lists one large set again and again", &[1, 3], || {
        let sets = hypergraph(65_536, [(0..65_536).collect()]);
        let listed = Potential { zone: Vec::new(), sets: vec![EdgeId(0); 4 * MILLION as usize] };
        let nodes = vec![ZoneNode::Potential(listed.into())];
        single(&game(Board::Hypergraph(sets)), Proof::Zones(nodes)).to_bytes()
    }),
    ("an Outlast with millions of pairs", &[1, 3], || {
        let pairs = repeated(&[0, 1], 3 * MILLION);
        scripted(board(2, &[]), Convention::AvoiderFirst, &[&[5, 0], &pairs, &[0, 0]])
    }),
    ("many waiting games of hitting", &[1, 3], || {
        let give_nothing_and_keep = [6, 0, 0].repeat(200_000);
        listed(
            board(65_536, &[&[0]]),
            Convention::HitterFirst,
            Turns::default(),
            &[&give_nothing_and_keep],
        )
    }),
    ("millions of small waiting games of offers", &[1, 3], || {
        let give_nothing_and_keep = [6, 0, 0].repeat(20 * MILLION as usize);
        listed(board(2, &[]), Convention::WaiterClient, Turns::default(), &[&give_nothing_and_keep])
    }),
    ("many cases of hitting on the largest board", &[1, 3], || {
        let turns = Turns { second_to_move: true, ..Turns::default() };
        let every_vertex = Vec::from_iter((0..65_536).flat_map(number));
        let cases = [number(48_000), vec![0; 47_999], number(65_536), every_vertex].concat();
        listed(board(65_536, &[&[0]]), Convention::HitterFirst, turns, &[&[4], &cases, &[0]])
    }),
    ("many answers on the largest board", &[1, 3], || {
        let zone = [number(312), (0..312).flat_map(number).collect()].concat();
        let kept = Vec::from_iter((0..312).flat_map(|v| number(v).repeat(311 - v as usize)));
        let answers: [&[u8]; 4] = [&[16], &zone, &number(312 * 311 / 2), &kept];
        listed(board(65_536, &[&[0]]), Convention::ClientWaiter, Turns::default(), &answers)
    }),
    ("millions of empty lists", &[1, 3], || {
        [&b"avoidcert\x01\0\x01\0\0"[..], &repeated(&[0], 6 * MILLION), &[0, 0, 1, 2, 0, 0]]
            .concat()
    }),
];

fn capped(program: &str, file: &Path, name: &str, right: &[i32]) -> bool {
    let (script, start) = (r#"ulimit -v 2000000 && exec timeout 120 "$@""#, Instant::now());
    let mut command = Command::new("sh");
    let output =
        command.args(["-c", script, "sh"]).args(program.split(' ')).arg(file).output().unwrap();
    let reason: String = String::from_utf8_lossy(&output.stderr).chars().take(300).collect();
    let clean = !reason.contains("out of memory") && !reason.contains("PANIC");
    let passed = clean && output.status.code().is_some_and(|code| right.contains(&code));
    println!("{:5.1} s  {}  {name}: {program}", start.elapsed().as_secs_f32(), output.status);
    if !passed {
        println!("FAILED: {reason}");
    }
    passed
}

#[test]
#[ignore = "needs the release binaries and the Lean checker: run .ci/limits"]
fn every_program_gives_a_verdict_within_2_gb() {
    let programs = std::env::var("AVOIDCERT_PROGRAMS").expect("commands, separated by commas");
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("oversized-case.cert");
    let failures = |file: &Path, name, right| {
        programs.split(',').filter(|p| !capped(p, file, name, right)).count()
    };
    let mut failed = failures(Path::new("/dev/zero"), "an endless file", &[3]);
    for &(name, right, bytes) in CASES {
        fs::write(&file, bytes()).unwrap();
        failed += failures(&file, name, right);
    }
    fs::remove_file(file).unwrap();
    assert_eq!(failed, 0);
}

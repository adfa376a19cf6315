//! Proofs in parts: each rule, and attempts to have a false statement accepted with their help.

use crate::command::run;
use crate::judge::assert_true;
use crate::provers::general::prove;
use crate::provers::parts::{Split, file_name, on_new_threads, part, valid};
use crate::provers::replay::line;
use crate::reference::encoding::Encoding;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_rules::SETTINGS;
use crate::reference::statements::provers;
use crate::reference::values::WINS;
use crate::support::vertices;
use crate::support::{accepts, board, certificate, claim, game, general, rejects, unbeaten};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, MakerFirst, MakerMaker, Race};
use avoidcert_check::Outcome::{Draw, First, Second};
use avoidcert_check::{Certificate, Construction, Convention, Error, Game, Meter, MoveId, NodeId};
use avoidcert_check::{Files, Folder, SymmetryId, Threads, Top, Vertex, verify_in, verify_with};
use avoidcert_check::{Outcome, Part, Policy, Proof, Replay, Rules, Statement, Step, Symmetry};
use std::cell::RefCell;
use std::collections::BTreeMap;

const NAME: [u8; 8] = [0x00, 0x1f, 2, 3, 4, 5, 6, 0xab];
const FILE: &str = "part-001f0203040506ab.cert";

/// Maker wins these by vertex 1, and then by whichever of 0 and 2 is left.
fn fork(first: &[u32], second: &[u32], second_to_move: bool) -> Game {
    game(board(3, &[&[0, 1], &[1, 2]]), MakerFirst, |rules| {
        (rules.first_holds, rules.second_holds) = (vertices(first), vertices(second));
        rules.turns.second_to_move = second_to_move;
    })
}

/// Node 1 follows Maker's move, and nodes 2 and 3 follow Breaker's 0 and 2. The part is for node 2,
/// under the reflection.
pub fn example() -> Split {
    let replay = Replay {
        symmetries: vec![Symmetry::Given(vertices(&[2, 1, 0]))],
        steps: [1, 0, 2].map(|vertex| Step::New(MoveId(vertex))).into(),
    };
    let parts = vec![Part { node: NodeId(2), symmetry: SymmetryId(1), name: NAME }];
    Split {
        root: general(&fork(&[], &[], false), First, [Proof::Parts(Top { replay, parts })]),
        parts: [(NAME, part(&fork(&[1], &[2], false), First, 0).unwrap())].into(),
    }
}

fn changed(change: impl FnOnce(&mut Split)) -> Split {
    let mut split = example();
    change(&mut split);
    split
}

fn with_entries(entries: &[(u32, u32)]) -> Split {
    changed(|split| {
        let Proof::Parts(top) = &mut split.root.proofs[0] else { unreachable!() };
        let entry = |&(node, s)| Part { node: NodeId(node), symmetry: SymmetryId(s), name: NAME };
        top.parts = entries.iter().map(entry).collect();
    })
}

#[track_caller]
fn assert_rejected(verdict: Result<impl std::fmt::Debug, Error>, rule: &str, words: &str) {
    match verdict {
        Err(Error::Rejected(broken, cause)) if broken == rule && cause.contains(words) => {}
        other => panic!("expected `{rule}` and {words:?}, but got {other:?}"),
    }
}

/// True, and its one part states the target's claim.
fn target_in_parts() -> Split {
    let source = claim(board(2, &[&[0, 1]]), Convention::AvoiderFirst, First);
    let (target, _) = Construction::Lemma7.apply(&source, &Meter::default()).unwrap();
    let target = game(target.board, AvoiderFirst, |_| ());
    let mut split = by_true_parts(&target, First, vec![part(&target, First, 0).unwrap()]);
    split.root.proofs.insert(0, line(&[0, 1]));
    split.root.statement = Statement::Reduction(source, Construction::Lemma7);
    split
}

/// Each with the rule that it breaks, and some words of the rejection.
pub fn faulty() -> Vec<(Split, &'static str, &'static str)> {
    let instead = |other| changed(|split| drop(split.parts.insert(NAME, other)));
    let about = |game: Game| instead(part(&game, First, 0).unwrap());
    let another = "ab.cert: it is about another game, position or result";
    let mut reordered = fork(&[1], &[2], false);
    reordered.board = board(3, &[&[1, 2], &[0, 1]]);
    let mut own_part = example().parts[&NAME].clone();
    let parts = vec![Part { node: NodeId(0), symmetry: SymmetryId(0), name: NAME }];
    let replay = Replay { symmetries: Vec::new(), steps: Vec::new() };
    own_part.proofs = vec![Proof::Parts(Top { replay, parts })];
    vec![
        (changed(|split| split.parts.clear()), "part", "ab.cert: it cannot be read"),
        (about(fork(&[1], &[0], false)), "part", another),
        (about(fork(&[1], &[], true)), "part", another),
        (about(reordered), "part", another),
        (instead(example().root), "part", another),
        (instead(own_part), "part", "ab.cert: only a root"),
        (target_in_parts(), "proofs", "target takes no proof in parts"),
        (
            instead(general(&fork(&[1], &[2], false), First, [])),
            "proofs",
            "ab.cert: a proof is missing",
        ),
        (instead(general(&fork(&[1], &[2], false), First, [line(&[0])])), "spare", "ab.cert"),
        (with_entries(&[(2, 0)]), "part", another),
        (with_entries(&[(2, 2)]), "symmetry", "2 is not yet defined"),
        (with_entries(&[(1, 0)]), "spare", "2 steps"),
        (with_entries(&[(4, 0)]), "part", "its node does not exist"),
        (with_entries(&[(3, 0), (2, 1)]), "part", "out of order"),
        (with_entries(&[(2, 1), (2, 1)]), "part", "out of order"),
    ]
}

#[test]
fn a_root_holds_with_its_parts_and_a_part_holds_alone() {
    let whole =
        "Maker wins Maker-Breaker on a hypergraph (3 vertices, 2 edges) with Maker starting";
    assert_eq!(example().verify().unwrap().to_string(), whole);
    assert_eq!(with_entries(&[(2, 1), (3, 0)]).verify().unwrap().to_string(), whole);
    let position = ", from a position where Maker holds 1 vertex and Breaker 1 vertex";
    assert_eq!(accepts(&example().parts[&NAME]), format!("{whole}{position}"));
    assert!(rejects("part", &example().root).contains("with its folder"));
}

#[test]
fn each_fault_of_a_root_or_a_part_is_named() {
    for (split, rule, words) in faulty() {
        assert_rejected(split.verify(), rule, words);
    }
}

#[test]
fn restricted_play_takes_no_parts() {
    let replay = Replay { symmetries: Vec::new(), steps: Vec::new() };
    let parts = vec![Part { node: NodeId(0), symmetry: SymmetryId(0), name: NAME }];
    let twins = Game { board: board(2, &[&[0, 1]]), rules: Rules::AvoiderFirst };
    let free_play = part(&game(twins.board.clone(), AvoiderFirst, |_| ()), First, 0).unwrap();
    for statement in [
        Statement::Dominance(twins, First, Vertex(0), Vertex(1)),
        Statement::SimPolicy(6, Policy::NoRule2, true),
    ] {
        let root = certificate(
            statement,
            [Proof::Parts(Top { replay: replay.clone(), parts: parts.clone() })],
        );
        let split = Split { root, parts: [(NAME, free_play.clone())].into() };
        assert_rejected(split.verify(), "proofs", "wrong kind");
    }
}

#[cfg(unix)]
#[test]
fn a_part_is_a_regular_file_in_the_folder() {
    let outer = tempfile::tempdir().unwrap();
    let inner = outer.path().join("inner");
    std::fs::create_dir(&inner).unwrap();
    example().write_parts(outer.path());
    let verdict = || verify_with(&example().root.to_bytes(), Some(&inner), &Meter::default());
    assert_rejected(verdict(), "part", "cannot be read");
    std::os::unix::fs::symlink(outer.path().join(FILE), inner.join(FILE)).unwrap();
    assert_rejected(verdict(), "part", "it is a link");
    std::fs::remove_file(inner.join(FILE)).unwrap();
    std::fs::create_dir(inner.join(FILE)).unwrap();
    assert_rejected(verdict(), "part", "no regular file");
}

#[test]
fn the_program_finds_the_parts_beside_the_root() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("root.cert");
    std::fs::write(&root, example().root.to_bytes()).unwrap();
    let root = root.to_str().unwrap();
    let (code, out, errors) = run(&[root]);
    assert_eq!((code, out.as_str()), (1, "s NOT VERIFIED\n"));
    assert!(errors.contains(&format!("`part`: {FILE}: it cannot be read")), "{errors}");
    example().write_parts(folder.path());
    assert!(matches!(run(&[root]), (0, out, _) if out.ends_with("starting\ns VERIFIED\n")));
    assert!(matches!(run(&["--replay-only", root]), (1, _, errors) if errors.contains("on parts")));
}

/// Maker wins a star of 40 vertices by its centre. That leaves 39 parts, named by Breaker's reply.
fn fan() -> Split {
    let pairs: Vec<[u32; 2]> = (1..40).map(|other| [0, other]).collect();
    let sets: Vec<&[u32]> = pairs.iter().map(|pair| &pair[..]).collect();
    let holding = |first: &[u32], second: &[u32]| {
        game(board(40, &sets), MakerFirst, |rules| {
            (rules.first_holds, rules.second_holds) = (vertices(first), vertices(second));
        })
    };
    let name = |reply: u32| [reply as u8; 8];
    let entry =
        |reply| Part { node: NodeId(1 + reply), symmetry: SymmetryId(0), name: name(reply) };
    let steps = (0..40).map(|vertex| Step::New(MoveId(vertex))).collect();
    let replay = Replay { symmetries: Vec::new(), steps };
    let top = Top { replay, parts: (1..40).map(entry).collect() };
    let proved = |reply| (name(reply), general(&holding(&[0], &[reply]), First, [line(&[])]));
    Split {
        root: general(&holding(&[], &[]), First, [Proof::Parts(top)]),
        parts: (1..40).map(proved).collect(),
    }
}

#[test]
fn the_first_faulty_part_is_named_on_any_number_of_threads() {
    let mut split = fan();
    split.parts.retain(|name, _| name[0] < 17);
    let folder = tempfile::tempdir().unwrap();
    split.write_parts(folder.path());
    let root = folder.path().join("root.cert");
    std::fs::write(&root, split.root.to_bytes()).unwrap();
    let root = root.to_str().unwrap();
    for threads in ["1", "2", "39", "500"] {
        let (code, _, errors) = run(&["--threads", threads, root]);
        assert!(code == 1 && errors.contains(&file_name([17; 8])), "{errors}");
    }
    fan().write_parts(folder.path());
    assert_eq!(run(&["--threads", "7", root]).0, 0);
    assert_eq!(run(&["--threads", "0", root]).0, 2);
}

#[test]
fn parts_that_outgrow_their_share_of_memory_are_checked_by_fewer_threads() {
    thread_local! {
        static ROUNDS: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
    }
    let run = |count, task: &(dyn Fn() + Sync)| {
        ROUNDS.with_borrow_mut(|rounds| rounds.push(count));
        on_new_threads(count, task);
    };
    let folder = tempfile::tempdir().unwrap();
    fan().write_parts(folder.path());
    for (memory, rounds) in [(1 << 30, &[8][..]), (100, &[8, 4, 2])] {
        let folder =
            Folder { files: Files::At(folder.path()), threads: Threads { count: 8, memory, run } };
        verify_in(&fan().root.to_bytes(), Some(folder), &Meter::default()).unwrap();
        assert_eq!(ROUNDS.take(), rounds);
    }
}

#[test]
fn threads_that_do_nothing_let_no_part_go_unchecked() {
    let empty = tempfile::tempdir().unwrap();
    let threads = Threads { count: 8, memory: 1 << 30, run: |_, _| () };
    let folder = Folder { files: Files::At(empty.path()), threads };
    let verdict = verify_in(&fan().root.to_bytes(), Some(folder), &Meter::default());
    assert_rejected(verdict, "part", &file_name([1; 8]));
}

#[test]
fn unbeaten_is_one_half_of_a_draw() {
    let forked = game(fork(&[], &[], false).board, MakerMaker, |rules| rules.turns.limit = Some(9));
    let half = part(&forked, Draw, 0).unwrap();
    assert_eq!(
        accepts(&half),
        "the first player cannot lose Maker-Maker on a hypergraph (3 vertices, 2 edges), \
         stopping after 5 turns of the first player and 4 of the second player"
    );
    let text = avoidcert_check::verify(&half.to_bytes()).unwrap().canonical_text().to_string();
    let start =
        "avoidcert statement 2\nsingle\ngame maker-maker first-does-not-lose\nhypergraph 3\n";
    assert!(text.starts_with(start) && text.ends_with("turns 9\nend\n"), "{text}");
    rejects("coverage", &certificate(unbeaten(&forked, 1), half.proofs.clone()));
    for convention in [MakerFirst, AvoiderFirst, Race] {
        let statement = unbeaten(&game(board(1, &[]), convention, |_| ()), 0);
        assert!(rejects("statement", &certificate(statement, [line(&[])])).contains("no draw"));
    }
}

#[test]
fn every_true_claim_has_a_proof_in_parts_and_no_edit_proves_a_false_one() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let split = valid(dice);
        split.verify().unwrap_or_else(|error| panic!("{error}: {split:?}"));
        for _ in 0..6 {
            split.tampered(dice).verify().iter().for_each(assert_true);
        }
    }
    check(500, property as fn(Seed));
}

/// A claim, all of it left to parts that are true.
fn by_true_parts(game: &Game, claimed: Outcome, parts: Vec<Certificate>) -> Split {
    let parts: BTreeMap<_, _> = (0..).map(|number| [number; 8]).zip(parts).collect();
    let whole = |&name| {
        let parts = vec![Part { node: NodeId(0), symmetry: SymmetryId(0), name }];
        Proof::Parts(Top { replay: Replay { symmetries: Vec::new(), steps: Vec::new() }, parts })
    };
    Split { root: general(game, claimed, Vec::from_iter(parts.keys().map(whole))), parts }
}

#[test]
fn a_part_that_differs_in_any_one_setting_proves_nothing() {
    let dice = &mut Dice::new(Seed(3));
    for setting in SETTINGS {
        let mut forge = || {
            let proved = dice.general_game(5);
            let mut offered = proved.clone();
            dice.vary(&mut offered, setting);
            let claimed = general_outcome(&proved)?;
            let has_draws = matches!(offered.rules.convention, AvoiderAvoider | MakerMaker);
            (general_outcome(&offered)? != claimed && (claimed != Draw || has_draws))
                .then_some(())?;
            let parts = provers(claimed).into_iter().map(|prover| part(&proved, claimed, prover));
            Some(by_true_parts(&offered, claimed, parts.collect::<Option<_>>()?))
        };
        let forgeries: Vec<_> = (0..20_000).filter_map(|_| forge()).take(20).collect();
        assert_eq!(forgeries.len(), 20, "{setting:?}");
        for forged in forgeries {
            assert_rejected(forged.verify(), "part", "another game, position or result");
        }
    }
}

#[test]
fn neither_half_of_a_draw_nor_the_others_win_passes_for_a_win() {
    let drawn = game(board(2, &[&[0, 1]]), MakerMaker, |_| ());
    for (prover, claimed) in WINS.into_iter().enumerate() {
        let half = part(&drawn, Draw, prover).unwrap();
        assert_rejected(
            by_true_parts(&drawn, claimed, vec![half]).verify(),
            "part",
            &file_name([0; 8]),
        );
    }
    let won = game(board(1, &[&[0]]), MakerMaker, |_| ());
    let win = general(&won, First, [prove(&won, First, 0, None).unwrap()]);
    assert_rejected(by_true_parts(&won, Second, vec![win]).verify(), "part", "another");
    let half = part(&won, Draw, 0).unwrap();
    assert_rejected(by_true_parts(&won, Draw, vec![half; 2]).verify(), "part", &file_name([1; 8]));
}

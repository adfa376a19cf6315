//! The two checkers, and the Rust one as a report's page runs it, on the same files. `.ci/agree` runs this.

use crate::list_forgeries;
use crate::provers::{lists, parts, residual, valid, with_total_domination};
use crate::reference::encoding::Encoding;
use crate::reference::lemma_proofs::random_proof;
use crate::reference::random::{Dice, Seed};
use crate::residual_forgeries::{CHEATS, by_cheating, every_cheat};
use crate::support::single;
use crate::tamper::{damaged, tampered};
use crate::{command::CHECKER, frozen, judge::assert_true, rules};
use avoidcert_check::verify_with;
use avoidcert_check::{Board, Certificate, Claim, Error, Meter, Proof, Statement, verify};
use std::collections::BTreeMap;
use std::{fs, path::Path, process::Command};

/// The Lean checker can take many seconds to list the copies in such a target.
fn builds_a_large_h_game(bytes: &[u8]) -> bool {
    let statement = Certificate::from_bytes(bytes).map(|certificate| certificate.statement);
    let Some(Statement::Reduction(source, construction)) = statement else { return false };
    let board = construction.apply(&source, &Meter::default()).map(|(target, _)| target.board);
    matches!(board, Ok(Board::HGame(host, _)) if host.vertices > 24)
}

/// Each valid certificate comes with edits of its structure and of its bytes.
fn corpus() -> Vec<Vec<u8>> {
    let (mut dice, mut files) = (Dice::new(Seed(5)), Vec::new());
    let mut add = |original: Certificate, rounds: u32, dice: &mut Dice| {
        files.push(original.to_bytes());
        for _ in 0..rounds {
            files.extend([(); 4].map(|()| tampered(&original, dice).to_bytes()));
            files.push(damaged(original.to_bytes(), dice));
        }
    };
    for (_, bytes) in (1..=3).flat_map(|v| frozen::certificates_in(&frozen::folder(v))) {
        let rounds = if bytes.len() < 1000 { 20 } else { 4 };
        add(Certificate::from_bytes(&bytes).unwrap(), rounds, &mut dice);
    }
    for _ in 0..2500 {
        add(valid(&mut dice), 1, &mut dice);
    }
    for _ in 0..4000 {
        add(residual::valid(&mut dice), 1, &mut dice);
    }
    let plain = CHEATS.map(|(cheat, _)| (cheat, false));
    let clocked = every_cheat().map(|cheat| (cheat, true));
    for (cheat, is_clocked) in plain.into_iter().chain(clocked).cycle().take(50_000) {
        let forged = by_cheating(cheat, is_clocked, &mut dice);
        forged.into_iter().for_each(|forged| add(forged, 0, &mut dice));
    }
    for _ in 0..2000 {
        let (nodes, claims) = random_proof(&mut dice);
        for (game, claimed) in claims {
            let offered = single(&Claim::Game(game, claimed), Proof::Zones(nodes.clone()));
            let is_valid = verify(&offered.to_bytes()).is_ok();
            add(offered, is_valid.into(), &mut dice);
        }
    }
    for _ in 0..2000 {
        add(lists::valid(&dice.hitting_game(7), &mut dice), 1, &mut dice);
        add(lists::valid(&dice.offers_game(6), &mut dice), 1, &mut dice);
    }
    for _ in 0..300 {
        add(lists::valid(&list_forgeries::in_two_parts(&mut dice), &mut dice), 1, &mut dice);
        add(with_total_domination(&mut dice), 1, &mut dice);
    }
    list_forgeries::by_every_cheat(500).for_each(|forged| add(forged, 0, &mut dice));
    rules::hitting::certificates().for_each(|case| add(case, 0, &mut dice));
    rules::offers::certificates().for_each(|case| add(case, 0, &mut dice));
    rules::residual::certificates().for_each(|case| add(case, 0, &mut dice));
    rules::clocked::certificates().for_each(|case| add(case, 0, &mut dice));
    files.sort();
    files.dedup();
    files.retain(|bytes| !builds_a_large_h_game(bytes));
    files
}

/// The words for each file that the checker verifies.
fn verdicts(checker: &str, folder: &Path, names: &[String]) -> BTreeMap<String, String> {
    let mut verified = BTreeMap::new();
    for batch in names.chunks(1000) {
        let output = Command::new(checker).current_dir(folder).args(batch).output().unwrap();
        let (out, errors) =
            (String::from_utf8(output.stdout).unwrap(), String::from_utf8_lossy(&output.stderr));
        assert!(matches!(output.status.code(), Some(0 | 1 | 3)), "{checker}: {errors}");
        let lines = out.lines().filter_map(|line| line.split_once(": "));
        assert_eq!(
            lines.clone().count() + errors.lines().count(),
            batch.len(),
            "{checker}: {errors}"
        );
        verified.extend(lines.map(|(name, words)| (name.into(), words.into())));
    }
    verified
}

/// The canonical text of each of these verified files.
fn texts(checker: &str, folder: &Path, names: &[&String]) -> Vec<String> {
    let mut command = Command::new(checker);
    let output = command.current_dir(folder).arg("--statement").args(names).output().unwrap();
    String::from_utf8(output.stdout).unwrap().split_inclusive("\nend\n").map(String::from).collect()
}

/// The name and the canonical text of each file that the WebAssembly module verifies. Its
/// `usize` has 32 bits.
fn texts_in_a_page(folder: &Path, names: &[String]) -> String {
    let (script, list) =
        (frozen::folder(1).join("../../browser/statements.js"), folder.join("names"));
    fs::write(&list, names.join("\n")).unwrap();
    let mut node = Command::new("node");
    let output =
        node.arg(script).current_dir(folder).stdin(fs::File::open(list).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Each valid root comes with edits of itself and of its parts. They all share one folder.
fn roots(folder: &Path) -> Vec<Vec<u8>> {
    let mut dice = Dice::new(Seed(6));
    let mut splits = vec![crate::parts::example()];
    splits.extend(crate::parts::faulty().into_iter().map(|(split, ..)| split));
    for split in &mut splits {
        let name = parts::fresh_name(&mut dice);
        split.parts = split.parts.values().map(|part| (name, part.clone())).collect();
        split.entries().for_each(|entry| entry.name = name);
    }
    for _ in 0..1200 {
        let split = parts::valid(&mut dice);
        splits.extend([(); 4].map(|()| split.tampered(&mut dice)));
        splits.push(split);
    }
    splits.iter().for_each(|split| split.write_parts(folder));
    splits.iter().map(|split| split.root.to_bytes()).collect()
}

#[test]
#[ignore = "needs the Lean checker: run .ci/agree"]
fn both_checkers_give_the_same_verdicts_words_and_texts() {
    assert_agreement("agreement", |_| corpus());
}

#[test]
#[ignore = "needs the Lean checker: run .ci/agree"]
fn both_checkers_agree_on_roots_and_on_their_parts_alone() {
    assert_agreement("agreement-in-parts", roots);
}

/// On each of the certificates, and on any others that their maker leaves in the folder.
fn assert_agreement(folder: &str, make: impl FnOnce(&Path) -> Vec<Vec<u8>>) {
    let lean = std::env::var("AVOIDCERT_LEAN").expect("the path of the Lean checker");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    for (number, bytes) in make(&folder).iter().enumerate() {
        fs::write(folder.join(format!("{number}.cert")), bytes).unwrap();
    }
    let (mut names, mut tally) = (Vec::new(), BTreeMap::<_, u32>::new());
    for (name, bytes) in frozen::certificates_in(&folder) {
        names.push(name);
        let verdict =
            match verify_with(&bytes, Some(&folder), &Meter::default()).inspect(assert_true) {
                Ok(_) => "verified",
                Err(Error::Rejected(rule, _)) => rule,
                Err(_) => "past a limit",
            };
        *tally.entry(verdict).or_default() += 1;
    }
    println!("{} certificates: {tally:?}", names.len());
    assert!(names.len() >= 8_000 && tally["verified"] >= 2_000);
    let (ours, theirs, in_a_page) = std::thread::scope(|scope| {
        let theirs = scope.spawn(|| verdicts(&lean, &folder, &names));
        let (ours, in_a_page) =
            (verdicts(CHECKER, &folder, &names), texts_in_a_page(&folder, &names));
        (ours, theirs.join().unwrap(), in_a_page)
    });
    assert_eq!(ours.len(), tally["verified"] as usize);
    let differing = names.iter().map(|name| (name, ours.get(name), theirs.get(name)));
    let differing: Vec<_> = differing.filter(|(_, ours, theirs)| ours != theirs).collect();
    assert!(
        differing.is_empty(),
        "{} differ in {folder:?}: {:#?}",
        differing.len(),
        &differing[..differing.len().min(10)]
    );
    let verified: Vec<_> = ours.keys().collect();
    let [our_texts, their_texts] =
        [CHECKER, &lean].map(|checker| texts(checker, &folder, &verified));
    let in_a_page: Vec<_> = in_a_page.split_inclusive("\nend\n").collect();
    assert_eq!([our_texts.len(), their_texts.len(), in_a_page.len()], [verified.len(); 3]);
    for (((name, ours), theirs), in_a_page) in
        verified.iter().zip(our_texts).zip(their_texts).zip(in_a_page)
    {
        assert_eq!(ours, theirs, "{name} in {folder:?}");
        assert_eq!(format!("{name}\n{ours}"), in_a_page, "in {folder:?}");
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
#[ignore = "needs the Lean checker: run .ci/agree"]
fn both_checkers_take_the_same_budgets() {
    let lean = std::env::var("AVOIDCERT_LEAN").expect("the path of the Lean checker");
    let right = [("1", 0), ("4294967295", 0), ("0", 2), ("-1", 2), ("1_0", 2), ("4294967296", 2)];
    for checker in [CHECKER, &lean] {
        for (factor, code) in right {
            let mut command = Command::new(checker);
            command.current_dir(frozen::folder(1)).args(["--budget", factor, "sim-draw.cert"]);
            assert_eq!(command.output().unwrap().status.code(), Some(code), "{checker} {factor}");
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs the Lean checker: run .ci/agree"]
fn neither_checker_follows_a_link_or_opens_a_pipe_for_a_part() {
    let lean = std::env::var("AVOIDCERT_LEAN").expect("the path of the Lean checker");
    let (folder, split) = (tempfile::tempdir().unwrap(), crate::parts::example());
    let part = parts::file_name(*split.parts.keys().next().unwrap());
    split.write_parts(folder.path());
    fs::write(folder.path().join("root.cert"), split.root.to_bytes()).unwrap();
    let run = |program: &str, arguments: &[&str]| {
        Command::new(program).current_dir(folder.path()).args(arguments).output().unwrap()
    };
    for (change, code) in [("true", 0), ("mv $0 x && ln -s x $0", 1), ("rm $0 && mkfifo $0", 1)] {
        assert!(run("sh", &["-c", change, &part]).status.success());
        for checker in [CHECKER, &lean] {
            let output = run(checker, &["root.cert"]);
            let names_it = String::from_utf8_lossy(&output.stderr).contains(&part);
            assert_eq!(
                (output.status.code(), names_it),
                (Some(code), code == 1),
                "{checker} {change}"
            );
        }
    }
}

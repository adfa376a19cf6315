//! The `avoidcert-check` binary.

use crate::frozen;
use std::process::{Command, Stdio};

pub const CHECKER: &str = env!("CARGO_BIN_EXE_avoidcert-check");
const REPLAY: &str = "hypergraph-replay.cert";
const ZONES: &str = "hypergraph-zones.cert";

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(CHECKER);
    command.current_dir(frozen::folder(1)).args(arguments);
    command
}

/// The exit code, the standard output and the standard error.
pub fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = command(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn scratch_file(name: &str, bytes: &[u8]) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn it_prints_each_statement_and_then_the_verdict() {
    let expected = "formula-true.cert: Satisfier wins a formula (2 variables, 2 clauses)\n\
                    sim-draw.cert: Sim on K4 is a draw\n\
                    s VERIFIED\n";
    assert_eq!(run(&["formula-true.cert", "sim-draw.cert"]), (0, expected.into(), "".into()));
}

#[test]
fn the_first_failure_gives_the_exit_code() {
    let rejected = scratch_file("rejected.cert", b"avoidcert\x01");
    let oversized = scratch_file("oversized.cert", b"avoidcert\x01\0\0\xfc\xff\xff\xff\xff");
    let failures = [
        (rejected.as_str(), 1, "rejected by rule `bytes`: "),
        ("missing.cert", 2, ""),
        (".", 2, ""),
        (&oversized, 3, "past the limit on memory"),
    ];
    for (first, expected, reason) in failures {
        for (second, ..) in failures {
            let (code, out, errors) = run(&[first, REPLAY, second]);
            assert_eq!(code, expected);
            assert!(out.starts_with(REPLAY) && out.ends_with("\ns NOT VERIFIED\n"), "{out}");
            assert_eq!((out.lines().count(), errors.lines().count()), (2, 2));
            assert!(errors.starts_with(&format!("{first}: {reason}")), "{errors}");
        }
    }
}

#[test]
fn nothing_but_a_proof_exits_0() {
    for arguments in [
        &[][..],
        &["--help"],
        &["--instance"],
        &["--replay", REPLAY],
        &["--statement", "--instance", REPLAY],
    ] {
        let (code, out, errors) = run(arguments);
        assert_eq!((code, out.as_str()), (2, ""));
        assert!(errors.starts_with("usage: avoidcert-check"), "{errors}");
    }
}

#[test]
fn replay_only_refuses_zone_proofs() {
    assert_eq!(run(&[ZONES]).0, 0);
    assert_eq!(run(&["--replay-only", REPLAY, "legitimate-order.cert"]).0, 0);
    for file in [ZONES, "theorem-1.cert"] {
        let (code, out, errors) = run(&[file, "--replay-only"]);
        assert_eq!((code, out.as_str()), (1, "s NOT VERIFIED\n"));
        assert!(errors.contains("leans on further lemmas"), "{errors}");
    }
}

#[test]
fn layers_names_what_each_verdict_rests_on() {
    for (file, layers) in [
        (REPLAY, "wire, core"),
        (ZONES, "wire, core, lemmas"),
        ("formula-true.cert", "wire, core, papers"),
        ("legitimate-order.cert", "wire, core, papers"),
        ("theorem-1.cert", "wire, core, papers, lemmas"),
        ("../v2-parts/root.cert", "wire, core, lemmas"),
    ] {
        let (code, out, errors) = run(&["--layers", file]);
        assert_eq!(code, 0, "{errors}");
        assert_eq!(out.lines().nth(1), Some(&*format!("c layers: {layers}")), "{file}");
    }
    assert_eq!(run(&["--layers", "--statement", REPLAY]).0, 2);
}

#[test]
fn instance_prints_each_formula_and_board_in_full() {
    for (file, lines) in [
        ("formula-true.cert", "p cnf 70000 2|a 300 0|e 70000 0|300 -70000 0|-300 70000 0"),
        ("formula-false.cert", "p cnf 3 1|a 1 2 0|e 3 0|-2 0"),
        ("lemma-7.cert", "p hs 2 1|1|p hs 4 2|1 3|1 4"),
        ("domination.cert", "p ds 3 2|1 2|2 3"),
        ("h-game.cert", "p ds 3 2|1 2|2 3|p ds 2 1|1 2"),
        ("sim-avoider-enforcer.cert", "p ds 3 3|1 2|1 3|2 3"),
    ] {
        let (code, out, _) = run(&["--instance", file]);
        let printed: Vec<_> = out.lines().skip(1).filter(|line| !line.starts_with("c ")).collect();
        assert_eq!((code, printed.join("|")), (0, format!("{lines}|s VERIFIED")));
    }
}

#[test]
fn statement_prints_the_canonical_text_of_what_is_verified_and_nothing_else() {
    let text = "avoidcert statement 1\nsim-policy 6 paper always-wins\nend\n";
    assert_eq!(run(&["--statement", "policy-paper.cert"]), (0, text.into(), "".into()));
    let (code, out, errors) = run(&["--statement", &scratch_file("cut.cert", b"avoidcert\x01")]);
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(errors.contains("rejected by rule `bytes`"), "{errors}");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_past_the_limit() {
    let (code, _, errors) = run(&["/dev/zero"]);
    assert!(code == 3 && errors.contains("file size"), "{errors}");
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_forge_a_verdict() {
    let bytes = std::fs::read(frozen::folder(1).join(REPLAY)).unwrap();
    let forged = scratch_file("a\ns VERIFIED\n\u{2028}s VERIFIED\u{2029}\x1b[8m", &bytes);
    let (_, out, _) = run(&[&forged, "missing.cert"]);
    assert_eq!(out.matches(['\n', '\u{2028}', '\u{2029}']).count(), 2);
    assert!(!out.contains('\x1b') && out.ends_with("\ns NOT VERIFIED\n"), "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_a_closed_pipe_is_a_clean_error() {
    // The write end of a socket pair whose other end is shut down: no other test's child can keep it open.
    let (reader, closed) = std::os::unix::net::UnixStream::pair().unwrap();
    reader.shutdown(std::net::Shutdown::Both).unwrap();
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    for sink in [Stdio::from(std::os::fd::OwnedFd::from(closed)), Stdio::from(full)] {
        let output = command(&[REPLAY]).stdout(sink).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

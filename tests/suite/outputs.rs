//! No output loses a file, or a result.

use crate::solving::run;
use crate::support::Scratch;
use avoidcert_check::verify;
use std::os::unix::fs::symlink;

fn text(scratch: &Scratch, name: &str) -> String {
    String::from_utf8(scratch.read(name)).unwrap()
}

#[test]
fn a_report_does_not_overwrite_what_it_reads() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    symlink("certificates/ledger.txt", scratch.path("link")).unwrap();
    for name in ["certificates/ledger.txt", "certificates/sim-k3-draw.cert", "link"] {
        let before = scratch.read(name);
        run(&scratch, &format!("report certificates -o {name}")).assert_fails(2, "is an input");
        assert_eq!(scratch.read(name), before);
    }
}

#[test]
fn a_descriptor_is_written_where_the_shell_put_it() {
    let scratch = Scratch::new();
    let formula = run(&scratch, "export sim:3").stdout;
    for script in [
        "echo before > log; avoidcert export sim:3 -o /dev/stdout >> log; echo after >> log",
        "echo before > log; avoidcert export sim:3 -o /dev/fd/3 3>> log; echo after >> log",
        "{ echo before; avoidcert export sim:3 -o /proc/self/fd/1; echo after; } > log",
    ] {
        assert_eq!(scratch.shell(script).code, 0, "{script}");
        assert_eq!(text(&scratch, "log"), format!("before\n{formula}after\n"), "{script}");
    }
}

#[test]
fn a_certificate_on_standard_output_has_no_words_in_it() {
    let scratch = Scratch::new();
    scratch.write("sets", "p hs 2 1\n1 2\n");
    for command in ["solve sim:4", "solve sim:4 --json", "reduce sets --to uniform"] {
        for sink in ["> c", "| cat > c"] {
            let run = scratch.shell(&format!("avoidcert {command} -o /dev/stdout {sink}"));
            let statement = verify(&scratch.read("c")).unwrap().to_string();
            assert!(run.stderr.contains(&statement), "{run:?}");
        }
    }
    run(&scratch, "reduce sets --to uniform -o /dev/stdout --emit /dev/fd/1")
        .assert_fails(2, "different files");
}

#[test]
fn a_link_is_followed_whether_or_not_its_file_exists() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("folder")).unwrap();
    symlink("folder/next", scratch.path("link")).unwrap();
    symlink("real", scratch.path("folder/next")).unwrap();
    for points in [3, 4] {
        run(&scratch, &format!("solve sim:{points} -o link --json")).json();
        let statement = verify(&scratch.read("folder/real")).unwrap().to_string();
        assert_eq!(statement, format!("Sim on K{points} is a draw"));
        assert!(scratch.path("link").is_symlink() && scratch.path("folder/next").is_symlink());
    }
}

/// Sim on K12 would not end, so each refusal comes before the search.
#[test]
fn an_unwritable_output_is_refused_at_once() {
    let scratch = Scratch::new();
    symlink("loop", scratch.path("loop")).unwrap();
    symlink("none/c", scratch.path("astray")).unwrap();
    scratch.write("file", "");
    for (output, cause) in [
        ("/proc/c", "/proc/c: cannot write"),
        ("/dev/fd/77", "/dev/fd/77: cannot write"),
        ("file/c", "Not a directory"),
        ("new/", "this is a folder"),
        ("loop", "too many symbolic links"),
        ("astray", "its folder does not exist"),
        (&"long".repeat(100), "File name too long"),
    ] {
        run(&scratch, &format!("solve sim:12 --timeout 20 -o {output}")).assert_fails(2, cause);
    }
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 3);
}

#[test]
fn the_winner_is_printed_even_if_saving_fails() {
    let scratch = Scratch::new();
    scratch.write("sets", "p hs 2 1\n1 2\n");
    for (command, result) in [
        ("solve sim:6", "the second player wins Sim on K6"),
        ("solve sim:6 --json", r#""winner":"second""#),
        ("reduce sets --to uniform", "verified, NOT SAVED"),
    ] {
        let run = run(&scratch, &format!("{command} -o /dev/full"));
        assert!(run.code == 2 && run.stdout.contains(result), "{run:?}");
        assert!(run.stderr.contains("No space left"), "{run:?}");
    }
}

#[test]
fn runs_side_by_side_keep_each_others_lines_of_the_ledger() {
    let scratch = Scratch::new();
    let words =
        "small-strategy k3-draw k4-draw k5-draw alice-first alice-second bob-first bob-second";
    let script = format!("for word in {words}; do avoidcert regenerate --only $word & done; wait");
    assert_eq!(scratch.shell(&script).stderr, "");
    let audit = run(&scratch, "audit --ledger-only --json").json();
    assert_eq!(audit["files"].as_array().unwrap().len(), 8);
}

/// A cap on the size of files kills the process in the middle of its write.
#[test]
fn what_a_killed_run_left_is_removed_by_the_next_and_nothing_else_is() {
    let scratch = Scratch::new();
    let names = || {
        let files = std::fs::read_dir(scratch.path("")).unwrap();
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()))
    };
    scratch.shell("ulimit -c 0; ulimit -f 1; avoidcert solve sim:7 -o a.cert; true");
    let [abandoned] = &names()[..] else { panic!("{:?}", names()) };
    let kept = [".avoidcert-0123456789ab.tmp", ".avoidcert-config", ".avoidcert-mine.tmp"];
    kept.iter().for_each(|name| scratch.write(name, "kept"));
    let being_written = std::fs::File::open(scratch.path(kept[0])).unwrap();
    rustix::fs::flock(&being_written, rustix::fs::FlockOperation::LockExclusive).unwrap();
    run(&scratch, "solve sim:4 -o b.cert --json").json();
    assert!(!scratch.path(abandoned).exists());
    assert!(kept.iter().all(|name| scratch.read(name) == b"kept"));
}

#[test]
fn a_folder_is_locked_by_a_regular_file_which_a_kill_does_not_leave_locked() {
    let scratch = Scratch::new();
    run(&scratch, "split sim:5 --jobs 1 -o d --json").json();
    let held = std::fs::File::create_new(scratch.path("d/.avoidcert.lock")).unwrap();
    rustix::fs::flock(&held, rustix::fs::FlockOperation::LockExclusive).unwrap();
    run(&scratch, "join d --timeout 0.5").assert_fails(3, "the time limit of 0.5 s");
    drop(held);
    run(&scratch, "join d").assert_fails(3, "jobs to do");
    assert!(!scratch.path("d/.avoidcert.lock").exists());
}

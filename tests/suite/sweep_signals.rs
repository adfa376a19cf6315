//! What a sweep leaves behind when it is stopped: its results, and no process.

use crate::support::{Run, Scratch};
use avoidcert_check::verify;
use serde_json::{Value, json};

/// Runs a sweep whose command is the script `reduce`, until that touches `stuck`. Then signals it.
fn interrupted(scratch: &Scratch, signal: &str, options: &str) -> Run {
    scratch.shell(&format!(
        "avoidcert sweep --reduction 'sh reduce' --command-timeout 600 {options} &
         while [ ! -e stuck ] && kill -0 $!; do sleep 0.02; done; kill -s {signal} $!; wait $!"
    ))
}

/// Does this for three sources, and then gets stuck.
fn three_times(action: &str) -> Scratch {
    let scratch = Scratch::new();
    let script = "echo >> calls; [ $(wc -l < calls) -le 3 ] || { touch stuck; exec sleep 600; }";
    scratch.write("reduce", format!("{script}\n{action}\n"));
    scratch
}

#[test]
fn an_interrupted_sweep_prints_its_counts_and_is_no_whole_shard() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let scratch = three_times("cat");
        let run = interrupted(&scratch, signal, "--vertices 3 --threads 1 --json");
        let summary: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(run.code, code, "{run:?}");
        let counts = ["interrupted", "tried", "agreed", "others"].map(|field| &summary[field]);
        assert_eq!(json!(counts), json!([true, 3, 3, {}]));
        scratch.pipe(&["merge", "-"], run.stdout).assert_fails(2, "shard 1/1 was interrupted");
    }
}

#[test]
fn an_interrupted_sweep_saves_the_counterexample_that_it_has() {
    // One is stopped while it looks for more, and the other while it shrinks.
    for options in ["--keep-going", ""] {
        let scratch = three_times(r"printf 'p hs 1 1\n1\n'");
        scratch.write("source", "p hs 6 3\n1 2\n3 4\n5 6\n");
        let options = format!("source source source source --threads 1 -o found {options}");
        let run = interrupted(&scratch, "TERM", &options);
        run.assert_fails(143, "interrupted: the counts are those so far");
        run.assert_fails(143, "It may not be minimal");
        let statement = verify(&scratch.read("found")).unwrap().to_string();
        assert!(statement.starts_with("Avoider wins") && statement.contains("and Enforcer wins"));
    }
}

#[test]
fn a_mismatch_behind_a_stuck_source_is_kept() {
    let scratch = Scratch::new();
    // With two threads, the third source starts only once the second is settled.
    let script = r"read -r p hs n m; case $n in
        2) printf 'p hs 1 1\n1\n' ;; 3) touch stuck; sleep 600 ;; *) sleep 600 ;; esac";
    scratch.write("reduce", script);
    (1..=3).for_each(|n| scratch.write(&n.to_string(), format!("p hs {n} 0\n")));
    let run = interrupted(&scratch, "TERM", "1 2 3 --threads 2 --keep-going -o found");
    run.assert_fails(143, "counterexample, shrunk from source 2");
    assert_eq!(verify(&scratch.read("found")).unwrap().claims().len(), 2);
}

/// Each stray process holds a named pipe open, so `cat` ends by itself only when it is gone.
#[test]
fn nothing_that_a_command_starts_outlives_the_sweep() {
    let holder = "sh -c 'touch started; exec sleep 600' > held 2>&1";
    let started = "until [ -e started ]; do sleep 0.02; done";
    for (script, options, then) in [
        (format!("timeout 600 {holder}"), "--command-timeout 2", ""),
        (format!("setsid {holder} & {started}; false"), "", ""),
        (format!("setsid {holder} < /dev/null & {started}; cat"), "", ""),
        (format!("timeout 600 {holder}"), "", "; kill -s KILL $sweep"),
    ] {
        let scratch = Scratch::new();
        scratch.write("reduce", &script);
        let run = scratch.shell(&format!(
            "mkfifo held; timeout 60 cat held & reader=$!
             avoidcert sweep --vertices 2 --count 1 --reduction 'sh reduce' {options} & sweep=$!
             {started}{then}; wait $reader"
        ));
        assert_eq!(run.code, 0, "{script}: {run:?}");
    }
}

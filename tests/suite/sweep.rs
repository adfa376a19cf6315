use crate::reference::values;
use crate::support::{Run, Scratch};
use avoidcert::check::{Board, Claim, Formula, Game, Quantifier, Statement, verify};
use avoidcert_check::{Form, formula_file};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Wrong on most sources: it adds a vertex, which changes who moves last.
const ADDS_A_VERTEX: &str = r#"read -r p hs n m; echo "p hs $((n + 1)) $m"; cat"#;
/// Wrong on few sources: it empties the formula if a clause ends with the literals -3 and -4.
const FORGETS: &str =
    r#"text=$(cat); case $text in *"-3 -4 0"*) echo "p cnf 0 0";; *) echo "$text";; esac"#;

/// `options` are split at spaces. A `command` is given as the reduction.
fn sweep(scratch: &Scratch, command: &str, options: &str) -> Run {
    let mut arguments = vec!["sweep"];
    if !command.is_empty() {
        arguments.extend(["--reduction", command]);
    }
    arguments.extend(options.split_whitespace());
    scratch.run(&arguments)
}

#[track_caller]
fn summary(run: &Run, code: i32) -> Value {
    assert_eq!(run.code, code, "{run:?}");
    serde_json::from_str(&run.stdout).unwrap()
}

/// The clause lists that a sweep of two-round formulas gives its command, in order.
fn logged_formulas(options: &str) -> Vec<Vec<Vec<i32>>> {
    let scratch = Scratch::new();
    let options = format!("--target-format qdimacs --threads 1 --json {options}");
    sweep(&scratch, "tee -a log", &options).json();
    let log = String::from_utf8(scratch.read("log")).unwrap();
    let literals =
        |line: &str| line.split(' ').map_while(|w| w.parse().ok().filter(|&l| l != 0)).collect();
    let clauses = |text: &str| text.lines().skip(5).map(literals).collect();
    log.split("p cnf").skip(1).map(clauses).collect()
}

fn is_true(clauses: &[Vec<i32>]) -> bool {
    let prefix = [Quantifier::ForAll, Quantifier::Exists].into_iter().cycle().zip(1..=4).collect();
    values::truth(&Formula { prefix, clauses: clauses.to_vec() }).unwrap()
}

#[test]
fn every_built_in_construction_agrees_with_each_player_winning() {
    let scratch = Scratch::new();
    let targets = ["uniform", "avoider-avoider", "domination", "domination-split", "h-game"];
    let from_sets = targets.map(|target| format!("--to {target} --vertices 4 --count 4"));
    for options in from_sets.iter().map(String::as_str).chain(["--to avoider-enforcer --count 4"]) {
        let found = sweep(&scratch, "", &format!("{options} --json")).json();
        assert_eq!(found["agreed"], 4, "{found}");
        for side in ["source_winners", "target_winners"] {
            assert!(found[side].as_object().unwrap().values().all(|count| count == 2), "{found}");
        }
    }
}

#[test]
fn random_formulas_are_varied_balanced_and_near_misses() {
    let formulas = logged_formulas("--count 80 --seed 5");
    assert_eq!(formulas.iter().filter(|clauses| is_true(clauses)).count(), 40);
    assert!(formulas.iter().collect::<BTreeSet<_>>().len() > 60);
    assert!(formulas.iter().map(Vec::len).collect::<BTreeSet<_>>().len() > 6);
    let widths: BTreeSet<_> = formulas.iter().flatten().map(Vec::len).collect();
    assert_eq!(widths, BTreeSet::from([1, 2, 3]));
    for four in formulas.chunks(4) {
        let flips = |fewer: &Vec<_>, more: &Vec<_>| {
            let one_more = more.len() == fewer.len() + 1 && fewer.iter().all(|c| more.contains(c));
            one_more && is_true(fewer) && !is_true(more)
        };
        assert!(four.iter().any(|fewer| four.iter().any(|more| flips(fewer, more))), "{four:?}");
    }
    assert_eq!(logged_formulas("--count 6 --seed 5"), formulas[..6]);
    assert_ne!(logged_formulas("--count 6 --seed 6"), formulas[..6]);
    assert_eq!(
        logged_formulas("--count 6 --seed 5 --shard 2/3"),
        [1, 4].map(|at| formulas[at].clone())
    );
    assert!(logged_formulas("--count 8 --min-width 3").iter().flatten().all(|c| c.len() == 3));
}

#[test]
fn all_lists_each_source_once() {
    let formulas = logged_formulas("--all --width 1 --max-clauses 2");
    // The empty clause and 8 literals: 1 + 9 + 36 sets.
    assert_eq!((formulas.len(), formulas.iter().collect::<BTreeSet<_>>().len()), (46, 46));
    let options = "--all --source-rules domination --vertices 3 --rules domination --json";
    assert_eq!(sweep(&Scratch::new(), "cat", options).json()["agreed"], 8);
}

#[test]
fn a_mismatch_is_shrunk_and_certified() {
    let scratch = Scratch::new();
    let run = sweep(&scratch, FORGETS, "--target-format qdimacs -o found.cert --json");
    let found = summary(&run, 1);
    assert_eq!(found["tried"], found["counterexample"]["number"]);
    assert_eq!(found["others"], json!({"mismatch": 1}));
    let verified = verify(&scratch.read("found.cert")).unwrap();
    let Statement::Pair([Claim::Formula(source, false), Claim::Formula(_, true)]) =
        verified.statement()
    else {
        panic!("{verified}")
    };
    assert_eq!(source.clauses, [vec![], vec![-3, -4]]);
    assert_eq!(found["counterexample"]["input"], formula_file(source));
    assert_eq!(found["counterexample"]["statement"], verified.to_string());
}

#[test]
fn shrinking_drops_rounds_and_respects_the_least_width() {
    let always_true = r"printf 'p hs 1 0\n'";
    let found = summary(&sweep(&Scratch::new(), always_true, "--rounds 3 --json"), 1);
    assert_eq!(found["counterexample"]["input"], "p cnf 2 1\na 1 0\ne 2 0\n0\n");
    let found = summary(&sweep(&Scratch::new(), always_true, "--min-width 2 --json"), 1);
    let clauses = found["counterexample"]["input"].as_str().unwrap().lines();
    let mut clauses = clauses.filter(|line| !line.starts_with(['p', 'a', 'e'])).peekable();
    assert!(clauses.peek().is_some() && clauses.all(|line| line.split(' ').count() > 2), "{found}");
}

#[test]
fn a_counterexample_from_a_file_keeps_its_names_and_origin() {
    let scratch = Scratch::new();
    scratch.write("game.txt", "ant bee cow dog\ncow\n");
    let run = sweep(&scratch, ADDS_A_VERTEX, "game.txt --format named -o found.cert");
    run.assert_fails(1, "shrunk from source 1 (game.txt, line 1):\nc names: cow\np hs 1 1\n1\n");
    let verified = verify(&scratch.read("found.cert")).unwrap();
    for claim in verified.claims() {
        let Claim::Game(game @ Game { board: Board::Hypergraph(_), .. }, outcome) = claim else {
            panic!("{claim:?}")
        };
        assert_eq!(values::outcome(game), Some(*outcome));
    }
}

#[test]
fn a_stream_of_graphs_gives_one_source_each() {
    let options = "sweep - --reduction cat --source-rules domination --rules domination --json";
    let arguments: Vec<_> = options.split(' ').collect();
    assert_eq!(Scratch::new().pipe(&arguments, "Bw\nBW\nC~\nCF\nC?\n").json()["agreed"], 5);
}

#[test]
fn the_user_chooses_starters_and_corresponding_winners() {
    let scratch = Scratch::new();
    let code = |command, options| {
        sweep(&scratch, command, &format!("--vertices 4 --count 8 {options}")).code
    };
    assert_eq!(code("cat", ""), 0);
    assert_eq!(code("cat", "--match avoider=enforcer"), 1);
    assert_eq!(code("cat", "--first enforcer"), 1);
    assert_eq!(code("cat", "--first enforcer --source-first enforcer"), 0);
    // By Lemma 1 a vertex in no edge is the best opening, so it only passes the first move on.
    assert_eq!(code(ADDS_A_VERTEX, "--first enforcer"), 0);
    // Corollary 1: the new vertex joins every edge.
    let corollary1 = r#"read -r p hs n m; echo "p hs $((n + 1)) $m"; sed "s/$/ $((n + 1))/""#;
    assert_eq!(code(corollary1, "--rules avoider-avoider --match enforcer=second"), 0);
    assert_eq!(code(corollary1, "--rules avoider-avoider --match avoider=draw,enforcer=second"), 0);
    assert_eq!(code(corollary1, "--rules avoider-avoider --match avoider=first"), 1);
}

#[test]
fn a_failing_command_is_reported_with_its_input_and_never_agrees() {
    let failures = [
        ("echo 'p hs 1 0'; echo sorry >&2; exit 7", "crash", 2, "exit status: 7\nsorry"),
        ("kill -s KILL $$", "crash", 2, "SIGKILL"),
        ("./no-such-program", "crash", 2, "no-such-program"),
        ("true", "nonsense", 2, "output"),
        ("echo hello world", "nonsense", 2, "output, line 1"),
        (r"printf 'p hs 2 1\n3\n'", "nonsense", 2, "output, line 2"),
        (r"printf 'p hs 2 3\n1 2\n'", "nonsense", 2, "output, line"),
        ("cat", "nonsense", 2, "output, line"),
        ("yes", "nonsense", 2, "over 64 MiB"),
    ];
    for (command, kind, code, cause) in failures {
        let found = summary(&sweep(&Scratch::new(), command, "--rounds 1 --json"), code);
        assert_eq!((&found["agreed"], &found["others"]), (&json!(0), &json!({kind: 1})), "{found}");
        let finding = &found["findings"][0];
        assert!(finding["cause"].as_str().unwrap().contains(cause), "{found}");
        assert!(finding["input"].as_str().unwrap().starts_with("p cnf 2 "), "{found}");
    }
    let run = sweep(&Scratch::new(), r"printf '\033[2J' >&2; false", "");
    run.assert_fails(2, "source 1, command crashed");
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
fn an_empty_edge_is_a_valid_target_unless_both_players_avoid_it() {
    let options = "--all --vertices 2 --min-width 0 --json";
    assert_eq!(sweep(&Scratch::new(), "cat", options).json()["agreed"], 16);
    let options = "--vertices 2 --rules avoider-avoider --match enforcer=second --json";
    let found = summary(&sweep(&Scratch::new(), r"printf 'p hs 2 1\n\n'", options), 2);
    assert_eq!(found["others"], json!({"nonsense": 1}));
}

#[test]
fn a_removal_that_crashes_the_command_is_not_kept_and_is_mentioned() {
    let needs_two_vertices = r#"read -r p hs n m; [ "$n" = 2 ] && echo "p hs 1 0""#;
    let run = sweep(&Scratch::new(), needs_two_vertices, "--vertices 2");
    run.assert_fails(1, "p hs 2 1\n\nEnforcer wins");
    run.assert_fails(1, "It may not be minimal");
}

#[test]
fn a_hung_command_is_killed_with_its_children() {
    let scratch = Scratch::new();
    // The child holds a named pipe open, so `cat` ends only when the child is gone.
    let script = r#"mkfifo held; "$0" sweep --count 1 --command-timeout 1 \
        --reduction 'sleep 1000 > held & wait' & cat held; wait $!"#;
    let mut shell = std::process::Command::new("sh");
    let run = scratch.execute(shell.args(["-c", script, crate::support::BINARY]), b"");
    run.assert_fails(3, "source 1, command hung: the command was stopped after 1 s\np cnf 4");
}

#[test]
fn a_game_that_times_out_is_undecided() {
    let scratch = Scratch::new();
    // K9 in graph6.
    let options = "--all --vertices 1 --max-edges 0 --target-format graph6 --rules avoider-avoider \
        --pattern K3 --match avoider=second --timeout 0.01 --command-timeout 60 --json";
    let found = summary(&sweep(&scratch, "echo 'H~~~~~~'", options), 3);
    assert_eq!((&found["agreed"], &found["others"]), (&json!(0), &json!({"undecided": 1})));
    assert_eq!(found["findings"][0]["input"], "p hs 1 0\n");
}

#[test]
fn a_sweep_that_skips_every_source_fails_and_a_one_sided_one_warns() {
    let scratch = Scratch::new();
    let odd = sweep(&scratch, "", "--to avoider-avoider --vertices 3 --count 4");
    odd.assert_fails(2, "no source was tested");
    odd.assert_fails(2, "outside the hypotheses: 4");
    let run = sweep(&scratch, "cat", "--vertices 2 --all --max-edges 0");
    run.assert_fails(0, "source winners: avoider 1, enforcer 0");
    run.assert_fails(0, "one-sided");
}

#[test]
fn options_that_do_not_fit_are_refused() {
    let scratch = Scratch::new();
    scratch.write("a.cnf", "p cnf 1 1\n1 0\n");
    scratch.write("b.hgr", "p hs 1 1\n1\n");
    for (command, options, code, reason) in [
        ("", "", 2, "--reduction"),
        ("cat", "--to uniform", 2, "cannot be used with"),
        ("", "--to uniform --first enforcer", 2, "--source-first"),
        ("cat", "b.hgr -o b.hgr", 2, "will not be overwritten"),
        ("cat", "-o no/such.cert", 2, "folder does not exist"),
        ("cat", "--count 0", 2, "--count"),
        ("cat", "--all", 3, "over 2^48"),
        ("cat", "--max-clauses 2", 2, "only with --all"),
        ("cat", "--rounds 1 --min-width 3", 2, "at least 3 and at most 2"),
        ("cat", "--rounds 1 --vertices 3", 2, "not --rounds"),
        ("cat", "--rules avoider-avoider", 2, "--match falsifier=second"),
        ("cat", "--match staller=avoider", 2, "expected satisfier|falsifier=avoider|enforcer"),
        ("cat", "--source formula --source-first enforcer", 2, "a formula takes no"),
        ("cat", "a.cnf b.hgr", 2, "b.hgr, line 1: this is a hypergraph, not a formula"),
    ] {
        sweep(&scratch, command, options).assert_fails(code, reason);
    }
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let scratch = Scratch::new();
    for options in ["--seed 3", "--keep-going --count 40"] {
        let [one, many] = [1, 5].map(|threads| {
            let options =
                format!("{options} --target-format qdimacs --json -o c --threads {threads}");
            (summary(&sweep(&scratch, FORGETS, &options), 1), scratch.read("c"))
        });
        assert_eq!(one, many);
    }
}

/// Writes the shards of a sweep to the files 1, 2 and 3.
fn write_shards(scratch: &Scratch, command: &str, options: &str) {
    for shard in ["1", "2", "3"] {
        let options = format!("{options} --json --shard {shard}/3");
        scratch.write(shard, sweep(scratch, command, &options).stdout);
    }
}

#[test]
fn merged_shards_equal_the_whole_sweep() {
    let scratch = Scratch::new();
    for (command, options, code) in [
        ("cat", "--vertices 4 --count 10", 0),
        ("cat", "--vertices 4 --count 2", 0),
        (ADDS_A_VERTEX, "--vertices 4 --count 20 --keep-going", 1),
        ("false", "--count 8 --keep-going", 2),
    ] {
        write_shards(&scratch, command, options);
        let whole = summary(&sweep(&scratch, command, &format!("{options} --json")), code);
        assert_eq!(summary(&scratch.run(&["merge", "3", "1", "2", "--json"]), code), whole);
        let stream = ["2", "3", "1"].map(|name| scratch.read(name)).concat();
        assert_eq!(summary(&scratch.pipe(&["merge", "-", "--json"], stream), code), whole);
    }
}

#[test]
fn merge_notices_a_missing_repeated_foreign_or_damaged_shard() {
    let scratch = Scratch::new();
    let options = "--vertices 3 --count 6";
    write_shards(&scratch, "cat", options);
    let merge = |third: &[u8]| {
        scratch.write("x", third);
        scratch.run(&["merge", "1", "3", "x"])
    };
    let second = String::from_utf8(scratch.read("2")).unwrap();
    merge(b"").assert_fails(2, "missing 1 of 3 shards: 2/3");
    merge(&scratch.read("1")).assert_fails(2, "x: shard 1/3 is repeated; it is also in 1");
    merge(&second.as_bytes()[..50]).assert_fails(2, "x: not the output of `sweep --json`");
    let short = second.replace(r#""agreed":2"#, r#""agreed":1"#);
    merge(short.as_bytes()).assert_fails(2, "the counts of shard 2/3 do not add up");
    for (command, change, difference) in [
        ("cat", "--shard 2/3 --seed 1", "seed 1"),
        ("cat -", "--shard 2/3", "cat -"),
        ("cat", "--shard 2/3 --first enforcer", "enforcer starting"),
        ("cat", "--shard 2/4", "4 shards"),
    ] {
        let foreign = sweep(&scratch, command, &format!("{options} --json {change}")).stdout;
        let run = merge(foreign.as_bytes());
        run.assert_fails(2, "x: from another sweep than 1");
        run.assert_fails(2, difference);
    }
}

#[test]
fn a_reduction_between_maker_games_is_swept_and_its_counterexample_certified() {
    let scratch = Scratch::new();
    let options =
        "--source-rules maker-breaker --rules maker-breaker --vertices 5 --count 20 --json";
    // Unlike Avoider, Maker does not mind a spare vertex.
    let found = sweep(&scratch, ADDS_A_VERTEX, options).json();
    assert_eq!(found["target_winners"], json!({"maker": 10, "breaker": 10}));
    for other in ["--first breaker", "--bias 1:3", "--source-within 1"] {
        let found = summary(&sweep(&scratch, "cat", &format!("{options} {other} -o c")), 1);
        let counterexample = &found["counterexample"];
        assert_ne!(counterexample["source_winner"], counterexample["target_winner"]);
        let verified = verify(&scratch.read("c")).unwrap();
        assert_eq!(counterexample["statement"], verified.to_string());
        assert!(matches!(verified.statement(), Statement::Pair(_)));
        assert_eq!(verified.certificate().form, Form::Full);
    }
}

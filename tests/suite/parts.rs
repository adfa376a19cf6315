//! `split`, `work` and `join`: against brute force, and with processes killed and files spoilt.

use crate::referee::assert_unbeaten_in;
use crate::reference::random::{Dice, Seed, check};
use crate::solving::run;
use crate::spelling::Spelled;
use crate::support::{BINARY, Run, Scratch};
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

const SIM: &str = "the second player wins Sim on K7";

/// The result of the last `join`, and the number of rounds of work.
fn settle(scratch: &Scratch, folder: &str, options: &str) -> (Value, usize) {
    for round in 0..200 {
        let joined = run(scratch, &format!("join {folder} --json"));
        if joined.code != 3 {
            return (joined.json(), round);
        }
        for shard in ["0/2", "1/2"] {
            let worked = run(scratch, format!("work {folder} --shard {shard} {options}").trim());
            assert_eq!(worked.code, 0, "{worked:?}");
        }
    }
    panic!("the jobs never end");
}

fn standing(joined: &Run) -> Value {
    assert_eq!(joined.code, 3, "{joined:?}");
    serde_json::from_str(&joined.stdout).unwrap()
}

/// Each part's bytes, by its path.
fn parts(scratch: &Scratch, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let files = std::fs::read_dir(scratch.path(folder)).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| name.starts_with("part-") && name.ends_with(".cert"));
    names
        .map(|name| format!("{folder}/{name}"))
        .map(|path| (path.clone(), scratch.read(&path)))
        .collect()
}

fn split_sim(jobs: u32) -> Scratch {
    let scratch = Scratch::new();
    let made = run(&scratch, &format!("split sim:7 --jobs {jobs} -o d --json")).json();
    assert!(made["jobs"].as_u64().unwrap() >= jobs.into() && made["settled"] == false, "{made}");
    scratch
}

fn settled_sim() -> Scratch {
    let scratch = split_sim(8);
    assert_eq!(settle(&scratch, "d", "").0["statement"], SIM);
    scratch
}

fn start(scratch: &Scratch, arguments: &[&str]) -> Child {
    let mut command = Command::new(BINARY);
    command.args(arguments).current_dir(scratch.path(""));
    command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

#[test]
fn the_winner_is_right_the_root_is_tied_to_the_game_and_its_strategy_wins() {
    fn property(seed: Seed) {
        let (scratch, dice) = (Scratch::new(), &mut Dice::new(seed));
        let mut game = Spelled::draw(&scratch, dice, 9);
        let (outcome, arguments) = (game.outcome(), &game.arguments);
        let jobs = dice.pick(&[1, 2, 2, 3, 6]);
        run(&scratch, &format!("split {arguments} --jobs {jobs} -o . --json")).json();
        let (joined, _) = settle(&scratch, ".", "");
        let tied = run(&scratch, &format!("verify root.cert {arguments} --json")).json();
        let solved = run(&scratch, &format!("solve {arguments} --json")).json();
        let winner = game.winner(game.reference.start, outcome);
        assert_eq!([&joined["winner"], &tied["winner"]], [&winner; 2], "{arguments}");
        assert_eq!(joined["digest"], solved["digest"], "{arguments}");
        std::fs::rename(scratch.path("root.cert"), scratch.path("it.cert")).unwrap();
        assert_unbeaten_in(&scratch, &game.reference, outcome, dice);
        run(&scratch, "expand it.cert -o replay.cert --json").json();
        assert_eq!(scratch.shell("avoidcert-check --replay-only replay.cert").code, 0);
    }
    check(200, property as fn(Seed));
}

/// `expand` plays the strategy against every line, and the checker judges the record.
#[test]
fn play_follows_the_parts_through_their_symmetries() {
    for game in [
        "sim:6",
        "sim:5",
        "mnk:4,3,3 --rules maker-maker",
        "mnk:3,3,3 --rules maker-maker",
        "ap:13,4 --rules maker-breaker",
        "K6 --pattern K3 --rules maker-breaker --bias 1:2",
        "sim:5 --rules avoider-enforcer --monotone",
        "C11 --rules domination",
    ] {
        let scratch = Scratch::new();
        run(&scratch, &format!("split {game} --jobs 5 -o d --json")).json();
        assert!(settle(&scratch, "d", "").0["parts"].as_u64() > Some(0), "{game}");
        run(&scratch, "expand d/root.cert -o replay.cert --json").json();
        assert_eq!(run(&scratch, &format!("verify replay.cert {game}")).code, 0, "{game}");
    }
}

#[test]
fn a_released_folder_keeps_its_work_and_can_be_finished() {
    let (scratch, folder) = (Scratch::new(), "tests/frozen/v2-unfinished");
    scratch.copy_folder(folder);
    let found = standing(&run(&scratch, &format!("join {folder} --json")));
    assert_eq!([&found["parts"], &found["part_bytes"], &found["jobs"]], [2, 1912, 7], "{found}");
    assert!(found["seconds"].as_f64() > Some(0.0), "the receipts were not read: {found}");
    assert_eq!(settle(&scratch, folder, "").0["statement"], "the second player wins Sim on K6");
    assert_eq!(run(&scratch, &format!("verify {folder}/root.cert sim:6")).code, 0);
}

#[test]
fn symmetric_positions_are_one_job() {
    let scratch = Scratch::new();
    let plan = r#"{"wanted":2,"questions":[{"content":"second","expected":"second"}],"opened":[],"jobs":[]}"#;
    run(&scratch, "split mnk:5,5,4 --rules maker-breaker --jobs 1 -o d --json").json();
    scratch.write("d/plan.json", plan);
    // The 25 first moves fall into 6 classes.
    assert_eq!(standing(&run(&scratch, "join d --json"))["jobs"], 6);
}

#[test]
fn a_wrong_guess_at_the_winner_costs_only_time() {
    let scratch = split_sim(1);
    let questions =
        r#"[{"content":"first","expected":"first"},{"content":"second","expected":"first"}]"#;
    scratch.write(
        "d/plan.json",
        format!(r#"{{"wanted":12,"questions":{questions},"opened":[],"jobs":[]}}"#),
    );
    let (joined, rounds) = settle(&scratch, "d", "");
    assert!(joined["statement"] == SIM && rounds > 1 && joined["unused"] != 0, "{joined}");
    assert_eq!(joined["parts"], parts(&scratch, "d").len());
    let again = run(&scratch, "join d --json").json();
    assert!(["parts", "unused", "digest"].iter().all(|field| again[field] == joined[field]));
}

#[test]
fn jobs_that_are_too_hard_are_split() {
    let scratch = split_sim(2);
    let before = standing(&run(&scratch, "join d --json"))["jobs"].clone();
    let worked = run(&scratch, "work d --timeout 0");
    assert!(worked.code == 0 && worked.stdout.contains("too hard: the time limit"), "{worked:?}");
    let after = standing(&run(&scratch, "join d --json"));
    assert!(after["too_hard"] == before && after["jobs"].as_u64() > before.as_u64(), "{after}");
    assert_eq!(settle(&scratch, "d", "").0["statement"], SIM);
}

/// No process is under this limit, so each job leaves the worker too full for the next.
#[test]
fn a_full_worker_starts_afresh_and_attempts_each_job_once() {
    let scratch = Scratch::new();
    run(&scratch, "split sim:5 --jobs 1 -o d --json").json();
    let worked = run(&scratch, "work --memory 1M --json -- d");
    assert_eq!((worked.code, worked.stdout.lines().count()), (0, 2), "{worked:?}");
    let once = "shard 1/1: 1 attempted, 0 done already, 0 no longer needed";
    assert_eq!(worked.stderr, format!("{once}; going on with its memory cleared\n{once}\n"));
}

#[test]
fn a_killed_worker_loses_only_its_current_job() {
    let scratch = split_sim(60);
    let mut worker = start(&scratch, &["work", "d", "--json"]);
    let mut lines = BufReader::new(worker.stdout.take().unwrap()).lines();
    let reported: Vec<Value> =
        lines.by_ref().take(3).map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    worker.kill().unwrap();
    worker.wait().unwrap();
    let survivors = parts(&scratch, "d");
    assert!(
        reported
            .iter()
            .all(|job| survivors.contains_key(&format!("d/{}", job["part"].as_str().unwrap())))
    );

    let resumed = run(&scratch, "work d");
    assert!(resumed.stderr.contains(&format!(" {} done already", survivors.len())), "{resumed:?}");
    assert!(survivors.keys().all(|path| !resumed.stdout.contains(&path[2..])));
    assert_eq!(settle(&scratch, "d", "").0["statement"], SIM);
}

/// The moments differ from run to run. Whichever they are, nothing may be spoilt.
#[test]
fn any_process_can_be_killed_at_any_moment() {
    let (scratch, mut dice) = (Scratch::new(), Dice::new(Seed(1)));
    let split = ["split", "sim:7", "--jobs", "40", "-o", "d"];
    for round in 0..60 {
        if round == 6 {
            assert_eq!(scratch.run(&split).code, 0);
        }
        let arguments = if round < 6 {
            &split[..]
        } else {
            dice.pick(&[&split[..], &["work", "d"], &["join", "d"]])
        };
        let mut child = start(&scratch, arguments);
        std::thread::sleep(std::time::Duration::from_millis(dice.below(80).into()));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert!(!run(&scratch, "join d").stderr.contains("warning"));
    assert_eq!(settle(&scratch, "d", "").0["statement"], SIM);
    assert_eq!(scratch.shell("avoidcert-check d/*.cert").code, 0);
}

#[test]
fn a_part_whose_receipt_was_never_written_is_kept() {
    let scratch = split_sim(8);
    assert_eq!(run(&scratch, "work d").code, 0);
    let solved = parts(&scratch, "d");
    let lose_receipts = || std::fs::remove_dir_all(scratch.path("d/receipts")).unwrap();
    lose_receipts();
    let worked = run(&scratch, "work d");
    assert!(solved.keys().all(|path| !worked.stdout.contains(&path[2..])), "{worked:?}");
    lose_receipts();
    let kept = run(&scratch, "split sim:7 --jobs 8 -o d --json").json()["parts"].as_u64();
    assert!(kept >= Some(solved.len() as u64));
    let abandoned = "d/receipts/.avoidcert-0123456789ab.tmp";
    scratch.write(abandoned, "{");
    assert_eq!(settle(&scratch, "d", "").0["statement"], SIM);
    assert!(!scratch.path(abandoned).exists());
}

#[test]
fn duplicated_jobs_are_harmless_and_give_the_same_bytes() {
    let scratch = split_sim(20);
    assert_eq!(scratch.shell("cp -R d copy").code, 0);
    let workers = ["d", "d", "d"].map(|folder| start(&scratch, &["work", folder]));
    assert_eq!(run(&scratch, "work copy --shard 2/3 --threads 1").code, 0);
    assert!(workers.into_iter().all(|worker| worker.wait_with_output().unwrap().status.success()));
    let here = parts(&scratch, "d");
    let twins: Vec<_> = parts(&scratch, "copy")
        .into_iter()
        .filter_map(|(path, bytes)| Some((here.get(&path.replace("copy", "d"))?, bytes)))
        .collect();
    assert!(twins.len() > 2 && twins.iter().all(|(one, other)| *one == other));

    // A slower machine gives up on jobs that are done, and its files are copied over these.
    assert_eq!(scratch.shell("avoidcert work copy --timeout 0 && cp -R copy/. d").code, 0);
    let joined = run(&scratch, "join d");
    assert!([0, 3].contains(&joined.code) && joined.stderr.is_empty(), "{joined:?}");
    assert_eq!(settle(&scratch, "d", "").0["statement"], SIM);
}

#[test]
fn a_damaged_foreign_or_missing_part_is_named_and_done_again() {
    let scratch = settled_sim();
    let sound = parts(&scratch, "d");
    let paths = Vec::from_iter(sound.keys());
    let (part, other) = (paths[0], paths[1]);
    run(&scratch, "solve sim:5 -o foreign.cert --json").json();
    for (harm, cause) in [
        (format!("head -c 200 {part} > x && mv x {part}"), "cut short or damaged"),
        (format!(": > {part}"), "not an avoidcert file"),
        (format!("cp {other} {part}"), "about another game, position"),
        (format!("cp foreign.cert {part}"), "about another game, position"),
        (format!("cp d/root.cert {part}"), "rule `part`"),
        (format!("mv {part} outside && ln -s ../outside {part}"), "it is a link"),
        (format!("rm {part}"), "cannot be read"),
    ] {
        assert_eq!(scratch.shell(&harm).code, 0);
        for reader in [
            "avoidcert-check d/root.cert",
            "avoidcert verify d/root.cert sim:7",
            "avoidcert show d/root.cert",
        ] {
            let refused = scratch.shell(reader);
            refused.assert_fails(1, cause);
            assert!(refused.stderr.contains(&part[2..]) && !refused.stdout.contains("s VERIFIED"));
        }
        let joined = run(&scratch, "join d --json");
        assert!(joined.stderr.contains(part) && joined.stderr.contains("done again"), "{joined:?}");
        assert!(standing(&joined)["jobs"] == 1 && !scratch.path("d/root.cert").exists());
        assert_eq!(settle(&scratch, "d", "").1, 1);
        assert_eq!(parts(&scratch, "d"), sound);
    }
}

#[test]
fn a_worker_too_names_a_spoilt_part_even_with_another_jobs_receipt() {
    let scratch = split_sim(8);
    assert_eq!(run(&scratch, "work d").code, 0);
    let sound = parts(&scratch, "d");
    let [part, other] = [0, 1].map(|place| sound.keys().nth(place).unwrap());
    let receipt = |path: &str| path.replace("part-", "receipts/").replace(".cert", ".json");
    scratch.write(part, &sound[other]);
    scratch.write(&receipt(part), scratch.read(&receipt(other)));
    scratch.write("d/part-0000000000000000.cert", "stray");
    let worked = run(&scratch, "work d");
    assert!(worked.stderr.contains(&format!("{part}: it is about another")), "{worked:?}");
    assert_eq!(scratch.read(part), sound[part]);
    assert_eq!(scratch.read(&part.replace(".cert", ".rejected")), sound[other]);
    assert!(run(&scratch, "join d").stderr.contains("0000.cert: no job has this name"));
}

#[test]
fn show_verify_and_ledger_work_across_parts() {
    let scratch = settled_sim();
    let count = parts(&scratch, "d").len();
    let shown = run(&scratch, "show d/root.cert --depth 3 --json").json();
    assert_eq!(shown["proofs"][0]["parts"], count);
    assert!(shown["branches"].to_string().contains(", in part-"));
    assert_eq!(run(&scratch, "verify d/root.cert sim:7").code, 0);
    run(&scratch, "verify d/root.cert sim:6").assert_fails(1, "NOT your game");
    assert_eq!(run(&scratch, "ledger d --json").json()["certificates"], count + 1);
    assert_eq!(run(&scratch, "audit d --ledger-only").code, 0);
    std::fs::remove_file(scratch.path(parts(&scratch, "d").keys().next().unwrap())).unwrap();
    run(&scratch, "audit d --ledger-only").assert_fails(1, "root.cert: rejected by rule `part`");
    run(&scratch, "ledger d").assert_fails(1, "root.cert: rejected by rule `part`");
}

#[test]
fn no_output_takes_the_place_of_a_part() {
    let scratch = settled_sim();
    let sound = parts(&scratch, "d");
    let part = sound.keys().last().unwrap();
    std::os::unix::fs::symlink(part, scratch.path("link")).unwrap();
    for command in ["expand d/root.cert", "report d"] {
        for output in [part, "link", &format!("/dev/stdout >> {part}")] {
            let line = format!("avoidcert {command} -o {output}");
            scratch.shell(&line).assert_fails(2, "this is an input");
        }
    }
    assert_eq!(parts(&scratch, "d"), sound);
}

#[test]
fn of_several_games_split_into_one_folder_at_once_only_one_gets_it() {
    for _ in 0..10 {
        let scratch = Scratch::new();
        let games = ["sim:3", "sim:4", "sim:5", "sim:6"];
        let split = |game| scratch.run(&["split", game, "--jobs", "1", "-o", "d"]);
        let runs = std::thread::scope(|scope| {
            games.map(|game| scope.spawn(move || split(game))).map(|run| run.join().unwrap())
        });
        let owner = runs.iter().position(|run| run.code == 0).unwrap();
        for (_, other) in runs.iter().enumerate().filter(|&(place, _)| place != owner) {
            other.assert_fails(2, "the jobs of another game");
        }
        settle(&scratch, "d", "");
        assert_eq!(run(&scratch, &format!("verify d/root.cert {}", games[owner])).code, 0);
    }
}

#[test]
fn a_lost_plan_does_not_cost_the_root() {
    let scratch = settled_sim();
    std::fs::remove_file(scratch.path("d/plan.json")).unwrap();
    assert_ne!(run(&scratch, "split sim:7 --jobs 1 -o d --json").json()["jobs"], 0);
    assert_eq!(run(&scratch, "verify d/root.cert sim:7").code, 0);
}

#[test]
fn a_limit_ends_each_command_and_spoils_nothing() {
    let scratch = settled_sim();
    let sound = parts(&scratch, "d");
    std::fs::remove_dir_all(scratch.path("d/receipts")).unwrap();
    run(&scratch, "ledger d --json").json();
    let commands = [
        "split sim:7 --jobs 8 -o d",
        "join d",
        "show d/root.cert",
        "play d/root.cert",
        "report d -o page.html",
    ];
    for command in commands {
        for (limit, figure) in [("--timeout 0", "of 0 s"), ("--memory 1.5M", "of 1.5 MiB")] {
            let stopped = run(&scratch, &format!("{command} {limit}"));
            stopped.assert_fails(3, figure);
            assert_eq!(stopped.stdout, "");
        }
    }
    assert!(!scratch.path("page.html").exists());
    // Some of these end `join` in the middle of a part.
    for seconds in [0.005, 0.01, 0.02, 0.04] {
        let joined = run(&scratch, &format!("join d --timeout {seconds}"));
        assert!([0, 3].contains(&joined.code) && !joined.stderr.contains("warning"), "{joined:?}");
    }
    for command in commands {
        assert_eq!(run(&scratch, &format!("{command} --timeout 900 --memory 4G")).code, 0);
    }
    assert_eq!(parts(&scratch, "d"), sound);
}

/// A pairing, a sum, a mirror, and a pairing for each half of a draw.
#[test]
fn a_large_game_that_its_structure_settles_needs_no_work() {
    let scratch = Scratch::new();
    let line = |plane: u32, first: u32| [0, 1, 3].map(|step| 7 * plane + (first + step) % 7);
    let lines = (0..10).flat_map(|plane| (0..7).map(move |first| line(plane, first)));
    let planes: String = lines.map(|[a, b, c]| format!("v{a} v{b} v{c}\n")).collect();
    scratch.write("planes", planes);
    let games = [
        ("P2000 --rules maker-breaker-domination", "dominator"),
        ("planes --rules avoider-enforcer", "enforcer"),
        ("planes --rules avoider-avoider", "second"),
        ("mnk:9,9,9 --rules maker-maker", "draw"),
    ];
    for (folder, (game, winner)) in games.into_iter().enumerate() {
        let made = run(&scratch, &format!("split {game} --jobs 50 -o {folder} --json")).json();
        assert_eq!(made["jobs"], 0, "{game}");
        assert_eq!(run(&scratch, &format!("work {folder}")).stdout, "");
        assert_eq!(run(&scratch, &format!("join {folder} --json")).json()["winner"], winner);
        assert_eq!(run(&scratch, &format!("verify {folder}/root.cert {game}")).code, 0);
    }
}

#[test]
fn a_large_game_that_takes_a_long_search_is_split() {
    let made = run(&Scratch::new(), "split sim:9 --jobs 5 -o d --json").json();
    assert!(made["jobs"].as_u64() >= Some(5) && made["parts"] == 0, "{made}");
}

/// The folder of an easy game, without the part that settles it. That job is then split as any other.
fn without_its_part(game: &str) -> Scratch {
    let scratch = Scratch::new();
    run(&scratch, &format!("split {game} --jobs 1 -o d --json")).json();
    assert_eq!(scratch.shell("rm -r d/receipts d/part-*.cert").code, 0);
    scratch
}

#[test]
fn a_long_path_is_split_by_its_first_move() {
    let scratch = without_its_part("P1000");
    assert_eq!(run(&scratch, "split P1000 --jobs 10 -o d --json").json()["jobs"], 1000);
    run(&scratch, "split P1000 --jobs 100000 -o d --memory 40M").assert_fails(3, "of 40 MiB");
    assert_eq!(standing(&run(&scratch, "join d --json"))["jobs"], 1000);
}

/// Each of the 4,096 jobs has a position of 4,096 vertices.
#[test]
fn a_worker_stops_if_the_top_alone_is_past_its_memory() {
    let scratch = without_its_part("P4096");
    run(&scratch, "split P4096 --jobs 10 -o d --json").json();
    run(&scratch, "work d --memory 20M").assert_fails(3, "the memory limit of 20 MiB");
    assert_eq!(std::fs::read_dir(scratch.path("d/receipts")).unwrap().count(), 0);
}

#[test]
fn half_of_a_draw_can_be_played_and_settles_no_game() {
    let scratch = Scratch::new();
    let made = run(&scratch, "split sim:5 --jobs 1 -o d");
    assert!(
        made.stdout.starts_with("jobs to do: ") && made.stdout.contains("(0% of its lines"),
        "{made:?}"
    );
    assert_eq!(settle(&scratch, "d", "").0["winner"], "draw");
    for part in parts(&scratch, "d").keys() {
        let shown = run(&scratch, &format!("show {part}"));
        assert!(
            shown.code == 0 && shown.stdout.contains("player cannot lose Sim on K5"),
            "{shown:?}"
        );
        run(&scratch, &format!("verify {part} sim:5")).assert_fails(1, "settles no game");
    }
    assert_eq!(run(&scratch, "ledger d --json").json()["certificates"], 3);
    assert_eq!(run(&scratch, "audit d --ledger-only").code, 0);
}

#[test]
fn an_empty_shard_is_a_success_and_a_wrong_folder_is_refused() {
    let scratch = split_sim(2);
    let empty = run(&scratch, "work d --shard 900/900 --json");
    assert_eq!((empty.code, empty.stdout.as_str()), (0, ""));
    let plan = scratch.read("d/plan.json");
    run(&scratch, "split sim:7 --jobs 2 -o d --json").json();
    run(&scratch, "split sim:6 --jobs 2 -o d").assert_fails(2, "the jobs of another game");
    assert_eq!(scratch.read("d/plan.json"), plan);
    for command in ["work .", "join nowhere"] {
        run(&scratch, command).assert_fails(2, "there is no game.json");
    }
    scratch.write("root.cert", "mine");
    run(&scratch, "split sim:6 --jobs 2 -o .")
        .assert_fails(2, "root.cert: this would be overwritten");
    scratch.write("f.qdimacs", "p cnf 1 1\n1 0\n");
    run(&scratch, "split f.qdimacs --jobs 2 -o f").assert_fails(2, "this is a formula");
    run(&scratch, "split P4097 --jobs 2 -o f").assert_fails(3, "up to 4096 vertices");
    assert!(!scratch.path("f").exists());
    scratch.write("d/plan.json", "{");
    run(&scratch, "join d").assert_fails(2, "plan.json: EOF while parsing an object at line 1");
    run(&scratch, "split sim:7 --jobs 2 -o d --json").json();
    assert_eq!(settle(&scratch, "d", "").0["statement"], SIM);
}

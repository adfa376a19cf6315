#!/usr/bin/env python3
"""Measure avoidcert beside its peers, and print the tables of docs/benchmarks.md."""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import growth
import ladder as rungs
from measuring import (
    CHECKER,
    EARLIER,
    GENERATOR,
    ROOT,
    Row,
    Run,
    baseline,
    cost,
    measure,
    once,
    processor,
    python_with_the_package,
    seconds,
    size,
    write_copy_formula,
)

QBF_TRUE, QBF_FALSE = 10, 20
QBF_GAMES = [
    "sim:5 --rules avoider-enforcer",
    "K3,4 --pattern P4 --first enforcer",
    "C12 --rules h-game --pattern P3",
    "C11 --rules domination",
    "K2,2,2 --pattern K3 --rules avoider-avoider",
    "K3,4 --pattern C4 --rules avoider-avoider",
    "P12 --rules domination --first dominator",
    "C13 --rules domination",
    "sim:6",
]
CENSUSES = ["--rules maker-breaker-domination", "--rules domination", "--pattern P3 --last avoider"]
LIMITS = ["--timeout 0.1", "--timeout 2", "--memory 50M"]
HOPELESS = [
    ("solve K135 --pattern K3 --rules h-game", "a large board"),
    ("solve sim:10", "a game search"),
    ("solve random.cnf", "a formula search"),
    ("reduce copy.qdimacs --to avoider-enforcer", "a long proof"),
]
LARGE_TOPS = [
    "polyomino:snaky,30 --rules maker-breaker",
    "K60 --pattern K3 --rules avoider-avoider",
]


def sim(options: argparse.Namespace) -> Iterator[Row]:
    yield "Game", "Solve, write and check", "CPU", "Check alone", "Bytes", "Peer", "Time / peer's"
    program = baseline("sim_search")
    for points in range(7, 10 if options.long else 9):
        ours = measure(GENERATOR, "solve", f"sim:{points}", "--json", "-o", "sim.cert")
        check = cost(measure(CHECKER, "sim.cert"))
        row = f"`sim:{points}`", cost(ours), processor(ours), check, size("sim.cert")
        peer = measure(program, points)
        if f"the {ours.field('winner')} player wins" not in peer.output:
            sys.exit(f"the peer disagrees: {peer.output}")
        yield *row, cost(peer), f"{ours.seconds / peer.seconds:.2f}"


@dataclass
class Settled:
    """Processor seconds, by what they went to."""

    rounds: list[list[float]]
    planning: float
    last_join: Run


def settle(game: str, jobs: int, workers: int) -> Settled:
    """One process runs at a time, on one thread. Each round lists its workers' times."""
    shutil.rmtree("jobs", ignore_errors=True)

    def run(*arguments: object) -> Run:
        done = once([GENERATOR, *arguments, "--threads", 1, "--json"], 3600, quiet=True)
        if done.code not in (0, 3):
            sys.exit(f"exit {done.code}: {' '.join(map(str, arguments))}")
        return done

    planning = run("split", game, "--jobs", jobs, "-o", "jobs").processor_seconds
    rounds = []
    while (joined := run("join", "jobs")).code == 3:
        planning += joined.processor_seconds
        count = min(workers, int(str(joined.field("jobs"))))
        shards = [run("work", "jobs", "--shard", f"{i}/{count}") for i in range(count)]
        rounds.append([shard.processor_seconds for shard in shards])
    return Settled(rounds, planning, joined)


def parts(options: argparse.Namespace) -> Iterator[Row]:
    yield (
        *("`--jobs`", "Workers", "Parts", "Bytes", "Work", "Over one process", "Largest part"),
        *("Last `join`", "Check on two cores", "Wall on 100 cores, estimated"),
    )
    game = "sim:9" if options.long else "sim:8"
    whole = measure(GENERATOR, "solve", game, "--threads", 1, "--json")
    yield "`solve`", 1, "", f"{whole.field('bytes'):,}", processor(whole), 1, "", "", "", ""
    for jobs, workers in (100, 1), (100, 10), (100, 100), (10, 100):
        settled = settle(game, jobs, workers)
        joined = json.loads(settled.last_join.output)
        if joined["digest"] != whole.field("digest"):
            sys.exit("the root has another statement")
        work = settled.planning + sum(map(sum, settled.rounds))
        wall = settled.planning + sum(map(max, settled.rounds))
        yield (
            *(jobs, max(map(len, settled.rounds)), joined["parts"], f"{joined['part_bytes']:,}"),
            *(f"{work:.1f} s", f"{work / whole.processor_seconds:.1f}"),
            f"{joined['longest_seconds'] / joined['seconds']:.0%}",
            processor(settled.last_join),
            seconds(measure(CHECKER, "jobs/root.cert")),
            f"{wall:.1f} s" if workers == 100 else "",
        )


def solve(game: rungs.Game) -> tuple[str, Run]:
    """The game's file, and the run that writes game.cert."""
    file = game.name.replace(" ", "-") + ".hgr"
    Path(file).write_text(game.text())
    arguments = file, "--rules", game.rules, *game.options, "--json", "-o", "game.cert"
    return file, measure(GENERATOR, "solve", *arguments)


def ladder(options: argparse.Namespace) -> Iterator[Row]:
    yield "Game", "Rules", "Winner", "Wall", "CPU", "Check alone", "Bytes", "Peer", "Peer's / ours"
    peers = {rungs.MB: (baseline("maker_search"), 128), rungs.AA: (baseline("avoider_search"), 64)}
    for game in rungs.games():
        file, ours = solve(game)
        winner, check = str(ours.field("winner")), seconds(measure(CHECKER, "game.cert"))
        program, most_vertices = peers.get(game.rules, ("", 0))
        beside = "", ""
        if max(map(max, game.sets)) < most_vertices:
            peer = measure(program, file, codes=(0, -9), cap=options.cap)
            if peer.code == 0 and not peer.output.startswith(winner):
                sys.exit(f"the peer disagrees: {peer.output}")
            over = "over " if peer.code else ""
            beside = over + seconds(peer), f"{over}{peer.seconds / ours.seconds:,.1f}"
        row = game.name, game.rules, winner, seconds(ours), processor(ours), check
        yield *row, size("game.cert"), *beside


def attacks(options: argparse.Namespace) -> Iterator[Row]:
    yield "Game", "Rules", "Wall", "CPU", "Check alone", "Bytes", "Peer", "Time / peer's"
    peers = {
        rungs.MB: (baseline("maker_search"), ["--deepen"], 128, "maker"),
        rungs.MM: (baseline("strong_search"), [], 64, "first"),
    }
    for game in rungs.attacks():
        file, ours = solve(game)
        program, flags, most_vertices, winner = peers[game.rules]
        if ours.field("winner") != winner:
            sys.exit(f"the attacker loses: {game.name}")
        check = seconds(measure(CHECKER, "game.cert"))
        beside = "", ""
        if max(map(max, game.sets)) < most_vertices:
            peer = measure(program, file, *flags, codes=(0, -9), cap=options.cap)
            over, under = ("", "") if peer.output.startswith(winner) else ("over ", "under ")
            beside = over + seconds(peer), f"{under}{ours.seconds / peer.seconds:.2f}"
        row = game.name, game.rules, seconds(ours), processor(ours), check
        yield *row, size("game.cert"), *beside


def clocks(_: argparse.Namespace) -> Iterator[Row]:
    yield "Game", "Rules", "Options", "Winner", "Wall", "Check alone", "Bytes"
    for game in rungs.clocks():
        ours = solve(game)[1]
        row = game.name, game.rules, f"`{' '.join(game.options)}`", ours.field("winner")
        yield *row, seconds(ours), seconds(measure(CHECKER, "game.cert")), size("game.cert")


def beside(ours: Run, peer: Run, answer: object) -> Row:
    """The peer's time and ours as a share of it. The peer may have been stopped."""
    if peer.code == 0 and peer.output.strip() != str(answer):
        sys.exit(f"the peer disagrees: {peer.output}")
    over, under = ("over ", "under ") if peer.code else ("", "")
    return over + seconds(peer), f"{under}{ours.seconds / peer.seconds:.2f}"


def fewest(options: argparse.Namespace) -> Iterator[Row]:
    yield "Grid", "Starting", "Turns", "Wall", "Check alone", "Bytes", "Peer", "Time / peer's"
    program = baseline("hitting_search")
    for game in rungs.fewest():
        (file, ours), first = solve(game), game.options[-1]
        row = game.name, first, ours.field("turns"), seconds(ours)
        check = seconds(measure(CHECKER, "game.cert"))
        peer = measure(program, file, first, codes=(0, -9), cap=options.cap)
        yield *row, check, size("game.cert"), *beside(ours, peer, ours.field("turns"))


def offers(options: argparse.Namespace) -> Iterator[Row]:
    yield "Game", "Rules", "Winner", "Wall", "Check alone", "Bytes", "Peer", "Time / peer's"
    program = baseline("waiter_search")
    for game in rungs.offers():
        file, ours = solve(game)
        row = game.name, game.rules, ours.field("winner"), seconds(ours)
        check = seconds(measure(CHECKER, "game.cert"))
        peer = measure(program, file, game.rules, codes=(0, -9), cap=options.cap)
        yield *row, check, size("game.cert"), *beside(ours, peer, ours.field("winner"))


def depqbf(options: argparse.Namespace) -> Iterator[Row]:
    yield "`solve` arguments", "Winner", "avoidcert", "DepQBF", "Ratio"
    for game in QBF_GAMES:
        ours = measure(GENERATOR, "solve", *game.split(), "--json", "-o", "game.cert")
        winner = ours.field("winner")
        # For a draw DepQBF gets only half the job: to show that the first player does not win.
        asked, expected = ("first", QBF_FALSE) if winner == "draw" else (winner, QBF_TRUE)
        measure(GENERATOR, "export", *game.split(), "--winner", asked, "-o", "game.qdimacs")
        peer = measure("depqbf", "game.qdimacs", codes=(expected, -9), cap=options.cap)
        over = "" if peer.code == expected else "over "
        ratio = f"{over}{peer.seconds / ours.seconds:,.0f}"
        yield f"`{game}`", winner, seconds(ours), over + seconds(peer), ratio


def pg(options: argparse.Namespace) -> Iterator[Row]:
    yield "Folder", "Files", "Black wins", "avoidcert, in all", "Slowest", "DepQBF, within 1 s each"
    for folder in sorted([*options.pg.glob("gttt-*"), options.pg / "hex-hein"]):
        runs, settled = [], 0
        for file in sorted(folder.glob("*.pg")):
            ours = measure(GENERATOR, "solve", file, "--json", "-o", "pg.cert", quiet=True)
            export = once([GENERATOR, "export", file, "-o", "pg.qdimacs"], 3600, quiet=True)
            if export.code:
                sys.exit(f"avoidcert fails on {file}")
            expected = QBF_TRUE if ours.field("black_wins") else QBF_FALSE
            peer = once(["depqbf", "pg.qdimacs"], 1, quiet=True)
            if peer.code not in (expected, -9):
                sys.exit(f"the peer disagrees on {file}")
            runs.append(ours)
            settled += peer.code == expected
        wins = sum(bool(run.field("black_wins")) for run in runs)
        total = f"{sum(run.seconds for run in runs):.1f} s"
        slowest = cost(max(runs, key=lambda run: run.seconds))
        yield f"`{folder.name}`", len(runs), wins, total, slowest, f"settles {settled}"


def shuffled(options: argparse.Namespace) -> Iterator[Row]:
    yield "Rounds", "Formula", "Three shuffles", "Largest certificate, bytes"
    for rounds in range(2, 7 if options.long else 5):
        for truth in (True, False):
            formula = write_copy_formula(rounds, truth)
            measure(GENERATOR, "reduce", formula, "--to", "avoider-enforcer", "--emit", "plain.hgr")
            header, *edges = Path("plain.hgr").read_text().splitlines()
            times, largest = [], 0
            for seed in range(3):
                labels = random.Random(seed).sample(range(1, 10 * rounds + 1), 10 * rounds)
                lines = [" ".join(str(labels[int(v) - 1]) for v in edge.split()) for edge in edges]
                Path("shuffled.hgr").write_text("\n".join([header, *sorted(lines), ""]))
                limit = "--timeout", options.cap
                run = measure(GENERATOR, "solve", "shuffled.hgr", "--json", *limit, codes=(0, 3))
                times.append(seconds(run) if run.code == 0 else f"over {options.cap:g} s")
                largest = max(largest, int(str(run.field("bytes"))) if run.code == 0 else 0)
            yield rounds, str(truth).lower(), ", ".join(times), f"{largest:,}"


def reach(_: argparse.Namespace) -> Iterator[Row]:
    yield "Rounds", "Formula", "Generate and check", "Check alone", "Bytes"
    for rounds in (20, 100, 200):
        for truth in (True, False):
            formula = write_copy_formula(rounds, truth)
            ours = measure(GENERATOR, "reduce", formula, "--to", "avoider-enforcer", "-o", "r.cert")
            check = measure(CHECKER, "r.cert")
            yield rounds, str(truth).lower(), cost(ours), cost(check), size("r.cert")


def write_formula(name: str, variables: int, count: int, clauses: Iterable[Sequence[int]]) -> str:
    """Line by line, since a child's peak memory starts from this script's."""
    with Path(name).open("w") as file:
        print("p cnf", variables, count, file=file)
        for clause in clauses:
            print(*clause, 0, file=file)
    return name


def chains(_: argparse.Namespace) -> Iterator[Row]:
    yield "Variables", "Solve, write and check", "Check alone", "Bytes"
    for length in (30_000, 60_000):
        links = ((-x, x + 1) if x else (1,) for x in range(length))
        formula = write_formula("chain.cnf", length, length, links)
        ours = measure(GENERATOR, "solve", formula, "-o", "chain.cert")
        yield f"{length:,}", cost(ours), cost(measure(CHECKER, "chain.cert")), size("chain.cert")


def limits(_: argparse.Namespace) -> Iterator[Row]:
    yield "Command", "Busy with", *(f"`{limit}`" for limit in LIMITS)
    dice = random.Random(0)
    triples = [dice.sample(range(1, 401), 3) for _ in range(1700)]
    write_formula("random.cnf", 400, 1700, ([dice.choice((x, -x)) for x in xs] for xs in triples))
    write_copy_formula(400, truth=True)
    for command, phase in HOPELESS:
        words = [f"{command} {limit}".split() for limit in LIMITS]
        runs = [measure(GENERATOR, *arguments, codes=(3,), quiet=True) for arguments in words]
        yield f"`{command}`", phase, *map(cost, runs)


def tops(_: argparse.Namespace) -> Iterator[Row]:
    yield "Game", "Jobs", "`split`", "Its memory", "Memory of `work`", "Its exit code"
    for game in LARGE_TOPS:
        shutil.rmtree("jobs", ignore_errors=True)
        split = GENERATOR, "split", *game.split(), "--jobs", 10, "-o", "jobs", "--json"
        made = once(split, 3600, quiet=True)
        work = GENERATOR, "work", "jobs", "--shard", f"1/{made.field('jobs')}"
        worked = once([*work, "--timeout", 5, "--memory", "30M"], 3600, quiet=True)
        peaks = [f"{run.megabytes:,.0f} MB" for run in (made, worked)]
        yield f"`{game}`", made.field("jobs"), processor(made), *peaks, worked.code


def commands(_: argparse.Namespace) -> Iterator[Row]:
    yield "Command", "Time and memory"
    shutil.copytree(ROOT / "certificates", "certificates")
    for command in ("audit", "regenerate", "sweep --to avoider-enforcer --rounds 1 --all"):
        yield f"`avoidcert {command}`", cost(measure(GENERATOR, *command.split()))


def page(options: argparse.Namespace) -> Iterator[Row]:
    """The module of a report's page runs in Node.js, which has Chromium's engine."""
    yield "Folder", "Bytes", "`report`", "The page's bytes", "Its checker", "`avoidcert-check`"
    shutil.copytree(ROOT / "certificates", "papers")
    games = ["sim:8", "sim:9"] if options.long else ["sim:8"]
    for game in games:
        os.mkdir(game)
        once([GENERATOR, "solve", game, "-o", f"{game}/it.cert"], 3600, quiet=False)
        once([GENERATOR, "ledger", game], 3600, quiet=False)
    for folder in ["papers", *games]:
        files = sorted(Path(folder).glob("*.cert"))
        written = measure(GENERATOR, "report", folder, "-o", "page.html")
        script = ROOT / "tests/browser/statements.js"
        module = measure("sh", "-c", 'ls "$1"/*.cert | node "$0"', script, folder)
        native = measure(CHECKER, "--statement", *files)
        if module.output.count("\nend\n") != len(files):
            sys.exit(f"the page's checker does not verify all of {folder}")
        total = f"{sum(file.stat().st_size for file in files):,}"
        yield f"`{folder}`", total, cost(written), size("page.html"), cost(module), cost(native)


def census(_: argparse.Namespace) -> Iterator[Row]:
    yield (
        *("Options", "Graphs", "One thread", "Two threads", "Speed-up"),
        *("Python loop", "Loop / one thread", "`solve_many`"),
    )
    subprocess.run(["nauty-geng", "-qc", "8", "graphs.g6"], check=True)
    python = python_with_the_package()
    for game in CENSUSES:
        solve = GENERATOR, "solve", "graphs.g6", *game.split(), "--json", "--threads"
        one, two = (measure(*solve, threads) for threads in (1, 2))
        if one.output != two.output:
            sys.exit(f"the rows depend on the threads: {game}")
        winners = [json.loads(row)["winner"] for row in one.output.splitlines()]
        script = [python, ROOT / "benches/python_loop.py", "graphs.g6", *game.split()]
        timed = json.loads(once(script, 3600, quiet=False).output)
        if timed["winners"] != winners:
            sys.exit(f"Python finds other winners: {game}")
        yield (
            *(f"`{game}`", f"{len(winners):,}", seconds(one), seconds(two)),
            *(f"{one.seconds / two.seconds:.1f}", f"{timed['loop']:.2f} s"),
            *(f"{timed['loop'] / one.seconds:.1f}", f"{timed['many']:.2f} s"),
        )


TABLES: dict[str, Callable[[argparse.Namespace], Iterator[Row]]] = {
    table.__name__: table
    for table in (
        *(sim, parts, ladder, attacks, clocks, fewest, offers, growth.growth, depqbf, pg),
        *(shuffled, reach, chains, limits, tops, commands, page),
        # Last, because its output raises this script's memory, from which a child's peak starts.
        census,
    )
}


def against() -> Iterator[Row]:
    """Leaves out what differs by less than a tenth or 5 ms, as two runs of one build do."""
    yield "Command", "Time", "Earlier build", "Ratio"
    for words, ours, earlier in EARLIER.runs:
        if abs(ours.seconds - earlier.seconds) > max(0.005, earlier.seconds / 10):
            before = seconds(earlier) + (" and no answer" if earlier.code else "")
            yield f"`{words}`", seconds(ours), before, f"{ours.seconds / earlier.seconds:.2f}"


def show(name: str, rows: Iterator[Row]) -> None:
    print(f"\n{name}\n")
    for number, row in enumerate(rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
        if number == 0:
            print("|---" * len(row) + "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)} (default: all)")
    parser.add_argument("--cap", type=float, default=30, help="seconds allowed for one hard game")
    parser.add_argument("--long", action="store_true", help="add K9, and 5 and 6 shuffled rounds")
    parser.add_argument("--pg", type=lambda path: Path(path).resolve(), help="the pg table's files")
    parser.add_argument("--against", type=Path, help="an earlier avoidcert, to compare with")
    options = parser.parse_args()
    if options.against:
        EARLIER.generator, EARLIER.cap = options.against.resolve(), options.cap
    names = options.tables or [name for name in TABLES if name != "pg" or options.pg]
    if unknown := set(names) - set(TABLES):
        parser.error(f"no such table: {', '.join(unknown)}")
    if "pg" in names and not options.pg:
        parser.error("the pg table needs --pg, a checkout of positional-games-qbf-encoding")
    if {"depqbf", "pg"} & set(names) and shutil.which("depqbf") is None:
        parser.error("the depqbf and pg tables need DepQBF on PATH")
    if "census" in names and shutil.which("nauty-geng") is None:
        parser.error("the census table needs nauty-geng on PATH")
    build = "cargo", "build", "--release", "--locked", "--quiet", "--workspace", "--bins"
    subprocess.run(build, cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in names:
            show(name, TABLES[name](options))
        if options.against:
            show("against", against())


if __name__ == "__main__":
    main()

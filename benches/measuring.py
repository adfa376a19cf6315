"""Runs programs, and puts what they took into words."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GENERATOR = ROOT / "target/release/avoidcert"
CHECKER = ROOT / "target/release/avoidcert-check"

Row = Sequence[object]


@dataclass
class Run:
    seconds: float
    megabytes: float
    code: int
    output: str
    processor_seconds: float

    def field(self, name: str) -> object:
        return json.loads(self.output)[name]


@dataclass
class Earlier:
    """An earlier build of the generator, which runs each measured `solve` and `reduce` too."""

    generator: Path | None = None
    cap: float = 0
    # Each command, with our run and the earlier build's.
    runs: list[tuple[str, Run, Run]] = field(default_factory=list)


EARLIER = Earlier()


def once(command: Sequence[object], cap: float, quiet: bool) -> Run:
    errors = subprocess.DEVNULL if quiet else None
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=output, stderr=errors)
        timer = threading.Timer(cap, process.kill)
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        timer.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        megabytes, busy = usage.ru_maxrss * 1024 / 1e6, usage.ru_utime + usage.ru_stime
        return Run(seconds, megabytes, process.returncode, output.read(), busy)


def median(command: Sequence[object], cap: float, quiet: bool) -> Run:
    """Of five runs, or of as many as begin within two seconds."""
    runs: list[Run] = []
    while len(runs) < 5 and sum(run.seconds for run in runs) < 2:
        runs.append(once(command, cap, quiet))
    middle = statistics.median_low(run.seconds for run in runs)
    return next(run for run in runs if run.seconds == middle)


def measure(
    *command: object, codes: Sequence[int] = (0,), cap: float = 3600, quiet: bool = False
) -> Run:
    words = " ".join(map(str, command[1:]))
    earlier = None
    # The earlier build goes first, so that the files which remain are ours.
    if EARLIER.generator and command[0] == GENERATOR and command[1] in ("solve", "reduce"):
        earlier = median([EARLIER.generator, *command[1:]], EARLIER.cap, quiet=True)
    run = median(command, cap, quiet)
    if run.code not in codes:
        sys.exit(f"exit {run.code}: {command[0]} {words}")
    if earlier and run.code == 0:
        EARLIER.runs.append((words, run, earlier))
    return run


def seconds(run: Run) -> str:
    return f"{run.seconds * 1000:.1f} ms" if run.seconds < 0.1 else f"{run.seconds:.2f} s"


def processor(run: Run) -> str:
    return f"{run.processor_seconds:.2f} s"


def cost(run: Run) -> str:
    return f"{seconds(run)}, {run.megabytes:,.0f} MB"


def size(path: str) -> str:
    return f"{Path(path).stat().st_size:,}"


def write_copy_formula(rounds: int, truth: bool) -> str:
    """Each existential variable copies the universal before it. One more clause makes it false."""
    prefix = [f"{'ea'[variable % 2]} {variable} 0" for variable in range(1, 2 * rounds + 1)]
    clauses = [f"{s * x} {-s * (x + 1)} 0" for x in range(1, 2 * rounds, 2) for s in (1, -1)]
    clauses += [] if truth else [f"2 {2 * rounds} 0"]
    lines = [f"p cnf {2 * rounds} {len(clauses)}", *prefix, *clauses, ""]
    Path("copy.qdimacs").write_text("\n".join(lines))
    return "copy.qdimacs"


def baseline(name: str) -> str:
    """Builds a program of benches/baselines in the current folder."""
    flags = ["-O", "-C", "codegen-units=1", "--edition", "2021"]
    subprocess.run(["rustc", *flags, ROOT / f"benches/baselines/{name}.rs"], check=True)
    return f"./{name}"


def python_with_the_package() -> str:
    """Installs the checkout and networkx into an environment in the current folder."""
    subprocess.run([sys.executable, "-m", "venv", "environment"], check=True)
    install = "environment/bin/pip", "install", "--quiet", "--disable-pip-version-check"
    subprocess.run([*install, ROOT, "networkx"], check=True)
    return "environment/bin/python"

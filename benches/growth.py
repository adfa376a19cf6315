"""Each job at a usual size and at about ten times it."""

import argparse
from collections.abc import Callable, Iterator

from measuring import CHECKER, GENERATOR, Row, cost, measure, write_copy_formula

DOMINATION = "--rules maker-breaker-domination"
Arguments = Callable[[int], str]

JOBS: list[tuple[str, Arguments, tuple[int, int]]] = [
    ("a chain of forced replies", lambda n: f"P{n} {DOMINATION}", (6001, 60001)),
    ("a pairing", lambda n: f"{n}K2 --rules maker-breaker", (3000, 30000)),
    ("a mirror", lambda n: f"C{n} --rules avoider-avoider", (6000, 60000)),
    ("a zone proof", lambda n: f"P{n}", (6554, 65536)),
    ("a copy formula", lambda n: write_copy_formula(n // 2, truth=True), (6000, 60000)),
    ("a spanning cycle", lambda n: f"K{n} --pattern C{n} --claim vertices", (11, 110)),
]


def growth(_: argparse.Namespace) -> Iterator[Row]:
    yield "Job", "`solve` arguments", "Size", "Solve, write and check", "Check alone"
    for name, arguments, sizes in JOBS:
        for size in sizes:
            words = arguments(size)
            ours = measure(GENERATOR, "solve", *words.split(), "-o", "job.cert", quiet=True)
            yield name, f"`{words}`", f"{size:,}", cost(ours), cost(measure(CHECKER, "job.cert"))
    for size in (2000, 20000):
        words = f"C{size} {DOMINATION}"
        solved = measure(GENERATOR, "solve", *words.split(), "-o", "job.cert")
        check = cost(measure(CHECKER, "job.cert"))
        yield "a pairing found by search", f"`{words}`", f"{size:,}", cost(solved), check
        moves = f'yes auto | head -n {size} | "$0" play job.cert'
        played = measure("sh", "-c", moves, GENERATOR, quiet=True)
        yield "`play` on that, to the end", "", f"{size:,}", cost(played), ""

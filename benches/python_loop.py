"""Times the Python package. The arguments are a file of graphs, and options of `solve`."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any

import avoidcert
import networkx as nx


def timed(results: Callable[[], Iterable[avoidcert.Result]]) -> tuple[float, list[str | None]]:
    """The median seconds of five runs, and the winners."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        winners = [result.winner for result in results()]
        times.append(time.perf_counter() - started)
    return statistics.median(times), winners


def main() -> None:
    path, *words = sys.argv[1:]
    graphs = nx.read_graph6(path)
    keywords = (word.removeprefix("--") for word in words[::2])
    options: dict[str, Any] = dict(zip(keywords, words[1::2], strict=True))
    loop, winners = timed(lambda: (avoidcert.solve(graph, **options) for graph in graphs))
    many, same = timed(lambda: avoidcert.solve_many(graphs, **options))
    if same != winners:
        sys.exit("the loop and solve_many disagree")
    print(json.dumps({"loop": loop, "many": many, "winners": winners}))


if __name__ == "__main__":
    main()

"""The games of the benchmarks, as plain boards with no hint of their structure."""

import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass

Sets = Sequence[Sequence[int]]

FANO = [[(i + d) % 7 for d in (0, 1, 3)] for i in range(7)]
# Avoider wins these 8 vertices moving second, though not by a pairing.
NO_PAIRING = [
    [int(digit) for digit in word]
    for word in ("257", "2456", "457", "1345", "0245", "1256", "357", "147")
]
SHAPES = {
    "L5": "00 10 20 30 01",
    "Y5": "00 10 20 30 11",
    "N5": "00 10 20 21 31",
    "snaky": "00 10 20 30 31 41",
}
AE, AA, MB, MM = "avoider-enforcer", "avoider-avoider", "maker-breaker", "maker-maker"


@dataclass
class Game:
    name: str
    rules: str
    sets: Sets
    options: Sequence[str] = ()

    def text(self) -> str:
        """A `p hs` file, with shuffled labels."""
        order = 1 + max(map(max, self.sets))
        labels = random.Random(0).sample(range(1, order + 1), order)
        rows = sorted(sorted(labels[vertex] for vertex in one) for one in self.sets)
        lines = (" ".join(map(str, row)) for row in rows)
        return "\n".join([f"p hs {order} {len(rows)}", *lines, ""])


def copies(sets: Sets, count: int) -> Sets:
    order = 1 + max(map(max, sets))
    return [[order * place + vertex for vertex in one] for place in range(count) for one in sets]


def arcs(order: int, length: int) -> Sets:
    return [[(first + step) % order for step in range(length)] for first in range(order)]


def scattered(order: int, size: int, count: int) -> Sets:
    dice = random.Random(1)
    return [dice.sample(range(order), size) for _ in range(count)]


def progressions(order: int, terms: int) -> Sets:
    starts = itertools.product(range(order), range(1, order))
    every = ([first + step * gap for step in range(terms)] for first, gap in starts)
    return [one for one in every if one[-1] < order]


def lines(sides: Sequence[int], length: int) -> Sets:
    """So many in a row, diagonals included, in a box with these sides."""
    cells = {cell: number for number, cell in enumerate(itertools.product(*map(range, sides)))}
    steps = itertools.product((-1, 0, 1), repeat=len(sides))
    forward = [step for step in steps if step > (0,) * len(sides)]
    rows = (
        [tuple(x + i * d for x, d in zip(cell, step, strict=True)) for i in range(length)]
        for cell, step in itertools.product(cells, forward)
    )
    return [[cells[cell] for cell in row] for row in rows if row[-1] in cells]


def polyomino(name: str, side: int) -> Sets:
    shape = [(int(x), int(y)) for x, y in map(tuple, SHAPES[name].split())]
    placed = set()
    for a, b, dx, dy in itertools.product((1, -1), (1, -1), range(side), range(side)):
        for turned in (shape, [(y, x) for x, y in shape]):
            cells = [(a * x + dx, b * y + dy) for x, y in turned]
            if all(0 <= x < side and 0 <= y < side for x, y in cells):
                placed.add(tuple(sorted(x * side + y for x, y in cells)))
    return sorted(placed)


def ramsey(points: int, pattern: Sets) -> Sets:
    """The copies of a graph among the edges of a complete one."""
    edges = {frozenset(e): n for n, e in enumerate(itertools.combinations(range(points), 2))}
    placings = itertools.permutations(range(points), 1 + max(map(max, pattern)))
    images = ((edges[frozenset(at[end] for end in edge)] for edge in pattern) for at in placings)
    return sorted({tuple(sorted(image)) for image in images})


def hex_paths(side: int) -> Sets:
    """The least sets of cells that join the first row of a Hex board to the last."""
    steps = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)]
    paths = []

    def extend(path: list[tuple[int, int]], barred: set[tuple[int, int]]) -> None:
        x, y = path[-1]
        if x == side - 1:
            paths.append([row * side + column for row, column in path])
            return
        near = {(x + a, y + b) for a, b in steps if 0 <= x + a < side and 0 <= y + b < side}
        for cell in sorted(near - barred):
            if cell[0] > 0:
                extend([*path, cell], barred | near)

    for column in range(side):
        extend([(0, column)], set())
    return paths


def clique(points: int) -> Sets:
    return list(itertools.combinations(range(points), 2))


def games() -> list[Game]:
    return [
        Game("200 Fano planes", AE, copies(FANO, 200)),
        Game("40 boards of 8", AE, copies(NO_PAIRING, 40), ["--first", "enforcer"]),
        Game("a path of 20,000", AE, arcs(20_000, 2)[:-1]),
        Game("2,000 random sets", AE, scattered(200, 12, 2000)),
        Game("domination on C101", AE, arcs(101, 3)),
        Game("triangles in K12", AE, ramsey(12, clique(3))),
        Game("3x3x3", AA, lines((3, 3, 3), 3)),
        Game("a cycle of 200", AA, arcs(200, 2)),
        Game("3 terms in 1..100", AA, progressions(100, 3)),
        Game("3 in a row, 5x6", AA, lines((5, 6), 3)),
        Game("3 terms in 1..27", AA, progressions(27, 3)),
        Game("4 terms in 1..23", AA, progressions(23, 4)),
        Game("P4 in K13", AA, ramsey(13, arcs(4, 2)[:-1])),
        Game("5 in a row, 7x6", MB, lines((7, 6), 5)),
        Game("5 terms in 1..27", MB, progressions(27, 5)),
        Game("5 terms in 1..28", MB, progressions(28, 5)),
        Game("L5 on 6x6", MB, polyomino("L5", 6)),
        Game("K4 in K8", MB, ramsey(8, clique(4))),
        Game("C7 in K7", MB, ramsey(7, arcs(7, 2))),
        Game("C8 in K8", MB, ramsey(8, arcs(8, 2))),
        Game("Snaky on 7x7", MB, polyomino("snaky", 7)),
        Game("Y5 on 6x6", MM, polyomino("Y5", 6)),
        Game("5 in a row, 7x7", MM, lines((7, 7), 5)),
    ]


def attacks() -> list[Game]:
    """Maker or the first player wins each."""
    placed = [("L5", 8), ("Y5", 9), ("L5", 11), ("L5", 15), ("N5", 15)]
    return [
        *(Game(f"{name} on {n}x{n}", MB, polyomino(name, n)) for name, n in placed),
        Game("Hex on 6x6", MB, hex_paths(6)),
        Game("L5 on 8x8", MM, polyomino("L5", 8)),
        Game("N5 on 9x9", MM, polyomino("N5", 9)),
        Game("4 in a row, 9x4", MM, lines((9, 4), 4)),
        Game("4 in a row, 30x4", MM, lines((30, 4), 4)),
        Game("Qubic", MM, lines((4, 4, 4), 4)),
    ]


def clocks() -> list[Game]:
    return [
        Game("L5 on 11x11", MB, polyomino("L5", 11), ["--within", "7"]),
        Game("5 terms in 1..27", MB, progressions(27, 5), ["--bias", "1:2"]),
        Game("5 in a row, 7x7", MM, lines((7, 7), 5), ["--within", "15"]),
        Game("a path of 400", MB, arcs(400, 2)[:-1], ["--bias", "1:2"]),
        Game("a path of 400", AE, arcs(400, 2)[:-1], ["--within", "3"]),
    ]


def neighbourhoods(rows: int, columns: int) -> Sets:
    """The closed ones of a grid."""
    cells = list(itertools.product(range(rows), range(columns)))
    return [
        [number for number, (a, b) in enumerate(cells) if abs(a - x) + abs(b - y) <= 1]
        for x, y in cells
    ]


def fewest() -> list[Game]:
    """Breaker wins each."""
    grids = [(2, 11, "maker"), (2, 13, "breaker"), (3, 8, "breaker"), (3, 8, "maker")]
    grids += [(4, 6, "breaker"), (5, 5, "breaker"), (4, 7, "breaker")]
    return [
        Game(f"P{m}xP{n}", MB, neighbourhoods(m, n), ["--fewest", "--first", first])
        for m, n, first in grids
    ]


def offers() -> list[Game]:
    return [
        *(Game(f"5 terms in 1..{n}", "waiter-client", progressions(n, 5)) for n in (20, 21, 22)),
        Game("K4 in K8", "waiter-client", ramsey(8, clique(4))),
        Game("4 terms in 1..12", "client-waiter", progressions(12, 4)),
        Game("5 in a row, 6x6", "client-waiter", lines((6, 6), 5)),
    ]

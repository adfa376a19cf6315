"""Writes the formulas on which a strategy of Falsifier only just wins.

Usage: barely_false_formulas.py ROUNDS FOLDER

A strategy's formula has one clause for each play that the strategy allows, and only that play
falsifies the clause. Of the formulas that differ by negating variables, one is written.
"""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

Clause = tuple[int, ...]
Matrix = frozenset[Clause]


def strategies(variable: int, last: int) -> list[Matrix]:
    """The clauses of each strategy for the universal `variable` and those after it."""
    if variable > last:
        return [frozenset({()})]
    later = strategies(variable + 2, last)
    return [
        frozenset(
            (literal, reply, *clause)
            for reply, rest in zip((variable + 1, -variable - 1), rests, strict=True)
            for clause in rest
        )
        for literal in (variable, -variable)
        for rests in product(later, repeat=2)
    ]


def negations(matrix: Matrix, variables: int) -> Iterator[Matrix]:
    for signs in product((1, -1), repeat=variables):
        yield frozenset(
            tuple(sign * literal for sign, literal in zip(signs, clause, strict=True))
            for clause in matrix
        )


def qdimacs(matrix: Matrix, variables: int) -> str:
    lines = [f"p cnf {variables} {len(matrix)}"]
    lines += [f"{'ea'[j % 2]} {j} 0" for j in range(1, variables + 1)]
    lines += [" ".join(map(str, (*clause, 0))) for clause in sorted(matrix)]
    return "\n".join(lines) + "\n"


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in ("1", "2", "3", "4"):
        sys.exit("usage: barely_false_formulas.py ROUNDS FOLDER, with 1 to 4 rounds")
    rounds, folder = int(sys.argv[1]), Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    seen: set[Matrix] = set()
    for number, matrix in enumerate(strategies(1, 2 * rounds)):
        if matrix not in seen:
            seen.update(negations(matrix, 2 * rounds))
            (folder / f"{rounds}-{number:05}.qdimacs").write_text(qdimacs(matrix, 2 * rounds))


if __name__ == "__main__":
    main()

"""Formulas, hypergraphs and graphs, as a sweep hands them out and as any call takes them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from operator import index
from typing import Any

# Any hashable object. `Hashable` would make callers cast the vertices that they get back.
Vertex = Any


@dataclass
class Hypergraph:
    """Sets of vertices, together with any vertices that are in none. Iterating gives the sets.

    >>> solve(Hypergraph(range(4), [{0, 1}, {1, 2}]), rules="maker-breaker").winner
    'maker'
    """

    vertices: Collection[Vertex]
    sets: Collection[Collection[Vertex]]

    def __iter__(self) -> Iterator[Collection[Vertex]]:
        return iter(self.sets)

    def __len__(self) -> int:
        return len(self.sets)


@dataclass
class Graph:
    """An undirected graph, for those who use no library of graphs.

    >>> solve(Graph("abc", [("a", "b")]), rules="maker-breaker-domination").winner
    'staller'
    """

    vertices: Collection[Vertex]
    edges: Collection[Sequence[Vertex]]


@dataclass
class Formula:
    """A quantified formula in conjunctive normal form.

    `prefix` has ("a", x) for "for all x" and ("e", x) for "there is x", outermost first. A variable
    is a positive number, and -x is its negation. An unlisted one is existential, and comes first.

    >>> solve(Formula([("a", 1), ("e", 2)], [[1, 2], [-1, -2]])).winner
    'satisfier'
    """

    prefix: Sequence[tuple[str, int]]
    clauses: Sequence[Sequence[int]]

    def __str__(self) -> str:
        """The formula in QDIMACS."""
        prefix = [(quantifier, index(variable)) for quantifier, variable in self.prefix]
        clauses = [[index(literal) for literal in clause] for clause in self.clauses]
        if any(quantifier not in ("a", "e") or variable < 1 for quantifier, variable in prefix):
            raise ValueError('a prefix has pairs of "a" or "e" and a positive number')
        if any(0 in clause for clause in clauses):
            raise ValueError("0 is no literal; number the variables from 1")
        variables = [variable for _, variable in prefix]
        variables += (abs(literal) for clause in clauses for literal in clause)
        rows = [*prefix, *clauses]
        lines = (" ".join(map(str, [*row, 0])) + "\n" for row in rows)
        return f"p cnf {max(variables, default=0)} {len(clauses)}\n" + "".join(lines)


Instance = Formula | Graph | Hypergraph


def parse(text: str, vertices: Sequence[Vertex]) -> Instance:
    """Reads what the compiled module writes. With no `vertices`, they are 1, 2, 3, ..."""
    (_, kind, order, _), *rows = (line.split() for line in text.splitlines())
    if kind == "cnf":
        blocks = [row for row in rows if row[0] in ("a", "e")]
        prefix = [(row[0], int(word)) for row in blocks for word in row[1:-1]]
        return Formula(prefix, [list(map(int, row[:-1])) for row in rows[len(blocks) :]])
    vertices = list(vertices or range(1, int(order) + 1))
    members = [[vertices[int(word) - 1] for word in row] for row in rows]
    if kind == "ds":
        return Graph(vertices, [(a, b) for a, b in members])
    return Hypergraph(vertices, [frozenset(row) for row in members])

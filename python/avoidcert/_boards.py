"""From what a user gives as a game to what the compiled module takes."""

from __future__ import annotations

import os
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from math import isnan
from typing import Any

from . import _native
from ._graphs import as_graph, is_a, simple
from ._instances import Formula, Graph, Hypergraph, Vertex
from ._labels import in_order, label
from ._numbering import Numbering, distinct_edges, ends, without_data

# Ends each set among the numbers.
END = 2**32 - 1
EDGE_VIEWS = ("networkx.EdgeView", "sage.EdgesView")


@dataclass(slots=True)
class Board:
    given: _native.Given
    # Absent for a file, a short name or a formula, whose moves go by name.
    numbering: Numbering | None = None
    # Those of the second player, if they were given as sets too.
    second_sets: _native.Given | None = None
    # Whether the user listed the sets. The keyword `claim` then says what their members are.
    has_own_sets: bool = False


def board(game: Any, options: Mapping[str, Any]) -> Board:
    """Of the options it reads `vertices`, `claim`, `second_sets`, `pattern` and `rules`."""
    graph = as_graph(game)
    if graph is None and not isinstance(game, (str, os.PathLike, Formula)):
        return _of_sets(game, options)
    if options.get("vertices") is not None:
        raise TypeError("`vertices` goes only with sets; this game has its own")
    if graph is not None:
        return _of_graph(graph, options)
    if isinstance(game, Formula):
        return Board(_native.Given.text(str(game)))
    return Board(
        _native.Given.argument(game) if isinstance(game, str) else _native.Given.file(game)
    )


def has_pattern(options: Mapping[str, Any]) -> bool:
    return options.get("pattern") is not None


def _pattern_is_on_edges(options: Mapping[str, Any]) -> bool:
    if not has_pattern(options):
        return False
    claim, rules = (str(options.get(keyword)).lower() for keyword in ("claim", "rules"))
    return claim != "vertices" and rules != "h-game"


def _of_graph(graph: Graph, options: Mapping[str, Any]) -> Board:
    points = Numbering(_listed(graph.vertices))
    try:
        numbers = array("I", map(points.places.__getitem__, chain.from_iterable(graph.edges)))
    except KeyError as stray:
        raise ValueError(f"{stray} is on an edge, but not among the vertices") from None
    given = _native.Given.listed(True, _labels(points), numbers.tobytes())
    if _pattern_is_on_edges(options):
        return Board(given, Numbering(graph.edges, are_edges=True))
    second = _second_sets(options)
    return Board(given, points, None if second is None else _given(points, second))


def _of_sets(game: Any, options: Mapping[str, Any]) -> Board:
    vertices = options.get("vertices")
    if isinstance(game, Hypergraph) or is_a(game, "sage.IncidenceStructure"):
        if vertices is not None:
            raise TypeError("`vertices` goes only with bare sets; this game has its own")
        vertices = game.vertices if isinstance(game, Hypergraph) else game.ground_set()
    sets, second = _sets(game), _second_sets(options)
    members = list(chain(*sets, *(second or ())))
    # With a pattern, the sets are the edges of a graph, and `claim` is about that graph.
    claim = "vertices" if has_pattern(options) else options.get("claim")
    numbering = _numbering(vertices, members, None if claim is None else str(claim).lower())
    if _pattern_is_on_edges(options):
        return _of_graph(simple(Graph(numbering.objects, sets)), options)
    second_sets = None if second is None else _given(numbering, second)
    return Board(_given(numbering, sets), numbering, second_sets, has_own_sets=True)


def _numbering(vertices: Any, members: Sequence[Vertex], claim: str | None) -> Numbering:
    if claim not in (None, "edges", "vertices"):
        raise ValueError(f'`claim` is "edges" or "vertices", and not {claim!r}')
    graph = as_graph(vertices)
    if graph is not None:
        on_edges = claim == "edges"
        return Numbering(graph.edges if on_edges else _listed(graph.vertices), on_edges)
    if is_a(vertices, *EDGE_VIEWS) and claim != "vertices":
        return Numbering(_edges_in_view(vertices), are_edges=True)
    if vertices is not None:
        return Numbering(_listed(vertices), are_edges=claim == "edges")
    if claim == "edges":
        edges = (tuple(in_order(ends(edge))) for edge in distinct_edges(members))
        return Numbering(in_order(edges), are_edges=True)
    found = dict.fromkeys(members)
    if any(isinstance(it, float) and isnan(it) for it in found):
        raise ValueError("nan marks a missing value, and is no vertex")
    if claim is None:
        _refuse_what_may_be_edges(found)
    return Numbering(in_order(found))


def _refuse_what_may_be_edges(vertices: Mapping[Vertex, None]) -> None:
    pairs = dict.fromkeys(map(without_data, vertices))
    if all(isinstance(it, tuple) and len(it) == 2 and it[0] != it[1] for it in pairs):
        for a, b in pairs:
            if (b, a) in pairs:
                raise ValueError(
                    f"{(a, b)!r} and {(b, a)!r} may be one edge or two vertices; "
                    'give claim="edges" or claim="vertices"'
                )


def _second_sets(options: Mapping[str, Any]) -> list[list[Vertex]] | None:
    second = options.get("second_sets")
    if second is None or isinstance(second, (str, os.PathLike)):
        return None
    graph = as_graph(second)
    return _sets(second if graph is None else graph.edges)


def _sets(family: Any) -> list[list[Vertex]]:
    if is_a(family, *EDGE_VIEWS):
        family = _edges_in_view(family)
    # To iterate over another library's graph, or over a dictionary, would give its vertices.
    is_foreign = isinstance(family, (Mapping, bytes)) or hasattr(family, "edges")
    if is_foreign or not isinstance(family, Iterable):
        raise TypeError(
            "expected a graph of networkx, Sage or igraph, an iterable of sets, a short name "
            f"or a path, and not {type(family).__name__}"
        )
    rows = list(family)
    for row in rows:
        if isinstance(row, (str, bytes, dict)) or not isinstance(row, Iterable):
            raise TypeError(f"expected a set of vertices, and not {row!r}")
    if rows and all(without_data(row) is not row for row in rows):
        raise ValueError("these look like edges with labels; give the graph, or only their ends")
    return [_edges_in_view(row) if is_a(row, *EDGE_VIEWS) else list(row) for row in rows]


def _edges_in_view(view: Any) -> list[tuple[Vertex, Vertex]]:
    """Without the labels that Sage's have."""
    return [(edge[0], edge[1]) for edge in view]


def _listed(vertices: Any) -> Any:
    if isinstance(vertices, (set, frozenset)):
        return in_order(vertices)
    if not isinstance(vertices, Iterable):
        raise TypeError(f"`vertices` lists the vertices, as in range(4), and is not {vertices!r}")
    return vertices


def _labels(numbering: Numbering) -> bytes:
    labels = map(_edge_label if numbering.are_edges else label, numbering.places)
    return "\0".join([*labels, ""]).encode(errors="replace")


def _edge_label(edge: Any) -> str:
    return "-".join(map(label, in_order(ends(edge))))


def _given(numbering: Numbering, sets: Iterable[Sequence[Vertex]]) -> _native.Given:
    rows = []
    for members in sets:
        places = sorted(map(numbering.place, members))
        # A row of an adjacency matrix, say. An edge may well come twice, once each way round.
        if len(set(places)) < len(places) and not numbering.are_edges:
            raise ValueError(f"{members!r} has a vertex twice, so it is no set")
        rows.append([*places, END])
    numbers = array("I", chain.from_iterable(sorted(rows)))
    return _native.Given.listed(False, _labels(numbering), numbers.tobytes())

"""The graphs of other libraries. None is imported: each is known by the name of its class."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ._instances import Graph, Vertex
from ._labels import in_order
from ._numbering import distinct_edges

DIRECTED = "the graph is directed, and these games are played on undirected graphs"
PARALLEL = "the graph has parallel edges; merge them, if that is the game you mean"


@lru_cache(maxsize=256)
def _classes(kind: type) -> frozenset[str]:
    """Each class that it derives from, as the top package and the name."""
    return frozenset(f"{it.__module__.partition('.')[0]}.{it.__name__}" for it in kind.__mro__)


def is_a(thing: object, *names: str) -> bool:
    kind: Any = type(thing)
    return not _classes(kind).isdisjoint(names)


def as_graph(thing: Any) -> Graph | None:
    """`None` unless it is a graph."""
    kind: Any = type(thing)
    reader = _reader(kind)
    return None if reader is None else reader(thing)


@lru_cache(maxsize=256)
def _reader(kind: type) -> Callable[[Any], Graph] | None:
    return next((_READERS[name] for name in _READERS if name in _classes(kind)), None)


def simple(graph: Graph) -> Graph:
    """With each edge once, and as a pair."""
    return Graph(graph.vertices, [tuple(edge)[:2] for edge in distinct_edges(graph.edges)])


def _of_networkx(graph: Any) -> Graph:
    if graph.is_directed():
        raise ValueError(DIRECTED)
    if graph.is_multigraph() and any(graph.number_of_edges(*it) > 1 for it in graph.edges()):
        raise ValueError(PARALLEL)
    # This is `graph.edges`, in under half the time.
    done: set[Vertex] = set()
    edges = []
    for vertex, neighbours in graph.adjacency():
        for other in neighbours:
            if other not in done:
                edges.append((vertex, other))
        done.add(vertex)
    return Graph(list(graph), edges)


def _of_sage(graph: Any) -> Graph:
    if graph.is_directed():
        raise ValueError(DIRECTED)
    if graph.has_multiple_edges():
        raise ValueError(PARALLEL)
    # Sage lists them in an order that can change from run to run.
    vertices = in_order(graph)
    place = {vertex: number for number, vertex in enumerate(vertices)}
    ends = sorted(sorted((place[a], place[b])) for a, b in graph.edge_iterator(labels=False))
    return Graph(vertices, [(vertices[a], vertices[b]) for a, b in ends])


def _of_igraph(graph: Any) -> Graph:
    if graph.is_directed():
        raise ValueError(DIRECTED)
    if graph.has_multiple():
        raise ValueError(PARALLEL)
    vertices = graph.vs["name"] if graph.is_named() else range(graph.vcount())
    return Graph(vertices, [(vertices[a], vertices[b]) for a, b in graph.get_edgelist()])


_READERS: dict[str, Callable[[Any], Graph]] = {
    "avoidcert.Graph": simple,
    "networkx.Graph": _of_networkx,
    "sage.GenericGraph": _of_sage,
    "igraph.GraphBase": _of_igraph,
}


def like(original: Any, part: Graph) -> Any:
    """A part of a graph, as a copy in the original's own class if that is networkx's or Sage's."""
    kept = {frozenset(edge) for edge in part.edges}
    if is_a(original, "networkx.Graph"):
        copy = original.copy()
        copy.remove_edges_from(edge for edge in original.edges() if frozenset(edge) not in kept)
        copy.remove_nodes_from(set(original) - set(part.vertices))
        return copy
    if is_a(original, "sage.GenericGraph"):
        copy = original.copy(immutable=False)
        copy.delete_edges(it for it in original.edge_iterator() if frozenset(it[:2]) not in kept)
        copy.delete_vertices(set(original) - set(part.vertices))
        return copy
    return part

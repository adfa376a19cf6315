"""The user's objects for all that the players claim, and the place of each on the board."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import Any

from ._instances import Vertex


class Numbering:
    """The objects in order. If they are edges, each may be given either way round."""

    def __init__(self, objects: Iterable[Vertex], are_edges: bool = False) -> None:
        self.objects = list(objects)
        self.are_edges = are_edges
        self._places: dict[Any, int] | None = None

    @property
    def places(self) -> dict[Any, int]:
        """By the object, or by an edge's `ends`. Most games on edges never ask for it."""
        if self._places is None:
            keys = list(map(ends, self.objects)) if self.are_edges else self.objects
            places = {key: place for place, key in enumerate(keys)}
            if len(places) < len(keys):
                twice = next(place for place, key in enumerate(keys) if places[key] != place)
                raise ValueError(f"{self.objects[twice]!r} is on the board twice")
            self._places = places
        return self._places

    def place(self, vertex: Vertex) -> int:
        place = self.places.get(ends(vertex) if self.are_edges else vertex)
        if place is not None:
            return place
        is_reversed = type(vertex) is tuple and len(vertex) == 2 and vertex[::-1] in self.places
        hint = '; if these pairs are edges, give claim="edges"' if is_reversed else ""
        raise ValueError(f"{vertex!r} is not on the board{hint}")


def without_data(edge: Any) -> Any:
    """Sage puts None after the two ends of an edge, and networkx may put a dictionary."""
    has_data = type(edge) is tuple and len(edge) == 3 and isinstance(edge[2], dict | None)
    return edge[:2] if has_data else edge


def ends(edge: Any) -> frozenset[Vertex]:
    edge = without_data(edge)
    is_pair = isinstance(edge, (tuple, list, Set)) and len(edge) == 2
    if not is_pair or len(frozenset(edge)) != 2:
        raise ValueError(f"expected an edge, which is two different vertices, and not {edge!r}")
    return frozenset(edge)


def distinct_edges(edges: Iterable[Any]) -> list[Any]:
    """Each as it first appears."""
    firsts: dict[frozenset[Vertex], Any] = {}
    for edge in edges:
        firsts.setdefault(ends(edge), edge)
    return list(firsts.values())

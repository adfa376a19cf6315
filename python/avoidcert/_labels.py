"""The text that stands for a vertex in a certificate, and the order of vertices that have none."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ._instances import Vertex

LONGEST_LABEL = 200
NUMBER = re.compile(r"[0-9]+")


def label(vertex: Vertex) -> str:
    """The same on every run. If two vertices share it, the compiled module numbers them."""
    if type(vertex) is int:
        return str(vertex)
    if type(vertex) is tuple:
        text = "(" + ",".join(map(label, vertex)) + ")"
    elif isinstance(vertex, frozenset):
        text = "{" + ",".join(sorted(map(label, vertex), key=_natural)) + "}"
    else:
        text = re.sub(r" at 0x[0-9a-fA-F]+", "", str(vertex))
    return text[:LONGEST_LABEL].replace("\0", "_")


def in_order(vertices: Iterable[Vertex]) -> list[Vertex]:
    """As in a file, v2 comes before v10. So no digest depends on how Python hashes."""
    return sorted(vertices, key=lambda vertex: (_natural(label(vertex)), type(vertex).__name__))


def _natural(text: str) -> str:
    return NUMBER.sub(lambda number: number[0].zfill(LONGEST_LABEL // 4), text)

"""The sources that a user brings to a sweep, and the objects that the reduction gets for them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from . import _native
from ._boards import Board, board
from ._graphs import like
from ._instances import Graph, parse
from ._options import Game, Path

LONGEST_DESCRIPTION = 2000

Pairing = Mapping[Any, str | Iterable[str]]


class Sources:
    """With neither `sources` nor `known`, the compiled module draws them."""

    def __init__(
        self, sources: Iterable[Game] | Path | None, known: Iterable[tuple[Any, Any]] | None
    ) -> None:
        self.known = None if known is None else [(source, winner) for source, winner in known]
        self.own: list[Game] = []
        self.boards: list[Board] = []
        if isinstance(sources, (str, os.PathLike)):
            self.boards = [Board(_native.Given.file(sources))]
        elif sources is not None:
            self.own = list(sources)
            if any(isinstance(it, (str, os.PathLike)) for it in self.own):
                raise TypeError("`sources` is one path, or else formulas, graphs or sets")
            self.boards = [board(it, {}) for it in self.own]
        if self.known == [] or (sources is not None and not self.boards):
            raise ValueError("there is no source to try")

    def get(self, number: int, text: str, names: Sequence[str]) -> Any:
        """The source with this number, or what shrinking has left of it."""
        if self.known is not None:
            return self.known[number - 1][0]
        on = self.boards[number - 1] if self.own else None
        if on is None or on.numbering is None:
            return parse(text, names)
        objects = dict(zip(on.given.names(), on.numbering.objects, strict=True))
        part = parse(text, [objects[name] for name in names])
        return like(self.own[number - 1], part) if isinstance(part, Graph) else part

    def rows(self, match: Pairing | None) -> list[tuple[str, str, list[str]]] | None:
        """For each known source its description, its winner, and the winners that correspond."""
        if self.known is None:
            return None
        # 1 and "1" must stay apart.
        spell: Callable[[Any], str] = str if all(type(it) is str for _, it in self.known) else repr
        return [
            (
                str(source)[:LONGEST_DESCRIPTION],
                spell(winner),
                [str(winner)] if match is None else winner_words(match.get(winner, ())),
            )
            for source, winner in self.known
        ]


def winner_words(winners: str | Iterable[str]) -> list[str]:
    return [winners] if isinstance(winners, str) else list(winners)

"""Moves as the user's objects, and as the words that the compiled module knows them by."""

from __future__ import annotations

from dataclasses import dataclass

from ._instances import Vertex
from ._labels import label
from ._numbering import Numbering


@dataclass(frozen=True)
class GoOn:
    """The move that claims or offers a vertex, and then goes on with the same turn.

    It is needed only where a turn may be longer or shorter: in monotone play, and for Waiter.

    >>> game = solve([{0, 1}, {1, 2}, {2, 3}], monotone=True, first="avoider").play()
    >>> GoOn(0) in game.legal_moves
    True
    """

    vertex: Vertex


def move_word(move: Vertex, numbering: Numbering | None) -> str:
    """A move goes by its place on a board of the user's objects, and otherwise by its name."""
    if isinstance(move, GoOn):
        return move_word(move.vertex, numbering) + "+"
    return label(move) if numbering is None else f"#{numbering.place(move) + 1}"

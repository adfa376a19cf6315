"""Spelling keywords as the command line's options, which the compiled module then parses."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from . import _native
from ._boards import Board, board, has_pattern
from ._graphs import as_graph, is_a
from ._labels import in_order
from ._moves import move_word
from ._numbering import Numbering

Inputs = list[tuple[str, _native.Given]]

PATTERNS = ("pattern", "second_pattern", "source_pattern", "source_second_pattern")
POSITION = ("first_holds", "second_holds", "moves")
# The keywords whose spelling depends on the board.
OF_THE_BOARD = frozenset({*POSITION, "vertices", "claim", "second_sets"})
UNCHANGING = frozenset({str, int, float, bool, type(None)})


def admit(options: Mapping[str, Any], allowed: type) -> None:
    """Refuses a keyword that the TypedDict lacks."""
    known = allowed.__annotations__
    for keyword in options:
        if keyword not in known:
            hints = (f"; did you mean {it!r}?" for it in get_close_matches(keyword, known, n=1))
            raise TypeError(f"unexpected keyword argument {keyword!r}" + "".join(hints))


def call(options: Mapping[str, Any], on: Board | None = None) -> _native.Call:
    # Parsing takes longer than solving a small game.
    if OF_THE_BOARD.isdisjoint(options) and UNCHANGING.issuperset(map(type, options.values())):
        return _plain_call(**options)
    rest = {**options, "vertices": None}
    if on is not None and on.has_own_sets and not has_pattern(options):
        rest["claim"] = None
    return _native.Call(*spelled(rest, on))


@lru_cache(maxsize=256, typed=True)
def _plain_call(**options: object) -> _native.Call:
    return _native.Call(*spelled(options, None))


def spelled(options: Mapping[str, Any], on: Board | None) -> tuple[list[str], Inputs]:
    """The words of a command line, and the values that are boards themselves."""
    words: list[str] = []
    inputs: Inputs = []
    for keyword, value in options.items():
        option = "--" + keyword.replace("_", "-")
        if value is None:
            continue
        if keyword in PATTERNS:
            inputs += ((keyword, board(it, {}).given) for it in _patterns(value))
        elif keyword in ("h0", "second_sets"):
            numbered = on.second_sets if on is not None and keyword == "second_sets" else None
            inputs.append((keyword, numbered or board(value, {}).given))
        elif keyword in POSITION:
            moves = _moves(keyword, value, None if on is None else on.numbering)
            words += [f"{option}={moves}"] if moves else []
        elif is_a(value, "builtins.bool", "numpy.bool", "numpy.bool_"):
            words += [option] if value else []
        else:
            words.append(f"{option}={_word(value)}")
    return words, inputs


def warn(notes: Iterable[str]) -> None:
    """For a public function to call, so that the warning names its caller's line."""
    for note in notes:
        warnings.warn(note, stacklevel=3)


def _word(value: Any) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Mapping):
        return ",".join(f"{key}={each}" for key, each in value.items())
    if isinstance(value, (tuple, list)):
        return ":".join(map(str, value))
    return str(value)


def _patterns(value: Any) -> list[Any]:
    """A list of names, paths or graphs is several patterns. A list of pairs is one."""
    if not isinstance(value, (list, tuple)):
        return [value]
    if not value:
        raise ValueError("the list of patterns is empty")
    is_whole = (isinstance(it, (str, os.PathLike)) or as_graph(it) is not None for it in value)
    return list(value) if all(is_whole) else [value]


def _moves(keyword: str, moves: Any, numbering: Numbering | None) -> str:
    if isinstance(moves, str) and numbering is None:
        return moves
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise TypeError(f"`{keyword}` takes a list, such as [{moves!r}]")
    if isinstance(moves, (set, frozenset)):
        if keyword == "moves" and len(moves) > 1:
            raise TypeError("`moves` takes a list, since their order matters")
        moves = in_order(moves)
    return " ".join(move_word(move, numbering) for move in moves)

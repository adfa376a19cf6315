"""Solving many games at once, on every core."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from itertools import count, islice
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native
from ._boards import Board, board
from ._errors import Error
from ._keywords import admit, call, warn
from ._options import Game, LimitOptions, ManyOptions
from ._result import Result
from ._solving import as_expected

if TYPE_CHECKING:
    from typing_extensions import Unpack

# So many games are read before their results are wanted. A hard one then holds up no thread.
AHEAD = 256

# A game in the stream, or why it could not be put there.
Pending = tuple[Board, _native.Call] | Exception


@overload
def solve_many(
    games: Iterable[Game], *, keep_going: Literal[False] = False, **options: Unpack[ManyOptions]
) -> Iterator[Result]: ...


@overload
def solve_many(
    games: Iterable[Game], *, keep_going: Literal[True], **options: Unpack[ManyOptions]
) -> Iterator[Result | Exception]: ...


def solve_many(
    games: Iterable[Game], *, keep_going: bool = False, **options: Unpack[ManyOptions]
) -> Iterator[Result | Exception]:
    """Solves each game as `solve` does, a thread to a game, and yields the results in order.

    Each game has the limits to itself. A game that fails raises when its turn comes, or with
    `keep_going` has its exception yielded in place of a result.

    >>> cycles = (f"C{length}" for length in range(3, 8))
    >>> [result.winner for result in solve_many(cycles, rules="domination")]
    ['staller', 'staller', 'dominator', 'staller', 'dominator']
    """
    admit(options, ManyOptions)
    if isinstance(games, (str, bytes, os.PathLike)):
        raise TypeError("expected an iterable of games; `avoidcert solve FILE` reads a stream")
    # Every game needs the whole of each value.
    whole = {key: list(it) if isinstance(it, Iterator) else it for key, it in options.items()}
    shared = {*LimitOptions.__annotations__, "replay", "version_1"}
    solver = call({key: value for key, value in whole.items() if key in shared})
    return _results(iter(games), solver, whole, keep_going)


def _results(
    games: Iterator[Game], solver: _native.Call, options: Mapping[str, Any], keep_going: bool
) -> Iterator[Result | Exception]:
    with closing(_native.Stream(solver)) as stream:
        pending = deque(_put(stream, game, options) for game in islice(games, AHEAD))
        for number in count():
            if not pending:
                return
            result = _take(stream, pending.popleft())
            if isinstance(result, Result):
                warn(result._answer.warnings())
            elif not keep_going:
                result.args = (f"games[{number}]: {result}", *result.args[1:])
                raise result
            yield result
            pending.extend(_put(stream, game, options) for game in islice(games, 1))


def _put(stream: _native.Stream, game: Game, options: Mapping[str, Any]) -> Pending:
    try:
        on = board(game, options)
        native = call(options, on)
    except (TypeError, ValueError) as error:
        return error
    stream.put(on.given, native)
    return on, native


def _take(stream: _native.Stream, pending: Pending) -> Result | Exception:
    if isinstance(pending, Exception):
        return pending
    on, native = pending
    answer = stream.take()
    if isinstance(answer, Exception):
        return answer
    try:
        return as_expected(Result(answer, (on.numbering, on.numbering)), native)
    except Error as mismatch:
        return mismatch

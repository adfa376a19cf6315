"""Solving, checking, verifying and reducing one game."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native
from ._boards import Board, board
from ._errors import Mismatch
from ._instances import Vertex
from ._keywords import admit, call, warn
from ._moves import GoOn
from ._numbering import Numbering
from ._options import Game, LimitOptions, Path, ReduceOptions, SolveOptions, VerifyOptions
from ._result import Result

if TYPE_CHECKING:
    from typing_extensions import Unpack

Certificate = bytes | bytearray | memoryview | Path | Result


@overload
def solve(
    game: Game, *, all_moves: Literal[False] = False, **options: Unpack[SolveOptions]
) -> Result: ...


@overload
def solve(
    game: Game, *, all_moves: Literal[True], **options: Unpack[SolveOptions]
) -> dict[Vertex, Result]: ...


def solve(
    game: Game, *, all_moves: bool = False, **options: Unpack[SolveOptions]
) -> Result | dict[Vertex, Result]:
    """Finds who wins a game or formula, and has the checker verify the proof.

    The game is a graph of networkx, Sage or igraph; an iterable of sets; a short name such as
    "sim:6"; a path; or a `Graph`, `Hypergraph` or `Formula`. With bare sets, `vertices` lists the
    whole board, which is otherwise their union.

    The keywords are the options of `avoidcert solve`, with `_` for `-`:

    - the game: rules, first, last, pattern, claim, second_sets, second_pattern
    - domination: neighbourhoods, total
    - turns: bias, monotone, within, timed
    - a position: first_holds, second_holds, moves
    - the question: fewest, threshold, expect, all_moves
    - the proof: replay, version_1, output
    - limits: timeout (seconds), memory (MiB, or as in "8G"), threads, budget
    - a file: format, assume_complete, spaced_names, titles, padded, bipartite

    >>> solve("sim:6").winner
    'second'
    >>> solve([{0, 1}, {1, 2}], vertices=range(4), rules="maker-breaker", fewest=True).turns
    2

    With `all_moves` it gives the result after each legal move.

    >>> after = solve([{0, 1}, {1, 2}], rules="maker-breaker", all_moves=True)
    >>> {move: result.winner for move, result in after.items()}
    {0: 'breaker', 1: 'maker', 2: 'breaker'}
    """
    admit(options, SolveOptions)
    on = board(game, options)
    if all_moves:
        solved = call({**options, "all_moves": True}, on).solve_moves(on.given)
        warn(solved[0][1].warnings())
        return _by_move(solved, on)
    native = call(options, on)
    answer = native.solve(on.given)
    warn(answer.warnings())
    result = Result(answer, (on.numbering, on.numbering))
    _save(result, options)
    return as_expected(result, native)


def check(certificate: Certificate, **options: Unpack[LimitOptions]) -> Result:
    """Has the checker verify a certificate, given as bytes or as a path, or raises `Rejected`.

    That says nothing of which game it is about: read the statement, or use `verify`.

    >>> check(solve("sim:5").certificate).statement
    'Sim on K5 is a draw'
    """
    admit(options, LimitOptions)
    return _checked(certificate, call(options))


def verify(certificate: Certificate, game: Game, **options: Unpack[VerifyOptions]) -> Result:
    """Checks a certificate, and that it settles exactly this game, or raises `Rejected`.

    The game and the keywords are those of `solve`. The result has this game's own vertices.

    >>> certificate = solve("sim:5").certificate
    >>> verify(certificate, "sim:5").winner
    'draw'
    >>> verify(certificate, "sim:6")
    Traceback (most recent call last):
    avoidcert.Mismatch: this is not your game: the certificate has 5 vertices, and your game has 6
    """
    admit(options, VerifyOptions)
    on = board(game, options)
    native = call(options, on)
    checked = _checked(certificate, native)
    answer, places, names_agree = native.verify(checked._answer, on.given)
    warn(answer.warnings())
    own = on.numbering
    if own is not None:
        own = Numbering((own.objects[place] for place in places), own.are_edges)
    elif not names_agree:
        warn(["warning: the vertices match in order, but play will use the certificate's names"])
    numberings = {None: (own, own), 0: (own, None), 1: (None, own)}[answer.side()]
    return as_expected(Result(answer, numberings, checked._path), native)


def reduce(source: Game, to: str, **options: Unpack[ReduceOptions]) -> Result:
    """Applies a construction of Gledel and Oijid, and certifies the winners on both sides.

    The source is a formula or an Avoider-Enforcer game. `to` is "avoider-enforcer", "uniform",
    "avoider-avoider", "domination", "domination-split" or "h-game".

    >>> both = reduce(Formula([("a", 1), ("e", 2)], [[1, 2], [-1, -2]]), "avoider-enforcer")
    >>> both.source.winner, both.target.winner, len(both.target.instance.vertices)
    ('satisfier', 'avoider', 10)
    """
    admit(options, ReduceOptions)
    on = board(source, options)
    answer, notes = call({**options, "to": to}, on).reduce(on.given)
    warn(notes)
    built = None
    if on.numbering is not None:
        # A construction keeps the source's vertices, and adds its own after them.
        objects = on.numbering.objects
        built = Numbering([*objects, *answer.of_side(1).names()[len(objects) :]])
    result = Result(answer, (on.numbering, built))
    _save(result, options)
    return result


def as_expected(result: Result, native: _native.Call) -> Result:
    surprise = native.surprise(result._answer)
    if surprise is None:
        return result
    mismatch = Mismatch(surprise)
    mismatch.result = result
    raise mismatch


def _checked(certificate: Certificate, native: _native.Call) -> Result:
    if isinstance(certificate, Result):
        return certificate
    if isinstance(certificate, (str, os.PathLike)):
        path = os.path.abspath(certificate)
        return Result(native.open(path), (None, None), path)
    if isinstance(certificate, (bytes, bytearray, memoryview)):
        return Result(native.check(bytes(certificate)), (None, None))
    raise TypeError(f"a certificate is bytes or a path, and not {type(certificate).__name__}")


def _save(result: Result, options: Mapping[str, Any]) -> None:
    if options.get("output") is not None:
        result.save(options["output"])


def _by_move(solved: list[tuple[int, _native.Answer]], on: Board) -> dict[Vertex, Result]:
    vertices = solved[0][1].names() if on.numbering is None else on.numbering.objects
    moves = [*vertices, *map(GoOn, vertices)]
    return {moves[made]: Result(answer, (on.numbering, on.numbering)) for made, answer in solved}

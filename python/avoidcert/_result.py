"""A certificate that the checker has accepted, and what it says."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from . import _native
from ._errors import Mismatch
from ._instances import Formula, Instance, parse
from ._keywords import call
from ._match import Match
from ._numbering import Numbering
from ._options import Path

FIGURES = ("turns", "threshold", "outcome")

# The user's objects for a certificate's first game and for its second, where they are known.
Numberings = tuple[Numbering | None, Numbering | None]


class Result:
    """What `solve`, `check`, `verify` and `reduce` give. It can be pickled.

    >>> result = solve("P3xP3", rules="maker-breaker-domination", first="dominator", fewest=True)
    >>> result.winner, result.turns, result.board
    ('dominator', 4, 'the graph P3xP3')
    """

    def __init__(
        self, answer: _native.Answer, numberings: Numberings, path: str | None = None
    ) -> None:
        self._answer = answer
        self._numberings = numberings
        self._path = path
        self._cached_fields: dict[str, Any] = {}

    @property
    def winner(self) -> str | None:
        """A player in lower case, or "draw". It is None if the result names no winner.

        With a deadline, a player may win only by holding out until then; see `timed`.
        """
        return self._answer.winner()

    @property
    def turns(self) -> int | None:
        """With `fewest`, the least number of turns or rounds in which the winner wins."""
        return self._fields.get("turns")

    @property
    def threshold(self) -> int | None:
        """With `threshold`, the least q for which Breaker wins at bias 1:q."""
        return self._fields.get("threshold")

    @property
    def outcome(self) -> str | None:
        """With first="both": who wins both games, or "first" or "second" if the start decides."""
        return self._fields.get("outcome")

    @property
    def timed(self) -> str | None:
        """The player who is not done in time, if a deadline decides the game."""
        return self._fields.get("timed")

    @property
    def board(self) -> str | None:
        """What people call the board, if it was made from a short name."""
        return self._fields.get("board")

    @property
    def statement(self) -> str:
        """What the checker proved, in words."""
        return str(self._fields["statement"])

    @property
    def digest(self) -> str:
        """A hash that names the statement, whatever the proof."""
        return self._answer.digest()

    @property
    def budget(self) -> int:
        """The `budget` that is enough to check the certificate again, usually 1."""
        return int(self._fields.get("budget", 1))

    @property
    def certificate(self) -> bytes:
        """The contents of the certificate's file."""
        return self._answer.certificate()

    @property
    def source(self) -> Result:
        """Of a reduction's two games, the one that it starts from."""
        return self._side(0)

    @property
    def target(self) -> Result:
        """The one that it builds."""
        return self._side(1)

    @property
    def instance(self) -> Instance:
        """The `Formula`, `Graph` or `Hypergraph` of the verified statement, without the rules."""
        vertices = self._answer.names() if self._numbering is None else self._numbering.objects
        return parse(self._answer.instance(), vertices)

    def as_dict(self) -> dict[str, Any]:
        """The fields that `avoidcert solve --json` prints."""
        return dict(self._fields)

    def save(self, path: Path) -> None:
        """Writes the certificate, which `check` loads again. The file is never half written."""
        self._answer.save(path)

    def play(self, strategy: str | None = None) -> Match:
        """Starts a game against the winner's strategy. For a reduction it is the target's.

        A draw has a strategy for each player. `strategy` names the one to play against, which is
        otherwise "second".
        """
        if self._answer.has_sides():
            return self.target.play(strategy)
        numbering = self._numbering
        if self._answer.is_formula():
            formula = self.instance
            assert isinstance(formula, Formula)
            numbering = Numbering(sign * x for _, x in formula.prefix for sign in (1, -1))
        figures = [f"{key}: {self._fields[key]}" for key in FIGURES if key in self._fields]
        return Match(self._answer.play(strategy), numbering, "\n".join([self.statement, *figures]))

    def __repr__(self) -> str:
        return f"<avoidcert.Result: {self.statement}>"

    def _repr_html_(self) -> str:
        return self.play()._repr_html_()

    def __reduce__(self) -> tuple[Callable[..., Result], tuple[Any, ...]]:
        fields = self._fields
        options = {
            "budget": self.budget,
            "fewest": "turns" in fields,
            "threshold": "threshold" in fields,
            "first": "both" if "outcome" in fields else None,
        }
        # A proof in parts stays in its folder.
        path = self._path if self._answer.has_parts() else None
        return _unpickled, (self.certificate, path, options, self._answer.side(), self._numberings)

    @property
    def _fields(self) -> dict[str, Any]:
        # Before Python 3.12 `cached_property` takes a lock, which a forked child could find held.
        if not self._cached_fields:
            self._cached_fields = json.loads(self._answer.fields())
        return self._cached_fields

    @property
    def _numbering(self) -> Numbering | None:
        return self._numberings[self._answer.side() or 0]

    def _side(self, side: int) -> Result:
        return Result(self._answer.of_side(side), self._numberings, self._path)


def _unpickled(
    certificate: bytes,
    path: str | None,
    options: dict[str, Any],
    side: int | None,
    numberings: Numberings,
) -> Result:
    """The certificate is checked again, so a pickle cannot carry a false winner."""
    answer = call(options).check(certificate) if path is None else call(options).open(path)
    if path is not None and answer.certificate() != certificate:
        raise Mismatch(f"{path} has changed since it was pickled")
    return Result(answer if side is None else answer.of_side(side), numberings, path)

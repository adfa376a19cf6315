"""Playing against a certificate's strategy, and showing it."""

from __future__ import annotations

from base64 import b64encode
from html import escape
from typing import NamedTuple

from . import _native
from ._errors import LimitReached
from ._instances import Vertex
from ._moves import GoOn, move_word
from ._numbering import Numbering

UNVERIFIED = "The names are the certificate's own, and are not verified."


class Turn(NamedTuple):
    """Who made a move, and why if it was the strategy."""

    player: str
    move: Vertex
    reason: str | None


class Match:
    """One play between you and a strategy, which `Result.play` starts.

    The strategy moves as soon as it can, so it is your move unless the game is over.

    >>> game = solve([{"a", "b"}, {"b", "c"}], rules="maker-breaker").play()
    >>> game.you, game.moves, game.legal_moves
    ('breaker', ['b'], ['a', 'c'])
    >>> game.play("a")
    ['c']
    >>> game.is_over, game.winner
    (True, 'maker')
    """

    you: str
    """The player whose moves you make."""

    def __init__(self, game: _native.Game, numbering: Numbering | None, title: str) -> None:
        self._game = game
        self._numbering = numbering
        self.you, names, are_verified = game.setup()
        objects = names if numbering is None else numbering.objects
        self._objects = dict(zip(names, objects, strict=True))
        self._title = title if are_verified or numbering is not None else f"{title}\n{UNVERIFIED}"

    def play(self, move: Vertex) -> list[Vertex]:
        """Makes your move, and gives the strategy's replies. An illegal one raises ValueError."""
        replies = self._game.play(move_word(move, self._numbering))
        return [self._move(name) for _, name, _ in replies]

    def restart(self) -> None:
        """Goes back to your first move."""
        self._game.restart()

    @property
    def legal_moves(self) -> list[Vertex]:
        """Yours. There are none once the game is over."""
        return [self._move(name) for name in self._game.legal_moves()]

    @property
    def moves(self) -> list[Vertex]:
        """Both players' moves so far."""
        return [turn.move for turn in self.history]

    @property
    def history(self) -> list[Turn]:
        """The same, each with its player and the strategy's reason."""
        return [Turn(player, self._move(name), why) for player, name, why in self._game.moves()]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._game.state()[0]

    @property
    def winner(self) -> str | None:
        """Who won this play, or "draw". It is None until the end, or if the end names no winner."""
        return self._game.state()[1]

    @property
    def result(self) -> str | None:
        """In words, how the play ended or why its end is already certain."""
        return self._game.state()[2]

    @property
    def idea(self) -> str:
        """In words, how the strategy goes on from here."""
        return self._game.idea()

    def svg(self) -> str:
        """The position and the strategy's plan, as the text of an SVG file."""
        return self._game.svg(self._title)

    def tikz(self) -> str:
        """The same as a tikzpicture."""
        return self._game.tikz(self._title)

    def __repr__(self) -> str:
        return f"<avoidcert.Match: you are {self.you}, after {self.moves!r}>"

    def _repr_html_(self) -> str:
        try:
            # As an image, its style cannot reach the rest of the notebook.
            source = "data:image/svg+xml;base64," + b64encode(self.svg().encode()).decode()
            picture = f'<img alt="The board" style="max-width: 100%" src="{source}">'
        except LimitReached as limit:
            picture = f"<p>No picture: {escape(str(limit))}</p>"
        title = escape(self._title).replace("\n", "<br>")
        # The classes keep MathJax from reading a `$` in a name.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p>{title}</p>{picture}'
            f'<pre style="white-space: pre-wrap">{escape(self.idea)}</pre></div>'
        )

    def _move(self, name: str) -> Vertex:
        return self._objects[name] if name in self._objects else GoOn(self._objects[name[:-1]])

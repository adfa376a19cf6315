"""The exceptions. Bad input raises ValueError or TypeError instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._result import Result


class Error(Exception):
    """What the other exceptions have in common."""

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""


class LimitReached(Error):
    """A limit was reached, which says nothing about the game.

    `kind` is "time", "memory", "checker", "size" or "threads". If the search ended but its check
    did not, `unchecked` has the bytes to give to `check`.
    """

    def __init__(self, message: str, kind: str, unchecked: bytes | None = None) -> None:
        super().__init__(message, kind)
        self.kind = kind
        self.unchecked = unchecked


class Rejected(Error):
    """The certificate does not prove what was wanted. `rule` names the rule that it breaks."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class Mismatch(Rejected):
    """The certificate is valid, but is about another game, or has another winner than `expect`.

    In the second case `result` has what was found.
    """

    result: Result | None = None

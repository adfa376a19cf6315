"""Solves positional games, and proves each winner by a certificate that a small checker verifies.

>>> result = solve([{0, 1}, {1, 2}], rules="maker-breaker")
>>> result.winner, result.play().moves
('maker', [1])
>>> check(result.certificate).digest == result.digest
True
"""

from ._errors import Error, LimitReached, Mismatch, Rejected
from ._folders import audit, ledger, report
from ._instances import Formula, Graph, Hypergraph
from ._many import solve_many
from ._match import Match, Turn
from ._moves import GoOn
from ._native import VERSION
from ._result import Result
from ._solving import check, reduce, solve, verify
from ._sweep import Counterexample, Sweep, sweep

__version__: str = VERSION
__all__ = [
    "Counterexample",
    "Error",
    "Formula",
    "GoOn",
    "Graph",
    "Hypergraph",
    "LimitReached",
    "Match",
    "Mismatch",
    "Rejected",
    "Result",
    "Sweep",
    "Turn",
    "audit",
    "check",
    "ledger",
    "reduce",
    "report",
    "solve",
    "solve_many",
    "sweep",
    "verify",
]

# Tracebacks then name no private module.
for _exception in (Error, LimitReached, Mismatch, Rejected):
    _exception.__module__ = __name__

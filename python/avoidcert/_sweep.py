"""Testing a reduction that is a Python function."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _native
from ._boards import board, has_pattern
from ._keywords import admit, spelled, warn
from ._options import Game, Path, SweepOptions
from ._result import Result
from ._sources import Pairing, Sources, winner_words

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Counterexample:
    """A source whose winner does not correspond to its target's."""

    source: Any
    """As the function got it. It has been shrunk, unless it is one of the `known`."""
    source_winner: str
    target_winner: str
    result: Result
    """The certificate of both winners, or for a known source of the target's alone."""
    is_minimal: bool
    """Whether it was shrunk until each further removal was seen to lose the mismatch."""


@dataclass(frozen=True, repr=False)
class Sweep:
    """What `sweep` found. It prints as the command's summary, and is true if it `passed`."""

    passed: bool
    """Whether some source was tested, and every one that was tested agreed."""
    sources_certified: bool
    """False for `known` sources, whose winners are your word. The targets' are always certified."""
    tried: int
    agreed: int
    others: dict[str, int]
    """A count for each other kind of result, such as "mismatch" or "undecided"."""
    source_winners: dict[str, int]
    target_winners: dict[str, int]
    counterexample: Counterexample | None
    json: str = field(compare=False)
    """What `avoidcert sweep --json` prints, and `avoidcert merge` reads."""
    _words: str = field(compare=False)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self._words.rstrip()


def sweep(
    reduction: Callable[[Any], Game] | str,
    sources: Iterable[Game] | Path | None = None,
    *,
    known: Iterable[tuple[Any, Any]] | None = None,
    match: Pairing | None = None,
    **options: Unpack[SweepOptions],
) -> Sweep:
    """Tests that a reduction keeps the winner, and shrinks the first source on which it does not.

    `reduction` takes a source and returns its target, as any game that `solve` takes; or it names
    a built-in construction. The keywords are the options of `avoidcert sweep`. By default the
    sources are random formulas, and the target is played as Avoider-Enforcer.

    >>> def add_an_isolated_vertex(source):
    ...     return Hypergraph([*source.vertices, "new"], source.sets)
    >>> found = sweep(add_an_isolated_vertex, vertices=4)
    >>> found.passed, found.counterexample.source
    (False, Hypergraph(vertices=[1], sets=[frozenset({1})]))

    `sources` gives your own formulas, graphs or sets, or a file of them. `known` gives pairs of any
    object and its winner. Those winners are not certified, and `match` says which of the target's
    correspond to each.

    >>> def singletons(count):
    ...     return [{vertex} for vertex in range(count)]
    >>> known = [(0, "none"), (1, "some"), (2, "some")]
    >>> match = {"some": "maker", "none": "breaker"}
    >>> found = sweep(singletons, known=known, match=match, rules="maker-breaker")
    >>> found.passed, found.sources_certified
    (True, False)
    """
    admit(options, SweepOptions)
    keywords: dict[str, Any] = dict(options)
    # With no pattern, `claim` says what the members of a target's own sets are.
    is_of_sets = callable(reduction) and options.get("claim") and not has_pattern(options)
    if is_of_sets:
        del keywords["claim"]
    if isinstance(reduction, str):
        keywords["to"] = reduction
    elif callable(reduction):
        keywords["reduction"] = getattr(reduction, "__name__", type(reduction).__name__)
    else:
        raise TypeError("the reduction is a function, or the name of a built-in construction")
    if known is not None and (sources is not None or isinstance(reduction, str)):
        raise TypeError("`known` takes the place of `sources`, and needs a function")
    if not isinstance(match, Mapping | None):
        raise TypeError('`match` is a dictionary, such as {"satisfier": "enforcer"}')
    pool = Sources(sources, known)
    if known is None and match is not None:
        keywords["match"] = ",".join(f"{it}={to}" for it in match for to in winner_words(match[it]))
    words, inputs = spelled(keywords, None)
    # A file, for the parser, which then refuses the options of random sources.
    words += [] if sources is None and known is None else ["-"]
    inputs += (("sources", it.given) for it in pool.boards)

    errors: dict[int, Exception] = {}
    of_target = {keyword: options.get(keyword) for keyword in ("rules", "pattern", "claim")}

    def build(number: int, text: str, names: list[str]) -> _native.Given | str:
        assert not isinstance(reduction, str)
        try:
            target = board(reduction(pool.get(number, text, names)), of_target)
            if is_of_sets and not target.has_own_sets:
                raise ValueError("`claim` needs a pattern, or a target that is a list of sets")
            return target.given
        except Exception as error:
            if not options.get("keep_going"):
                errors.setdefault(number, error)
            return f"{type(error).__name__}: {error}"

    text, in_words, passed, answer, notes = _native.sweep(words, inputs, pool.rows(match), build)
    summary = json.loads(text)
    if not options.get("keep_going"):
        _raise_any_failure(summary["findings"], errors)
    warn(notes)
    found = summary["counterexample"]
    counts = ("tried", "agreed", "others", "source_winners", "target_winners")
    return Sweep(
        passed=passed,
        sources_certified=known is None,
        counterexample=None if answer is None else _counterexample(found, answer, pool),
        json=text,
        _words=in_words,
        **{key: summary[key] for key in counts},
    )


def _raise_any_failure(findings: Iterable[Any], errors: Mapping[int, Exception]) -> None:
    for finding in findings:
        if finding["kind"] == "crash":
            raise errors[finding["number"]]
        if finding["kind"] == "nonsense":
            raise ValueError(f"the target of source {finding['number']}: {finding['cause']}")


def _counterexample(found: Any, answer: _native.Answer, pool: Sources) -> Counterexample:
    return Counterexample(
        pool.get(found["number"], found["input"], found.get("names", [])),
        found["source_winner"],
        found["target_winner"],
        Result(answer, (None, None)),
        pool.known is None and found["unsettled_removals"] == 0,
    )

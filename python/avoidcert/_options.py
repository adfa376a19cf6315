"""The keywords of each call. They are the command line's options, with `_` for `-`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from ._instances import Vertex

Path = str | os.PathLike[str]
# A graph of any library, an iterable of sets, a short name, a path, or one of our own instances.
Game = Any
Bias = str | tuple[int, int] | Mapping[str, int]


class LimitOptions(TypedDict, total=False):
    timeout: float | None
    memory: str | float | None
    threads: int | None
    budget: int | None


class ReadOptions(TypedDict, total=False):
    format: str | None
    assume_complete: bool
    spaced_names: bool
    titles: bool
    padded: bool
    bipartite: int | None


class StartOptions(TypedDict, total=False):
    first: str | None
    last: str | None


class RulesOptions(StartOptions, total=False):
    rules: str | None
    pattern: Game
    claim: str | None
    second_sets: Game
    second_pattern: Game
    bias: Bias | None
    monotone: bool
    within: int | None
    timed: str | None
    neighbourhoods: bool
    total: bool
    first_holds: Iterable[Vertex] | None
    second_holds: Iterable[Vertex] | None
    moves: Iterable[Vertex] | None


class ConstructionOptions(TypedDict, total=False):
    k: int | None
    h0: Game


class VerifyOptions(LimitOptions, ReadOptions, RulesOptions, total=False):
    vertices: Iterable[Vertex] | None
    fewest: bool
    threshold: bool
    expect: str | None


class ManyOptions(VerifyOptions, total=False):
    replay: bool
    version_1: bool


class SolveOptions(ManyOptions, total=False):
    output: Path | None


class ReduceOptions(LimitOptions, ReadOptions, StartOptions, ConstructionOptions, total=False):
    vertices: Iterable[Vertex] | None
    replay: bool
    output: Path | None


class SweepOptions(LimitOptions, ReadOptions, RulesOptions, ConstructionOptions, total=False):
    source: str | None
    prefix: str | None
    variables: int | None
    rounds: int | None
    vertices: int | None
    width: int | None
    min_width: int | None
    count: int | None
    seed: int | None
    all: bool
    max_clauses: int | None
    max_edges: int | None
    source_rules: str | None
    source_first: str | None
    source_last: str | None
    source_pattern: Game
    source_claim: str | None
    source_second_pattern: Game
    source_bias: Bias | None
    source_monotone: bool
    source_within: int | None
    source_timed: str | None
    source_neighbourhoods: bool
    source_total: bool
    target_format: str | None
    shard: str | None
    keep_going: bool

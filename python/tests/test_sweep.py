"""Sweeps whose reduction is a function."""

import json
import pathlib
import random
import re
import threading
from functools import cache
from itertools import product

import networkx as nx
import pytest
import reference
from avoidcert import Formula, Hypergraph, sweep, verify

pytestmark = pytest.mark.filterwarnings("ignore:warning. one-sided")


def same(source):
    return source


def without_last_clause(formula):
    return Formula(formula.prefix, formula.clauses[:-1])


def test_a_function_finds_what_the_same_command_finds(command):
    found = sweep(without_last_clause, target_format="qdimacs", seed=3)
    script = "awk '/^p/ { $4 -= ($4 > 0); n = $4 } /^[pae]/ || n-- > 0'"
    words = "--target-format", "qdimacs", "--seed", 3, "--json"
    printed = json.loads(command("sweep", "--reduction", script, *words, code=1))
    assert json.loads(found.json) | {"sweep": None} == printed | {"sweep": None}
    assert not found and found.sources_certified and found.counterexample.is_minimal

    source, result = found.counterexample.source, found.counterexample.result
    assert not reference.is_true(source.prefix, source.clauses)
    assert verify(result.certificate, without_last_clause(source)).winner == "satisfier"


def test_the_function_runs_on_the_calling_thread_alone():
    threads = set()

    def noting(source):
        threads.add(threading.current_thread())
        return source

    found = sweep(noting, vertices=5, count=40, threads=4)
    assert (found.passed, found.agreed, threads) == (True, 40, {threading.current_thread()})
    assert found.source_winners == found.target_winners == {"avoider": 20, "enforcer": 20}


def test_ones_own_graphs_come_to_the_function_as_they_were_and_are_shrunk():
    def open_neighbourhoods(graph):
        assert all(graph.nodes[vertex]["kept"] for vertex in graph)
        return Hypergraph(graph, [graph[vertex] for vertex in graph])

    graphs = [nx.grid_2d_graph(1, 3), nx.grid_2d_graph(1, 6)]
    for graph in graphs:
        nx.set_node_attributes(graph, True, "kept")
    options = {"source_rules": "maker-breaker-domination", "rules": "maker-breaker"}
    found = sweep(open_neighbourhoods, graphs, **options).counterexample
    assert (found.source_winner, found.target_winner) == ("dominator", "maker")
    assert nx.is_isomorphic(found.source, nx.path_graph(2)) and set(found.source) < set(graphs[1])
    assert len(graphs[1]) == 6


def test_sources_come_from_a_file_and_shards_merge(command):
    pathlib.Path("it.g6").write_text("A_\nBw\nCF\n")
    options = {"source_rules": "domination", "rules": "domination"}
    for shard in (1, 2):
        found = sweep(same, "it.g6", shard=f"{shard}/2", **options)
        pathlib.Path(f"{shard}.json").write_text(found.json)
    assert "agreed: 3" in command("merge", "1.json", "2.json")


def test_a_built_in_construction_is_named():
    assert sweep("domination", rounds=1, count=8).target_winners == {"dominator": 4, "staller": 4}


def first_wins_geography(graph):
    """The token starts on 0, and whoever cannot move it to a new vertex loses."""

    @cache
    def wins(at, visited):
        return any(not wins(to, visited | {to}) for to in graph[at] if to not in visited)

    return wins(0, frozenset({0}))


def short_geography(seed):
    """Every play has at most three moves."""
    dice, layers = random.Random(seed), [[0], [1, 2], [3, 4], [5]]
    graph = nx.DiGraph()
    graph.add_nodes_from(range(6))
    arcs = (arc for pair in zip(layers, layers[1:], strict=False) for arc in product(*pair))
    graph.add_edges_from(arc for arc in arcs if dice.random() < 0.6)
    return graph


def to_formula(graph):
    """Variable 1 is the first move, and variable 2 the reply."""
    clauses = []
    for (first, chosen), (reply, answered) in product([(1, 1), (2, -1)], [(3, 2), (4, -2)]):
        is_lost = graph.has_edge(first, reply) and not graph.has_edge(reply, 5)
        if is_lost or not graph.has_edge(0, first):
            clauses.append([-chosen, -answered])
    return Formula([("e", 1), ("a", 2)], clauses)


GEOGRAPHY = [(graph, first_wins_geography(graph)) for graph in map(short_geography, range(40))]
TO_FORMULA = {"match": {True: "satisfier", False: "falsifier"}, "target_format": "qdimacs"}


def test_known_sources_are_tested_and_said_not_to_be_certified():
    found = sweep(to_formula, known=GEOGRAPHY, **TO_FORMULA)
    assert (found.passed, found.agreed, found.sources_certified) == (True, 40, False)
    assert min(found.source_winners["True"], found.source_winners["False"]) > 5
    assert "NOT certified" in str(found) and json.loads(found.json)["sweep"]["sources_on_trust"]


def test_a_known_source_is_its_own_counterexample():
    def faulty(graph):
        return without_last_clause(to_formula(graph))

    found = sweep(faulty, known=GEOGRAPHY, **TO_FORMULA)
    wrong = found.counterexample
    assert not found and wrong.source is GEOGRAPHY[found.tried - 1][0] and not wrong.is_minimal
    assert (wrong.source_winner, wrong.result.winner) == ("False", "satisfier")


def test_the_functions_own_exception_is_raised_unless_the_sweep_keeps_going():
    def failing(source):
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        sweep(failing, count=5)
    found = sweep(failing, count=5, keep_going=True)
    assert (found.passed, found.others) == (False, {"crash": 5})


def test_an_exception_while_shrinking_does_not_lose_the_counterexample():
    def fragile(formula):
        assert len(formula.prefix) == 4
        return without_last_clause(formula)

    assert not sweep(fragile, target_format="qdimacs").counterexample.is_minimal


def test_an_undecided_game_is_no_pass():
    found = sweep(lambda _: "K11", known=[(0, "avoider")], pattern="C5", timeout=0)
    assert (found.passed, found.others) == (False, {"undecided": 1})


@pytest.mark.parametrize(
    ("arguments", "keywords", "kind", "cause"),
    [
        ([same], {}, ValueError, "and not avoider or enforcer; see --target-format"),
        ([lambda _: None], {}, TypeError, "not NoneType"),
        ([lambda _: nx.path_graph(3)], {"claim": "edges"}, ValueError, "needs a pattern"),
        ([same], {"match": "satisfier=avoider"}, TypeError, "is a dictionary"),
        ([same, []], {}, ValueError, "no source"),
        ([same, [[{0}]]], {"count": 3}, ValueError, "cannot be used with"),
        ([same], {"known": [([{0}], True)]}, ValueError, "pair `True` with avoider or enforcer"),
        ([same], {"known": [([{0}], 1)], "match": {2: "avoider"}}, ValueError, "must pair `1`"),
        (
            [same],
            {"known": [([{0}], 1)], "match": {1: ["avoider", "enforcer"]}},
            ValueError,
            "tests nothing",
        ),
        (["uniform"], {"known": [(0, "avoider")]}, TypeError, "needs a function"),
    ],
)
def test_a_sweep_that_cannot_test_anything_is_refused(arguments, keywords, kind, cause):
    with pytest.raises(kind, match=re.escape(cause)):
        sweep(*arguments, **keywords)

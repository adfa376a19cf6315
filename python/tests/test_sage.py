"""Real Sage objects, from passagemath."""

import random

import pytest
import reference
from avoidcert import Formula, solve, sweep, verify
from sage.all__sagemath_graphs import DiGraph, Graph, Integer, graphs
from sage.combinat.designs.incidence_structures import IncidenceStructure

DOMINATION = {"rules": "maker-breaker-domination"}


def test_a_graph_is_played_on_its_own_vertices():
    graph = graphs.KneserGraph(5, 2)
    result = solve(graph, first="dominator", fewest=True, **DOMINATION)
    held = reference.play_out(result.play(), random.Random(0))["dominator"]
    assert graph.is_dominating(held) and len(held) <= result.turns
    assert (
        verify(
            result.certificate,
            graph.copy(immutable=True),
            first="dominator",
            fewest=True,
            **DOMINATION,
        ).turns
        == result.turns
    )


def test_small_graphs_have_the_winner_of_brute_force():
    for graph in (graphs.RandomGNP(6, 0.5, seed=seed) for seed in range(20)):
        assert solve(graph, **DOMINATION).winner == reference.domination_winner(graph, "staller")


def test_its_integers_serve_as_vertices_literals_and_keywords():
    one, two, three = map(Integer, (1, 2, 3))
    result = solve(
        [{one, two}, {two, three}], rules="maker-breaker", within=two, timeout=Integer(60)
    )
    assert result.play().moves[0] is two
    assert solve(Formula([("a", one)], [[one]])).winner == "falsifier"


def test_labelled_edges_may_be_given_either_way_round():
    graph = graphs.CompleteGraph(5)
    triangles = [
        [(a, b), (b, c), (c, a, None)]
        for a, b, c in graph.subgraph_search_iterator(graphs.CycleGraph(3), return_graphs=False)
    ]
    own = solve(triangles, vertices=graph.edges(), rules="maker-breaker", fewest=True)
    built = solve(graph, pattern=graphs.CycleGraph(3), rules="maker-breaker", fewest=True)
    assert own.turns == built.turns == 4


def test_a_design_keeps_its_isolated_points():
    assert solve(IncidenceStructure(1, [[0]])).winner == "enforcer"
    assert solve(IncidenceStructure(2, [[0]])).winner == "avoider"


def test_a_sweep_hands_back_sage_graphs():
    options = {"source_rules": "maker-breaker-domination", **DOMINATION}
    found = sweep(Graph.complement, [graphs.PathGraph(3), graphs.CompleteGraph(5)], **options)
    assert found.counterexample.source.is_isomorphic(Graph(2))


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (DiGraph([(0, 1)]), "directed"),
        (Graph([(0, 1), (0, 1)], multiedges=True), "parallel edges"),
        (list(graphs.PathGraph(3).edges()), "edges with labels"),
    ],
)
def test_what_would_be_another_game_is_refused(game, cause):
    with pytest.raises(ValueError, match=cause):
        solve(game, **DOMINATION)

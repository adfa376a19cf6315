"""Many games at once."""

from itertools import count, islice

import networkx as nx
import pytest
from avoidcert import LimitReached, Mismatch, solve, solve_many

DOMINATION = {"rules": "maker-breaker-domination"}


@pytest.mark.parametrize("threads", [1, 3])
def test_the_results_are_those_of_a_loop_and_in_order(threads):
    graphs = nx.graph_atlas_g()[1:700]
    results = solve_many(graphs, threads=threads, **DOMINATION)
    assert [it.digest for it in results] == [solve(it, **DOMINATION).digest for it in graphs]


def test_an_endless_stream_is_read_only_so_far_ahead():
    numbers = count()
    games = ([{number, "x"}, {number, "y"}] for number in numbers)
    results = islice(solve_many(games, rules="maker-breaker"), 1000)
    assert [it.play().moves for it in results] == [[number] for number in range(1000)]
    assert next(numbers) < 2000


def test_a_failure_costs_no_other_game():
    games = ["sim:5", "sim:11", nx.DiGraph(), "nonsense", "sim:6", "sim:4"]
    results = list(solve_many(games, keep_going=True, memory=15, expect="draw"))
    kinds = [type(it) for it in results[1:5]]
    assert kinds == [LimitReached, ValueError, ValueError, Mismatch]
    assert (results[0].winner, results[1].kind, results[5].winner) == ("draw", "memory", "draw")


def test_a_failure_raises_in_its_turn_and_names_its_game():
    results = solve_many(["sim:5", nx.DiGraph()])
    assert next(results).winner == "draw"
    with pytest.raises(ValueError, match=r"games\[1\]: the graph is directed"):
        next(results)


def test_an_iterator_as_a_keyword_serves_every_game():
    results = solve_many([[{0, 1}]] * 3, first_holds=iter([0]), rules="maker-breaker")
    assert [it.winner for it in results] == ["maker"] * 3


def test_a_name_is_not_taken_for_many_games():
    with pytest.raises(TypeError, match="an iterable of games"):
        solve_many("K4")

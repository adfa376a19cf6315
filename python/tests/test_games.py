"""What can be given as a game, and that it is the game that gets certified."""

import os
import pathlib
import random
import re
from itertools import combinations, permutations

import avoidcert
import igraph
import networkx as nx
import pytest
import reference
from avoidcert import Formula, Graph, Hypergraph, solve

DOMINATION = {"rules": "maker-breaker-domination"}


class Opaque:
    pass


# Many of these print alike, or cannot be a name in a file.
AWKWARD = [
    1,
    "1",
    -1,
    "a b",
    "a_b",
    "",
    "#2",
    "a+",
    "a-b",
    "\0",
    "\ud800",
    "\u202e",
    "é",
    "e\u0301",
]
AWKWARD += [None, 2.5, (0, 1), (1, 0), ("0", 1), (), frozenset({1, "x"}), b"1", Opaque(), Opaque()]


@pytest.mark.parametrize("seed", range(60))
def test_any_hashable_objects_are_vertices_and_come_back_themselves(seed):
    dice = random.Random(seed)
    vertices = dice.sample(AWKWARD, dice.randint(3, 8))
    sets = [set(dice.sample(vertices, dice.randint(2, 3))) for _ in range(dice.randint(1, 5))]
    rules = dice.choice(["maker-breaker", "avoider-enforcer"])
    first = dice.choice(rules.split("-"))
    result = solve(iter(sets), vertices=vertices, rules=rules, first=first)
    assert result.winner == reference.winner(vertices, sets, rules, first)

    held = reference.play_out(result.play(), dice)
    assert all(any(move is it for it in vertices) for moves in held.values() for move in moves)
    is_completed = reference.completes(frozenset(held.get(rules.split("-")[0], [])), sets)
    assert is_completed == (result.winner in ("maker", "enforcer"))


def test_every_small_graph_has_the_winner_of_brute_force_in_each_library():
    for graph in nx.graph_atlas_g()[1:53]:
        for first in ("staller", "dominator"):
            wanted = reference.domination_winner(graph, first)
            forms = graph, igraph.Graph.from_networkx(graph), Graph(list(graph), list(graph.edges))
            assert [solve(it, first=first, **DOMINATION).winner for it in forms] == [wanted] * 3


def test_igraph_vertices_go_by_their_names():
    star = igraph.Graph.Formula("hub-a, hub-b, hub-c")
    assert solve(star, first="dominator", **DOMINATION).play().moves == ["hub"]


def test_an_isolated_vertex_is_kept():
    graph = nx.path_graph(2)
    assert solve(graph, **DOMINATION).winner == "dominator"
    graph.add_node("alone")
    assert solve(graph, **DOMINATION).winner == "staller"
    assert solve([{0}]).winner == "enforcer"
    assert solve([{0}], vertices=[0, 1]).winner == "avoider"
    assert solve(Hypergraph([0, 1], [{0}])).winner == "avoider"


@pytest.mark.parametrize("seed", range(25))
def test_edges_may_be_given_either_way_round(seed):
    dice = random.Random(seed)
    graph = nx.relabel_nodes(nx.gnm_random_graph(5, 8, seed), {0: -1, 1: "a-b", 2: (0, 1)})
    triangles = reference.triangles(graph)
    edges = [frozenset(edge) for edge in graph.edges]
    taken = dice.choice(edges)
    wanted = reference.winner(edges, triangles, "maker-breaker", "maker", ([taken], []))

    def flipped(edge):
        return tuple(dice.sample(list(edge), 2))

    sets = [[flipped(edge) for edge in triangle] for triangle in triangles]
    options = {"rules": "maker-breaker", "first_holds": [flipped(taken)]}
    for result in (
        solve(graph, pattern="K3", **options),
        solve(graph, pattern=[nx.cycle_graph(3), "K4"], **options),
        solve(sets, vertices=graph.edges, **options),
        solve(sets, vertices=graph, claim="edges", **options),
        solve(sets, vertices=list(graph.edges), claim="edges", **options),
    ):
        assert result.winner == wanted
        game = result.play()
        assert set(game.legal_moves) <= set(graph.edges)
        while not game.is_over:
            game.play(flipped(dice.choice(game.legal_moves)))
        makers = {frozenset(turn.move) for turn in game.history if turn.player == "maker"}
        assert reference.completes(makers | {taken}, triangles) == (wanted == "maker")


def test_pairs_are_edges_or_vertices_as_the_user_says():
    sets = [[(0, 1)], [(1, 0)]]
    assert solve(sets, claim="edges").instance.vertices == [(0, 1)]
    assert solve(sets, claim="vertices").instance.vertices == [(0, 1), (1, 0)]
    cells = [[(0, 0), (0, 1)], [(0, 0), (1, 0)]]
    assert solve(cells, rules="maker-breaker").play().moves == [(0, 0)]


def test_sims_triangles_as_ones_own_sets():
    sets = [[(a, b), (b, c), (c, a)] for a, b, c in combinations(range(6), 3)]
    assert solve(sets, claim="edges", rules="avoider-avoider").winner == "second"


def test_the_second_players_sets_share_the_board():
    result = solve([{"a", "b"}], second_sets=iter([{"c"}, {"d"}]), rules="maker-maker")
    assert (result.winner, result.instance.vertices) == ("second", ["a", "b", "c", "d"])


def test_sets_have_the_digest_of_their_file_whatever_their_order_and_the_hash_seed(script):
    pathlib.Path("sets.txt").write_text("v2 v10 a\nv10 b\n")
    wanted = solve(pathlib.Path("sets.txt")).digest
    assert solve("sets.txt").digest == wanted
    for one in permutations(["v2", "v10", "a"]):
        assert solve([("b", "v10"), one]).digest == wanted
    code = 'print(avoidcert.solve({frozenset("abc"), frozenset("cd")}).certificate.hex())'
    runs = [script(code, {**os.environ, "PYTHONHASHSEED": seed}) for seed in "123"]
    assert runs == runs[:1] * 3


@pytest.mark.parametrize("seed", range(20))
def test_a_formula_is_played_by_its_literals(seed):
    dice = random.Random(seed)
    prefix = [(dice.choice("ae"), variable) for variable in dice.sample(range(1, 5), 4)]
    clauses = [[dice.choice((x, -x)) for x in dice.sample(range(1, 5), 2)] for _ in range(3)]
    result = solve(Formula(prefix, clauses))
    assert (result.winner == "satisfier") == reference.is_true(prefix, clauses)
    chosen = sum(reference.play_out(result.play(), dice).values(), [])
    assert reference.is_true([], clauses, frozenset(chosen)) == (result.winner == "satisfier")


def test_a_doubtful_reading_of_a_graph_is_noted_at_the_callers_line():
    with pytest.warns(UserWarning, match="the edges of the graph are the losing sets") as noted:
        solve(nx.path_graph(3))
    assert noted[0].filename == __file__


@pytest.mark.parametrize(
    ("game", "options", "kind", "cause"),
    [
        (nx.DiGraph([(0, 1)]), DOMINATION, ValueError, "directed"),
        (igraph.Graph([(0, 1)], directed=True), DOMINATION, ValueError, "directed"),
        ("K4", {"pattern": nx.DiGraph([(0, 1)])}, ValueError, "directed"),
        (nx.MultiGraph([(0, 1), (1, 0)]), DOMINATION, ValueError, "parallel edges"),
        (nx.Graph([(0, 0)]), DOMINATION, ValueError, "loop at `0`"),
        (Graph([0], [(0, 1)]), DOMINATION, ValueError, "1 is on an edge, but not among"),
        (nx.path_graph(2), {"vertices": [0, 1]}, TypeError, "goes only with sets"),
        ([[(0, 1)], [(1, 0)]], {}, ValueError, "one edge or two vertices"),
        ([[(1, 0)]], {"vertices": [(0, 1)]}, ValueError, 'give claim="edges"'),
        ([[1]], {"claim": "edges"}, ValueError, "expected an edge"),
        ([{0, 5}], {"vertices": range(3)}, ValueError, "5 is not on the board"),
        ([{0}], {"vertices": [0, 0]}, ValueError, "0 is on the board twice"),
        ([{0}], {"vertices": 3}, TypeError, "as in range(4)"),
        ([[0, 1, 1], [1, 0, 0]], {}, ValueError, "a vertex twice"),
        ([[0, float("nan")]], {}, ValueError, "a missing value"),
        ([(0, 1, None)], {}, ValueError, "edges with labels"),
        ({0: [1], 1: [0]}, {}, TypeError, "not dict"),
        (["ab", "bc"], {}, TypeError, "expected a set of vertices, and not 'ab'"),
        ([1, 2], {}, TypeError, "expected a set of vertices, and not 1"),
        ([[[0]]], {}, TypeError, "unhashable"),
        (None, {}, TypeError, "not NoneType"),
        ("-", {}, ValueError, "./-"),
        ("nonsense", {}, ValueError, "no file, board or graph has this name"),
        (pathlib.Path("K3"), {}, ValueError, "K3: "),
        (Formula([], [[1, 0, 2]]), {}, ValueError, "0 is no literal"),
        (Formula([("x", 1)], []), {}, ValueError, '"a" or "e"'),
        ([range(70_000)], {}, avoidcert.LimitReached, "limit on vertices"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(game, options, kind, cause):
    with pytest.raises(kind, match=re.escape(cause)):
        solve(game, **options)

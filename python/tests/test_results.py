"""Checking, verifying, reducing, storing, playing and showing a result."""

import base64
import copy
import pathlib
import pickle
import random
import re
import subprocess
from xml.etree import ElementTree

import avoidcert
import networkx as nx
import pytest
import reference
from avoidcert import Formula, GoOn, Mismatch, Rejected, check, reduce, solve, verify

FEWEST = {"rules": "maker-breaker-domination", "first": "dominator", "fewest": True}
ROOT = pathlib.Path(__file__).parents[2]


def test_a_certificate_passes_both_checkers_commands_and_loads_again(command):
    result = solve(nx.petersen_graph(), **FEWEST)
    result.save("it.cert")
    assert subprocess.run(["avoidcert-check", "it.cert"], capture_output=True).returncode == 0
    nx.write_graph6(nx.petersen_graph(), "it.g6")
    words = "--rules maker-breaker-domination --first dominator --fewest".split()
    assert f"fewest turns: {result.turns}" in command("verify", "it.cert", "it.g6", *words)
    for stored in ("it.cert", pathlib.Path("it.cert"), bytearray(result.certificate)):
        assert check(stored).as_dict() == result.as_dict()


def test_a_damaged_certificate_is_rejected_by_a_rule():
    certificate = solve("sim:6").certificate
    with pytest.raises(Rejected, match="rejected by rule") as raised:
        check(certificate[:-9])
    assert f"`{raised.value.rule}`" in str(raised.value)
    with pytest.raises(TypeError, match="bytes or a path"):
        check(7)


@pytest.mark.parametrize(
    ("graph", "changes", "cause"),
    [
        (nx.cycle_graph(5), {}, "the certificate lacks your edge {0 4}"),
        (nx.path_graph(6), {}, "has 5 vertices, and your game has 6"),
        (nx.path_graph(5), {"first": "staller"}, "in that order"),
        (nx.path_graph(5), {"fewest": False}, "as the source"),
        (nx.path_graph(5), {"expect": "staller"}, "but the winner is dominator"),
    ],
)
def test_another_game_is_rejected(graph, changes, cause):
    certificate = solve(nx.path_graph(5), **FEWEST).certificate
    with pytest.raises(Mismatch, match=re.escape(cause)):
        verify(certificate, graph, **FEWEST | changes)


@pytest.mark.parametrize("seed", range(10))
def test_a_verified_strategy_plays_on_the_graph_that_was_given(seed):
    dice = random.Random(seed)
    graph = nx.gnm_random_graph(6, 13, seed)
    shuffled = nx.Graph()
    shuffled.add_nodes_from(dice.sample(list(graph), 6))
    shuffled.add_edges_from(dice.sample(list(graph.edges), 13))
    # The first matches by name, and the second only in order.
    for same in (shuffled, nx.relabel_nodes(graph, dict(enumerate([5, 3, 4, 0, 2, 1])))):
        options = {"rules": "maker-breaker", "pattern": "K3"}
        result = verify(solve(graph, **options).certificate, same, **options)
        makers = frozenset(map(frozenset, reference.play_out(result.play(), dice)["maker"]))
        assert reference.completes(makers, reference.triangles(same)) == (result.winner == "maker")

        result = verify(solve(graph, **FEWEST).certificate, same, **FEWEST)
        held = reference.play_out(result.play(), dice)["dominator"]
        assert nx.is_dominating_set(same, held) and len(held) <= result.turns


def test_a_reduction_certifies_both_sides_and_gives_its_target():
    formula = Formula([("a", 1), ("e", 2)], [[1, 2], [-2]])
    both = reduce(formula, "avoider-enforcer")
    target = both.target.instance
    assert (both.source.winner, both.source.instance) == ("falsifier", formula)
    assert (
        reference.winner(target.vertices, target.sets, "avoider-enforcer", "avoider") == "enforcer"
    )
    assert verify(both.certificate, target).winner == both.target.winner == "enforcer"
    assert check(both.certificate).target.winner == "enforcer"
    with pytest.raises(ValueError, match="ask its `source` or `target`"):
        _ = both.winner


def test_a_reductions_target_keeps_the_sources_vertices():
    both = reduce([{(0, 0), "x"}, {"x", 3}], "domination", last="enforcer")
    graph = both.target.instance
    assert graph.vertices[:4] == [(0, 0), 3, "x", "C1.1"]
    assert {((0, 0), "C1.1"), ("x", "C1.1"), (3, "C2.1")} <= set(graph.edges)
    assert set(both.play().legal_moves) <= set(graph.vertices)


@pytest.mark.parametrize(
    "make",
    [
        lambda: solve(nx.grid_2d_graph(2, 3), **FEWEST),
        lambda: solve(nx.complete_graph(3), **FEWEST),
        lambda: solve(nx.complete_graph(4), pattern="K3", rules="maker-breaker", threshold=True),
        lambda: solve([{0, 1}, {1, 2}], rules="maker-breaker", first="both"),
        lambda: reduce([{0, 1}, {1, 2}, {3}], "domination"),
        lambda: reduce([{0, 1}, {1, 2}, {3}], "domination").source,
        lambda: check(ROOT / "certificates/sim-k6-three-rules.cert"),
        lambda: check(ROOT / "tests/frozen/v2-parts/root.cert"),
    ],
)
def test_a_result_survives_pickling(make):
    result = make()
    for again in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
        assert (again.as_dict(), again.certificate) == (result.as_dict(), result.certificate)
        assert again.play().legal_moves == result.play().legal_moves


def test_a_pickle_is_checked_again():
    result = solve("sim:6")
    damaged = result.certificate[:-9] + bytes(9)
    with pytest.raises(Rejected, match="rejected by rule"):
        pickle.loads(pickle.dumps(result).replace(result.certificate, damaged))


def test_exceptions_survive_pickling():
    limit = pickle.loads(pickle.dumps(avoidcert.LimitReached("late", "time", b"proof")))
    assert (str(limit), limit.kind, limit.unchecked) == ("late", "time", b"proof")
    assert pickle.loads(pickle.dumps(Rejected("bad", "spare"))).rule == "spare"


def test_every_frozen_certificate_opens():
    paths = list(ROOT.glob("tests/frozen/v[123]/*.cert"))
    assert len(paths) > 20
    assert all(check(path).certificate == path.read_bytes() for path in paths)


def test_an_illegal_move_changes_nothing_and_a_match_restarts():
    game = solve([{0, 1}, {1, 2}], rules="maker-breaker").play()
    for move, cause in ((1, "`1` is taken"), ("0", "'0' is not on the board")):
        with pytest.raises(ValueError, match=cause):
            game.play(move)
    assert (game.moves, game.winner, game.play(2), game.legal_moves) == ([1], None, [0], [])
    game.restart()
    assert (game.moves, game.is_over) == ([1], False)


def test_a_draw_has_a_strategy_for_each_player():
    draw = solve("mnk:3,3,3", rules="maker-maker")
    assert (draw.play().you, draw.play("first").you) == ("first", "second")
    with pytest.raises(ValueError, match="a strategy only for second"):
        solve("sim:6").play("first")


def test_a_turn_goes_on_where_the_rules_allow():
    game = solve([{0, 1, 2}], vertices=range(4), monotone=True, first="enforcer").play()
    assert (game.play(GoOn(3)), game.moves) == ([], [GoOn(3)])
    offers = solve(nx.complete_graph(4), pattern="K3", rules="waiter-client").play()
    moves = sum(reference.play_out(offers, random.Random(0)).values(), [])
    assert offers.winner == "client" and set(moves) == set(nx.complete_graph(4).edges)


def test_a_notebook_shows_the_board_and_its_strategy_with_names_as_text():
    page = solve([{"<b>", "$x$"}, {"c", "d"}], rules="maker-breaker")._repr_html_()
    assert "Breaker wins" in page and "{$x$ &lt;b&gt;}" in page and "<b>" not in page
    picture = ElementTree.fromstring(base64.b64decode(re.search(r"base64,([^\"]*)", page)[1]))
    assert {"<b>", "a pair"} <= {element.text for element in picture.iter()}
    assert "No picture" in solve("C600", rules="maker-breaker-domination")._repr_html_()


def test_names_from_a_file_are_shown_as_unverified():
    result = solve([{"a", "b"}], rules="maker-breaker")
    assert "not verified" in check(result.certificate)._repr_html_()
    assert "not verified" not in result._repr_html_()
    assert "\\begin{tikzpicture}" in result.play().tikz()


def test_a_folder_is_listed_audited_and_reported():
    pathlib.Path("-proofs").mkdir()
    solve("sim:5").save("-proofs/sim.cert")
    assert avoidcert.ledger("-proofs") == 1
    avoidcert.report("-proofs", "page.html")
    assert "Sim on K5 is a draw" in pathlib.Path("page.html").read_text()
    solve("sim:4").save("-proofs/sim.cert")
    with pytest.raises(Rejected, match="sim.cert: altered"):
        avoidcert.audit("-proofs", ledger_only=True)
    with pytest.raises(ValueError, match="no such folder"):
        avoidcert.audit("nowhere")
    assert avoidcert.audit(ROOT / "certificates")["verified"]

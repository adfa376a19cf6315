"""The keywords are the command line's options."""

import json
import pathlib
import re
import shlex

import avoidcert
import networkx as nx
import pytest
from avoidcert import GoOn, _options, solve

pytestmark = pytest.mark.filterwarnings("ignore:note")

MAKING = {"rules": "maker-breaker"}
DOMINATION = {"rules": "maker-breaker-domination"}


@pytest.mark.parametrize(
    ("name", "keywords", "others"),
    [
        ("solve", _options.SolveOptions, {"vertices", "all_moves"}),
        ("verify", _options.VerifyOptions, {"vertices", "timeout", "memory"}),
        ("reduce", _options.ReduceOptions, {"vertices", "to", "emit"}),
        ("sweep", _options.SweepOptions, {"to", "reduction", "match", "output", "command_timeout"}),
    ],
)
def test_each_option_is_a_keyword(command, name, keywords, others):
    flags = re.findall(r"^ +(?:-\w, )?--([\w-]+)", command(name, "--help"), re.MULTILINE)
    options = {flag.replace("-", "_") for flag in flags} - {"help", "json"}
    assert options ^ (set(keywords.__annotations__) - {"max_edges"}) == others


@pytest.mark.parametrize(
    ("game", "words", "keywords"),
    [
        ("sim:5", "--replay --budget 2", {"replay": True, "budget": 2}),
        ("sim:8", "", {}),
        ("C9", "--version-1 --last enforcer", {"version_1": True, "last": "enforcer"}),
        ("K5", "--pattern 2K2 --pattern K3", {"pattern": ["2K2", "K3"]}),
        ("C7", "--pattern P3 --claim vertices", {"pattern": "P3", "claim": "vertices"}),
        ("C6", "--bias 1:2 --monotone", {"bias": (1, 2), "monotone": True}),
        ("P6", "--monotone --moves 1+3,2", {"monotone": True, "moves": [GoOn(1), 3, 2]}),
        ("sim:5", "--first-holds 01 --moves 02,03", {"first_holds": ["01"], "moves": "02,03"}),
        ("P5", "--second-holds 2 --timeout 60", {"second_holds": [2], "timeout": 60.0}),
        ("P5", "--memory 1G", {"memory": "1G", "first": None, "fewest": False}),
        ("P7", "--rules maker-breaker --first both", {**MAKING, "first": "both"}),
        ("C9", "--rules maker-breaker --threshold", {**MAKING, "threshold": True}),
        (
            "P3xP3",
            "--rules maker-breaker-domination --bias dominator=2 --fewest --total",
            {**DOMINATION, "bias": {"dominator": 2}, "fewest": True, "total": True},
        ),
        (
            "P6",
            "--rules maker-breaker-domination --within 2 --timed dominator",
            {**DOMINATION, "within": 2, "timed": "dominator"},
        ),
        (
            "K4",
            "--rules maker-maker --pattern K3 --second-pattern P3",
            {"rules": "maker-maker", "pattern": "K3", "second_pattern": "P3"},
        ),
        (
            "C5",
            "--rules waiter-client --neighbourhoods",
            {"rules": "waiter-client", "neighbourhoods": True},
        ),
    ],
)
def test_the_result_is_the_commands_byte_for_byte(command, game, words, keywords):
    printed = command("solve", game, *shlex.split(words), "--threads=1", "--json", "-o", "it.cert")
    result = solve(game, threads=1, **keywords)
    assert result.as_dict() == json.loads(printed)
    assert result.certificate == pathlib.Path("it.cert").read_bytes()
    for field in ("winner", "turns", "threshold", "outcome", "timed", "board", "digest"):
        assert getattr(result, field) == json.loads(printed).get(field)


def test_a_file_is_read_as_the_keywords_say():
    pathlib.Path("it.csv").write_text("left,right\nNew York,Oslo\n")
    assert solve("it.csv", titles=True).instance.vertices == ["New_York", "Oslo"]


def test_a_pattern_that_is_changed_is_read_again():
    pattern = nx.path_graph(3)
    assert solve("K4", pattern=pattern, **MAKING).winner == "maker"
    pattern.add_edge(0, 2)
    assert solve("K4", pattern=pattern, **MAKING).winner == "breaker"


def test_all_moves_gives_a_result_for_each_of_the_users_vertices():
    after = solve(nx.star_graph([(0, 0), "a", "b", "c"]), all_moves=True, **DOMINATION)
    assert [move for move in after if after[move].winner == "staller"] == [(0, 0)]
    assert after[(0, 0)].play().legal_moves == ["a", "b", "c"]
    assert list(solve("P2", monotone=True, all_moves=True)) == ["1", "2", GoOn("1"), GoOn("2")]


def test_another_winner_than_expected_raises_and_keeps_the_result():
    assert solve("sim:5", expect="draw").winner == "draw"
    with pytest.raises(avoidcert.Mismatch, match="expected second, but the winner is draw") as it:
        solve("sim:5", expect="second", output="sim.cert")
    assert it.value.result.certificate == pathlib.Path("sim.cert").read_bytes()


def test_the_output_is_never_an_input():
    pathlib.Path("sets.txt").write_text("a b\nb c\n")
    with pytest.raises(ValueError, match="this is an input"):
        solve("sets.txt", output=pathlib.Path("sets.txt"))
    assert pathlib.Path("sets.txt").read_text() == "a b\nb c\n"


@pytest.mark.parametrize(
    ("keywords", "kind", "cause"),
    [
        ({"rule": "domination"}, TypeError, "'rule'; did you mean 'rules'?"),
        ({"rules": "chess"}, ValueError, "possible values: avoider-enforcer,"),
        ({"rules": "--help"}, ValueError, "invalid value '--help'"),
        ({"first": "avoider", "last": "avoider"}, ValueError, "cannot be used with"),
        ({"fewest": True, "all_moves": True}, ValueError, "cannot be used with"),
        ({"fewest": "no"}, ValueError, "unexpected value 'no'"),
        ({"timeout": -1}, ValueError, "expected a number of seconds"),
        ({"bias": (1, 0)}, ValueError, "two numbers from 1 up"),
        ({"second_pattern": []}, ValueError, "the list of patterns is empty"),
        ({"moves": [0, 0]}, ValueError, "move 2: `0` is taken by Avoider"),
        ({"moves": [7]}, ValueError, "7 is not on the board"),
        ({"moves": {0, 1}}, TypeError, "their order matters"),
        ({"moves": "0"}, TypeError, "takes a list"),
    ],
)
def test_bad_keywords_are_refused_with_their_cause(keywords, kind, cause):
    with pytest.raises(kind, match=re.escape(cause)):
        solve([{0, 1, 2}, {2, 3}], **keywords)

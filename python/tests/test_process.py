"""Signals, threads, forks and memory. Sim on K12 stands for a search that never ends."""

import multiprocessing
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from avoidcert import LimitReached, solve

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

ENDLESS = [
    'avoidcert.solve("sim:12")',
    'list(avoidcert.solve_many(["sim:12"] * 5))',
    'avoidcert.sweep(lambda _: "K12", vertices=3, pattern="K3", rules="avoider-avoider",'
    ' match={"avoider": "draw"})',
]


@on_linux
@pytest.mark.parametrize("host", ["", "import sage.all__sagemath_graphs"])
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_raises_and_the_search_stops(script, call, host):
    """The signal comes from another thread, which so is seen to run during the search."""
    printed = script(f"""
        import os, signal, threading, time
        signal.signal(signal.SIGINT, signal.default_int_handler)
        {host}
        def interrupt(start=time.process_time()):
            while time.process_time() < start + 0.3:
                time.sleep(0.01)
            os.kill(os.getpid(), signal.SIGINT)
        threading.Thread(target=interrupt).start()
        try:
            {call}
        except KeyboardInterrupt:
            print("interrupted")
        busy = 1
        while busy > 0.02:
            before = time.process_time()
            time.sleep(0.2)
            busy = time.process_time() - before
        print(avoidcert.solve("sim:6").winner)
    """)
    assert printed == ["interrupted", "second"]


@on_linux
def test_ctrl_c_ends_the_command_by_its_signal():
    def as_at_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    words = ["avoidcert", "solve", "-", "--pattern=K3", "--rules=avoider-avoider", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(words, preexec_fn=as_at_a_terminal, text=True, **pipes) as process:
        print("Bw\nK~~~~~~~~~~~", file=process.stdin, flush=True)
        assert '"winner":"draw"' in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT


@pytest.mark.parametrize(
    ("limit", "kind"), [({"timeout": 0.05}, "time"), ({"memory": 5}, "memory")]
)
def test_a_limit_raises(limit, kind):
    with pytest.raises(LimitReached, match=f"the {kind} limit") as raised:
        solve("sim:12", **limit)
    assert raised.value.kind == kind


def test_the_interpreters_own_memory_does_not_count():
    ballast = b"x" * (200 << 20)
    assert solve("sim:7", memory=100).winner == "second" and ballast


def test_threads_solve_side_by_side():
    with ThreadPoolExecutor(4) as pool:
        winners = list(pool.map(lambda points: solve(f"sim:{points}").winner, [5, 6] * 20))
    assert winners == ["draw", "second"] * 20


def in_a_child(result):
    try:
        solve("sim:12", timeout=0.05)
    except LimitReached as limit:
        return result.play().you, solve("sim:5"), limit


@on_linux
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_a_child_works_though_it_was_forked_during_a_search():
    is_done = threading.Event()

    def keep_solving():
        while not is_done.is_set():
            solve("sim:7")

    result, searcher = solve("sim:6"), threading.Thread(target=keep_solving)
    searcher.start()
    try:
        with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
            answers = pool.map_async(in_a_child, [result] * 20, chunksize=1).get(300)
    finally:
        is_done.set()
    summaries = {(you, draw.winner, limit.kind) for you, draw, limit in answers}
    assert summaries == {("first", "draw", "time")}


CAPPED = """
    import resource
    avoidcert.solve("sim:5", threads=1)
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (200 << 20),) * 2)
    try:
        {call}
    except avoidcert.LimitReached as limit:
        print(limit.kind, "system's" in str(limit))
    print(avoidcert.solve("sim:6", memory="1T", threads=1).winner)
"""


@on_linux
@pytest.mark.parametrize(
    "call",
    [
        'avoidcert.solve("K5000", rules="domination", memory="1T", threads=1)',
        'list(avoidcert.solve_many(["K5000"] * 3, rules="domination", memory="1T", threads=1))',
    ],
)
def test_a_refused_allocation_raises_and_the_interpreter_goes_on(script, call):
    printed = script(CAPPED.format(call=call))
    assert printed == ["memory", "True", "second"]


def test_no_library_of_graphs_is_imported(script):
    code = """
        import sys
        avoidcert.solve([{0, 1}])
        print(*{"networkx", "igraph", "sage", "typing_extensions"} & set(sys.modules))
    """
    assert script(code) == []

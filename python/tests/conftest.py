import subprocess
import sys
import textwrap

import pytest


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the installed `avoidcert`, and gives what it prints."""

    def run(*words, code=0):
        done = subprocess.run(["avoidcert", *map(str, words)], capture_output=True, text=True)
        assert done.returncode == code, done.stderr
        return done.stdout

    return run


@pytest.fixture
def script():
    """Runs code in an interpreter of its own, which must end well, and gives what it prints."""

    def run(code, env=None):
        source = "import avoidcert\n" + textwrap.dedent(code)
        arguments = [sys.executable, "-c", source]
        done = subprocess.run(arguments, capture_output=True, text=True, timeout=300, env=env)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.split()

    return run

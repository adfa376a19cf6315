"""A folder of certificates: its ledger, its audit and its report. Each runs the command."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from typing import Any

from ._errors import LimitReached, Rejected
from ._options import Path


def ledger(folder: Path, *, budget: int = 1) -> int:
    """Verifies every .cert file of a folder, lists them in its ledger.txt, and gives their number.

    >>> import pathlib
    >>> pathlib.Path("proofs").mkdir()
    >>> solve("sim:5").save("proofs/sim5.cert")
    >>> ledger("proofs")
    1
    >>> audit("proofs", ledger_only=True)["files"][0]["statement"]
    'Sim on K5 is a draw'
    """
    return int(_run(["ledger"], folder, budget)["certificates"])


def audit(folder: Path, *, ledger_only: bool = False, budget: int = 1) -> dict[str, Any]:
    """Gives what `avoidcert audit --json` prints, or raises `Rejected` with the faults.

    The folder is the papers' own, unless `ledger_only` says that it is yours.
    """
    return _run(["audit", *["--ledger-only"] * ledger_only], folder, budget)


def report(folder: Path, output: Path, *, ledger_only: bool = False, budget: int = 1) -> None:
    """Writes a folder's audit as one web page. If the audit fails, it then raises `Rejected`."""
    words = ["report", f"--output={os.fspath(output)}", *["--ledger-only"] * ledger_only]
    _run(words, folder, budget)


def _run(words: list[str], folder: Path, budget: int) -> dict[str, Any]:
    command = [sys.executable, "-m", "avoidcert", "--json", f"--budget={budget}", *words]
    done = subprocess.run(
        [*command, "--", folder], capture_output=True, encoding="utf-8", errors="replace"
    )
    printed: dict[str, Any] = json.loads(done.stdout) if done.stdout else {}
    message = "\n".join(printed.get("problems", [])) or done.stderr.strip().removeprefix("error: ")
    match done.returncode:
        case 0:
            return printed
        case 1:
            raise Rejected(message)
        case 2:
            raise ValueError(message)
        case 3:
            raise LimitReached(message, "checker")
    raise subprocess.CalledProcessError(done.returncode, done.args, done.stdout, done.stderr)

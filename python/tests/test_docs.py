"""The examples of the docstrings, the README and the manual, and the notebook."""

import doctest
import importlib
import pathlib
import pkgutil
import re

import avoidcert
import nbclient
import nbformat
import pytest

ROOT = pathlib.Path(__file__).parents[2]
MODULES = ["avoidcert", *(it.name for it in pkgutil.iter_modules(avoidcert.__path__, "avoidcert."))]


def test_the_docstrings_examples_run():
    public = {name: getattr(avoidcert, name) for name in avoidcert.__all__}
    results = [doctest.testmod(importlib.import_module(name), globs=public) for name in MODULES]
    assert sum(it.failed for it in results) == 0 and sum(it.attempted for it in results) > 30


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_a_pages_examples_run(page):
    blocks = re.findall(
        r"^```pycon\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE
    )
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.failed == 0 and result.attempted > 2


def test_the_notebook_runs_and_leaves_a_folder_that_passes_the_audit(command):
    notebook = nbformat.read(ROOT / "examples/ladders.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=".")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = {kind for output in outputs for kind in output.get("data", {})}
    assert {"text/markdown", "image/png", "text/html"} <= kinds
    assert not [output for output in outputs if "UserWarning" in output.get("text", "")]
    assert command("audit", "ladders", "--ledger-only").endswith("s VERIFIED\n")

"""What nbval cannot see by itself, and proof that it sees the rest."""

import ast
import json
import re
import subprocess
import sys

import nbformat
import pytest
import yaml

from books import NAMES, ROOT, chapter, code_cells, frames, stored_pictures
from live import every_setting, widgets
from puzzlebook._format import MIME
from puzzlebook.display._explorable import Explorable

each_chapter = pytest.mark.parametrize("name", NAMES)


def test_every_notebook_is_in_the_book():
    toc = yaml.safe_load((ROOT / "_toc.yml").read_text())
    files = [toc["root"], *(entry["file"] for part in toc["parts"] for entry in part["chapters"])]
    assert sorted(files) == sorted(f"chapters/{name}" for name in NAMES)


@each_chapter
def test_no_cell_escapes_comparison(name):
    cells = code_cells(chapter(name))
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for cell in cells:
        assert not re.search("NBVAL_|PYTEST_VALIDATE", cell.source)
        assert set(cell.metadata.get("tags", [])) <= {"remove-input", "remove-cell", "hide-cell"}
        for output in cell.outputs:
            assert output.output_type == "execute_result"
            # nbval skips a PNG, so the same picture must be there in a form that it compares.
            assert ("image/png" in output.data) == (MIME in output.data)
            assert not any("widget" in mime for mime in output.data)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "index"])
def test_a_chapter_keeps_the_write_ups_order(name):
    prose = "\n".join(cell.source for cell in chapter(name).cells if cell.cell_type == "markdown")
    headings = re.findall("^## (.*)", prose, re.MULTILINE)
    assert headings == ["Solution", "The computation", "Extra credit", "Exercises"]


@each_chapter
def test_the_prose_needs_nothing_that_jupyterlab_lacks(name):
    cells = chapter(name).cells
    prose = [cell.source for cell in cells if cell.cell_type == "markdown"]
    prose += [o.data.get("text/markdown", "") for cell in cells for o in cell.get("outputs", [])]
    # MyST's roles, directives, targets, comments and footnotes.
    assert not re.search(r"(?m)\{[a-z:-]+\}`|^(```|:::)\{|^\(.*\)=$|^% |\[\^", "\n".join(prose))


def run(notebook):
    """Run the cells here, where their widgets can be reached. Yield each cell's last value."""
    namespace = {}
    for cell in code_cells(notebook):
        tree = ast.parse(cell.source)
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, "cell", "exec"), namespace)
        if last:
            yield eval(compile(ast.Expression(last.value), "cell", "eval"), namespace)


@each_chapter
def test_each_callback_works_across_its_whole_range(name):
    notebook = chapter(name)
    explorables = [value for value in run(notebook) if isinstance(value, Explorable)]
    assert len(explorables) >= sum("control" in p["root"] for p in stored_pictures(notebook)) > 0
    for explorable in explorables:
        panel, stage = widgets(explorable)
        drawn = []
        for setting in every_setting(panel):
            assert "svg" in stage.frame, (setting, stage.frame)
            drawn.append(json.dumps(stage.frame))
        assert len(set(drawn)) == len(drawn)
        assert set(drawn) >= set(map(json.dumps, frames(explorable._root)))


def test_nbval_fails_a_changed_answer_and_a_cell_that_raises(tmp_path):
    notebook = chapter("tic-tac-toe")
    notebook.cells.append(nbformat.v4.new_code_cell("1 / 0", execution_count=99))
    cells = code_cells(notebook)
    spoiled = {len(cells) - 1}
    changes = {
        "text/markdown": (r"\frac{31}{63}", r"\frac{32}{63}"),
        "text/latex": ("62 o^{4}", "63 o^{4}"),
        "text/plain": ("'x_only': 62", "'x_only': 63"),
    }
    for number, cell in enumerate(cells):
        for data in (output.data for output in cell.outputs):
            for mime, (old, new) in list(changes.items()):
                if old in data.get(mime, ""):
                    data[mime] = data[mime].replace(old, new)
                    spoiled.add(number)
            for frame in frames(data[MIME]["root"]) if MIME in data else []:
                wins = frame.get("game", {}).get("data", {}).get("wins", [])
                if "191/858" in wins:
                    wins[wins.index("191/858")] = "192/858"
                    spoiled.add(number)
    assert len(spoiled) == 5
    nbformat.write(notebook, tmp_path / "spoiled.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "--tb=no", "-rf"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert set(map(int, re.findall(r"^FAILED \S+Cell (\d+)", result.stdout, re.M))) == spoiled

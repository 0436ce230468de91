"""The house style of our own chapters. nbval runs them."""

import ast
import os
import re
import subprocess
import sys

import nbformat
import pytest
import yaml

from books import CHAPTERS, NAMES, ROOT, chapter, code_cells, frames
from puzzlebook._format import MIME

each_chapter = pytest.mark.parametrize("name", NAMES)


def test_every_notebook_is_in_the_book():
    toc = yaml.safe_load((ROOT / "_toc.yml").read_text())
    files = [toc["root"], *(entry["file"] for part in toc["parts"] for entry in part["chapters"])]
    assert sorted(files) == sorted(f"chapters/{name}" for name in NAMES)


@each_chapter
def test_each_cell_shows_one_result_that_plain_nbval_can_compare(name):
    cells = code_cells(chapter(name))
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for cell in cells:
        assert set(cell.metadata.get("tags", [])) <= {"remove-input", "remove-cell", "hide-cell"}
        for output in cell.outputs:
            assert output.output_type == "execute_result"
            # nbval skips a PNG, so the same picture must be there in a form that it compares.
            assert "image/png" not in output.data or MIME in output.data
            assert not any("widget" in mime for mime in output.data)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "index"])
def test_a_chapter_keeps_the_write_ups_order(name):
    prose = "\n".join(cell.source for cell in chapter(name).cells if cell.cell_type == "markdown")
    headings = re.findall("^## (.*)", prose, re.MULTILINE)
    # Where two programs only agree, a paragraph says so.
    computation = ["The computation"] if "The computation" in headings else []
    assert headings == ["Solution", *computation, "Extra credit", "Exercises", "Your turn"]


def says_what_it_is(tex):
    """Whether a formula is a table with a head, plain words, or has a left-hand side."""
    layout = r"\\(begin|end)\{\w+\}|\\(displaystyle|small|boxed)|\\\\(\[.*?\])?|\\[,;]|[$&]"
    tex = re.sub(layout, "", tex)
    if r"\hline" in tex or not re.sub(r"\\text\w*\{.*?\}(\\%(?=\\text))?|[{}\s]", "", tex):
        return True
    # The sign under a sum or a limit does not make an equation.
    tex = re.sub(r"_\{.*?\}", "", tex)
    left, *right = re.split(r"[=:<>]|\\(?:approx|leq?|geq?|sim|to|propto)\b", tex)
    return bool(right and left.strip("{} \n"))


def unlabelled(cell):
    """What a cell shows that means nothing to a reader who has hidden the code."""
    prose = [cell.source] if cell.cell_type == "markdown" else []
    formulae, values = [], []
    for data in (output.data for output in cell.get("outputs", []) if MIME not in output.data):
        if "text/markdown" in data:
            prose.append(data["text/markdown"])
        elif "text/latex" in data:
            formulae.append(data["text/latex"])
        else:
            values.append(data["text/plain"])
    formulae += re.findall(r"\$\$(.*?)\$\$", "\n".join(prose), re.DOTALL)
    return values + [tex for tex in formulae if not says_what_it_is(tex)]


@pytest.mark.parametrize("name", NAMES)
def test_every_result_says_what_it_is(name):
    assert [each for cell in chapter(name).cells for each in unlabelled(cell)] == []


@pytest.mark.parametrize(
    ("mime", "shown", "is_refused"),
    [
        ("text/plain", "Fraction(1, 1)", True),
        ("text/plain", "x = 3", True),
        ("text/latex", r"$\displaystyle 0$", True),
        ("text/latex", r"$\displaystyle \sum_{i=0}^{n} \left(i + 1\right)$", True),
        ("text/latex", r"\begin{aligned} &1 + x \\[0.3em] &+ x^{2} \end{aligned}", True),
        ("text/latex", r"\begin{aligned} &= 1 + x \end{aligned}", True),
        ("text/markdown", "So:\n\n$$\n1 + x\n$$", True),
        ("text/markdown", "So:\n\n$$\nG = 1 + x\n$$", False),
        ("text/latex", r"\begin{aligned} \text{guess} &: 5 \end{aligned}", False),
        ("text/latex", r"\text{12.9}\%", True),
        ("text/latex", r"\text{You win 12.9}\%\text{ of games.}", False),
        ("text/latex", r"\boxed{\;\textbf{Stand in a corner.}\;}", False),
    ],
)
def test_a_bare_value_or_half_an_equation_is_refused(mime, shown, is_refused):
    output = nbformat.v4.new_output("execute_result", {"text/plain": "<object>", mime: shown})
    assert bool(unlabelled(nbformat.v4.new_code_cell(outputs=[output]))) == is_refused


def test_the_floors_chapters_merge_territories_in_one_way():
    sources = "\n\n\n".join(cell.source for name in NAMES for cell in chapter(name).cells)
    definitions = re.findall(r"(?s)def merged\(.*?\n\n\n", sources)
    assert len(definitions) > 1 and len(set(definitions)) == 1


def your_turn(name):
    cells = chapter(name).cells
    [heading] = [cell for cell in cells if "## Your turn" in cell.source]
    return next(cell for cell in cells[cells.index(heading) :] if cell.cell_type == "code")


def run_alone(source):
    """The last value of a cell that starts, as in a fresh kernel, with no names at all."""
    *steps, last = ast.parse(source).body
    names = {"__name__": "__main__"}
    exec(compile(ast.Module(steps, []), "<cell>", "exec"), names)
    return eval(ast.unparse(last), names)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "index"])
def test_your_turn_needs_no_name_from_an_earlier_cell(name):
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F821", "-"]
    found = subprocess.run(command, input=your_turn(name).source.encode(), capture_output=True)
    assert found.returncode == 0, found.stdout


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"rows": 3, "cols": 3, "line": 3, "xs": 5}, "X wins 49.21% of layouts, counted exactly."),
        ({"line": 6}, "A line of 6 does not fit on 4×5. The longest is 5."),
        ({"xs": 21}, "There is no room for 21 Xs on 4×5. The most is 20."),
        ({"rows": 2, "cols": 4}, "There is no room for 10 Xs on 2×4. The most is 8."),
        ({"xs": -1}, "xs must be a whole number of at least 0, not -1"),
        ({"line": 0}, "line must be a whole number of at least 1, not 0"),
        ({"rows": 100}, "rows must be a whole number from 1 to 25, not 100"),
    ],
)
def test_a_first_tweak_of_tic_tac_toe_gets_an_answer_or_a_sentence(changes, words):
    source = your_turn("tic-tac-toe").source
    for name, value in changes.items():
        source, count = re.subn(rf"(?m)^{name} = \d+", f"{name} = {value}", source)
        assert count == 1
    assert repr(run_alone(source)).endswith(words)


@each_chapter
def test_the_prose_needs_nothing_that_jupyterlab_lacks(name):
    cells = chapter(name).cells
    prose = [cell.source for cell in cells if cell.cell_type == "markdown"]
    prose += [o.data.get("text/markdown", "") for cell in cells for o in cell.get("outputs", [])]
    # MyST's roles, directives, targets, comments and footnotes.
    assert not re.search(r"(?m)\{[a-z:-]+\}`|^(```|:::)\{|^\(.*\)=$|^% |\[\^", "\n".join(prose))


def test_the_notebooks_are_small_enough_to_review():
    assert max(path.read_bytes().count(b"\n") for path in CHAPTERS) < 3000
    assert sum(path.stat().st_size for path in CHAPTERS) / len(CHAPTERS) < 650_000


def test_git_shows_a_notebooks_source_and_not_its_outputs():
    command = [sys.executable, ROOT / "tools" / "notebook_source.py", CHAPTERS[0]]
    shown = subprocess.check_output(command, encoding="utf-8")
    assert all(cell.source in shown for cell in chapter(NAMES[0]).cells) and "<svg" not in shown


def test_plain_nbval_fails_just_what_is_wrong_whatever_the_matplotlibrc(tmp_path):
    (tmp_path / "matplotlibrc").write_text("font.size: 14\nlines.linewidth: 3")
    notebook = chapter("tic-tac-toe")
    end = next(i for i, cell in enumerate(notebook.cells) if "## Extra credit" in cell.source)
    notebook.cells[end:] = [nbformat.v4.new_code_cell("1 / 0", execution_count=99)]
    cells = code_cells(notebook)
    spoiled = {len(cells) - 1}
    changes = {
        "text/markdown": (r"\frac{31}{63}", r"\frac{32}{63}"),
        "text/latex": ("62 o^{4}", "63 o^{4}"),
        "text/plain": ("All 126 layouts", "All 127 layouts"),
    }
    for number, cell in enumerate(cells):
        for data in (output.data for output in cell.outputs):
            for mime, (old, new) in list(changes.items()):
                if old in data.get(mime, ""):
                    data[mime] = data[mime].replace(old, new)
                    spoiled.add(number)
            for frame in frames(data[MIME]["root"]) if MIME in data else []:
                if "0.492063" in frame.get("game", ""):
                    frame["game"] = frame["game"].replace("0.492063", "0.507937")
                    spoiled.add(number)
    assert len(spoiled) == 5
    nbformat.write(notebook, tmp_path / "spoiled.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "--tb=no", "-rf"]
    environment = {**os.environ, "MATPLOTLIBRC": str(tmp_path)}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert set(map(int, re.findall(r"^FAILED \S+Cell (\d+)", result.stdout, re.M))) == spoiled

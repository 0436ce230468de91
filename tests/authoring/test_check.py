"""`puzzlebook check`, and an empty copy's whole life. Kernels are dear, so each tries much."""

import json
import re
import shutil
from base64 import b64encode
from copy import deepcopy
from io import BytesIO

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from books import ROOT, build, code_cells, frames
from puzzlebook._authoring.compare import differences
from puzzlebook._authoring.in_kernel import FIGURE, _settings
from puzzlebook._cli import main
from puzzlebook._format import MIME, VIEW_MIME
from reader import try_every_control

# What an author might write who has not read our docs.
ORDINARY = {
    "imports": "import warnings, ipywidgets, tqdm, dice\nimport matplotlib.pyplot as plt",
    "module": "dice.SIDES",
    "print": "print('six is', 6)\nprint({'a', 'b', 'c', 'd', 'e', 'f'}, object())",
    "semicolon": "1 + 1;",
    "plot": "plt.title('Squares')\nplt.plot([1, 4, 9])",
    "curve": "plt.plot([1, dice.SIDES, 9]);",
    "interact": "ipywidgets.interact(lambda n: n * n, n=(1, 5))",
    "interact-plot": "@ipywidgets.interact(n=(1, 5))\ndef f(n):\n    print(n)\n    plt.bar(1, n)",
    "warning": "warnings.warn('careful')",
    "bar": "sum(tqdm.tqdm(range(4)))",
    "update": "handle = display('wait', display_id=True)",
    "updated": "handle.update('done')",
    "empty": "",
}
EXPLORE = """\
from puzzlebook.display import Picture, Slider, canvas, explore
def draw(n):
    {}
    return Picture(canvas()[0], f"Size {{n}}.")
explore(draw, n=Slider("Size", [1, 2], lab={}))"""


def write(path, sources):
    cells = [new_code_cell(source, id=name) for name, source in sources.items()]
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Mine"), *cells]), path)


def cells_of(path):
    notebook = nbformat.read(path, 4)
    return notebook, {cell.id: cell for cell in notebook.cells}


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def faults_by_cell(said, notebook):
    """What was said about each cell, by its id."""
    found = re.findall(r"(?m)^  cell (\d+) \(.*\n((?:    .*\n|\n)+)", said)
    return {notebook.cells[int(number) - 1].id: text for number, text in found}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """An empty copy, with a chapter from `new` and one of the author's own, refreshed."""
    book = tmp_path_factory.mktemp("author") / "my [own] book"
    main(["copy", "--empty", str(book)])
    (book / "chapters" / "dice.py").write_text("SIDES = 6")
    write(book / "chapters" / "mine.ipynb", ORDINARY)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(book)
        main(["new", "lucky-dice", "--part", "Dice"])
        main(["refresh", "chapters/mine.ipynb"])
    with (book / "_toc.yml").open("a") as toc:
        toc.write("      - glob: chapters/m*\n")
    return book


@pytest.fixture
def book(written, tmp_path, monkeypatch):
    monkeypatch.chdir(folder := shutil.copytree(written, tmp_path / written.name))
    return folder


def test_a_right_book_passes_whatever_the_authors_settings(book, tmp_path, monkeypatch, capsys):
    (tmp_path / "matplotlibrc").write_text("font.size: 14\nlines.linewidth: 3")
    (startup := tmp_path / "profile_default" / "startup").mkdir(parents=True)
    (startup / "mine.py").write_text("print = None")
    (spec := tmp_path / "kernels" / "python3").mkdir(parents=True)
    (spec / "kernel.json").write_text('{"argv": ["no-such-python"], "display_name": "Other"}')
    for name in "MATPLOTLIBRC", "MPLCONFIGDIR", "IPYTHONDIR", "JUPYTER_PATH":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("MPLBACKEND", "agg")
    (book / "chapters" / "draft.ipynb").write_text("not even JSON")
    # As if from JupyterLab: cells run out of order, and a live widget.
    notebook, _ = cells_of(path := book / "chapters" / "lucky-dice.ipynb")
    for cell in code_cells(notebook):
        cell.execution_count = 99 - cell.execution_count
        for output in cell.outputs:
            if MIME in output.data:
                output.data[VIEW_MIME] = {"model_id": "gone"}
    nbformat.write(notebook, path)
    before = everything_in(book)
    main(["check"])
    assert capsys.readouterr().out.splitlines() == [
        "chapters/draft.ipynb: left out, because _toc.yml does not list it",
        "chapters/lucky-dice.ipynb: ok (cells: 6, settings: 29)",
        "chapters/mine.ipynb: ok (cells: 12, settings: 0)",
    ]
    assert everything_in(book) == before


def test_ordinary_cells_store_what_they_showed_and_nothing_that_varies(written):
    _, cells = cells_of(written / "chapters" / "mine.ipynb")
    note, result, _ = cells["interact"].outputs
    assert "`n = 3`" in note.data["text/markdown"] and result.data["text/plain"] == "9"
    _, printed, plot = cells["interact-plot"].outputs
    assert printed.text == "3\n" and "image/png" in plot.data
    assert cells["semicolon"].outputs == []
    assert cells["plot"].outputs[0].data["text/plain"] == "[<matplotlib.lines.Line2D>]"
    assert "Squares" in cells["plot"].outputs[1].metadata[FIGURE]["labels"]
    assert cells["warning"].outputs[0].text.startswith("UserWarning: careful")
    assert [output.data["text/plain"] for output in cells["bar"].outputs] == ["6"]
    assert "widget-" not in (written / "chapters" / "mine.ipynb").read_text(encoding="utf-8")


@pytest.mark.browser
def test_the_copy_builds_and_plays(book, new_page):
    for stray in "dice [old].ipynb", "dice [2024-01].ipynb", "lucky-dic[e].ipynb", "._mine.ipynb":
        (book / "chapters" / stray).write_text("not even JSON")
    own = ["images/logo_dark.png", "locales/mine.txt", "treasure.map", "mathjax/mine.txt"]
    for path in (book / "_static" / name for name in own):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    with (book / "_config.yml").open("a") as config:
        config.write("launch_buttons: {binderhub_url: https://binder.example}\n")
        config.write("html: {announcement: New every week}\n")
    result = build(book, book)
    assert result.returncode == 0, result.stdout + result.stderr
    site = book / "_build" / "html"
    assert all((site / "_static" / name).read_text() == "mine" for name in own)
    assert [path.name for path in (site / "_static" / "locales").iterdir()] == ["mine.txt"]

    page = new_page((site / "chapters" / "lucky-dice.html").as_uri())
    headings = [text.rstrip("#") for text in page.locator("article :is(h1, h2)").all_inner_texts()]
    assert headings == ["Lucky dice", "Solution", "The computation", "Extra credit", "Exercises"]
    assert try_every_control(page.locator(".explorable")) == 1
    assert page.get_by_text("New every week").count() == 1
    assert page.locator("a[href^='https://binder.example'] img").evaluate("i => i.naturalWidth")
    page.goto((site / "chapters" / "mine.html").as_uri())
    assert page.get_by_text("works only in a running notebook. Here n = 3.").count() == 2
    assert page.locator(".cell_output img").count() == 3


def test_check_names_each_way_that_a_notebook_can_be_wrong(book, capsys):
    (book / "chapters" / "dice.py").write_text("SIDES = 7")
    notebook, cells = cells_of(path := book / "chapters" / "mine.ipynb")
    cells["print"].source = cells["print"].source.replace("6)", "7)")
    cells["semicolon"].source = "1 + 1"
    cells["plot"].source = cells["plot"].source.replace("Squares", "Cubes")
    cells["interact"].source = cells["interact"].source.replace("n * n", "n + n")
    cells["warning"].source += "\n# NBVAL_IGNORE_OUTPUT"
    cells["bar"].metadata.tags = ["nbval-skip"]
    error = new_output("error", ename="NameError", evalue="oops", traceback=[])
    cells["updated"].update(outputs=[error], metadata={"tags": ["remove-cell"]})
    extra = {
        "lab": EXPLORE.format("1 / (n - 4)", "range(1, 6)"),
        "sentence": EXPLORE.format("if n > 2: raise ValueError('too big')", "range(1, 6)"),
        "rebound": "cap = 9\n" + EXPLORE.format("n = min(n, cap)", "[1, 2]"),
        "never-run": "cap = 0",
    }
    notebook.cells += [new_code_cell(source, id=name) for name, source in extra.items()]
    nbformat.write(notebook, path)
    dice, _ = cells_of(dice_path := book / "chapters" / "lucky-dice.ipynb")
    for cell in dice.cells:
        cell.source = cell.source.replace("subs(n, count)", "subs(n, count + 1)")
        cell.source = cell.source.replace("It takes", "It needs")
        cell.source = cell.source.replace("100 * answer", "100 * formula.subs(n, 3)")
    dice.cells.append(new_code_cell("assert answer == 0.5, 'not even'", execution_count=7))
    nbformat.write(dice, dice_path)
    (book / "chapters" / "muddle.ipynb").write_text("<<<<<<< HEAD")
    with (book / "_toc.yml").open("a") as toc:
        toc.write("      - file: chapters/gone\n")

    before = everything_in(book)
    with pytest.raises(SystemExit, match="4 of 4 failed"):
        main(["check"])
    assert everything_in(book) == before
    said = capsys.readouterr().out
    reports = dict(re.findall(r"(?m)^chapters/(\S+)\.ipynb: FAILED\n((?: .*\n|\n)+)", said))
    assert "<svg" not in said and len(said) < 6000
    assert "no such file" in reports["gone"] and "merge conflict" in reports["muddle"]
    error, answer, captions, solution = faults_by_cell(reports["lucky-dice"], dice).values()
    assert "51.8" in answer and "42.1" in answer
    assert "the caption at Dice = 2" in captions and "42.1%" in captions
    assert "It takes 26" in solution and "It needs 26" in solution
    assert error.strip().startswith("AssertionError: not even")
    assert "run: puzzlebook refresh chapters/mine.ipynb" in reports["mine"]
    expected = {
        "module": r"stored: 6\n *now: +7",
        "print": r"six is 6.*\n.*six is 7",
        "semicolon": r"stored: \(nothing\)\n *now: +2",
        "plot": r"labels.*\n *stored: Squares\n *now: +Cubes",
        "curve": "the drawing looks different",
        "interact": r"stored: 9\n *now: +6",
        "warning": "marked to be skipped",
        "bar": "marked to be skipped",
        "updated": "holds an error, NameError: oops",
        "lab": r"(?s)fails at Size = 4.*1 / \(n - 4\).*ZeroDivisionError",
        "sentence": r"\A *It has never been run.\n\Z",
        "rebound": "At Size = 2, JupyterLab shows a different picture",
        "never-run": "never been run",
    }
    faults = faults_by_cell(reports["mine"], notebook)
    assert set(faults) == set(expected)
    for name, pattern in expected.items():
        assert re.search(pattern, faults[name]), name

    # A strict build runs nothing, but refuses what it can see. It does so again if nothing changes.
    (book / "chapters" / "gone.md").write_text("# Back")
    for result in build(book, book), build(book, book):
        assert result.returncode != 0
        assert re.search(r"mine.*cell 13 .*holds an error, NameError", result.stderr)
        assert re.search(r"mine.*cell 18 .*never been run", result.stderr)
        assert re.search(r"muddle.*merge conflict", result.stderr)
        assert "Traceback" not in result.stderr


def test_a_thorough_check_wants_a_picture_of_its_own_at_every_setting(tmp_path, capsys):
    sources = {
        "sentence": EXPLORE.format("if n > 2: raise ValueError('too big')", "range(1, 4)"),
        "twins": EXPLORE.format("n = min(n, 2)", "range(1, 4)"),
        "narrow": EXPLORE.format("pass", "[1, 3]"),
    }
    write(path := tmp_path / "house.ipynb", sources)
    with pytest.raises(SystemExit, match="1 of 1 failed"):
        main(["check", "--thorough", str(path)])
    faults = faults_by_cell(capsys.readouterr().out, nbformat.read(path, 4))
    assert "At Size = 3 there is no picture, only: too big" in faults["sentence"]
    assert "at Size = 3 is the same as at Size = 2" in faults["twins"]
    assert "The page offers Size = 2, and JupyterLab does not" in faults["narrow"]


@pytest.mark.parametrize(
    ("sizes", "most", "count"),
    [
        ((100, 2), 500, 200),
        ((10_000,), 500, 500),
        ((10_000, 2), 500, 500),
        ((30, 30), None, 900),
        ((9999, 9999), 500, 484),
        ((2, 9999, 9999), 500, 480),
    ],
)
def test_a_huge_range_is_tried_from_end_to_end(sizes, most, count):
    class Panel:
        children = tuple(type("Input", (), {"options": range(size)})() for size in sizes)

    tried = [tuple(each.index for each in Panel.children) for _ in _settings(Panel, most)]
    assert len(set(tried)) == len(tried) == count
    assert tried[0] == (0,) * len(sizes) and tried[-1] == tuple(size - 1 for size in sizes)


def picture(version="3.11.2", **changes):
    frame = {"svg": '<svg><path d="M0 1" data-note="A: 1/6"/><text x="1">5%</text></svg>'}
    frame |= {"caption": "It is 31/63.", "alt": "Bars.", "html": "<p>3</p>"}
    frame["game"] = '{"name":"deal","data":{"wins":["1/2","191/858"]}}'
    text = json.dumps(frame)
    for old, new in changes.values():
        assert old in text
        text = text.replace(old, new)
    root = {"control": "slider", "label": "Size", "options": ["2", "3"], "start": 1}
    root["branches"] = [{"message": "No."}, json.loads(text)]
    data = {MIME: {"version": 2, "root": root}, "image/png": version, "text/plain": "It is."}
    return [new_output("display_data", data, metadata={MIME: {"matplotlib": version}})]


@pytest.mark.parametrize("version", ["3.11.2", "3.10.0"])
@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("31/63", "32/63", "the caption at Size = 3"),
        ("5%", "6%", "the labels at Size = 3, item 1"),
        ("1/6\\", "1/7\\", "the notes at Size = 3, item 1"),
        ("Bars", "Dots", "the alternative text at Size = 3"),
        ("<p>3", "<p>4", "the html at Size = 3"),
        ("191/858", "192/858", "the game at Size = 3, data, wins, item 2"),
    ],
)
def test_words_and_numbers_are_compared_under_any_matplotlib(version, old, new, name):
    heading, stored, now = differences(picture(), picture(version, change=(old, new)))
    assert heading == name and old.strip("\\") in stored and new.strip("\\") in now


def test_shapes_are_compared_only_under_the_matplotlib_that_drew_them():
    moved = ("M0 1", "M0 2")
    assert differences(picture(), picture()) == []
    assert differences(picture(), picture("3.10.0", change=moved)) == []
    assert differences(picture(), picture(change=moved)) == [
        "the drawing at Size = 3 looks different"
    ]


def test_a_damaged_or_replaced_output_is_a_difference():
    damaged = picture()
    damaged[0].data[MIME]["root"]["options"].pop()
    assert "damaged" in differences(damaged, picture())[0]
    assert differences([], picture()) == ["its outputs", "  stored: (nothing)", "  now:    It is."]


def test_an_image_is_compared_by_its_pixels():
    def image(colour, **how):
        Image.new("RGB", (9, 9), colour).save(file := BytesIO(), "png", **how)
        return [new_output("display_data", {"image/png": b64encode(file.getvalue()).decode()})]

    assert differences(image("red"), image("red", compress_level=0)) == []
    assert differences(image("red"), image("blue")) == ["the drawing looks different"]


def test_a_change_deep_in_a_long_output_is_shown():
    old, new = (f"{'x + ' * 500}{n} y{' + z' * 500}" for n in (62, 63))
    stored, fresh = ([new_output("display_data", {"text/latex": text})] for text in (old, new))
    _, was, now = differences(stored, fresh)
    assert "62 y" in was and "63 y" in now and len(now) < 150


def test_a_picture_in_format_1_agrees_with_itself_in_format_2():
    notebook = nbformat.read(ROOT / "tests" / "saved" / "format-1.ipynb", 4)
    stored = [output for cell in code_cells(notebook) for output in cell.outputs]
    fresh, games = deepcopy(stored), []
    for output in (each for each in fresh if MIME in each.data):
        output.metadata[MIME], output.data[MIME]["version"] = {"matplotlib": "3.11.2"}, 2
        start = root = output.data[MIME]["root"]
        while "control" in start:
            start = start["branches"][start["start"]]
        for frame in (each for each in frames(root) if "game" in each):
            games.append(frame)
            frame["game"] = json.dumps(frame["game"])
            if frame is not start:
                del frame["svg"], frame["caption"], frame["alt"]
    assert differences(stored, fresh) == []
    games[-1]["game"] = "{}"
    assert differences(stored, fresh)[0].startswith("the game")

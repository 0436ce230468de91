"""`puzzlebook copy` and `puzzlebook new`, and the package as a wheel."""

import os
import subprocess
import sys
import zipfile
from email import message_from_bytes

import nbformat
import pytest

from books import CHAPTERS, NAMES, ROOT, build, small_book
from puzzlebook._cli import main
from reader import try_every_control

SOURCES = sorted(["_config.yml", "_toc.yml", *(f"chapters/{path.name}" for path in CHAPTERS)])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_book_builds_from_a_wheel_in_an_awkward_place(tmp_path):
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--no-index", "--wheel-dir", tmp_path, ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(installed := tmp_path / "installed")
    [metadata] = installed.glob("*.dist-info/METADATA")
    needs = message_from_bytes(metadata.read_bytes()).get_all("Requires-Dist")
    assert [need.split(">")[0] for need in needs if "extra" not in need] == [
        "numba",
        "numpy",
        "tqdm",
    ]

    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    outside = {"env": {**os.environ, **ascii_only, "PYTHONPATH": str(installed)}, "cwd": tmp_path}
    where = (
        "from puzzlebook import floor; floor.recorded(floor.Board.grid(5)); print(floor.__file__)"
    )
    assert str(installed) in subprocess.check_output(
        [sys.executable, "-c", where], text=True, **outside
    )
    book = tmp_path / "my own book"
    subprocess.run([sys.executable, "-m", "puzzlebook", "copy", book], check=True, **outside)
    assert contents(book) == {name: (ROOT / name).read_bytes() for name in SOURCES}

    for stray in "Untitled.ipynb", "chapters/Untitled.ipynb", "chapters/index-Copy1.ipynb":
        (book / stray).write_text("not even JSON")
    result = build(book, book, **outside)
    assert result.returncode == 0, result.stdout + result.stderr
    pages = contents(book / "_build" / "html" / "chapters")
    assert sorted(pages) == sorted(f"{name}.html" for name in NAMES)
    assert all(b'class="explorable' in page for page in pages.values())


def test_copy_adds_to_a_folder_and_can_be_repeated(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    main(["copy", str(tmp_path)])
    (tmp_path / "_toc.yml").unlink()
    main(["copy", str(tmp_path)])
    assert sorted(contents(tmp_path)) == [*SOURCES, "notes.txt"]


@pytest.mark.parametrize("mine", ["book", "book/chapters", "book/chapters/the-floor.ipynb"])
def test_copy_never_replaces_a_file(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    with pytest.raises(SystemExit, match=f"nothing was copied.*{mine}"):
        main(["copy", str(tmp_path / "book")])
    assert contents(tmp_path) == {mine: b"mine"}


def test_a_command_that_needs_the_books_tools_says_so(monkeypatch):
    monkeypatch.delitem(sys.modules, "puzzlebook.book._refresh", raising=False)
    monkeypatch.setitem(sys.modules, "nbformat", None)
    with pytest.raises(SystemExit, match=r"needs nbformat.*\[book\]"):
        main(["refresh"])


@pytest.mark.browser
def test_a_new_chapter_builds_plays_and_passes_nbval(tmp_path, monkeypatch, new_page):
    monkeypatch.chdir(small_book(tmp_path))
    before = (tmp_path / "_toc.yml").read_text()
    main(["new", "lucky-dice"])
    assert (tmp_path / "_toc.yml").read_text() == f"{before}      - file: chapters/lucky-dice\n"
    cells = nbformat.read("chapters/lucky-dice.ipynb", 4).cells
    assert all(cell.execution_count for cell in cells if cell.cell_type == "code")
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "chapters"]
    assert subprocess.run(nbval).returncode == 0
    result = build(tmp_path, tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    page = new_page((tmp_path / "_build/html/chapters/lucky-dice.html").as_uri())
    headings = [text.rstrip("#") for text in page.locator("article :is(h1, h2)").all_inner_texts()]
    assert headings == ["Lucky dice", "Solution", "The computation", "Extra credit", "Exercises"]
    assert try_every_control(page.locator(".explorable")) == 1


def test_a_new_chapter_can_start_a_part(tmp_path, monkeypatch):
    monkeypatch.chdir(small_book(tmp_path))
    main(["new", "dice.ipynb", "--part", "Two: mine"])
    added = "  - caption: 'Two: mine'\n    chapters:\n      - file: chapters/dice\n"
    assert (tmp_path / "_toc.yml").read_text().endswith(f"# Keep me.\n{added}")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("old", "lists chapters/old already"),
        ("OLD", r"old\.md exists already"),
        ("../up", "NAME must be"),
        ("two words", "NAME must be"),
        ("", "NAME must be"),
    ],
)
def test_a_bad_name_changes_nothing(tmp_path, monkeypatch, name, message):
    monkeypatch.chdir(small_book(tmp_path))
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match=message):
        main(["new", name])
    assert contents(tmp_path) == before

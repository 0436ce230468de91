"""`puzzlebook copy` and `puzzlebook new`, and the package as a wheel."""

import subprocess
import sys
import zipfile
from email import message_from_bytes

import nbformat
import pytest
import yaml
from packaging.requirements import Requirement

from books import CHAPTERS, NAMES, ROOT, build, importing_from, small_book
from puzzlebook import __version__
from puzzlebook._cli import main

SOURCES = sorted(["_config.yml", "_toc.yml", *(f"chapters/{path.name}" for path in CHAPTERS)])
VENDORED = f"vendor/puzzlebook-{__version__}-py3-none-any.whl"
PROJECT = [".github/workflows/book.yml", ".gitignore", "README.md", "requirements.txt", VENDORED]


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
    plain = {Requirement(need).name for need in needs if "extra" not in need}
    assert plain == {"beautifulsoup4", "numba", "numpy", "tqdm"}

    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    outside = {"env": importing_from(installed) | ascii_only, "cwd": tmp_path}
    where = (
        "from puzzlebook import floor; floor.recorded(floor.Board.grid(5)); "
        "floor.followed('edge'); print(floor.__file__)"
    )
    assert str(installed) in subprocess.check_output(
        [sys.executable, "-c", where], text=True, **outside
    )
    book = tmp_path / "my own book"
    subprocess.run([sys.executable, "-m", "puzzlebook", "copy", book], check=True, **outside)
    copied = contents(book)
    assert sorted(copied) == sorted([*SOURCES, *PROJECT])
    assert all(copied[name] == (ROOT / name).read_bytes() for name in SOURCES)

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
    assert sorted(contents(tmp_path)) == sorted([*SOURCES, *PROJECT, "notes.txt"])


def test_copy_keeps_a_repositorys_own_files_and_says_so(tmp_path, capsys):
    for name in "README.md", ".github":
        (tmp_path / name).write_text("mine")
    main(["copy", "--empty", str(tmp_path)])
    files = contents(tmp_path)
    assert files.pop("README.md") == files.pop(".github") == b"mine"
    assert sorted(files) == [
        ".gitignore",
        "_config.yml",
        "_toc.yml",
        "chapters/index.md",
        "requirements.txt",
        VENDORED,
    ]
    assert yaml.safe_load(files["_config.yml"])["title"] == "My puzzles"
    assert capsys.readouterr().out.count("Kept your") == 2


def test_a_copy_installs_the_package_from_its_own_wheel_with_the_tested_versions(tmp_path):
    main(["copy", "--empty", str(tmp_path)])
    text = (tmp_path / "requirements.txt").read_text()
    first, *pins = (line for line in text.splitlines() if line and not line.startswith("#"))
    assert first == f"./{VENDORED}[book]"
    assert set(pins) < set((ROOT / "requirements.txt").read_text().splitlines())
    names = {pin.partition("==")[0] for pin in pins}
    assert "matplotlib" in names and not names & {"ruff", "playwright", "puzzlebook"}


@pytest.mark.parametrize("mine", ["book", "book/chapters", "book/chapters/the-floor.ipynb"])
def test_copy_never_replaces_a_file(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    with pytest.raises(SystemExit, match="nothing was copied") as stopped:
        main(["copy", str(tmp_path / "book")])
    assert str(tmp_path / mine) in str(stopped.value)
    assert contents(tmp_path) == {mine: b"mine"}


def test_a_command_that_needs_the_books_tools_says_so(monkeypatch):
    monkeypatch.delitem(sys.modules, "puzzlebook._authoring.kernel", raising=False)
    monkeypatch.setitem(sys.modules, "nbclient", None)
    with pytest.raises(SystemExit, match=r"needs nbclient.*\[book\]"):
        main(["refresh"])


def test_a_new_chapter_passes_plain_nbval(tmp_path, monkeypatch):
    monkeypatch.chdir(small_book(tmp_path))
    before = (tmp_path / "_toc.yml").read_text()
    main(["new", "dice.ipynb", "--part", "Two: mine"])
    added = "  - caption: 'Two: mine'\n    chapters:\n      - file: chapters/dice\n"
    assert (tmp_path / "_toc.yml").read_text() == before + added
    cells = nbformat.read("chapters/dice.ipynb", 4).cells
    assert all(cell.execution_count for cell in cells if cell.cell_type == "code")
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "chapters"]
    assert subprocess.run(nbval).returncode == 0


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


@pytest.mark.parametrize("jobs", ["0", "-1", "two"])
def test_a_bad_number_of_jobs_is_a_bad_argument(jobs, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["check", "--jobs", jobs])
    assert f"N must be a whole number of at least 1, not {jobs!r}" in capsys.readouterr().err


WAITS = """import os, time
for _ in range(600):
    time.sleep(0 if os.path.exists("seen") else 0.1)
assert os.path.exists("seen")"""


def test_check_says_which_notebook_it_is_on_while_its_output_is_piped(tmp_path):
    cell = nbformat.v4.new_code_cell(WAITS, execution_count=1)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "slow.ipynb")
    command = [sys.executable, "-m", "puzzlebook", "check", "slow.ipynb"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as run:
        first = run.stdout.readline()
        (tmp_path / "seen").touch()
        assert first == "Running slow.ipynb\n" and "slow.ipynb: ok" in run.stdout.read()

"""Nothing private reaches an sdist, a wheel, a copy or a site."""

import ast
import shutil
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from books import ROOT, build, importing_from, small_book
from puzzlebook.display._engine.assets import stylesheet
from write_manifest import list_published

LISTED = (ROOT / "MANIFEST").read_text().splitlines()
PRIVATE = "Zoe-scored-" + "17"
STRAYS = [
    ".env",
    "AUTHORS.csv",
    "NOTICE-to-parents.txt",
    "chapters/.env",
    "chapters/marks.csv",
    "chapters/draft.ipynb",
    "chapters/old/the-floor.ipynb",
    "jupyter/notes.json",
    "jupyter/labextension/static/stray.js",
    "src/secrets_of_mine.py",
    "src/puzzlebook/secrets.py",
    "src/puzzlebook/floor/data/notes.json",
    "src/puzzlebook/guess_who/data/marks.csv",
    "src/puzzlebook/book/web/pb-stray.js",
    "src/puzzlebook/book/web/marks.csv",
    "src/puzzlebook/book/templates/stray.html",
    "src/puzzlebook/display/web/engine/stray.js",
    "src/puzzlebook/display/web/floor/stray.css",
]
REMEDY = "`git add` any new file, and then run: .venv/bin/python tools/write_manifest.py"


def scatter(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(PRIVATE)


def unzip(data):
    with ZipFile(BytesIO(data)) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist()}


def read_all(folder):
    """Each file's bytes, and those of the files inside each wheel."""
    files = {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }
    for wheel in [name for name in files if name.endswith(".whl")]:
        files |= {f"{wheel}/{name}": data for name, data in unzip(files[wheel]).items()}
    return files


def find_leaks(files):
    return [name for name, data in files.items() if PRIVATE.encode() in data]


def run_command(home, *arguments):
    command = [sys.executable, "-m", "puzzlebook", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=importing_from(home))


def build_site(book, home):
    result = build(book, book, env=importing_from(home))
    assert result.returncode == 0, result.stdout + result.stderr
    return read_all(book / "_build" / "html")


def install(wheel, prefix):
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--ignore-installed"]
    subprocess.run([*pip, "--no-compile", "--prefix", prefix, wheel], check=True)
    [record] = prefix.rglob("*.dist-info")
    return record.parent


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="only git knows what belongs")
def test_the_manifest_lists_the_tracked_package_and_the_books_chapters():
    assert sorted(LISTED) == list_published(), REMEDY


def test_a_listed_module_imports_only_listed_modules():
    for name in (name for name in LISTED if name.endswith(".py")):
        for node in ast.walk(ast.parse((ROOT / name).read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                parent = getattr(node, "module", "")
                for module in parent, *(f"{parent}.{each.name}".strip(".") for each in node.names):
                    stem = f"src/{module.replace('.', '/')}"
                    for needed in f"{stem}.py", f"{stem}/__init__.py":
                        assert needed in LISTED or not (ROOT / needed).exists(), REMEDY


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The listed files and some strays, with no .git and no .gitignore."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in LISTED:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    scatter(folder, STRAYS)
    return folder


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    """What `pip wheel .` makes."""
    [path] = WheelBuilder(str(checkout)).build(directory=str(tmp_path_factory.mktemp("wheel")))
    return Path(path)


@pytest.fixture(scope="module")
def checkouts_site(checkout, tmp_path_factory):
    return build_site(small_book(tmp_path_factory.mktemp("small")), checkout / "src")


def test_a_wheel_holds_the_listed_files_and_no_stray(wheel):
    files = unzip(wheel.read_bytes())
    assert find_leaks(files) == []
    chapters = {name.partition("/sources/")[2] for name in files if "/chapters/" in name}
    assert chapters == {name for name in LISTED if name.startswith("chapters/")}
    shared = [name for name in files if ".data/data/" in name]
    joined = [name for name in shared if name.endswith(("puzzlebook/lab.js", "puzzlebook/lab.css"))]
    assert len(joined) == 2
    assert len(shared) - len(joined) == sum(name.startswith("jupyter/") for name in LISTED)


def test_an_sdist_holds_the_listed_files_and_makes_the_same_wheel(checkout, wheel, tmp_path):
    [path] = SdistBuilder(str(checkout)).build(directory=str(tmp_path))
    with tarfile.open(path) as sdist:
        files = {each.name.partition("/")[2]: sdist.extractfile(each).read() for each in sdist}
    assert files.keys() - {".gitignore"} == {*LISTED, "PKG-INFO"}
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "chapters" / "guess-who.ipynb").unlink()  # A deleted chapter is no obstacle.
    [again] = WheelBuilder(str(tmp_path)).build()
    ours, theirs = unzip(wheel.read_bytes()), unzip(Path(again).read_bytes())
    changed = {Path(name).name for name, _ in ours.items() ^ theirs.items()}
    assert changed == {"guess-who.ipynb", "RECORD"}


def test_the_listed_scripts_and_styles_are_all_that_is_needed_and_all_used(
    checkout, checkouts_site
):
    join = (
        "from puzzlebook.display._engine.assets import *; [*map(script, ['page', 'widget', 'lab'])]"
    )
    subprocess.run([sys.executable, "-c", join], check=True, env=importing_from(checkout / "src"))
    for name in LISTED:
        if "/book/web/" in name:
            assert f"_static/{Path(name).name}" in checkouts_site, "Name it in book/_reading.py"
        elif name.endswith(".css"):
            assert (ROOT / name).read_text("utf-8") in stylesheet("page"), "Name it in assets.py"


def test_a_checkouts_strays_reach_neither_a_site_nor_a_copy(checkout, checkouts_site, tmp_path):
    assert find_leaks(checkouts_site) == []
    assert run_command(checkout / "src", "copy", tmp_path).returncode == 0
    copied = read_all(tmp_path)
    assert "chapters/the-floor.ipynb" in copied and find_leaks(copied) == []


def test_the_sites_wheel_makes_an_empty_book_and_says_where_the_chapters_are(
    checkouts_site, tmp_path
):
    [name] = (name for name in checkouts_site if name.endswith(".whl"))
    (wheel := tmp_path / Path(name).name).write_bytes(checkouts_site[name])
    home, book = install(wheel, tmp_path / "env"), tmp_path / "book"
    refused = run_command(home, "copy", book)
    assert refused.returncode == 1 and not book.exists()
    assert '"Run the code" page' in refused.stderr and "copy --empty" in refused.stderr
    assert run_command(home, "copy", "--empty", book).returncode == 0
    assert (book / "vendor" / wheel.name).read_bytes() == wheel.read_bytes()


def test_a_teacher_publishes_one_chapter_without_its_solutions(wheel, tmp_path):
    home, book = install(wheel, tmp_path / "env"), tmp_path / "book"
    scatter(home, ["puzzlebook/secrets.py", "puzzlebook/book/web/stray.js"])
    assert run_command(home, "copy", book).returncode == 0
    scatter(book, [".env", "marks.csv", "chapters/.env", "chapters/marks.csv", "chapters/draft.md"])
    (book / "_toc.yml").write_text("format: jb-book\nroot: chapters/tic-tac-toe\n")
    (book / "chapters" / "the-floor-full-size.ipynb").unlink()  # It links to this one too.
    notebook = nbformat.read(path := book / "chapters" / "tic-tac-toe.ipynb", 4)
    notebook.cells[0].source += "\n\n[A chapter that is left out](guess-who.ipynb#Solution)"
    notebook.cells[0].source += ' <a href="guess-who.ipynb">and again</a>'
    deleted, *removed = (c for c in notebook.cells if "hide-cell" in c.metadata.get("tags", []))
    notebook.cells.remove(deleted)
    for cell in removed:
        cell.source, cell.metadata.tags = f"# {PRIVATE}", ["remove-cell"]
    nbformat.write(notebook, path)
    # What an earlier build may have left, and what the owner has added.
    site = book / "_build" / "html"
    old = "_package/old.txt", "_static/a.js", "_images/a.png", "_downloads/1/a.csv", "_sources/a.md"
    scatter(site, old)
    page = '<script src="_static/documentation_options.js?v=1"></script>'
    (site / "gone.html").write_text(page + PRIVATE)
    (site / "last-year").mkdir()
    (site / "last-year" / "index.html").write_text(page)

    files = build_site(book, home)
    assert "last-year/index.html" in files
    text = files["chapters/tic-tac-toe.html"].decode()
    assert "A chapter that is left out" in text and "<a>and again</a>" in text
    assert "guess-who" not in text and "the-floor" not in text
    assert find_leaks(files) == []
    assert ".nojekyll" in files
    notebooks = [name for name in files if name.endswith(".ipynb")]
    assert notebooks == ["_sources/chapters/tic-tac-toe.ipynb"]
    assert f'"{deleted.id}"'.encode() not in files[notebooks[0]]
    assert not [name for name in files if "direct_url" in name or "INSTALLER" in name]
    assert (book / "vendor" / wheel.name).read_bytes() == files[f"_package/{wheel.name}"]

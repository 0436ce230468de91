"""What the site gives a reader who wants to run a chapter, in this book and in an author's own."""

import ast
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from books import NAMES, ROOT, build, chapter, importing_from, small_book
from pages import NARROW, too_wide

# With wheels only, pip steps back from a version that a Mac or Windows would have to compile.
INSTALL = '--only-binary=:all: "jupyterlab<5"'
SHARED = {"share/jupyter/trial/a, b.js": b"1", "etc/jupyter/trial.json": b"{}"}


def wheel_in(site):
    [wheel] = site.rglob("*.whl")
    return wheel


def unpacked(wheel):
    with ZipFile(wheel) as files:
        return {name: files.read(name) for name in files.namelist() if name[-7:] != "/RECORD"}


def shared_data(wheel):
    return {f"puzzlebook-{wheel.name.split('-')[1]}.data/data/{k}": v for k, v in SHARED.items()}


def test_the_wheel_holds_the_package_as_it_stands_and_no_chapter(site):
    files = unpacked(wheel_in(site))
    for name in (ROOT / "MANIFEST").read_text().splitlines():
        if name.startswith("src/"):
            assert files[name.removeprefix("src/")] == (ROOT / name).read_bytes()
    assert [name for name in files if ".ipynb" in name] == []


def test_the_site_names_no_folder_of_the_machine_that_built_it(site):
    files = {path: path.read_bytes() for path in site.rglob("*") if path.is_file()}
    for name, data in (files | unpacked(wheel_in(site))).items():
        for folder in ROOT / "src", ROOT / "chapters", site, sys.prefix + "/lib":
            assert str(folder).encode() not in data, name


@pytest.mark.parametrize("name", NAMES)
def test_a_downloaded_notebook_is_its_chapter_after_one_cell_that_installs(site, name):
    notebook = nbformat.read(site / "_sources" / "chapters" / f"{name}.ipynb", as_version=4)
    nbformat.validate(notebook)
    assert wheel_in(site).name in notebook.cells.pop(0).source
    whole = chapter(name)
    for cell in whole.cells:
        if "remove-cell" in cell.metadata.get("tags", []):  # It loses its comments, and no code.
            cell.source = ast.unparse(ast.parse(cell.source))
    assert notebook == whole


@pytest.mark.browser
@pytest.mark.whole_page
def test_a_chapters_menu_leads_to_the_instructions_and_their_files(new_page, served, site):
    page = new_page(f"{served}/chapters/index.html")
    page.get_by_role("button", name="Download this page").click()
    in_menu = page.locator(".dropdown-menu").get_by_role("link", name="Run the code")
    expect(in_menu).to_have_attribute("href", "../run-the-code.html")
    page.locator(".bd-sidebar-primary").get_by_role("link", name="Run the code").click()
    article, wheel = page.locator("article"), wheel_in(site).name
    expect(article.get_by_role("listitem")).to_have_count(len(NAMES))
    assert re.findall("pip install (.*)", article.inner_text()) == [INSTALL]
    for link, file in (wheel, wheel), ("Guess Who", "guess-who.ipynb"):
        with page.expect_download() as download:
            article.get_by_role("link", name=link, exact=True).click()
        assert download.value.suggested_filename == file


def authors_chapter():
    def folded(*tags, **metadata):
        output = new_output("execute_result", {"text/plain": "2"})
        metadata["tags"] = [*tags]
        return new_code_cell("1 + 1", outputs=[output], execution_count=1, metadata=metadata)

    long = "a_name_much_too_long_for_one_line_of_a_small_phone"
    cells = [
        new_markdown_cell(f"# Mine\n\n`{long}` {long} <b>Möbius</b>\n\n## {long}"),
        new_markdown_cell("```{admonition} Hint\n:class: dropdown\nThink of a zebra.\n```"),
        folded("hide-cell"),
        folded("hide-input"),
        folded("hide-output"),
        folded("hide-input", "hide-output"),
        folded("hide-cell", "remove-input"),
        folded("hide-input", mystnb={"code_prompt_show": "Peek"}),
        new_markdown_cell("## Exercises\n\n### The first"),
        folded("hide-input"),
        folded("hide-cell"),
    ]
    return new_notebook(cells=cells, metadata=chapter("index").metadata)


@pytest.fixture(scope="module")
def authors(site, tmp_path_factory):
    """The site of an author who installed the wheel from our site, with some shared data added."""
    folder = tmp_path_factory.mktemp("author")
    with ZipFile(shutil.copy(wheel_in(site), folder), "a") as wheel:
        for name, data in shared_data(wheel_in(site)).items():
            wheel.writestr(name, data)
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--ignore-installed"]
    subprocess.run([*pip, "--prefix", folder / "env", wheel.filename], check=True)
    [installed] = (folder / "env").rglob("*.dist-info")
    book = small_book(folder / "book")
    (book / "chapters" / "old.md").unlink()
    nbformat.write(authors_chapter(), book / "chapters" / "old.ipynb")
    result = build(book, book, env=importing_from(installed.parent))
    assert result.returncode == 0, result.stdout + result.stderr
    return book / "_build" / "html"


def test_an_installed_package_gives_back_the_wheel_that_it_came_from(site, authors):
    ours = wheel_in(site)
    assert wheel_in(authors).name == ours.name
    assert unpacked(wheel_in(authors)) == unpacked(ours) | shared_data(ours)
    offered = re.findall(r'href="(_sources/.*?)"', (authors / "run-the-code.html").read_text())
    assert offered == ["_sources/chapters/old.ipynb"]


@pytest.mark.browser
def test_an_authors_folds_say_what_they_hold_and_long_words_fit_a_phone(new_page, authors):
    page = new_page((authors / "chapters" / "old.html").as_uri(), **NARROW)
    code, output = "Show the code", "Show the output"
    names = [f"{code} and the output", code, output, code, output, output, "Peek", code]
    folds = page.locator("article summary").all()
    for fold, name in zip(folds, [*names, "Show the solution"], strict=True):
        expect(fold).to_have_accessible_name(name)
    expect(page.locator(".admonition.dropdown button")).to_have_accessible_name("Hint")
    assert too_wide(page) == []
    for query, word in ("mobius", "Möbius"), ("zebras", "zebra"):
        page.goto(f"{authors.as_uri()}/search.html?q={query}")
        page.locator("#search-results a").click()
        expect(page.locator("mark:focus")).to_have_text(word)
        expect(page.locator("mark:focus")).to_be_in_viewport(ratio=1)

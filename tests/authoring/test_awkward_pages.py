"""Front matter, numbered equations and things too wide for a phone, as authors write them."""

import re
from itertools import chain

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook, new_raw_cell

from books import build, chapter, small_book
from pages import NARROW
from puzzlebook._notebooks.title import lift_front_matter

SUM = " + ".join(f"x_{{{n}}}" for n in range(40))
WORDS = "lorem ipsum " * 20
WIDE = [
    f"Inline ${SUM}$ and $\\frac{{{SUM}}}{{2}}$.",
    f"- ${SUM}$\n\n> ${SUM}$\n\n## ${SUM}$",
    f"$${SUM} \\tag{{10}}$$",
    f'<div style="width:900px">{WORDS}</div>',
    f'<div style="min-width:900px">{WORDS}</div>',
    f'<style>.wide {{width: 900px}}</style><div class="wide">{WORDS}</div>',
    f'<p style="white-space:nowrap">{WORDS}</p>',
    '<div style="display:flex">' + '<div style="flex:0 0 400px">a</div>' * 2 + "</div>",
    '<svg width="800" height="9"></svg> <canvas width="900" height="9"></canvas>',
    '<details open><div style="width:900px">a</div></details><hr width="900">',
    "Cited" + " here[^a]" * 30 + "\n\n[^a]: The note.",
]
# What a cell holds, and the numbers that JupyterLab shows in it.
EQUATIONS = {
    "\\begin{equation}\na = b\n\\end{equation}": [],
    "\\begin{equation}\na = b \\tag{7}\\label{seven}\n\\end{equation}": ["(7)"],
    "\\begin{align}\na &= b \\\\\n\nc &= d \\tag{8}\n\\end{align}": ["(8)"],
    "\\begin{pmatrix}a & b \\\\ c & d\\end{pmatrix}": [],
    "$$\\begin{pmatrix}a \\\\ b\\end{pmatrix} \\tag{9}$$": ["(9)"],
    "By \\eqref{seven}, $\\eqref{seven}$ and \\ref{seven}.": ["(7)", "(7)", "7"],
    "<p>In HTML, \\eqref{seven}.</p>": ["(7)"],
}
CUT_OFF = """() => [...document.querySelectorAll("article :not(mjx-container *, svg)")]
  .filter((box) => /hidden|clip/.test(getComputedStyle(box).overflowX))
  .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    book = small_book(tmp_path_factory.mktemp("awkward"))
    (book / "chapters" / "old.md").unlink()
    (book / "chapters" / "index.md").unlink()
    front = "---\ntitle: Not this\nauthor: Ann\n---\n\n# Wide"
    for name, texts in ("index", [front, *WIDE]), ("old", ["# Equations", *EQUATIONS]):
        cells = list(map(new_markdown_cell, texts))
        notebook = new_notebook(cells=cells, metadata=chapter("index").metadata)
        nbformat.write(notebook, book / "chapters" / f"{name}.ipynb")
    result = build(book, book)
    assert result.returncode == 0, result.stdout + result.stderr

    def open_page(new_page, name):
        page = new_page((book / f"_build/html/chapters/{name}.html").as_uri(), **NARROW)
        page.evaluate("MathJax.startup.promise.then(() => document.fonts.ready).then(() => true)")
        return page

    return open_page


@pytest.mark.browser
@pytest.mark.whole_page
def test_nothing_widens_a_phones_page_or_is_cut_off(visit, new_page):
    page = visit(new_page, "index")
    assert page.title().startswith("Wide") and "Ann" not in page.locator("article").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(CUT_OFF) == []
    for part in page.locator("article span.math mjx-math").first, page.locator("article .wide"):
        box = part.bounding_box()
        assert box["x"] + box["width"] <= 320 and box["height"] > 100


@pytest.mark.browser
@pytest.mark.whole_page
def test_equations_have_only_the_numbers_that_jupyterlab_shows(visit, new_page):
    article = visit(new_page, "old").locator("article")
    assert article.locator("mjx-merror, .eqno").count() == 0
    assert "\\" not in article.inner_text()
    spoken = " ".join(article.locator("mjx-assistive-mml").all_text_contents())
    assert re.findall(r"\(?\d\)?", spoken) == [*chain.from_iterable(EQUATIONS.values())]


@pytest.mark.parametrize(
    ("first", "rest", "shown"),
    [
        (new_markdown_cell("---\ntitle: 1.10\n---\nWords"), "## Part", "# 1.10\n\n\nWords"),
        (
            new_raw_cell("---\ntitle: 'A: B'\nformat: {html: {}}\n..."),
            "```\n# a\n```",
            "# A: B\n\n",
        ),
        (new_markdown_cell("---\ntitle: A\n---"), "# Mine", ""),
        (new_markdown_cell("---\n# Mine\nBy: me\n---"), "Words", None),
        (new_markdown_cell("---\nNote: one\nand more: two: three\n---"), "# Mine", None),
    ],
)
def test_front_matter_gives_a_title_only_to_a_notebook_without_one(first, rest, shown):
    before = first.source
    lift_front_matter(notebook := new_notebook(cells=[first, new_markdown_cell(rest)]))
    assert notebook.cells[0].source == (before if shown is None else shown)
    assert notebook.cells[0].cell_type == "markdown"

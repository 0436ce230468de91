"""Searching the built site, and arriving at a result."""

import json
import re
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from books import NAMES
from pages import NARROW, PAGES

pytestmark = pytest.mark.browser


@pytest.fixture
def search(new_page, served):
    def open_results(words, root=None, **options):
        address = f"{root or served}/search.html?{urlencode({'q': words})}"
        return new_page(address, **options)

    return open_results


def results(page):
    return page.locator("#search-results li")


def search_again(page, words):
    box = page.locator("main").get_by_role("searchbox")
    box.fill(words)
    with page.expect_navigation():
        box.press("Enter")


def follow(link):
    """A result opens at its word only once the page is typeset, which takes a while."""
    link.click()
    link.page.wait_for_url("**/chapters/**")
    link.page.evaluate("MathJax.startup.promise.then(() => true)")


def expect_to_land_on(page, word):
    mark = page.locator("article mark:focus")
    expect(mark).to_have_text(word)
    expect(mark).to_be_in_viewport(ratio=1)
    assert mark.bounding_box()["y"] > page.locator(".bd-header-article").bounding_box()["height"]
    return mark


@pytest.mark.parametrize(
    ("word", "name", "how"),
    [("Poisson", "tic-tac-toe", "file"), ("Nica", "guess-who-at-the-table", "http")],
)
@pytest.mark.whole_page
def test_a_result_lands_on_its_word(search, site, word, name, how):
    page = search(word.lower()) if how == "http" else search(word.lower(), site.as_uri(), **NARROW)
    result = results(page).filter(has=page.locator(f"a[href*='{name}.html']")).first
    expect(result.locator("p mark").first).to_have_text(word)
    follow(result.get_by_role("link"))
    expect(page).to_have_url(re.compile(f"chapters/{name}.html"))
    expect_to_land_on(page, word)
    page.keyboard.press("Escape")
    expect(page.locator("article mark")).to_have_count(0)


@pytest.mark.whole_page
def test_a_result_inside_a_solution_unfolds_it(search):
    page = search("Either answer leaves you with one candidate")
    follow(results(page).get_by_role("link", name="Guess Who › Exercises"))
    expect(page.locator("details[open] mark:focus")).to_be_in_viewport(ratio=1)
    expect(page.locator("article details[open]")).to_have_count(1)


@pytest.mark.whole_page
def test_a_stale_link_finds_its_word_and_a_reload_keeps_the_readers_place(new_page, served):
    page = new_page(f"{served}/chapters/index.html#gone.found1.jandhyala+%E2", **NARROW)
    expect_to_land_on(page, "Jandhyala")
    page.evaluate("scrollTo({top: 100, behavior: 'instant'})")
    page.reload()
    expect(page.locator("article mark")).to_have_count(1)
    page.wait_for_function("document.fonts.ready.then(() => scrollY === 100)")
    expect(page.locator("article mark:focus")).to_have_count(0)


def index_of(site, address):
    script = (site / "_static" / "pb-search" / address).with_suffix(".js").read_text()
    return json.loads(script[script.index("{") : script.rindex("}") + 1])


@pytest.mark.whole_page
def test_a_search_for_any_boxed_answer_leads_to_it(search, site):
    wanted = {"49.2%": "tic-tac-toe", "55 / 98": "guess-who", "Stand in a corner": "the-floor"}
    for name in set(NAMES) - {"index"}:
        sections = index_of(site, f"chapters/{name}.html")["sections"]
        [box] = [passage for section in sections for passage in section if "answer" in passage]
        wanted[box["typed"][0]] = name
    page = search("31/63")
    follow(results(page).first.get_by_role("link"))
    box = page.locator("#boxed-answer.pb-found-formula:focus")
    expect(box).to_be_in_viewport(ratio=1)
    page.go_back()
    for words, name in wanted.items():
        search_again(page, words)
        link = results(page).first.get_by_role("link")
        expect(link).to_have_attribute("href", re.compile(f"/{name}.html#boxed-answer"))


@pytest.mark.parametrize("name", [name for name in NAMES if name != "index"])
def test_the_contents_start_with_the_boxed_answer(site, name):
    html = BeautifulSoup((site / "chapters" / f"{name}.html").read_bytes(), "html.parser")
    first = html.select_one("nav.page-toc a")
    assert first.text == "The answer"
    assert r"\boxed" in html.select_one(first["href"]).text


def test_a_link_of_version_1_still_marks_a_part_of_a_number(new_page, served):
    page = new_page(f"{served}/chapters/the-floor.html#gone.found1.691")
    expect(page.locator("article mark")).to_have_text("691")


def test_a_word_is_found_as_a_keyboard_or_another_country_spells_it(search):
    page = search("")
    spellings = {
        "3x3": "3×3",
        "10 X 10": "10×10",
        "5 by 5": "5×5",
        "advisor": "adviser",
        "neighbors": "neighbour",
        "center": "centre",
        "defense": "defence",
        "memoization": "memoisation",
    }
    for typed, printed in spellings.items():
        search_again(page, typed)
        marks = {mark.lower() for mark in results(page).locator("mark").all_inner_texts()}
        assert printed in marks, typed
    search_again(page, "corner")  # The book has this word, so its near misses are left alone.
    assert all(m.lower().startswith("corner") for m in page.locator("mark").all_inner_texts())
    search_again(page, "5.381")
    expect(results(page)).to_have_count(0)


@pytest.mark.whole_page
def test_an_answer_in_a_caption_is_found_and_shown(search):
    page = search("5.38%", **NARROW)
    follow(results(page).get_by_role("link", name="Bigger floors"))
    caption = page.locator(".pb-caption.pb-found-formula")
    expect(caption).to_contain_text("5.38%")
    expect(caption).to_be_in_viewport(ratio=1)


@pytest.mark.whole_page
def test_a_query_is_read_generously_and_stays_text(search):
    page = search("the probabilities")
    status = page.get_by_role("status")
    expect(results(page).locator("mark", has_text=re.compile("^probability$"))).not_to_have_count(0)
    expect(results(page).locator("mark", has_text=re.compile("^the$"))).to_have_count(0)

    search_again(page, "POISS")
    page.evaluate("MathJax.startup.promise.then(() => true)")
    expect(results(page).locator("mjx-container")).not_to_have_count(0)
    assert "\\" not in "".join(results(page).all_inner_texts())

    search_again(page, "venv")
    expect(results(page).first).to_contain_text("Run the code › If you have no JupyterLab")

    search_again(page, "Poisson zebra")
    expect(status).to_contain_text("No section has all")
    expect(results(page).first).to_contain_text("Poisson")

    search_again(page, r"<kbd>\(zebra\)</kbd>")
    expect(status).to_have_text(r"Found nothing for “<kbd>\(zebra\)</kbd>”.")
    expect(results(page)).to_have_count(0)


@pytest.mark.parametrize("address", PAGES)
def test_excerpts_come_from_prose_and_code_alone(site, address):
    index = index_of(site, address)
    passages = [passage for section in index["sections"] for passage in section]
    html = (site / address).read_text(encoding="utf-8")
    assert index["url"] == address
    assert len(passages) > 10
    assert all(f'id="{passage["id"]}"' in html for passage in passages)
    text = "\n".join(part for passage in passages for part in passage["parts"][::2])
    assert not re.search(r"\\[a-z]{2}|\$|</\w+>|IPython\.core|Show the solution|\.ipynb", text)
    labels = re.findall(r'<svg role="img" aria-label="([^"]{30,})"', html)
    # A cell that is shown may quote its own label, and a caption may serve as one.
    labels = [label for label in labels if f'"pb-caption">{label}' not in html]
    assert not [label for label in labels if label in text.replace(f'"{label}"', "")]


def test_sphinxs_own_search_is_neither_shipped_nor_asked_for(site):
    replaced = "searchtools.js", "searchindex.js", "sphinx_highlight.js"
    assert not [path for path in site.rglob("*.js") if path.name in replaced]
    for address in PAGES:
        html = (site / address).read_text(encoding="utf-8")
        assert not [name for name in (*replaced, "language_data.js") if name in html]


def test_a_figure_that_has_been_moved_goes_back_to_the_caption_that_was_found(new_page, served):
    page = new_page(f"{served}/chapters/the-floor.html")
    figure = page.locator(".explorable", has_text="a corner wins 5.38%").first
    name = figure.get_attribute("id")
    figure.get_by_role("slider").press("ArrowLeft")
    expect(page.locator(f"#{name}")).not_to_contain_text("5.38%", use_inner_text=True)
    page.goto(f"{served}/search.html?q=5.38%25")
    results(page).locator("a[href*='the-floor.html']").click()
    caption = page.locator(f"#{name} .pb-caption:focus")
    expect(caption).to_contain_text("5.38%")
    expect(caption).to_be_in_viewport()


@pytest.mark.parametrize(
    ("words", "secret"),
    [("3x3", "Stand in a corner. On"), ("Either answer leaves you", "with one candidate")],
)
def test_a_result_does_not_quote_a_folded_answer(search, words, secret):
    page = search(words)
    expect(results(page).filter(has_text="In a fold").first).to_be_visible()
    expect(results(page).filter(has_text=secret)).to_have_count(0)

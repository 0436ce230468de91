"""Every page, for every reader: on a phone, in the dark, by keyboard, on paper."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup, SoupStrainer
from playwright.sync_api import expect

from books import NAMES, chapter, stored_pictures
from editions import whole
from pages import CHAPTER_PAGES, NARROW, PAGES, check_the_maths, too_wide
from reader import PHONE

pytestmark = pytest.mark.browser

each_chapter = pytest.mark.parametrize("name", NAMES)
each_chapters_page = pytest.mark.parametrize("page", CHAPTER_PAGES, indirect=True)

# The worst contrast between the page and any text of a paragraph or a figure, as WCAG reckons it.
LEAST_CONTRAST = """() => {
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .reduce((sum, c, i) => sum + [0.2126, 0.7152, 0.0722][i] * linear(c / 255), 0.05);
  const paper = luminance(getComputedStyle(document.body).backgroundColor);
  const texts = document.querySelectorAll(":is(article, #search-results) :is(p, text, td)");
  return Math.min(...[...texts].map((text) => {
    const ink = luminance(getComputedStyle(text)[text.tagName === "text" ? "fill" : "color"]);
    return Math.max(ink / paper, paper / ink);
  }));
}"""

# Keeps a list of which of these stops has the focus, each time that it moves.
NOTE_EACH_STOP = """(stops) => {
  document.activeElement.blur();
  const reached = window.reached = [];
  addEventListener("focusin", ({ target }) => {
    reached.push(stops.findIndex((stop) => stop.contains(target)));
  });
}"""

# The parts of an explorable that stick out of its frame.
SPILLING = """() => [...document.querySelectorAll(".explorable :not(svg *, mjx-container *)")]
  .filter((part) => {
    const [inner, outer] = [part, part.closest("figure")].map((it) => it.getBoundingClientRect());
    return inner.width && (inner.left < outer.left || inner.right > outer.right);
  }).map((part) => part.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def page(request, visitors, serve):
    """A whole page on a phone, with its folds open. The tests of one address share it."""
    with visitors.guarded_pages() as new_page:
        address = f"{serve(whole)}/{request.param}"
        page = new_page(address, color_scheme="dark", reduced_motion="reduce", **PHONE)
        page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
        page.evaluate("window.MathJax?.startup?.promise.then(() => true)")
        yield page


@each_chapters_page
def test_the_maths_is_typeset(page):
    """test_other_browsers.py does this from file://."""
    check_the_maths(page, name_of(page))
    pictures = stored_pictures(chapter(name_of(page)))
    assert page.locator(".explorable, .picture").count() == len(pictures)


@pytest.mark.parametrize("page", [*PAGES, "search.html?q=chance"], indirect=True)
def test_a_phone_shows_legible_text_and_does_not_scroll_sideways(page):
    page.set_viewport_size(PHONE["viewport"])
    for scheme in "dark", "light":
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        assert page.evaluate(LEAST_CONTRAST) >= 4.5
        assert page.evaluate("document.documentElement.scrollWidth") == 375
    check_that_a_slider_and_its_picture_share_the_screen(page)
    page.set_viewport_size(NARROW["viewport"])
    assert too_wide(page) == []
    assert page.evaluate(SPILLING) == []
    page.set_viewport_size({"width": 1200, "height": 700})  # The narrowest with both sidebars.
    assert too_wide(page) == []


def name_of(page):
    return PurePosixPath(page.url).stem


def check_that_a_slider_and_its_picture_share_the_screen(page):
    for explorable in page.locator(".explorable:has(.pb-controls):has(.pb-picture svg)").all():
        top = explorable.locator(".pb-control").first.bounding_box()["y"]
        picture = explorable.locator(".pb-picture svg").first.bounding_box()
        assert picture["y"] + picture["height"] - top < PHONE["viewport"]["height"] - 48


@pytest.mark.whole_page
def test_on_a_phone_the_menus_get_out_of_the_way(read):
    page = read("guess-who", reduced_motion="reduce", **NARROW)
    menu = page.locator("dialog[open]")
    for _ in range(2):  # The second choice leaves the address as it is.
        page.locator(".secondary-toggle").tap()
        menu.get_by_role("link", name="The computation").tap()
        expect(menu).to_have_count(0)
        expect(page.locator("#the-computation > h2")).to_be_in_viewport(ratio=1)
    page.locator(".primary-toggle").tap()
    menu.get_by_role("link", name="Guess Who", exact=True).tap()
    expect(menu).to_have_count(0)


@pytest.mark.whole_page
def test_printed_code_wraps(read):
    page = read("guess-who", viewport={"width": 500, "height": 700})  # An A5 sheet.
    page.emulate_media(media="print")
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    assert too_wide(page) == []


def test_the_longest_fraction_folds_to_fit_a_phone(read):
    page = read("the-floor", **PHONE)
    explorable = page.locator(".explorable", has_text="Exact chances").first
    explorable.locator('[data-note^="Row 3, column 3"]').tap()
    note = explorable.locator(".pb-note")
    expect(note).to_have_text(re.compile(r"exactly \d{100,}/\d{100,}"))
    assert note.evaluate("note => note.scrollWidth <= note.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@each_chapter
def test_a_chapter_serves_a_keyboard_a_screen_reader_and_a_printer(read, name):
    page = read(name, color_scheme="dark", reduced_motion="reduce")
    check_that_each_control_has_a_name_and_the_tab_key_reaches_it(page)
    check_that_each_figure_has_alternative_text(page)
    page.emulate_media(media="print")
    check_that_each_explorable_is_a_still_picture(page, name)


@each_chapter
def test_without_scripts_each_explorable_is_a_still_picture(new_page, site, name):
    address = f"{site.as_uri()}/chapters/{name}.html"
    page = new_page(address, java_script_enabled=False, color_scheme="dark")
    check_that_each_explorable_is_a_still_picture(page, name)


def check_that_each_control_has_a_name_and_the_tab_key_reaches_it(page):
    for explorable in page.locator(".explorable").all():
        roles = ["slider", "radio", "checkbox", "button", "combobox", "spinbutton"]
        roles += ["textbox", "searchbox"]
        named = sum(explorable.get_by_role(role, name=re.compile(r"\w")).count() for role in roles)
        assert named == explorable.locator(":is(input, button, select, textarea):visible").count()
        # Tab stops once in a group of radio buttons, and the arrow keys do the rest.
        stops = explorable.locator(
            ":is(input:not([type=radio], [tabindex='-1']), button, select, textarea, summary)"
            ":not(:disabled):visible, [role=radiogroup], svg[tabindex]"
        )
        first = stops.first
        for inner in map(stops.first.locator, ["input", ":checked"]):
            first = inner.first if inner.count() else first
        stops.evaluate_all(NOTE_EACH_STOP)
        first.focus()
        for _ in range(stops.count() - 1):
            page.keyboard.press("Tab")
        assert page.evaluate("reached") == list(range(stops.count()))


def check_that_each_figure_has_alternative_text(page):
    drawings = page.locator("article figure svg:not([aria-hidden])")
    assert drawings.count() > 0
    for drawing in drawings.all():
        expect(drawing).to_have_role("img")
        expect(drawing).to_have_accessible_name(re.compile(r"\w+ \w+"))
    expect(page.locator("article img")).to_have_count(0)


def check_that_each_explorable_is_a_still_picture(page, name):
    figures = page.locator(".explorable, .picture").all()
    assert len(figures) == len(stored_pictures(chapter(name)))
    for figure in figures:
        expect(figure.locator(":is(input, button, select, textarea):visible")).to_have_count(0)
        if figure.locator("svg").count():  # A frame may be only a formula.
            board = figure.locator(":scope[data-games=duels] .pb-floor")  # Printed above its still.
            drawings = figure.get_by_role("img", name=re.compile(r"\w")).filter(visible=True)
            expect(drawings).to_have_count(1 + board.count())
        expect(figure.locator(".pb-caption:visible")).not_to_be_empty()


def test_pictures_follow_the_theme_but_print_in_black(read):
    page = read("the-floor", color_scheme="light")
    text = page.locator(".picture text").first
    expect(text).to_have_css("fill", "rgb(0, 0, 0)")
    page.emulate_media(color_scheme="dark")
    expect(text).to_have_css("fill", "rgb(230, 234, 238)")
    page.emulate_media(media="print")
    expect(text).to_have_css("fill", "rgb(0, 0, 0)")


def test_a_dark_page_prints_light_and_turns_dark_again(read):
    page = read("index", color_scheme="dark")
    for media, theme in ("print", "light"), ("screen", "dark"):
        page.emulate_media(media=media)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
    page.emulate_media(media="null")
    page.pdf()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("button", name="Next duel")).to_be_visible()


def test_a_solution_shows_its_answer_once(read):
    solution = read("guess-who").locator("details.hide").first
    expect(solution.locator("summary")).to_have_accessible_name("Show the solution")
    solution.locator("summary").click()
    expect(solution.locator("summary")).to_have_accessible_name("Hide the solution")
    expect(solution.locator(".cell_output")).to_contain_text("Ask about one of the two")
    expect(solution.locator(".cell_input")).to_contain_text("assert all")
    expect(solution.locator(".cell_input")).not_to_contain_text("Markdown")


@each_chapter
def test_each_fold_in_a_chapter_is_a_solution(site, name):
    html = (site / "chapters" / f"{name}.html").read_text(encoding="utf-8")
    folded = [cell for cell in chapter(name).cells if "hide-cell" in cell.metadata.get("tags", [])]
    assert html.count(">Show the solution<") == len(folded)


@pytest.mark.parametrize("address", [*PAGES, "search.html"])
def test_every_internal_link_leads_somewhere(site, address):
    page = site / address
    tags = BeautifulSoup(page.read_bytes(), "html.parser", parse_only=SoupStrainer(["a", "link"]))
    links = [tag["href"] for tag in tags.select("[href]")]
    local = {urljoin(page.as_uri(), link) for link in links if not urlsplit(link).scheme}
    assert len(local) > len(NAMES)
    for url, anchor in map(urldefrag, local):
        path = site / unquote(urlsplit(url).path).removeprefix(f"{site}/")
        assert path.is_file(), url
        assert not anchor or f'id="{anchor}"'.encode() in path.read_bytes(), (url, anchor)


@each_chapter
def test_a_chapter_adds_under_a_megabyte(site, name):
    page = f"chapters/{name}.html"
    ours = [page, *re.findall(r"_static/puzzlebook[a-z-]*\.[a-z]+", (site / page).read_text())]
    assert len(ours) == 3
    assert sum((site / file).stat().st_size for file in ours) < 1_000_000


def test_the_site_is_pruned(site):
    assert sum(path.stat().st_size for path in (site / "_static").rglob("*")) < 6_000_000

"""Every page, for every reader: on a phone, in the dark, by keyboard, on paper."""

import re
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from books import NAMES, chapter, stored_pictures
from reader import PHONE

pytestmark = pytest.mark.browser

each_chapter = pytest.mark.parametrize("name", NAMES)

# The worst contrast between the page and any text of a paragraph or a figure, as WCAG reckons it.
LEAST_CONTRAST = """() => {
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .reduce((sum, c, i) => sum + [0.2126, 0.7152, 0.0722][i] * linear(c / 255), 0.05);
  const paper = luminance(getComputedStyle(document.body).backgroundColor);
  return Math.min(...[...document.querySelectorAll("article :is(p, text, td)")].map((text) => {
    const ink = luminance(getComputedStyle(text)[text.tagName === "text" ? "fill" : "color"]);
    return Math.max(ink / paper, paper / ink);
  }));
}"""


@each_chapter
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_shows_legible_text_and_does_not_scroll_sideways(read, name, scheme):
    page = read(name, color_scheme=scheme, **PHONE)
    expect(page.locator("html")).to_have_attribute("data-theme", scheme)
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    page.evaluate("window.MathJax?.startup?.promise.then(() => true)")
    assert page.evaluate(LEAST_CONTRAST) >= 4.5
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_the_longest_fraction_folds_to_fit_a_phone(read):
    page = read("the-floor", **PHONE)
    explorable = page.locator(".explorable", has_text="Exact chances")
    explorable.locator('[data-note^="Row 3, column 3"]').tap()
    note = explorable.locator(".pb-note")
    expect(note).to_have_text(re.compile(r"exactly \d{100,}/\d{100,}"))
    assert note.evaluate("note => note.scrollWidth <= note.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@each_chapter
def test_each_control_has_a_name_and_the_tab_key_reaches_it(read, name):
    page = read(name)
    for explorable in page.locator(".explorable").all():
        roles = "slider", "radio", "checkbox", "button", "combobox", "spinbutton", "textbox"
        named = sum(explorable.get_by_role(role, name=re.compile(r"\w")).count() for role in roles)
        assert named == explorable.locator("input, button, select, textarea").count()
        # Tab stops once in a group of radio buttons, and the arrow keys do the rest.
        stops = explorable.locator(
            ":is(input:not([type=radio]), button, select, textarea):enabled, [role=radiogroup], "
            "svg[tabindex]"
        ).all()
        first = stops[0]
        for inner in "input", ":checked":
            first = stops[0].locator(inner).first if stops[0].locator(inner).count() else first
        first.focus()
        for stop in stops:
            assert stop.evaluate("stop => stop.contains(document.activeElement)")
            page.keyboard.press("Tab")


@each_chapter
def test_each_figure_has_alternative_text(read, name):
    page = read(name)
    drawings = page.locator("article figure svg:not([aria-hidden])")
    assert drawings.count() > 0
    for drawing in drawings.all():
        expect(drawing).to_have_role("img")
        expect(drawing).to_have_accessible_name(re.compile(r"\w+ \w+"))
    expect(page.locator("article img")).to_have_count(0)


@each_chapter
@pytest.mark.parametrize("how", ["without scripts", "on paper"])
def test_each_explorable_falls_back_on_a_still_picture(read, name, how):
    page = read(name, java_script_enabled=how == "on paper", color_scheme="dark")
    if how == "on paper":
        page.emulate_media(media="print")
    figures = page.locator(".explorable, .picture").all()
    assert len(figures) == len(stored_pictures(chapter(name)))
    for figure in figures:
        expect(figure.locator(":is(input, button, select, textarea):visible")).to_have_count(0)
        expect(figure.get_by_role("img", name=re.compile(r"\w"))).to_be_visible()
        expect(figure.locator(".pb-caption:visible")).not_to_be_empty()


def test_pictures_follow_the_theme_but_print_in_black(read):
    def ink(scheme, media="screen"):
        page = read("the-floor", color_scheme=scheme)
        page.emulate_media(media=media)
        return page.locator(".picture text").first.evaluate("text => getComputedStyle(text).fill")

    assert ink("light") == ink("dark", "print") == "rgb(0, 0, 0)"
    assert ink("dark") == "rgb(230, 234, 238)"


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
    solution.locator("summary").click()
    expect(solution.locator(".cell_output")).to_contain_text("Ask about one of the two")
    expect(solution.locator(".cell_input")).to_contain_text("assert all")
    expect(solution.locator(".cell_input")).not_to_contain_text("Markdown")


@pytest.mark.parametrize(
    ("word", "name"), [("Poisson", "tic-tac-toe"), ("Nica", "guess-who-at-the-table")]
)
def test_search_finds_a_chapter(new_page, served, word, name):
    page = new_page(f"{served}/search.html?q={word}")
    page.locator(f"#search-results a[href*='{name}.html']").first.click()
    expect(page).to_have_url(re.compile(f"chapters/{name}.html"))


@each_chapter
def test_every_internal_link_leads_somewhere(read, site, name):
    page = read(name)
    links = page.locator("a[href], link[href]").evaluate_all(
        "all => all.map(a => a.getAttribute('href'))"
    )
    local = {urljoin(page.url, link) for link in links if not urlsplit(link).scheme}
    assert len(local) > len(NAMES)
    for url, anchor in map(urldefrag, local):
        path = site / unquote(urlsplit(url).path).removeprefix(f"{site}/")
        assert path.is_file(), url
        assert not anchor or f'id="{anchor}"'.encode() in path.read_bytes(), (url, anchor)


@each_chapter
def test_a_chapter_adds_under_a_megabyte(site, name):
    ours = [f"chapters/{name}.html", "_static/puzzlebook.js", "_static/puzzlebook.css"]
    assert sum((site / file).stat().st_size for file in ours) < 1_000_000


def test_the_site_is_pruned(site):
    assert sum(path.stat().st_size for path in (site / "_static").rglob("*")) < 6_000_000

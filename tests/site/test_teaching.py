"""The site on a projector: no code, a figure on the whole screen, and a picture to take away."""

import pytest
from playwright.sync_api import expect

from reader import PHONE, press

pytestmark = pytest.mark.browser

# How each shape and word is painted. A canvas gives every way of writing a colour one form.
PAINT = """(drawing) => [...drawing.querySelectorAll("path, rect, circle, text")].map((shape) => {
  const style = getComputedStyle(shape);
  const pen = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas").getContext("2d");
  const [fill, stroke] = [style.fill, style.stroke].map((colour) => {
    if (colour === "none") return colour;
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return `${pen.getImageData(0, 0, 1, 1).data}`;
  });
  const { strokeWidth, strokeDasharray, opacity, textAnchor, fontWeight } = style;
  const outline = shape.getAttribute("d") ?? shape.textContent;
  return [outline, fill, stroke, strokeWidth, strokeDasharray, opacity, textAnchor, fontWeight];
})"""


@pytest.mark.whole_page
def test_one_switch_hides_the_code_on_every_page_and_keeps_the_readers_place(new_page, served):
    page = new_page(f"{served}/chapters/guess-who-at-the-table.html", reduced_motion="reduce")
    page.evaluate("MathJax.startup.promise.then(() => document.fonts.ready).then(() => true)")
    hideable = ".cell_input:not(#your-turn *):visible"
    code, heading = page.locator(hideable), page.locator("#extra-credit > h2")
    page.add_style_tag(content="* { overflow-anchor: none; }")  # As in Safari.
    heading.evaluate("heading => heading.scrollIntoView({behavior: 'instant'})")
    before = heading.bounding_box()["y"]
    page.get_by_role("button", name="Hide code").dispatch_event("click")
    expect(code).to_have_count(0)
    expect(page.locator("#your-turn .cell_input")).to_be_visible()  # Its words are about its code.
    assert heading.bounding_box()["y"] == pytest.approx(before, abs=2)
    page.locator("details.hide summary").first.click()
    expect(page.locator("details.hide .cell_output").first).to_be_visible()
    expect(code).to_have_count(0)

    tab = page.context.new_page()
    tab.goto(f"{served}/chapters/the-floor.html#gone.found2.cache")
    expect(tab.locator(".cell_input:visible mark")).not_to_have_count(0)  # What was searched for.
    expect(tab.locator(hideable)).to_have_count(1)
    press(tab, "Show code")
    expect(code).not_to_have_count(0)


@pytest.mark.parametrize("is_iphone", [False, True])
def test_a_game_can_be_played_on_the_whole_screen_and_then_printed(read, is_iphone):
    options = PHONE if is_iphone else {"viewport": {"width": 1920, "height": 1080}}
    page = read("index", **options)
    if is_iphone:
        page.evaluate("delete Element.prototype.requestFullscreen")
    game = page.locator(".explorable").first
    board, duel = game.locator(".pb-floor svg"), game.get_by_role("button", name="Next duel")
    small = board.bounding_box()
    press(game, "Full screen")
    page.wait_for_function("full => !!document.fullscreenElement === full", arg=not is_iphone)
    assert game.bounding_box() == {"x": 0, "y": 0, **options["viewport"]}
    game.get_by_role("slider").press("ArrowRight")
    game.get_by_role("radio", name="Square 6", exact=True).check()
    duel.click()
    expect(game.locator(".pb-caption")).to_contain_text("Duel 1:")
    for part in board, duel, game.get_by_role("slider"):
        expect(part).to_be_in_viewport(ratio=1)
    assert board.bounding_box() == pytest.approx(game.locator(".pb-squares").bounding_box(), abs=1)
    assert board.bounding_box()["width"] > small["width"] * (1.4 if is_iphone else 3)
    assert is_iphone or duel.bounding_box()["height"] > 80
    assert page.locator("article h1").evaluate("title => !!title.closest('[inert]')")

    if is_iphone:
        press(game, "Leave full screen")
    else:
        page.keyboard.press("Escape")
    page.wait_for_function("!document.fullscreenElement")
    expect(page.locator("[inert]")).to_have_count(0)
    assert board.bounding_box()["width"] == small["width"]

    page.emulate_media(media="print")
    expect(game.locator(".pb-caption:visible")).to_contain_text("Duel 1:")
    expect(board).to_be_visible()
    expect(game.locator(":is(button, input, a, summary):visible")).to_have_count(0)


def test_a_saved_picture_stands_alone_and_is_painted_as_in_the_page(read, tmp_path):
    page = read("the-floor", color_scheme="dark")
    game, chart = page.locator(".explorable").first, page.locator(".picture").last
    heat_map = page.locator(".explorable", has_text="Exact chances").first
    heat_map.get_by_role("slider").press("ArrowLeft")
    alone = page.context.new_page()
    for figure in heat_map, chart:
        with page.expect_download() as download:
            figure.get_by_role("button", name="Save as SVG").press("Enter")
        path = tmp_path / download.value.suggested_filename
        download.value.save_as(path)
        assert path.match("the-floor-*.svg")
        assert not [word for word in ("var(", "color(", "oklab") if word in path.read_text()]
        alone.goto(path.as_uri())
        painted = figure.locator(".pb-picture svg").evaluate(PAINT)
        assert len(painted) > 10
        assert alone.locator(":root").evaluate(PAINT)[1:][: len(painted)] == painted
        lines = alone.locator(":root > g:last-child > text")
        assert " ".join(lines.all_text_contents()) == figure.locator(".pb-caption").inner_text()
        paper, last = alone.locator(":root > rect").first.bounding_box(), lines.last.bounding_box()
        assert last["y"] + last["height"] < paper["y"] + paper["height"]
        assert all(line.bounding_box()["width"] < paper["width"] for line in lines.all())
        expect(alone.locator(":root > rect").first).to_have_css("fill", "rgb(20, 24, 30)")
    formula = page.locator(".explorable", has_text="The end wins")
    for figure in formula, game:  # A game's drawing is not the whole of it.
        expect(figure.get_by_role("button", name="Full screen")).to_have_count(1)
        expect(figure.get_by_role("button", name="Save as SVG")).to_have_count(0)


def test_paper_has_the_solutions_that_the_reader_opened_and_no_bars(read):
    page = read("tic-tac-toe")
    folds = page.locator("details.hide")
    folds.first.locator("summary").click()
    page.emulate_media(media="print")
    expect(page.locator("article summary:visible")).to_have_count(0)
    expect(folds.first.locator(".cell_output")).to_be_visible()
    expect(folds.last).to_be_hidden()

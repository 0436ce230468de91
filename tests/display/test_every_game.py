"""What holds for every game: it is never lost, and a link shows what its sender saw."""

import re

import pytest
from playwright.sync_api import expect

from books import NAMES, chapter, code_cells, frames
from game_moves import GAMES, OPENINGS, control, link_to, make, on_screen, packed
from puzzlebook._format import MIME
from reader import PHONE, double_tap, press


def test_every_game_in_the_book_is_listed():
    found = {
        f"{name}#pb-{cell.id}"
        for name in NAMES
        for cell in code_cells(chapter(name))
        for output in cell.outputs
        if MIME in output.get("data", {}) and "game" in frames(output.data[MIME]["root"])[0]
    }
    assert found == set(GAMES)


def as_a_new_edition(route):
    """The same page, with a change to the data of each of its games."""
    page = route.fetch().text()
    edited = re.sub(r'("game":\{"name":"\w+","data":\{)', r'\1"edition":2,', page)
    assert edited != page
    route.fulfill(body=edited, content_type="text/html; charset=utf-8")


@pytest.mark.browser
@pytest.mark.parametrize("address", GAMES)
def test_a_game_is_never_lost(new_page, served, address):
    name, figure = address.split("#")
    url, moves = f"{served}/chapters/{name}.html", GAMES[address]

    def fresh_browser():
        page = new_page("about:blank", permissions=["clipboard-read", "clipboard-write"], **PHONE)
        page.context.route("**/mathjax/**", lambda route: route.fulfill(body=""))  # It is slow.
        return page

    page = fresh_browser()
    opening = OPENINGS.get(address)
    page.goto(f"{url}#{figure}?state={packed(**opening)}&v=2" if opening else url)
    game = page.locator(f"#{figure}")
    start, screens = link_to(game), [on_screen(game)]
    for move in moves[:-1]:
        make(game, move)
        screens.append(on_screen(game))
        assert screens[-1] != screens[-2], move
    double_tap(control(game, moves[-1]))  # The undoing below shows that it did one thing.
    position = on_screen(game)
    assert position != screens[-1]

    game.locator(".pb-share").click()
    expect(game.locator(".pb-share-note")).to_contain_text("It leaves out the steps that Undo")
    friend = fresh_browser()
    friend.add_init_script("for (let draw = 0; draw < 7; draw++) Math.random();")
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    assert on_screen(friend.locator(f"#{figure}")) == position

    page.goto(f"{served}/run-the-code.html")
    page.go_back()
    assert on_screen(game) == position

    tab = page.context.new_page()
    tab.goto(start)
    make(tab.locator(f"#{figure}"), moves[0])
    others = on_screen(tab.locator(f"#{figure}"))
    page.route(url, as_a_new_edition)
    page.reload()
    assert on_screen(game) == position != others
    tab.reload()
    assert on_screen(tab.locator(f"#{figure}")) == others

    page.goto(start)
    expect(page).to_have_url(f"{url}#{figure}")
    assert on_screen(game) == screens[0]
    press(game, "Bring back my own game")
    assert on_screen(game) == position

    for screen in reversed(screens):
        press(game, "Undo")
        assert on_screen(game) == screen
    expect(game.get_by_role("button", name="Undo")).to_be_disabled()

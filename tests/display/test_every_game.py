"""What holds for every game: it is never lost, and a link shows what its sender saw."""

import re
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from books import NAMES, chapter, code_cells, frames
from editions import BLANK, games_only
from game_moves import GAMES, OPENINGS, control, link_to, make, on_screen, open_list, packed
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


@pytest.fixture(scope="module", params=GAMES)
def played(request, visitors, serve):
    """A game after its moves, the last by a double tap. Each test leaves it in that position."""
    name, figure = request.param.split("#")
    url, moves = f"{serve(games_only)}/chapters/{name}.html", GAMES[request.param]
    opening = OPENINGS.get(request.param)
    with visitors.guarded_pages() as new_page:
        page = new_page(
            f"{url}#{figure}?state={packed(**opening)}&v=2" if opening else url,
            permissions=["clipboard-read", "clipboard-write"],
            **PHONE,
        )
        game = page.locator(f"#{figure}")
        start, screens = link_to(game), [on_screen(game)]
        for move in moves[:-1]:
            make(game, move)
            screens.append(on_screen(game))
        double_tap(control(game, moves[-1]))
        yield SimpleNamespace(
            url=url,
            selector=f"#{figure}",
            page=page,
            game=game,
            start=start,
            screens=screens,
            position=on_screen(game),
            link=link_to(game),
            sends_view=figure == "pb-tonight",
            is_document=game.locator(".pb-documents").count() > 0,
        )


@pytest.mark.browser
def test_each_move_changes_the_screen(played):
    assert all(old != new for old, new in pairwise([*played.screens, played.position]))


@pytest.mark.browser
def test_a_link_shows_what_its_sender_saw(played, new_page):
    played.game.locator(".pb-share").click()
    expect(played.game.locator(".pb-share")).to_have_text("Link copied")
    friend = new_page(played.page.evaluate("navigator.clipboard.readText()"), seed=7, **PHONE)
    theirs = friend.locator(played.selector)
    assert link_to(theirs) == played.link != played.start
    if played.sends_view or not played.is_document:
        assert on_screen(theirs) == played.position


@pytest.mark.browser
def test_back_returns_to_the_position(played):
    played.page.goto(urljoin(played.url, BLANK))
    played.page.go_back()
    assert on_screen(played.game) == played.position


@pytest.mark.browser
def test_a_document_is_in_every_tab_and_a_demonstration_only_in_its_own(played):
    tab = played.page.context.new_page()
    tab.goto(played.url)
    if played.sends_view:  # A new tab is looking at nobody.
        on_show = played.game.locator(".pb-player").text_content()
        tab.get_by_role("button", name=on_show, exact=True).first.click()
    assert (link_to(tab.locator(played.selector)) == played.link) == played.is_document
    tab.close()


@pytest.mark.browser
def test_a_position_outlasts_a_new_edition(played):
    played.page.route(played.url, as_a_new_edition, times=1)
    played.page.reload()
    assert on_screen(played.game) == played.position


@pytest.mark.browser
def test_opening_a_link_loses_nothing(played):
    played.page.goto(played.start)
    expect(played.page).to_have_url(played.url + played.selector)
    assert link_to(played.game) == played.start
    if played.is_document:
        open_list(played.game).locator("li > :first-child").nth(1).click()
    else:
        press(played.game, "Undo")
    assert on_screen(played.game) == played.position


@pytest.mark.browser
def test_undo_and_redo_retrace_each_move_and_a_double_tap_is_one(played):
    undo, redo = (played.game.get_by_role("button", name=name) for name in ("Undo", "Redo"))
    undone = []
    while undo.is_enabled():
        undo.click()
        undone.append(on_screen(played.game))
    if played.is_document:  # There, a move that changes only the view or a draft is no step.
        assert undone[0] == played.screens[-1]
    else:
        assert undone == played.screens[::-1]
    for _ in undone:
        redo.click()
    assert link_to(played.game) == played.link

"""The page keeps the reader's place: through Back and a reload, in a link, and on paper."""

import re

import pytest
from playwright.sync_api import expect

from books import NAMES
from editions import BLANK
from game_moves import link_to, on_screen, open_list, packed
from reader import draw_separately, press, try_every_control

pytestmark = pytest.mark.browser

KEPT = [
    "puzzlebook:1:/chapters/guess-who-at-the-table.html#pb-9370d749:adviser-cgzhle",
    '{"state":{"out":[2,3],"past":[{"settings":[0,0,4,24],"out":[]}],"text":"Ann, Bob, Cat, Dev",'
    '"known":[{"id":0,"name":"Ann"},{"id":1,"name":"Bob"},{"id":2,"name":"Cat"},'
    '{"id":3,"name":"Dev"}],"unused":4,"settings":[0,1,2,24]},"lasting":true}',
]


def seen(page):
    return [on_screen(figure) for figure in page.locator(".explorable").all()]


@pytest.mark.parametrize("name", NAMES)
def test_every_control_changes_its_picture_and_back_and_reload_keep_the_change(read, served, name):
    page = read(name, reduced_motion="reduce")
    fresh = seen(page)
    for explorable in page.locator(".explorable").all():
        assert try_every_control(explorable) > 0
        for slider in explorable.get_by_role("slider").all():
            slider.press("End" if slider.input_value() == "0" else "Home")
    left = seen(page)
    assert left != fresh
    page.goto(served + BLANK)
    page.go_back()
    assert seen(page) == left
    page.reload()
    assert seen(page) == left


def test_a_carved_floor_comes_back_carved_even_from_a_file(new_page, site):
    page = new_page(f"{site.as_uri()}/chapters/the-floor-full-size.html")
    game = page.locator(".explorable").first
    for box in game.get_by_role("checkbox").all()[:3]:
        box.click()
    page.reload()
    game.get_by_role("checkbox").nth(3).click()
    expect(game.locator(".pb-hole")).to_have_count(4)
    expect(game.locator("input[type=checkbox]:not(:checked)")).to_have_count(4)


@pytest.mark.whole_page
def test_a_link_opens_at_its_explorable_with_its_settings(new_page, served):
    address = f"{served}/chapters/tic-tac-toe.html"
    page = new_page(address, permissions=["clipboard-read", "clipboard-write"])
    mine = page.locator(".explorable", has_text="Columns")
    for name in "Rows", "Columns", "Line", "Xs":
        mine.get_by_role("slider", name=name).press("ArrowRight")
    mine.get_by_role("link", name="Copy a link").click()
    expect(mine.get_by_role("link")).to_have_text("Link copied")
    friends = new_page(page.evaluate("navigator.clipboard.readText()"))
    theirs = friends.locator(".explorable", has_text="Columns")
    assert seen(friends) == seen(page)
    expect(theirs.locator(".pb-caption")).to_contain_text("4 in a row on 4×4, with 9 Xs")
    expect(theirs.get_by_role("slider", name="Rows")).to_be_in_viewport()
    theirs.get_by_role("slider", name="Xs").press("End")
    friends.reload()
    expect(theirs.locator(".pb-caption")).to_contain_text("with 16 Xs")


@pytest.mark.games_only
def test_a_link_says_that_it_carries_names_and_no_link_throws_them_away(new_page, served):
    address = f"{served}/chapters/guess-who-at-the-table.html"
    page = new_page(address, permissions=["clipboard-write"])
    adviser = page.locator(".explorable:has(textarea)")
    start = link_to(adviser)
    page.get_by_role("textbox").fill("Xenia, Yusuf")
    adviser.locator(".pb-share").click()
    expect(page.get_by_text("with any names")).to_be_visible()
    page.goto(start)
    expect(page.get_by_role("textbox")).to_have_value("")
    open_list(adviser).get_by_role("button", name=re.compile("^Xenia, Yusuf")).click()
    expect(adviser.locator("textarea")).to_have_value("Xenia, Yusuf")


def test_what_was_typed_outlives_an_edition_that_cannot_read_the_rest(new_page, site):
    page = new_page(f"{site.as_uri()}/chapters/guess-who-at-the-table.html")
    page.get_by_role("textbox").fill("Xenia, Yusuf")
    page.evaluate("""() => [sessionStorage, localStorage].forEach((store) => {
      Object.entries(store).forEach(([k, v]) => store[k] = v.replaceAll('"rule":0', '"rule":9'));
    })""")
    page.reload()
    expect(draw_separately(page).locator(".pb-advice")).to_contain_text("before Yusuf")


@pytest.mark.games_only
def test_a_game_that_plays_itself_comes_back_at_the_round_that_it_had_reached(read):
    page = read("the-floor-without-end")
    game = page.locator("#pb-end-game")
    before = on_screen(game)
    page.evaluate("() => { window.setInterval = (tick) => { window.tick = tick; return -1; }; }")
    press(game, "Play")
    page.evaluate("for (let stop = 0; stop < 10; stop++) tick()")
    reached = game.get_by_role("img").get_attribute("aria-label")
    expect(game.get_by_role("slider")).to_have_value("10")
    page.reload()
    expect(game.get_by_role("img")).to_have_attribute("aria-label", reached)
    press(game, "Undo")
    assert on_screen(game) == before


@pytest.mark.games_only
def test_version_1_of_a_link_and_of_a_kept_game_still_opens(new_page, served):
    """These are as readers have them. Add others, but never change these."""
    page = new_page(f"{served}/chapters/index.html#pb-8b90daf8?v=1&set=4%C3%974&game=5")
    expect(page.locator(".pb-caption")).to_have_text(
        "You are on square 6, with 15 others to outlast."
    )
    page.goto(f"{served}/chapters/guess-who-at-the-table.html")
    for key in KEPT[0], KEPT[0].replace("cgzhle", "edition"):
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, KEPT[1]])
        page.reload()
        expect(page.locator(".pb-advice")).to_contain_text("It is their turn.")
        expect(page.locator(".pb-roll label:has(:checked)")).to_have_text(["Ann", "Bob"])
    page.reload()
    press(page.locator(".explorable:has(textarea)"), "Undo")
    expect(page.locator(".pb-roll label:has(:checked)")).to_have_count(4)


@pytest.mark.games_only
def test_a_seed_in_a_link_always_deals_the_same_large_game(new_page, served):
    """Links hold only the seed, so this must never change."""
    state = packed(size=16, dealt=2026, stop=20, followed=1)
    address = f"{served}/chapters/the-floor-without-end.html"
    game = new_page(f"{address}#pb-end-game?state={state}&v=2").locator("#pb-end-game")
    expect(game.locator(".pb-caption")).to_have_text(
        "To be here, the corner must win 6 duels. It would have 111 squares and 14 rivals."
    )


def test_a_double_click_does_one_thing_and_a_third_click_counts(read):
    game = read("index").locator(".explorable")
    game.get_by_role("button", name="Next duel").dblclick()
    expect(game.locator(".pb-caption")).to_contain_text("Duel 1:")
    game.get_by_role("button", name="Next duel").click()
    expect(game.locator(".pb-caption")).to_contain_text("Duel 2:")


def test_a_damaged_link_says_so_and_leaves_the_game_alone(read):
    page = read("index")
    game = page.locator(".explorable")
    press(game, "Next duel")
    before, link = on_screen(game), link_to(game)
    unplayable = packed(dealt=[[0, 8, 0]], step=1)
    for damaged in link[:-3], link[:-40], f"{page.url}#pb-8b90daf8?state={unplayable}&set=4×4&v=2":
        page.goto(damaged)
        expect(page).not_to_have_url(re.compile(r"\?"))
        expect(game.get_by_text("so it was not opened")).to_be_visible()
        assert on_screen(game) == before


@pytest.mark.parametrize("query", ["v=1&set=9&set=x&game=99.-1", "v=1&game=a.b", "v=99&game=5", ""])
def test_a_damaged_link_starts_clean(new_page, served, query):
    page = new_page(f"{served}/chapters/index.html#pb-8b90daf8?{query}")
    expect(page.locator(".pb-caption")).to_contain_text("Pick a square")
    expect(page.locator(".pb-territory")).to_have_count(9)


@pytest.mark.parametrize("junk", ["{", "7", '{"now": {"duels 3": {"step": 99}}, "past": []}'])
def test_stale_storage_starts_clean(read, junk):
    page = read("index")
    page.get_by_role("slider").press("ArrowRight")
    press(page, "Next duel")
    page.evaluate(
        "junk => Object.keys(sessionStorage).forEach(k => sessionStorage[k] = junk)", junk
    )
    page.reload()
    expect(page.locator(".pb-territory")).to_have_count(9)
    press(page, "Next duel")
    expect(page.locator(".pb-caption")).to_contain_text("Duel 1:")


def test_with_storage_refused_a_game_lasts_as_long_as_the_page(new_page, served):
    page = new_page("about:blank")
    page.add_init_script("""for (const method of ["getItem", "setItem", "removeItem"]) {
      const real = Storage.prototype[method];
      Storage.prototype[method] = function (key, ...rest) {
        if (key.startsWith("puzzlebook")) throw new DOMException("refused", "SecurityError");
        return real.call(this, key, ...rest);
      };
    }""")
    page.goto(f"{served}/chapters/index.html")
    press(page, "Next duel")
    for key in "ArrowRight", "ArrowLeft":
        page.get_by_role("slider").press(key)
    expect(page.locator(".pb-caption")).to_contain_text("Duel 1:")
    page.reload()
    expect(page.locator(".pb-caption")).to_contain_text("Pick a square")


def test_paper_shows_the_readers_settings(read):
    page = read("the-floor")
    game, sizes = (
        page.locator(".explorable").first,
        page.locator(".explorable", has_text="Exact chances").first,
    )
    press(game, "Finish")
    sizes.get_by_role("slider").fill("2")
    page.emulate_media(media="print")
    expect(game.locator(".pb-caption:visible")).to_contain_text("Duel 8:")
    expect(sizes.locator(".pb-readout:visible")).to_have_text("4×4")
    expect(sizes.locator(".pb-caption:visible")).to_contain_text("4×4")

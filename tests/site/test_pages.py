"""The built book in a browser, with no kernel. `new_page` fails on any error or outside request."""

import re
from math import sqrt

import pytest
from playwright.sync_api import expect

from game_moves import packed
from puzzlebook import floor
from reader import PHONE, press, single_tap

pytestmark = pytest.mark.browser


@pytest.fixture(params=["http", "file"])
def address(request, site, served):
    return served if request.param == "http" else site.as_uri()


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_the_front_page_has_a_game_on_its_first_screen(new_page, address, options):
    page = new_page(f"{address}/index.html", **options)
    expect(page.locator(".pb-floor")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Next duel")).to_be_in_viewport(ratio=1)


def test_the_front_page_keeps_each_answer_one_tap_away(read):
    page = read("index", **PHONE)
    folds = page.locator("article details").all()
    for fold, answer in zip(folds, ["Stand in a corner", "31/63", "5/9"], strict=True):
        expect(page.get_by_text(answer).first).to_be_hidden()
        fold.get_by_text("Show the answer").tap()
        expect(page.get_by_text(answer).first).to_be_visible()


@pytest.mark.parametrize(
    ("words", "figure"), [("tonight’s episode", "#pb-tonight"), ("your own box", "#pb-deck")]
)
@pytest.mark.whole_page
def test_the_front_page_leads_to_each_adviser(read, words, figure):
    page = read("index", **PHONE)
    page.get_by_role("link", name=words).tap()
    expect(page.locator(figure)).to_be_in_viewport(timeout=20_000)


@pytest.mark.games_only
def test_any_board_of_tic_tac_toe_is_marked_exact_or_simulated(read):
    explorable = read("tic-tac-toe").locator(".explorable", has_text="Columns")
    caption, table = explorable.locator(".pb-caption"), explorable.get_by_role("table")
    for name in "Rows", "Columns", "Line":
        explorable.get_by_role("slider", name=name).press("ArrowRight")
    expect(caption).to_have_text(
        "4 in a row on 4×4, with 8 Xs: X wins with chance exactly 191/858."
    )
    expect(table).to_contain_text("ExactX only22.26%")
    explorable.get_by_role("slider", name="Xs").press("End")
    expect(caption).to_contain_text("16 Xs: X wins with chance exactly 1.")
    for name in "Rows", "Columns":
        explorable.get_by_role("slider", name=name).press("End")
    expect(caption).to_contain_text("15×15, with 113 Xs: simulated")
    expect(table).to_contain_text(re.compile("Simulated(.*±){4}"))


def test_notes_answer_to_touch_and_to_the_arrow_keys(read):
    page = read("guess-who", **PHONE)
    explorable = page.locator(".explorable", has_text="Up to")
    explorable.locator('[data-note^="At (13, 13)"]').tap()
    expect(explorable.locator(".pb-note")).to_contain_text("At (13, 13)")
    for key in ("ArrowRight", "ArrowUp"):
        explorable.get_by_role("img").press(key)
    expect(explorable.locator(".pb-note")).to_contain_text("(14, 14), ask about 4 or 6")
    assert page.url.endswith("guess-who.html")


@pytest.mark.games_only
def test_a_game_of_the_floor_plays_to_its_end_by_keyboard(read):
    page = read("the-floor")
    game = page.locator(".explorable").nth(1)
    game.get_by_role("radio", name="Square 5").press("Space")
    expect(game.get_by_role("img")).to_contain_text("you8.7%")
    game.get_by_role("button", name="Next duel").focus()
    for duel in range(1, 9):
        page.keyboard.press("Enter")
        expect(game.locator(".pb-caption")).to_contain_text(f"Duel {duel}:")
        expect(game.locator(".pb-territory")).to_have_count(9 - duel)
        chances = [t for t in game.locator("text").all_text_contents() if t.endswith("%")]
        assert sum(float(chance[:-1]) for chance in chances) == pytest.approx(100, abs=0.5)
    finished = game.inner_text()
    page.keyboard.press("Enter")  # One too many.
    expect(game.get_by_role("button", name="Next duel")).to_be_focused()
    assert game.inner_text() == finished


@pytest.mark.games_only
def test_a_carved_floor_shows_the_solvers_chances_whichever_way_it_is_turned(read):
    game = read("the-floor-full-size", **PHONE).locator(".explorable").first
    for text in "###./###./####/...#", "..#./.###/##.#/....", "..../.#../.###/##..":
        for box, mark in zip(
            game.get_by_role("checkbox").all(), text.replace("/", ""), strict=True
        ):
            box.set_checked(mark == "#")
        chances = floor.win_probabilities(floor.Board.from_text(text.replace("/", "\n")))
        expect(game.locator("text")).to_have_text([f"{float(100 * c):.2f}" for c in chances])
    single_tap(game.get_by_role("checkbox", name="Row 3, column 2"))
    expect(game.locator(".pb-caption")).to_contain_text("in pieces")
    expect(game.locator("text")).to_have_count(0)
    press(game, "New game")
    expect(game.locator("text").first).to_have_text("7.91")


@pytest.mark.games_only
def test_thousands_of_games_put_the_corners_clearly_ahead(read):
    game = read("index").locator(".explorable")
    for _ in range(5):
        press(game, "Play 1,000")
    wins = [int(text.replace(",", "")) for text in game.locator(".pb-wins").all_text_contents()]
    expect(game.locator(".pb-caption")).to_contain_text("the corners. That is too much to be luck.")
    assert sum(wins) == 5000


@pytest.mark.games_only
def test_a_small_lead_could_be_luck_and_the_wins_can_be_cleared(read):
    game = read("index", **PHONE).locator(".explorable")
    wins = [36 if square in (0, 5, 30, 35) else 27 for square in range(36)]
    game.page.goto(
        f"{game.page.url}#pb-8b90daf8?state={packed(wins=wins, isTally=True)}&set=6×6&v=2"
    )
    expect(game.locator(".pb-caption")).to_contain_text("the corners. That could be luck")
    assert game.locator(".pb-wins").first.bounding_box()["height"] > 12
    press(game, "Clear wins")
    press(game, "Play 1,000")
    expect(game.locator(".pb-caption")).to_contain_text("Wins in 1,000 games.")


@pytest.mark.parametrize(("size", "exact"), [(3, [62, 12, 36, 16]), (4, [2865, 2865, 1784, 5356])])
@pytest.mark.games_only
def test_the_tally_of_dealt_boards_approaches_the_exact_shares(read, size, exact):
    game = read("tic-tac-toe").locator(".explorable").first
    game.get_by_role("slider").fill(str(size - 3))
    for name in ("Deal one", "+100", "+10,000", "+10,000"):
        press(game, name)
    rows = [row.locator("td").all_inner_texts() for row in game.locator("tbody tr").all()]
    counts = [int(row[0].replace(",", "")) for row in rows]
    assert sum(counts) == 20_101
    for count, (_, tally, shown), layouts in zip(counts, rows, exact, strict=True):
        share = layouts / sum(exact)
        error = sqrt(share * (1 - share) / 20_101)
        assert (tally, shown) == (f"{100 * count / 20_101:.1f} ± {error:.1%}", f"{share:.1%}")
        assert abs(count / 20_101 - share) < 4 * error

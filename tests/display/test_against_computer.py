"""The Guess Who game, in the built page on a phone."""

import re

import pytest
from playwright.sync_api import expect

from puzzlebook import guess_who
from reader import PHONE, press, single_tap

pytestmark = [pytest.mark.browser, pytest.mark.games_only]


@pytest.fixture
def game(read):
    return read("guess-who-at-the-table", **PHONE).locator(".explorable", has_text="First turn")


def position(game):
    score = game.locator(".pb-score").inner_text()
    mine, theirs, chance = re.search(r"you (\d+), they (\d+).*: (\S+)%", score).groups()
    return int(mine), int(theirs), float(chance)


def ask_about(game, size):
    """One face gets a real tap, and a script ticks the rest."""
    boxes = game.locator(".pb-face input:enabled")
    single_tap(boxes.first)
    boxes.evaluate_all("(all, size) => all.slice(1, size).forEach((box) => box.click())", size)
    press(game, f"Ask about {size}")


def test_games_played_perfectly_to_their_end_show_the_solvers_chances(game):
    caption, endings = game.locator(".pb-caption"), set()
    for _ in range(6):
        while "They held" not in caption.inner_text():
            mine, theirs, chance = position(game)
            assert chance == pytest.approx(100 * guess_who.win_probability(mine, theirs), abs=0.051)
            move = guess_who.optimal(mine, theirs)
            if move == guess_who.Guess():
                game.locator(".pb-face input:enabled").first.check()
                single_tap(game.get_by_role("button", name="Guess"))
            else:
                ask_about(game, move.size)
        expect(caption).to_contain_text("You made no mistakes.")
        won = "won!" in caption.inner_text()
        assert position(game)[2] == 100 * won
        # The answers were true: the secret is still standing.
        secret = game.locator(".pb-face:has(:checked):not(.pb-down)").inner_text()
        expect(caption).to_contain_text(f"They held {secret}.")
        endings.add(won)
        press(game, "New game")
    assert endings == {True, False}


@pytest.mark.parametrize("size", [1, 23])
def test_a_mistake_is_priced(game, size):
    values = guess_who.move_values(24)
    cost = f"{float(100 * (max(values.values()) - values[guess_who.Ask(1)])):.1f} points"
    ask_about(game, size)
    expect(game.locator(".pb-log li").last).to_contain_text(f"{cost}. Best: ask about 8 to 12.")
    expect(game.locator(".pb-slip")).to_have_count(1)


def test_the_arrow_keys_browse_the_features_and_enter_keeps_one(game):
    menu, chosen = game.get_by_role("combobox"), game.locator(".pb-face :checked")
    menu.focus()
    for key, feature in ("ArrowDown", "a beard"), ("ArrowDown", "a hat"), ("ArrowUp", "a beard"):
        menu.press(key)
        expect(menu).to_have_value(feature)
        expect(chosen).to_have_count(7)
        assert all(feature in box.get_attribute("aria-label") for box in chosen.all())
    menu.dispatch_event("keydown", {"key": "Enter"})
    menu.press("ArrowDown")
    expect(chosen).to_have_count(12)  # Two have both.


def test_a_game_survives_a_reload_and_a_stray_tap(game):
    ask_about(game, 12)
    before = game.locator(".pb-score, .pb-log").all_inner_texts()
    game.page.reload()
    assert game.locator(".pb-score, .pb-log").all_inner_texts() == before
    for stray in game.get_by_role("button", name="New game"), game.get_by_label("a halver"):
        single_tap(stray)
        assert position(game)[:2] == (24, 24)
        press(game, "Undo")
        assert game.locator(".pb-score, .pb-log").all_inner_texts() == before

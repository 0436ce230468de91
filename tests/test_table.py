"""The Guess Who game and the adviser, in the built page on a phone."""

import re

import pytest
from playwright.sync_api import expect

from puzzlebook import guess_who
from reader import PHONE, press

pytestmark = pytest.mark.browser


@pytest.fixture
def game(read):
    return read("guess-who-at-the-table", **PHONE).locator(".explorable", has_text="First turn")


@pytest.fixture
def adviser(read):
    return read("guess-who-at-the-table", **PHONE).locator(".explorable:has(textarea)")


def position(game):
    score = game.locator(".pb-score").inner_text()
    mine, theirs, chance = re.search(r"you (\d+), they (\d+).*: (\S+)%", score).groups()
    return int(mine), int(theirs), float(chance)


def ask_about(game, size):
    for box in game.locator(".pb-face input:enabled").all()[:size]:
        box.tap()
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
                game.get_by_role("button", name="Guess").tap()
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


def test_the_adviser_words_each_question_until_one_name_is_left(adviser):
    advice, names = adviser.locator(".pb-advice"), adviser.get_by_role("textbox")
    typed = "\ufeff  zoë ;Émile,, <b>Al</b>\r\n\n  mary   ann\t; Ezra,"
    names.fill(typed)
    expect(adviser.get_by_role("spinbutton", name="Your faces")).to_have_value("5")
    expect(advice).to_contain_text("before Ezra in the alphabet?”Yes leaves 2: <b>Al</b>, Émile.")
    press(adviser, "They said no")
    expect(advice).to_contain_text("before mary ann in the alphabet?”Yes leaves 1: Ezra.")
    press(adviser, "Undo")
    press(adviser, "They said yes")
    press(adviser, "They said yes")
    expect(advice).to_have_text("Guess: “It is <b>Al</b>.”You are sure to win.")
    expect(adviser.locator(".pb-roll s")).to_have_text(["Émile", "Ezra", "mary ann", "zoë"])
    expect(adviser.locator("b")).to_have_count(0)
    expect(names).to_have_value(typed.replace("\r", ""))
    names.fill(f"{typed} ")  # The same names, so the answers stand.
    adviser.get_by_role("radio", name="race").check()
    expect(advice).to_have_text("You have won the race.")


@pytest.mark.parametrize("names", ["Zoë, Al, ZOE", "Zoe\u0308\nAl\nZoë ", "zoe  b;Zoe B"])
def test_a_repeated_name_gets_a_message(adviser, names):
    adviser.get_by_role("textbox").fill(names)
    expect(adviser.locator(".pb-advice")).to_have_text(re.compile("^zo.* list twice", re.I))


def test_names_are_read_however_they_are_listed(adviser):
    names = adviser.get_by_role("textbox")
    for text in "1. Zed\n2) Bob\n10. Ann", '"Zed", “Bob”, and Ann.', "- Zed\tBob and Ann":
        names.fill(text)
        expect(adviser.locator(".pb-roll span")).to_have_text(["Ann", "Bob", "Zed"])
    names.fill("Zed Bob Ann")
    expect(adviser.locator(".pb-advice")).to_contain_text("Put a comma")


def test_an_impossible_count_gets_a_sentence(adviser):
    advice = adviser.locator(".pb-advice")
    for count in "", "0", "-3", "2.5", "41", "1e99":
        adviser.get_by_role("spinbutton", name="Their faces").fill(count)
        expect(advice).to_contain_text("up to 40" if count in ("41", "1e99") else "a whole number")

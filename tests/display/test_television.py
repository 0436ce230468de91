"""The television chapter's pictures, and its game against Python's answers."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from contestant import button, make_choices, wait_for_a_choice
from puzzlebook import floor
from puzzlebook.display import floor_pictures
from reader import PHONE

CHAPTER = "the-floor-on-television"
STRIP = floor.Board.from_territories("Ann Bob Cy")


@pytest.mark.parametrize(
    ("attack", "then"),
    [
        (0.5, "25.0%. After a win, go back to the floor, for 37.5%."),
        (0.75, "After a win, staying on and going back are equally good."),
        (0.9, "81.0%. After a win, stay on and do the same: going back gives 69.5%."),
    ],
)
def test_the_advice_at_the_end_of_a_strip(attack, then):
    caption = floor_pictures.advice(STRIP, " ann", attack).caption
    assert caption.startswith("If picked, challenge Bob,")
    assert caption.endswith(then)


def test_a_floor_past_the_limit_gets_the_short_rule():
    board = floor.Board.from_territories(" ".join("ABCDEFGHIJKLMNOPQ"))
    caption = floor_pictures.advice(board, "B").caption
    assert re.search(r"17 territories.*challenge A\. .*B wins [\d.]+\s±\s[\d.]+%", caption)


def test_advice_for_a_winner_a_stranger_and_a_bare_grid():
    won = floor.Board.from_territories("A A")
    assert floor_pictures.advice(won, "A").caption == "A has won the floor."
    with pytest.raises(ValueError, match="one of Ann, Bob, Cy, not 'Di'"):
        floor_pictures.advice(STRIP, "Di")
    with pytest.raises(ValueError, match="from_territories"):
        floor_pictures.advice(floor.Board.grid(2), "1")


def test_nobody_stays_on_with_fair_coins_and_everybody_who_cannot_lose():
    assert "nobody gains" in floor_pictures.staying_on(0.5).caption
    assert "when 12 are left, for 12 of those" in floor_pictures.staying_on(1).caption


def options_in_python(game, attack):
    """What each of the reader's options is worth, on the floor that the page shows."""
    label = game.locator(".pb-floor svg").get_attribute("aria-label")
    *owners, you = re.findall(r"\d+", label)
    board = floor.Board.from_territories("\n".join(" ".join(owners[n : n + 4]) for n in (0, 4, 8)))
    play = floor.best_play(board, board.labels.index(you), attack)
    options = {f"Challenge No. {board.labels[r]}": each for r, each in play.challenges.items()}
    return options | ({"Go back": play.chance} if button(game, "Go back").is_enabled() else {})


@pytest.mark.browser
@pytest.mark.parametrize("attack", [0.5, 0.7, 0.9])
def test_the_game_marks_each_choice_as_python_does(read, attack):
    game = read(CHAPTER).locator(".explorable").first
    game.get_by_role("radio", name=f"{attack:.0%}").check()
    places, costs = cycle([-1, 0, 1]), []
    while len(costs) < 8:
        if not wait_for_a_choice(game):
            expect(game.locator(".pb-caption")).to_contain_text("The floor is yours!")
            button(game, "New game").click()
            continue
        options = options_in_python(game, attack)
        chosen = list(options)[next(places) % len(options)]
        game.get_by_role("button", name=chosen, exact=True).click()
        if len(options) == 1:
            continue
        rows = [row.split() for row in game.locator("tbody tr").all_inner_texts()]
        shown = {" ".join(words): float(figure[:-1]) for *words, figure in rows}
        expected = {
            name + " (chosen)" * (name == chosen): 100 * float(each)
            for name, each in options.items()
        }
        assert shown == pytest.approx(expected, abs=0.00501)
        costs.append(1 - options[chosen] / max(options.values()))
        verdict = game.locator(".pb-score strong").inner_text()
        assert ("a best one" in verdict) == (costs[-1] == 0)
        if costs[-1] >= 0.001:
            cost = float(re.search(r"cost ([\d.]+)%", verdict)[1])
            assert cost == pytest.approx(100 * float(costs[-1]), abs=0.0501)
    assert min(costs) == 0 < max(costs)


@pytest.mark.browser
def test_the_game_works_on_a_phone_and_by_keyboard_and_survives_a_reload(read):
    page = read(CHAPTER, **PHONE)
    game = page.locator(".explorable").first
    make_choices(game)
    assert wait_for_a_choice(game)
    button(game, "Challenge").first.press("Enter")
    expect(game.locator(".pb-caption")).to_contain_text("You beat No.")
    expect(button(game, "Go back")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(game, "Next pick")).to_be_focused()
    assert game.evaluate("game => game.scrollWidth <= game.clientWidth")
    floor_was = game.get_by_role("img").get_attribute("aria-label")
    worth = game.get_by_role("table").inner_text()
    game.get_by_role("radio", name="90%").check()
    expect(game.get_by_role("img")).to_have_attribute("aria-label", floor_was)
    assert game.get_by_role("table").inner_text() not in (worth, "")
    before = game.locator(".pb-stage").inner_text()
    page.reload()
    expect(game.locator(".pb-stage")).to_have_text(before, use_inner_text=True)

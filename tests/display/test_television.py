"""The television chapter's pictures, and its game against Python's answers."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from contestant import button, make_choices, wait_for_a_choice
from puzzlebook import TooLargeError, floor
from puzzlebook.display import floor_pictures
from reader import PHONE

pytestmark = pytest.mark.games_only

CHAPTER = "the-floor-on-television"
STRIP = floor.Board.from_territories("Ann Bob Cy")
FIFTY = """
 1  1  2  3  3  4  5  6  7  7
 1  8  2  9  3  4 10  6 11  7
12  8 13  9 14 15 10 16 11 17
12 18 13 19 14 15 20 16 21 17
22 18 23 19 19 24 20 25 21 26
22 27 23 28 19 24 29 25 30 26
31 27 32 28 33 33 29 34 30 35
31 36 32 37 33 38 39 34 40 35
41 36 42 37 43 38 39 44 40 45
41 46 42 47 43 48 49 44 50 45
"""


@pytest.mark.parametrize(
    ("attack", "then"),
    [
        (0.5, "25.0%. After a win, go back to the floor, for 37.5%."),
        (0.75, "After a win, staying on and going back are equally good."),
        (0.9, "81.0%. After a win, stay on: going back gives only 69.5%."),
    ],
)
def test_the_advice_at_the_end_of_a_strip(attack, then):
    caption = floor_pictures.advice(STRIP, " ann", attack, fresh_first=False).caption
    assert caption.startswith("If picked, challenge Bob,")
    assert caption.endswith(then)


def test_the_shows_pick_is_the_default_and_only_what_applies_is_said():
    board = floor.Board.from_territories(
        "Ann Ann Bob Cy Cy\nAnn Di Bob Bob Ed\nFlo Di Gus Hal Ed\nFlo Flo Gus Ivy Jo"
    )
    hal, di = (floor_pictures.advice(board, player).caption for player in ("Hal", "Di"))
    assert hal == "If picked, challenge Ivy, for a chance of 5.2%. Until then, the chance is 6.2%."
    assert di == (
        "Di cannot be picked while others are fresh. After a win, go back to the floor, for 13.8%."
    )
    assert "stay on: " in (keen := floor_pictures.advice(board, "Di", against={"Ann": 1}).caption)
    assert keen.endswith("gives only 13.8%. If staying on, challenge Ann, for a chance of 16.3%.")
    assert floor_pictures.advice(board, "Hal", fresh_first=False).caption.endswith("for 10.4%.")


def test_a_name_is_text_however_it_is_typed():
    board = floor.Board.from_territories(r"Zoë, $\oops$, O’Neil")
    for typed in "Zoe\u0308", r"$\oops$", "o'neil":
        picture = floor_pictures.advice(board, typed)
        assert picture._repr_mimebundle_()[0]["image/png"]
        assert not any(text.get_parse_math() for text in picture.figure.axes[0].texts)


def numbered(rows, cols):
    lines = (range(first, first + cols) for first in range(1, rows * cols, cols))
    return floor.Board.from_territories("\n".join(" ".join(map(str, line)) for line in lines))


def test_in_mid_season_every_choice_has_a_figure_near_another_programs():
    picture = floor_pictures.advice(floor.Board.from_territories(FIFTY), 14, fresh_first=False)
    assert re.match(r"If picked, challenge 9, .* go back to the floor", picture.caption)
    assert "The ± is only the luck of the games. Best play can beat the rule" in picture.caption
    found = re.findall(r"(\d+): ([\d.]+)\s±\s([\d.]+)%", picture.alt)
    # From another program, whose errors were half a per cent of each figure. It went on by the
    # short rule, which is a little worse than ours.
    known = {"14": 2.69, "3": 1.097, "9": 1.153, "15": 0.956, "19": 0.760}
    assert all(-0.015 < float(chance) / known.pop(name) - 1 < 0.03 for name, chance, _ in found)
    assert not known


def test_options_within_their_errors_are_too_close_to_call():
    caption = floor_pictures.advice(numbered(5, 5), "1").caption
    assert re.match(r"If picked, challenge 2 or 6, [^:]*: they are too close to call", caption)
    assert "challenge 6, " in floor_pictures.advice(numbered(5, 5), "1", against={6: 0.6}).caption
    hub = floor.Board.from_territories("A " * 17 + "\n" + " ".join("BCDEFGHIJKLMNOPQR"))
    even = floor.estimate_play(hub, 0, fresh=range(1, 18))
    needed = 0.5 * even.chance.mean[0] / even.challenges[1].mean[0]
    caption = floor_pictures.advice(hub, "A", against={"B": needed}).caption
    assert "staying on and going back are too close to call" in caption


def test_against_counts_in_the_next_duel_whether_you_stay_on_or_are_picked():
    # Beat Bob with chance 0.8, and then win the final with chance 1/2. Or go back, and be picked
    # one time in three for that same duel: 3/8 + (0.4 − 0.25) / 3.
    caption = floor_pictures.advice(STRIP, "Ann", against={" bob": 0.8}, fresh_first=False).caption
    assert caption.endswith("40.0%. After a win, go back to the floor, for 42.5%.")


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"against": {"Cy": 0.8}}, ValueError, "rival in against must be one of Bob, not 'Cy'"),
        ({"against": {"Bob": 80}}, ValueError, r"against\['Bob'\] .* from 0 to 1, not 80"),
        ({"against": {"Bob": 0.8, "BOB": 0.2}}, ValueError, "names Bob twice"),
        ({"against": ["Bob"]}, TypeError, "against must be like"),
        ({"against": {"Bob": 0.8}, "attack": 0}, ValueError, "attack must be above 0"),
    ],
)
def test_a_doubtful_against_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        floor_pictures.advice(STRIP, "Ann", **arguments)


def test_a_floor_past_the_limit_is_refused():
    with pytest.raises(TooLargeError, match=r"1,025 territories.*1,024"):
        floor_pictures.advice(numbered(25, 41), "2", against={1: 0})


def test_advice_for_a_winner_a_stranger_and_a_bare_grid():
    won = floor.Board.from_territories("A A")
    assert floor_pictures.advice(won, "A").caption == "A has won the floor."
    with pytest.raises(ValueError, match="one of Ann, Bob, Cy, not 'Di'"):
        floor_pictures.advice(STRIP, "Di")
    with pytest.raises(ValueError, match="from_territories"):
        floor_pictures.advice(floor.Board.grid(2), "1")


def test_nobody_stays_on_with_fair_coins_and_everybody_who_cannot_lose():
    assert "nobody gains" in floor_pictures.staying_on(0.5).caption
    assert "with 12 left, when all of them" in floor_pictures.staying_on(1).caption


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

"""A slider answers to a tap, a drag, the mouse and the keys, and never to a scroll."""

import pytest
from playwright.sync_api import expect

from books import NAMES
from game_moves import link_to
from reader import PHONE, press
from touch import flick_and_catch, point_on, stroke, touch

pytestmark = pytest.mark.browser

STORED = "({ ...localStorage, ...sessionStorage })"
UP = [(0, -12)] * 8
SCROLLS = {
    "straight": UP,
    "slanting": [(7, 12)] * 8,
    "after a wobble": [(3, 0), (2, -1), *UP],
    "and then sideways": [*UP[:4], *[(-25, 0)] * 4],
}


def far_from_thumb(slider):
    is_low = 2 * int(slider.input_value()) < int(slider.get_attribute("max"))
    return 0.9 if is_low else 0.1


def scroll_from(slider, moves=UP, along=None):
    page = slider.page
    start = point_on(slider, along or far_from_thumb(slider))
    top = page.evaluate("scrollY")
    stroke(page, start, *moves)
    assert page.evaluate("scrollY") != top


def steps_to_undo(figure):
    undo, steps = figure.get_by_role("button", name="Undo"), 0
    while undo.is_enabled():
        undo.press("Enter")
        steps += 1
    return steps


@pytest.fixture
def adviser(read):
    return read("the-floor-on-television", **PHONE).locator("#pb-tonight")


@pytest.mark.parametrize("name", NAMES)
def test_a_scroll_leaves_every_slider_in_the_book_as_it_was(read, name):
    page = read(name, **PHONE)
    for slider in page.locator("[type=range]:visible").all():
        before = slider.input_value(), page.evaluate(STORED)
        scroll_from(slider)
        assert (slider.input_value(), page.evaluate(STORED)) == before


@pytest.mark.parametrize("moves", SCROLLS.values(), ids=SCROLLS)
def test_a_scroll_saves_nothing_and_is_no_step(adviser, moves):
    attack = adviser.get_by_role("slider", name="Attack")
    before = link_to(adviser), adviser.page.evaluate(STORED)
    for along in 0.85, 0.5:  # On the track, and on the thumb.
        scroll_from(attack, moves, along)
        expect(attack).to_have_value("8")
    adviser.get_by_text("Attack", exact=True).tap()  # A label passes its click to the slider.
    assert (link_to(adviser), adviser.page.evaluate(STORED)) == before
    assert steps_to_undo(adviser) == 0


@pytest.mark.parametrize("with_scrolls", [False, True])
def test_a_tap_a_drag_the_mouse_and_a_key_are_one_step_each(adviser, with_scrolls):
    page, attack = adviser.page, adviser.get_by_role("slider", name="Attack")

    def drag_by_mouse():
        x, y = point_on(attack, 0.3)
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 300, y - 30, steps=5)
        page.mouse.up()

    actions = [
        (lambda: touch(attack, 0.99), "90%"),
        (lambda: stroke(page, point_on(attack), (1, 6), (0, 6)), "50%"),  # An unsteady tap.
        (lambda: stroke(page, point_on(attack), *[(-20, 2)] * 7), "10%"),
        (lambda: stroke(page, point_on(attack, 0.3), *[(20, 0)] * 2, *[(20, -30)] * 6), "90%"),
        (lambda: attack.press("ArrowLeft"), "85%"),
        (lambda: page.mouse.click(*point_on(attack)), "50%"),
        (drag_by_mouse, "90%"),
    ]
    for act, percent in actions:
        act()
        if with_scrolls:
            scroll_from(attack)
        expect(adviser.locator(".pb-readout").first).to_have_text(percent)
        assert 10 + 5 * int(attack.input_value()) == int(percent[:-1])
    assert steps_to_undo(adviser) == len(actions)


def test_a_finger_that_stops_a_gliding_page_is_no_tap(adviser):
    attack = adviser.get_by_role("slider", name="Attack")
    attack.evaluate("slider => slider.style.height = '5000px'")  # So that the finger lands on it.
    flick_and_catch(adviser.page, point_on(attack, 0.9))
    assert (attack.input_value(), steps_to_undo(adviser)) == ("8", 0)


def test_a_drag_that_comes_back_to_where_it_began_is_no_step(adviser):
    attack = adviser.get_by_role("slider", name="Attack")
    stroke(adviser.page, point_on(attack), *[(20, 0)] * 3, *[(-20, 0)] * 3)
    expect(attack).to_have_value("8")
    assert steps_to_undo(adviser) == 0


def test_a_scroll_does_not_stop_a_game_that_is_playing_but_a_tap_does(read):
    game = read("the-floor-without-end", **PHONE).locator("#pb-end-game")
    slider, pause = game.get_by_role("slider"), game.get_by_role("button", name="Pause")
    press(game, "Play")
    scroll_from(slider)
    assert pause.count() == 1
    pause.press("Enter")
    assert steps_to_undo(game) == 1
    press(game, "Play")
    touch(slider, 0.01)
    assert (pause.count(), slider.input_value()) == (0, "0")

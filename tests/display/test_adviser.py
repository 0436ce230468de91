"""The adviser for a game with any split, in the built page on a phone."""

import re

import pytest
from playwright.sync_api import expect

from game_moves import open_list
from puzzlebook import guess_who
from puzzlebook.guess_who import Deck
from reader import PHONE, double_tap, draw_separately, press

pytestmark = [pytest.mark.browser, pytest.mark.games_only]

NAMES = Deck.classic().names
LINES = """(element) => {
  const text = new Range();
  text.selectNodeContents(element);
  return text.getClientRects().length;
}"""


@pytest.fixture
def adviser(read):
    return draw_separately(
        read("guess-who-at-the-table", **PHONE).locator(".explorable:has(textarea)")
    )


def standing(adviser):
    return adviser.locator(".pb-roll label:has(:checked)").all_inner_texts()


def fitting(question, names):
    said = [word for word in re.findall(r"\w+", question) if word in names]
    if "come before" in question:
        return [name for name in names if name < said[0]]
    return [name for name in names if said[0] <= name <= said[-1]]


def test_a_whole_advised_game_with_a_reload_and_a_closed_tab(adviser):
    adviser.get_by_role("textbox").fill(", ".join(reversed(NAMES)))
    secret, left, theirs = "Maria", list(NAMES), 24
    for turn in range(9):
        advice = adviser.locator(".pb-advice")
        assert standing(adviser) == left
        chance = guess_who.win_probability(len(left), theirs)
        expect(advice).to_contain_text("sure to win" if chance == 1 else f"You win {chance} ")
        if len(left) == 1:
            break
        yes = fitting(advice.locator("strong").inner_text(), left)
        best = guess_who.best_moves(len(left), theirs)
        assert guess_who.Ask(min(len(yes), len(left) - len(yes))) in best
        press(adviser, "They said yes" if secret in yes else "They said no")
        left = [name for name in left if (name in yes) == (secret in yes)]
        expect(advice).to_contain_text("It is their turn.")
        theirs -= 4
        adviser.get_by_role("spinbutton", name="Their faces").fill(str(theirs))
        if turn == 1:
            adviser.page.reload()
        if turn == 2:
            page, url = adviser.page.context.new_page(), adviser.page.url
            adviser.page.close()
            page.goto(url)
            adviser = page.locator(".explorable:has(textarea)")
        press(adviser, "They have moved")
    assert turn > 3
    expect(advice).to_contain_text("Guess: “It is Maria.”")
    press(adviser, "New game")
    assert standing(draw_separately(adviser)) == list(NAMES)
    open_list(adviser).get_by_role("button", name=re.compile("^Alex, Alfred, … 1 against")).click()
    assert standing(adviser) == ["Maria"]


def test_it_is_clear_whose_turn_it_is(adviser):
    adviser.get_by_role("textbox").fill("Ann, Bob")
    adviser.get_by_role("spinbutton", name="Their faces").fill("2")
    press(adviser, "They said yes")
    expect(adviser.locator(".pb-advice")).to_have_text("It is their turn.You win 1/2 (50.00%).")
    expect(adviser.get_by_role("radio", name="theirs")).to_be_checked()


def test_a_double_tap_records_one_answer(adviser):
    adviser.get_by_role("textbox").fill(", ".join(NAMES))
    double_tap(adviser.get_by_role("button", name="They said yes"))
    expect(adviser.locator(".pb-advice")).to_contain_text("It is their turn.")
    assert standing(adviser) == list(NAMES[:12])


def test_names_can_be_struck_out_and_corrected(adviser):
    names = adviser.get_by_role("textbox")
    names.fill("Ann, Bbo, Cat, Dev, Eve")
    for name in "Bbo", "Dev", "Eve", "Eve":
        adviser.get_by_role("checkbox", name=name).click()
    expect(adviser.get_by_role("spinbutton", name="Your faces")).to_have_value("3")
    for text in "Ann, Bo, Cat, Dev, Eve", "Ann, , Cat, Dev, Eve", "Ann, Zob, Cat, Dev, Eve, Fay":
        names.fill(text)
    assert standing(adviser) == ["Ann", "Cat", "Eve", "Fay"]
    press(adviser, "Undo")
    expect(names).to_have_value("Ann, Bbo, Cat, Dev, Eve")
    assert standing(adviser) == ["Ann", "Cat", "Eve"]


def test_typed_names_stay_text(adviser):
    advice, names = adviser.locator(".pb-advice"), adviser.get_by_role("textbox")
    typed = "\ufeff  zoë ;Émile,, <b>Al</b>\r\n\n  mary   ann\t; Ezra,"
    names.fill(typed)
    assert standing(adviser) == ["<b>Al</b>", "Émile", "Ezra", "mary ann", "zoë"]
    adviser.get_by_role("checkbox", name="zoë").click()  # Even halves need no draw.
    expect(advice).to_contain_text("before Ezra in the alphabet?”Yes leaves 2: <b>Al</b>, Émile.")
    adviser.page.reload()
    expect(adviser.locator("b")).to_have_count(0)
    expect(names).to_have_value(typed.replace("\r", ""))


def test_a_repeated_name_gets_a_message(adviser):
    for names in "Zoë, Al, ZOE", "Zoe\u0308\nAl\nZoë ", "zoe  b;Zoe B":
        adviser.get_by_role("textbox").fill(names)
        expect(adviser.locator(".pb-advice")).to_have_text(re.compile("^zo.* list twice", re.I))


def test_the_reader_can_say_that_a_space_ends_a_name(adviser):
    names = adviser.get_by_role("textbox")
    names.fill("Mary Ann\nBob Lee")
    assert standing(adviser) == ["Bob Lee", "Mary Ann"]
    adviser.get_by_label("A space ends a name").check()
    assert standing(adviser) == ["Ann", "Bob", "Lee", "Mary"]


def test_a_first_letter_does_not_win_the_race(adviser):
    adviser.get_by_role("radio", name="race").check()
    adviser.get_by_role("textbox").press_sequentially("A")
    expect(adviser.locator(".pb-advice")).to_contain_text("Ask a question")
    expect(adviser.get_by_text("One name so far.")).to_be_visible()


def test_an_impossible_count_gets_a_sentence(adviser):
    advice = adviser.locator(".pb-advice")
    for count in "", "0", "-3", "2.5", "41", "1e99":
        adviser.get_by_role("spinbutton", name="Their faces").fill(count)
        expect(advice).to_contain_text("up to 40" if count in ("41", "1e99") else "a whole number")


def test_any_first_line_can_be_called_a_heading_or_a_name(adviser):
    adviser.get_by_role("textbox").fill("Suspects\nZed\nAnn")
    adviser.get_by_label("“Suspects” is a heading").check()
    assert standing(adviser) == ["Ann", "Zed"]
    adviser.get_by_role("textbox").fill("")
    adviser.get_by_role("textbox").fill("Naam\nZed\nAnn")
    adviser.get_by_label("“Naam” is a heading").uncheck()
    assert standing(adviser) == ["Ann", "Naam", "Zed"]


def test_six_names_make_a_board_of_six_for_both_players(adviser):
    adviser.get_by_role("textbox").press_sequentially("A, B, C, D, E, F")
    assert [count.input_value() for count in adviser.get_by_role("spinbutton").all()] == ["6", "6"]
    expect(adviser.locator(".pb-advice")).to_contain_text(f"{guess_who.win_probability(6)} ")
    for _ in range(3):  # A count may be tapped down quickly.
        adviser.get_by_role("button", name="Their faces: one fewer").tap()
    expect(adviser.get_by_role("spinbutton", name="Their faces")).to_have_value("3")


@pytest.mark.parametrize("address", ["at-the-table#pb-9370d749", "by-looks#pb-adviser"])
def test_a_guess_ends_the_game_and_undo_is_beside_the_answers(read, address):
    chapter, figure = address.split("#")
    adviser = draw_separately(read(f"guess-who-{chapter}", **PHONE).locator(f"#{figure}"))
    undo = adviser.get_by_role("button", name="Undo")
    assert undo.evaluate(LINES) == 1
    for turn, guess, result in [
        ("yours", "I guessed right", "You have won!"),
        ("yours", "I guessed wrong", "They have won."),
        ("theirs", "They guessed right", "They have won."),
        ("theirs", "They guessed wrong", "You have won!"),
    ]:
        adviser.get_by_role("radio", name=turn).check()
        first = adviser.locator(".pb-answers button").first
        assert (
            first.inner_text() != "Undo" and first.bounding_box()["y"] == undo.bounding_box()["y"]
        )
        press(adviser, guess)
        expect(adviser.locator(".pb-advice")).to_contain_text(result)
        expect(adviser.locator(".pb-answers button")).to_have_text(["Undo", "Redo", "New game"])
        undo.click()

"""Both Guess Who advisers, when the two cards come from one pack."""

import pytest
from playwright.sync_api import expect

from game_moves import link_to, on_screen, open_list
from puzzlebook import guess_who
from puzzlebook.guess_who import Deck
from reader import PHONE, draw_separately, press

pytestmark = [pytest.mark.browser, pytest.mark.games_only]

DECK = Deck.classic()
SLOW = {"timeout": 20_000}


def at_the_table(read):
    return read("guess-who-at-the-table", **PHONE).locator("#pb-9370d749")


@pytest.fixture(params=["with names", "by looks"])
def adviser(request, read):
    if request.param == "by looks":
        return read("guess-who-by-looks", **PHONE).locator("#pb-adviser")
    adviser = at_the_table(read)
    adviser.get_by_role("textbox").fill(", ".join(DECK.names))
    return adviser


def expect_advice(adviser, words):
    expect(adviser.locator(".pb-advice")).to_contain_text(words, **SLOW)


def tap(adviser, names, board=0):
    adviser.locator(".pb-roll").nth(board).locator("label").evaluate_all(
        "(all, names) => all.filter((it) => names.includes(it.innerText)).map((it) => it.click())",
        list(names),
    )


def standing(adviser, board=0):
    return adviser.locator(".pb-roll").nth(board).locator(":checked + span").all_inner_texts()


def opened_by_a_friend(adviser, new_page):
    return new_page(link_to(adviser), **PHONE).locator(f"#{adviser.get_attribute('id')}")


def test_holding_anita_with_anita_and_susan_standing_it_is_susan(adviser, new_page):
    expect_advice(adviser, "Which card is yours?")
    press(adviser, "Anita")
    tap(adviser, set(DECK.names) - {"Anita", "Susan"})
    adviser.page.reload()
    expect_advice(adviser, "Guess: “It is Susan.”You are sure to win.")
    assert standing(adviser) == ["Susan"]
    expect(adviser.locator(".pb-roll").first.locator(".pb-own")).to_have_text("Anita")
    expect(adviser.locator(".pb-documents summary")).to_contain_text("1 against 24")

    friend = opened_by_a_friend(adviser, new_page)
    expect_advice(friend, "Which card is yours?")
    expect(friend.locator(".pb-answers button")).to_have_text(["Undo", "Redo", "New game"])
    press(friend, "Susan")
    expect_advice(friend, "Guess: “It is Anita.”")

    adviser.get_by_role("radio", name="race").check()
    expect_advice(adviser, "You have won the race. It is Susan.")
    tap(adviser, ["Susan"])
    expect_advice(adviser, "Only your own card")


def test_a_card_can_be_changed_and_a_new_game_asks_again(adviser):
    tap(draw_separately(adviser), set(DECK.names) - {"Anita", "Susan"})
    press(adviser, "Rule out my card")
    press(adviser, "Anne")
    expect_advice(adviser, "You win about 96%.")  # A card that is down is not taken off twice.
    press(adviser, "Change my card")
    expect(adviser.get_by_role("button", pressed=True)).to_have_text("Anne")
    press(adviser, "Anita")
    press(adviser, "New game")
    expect_advice(adviser, "Which card is yours?")
    expect(adviser.get_by_role("button", pressed=True)).to_have_count(0)
    open_list(adviser).locator("li > :first-child").nth(1).click()
    expect_advice(adviser, "It is Susan.")
    press(adviser, "Change my card")
    expect_advice(draw_separately(adviser), "You win 23/24 (95.83%).")


def test_a_link_is_the_same_whichever_card_is_held(adviser):
    adviser.evaluate("() => { Math.random = () => 0 }")  # The same draws in both games.
    links = set()
    for card in "Maria", "Susan":  # They get the same advice.
        press(adviser, card)
        expect_advice(adviser, "You win about")
        press(adviser, "They said yes")
        tap(adviser, ["Tom"])
        links.add(link_to(adviser))
        press(adviser, "New game")
    assert len(links) == 1


def test_faces_put_down_by_hand_with_the_card_among_them_travel_whole(adviser, new_page):
    tap(draw_separately(adviser), ["Alex", "Anita", "Bill", "Joe", "Sam", "Tom"])
    press(adviser, "Rule out my card")
    press(adviser, "Anita")
    expect(adviser.locator(".pb-documents summary")).to_contain_text("18 against 24")
    seen = on_screen(adviser)
    friend = opened_by_a_friend(adviser, new_page)
    press(friend, "Anita")
    assert on_screen(friend) == seen

    with adviser.page.expect_download() as download:
        press(open_list(adviser), "Download")
    elsewhere = new_page(adviser.page.url, **PHONE).locator(f"#{adviser.get_attribute('id')}")
    for figure in elsewhere, adviser:
        open_list(figure).locator("[type=file]").set_input_files(download.value.path())
        expect(figure.locator(".pb-documents details[open]")).to_have_count(0)
        expect(figure.locator(".pb-documents summary")).to_contain_text("Your games (1)")
        assert on_screen(figure) == seen


def test_a_link_opened_by_its_own_sender_gives_no_advice_until_it_has_the_card(adviser):
    press(adviser, "Anita")
    tap(adviser, set(DECK.names) - {"Anita", "Susan"})
    adviser.page.goto(link_to(adviser))
    expect_advice(adviser, "Which card is yours?")
    press(adviser, "Anita")
    expect_advice(adviser, "It is Susan.")


def test_by_looks_the_advice_is_pythons_without_the_card(read, new_page):
    adviser = read("guess-who-by-looks", **PHONE).locator("#pb-adviser")
    press(adviser, "Max")
    mine = set(DECK.names) - {"Max"}
    expect_advice(adviser, f"Yes leaves 7. You win about {float(DECK.win_probability(mine)):.0%}.")
    press(adviser, "They said yes")
    mine = {name for name in mine if "facial hair" in DECK.faces[name]}
    expect_advice(adviser, f"You win about {float(1 - DECK.win_probability(None, mine)):.0%}.")
    assert set(standing(adviser)) == mine
    tap(adviser, set(DECK.names) - {"Max"}, board=1)
    tap(adviser, mine - {"Alex"})
    expect(adviser.locator(".pb-documents summary")).to_contain_text("1 against 1")
    friend = opened_by_a_friend(adviser, new_page)
    press(friend, "Max")
    assert (standing(friend), standing(friend, board=1)) == (["Alex"], ["Max"])
    tap(adviser, ["Tom", "Max"], board=1)
    expect_advice(adviser, "Your card is down on their board.")


def test_with_only_counts_the_reader_puts_the_card_down_and_is_asked_once_there_are_names(read):
    adviser = at_the_table(read)
    press(adviser, "I have put mine down")
    expect_advice(adviser, f"You win about {float(guess_who.win_probability(23, 24)):.0%}.")
    names = adviser.get_by_role("textbox")
    names.fill("Ann, Bbo")
    press(adviser, "Bbo")
    names.fill("Ann, Bob")
    expect_advice(adviser, "Guess: “It is Ann.”You are sure to win.")
    names.fill("Cat, Dev, Eve")
    expect_advice(adviser, "Which card is yours?")

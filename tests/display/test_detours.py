"""A real game of Guess Who outlasts corrections, deletions and new games, in the built page."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from game_moves import link_to, open_list
from page_readers import map_in_deno
from puzzlebook.display.guess_who_pictures import adviser_by_looks
from puzzlebook.guess_who import Deck
from reader import PHONE, draw_separately, press

pytestmark = [pytest.mark.browser, pytest.mark.games_only]

FAMILY = (
    "name,pigtails,pet\nAva,yes,cat\nLily,no,cat\nMax,no,dog\nNed,no,dog\nPia,no,fish\nSam,no,cat"
)
NAMES = ["Ava", "Lily", "Max", "Ned", "Pia", "Sam"]


def figures(page):
    return [page.locator(f"#pb-{name}") for name in ("deck", "game", "adviser")]


@pytest.fixture
def page(read):
    """The family's deck, after "pigtails: yes" in the adviser."""
    page = read("guess-who-by-looks", **PHONE)
    editor, _, adviser = figures(page)
    press(editor, "Paste a table")
    editor.get_by_role("textbox").fill(FAMILY)
    press(editor, "Use this table")
    press(editor, "Play with this deck")
    draw_separately(adviser).get_by_role("combobox").select_option("pigtails")
    press(adviser, "They said yes")
    return page


@pytest.fixture
def at_the_table(read):
    adviser = read("guess-who-at-the-table", **PHONE).locator("#pb-9370d749")
    adviser.get_by_role("textbox").fill(", ".join(NAMES))
    return draw_separately(adviser)


@pytest.fixture(params=["by looks", "at the table"])
def adviser(request):
    """Either adviser, with the family's names and one answer."""
    if request.param == "by looks":
        return figures(request.getfixturevalue("page"))[2]
    press(adviser := request.getfixturevalue("at_the_table"), "They said yes")
    return adviser


def standing(adviser):
    return adviser.locator(".pb-roll").first.locator(":checked + span")


def expect_games(adviser, count):
    expect(adviser.locator(".pb-documents summary")).to_contain_text(f"Your games ({count})")


def another_tab(figure):
    tab = figure.page.context.new_page()
    tab.goto(figure.page.url)
    return tab.locator(f"#{figure.get_attribute('id')}")


def take_in_hand(editor, feature):
    editor.get_by_role("group", name="Features").get_by_role("button", name=feature).click()


def test_a_face_stands_again_once_it_is_given_the_feature_that_was_missed(page):
    editor, game, adviser = figures(page)
    expect(standing(adviser)).to_have_text(["Ava"])
    take_in_hand(editor, "pigtails")
    editor.get_by_role("checkbox", name="Lily").click()
    expect(standing(adviser)).to_have_text(["Ava", "Lily"])
    expect(game.locator(".pb-caption")).to_contain_text("the cards have been dealt again")
    press(editor, "Play with this deck")
    expect(standing(adviser)).to_have_text(["Ava", "Lily"])
    expect_games(adviser, 1)


def test_a_face_or_a_feature_that_is_removed_comes_back_with_undo_as_it_was(page):
    editor, _, adviser = figures(page)
    take_in_hand(editor, "pigtails")
    press(editor, "Remove this feature")
    expect(standing(adviser)).to_have_text(NAMES)
    expect(adviser).to_contain_text("was removed are left out")
    press(editor, "Undo")
    press(editor, "Names")
    press(editor, "Remove Max")
    expect(adviser).to_contain_text("Their board: 5 standing")
    page.reload()
    press(editor, "Undo")
    expect(adviser).to_contain_text("Their board: 6 standing")
    expect(standing(adviser)).to_have_text(["Ava"])
    expect(adviser).not_to_contain_text("was removed are left out")


def test_a_new_face_is_not_taken_for_one_that_was_removed(page):
    editor, _, adviser = figures(page)
    theirs = adviser.get_by_role("group", name="Their board")
    theirs.get_by_role("checkbox", name="Sam").click()
    press(editor, "Names")
    press(editor, "Remove Sam")
    editor.get_by_role("textbox", name="Add a name").fill("Zoë")
    press(editor, "Add")
    expect(theirs.get_by_role("checkbox", name="Zoë")).to_be_checked()


def test_an_answer_keeps_its_feature_when_pythons_deck_gains_another(read):
    page = read("guess-who-by-looks", **PHONE)
    adviser = draw_separately(page.locator("#pb-adviser"))
    adviser.get_by_role("combobox").select_option("glasses")
    press(adviser, "They said yes")

    def with_another_feature(route):
        built = BeautifulSoup(route.fetch().text(), "html.parser")
        deck = Deck({name: {*has, "alive"} for name, has in Deck.classic().faces.items()})
        frame = adviser_by_looks(deck)._frame()
        built.select_one("#pb-adviser script").string = json.dumps({"root": frame})
        route.fulfill(body=str(built), content_type="text/html; charset=utf-8")

    page.route(page.url, with_another_feature, times=1)
    page.reload()
    expect(adviser.get_by_role("option", name="alive", exact=True)).to_have_count(1)
    expect(standing(adviser)).to_have_text(["Claire", "Joe", "Paul", "Sam", "Tom"])


def test_undo_still_works_after_a_spelling_is_corrected(page):
    editor, game, adviser = figures(page)
    game.get_by_role("combobox").select_option("pet: cat")
    press(game, "Ask")
    expect(game.locator(".pb-log li")).to_have_count(2)
    take_in_hand(editor, "pigtails")
    editor.get_by_role("textbox", name="This feature's name").fill("plaits")
    press(editor, "Names")
    editor.get_by_role("textbox", name="Name 1").fill("Eva")
    expect(standing(adviser)).to_have_text(["Eva"])
    for figure in game, adviser:
        press(figure, "Undo")
    expect(standing(adviser)).to_have_text(["Eva", *NAMES[1:]])
    expect(adviser.locator(".pb-advice")).to_contain_text("Ask about “plaits”.")
    expect(game.locator(".pb-face:not(.pb-down)")).to_have_text(["Eva", *NAMES[1:]])


def test_games_outlive_their_deck_and_the_question_counts_them(page):
    editor, game, adviser = figures(page)
    press(adviser, "New game")
    open_list(editor).get_by_role("button", name="Delete").click()
    expect(editor.get_by_text("2 saved games keep a copy of this deck")).to_be_visible()
    press(editor, "Delete for good")
    page.reload()
    open_list(adviser).get_by_role("button", name=re.compile("^1 against 6")).click()
    expect(standing(adviser)).to_have_text(["Ava"])
    expect(editor.locator(".pb-documents summary")).to_contain_text("Your decks (0)")
    expect(game.locator(".pb-face")).to_have_text(NAMES)
    expect(another_tab(game)).to_contain_text("Herman")


def test_the_game_against_the_computer_keeps_the_deck_in_a_new_tab_until_it_is_put_away(page):
    _, game, _ = figures(page)
    expect(another_tab(game).locator(".pb-face")).to_have_text(NAMES)
    press(game, "Put it away")
    expect(another_tab(game)).to_contain_text("Herman")
    press(game, "Undo")
    expect(another_tab(game).locator(".pb-face")).to_have_text(NAMES)


@pytest.mark.parametrize("button", ["New game", "New"])
def test_a_new_game_in_a_second_tab_keeps_the_faces_and_leaves_the_first_alone(adviser, button):
    before = standing(adviser).all_inner_texts()
    second = another_tab(adviser)
    open_list(second)
    press(second, button)
    expect(standing(draw_separately(second))).to_have_text(NAMES)
    for _ in range(2):
        expect_games(adviser, 2)
        expect(standing(adviser)).to_have_text(before)
        adviser.page.reload()


def test_a_finished_game_gives_way_to_the_next_unless_it_has_a_title(adviser):
    press(adviser, "They guessed right")
    press(adviser, "New game")
    expect(adviser.locator(".pb-advice")).to_contain_text("Which card is yours?")
    expect_games(adviser, 1)
    press(adviser, "Undo")
    expect(adviser.locator(".pb-advice")).to_contain_text("They have won.")
    open_list(adviser).get_by_label("title").fill("The final")
    press(adviser, "New game")
    expect_games(adviser, 2)


def test_a_name_that_was_missed_or_misspelt_takes_its_side_of_an_answer(at_the_table):
    adviser, names = at_the_table, at_the_table.get_by_role("textbox")
    expect(adviser.locator(".pb-advice")).to_contain_text("before Ned")
    press(adviser, "They said no")
    names.fill("Ava, Lily, Max, Nad, Pia, Sam, Bea, Zoë")
    expect(standing(adviser)).to_have_text(["Nad", "Pia", "Sam", "Zoë"])
    names.fill("Ava, Lily, Max, Pia, Sam, Bea, Zoë")
    expect(standing(adviser)).to_have_text(["Pia", "Sam", "Zoë"])


def test_a_list_that_is_replaced_forgets_their_count_too(at_the_table):
    theirs = at_the_table.get_by_role("spinbutton", name="Their faces")
    theirs.fill("2")
    at_the_table.get_by_role("textbox").fill("Di, Ed, Una, Vic")
    expect(theirs).to_have_value("4")
    theirs.fill("3")
    at_the_table.page.reload()
    expect(theirs).to_have_value("3")


def test_a_list_that_is_replaced_leaves_no_name_and_no_answer_in_the_link(at_the_table):
    press(at_the_table, "They said no")
    at_the_table.get_by_role("textbox").fill("Di, Ed, Una, Vic")
    expect(standing(at_the_table)).to_have_text(["Di", "Ed", "Una", "Vic"])
    query = link_to(at_the_table).partition("?")[2]
    [sent] = map_in_deno({"hosts/links.js": "readLink"}, "(it) => readLink(it).state", [query])
    assert sent["text"] == "Di, Ed, Una, Vic"
    assert not [name for name in NAMES if name in str(sent)]
    press(at_the_table, "Undo")
    expect(standing(at_the_table)).to_have_text(["Ned", "Pia", "Sam"])

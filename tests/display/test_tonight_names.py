"""Naming, numbering and finding the players in the adviser for a real episode."""

import pytest
from playwright.sync_api import expect

from game_moves import link_to, on_screen, open_list, packed
from reader import PHONE, give_name, press
from touch import point_on, touch

pytestmark = [pytest.mark.browser, pytest.mark.games_only]

LONG_NAME = "Wilhelmina Featherstonehaugh"


@pytest.fixture
def season(new_page, served):
    def open_season(floor, **state):
        link = f"#pb-tonight?state={packed(floor=floor, **state)}&v=2"
        page = new_page(f"{served}/chapters/the-floor-on-television.html{link}", **PHONE)
        return page.locator("#pb-tonight")

    return open_season


def name_field(adviser):
    return adviser.get_by_role("textbox", name="Name", exact=True)


def type_name(adviser, text):
    """Types after whatever is in the field, and leaves the cursor there."""
    name_field(adviser).click()
    adviser.page.keyboard.press("End")
    adviser.page.keyboard.type(text)


def expect_players(adviser, names):
    expect(adviser.locator(".pb-map g")).to_have_text(names.split(", "))


def in_a_new_tab(adviser):
    """Closes this tab, and opens another."""
    address, page = adviser.page.url, adviser.page.context.new_page()
    adviser.page.close()
    page.goto(address)
    return page.locator("#pb-tonight")


def test_a_name_outlasts_a_tab_that_closes_with_the_cursor_in_its_field(season):
    adviser = season("1 2 3", player=1)
    type_name(adviser, "Jo B")
    assert "Jo B" in adviser.page.evaluate("JSON.stringify(localStorage)")  # Even if it is killed.
    adviser = in_a_new_tab(adviser)
    expect_players(adviser, "1, Jo B, 3")
    press(adviser, "Undo")
    expect_players(adviser, "1, 2, 3")


@pytest.mark.parametrize("by", ["finger", "mouse"])
@pytest.mark.parametrize(
    ("target", "result"),
    [
        (".pb-find + .pb-buttons button", ".pb-player:has-text('Cy')"),
        ("button:text-is('Record a duel')", ".pb-result"),
        (".pb-duels button", "[aria-label='What really happened']"),
        (".pb-documents li button:text-is('Delete')", "button:text-is('Keep')"),
        (".pb-documents summary strong", ".pb-documents details:not([open])"),
        ("[type=checkbox]", "[type=checkbox]:checked"),
    ],
)
def test_the_first_tap_after_typing_a_name_counts(season, by, target, result):
    adviser = season("1 2 Cy\n4 5 6", duels=[[0, 1]], player=0)
    open_list(adviser)
    adviser.get_by_text("Duels so far").click()
    adviser.get_by_label("Find a player").fill("Cy")
    type_name(adviser, LONG_NAME)
    on_screen(adviser)
    if by == "finger":
        touch(adviser.locator(target))
    else:
        adviser.page.mouse.click(*point_on(adviser.locator(target)), delay=50)
    expect(adviser.locator(result).first).to_be_visible()
    assert LONG_NAME in adviser.get_by_label("This floor as text").input_value()


def test_no_part_of_a_name_that_is_taken_is_kept_and_it_is_no_step(season):
    adviser = season("Ann Al 3", player=1)
    name_field(adviser).select_text()
    adviser.page.keyboard.type("Ann")
    expect(adviser.get_by_text("The name Ann is taken")).to_be_visible()
    adviser = in_a_new_tab(adviser)
    expect_players(adviser, "Ann, Al, 3")
    expect(adviser.get_by_role("button", name="Undo")).to_be_disabled()
    press(adviser, "3")
    type_name(adviser, "Ann B")
    expect_players(adviser, "Ann, Al, Ann B")
    press(adviser, "Undo")
    expect_players(adviser, "Ann, Al, 3")
    expect(name_field(adviser)).to_have_value("")


def test_a_refused_name_waits_until_it_is_free(season):
    adviser = season("Ann 2", player=1)
    type_name(adviser, "Ann")
    press(adviser, "Ann")
    type_name(adviser, "a")
    press(adviser, "2")
    expect(adviser.get_by_text("not saved yet")).to_be_visible()
    name_field(adviser).press("Enter")
    expect_players(adviser, "Anna, Ann")
    expect(adviser.locator(".pb-problem")).to_be_empty()


@pytest.mark.parametrize(
    ("floor", "number"),
    [("Al Al 3 4\n5 6 7 8", "8"), ("Al 1 2 Bo", "2"), ("40 8 . 2\n7 Al Al 1", "8")],
)
def test_a_number_gives_way_to_a_name_and_comes_back_when_that_is_cleared(
    season, new_page, floor, number
):
    adviser = season(floor)
    players = ", ".join(adviser.locator(".pb-map g").all_text_contents())
    press(adviser, number)
    expect(name_field(adviser)).to_have_attribute("placeholder", f"Name No. {number}")
    type_name(adviser, "50 Cy")
    expect(name_field(adviser)).to_have_value("50 Cy")
    name_field(adviser).blur()
    give_name(adviser, "Cy")
    friend = new_page(link_to(adviser)).locator("#pb-tonight")
    for each in friend, in_a_new_tab(adviser):
        expect_players(each, players.replace(number, "Cy"))
        press(each, "Cy")
        give_name(each, "")
        expect_players(each, players)


def test_a_player_who_never_had_a_number_is_given_one_that_is_free(season):
    adviser = season("Al Bo 1 2")
    for name in "Bo", "Al":
        press(adviser, name)
        give_name(adviser, "")
    expect_players(adviser, "3, 4, 1, 2")


def test_a_player_is_found_by_their_number_however_it_is_written(season):
    adviser = season("113 13 1 3\n130 Noel 7 8", player=6)
    give_name(adviser, "Cy")
    wanted = dict.fromkeys(["No. 13", "No.\xa013", "no 13", "NO.13", "#13", " 13 "], "13")
    for typed, name in {**wanted, "No. 1": "1", "no": "Noel", "No. 7": "Cy"}.items():
        press(adviser, "8")
        adviser.get_by_label("Find a player").fill(typed)
        adviser.page.keyboard.press("Enter")
        assert adviser.locator(".pb-player").text_content() == name, typed
    adviser.get_by_label("Find a player").fill("No. 99")
    expect(adviser.get_by_text("Nobody has that name")).to_be_visible()


def test_the_automatic_title_names_only_players_who_are_still_in(season):
    adviser = season("Ann Bob 3 Di Ed Flo", duels=[[1, 0], [4, 3]])
    expect(adviser.locator(".pb-documents summary")).to_contain_text("4 left: Bob, Ed")

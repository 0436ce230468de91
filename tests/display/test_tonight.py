"""The adviser for a real episode, against Python's answers."""

import re
from math import hypot

import pytest
from playwright.sync_api import expect

from game_moves import link_to, on_screen, packed
from pages import too_wide
from puzzlebook import floor
from reader import PHONE, double_tap, give_name, press, record

pytestmark = [pytest.mark.browser, pytest.mark.games_only]

FOURTEEN = "A A B B C C\nD E E F F G\nH H I I J J\nK L L M M N"
TWENTY = "A A B C D\nE F F C G\nH I J K G\nL M . N O\nP Q R S T"


@pytest.fixture
def adviser(read):
    return read("the-floor-on-television", **PHONE).locator("#pb-tonight")


def paste(adviser, text):
    adviser.get_by_text("Start a new floor").click()
    adviser.get_by_label("A floor as text").fill(text)
    press(adviser, "Use this floor")


def tap(adviser, name):
    adviser.get_by_role("button", name=name, exact=True).first.click()


def standing(adviser):
    return floor.Board.from_territories(adviser.get_by_label("This floor as text").input_value())


def fresh_on(board):
    return [square for square, held in enumerate(board.territories) if len(held) == 1]


def figure(text):
    """A chance and its error, from "12.3%" or "12.3 ± 0.4%"."""
    mean, error = re.fullmatch(r"([\d.]+)%?(?:\s+±\s([\d.]+)%?)?", text).groups(0)
    return float(mean) / 100, float(error) / 100


def figures(adviser):
    """The player's chance, and for each rival the bar to clear and the worth of a challenge."""
    on_screen(adviser)
    rows = [row.locator("th, td").all_inner_texts() for row in adviser.locator("tbody tr").all()]
    rows = [(*heading.partition("\n")[::2], worth) for heading, _, worth in rows]
    bars = {name: bar for name, bar, _ in rows}
    worths = {name: figure(worth) for name, _, worth in rows}
    return figure(adviser.locator(".pb-verdict strong").last.inner_text()), bars, worths


def duels(adviser):
    """The earliest first."""
    listed = adviser.locator(".pb-duels li > button").all_text_contents()
    return [duel.replace("\xa0", " ") for duel in reversed(listed)]


def open_season(adviser, **state):
    address = adviser.page.url.split("#")[0]
    adviser.page.goto(f"{address}#pb-tonight?state={packed(**state)}&v=2")
    expect(adviser.page).not_to_have_url(re.compile(r"\?"))


def test_a_typed_floor_is_previewed_or_refused(adviser):
    adviser.get_by_text("Start a new floor").click()
    for text, words in {
        " ".join("ABCDEFGHIJKLM"): "room for 12 rows and 12 columns",
        "A " * 6000: "room for 12 rows",
        "A," + "B" * 31: "too long for a name",
        "1. Ann Bob\n2. Cy Di": "numbering",
        "O'Neil O’Neil\nCy Di": "3 players on 2×2: O'Neil · Cy · Di",
    }.items():
        adviser.get_by_label("A floor as text").fill(text)
        expect(adviser.get_by_text(words)).to_be_visible()
        use = adviser.get_by_role("button", name="Use this floor")
        assert use.is_enabled() == ("players" in words)


def test_exact_figures_are_pythons_to_the_end_of_a_season_and_back(adviser):
    paste(adviser, FOURTEEN)
    tap(adviser, "F")
    adviser.get_by_role("slider", name="Attack").fill("12")
    adviser.get_by_role("slider", name="Defence").fill("6")
    verdict, boards, stays = adviser.locator(".pb-verdict"), [], set()
    while len(board := standing(adviser)) > 1:
        boards.append(board)
        play = floor.best_play(board, board.labels.index("F"), 0.7, 0.4, fresh_on(board))
        expected = {board.labels[rival]: float(each) for rival, each in play.challenges.items()}
        chance, _, worths = figures(adviser)
        assert chance == pytest.approx((play.chance, 0), abs=5.01e-5)
        assert worths == {r: pytest.approx((each, 0), abs=5.01e-5) for r, each in expected.items()}
        best = max(expected, key=expected.get)
        stays.add(stay := expected[best] > play.chance)
        expect(verdict).to_contain_text(re.compile(rf"challenge [A-Z or]*{best}"))
        assert ("If picked" in verdict.inner_text()) == (not fresh_on(board))
        answer = verdict.locator("div").first
        expect(answer).to_contain_text("should stay on." if stay else "should go back")
        record(adviser, "F", best)
    assert len(boards) == 13 and stays == {True, False}
    expect(verdict).to_have_text("F has won the floor!")
    for board in reversed(boards):
        press(adviser, "Undo")
        assert standing(adviser) == board


def test_simulated_figures_are_pythons_and_a_rival_overtakes_where_the_page_says(adviser):
    paste(adviser, TWENTY)
    tap(adviser, "F")
    adviser.get_by_role("slider", name="Attack").fill("10")
    adviser.get_by_role("slider", name="Defence").fill("5")
    board = floor.Board.from_territories(TWENTY)
    play = floor.estimate_play(
        board, board.labels.index("F"), 0.6, 0.35, 100_000, fresh=fresh_on(board)
    )
    chance, bars, worths = figures(adviser)
    expected = {board.labels[rival]: each for rival, each in play.challenges.items()}
    assert worths.keys() == expected.keys()
    pairs = [(worths[rival], expected[rival]) for rival in expected]
    for (mean, error), python in [(chance, play.chance), *pairs]:
        assert abs(mean - python.mean[0]) < 4 * hypot(error, python.stderr[0])
        assert 0.6 < error / python.stderr[0] / 10**0.5 < 1.6  # It is shown to one digit.
    assert too_wide(adviser.page) == []
    expect(adviser.get_by_text("The ± is only the luck of those games")).to_be_visible()

    worst, *_, second, _ = sorted(worths, key=worths.get)
    assert bars[worst] == "not best even at 100%"
    assert worths[worst][0] / 0.6 < max(worths.values())[0]
    bar, _ = figure(bars[second].removeprefix("needs ").removesuffix(" to be best"))
    assert bar == pytest.approx(0.6 * max(worths.values())[0] / worths[second][0], abs=0.005)
    for nudge in -5, 5:
        duel = 5 * round(20 * bar) + nudge
        adviser.get_by_label(f"Chance of beating {second}").select_option(f"{duel}%")
        assert figures(adviser)[2][second][0] == pytest.approx(worths[second][0] * duel / 60, 0.01)
        best = adviser.locator(".pb-options .pb-best th").all_text_contents()
        assert (best == [second]) == (nudge > 0)

    paste(adviser, "A B C D\nE F G H\nI J K L\nM N O P")
    tap(adviser, "A")
    on_screen(adviser)
    expect(adviser.locator(".pb-verdict")).to_contain_text("challenge B or E: too close to call")


def test_the_fresh_are_marked_and_one_switch_gives_the_puzzles_pick(adviser):
    paste(adviser, "Ann Bob Cy")
    tap(adviser, "Ann")
    verdict = adviser.locator(".pb-verdict")
    expect(adviser.locator(".pb-fresh")).to_have_count(3)
    expect(verdict).to_contain_text("If picked, Ann should challenge Bob")
    expect(verdict).not_to_contain_text("After a win")
    adviser.get_by_role("checkbox", name="Pick among everyone").check()
    expect(adviser.locator(".pb-fresh")).to_have_count(0)
    adviser.get_by_label("Chance of beating Bob").select_option("80%")
    expect(verdict).to_contain_text("Chance of the floor if waiting: 42.50%")
    expect(verdict).to_contain_text("After a win, Ann should go back")


def test_settings_that_are_not_the_usual_ones_are_shown_beside_the_verdict(adviser):
    paste(adviser, "Ann Bob Cy")
    tap(adviser, "Ann")
    reminder = adviser.locator(".pb-verdict + .pb-unusual")
    expect(reminder).to_be_empty()
    adviser.get_by_role("slider", name="Attack").fill("14")
    expect(reminder).to_have_text("Settings: Attack 80%")
    adviser.get_by_role("slider", name="Defence").fill("6")
    adviser.get_by_label("Chance of beating Bob").select_option("50%")
    adviser.get_by_role("checkbox", name="Pick among everyone").check()
    expect(reminder).to_have_text(
        "Settings: Attack 80%, Defence 40%, 50% against Bob, pick among everyone"
    )
    assert too_wide(adviser.page) == []
    tap(adviser, "Cy")
    expect(reminder).to_have_text("Settings: Attack 80%, Defence 40%, pick among everyone")
    for _ in range(4):
        press(adviser, "Undo")
    expect(reminder).to_be_empty()


def test_taps_only_look_and_a_double_tap_records_one_duel_the_right_way_round(adviser):
    tap(adviser, "63")
    before, kept = link_to(adviser), adviser.page.evaluate("({ ...localStorage })")
    for name in "45", "46", "47", "48", "62", "63":
        tap(adviser, name)
        expect(adviser.locator(".pb-map .pb-player")).to_have_text(name)
    assert (duels(adviser), link_to(adviser)) == ([], before)
    assert adviser.page.evaluate("({ ...localStorage })") == kept
    press(adviser, "Record a duel")
    double_tap(adviser.get_by_role("button", name="No. 62 won against No. 63"))
    assert duels(adviser) == ["No. 62 beat No. 63"]
    expect(adviser.locator(".pb-result")).to_have_count(0)
    expect(adviser.locator(".pb-verdict")).to_contain_text("No. 62 has just won")


def test_a_link_shows_whom_its_sender_was_looking_at_even_on_a_floor_that_is_there(adviser, read):
    paste(adviser, "Ann Bob Cy")
    friend = read("the-floor-on-television", **PHONE).locator("#pb-tonight")
    draft = friend.get_by_label("A floor as text")
    for name in "Bob", "Cy":
        tap(adviser, name)
        friend.page.goto(link_to(adviser))
        expect(friend.locator(".pb-verdict")).to_contain_text(f"{name} should challenge")
        if name == "Bob":
            friend.get_by_text("Start a new floor").click()
            draft.fill("Half typed")
    # An older link names nobody.
    open_season(friend, floor="Ann,Bob,Cy,")
    friend.page.reload()
    expect(friend.locator(".pb-player")).to_have_text("Cy")
    expect(draft).to_have_value("Half typed")
    expect(friend.locator(".pb-documents summary")).to_contain_text("Your floors (1)")
    expect(friend.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_results_come_into_view_from_a_button_at_the_foot_of_the_screen(adviser):
    tap(adviser, "45")
    opener = adviser.get_by_role("button", name="Record a duel")
    opener.evaluate("button => button.scrollIntoView({block: 'end', behavior: 'instant'})")
    opener.dispatch_event("click")
    expect(adviser.locator(".pb-result").last).to_be_in_viewport(ratio=0.9)


def test_an_early_duel_is_put_right_and_names_typed_since_are_kept(adviser):
    open_season(adviser, floor="A B C\nD E F\nG H I", duels=[[0, 1], [0, 2], [4, 3], [5, 0]])
    recorded = duels(adviser)
    tap(adviser, "I")
    give_name(adviser, "Ivy")
    adviser.get_by_text("Duels so far (4)").click()
    for really, warning, kept in (
        ("B beat A", "A’s later duels become B’s", "B beat A, B beat C, E beat D, F beat B"),
        ("C beat B", "Every other duel is kept.", "C beat B, A beat C, E beat D, F beat A"),
        ("A beat D", "taken out: A beat C; E beat D; F beat A.", "A beat D"),
        ("It never happened", "taken out: A beat C; F beat A.", "E beat D"),
    ):
        press(adviser, "A beat B")
        adviser.get_by_label("What really happened").select_option(really)
        expect(adviser.locator(".pb-duels")).to_contain_text(warning)
        assert duels(adviser) == recorded
        press(adviser, "Put it right")
        assert ", ".join(duels(adviser)) == kept and "Ivy" in standing(adviser).labels
        press(adviser, "Undo")
    press(adviser, "Redo")
    assert duels(adviser) == ["E beat D"]


def test_enter_names_each_player_in_one_step_and_a_name_that_is_taken_is_never_saved(adviser):
    keys, field = adviser.page.keyboard, adviser.get_by_role("textbox", name="Name")
    paste(adviser, "1 2 3\n4 . 5")
    tap(adviser, "1")
    field.focus()
    keys.type('Christopher\n<i>Jo</i>, "J"\nchristopher\n')
    named = ("Christopher", '<i>Jo</i>, "J"', "3", "4", "5")
    tap(adviser, "4")
    adviser.page.reload()
    tap(adviser, "3")
    expect(field).to_have_value("christopher")
    expect(adviser.get_by_text("The name Christopher is taken")).to_be_visible()
    for unusable in "?", "-":
        give_name(adviser, unusable)
        expect(adviser.get_by_text("needs a letter or a digit")).to_be_visible()
    assert standing(adviser).labels == named
    field.fill("Chris")
    tap(adviser, "5")
    assert standing(adviser).labels == (*named[:2], "Chris", "4", "5")
    for left in 2, 1, 0:
        press(adviser, "Undo")
        assert standing(adviser).labels == named[:left] + tuple("12345"[left:])
        expect(field).to_have_value("")


def test_long_names_are_told_apart_and_found_by_any_part(adviser):
    names = ["Christopher", "Christine", "Christina", "Chris", "Grandma Jo", "Grandpa Jo", "Zoë"]
    names += [f"Wilhelmina Featherstone{number}" for number in range(13)]
    open_season(adviser, floor=f"{','.join(names[:10])},\n{','.join(names[10:])},")
    assert len(set(adviser.locator(".pb-map g").all_text_contents())) == len(names)
    for typed, name in ("chris", "Chris"), ("TOPH", "Christopher"), ("zoe", "Zoë"):
        adviser.get_by_label("Find a player").press_sequentially(f"{typed}\n")
        expect(adviser.get_by_role("textbox", name="Name")).to_have_value(name)
        expect(adviser.get_by_role("button", name=name, exact=True)).to_be_focused()
    assert too_wide(adviser.page) == []


def test_a_season_by_keyboard_outlasts_its_tab_and_an_impossible_link(adviser):
    paste(adviser, "1 2 3\n4 . 5")
    to_record, to_result = ["Tab"] * 3 + ["Enter"], ["Tab"] * 4 + ["Space"]
    for key in "ArrowRight", "Enter", *to_record, *to_result, "Enter":
        adviser.page.keyboard.press(key)
    assert duels(adviser) == ["No. 1 beat No. 2"]
    left = standing(adviser)
    for impossible in (
        {"duels": [[0, 99]]},
        {"duels": [[0, 1], [2, 1]]},
        {"attack": 0},
        {"player": "length"},
    ):
        open_season(adviser, **impossible)
        expect(adviser.get_by_text("so it was not opened")).to_be_visible()
    address = adviser.page.url.split("#")[0]
    next_week = adviser.page.context.new_page()
    adviser.page.close()
    next_week.goto(address)
    assert standing(next_week.locator("#pb-tonight")) == left

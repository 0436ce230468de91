"""What a reader makes is kept: as one copy, in a list, in a file and in a link."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin
from playwright.sync_api import expect

from game_moves import link_to, on_screen, open_list, packed
from puzzlebook.guess_who import Deck
from reader import PHONE, give_name, press

pytestmark = pytest.mark.games_only

FLOOR = "the-floor-on-television.html#pb-tonight"
DECK = "guess-who-by-looks.html#pb-deck"
TABLE = "name,hat,scarf\nAnn,yes,no\nBob,no,no\nCy,no,yes\nDi,no,no"
TWENTY = [f"{letter}ara" for letter in "BCDFGHJKLMNPQRSTVWYZ"]
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try { localStorage[key] = "x".repeat(size); } catch { size /= 2; }
  }
}"""


@pytest.mark.parametrize("name", ["documents", "record", "version_3"])
def test_the_logic_that_needs_no_page(name):
    script = Path(__file__).with_name(f"{name}_test.js")
    command = [find_deno_bin(), "test", "--no-check", "--allow-read", script]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def visit(new_page, served):
    """Opens a figure in a new browser, or in another tab beside a figure.

    Only a browser that `is_scripted` can be given a script to run before each page.
    """

    def open_figure(address, beside=None, is_scripted=False):
        url = address if "//" in address else f"{served}/chapters/{address}"
        if beside or is_scripted:
            page = beside.page.context.new_page() if beside else new_page("about:blank", **PHONE)
            page.goto(url)
        else:
            page = new_page(url, **PHONE)
        return page.locator(re.search(r"#[\w-]+", address)[0])

    return open_figure


def season(visit, floor="Ann Bob Cy", **how):
    return visit(f"{FLOOR}?state={packed(floor=floor, player=0)}&v=2", **how)


def name_field(adviser):
    return adviser.get_by_role("textbox", name="Name", exact=True)


def expect_players(adviser, *names):
    expect(adviser.locator(".pb-map text")).to_have_text(list(names))


def expect_count(figure, count):
    expect(figure.locator(".pb-documents summary")).to_contain_text(f"({count})")


def paste_deck(editor):
    press(editor, "Paste a table")
    editor.get_by_role("textbox").fill(TABLE)
    press(editor, "Use this table")


@pytest.mark.browser
def test_a_new_floor_joins_a_list_where_each_is_opened_renamed_and_deleted(visit):
    adviser = season(visit)
    open_list(adviser).get_by_label("title").fill("Season <b>3")
    adviser.get_by_text("Start a new floor").click()
    press(adviser, "9×9")
    expect_count(adviser, 2)
    adviser.get_by_role("button", name=re.compile("^Season <b>3")).click()
    expect_players(adviser, "Ann", "Bob", "Cy")
    open_list(adviser).get_by_role("button", name="Delete Season").click()
    press(adviser, "Keep")
    expect_count(adviser, 2)
    adviser.get_by_role("button", name="Delete Season").click()
    press(adviser, "Delete for good")
    expect(adviser.locator(".pb-map text")).to_have_count(81)
    expect_count(visit(FLOOR, adviser), 1)


@pytest.mark.browser
def test_a_link_opened_again_adds_nothing_and_a_changed_copy_is_left_alone(visit):
    link = link_to(season(visit))
    adviser = visit(link)
    expect_count(visit(link, adviser), 1)
    press(adviser, "Ann")
    give_name(adviser, "Al")
    again = visit(link, adviser)
    expect_players(again, "Ann", "Bob", "Cy")
    expect_count(again, 2)
    expect_players(adviser, "Al", "Bob", "Cy")


@pytest.mark.browser
def test_every_tab_shows_the_latest_and_one_that_slept_cannot_write_its_own(visit):
    awake = season(visit, is_scripted=True)
    awake.page.context.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )
    asleep = visit(FLOOR, awake)
    press(asleep, "Bob")
    give_name(asleep, "Bo")
    expect_players(awake, "Ann", "Bo", "Cy")
    for name, act in (
        ("Al", lambda: press(asleep, "Undo")),
        ("Amy", lambda: give_name(asleep, "B")),
    ):
        give_name(awake, name)
        asleep.page.wait_for_function(
            "name => JSON.stringify(localStorage).includes(name + ',Bo')", arg=name
        )
        act()
        expect(asleep.get_by_text("changed in another tab")).to_be_visible()
        expect_players(asleep, name, "Bo", "Cy")
    expect_players(visit(FLOOR, awake), "Amy", "Bo", "Cy")


@pytest.mark.browser
def test_a_download_opens_in_another_browser_and_another_file_is_refused(visit, tmp_path):
    adviser = season(visit)
    adviser.get_by_text("Start a new floor").click()
    adviser.get_by_label("A floor as text").fill("private draft")
    open_list(adviser).get_by_label("title").fill("Week 2")
    with adviser.page.expect_download() as download:
        press(adviser, "Download")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert "private" not in path.read_text()
    friend = visit(FLOOR)
    wrong = tmp_path / "wrong.json"
    for text in "name,hat", "null", json.dumps({**json.loads(path.read_text()), "kind": "deck"}):
        wrong.write_text(text)
        open_list(friend).locator("[type=file]").set_input_files(wrong)
        expect(friend.get_by_text("“wrong.json” is not a floor")).to_be_visible()
    with friend.page.expect_file_chooser() as chooser:
        press(friend, "Open a file")
    chooser.value.set_files(path)
    expect_players(friend, "Ann", "Bob", "Cy")
    expect(friend.locator(".pb-documents summary")).to_have_text("Your floors (1) · Week 2")


@pytest.mark.browser
@pytest.mark.parametrize("between", ["\n", ", "])
def test_undo_takes_back_one_name_and_redo_returns_it(visit, between):
    editor = visit(DECK)
    press(editor, "Start from nothing")
    editor.get_by_role("textbox").press_sequentially(between.join(TWENTY) + "\n")
    press(editor, "Undo")
    expect(editor.locator(".pb-name-list input")).to_have_count(19)
    editor.page.reload()
    press(editor, "Redo")
    expect(editor.get_by_role("textbox", name="Name 20")).to_have_value(TWENTY[-1])

    adviser = visit("guess-who-at-the-table.html#pb-9370d749", editor)
    adviser.get_by_role("textbox").press_sequentially(between.join(TWENTY))
    press(adviser, "Undo")
    expect(adviser.get_by_role("textbox")).to_have_value(between.join(TWENTY[:-1]))


@pytest.mark.browser
def test_drafts_outlast_a_reload_and_stay_out_of_the_deck_and_its_link(visit):
    editor = visit(DECK)
    paste_deck(editor)
    link, kept = link_to(editor), editor.page.evaluate("({ ...localStorage })")
    drafts = {"Names": "Ed, Flo", "Who has what": "beard", "Paste a table": "name,salary\nAl,9"}
    for pane, text in drafts.items():
        press(editor, pane)
        editor.locator("textarea:visible").fill(text)
    editor.page.reload()
    for pane, text in drafts.items():
        press(editor, pane)
        expect(editor.locator("textarea:visible")).to_have_value(text)
    assert (link_to(editor), editor.page.evaluate("({ ...localStorage })")) == (link, kept)
    expect(visit(link).locator(".pb-face:visible")).to_have_text(["Ann", "Bob", "Cy", "Di"])
    for count, start in enumerate(["Start from nothing", "Start from the classic"], 2):
        press(editor, start)
        expect_count(editor, count)


@pytest.mark.browser
def test_the_games_follow_a_deck_as_it_is_corrected_and_deleted(visit):
    editor = visit(DECK)
    game, adviser = (editor.page.locator(f"#pb-{name}") for name in ("game", "adviser"))
    paste_deck(editor)
    press(editor, "Play with this deck")
    press(adviser, "We each chose our own")
    board = adviser.get_by_role("group", name="Your board")
    board.get_by_role("checkbox", name="Cy").click()

    editor = visit(DECK, editor)
    editor.get_by_role("checkbox", name="Di").click()
    press(editor, "Names")
    editor.get_by_role("button", name="Remove Bob").click()
    editor.get_by_role("textbox", name="Name 1").fill("Anna")
    deck = Deck({"Anna": {"hat"}, "Cy": {"scarf"}, "Di": {"hat"}})
    expect(game.locator(".pb-face")).to_have_text(list(deck.names))
    expect(game).to_contain_text(f"Your chance: {float(deck.win_probability()):.1%}")
    for _ in range(2):
        expect(board.locator("label:has(:checked)")).to_have_text(["Anna", "Di"])
        adviser.page.reload()
    press(adviser, "New game")
    press(adviser, "We each chose our own")
    expect(adviser).to_contain_text(f"You win {deck.win_probability()} ")

    editor.get_by_role("textbox", name="Name 1").fill("")
    expect(adviser).to_contain_text("as it was before your latest changes. Give every face a name.")
    open_list(editor).get_by_role("button", name="Delete").click()
    press(editor, "Delete for good")
    for figure in game, adviser:
        expect(figure).to_contain_text("You have deleted it, but this game keeps a copy.")
        expect(figure).to_contain_text("Anna")
    editor.page.reload()
    expect_count(editor, 0)


@pytest.mark.browser
def test_full_storage_is_announced_in_sight_until_there_is_room(visit):
    adviser = season(visit)
    page, warning = adviser.page, adviser.page.locator(".pb-warning")
    expect(warning).to_have_count(0)
    page.evaluate(FILL_STORAGE)
    give_name(adviser, "Annabel")
    expect(warning).to_be_in_viewport(ratio=1)
    page.reload()
    expect(name_field(adviser)).to_have_value("Annabel")
    name_field(adviser).scroll_into_view_if_needed()
    expect(warning).to_be_in_viewport(ratio=1)
    page.evaluate("localStorage.removeItem('0')")
    page.reload()
    name_field(adviser).scroll_into_view_if_needed()
    expect(warning).to_have_count(0)
    expect(visit(FLOOR, adviser).locator(".pb-documents")).to_contain_text("Annabel")


@pytest.mark.browser
def test_with_storage_blocked_documents_last_as_long_as_the_page(visit):
    adviser = visit(FLOOR, is_scripted=True)
    adviser.page.add_init_script("""for (const kind of ["localStorage", "sessionStorage"]) {
      const real = window[kind];
      Object.defineProperty(window, kind, { get() {
        if (new Error().stack.includes("attempt")) throw new DOMException("no", "SecurityError");
        return real;
      } });
    }""")
    adviser.page.reload()
    for count in 1, 2:
        press(open_list(adviser), "New")
        expect_count(adviser, count)
    expect(adviser.page.locator(".pb-warning")).to_be_in_viewport()


@pytest.mark.browser
def test_the_browser_is_asked_to_keep_storage_once_there_is_something_to_keep(visit):
    adviser = visit(FLOOR)
    adviser.page.evaluate("""() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++asked > 0;
    }""")
    press(adviser, "1")
    expect(open_list(adviser)).to_contain_text("It may clear them")
    name_field(adviser).press_sequentially("Ann\n")
    assert adviser.page.evaluate("asked") == 1


@pytest.mark.browser
def test_a_link_that_cannot_be_copied_is_shown_and_a_long_one_is_flagged(visit):
    names = [f"{7**n:x}"[:28] + "z" for n in range(40, 184)]
    adviser = season(visit, "\n".join(" ".join(names[row::12]) for row in range(12)))
    adviser.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    adviser.locator(".pb-share").click()
    expect(adviser.get_by_label("The link")).to_have_value(link := link_to(adviser))
    expect(adviser).to_contain_text("over 2,000 characters")
    assert max(map(len, link.split("-"))) < 300
    assert link_to(visit(link)) == link


@pytest.mark.browser
@pytest.mark.parametrize("address", [FLOOR, DECK, "guess-who-at-the-table.html#pb-9370d749"])
def test_no_menu_or_field_makes_a_phone_zoom(visit, address):
    page = open_list(visit(address)).page
    fields = "select, textarea, input:not([type]), [type=text], [type=number]"
    sizes = page.locator(f".explorable :is({fields})").evaluate_all(
        "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) >= 16


@pytest.mark.browser
def test_the_first_game_shows_only_what_can_be_used(visit):
    game = visit("index.html#pb-8b90daf8")
    buttons = game.locator(".pb-stage button:visible")
    expect(buttons).to_have_text(["Next duel", "Finish", "Play 1,000"])
    press(game, "Next duel")
    expect(buttons).to_have_text(["Next duel", "Finish", "Play 1,000", "Undo", "Redo", "New game"])


@pytest.mark.browser
def test_a_new_large_game_does_not_open_at_its_end(visit):
    game = visit("the-floor-without-end.html#pb-end-game")
    survivors = on_screen(game)[2]
    game.get_by_role("slider").press("End")
    press(game, "New game")
    assert on_screen(game)[2] == survivors

"""Settling a pasted table's doubts by a tap, on a phone."""

import pytest
from playwright.sync_api import expect

from deck_tables import FORM, UNANSWERED, after
from reader import PHONE, press

pytestmark = [pytest.mark.games_only, pytest.mark.browser]


@pytest.fixture
def page(new_page, served):
    return new_page(f"{served}/chapters/guess-who-by-looks.html", **PHONE)


@pytest.fixture
def editor(page):
    press(editor := page.locator("#pb-deck"), "Paste a table")
    return editor


def test_a_blank_is_settled_by_a_tap_which_outlives_a_reload_and_can_be_changed(page, editor):
    editor.get_by_role("textbox").fill(UNANSWERED)
    note, preview = editor.locator(".pb-caption"), editor.locator(".pb-read")
    expect(note).to_contain_text("Row 5 has nothing under “hat”")
    press(editor, "No")
    page.reload()
    expect(note).to_contain_text("Read 4 faces and 2 features")
    press(preview, "no")
    press(editor, "Yes")
    expect(preview.locator("tr").last.locator("td")).to_have_text(["Di", "yes", "no"])
    press(editor, "Use this table")
    expect(editor.locator(".pb-advice")).to_contain_text("No question can tell apart Ann and Di")


def test_an_edit_forgets_the_taps_since_it_may_move_the_rows(editor):
    editor.get_by_role("textbox").fill(UNANSWERED)
    press(editor, "Yes")
    editor.get_by_role("textbox").fill(UNANSWERED.replace("Di", "Ed"))
    expect(editor.locator(".pb-caption")).to_contain_text("Row 5 has nothing under “hat”")


def test_a_forms_export_is_settled_by_one_tap_that_fits_the_screen(page, editor):
    editor.get_by_role("textbox").fill(after("How many pets do you have?,0,2,2,1", FORM))
    at_once = editor.get_by_role("button", name="All at once")
    box = at_once.bounding_box()
    assert 0 <= box["x"] <= page.viewport_size["width"] - box["width"]
    at_once.click()
    expect(editor.locator(".pb-caption")).to_contain_text("Read 4 faces and 5 features")

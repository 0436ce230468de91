"""Opening a file of the reader's own, and sending a link from a page that only they can reach."""

import pytest
from playwright.sync_api import expect

from game_moves import open_list
from reader import PHONE, give_name, press, single_tap

pytestmark = [pytest.mark.browser, pytest.mark.games_only]

TABLE = "name,hat\r\nZoë,yes\r\nBob,no\r\nCy,no\r\n"
ONLY_HERE = "the link works for nobody else"


@pytest.fixture
def editor(read):
    return read("guess-who-by-looks", **PHONE).locator("#pb-deck")


def choose(figure, name, data):
    file = {"name": name, "mimeType": "", "buffer": data}
    open_list(figure).locator("[type=file]").set_input_files(file)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("family.csv", TABLE.encode()),
        ("FAMILY.CSV", TABLE.replace(",", ";").encode("utf-8-sig")),
        ("family.txt", TABLE.replace(",", "\t").encode("utf-16")),
    ],
    ids=["plain", "semicolons", "unicode-text"],
)
def test_a_table_opens_from_a_file_as_a_paste_does(editor, name, data):
    choose(editor, name, data)
    expect(editor).to_contain_text("The first face is Zoë")
    press(editor, "Use this table")
    expect(editor.locator(".pb-documents summary")).to_contain_text("3 faces: Zoë, Bob, Cy")


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("family.csv", TABLE.encode("cp1252"), "Save it again as “CSV UTF-8”"),
        ("family.xlsx", b"PK\x03\x04\xff", "or a table saved as CSV"),
        ("family.csv", b"\r\n", "is empty"),
        ("family.csv", b"x," * 500_001, "the limit is 1 MB"),
    ],
    ids=["encoding", "spreadsheet", "empty", "large"],
)
def test_a_file_that_cannot_be_opened_is_told_why_on_screen(editor, name, data, reason):
    for _ in range(12):
        open_list(editor).get_by_role("button", name="New", exact=True).press("Enter")
    choose(editor, name, data)
    expect(editor.get_by_text(reason)).to_be_in_viewport(ratio=0.9)
    expect(editor.locator(".pb-documents summary")).to_contain_text("Your decks (12)")


def test_a_link_from_a_folder_says_so_and_offers_a_download(new_page, site, read, tmp_path):
    chapter = "the-floor-on-television"
    page = new_page((site / "chapters" / f"{chapter}.html").as_uri(), **PHONE)
    adviser = page.locator("#pb-tonight")
    press(adviser, "1")
    give_name(adviser, "Ann")
    single_tap(adviser.locator(".pb-share"))
    expect(adviser.locator(".pb-share-note")).to_contain_text(ONLY_HERE)
    with page.expect_download() as download:
        single_tap(adviser.get_by_role("button", name="Download a copy"))
    friend = read(chapter).locator("#pb-tonight")
    choose(friend, "floor.json", download.value.path().read_bytes())
    expect(friend.get_by_role("button", name="Ann", exact=True)).to_be_visible()

    slider = page.locator(".explorable[data-games='']").first
    single_tap(slider.locator(".pb-share"))
    expect(slider.locator(".pb-share-note")).to_contain_text(ONLY_HERE)


def test_a_link_from_a_published_site_has_no_such_warning(new_page, served):
    page = new_page("about:blank")

    def from_our_server(route):  # No request leaves the machine.
        route.fulfill(response=route.fetch(url=route.request.url.replace(published, served)))

    published = "https://book.test"
    page.route(f"{published}/**", from_our_server)
    page.goto(f"{published}/chapters/the-floor-on-television.html")
    page.locator("#pb-tonight .pb-share").click()
    note = page.locator("#pb-tonight .pb-share-note")
    expect(note).to_contain_text("It holds a copy")
    expect(note).not_to_contain_text(ONLY_HERE)

"""What readers have from a release: its notebooks, its addresses, their games and their links."""

import json
import re
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from books import ROOT, build
from editions import BLANK, untypeset
from game_moves import open_list
from reader import press
from release import POSITION, RELEASES, each_release, pinned

pytestmark = pytest.mark.games_only


def each_pinned(part):
    return [
        pytest.param(address, entry, id=f"{release.name}-{address}")
        for release in RELEASES
        for address, entry in pinned(release, part).items()
    ]


DOWNLOADS = [
    pytest.param(release / "downloads" / f"{name}.json", document, id=f"{release.name}-{name}")
    for release in RELEASES
    for name, document in pinned(release, "downloads").items()
]

# Release 9c8821f drew the reader's card as any other face, and left it out of a download.
HIDDEN_CARDS = {
    "9c8821f/board-with-a-card": "Eve",
    "9c8821f/game-with-a-card": "Anita",
    "9c8821f/game-with-a-deck": "Cy",
}

STORE = """storage => Object.entries(storage).forEach(([kind, entries]) => {
  window[kind].clear();
  for (const [key, value] of entries) window[kind][key.replace("PATH", location.pathname)] = value;
})"""


def assert_shows(figure, position):
    """All that was there is there, in order. A later release may have added controls."""
    expect(figure.get_by_text("Working it out")).to_have_count(0)
    shown = figure.evaluate(POSITION)
    rest = iter(shown)
    assert all(each in rest for each in position), (shown, position)


def assert_shows_with_card(figure, position, card):
    """The card was ticked on each board. Now it is marked, and only their board counts it."""
    rest = list(position)
    rest.remove(card)
    assert_shows(figure, [f"{card}, your card" if each == card else each for each in rest])
    own = figure.locator(".pb-roll").first.get_by_role("checkbox", name=f"{card}, your card")
    expect(own).not_to_be_checked()


@pytest.mark.browser
@pytest.mark.parametrize(("address", "game"), each_pinned("games"))
def test_a_link_and_a_kept_game_open_as_they_did(new_page, served, address, game):
    chapter, figure = address.split("#")
    url = f"{served}/chapters/{chapter}.html"
    page = new_page(f"{url}#{game['link']}")
    assert_shows(page.locator(f"#{figure}"), game["linked"])
    page.evaluate(STORE, game["storage"])
    page.reload()
    assert_shows(page.locator(f"#{figure}"), game["position"])


@pytest.mark.browser
@pytest.mark.parametrize(("path", "document"), DOWNLOADS)
def test_a_download_and_its_document_open_as_they_did(read, path, document):
    chapter, name = document["address"].split("#")
    page = read(chapter)
    figure = page.locator(f"#{name}")
    title = figure.locator(".pb-documents summary")
    open_list(figure).locator("[type=file]").set_input_files(path)
    expect(title).to_contain_text("Zoë’s Sunday")
    card = HIDDEN_CARDS.get(f"{path.parents[1].name}/{path.stem}")
    if card:  # The advice now waits for it, and then all is as it was for the sender.
        assert_shows(figure, ["Which card is yours?", *document["opened"][1:]])
        press(figure, card)
        assert_shows_with_card(figure, document["position"], card)
    else:
        assert_shows(figure, document["opened"])
    page.evaluate(STORE, document["storage"])
    page.reload()
    expect(title).to_contain_text("Zoë’s Sunday")
    if card:
        assert_shows_with_card(figure, document["position"], card)
    else:
        assert_shows(figure, document["position"])


@pytest.mark.browser
@pytest.mark.parametrize(("address", "shelf"), each_pinned("shelves"))
def test_every_kept_game_is_a_document(new_page, served, address, shelf):
    chapter, name = address.split("#")
    page = new_page(f"{served}/chapters/{chapter}.html")
    figure = page.locator(f"#{name}")
    page.evaluate(STORE, shelf["storage"])
    page.reload()
    page.reload()
    assert_shows(figure, shelf["positions"][-1])
    rows = open_list(figure).locator("li > :first-child")
    expect(rows).to_have_count(len(shelf["positions"]))
    for place, position in enumerate(reversed(shelf["positions"])):
        open_list(figure)
        rows.nth(place).press("Enter")
        assert_shows(figure, position)


@pytest.mark.browser
def test_a_deck_that_version_2_kept_only_inside_a_game_is_a_document(new_page, served):
    storage = {"localStorage": [], "sessionStorage": []}
    for figure, part, name in (
        ("pb-adviser", "spotter", "Ann"),
        ("pb-adviser", "spotter", "Bob"),
        ("pb-game", "looks", "Bob"),
        ("pb-game", "looks", "Cy"),
    ):
        hat = {"name": "hat", "question": "Hat?", "having": 1}
        deck = {"names": [name, "Zoë"], "features": [hat], "openings": [[2, 2]]}
        kept = {"stamp": part + name, "when": ord(name[0]), "now": {part: {"deck": deck}}}
        key = f"puzzlebook:2:PATH#{figure}:shelf:{name}"
        storage["localStorage"].append([key, json.dumps({**kept, "past": []})])
    page = new_page(f"{served}/chapters/guess-who-by-looks.html")
    page.evaluate(STORE, storage)
    page.reload()
    expect(page.locator("#pb-game .pb-face")).to_have_text(["Cy", "Zoë"])
    expect(page.locator("#pb-adviser summary")).to_contain_text("Your games (2)")
    rows = open_list(page.locator("#pb-deck")).locator("li")
    expect(rows).to_have_count(3)
    for name in "Ann", "Bob", "Cy":
        expect(rows.filter(has_text=f"{name}, Zoë")).to_have_count(1)


@each_release
def test_every_address_still_leads_somewhere(site, release):
    for name, anchors in pinned(release, "anchors").items():
        page = (site / "chapters" / name).read_text(encoding="utf-8")
        assert set(anchors) <= set(re.findall(r' id="([^"]+)"', page)), name


@pytest.mark.browser
@each_release
def test_its_notebooks_build_and_their_explorables_come_alive(new_page, serve, tmp_path, release):
    shutil.copytree(release / "chapters", tmp_path / "chapters")
    shutil.copy(ROOT / "_config.yml", tmp_path)
    toc = "format: jb-book\nroot: chapters/index\nchapters:\n- glob: chapters/[!i]*\n"
    (tmp_path / "_toc.yml").write_text(toc)
    result = build(tmp_path, tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    folder = serve(untypeset, tmp_path / "_build" / "html") + "/chapters"
    page = new_page(urljoin(folder, BLANK))
    for name, anchors in pinned(release, "anchors").items():
        page.goto(f"{folder}/{name}")
        figures = [anchor for anchor in anchors if anchor.startswith("pb-")]
        expect(page.locator(".explorable .pb-share")).to_have_count(len(figures))
        for address, game in pinned(release, "games").items():
            chapter, figure = address.split("#")
            if name == f"{chapter}.html":
                page.goto(f"{folder}/{name}#{game['link']}")
                expect(page).to_have_url(f"{folder}/{name}#{figure}")
                assert_shows(page.locator(f"#{figure}"), game["linked"])

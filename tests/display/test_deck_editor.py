"""The reader's own deck in the page, held to Python's reader and solver."""

import json
import re
from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from deck_tables import AWKWARD, FOUR, JOBS, PRENOM, QUESTIONS, after
from editions import games_only
from game_moves import link_to, on_screen, packed
from page_readers import map_in_deno
from puzzlebook import TooLargeError
from puzzlebook.display.guess_who_pictures import (
    adviser_by_looks,
    game_by_looks,
    line_up,
    questions,
)
from puzzlebook.display.guess_who_pictures._portraits import portraits
from puzzlebook.guess_who import Deck
from reader import PHONE, draw_separately, press

pytestmark = pytest.mark.games_only

ADDRESS = "chapters/guess-who-by-looks.html"
SLOW = {"timeout": 30_000}


@pytest.fixture
def visit(new_page):
    return lambda url: new_page(url, **PHONE)


@pytest.fixture
def page(visit, served):
    return visit(f"{served}/{ADDRESS}")


def figures(page):
    return [page.locator(f"#pb-{name}") for name in ("deck", "game", "adviser")]


def random_deck(faces, features, share, seed):
    random = Random(seed)
    words = [f"look {n}" for n in range(features)]
    return Deck({f"P{n}": {w for w in words if random.random() < share} for n in range(faces)})


def paste(editor, text):
    press(editor, "Paste a table")
    editor.get_by_role("textbox").fill(text)


def enter(editor, deck, folder):
    deck.to_csv(path := folder / "deck.csv")
    paste(editor, path.read_text(encoding="utf-8"))
    press(editor, "Use this table")


def play_to_the_end(game, deck):
    """Plays the best moves. At each turn the game must show Python's chance."""
    score, caption = game.locator(".pb-score"), game.locator(".pb-caption")
    yours = re.search(r"You hold (\w+)", score.inner_text())[1]
    mine, theirs = set(deck.names), set(deck.names)
    while "They held" not in caption.inner_text():
        shown = float(re.search(r"([\d.]+)%", score.inner_text())[1])
        assert shown == pytest.approx(100 * deck.win_probability(mine, theirs), abs=0.051)
        move = deck.best_moves(mine, theirs)[-1]
        if isinstance(move, str):
            game.get_by_role("combobox").select_option(move)
        else:
            game.get_by_role("checkbox", name=f"{min(mine)}:").check()
        game.get_by_role("button", name="Ask" if isinstance(move, str) else "Guess").click()
        expect(caption).not_to_contain_text("Working it out", **SLOW)
        mine = set(game.locator(".pb-face:not(.pb-down)").all_inner_texts())
        reply = game.locator(".pb-log li").first.inner_text()
        if asked := re.search(r"They asked about “(.*)”", reply):
            has = {name for name in theirs if asked[1] in deck.faces[name]}
            theirs = has if yours in has else theirs - has
    expect(caption).to_contain_text("You made no mistakes.")


def test_dollar_signs_in_typed_text_are_not_set_as_maths():
    deck = Deck({"$a$": {"$b^$"}, "$_$": set()})
    for picture in line_up(deck, {"$_$ and $a$": deck.names}), questions(deck):
        picture.figure.savefig(BytesIO(), format="svg")
        assert not any(text.get_parse_math() for text in picture.figure.axes[0].texts)


def test_a_column_of_two_values_gets_one_bar():
    deck = Deck({"Ann": {"sex: f", "hat"}, "Bob": {"sex: m"}, "Cy": {"sex: m"}})
    assert [note.split(" (")[0] for note in questions(deck).notes.values()][:2] == ["Hat", "Sex: f"]
    assert len(questions(deck).notes) == 3


SPELLINGS = {
    "red hair": ["hair: red", "Hair colour: Ginger", "red_hair"],
    "white hair": ["hair: grey"],
    "blue eyes": ["Eye color: blue"],
    "female": ["gender: f", "Is a woman?", "hair length: long"],
    "bald": ["hair: bald", "hair: none"],
    "moustache": ["facial hair: mustache", "Has a moustache?"],
    "big nose": ["nose: big"],
    "glasses": ["Wears glasses"],
    "plain": ["initial: f", "no hat", "hat: none", "facial hair: none"],
}


def test_a_feature_is_drawn_alike_however_it_is_spelt_in_python_and_in_the_page():
    def layers(feature):
        return [list(layer) for layer in portraits(Deck({"Ann": {feature}}))["Ann"].layers]

    imports = {"guess_who/portraits.js": "layersOf"}
    ours, theirs = zip(*((k, each) for k in SPELLINGS for each in SPELLINGS[k]), strict=True)
    in_page = map_in_deno(imports, "(feature) => layersOf(0, [feature])", theirs)
    assert in_page == list(map(layers, theirs)) == list(map(layers, ours))


def test_faces_with_the_same_features_differ_in_more_than_their_skin():
    faces = portraits(Deck({f"P{n}": {"white hair"} for n in range(30)})).values()
    assert len({tuple(it for it in face.layers if it[0] != "head") for face in faces}) == 30


def test_long_names_do_not_run_together_in_a_still():
    deck = Deck({name: set() for name in ("Grandma Jo", "Grandpa Joe", "Great Aunt Josephine")})
    figure = line_up(deck, {"Us": deck.names}).figure
    figure.savefig(BytesIO(), format="png")
    boxes = [text.get_window_extent() for text in figure.axes[0].texts[1:]]
    assert len(boxes) == 3 and all(a.x1 < b.x0 for a, b in pairwise(boxes))


@pytest.mark.browser
def test_the_editor_reads_a_list_of_names_as_the_adviser_does(page):
    editor, *_ = figures(page)
    press(editor, "Start from nothing")
    field = editor.locator("textarea:visible")
    for text in "Name\n1. Ann\n- Bob and Cat", "Great Aunt Jo", "Di Ed Flo Gus Hal":
        field.fill(text)
        field.press("Enter")
    field.fill("Ian Jan")
    editor.get_by_label("A space ends a name").check()
    page.reload()
    press(editor, "Next: who has what")
    names = "Ann,Bob,Cat,Great Aunt Jo,Di,Ed,Flo,Gus,Hal,Ian,Jan"
    expect(editor.locator(".pb-face")).to_have_text(names.split(","))


@pytest.mark.browser
def test_in_full_screen_every_pane_uses_the_left_side(page):
    editor, *_ = figures(page)
    page.set_viewport_size({"width": 1280, "height": 720})
    press(editor, "Full screen")
    for pane in "Names", "Who has what", "Paste a table":
        press(editor, pane)
        box = editor.locator("[data-pb-main]:visible").bounding_box()
        assert box["x"] < 100 and box["width"] > 500


@pytest.mark.parametrize("call", [game_by_looks, adviser_by_looks])
def test_a_deck_that_a_game_cannot_take_is_refused(call):
    with pytest.raises(TypeError, match="deck must be"):
        call("deck.csv")
    with pytest.raises(ValueError, match="at least 2 faces"):
        call(Deck({"Ann": set()}))
    with pytest.raises(TooLargeError, match=r"at most 30 faces.*questions"):
        call(random_deck(31, 2, 0.5, 1))


@pytest.mark.browser
def test_a_deck_from_python_is_played_and_advised(visit, site, served):
    faces = random_deck(9, 4, 0.4, 5).faces
    deck = Deck({name: {*has, "alive"} for name, has in faces.items()})
    built = BeautifulSoup(games_only((site / ADDRESS).read_text("utf-8")), "html.parser")
    for name, call in ("game", game_by_looks), ("adviser", adviser_by_looks):
        built.select_one(f"#pb-{name} script").string = json.dumps({"root": call(deck)._frame()})
    page = visit("about:blank")
    page.route(
        f"**/{ADDRESS}", lambda route: route.fulfill(body=str(built), content_type="text/html")
    )
    page.goto(f"{served}/{ADDRESS}")
    _, game, adviser = figures(page)
    expect(draw_separately(adviser)).to_contain_text(f"You win {deck.win_probability()} ")
    play_to_the_end(game, deck)


@pytest.mark.browser
def test_a_table_in_doubt_is_settled_in_the_page(page):
    editor, *_ = figures(page)
    paste(editor, QUESTIONS)
    press(editor, "Swap rows and columns")
    expect(editor.locator(".pb-caption")).to_contain_text("Read 3 faces and 2 features")
    paste(editor, "")
    paste(editor, after(JOBS, PRENOM) + ",Sum,2,2,")
    expect(editor.get_by_role("button", name="Use this table")).to_be_disabled()
    for tap in (
        "These are the names",
        "Skip this row",
        "Skip this column",
        "hat",
        "Skip this column",
    ):
        press(editor, tap)
    page.reload()
    expect(editor.locator(".pb-caption")).to_contain_text("Read 4 faces and 1 feature: glasses.")
    press(editor, "hat")
    press(editor, "Use this column")
    press(editor, "Use this table")
    expect(editor.locator(".pb-advice")).to_contain_text("you win 1/2 ")


@pytest.mark.browser
def test_random_decks_get_pythons_answers_in_the_editor_the_adviser_and_the_game(page, tmp_path):
    editor, game, adviser = figures(page)
    for seed, size in enumerate([(2, 3, 0.5), (7, 2, 0.5), (13, 9, 0.25), (30, 8, 0.4)]):
        deck = random_deck(*size, seed)
        enter(editor, deck, tmp_path)
        verdict = editor.locator(".pb-advice")
        expect(verdict).to_contain_text(f"you win {deck.win_probability()} ", **SLOW)
        best = [move if isinstance(move, str) else "guess" for move in deck.best_moves()]
        assert re.findall(r"guess|look \d", verdict.locator("strong").inner_text()) == best
        looks = list(deck.faces.values())
        twins = {name for name, has in deck.faces.items() if looks.count(has) > 1}
        assert set(re.findall(r"P\d+", verdict.inner_text())) == twins
        press(editor, "Play with this deck")
        draw_separately(adviser)
        for label, rules in ("race", "race"), ("guess to win", "riddler"):
            adviser.get_by_role("radio", name=label).check()
            chance = deck.win_probability(rules=rules)
            words = "sure to win" if chance == 1 else f"You win {chance} "
            expect(adviser.locator(".pb-advice")).to_contain_text(words, **SLOW)
        play_to_the_end(game, deck)


@pytest.mark.browser
def test_a_deck_is_entered_from_nothing_by_keyboard(page):
    editor, *_ = figures(page)
    verdict, keys = editor.locator(".pb-advice"), page.keyboard
    press(editor, "Start from nothing")
    expect(verdict).to_have_text("Add at least two names.")
    editor.get_by_role("textbox").focus()
    keys.type("Ann, Extra, Bob\nCy\nann\n")
    expect(verdict).to_contain_text("Two faces are called “ann”")
    editor.get_by_role("textbox", name="Name 5").fill("Di")
    editor.get_by_role("button", name="Next: who").press("Enter")
    for feature, presses in ("hat", "Space Tab Tab Space"), ("glasses", "Tab Tab Space Tab Space"):
        editor.get_by_role("button", name=f"+ {feature}").press("Enter")
        for key in presses.split():
            keys.press(key)
    expect(verdict).to_contain_text("No question can tell apart Extra and Di.")
    press(editor, "Names")
    editor.get_by_role("button", name="Remove Extra").press("Enter")
    expect(verdict).to_contain_text(
        "you win 1/2 (50.00%). That is if nobody makes use of their own card."
        "Questions can tell every face apart."
    )
    press(editor, "Who has what")
    expect(editor.locator(".pb-ticked")).to_have_text(["Bob", "Cy"])
    editor.get_by_role("button", name="Remove this feature").press("Enter")
    expect(verdict).to_contain_text("Ann and Bob; or Cy and Di.")


@pytest.mark.browser
def test_the_games_keep_the_deck_in_a_link_until_it_is_put_away(page, visit):
    editor, *games = figures(page)
    paste(editor, FOUR)
    press(editor, "Use this table")
    press(editor, "Play with this deck")
    for game in games:
        figure, seen = f"#{game.get_attribute('id')}", on_screen(game)
        expect(game).to_contain_text("your own deck, of 4 faces")
        friend = visit(link_to(game))
        assert on_screen(friend.locator(figure)) == seen
        expect(friend.locator("#pb-deck summary")).to_contain_text("Your decks (1)")
        press(game, "Put it away")
        expect(game).to_contain_text("Herman")
        press(game, "Undo")
        assert on_screen(game) == seen


@pytest.mark.browser
def test_a_new_deck_leaves_the_advisers_game_among_the_documents(page):
    editor, _, adviser = figures(page)
    draw_separately(adviser)
    press(adviser, "They said yes")
    paste(editor, FOUR)
    press(editor, "Use this table")
    press(editor, "Play with this deck")
    expect(adviser).to_contain_text("your own deck, of 4 faces")
    adviser.get_by_text("Your games (2)").click()
    adviser.get_by_role("button", name=re.compile("^8 against 24")).click()
    expect(adviser).to_contain_text("Your board: 8 standing")


@pytest.mark.browser
def test_a_name_can_hold_a_comma(page):
    editor, *_ = figures(page)
    press(editor, "Start from nothing")
    editor.get_by_role("textbox").fill("Ann\nLee, Jr.\nBob")
    expect(editor).to_contain_text("That makes 4 names.")
    editor.get_by_label("A comma ends a name").uncheck()
    press(editor, "Add")
    expect(editor.get_by_role("textbox", name="Name 2")).to_have_value("Lee, Jr")


@pytest.mark.browser
def test_awkward_names_stay_text_and_download_as_python_writes_them(page, tmp_path):
    editor, game, _ = figures(page)
    names = [*AWKWARD, "hat", "__proto__"]
    deck = Deck({name: names[: 1 + place % 4] + names[-2:] for place, name in enumerate(names)})
    enter(editor, deck, tmp_path)
    with page.expect_download() as download:
        press(editor, "Download as CSV")
    assert download.value.path().read_bytes() == (tmp_path / "deck.csv").read_bytes()
    press(editor, "Play with this deck")
    expect(game.locator(".pb-face")).to_have_text(names)
    expect(page.locator(".pb-stage b")).to_have_count(0)


@pytest.mark.browser
def test_a_deck_that_is_too_hard_gets_a_sentence_and_the_adviser_helps_later(page, tmp_path):
    editor, game, adviser = figures(page)
    deck = random_deck(30, 60, 0.1, 1)
    enter(editor, deck, tmp_path)
    expect(editor.locator(".pb-advice")).to_contain_text("Too hard to solve here.", **SLOW)
    press(editor, "Play with this deck")
    expect(game).to_contain_text("Herman")
    expect(draw_separately(adviser).locator(".pb-advice")).to_contain_text("too many ways", **SLOW)
    state = {"deck": {"names": ["Ann", "Bob"], "features": [{"name": "hat", "having": 4}]}}
    page.goto(f"{page.url}#pb-adviser?state={packed(**state)}&v=2")
    expect(adviser).to_contain_text("so it was not opened")
    for board in "Your board", "Their board":
        names = adviser.get_by_role("group", name=board).get_by_role("checkbox")
        names.evaluate_all("boxes => boxes.slice(6).forEach((box) => box.click())")
    chance = deck.win_probability(deck.names[:6], deck.names[:6])
    expect(adviser.locator(".pb-advice")).to_contain_text(f"You win {chance} ", **SLOW)


@pytest.mark.browser
def test_the_page_draws_the_classic_faces_as_python_does(page):
    drawn = page.locator("#pb-game .pb-face").evaluate_all("""cards => cards.map((card) =>
      [...card.querySelectorAll("path")].map((it) => ["d", "fill", "stroke"].map(
        (name) => it.getAttribute(name))))""")
    data = game_by_looks().data
    layers = [face.layers for face in portraits(Deck.classic()).values()]
    assert drawn == [[[data["outlines"][name], *rest] for name, *rest in each] for each in layers]

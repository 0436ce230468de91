"""Guess Who by looks: its pictures, and its game and adviser against Python's answers."""

import re
import subprocess
from pathlib import Path
from random import Random

import pytest
from deno import find_deno_bin
from playwright.sync_api import expect

from game_moves import packed
from puzzlebook.display import guess_who_pictures
from puzzlebook.display.guess_who_pictures._portraits import portraits
from puzzlebook.guess_who import Deck, Guess
from reader import PHONE, draw_separately, press

pytestmark = pytest.mark.games_only

DECK = Deck.classic()


def test_the_bars_name_the_best_moves_and_who_has_each_feature():
    picture = guess_who_pictures.questions(DECK, iter(["Alex", "Max"]), ["Paul", "Peter", "Sam"])
    assert picture.caption == "Best: big nose. You win 2/3 (66.67%)."
    assert list(picture.notes.values()) == ["Big nose (Max): 2/3 (66.67%)", "A guess: 1/2 (50.00%)"]
    with pytest.raises(ValueError, match="The race is over"):
        guess_who_pictures.questions(DECK, ["Max"], rules="race")
    with pytest.raises(TypeError, match="mine must be a set"):
        guess_who_pictures.questions(DECK, "Max")


def test_the_bars_of_a_typed_deck_keep_its_text_and_say_what_they_leave_out():
    deck = Deck({"$A$": {f"owes ${n}^^$" for n in range(40)}, "B": set(), "C": set()})
    picture = guess_who_pictures.questions(deck)
    assert picture.caption.endswith("These are the best 30 of 41 moves.")
    assert "owes $0^^$" in picture._frame()["svg"]


def test_no_two_of_our_drawings_leave_a_feature_to_guesswork():
    layers = {name: face.layers for name, face in portraits(DECK).items()}
    outlines = {"bald": "tufts", "female": "mane", "red cheeks": "cheeks"}
    outlines |= {
        each: each for each in ("beard", "big nose", "earrings", "glasses", "hat", "moustache")
    }
    for name, has in DECK.faces.items():
        drawn = {outline for outline, _, _ in layers[name]}
        assert {feature for feature in outlines if outlines[feature] in drawn} == has & set(
            outlines
        )


def test_the_adviser_draws_its_guess():
    script = Path(__file__).with_name("drawn_guess_test.js")
    command = [find_deno_bin(), "test", "--no-check", "--allow-read", script]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def chance_in(text):
    return float(re.search(r"([\d.]+)%", text)[1])


@pytest.mark.browser
def test_the_game_shows_pythons_chances_and_its_opponent_takes_a_best_move(read):
    game = read("guess-who-by-looks", **PHONE).locator(".explorable").first
    caption, random = game.locator(".pb-caption"), Random(1)
    for _ in range(4):
        yours = re.search(r"You hold (\w+)", game.locator(".pb-score").inner_text())[1]
        mine, theirs = set(DECK.names), set(DECK.names)
        while "They held" not in caption.inner_text():
            values = DECK.move_values(mine, theirs)
            shown = chance_in(game.locator(".pb-score").inner_text())
            assert shown == pytest.approx(100 * max(values.values()), abs=0.051)
            move = random.choice(list(values)[1:] or [Guess()])
            if move == Guess():
                game.get_by_role("button", name="Guess").click()
                break
            game.get_by_role("combobox").select_option(move)
            press(game, "Ask")
            expect(caption).not_to_contain_text("Working it out")
            reply, asked = game.locator(".pb-log li").all_inner_texts()[:2]
            cost = 100 * float(max(values.values()) - values[move])
            told = re.search(r"cost ([\d.]+)", asked)
            assert float(told[1]) == pytest.approx(cost, abs=0.051) if cost else not told
            mine = {name for name in mine if (move in DECK.faces[name]) == ("heard yes" in asked)}
            assert set(game.locator(".pb-face:not(.pb-down)").all_inner_texts()) == mine
            [made] = [f for f in DECK.features if re.search(rf" {f}\?", reply)] or [Guess()]
            assert made in DECK.best_moves(theirs, mine)
            theirs = {n for n in theirs if (made in DECK.faces[n]) == (made in DECK.faces[yours])}
        press(game, "New game")


@pytest.fixture
def adviser(read):
    return draw_separately(read("guess-who-by-looks", **PHONE).locator("#pb-adviser"))


def expect_chance(adviser, chance):
    words = {0: "only if they slip", 1: "sure to win"}.get(chance, f"You win {chance} ")
    expect(adviser.locator(".pb-advice")).to_contain_text(words, timeout=20_000)


@pytest.mark.browser
def test_a_whole_advised_game_with_a_reload(adviser):
    mine, theirs = set(DECK.names), set(DECK.names)
    for turn, question in enumerate(["hat", "glasses", "bald", "female", "beard", "red hair"]):
        expect_chance(adviser, DECK.win_probability(mine, theirs))
        if len(mine) == 1:
            break
        advised = adviser.get_by_role("combobox").input_value()
        assert advised == DECK.best_moves(mine, theirs)[0]  # As the guarantees assume.
        has = advised in DECK.faces["Susan"]
        press(adviser, "They said yes" if has else "They said no")
        mine = {name for name in mine if (advised in DECK.faces[name]) == has}
        if turn == 1:
            adviser.page.reload()
        expect_chance(adviser, 1 - DECK.win_probability(theirs, mine))
        adviser.get_by_role("combobox").select_option(question)
        press(adviser, "I said no")
        theirs = {name for name in theirs if question not in DECK.faces[name]}
    assert turn > 2
    expect(adviser.locator(".pb-advice")).to_contain_text("Guess: “It is Susan.”")


@pytest.mark.browser
def test_the_adviser_shows_each_questions_chance_under_both_rules(adviser):
    random, address = Random(2), f"{adviser.page.url}#{adviser.get_attribute('id')}"
    for rule, size in (0, 12), (1, 9), (1, 2):
        mine, theirs = (random.sample(DECK.names, count) for count in (size, 25 - size))
        sets = [sum(1 << DECK.names.index(name) for name in each) for each in (mine, theirs)]
        adviser.page.goto(f"{address}?v=1&game={rule}.0.{sets[0]}.{sets[1]}")
        values = DECK.move_values(mine, theirs, ["riddler", "race"][rule])
        expect_chance(adviser, max(values.values()))
        for feature in list(values)[1:4]:
            adviser.get_by_role("combobox").select_option(feature)
            expect_chance(adviser, values[feature])


@pytest.mark.browser
def test_answers_that_fit_nobody_get_a_sentence(adviser):
    for feature in "female", "beard":
        adviser.get_by_role("radio", name="yours").check()
        adviser.get_by_role("combobox").select_option(feature)
        press(adviser, "They said yes")
    expect(adviser.locator(".pb-advice")).to_contain_text("No face on your board fits")
    press(adviser, "Undo")
    expect(adviser.get_by_text("Your board: 5 standing")).to_be_visible()


@pytest.mark.browser
def test_on_a_phone_each_name_fits_its_card_even_when_chosen(read):
    page = read("guess-who-by-looks", **PHONE)
    page.get_by_role("combobox").first.select_option("facial hair")
    for width in 320, 375, 400:
        page.set_viewport_size({"width": width, "height": 667})
        sizes = page.locator("#pb-game .pb-face").evaluate_all(
            "cards => cards.map(card => [card.offsetHeight, card.scrollWidth - card.clientWidth])"
        )
        assert sizes == [[sizes[0][0], 0]] * 24


@pytest.mark.browser
def test_undo_remembers_the_question(adviser):
    adviser.get_by_role("combobox").select_option("glasses")
    for name in "They said no", "Undo", "They said yes":
        press(adviser, name)
    standing = adviser.get_by_role("group", name="Your board").locator(":checked + span")
    expect(standing).to_have_text(["Claire", "Joe", "Paul", "Sam", "Tom"])


def open_stored_deck(read, figure, names):
    """A deck as it was stored when each feature came with its question."""
    features = [
        {"name": "facial hair: none", "question": "Facial hair: none?", "having": 0b0111},
        {"name": "gender: f", "question": "Gender: f?", "having": 0b0001},
        {"name": "gender: m", "question": "Gender: m?", "having": 2 ** len(names) - 2},
    ]
    deck = {"names": names, "features": features, "openings": []}
    page = read("guess-who-by-looks", **PHONE)
    page.goto(f"{page.url}#{figure}?state={packed(deck=deck)}&v=2")
    expect(page.locator(f"#{figure}")).to_contain_text("your own deck")
    return page.locator(f"#{figure}")


@pytest.mark.browser
def test_a_stored_deck_is_asked_in_words_and_either_way_round(read):
    adviser = draw_separately(open_stored_deck(read, "pb-adviser", ["Ann", "Bob", "Cy", "Di"]))
    standing = adviser.get_by_role("group", name="Your board").locator(":checked + span")
    for label, question, left in [
        ("Not “facial hair: none”", "the opposite of “facial hair: none”", ["Di"]),
        ("facial hair: none", "about “facial hair: none”", ["Ann", "Bob", "Cy"]),
        ("gender: m", "about “gender: m”", ["Bob", "Cy", "Di"]),
    ]:
        adviser.get_by_role("combobox").select_option(label=label)
        expect(adviser.locator(".pb-advice")).to_contain_text(
            f"Ask {question}.Yes leaves {len(left)}. You win"
        )
        press(adviser, "They said yes")
        expect(standing).to_have_text(left)
        press(adviser, "Undo")

    game = open_stored_deck(read, "pb-game", ["Ann", "Bob", "Cy", "Di"])
    game.get_by_role("combobox").select_option(label="facial hair: none (3)")
    press(game, "Ask")
    asked = game.locator(".pb-log li").last
    expect(asked).to_contain_text("You asked about “facial hair: none”")
    left = ["Di"] if "heard no" in asked.inner_text() else ["Ann", "Bob", "Cy"]
    expect(game.locator(".pb-face:not(.pb-down)")).to_have_text(left)


# The words that take two lines, or stick out of their cards.
BROKEN_WORDS = r"""cards => cards.flatMap((card) => {
  const text = card.lastChild.lastChild;
  return [...text.data.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const [first, second] = range.getClientRects();
    return second || first.right > card.getBoundingClientRect().right + 0.5;
  }).map(([word]) => word);
})"""


@pytest.mark.browser
@pytest.mark.parametrize("figure", ["pb-game", "pb-adviser"])
def test_on_a_phone_a_long_name_is_shown_whole(read, figure):
    names = ["Grandma Jo", "Grandpa Joe", "Christopher", "Great Aunt Wilhelmina", "Al", "W" * 40]
    game = open_stored_deck(read, figure, names)
    if figure == "pb-adviser":
        draw_separately(game)
    cards = game.locator(".pb-face, [aria-label='Your board'] label")
    expect(cards).to_have_text(names)
    assert cards.evaluate_all(BROKEN_WORDS) == ["W" * 40]  # It is wider than the screen.
    assert cards.evaluate_all("all => all.every((it) => it.scrollWidth <= it.clientWidth + 1)")

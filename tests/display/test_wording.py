"""The page puts a feature into a sentence only where that is sure to be right."""

from page_readers import map_in_deno
from puzzlebook.guess_who import Deck

ANN, OTHERS = 0b001, 0b110
SENTENCES = {
    "Hat": ("Do they have a hat?", "Do they have no hat?"),
    "glasses": ("Do they have glasses?", "Do they have no glasses?"),
    "bald": ("Are they bald?", "Are they not bald?"),
    "female": ("Are they female?", "Are they male?"),
    "Do they live in Leeds?": ("Do they live in Leeds?", "Not “Do they live in Leeds?”"),
}
PLAIN = ["pet: cat", "boy or girl: boy", "pet: none", "no hat", "dyes hair", "cats: 2", "lunettes"]


def questions_in(features):
    listed = [{"name": name, "having": having} for name, having in features.items()]
    box = {"names": ["Ann", "Bob", "Cy"], "features": listed}
    return map_in_deno({"guess_who/deck.js": "questionsIn"}, "questionsIn", [box])[0]


def test_a_feature_that_we_know_or_that_is_a_question_gets_a_sentence():
    asked = questions_in(dict.fromkeys(SENTENCES, ANN))
    assert {it["name"]: (it["label"], it["opposite"]["label"]) for it in asked} == SENTENCES


def test_every_feature_of_the_classic_deck_gets_a_sentence():
    features = Deck.classic().features
    advice = [each["advice"] for each in questions_in(dict.fromkeys(features, ANN))]
    assert [words.endswith("?”") for words in advice] == [True] * len(features)


def test_any_other_is_asked_about_by_name_and_yes_leaves_those_who_have_it():
    asked = questions_in(dict.fromkeys(PLAIN, ANN) | {"pet: none": 0b010})
    assert [each["advice"] for each in asked] == [f"Ask about “{name}”." for name in PLAIN]
    assert asked[0]["opposite"]["advice"] == "Ask the opposite of “pet: cat”."
    assert (asked[0]["having"], asked[0]["opposite"]["having"]) == (ANN, OTHERS)


def test_the_other_value_of_a_column_is_the_opposite_question():
    asked = questions_in({"sex: f": ANN, "sex: m": OTHERS, "hair: red": ANN})
    assert [(it["label"], it["opposite"]["label"], it["opposite"]["having"]) for it in asked] == [
        ("sex: f", "sex: m", OTHERS),
        ("hair: red", "Not “hair: red”", OTHERS),
    ]

"""Guess Who by looks."""

import copy
import pickle
import random
from dataclasses import FrozenInstanceError
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import direct
from puzzlebook import TooLargeError, guess_who
from puzzlebook.guess_who import Deck, Guess, _deck_solver

RULES = ["riddler", "race"]


def random_deck(faces, features, each, seed=1):
    generator = random.Random(seed)
    having = [generator.sample(range(faces), each) for _ in range(features)]
    return Deck(
        {f"{n}": {f"f{f}" for f in range(features) if n in having[f]} for n in range(faces)}
    )


def test_the_classic_deck():
    deck = Deck.classic()
    assert (len(deck.names), len(deck.features)) == (24, 16)
    assert deck.faces["Claire"] == {"female", "glasses", "hat", "red hair"}
    for has in deck.faces.values():
        assert ("facial hair" in has) == bool(has & {"beard", "moustache"})
    assert deck.win_probability() == Fraction(55, 96)
    assert deck.win_probability(rules="race") == Fraction(349, 576)
    openings = {move: value * 576 for move, value in deck.move_values().items()}
    assert list(openings) == [Guess(), *deck.features]
    expected = {"facial hair": 330, "big nose": 324, "glasses": 319, "hat": 317, "female": 317}
    assert openings.items() >= {**expected, "beard": 298, "earrings": 284, Guess(): 24}.items()
    assert deck.best_moves() == ("facial hair",)


def test_the_classic_deck_has_few_kinds():
    sets = _deck_solver._reachable(Deck.classic()._having.values(), {2**24 - 1})
    kind_of, kinds = _deck_solver._classify(sets)
    assert (len(kind_of), len(kinds)) == (4952, 1814)


@pytest.mark.parametrize("rules", RULES)
@given(st.lists(st.sets(st.sampled_from("abcde")), min_size=1, max_size=8), st.data())
def test_any_position_agrees_with_the_direct_method(rules, looks, data):
    looks += looks[: data.draw(st.integers(0, 2), label="twins")]
    faces = {f"face {number}": has for number, has in enumerate(looks)}
    deck, moves = Deck(faces), direct.guess_who_by_looks(faces, rules == "race")
    some, everyone = st.frozensets(st.sampled_from(deck.names), min_size=1), frozenset(faces)
    # One deck answers them all, before and after it has solved the whole game.
    before, after = data.draw(st.tuples(st.tuples(some, some), st.tuples(some, some)))
    for mine, theirs in before, (everyone, everyone), after:
        expected = {move or Guess(): value for move, value in moves(mine, theirs).items()}
        chance = max(expected.values())
        if rules == "race" and 1 in (len(mine), len(theirs)):
            expected, chance = {}, int(len(mine) == 1)
        assert deck.move_values(mine, theirs, rules) == expected
        assert deck.win_probability(mine, theirs, rules) == chance
        best = tuple(move for move in expected if expected[move] == chance)
        assert deck.best_moves(mine, theirs, rules) == best


def test_the_table_does_not_depend_on_its_batches(monkeypatch):
    whole = random_deck(12, 8, 4).move_values()
    monkeypatch.setattr(_deck_solver, "_BATCH", 3)
    assert random_deck(12, 8, 4).move_values() == whole


@pytest.mark.parametrize("rules", RULES)
def test_a_deck_with_every_feature_is_the_riddlers_game(rules):
    deck = Deck({f"{n}": {f"{f}" for f in range(2**9) if f >> n & 1} for n in range(10)})
    for c in range(10, 0, -1):
        for d in range(10, 0, -1):
            chance = deck.win_probability(deck.names[:c], deck.names[-d:], rules)
            assert chance == guess_who.win_probability(c, d, rules=rules)


def test_the_largest_deck_does_not_overflow():
    faces = {
        f"{n}": {f"over {k}" for k in (1, 40, 60) if n > k} for n in range(_deck_solver.MAX_FACES)
    }
    expected = direct.guess_who_by_looks(faces)(frozenset(faces), frozenset(faces))
    assert list(Deck(faces).move_values().values()) == list(expected.values())


def test_none_is_everyone_on_either_side():
    deck, few = Deck.classic(), ["Anne", "Maria"]
    assert deck.move_values(few) == deck.move_values(iter(few), deck.names)
    assert deck.move_values(theirs=few) == deck.move_values(deck.faces.keys(), few * 2)


def test_a_deck_is_a_value():
    faces = {"Bob": ["hat"], "Ann": {"hat", "glasses"}, "Cy": ()}
    deck = Deck(faces)
    faces["Bob"].append("beard")
    assert (deck.names, deck.features) == (("Bob", "Ann", "Cy"), ("glasses", "hat"))
    size, values = len(pickle.dumps(deck)), deck.move_values()
    assert len(pickle.dumps(deck)) == size
    for same in pickle.loads(pickle.dumps(deck)), copy.deepcopy(deck), Deck(deck.faces):
        assert (same, hash(same), same.move_values()) == (deck, hash(deck), values)
    assert deck != Deck(faces)
    assert pickle.loads(pickle.dumps(values)) == values
    with pytest.raises(FrozenInstanceError):
        deck.faces = {}
    for mapping in deck.faces, values:
        with pytest.raises(TypeError):
            mapping["hat"] = 1


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Deck(["Ann", "Bob"]), TypeError, "faces must map each name"),
        (lambda: Deck({}), ValueError, "at least one face"),
        (lambda: Deck({1: set()}), TypeError, "names in faces must be strings, not 1"),
        (lambda: Deck({" ": set()}), ValueError, "blank"),
        (lambda: Deck({"Ann": "hat"}), TypeError, "features of 'Ann' must be a set"),
        (lambda: Deck({"Ann": {"hat": False}}), TypeError, "features of 'Ann' must be a set"),
        (lambda: Deck({"Ann": [True]}), TypeError, "must be strings, not True"),
        (lambda: Deck(dict.fromkeys(map(str, range(121)), ())), TooLargeError, "120 faces"),
        (lambda: Deck.classic().win_probability(24), TypeError, "mine must be a set"),
        (lambda: Deck.classic().move_values("Anne"), TypeError, "mine must be a set"),
        (lambda: Deck.classic().best_moves(None, []), ValueError, "theirs must have at least"),
        (lambda: Deck.classic().move_values(["Ann"]), ValueError, "'Ann', who is not.*Anne"),
        (lambda: Deck.classic().win_probability(rules="box"), ValueError, "rules must be"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("budget", ["MAX_KINDS", "MAX_SPLITS"])
def test_a_deck_past_the_budget_is_refused_but_its_endgames_are_not(monkeypatch, budget):
    monkeypatch.setattr(_deck_solver, budget, 100)
    deck = random_deck(24, 21, 5)
    with pytest.raises(TooLargeError, match="drop some features"):
        deck.win_probability()
    few = frozenset(deck.names[:4])
    expected = max(direct.guess_who_by_looks(deck.faces)(few, few).values())
    assert deck.win_probability(few, few) == expected


def test_many_rare_features_are_refused_after_a_look_at_few_sets(monkeypatch):
    looked_at, questions = [], _deck_solver._questions

    def counted(faces, features):
        looked_at.append(faces)
        return questions(faces, features)

    monkeypatch.setattr(_deck_solver, "_questions", counted)
    with pytest.raises(TooLargeError, match="2,000,000 splits"):
        random_deck(120, 3500, 3).win_probability()
    assert len(looked_at) < 1500


def test_a_game_from_a_smaller_start_than_the_last_is_solved_once(monkeypatch):
    deck, solves, table = random_deck(12, 8, 3), [], _deck_solver._table
    monkeypatch.setattr(_deck_solver, "_table", lambda *given: solves.append(1) or table(*given))
    deck.win_probability()
    start = frozenset(deck.names[::2])
    expected = direct.guess_who_by_looks(deck.faces)
    for feature in None, *deck.features:
        mine = frozenset(name for name in start if feature not in deck.faces[name]) or start
        assert deck.win_probability(mine, start) == max(expected(mine, start).values())
        deck.win_probability()
    assert len(solves) == 2

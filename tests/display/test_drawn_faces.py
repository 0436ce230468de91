"""A reader who looks at their own card gains nothing against the computer or the adviser."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

import nbformat
import pytest

from books import ROOT
from page_readers import map_in_deno
from puzzlebook import guess_who
from puzzlebook.display import guess_who_pictures

ATTACK = "../../../../tests/support/own_card_attack.js"
FAIR = Fraction(5, 9)


def in_page(function, *inputs):
    return map_in_deno({ATTACK: function}, function, inputs)


def reader_of(strategy, draws_guess=False):
    """The chance of each reply, by size, to a strategy that asks about its first faces."""

    @cache
    def replies(mine, theirs, card):
        def after(left):
            move = strategy(theirs, left)
            if move == guess_who.Guess():
                return 1 - Fraction(1, theirs) if draws_guess else Fraction(card != 0)
            faces = range(theirs)
            part = next(p for p in (faces[: move.size], faces[move.size :]) if card in p)
            return max(replies(left, len(part), part.index(card)))

        asked = (k * after(k) + (mine - k) * after(mine - k) for k in range(1, mine // 2 + 1))
        return [Fraction(1, mine), *(Fraction(won, mine) for won in asked)]

    return replies


def chance_of(replies, n=24):
    return sum(max(replies(n, n, card)) for card in range(n)) / n


def plan_of(replies):
    plan = {}
    for mine, theirs in product(range(1, 25), repeat=2):
        for card in range(theirs):
            chances = replies(mine, theirs, card)
            plan[f"{mine} {theirs} {card}"] = chances.index(max(chances))
    return plan


def is_at_most_fair(won, games):
    return won / games < FAIR + 3 * sqrt(FAIR * (1 - FAIR) / games)


@pytest.fixture(scope="module")
def tables():
    return guess_who_pictures.adviser(24).data


def test_the_attack_beats_a_computer_that_takes_its_first_faces_but_not_ours():
    perfect, _ = guess_who_pictures.game().data["opponents"]
    attack = {"opponent": perfect, "plan": plan_of(reader_of(guess_who.optimal))}
    foreseen, *drawn = in_page("againstComputer", *({**attack, "seed": n} for n in range(9)))
    assert Fraction(foreseen, 576) == Fraction(13, 16)
    assert is_at_most_fair(sum(drawn), 576 * len(drawn))


def test_the_attack_does_not_beat_the_adviser(tables):
    def advised(mine, theirs):
        size = tables["riddler"][mine - 1][theirs - 1][0]
        return guess_who.Ask(size) if size else guess_who.Guess()

    replies = reader_of(advised)
    assert chance_of(replies) > 0.75
    [won] = in_page("againstAdviser", {"tables": tables, "plan": plan_of(replies), "rounds": 10})
    assert is_at_most_fair(won, 240)


@pytest.mark.parametrize(("count", "theirs", "size"), [(3, 3, 1), (7, 7, 3), (10, 6, 4), (3, 1, 1)])
def test_the_adviser_favours_no_face_and_keeps_its_draw(tables, count, theirs, size):
    games = 120
    case = {"tables": tables, "count": count, "theirs": theirs, "games": games}
    [advice] = in_page("firstAdvice", case)
    names, singled_out = set("ABCDEFGHIJ"[:count]), Counter()
    for each in advice:
        assert len(set(each["shown"])) == 1
        assert theirs == 1 or each["left"] == each["yes"]
        smaller = min(set(each["yes"]), names - set(each["yes"]), key=len)
        assert len(smaller) == size
        singled_out.update(smaller)
    share = size / count
    for name in names:
        assert abs(singled_out[name] / games - share) < 3.5 * sqrt(share * (1 - share) / games)


def shown_by(chapter, cell_id):
    cells = nbformat.read(ROOT / "chapters" / f"{chapter}.ipynb", 4).cells
    [data] = (cell.outputs[0].data for cell in cells if cell.id == cell_id)
    return data.get("text/markdown") or data["text/latex"]


@pytest.mark.parametrize(
    ("draws_guess", "first", "second"),
    [(True, Fraction(59, 108), Fraction(91, 216)), (False, Fraction(35, 72), Fraction(35, 144))],
)
def test_the_guarantees_of_halving_by_the_alphabet(draws_guess, first, second):
    replies = reader_of(guess_who.last_ditch, draws_guess)
    assert 1 - chance_of(replies) == second
    assert 1 - sum(max(replies(24, 12, card % 12)) for card in range(24)) / 24 == first
    docs = (ROOT / "docs" / "guess-who.md").read_text(encoding="utf-8")
    for chance in first, second:
        assert f"{{{float(100 * chance):.1f}}}" in shown_by("guess-who-at-the-table", "guarantees")
        assert f"{chance} = {float(chance):.1%}" in docs


def test_the_guarantee_of_asking_about_the_first_of_four_faces():
    replies = reader_of(guess_who.optimal, draws_guess=True)
    theirs = [max(replies(4, 1, 0)), *(max(replies(4, 3, card)) for card in range(3))]
    assert 1 - sum(theirs) / 4 == Fraction(13, 24)
    assert "guarantee is 13/24" in shown_by("guess-who", "habit-words")

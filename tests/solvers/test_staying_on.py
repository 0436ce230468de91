"""What the television chapter says of staying on, and of how far its rule can fall short."""

import re
from fractions import Fraction

import pytest

from books import ROOT, chapter
from direct import floor_by_the_rule
from puzzlebook.floor import Board, best_play, estimate_play

WORST = Board.from_graph(
    {0: [1, 3], 1: [0, 2, 4], 2: [1, 4, 5], 3: [0, 4, 6], 4: [1, 2, 3, 5, 6, 7]}
    | {5: [2, 4, 8], 6: [3, 4, 7], 7: [4, 6, 8], 8: [5, 7]}
)


def end_of_a_strip(longest, attack, defend):
    """Staying on and going back, for each length from 2, assuming nothing of later choices."""
    won = wait = Fraction(1)
    for length in range(2, longest + 1):
        picked = Fraction(1, length)
        challenged = picked if length == 2 else picked / 2
        stay = attack * won
        wait = picked * stay + challenged * defend * won + (1 - picked - challenged) * wait
        won = max(stay, wait)
        yield stay, wait


def bar(length, defend):
    low, high = defend, Fraction(1)
    for _ in range(24):
        attack = (low + high) / 2
        *_, (stay, wait) = end_of_a_strip(length, attack, defend)
        low, high = (low, attack) if stay > wait else (attack, high)
    return high


def test_the_strips_recurrence_is_best_play():
    odds = Fraction(9, 10), Fraction(1, 2)
    for length, expected in enumerate(end_of_a_strip(8, *odds), start=2):
        play = best_play(Board.grid(1, length), 0, *odds)
        assert (play.challenges[1], play.chance) == expected


@pytest.mark.parametrize("defend", [Fraction(0), Fraction(1, 2), Fraction(9, 10)])
def test_the_bar_rises_with_the_length(defend):
    bars = [bar(length, defend) for length in range(2, 31)]
    assert bars == sorted(set(bars)) and bars[-1] < 1


def test_the_chapter_and_the_docs_give_the_worst_case_as_the_plain_rule_finds_it():
    fresh = [0, 1, 3, 5, 7, 8]
    _, challenges = floor_by_the_rule(WORST.neighbours, 2, 0.7, 0.1, fresh)
    share = challenges[4] / best_play(WORST, 2, 0.7, 0.1, fresh).challenges[4]
    simulated = estimate_play(WORST, 2, 0.7, 0.1, fresh=fresh).challenges[4]
    assert simulated.mean[0] == pytest.approx(challenges[4], abs=4 * simulated.stderr[0])

    [cell] = [cell for cell in chapter("the-floor-on-television").cells if cell.id == "tv-worst"]
    docs = (ROOT / "docs" / "television.md").read_text(encoding="utf-8")
    quoted = [
        re.findall(r"At worst the rule kept ([\d.]+)\s±\s([\d.]+)%", text)
        for text in (cell.outputs[0].data["text/markdown"], docs)
    ]
    assert quoted[0] == quoted[1]
    [(per_cent, error)] = quoted[0]
    assert float(per_cent) == pytest.approx(100 * share, abs=4 * float(error))

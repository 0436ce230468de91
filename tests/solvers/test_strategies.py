from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from direct import guess_who_best_reply, guess_who_match
from puzzlebook import TooLargeError
from puzzlebook.guess_who import (
    Ask,
    Guess,
    _match,
    best_reply,
    halving,
    last_ditch,
    match,
    one_at_a_time,
    optimal,
    win_probability,
)

USUAL = [optimal, halving, last_ditch, one_at_a_time]
RULES = ["riddler", "race"]


def arbitrary(seed):
    """Any legal move, but the same one each time at a position."""

    def strategy(mine, theirs):
        size = Random(f"{seed} {mine} {theirs}").randrange(mine)
        return Ask(size) if size else Guess()

    return strategy


def sizes(strategy):
    return lambda mine, theirs: getattr(strategy(mine, theirs), "size", 0)


strategies = st.sampled_from(USUAL) | st.integers(0, 10**6).map(arbitrary)


def test_reference_values():
    assert match(last_ditch, best_reply(last_ditch), 24) == Fraction(5, 9)
    assert match(best_reply(last_ditch), last_ditch, 24) == Fraction(5, 9)
    assert match(last_ditch, halving, 24) == Fraction(8, 9)
    assert match(last_ditch, best_reply(last_ditch), 14) == Fraction(26, 49)


@pytest.mark.parametrize("rules", RULES)
def test_the_usual_strategies_agree_with_playing_every_game(rules):
    for first, second, n in product(USUAL, USUAL, [1, 2, 7, 14]):
        played = guess_who_match(sizes(first), sizes(second), n, rules == "race")
        assert match(first, second, n, rules=rules) == played


@given(strategies, strategies, st.integers(1, 12), st.sampled_from(RULES))
def test_any_strategies_agree_with_playing_every_game(first, second, n, rules):
    played = guess_who_match(sizes(first), sizes(second), n, rules == "race")
    assert match(first, second, n, rules=rules) == played


@given(strategies, st.integers(2, 14), st.sampled_from(RULES))
def test_the_best_reply_wins_all_that_can_be_won_in_either_seat(opponent, n, rules):
    reply = best_reply(opponent, rules=rules)
    reply(2, 3), reply(3, 2)  # Its table must grow when a larger position comes.
    won = match(reply, opponent, n, rules=rules), 1 - match(opponent, reply, n, rules=rules)
    assert won == guess_who_best_reply(sizes(opponent), n, rules == "race")


def test_nothing_beats_the_optimal_strategy():
    assert match(best_reply(optimal), optimal, 200) == win_probability(200)


def test_a_long_match_and_a_huge_one():
    # The first player loses only if the other's name comes up strictly sooner.
    n = 5_000
    turns = [*range(1, n), n - 1]
    ties = len(turns) + 2
    assert match(one_at_a_time, one_at_a_time, n) == Fraction(n * n + ties, 2 * n * n)
    assert match(halving, halving, 2**300) == 1


def test_a_match_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(_match, "MAX_POSITIONS", 100)
    with pytest.raises(TooLargeError, match="more than 100 positions"):
        match(one_at_a_time, one_at_a_time, 10**100)


@pytest.mark.parametrize(
    ("strategy", "error", "message"),
    [
        (lambda c, d: Ask(c), ValueError, r"second returned Ask\(8\) at \(8, 4\).* from 1 to 7"),
        (lambda c, d: Ask(1), ValueError, r"second returned Ask\(1\) at \(1, \d\).* be Guess\(\)$"),
        (lambda c, d: c // 2, TypeError, r"second returned 4 at \(8, 4\).* Ask\(size\)"),
        (lambda c, d: Guess, TypeError, r"second returned <class"),
        (lambda c, d: Ask(c / 2), TypeError, "size must be a whole number .* not 4.0"),
        ("halving", TypeError, "second must be a function .* not 'halving'"),
    ],
)
def test_an_illegal_move_gets_a_clear_error(strategy, error, message):
    with pytest.raises(error, match=message):
        match(halving, strategy, 8)


def test_the_best_reply_checks_its_opponent():
    with pytest.raises(TypeError, match="strategy must be a function"):
        best_reply(None)
    with pytest.raises(ValueError, match=r"strategy returned Ask\(9\) at \(1, 1\)"):
        best_reply(lambda c, d: Ask(9))(4, 4)


@pytest.mark.parametrize("strategy", USUAL)
def test_a_strategy_checks_its_position(strategy):
    with pytest.raises(ValueError, match=r"mine .* not 0"):
        strategy(0, 4)

"""The short cuts of tic-tac-toe's sweep and simulator change no answer."""

import pickle
from dataclasses import astuple
from itertools import combinations
from math import comb

import numpy as np
import pytest

from direct import tictactoe_counts
from puzzlebook import TooLargeError, tictactoe
from puzzlebook.tictactoe import _exact, _simulate, _sweep
from release import RELEASES


def test_every_layout_is_dealt_equally_often():
    count = 200_000
    bits = _simulate._dealt(6, 2, count, np.random.default_rng(0))
    layouts, times = np.unique(2 ** np.arange(6) @ np.unpackbits(bits, axis=1), return_counts=True)
    assert set(layouts) == {2**a + 2**b for a, b in combinations(range(6), 2)}
    assert abs(times - count / 15).max() < 4 * (count / 15) ** 0.5


@pytest.mark.parametrize("games", [2, 13, _simulate._BATCH_BOARDS + 3])
def test_the_spare_bits_of_a_byte_are_not_counted_as_boards(games):
    assert tictactoe.simulate(xs=9, games=games).mean == (1, 0, 0, 0)
    assert tictactoe.simulate(xs=0, games=games).mean == (0, 1, 0, 0)


@pytest.mark.parametrize("board", [(3, 4, 3, 6), (4, 3, 3, 5), (2, 6, 4, 7), (4, 4, 4, 9)])
def test_the_simulator_agrees_with_listing_the_layouts(board):
    estimate, counts = tictactoe.simulate(*board), tictactoe_counts(*board)
    for mean, error, count in zip(estimate.mean, estimate.stderr, counts, strict=True):
        assert abs(mean - count / sum(counts)) < 4 * error


def test_the_benchmarks_baseline_is_the_released_simulator():
    [release] = (each for each in RELEASES if each.name == "9c8821f")
    stored = pickle.loads((release / "results.pickle").read_bytes())
    then = pickle.loads(stored["tictactoe.simulate(games=64)"])
    assert tictactoe.simulate_by_xs(3, 3, 3, games=64)[5] == then


def test_a_state_may_need_many_words():
    # Any four of twelve squares make a line, so hundreds of lines are alive at once.
    lines = list(combinations(range(12), 4))
    assert astuple(tictactoe.outcomes_of(lines, 3)) == (0, comb(12, 3), 0, 0)
    assert astuple(tictactoe.outcomes_of(lines, 4)) == (0, 0, comb(12, 4), 0)
    lines = lines[::7]
    layouts = [set(xs) for xs in combinations(range(12), 5)]
    x_line = [xs for xs in layouts if any(map(xs.issuperset, lines))]
    both = sum(any(map(xs.isdisjoint, lines)) for xs in x_line)
    counts = tictactoe.outcomes_of(lines, 5)
    assert (counts.x_only, counts.both) == (len(x_line) - both, both)


def test_a_budget_means_the_same_whatever_was_asked_before(monkeypatch):
    monkeypatch.setattr(_exact, "BUDGET", 2 * 10**6)
    _sweep._known.cache_clear()
    for _ in range(2):
        with pytest.raises(TooLargeError, match="more than 625 states"):
            tictactoe.outcomes(5, 4, 4, quick=True)
        assert tictactoe.outcomes(5, 4, 4).total == comb(20, 10)


def test_a_quick_count_is_not_made_again_for_a_larger_budget(monkeypatch):
    quick = tictactoe.outcomes(4, 4, 3, quick=True)
    monkeypatch.delattr(_sweep, "_without_lines")
    assert tictactoe.outcomes(4, 4, 3) == quick


def test_five_by_seven_beats_every_square_board_for_five_in_a_row():
    oblong = tictactoe.outcomes(5, 7, 5).x_wins
    dealt = tictactoe.simulate_by_xs(5, 7, 5, games=20_000)[18]
    assert abs(dealt.mean[0] - oblong) < 4 * dealt.stderr[0]
    for size in range(5, 11):
        square = tictactoe.simulate(size, line=5, games=20_000)
        assert square.mean[0] + 4 * square.stderr[0] < oblong


@pytest.mark.parametrize("limit", [1, 2, 49, 9_999])
def test_each_number_below_a_limit_is_drawn_equally_often(limit):
    count = 2_000_001
    times = np.bincount(_simulate._below(limit, count, np.random.default_rng(0)))
    assert (len(times), times.sum()) == (limit, count)
    assert abs(times - count / limit).max() < 5 * (count / limit) ** 0.5

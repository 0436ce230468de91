import pickle
from copy import deepcopy

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boards import boards
from direct import floor_short_rule, floor_short_rule_wins
from puzzlebook import TooLargeError
from puzzlebook.floor import Board, best_play, estimate_play

THREE = Board.grid(3)


def options(play):
    return [play.chance, *play.challenges.values()]


def near(estimate, truth, error=0):
    return abs(estimate.mean[0] - truth) <= 4.5 * np.hypot(estimate.stderr[0], error) + 1e-12


@settings(max_examples=40)
@given(boards(most=7), st.sampled_from([(0.5, 0.5), (0.8, 0.3), (0.3, 0.9), (1, 0.4)]), st.data())
def test_every_option_is_the_short_rules_exact_value(board, odds, data):
    you = data.draw(st.integers(0, len(board) - 1))
    chance, challenges = floor_short_rule(board.neighbours, you, *odds)
    play = estimate_play(board, you, *odds, games=4_000)
    assert near(play.chance, chance)
    assert list(play.challenges) == list(board.neighbours[you])
    assert all(near(play.challenges[rival], each) for rival, each in challenges.items())


def test_a_corner_of_three_by_three():
    assert floor_short_rule(THREE.neighbours, 0, 0.5, 0.5)[0] == pytest.approx(0.133356, abs=1e-6)
    assert near(estimate_play(THREE, 0, games=50_000).chance, 0.133356)


def test_it_agrees_with_counting_wins():
    board, games = Board.grid(4, 5), 20_000
    share = floor_short_rule_wins(board.neighbours, 6, games) / games
    assert near(estimate_play(board, 6).chance, share, (share / games) ** 0.5)


def test_it_agrees_with_another_program_on_ten_by_ten():
    play = estimate_play(Board.grid(10), 1, games=4_000)
    known = [(1.602, 0.007), (0.860, 0.004), (0.676, 0.003), (0.588, 0.003)]
    for estimate, (per_cent, error) in zip(options(play), known, strict=True):
        assert near(estimate, per_cent / 100, error / 100)
        assert estimate.stderr[0] < 0.01 * estimate.mean[0]


def test_best_play_is_a_little_better():
    best, play = best_play(THREE, 1, 0.7), estimate_play(THREE, 1, 0.7)
    assert 0.8 * best.chance < play.chance.mean[0] < best.chance


@pytest.mark.parametrize("odds", [(0.5, 0.5), (0.8, 0.3), (0.1, 0.1)])
def test_the_errors_cover_the_truth_as_often_as_they_should(odds):
    chance, challenges = floor_short_rule(THREE.neighbours, 1, *odds)
    runs = [options(estimate_play(THREE, 1, *odds, 200, seed)) for seed in range(200)]
    means, errors = np.array([[each.mean + each.stderr for each in run] for run in runs]).T
    off = np.abs(means.T - [chance, *challenges.values()]) / errors.T
    assert (off < 1).mean() == pytest.approx(0.683, abs=0.05)
    assert (off < 2).mean() == pytest.approx(0.954, abs=0.025)


def test_certain_outcomes():
    won = estimate_play(Board.grid(1), 0)
    assert won.chance.mean == (1,) and not won.challenges
    for odds in 0, 1:
        for each in options(estimate_play(THREE, 4, odds, odds, games=100)):
            assert each.mean + each.stderr == pytest.approx((odds, 0), abs=1e-12)
    star = Board.from_edges([(0, 1), (0, 2), (0, 3)])
    assert near(estimate_play(star, 0, 0.9, 0.3, 100).chance, 1.8 / 4 * 1.5 / 3 * 1.2 / 2)


def test_the_largest_floor():
    play = estimate_play(Board.grid(32), 0, games=200)
    assert all(0 < each.stderr[0] < 0.1 * each.mean[0] for each in options(play))
    with pytest.raises(TooLargeError, match=r"1,025 territories.*1,024"):
        estimate_play(Board.grid(25, 41), 0)


def test_a_seed_fixes_the_result_on_any_number_of_threads(monkeypatch):
    def on(threads, seed=5):
        monkeypatch.setattr(numba.config, "NUMBA_NUM_THREADS", threads)
        return estimate_play(Board.grid(5), 7, games=300, seed=seed)

    assert on(1) == on(3) != on(3, seed=6)


def test_a_result_is_fixed_and_can_be_pickled():
    play = estimate_play(THREE, 0, games=200)
    assert pickle.loads(pickle.dumps(play)) == deepcopy(play) == play
    with pytest.raises(TypeError, match="cannot be changed"):
        play.challenges[1] = play.chance


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"board": 3}, TypeError, "board must be a Board"),
        ({"square": 9}, ValueError, "square .* from 0 to 8, not 9"),
        ({"attack": 60}, ValueError, "attack .* not 60"),
        ({"defend": "high"}, TypeError, "defend .* not 'high'"),
        ({"games": 1}, ValueError, "games .* not 1"),
        ({"seed": -1}, ValueError, "seed .* not -1"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        estimate_play(**{"board": THREE, "square": 0, **arguments})

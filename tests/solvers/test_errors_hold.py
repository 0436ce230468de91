"""Where a few lucky games carry the average, an error is right, or else the call is refused."""

import re
from contextlib import suppress
from functools import partial

import numpy as np
import pytest

from known_floors import spider, spider_chance, strip_chances
from puzzlebook.floor import (
    Board,
    Rules,
    estimate_play,
    follow,
    has_record,
    recorded,
    simulate,
    win_probabilities,
)

pytestmark = pytest.mark.filterwarnings("error")

TOO_FEW = "games are too few here"


def misses(estimate, truth):
    return np.abs(np.subtract(estimate.mean, truth) / estimate.stderr)


def test_the_recurrences_agree_with_the_solver():
    exact = win_probabilities(Board.grid(1, 9), 0.3)
    assert strip_chances(9, 0.3) == pytest.approx(np.array(exact, float), rel=1e-12)
    assert spider_chance(4, 0.3) == pytest.approx(win_probabilities(spider(4), 0.3)[0], rel=1e-12)


def test_a_long_strip_at_low_skill_is_refused_and_the_remedy_works():
    strip = Board.grid(1, 1000)
    with pytest.raises(ValueError, match=rf"10,000 {TOO_FEW}.*follow\(board, squares, skill=0.1\)"):
        simulate(strip, 10_000, skill=0.1)
    estimate = follow(strip, [105], 2_000, skill=0.1)
    assert strip_chances(1000, 0.1)[105] == pytest.approx(4.16e-7, rel=1e-3)
    assert misses(estimate, strip_chances(1000, 0.1)[105]) < 3 and estimate.stderr[0] < 1e-8


def test_follow_is_not_offered_for_rules_that_it_lacks():
    with pytest.raises(ValueError, match=r"would do\.$"):
        simulate(Board.grid(10), 100, skill=0.01, rules=Rules(fresh_first=True))


@pytest.mark.parametrize("skill", [0.001, 0.1, 0.3, 0.5])
def test_whatever_simulate_gives_on_a_strip_is_within_its_errors(skill):
    off = []
    for length, games, seeds in (12, 30, 50), (12, 400, 50), (100, 300, 20), (100, 3_000, 10):
        strip, truth = Board.grid(1, length), strip_chances(length, skill)
        for seed in range(seeds):
            with suppress(ValueError):
                off.extend(misses(simulate(strip, games, seed, skill), truth))
    assert len(off) > 500 and np.mean(np.less(off, 2)) > 0.92 and max(off) < 5


@pytest.mark.parametrize(
    ("board", "games", "skill"),
    [
        (Board.grid(1, 12), 1_000, 0.001),
        (Board.grid(1, 100), 30_000, 0.1),
        (Board.grid(3), 10_000, 1e-200),
        (Board.grid(10), 100_000, 0.01),
        (Board.grid(20), 2_000, 0.5),
        (Board.grid(4), 30, 0.9),
    ],
)
def test_simulate_does_not_refuse_where_its_errors_hold(board, games, skill):
    estimate, square = simulate(board, games, skill=skill), len(board) // 2
    other = follow(board, [square], 2_000, skill=skill)
    error = np.hypot(estimate.stderr[square], other.stderr[0])
    assert abs(estimate.mean[square] - other.mean[0]) < 4 * error < other.mean[0]


@pytest.mark.slow
@pytest.mark.parametrize("skill", [0.001, 0.1, 0.999_999])
@pytest.mark.parametrize("name", ["short strip", "long strip", "spider"])
def test_follows_errors_hold_for_a_player_who_cuts_the_floor(name, skill):
    board, square, truth = {
        "short strip": (Board.grid(1, 12), 3, strip_chances(12, skill)[3]),
        "long strip": (Board.grid(1, 60), 10, strip_chances(60, skill)[10]),
        "spider": (spider(10), 0, spider_chance(10, skill)),
    }[name]
    off = np.array(
        [misses(follow(board, [square], 200, seed, skill), truth) for seed in range(200)]
    )
    assert (off < 2).mean() == pytest.approx(0.954, abs=0.045)


def test_weights_that_are_too_uneven_are_refused():
    with pytest.raises(ValueError, match=TOO_FEW):
        follow(spider(200), [0], 200, skill=0.1)
    with pytest.raises(ValueError, match=TOO_FEW):
        estimate_play(Board.grid(10), 44, games=5)


def test_a_chance_is_not_called_zero_because_no_lucky_game_came():
    with pytest.raises(ValueError, match=TOO_FEW):
        simulate(Board.grid(20), 20, skill=1e-200)


def coverage(board, truth, games, seeds):
    """Every miss, in errors, over that many seeds. No run may be refused."""
    return np.array([misses(simulate(board, games, seed), truth) for seed in range(seeds)])


@pytest.mark.parametrize("games", [2, 5, 10, 30, 100])
@pytest.mark.parametrize("name", ["3×3", "5×5", "9×9", "9×9 as a graph", "strip", "spider"])
def test_with_fair_coins_a_small_run_is_answered_and_its_error_covers(name, games):
    board = {
        "3×3": Board.grid(3),
        "5×5": Board.grid(5),
        "9×9": Board.grid(9),
        "9×9 as a graph": Board.from_edges(Board.grid(9).edges),
        "strip": Board.grid(1, 60),
        "spider": spider(30),
    }[name]
    if has_record(board):
        truth = np.array(recorded(board), float)
    else:
        truth = strip_chances(60, 0.5) if name == "strip" else simulate(board, 100_000, 999).mean
    off = coverage(board, truth, games, seeds=100)
    assert np.mean(off < 2) > 0.92 and np.mean(off < 4) > 0.99


def test_a_small_runs_error_is_no_wider_than_counting_winners_gives():
    board = Board.grid(9)
    for seed in range(50):
        estimate = simulate(board, 100, seed)
        assert np.median(estimate.stderr) < np.sqrt(1 / 81 * 80 / 81 / 100)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("games", "run"),
    [
        (5, partial(simulate, Board.grid(3), skill=0.6)),
        (30, partial(simulate, Board.grid(9), skill=0.3)),
        (100, partial(simulate, Board.grid(10), skill=0.01)),
        (3, partial(follow, Board.grid(8), [0, 9])),
        (9, partial(follow, spider(30), [0], skill=0.1)),
        (5, partial(estimate_play, Board.grid(10), 44)),
    ],
)
def test_a_refusal_names_a_number_of_games_that_does(games, run, seed):
    with pytest.raises(ValueError, match=TOO_FEW) as refusal:
        run(games=games, seed=seed)
    enough = int(re.search(r"About ([\d,]+) would do", str(refusal.value))[1].replace(",", ""))
    assert games < enough <= 100 * games
    run(games=enough, seed=seed)


def test_a_number_that_is_too_large_to_try_is_given_as_a_guess():
    with pytest.raises(ValueError, match=r"It may take [13]0+,000 or more"):
        simulate(Board.grid(1, 1000), 10_000, skill=0.1)


@pytest.mark.parametrize("games", [2, 5, 10, 30])
@pytest.mark.parametrize("board", [Board.grid(2), Board.grid(1, 4), Board.grid(2, 3)], ids=repr)
def test_a_run_whose_games_happen_to_be_alike_does_not_pass_for_exact(board, games):
    truth, answered = float(win_probabilities(board, 0.6)[1]), 0
    for seed in range(150):
        for run, entry in (partial(simulate, board), 1), (partial(follow, board, [1]), 0):
            try:
                estimate = run(games, seed, 0.6)
            except ValueError:
                continue
            answered += 1
            assert estimate.stderr[entry] > 1e-9 or estimate.mean[entry] == pytest.approx(truth)
    assert (answered > 100) == (games >= 10)

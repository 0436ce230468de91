import tracemalloc
from collections import Counter
from fractions import Fraction
from itertools import combinations, count

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boards import boards
from direct import floor_chances, floor_winners
from known_floors import spider
from puzzlebook import TooLargeError
from puzzlebook.floor import (
    Board,
    duel_distribution,
    follow,
    followed,
    recorded,
    simulate,
    win_probabilities,
)
from puzzlebook.floor._fast.follow_kernels import _resample, _stage
from puzzlebook.floor._tally import Tally

THREE = Board.grid(3, 3)
WHEEL = Board.from_edges([(0, s) for s in range(1, 8)] + [(s, s % 7 + 1) for s in range(1, 8)])


def misses(estimate, truth):
    """How far each entry is from the truth, in standard errors."""
    return (estimate.mean - np.array(truth, dtype=float)) / estimate.stderr


def plain_stage(board, you, until, skill, random):
    """The kernel's stage from the same random numbers, counting every rival afresh each round."""
    held = {square: [square] for square in range(len(board))}
    alive, duels, weight = list(held), 0, 1.0

    def rivals(player):
        beside = [owner[other] for square in held[player] for other in board.neighbours[square]]
        return [other for other in dict.fromkeys(beside) if other != player]

    def shuffle_in(last):
        place = int(random.random() * (last + 1))
        alive[last], alive[place] = alive[place], alive[last]

    for square in held:
        shuffle_in(square)
    while True:
        owner = {square: player for player in held for square in held[player]}
        if len(alive) == until:
            alive.sort()
            graph = [sorted(map(alive.index, rivals(player))) for player in alive]
            return graph, alive.index(you), duels, weight
        danger = (1 + sum(Fraction(1, len(rivals(r))) for r in rivals(you))) / len(alive)
        weight *= 1 - (1 - skill) * danger
        while True:
            c = alive[-1]
            o = rivals(c)[int(random.random() * len(rivals(c)))]
            if you not in (c, o) or danger == 1 or random.random() < skill:
                break
            shuffle_in(len(alive) - 1)
        alive.pop()
        held[o][1:1] = [*held.pop(c)[1:], c]
        if you in (c, o):
            you, duels = o, duels + 1


def check_stage(board, you, until, skill, seed):
    first = np.cumsum([0, *map(len, board.neighbours)], dtype=np.uint32)
    graph = first, np.concatenate(board.neighbours).astype(np.uint32)
    (first, beside), *rest = _stage(graph, you, until, skill, False, np.random.default_rng(seed))
    after, *expected = plain_stage(board, you, until, skill, np.random.default_rng(seed))
    assert [sorted(rivals) for rivals in np.split(beside, first[1:-1])] == after
    assert rest == pytest.approx(expected, rel=1e-11, abs=0)


@pytest.mark.slow
@given(boards(most=12), st.sampled_from([0.0, 0.1, 0.5, 1.0]), st.data())
def test_a_stage_is_the_plain_game_on_any_board(board, skill, data):
    you, until = (data.draw(st.integers(least, len(board) - 1)) for least in (0, 1))
    check_stage(board, you, until, skill, seed=data.draw(st.integers(0, 99)))


@pytest.mark.parametrize("until", [1, 36])
def test_a_stage_is_the_plain_game_on_a_grid(until):
    for square in range(0, 144, 13):
        check_stage(Board.grid(12), square, until, 0.7, seed=square)


def test_resampling_gives_each_copy_its_share():
    weight, draws = np.array([0, 0.1, 0.55, 0, 0.35, 0]), np.arange(100) / 100 + 0.005
    drawn = Counter(parent for draw in draws for parent in _resample(weight, 8, draw))
    assert drawn == {1: 80, 2: 440, 4: 280}
    for draw in 0.0, np.nextafter(1, 0):
        assert weight[_resample(weight, 8, draw)].all()


@pytest.mark.parametrize("skill", [0.05, 0.5, 0.8])
@pytest.mark.parametrize(
    "board", [THREE, Board.grid(2, 5), Board.from_text("##.\n###\n#.."), WHEEL, spider(4)]
)
def test_following_agrees_with_the_solver(board, skill):
    estimate = follow(board, range(len(board)), 5_001, skill=skill)
    assert estimate.games == 5_001
    assert np.abs(misses(estimate, win_probabilities(board, skill))).max() < 4


def test_following_agrees_with_the_direct_method():
    board, skill = Board.from_text("###\n##."), Fraction(3, 5)
    truth = [floor_chances(5, board.edges, square, skill)[square] for square in (3, 1)]
    assert np.abs(misses(follow(board, [3, 1], 50_000, skill=skill), truth)).max() < 4


def test_following_agrees_with_counting_winners():
    board, games = Board.grid(6), 5_000
    wins = floor_winners(36, board.edges, games)
    share = sum(wins[corner] for corner in (0, 5, 30, 35)) / games
    assert abs(4 * follow(board, [0]).mean[0] - share) < 4 * np.sqrt(share * (1 - share) / games)


def test_copies_bring_no_bias():
    board, squares = Board.grid(5), [0, 12]
    estimate = follow(board, squares, 60_000)
    assert np.abs(misses(estimate, [recorded(board)[square] for square in squares])).max() < 4
    assert max(np.divide(estimate.stderr, estimate.mean)) < 0.0025


def test_following_agrees_with_simulation_at_another_skill():
    board, squares = Board.grid(10), [0, 5, 44]
    ours, theirs = follow(board, squares, skill=0.65), simulate(board, skill=0.65)
    for mean, stderr, square in zip(ours.mean, ours.stderr, squares, strict=True):
        assert abs(mean - theirs.mean[square]) < 4 * np.hypot(stderr, theirs.stderr[square])


@pytest.mark.parametrize("n", [2, 3, 100, 50_000])
def test_the_end_of_a_strip_has_its_product_and_no_variance(n):
    estimate = follow(Board.grid(1, n), [0, n - 1], games=30)
    end = np.prod(1 - 3 / (4 * np.arange(3, n + 1))) / 2
    assert estimate.mean == pytest.approx((end, end), rel=1e-10)
    assert estimate.stderr == (0, 0)


def test_certain_outcomes():
    assert follow(Board.grid(1), [0], skill=0).mean == (1,)
    for skill in 0, 1:
        estimate = follow(Board.grid(9), [0, 40], 100, skill=skill)
        assert (estimate.mean, estimate.stderr) == ((skill, skill), (0, 0))
    star = Board.from_edges([(0, spoke) for spoke in range(1, 20)])
    assert follow(star, [0], 30, skill=1e-9).mean == pytest.approx((1e-9**19,), rel=1e-9, abs=0)
    # Everyone borders everyone, so you duel with chance 2/R whatever has happened.
    crowd = Board.from_edges(combinations(range(70), 2))
    assert follow(crowd, [7], 30).mean == pytest.approx((1 / 70,))


def test_a_tiny_chance_keeps_its_error():
    estimate = follow(THREE, [0], skill=1e-200)
    assert abs(misses(estimate, [duel_distribution(THREE)[0][1] * 1e-200])) < 4


def test_a_tally_gives_the_textbook_error():
    weight = np.random.default_rng(1).lognormal(size=1000)
    running = Tally()
    for part in np.split(weight, [1, 300]):
        running.add(part)
    assert running.average(unseen=0) == pytest.approx(
        (weight.mean(), weight.std(ddof=1) / 1000**0.5)
    )


def test_standard_errors_cover_the_truth_as_often_as_they_should():
    board = Board.grid(5)
    truth = [recorded(board)[12]]
    off = np.abs([misses(follow(board, [12], 100, seed), truth) for seed in range(1000)])
    assert (off < 1).mean() == pytest.approx(0.683, abs=0.05)
    assert (off < 2).mean() == pytest.approx(0.954, abs=0.025)


@pytest.mark.slow
def test_standard_errors_cover_the_truth_on_a_large_floor():
    [run] = [run for run in followed("corner") if run.size == 64]
    board, seeds = Board.grid(64), range(1000, 1120)
    off = np.abs([misses(follow(board, [0], 50, seed), run.chance.mean) for seed in seeds])
    # Three standard deviations of a share of 120 runs.
    assert (off < 1).mean() == pytest.approx(0.683, abs=0.127)
    assert (off < 2).mean() == pytest.approx(0.954, abs=0.057)


def test_a_seed_fixes_the_estimate_on_any_number_of_threads(monkeypatch):
    def on(threads, seed=5):
        monkeypatch.setattr(numba.config, "NUMBA_NUM_THREADS", threads)
        return follow(Board.grid(20), [0, 210], 1_001, seed, 0.6)

    assert on(1) == on(2) == on(7) != on(2, seed=6)


def test_an_entry_does_not_depend_on_the_other_squares():
    corner, centre = (follow(THREE, [square], 100).mean[0] for square in (0, 4))
    assert follow(THREE, np.array([4, 0, 4]), 100).mean == (centre, corner, centre)
    assert follow(THREE, iter([8]), 100).mean[0] != corner


@pytest.mark.parametrize(("side", "many"), [(1, 1_000_000), (8, 20_000)])
def test_memory_does_not_grow_with_the_number_of_games(side, many, monkeypatch):
    monkeypatch.setattr("puzzlebook._progress.QUIET_SECONDS", 10**6)  # A bar would import tqdm.

    def peak(games):
        tracemalloc.start()
        follow(Board.grid(side), [0], games)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(100)
    # Two floats for each of a million games would take 16 MB, and so would the graphs of 8×8.
    assert peak(many) < 2_000_000 + 500_000 * numba.config.NUMBA_NUM_THREADS


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"board": 3}, TypeError, "board must be a Board"),
        ({"squares": 0}, TypeError, r"squares must be a list of squares, such as \[0\], not 0"),
        ({"squares": "0"}, TypeError, "squares must be a list"),
        ({"squares": {4, 0}}, TypeError, "squares must be a list"),
        ({"squares": []}, ValueError, "squares must hold at least one"),
        ({"squares": [0, 9]}, ValueError, "each of squares .* from 0 to 8, not 9"),
        ({"squares": [-1]}, ValueError, "from 0 to 8, not -1"),
        ({"squares": [(1, 1)]}, TypeError, r"each of squares .* not \(1, 1\)"),
        ({"squares": count()}, TooLargeError, "at most 262,144 entries"),
        ({"games": 1}, ValueError, "games .* not 1"),
        ({"seed": -1}, ValueError, "seed .* not -1"),
        ({"skill": 60}, ValueError, "skill .* from 0 to 1, not 60"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        follow(**{"board": THREE, "squares": [0], **arguments})


def test_simulation_sends_a_large_board_here():
    with pytest.raises(TooLargeError, match=r"2,116 squares.*floor\.follow\(board, squares\)"):
        simulate(Board.grid(46))

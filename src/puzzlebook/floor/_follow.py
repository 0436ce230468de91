"""Estimated chances on a large floor, from games in which one player never loses."""

from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from itertools import chain, islice
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from puzzlebook._checks import TooLargeError, probability, shown, whole_number
from puzzlebook._estimate import MAX_GAMES, Estimate
from puzzlebook._progress import progress
from puzzlebook.floor._board import MAX_SQUARES, Board, check_board

_JOB_BORDERS = 500_000


def follow(
    board: Board,
    squares: Iterable[int],
    games: int = 10_000,
    seed: int = 1,
    skill: float | Fraction = 0.5,
) -> Estimate:
    """Estimate the chance of each of `squares`, as in `win_probabilities`, with its standard error.

    With R survivors you are in the next duel with chance h = (1 + Σ 1/deg r) / R, summed over your
    rivals r. So you get through the round with chance 1 − (1 − skill) h. The game goes on as if you
    had: a round that is yours is kept with chance `skill`, and otherwise drawn again. A game's
    weight is the product of those chances, and its average is your chance of winning.

    Late rounds are few, but they vary as much as the early ones. So whenever three quarters of the
    survivors have gone, a game's copies are replaced by twice as many, drawn by weight, which
    share the total. Each square has `games` games of its own, and the error is taken from those.

    >>> follow(Board.grid(1, 3), [0, 1], games=1000)
    Estimate(0.375 ± 0, 0.25 ± 0; 1,000 games)
    """
    check_board(board)
    chosen = _squares(squares, len(board))
    games = whole_number("games", games, 2, MAX_GAMES)
    seed = whole_number("seed", seed, 0)
    tallies = tally(board, chosen, games, seed, float(probability("skill", skill)))
    mean, stderr = zip(*(tallies[square].chance() for square in chosen), strict=True)
    return Estimate(mean, stderr, games)


class Tally:
    """Running sums over one square's games: of 1, the weight, and the weight times the duels."""

    def __init__(self) -> None:
        self._products = np.zeros((3, 3))

    def add(self, results: NDArray[np.float64]) -> None:
        if not self._products.any():
            # Measuring from a typical game, and in its units, keeps rounding and underflow out of
            # the variance.
            self._origin = results[:, results[0].argmax()].copy()
            self._unit = self._origin[0] or 1.0
        offsets = (results - self._origin[:, None]) / self._unit
        rows = np.vstack([np.ones(results.shape[1]), offsets])
        self._products += (rows[:, None] * rows).sum(axis=2)

    def chance(self) -> tuple[float, float]:
        """The average weight, and its standard error."""
        return self._average(1, 0)

    def duels(self) -> tuple[float, float]:
        """The average number of duels in a game that the player wins, and its standard error."""
        chance, _ = self.chance()
        duels = self._average(0, 1)[0] / chance
        return duels, self._average(-duels, 1)[1] / chance

    def _average(self, *mix: float) -> tuple[float, float]:
        games = self._products[0, 0]
        total, squares = self._products[0, 1:] @ mix, self._products[1:, 1:] @ mix @ mix
        variance = max(squares - total**2 / games, 0) / (games - 1)
        mean = self._origin @ mix + self._unit * total / games
        return float(mean), float(self._unit * sqrt(variance / games))


def tally(
    board: Board, squares: Iterable[int], games: int, seed: int, skill: float
) -> dict[int, Tally]:
    from puzzlebook.floor._fast.compiling import in_parallel
    from puzzlebook.floor._fast.follow_kernels import weights

    first = np.cumsum([0, *map(len, board.neighbours)], dtype=np.uint32)
    beside = np.fromiter(chain.from_iterable(board.neighbours), np.uint32)
    step = max(1, _JOB_BORDERS // max(len(beside), 50))

    def play(job: tuple[int, int]) -> tuple[int, NDArray[np.float64]]:
        square, done = job
        random = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=job))
        return square, weights((first, beside), square, skill, min(step, games - done), random)

    tallies = {square: Tally() for square in squares}
    # The jobs, and the order in which they are added, do not depend on the number of threads.
    jobs = ((square, done) for square in tallies for done in range(0, games, step))
    with progress("Following", "games", games * len(tallies)) as advance:
        for square, results in in_parallel(play, jobs):
            tallies[square].add(results)
            advance(results.shape[1])
    return tallies


def _squares(squares: object, count: int) -> list[int]:
    # A set would not say which entry of the estimate was whose.
    if isinstance(squares, str | bytes | Set | Mapping) or not isinstance(squares, Iterable):
        raise TypeError(f"squares must be a list of squares, such as [0], not {shown(squares)}")
    listed = list(islice(squares, MAX_SQUARES + 1))
    if len(listed) > MAX_SQUARES:
        raise TooLargeError(f"squares must list at most {MAX_SQUARES:,} squares")
    if not listed:
        raise ValueError(f"squares must list at least one square, not {shown(squares)}")
    return [whole_number("each of squares", square, 0, count - 1) for square in listed]

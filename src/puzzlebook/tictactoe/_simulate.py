"""Estimated shares, from many random boards."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from puzzlebook._estimate import Estimate, games_and_seed
from puzzlebook._progress import progress
from puzzlebook.tictactoe._board import DIRECTIONS, check_size, checked

_BATCH_SQUARES = 500_000


def simulate(
    rows: int = 3,
    cols: int | None = None,
    line: int | None = None,
    xs: int | None = None,
    *,
    games: int = 100_000,
    seed: int = 1,
) -> Estimate:
    """Estimate the shares of `outcomes`: a line for X only, for O only, for both and for neither.

    >>> [round(share, 1) for share in simulate(9, 9, line=6).mean]
    [0.3, 0.2, 0.4, 0.1]
    """
    rows, cols, line, xs = checked(rows, cols, line, xs)
    return simulate_by_xs(rows, cols, line, games=games, seed=seed)[xs]


def simulate_by_xs(
    rows: int, cols: int, line: int, *, games: int = 100_000, seed: int = 1
) -> tuple[Estimate, ...]:
    """`simulate` for each number of Xs from 0 up, all from the same games.

    A game gives the squares random ranks, and with k Xs the k lowest are X. So X has a line from
    some k upwards, and O has one up to some k.
    """
    rows, cols, line, _ = checked(rows, cols, line, None)
    games, seed = games_and_seed(games, seed)
    check_size(rows * cols)
    squares, random = rows * cols, np.random.default_rng(seed)
    batch = _BATCH_SQUARES // squares
    tallies = np.zeros((3, squares + 2), np.int64)
    with progress("Dealing", "boards", games) as advance:
        for dealt in range(0, games, batch):
            count = min(batch, games - dealt)
            ranks = random.permuted(np.tile(np.arange(squares), (count, 1)), axis=1)
            boards = np.ascontiguousarray(ranks.T, np.int16).reshape(rows, cols, count)
            x_has = _fewest_for_a_line(boards, line)
            o_lacks = squares + 1 - _fewest_for_a_line(squares - 1 - boards, line)
            x_alone = np.maximum(x_has, o_lacks)
            for tally, since in zip(tallies, (x_has, o_lacks, x_alone), strict=True):
                tally += np.bincount(since, minlength=squares + 2)
            advance(count)
    x_line, no_o_line, x_only = tallies.cumsum(axis=1)[:, :-1]
    neither = no_o_line - x_only
    counts = np.transpose([x_only, games - x_line - neither, x_line - x_only, neither])
    # Laplace's rule gives an outcome that has not turned up an error of about one game.
    shares = (counts + 1) / (games + 2)
    errors = np.sqrt(shares * (1 - shares) / games)
    pairs = zip((counts / games).tolist(), errors.tolist(), strict=True)
    return tuple(Estimate(tuple(mean), tuple(stderr), games) for mean, stderr in pairs)


def _fewest_for_a_line(ranks: NDArray[np.int16], line: int) -> NDArray[np.int16]:
    """For each board, how many of its lowest squares make a line; one too many, if none can."""
    rows, cols, count = ranks.shape
    fewest = np.full(count, rows * cols + 1, np.int16)
    for down, across in DIRECTIONS:
        height, width = rows - (line - 1) * down, cols - (line - 1) * abs(across)
        if height > 0 and width > 0:
            left = cols - width if across < 0 else 0
            steps = (ranks[i * down :, left + i * across :][:height, :width] for i in range(line))
            fewest = np.minimum(fewest, reduce(np.maximum, steps).min(axis=(0, 1)) + 1)
    return fewest

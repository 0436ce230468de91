"""Estimated shares, from many random boards."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlebook._estimate import Estimate, games_and_seed
from puzzlebook._progress import progress
from puzzlebook.tictactoe._board import DIRECTIONS, check_size, checked

_BATCH_BOARDS = 2**15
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
    games, seed = games_and_seed(games, seed)
    check_size(rows * cols)
    random, counts = np.random.default_rng(seed), np.zeros(4, np.int64)
    with progress("Dealing", "boards", games) as advance:
        for dealt in range(0, games, _BATCH_BOARDS):
            count = min(_BATCH_BOARDS, games - dealt)
            is_x = _dealt(rows * cols, xs, count, random).reshape(rows, cols, -1)
            x, o = _has_a_line(is_x, line), _has_a_line(~is_x, line)
            for outcome, boards in enumerate([x & ~o, o & ~x, x & o, ~x & ~o]):
                counts[outcome] += np.count_nonzero(np.unpackbits(boards, count=count))
            advance(count)
    return _estimate(counts, games)


def _dealt(squares: int, xs: int, count: int, random: np.random.Generator) -> NDArray[np.uint8]:
    """For each square, a bit for each of `count` boards, set where the square is an X.

    A square's chance of an X is the number of Xs left over the number of squares left. That makes
    every layout equally likely, with no shuffle.
    """
    xs_left, bits = np.full(count, xs, np.uint16), []
    for squares_left in range(squares, 0, -1):
        is_x = _below(squares_left, count, random) < xs_left
        xs_left -= is_x
        bits.append(np.packbits(is_x))
    return np.array(bits)


def _below(limit: int, count: int, random: np.random.Generator) -> NDArray[np.uint16]:
    """As `random.integers(limit, size=count)`, but sooner, from four numbers to a 64-bit word."""
    words = random.integers(2**64, size=count // 4 + 1, dtype=np.uint64)
    numbers = words.view(np.uint16)[:count] // np.uint16((2**16 - 1) // limit)
    # Those below the limit are equally likely. The few others are drawn again.
    too_large = np.flatnonzero(numbers >= limit)
    numbers[too_large] = random.integers(limit, size=len(too_large))
    return numbers


def _has_a_line(held: NDArray[np.uint8], line: int) -> NDArray[np.uint8]:
    """A bit for each board, set where the squares that are held make a line."""
    found = np.zeros(held.shape[-1], np.uint8)
    for steps in _along_lines(held, line):
        found |= np.bitwise_or.reduce(reduce(np.bitwise_and, steps), axis=(0, 1))
    return found


def simulate_by_xs(
    rows: int, cols: int, line: int, *, games: int = 100_000, seed: int = 1
) -> tuple[Estimate, ...]:
    """The shares for each number of Xs from 0 up, all from the same games.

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
    return tuple(_estimate(each, games) for each in counts)


def _fewest_for_a_line(ranks: NDArray[np.int16], line: int) -> NDArray[np.int16]:
    """For each board, how many of its lowest squares make a line; one too many, if none can."""
    rows, cols, count = ranks.shape
    fewest = np.full(count, rows * cols + 1, np.int16)
    for steps in _along_lines(ranks, line):
        fewest = np.minimum(fewest, reduce(np.maximum, steps).min(axis=(0, 1)) + 1)
    return fewest


def _along_lines(boards: NDArray[Any], line: int) -> Iterator[list[NDArray[Any]]]:
    """For each direction that has lines: the first square of every line, the second, and so on."""
    rows, cols, _ = boards.shape
    for down, across in DIRECTIONS:
        height, width = rows - (line - 1) * down, cols - (line - 1) * abs(across)
        if height > 0 and width > 0:
            left = cols - width if across < 0 else 0
            yield [boards[i * down :, left + i * across :][:height, :width] for i in range(line)]


def _estimate(counts: NDArray[np.int64], games: int) -> Estimate:
    # Laplace's rule gives an outcome that has not turned up an error of about one game.
    shares = (counts + 1) / (games + 2)
    errors = np.sqrt(shares * (1 - shares) / games)
    return Estimate(tuple((counts / games).tolist()), tuple(errors.tolist()), games)

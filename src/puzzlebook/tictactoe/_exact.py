"""Exact counts: the public call, its limits, and the choice of method."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from puzzlebook._checks import TooLargeError, shown
from puzzlebook.tictactoe._board import checked
from puzzlebook.tictactoe._spanning import spanning
from puzzlebook.tictactoe._sweep import swept

MAX_SPANNING_SIDE = 64
MAX_SQUARES = 625
# The sweep may hold this many states, divided by the square of the number of squares. That is
# because each state has a count of up to one bit a square, for each number of Xs.
BUDGET = 2_000_000_000


@dataclass(frozen=True)
class Outcomes:
    """How many layouts give a line to X only, to O only, to both and to neither."""

    x_only: int
    o_only: int
    both: int
    neither: int

    @property
    def total(self) -> int:
        """The number of layouts."""
        return self.x_only + self.o_only + self.both + self.neither

    @property
    def x_wins(self) -> Fraction:
        """The chance that X has a line and O has none."""
        return Fraction(self.x_only, self.total)


def outcomes(
    rows: int = 3, cols: int | None = None, line: int | None = None, xs: int | None = None
) -> Outcomes:
    """Count the layouts of `xs` Xs by who has `line` in a row: across, down or diagonally.

    By default the board is square, a line is as long as its shorter side, and X has half of the
    squares, rounded up.

    >>> outcomes()
    Outcomes(x_only=62, o_only=12, both=36, neither=16)
    >>> outcomes().x_wins
    Fraction(31, 63)
    """
    return counted(*checked(rows, cols, line, xs), BUDGET)


def counted(rows: int, cols: int, line: int, xs: int, budget: int) -> Outcomes:
    squares = rows * cols
    if rows == cols == line <= MAX_SPANNING_SIDE:
        x_line, o_line, both = spanning(line, xs)
    elif squares > MAX_SQUARES:
        raise TooLargeError(
            f"rows × cols is {shown(squares)}, but exact counts stop at {MAX_SQUARES} squares, or "
            f"{MAX_SPANNING_SIDE}×{MAX_SPANNING_SIDE} for a line that spans the board: "
            "use tictactoe.simulate for an estimate"
        )
    elif counts := swept(max(rows, cols), min(rows, cols), line, budget // squares**2):
        no_x_line, neither = counts
        # Swapping the Xs and the Os turns a board with no O line into one with no X line.
        x_line, o_line = (comb(squares, xs) - no_x_line[k] for k in (xs, squares - xs))
        both = x_line + o_line + neither[xs] - comb(squares, xs)
    else:
        raise TooLargeError(
            f"a line of {line} on {rows}×{cols} needs more than {budget // squares**2:,} states, "
            "the limit for a board of that size: use tictactoe.simulate for an estimate"
        )
    return Outcomes(x_line - both, o_line - both, both, comb(squares, xs) - x_line - o_line + both)

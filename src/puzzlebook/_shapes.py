"""Shapes made of squares, each square given as its (row, column)."""

from collections.abc import Sequence
from itertools import product

Position = tuple[int, int]


def extent(positions: Sequence[Position]) -> tuple[int, int]:
    """The numbers of rows and of columns that these positions take up."""
    rows, cols = zip(*positions, strict=True)
    return 1 + max(rows), 1 + max(cols)


def drawing(positions: Sequence[Position]) -> str:
    """A row to a line, with '#' for a square and '.' for a hole."""
    rows, cols = extent(positions)
    marks = [["."] * cols for _ in range(rows)]
    for row, col in positions:
        marks[row][col] = "#"
    return "\n".join(map("".join, marks))


def turns(positions: Sequence[Position]) -> list[tuple[Position, ...]]:
    """The positions after each of the eight turns and flips, the first of which does nothing."""
    transposed = [(col, row) for row, col in positions]
    return [
        in_corner([(down * row, across * col) for row, col in points])
        for points in (positions, transposed)
        for down, across in product((1, -1), repeat=2)
    ]


def in_corner(positions: Sequence[Position]) -> tuple[Position, ...]:
    """The same shape, moved to touch row 0 and column 0."""
    top, left = map(min, zip(*positions, strict=True))
    return tuple((row - top, col - left) for row, col in positions)

"""A board's arguments, and its lines."""

from functools import lru_cache
from itertools import product

from puzzlebook._checks import TooLargeError, short_repr, whole_number

MAX_SQUARES = 10_000
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


def checked(rows: object, cols: object, line: object, xs: object) -> tuple[int, int, int, int]:
    """The four arguments, with their defaults filled in."""
    rows = whole_number("rows", rows, 1)
    cols = rows if cols is None else whole_number("cols", cols, 1)
    line = min(rows, cols) if line is None else whole_number("line", line, 1)
    xs = (rows * cols + 1) // 2 if xs is None else whole_number("xs", xs, 0, rows * cols)
    return rows, cols, line, xs


def lines(rows: int = 3, cols: int | None = None, line: int | None = None) -> list[tuple[int, ...]]:
    """Every line, as its squares in reading order. `outcomes_of` takes any selection of them.

    >>> lines(2, 3, line=3)
    [(0, 1, 2), (3, 4, 5)]
    """
    rows, cols, line, _ = checked(rows, cols, line, None)
    check_size(rows * cols)
    return list(_lines(rows, cols, line))


@lru_cache(maxsize=1)  # A picture asks about one board for every number of Xs.
def _lines(rows: int, cols: int, line: int) -> tuple[tuple[int, ...], ...]:
    found = set()
    for row, col, (down, across) in product(range(rows), range(cols), DIRECTIONS):
        last_row, last_col = row + (line - 1) * down, col + (line - 1) * across
        if last_row < rows and 0 <= last_col < cols:
            first, stride = row * cols + col, down * cols + across
            found.add(tuple(first + step * stride for step in range(line)))
    return tuple(sorted(found))


def check_size(squares: int) -> None:
    if squares > MAX_SQUARES:
        raise TooLargeError(
            f"rows × cols is {short_repr(squares)}, but a board stops at {MAX_SQUARES:,} squares"
        )

"""Any lines at all: checking them, and choosing an order in which to sweep their squares."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from puzzlebook._checks import TooLargeError, shown
from puzzlebook.tictactoe._sweep import Lines

MAX_LINES = 2_500


def numbered(lines: object, most_squares: int) -> tuple[int, Lines]:
    """The number of squares, and the lines with their squares numbered for the sweep."""
    every = [_listed("a line", line, most_squares) for line in _listed("lines", lines, MAX_LINES)]
    try:
        squares = list(dict.fromkeys(square for line in every for square in line))
    except TypeError as error:
        raise TypeError(f"a square must be a number, a string or a tuple: {error}") from None
    if repeating := [line for line in every if len(set(line)) < len(line)]:
        raise ValueError(f"a line must not name a square twice, as {shown(repeating[0])} does")
    if len(squares) > most_squares:
        raise TooLargeError(
            f"lines must cover at most {most_squares} squares, not {len(squares):,}"
        )
    orders = [squares, _outwards(every)]
    with suppress(TypeError, LookupError):  # Labels need not be coordinates, or have an order.
        orders.append(sorted(squares))
        orders.append(sorted(squares, key=lambda square: square[::-1]))
    return len(squares), min((_renumbered(every, order) for order in orders), key=_most_alive)


def _listed(name: str, items: object, most: int) -> list[Any]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be a list, a tuple or a set, not {shown(items)}")
    if not (listed := list(islice(items, most + 1))):
        raise ValueError(f"{name} must not be empty")
    if len(listed) > most:
        raise TooLargeError(f"{name} must hold at most {most:,} entries")
    return listed


def _outwards(every: list[list[Hashable]]) -> list[Hashable]:
    """An order that always works on the line that is nearest to being finished."""
    order: list[Hashable] = []
    left = [list(line) for line in every]
    while left:
        order.append(min(left, key=len)[0])
        left = [rest for line in left if (rest := [s for s in line if s != order[-1]])]
    return order


def _renumbered(every: list[list[Hashable]], order: Sequence[Hashable]) -> Lines:
    place = {square: number for number, square in enumerate(order)}
    return tuple(sorted({tuple(sorted(map(place.__getitem__, line))) for line in every}))


def _most_alive(every: Lines) -> int:
    """The most lines that are half finished at once, which is what makes a sweep costly."""
    ends = {line[-1] for line in every}
    return max(sum(line[0] < end <= line[-1] for line in every) for end in ends)

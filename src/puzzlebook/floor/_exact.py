"""Exact chances: the public calls, their limits, and the choice of solver."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from puzzlebook._checks import TooLargeError, probability
from puzzlebook._frozen import Frozen
from puzzlebook.floor._board import Board, Graph, check_board
from puzzlebook.floor._recurrence import Recursion

if TYPE_CHECKING:
    from puzzlebook.floor._fast.levels import Levels

# Cost grows with a board's loops (borders − squares + 1), so only a thin board may be long.
MAX_SQUARES = 21
MAX_THIN_SQUARES = 64
MAX_THIN_LOOPS = 8
MAX_GRAPHS = 2_000_000
MAX_THIN_GRAPHS = 200_000  # A long, thin graph is slow to put in a standard order.

_PLAIN_SQUARES = 10  # Up to here, plain Python is done before numba has loaded.
_TABLE_BYTES = 300_000_000


def win_probabilities(board: Board, skill: float | Fraction = 0.5) -> tuple[Fraction, ...]:
    """Each square's exact chance of being the last one standing.

    Entry s is for a game in which the player on s, alone, wins each duel with chance `skill`.
    With R territories left, the border between a and b is the next to go with chance
    (1/deg a + 1/deg b) / R. A player's chance is the average, over those borders, of their chance
    after the merge, times `skill` if the duel was theirs.

    >>> win_probabilities(Board.grid(1, 3), skill=0.6)
    (Fraction(12, 25), Fraction(9, 25), Fraction(12, 25))
    """
    check_board(board)
    chance = probability("skill", skill)
    _check_size(board)
    return _chances(board.neighbours, chance)


def duel_distribution(board: Board) -> tuple[Mapping[int, Fraction], ...]:
    """For each square, the chance that its territory goes through each number of duels, D.

    That is how many duels its player must win to take the floor. So a player who wins each with
    chance p takes the floor with chance E[p**D].

    >>> end, middle, _ = duel_distribution(Board.grid(1, 3))
    >>> dict(end), dict(middle)
    ({1: Fraction(1, 2), 2: Fraction(1, 2)}, {2: Fraction(1, 1)})
    """
    check_board(board)
    _check_size(board)
    return _distribution(board.neighbours)


def _check_size(board: Board) -> None:
    loops = len(board.edges) - len(board) + 1
    if len(board) > (MAX_THIN_SQUARES if loops <= MAX_THIN_LOOPS else MAX_SQUARES):
        stored = "floor.recorded(board) if it is a full grid, or " if len(board) <= 25 else ""
        raise TooLargeError(
            f"board has {len(board):,} squares and {loops:,} loops, but exact answers stop at "
            f"{MAX_SQUARES} squares ({MAX_THIN_SQUARES} with at most {MAX_THIN_LOOPS} loops): "
            f"use {stored}floor.simulate(board) for an estimate"
        )


@lru_cache(maxsize=256)
def _chances(graph: Graph, skill: Fraction) -> tuple[Fraction, ...]:
    solver = _solver(graph)
    if skill.denominator > solver.denominator:  # A very long fraction: the polynomial costs less.
        terms = ([share * skill**d for d, share in each.items()] for each in _distribution(graph))
        return tuple(sum(each, Fraction(0)) for each in terms)
    denominator = solver.denominator * skill.denominator ** (len(graph) - 1)
    return tuple(Fraction(n, denominator) for n in solver.numerators(*skill.as_integer_ratio()))


@lru_cache(maxsize=32)
def _distribution(graph: Graph) -> tuple[Mapping[int, Fraction], ...]:
    solver = _solver(graph)
    # E[p**D] is a polynomial in p. At a large enough p, its coefficients are the value's digits.
    base = solver.denominator + 1
    distributions = []
    for value in solver.numerators(base, 1):
        digits = (value // base**duels % base for duels in range(len(graph)))
        shares = {d: Fraction(digit, solver.denominator) for d, digit in enumerate(digits) if digit}
        distributions.append(Frozen(shares))
    return tuple(distributions)


@lru_cache(maxsize=1)  # Another skill on the same board need not list its graphs again.
def _solver(graph: Graph) -> Recursion | Levels:
    if len(graph) <= _PLAIN_SQUARES:
        return Recursion(graph)
    from puzzlebook.floor._fast.levels import Levels

    most_graphs = MAX_GRAPHS if len(graph) <= MAX_SQUARES else MAX_THIN_GRAPHS
    return Levels(graph, most_graphs, _TABLE_BYTES)

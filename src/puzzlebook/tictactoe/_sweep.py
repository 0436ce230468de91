"""Counting layouts by filling in the squares one at a time.

All that matters about a half-filled board is which lines a player has begun and can still finish.
That is its state: a bit for each line of X's, and above those a bit for each of O's. Boards in the
same state are counted together, in a polynomial whose k-th coefficient is the number with k Xs.

NumPy takes every state through a square at once. A state is a column of 64-bit words, and its
polynomial is one Python integer, with as many bits to a coefficient as the board has squares.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzlebook._progress import progress

Lines = tuple[tuple[int, ...], ...]  # Each lists its squares in the order of the sweep.
_States = NDArray[np.uint64]
_Places = NDArray[np.intp]


@dataclass
class _Known:
    """What sweeping has found out about one board, whatever the budget was."""

    states: int = 0  # It needs at least this many.
    counts: tuple[list[int], list[int]] | None = None


@lru_cache(maxsize=256)
def _known(squares: int, every: Lines) -> _Known:
    return _Known()


def swept(squares: int, every: Lines, most_states: int) -> tuple[list[int], list[int]] | None:
    """By number of Xs: the layouts with no line of Xs, and those with no line at all.

    It gives up with None if a square leaves more than `most_states`.
    """
    known = _known(squares, every)
    if known.counts is None and known.states <= most_states:
        # The larger job goes first, so that a refusal comes soon.
        neither, known.states = _without_lines(squares, every, True, most_states)
        if neither:
            no_x_line, states = _without_lines(squares, every, False, most_states)
            known.states = max(known.states, states)
            known.counts = (no_x_line, neither) if no_x_line else None
    return known.counts if known.states <= most_states else None


def _without_lines(
    squares: int, every: Lines, o_counts: bool, most_states: int
) -> tuple[list[int] | None, int]:
    """The counts, or None if it gave up, and the most states that it held."""
    bits = _bits(every)
    o_place = max(bits, default=1).bit_length()
    begins, crosses, ends = [0] * squares, [0] * squares, [0] * squares
    for bit, line in zip(bits, every, strict=True):
        begins[line[0]] |= bit
        ends[line[-1]] |= bit
        for square in line:
            crosses[square] |= bit
    states = np.zeros((2 * o_place // 64 + 1, 1), np.uint64)
    polynomials, held = np.array([1], object), 1
    with progress("Sweeping", "squares", squares) as advance:
        for begin, cross, end in zip(begins, crosses, ends, strict=True):
            o_begin = begin << o_place if o_counts else 0
            with_x, x_parents = _marked(states, begin, end, block=cross << o_place)
            with_o, o_parents = _marked(states, o_begin, end << o_place, block=cross)
            states, order, firsts = _grouped(np.hstack([with_x, with_o]))
            held = max(held, len(firsts))
            if held > most_states:
                return None, held
            terms = polynomials[np.hstack([x_parents, o_parents])[order]]
            np.left_shift(terms, squares, out=terms, where=order < len(x_parents))  # One more X.
            polynomials = np.add.reduceat(terms, firsts)
            advance(1)
    polynomial, coefficient = sum(polynomials), 2**squares - 1
    return [(polynomial >> xs * squares) & coefficient for xs in range(squares + 1)], held


def _bits(every: Lines) -> list[int]:
    """A bit for each line. One that has ended hands its bit on, which keeps a state short."""
    busy_until: list[int] = []
    bits = []
    for line in every:
        free = (place for place, last in enumerate(busy_until) if last < line[0])
        place = next(free, len(busy_until))
        if place == len(busy_until):
            busy_until.append(line[-1])
        else:
            busy_until[place] = line[-1]
        bits.append(1 << place)
    return bits


def _marked(states: _States, begin: int, end: int, block: int) -> tuple[_States, _Places]:
    """What one mark makes of the states in which it finishes no line, and which those are."""

    def column(bits: int) -> _States:
        return np.frombuffer(bits.to_bytes(8 * len(states), "little"), "<u8").reshape(-1, 1)

    begun = states | column(begin)
    kept = np.flatnonzero(~(begun & column(end)).any(axis=0))
    return begun.take(kept, axis=1) & ~column(block), kept


def _grouped(states: _States) -> tuple[_States, _Places, _Places]:
    """Each state once; an order that brings equal states together; and where each group starts."""
    order = np.lexsort(states)
    states = states.take(order, axis=1)
    is_new = np.ones(len(order), bool)
    is_new[1:] = (states[:, 1:] != states[:, :-1]).any(axis=0)
    firsts = np.flatnonzero(is_new)
    return states.take(firsts, axis=1), order, firsts

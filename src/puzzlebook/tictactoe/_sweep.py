"""Counting layouts by filling in the squares one at a time.

All that matters about a half-filled board is which lines a player has begun and can still finish.
That is its state: a bit for each line of X's, and above those a bit for each of O's. Boards in the
same state are counted together, in a polynomial whose k-th coefficient is the number with k Xs.
"""

from functools import lru_cache

from puzzlebook._progress import progress

Lines = tuple[tuple[int, ...], ...]  # Each lists its squares in the order of the sweep.


@lru_cache(maxsize=256)
def swept(squares: int, every: Lines, most_states: int) -> tuple[list[int], list[int]] | None:
    """By number of Xs: the layouts with no line of Xs, and those with no line at all.

    It gives up with None as soon as a square leaves more than `most_states`.
    """
    # The larger job goes first, so that a refusal comes soon.
    neither = _without_lines(squares, every, True, most_states)
    no_x_line = neither and _without_lines(squares, every, False, most_states)
    return (no_x_line, neither) if neither and no_x_line else None


def _without_lines(
    squares: int, every: Lines, o_counts: bool, most_states: int
) -> list[int] | None:
    # A polynomial is held as one integer, with `squares` bits to a coefficient.
    states, o_place = {0: 1}, len(every)
    with progress("Sweeping", "squares", squares) as advance:
        for square in range(squares):
            begin = sum(1 << i for i, each in enumerate(every) if square == each[0])
            cross = sum(1 << i for i, each in enumerate(every) if square in each)
            end = sum(1 << i for i, each in enumerate(every) if square == each[-1])
            after: dict[int, int] = {}
            o_begin = begin << o_place if o_counts else 0
            _mark(states, after, begin, end, block=cross << o_place, shift=squares)  # An X.
            _mark(states, after, o_begin, end << o_place, block=cross, shift=0)  # An O.
            if len(after) > most_states:
                return None
            states = after
            advance(1)
    polynomial, coefficient = states.get(0, 0), 2**squares - 1
    return [(polynomial >> xs * squares) & coefficient for xs in range(squares + 1)]


def _mark(
    states: dict[int, int], after: dict[int, int], begin: int, end: int, block: int, shift: int
) -> None:
    """Add to `after` what one mark makes of each state, unless it finishes a line."""
    keep = ~block
    for state, counts in states.items():
        state |= begin
        if not state & end:
            state &= keep
            more = counts << shift if shift else counts
            earlier = after.get(state)
            after[state] = earlier + more if earlier else more

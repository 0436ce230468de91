"""The recurrence over every position, in whole numbers.

Let V(c, d) = c·d·W(c, d): of the c·d pairs of secrets, how many the mover wins. A guess wins d
of them. A question wins all but those that the opponent goes on to win, so

    V(c, d) = max(d, c·d − min over k of [V(d, k) + V(d, c − k)]).
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from puzzlebook._progress import progress

MAX_CANDIDATES = 1_024

Table = NDArray[np.int32]

_NEVER = 2**29  # Stands for a question that leaves no candidates. Two of them fit in a sum.


@cache
def perfect(size: int, race: bool) -> Table:
    """V up to (size, size), in one pass that adds a row and a column at a time."""
    wins = np.full((size + 1, size + 1), _NEVER, np.int32)
    wins[1, 1] = 1
    for new in range(2, size + 1):
        half, older = new // 2, np.arange(1, new)
        after_yes = wins[1:new, 1 : half + 1]
        after_no = wins[1:new, new - 1 : new - half - 1 : -1]
        wins[new, 1:new] = np.maximum(older, new * older - (after_yes + after_no).min(axis=1))
        if race:
            wins[new, 1] = 0
        wins[1 : new + 1, new] = _best(wins[new, :new], new)
    return wins


def against(
    size_of_question: Callable[[int, int], int], mine: int, theirs: int, race: bool
) -> Table:
    """`wins[d, c]`: V for an opponent who is to move by a fixed rule, against the best reply."""
    wins = np.full((theirs + 1, mine + 1), _NEVER, np.int32)
    replies, counts = np.zeros_like(wins), np.arange(1, mine + 1)
    with progress("Finding the best reply", "rows", theirs) as advance:
        for d in range(1, theirs + 1):
            sizes = np.array(
                [0 if race and 1 in (c, d) else size_of_question(d, c) for c in counts.tolist()]
            )
            asking = d * counts - replies[sizes, counts] - replies[d - sizes, counts]
            wins[d, 1:] = np.where(sizes, asking, counts)
            if race:
                wins[d, 1] = 0
            replies[d, 1:] = 0 if race and d == 1 else _best(wins[d, :mine], d)
            advance(1)
    return wins


def _best(their_wins: Table, d: int) -> Table:
    """V(c, d) for c from 1 to n, from the opponent's V(d, k) for k from 0 to n − 1."""
    n, half = len(their_wins), len(their_wins) // 2
    padded = np.concatenate([np.full(half, _NEVER, np.int32), their_wins])
    # Row k − 1 of this view is `their_wins` moved along, so that column c − 1 holds V(d, c − k).
    rests = np.ndarray((half, n), np.int32, padded, offset=4 * half, strides=(-4, 4))
    least = (their_wins[1 : half + 1, np.newaxis] + rests).min(axis=0, initial=_NEVER)
    best: Table = np.maximum(d, np.arange(d, d * n + 1, d, dtype=np.int32) - least)
    return best

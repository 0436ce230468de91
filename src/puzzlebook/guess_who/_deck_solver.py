"""Guess Who by looks, with the faces forgotten.

A set of faces is an integer with a bit for each face. For the mover's candidates A and the
opponent's B, let V(A, B) = |A|·|B|·W(A, B): how many of the pairs of secrets the mover wins. Then

    V(A, B) = max(|B|, |A|·|B| − min over features f of [V(B, A ∩ f) + V(B, A − f)]),

where f must split A. Two sets are of one *kind* if they have the same size and split into the
same pairs of kinds. The recurrence cannot tell them apart, so a table of kinds is enough.
"""

from collections.abc import Collection, Iterator
from functools import reduce
from itertools import groupby, islice, product, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlebook._checks import TooLargeError
from puzzlebook._progress import progress

MAX_FACES = 120  # V is at most the square of this, and two of those fit in 16 bits.
MAX_KINDS = 18_000
MAX_SPLITS = 2_000_000
_BATCH = 1_024

Kind = tuple[int, frozenset[tuple[int, int]]]  # A size, and the pairs of kinds that it splits into.


class Solution:
    """V for every pair of sets that questions can reach from some position."""

    def __init__(self, features: Collection[int], mine: int, theirs: int, race: bool) -> None:
        self.kind_of, kinds = _classify(_reachable(features, {mine, theirs}))
        self.table = _table(kinds, race)

    def wins(self, mine: int, theirs: int) -> int:
        return int(self.table[self.kind_of[mine], self.kind_of[theirs]])


def _questions(faces: int, features: Collection[int]) -> list[int]:
    """Each split, as the side without the first face. A question and its opposite are one."""
    first = faces & -faces
    return list({faces & ~each if each & first else faces & each for each in features} - {0})


def _reachable(features: Collection[int], starts: set[int]) -> dict[int, list[int]]:
    """Each set and its questions. Breadth first, so a deck past the budget shows it early."""
    questions = {faces: _questions(faces, features) for faces in starts}
    found, splits = list(starts), sum(map(len, questions.values()))
    for faces in found:
        useful = questions[faces]  # A question that is no use here is no use later.
        for part in (side for yes in useful for side in (yes, faces ^ yes)):
            if part not in questions:
                questions[part] = _questions(part, useful)
                found.append(part)
                splits += len(questions[part])
                _check_budget(splits, MAX_SPLITS, "splits")
    return questions


def _classify(questions: dict[int, list[int]]) -> tuple[dict[int, int], list[Kind]]:
    """The number of each set's kind, and the kinds, smallest first."""
    kind_of: dict[int, int] = {}
    numbers: dict[Kind, int] = {}
    for faces in sorted(questions, key=int.bit_count):
        pairs = ((kind_of[yes], kind_of[faces ^ yes]) for yes in questions[faces])
        kind = faces.bit_count(), frozenset((a, b) if a < b else (b, a) for a, b in pairs)
        kind_of[faces] = numbers.setdefault(kind, len(numbers))
        _check_budget(len(numbers), MAX_KINDS, "kinds of set")
    return kind_of, list(numbers)


def _check_budget(count: int, most: int, what: str) -> None:
    if count > most:
        raise TooLargeError(
            f"these faces can be split in too many ways (the budget is {most:,} {what}): drop some "
            "features or faces, start later in the game, or allow any split and use "
            "guess_who.win_probability"
        )


def _table(kinds: list[Kind], race: bool) -> NDArray[np.int16]:
    """V for each pair of kinds, from the fewest candidates up, many positions at a time."""
    count = len(kinds)
    # The spare last column is a question that loses every game. It stands in for a missing one.
    wins = np.full((count, count + 1), MAX_FACES**2, np.int16)
    batches = list(_batches(kinds))
    in_order = sorted(product(batches, repeat=2), key=lambda pair: pair[0].size + pair[1].size)
    with progress("Solving the deck", "positions", count**2) as advance:
        for mine, theirs in in_order:
            c, d = mine.size, theirs.size
            their_rows = wins[theirs.kinds]
            replies = their_rows.take(mine.parts, axis=1).T.copy()  # A row for each part of mine.
            lost = reduce(np.minimum, (replies[yes] + replies[no] for yes, no in mine.questions))
            over = race and d == 1 < c
            wins[mine.kinds, theirs.kinds] = 0 if over else np.maximum(d, c * d - lost)
            advance(lost.size)
    return wins


class _Batch(NamedTuple):
    """A run of kinds of one size."""

    size: int
    kinds: slice
    parts: NDArray[np.intp]  # The kinds that they split into.
    questions: NDArray[np.intp]  # [question, answer, kind]: where in `parts` that answer leads.


def _batches(kinds: list[Kind]) -> Iterator[_Batch]:
    start, missing = 0, (len(kinds), len(kinds))
    for size, alike in groupby(kinds, key=lambda kind: kind[0]):
        while splits := [pairs or {missing} for _, pairs in islice(alike, _BATCH)]:
            padded = list(zip_longest(*splits, fillvalue=missing))
            leads = np.array(padded).swapaxes(1, 2)
            parts, places = np.unique(leads, return_inverse=True)
            stop = start + len(splits)
            yield _Batch(size, slice(start, stop), parts, places.reshape(leads.shape))
            start = stop

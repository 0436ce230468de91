"""Guess Who by looks, with the faces forgotten.

A set of faces is an integer with a bit for each face. For the mover's candidates A and the
opponent's B, let V(A, B) = |A|·|B|·W(A, B): how many of the pairs of secrets the mover wins. Then

    V(A, B) = max(|B|, |A|·|B| − min over features f of [V(B, A ∩ f) + V(B, A − f)]),

where f must split A. Two sets are of one *kind* if they have the same size and split into the
same pairs of kinds. The recurrence cannot tell them apart, so a table of kinds is enough.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Solution:
    """V for every pair of sets that questions can reach from some position."""

    kind_of: dict[int, int]
    table: NDArray[np.int16]

    def wins(self, mine: int, theirs: int) -> int:
        return int(self.table[self.kind_of[mine], self.kind_of[theirs]])


def solve(features: Collection[int], mine: int, theirs: int, race: bool) -> Solution:
    kind_of, kinds = _classify(features, (mine, theirs))
    return Solution(kind_of, _table(kinds, race))


def _classify(
    features: Collection[int], starts: Iterable[int]
) -> tuple[dict[int, int], list[Kind]]:
    """The number of each reachable set's kind, and the kinds, smallest first."""
    kind_of: dict[int, int] = {}
    numbers: dict[Kind, int] = {}
    splits = 0

    def number(faces: int, questions: Collection[int]) -> int:
        nonlocal splits
        if faces not in kind_of:
            # A question and its opposite are one, and one that is no use here is no use later.
            useful = {min(faces & each, faces & ~each) for each in questions} - {0}
            splits += len(useful)
            if splits > MAX_SPLITS or len(numbers) >= MAX_KINDS:
                raise TooLargeError(
                    f"these faces can be split in too many ways (the budget is {MAX_KINDS:,} kinds "
                    f"of set and {MAX_SPLITS:,} splits): drop some features or faces, start later "
                    "in the game, or allow any split and use guess_who.win_probability"
                )
            pairs = ((number(yes, useful), number(faces ^ yes, useful)) for yes in useful)
            kind = faces.bit_count(), frozenset((a, b) if a < b else (b, a) for a, b in pairs)
            kind_of[faces] = numbers.setdefault(kind, len(numbers))
        return kind_of[faces]

    for faces in starts:
        number(faces, features)
    kinds = sorted(numbers, key=lambda kind: kind[0])
    place = {numbers[kind]: new for new, kind in enumerate(kinds)}
    return {faces: place[old] for faces, old in kind_of.items()}, [
        (size, frozenset((place[a], place[b]) for a, b in pairs)) for size, pairs in kinds
    ]


def _table(kinds: list[Kind], race: bool) -> NDArray[np.int16]:
    """V for each pair of kinds, from the fewest candidates up, many positions at a time."""
    count = len(kinds)
    # The spare last column is a question that loses every game. It stands in for a missing one.
    wins = np.full((count, count + 1), MAX_FACES**2, np.int16)
    batches = list(_batches(kinds))
    with progress("Solving the deck", "positions", count**2) as advance:
        for mine, theirs in sorted(product(batches, repeat=2), key=lambda p: p[0].size + p[1].size):
            c, d = mine.size, theirs.size
            replies = wins[theirs.kinds].take(mine.parts, axis=1).T.copy()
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
            leads = np.array(list(zip_longest(*splits, fillvalue=missing))).swapaxes(1, 2)
            parts, places = np.unique(leads, return_inverse=True)
            yield _Batch(
                size, slice(start, start + len(splits)), parts, places.reshape(leads.shape)
            )
            start += len(splits)

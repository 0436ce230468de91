"""What a position and each of its moves are worth."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

import numpy as np

from puzzlebook._checks import TooLargeError, short_repr
from puzzlebook._frozen import Frozen
from puzzlebook.guess_who import _recurrence
from puzzlebook.guess_who._match import chance_from
from puzzlebook.guess_who._moves import Ask, Guess, Move, Strategy, checked, is_race, position
from puzzlebook.guess_who._recurrence import MAX_CANDIDATES, Table
from puzzlebook.guess_who._strategies import optimal, power_below


def win_probability(mine: int, theirs: int | None = None, *, rules: str = "riddler") -> Fraction:
    """W(mine, theirs): the chance that the player to move wins. `theirs` defaults to `mine`.

    It follows `optimal` for both players, which meets few positions even in a huge game. A race
    comes from the recurrence up to 256 candidates, and from Nica's formula beyond.

    >>> win_probability(14), win_probability(2**300), win_probability(24, rules="race")
    (Fraction(55, 98), Fraction(9, 16), Fraction(91, 144))
    """
    race = is_race(rules)
    c, d = position(mine, theirs)
    if not race or 1 in (c, d):
        return chance_from(c, d, optimal, optimal, race)
    return max(move_values(c, d, rules=rules).values()) if max(c, d) <= 256 else nica(c, d)


def nica(c: int, d: int) -> Fraction:
    """W(c, d) in a race, for c and d of at least 2 (arXiv:1509.03327)."""
    mine, theirs = power_below(c), power_below(d)
    if mine > theirs:
        return Fraction(2 * theirs, c) - Fraction(2 * (2 * theirs**2 + 1), 3 * c * d)
    return 1 - Fraction(mine, d) + Fraction(2 * (mine**2 + 2), 3 * c * d)


def best_moves(mine: int, theirs: int | None = None, *, rules: str = "riddler") -> tuple[Move, ...]:
    """Every move that achieves W(mine, theirs), in the order of `move_values`.

    >>> best_moves(14, 14)
    (Ask(4), Ask(6))
    """
    values = move_values(mine, theirs, rules=rules)
    best = max(values.values(), default=None)
    return tuple(move for move, value in values.items() if value == best)


def move_values(
    mine: int, theirs: int | None = None, *, rules: str = "riddler"
) -> Mapping[Move, Fraction]:
    """The mover's chance after each move, if both play perfectly from then on.

    The guess comes first, then the questions by size. Sizes stop at mine/2, because asking about
    the rest of the candidates is the same question. A race that is over has no moves.

    >>> dict(move_values(4, 4))
    {Guess(): Fraction(1, 4), Ask(1): Fraction(9, 16), Ask(2): Fraction(1, 2)}
    """
    race = is_race(rules)
    c, d = _listable(mine, theirs)
    if race and 1 in (c, d):
        return Frozen({})
    # Tables come in powers of two, so that a run of calls shares a few of them.
    size = 1 << (max(c, d) - 1).bit_length()
    return _values(c, d, _recurrence.perfect(size, race))


def best_reply(strategy: Strategy, *, rules: str = "riddler") -> "_Reply":
    """The strategy that wins most often against `strategy`, from any position and either seat.

    Its `move_values(mine, theirs)` gives the chance after each move, against `strategy`.

    >>> from puzzlebook.guess_who import last_ditch, match
    >>> match(last_ditch, best_reply(last_ditch), 14)
    Fraction(26, 49)
    """
    checked("strategy", strategy)
    return _Reply(strategy, is_race(rules))


class _Reply:
    def __init__(self, strategy: Strategy, race: bool) -> None:
        self.__name__, self._strategy, self._race = "reply", strategy, race
        self._table: Table = np.empty((0, 0), np.int32)

    def __call__(self, mine: int, theirs: int) -> Move:
        values = self.move_values(mine, theirs)
        return max(reversed(list(values)), key=values.__getitem__)  # Of equals, the most even.

    def move_values(self, mine: int, theirs: int) -> Mapping[Move, Fraction]:
        c, d = _listable(mine, theirs)
        rows, cols = self._table.shape
        if d >= rows or c >= cols:
            opponent = checked("strategy", self._strategy)
            reach = max(c, cols - 1), max(d, rows - 1)
            self._table = _recurrence.against(opponent, *reach, self._race)
        return _values(c, d, self._table)


def _values(c: int, d: int, their_wins: Table) -> Mapping[Move, Fraction]:
    """The chance after a guess, and then after a question of each size."""
    after = their_wins[d, :c].tolist()
    wins = [d, *(c * d - after[k] - after[c - k] for k in range(1, c // 2 + 1))]
    return Frozen({_move(k): Fraction(won, c * d) for k, won in enumerate(wins)})


@cache
def _move(size: int) -> Move:
    """Making a move checks its size, which takes longer than weighing it."""
    return Ask(size) if size else Guess()


def _listable(mine: object, theirs: object) -> tuple[int, int]:
    c, d = position(mine, theirs)
    for name, count in ("mine", c), ("theirs", d):
        if count > MAX_CANDIDATES:
            raise TooLargeError(
                f"{name} must be at most {MAX_CANDIDATES:,} to weigh every move, not "
                f"{short_repr(count)}: use guess_who.optimal or guess_who.win_probability"
            )
    return c, d

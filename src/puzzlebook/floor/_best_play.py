"""The Floor with the show's choices: whom to challenge, and whether to stay on.

A position is still a graph of borders, now with your vertex marked. It has three values:

    challenge = attack × the most, over your rivals, of `won` once you have merged with them
    wait      = the average, over who is picked, of `challenge` if it is you, and otherwise the
                average over their rivals of defend × `won` if they choose you, or else `wait`
    won       = max(challenge, wait), since a winner may stay on or go back
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlebook._checks import TooLargeError, probability, whole_number
from puzzlebook._frozen import Frozen
from puzzlebook._progress import progress
from puzzlebook.floor._board import Board, Graph, check_board

MAX_SQUARES = 16
MAX_GRAPHS = 300_000
MAX_PLACES = 20

_JOB_GRAPHS = 500
_REMEDY = "use floor.estimate_play(board, square), or floor.simulate(board) for no choices"

Numerators = NDArray[Any]  # Python's own integers, in arrays: [graph, your vertex].


@dataclass(frozen=True)
class BestPlay:
    """Your chance just before a random pick, and if you challenge each rival now.

    After a win, stay on if one of the `challenges` is worth more than `chance`.
    """

    chance: Fraction
    challenges: Mapping[int, Fraction]


def best_play(
    board: Board, square: int, attack: float | Fraction = 0.5, defend: float | Fraction = 0.5
) -> BestPlay:
    """The exact chances of the player on `square`, who makes every choice as well as possible.

    When picked, they choose their opponent. After any duel that they win, they may challenge again
    at once. They win a duel with chance `attack` as the challenger, and `defend` otherwise.
    Everyone else plays by the puzzle's rules.

    >>> play = best_play(Board.grid(1, 4), 1)
    >>> play.chance, play.challenges
    (Fraction(13, 64), {0: Fraction(3, 16), 2: Fraction(1, 8)})
    """
    check_board(board)
    square = whole_number("square", square, 0, len(board) - 1)
    odds = probability("attack", attack), probability("defend", defend)
    if len(board) > MAX_SQUARES:
        raise TooLargeError(
            f"board has {len(board):,} territories, but best play stops at {MAX_SQUARES}: {_REMEDY}"
        )
    if max(each.denominator for each in odds) > 10**MAX_PLACES:
        raise TooLargeError(f"attack and defend must have at most {MAX_PLACES} digits: round them")
    return _best_plays(board.neighbours, *odds)[square]


@lru_cache(maxsize=256)
def _best_plays(start: Graph, attack: Fraction, defend: Fraction) -> tuple[BestPlay, ...]:
    """The recurrence for every vertex of every graph that `start` leads to, smallest first."""
    if len(start) == 1:
        return (BestPlay(Fraction(1), Frozen({})),)
    from puzzlebook.floor._fast.exact_kernels import contractions, number
    from puzzlebook.floor._fast.levels import Levels, hash_table

    try:
        levels = Levels(start, MAX_GRAPHS, memory=0)
    except TooLargeError:
        raise TooLargeError(
            f"board leads to more than {MAX_GRAPHS:,} graphs of borders, the limit for best play: "
            + _REMEDY
        ) from None
    # Fractions are slow. All graphs of one size share a denominator, so keep only numerators.
    certain = lcm(attack.denominator, defend.denominator)
    odds = int(attack * certain), int(defend * certain), certain
    wait = won = np.ones((1, 1), object)
    denominator = 1
    with progress("Weighing choices", "graphs", levels.count - 1) as advance:
        for size in range(2, len(start) + 1):
            keys, later = levels.keys[size], levels.keys[size - 1]
            slots = hash_table(later, len(later))
            values = np.empty((2, len(keys), size), object)
            for job in (slice(n, n + _JOB_GRAPHS) for n in range(0, len(keys), _JOB_GRAPHS)):
                borders, merged, labels = contractions(keys[job], size)
                places, _ = number(merged, later, len(later), slots)
                after = places[:, np.newaxis], labels
                values[:, job], challenges = _one_round(borders, wait[after], won[after], *odds)
                advance(len(keys[job]))
            wait, won = values
            denominator *= size * lcm(*range(1, size)) * certain
    worth = {}
    for (a, b), each in zip(borders[:, 1:3].tolist(), challenges, strict=True):
        worth[a, b] = worth[b, a] = Fraction(each, denominator)
    return tuple(
        BestPlay(Fraction(wait[0, you], denominator), Frozen({r: worth[you, r] for r in rivals}))
        for you, rivals in enumerate(start)
    )


def _one_round(
    borders: NDArray[Any], wait: Numerators, won: Numerators, attack: int, defend: int, certain: int
) -> tuple[tuple[Numerators, Numerators], Numerators]:
    """`wait` and `won` for some graphs, and the worth of a challenge across each of their borders.

    The arguments have a row for each border, and `wait` and `won` are for the graph without it.
    """
    graph, a, b, rivals_of_a, rivals_of_b = borders.T
    rows, size = np.arange(len(borders)), wait.shape[1]
    pick = lcm(*range(1, size))  # A survivor's share of the round, which their rivals divide.
    by_a, by_b = (pick // rivals.astype(object) for rivals in (rivals_of_a, rivals_of_b))
    winning = won[rows, a]

    # Somebody else is picked. You watch, unless you are at the other end of the border.
    others = wait * ((by_a + by_b) * certain)[:, np.newaxis]
    others[rows, a], others[rows, b] = by_b * defend * winning, by_a * defend * winning

    best = np.zeros((graph[-1] + 1, size), object)
    for you in a, b:
        np.maximum.at(best, (graph, you), attack * winning)
    waiting = pick * best
    np.add.at(waiting, graph, others)
    after_a_win = np.maximum(waiting, size * pick * best)
    return (waiting, after_a_win), size * pick * attack * winning

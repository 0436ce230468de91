"""Averaging the weights of many games, with an error that can be trusted, or else not at all.

A weight is a product over a game's duels, so a few lucky games can carry the average. If they have
not turned up, the average is too low, and so is the textbook error.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlebook.floor._board import Graph

Floats = NDArray[np.float64]

TINY = np.finfo(float).tiny


class Tally:
    """Running sums of weights. The last axis of what is added is the games."""

    def __init__(self) -> None:
        self.games = 0
        self.luckiest: Any = 0.0  # The greatest weight so far.
        # Measuring from an early game, in units of the luckiest, keeps out rounding and underflow.
        self._unit: Any = TINY
        self._total: Any = 0.0
        self._squares: Any = 0.0

    def add(self, weights: Floats) -> None:
        self.luckiest = np.maximum(self.luckiest, weights.max(axis=-1))
        if not self.games:
            self._origin = self.luckiest
        old_unit, self._unit = self._unit, np.maximum(self.luckiest, TINY)
        offsets = (weights.T - self._origin) / self._unit
        self.games += len(offsets)
        self._total = self._total * (old_unit / self._unit) + offsets.sum(axis=0)
        self._squares = self._squares * (old_unit / self._unit) ** 2 + (offsets**2).sum(axis=0)

    def average(self, unseen: Any) -> tuple[Any, Any]:
        """The average weight and its error: at least what two more games of `unseen` would add."""
        games = self.games
        mean = self._origin + self._unit * self._total / games
        variance = np.maximum(self._squares - self._total**2 / games, 0) / (games - 1)
        return mean, np.maximum(self._unit * np.sqrt(variance / games), 2 * (unseen - mean) / games)


def fewest_duels(graph: Graph, square: int) -> int:
    """A winner must fight at least once for each piece that the floor falls into without them."""
    pieces, unmet, seen = 0, set(graph[square]), {square}
    while unmet:
        pieces, frontier = pieces + 1, {unmet.pop()}
        while frontier and unmet:
            seen |= frontier
            frontier = set().union(*(graph[each] for each in frontier)) - seen
            unmet -= frontier
    return pieces

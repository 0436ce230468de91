"""The result of a simulation."""

from dataclasses import dataclass
from math import floor, log10, sqrt
from warnings import warn

import numpy as np
from numpy.typing import NDArray

from puzzlebook._checks import probability, whole_number

MAX_GAMES = 10**12
LEAST_TRUSTED = 0.1


@dataclass(frozen=True, repr=False)
class Estimate:
    """Simulated chances, each with its standard error, and the number of games behind them.

    >>> Estimate(mean=(0.37512, 0.24976), stderr=(0.00041, 0.00082), games=1000)
    Estimate(0.37512 ± 0.00041, 0.24976 ± 0.00082; 1,000 games)
    """

    mean: tuple[float, ...]
    stderr: tuple[float, ...]
    games: int

    def __repr__(self) -> str:
        figures = ", ".join(map(with_error, self.mean, self.stderr))
        return f"Estimate({figures}; {self.games:,} games)"


class Tally:
    """Running sums, from which to estimate the average weight of a game."""

    def __init__(self) -> None:
        self.games, self._total, self._squares = 0, 0.0, 0.0

    def add(self, weights: NDArray[np.float64]) -> None:
        if not self.games:
            # Measuring from one game, and in its units, keeps out rounding and underflow.
            self._origin = float(weights.max())
        offsets = (weights - self._origin) / (self._origin or 1)
        self.games += len(weights)
        self._total += float(offsets.sum())
        self._squares += float((offsets**2).sum())

    def average(self) -> tuple[float, float]:
        """The average weight, and its standard error."""
        games, unit = self.games, self._origin or 1
        variance = max(self._squares - self._total**2 / games, 0) / (games - 1)
        return self._origin + unit * self._total / games, unit * sqrt(variance / games)


def games_and_seed(games: object, seed: object) -> tuple[int, int]:
    return whole_number("games", games, 2, MAX_GAMES), whole_number("seed", seed, 0)


def duel_chance(name: str, value: object) -> float:
    """A chance to simulate with. When it is small, games too rare to be seen can carry the mean."""
    chance = float(probability(name, value))
    if 0 < chance < LEAST_TRUSTED:
        warn(
            f"{name} is {chance:g}, and the errors can be trusted only from {LEAST_TRUSTED} to 1: "
            "the true chance may be far outside them",
            stacklevel=3,
        )
    return chance


def estimate_of(tallies: list[Tally]) -> Estimate:
    """An entry for each of these, which have had the same number of games."""
    mean, stderr = zip(*(tally.average() for tally in tallies), strict=True)
    return Estimate(mean, stderr, tallies[0].games)


def with_error(mean: float, stderr: float, digits: int = 2) -> str:
    """Both numbers, cut off where the error has this many significant digits."""
    if stderr == 0:
        return f"{mean:g} ± 0"
    places = max(0, digits - 1 - floor(log10(stderr)))
    return f"{mean:.{places}f} ± {stderr:.{places}f}"

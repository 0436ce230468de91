"""A chapter's results, rounded for its prose."""

from typing import SupportsFloat

from puzzlebook import Estimate
from puzzlebook._estimate import with_error


def percent(chance: SupportsFloat, places: int = 1) -> str:
    """An exact chance, rounded.

    >>> percent(31 / 63)
    '49.2%'
    """
    return f"{float(chance):.{places}%}"


def estimated(estimate: Estimate, entry: int = 0) -> str:
    """One simulated chance, to the first digit of its error. It never breaks across lines.

    >>> estimated(Estimate(mean=(0.015764,), stderr=(0.000021,), games=400_000)).split()
    ['1.576', '±', '0.002%']
    """
    return plus_or_minus(100 * estimate.mean[entry], 100 * estimate.stderr[entry]) + "%"


def plus_or_minus(value: float, error: float) -> str:
    """Any simulated figure, in the same way.

    >>> plus_or_minus(2.7713, 0.0186).split()
    ['2.77', '±', '0.02']
    """
    return with_error(value, error, digits=1).replace(" ", "\N{NO-BREAK SPACE}")

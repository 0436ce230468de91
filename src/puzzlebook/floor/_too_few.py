"""Refusing a run whose error cannot be trusted, and saying how many games would do."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from puzzlebook._estimate import MAX_GAMES

_FEWEST_GAMES = 10
_FEWEST_ALIKE = 30  # On 2×2, one run of ten games in sixty has only the commoner kind of game.
_ROUNDING = 1e-12
_ROUND_NUMBERS = [first * 10**zeros for zeros in range(1, 13) for first in (1, 3)]


def fewest_games(mean: ArrayLike, stderr: ArrayLike) -> int:
    """The least that any run needs. It is more if some figure was the same in every game."""
    never_varied = np.less_equal(stderr, np.multiply(_ROUNDING, mean))
    return _FEWEST_ALIKE if never_varied.any() else _FEWEST_GAMES


def too_few(
    games: int, guess: float, guess_after: Callable[[int], float], most: int, remedy: str = ""
) -> ValueError:
    """The error for a run of `games`, which suggests that it needs `guess` games.

    A short run has not seen the luck that it lacks, so its guess is rough. Longer runs are
    therefore tried, of up to `most` games: `guess_after` plays one, and gives its guess.
    """
    for trial in (each for each in _ROUND_NUMBERS if games < each <= most):
        if (guess := guess_after(trial)) <= trial:
            advice = f"About {trial:,} would do"
            break
    else:
        enough = next((each for each in _ROUND_NUMBERS if guess <= each < MAX_GAMES), MAX_GAMES)
        advice = f"It may take {enough:,} or more"
    return ValueError(
        f"{games:,} games are too few here: a few lucky ones decide a chance, so its error cannot "
        f"be trusted. {advice}.{remedy}"
    )

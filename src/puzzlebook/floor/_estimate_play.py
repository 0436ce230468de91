"""The show's choices on a floor that is too large for `best_play`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np

from puzzlebook._checks import TooLargeError, probability, whole_number
from puzzlebook._estimate import Estimate, games_and_seed
from puzzlebook._frozen import Frozen
from puzzlebook.floor._best_play import fresh_squares
from puzzlebook.floor._board import Board, check_board
from puzzlebook.floor._follow import averages, packed

MAX_SQUARES = 1_024


@dataclass(frozen=True)
class EstimatedPlay:
    """Your chance just before a random pick, and if you challenge each rival now."""

    chance: Estimate
    challenges: Mapping[int, Estimate]


def estimate_play(
    board: Board,
    square: int,
    attack: float | Fraction = 0.5,
    defend: float | Fraction = 0.5,
    games: int = 10_000,
    seed: int = 1,
    fresh: Iterable[int] = (),
) -> EstimatedPlay:
    """Estimates of the chances in `best_play`, if you make your later choices by a rule instead.

    Your threat is Σ 1/deg r over your rivals r. You challenge whoever leaves you the least threat,
    counting the fresh twice, and stay on if that would pay on a floor where your threat changed
    only at your next win. As in `follow` you never lose, and a game weighs the product of your
    chances of getting through each round. Each figure has `games` games of its own. Its error is
    that of the simulation, and does not include how far the rule falls short of best play.

    >>> estimate_play(Board.grid(1, 4), 1).challenges[0]
    Estimate(0.1875 ± 0; 10,000 games)
    """
    check_board(board)
    square = whole_number("square", square, 0, len(board) - 1)
    odds = float(probability("attack", attack)), float(probability("defend", defend))
    games, seed = games_and_seed(games, seed)
    is_fresh = np.zeros(len(board), bool)
    is_fresh[list(fresh_squares(board, fresh))] = True
    if len(board) > MAX_SQUARES:
        raise TooLargeError(
            f"board has {len(board):,} territories, but estimates of play stop at {MAX_SQUARES:,}: "
            "use floor.follow(board, squares) for the chances without choices"
        )
    from puzzlebook.floor._fast.play_kernels import weights

    play = partial(weights, packed(board.neighbours), is_fresh, square, odds)
    options = [square, *board.neighbours[square]]  # Your own square stands for waiting.
    worth = {
        option: Estimate((mean,), (error,), games)
        for option, (mean, error) in averages(play, board, options, games, seed).items()
    }
    chance = worth.pop(square)
    return EstimatedPlay(chance, Frozen(worth))

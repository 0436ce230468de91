"""The show's choices on a floor that is too large for `best_play`."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from puzzlebook._checks import TooLargeError, whole_number
from puzzlebook._estimate import Estimate, Tally, duel_chance, estimate_of, games_and_seed
from puzzlebook._frozen import Frozen
from puzzlebook.floor._board import Board, check_board
from puzzlebook.floor._follow import Floats, in_batches, packed
from puzzlebook.floor._recurrence import contracted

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
) -> EstimatedPlay:
    """A lower bound on `best_play`: later you challenge by the short rule, and never stay on.

    That rule picks a rival with the fewest rivals. As in `follow` you never lose, and a round
    weighs 1 − ((1 − attack) + (1 − defend) Σ 1/deg r) / R. A challenge is worth `attack` times
    your chance once you have merged with that rival. Each figure has `games` games of its own.

    >>> estimate_play(Board.grid(1, 4), 1).challenges[0]
    Estimate(0.1875 ± 0; 10,000 games)
    """
    check_board(board)
    square = whole_number("square", square, 0, len(board) - 1)
    odds = duel_chance("attack", attack), duel_chance("defend", defend)
    games, seed = games_and_seed(games, seed)
    if len(board) > MAX_SQUARES:
        raise TooLargeError(
            f"board has {len(board):,} territories, but estimate_play stops at {MAX_SQUARES:,}: "
            "use floor.follow(board, squares) for the chances without choices"
        )
    from puzzlebook.floor._fast.follow_kernels import short_rule_weights

    def play(option: int, count: int, random: np.random.Generator) -> Floats:
        if option == square:  # Your own square stands for waiting.
            return short_rule_weights(packed(board.neighbours), square, *odds, count, random)
        merged, place = contracted(board.neighbours, *sorted((square, option)))
        return odds[0] * short_rule_weights(packed(merged), place[square], *odds, count, random)

    tallies = {option: Tally() for option in (square, *board.neighbours[square])}
    for option, weights in in_batches(play, board, list(tallies), games, seed):
        tallies[option].add(weights)
    worth = {option: estimate_of([tally]) for option, tally in tallies.items()}
    chance = worth.pop(square)
    return EstimatedPlay(chance, Frozen(worth))

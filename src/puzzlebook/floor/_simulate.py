"""Estimated chances, from many games."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlebook._checks import TooLargeError, check_type, probability
from puzzlebook._estimate import Estimate, games_and_seed
from puzzlebook._progress import progress
from puzzlebook.floor._board import Board, check_board, symmetries
from puzzlebook.floor._tally import TINY, Floats, Tally, fewest_duels
from puzzlebook.floor._too_few import fewest_games, too_few

MAX_SQUARES = 2_048

_JOB_ROUNDS = 400_000
_TRIAL_ROUNDS = 20_000_000


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Two switches that model the television show. With neither, these are the puzzle's rules.

    After a duel its winner issues the next challenge with chance `stay_on`. Otherwise a challenger
    is picked at random: with `fresh_first`, from those who have not yet duelled, if there are any.
    The opponent is always a random rival.

    >>> Rules(fresh_first=True, stay_on=0.5)
    Rules(fresh_first=True, stay_on=0.5)
    """

    fresh_first: bool = False
    stay_on: float = 0.0

    def __post_init__(self) -> None:
        check_type("fresh_first", self.fresh_first, bool | np.bool_, "True or False")
        object.__setattr__(self, "fresh_first", bool(self.fresh_first))
        object.__setattr__(self, "stay_on", float(probability("stay_on", self.stay_on)))


def simulate(
    board: Board,
    games: int = 100_000,
    seed: int = 1,
    skill: float | Fraction = 0.5,
    rules: Rules = Rules(),
) -> Estimate:
    """Estimate each square's chance, as in `win_probabilities`, with its standard error.

    No coin is tossed. If a square's territory goes through D merges in a game, its player would
    have won that game with chance skill**D, and that is the square's score. Scores are then
    averaged over squares that a turn or a flip of the board exchanges.

    The error allows for games with one merge fewer than any that was played. If those could add
    half as much again to a chance, there are too few games to go by. With fair coins, the error is
    then that of counting winners, which is wider. At any other skill, this raises ValueError.

    >>> simulate(Board.grid(1, 3), games=1000)
    Estimate(0.375 ± 0, 0.25 ± 0, 0.375 ± 0; 1,000 games)
    """
    check_board(board)
    games, seed = games_and_seed(games, seed)
    chance = float(probability("skill", skill))
    check_type("rules", rules, Rules, "a Rules, such as Rules(stay_on=0.5)")
    if len(board) > MAX_SQUARES:
        raise TooLargeError(
            f"board has {len(board):,} squares, but simulation stops at {MAX_SQUARES:,}: "
            "use floor.follow(board, squares) for chosen squares, under the puzzle's rules"
        )
    run = partial(_run, board, seed, chance, rules)
    mean, stderr, alike, needed = run(games)
    if needed > games and chance == 0.5:
        stderr = np.maximum(stderr, _error_of_counting(mean, alike, games))
    elif needed > games:
        instead = f" For chosen squares, try floor.follow(board, squares, skill={chance:g})."
        remedy = instead if rules == Rules() else ""
        most = _TRIAL_ROUNDS // len(board)
        raise too_few(games, needed, lambda count: run(count).games_needed, most, remedy)
    return Estimate(tuple(mean.tolist()), tuple(stderr.tolist()), games)


def _error_of_counting(mean: Floats, alike: NDArray[np.intp], games: int) -> Floats:
    """With fair coins each game has one winner, and a score is the chance of being that winner.

    So scores vary less than a count of wins would, and a count's variance is at most its mean.
    A square that has had no luck yet is taken to win an even share.
    """
    return np.sqrt(np.maximum(mean, 1 / len(mean)) / (alike * games))


class _Run(NamedTuple):
    """For each square, its average score, that score's error, and how many squares are like it."""

    mean: Floats
    stderr: Floats
    alike: NDArray[np.intp]
    games_needed: float  # For the errors to be trusted, as far as these games can tell.


def _run(board: Board, seed: int, chance: float, rules: Rules, games: int) -> _Run:
    from puzzlebook.floor._fast.compiling import in_parallel
    from puzzlebook.floor._fast.simulate_kernels import BATCH, scores

    [stream] = np.random.SeedSequence(seed).generate_state(1, np.uint64)
    firsts = np.min(symmetries(board), axis=0)
    firsts, kind, alike = np.unique(firsts, return_inverse=True, return_counts=True)
    start = _bit_sets(board)
    words = tuple(range(start.shape[1]))
    setup = start, words, kind.astype(np.uint32), chance, rules.fresh_first, rules.stay_on
    step = BATCH * (_JOB_ROUNDS // (BATCH * max(len(board), 25)))

    def play(first: int) -> Floats:
        count = min(step, games - first)
        batches = first // BATCH, (first + count - 1) // BATCH + 1
        return scores(*setup, stream, batches)[:, :count]

    tally = Tally()
    with progress("Playing", "games", games) as advance:
        # The jobs, and the order in which they are added, do not depend on the number of threads.
        for more in in_parallel(play, range(0, games, step)):
            tally.add(more)
            advance(more.shape[-1])
    best_possible = chance ** np.array([fewest_duels(board.neighbours, each) for each in firsts])
    # A score that has underflowed to 0 must not pass for one that is known to be 0.
    one_duel_fewer = np.maximum(tally.luckiest, TINY) / (chance or 1)
    unseen = np.maximum(tally.luckiest, np.minimum(one_duel_fewer, best_possible))
    mean, stderr = (each / alike for each in tally.average(unseen))
    # Once the best possible game has turned up, nothing larger can be hiding.
    may_hide_more = ~np.isclose(best_possible, np.minimum(best_possible, tally.luckiest), atol=0)
    # An error shrinks no faster than the games grow, and it must come down to half the chance.
    with np.errstate(over="ignore"):
        shortfalls = 2 * stderr[may_hide_more] / np.maximum(mean[may_hide_more], TINY)
    needed = games * float(shortfalls.max(initial=0))
    if len(board) > 2 and 0 < chance < 1:  # A handful of games may be alike only by luck.
        needed = max(needed, fewest_games(mean, stderr))
    return _Run(mean[kind], stderr[kind], alike[kind], needed)


def _bit_sets(board: Board) -> NDArray[np.uint64]:
    """A row of words for each square, with a bit for each of its neighbours."""
    # Each length of row is compiled separately, so use few lengths.
    words = next(length for length in (2, 4, 16, 32) if 64 * length >= len(board))
    sets = np.zeros((len(board), words), np.uint64)
    for square, beside in enumerate(board.neighbours):
        for other in beside:
            sets[square, other // 64] |= np.uint64(1 << other % 64)
    return sets

"""Estimated chances on a large floor, from games in which one player never loses."""

from collections.abc import Callable, Iterable, Iterator, Set
from fractions import Fraction
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from puzzlebook._checks import listed, probability, short_repr, whole_number
from puzzlebook._estimate import Estimate, games_and_seed
from puzzlebook._progress import progress
from puzzlebook.floor._board import MAX_SQUARES, Board, Graph, check_board
from puzzlebook.floor._tally import Floats, Tally, fewest_duels
from puzzlebook.floor._too_few import fewest_games, too_few

_JOB_BORDERS = 500_000
_TRIAL_ROUNDS = 3_000_000


def follow(
    board: Board,
    squares: Iterable[int],
    games: int = 10_000,
    seed: int = 1,
    skill: float | Fraction = 0.5,
) -> Estimate:
    """Estimate the chance of each of `squares`, as in `win_probabilities`, with its standard error.

    With R survivors you are in the next duel with chance h = (1 + Σ 1/deg r) / R, summed over your
    rivals r. So you get through the round with chance 1 − (1 − skill) h. The game goes on as if you
    had: a round that is yours is kept with chance `skill`, and otherwise drawn again. A game's
    weight is the product of those chances, and its average is your chance of winning.

    Late rounds are few, but they vary as much as the early ones. So whenever three quarters of the
    survivors have gone, a game's copies are replaced by twice as many, drawn by weight, which
    share the total. Each square has `games` games of its own, and the error is taken from those.
    If their weights are too uneven for it to be trusted, this raises ValueError.

    >>> follow(Board.grid(1, 3), [0, 1], games=1000)
    Estimate(0.375 ± 0, 0.25 ± 0; 1,000 games)
    """
    check_board(board)
    kind = "a list of squares, such as [0]"
    if isinstance(squares, Set):  # It would not say which entry was whose.
        raise TypeError(f"squares must be {kind}, not {short_repr(squares)}")
    squares = listed("squares", squares, kind, MAX_SQUARES)
    chosen = [whole_number("each of squares", square, 0, len(board) - 1) for square in squares]
    games, seed = games_and_seed(games, seed)
    chance = float(probability("skill", skill))
    from puzzlebook.floor._fast.follow_kernels import weights

    graph = packed(board.neighbours)
    cuts = {square: fewest_duels(board.neighbours, square) > 1 for square in set(chosen)}

    def play(square: int, count: int, random: np.random.Generator) -> Floats:
        return weights(graph, chance, cuts[square], square, count, random)

    found = averages(play, board, chosen, games, seed)
    mean, stderr = zip(*(found[square] for square in chosen), strict=True)
    return Estimate(mean, stderr, games)


def averages(
    play: Callable[..., Floats], board: Board, squares: list[int], games: int, seed: int
) -> dict[int, tuple[float, float]]:
    """For each square, the average and the error of the first row of what `play` gives."""

    def run(count: int) -> dict[int, tuple[float, float]]:
        tallies = {square: Tally() for square in squares}
        for square, (weights, *_) in in_batches(play, board, list(tallies), count, seed):
            tallies[square].add(weights)
        found = {square: each.average(each.luckiest) for square, each in tallies.items()}
        return {square: (float(mean), float(error)) for square, (mean, error) in found.items()}

    found = run(games)
    if (needed := _games_needed(found, games)) > games:
        most = _TRIAL_ROUNDS // (len(board) * len(found))
        raise too_few(games, needed, lambda count: _games_needed(run(count), count), most)
    return found


def _games_needed(found: dict[int, tuple[float, float]], games: int) -> float:
    """How many games it takes to trust these averages' errors."""
    spread = max((error / mean * games**0.5 for mean, error in found.values() if error), default=0)
    # A product of many factors is nearly log-normal, which gives its skewness from its spread.
    # For an average to be nearly normal, the games must outnumber that, squared.
    skewness = spread**3 + 3 * spread
    return float(max(fewest_games(*zip(*found.values(), strict=True)), skewness**2))


def in_batches(
    play: Callable[..., Floats], board: Board, squares: list[int], games: int, seed: int
) -> Iterator[tuple[int, Floats]]:
    """Share out each square's games, in calls of `play(square, count, random)`."""
    from puzzlebook.floor._fast.compiling import in_parallel

    borders = sum(map(len, board.neighbours))
    step = max(1, _JOB_BORDERS // max(borders, 50))

    def run(job: tuple[int, int]) -> tuple[int, Floats]:
        square, done = job
        random = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=job))
        return square, play(square, min(step, games - done), random)

    # The jobs, and the order in which they are added, do not depend on the number of threads.
    jobs = ((square, done) for square in squares for done in range(0, games, step))
    with progress("Following", "games", games * len(squares)) as advance:
        for square, results in in_parallel(run, jobs):
            yield square, results
            advance(results.shape[-1])


def packed(graph: Graph) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    first = np.cumsum([0, *map(len, graph)], dtype=np.uint32)
    return first, np.fromiter(chain.from_iterable(graph), np.uint32)

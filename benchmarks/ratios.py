"""`make bench`: each solver beside the direct method, timed in one run and after compilation."""

import random
import resource
import sys
from dataclasses import astuple
from fractions import Fraction
from functools import partial
from pathlib import Path
from time import perf_counter

import numba

from puzzlebook import floor, guess_who, tictactoe
from puzzlebook.floor import _best_play, _exact
from puzzlebook.guess_who import _recurrence
from puzzlebook.tictactoe import _board, _spanning, _sweep

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
import direct


def timed(job, repeats=3, forget=()):
    """The job's best time in seconds, with these caches emptied before each run, and its result."""
    times = []
    for _ in range(repeats):
        for cached in forget:
            cached.cache_clear()
        start = perf_counter()
        result = job()
        times.append(perf_counter() - start)
    return min(times), result


def report(what, seconds, ratio=""):
    print(f"  {what:<48}{seconds:9.3f} s   {ratio}".rstrip(), flush=True)


def exact_floor():
    print("The Floor, exactly")
    floor.win_probabilities(floor.Board.grid(3, 4))
    base, _ = timed(lambda: direct.floor_chances(9, floor.Board.grid(3).edges), 2)
    report("direct method, 3x3", base)
    for rows, cols, target in (4, 4, 0.1), (4, 5, 4):
        board = floor.Board.grid(rows, cols)
        caches = _exact._chances, _exact._solver
        seconds, chances = timed(lambda b=board: floor.win_probabilities(b), 2, caches)
        assert chances == floor.recorded(board)
        ratio = f"{seconds / base:.3f} of that (target: at most {target})"
        report(f"win_probabilities, {rows}x{cols}", seconds, ratio)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"  peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB")


def floor_with_choices():
    print("The Floor, with choices")
    board, odds = floor.Board.grid(3), (Fraction(3, 5), Fraction(1, 2))
    base, plain = timed(lambda: direct.floor_best_play(range(9), board.edges, 0, *odds))
    assert plain == astuple(floor.best_play(board, 0, *odds))
    report("direct method, a corner of 3x3", base)
    for rows, cols in (3, 3), (3, 4), (4, 4):
        job = partial(floor.best_play, floor.Board.grid(rows, cols), 0, *odds)
        seconds, _ = timed(job, 2, [_best_play._best_plays])
        report(f"best_play, {rows}x{cols}", seconds, f"{seconds / base:.3f} of that")


def simulated_floor():
    print("The Floor, 10x10: time to an error of 0.001% on the worst square")
    board, error = floor.Board.grid(10), 1e-5
    floor.simulate(board, 100)
    slow, _ = timed(lambda: direct.floor_winners(len(board), board.edges, 5_000))
    fast, estimate = timed(lambda: floor.simulate(board, 2_000_000))
    # The variance of one game. The error after n games is its square root over that of n.
    counting = max(p * (1 - p) for p in estimate.mean)
    scoring = max(estimate.stderr) ** 2 * estimate.games
    slow, fast = slow / 5_000, fast / estimate.games
    report(f"direct method, {1 / slow:,.0f} games a second", slow * counting / error**2)
    ratio = f"{slow * counting / (fast * scoring):,.0f} times sooner (target: 4,000; goal: 10,000)"
    report(f"simulate, {1 / fast:,.0f} games a second", fast * scoring / error**2, ratio)
    print(f"  {slow / fast:.0f} times the games a second, and 1/{counting / scoring:.1f} as many")


def counted_tictactoe():
    print("Tic-tac-toe")
    lines = _board.lines(5, 5, 5)
    base, counts = timed(lambda: direct.tictactoe_counts_by_bits(5, 5, lines, 13), 1)
    assert counts == astuple(tictactoe.outcomes(5))
    report("listing every layout of 5x5", base)
    for board, target in {
        (7, 6, 4): " (target: at most 1)",
        (7, 7, 4): "",
        (50, 50, 50): "",
    }.items():
        caches = _sweep._known, _spanning._signs
        seconds, _ = timed(lambda b=board: tictactoe.outcomes(*b), 2, caches)
        report(f"outcomes{board}", seconds, f"{seconds / base:.2f} of that{target}")
    for size, games in (7, 1_000_000), (15, 100_000):
        # The release at 9c8821f answered `simulate` with this call. A test holds it to that one.
        base, _ = timed(partial(tictactoe.simulate_by_xs, size, size, 5, games=games))
        report(f"ranking every square of {size}x{size}, {games:,} boards", base)
        seconds, _ = timed(partial(tictactoe.simulate, size, line=5, games=games))
        report(f"simulate({size}, {size}, 5)", seconds, f"{seconds / base:.2f} of that")


def perfect_guess_who():
    print("Guess Who")
    base, table = timed(lambda: direct.guess_who_table(48), 1)
    report("direct method, every position up to 48", base)
    seconds, values = timed(lambda: guess_who.move_values(48), 5, [_recurrence.perfect])
    assert max(values.values()) == table[48, 48]
    ratio = f"{base / seconds:,.0f} times faster (target: 1,000)"
    report("move_values(48), with its whole table", seconds, ratio)
    seconds, _ = timed(lambda: guess_who.move_values(1000), 2, [_recurrence.perfect])
    report("move_values(1000), with its whole table", seconds)
    seconds, _ = timed(lambda: guess_who.win_probability(10**100 - 1))
    report("win_probability(10**100 - 1)", seconds)


def guess_who_by_looks():
    print("Guess Who by looks")
    base, _ = timed(lambda: direct.floor_chances(9, floor.Board.grid(3).edges), 1)
    report("direct method on the 3x3 Floor", base)
    faces = guess_who.Deck.classic().faces
    seconds, values = timed(lambda: guess_who.Deck(faces).move_values())
    report("the classic deck", seconds, f"{seconds / base:.3f} of that (target: at most 0.5)")
    if "--slow" in sys.argv:
        slow, plain = timed(lambda: direct.guess_who_by_looks_by_bits(faces), 1)
        assert plain == max(values.values())
        report("its own direct method", slow, f"{slow / seconds:,.0f} times as long (goal: 500)")
    generator = random.Random(0)
    having = {f"feature {number}": generator.sample(list(faces), 5) for number in range(21)}
    faces = {name: {each for each in having if name in having[each]} for name in faces}
    seconds, _ = timed(lambda: guess_who.Deck(faces).win_probability(), 1)
    report("24 faces, 21 random features of five each", seconds, f"{seconds / base:.2f} of that")


if __name__ == "__main__":
    print(f"{numba.config.NUMBA_NUM_THREADS} threads")
    exact_floor()
    floor_with_choices()
    simulated_floor()
    counted_tictactoe()
    perfect_guess_who()
    guess_who_by_looks()

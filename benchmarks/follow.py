"""`make bench`: `follow` and `estimate_play` beside plainer ways, in CPU time, once compiled."""

import sys
from functools import partial
from itertools import chain, product
from math import ceil
from pathlib import Path
from statistics import fmean
from time import process_time

from puzzlebook import floor

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
import direct
from known_floors import late_floors


def timed(job, *arguments):
    start = process_time()
    result = job(*arguments)
    return process_time() - start, result


def sooner():
    print("The Floor, 45x45: CPU time to an error of 1% on a corner")
    board, error = floor.Board.grid(45), 0.01
    floor.simulate(board, 100, skill=1), floor.follow(board, [0], 100)
    runs = {
        "simulate": timed(floor.simulate, board, 30_000),
        "follow": timed(floor.follow, board, [0], 20_000),
    }
    chance, times = runs["follow"][1].mean[0], []
    for name, (seconds, estimate) in runs.items():
        # The error falls as the square root of the number of games.
        scale = (estimate.stderr[0] / chance / error) ** 2
        times.append(seconds * scale)
        speed, needed = estimate.games / seconds, estimate.games * scale
        print(f"  {name:<10}{speed:7,.0f} games a second{needed:10,.0f} needed{times[-1]:8.1f} s")
    print(f"  {times[0] / times[1]:.0f} times sooner (target: 15; goal: 50)", flush=True)


def rounds(squares):
    """How many rounds one game plays, in all its copies."""
    total, copies = 0, 1
    while squares > 1:
        left = max(1, squares // 4)
        total, copies, squares = total + copies * (squares - left), 2 * copies, left
    return total


def cost_of_a_round():
    print("Following a corner: CPU time")
    first = None
    for size in 32, 64, 128, 256, 512:
        games = 2**24 // size**2
        seconds, _ = timed(floor.follow, floor.Board.grid(size), [0], games)
        each = seconds / games / rounds(size**2)
        first = first or each
        print(
            f"  {f'{size}x{size}':<10}{1e3 * seconds / games:8.2f} ms a game"
            f"{1e9 * each:6.0f} ns a round{each / first:6.1f} times that of 32x32",
            flush=True,
        )


def every_option():
    print("estimate_play, 10x10, all fresh: CPU time to an error of 1% on every option")
    board, error, counted = floor.Board.grid(10), 0.01, 3_000
    for attack, (name, square) in product((0.5, 0.8), [("an edge", 1), ("the centre", 44)]):
        estimate = partial(floor.estimate_play, board, square, attack, 0.5, fresh=range(100))
        play = estimate()
        options = [play.chance, *play.challenges.values()]
        worst = max(each.stderr[0] / each.mean[0] for each in options)
        games = ceil(play.chance.games * (worst / error) ** 2)
        fast = min(timed(estimate, games)[0] for _ in range(3))
        seconds, _ = timed(
            direct.floor_wins_by_the_rule, board.neighbours, square, counted, attack, range(100)
        )
        # Counting can skip a challenge's own coin, and so needs only the chance after it.
        chances = [play.chance.mean[0], *(each.mean[0] / attack for each in options[1:])]
        slow = seconds / counted * sum((1 - p) / p for p in chances) / error**2
        print(
            f"  attack {attack}, {name:<12}{games:6,} games each{fast:6.2f} s; counting wins"
            f"{slow:5.0f} s: {slow / fast:,.0f} times sooner (target: 1,000)",
            flush=True,
        )


def shares_kept(board, you, fresh, attack, defend, games):
    """What the threat rule keeps of best play's chance, for waiting and for each challenge."""
    best = floor.best_play(board, you, attack, defend, fresh)
    play = floor.estimate_play(board, you, attack, defend, games, fresh=fresh)
    challenges = [play.challenges[r].mean[0] / best.challenges[r] for r in best.challenges]
    return [play.chance.mean[0] / best.chance, *challenges]


def share_of_best_play():
    print("estimate_play as a share of best_play, for every option on 200 floors of 8 to 12")
    floors, trials = list(late_floors(count=200, seed=2)), []
    for attack, defend in product((0.5, 0.7, 0.9), (0.5, 0.3, 0.1)):
        cases = [(*each, attack, defend) for each in floors]
        shares = [shares_kept(*case, games=4_000) for case in cases]
        trials += zip(map(min, shares), cases, strict=True)
        print(f"  attack {attack}, defend {defend}: mean {fmean(chain(*shares)):.1%}", flush=True)
    _, worst = min(trials, key=lambda trial: trial[0])
    print(f"  worst: {min(shares_kept(*worst, games=100_000)):.1%}, for {worst}")


if __name__ == "__main__":
    sooner()
    cost_of_a_round()
    every_option()
    share_of_best_play()

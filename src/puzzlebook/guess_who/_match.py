"""The exact result of one strategy against another."""

from fractions import Fraction
from heapq import heappop, heappush

from puzzlebook._checks import TooLargeError
from puzzlebook._progress import progress
from puzzlebook.guess_who._moves import Strategy, candidates, checked, is_race

MAX_POSITIONS = 2_500_000


def match(first: Strategy, second: Strategy, n: int, *, rules: str = "riddler") -> Fraction:
    """The chance that `first` beats `second`, in a game of `n` characters.

    A strategy is a function from (mine, theirs) to `Guess()` or `Ask(size)`. It is called once
    for each position that it can meet, so it must not be random. The faces for each move are.

    >>> from puzzlebook.guess_who import halving, last_ditch
    >>> match(last_ditch, halving, 24)
    Fraction(8, 9)
    """
    n = candidates("n", n)
    return chance_from(n, n, first, second, is_race(rules))


def chance_from(mine: int, theirs: int, first: Strategy, second: Strategy, race: bool) -> Fraction:
    """The chance for `first`, who is to move at (mine, theirs).

    Each run of answers that leads to (c, d) stands for c·d pairs of secrets, so it is enough to
    count the runs. A question lowers c + d, so positions are taken from the largest total down.
    """
    players = checked("first", first), checked("second", second)
    start = (-mine - theirs, 0, mine, theirs)
    waiting, runs, wins = [start], {start: 1}, 0
    with progress("Playing", "positions") as advance:
        for _ in range(MAX_POSITIONS):
            here = heappop(waiting)
            _, mover, c, d = here
            count = runs.pop(here)
            over = race and 1 in (c, d)
            size = 0 if over else players[mover](c, d)
            if size:
                for left in size, c - size:
                    after = (-d - left, 1 - mover, d, left)
                    if after not in runs:
                        heappush(waiting, after)
                    runs[after] = runs.get(after, 0) + count
            else:
                won = 0 if over and c > 1 else d
                wins += count * (c * d - won if mover else won)
            if not waiting:
                return Fraction(wins, mine * theirs)
            advance(1)
    raise TooLargeError(
        f"this match reaches more than {MAX_POSITIONS:,} positions, the limit: use a smaller n"
    )

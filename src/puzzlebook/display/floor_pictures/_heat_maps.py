"""The heat maps that the chapters show, with their own captions."""

from dataclasses import replace
from functools import lru_cache

from puzzlebook import Estimate, floor
from puzzlebook._checks import whole_number
from puzzlebook.display._engine import INK, WIDTH, Picture, estimated, percent, write
from puzzlebook.display.floor_pictures._chances import chances, draw_chances
from puzzlebook.display.floor_pictures._territories import LARGEST, at_most

_LARGEST_EXACT = 5
SHOW = 10


def heat_map(size: int = 5) -> Picture:
    """Each square's chance on a size×size floor: exact up to 5×5, and simulated beyond."""
    board = floor.Board.grid(size := whole_number("size", size, 1, LARGEST))
    if size <= _LARGEST_EXACT:
        picture, corner, method = exact_map(board), percent(floor.recorded(board)[0], 2), ""
    else:
        estimate = long_run(size, floor.Rules())
        picture, corner = chances(board, estimate), estimated(estimate)
        method = f" From {estimate.games:,} games, averaged over squares that are alike."
    caption = (
        f"On {size}×{size} a corner wins {corner} of games. "
        f"Blue squares beat an even share, {1 / size**2:.2%}, and orange ones fall short.{method}"
    )
    return replace(picture, caption=caption) if size > 2 else picture


def exact_map(board: floor.Board) -> Picture:
    """`chances`, but never simulated."""
    solve = floor.recorded if floor.has_record(board) else floor.win_probabilities
    return chances(board, solve(board))


def show_rules(fresh_first: bool = True, stay_on: float = 0.5) -> Picture:
    """The left half of 10×10 under the puzzle's rules, and the right half under these `Rules`."""
    rules = floor.Rules(fresh_first=fresh_first, stay_on=stay_on)
    halves = full_size_run(), long_run(SHOW, rules)
    odds = [halves[square % SHOW >= SHOW / 2].mean[square] for square in range(SHOW**2)]
    figure, axes, _ = draw_chances(floor.Board.grid(SHOW), odds)
    axes.axvline(WIDTH / 2, color=INK, linewidth=1.5)
    yours = f"{'Fresh first' if rules.fresh_first else 'Anyone'}, {rules.stay_on:.0%} stay on"
    write(axes, 75, 7, "The puzzle's rules", 9, weight="bold")
    write(axes, 225, 7, yours, 9, weight="bold")
    before, after = map(estimated, halves)
    caption = (
        f"A corner wins {after} of games, against {before} in the puzzle. Each half is simulated "
        f"on the whole floor, in per cent ({at_most(halves[0].stderr + halves[1].stderr)})."
    )
    return Picture(figure, caption, alt="A 10×10 heat map, with each half under different rules.")


def full_size_run() -> Estimate:
    """The simulation behind the pictures of 10×10, for prose that quotes the same figures."""
    return long_run(SHOW, floor.Rules())


@lru_cache(maxsize=64)
def long_run(size: int, rules: floor.Rules) -> Estimate:
    """One run for every picture, so that they all quote the same figures."""
    if (size, rules) == (SHOW, floor.Rules()):
        return floor.simulate(floor.Board.grid(size), games=2_000_000, seed=0)
    return floor.simulate(floor.Board.grid(size), games=400_000, rules=rules)

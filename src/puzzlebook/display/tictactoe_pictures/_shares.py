"""Any board's shares, for one number of Xs or with a slider."""

from dataclasses import astuple
from functools import lru_cache

from puzzlebook import TooLargeError, tictactoe
from puzzlebook._checks import short_repr, whole_number
from puzzlebook._estimate import with_error
from puzzlebook._format import Json
from puzzlebook.display._engine import Picture, as_game
from puzzlebook.display.tictactoe_pictures._bars import OUTCOMES, bar_chart

_GAMES = 20_000


def chances(rows: int, cols: int, line: int, xs: int) -> Picture:
    """The four shares on one board, exact where that is quick.

    A board that makes no game raises ValueError, with a sentence for `explore` to show.
    """
    rows, cols = whole_number("rows", rows, 1, 25), whole_number("cols", cols, 1, 25)
    line, xs = whole_number("line", line, 1), whole_number("xs", xs, 0)
    if line > (long := max(rows, cols)):
        raise ValueError(
            f"A line of {short_repr(line)} does not fit on {rows}×{cols}. The longest is {long}."
        )
    if xs > rows * cols:
        raise ValueError(
            f"There is no room for {short_repr(xs)} Xs on {rows}×{cols}. The most is {rows * cols}."
        )
    return _shares_picture(rows, cols, line, xs)


def shares(rows: int = 3, cols: int = 3, line: int = 3) -> Picture:
    """The four outcomes, with a slider for the number of Xs. They are exact where that is quick."""
    rows, cols = whole_number("rows", rows, 1, 25), whole_number("cols", cols, 1, 25)
    line, xs = whole_number("line", line, 1, 25), (rows * cols + 1) // 2
    still = _shares_picture(rows, cols, line, xs)
    figures = _figures(max(rows, cols), min(rows, cols), line)
    return as_game(still, "shares", rows=rows, cols=cols, line=line, outcomes=OUTCOMES, **figures)


def _shares_picture(rows: int, cols: int, line: int, xs: int) -> Picture:
    figures = _figures(max(rows, cols), min(rows, cols), line)
    percents = figures["shares"][xs].split(",")
    method = f"simulated on {_GAMES:,} boards" if "games" in figures else "counted exactly"
    board = f"{line} in a row on {rows}×{cols}, with X on {xs} of the squares"
    return bar_chart(percents, f"{board}: X wins {percents[0]}% of layouts, {method}.")


@lru_cache(maxsize=256)
def _figures(long: int, short: int, line: int) -> Json:
    try:
        # A quick count is enough for Connect Four, and little enough for a slider.
        every = [
            tictactoe.outcomes(long, short, line, xs, quick=True) for xs in range(long * short + 1)
        ]
    except TooLargeError:
        runs = tictactoe.simulate_by_xs(long, short, line, games=_GAMES, seed=1)
        pairs = (zip(run.mean, run.stderr, strict=True) for run in runs)
        rows = [",".join(with_error(100 * m, 100 * e, digits=1) for m, e in each) for each in pairs]
        return {"shares": rows, "games": _GAMES}
    rows = [",".join(f"{100 * n / each.total:.2f}" for n in astuple(each)) for each in every]
    return {"shares": rows, "wins": [str(each.x_wins) for each in every]}

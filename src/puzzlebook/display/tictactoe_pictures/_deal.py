"""Boards to deal."""

from dataclasses import astuple

from puzzlebook import tictactoe
from puzzlebook._checks import whole_number
from puzzlebook.display._engine import Picture, as_game
from puzzlebook.display.tictactoe_pictures._bars import OUTCOMES, bar_chart


def deal(size: int = 3) -> Picture:
    """Random boards to deal, with a running tally. Without scripts, the exact shares alone."""
    size = whole_number("size", size, 2, 12)
    xs, exact = (size * size + 1) // 2, tictactoe.outcomes(size)
    parts = [count / exact.total for count in astuple(exact)]
    outcomes = [{**each, "exact": round(p, 6)} for each, p in zip(OUTCOMES, parts, strict=True)]
    still = bar_chart(
        [f"{100 * part:.1f}" for part in parts],
        f"{xs} Xs and {size * size - xs} Os on {size}×{size}: "
        "the shares that a long run of random deals settles on.",
    )
    return as_game(still, "deal", size=size, xs=xs, lines=tictactoe.lines(size), outcomes=outcomes)

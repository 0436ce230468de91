"""Grids with a square for each position, or for each game."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, product
from typing import cast

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from puzzlebook._checks import one_of, short_repr, whole_number
from puzzlebook.display._engine import (
    MUTED,
    OURS,
    OURS_SOFT,
    PLAIN,
    THEIRS_SOFT,
    TILE,
    WIDTH,
    Box,
    Picture,
    favoured,
    fill,
    sheet,
)
from puzzlebook.display.guess_who_pictures._quick_marks import block, label
from puzzlebook.display.guess_who_pictures._rules import Rules, best_of, values_at
from puzzlebook.display.guess_who_pictures._words import in_full, name_moves
from puzzlebook.guess_who import Ask, optimal

_LARGEST_MAP = 64

_NUMBERED = "On a numbered square halving loses ground: ask about that many instead."
_KEYS = {
    "riddler": "On a plain square halving is a best move. Along two edges you must guess. "
    + _NUMBERED,
    "race": "On a plain square halving is a best move. Along two edges the race is over. "
    + _NUMBERED,
    "own": "Grey: only the first move that the rules list is best. Plain: the last is a best move. "
    "Orange: the last loses ground to another. Point at a square to see which.",
}


def move_map(size: int = 16, show: str = "best move", rules: Rules = "riddler") -> Picture:
    """Every position up to (size, size), coloured by its "best move" or the mover's "chance".

    `rules` is as for `openings`. A position with no moves is left blank.
    """
    size = whole_number("size", size, 1, _LARGEST_MAP)
    show = one_of("show", show, "best move", "chance")
    figure, axes = _grid(size, "Your candidates, c", "Your opponent's candidates, d")
    notes: dict[Artist, str] = {}
    has_room = size <= 16
    for d, c in product(range(1, size + 1), repeat=2):
        values, box = values_at(c, d, rules), _cell(size, c, d)
        if not values:
            continue
        moves, best = list(values), best_of(values)
        last, value = best[-1], values[best[-1]]
        if show == "chance":
            lead = float(value) - 0.5
            cell = block(axes, box, favoured(lead), alpha=round(0.1 + 1.2 * abs(lead), 2))
            if has_room:
                _number(axes, box, f"{float(100 * value):.0f}", 0.46)
        elif last == moves[0]:
            cell = block(axes, box, MUTED)
        elif last == moves[-1]:
            cell = block(axes, box, TILE)
        else:
            cell = block(axes, box, THEIRS_SOFT)
            if isinstance(last, Ask):
                _number(axes, box, str(last.size), 0.75)
        notes[cell] = f"At ({c}, {d}), {name_moves(best)}: you win {in_full(value)}."
    caption = {
        "best move": _KEYS[rules if isinstance(rules, str) else "own"],
        "chance": "Your chance when it is your turn. Blue: you are the favourite. "
        "Orange: your opponent is." + (" Figures are in per cent." if has_room else ""),
    }[show]
    alt = f"A map of the {show} at every position up to ({size}, {size})."
    return Picture(figure, caption, alt=alt, notes=notes)


def secrets(wins: Sequence[Sequence[bool]]) -> Picture:
    """Who wins each game: `wins[i][j]` says whether the first player, holding i, beats j."""
    if not isinstance(wins, Sequence) or not all(isinstance(row, Sequence) for row in wins):
        raise TypeError(f"wins must be a list of lists, not {short_repr(wins)}")
    n = len(wins)
    if not 1 <= n <= _LARGEST_MAP or any(len(row) != n for row in wins):
        raise ValueError(
            f"wins must be a square table of 1 to {_LARGEST_MAP} rows: {short_repr(wins)}"
        )
    figure, axes = _grid(n, "The first player's character", "The second player's character")
    pairs = list(product(range(n), repeat=2))
    won = [_cell(n, i + 1, j + 1) for i, j in pairs if wins[i][j]]
    fill(axes, won, OURS)
    fill(axes, [_cell(n, i + 1, j + 1) for i, j in pairs if not wins[i][j]], THEIRS_SOFT)
    return Picture(
        figure,
        f"The first player wins {len(won)} of the {n * n} games, in blue: "
        f"a chance of {Fraction(len(won), n * n)}.",
        alt=f"A {n}×{n} grid with a square for each pair of characters. {len(won)} are blue.",
    )


def groups(n: int = 45) -> Picture:
    """How the rule of Cushing and others splits `n` faces, until every group is under 16."""
    levels = [[n := whole_number("n", n, 16, 127)]]
    while len(levels) < n.bit_length() - 3:
        asked = [cast(Ask, optimal(size, size)).size for size in levels[-1]]
        levels.append(
            [part for size, k in zip(levels[-1], asked, strict=True) for part in (k, size - k)]
        )
    figure, axes = sheet(28 * len(levels))
    for row, sizes in enumerate(levels):
        for size, before in zip(sizes, accumulate([0, *sizes]), strict=False):
            left, width = WIDTH * before / n, WIDTH * size / n
            fill(axes, [(left + 1.5, 28 * row, width - 3, 24)], PLAIN if size % 2 else OURS_SOFT)
            label(axes, left + width / 2, 28 * row + 12, str(size))
    return Picture(
        figure,
        f"The groups that {n} faces fall into, one question to a row. Odd groups are grey.",
        alt=f"Bars that split again and again: {'; '.join(map(str, levels))}.",
    )


def _grid(size: int, across: str, up: str) -> tuple[Figure, Axes]:
    """A sheet with both axes of a size×size grid labelled."""
    figure, axes = sheet(WIDTH)
    step = 1 if size <= 14 else 2 if size <= 24 else 4
    for number in range(step, size + 1, step):
        x, y, side, _ = _cell(size, number, number)
        label(axes, x + side / 2, 277, str(number), 9, color=MUTED)
        label(axes, 28, y + side / 2, str(number), 9, color=MUTED, ha="right")
    label(axes, 166, 293, across, 9, color=MUTED)
    label(axes, 6, 135, up, 9, color=MUTED, rotation=90, rotation_mode="anchor")
    return figure, axes


def _cell(size: int, across: int, up: int) -> Box:
    side = 264 / size
    return 34 + side * (across - 1), 269 - side * up, side - 1, side - 1


def _number(axes: Axes, box: Box, text: str, scale: float) -> None:
    x, y, side, _ = box
    label(axes, x + side / 2, y + side / 2, text, round(min(11, side * scale), 1))

"""The chance of winning with each move, and with each strategy."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from typing import Any, Final

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from puzzlebook import guess_who
from puzzlebook._checks import whole_number
from puzzlebook.display._engine import (
    INK,
    MUTED,
    OURS,
    PLAIN,
    Picture,
    book_style,
    favoured,
    sheet,
)
from puzzlebook.display.guess_who_pictures._quick_marks import block, label
from puzzlebook.display.guess_who_pictures._rules import Chance, Rules, best_of, values_at
from puzzlebook.display.guess_who_pictures._words import in_full, name_moves
from puzzlebook.guess_who import Ask, Guess, move_values

# The bars' frame, in points.
_LEFT, _FOOT, _ACROSS, _UP = 33, 172, 264, 168
_MOST_LABELS = 25
_CARET_DOWN: Final = 7  # A marker of matplotlib's.


def openings(n: int = 24, rules: Rules = "riddler") -> Picture:
    """The first player's chance after each first move, in a game of `n` characters.

    `rules` is "riddler", "race", or a function from (mine, theirs) to a dict of each move's chance.
    """
    n = whole_number("n", n, 1, 256)
    values = values_at(n, n, rules)
    if not values:
        raise ValueError(f"With N = {n} there is no move to make.")
    best = max(values.values())
    if rules == "riddler":
        figure, notes = _move_bars(values, 0.45, 0.5, max(0.59, 1.1 / n))
    else:
        figure, notes = _move_bars(values, 0, 0, 1.22 * float(best) or 1)
    caption = (
        f"With N = {n} the first player wins {in_full(best)}. "
        f"Best start: {name_moves(best_of(values))}."
    )
    alt = "A bar chart of the first player's chance after each first move, the best in blue."
    return Picture(figure, caption, alt=alt, notes=notes)


def race(mine: int = 24, theirs: int = 6) -> Picture:
    """Your chance after each move at this position, under the race rule."""
    mine, theirs = whole_number("mine", mine, 2, 256), whole_number("theirs", theirs, 2, 256)
    values = move_values(mine, theirs, rules="race")
    best = max(values.values())
    figure, notes = _move_bars(values, 0, 0, 1.22 * float(best))
    caption = (
        f"With {mine} against {theirs}, {name_moves(best_of(values))}: "
        f"you win {float(best):.1%}. "
        f"Halving just this once wins {float(values[Ask(mine // 2)]):.1%}."
    )
    alt = "A bar chart of your chance after each move, the best in blue."
    return Picture(figure, caption, alt=alt, notes=notes)


def tournament(n: int = 24, rules: str = "riddler") -> Picture:
    """The first player's chance, for each pair of the usual strategies."""
    n = whole_number("n", n, 1, 10_000)
    players: dict[str, Callable[[int, int], Guess | Ask]] = {
        "optimal": partial(guess_who.optimal, rules=rules),
        "last ditch": guess_who.last_ditch,
        "halving": guess_who.halving,
        "one name": guess_who.one_at_a_time,
    }
    figure, axes = sheet(192)
    label(axes, 188, 6, "Second player", 9, color=MUTED)
    label(axes, 0, 6, f"N = {n}", 9, ha="left", weight="bold")
    label(axes, 0, 22, "First player", 9, ha="left", color=MUTED)
    for place, name in enumerate(players):
        label(axes, 104 + 56 * place, 22, name, 9)
        label(axes, 0, 51 + 40 * place, name, 9, ha="left")
    notes: dict[Artist, str] = {}
    for (row, first), (col, second) in product(enumerate(players), repeat=2):
        chance = guess_who.match(players[first], players[second], n, rules=rules)
        lead = float(chance) - 0.5
        box = (77 + 56 * col, 32 + 40 * row, 54, 38)
        cell = block(axes, box, favoured(lead), alpha=round(0.1 + 1.1 * abs(lead), 2))
        label(axes, box[0] + 27, box[1] + 19, f"{float(chance):.1%}", 11)
        notes[cell] = f"Going first, {first} beats {second} with chance {in_full(chance)}."
    caption = "The first player's exact chance. Blue: they are the favourite."
    alt = f"A table of four strategies against each other, with {n} faces under the {rules} rules."
    return Picture(figure, caption, alt=alt, notes=notes)


@book_style()
def _move_bars(
    values: Mapping[Any, Chance], bottom: float, base: float, top: float
) -> tuple[Figure, dict[Artist, str]]:
    """Bars that rise or hang from `base`. One that runs off the bottom ends in an arrow.

    They go on a sheet, since matplotlib's own ticks would take most of a slider's time.
    """
    count, best = len(values), best_of(values)
    is_by_size = list(values) == [Guess(), *map(Ask, range(1, count))]
    # The guess stands apart from the questions, with room for its longer label.
    gap = (count - 1) / 12 if is_by_size else 0
    pitch = _ACROSS / (count + gap + 0.3)
    places = [_LEFT + pitch * (0.7 + (gap + i if i else 0)) for i in range(count)]

    def level(chance: Chance) -> float:
        return _FOOT - _UP * (float(chance) - bottom) / (top - bottom)

    figure, axes = sheet(210 if is_by_size else 235)
    notes: dict[Artist, str] = {}
    for x, (move, value) in zip(places, values.items(), strict=True):
        end = max(float(value), bottom)
        if end == base:
            end += base / 250  # A sliver shows an even chance, but not a chance of 0.
        box = (x - 0.42 * pitch, level(base), 0.84 * pitch, level(end) - level(base))
        bar = block(axes, box, OURS if move in best else PLAIN)
        if value < bottom:
            arrow = Line2D([x], [_FOOT], marker=_CARET_DOWN, color=INK, transform=axes.transData)
            figure.add_artist(arrow)
        name = name_moves([move])
        notes[bar] = f"{name[:1].upper()}{name[1:]}: {in_full(value)}"
        if count <= _MOST_LABELS:
            size, turn, lift = (8.5, 0, 7) if count < 10 else (8, 90, 14)
            words, above = f"{float(100 * value):.2f}", level(max(end, base)) - lift
            label(axes, x, above, words, size, rotation=turn, rotation_mode="anchor")
    block(axes, (_LEFT, _FOOT - _UP, 0.8, _UP), MUTED)
    block(axes, (_LEFT, _FOOT - 0.4, _ACROSS, 0.8), MUTED)
    for tick in MaxNLocator(3, steps=[1, 2, 5, 10]).tick_values(bottom, top):
        if bottom <= round(tick, 9) <= top:
            label(axes, _LEFT - 4, level(tick), f"{tick:.0%}", 9, ha="right", color=MUTED)
    if is_by_size:
        _label_sizes(axes, places)
    else:
        _label_names(axes, places, list(values))
    return figure, notes


def _label_sizes(axes: Axes, places: list[float]) -> None:
    step = 1 + (len(places) - 1) // 14
    for size in range(0, len(places), step):
        label(axes, places[size], _FOOT + 9, str(size or "guess"), 9, color=MUTED)
    words = "The move: a guess, or a question about this many"
    label(axes, _LEFT + _ACROSS / 2, _FOOT + 22, words, 9, color=MUTED)


def _label_names(axes: Axes, places: list[float], moves: list[object]) -> None:
    """As many as there is room for, each cut to fit. Every bar's note has its whole name."""
    style = {"ha": "right", "rotation": 90, "rotation_mode": "anchor", "color": MUTED}
    step = math.ceil(len(moves) / _MOST_LABELS)
    for x, move in zip(places[::step], moves[::step], strict=True):
        name = name_moves([move])
        label(axes, x, _FOOT + 4, name if len(name) <= 12 else f"{name[:11]}…", 8, **style)

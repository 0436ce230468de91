"""What a square is worth as the floor grows. A worth is a chance, counted in even shares."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from puzzlebook import floor
from puzzlebook._checks import probability, whole_number
from puzzlebook.display._engine import (
    INK,
    MUTED,
    OURS,
    PAPER,
    PLAIN,
    SHARED,
    THEIRS,
    WIDTH,
    Picture,
    canvas,
    chart,
    plus_or_minus,
    sheet,
    write,
)

Floats = NDArray[np.float64]

_EXACT = 5  # The largest square floor that has an exact record.
_COLOURS = {"corner": OURS, "edge": MUTED, "centre": THEIRS}
_WORTH = "Worth, in even shares"


def running_weights(games: Sequence[Sequence[float]]) -> Picture:
    """Each game's weight as it builds up, from the list of its factors."""
    squares = len(games[0]) + 1
    survivors = np.unique(np.geomspace(1, squares, 33).round().astype(int))
    so_far = np.cumprod([[1, *factors] for factors in games], axis=1)
    worths = so_far[:, squares - survivors] * squares / survivors
    figure, axes = canvas(200)
    for worth in worths:
        axes.loglog(survivors, worth, color=OURS, alpha=0.4, linewidth=0.6)
    axes.axhline(1, color=MUTED, linewidth=0.7, linestyle="--")
    ticks = [4**power for power in range(int(np.log2(squares)) // 2 + 1)]
    axes.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.set_yticks([1 / 16, 1 / 4, 1, 4], ["1/16", "1/4", "1", "4"])
    axes.minorticks_off()
    axes.set(xlim=(squares, 1), xlabel="Survivors, R", ylabel="Running worth")
    caption = (
        f"{len(games)} games that a corner never loses. The dashed line is an even share. "
        "Both scales are logarithmic."
    )
    return Picture(figure, caption, alt="Lines that start together, and fan out steadily.")


def corner_worth(size: int = 512) -> Picture:
    """A corner's worth on floors up to size×size, beside Rohan Lewis's guess of 2/(N + 1)²."""
    size = whole_number("size", size, 2, 512)
    known = {int(n): (w, e) for n, w, e in _worths("corner").T}
    for n in range(2, _EXACT + 1):
        known[n] = n**2 * float(floor.recorded(floor.Board.grid(n))[0]), 0
    if size not in known:
        known[size] = _followed(size, max(50, 3_000_000 // size**2), 0.5)
    figure, axes = canvas(215)
    sides = np.geomspace(2, 600, 40)
    axes.plot(sides, 2 * sides**2 / (sides + 1) ** 2, "--", color=MUTED, linewidth=0.9)
    axes.text(600, 1.83, "Lewis's guess", color=MUTED, size=9, ha="right")
    shown = np.array([(n, *known[n]) for n in sorted(known) if n <= size])
    _points(axes, shown[shown[:, 0] > _EXACT].T, OURS, joined=True)
    axes.plot(*shown[shown[:, 0] <= _EXACT, :2].T, "o", color=OURS, mfc=PAPER, ms=3, mew=0.8)
    axes.text(3.4, 1.02, "exact", color=OURS, size=9)
    worth, error = known[size]
    figures = plus_or_minus(worth, error) if error else f"{worth:.3f}"
    align = "right" if size >= 32 else "center" if size > 3 else "left"
    guess = 2 * size**2 / (size + 1) ** 2
    height = max(worth + error, guess) + (0.1 if size >= 32 else 0.2)
    axes.text(size, height, figures, color=OURS, size=9, ha=align, weight="bold")
    _sides(axes, 1.8, 600)
    axes.set(ylim=(0.8, 3.1), yticks=[1, 1.5, 2, 2.5, 3], ylabel=_WORTH)
    caption = (
        f"On {size}×{size} a corner's worth is {figures}"
        f"{'' if error else ', from the exact chance'}. "
        f"Lewis's guess gives {guess:.3f}."
    )
    alt = "Dots climb in nearly a straight line, and pass a dashed curve that levels off at 2."
    return Picture(figure, caption, alt=alt)


def fitted_laws(laws: Mapping[str, Callable[[Any], Any]], smallest: int) -> Picture:
    """Two laws for a corner's worth, side by side, over the records from `smallest` up."""
    records = _worths("corner")
    used = records[0] >= smallest
    sizes, worths, errors = records[:, used]
    figure, labels = sheet(250)
    misfits = []
    for panel, ((name, law), colour) in enumerate(zip(laws.items(), (OURS, SHARED), strict=True)):
        left, width = 34 + 138 * panel, WIDTH - 176
        write(labels, left + width / 2, 7, f"Worth: {name}", 10, color=colour, weight="bold")
        above, below = chart(figure, (left, 18, width, 115)), chart(figure, (left, 160, width, 58))
        sides = np.geomspace(3, 700, 25)
        above.plot(sides, law(sides), color=colour, linewidth=1)
        _points(above, records[:, ~used], PLAIN)
        _points(above, records[:, used], INK)
        above.set(ylim=(1.1, 3.1), yticks=[1.5, 2, 2.5, 3])
        misses = (worths - law(sizes)) / errors
        below.axhspan(-2, 2, color=MUTED, alpha=0.18, linewidth=0)
        # A miss that is off the scale sits on its edge, as an arrow.
        for marker, chosen in ("o", abs(misses) <= 6), ("^", misses > 6), ("v", misses < -6):
            places = sizes[chosen], misses[chosen].clip(-6, 6)
            below.plot(*places, marker, color=colour, markersize=3, clip_on=False)
        below.set(ylim=(-7, 7), yticks=[-5, 0, 5])
        for axes in above, below:
            _sides(axes, 3, 700, ticks=(4, 16, 64, 256))
            axes.set_xlabel("")
            axes.tick_params(labelleft=not panel, labelbottom=axes is below)
        misfits.append(f"the {name} {np.sum(misses**2):,.1f}")
    write(labels, 165, 150, "Each floor's miss, in standard errors", 9, color=MUTED)
    write(labels, 165, 243, "Side of the floor, N", 9, color=MUTED)
    caption = (
        f"Misfit from {smallest}×{smallest} up: {', '.join(misfits)}. "
        f"A true law's would be about {len(sizes) - 2}."
    )
    alt = "Two charts of a curve through the corner's records, each above a chart of its misses."
    return Picture(figure, caption, alt=alt)


def three_places() -> Picture:
    """The recorded worths of a corner, the middle of an edge, and the centre."""
    figure, axes = canvas(200)
    axes.axhline(1, color=INK, linewidth=0.5, linestyle="--")
    for (place, colour), lift in zip(_COLOURS.items(), (0.12, 0.14, -0.26), strict=True):
        records = _worths(place)
        _points(axes, records, colour, joined=True)
        axes.text(512, records[1, -1] + lift, place, color=colour, size=9, ha="right")
    _sides(axes, 3.4, 600)
    axes.set(ylim=(0.5, 3.1), yticks=[1, 2, 3], ylabel=_WORTH)
    caption = "Three places on each floor. The dashed line is an even share."
    alt = (
        "The corner's worth climbs steeply, the edge's gently, and the centre's stays just under 1."
    )
    return Picture(figure, caption, alt=alt)


def champions_duels() -> Picture:
    """How many duels a champion from a corner fights, beside a knockout's champion."""
    figure, axes = canvas(190)
    runs = floor.followed("corner")
    duels = np.array([(run.size, *run.duels.mean, *run.duels.stderr) for run in runs]).T
    _points(axes, duels, OURS, joined=True)
    axes.plot(duels[0], 2 * np.log2(duels[0]), "--", color=MUTED, linewidth=0.9)
    axes.text(512, 4, "The Floor, from a corner", color=OURS, size=9, ha="right")
    axes.text(100, 14.5, "a knockout tournament", color=MUTED, size=9, ha="right")
    _sides(axes, 3.4, 600)
    axes.set(ylim=(0, 19), yticks=[0, 6, 12, 18], ylabel="Duels that a champion fights")
    caption = "The average number of duels on the way to the prize, among N×N players."
    return Picture(figure, caption, alt="The Floor's line climbs far less than the knockout's.")


def skill_and_size(skill: float = 0.6) -> Picture:
    """A corner's worth as the floor grows, if its player alone has this skill."""
    p = float(probability("skill", skill))
    if not 0.25 <= p <= 0.9:
        raise ValueError(f"skill must be from 0.25 to 0.9 to fit this chart, not {skill}")
    runs = ordinary = _worths("corner")[:, :5]
    if p != 0.5:
        runs = np.array([(n, *_followed(n, 16_000 // n, p)) for n in (4, 8, 16, 32, 64)]).T
    figure, axes = canvas(200)
    axes.set_yscale("log")
    axes.axhline(1, color=INK, linewidth=0.5, linestyle="--")
    axes.plot(*ordinary[:2], color=MUTED, linewidth=0.9)
    axes.text(68, ordinary[1, -1], "50%", color=MUTED, size=9, va="center")
    colour = OURS if p >= 0.5 else THEIRS
    _points(axes, runs, colour, joined=True)
    _sides(axes, 3.5, 90, ticks=(4, 8, 16, 32, 64))
    axes.set_yticks([0.01, 0.1, 1, 10, 100, 1000], ["0.01", "0.1", "1", "10", "100", "1,000"])
    axes.minorticks_off()
    axes.set(ylim=(min(0.1, runs[1].min() / 2), max(100, 2 * runs[1].max())), ylabel=_WORTH)
    axes.yaxis.labelpad = 0
    first, last = plus_or_minus(*runs[1:, 0]), plus_or_minus(*runs[1:, -1])
    caption = (
        f"Winning {100 * p:.4g}% of your duels, your worth in a corner is {first} on 4×4, "
        f"and {last} on 64×64."
    )
    alt = "Worth against the floor's side, on logarithmic scales. More skill gives a steeper line."
    return Picture(figure, caption, alt=alt)


def _worths(place: str) -> Floats:
    """Three rows: the recorded sizes, their worths, and the standard errors."""
    runs = floor.followed(place)
    sizes, means, errors = np.array([(r.size, *r.chance.mean, *r.chance.stderr) for r in runs]).T
    return np.array([sizes, means * sizes**2, errors * sizes**2])


def _followed(size: int, games: int, skill: float) -> tuple[float, float]:
    estimate = floor.follow(floor.Board.grid(size), [0], games, seed=size, skill=skill)
    return estimate.mean[0] * size**2, estimate.stderr[0] * size**2


def _points(axes: Axes, rows: Floats, colour: str, joined: bool = False) -> None:
    sizes, values, errors = rows
    line = "o-" if joined else "o"
    axes.errorbar(sizes, values, errors, fmt=line, color=colour, ms=2.2, lw=0.7, capsize=2, mew=0.6)


def _sides(axes: Axes, low: float, high: float, ticks: Sequence[int] = ()) -> None:
    ticks = ticks or [2**power for power in range(1, 10) if 2**power >= low]
    axes.set_xscale("log")
    axes.set_xticks(ticks, list(map(str, ticks)))
    axes.minorticks_off()
    axes.set(xlim=(low, high), xlabel="Side of the floor, N")

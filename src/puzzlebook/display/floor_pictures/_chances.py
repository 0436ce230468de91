"""Any board, with its odds written on it: as squares, as territories or as a graph."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from numbers import Rational
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.patches import Circle
from numpy.typing import NDArray

from puzzlebook import Estimate, TooLargeError, floor
from puzzlebook._checks import check_type, probability, short_repr
from puzzlebook.display._engine import (
    MUTED,
    PLAIN,
    WIDTH,
    Picture,
    book_style,
    estimated,
    percent,
    sheet,
    write,
)
from puzzlebook.display.floor_pictures._graph_layout import rows_and_columns, spread_out
from puzzlebook.display.floor_pictures._territories import (
    TOP,
    Drawing,
    Shade,
    at_most,
    draw_floor,
    shade,
    write_label,
)

MAX_SQUARES = 2_048

_QUICKLY_EXACT = 16
_ROUNDS = 40_000_000
_DIAGONAL = 1, 1


@book_style()
def chances(board: floor.Board, result: Iterable[Any] | Estimate | None = None) -> Picture:
    """Any board, with each square's chance. Point at a square for more.

    `result` is a chance for each square, or an `Estimate`. Only fractions are called exact. Left
    out, the chances are recorded ones, or exact up to 16 squares, or else simulated.

    >>> chances(floor.Board.from_territories("Ann Bob Bob Cat"))
    The best chance is 37.50% (Ann), and the worst 25.00% (Bob). Blue beats an even share...
    """
    check_type("board", board, floor.Board, "a Board, such as Board.grid(3, 3)")
    if len(board) > MAX_SQUARES:
        raise TooLargeError(f"board must have at most {MAX_SQUARES:,} squares, not {len(board):,}")
    result = _solved(board) if result is None else result
    if isinstance(result, Estimate):
        odds = list(result.mean)
        method = f"Simulated chances, in per cent ({at_most(result.stderr)})"
        brief = [estimated(result, square) for square in range(len(odds))]
        details = [f"{each}, from {result.games:,} games" for each in brief]
    elif isinstance(result, Iterable) and not isinstance(result, str | dict):
        given = list(result)
        checked = [probability("each chance in result", chance) for chance in given]
        odds = list(map(float, checked))
        brief = [percent(chance, 2) for chance in checked]
        if all(isinstance(chance, Rational) for chance in given):
            method = "Exact chances, in per cent"
            details = [f"exactly {chance}" for chance in checked]
        else:
            method, details = "Chances, in per cent", [f"about {each}" for each in brief]
            odds = [round(chance, 12) for chance in odds]  # A float's last digits break ties.
    else:
        raise TypeError(
            f"result must be a list of chances or an Estimate, not {short_repr(result)}"
        )
    if len(odds) != len(board):
        raise ValueError(
            f"result must have a chance for each of {len(board)} squares, not {len(odds)}"
        )

    names = list(map(str, board.labels))
    figure, axes, shapes = draw_chances(board, odds)
    if places := board.positions or rows_and_columns(board):
        names = [f"Row {row + 1}, column {col + 1}" for row, col in places]
    write(axes, WIDTH / 2, 7, method, color=MUTED)
    best, worst = odds.index(max(odds)), odds.index(min(odds))
    caption = (
        f"The best chance is {brief[best]} ({names[best]}), and the worst {brief[worst]} "
        f"({names[worst]}). Blue beats an even share, {1 / len(board):.2%}, and orange falls short."
    )
    if odds[best] == odds[worst]:
        caption = f"Everyone has the same chance, {brief[best]}."
    elif isinstance(result, Estimate) and odds[best] - odds[worst] < 6 * min(result.stderr):
        caption = f"The chances run from {brief[worst]} to {brief[best]}: too close to call."
    if _reaches(board) - {_DIAGONAL}:
        caption += " Some squares that do not touch are rivals too."
    notes = {s: f"{n}: {d}" for s, n, d in zip(shapes, names, details, strict=True)}
    alt = f"A floor of {len(board)}, shaded by chance. {method}."
    return Picture(figure, caption, alt=alt, notes=notes)


def _solved(board: floor.Board) -> Sequence[Any] | Estimate:
    if floor.has_record(board):
        return floor.recorded(board)
    if len(board) <= _QUICKLY_EXACT:
        with suppress(TooLargeError):  # A dense graph can be past the solver's budget.
            return floor.win_probabilities(board)
    return floor.simulate(board, games=min(400_000, round(_ROUNDS // len(board), -4)))


def draw_chances(board: floor.Board, odds: Sequence[float]) -> Drawing:
    """The one heat map: each square, territory or dot of a board, shaded by its chance."""
    figures = [f"{100 * chance:.2f}" for chance in odds]
    shades = [shade(chance, len(odds)) for chance in odds]
    if board.positions:
        return draw_floor([[at] for at in board.positions], [""] * len(board), figures, shades)
    if board.territories:
        return draw_floor(board.territories, list(map(str, board.labels)), figures, shades)
    if not (places := rows_and_columns(board)):
        return _draw_graph(board, spread_out(board), list(map(str, board.labels)), figures, shades)
    if _reaches(board) == {_DIAGONAL}:  # Lines show which corners count as borders.
        points = np.array([complex(col, row) for row, col in places])
        return _draw_graph(board, points, [""] * len(board), figures, shades)
    return draw_floor([[at] for at in places], [""] * len(board), figures, shades)


def _reaches(board: floor.Board) -> set[tuple[int, int]]:
    """On a graph of rows and columns: how far apart rivals are, if they are not side by side."""
    if not (places := rows_and_columns(board)):
        return set()
    ends = ((places[a], places[b]) for a, b in board.edges)
    return {(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in ends} - {(0, 1), (1, 0)}


def _draw_graph(
    board: floor.Board,
    points: NDArray[np.complex128],
    names: list[str],
    figures: list[str],
    shades: list[Shade],
) -> Drawing:
    gaps = abs(points[:, None] - points)[np.triu_indices(len(points), 1)]
    radius = 0.42 * max(0.4, gaps.min(initial=1))
    width, height = np.ptp(points.real) + 2 * radius, np.ptp(points.imag) + 2 * radius
    scale = min(24 / radius, (WIDTH - 2) / width, 400 / height)
    centre = complex(points.real.min() - radius + width / 2, points.imag.min() - radius)
    points, radius = scale * (points - centre) + complex(WIDTH / 2, TOP), scale * radius
    figure, axes = sheet(TOP + scale * height + 1)
    ends = []
    for a, b in board.edges:
        step = radius * np.exp(1j * np.angle(points[b] - points[a]))
        ends += [points[a] + step, points[b] - step, complex("nan+nanj")]
    axes.plot(np.real(ends), np.imag(ends), color=PLAIN, lw=1, zorder=0, clip_on=False)
    shapes: list[Artist] = []
    for point, name, text, tone in zip(points, names, figures, shades, strict=True):
        middle = point.real, point.imag
        shapes.append(axes.add_artist(Circle(middle, radius, fc=tone, ec="none", clip_on=False)))
        write_label(axes, *middle, 1.9 * radius, 1.9 * radius, name if radius > 10 else "", text)
    return figure, axes, shapes

"""A floor from which the reader takes squares away."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from puzzlebook import floor
from puzzlebook._checks import whole_number
from puzzlebook._shapes import Position, drawing, extent, in_corner, turns
from puzzlebook.display._engine import Picture, as_game
from puzzlebook.display.floor_pictures._heat_maps import exact_map

_STORED_SQUARES = 16
_MOST_SQUARES = 21  # As far as `floor.win_probabilities` goes.


def carve(rows: int = 4, cols: int = 4) -> Picture:
    """Click squares out of a floor, and see the exact chances on what is left.

    Up to 16 squares, every shape is worked out in advance. A larger floor needs JupyterLab.
    """
    rows = whole_number("rows", rows, 1, 7)
    cols = whole_number("cols", cols, 1, min(7, _MOST_SQUARES // rows))
    whole = list(product(range(rows), range(cols)))
    board = floor.Board.grid(rows, cols)
    shapes = {drawing(whole): _percents(floor.recorded(board))}
    shapes |= _every_shape(rows, cols) if len(board) <= _STORED_SQUARES else {}
    return as_game(exact_map(board), "carve", _solved, rows=rows, cols=cols, shapes=shapes)


@cache
def _every_shape(rows: int, cols: int) -> dict[str, str]:
    """Each connected shape that fits on the floor, once, whichever way it is turned."""
    shapes: set[tuple[Position, ...]] = set()
    level: set[tuple[Position, ...]] = {((0, 0),)}
    while level:
        shapes |= level
        grown = {
            frozenset(in_corner([*shape, beside]))
            for shape in level
            for row, col in shape
            for beside in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
            if beside not in shape
        }
        fitting = (list(shape) for shape in grown if _fits(list(shape), rows, cols))
        level = {min(tuple(sorted(turned)) for turned in turns(shape)) for shape in fitting}
    return {text: _solved(text) for text in sorted(map(drawing, shapes))}


def _fits(shape: Sequence[Position], rows: int, cols: int) -> bool:
    short, long = sorted(extent(shape))
    return short <= min(rows, cols) and long <= max(rows, cols)


def _solved(text: str) -> str:
    return _percents(floor.win_probabilities(floor.Board.from_text(text)))


def _percents(chances: Sequence[Fraction]) -> str:
    return " ".join(f"{float(100 * chance):.2f}" for chance in chances)

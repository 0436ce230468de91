"""Floors in mid-game: listing them, and drawing them."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from matplotlib.axes import Axes

from puzzlebook.display._canvas import Box, fill, write
from puzzlebook.display._palette import TILE
from puzzlebook.floor import Board

LARGEST = 16

Owners = tuple[int, ...]


def taken(owners: Owners, winner: int, loser: int) -> Owners:
    return tuple(winner if owner == loser else owner for owner in owners)


@cache
def partitions() -> dict[Owners, Board]:
    """Every way to cut 3×3 into territories, with its graph of borders.

    Territories are numbered in order of their first squares.
    """
    edges, found = Board.grid(3).edges, {}
    level = {tuple(range(9))}
    while level:
        merged: set[Owners] = set()
        for owners in sorted(level):
            borders = {(owners[a], owners[b]) for a, b in edges if owners[a] != owners[b]}
            found[owners] = Board.from_edges(borders) if borders else Board.grid(1)
            for after in (taken(owners, a, b) for a, b in borders):
                merged.add(tuple(map(list(dict.fromkeys(after)).index, after)))
        level = merged
    return found


def draw_territories(
    axes: Axes,
    owners: Sequence[int],
    cols: int,
    corner: tuple[float, float],
    side: float,
    colours: Mapping[int, str],
    numbered: bool = True,
) -> None:
    """Each survivor's territory as one shape, with their number on the square they began on."""
    (left, top), gap = corner, side / 12
    for player in sorted(set(owners)):
        held = {divmod(square, cols) for square, owner in enumerate(owners) if owner == player}
        boxes: list[Box] = [
            (left + c * side + gap / 2, top + r * side + gap / 2, w * side - gap, h * side - gap)
            for (r, c), h, w in product(sorted(held), (1, 2), (1, 2))
            if held.issuperset(product(range(r, r + h), range(c, c + w)))
        ]
        fill(axes, boxes, colours.get(player, TILE))
        if numbered:
            row, col = divmod(player, cols)
            x, y = left + (col + 0.5) * side, top + (row + 0.5) * side
            write(axes, x, y, str(player + 1), round(min(11, side / 2), 1))

"""Results that were worked out ahead of time, by `make records` and `make followed`."""

import csv
import json
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Any

from puzzlebook._checks import TooLargeError, one_of, short_repr
from puzzlebook._estimate import Estimate
from puzzlebook.floor._board import Board, check_board

MAX_SQUARES = 25
GRIDS = [(r, c) for r in range(1, MAX_SQUARES + 1) for c in range(1, MAX_SQUARES // r + 1)]
PLACES = "corner", "edge", "centre"

_DATA = Path(__file__).parent / "data"


def recorded(board: Board) -> tuple[Fraction, ...]:
    """`win_probabilities(board)`, looked up. There is a record for each grid of up to 25 squares.

    >>> round(float(recorded(Board.grid(5, 5))[0]), 6)
    0.053805
    """
    rows, cols, record = _find_record(board)
    # The file has a grid one way round, and only the numerators of its top left quarter.
    quarter = record["quarter"] if rows <= cols else [*zip(*record["quarter"], strict=True)]
    return tuple(
        Fraction(quarter[min(r, rows - 1 - r)][min(c, cols - 1 - c)], record["denominator"])
        for r, c in product(range(rows), range(cols))
    )


def graphs_solved(board: Board) -> int:
    """How many graphs of borders the solver met on its way to `recorded(board)`."""
    *_, record = _find_record(board)
    return int(record["graphs"])


def has_record(board: Board) -> bool:
    """Whether `recorded` takes this board.

    >>> has_record(Board.grid(5)), has_record(Board.grid(6))
    (True, False)
    """
    return _grid_of(board) is not None


def _grid_of(board: Board) -> tuple[int, int] | None:
    """The rows and columns of the recorded grid that has the same borders."""
    check_board(board)
    for rows, cols in GRIDS:
        if rows * cols == len(board) and Board.grid(rows, cols).neighbours == board.neighbours:
            return rows, cols
    return None


def _find_record(board: Board) -> tuple[int, int, dict[str, Any]]:
    if (grid := _grid_of(board)) is None:
        raise (TooLargeError if len(board) > MAX_SQUARES else ValueError)(
            f"board must be a full grid of at most {MAX_SQUARES} squares to have a record, not "
            f"{short_repr(board)}: use floor.win_probabilities(board) or floor.simulate(board)"
        )
    records = json.loads((_DATA / "records.json").read_bytes())
    [record] = (each for each in records if [each["rows"], each["cols"]] == sorted(grid))
    return *grid, record


@dataclass(frozen=True)
class Followed:
    """One stored run. Each estimate has one entry.

    `chance` is `follow(Board.grid(size), [square], chance.games, seed)`. `duels` comes from the
    same games: how many duels the square's player fights, on average, when they take the floor.
    """

    size: int
    square: int
    seed: int
    chance: Estimate
    duels: Estimate


def followed(place: str) -> tuple[Followed, ...]:
    """The stored runs for a "corner", the middle of an "edge", or the "centre", at skill 1/2.

    >>> [run.size for run in followed("corner")]
    [4, 8, 16, 32, 64, 128, 256, 512]
    """
    one_of("place", place, *PLACES)
    runs = []
    for row in csv.DictReader((_DATA / "followed.csv").read_text("utf-8").splitlines()):
        if row["place"] == place:
            chance, duels = (
                Estimate((float(row[each]),), (float(row[f"{each}_stderr"]),), int(row["games"]))
                for each in ("chance", "duels")
            )
            runs.append(
                Followed(int(row["size"]), int(row["square"]), int(row["seed"]), chance, duels)
            )
    return tuple(runs)

"""Exact chances that were worked out ahead of time, by _make_records.py."""

import json
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any

from puzzlebook._checks import TooLargeError, shown
from puzzlebook.floor._board import Board, Graph, check_board

MAX_SQUARES = 25
FILE = "data/records.json"


def recorded(board: Board) -> tuple[Fraction, ...]:
    """`win_probabilities(board)`, looked up. There is a record for each grid of up to 25 squares.

    >>> round(float(recorded(Board.grid(5, 5))[0]), 6)
    0.053805
    """
    check_board(board)
    if not has_record(board):
        raise (TooLargeError if len(board) > MAX_SQUARES else ValueError)(
            f"board must be a full grid of at most {MAX_SQUARES} squares to have a record, not "
            f"{shown(board)}: use floor.win_probabilities(board) or floor.simulate(board)"
        )
    return _records()[board.neighbours]


def has_record(board: Board) -> bool:
    return board.neighbours in _records()


def graphs_solved(rows: int, cols: int) -> int:
    """How many graphs the solver met on the way to this record."""
    return next(int(r["graphs"]) for r in _file() if (r["rows"], r["cols"]) == (rows, cols))


def _file() -> Any:
    return json.loads((files("puzzlebook.floor") / FILE).read_text(encoding="utf-8"))


@cache
def _records() -> dict[Graph, tuple[Fraction, ...]]:
    """The file has each grid one way round, with its squares in reading order."""
    records = {}
    for record in _file():
        rows, cols = record["rows"], record["cols"]
        chances = tuple(map(Fraction, record["chances"]))
        records[Board.grid(rows, cols).neighbours] = chances
        down = tuple(chance for col in range(cols) for chance in chances[col::cols])
        records[Board.grid(cols, rows).neighbours] = down
    return records

"""Where to draw the squares of a board that has no drawing of its own."""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlebook._shapes import Position, extent, in_corner
from puzzlebook.floor import Board


def rows_and_columns(board: Board) -> tuple[Position, ...] | None:
    """Each square's place, if its label is a (row, column), and those side by side are rivals."""
    labels: Any = board.labels
    if not all(map(_is_pair_of_whole_numbers, labels)):
        return None
    places = in_corner([(int(row), int(col)) for row, col in labels])
    if max(extent(places)) > len(board):  # Too scattered to be a floor.
        return None
    square = {place: number for number, place in enumerate(places)}
    for (row, col), number in square.items():
        for beside in (row, col + 1), (row + 1, col):
            if beside in square and square[beside] not in board.neighbours[number]:
                return None
    return places


def _is_pair_of_whole_numbers(label: object) -> bool:
    if not isinstance(label, tuple):
        return False
    return len(label) == 2 and all(isinstance(each, Integral) for each in label)


def spread_out(board: Board) -> NDArray[np.complex128]:
    """A point for each square, such that distances on the page are close to those on the board."""
    apart = np.array([_steps_from(board, square) for square in range(len(board))], float)
    # Start from two pairs of far-flung squares. Nothing is random, so the picture always repeats.
    left = apart[0].argmax()
    right = apart[left].argmax()
    top = np.minimum(apart[left], apart[right]).argmax()
    foot = apart[top].argmax()
    points: Any = apart[left] - apart[right] + 1j * (apart[top] - apart[foot])
    points = points / 2 + 0.3 * np.exp(2.4j * np.arange(len(board)))
    if len(board) == 1:
        return np.zeros(1, complex)
    weight = np.divide(1, apart**2, where=apart > 0, out=np.zeros_like(apart))
    for _ in range(min(300, 10**8 // len(board) ** 2)):
        # Each square has a view on where every other should be, and near ones count for more.
        gaps = points[:, None] - points
        wanted = points + apart * gaps / np.maximum(abs(gaps), 1e-9)
        points += 0.8 * ((weight * wanted).sum(axis=1) / weight.sum(axis=1) - points)
    return np.asarray(points)


def _steps_from(board: Board, start: int) -> list[int]:
    steps, queue = {start: 0}, [start]
    for square in queue:
        for other in board.neighbours[square]:
            if other not in steps:
                steps[other] = steps[square] + 1
                queue.append(other)
    return [steps[square] for square in range(len(board))]

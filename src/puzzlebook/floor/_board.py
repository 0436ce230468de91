"""A board: its squares, and which of them share an edge."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, product

from puzzlebook._checks import TooLargeError, shown, whole_number

MAX_SQUARES = 512 * 512
MAX_EDGES = 2_000_000

Graph = tuple[tuple[int, ...], ...]
Position = tuple[int, int]


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """A connected floor, made by `grid`, `from_text` or `from_edges`.

    Squares are numbered from 0 in reading order, and `len(board)` counts them.
    `neighbours[s]` lists the squares that share an edge with square s. `positions[s]` is its
    (row, column); a board made from edges has None for `positions`.

    >>> Board.grid(2, 2).neighbours
    ((1, 2), (0, 3), (0, 3), (1, 2))
    """

    neighbours: Graph
    positions: tuple[Position, ...] | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("make a board with Board.grid, Board.from_text or Board.from_edges")

    @classmethod
    def grid(cls, rows: int, cols: int | None = None) -> Board:
        """A full rectangle, or a square if `cols` is left out."""
        rows = whole_number("rows", rows, 1)
        cols = rows if cols is None else whole_number("cols", cols, 1)
        _check_size(rows * cols)
        return cls._at([(row, col) for row in range(rows) for col in range(cols)])

    @classmethod
    def from_text(cls, text: str) -> Board:
        r"""A board drawn a row to a line: '#', 'x' or 'X' is a square and '.' a hole.

        Spaces are ignored, and so are blank lines before and after the drawing.

        >>> Board.from_text("x x .\nx x x")
        Board.from_text('##.\n###')
        """
        if not isinstance(text, str):
            raise TypeError(f"text must be a string of '#' and '.', not {shown(text)}")
        rows = ["".join(line.split()) for line in text.replace("\ufeff", "").strip().splitlines()]
        for number, row in enumerate(rows, 1):
            if unknown := [mark for mark in row if mark not in "#xX."]:
                raise ValueError(
                    f"row {number} of text has {unknown[0]!r}: "
                    "use '#' or 'x' for a square and '.' for a hole"
                )
            if len(row) != len(rows[0]):
                raise ValueError(
                    f"row {number} of text has length {len(row)} but row 1 has length "
                    f"{len(rows[0])}: make the rows equal, with '.' for each hole"
                )
        count = sum(len(row) - row.count(".") for row in rows)
        if not count:
            raise ValueError(f"text must have at least one square ('#'), not {shown(text)}")
        _check_size(count)
        return cls._at(
            [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "."]
        )

    @classmethod
    def from_edges(cls, edges: Iterable[Iterable[int]]) -> Board:
        """Any connected graph on the squares 0 to n − 1, given as pairs of neighbours.

        >>> Board.from_edges([(1, 0), (1, 2)])
        Board.from_edges([(0, 1), (1, 2)])
        """
        if isinstance(edges, str | bytes) or not isinstance(edges, Iterable):
            raise TypeError(f"edges must be a list of pairs of squares, not {shown(edges)}")
        pairs = [_pair(edge) for edge in islice(edges, MAX_EDGES + 1)]
        if len(pairs) > MAX_EDGES:
            raise TooLargeError(f"edges must hold at most {MAX_EDGES:,} pairs")
        if not pairs:
            raise ValueError("edges must hold at least one pair; one square alone is Board.grid(1)")
        count = 1 + max(map(max, pairs))
        _check_size(count)
        graph = _graph(count, pairs)
        _check_connected(graph, "edges", [f"square {square}" for square in range(count)])
        return cls._new(graph, None)

    @classmethod
    def _at(cls, positions: Sequence[Position]) -> Board:
        square = {position: number for number, position in enumerate(positions)}
        pairs = [
            (square[row, col], square[beside])
            for row, col in positions
            for beside in ((row, col + 1), (row + 1, col))
            if beside in square
        ]
        graph = _graph(len(positions), pairs)
        _check_connected(graph, "text", [f"row {r + 1}, column {c + 1}" for r, c in positions])
        return cls._new(graph, _in_corner(positions))

    @classmethod
    def _new(cls, neighbours: Graph, positions: tuple[Position, ...] | None) -> Board:
        board = object.__new__(cls)
        object.__setattr__(board, "neighbours", neighbours)
        object.__setattr__(board, "positions", positions)
        return board

    @property
    def edges(self) -> tuple[tuple[int, int], ...]:
        """Every pair of neighbours once, the lower square first."""
        return tuple((a, b) for a, beside in enumerate(self.neighbours) for b in beside if a < b)

    def __len__(self) -> int:
        return len(self.neighbours)

    def __repr__(self) -> str:
        if self.positions is None:
            return f"Board.from_edges({list(self.edges)})"
        rows, cols = extent(self.positions)
        if rows * cols == len(self):
            return f"Board.grid({rows}, {cols})"
        return f"Board.from_text({drawing(self.positions)!r})"


def check_board(board: object) -> None:
    if not isinstance(board, Board):
        raise TypeError(f"board must be a Board, such as Board.grid(3, 3), not {shown(board)}")


def extent(positions: Sequence[Position]) -> tuple[int, int]:
    """The numbers of rows and of columns that these positions take up."""
    rows, cols = (1 + max(axis) for axis in zip(*positions, strict=True))
    return rows, cols


def drawing(positions: Sequence[Position]) -> str:
    """The text that `Board.from_text` would read as these positions."""
    rows, cols = extent(positions)
    filled = set(positions)
    return "\n".join("".join(".#"[(r, c) in filled] for c in range(cols)) for r in range(rows))


def symmetries(board: Board) -> list[list[int]]:
    """Where each square goes, for each turn or flip that maps the board to itself."""
    if board.positions is None:
        return [list(range(len(board)))]
    square = {position: number for number, position in enumerate(board.positions)}
    images = ([square.get(moved, -1) for moved in image] for image in turns(board.positions))
    return [image for image in images if -1 not in image]


def turns(positions: Sequence[Position]) -> list[tuple[Position, ...]]:
    """The positions after each of the eight turns and flips, the first of which does nothing."""
    return [
        _in_corner([(down * row, across * col) for row, col in points])
        for points in (positions, [(col, row) for row, col in positions])
        for down, across in product((1, -1), repeat=2)
    ]


def _in_corner(positions: Sequence[Position]) -> tuple[Position, ...]:
    top, left = map(min, zip(*positions, strict=True))
    return tuple((row - top, col - left) for row, col in positions)


def _check_size(count: int) -> None:
    if count > MAX_SQUARES:
        raise TooLargeError(f"a board has at most {MAX_SQUARES:,} squares, not {shown(count)}")


def _pair(edge: object) -> tuple[int, int]:
    message = f"each of edges must be a pair of two different squares, not {shown(edge)}"
    if isinstance(edge, str | bytes) or not isinstance(edge, Iterable):
        raise TypeError(message)
    ends = [whole_number("a square in edges", end, 0) for end in islice(edge, 3)]
    if len(ends) != 2 or ends[0] == ends[1]:
        raise ValueError(message)
    return ends[0], ends[1]


def _graph(count: int, pairs: Iterable[tuple[int, int]]) -> Graph:
    beside: list[set[int]] = [set() for _ in range(count)]
    for a, b in pairs:
        beside[a].add(b)
        beside[b].add(a)
    return tuple(tuple(sorted(squares)) for squares in beside)


def _check_connected(graph: Graph, argument: str, names: Sequence[str]) -> None:
    pieces = []
    seen: set[int] = set()
    for first in range(len(graph)):
        if first in seen:
            continue
        pieces.append(f"one from {names[first]}")
        frontier = {first}
        while frontier:
            seen |= frontier
            frontier = {other for square in frontier for other in graph[square]} - seen
    if len(pieces) > 1:
        listed = "; ".join(pieces[:4]) + ("; …" if len(pieces) > 4 else "")
        raise ValueError(
            f"{argument} must make one connected floor, not {len(pieces)} pieces ({listed})"
        )

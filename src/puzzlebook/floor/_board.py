"""A board: its squares, and which of them share an edge."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from puzzlebook._checks import TooLargeError, check_type, listed, short_repr, whole_number
from puzzlebook._shapes import Position, drawing, extent, in_corner, turns
from puzzlebook.floor._read_text import read_drawing, read_names, write_rows
from puzzlebook.floor._text_doubts import HOLE

MAX_SQUARES = 512 * 512
MAX_EDGES = 2_000_000

Graph = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """A connected floor, made by `grid` or by one of the `from_` methods.

    Squares are numbered from 0 in reading order, and `len(board)` counts them.
    `neighbours[s]` lists the squares that share an edge with square s, and `labels[s]` names it.
    On a grid or a drawing, `positions[s]` is its (row, column). In a game in progress,
    `territories[s]` lists all the positions that it covers. Otherwise those two are None.

    >>> Board.grid(2, 2).neighbours
    ((1, 2), (0, 3), (0, 3), (1, 2))
    """

    neighbours: Graph
    positions: tuple[Position, ...] | None
    territories: tuple[tuple[Position, ...], ...] | None = None
    _labels: tuple[Hashable, ...] | None = None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("make a board with Board.grid, Board.from_text or another of its methods")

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

        The rows must line up. Spaces are not holes, and blank lines around the drawing are ignored.

        >>> Board.from_text("x x .\nx x x")
        Board.from_text('##.\n###')
        """
        rows = read_drawing(text)
        count = sum(len(row) - row.count(".") for row in rows)
        if not count:
            raise ValueError(f"text must have at least one square ('#'), not {short_repr(text)}")
        _check_size(count)
        return cls._at(
            [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "."]
        )

    @classmethod
    def from_territories(cls, text: str) -> Board:
        r"""A game in progress, with the holder's letter or name on each square and '.' for a hole.

        Spaces, commas, semicolons, tabs or bars go between names, and letter case does not count.
        What may be a heading or a remark is refused, unless every row ends with a comma.
        Each territory is one "square" of the board, in order of first appearance.

        >>> board = Board.from_territories("A A B\nC D B")
        >>> board.labels, board.neighbours[0]
        (('A', 'B', 'C', 'D'), (1, 2, 3))
        """
        rows = read_names(text)
        _check_size(sum(map(len, rows)))
        names = [name for row in rows for name in row if name != HOLE]
        if not names:
            raise ValueError(f"text must name at least one territory, not {short_repr(text)}")
        ground = cls._at(
            [(r, c) for r, row in enumerate(rows) for c, name in enumerate(row) if name != HOLE]
        )
        held: dict[str, list[Position]] = {}
        for name, position in zip(names, ground.positions or (), strict=True):
            held.setdefault(name, []).append(position)
        inside = _graph(len(names), ((a, b) for a, b in ground.edges if names[a] == names[b]))
        firsts: dict[str, int] = {}
        for square in _pieces(inside):
            if firsts.setdefault(names[square], square) != square:
                where = _row_and_column((ground.positions or ())[square])
                raise ValueError(
                    f"the territory of {short_repr(names[square])} must be in one piece, but "
                    f"{where} is cut off: give each player a name of their own"
                )
        number = {name: place for place, name in enumerate(held)}
        borders = ((number[names[a]], number[names[b]]) for a, b in ground.edges)
        graph = _graph(len(held), ((a, b) for a, b in borders if a != b))
        return cls._new(graph, territories=tuple(map(tuple, held.values())), _labels=tuple(held))

    @classmethod
    def from_graph(cls, graph: Any) -> Board:
        """A networkx graph, or pairs of neighbours with any labels, in order of first appearance.

        >>> Board.from_graph([("hub", "Ann"), ("hub", "Bob")]).labels
        ('hub', 'Ann', 'Bob')
        """
        nodes: Iterable[Hashable] = ()
        if hasattr(graph, "nodes") and callable(getattr(graph, "edges", None)):
            _check_size(len(graph))
            nodes, graph = graph.nodes, iter(graph.edges())
        elif isinstance(graph, Mapping):
            nodes, graph = graph, ((a, b) for a, beside in graph.items() for b in beside)
        number = {label: place for place, label in enumerate(nodes)}
        try:
            pairs = [
                (number.setdefault(a, len(number)), number.setdefault(b, len(number)))
                for a, b in _pairs("graph", graph)
            ]
        except TypeError as error:
            raise TypeError(f"graph must be a graph, or pairs of labels: {error}") from None
        if not number:
            raise ValueError("graph must hold at least one square")
        _check_size(len(number))
        neighbours, labels = _graph(len(number), pairs), tuple(number)
        _check_connected(neighbours, "graph", lambda square: short_repr(labels[square]))
        return cls._new(neighbours, _labels=labels)

    @classmethod
    def from_edges(cls, edges: Iterable[Iterable[int]]) -> Board:
        """Any connected graph on the squares 0 to n − 1, given as pairs of neighbours.

        >>> Board.from_edges([(1, 0), (1, 2)])
        Board.from_edges([(0, 1), (1, 2)])
        """
        pairs = [
            (whole_number("a square in edges", a, 0), whole_number("a square in edges", b, 0))
            for a, b in _pairs("edges", edges)
        ]
        if not pairs:
            raise ValueError("edges must hold at least one pair; one square alone is Board.grid(1)")
        count = 1 + max(map(max, pairs))
        _check_size(count)
        graph = _graph(count, pairs)
        remedy = ": number the squares from 0 with no gaps, or use Board.from_graph for any labels"
        hint = "" if all(graph) else remedy
        _check_connected(graph, "edges", "square {}".format, hint)
        return cls._new(graph)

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
        _check_connected(graph, "text", lambda square: _row_and_column(positions[square]))
        return cls._new(graph, positions=in_corner(positions))

    @classmethod
    def _new(cls, neighbours: Graph, **fields: object) -> Board:
        board = object.__new__(cls)
        vars(board).update({"neighbours": neighbours, "positions": None, **fields})
        return board

    @property
    def labels(self) -> tuple[Hashable, ...]:
        """A label for each square: its number, if it has no other."""
        return self._labels or tuple(range(len(self)))

    @property
    def edges(self) -> tuple[tuple[int, int], ...]:
        """Every pair of neighbours once, the lower square first."""
        return tuple((a, b) for a, beside in enumerate(self.neighbours) for b in beside if a < b)

    def __len__(self) -> int:
        return len(self.neighbours)

    def __repr__(self) -> str:
        labels = self.labels
        if self.territories:
            name = {at: labels[s] for s, held in enumerate(self.territories) for at in held}
            rows, cols = extent(list(name))
            text = write_rows([[name.get((r, c), HOLE) for c in range(cols)] for r in range(rows)])
            return f"Board.from_territories({text!r})"
        if self._labels:
            beside = {labels[a]: [labels[b] for b in bs] for a, bs in enumerate(self.neighbours)}
            return f"Board.from_graph({beside})"
        if self.positions is None:
            return f"Board.from_edges({list(self.edges)})"
        rows, cols = extent(self.positions)
        if rows * cols == len(self):
            return f"Board.grid({rows}, {cols})"
        return f"Board.from_text({drawing(self.positions)!r})"


def check_board(board: object) -> None:
    check_type("board", board, Board, "a Board, such as Board.grid(3, 3)")


def symmetries(board: Board) -> list[list[int]]:
    """Where each square goes, for each turn or flip that maps the board to itself."""
    if board.positions is None:
        return [list(range(len(board)))]
    square = {position: number for number, position in enumerate(board.positions)}
    images = ([square.get(moved, -1) for moved in image] for image in turns(board.positions))
    return [image for image in images if -1 not in image]


def _row_and_column(position: Position) -> str:
    row, col = position
    return f"row {row + 1}, column {col + 1}"


def _check_size(count: int) -> None:
    if count > MAX_SQUARES:
        raise TooLargeError(f"a board has at most {MAX_SQUARES:,} squares, not {short_repr(count)}")


def _pairs(name: str, edges: object) -> list[tuple[Any, ...]]:
    pairs = []
    for edge in listed(name, edges, "a list of pairs of squares", MAX_EDGES, may_be_empty=True):
        is_list = isinstance(edge, Iterable) and not isinstance(edge, str | bytes)
        ends = tuple(islice(edge, 3)) if is_list else ()
        if len(ends) != 2 or ends[0] == ends[1]:
            raise (ValueError if is_list else TypeError)(
                f"each edge must be a pair of two different squares, not {short_repr(edge)}"
            )
        pairs.append(ends)
    return pairs


def _graph(count: int, pairs: Iterable[tuple[int, int]]) -> Graph:
    beside: list[set[int]] = [set() for _ in range(count)]
    for a, b in pairs:
        beside[a].add(b)
        beside[b].add(a)
    return tuple(tuple(sorted(squares)) for squares in beside)


def _pieces(graph: Graph) -> list[int]:
    """The first square of each connected piece."""
    firsts: list[int] = []
    seen: set[int] = set()
    for first in range(len(graph)):
        if first in seen:
            continue
        firsts.append(first)
        frontier = {first}
        while frontier:
            seen |= frontier
            frontier = {other for square in frontier for other in graph[square]} - seen
    return firsts


def _check_connected(
    graph: Graph, argument: str, name: Callable[[int], str], hint: str = ""
) -> None:
    if len(firsts := _pieces(graph)) > 1:
        starts = "; ".join(f"one from {name(first)}" for first in firsts[:4])
        more = "; …" if len(firsts) > 4 else ""
        raise ValueError(
            f"{argument} must make one connected floor, not {len(firsts)} pieces "
            f"({starts}{more}){hint}"
        )

"""The recurrence over graphs of borders, in plain Python. Small boards need nothing faster.

Who wins a duel has no effect on which territories merge next. So a position is only a graph,
with a vertex for each territory and an edge for each border, and a round contracts one edge.
Graphs that differ only in their labels are solved once.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import lcm, prod

from puzzlebook._checks import TooLargeError
from puzzlebook.floor._board import Board, Graph, check_board

_MAX_SQUARES = 64


class Recursion:
    """The exact solver for the graph `start`. It has the same two members as `Levels`."""

    def __init__(self, start: Graph) -> None:
        self._start = start
        self.denominator = prod(size * lcm(*range(1, size)) for size in range(2, len(start) + 1))

    def numerators(self, win: int, watch: int) -> list[int]:
        """For each square, `denominator` × E[win**D × watch**(rounds − D)]."""
        graph, label = relabelled(self._start)
        return [_numerators(graph, win, watch)[vertex] for vertex in label]


@lru_cache(maxsize=20_000)
def _numerators(graph: Graph, win: int, watch: int) -> tuple[int, ...]:
    # Fractions are slow. All graphs of one size share a denominator, so keep only numerators.
    if len(graph) == 1:
        return (1,)
    totals = [0] * len(graph)
    picks = [lcm(*range(1, len(graph))) // len(rivals) for rivals in graph]
    for a, b, merged, place in rounds(graph):
        after = _numerators(merged, win, watch)
        for vertex, moved in enumerate(place):
            factor = win if vertex in (a, b) else watch
            totals[vertex] += (picks[a] + picks[b]) * factor * after[moved]
    return tuple(totals)


def rounds(graph: Graph) -> Iterator[tuple[int, int, Graph, list[int]]]:
    """For each border: its two ends, the graph once they merge, and where each vertex goes."""
    borders = [(a, b) for a, rivals in enumerate(graph) for b in rivals if a < b]
    for a, b in borders:
        merged, place = contracted(graph, a, b)
        merged, label = relabelled(merged)
        yield a, b, merged, [label[moved] for moved in place]


def contracted(graph: Graph, a: int, b: int) -> tuple[Graph, list[int]]:
    """The graph with b merged into a, where a < b, and the new place of each old vertex."""
    place = [*range(b), a, *range(b, len(graph) - 1)]
    rivals = [{place[rival] for rival in beside} for beside in graph]
    rivals[a] = (rivals[a] | rivals.pop(b)) - {a}
    return tuple(map(tuple, rivals)), place


def standard_form(board: Board) -> Graph:
    """`board.neighbours`, renumbered. Boards with the same standard form are the same game."""
    check_board(board)
    if len(board) > _MAX_SQUARES:
        raise TooLargeError(f"board must have at most {_MAX_SQUARES} squares, not {len(board):,}")
    return relabelled(board.neighbours)[0]


def relabelled(graph: Graph) -> tuple[Graph, list[int]]:
    """The graph with its vertices in a standard order, and the new label of each old vertex.

    This is colour refinement, with a tie broken whenever it stalls. Now and then it gives two
    forms to one shape, which costs time but never correctness.
    """
    size = len(graph)
    colour = list(map(len, graph))
    colours = 0
    while colours < size:
        # A neighbour counts as a digit in base 256, so the sum says how many have each colour.
        digit = [1 << 8 * c for c in colour].__getitem__
        views = [(c, sum(map(digit, rivals))) for c, rivals in zip(colour, graph, strict=True)]
        rank = {view: number for number, view in enumerate(sorted(set(views)))}
        colour = [rank[view] for view in views]
        if len(rank) == colours:
            tied = min(c for c, count in Counter(colour).items() if count > 1)
            colour[colour.index(tied)] = colours
        colours = len(set(colour))
    order = sorted(range(size), key=colour.__getitem__)
    renamed = [[colour[rival] for rival in graph[vertex]] for vertex in order]
    return tuple(tuple(sorted(rivals)) for rivals in renamed), colour

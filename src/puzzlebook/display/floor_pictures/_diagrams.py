"""Still diagrams that explain the reasoning."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import log10

import numpy as np
from matplotlib.axes import Axes

from puzzlebook import floor
from puzzlebook.display._engine import (
    INK,
    MUTED,
    OURS,
    OURS_SOFT,
    PLAIN,
    THEIRS_SOFT,
    TILE,
    Picture,
    fill,
    percent,
    sheet,
    write,
)
from puzzlebook.display.floor_pictures._territories import (
    TOP,
    Owners,
    boxes_of,
    draw_territories,
    partitions,
    renumbered,
    taken,
    write_label,
)

_PARTITIONS = {3: 1_434, 4: 1_691_690, 5: 19_719_299_768}  # OEIS A145835

_DOWN, _ACROSS = np.divmod(range(9), 3)

_Graph = tuple[tuple[int, ...], ...]


def first_duel() -> Picture:
    """For a corner, a side and the centre of 3×3: the chance that each rival would pick it."""
    neighbours = floor.Board.grid(3).neighbours
    figure, axes = sheet(124)
    told = []
    for panel, (name, you) in enumerate({"corner": 0, "side": 1, "centre": 4}.items()):
        picks = {rival: Fraction(1, len(neighbours[rival])) for rival in neighbours[you]}
        risk = float((1 + sum(picks.values())) / 9)
        left = 103 * panel + 2
        for square in range(9):
            x, y = left + 30 * (square % 3), 16 + 30 * (square // 3)
            colour = OURS_SOFT if square == you else THEIRS_SOFT if square in picks else TILE
            fill(axes, [(x + 1, y + 1, 28, 28)], colour)
            if colour != TILE:
                write(axes, x + 15, y + 15, str(picks.get(square, "you")))
        write(axes, left + 45, 7, name.capitalize(), weight="bold")
        write(axes, left + 45, 117, f"duels first: {risk:.1%}", 9)
        told.append(f"{name} {risk:.1%}")
    return Picture(
        figure,
        "On each rival: the chance that, if picked, they challenge you. "
        "Below: your chance of being in the first duel.",
        alt=f"Three 3×3 floors. The chance of being in the first duel is: {', '.join(told)}.",
    )


def strip() -> Picture:
    """The four ways that the first duel on a 1×3 strip can end."""
    figure, axes = sheet(132)
    draw_territories(axes, (0, 1, 2), 3, (114, 2), 24, {0: OURS_SOFT})
    for branch, (winner, loser) in enumerate([(0, 1), (1, 0), (1, 2), (2, 1)]):
        x = 36 + 76 * branch
        axes.plot([132 + 12 * branch, x], [30, 70], color=MUTED, linewidth=0.8, clip_on=False)
        write(axes, x, 80, f"{winner + 1} beats {loser + 1}", 9)
        owners = taken((0, 1, 2), winner, loser)
        draw_territories(axes, owners, 3, (x - 33, 89), 22, {0: OURS_SOFT})
        write(axes, x, 122, "chance 1/4", 9, color=MUTED)
    return Picture(
        figure,
        "The first duel on the strip has four equally likely results. Contestant 1 is blue.",
        alt="A tree. From three squares in a row, 1 beats 2, 2 beats 1, 2 beats 3 or 3 beats 2.",
    )


def bystander() -> Picture:
    """A game on 4×4, before and after a duel that lowers the chance of someone who is not in it."""
    before = "A A B C\nD F F F\nH H E F\nG H I F"
    panels = {"Before": before, "After F beats H": before.replace("H", "F")}
    colours = {"G": OURS_SOFT, "F": THEIRS_SOFT, "H": THEIRS_SOFT}
    figure, axes = sheet(160)
    side, watching = 35, []
    for panel, (title, text) in enumerate(panels.items()):
        board, left = floor.Board.from_territories(text), 160 * panel
        odds = dict(zip(map(str, board.labels), floor.win_probabilities(board), strict=True))
        write(axes, left + 2 * side, 7, title, weight="bold")
        for name, held in zip(odds, board.territories or (), strict=True):
            fill(axes, boxes_of(held, (left, TOP), side, 3), colours.get(name, TILE))
            row, col = held[1] if len(held) > 2 else held[0]
            x, y = left + side * (col + 0.5), TOP + side * (row + 0.5)
            write_label(axes, x, y, side - 3, side, name, f"{float(100 * odds[name]):.2f}")
        watching.append(percent(odds["G"], 2))
    return Picture(
        figure,
        f"Each player's chance, in per cent. G is not in the duel, yet falls from {watching[0]} "
        f"to {watching[1]}.",
        alt="Two 4×4 floors. In the first, H lies between G's corner and F, who borders everyone "
        "else. In the second, F has taken H's territory, and borders G too.",
    )


def forgetting() -> Picture:
    """Four states that make two partitions, and one graph."""
    states = [
        (0, 0, 0, 3, 4, 0, 3, 3, 3),
        (2, 2, 2, 6, 4, 2, 6, 6, 6),
        (0, 1, 1, 0, 7, 7, 0, 7, 7),
        (3, 2, 2, 3, 4, 4, 3, 4, 4),
    ]
    figure, axes = sheet(214)
    for place, owners in enumerate(states):
        x, middle = 96 + 58 * place, 125 + 116 * (place // 2)
        draw_territories(axes, owners, 3, (x - 25.5, 2), 17, {})
        axes.plot([x, (x + 3 * middle) / 4], [57, 78], color=MUTED, linewidth=0.8, clip_on=False)
        if place % 2:
            draw_territories(axes, owners, 3, (middle - 25.5, 82), 17, {}, numbered=False)
            end = (middle + 2 * 183) / 3
            axes.plot([middle, end], [137, 164], color=MUTED, linewidth=0.8, clip_on=False)
    _draw_graph(axes, [183 + 166j, 160 + 206j, 206 + 206j], [(0, 1), (0, 2), (1, 2)], 4)
    for y, name in {27: "States", 107: "Partitions", 187: "Graph"}.items():
        write(axes, 0, y, name, ha="left", weight="bold")
    return Picture(
        figure,
        "Forget the owners, and then the outlines. "
        "All four states are the same game: three survivors, each a rival of the other two.",
        alt="Four floors with named owners lead to two outlines, and both lead to one triangle.",
    )


def all_graphs() -> Picture:
    """Every graph of borders that 3×3 leads to, joined to those that one duel can make of it."""
    floors: defaultdict[_Graph, list[Owners]] = defaultdict(list)
    for owners, left in partitions().items():
        floors[floor.standard_form(left)].append(owners)
    graph_of = {owners: graph for graph in floors for owners in floors[graph]}
    figure, axes = sheet(452)
    side, tops = 8.5, dict[_Graph, complex]()
    for survivors in range(1, 10):
        row = sorted((g for g in floors if len(g) == survivors), key=lambda g: sum(map(len, g)))
        y, pitch = 53 * (9 - survivors), min(56, 282 / len(row))
        write(axes, 0, y + 13, f"{survivors}" if y else "9 left", 9, ha="left", weight="bold")
        for place, graph in enumerate(row):
            top = tops[graph] = complex(158 + pitch * (place - (len(row) - 1) / 2), y)
            # Of the partitions that have this graph, draw the one with the evenest territories.
            owners = min(floors[graph], key=lambda owners: sum(map(owners.count, owners)))
            dots = np.bincount(owners, _ACROSS) + 1j * np.bincount(owners, _DOWN)
            dots /= np.bincount(owners)
            edges, corner = partitions()[owners].edges, top - 1.5 * side
            draw_territories(axes, owners, 3, (corner.real, y), side, {}, numbered=False)
            _draw_graph(axes, [corner + side * (dot + 0.5 + 0.5j) for dot in dots], edges, 1.6)
            for after in dict.fromkeys(graph_of[renumbered(taken(owners, *e))] for e in edges):
                xs, ys = [top.real, tops[after].real], [y + 27, y + 51.5]
                axes.plot(xs, ys, color=MUTED, linewidth=0.4)
    return Picture(
        figure,
        f"All {len(floors)} graphs of the 3×3 game, in rows by the number of survivors. "
        "Grey lines lead down from each graph to those that one duel can make of it.",
        alt=f"{len(floors)} small graphs, from a grid of nine dots down to a single dot.",
    )


def workload() -> Picture:
    """How many partitions each square floor has, and how many graphs the solver met."""
    figure, axes = sheet(128)
    for row, (size, cuts) in enumerate(_PARTITIONS.items()):
        write(axes, 0, 18 + 44 * row, f"{size}×{size}", ha="left", weight="bold")
        graphs = floor.graphs_solved(floor.Board.grid(size))
        bars = [(cuts, "partitions", PLAIN), (graphs, "graphs", OURS)]
        for bar, (count, name, colour) in enumerate(bars):
            y, length = 10 + 44 * row + 16 * bar, 13 * log10(count)
            fill(axes, [(30, y - 6, length, 12)], colour)
            write(axes, 35 + length, y, f"{count:,} {name}", 9, ha="left")
    return Picture(
        figure,
        "The work, before and after. A bar's length shows the number of digits. "
        "Partitions are from OEIS A145835. The graphs are those that the package solved, "
        "repeats included.",
        alt="Pairs of bars for 3×3, 4×4 and 5×5. There are far fewer graphs than partitions.",
    )


def _draw_graph(
    axes: Axes, dots: Sequence[complex], edges: Sequence[tuple[int, int]], radius: float
) -> None:
    ends = [end for a, b in edges for end in (dots[a], dots[b], complex("nan+nanj"))]
    xs, ys = [end.real for end in ends], [end.imag for end in ends]
    axes.plot(xs, ys, color=INK, linewidth=0.8, clip_on=False)
    xs, ys = [dot.real for dot in dots], [dot.imag for dot in dots]
    axes.plot(xs, ys, "o", color=OURS, markersize=2 * radius, clip_on=False)

"""Diagrams of boards that explain a count."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import ceil

from matplotlib.axes import Axes

from puzzlebook._checks import whole_number
from puzzlebook.display._engine import (
    INK,
    MUTED,
    OURS,
    OURS_SOFT,
    THEIRS,
    THEIRS_SOFT,
    TILE,
    WIDTH,
    Box,
    Picture,
    fill,
    sheet,
    write,
)
from puzzlebook.display.tictactoe_pictures._bars import COLOURS
from puzzlebook.tictactoe import lines as all_lines

_Live = tuple[tuple[str, tuple[int, ...]], ...]  # Each live line, after its owner's mark.


def by_hand() -> Picture:
    """One example of each kind of layout that the count by hand needs."""
    examples = {
        "A line of Xs": "XXX??????",
        "Two that cross": "XXXoXooXo",
        "A line each": "XXX???OOO",
    }
    tiles = {"X": OURS_SOFT, "O": THEIRS_SOFT}
    figure, axes = sheet(108)
    for panel, (name, marks) in enumerate(examples.items()):
        write(axes, 103 * panel + 47, 7, name, weight="bold")
        for square, mark in enumerate(marks):
            x, y = 103 * panel + 3 + 30 * (square % 3), 18 + 30 * (square // 3)
            fill(axes, [(x, y, 28, 28)], tiles.get(mark, TILE))
            write(axes, x + 14, y + 14, mark.upper(), 13, color=INK if mark in tiles else MUTED)
    return Picture(
        figure,
        "The three things to count. A question mark can be either piece.",
        alt="Three boards: a row of Xs; a row and a column of Xs; a row of Xs and a row of Os.",
    )


def layouts() -> Picture:
    """All the layouts of five Xs and four Os, grouped by who has a line."""
    lines = [set(line) for line in all_lines(3, 3, 3)]
    groups: dict[str, list[list[str]]] = {name: [] for name in COLOURS}
    for xs in map(set, combinations(range(9), 5)):
        x_lit = {square for line in lines if line <= xs for square in line}
        o_lit = {square for line in lines if not line & xs for square in line}
        name = (
            "both" if x_lit and o_lit else "X only" if x_lit else "O only" if o_lit else "neither"
        )
        colours = [OURS_SOFT if square in xs else THEIRS_SOFT for square in range(9)]
        lit = dict.fromkeys(x_lit, OURS) | dict.fromkeys(o_lit, THEIRS)
        groups[name].append([lit.get(square, colour) for square, colour in enumerate(colours)])
    across, pitch, side = 13, 23, 6.25
    heights = [22 + pitch * ceil(len(group) / across) for group in groups.values()]
    figure, axes = sheet(sum(heights) - 6)
    boxes: dict[str, list[Box]] = {OURS: [], OURS_SOFT: [], THEIRS: [], THEIRS_SOFT: []}
    for number, (name, group) in enumerate(groups.items()):
        top = sum(heights[:number])
        write(axes, 2, top + 7, f"A line for {name}: {len(group)}", ha="left", weight="bold")
        for place, board in enumerate(group):
            x, y = 2 + pitch * (place % across), top + 17 + pitch * (place // across)
            for square, colour in enumerate(board):
                boxes[colour].append(
                    (x + side * (square % 3), y + side * (square // 3), 5.75, 5.75)
                )
    for colour, squares in boxes.items():
        fill(axes, squares, colour)
    counts = ", ".join(f"{name} {len(group)}" for name, group in groups.items())
    return Picture(
        figure,
        f"All {sum(map(len, groups.values()))} layouts. "
        "Blue is X, orange is O, and the squares of a line are in full colour.",
        alt=f"Small tic-tac-toe boards in four groups, by who has a line: {counts}.",
    )


def sweep(filled: int = 16) -> Picture:
    """Part-filled 6×4 boards with the same live lines of four, and the state that they share."""
    filled = whole_number("filled", filled, 12, 20)
    boards, examples = _swept(filled)
    mixed = (live for live in boards if {mark for mark, _ in live} == {"X", "O"})
    live = min(mixed, key=lambda live: (boards[live] < 3, len(live), -boards[live]))
    figure, axes = sheet(222)
    for place, marks in enumerate(examples[live]):
        middle = WIDTH / 2 + 100 * (place - (len(examples[live]) - 1) / 2)
        _part_filled(axes, marks, live, middle - 32, 0)
        axes.plot([middle, (middle + WIDTH) / 3], [100, 121], color=MUTED, lw=0.8, clip_on=False)
    _part_filled(axes, " " * filled, live, WIDTH / 2 - 32, 125)
    write(axes, 190, 173, f"{boards[live]:,} boards in one", 9, ha="left")
    return Picture(
        figure,
        f"Four in a row on 6×4, with the live lines marked. After {filled} squares, "
        f"{boards.total():,} boards have no line yet. They fall into {len(boards):,} states.",
        alt="Part-filled boards on which the same lines are alive, merged into one blank board.",
    )


@cache
def _swept(filled: int) -> tuple[Counter[_Live], dict[_Live, list[str]]]:
    """The number of boards in each state, and up to three of them."""
    if not filled:
        return Counter({(): 1}), {(): [""]}
    square, (before, earlier) = filled - 1, _swept(filled - 1)
    begun = [line for line in all_lines(6, 4, 4) if line[0] == square]
    boards: Counter[_Live] = Counter()
    examples: dict[_Live, list[str]] = {}
    for live, mark in product(before, "XO"):
        kept = [(owner, line) for owner, line in live if owner == mark or square not in line]
        after = (*kept, *((mark, line) for line in begun))
        if all(square < line[-1] for _, line in after):
            boards[after] += before[live]
            more = [marks + mark for marks in earlier[live]]
            examples[after] = [*more[:2], *examples.get(after, []), *more[2:]][:3]
    return boards, examples


def _part_filled(axes: Axes, marks: str, live: _Live, left: float, top: float) -> None:
    def centre(square: int) -> tuple[float, float]:
        return left + 16 * (square % 4) + 8, top + 16 * (square // 4) + 8

    tiles = [(x - 7.5, y - 7.5, 15, 15) for x, y in map(centre, range(24))]
    fill(axes, tiles[: len(marks)], TILE)
    fill(axes, tiles[len(marks) :], TILE, alpha=0.35)
    for mark, line in live:
        xs, ys = zip(centre(line[0]), centre(line[-1]), strict=True)
        colour = OURS if mark == "X" else THEIRS
        axes.plot(xs, ys, color=colour, alpha=0.45, lw=7, solid_capstyle="round", clip_on=False)
    for square, mark in enumerate(marks.strip()):
        write(axes, *centre(square), mark, 9)

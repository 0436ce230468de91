"""Heat maps: a floor with each square coloured by its chance."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil, sqrt

from matplotlib.artist import Artist
from matplotlib.axes import Axes

from puzzlebook import Estimate, floor
from puzzlebook._checks import shown, whole_number
from puzzlebook._estimate import with_error
from puzzlebook.display._canvas import WIDTH, Box, fill, sheet, write
from puzzlebook.display._palette import MUTED, favoured
from puzzlebook.display._picture import Picture
from puzzlebook.display.floor_pictures._territories import LARGEST
from puzzlebook.floor._board import check_board, extent
from puzzlebook.floor._recorded import has_record

_LARGEST_EXACT = 5
_GAMES = 400_000
_SHOW = 10
_SHOW_BOARD = floor.Board.grid(_SHOW)


def heat_map(size: int = 5) -> Picture:
    """Each square's chance on a size×size floor: exact up to 5×5, and simulated beyond."""
    size = whole_number("size", size, 1, LARGEST)
    if size <= _LARGEST_EXACT:
        exact = floor.recorded(floor.Board.grid(size))
        chances, errors = [float(chance) for chance in exact], []
        details = [f"exactly {chance}" for chance in exact]
        method = "Exact chances, in per cent"
    else:
        estimate = _estimate(size, floor.Rules())
        chances, errors = list(estimate.mean), list(estimate.stderr)
        details = [f"{_percent(c, e)}, simulated" for c, e in zip(chances, errors, strict=True)]
        method = f"Simulated chances, in per cent ({_at_most(errors)})"
    figure, axes = sheet(WIDTH)
    write(axes, WIDTH / 2, 7, method, color=MUTED)
    side = 280 / size
    notes: dict[Artist, str] = {}
    for square, chance in enumerate(chances):
        row, col = divmod(square, size)
        shape = _tile(axes, (10 + side * col, 19 + side * row), side, chance, size**2)
        notes[shape] = f"Row {row + 1}, column {col + 1}: {details[square]}"
    corner = _percent(chances[0], errors[0]) if errors else f"{chances[0]:.2%}"
    caption = (
        f"On {size}×{size} a corner wins {corner} of games. "
        f"Blue squares beat an even share, {1 / size**2:.2%}, and orange ones fall short."
    )
    if len(set(chances)) == 1:
        caption = f"On {size}×{size} every square is alike, and wins {corner} of games."
    if errors:
        caption += f" From {_GAMES:,} games, averaged over squares that are alike."
    return Picture(figure, caption, alt=f"A {size}×{size} heat map. {method}.", notes=notes)


def exact_map(board: floor.Board) -> Picture:
    """Each square's exact chance, on a board made by `Board.grid` or `Board.from_text`."""
    check_board(board)
    if board.positions is None:
        raise ValueError(f"board must come from Board.grid or Board.from_text, not {shown(board)}")
    chances = floor.recorded(board) if has_record(board) else floor.win_probabilities(board)
    rows, cols = extent(board.positions)
    side = min(42, WIDTH / cols)
    figure, axes = sheet(side * rows)
    for (row, col), chance in zip(board.positions, chances, strict=True):
        corner = WIDTH / 2 + side * (col - cols / 2), side * row
        _tile(axes, corner, side, float(chance), len(board))
    listed = ", ".join(f"{float(chance):.2%}" for chance in chances)
    caption = f"The exact chances on a floor of {len(board)} squares, in per cent."
    return Picture(figure, caption, alt=f"A heat map. In reading order: {listed}.")


def show_rules(fresh_first: bool = True, stay_on: float = 0.5) -> Picture:
    """The left half of 10×10 under the puzzle's rules, and the right half under these `Rules`."""
    rules = floor.Rules(fresh_first=fresh_first, stay_on=stay_on)
    halves = _estimate(_SHOW, floor.Rules()), _estimate(_SHOW, rules)
    figure, axes = sheet(WIDTH)
    yours = f"{'Fresh first' if rules.fresh_first else 'Anyone'}, {rules.stay_on:.0%} stay on"
    write(axes, 76, 7, "The puzzle's rules", 9, weight="bold")
    write(axes, 224, 7, yours, 9, weight="bold")
    for square in range(_SHOW**2):
        row, col = divmod(square, _SHOW)
        right = 2 * col >= _SHOW
        corner = 6 + 28 * col + 8 * right, 19 + 28 * row
        _tile(axes, corner, 28, halves[right].mean[square], _SHOW**2)
    before, after = (_percent(half.mean[0], half.stderr[0]) for half in halves)
    caption = (
        f"A corner wins {after} of games, against {before} in the puzzle. Each half is simulated "
        f"on the whole floor, in per cent ({_at_most(halves[0].stderr + halves[1].stderr)})."
    )
    return Picture(figure, caption, alt="A 10×10 heat map, with each half under different rules.")


def three_estimates(games: int = 100) -> Picture:
    """10×10 after this many games: by counting winners, by scores, and by scores with symmetry."""
    games = whole_number("games", games, 10, 100_000)
    board = _SHOW_BOARD
    wins = Counter(map(_winner, range(games)))
    # A board made from edges has no known symmetry, so each square keeps its own score.
    scored, averaged = (floor.simulate(b, games) for b in (board.from_edges(board.edges), board))
    # The error of a count comes from a long run, because a square may not have won yet.
    errors = [sqrt(p * (1 - p) / games) for p in _estimate(_SHOW, floor.Rules()).mean]
    counted = Estimate(tuple(wins[s] / games for s in range(len(board))), tuple(errors), games)
    panels = {"Count winners": counted, "Score each game": scored, "Add symmetry": averaged}
    figure, axes = sheet(136)
    boxes: defaultdict[tuple[str, float], list[Box]] = defaultdict(list)
    for panel, (name, estimate) in enumerate(panels.items()):
        left = 102 * panel
        write(axes, left + 47.5, 7, name, 9, weight="bold")
        for square, chance in enumerate(estimate.mean):
            row, col = divmod(square, _SHOW)
            boxes[_shade(chance, len(board))].append((left + 9.6 * col, 16 + 9.6 * row, 9, 9))
        write(axes, left + 47.5, 120, "Top left corner", 9, color=MUTED)
        write(axes, left + 47.5, 131, _percent(estimate.mean[0], estimate.stderr[0]), 9)
    for (colour, alpha), squares in sorted(boxes.items()):
        fill(axes, squares, colour, alpha)
    return Picture(
        figure,
        f"Three estimates of the 10×10 floor, each from {games:,} games. "
        "Blue squares are above an even share, and orange ones below.",
        alt="Three small heat maps. The first is the most speckled, and the last the smoothest.",
    )


def _tile(
    axes: Axes, corner: tuple[float, float], side: float, chance: float, squares: int
) -> Artist:
    """One square of a heat map, with its chance written on it in per cent."""
    x, y = corner
    font = round(min(16, side / (3 if side < 32 else 3.6)), 1)
    write(axes, x + side / 2, y + side / 2, f"{100 * chance:.2f}", font)
    return fill(axes, [(x + 0.75, y + 0.75, side - 1.5, side - 1.5)], *_shade(chance, squares))


def _shade(chance: float, squares: int) -> tuple[str, float]:
    """Colour compares with an even share, so that it means the same on every board."""
    edge = round(chance * squares - 1, 9)
    return favoured(edge), round(min(0.08 + 1.3 * abs(edge), 0.62), 2)


@lru_cache(maxsize=64)
def _estimate(size: int, rules: floor.Rules) -> Estimate:
    return floor.simulate(floor.Board.grid(size), games=_GAMES, rules=rules)


@cache
def _winner(seed: int) -> int:
    return floor.play(_SHOW_BOARD, seed)[-1].winner


def _percent(chance: float, stderr: float) -> str:
    return f"{with_error(100 * chance, 100 * stderr, digits=1)}%".replace(" ", "\N{NO-BREAK SPACE}")


def _at_most(errors: Sequence[float]) -> str:
    return f"±\N{NO-BREAK SPACE}{ceil(max(errors) * 100_000) / 1000:.3f} at most"

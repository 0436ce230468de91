"""What a reader of tic-tac-toe sees after changing its rule."""

import ast
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from books import chapter, code_cells
from puzzlebook import tictactoe
from puzzlebook.display import tictactoe_pictures

PUZZLES_LINES = "lines = rows + columns + diagonals"
NO_DIAGONALS = {", (1, 1), (1, -1)]": "]"}
TORUS = {"# On a torus: ": ""}
STRAIGHT, DIAGONAL = [(0, 1), (1, 0)], [(1, 1), (1, -1)]


def run(source, names):
    """What a cell shows, if anything."""
    *steps, last = ast.parse(source).body
    if not isinstance(last, ast.Expr):
        return exec(source, names)
    exec(compile(ast.Module(steps, []), "<cell>", "exec"), names)
    return eval(ast.unparse(last), names)


def edited(words, changes):
    """The one cell that has these words, as a reader might change it."""
    [source] = (cell.source for cell in code_cells(chapter("tic-tac-toe")) if words in cell.source)
    for old, new in changes.items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    return source


def by_listing(size, line, xs, directions, wraps):
    """X only, O only, both and neither, from walking out of each square of each layout."""
    board = set(product(range(size), repeat=2))

    def has_line(held):
        if wraps:  # Lay four copies of the board side by side.
            held = {(r + i, c + j) for r, c in held for i, j in product([0, size], repeat=2)}
        return any(
            all((r + i * down, c + i * across) in held for i in range(line))
            for r, c in held
            for down, across in directions
        )

    layouts = map(set, combinations(board, xs))
    tally = Counter((has_line(held), has_line(board - held)) for held in layouts)
    return tally[True, False], tally[False, True], tally[True, True], tally[False, False]


@pytest.mark.parametrize(
    ("lines", "directions", "wraps"),
    [
        ("rows + columns", STRAIGHT, False),
        ("rows + columns + [{0, 4, 8}, {1, 5, 6}, {2, 3, 7}]", [*STRAIGHT, (1, 1)], True),
    ],
)
def test_the_box_follows_a_new_rule_and_the_run_stops_with_a_sentence(lines, directions, wraps):
    names, shown = {}, []
    sources = [cell.source for cell in code_cells(chapter("tic-tac-toe"))]
    start = next(i for i, source in enumerate(sources) if PUZZLES_LINES in source)
    sources[start] = sources[start].replace(PUZZLES_LINES, f"lines = {lines}")
    rest = iter([sources[0], *sources[start:]])
    with pytest.raises(AssertionError, match=r"no longer all agree.* keep the puzzle's rule"):
        for source in rest:
            result = run(source, names)
            shown.append(str(getattr(result, "data", result)))
    wins = by_listing(3, 3, 5, directions, wraps)[0]
    chance = Fraction(wins, 126)
    [box] = (each for each in shown if r"\boxed" in each)
    assert f"X wins in {wins} of the 126" in box and "under a half" not in box
    assert rf"\frac{{{chance.numerator}}}{{{chance.denominator}}}" in box
    assert not any(old in "".join(shown) for old in ("{31}{63}", "49.2", "62 "))

    # A reader who carries on meets the same sentence wherever their lines meet the puzzle's.
    stops = 0
    for source in rest:
        if "new_rule" in source:
            with pytest.raises(AssertionError, match="keep the puzzle's rule"):
                run(source, names)
            stops += 1
        elif "tossed =" in source or "def still_alive" in source:
            run(source, names)
    assert stops == 4


@pytest.mark.parametrize("board", [(3, 3, 5), (4, 3, 5), (4, 4, 11)])
@pytest.mark.parametrize(("diagonals", "wraps"), list(product([True, False], repeat=2)))
def test_your_rule_runs_alone_and_agrees_with_listing_the_layouts(board, diagonals, wraps):
    changes = {"= 3, 3, 5": f"= {board}"}
    changes |= ({} if diagonals else NO_DIAGONALS) | (TORUS if wraps else {})
    picture = run(edited("my_lines", changes), {})
    counts = by_listing(*board, STRAIGHT + DIAGONAL if diagonals else STRAIGHT, wraps)
    assert picture.caption == f"X wins in {counts[0]:,} of the {sum(counts):,} layouts."
    x, o, both, neither = (f"{100 * count / sum(counts):.2f}%" for count in counts)
    assert picture.alt.endswith(f"X only {x}, O only {o}, both {both}, neither {neither}.")


@pytest.mark.parametrize("changes", [{"[(0, 1), (1, 0), ": "["}, {"= 3, 3, 5": "= 3, 4, 5"}])
def test_your_rule_does_not_lose_a_square_that_is_on_no_line(changes):
    with pytest.raises(AssertionError, match="Every square must be on a line"):
        run(edited("my_lines", changes), {})


@pytest.mark.parametrize(("xs", "fewest", "most"), [(2, 0, 5), (10, 7, 13), (19, 16, 20)])
def test_the_slider_offers_only_what_fits_on_the_board(xs, fewest, most):
    slider = run(edited("my_board", {"xs = 10": f"xs = {xs}"}), {})._root
    assert slider["options"] == [str(n) for n in range(fewest, most + 1)]
    assert slider["options"][slider["start"]] == str(xs)


def test_bars_call_a_result_what_the_reader_calls_it():
    games = tictactoe.Outcomes(131_184, 77_904, 0, 46_080)
    assert repr(tictactoe_pictures.bars(games)) == "X wins in 131,184 of the 255,168 cases."
    chances = tictactoe.Outcomes(Fraction(737, 1260), Fraction(121, 420), 0, Fraction(8, 63))
    picture = tictactoe_pictures.bars(chances, of="games")
    assert picture.caption == "X wins in 58.49% of games." and "layouts" not in picture.alt


@pytest.mark.parametrize("parts", [(0, 0, 0, 0), (3, -1, 0, 0), (float("nan"), 1, 0, 0)])
def test_bars_refuse_what_has_no_shares(parts):
    with pytest.raises(ValueError, match="no negative part and a total above 0"):
        tictactoe_pictures.bars(tictactoe.Outcomes(*parts))

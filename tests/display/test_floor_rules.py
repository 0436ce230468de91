"""A reader changes a rule of The Floor: the chapter follows, and its pictures draw the result."""

import ast
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import networkx
import numpy as np
import pytest
import sympy as sp

from books import chapter, code_cells
from puzzlebook import floor
from puzzlebook.display import floor_pictures

SIDES = "(0, -1), (-1, 0)]"
BY_TERRITORY = {"    return 1\n": "    return len(territory)\n"}
DIAGONALS = {SIDES: "(0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]"}
FAIR_CHANCE = "chance = Fraction(1, 2 * len(survivors) * len(opponents))"


def edited(sources, changes):
    for old, new in changes.items():
        assert sum(source.count(old) for source in sources) == 1, old
        sources = [source.replace(old, new) for source in sources]
    return sources


def run(source, names):
    """What a cell shows."""
    *steps, last = ast.parse(source).body
    shows = isinstance(last, ast.Expr)
    exec(compile(ast.Module(steps if shows else [*steps, last], []), "<cell>", "exec"), names)
    return eval(ast.unparse(last), names) if shows else None


def run_all(changes):
    """The prose and formulae that are shown until a check stops the run, and what it says."""
    names, shown = {}, []
    sources = [cell.source for cell in code_cells(chapter("the-floor"))]
    with pytest.raises(AssertionError) as stop:
        for source in edited(sources, changes):
            shown.append(str(getattr(run(source, names), "data", "")))
    return "\n".join(shown), str(stop.value)


def your_turn(changes):
    [source] = edited([code_cells(chapter("the-floor"))[-1].source], changes)
    names = {}
    return run(source, names), names["result"]


def neighbours(size, diagonals):
    places = list(product(range(size), repeat=2))
    reach = (1, 2) if diagonals else (1,)  # The square of the distance.
    return [
        {s for s, (r, c) in enumerate(places) if (r - row) ** 2 + (c - col) ** 2 in reach}
        for row, col in places
    ]


def plain_chances(by_territory=False, diagonals=False, challenger_wins=0.5):
    """On 3×3: carry forward the chance of each map of owners, with every coin tossed."""
    beside, now = neighbours(3, diagonals), {tuple(range(9)): 1.0}
    for _ in range(8):
        later = Counter()
        for owners, chance in now.items():
            for c in set(owners):
                picked = owners.count(c) / 9 if by_territory else 1 / len(set(owners))
                rivals = {owners[t] for s in range(9) if owners[s] == c for t in beside[s]} - {c}
                for o in rivals:
                    for winner, loser, coin in (c, o, challenger_wins), (o, c, 1 - challenger_wins):
                        after = tuple(winner if each == loser else each for each in owners)
                        later[after] += chance * picked / len(rivals) * coin
        now = later
    return [now[(square,) * 9] for square in range(9)]


def plain_wins(games, by_territory=False, diagonals=False):
    """On 10×10: how many games each square wins."""
    beside, random, wins = neighbours(10, diagonals), Random(2), np.zeros(100)
    for _ in range(games):
        rivals = {square: set(others) for square, others in enumerate(beside)}
        taken_by = {}
        while len(rivals) > 1:
            c = random.randrange(100) if by_territory else random.choice(list(rivals))
            while c in taken_by:  # The owner of a random square.
                c = taken_by[c]
            winner, loser = random.sample([c, random.choice(list(rivals[c]))], 2)
            taken_by[loser] = winner
            for rival in rivals.pop(loser):
                rivals[rival].remove(loser)
                if rival != winner:
                    rivals[rival].add(winner)
                    rivals[winner].add(rival)
        wins[winner] += 1
    return wins


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        (
            {FAIR_CHANCE: "chance = Fraction(state.count(c), 2 * len(state) * len(opponents))"},
            {"by_territory": True},
        ),
        (
            {"c, o)] += chance": "c, o)] += 1.2 * chance", "o, c)] += ": "o, c)] += 0.8 * "},
            {"challenger_wins": 0.6},
        ),
    ],
)
def test_the_box_follows_an_edited_round_and_the_check_says_so(changes, rule):
    shown, said = run_all(changes)
    corner = 100 * plain_chances(**rule)[0]
    assert f"You win {corner:.1f}" in shown and "Stand in a corner." in shown
    assert f"{corner:.2f}" in shown and "12.89" not in shown and "You win 12.9" not in shown
    assert said == (
        "The nine chances are no longer the package's. The answer above follows your rule. "
        "The package and the cells below keep the puzzle's rule."
    )


@pytest.mark.slow
def test_the_box_names_the_best_square_under_a_lopsided_rule():
    # Everyone challenges the lowest other player, so the highest is left alone the most.
    shown, _ = run_all({"rivals(board, state, c)\n": "[min(survivors - {c})]\n"})
    assert "Stand on square 9." in shown


def test_your_turn_starts_with_the_puzzles_rule():
    picture, result = your_turn({})
    assert tuple(result) == floor.win_probabilities(floor.Board.grid(3))
    assert "Exact chances" in picture.alt


def test_your_turn_takes_a_floor_with_holes():
    drawn = r'from_text("####\n#..#\n####")'
    _, result = your_turn({"grid(3, 3)": drawn})
    assert result == [Fraction(1, 10)] * 10  # It is a ring.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        (BY_TERRITORY, {"by_territory": True}),
        (DIAGONALS, {"diagonals": True}),
        ({"Fraction(1, 2)": "Fraction(3, 5)"}, {"challenger_wins": 0.6}),
    ],
)
def test_your_turn_solves_a_new_rule_exactly(changes, rule):
    picture, result = your_turn(changes)
    assert sum(result) == 1 and "Exact chances" in picture.alt
    assert list(map(float, result)) == pytest.approx(plain_chances(**rule), abs=1e-12)
    assert changes != BY_TERRITORY or "13.21%" in picture.caption


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "rule"), [(BY_TERRITORY, {"by_territory": True}), (DIAGONALS, {"diagonals": True})]
)
def test_your_turn_simulates_a_new_rule_at_full_size(changes, rule):
    picture, result = your_turn({"grid(3, 3)": "grid(10, 10)", **changes})
    assert "Simulated chances" in picture.alt
    games = 10_000
    counted = plain_wins(games, **rule) / games
    errors = np.hypot(result.stderr, np.sqrt(np.array(result.mean) / games))
    assert 60 < sum(((counted - result.mean) / errors) ** 2) < 150  # Chi-squared, for 100 squares.
    # One square says little, so take each ring of squares together too.
    ring = np.array([min(r, c, 9 - r, 9 - c) for r, c in product(range(10), repeat=2)])
    misses = np.bincount(ring, counted - result.mean) / np.sqrt(np.bincount(ring, errors**2))
    assert max(abs(misses)) < 3


@pytest.mark.parametrize("kind", [float, np.float32, sp.Float])
def test_rough_chances_are_not_called_exact(kind):
    picture = floor_pictures.chances(floor.Board.grid(1, 3), map(kind, [0.131, 0.5, 0.369]))
    assert picture.alt.endswith(". Chances, in per cent.")
    assert next(iter(picture.notes.values())) == "Row 1, column 1: about 13.10%"


@pytest.mark.parametrize("half", [Fraction(1, 2), sp.Rational(1, 2)])
def test_fractions_are_called_exact(half):
    picture = floor_pictures.chances(floor.Board.grid(1, 3), [half, 0, half])
    assert "Exact" in picture.alt and "Row 1, column 1: exactly 1/2" in picture.notes.values()


def test_rounding_does_not_make_a_best_square():
    picture = floor_pictures.chances(floor.Board.grid(1, 2), [0.1 + 0.2, 0.3])
    assert picture.caption.startswith("Everyone has the same chance")


def centres(picture):
    """Where each label's shape is, in steps from the top left: (down, across)."""
    axes = picture.figure.axes[0]
    points = np.array([text.get_position()[::-1] for text in axes.texts[:-1]]).round(6)
    down, across = (np.unique(each, return_inverse=True)[1].tolist() for each in points.T)
    return list(zip(down, across, strict=True))


@pytest.mark.parametrize("borders", ["sides", "diagonals", "torus"])
def test_a_graph_of_rows_and_columns_is_drawn_in_them(borders):
    graph = networkx.grid_2d_graph(3, 4, periodic=borders == "torus")
    if borders == "diagonals":
        graph.add_edges_from(((r, c), (r + 1, c + 1)) for r in range(2) for c in range(3))
    from_one = [((a + 1, b + 1), (c + 1, d + 1)) for (a, b), (c, d) in graph.edges]
    board = floor.Board.from_graph(from_one[::-1])
    picture = floor_pictures.chances(board, [1 / 12] * 12)
    assert centres(picture) == [(row - 1, col - 1) for row, col in board.labels]
    assert bool(picture.figure.axes[0].lines) == (borders == "diagonals")
    assert ("do not touch" in picture.caption) == (borders == "torus")


@pytest.mark.parametrize("far", [(10**9, 0), (0, 1, 2), ("a", "b"), (0.5, 1)])
def test_other_labels_are_not_taken_for_rows_and_columns(far):
    picture = floor_pictures.chances(floor.Board.from_graph([((0, 0), far)]))
    assert "(0, 0)" in [text.get_text() for text in picture.figure.axes[0].texts]

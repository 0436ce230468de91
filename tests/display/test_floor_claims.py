"""What the prose of The Floor claims, checked by other means than the chapter's."""

from itertools import product

import pytest
import sympy as sp

from books import chapter, code_cells
from direct import floor_chances
from puzzlebook import floor
from puzzlebook.display import floor_pictures

BEFORE = "AABC DFFF HHEF GHIF"


def chance_of_g(rows):
    holder = {(r, c): name for r, row in enumerate(rows.split()) for c, name in enumerate(row)}
    names = sorted(set(holder.values()))
    edges = {
        (names.index(holder[a]), names.index(holder[b]))
        for a, b in product(holder, repeat=2)
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 and holder[a] != holder[b]
    }
    return float(floor_chances(len(names), edges)[names.index("G")])


@pytest.mark.slow
def test_a_bystander_loses_by_the_duel_that_is_drawn():
    after = BEFORE.replace("H", "F")
    first, then = chance_of_g(BEFORE), chance_of_g(after)
    assert then < first
    assert floor_pictures.bystander().caption.endswith(f"from {first:.2%} to {then:.2%}.")

    [why] = (cell for cell in code_cells(chapter("the-floor")) if cell.id == "bystander-why")
    words = " ".join(why.outputs[0].data["text/markdown"].split())
    assert f"and has a chance of {chance_of_g(BEFORE.replace('H', 'G')):.1%}" in words
    assert f"the hub, with a chance of {chance_of_g(after.replace('F', 'G')):.1%}" in words


def test_the_whole_edge_beats_an_even_share_from_six_by_six():
    assert min(floor.recorded(floor.Board.grid(5))[:5]) < 1 / 25
    for size in 6, 7, 8:
        run = floor.simulate(floor.Board.grid(size))
        assert min(run.mean[:size]) - 3 * max(run.stderr) > 1 / size**2


@pytest.mark.slow
def test_sympy_finds_the_strips_limit_without_the_swap():
    n, left = sp.symbols("n R", integer=True, positive=True)
    end = sp.gammasimp(sp.Product(1 - 3 / (4 * left), (left, 3, n)).doit() / 2)
    logarithm = sp.expand_log(sp.log(end * n ** sp.Rational(3, 4)))  # Far quicker than `end`.
    limit = sp.exp(sp.limit(logarithm, n, sp.oo))
    [cell] = (cell for cell in code_cells(chapter("the-floor")) if "swaps" in cell.source)
    assert f"&= {sp.latex(limit)} " in cell.outputs[0].data["text/latex"]

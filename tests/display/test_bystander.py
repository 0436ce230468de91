"""The Floor's chapters say that a bystander can lose by a duel, and why."""

from itertools import product

import pytest

from books import chapter, code_cells
from direct import floor_chances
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
    assert f"still has a chance of {chance_of_g(BEFORE.replace('H', 'G')):.1%}" in words
    assert f"the hub, with a chance of {chance_of_g(after.replace('F', 'G')):.1%}" in words

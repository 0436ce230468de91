import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("puzzlebook", {"matplotlib", "sympy", "ipywidgets", "anywidget", "numba", "sphinx"}),
        # MyST-NB loads this one whenever it builds anybody's book.
        ("puzzlebook.book._render", {"matplotlib", "sympy", "anywidget"}),
    ],
)
def test_imports_stay_light(module, unwanted):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in loaded
    assert unwanted.isdisjoint(loaded)


def test_only_a_job_that_needs_numba_loads_it():
    code = """if True:
        import sys
        from puzzlebook.floor import Board, duel_distribution, play, recorded, win_probabilities
        win_probabilities(Board.grid(3)), duel_distribution(Board.grid(3))
        recorded(Board.grid(5)), play(Board.grid(10))
        print("numba" in sys.modules)
        win_probabilities(Board.grid(3, 4))
        print("numba" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\nTrue\n"

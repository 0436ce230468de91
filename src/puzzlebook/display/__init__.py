"""Pictures and explorables that work in JupyterLab, in the built book and in a preview.

>>> def powers(base=2):
...     figure, axes = canvas()
...     axes.plot([base**n for n in range(6)], color=OURS)
...     return Picture(figure, f"The powers of {base} reach {base**5}.")
>>> explore(powers, base=range(1, 6))
The powers of 2 reach 32.
"""

from puzzlebook._moved import moved as _moved
from puzzlebook.display import floor_pictures, guess_who_pictures, tictactoe_pictures
from puzzlebook.display._engine import MUTED, OURS, SHARED, THEIRS, Game, Picture, canvas
from puzzlebook.display._engine.controls import Choice, Slider
from puzzlebook.display._engine.explorable import explore
from puzzlebook.display._engine.formulas import equations, fraction, long_sum, steps, table
from puzzlebook.display._engine.numbers import estimated, percent, plus_or_minus

__all__ = [
    "MUTED",
    "OURS",
    "SHARED",
    "THEIRS",
    "Choice",
    "Game",
    "Picture",
    "Slider",
    "canvas",
    "equations",
    "estimated",
    "explore",
    "floor_pictures",
    "fraction",
    "guess_who_pictures",
    "long_sum",
    "percent",
    "plus_or_minus",
    "steps",
    "table",
    "tictactoe_pictures",
]

_moved(__name__, _picture="_engine.picture", _style="_engine.style")

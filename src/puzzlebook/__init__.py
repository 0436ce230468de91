"""Exact solvers for three probability puzzles: The Floor, random tic-tac-toe and Guess Who.

>>> from puzzlebook import guess_who
>>> guess_who.win_probability(24)
Fraction(5, 9)
"""

from puzzlebook import floor, guess_who, tictactoe
from puzzlebook._checks import TooLargeError
from puzzlebook._estimate import Estimate

__version__ = "0.3.0"
__all__ = ["Estimate", "TooLargeError", "floor", "guess_who", "tictactoe"]

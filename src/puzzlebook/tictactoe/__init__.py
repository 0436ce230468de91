"""Tic-tac-toe, filled at random: who has a line?

The Xs go on squares chosen at random and the Os take the rest. X wins if there is a line of Xs
and no line of Os.
"""

from puzzlebook.tictactoe._board import lines
from puzzlebook.tictactoe._exact import Outcomes, outcomes, outcomes_of
from puzzlebook.tictactoe._simulate import simulate, simulate_by_xs

__all__ = ["Outcomes", "lines", "outcomes", "outcomes_of", "simulate", "simulate_by_xs"]

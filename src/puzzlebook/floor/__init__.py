"""The Floor: who is the last contestant standing?

Each round a survivor is picked at random and challenges a random rival, a survivor whose
territory shares an edge with theirs. The winner of the duel takes the loser's territory.

Read _recurrence.py first: it solves the puzzle in plain Python. _fast/ only does it sooner.

>>> from puzzlebook import floor
>>> floor.win_probabilities(floor.Board.grid(1, 3))
(Fraction(3, 8), Fraction(1, 4), Fraction(3, 8))
"""

from puzzlebook._moved import moved as _moved
from puzzlebook.floor._best_play import BestPlay, best_play
from puzzlebook.floor._board import Board
from puzzlebook.floor._estimate_play import EstimatedPlay, estimate_play
from puzzlebook.floor._exact import duel_distribution, win_probabilities
from puzzlebook.floor._follow import follow
from puzzlebook.floor._play import Duel, play
from puzzlebook.floor._recurrence import standard_form
from puzzlebook.floor._simulate import Rules, simulate
from puzzlebook.floor._stored import Followed, followed, graphs_solved, has_record, recorded

__all__ = [
    "BestPlay",
    "Board",
    "Duel",
    "EstimatedPlay",
    "Followed",
    "Rules",
    "best_play",
    "duel_distribution",
    "estimate_play",
    "follow",
    "followed",
    "graphs_solved",
    "has_record",
    "play",
    "recorded",
    "simulate",
    "standard_form",
    "win_probabilities",
]

_moved(__name__, _choices="_best_play", _followed="_stored", _recorded="_stored")

"""Guess Who: perfect play, and matches between strategies.

A position is (mine, theirs): the number of candidates left on the board of the player to move,
and on the opponent's. A turn is a guess, which ends the game either way, or a question. With
c = mine and d = theirs, the mover's chance is

    W(c, d) = max(1/c, max over k of [k/c (1 − W(d, k)) + (c − k)/c (1 − W(d, c − k))]).

Under `rules="riddler"`, a player with one candidate still needs a turn to guess. Under
`rules="race"` they have won already, so W(c, 1) = 0.

There a question may make any split. With a `Deck`, it must be about one feature of the faces.
"""

from puzzlebook.guess_who._deck import Deck
from puzzlebook.guess_who._guarantees import classic_guarantees
from puzzlebook.guess_who._match import match
from puzzlebook.guess_who._moves import Ask, Guess
from puzzlebook.guess_who._strategies import halving, last_ditch, one_at_a_time, optimal
from puzzlebook.guess_who._values import best_moves, best_reply, move_values, win_probability

__all__ = [
    "Ask",
    "Deck",
    "Guess",
    "best_moves",
    "best_reply",
    "classic_guarantees",
    "halving",
    "last_ditch",
    "match",
    "move_values",
    "one_at_a_time",
    "optimal",
    "win_probability",
]

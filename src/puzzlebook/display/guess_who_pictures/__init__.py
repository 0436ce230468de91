"""Pictures for Guess Who."""

from puzzlebook._moved import moved as _moved
from puzzlebook.display.guess_who_pictures._adviser import adviser
from puzzlebook.display.guess_who_pictures._by_looks import (
    adviser_by_looks,
    deck_editor,
    game_by_looks,
    line_up,
    questions,
)
from puzzlebook.display.guess_who_pictures._faces import two_questions
from puzzlebook.display.guess_who_pictures._game import game
from puzzlebook.display.guess_who_pictures._move_charts import openings, race, tournament
from puzzlebook.display.guess_who_pictures._position_maps import groups, move_map, secrets

__all__ = [
    "adviser",
    "adviser_by_looks",
    "deck_editor",
    "game",
    "game_by_looks",
    "groups",
    "line_up",
    "move_map",
    "openings",
    "questions",
    "race",
    "secrets",
    "tournament",
    "two_questions",
]

_moved(__name__, _game_and_adviser="_adviser")

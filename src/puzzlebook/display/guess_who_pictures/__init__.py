"""Pictures for Guess Who."""

from puzzlebook.display.guess_who_pictures._charts import openings, race, tournament
from puzzlebook.display.guess_who_pictures._faces import two_questions
from puzzlebook.display.guess_who_pictures._games import adviser, game
from puzzlebook.display.guess_who_pictures._maps import groups, move_map, secrets

__all__ = [
    "adviser",
    "game",
    "groups",
    "move_map",
    "openings",
    "race",
    "secrets",
    "tournament",
    "two_questions",
]

"""An adviser for a real game. Its script looks up each move's size here, and draws the faces."""

from typing import Any

from puzzlebook._checks import TooLargeError, whole_number
from puzzlebook.display._engine import Picture, as_game
from puzzlebook.display.guess_who_pictures._move_charts import openings
from puzzlebook.display.guess_who_pictures._rules import best_of
from puzzlebook.display.guess_who_pictures._words import in_full, name_moves
from puzzlebook.guess_who import Ask, move_values, win_probability


def adviser(most: int = 40) -> Picture:
    """The best moves for any position that the reader enters, and the question put into words.

    Positions up to (most, most) are worked out in advance. JupyterLab reaches 1,024.
    """
    counts = range(1, whole_number("most", most, 24, 64) + 1)
    tables = {
        rules: [[_advice([rules, c, d]) for d in counts] for c in counts]
        for rules in ("riddler", "race")
    }
    return as_game(openings(24), "adviser", _advice, **tables)


def _advice(question: list[Any]) -> list[object]:
    """The size of the most even best question, every best move in words, and the chance."""
    rules, mine, theirs = question
    try:
        values = move_values(mine, theirs, rules=rules)
    except TooLargeError:
        raise ValueError("The adviser stops at 1,024 faces.") from None
    if not values:  # The race is over.
        return [None, "", in_full(win_probability(mine, theirs, rules=rules))]
    best = best_of(values)
    size = best[-1].size if isinstance(best[-1], Ask) else 0
    return [size, name_moves(best), in_full(values[best[-1]])]

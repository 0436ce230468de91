"""A game to play, and an adviser for a real one. Their scripts look everything up in this data."""

from fractions import Fraction
from itertools import product
from typing import Any

from puzzlebook._checks import whole_number
from puzzlebook._format import Json
from puzzlebook.display._picture import Game, Picture
from puzzlebook.display.guess_who_pictures._charts import openings
from puzzlebook.display.guess_who_pictures._faces import FACES, board_of, cast_of
from puzzlebook.display.guess_who_pictures._words import in_full, named
from puzzlebook.guess_who import Ask, best_moves, halving, optimal, win_probability
from puzzlebook.guess_who._moves import Strategy, checked
from puzzlebook.guess_who._tables import MAX_CANDIDATES, against
from puzzlebook.guess_who._values import best_of, values_at


def game() -> Picture:
    """A game of 24 faces, against the perfect player or a halver. Without scripts, the board."""
    opponents = {"a perfect player": optimal, "a halver": halving}
    return Game(
        board_of(FACES),
        f"A board of {len(FACES)} faces.",
        alt=f"Cartoon faces, from {FACES[0].name} to {FACES[-1].name}.",
        name="faces",
        data={
            **cast_of(FACES),
            "opponents": [{"name": name, **_turns(plays)} for name, plays in opponents.items()],
        },
    )


def adviser(most: int = 40) -> Picture:
    """The best moves for any position that the reader enters, and the question put into words.

    Positions up to (most, most) are worked out in advance. JupyterLab reaches 1,024.
    """
    counts = range(1, whole_number("most", most, 24, 64) + 1)
    tables = {
        rules: [[_advice([rules, c, d]) for d in counts] for c in counts]
        for rules in ("riddler", "race")
    }
    still = openings(24)
    return Game(
        still.figure, still.caption, alt=still.alt, name="adviser", data=tables, answer=_advice
    )


def _turns(opponent: Strategy) -> Json:
    """Your chances at each position that this opponent can reach, if you play your best later."""
    n, size_of_question = len(FACES), checked("opponent", opponent)
    their_wins = against(size_of_question, n, n, race=False)
    reached = {n}
    for d, c in product(range(n, 0, -1), range(1, n + 1)):
        if d in reached and (size := size_of_question(d, c)):
            reached |= {size, d - size}
    yours, theirs = {}, {}
    for c, d in product(range(1, n + 1), sorted(reached)):
        values = values_at(c, d, their_wins)
        yours[f"{c} {d}"] = {
            "chances": list(map(_percent, values.values())),
            "best": named(best_of(values)),
        }
        chance = 1 - Fraction(int(their_wins[d, c]), c * d)
        theirs[f"{c} {d}"] = {"size": size_of_question(d, c), "chance": _percent(chance)}
    return {"yours": yours, "theirs": theirs}


def _advice(question: list[Any]) -> list[object]:
    rules, mine, theirs = question
    if max(mine, theirs) > MAX_CANDIDATES:
        raise ValueError(f"The adviser stops at {MAX_CANDIDATES:,} faces.")
    best = best_moves(mine, theirs, rules=rules)
    size = None if not best else best[-1].size if isinstance(best[-1], Ask) else 0
    return [size, named(best), in_full(win_probability(mine, theirs, rules=rules))]


def _percent(chance: Fraction) -> float:
    return round(float(100 * chance), 3)

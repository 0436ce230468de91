"""A game against the computer. Its script looks every chance up in this data."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from puzzlebook._format import Json
from puzzlebook.display._engine import Picture
from puzzlebook.display.guess_who_pictures._faces import FACES, board_game
from puzzlebook.display.guess_who_pictures._rules import best_of
from puzzlebook.display.guess_who_pictures._words import name_moves
from puzzlebook.guess_who import Ask, Guess, best_reply, halving, optimal


def game() -> Picture:
    """A game of 24 faces, against the perfect player or a halver. Without scripts, the board."""
    opponents = {"a perfect player": optimal, "a halver": halving}
    data = {
        "faces": [face._asdict() for face in FACES],
        "opponents": [{"name": name, **_turns(plays)} for name, plays in opponents.items()],
    }
    return board_game(FACES, f"A board of {len(FACES)} faces.", "faces", data)


def _turns(opponent: Callable[[int, int], Guess | Ask]) -> Json:
    """Your chances at each position that this opponent can reach, if you play your best later."""
    your_values, n = best_reply(opponent).move_values, len(FACES)
    yours, theirs, reached = {}, {}, {n}
    for d, c in product(range(n, 0, -1), repeat=2):
        if d not in reached:
            continue
        values = your_values(c, d)
        best = best_of(values)
        yours[f"{c} {d}"] = {"chances": [*map(_percent, values.values())], "best": name_moves(best)}
        size, chance = 0, 1 - Fraction(1, d)
        if isinstance(move := opponent(d, c), Ask):
            size, parts = move.size, (move.size, d - move.size)
            chance = sum(k * max(your_values(c, k).values()) for k in parts) / Fraction(d)
            reached.update(parts)
        theirs[f"{c} {d}"] = {"size": size, "chance": _percent(chance)}
    return {"yours": yours, "theirs": theirs}


def _percent(chance: Fraction) -> float:
    return round(float(100 * chance), 3)

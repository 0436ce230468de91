"""Moves and chances, in words."""

from collections.abc import Sequence
from fractions import Fraction

from puzzlebook.guess_who import Ask, Guess

_MOST_NAMED = 3  # Of a reader's own moves.


def in_full(value: Fraction | float) -> str:
    """A float may be rough, so it gets no fraction."""
    return f"about {value:.2%}" if isinstance(value, float) else f"{value} ({float(value):.2%})"


def name_moves(moves: Sequence[object]) -> str:
    """Such as "guess", "ask about 4 or 6" or "ask about 8 to 12". Other moves print themselves."""
    sizes = [move.size for move in moves if isinstance(move, Ask)]
    others = [str(move) for move in moves if not isinstance(move, Ask | Guess)]
    names = ["guess"] if Guess() in moves else []
    if len(sizes) > 2 and sizes == list(range(sizes[0], sizes[-1] + 1)):
        names.append(f"ask about {sizes[0]} to {sizes[-1]}")
    elif sizes:
        most = ", ".join(map(str, sizes[:-1]))
        names.append(f"ask about {most} or {sizes[-1]}" if most else f"ask about {sizes[-1]}")
    if len(others) > _MOST_NAMED:
        others[_MOST_NAMED - 1 :] = [f"{len(others) - _MOST_NAMED + 1} others"]
    return " or ".join(names + others)

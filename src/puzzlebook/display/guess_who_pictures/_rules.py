"""Each move's chance, under the book's rules or a reader's own."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from numbers import Rational
from typing import Any, TypeVar

from puzzlebook._checks import check_type, probability, short_repr
from puzzlebook.guess_who import move_values

Move = TypeVar("Move")
Chance = Fraction | float
Rules = str | Callable[[int, int], Mapping[Any, Any]]

_ROUNDING = 1e-12  # Floats that differ by less are the same chance.


def values_at(mine: int, theirs: int, rules: Rules) -> Mapping[Any, Chance]:
    """Each move and its chance. A game that is over has none. A float stays a float."""
    if rules in ("riddler", "race"):
        return move_values(mine, theirs, rules=str(rules))
    if not callable(rules):
        raise (ValueError if isinstance(rules, str) else TypeError)(
            "rules must be 'riddler', 'race', or a function from (mine, theirs) to each move's "
            f"chance, not {short_repr(rules)}"
        )
    values, call = rules(mine, theirs), f"rules({mine}, {theirs})"
    check_type(call, values, Mapping, "a dict from each move to its chance")
    return {move: _chance(f"{call}[{move!r}]", value) for move, value in values.items()}


def best_of(values: Mapping[Move, Chance]) -> list[Move]:
    most = max(values.values())
    if isinstance(most, float):
        most -= _ROUNDING
    return [move for move, value in values.items() if value >= most]


def _chance(name: str, value: Any) -> Chance:
    if isinstance(value, float) and -_ROUNDING < value < 1 + _ROUNDING:
        return max(0.0, float(value))
    chance = probability(name, value)
    return chance if isinstance(value, Rational) else float(chance)

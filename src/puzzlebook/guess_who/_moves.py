"""Moves, and the checks on positions, rules and strategies."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlebook._checks import TooLargeError, one_of, short_repr, whole_number

MAX_CANDIDATES = 10**100


@dataclass(frozen=True)
class Guess:
    """Name one candidate, drawn at random: right wins, wrong loses."""


@dataclass(frozen=True)
class Ask:
    """Ask a question whose answer is yes for `size` of the candidates, drawn at random."""

    size: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", whole_number("size", self.size, 1))

    def __repr__(self) -> str:
        return f"Ask({self.size})"


Move = Guess | Ask
Strategy = Callable[[int, int], Move]


def candidates(name: str, value: object) -> int:
    count = whole_number(name, value, 1)
    if count > MAX_CANDIDATES:
        raise TooLargeError(f"{name} must be at most 10**100 candidates, not {short_repr(count)}")
    return count


def position(mine: object, theirs: object) -> tuple[int, int]:
    return candidates("mine", mine), candidates("theirs", mine if theirs is None else theirs)


def is_race(rules: object) -> bool:
    return one_of("rules", rules, "riddler", "race") == "race"


def checked(name: str, strategy: Strategy) -> Callable[[int, int], int]:
    """The strategy as a function that gives a legal question's size, or 0 for a guess."""
    if not callable(strategy):
        raise TypeError(
            f"{name} must be a function from (mine, theirs) to a move, such as guess_who.halving, "
            f"not {short_repr(strategy)}"
        )

    def size(mine: int, theirs: int) -> int:
        move = strategy(mine, theirs)
        if isinstance(move, Guess):
            return 0
        if isinstance(move, Ask) and move.size < mine:
            return move.size
        allowed = f"Guess(), or Ask(size) with size from 1 to {short_repr(mine - 1)}"
        raise (ValueError if isinstance(move, Ask) else TypeError)(
            f"{name} returned {short_repr(move)} at ({short_repr(mine)}, {short_repr(theirs)}), "
            f"where a move must be {allowed if mine > 1 else 'Guess()'}"
        )

    return size

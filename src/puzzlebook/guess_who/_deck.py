"""Guess Who by looks: a question must be about one feature of the faces."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from os import PathLike
from typing import Any, TextIO

from puzzlebook._checks import TooLargeError, shown
from puzzlebook._frozen import Frozen
from puzzlebook.guess_who._deck_solver import MAX_FACES, Solution, solve
from puzzlebook.guess_who._moves import Guess, is_race
from puzzlebook.guess_who._read_csv import read_faces

Names = Iterable[str] | None

# The majority reading of six public tables, which docs/decks.md credits. Editions differ.
_CLASSIC = {
    "bald": "Bill Herman Richard Sam Tom",
    "beard": "Bill David Philip Richard",
    "big nose": "Anne Bernard Herman Max Peter Robert",
    "black hair": "Alex Anne Max Philip Tom",
    "blond hair": "Anita Charles David Eric Joe",
    "blue eyes": "Alfred Anita Peter Robert Tom",
    "brown hair": "Bernard Maria Richard Robert",
    "earrings": "Anne Maria",
    "facial hair": "Alex Alfred Bill Charles David Max Philip Richard",
    "female": "Anita Anne Claire Maria Susan",
    "glasses": "Claire Joe Paul Sam Tom",
    "hat": "Bernard Claire Eric George Maria",
    "moustache": "Alex Alfred Charles Max Richard",
    "red cheeks": "Anita Bill Philip Robert Susan",
    "red hair": "Alfred Bill Claire Frans Herman",
    "white hair": "George Paul Peter Sam Susan",
}


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """Faces, each with a name and a set of features.

    A turn is a guess, or a question about one feature that splits the mover's candidates. Faces
    with the same features can be told apart only by a guess.

    A position is (mine, theirs): the names still standing on the board of the player to move, and
    on the opponent's. For either, None means the whole deck.

    >>> deck = Deck({"Ann": {"hat", "glasses"}, "Bob": {"hat"}, "Cy": {"beard"}, "Di": set()})
    >>> deck.win_probability(), deck.best_moves()
    (Fraction(9, 16), ('beard', 'glasses'))
    """

    faces: Mapping[str, frozenset[str]]

    def __init__(self, faces: Mapping[str, Iterable[str]]) -> None:
        if not isinstance(faces, Mapping):
            raise TypeError(
                "faces must map each name to its features, as in {'Ann': {'hat'}, 'Bob': set()}, "
                f"not {shown(faces)}"
            )
        if len(faces) > MAX_FACES:
            raise TooLargeError(
                f"a deck can have at most {MAX_FACES} faces, not {len(faces):,}: if a question may "
                "make any split, use guess_who.win_probability"
            )
        if not _words("the names in faces", faces.keys()):
            raise ValueError("faces must have at least one face")
        looks = {name: _words(f"the features of {name!r}", has) for name, has in faces.items()}
        object.__setattr__(self, "faces", Frozen(looks))

    @staticmethod
    @cache
    def classic() -> "Deck":
        """The 24 faces of Milton Bradley's game, with 16 features.

        >>> Deck.classic().win_probability(), Deck.classic().best_moves()
        (Fraction(55, 96), ('facial hair',))
        """
        who = {feature: names.split() for feature, names in _CLASSIC.items()}
        names = sorted({name for names in who.values() for name in names})
        return Deck({name: {feature for feature in who if name in who[feature]} for name in names})

    @classmethod
    def from_csv(cls, path: str | PathLike[str] | TextIO) -> "Deck":
        r"""A deck from a path or an open text file, with a row a face and a column a feature.

        A column of yes and no is one feature. Any other has a feature for each of its values.

        >>> from io import StringIO
        >>> Deck.from_csv(StringIO("name, hat, hair \n Ann, yes, red \n Bob, no, grey")).features
        ('hair: grey', 'hair: red', 'hat')
        """
        return cls(read_faces(path))

    @property
    def names(self) -> tuple[str, ...]:
        """The names, in the order in which they were given."""
        return tuple(self.faces)

    @property
    def features(self) -> tuple[str, ...]:
        """Every feature that some face has, sorted."""
        return tuple(self._having)

    def win_probability(
        self, mine: Names = None, theirs: Names = None, rules: str = "riddler"
    ) -> Fraction:
        """The chance that the player to move wins, if both play perfectly."""
        race, a, b = is_race(rules), self._standing("mine", mine), self._standing("theirs", theirs)
        return Fraction(self._solution(a, b, race).wins(a, b), a.bit_count() * b.bit_count())

    def move_values(
        self, mine: Names = None, theirs: Names = None, rules: str = "riddler"
    ) -> Mapping[Guess | str, Fraction]:
        """The mover's chance after each move, if both play perfectly from then on.

        The guess comes first, then each feature that splits `mine`. A race that is over has no
        moves.

        >>> dict(Deck.classic().move_values({"Alex", "Max"}, {"Paul", "Peter", "Sam"}))
        {Guess(): Fraction(1, 2), 'big nose': Fraction(2, 3)}
        """
        race, a, b = is_race(rules), self._standing("mine", mine), self._standing("theirs", theirs)
        if race and 1 in (a.bit_count(), b.bit_count()):
            return Frozen({})
        wins, games = self._solution(a, b, race).wins, a.bit_count() * b.bit_count()
        values: dict[Guess | str, Fraction] = {Guess(): Fraction(1, a.bit_count())}
        for feature, having in self._having.items():
            if (yes := a & having) and (no := a & ~having):
                values[feature] = Fraction(games - wins(b, yes) - wins(b, no), games)
        return Frozen(values)

    def best_moves(
        self, mine: Names = None, theirs: Names = None, rules: str = "riddler"
    ) -> tuple[Guess | str, ...]:
        """Every move with the highest chance, in the order of `move_values`."""
        values = self.move_values(mine, theirs, rules)
        best = max(values.values(), default=None)
        return tuple(move for move, value in values.items() if value == best)

    def __hash__(self) -> int:
        return hash(frozenset(self.faces.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self.faces),)  # A copy leaves the solved tables behind.

    def __repr__(self) -> str:
        return f"Deck({len(self.faces)} faces, {len(self.features)} features)"

    @cached_property
    def _bits(self) -> dict[str, int]:
        return {name: 1 << place for place, name in enumerate(self.faces)}

    @cached_property
    def _having(self) -> dict[str, int]:
        """The set of faces that has each feature."""
        return {
            feature: sum(bit for name, bit in self._bits.items() if feature in self.faces[name])
            for feature in sorted(frozenset().union(*self.faces.values()))
        }

    @cached_property
    def _solved(self) -> dict[bool, Solution]:
        """The largest solution so far under each rule. It serves the rest of that game."""
        return {}

    def _solution(self, mine: int, theirs: int, race: bool) -> Solution:
        kept = self._solved.get(race)
        if kept and mine in kept.kind_of and theirs in kept.kind_of:
            return kept
        solution = solve(self._having.values(), mine, theirs, race)
        if not kept or len(solution.kind_of) > len(kept.kind_of):
            self._solved[race] = solution
        return solution

    def _standing(self, argument: str, names: Names) -> int:
        standing = _words(argument, self.names if names is None else names)
        if not standing:
            raise ValueError(f"{argument} must have at least one name, or be None for everyone")
        if unknown := sorted(standing.difference(self.faces)):
            raise ValueError(
                f"{argument} has {shown(unknown[0])}, who is not in this deck. "
                f"Its names are {', '.join(self.faces)}"
            )
        return sum(self._bits[name] for name in standing)


def _words(what: str, value: object) -> frozenset[str]:
    # A string would be read as its letters, and {"hat": False} as having a hat.
    if isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        raise TypeError(f"{what} must be a set or list of strings, not {shown(value)}")
    words = list(value)
    for word in words:
        if not isinstance(word, str):
            raise TypeError(f"{what} must be strings, not {shown(word)}")
        if not word.strip():
            raise ValueError(f"{what} must not include the blank {word!r}")
    return frozenset(words)

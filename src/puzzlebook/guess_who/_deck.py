"""Guess Who by looks: a question must be about one feature of the faces."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from html import escape
from io import StringIO
from os import PathLike
from pathlib import Path
from typing import Any, TextIO

from puzzlebook._checks import TooLargeError, check_type, listed, short_repr
from puzzlebook._files import read_text, write_whole
from puzzlebook._frozen import Frozen
from puzzlebook.guess_who._deck_solver import MAX_FACES, Solution
from puzzlebook.guess_who._doubts import Arguments
from puzzlebook.guess_who._moves import Guess, is_race
from puzzlebook.guess_who._read_csv import read_faces
from puzzlebook.guess_who._table import write_table

Names = Iterable[str] | None


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """Faces, each with a name and a set of features.

    A turn is a guess, or a question about one feature that splits the mover's candidates. Faces
    with the same features can be told apart only by a guess.

    A position is (mine, theirs): the names still standing on the board of the player to move, and
    on the opponent's. For either, None means the whole deck.

    The chances are exact between players who have a pack each, and make no use of their own card.
    One who knows what the other will ask can do better: see `classic_guarantees`.

    >>> deck = Deck({"Ann": {"hat", "glasses"}, "Bob": {"hat"}, "Cy": {"beard"}, "Di": set()})
    >>> deck.win_probability(), deck.best_moves()
    (Fraction(9, 16), ('beard', 'glasses'))
    """

    faces: Mapping[str, frozenset[str]]
    _order = ()  # Of the features, in the file that it was read from.

    def __init__(self, faces: Mapping[str, Iterable[str]]) -> None:
        if not isinstance(faces, Mapping):
            raise TypeError(
                "faces must map each name to its features, as in {'Ann': {'hat'}, 'Bob': set()}, "
                f"not {short_repr(faces)}"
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
        """The 24 faces of Milton Bradley's game, with 16 features. Editions differ."""
        table = Path(__file__).parent / "data" / "classic.csv"
        return Deck.from_csv(StringIO(table.read_text(encoding="utf-8")))

    @classmethod
    def from_csv(
        cls,
        path: str | PathLike[str] | TextIO,
        names: str | None = None,
        ignore: Iterable[str] = (),
        features: Iterable[str] = (),
    ) -> "Deck":
        r"""A deck from a path or an open text file, with a row a face and a column a feature.

        A column of yes and no is one feature. Any other has a feature for each of its values.
        `names` is the heading over the names. `ignore` lists headings to leave out, and `features`
        those to use, however they look. A table in doubt is refused, with the arguments to pass.

        >>> Deck.from_csv(StringIO("name, hat, hair \n Ann, yes, red \n Bob, no, grey")).features
        ('hair: grey', 'hair: red', 'hat')
        """
        check_type("names", names, str | None, "the heading over the names")
        skipped, used = _strings("ignore", ignore), _strings("features", features)
        faces, columns = read_faces(read_text(path), Arguments(names, tuple(skipped), tuple(used)))
        deck = cls(faces)
        order = tuple(each for each in dict.fromkeys(columns) if each in deck._having)
        object.__setattr__(deck, "_order", order)
        return deck

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write a file that a spreadsheet opens, and that `from_csv` reads as an equal deck."""
        text = write_table(self.faces, self._order or self.features)
        if self.from_csv(StringIO(text)) != self:
            raise ValueError("a file would lose the odd spaces in these names: retype them")
        write_whole(Path(path), text.encode("utf-8-sig"))

    @property
    def names(self) -> tuple[str, ...]:
        """The names, in the order in which they were given."""
        return tuple(self.faces)

    @property
    def features(self) -> tuple[str, ...]:
        """Every feature that some face has, sorted."""
        return tuple(self._having)

    @cached_property
    def questions(self) -> tuple[str, ...]:
        """The features, less any that repeats another of its column: "sex: m", after "sex: f"."""
        everyone = self._set_of(self.faces)
        first: dict[tuple[str, int], str] = {}
        for feature, having in self._having.items():
            first.setdefault((feature.partition(": ")[0], min(having, everyone ^ having)), feature)
        return tuple(first.values())

    def win_probability(
        self, mine: Names = None, theirs: Names = None, rules: str = "riddler"
    ) -> Fraction:
        """The chance that the player to move wins, if both take the best moves."""
        race, a, b = is_race(rules), self._standing("mine", mine), self._standing("theirs", theirs)
        wins = self._solution(a, b, race).wins(a, b)
        return Fraction(wins, a.bit_count() * b.bit_count())

    def move_values(
        self, mine: Names = None, theirs: Names = None, rules: str = "riddler"
    ) -> Mapping[Guess | str, Fraction]:
        """The mover's chance after each move, if both take the best moves from then on.

        The guess comes first, then each feature that splits `mine`. A race that is over has no
        moves.

        >>> dict(Deck.classic().move_values({"Alex", "Max"}, {"Paul", "Peter", "Sam"}))
        {Guess(): Fraction(1, 2), 'big nose': Fraction(2, 3)}
        """
        race, a, b = is_race(rules), self._standing("mine", mine), self._standing("theirs", theirs)
        if race and 1 in (a.bit_count(), b.bit_count()):
            return Frozen({})
        wins = self._solution(a, b, race).wins
        games = a.bit_count() * b.bit_count()
        values: dict[Guess | str, Fraction] = {Guess(): Fraction(1, a.bit_count())}
        for feature, having in self._having.items():
            if (yes := a & having) and (no := a & ~having):
                values[feature] = Fraction(games - wins(b, yes) - wins(b, no), games)
        return Frozen(values)

    def best_moves(
        self, mine: Names = None, theirs: Names = None, rules: str = "riddler"
    ) -> tuple[Guess | str, ...]:
        """The guess, or each of `questions`, that has the highest chance."""
        values = self.move_values(mine, theirs, rules)
        best = max(values.values(), default=None)
        moves: list[Guess | str] = [Guess(), *self.questions]
        return tuple(move for move in moves if move in values and values[move] == best)

    def __hash__(self) -> int:
        return hash(frozenset(self.faces.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy leaves the solved tables behind.
        return type(self), (dict(self.faces),), {"_order": self._order}

    def __repr__(self) -> str:
        return f"Deck({len(self.faces)} faces, {len(self.features)} features)"

    def _repr_html_(self) -> str:
        head = "".join(f"<th>{escape(text)}</th>" for text in (repr(self), *self.features))
        rows = [f"<thead><tr>{head}</tr></thead>"]
        for name, has in self.faces.items():
            ticks = "".join(f"<td>{'✓' if each in has else ''}</td>" for each in self.features)
            rows.append(f"<tr><th>{escape(name)}</th>{ticks}</tr>")
        return f'<table class="mathjax_ignore">{"".join(rows)}</table>'

    def _set_of(self, names: Container[str]) -> int:
        return sum(1 << place for place, name in enumerate(self.faces) if name in names)

    @cached_property
    def _having(self) -> dict[str, int]:
        """The set of faces that has each feature."""
        return {
            feature: self._set_of({name for name, has in self.faces.items() if feature in has})
            for feature in sorted(frozenset().union(*self.faces.values()))
        }

    @cached_property
    def _solved(self) -> dict[bool, list[Solution]]:
        """Under each rule, the largest solution so far, and the latest. Each serves a game."""
        return {False: [], True: []}

    def _solution(self, mine: int, theirs: int, race: bool) -> Solution:
        kept = self._solved[race]
        if fitting := [each for each in kept if mine in each.kind_of and theirs in each.kind_of]:
            return fitting[0]
        # Only the largest stays, so that no more than two tables are in memory at once.
        kept[:] = sorted(kept, key=lambda each: len(each.kind_of))[-1:]
        kept.append(Solution(self._having.values(), mine, theirs, race))
        return kept[-1]

    def _standing(self, argument: str, names: Names) -> int:
        standing = _words(argument, self.names if names is None else names)
        if not standing:
            raise ValueError(f"{argument} must have at least one name, or be None for everyone")
        if unknown := sorted(standing.difference(self.faces)):
            deck = ", ".join(self.faces)
            raise ValueError(
                f"{argument} has {short_repr(unknown[0])}, who is not in the deck: {deck}"
            )
        return self._set_of(standing)


def _strings(what: str, value: object) -> list[str]:
    words = listed(what, value, "a set or list of strings", 10**6, may_be_empty=True)
    for word in words:
        check_type(what, word, str, "strings")
    return words


def _words(what: str, value: object) -> frozenset[str]:
    words = _strings(what, value)
    for word in words:
        if not word.strip():
            raise ValueError(f"{what} must not include the blank {word!r}")
    return frozenset(words)

"""A doubt about a deck's file, and the arguments of `Deck.from_csv` that settle it."""

from typing import Literal, NamedTuple

Argument = Literal["names", "ignore", "features"]


class Doubt(NamedTuple):
    words: str
    heading: str | None = None  # Of the column in doubt.
    argument: Argument | None = None  # Where that heading should go. If None, mend the file.
    other: Argument | None = None  # Where else it would make sense.
    sideways: Literal["likely", "possible"] | None = None  # That each face has a column.


class Arguments(NamedTuple):
    names: str | None = None
    ignore: tuple[str, ...] = ()
    features: tuple[str, ...] = ()

    def putting(self, heading: str, argument: Argument) -> "Arguments":
        """These arguments, with the heading in that one, and not in the other list."""
        if argument == "names":
            return self._replace(names=heading)
        ignore = tuple(each for each in self.ignore if each != heading)
        features = tuple(each for each in self.features if each != heading)
        if argument == "ignore":
            return Arguments(self.names, (*ignore, heading), features)
        return Arguments(self.names, ignore, (*features, heading))

    def __str__(self) -> str:
        """As they would be typed in the call."""
        typed = [] if self.names is None else [f"names={self.names!r}"]
        if self.ignore:
            typed.append(f"ignore={list(self.ignore)}")
        if self.features:
            typed.append(f"features={list(self.features)}")
        return ", ".join(typed)

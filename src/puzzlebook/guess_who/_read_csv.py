"""Reads a deck. A word may let a table in, but only its structure can put it in doubt."""

from puzzlebook._checks import short_repr
from puzzlebook.guess_who._doubts import Arguments, Doubt
from puzzlebook.guess_who._judge import columns_to_read, every_doubt, gives_a_deck
from puzzlebook.guess_who._read_features import features_in
from puzzlebook.guess_who._table import Faces, Table, read_own_file, split_columns, unescape

_MOST_LISTED = 12  # Of the doubts in one refusal. Its arguments settle the rest too.


def read_faces(text: str, given: Arguments) -> Faces:
    """Whatever could be read in two ways is refused, with a remedy."""
    table = split_columns(text)
    headings = [column[0] for column in table.columns]
    if unknown := {given.names, *given.ignore, *given.features} - {None, *headings}:
        raise ValueError(f"{unknown.pop()!r} is not one of the headings, {headings}")
    if given.names is None and not given.ignore and (own := read_own_file(table.columns, text)):
        return own
    doubts, needed = every_doubt(table, given)
    if doubts:
        raise ValueError(_refusal(table, doubts, given, needed))
    people, columns = columns_to_read(table, given)
    found = [features_in(column) for column in columns]
    faces = {unescape(name): set(has) - {""} for name, *has in zip(people[1:], *found, strict=True)}
    return faces, [feature for each in found for feature in sorted(set(each) - {""})]


def _refusal(table: Table, doubts: list[Doubt], given: Arguments, needed: Arguments) -> str:
    """Every doubt, and then each whole set of arguments that would do, the likeliest first."""
    sideways = next((doubt for doubt in doubts if doubt.sideways), None)
    if sideways and sideways.sideways == "likely":
        words = f"{sideways.words}: {_swap(table, given)}"
        if needed.names is None or not gives_a_deck(table, needed):
            return words
        names = columns_to_read(table, needed)[0][1:]
        return f"{words}\nIf the faces are {short_repr(names)}, pass {needed}"
    lines = ["the table is in doubt:"]
    if len(doubts) <= _MOST_LISTED:
        lines += [f"- {doubt.words}{_other_way(table, doubt, needed)}" for doubt in doubts]
    else:
        lines += [f"- {doubt.words}" for doubt in doubts[:_MOST_LISTED]]
        lines.append(f"- and {len(doubts) - _MOST_LISTED} more")
    to_mend = [doubt for doubt in doubts if not doubt.argument]
    if needed != given:
        lines.append(f"Mend the file, and pass {needed}" if to_mend else f"Pass {needed}")
    without = needed
    for doubt in to_mend:
        if doubt.heading is not None:
            without = without.putting(doubt.heading, "ignore")
    if without != needed and gives_a_deck(table, without):
        lines.append(f"Or, to leave out the columns that need mending, pass {without}")
    if sideways:
        lines.append(f"If each face has a column, {_swap(table, given)}")
    return "\n".join(lines)


def _other_way(table: Table, doubt: Doubt, needed: Arguments) -> str:
    """The less likely way to settle this doubt, if it gives a deck."""
    heading, other = doubt.heading or "", doubt.other
    if not other or not gives_a_deck(table, needed.putting(heading, other)):
        return ""
    aim = "to leave it out" if other == "ignore" else "to ask about each value"
    return f" ({aim}, put {heading!r} in {other})"


def _swap(table: Table, given: Arguments) -> str:
    """The remedy for a sideways table, with the arguments that it will then need."""
    people, columns = columns_to_read(table, given)
    swapped = [list(row) for row in zip(people, *columns, strict=True)]
    rows = list(range(2, len(columns) + 2))
    _, needed = every_doubt(Table(1, rows, swapped, []), Arguments(names=people[0]))
    return f"swap rows and columns, and pass {needed}"

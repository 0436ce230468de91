"""Judges a deck's table: which columns to read, and all that is in doubt."""

from puzzlebook._checks import short_repr
from puzzlebook._names import name_key
from puzzlebook.guess_who._cells import Column, is_mark, is_yes
from puzzlebook.guess_who._doubts import Arguments, Doubt
from puzzlebook.guess_who._read_features import (
    column_doubt,
    features_in,
    is_aside,
    with_crosses_as_noes,
    with_one_spelling,
)
from puzzlebook.guess_who._read_names import find_names, names_doubt
from puzzlebook.guess_who._read_rows import row_doubts
from puzzlebook.guess_who._table import Table


def columns_to_read(table: Table, given: Arguments) -> tuple[Column, list[Column]]:
    """The names, and the columns of features."""
    if given.names is None:
        # The names may be one of several columns with no heading.
        candidates = [each for each in table.columns if not each[0] or each[0] not in given.ignore]
    else:
        candidates = [each for each in table.columns if each[0] == given.names]
    people = find_names(candidates or table.columns)
    kept = [each for each in table.columns if each is not people and each[0] not in given.ignore]
    return people, with_crosses_as_noes(list(map(with_one_spelling, _without_asides(kept, given))))


def _without_asides(columns: list[Column], given: Arguments) -> list[Column]:
    return [each for each in columns if each[0] in given.features or not is_aside(each)]


def every_doubt(table: Table, given: Arguments) -> tuple[list[Doubt], Arguments]:
    """Tries the arguments that the doubts ask for, since settling one may raise another."""
    settled: list[Doubt] = []
    while True:
        doubts = _doubts(table, given)
        if not any(doubt.argument for doubt in doubts):
            return settled + doubts, given
        for doubt in doubts:
            if doubt.argument and doubt.heading is not None:
                settled.append(doubt)
                given = given.putting(doubt.heading, doubt.argument)


def _doubts(table: Table, given: Arguments) -> list[Doubt]:
    people, columns = columns_to_read(table, given)
    if given.names is None and (doubt := names_doubt(table.top, people, columns)):
        return [doubt]
    above = [
        Doubt(f"row {row} is above the headings: delete it, or move it down if it is a face")
        for row in table.faces_above
    ]
    odd_rows = row_doubts(table.rows, people, columns, given.features)
    # A total would put every column in doubt, so they are judged without such rows.
    places = [place for place, row in enumerate(table.rows, 1) if row not in odd_rows]
    rows = [row for row in table.rows if row not in odd_rows]
    sound = [[column[0], *(column[place] for place in places)] for column in columns]
    headed = [column for column in _without_asides(sound, given) if column[0]]
    odd_columns = _column_doubts(rows, headed, given)
    return [*above, *_heading_doubts(columns), *odd_rows.values(), *odd_columns]


def _heading_doubts(columns: list[Column]) -> list[Doubt]:
    doubts, seen = [], set()
    for heading, *cells in columns:
        if not heading:
            doubts.append(Doubt(f"{short_repr(cells)} has no heading: give it one", heading))
        elif name_key(heading) in seen:
            doubts.append(Doubt(f"the heading {short_repr(heading)} is there twice: rename one"))
        seen.add(name_key(heading))
    return doubts


def _column_doubts(rows: list[int], columns: list[Column], given: Arguments) -> list[Doubt]:
    marks = [column[1:] for column in columns if all(map(is_mark, column[1:]))]
    yeses_in_rows = [str(sum(map(is_yes, row))) for row in zip(*marks, strict=True)]
    found = [column_doubt(rows, each, yeses_in_rows, each[0] in given.features) for each in columns]
    doubts = [doubt for doubt in found if doubt]
    if sum(doubt.argument == "ignore" for doubt in doubts) < len(columns):
        return doubts
    # To ignore them all would leave nothing to ask about.
    return [each._replace(argument=each.other or "ignore", other=None) for each in doubts]


def gives_a_deck(table: Table, given: Arguments) -> bool:
    """Whether nothing is in doubt, and there is something to ask about."""
    _, columns = columns_to_read(table, given)
    return not _doubts(table, given) and any(any(features_in(each)) for each in columns)

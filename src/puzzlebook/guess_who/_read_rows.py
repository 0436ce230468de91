"""The rows of a deck's file that may not be faces."""

import re
from collections.abc import Collection

from puzzlebook._checks import short_repr
from puzzlebook._names import name_key
from puzzlebook.guess_who._cells import (
    Column,
    are_most,
    is_blank,
    is_figure,
    is_mark,
    is_other_figure,
    is_word,
    is_yes,
    is_yes_or_no,
    value_of,
)
from puzzlebook.guess_who._doubts import Doubt


def row_doubts(
    rows: list[int], people: Column, columns: list[Column], vouched: Collection[str]
) -> dict[int, Doubt]:
    """What is in doubt about each row that is, by its number."""
    doubts, seen = {}, {name_key(people[0])}
    more_headings = _rows_of_headings(people, columns)
    for place, row in enumerate(rows, 1):
        name = people[place]
        if not name:
            doubts[row] = Doubt(f"row {row} has no name: give it one, or delete it")
        elif name_key(name) in seen:
            doubts[row] = Doubt(f"row {row} repeats {short_repr(name)}: rename it, or delete it")
        elif columns and not any(column[place] for column in columns):
            doubts[row] = Doubt(
                f"row {row} has only a name, {short_repr(name)}: delete it, or put a dash in "
                "each cell"
            )
        elif place <= more_headings:
            doubts[row] = Doubt(
                f"row {row} has {short_repr(columns[0][place])} under {columns[0][0]!r}, and may "
                "be another row of headings: delete it, or move it down if it is a face"
            )
        elif words := _total_doubt(place, columns, vouched):
            doubts[row] = Doubt(f"row {row} {words}")
        seen.add(name_key(name))
    return doubts


def _rows_of_headings(people: Column, columns: list[Column]) -> int:
    """How many more rows of headings there may be. A survey's export has one or two."""
    for count in 2, 1:
        places = range(1, count + 1)
        if len(people) > count + 2 and all(
            _is_like_headings(place, count + 1, people, columns) for place in places
        ):
            return count
    return 0


def _is_like_headings(place: int, start: int, people: Column, columns: list[Column]) -> bool:
    """Whether its words are its own, and are unlike the cells from `start` on."""

    def is_over_answers(column: Column) -> bool:
        below = column[start:]
        has_answers = any(is_yes(cell) or is_figure(cell) for cell in below)
        return is_word(column[place]) and has_answers and not any(map(is_word, below))

    def is_wordier(column: Column) -> bool:
        return all(column[place].count(" ") > cell.count(" ") for cell in column[start:])

    if any(is_figure(each[place]) or _is_said_of_a_face(place, each) for each in columns):
        return False
    if any(map(is_over_answers, columns)):
        return True
    return all(map(is_wordier, columns)) and len(columns) + is_wordier(people) > 1


def _total_doubt(place: int, columns: list[Column], vouched: Collection[str]) -> str | None:
    """What to say of this row, if it may sum up the others."""
    if any(_is_said_of_a_face(place, column) for column in columns):
        return None
    strays = [each for each in columns if each[0] not in vouched and _is_stray(place, each)]
    if not strays and _has_ones_for_totals(place, columns):
        return "may be a total: delete it, or write yes for each 1"
    if not strays or not _has_figures_for_totals(place, columns, strays):
        return None
    heading, *cells = column = strays[0]
    words = f"has {short_repr(column[place])} under {heading!r}, and may be a total: delete it"
    if len(strays) > 1 or any(is_yes_or_no(cell) and not is_figure(cell) for cell in cells):
        return words
    return f"{words}. If it is a face, put {heading!r} in features"


def _is_said_of_a_face(place: int, column: Column) -> bool:
    """Whether this row has a yes or a no in words, or a word that another row has."""
    cell = column[place]
    if is_figure(cell) or is_blank(cell):
        return False
    return is_yes_or_no(cell) or value_of(cell) in map(value_of, _others(place, column))


def _is_stray(place: int, column: Column) -> bool:
    """Whether this row has the only figure of its form, in a column that has few but 0 and 1."""

    def form(figure: str) -> str:
        return re.sub("[0-9]", "", value_of(figure))

    if not is_other_figure(column[place]):
        return False
    own, others = form(column[place]), _others(place, column)
    if any(is_other_figure(cell) and form(cell) == own for cell in others):
        return False
    return not are_most([cell for cell in others if is_other_figure(cell)], others)


def _has_figures_for_totals(place: int, columns: list[Column], strays: list[Column]) -> bool:
    """One stray 2 among noughts and ones may be just a third code, unless it adds them up."""
    for column in strays:
        filled = [cell for cell in column[1:] if not is_blank(cell)]
        if not all(re.fullmatch("[0-9]+", value_of(cell)) for cell in filled):
            return True
    counted = [
        column
        for column in columns
        if not is_word(column[place]) and all(map(is_mark, _others(place, column)))
    ]
    if len(strays) > 1 and 2 * len(strays) > len(counted):
        return True
    counts_the_rest = all(_counts(each[place], _others(place, each)) for each in counted)
    counts_those_above = all(_counts(each[place], each[1:place]) for each in counted)
    if _is_at_an_end(place, columns) and counted and counts_the_rest:
        return True
    return len(counted) > 1 and counts_those_above


def _has_ones_for_totals(place: int, columns: list[Column]) -> bool:
    if not any(value_of(column[place]) == "1" for column in columns):
        return False
    return _is_at_an_end(place, columns) and all(
        _counts(column[place], _others(place, column)) for column in columns
    )


def _is_at_an_end(place: int, columns: list[Column]) -> bool:
    """Whether it is the first or the last of at least three rows."""
    last = len(columns[0]) - 1
    return last > 2 and place in (1, last)


def _counts(total: str, cells: list[str]) -> bool:
    """Whether `total` is the number of yeses in cells that have no other figures."""
    if any(map(is_other_figure, cells)):
        return False
    return ("0" if is_blank(total) else value_of(total)) == str(sum(map(is_yes, cells)))


def _others(place: int, column: Column) -> list[str]:
    return column[1:place] + column[place + 1 :]

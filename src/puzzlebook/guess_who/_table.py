"""A deck's file as text: cutting it into columns, and writing it."""

import csv
import re
from collections.abc import Collection, Mapping
from io import StringIO
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from puzzlebook._checks import TooLargeError
from puzzlebook.guess_who._cells import (
    LOOK,
    NAMES,
    NO,
    NOTES,
    YES,
    Column,
    is_mark,
    is_yes_or_no,
    matches,
    value_of,
)
from puzzlebook.guess_who._deck_solver import MAX_FACES

_ESCAPED = f"'*([-=+@].*|[0-9][-0-9.,/:%e ]*|{YES}|{NO}|{NOTES}|names?|totals?|'{LOOK})"

Faces = tuple[dict[str, set[str]], list[str]]  # Each name's features, and all of them in order.


class Table(NamedTuple):
    top: int  # The number of the row of headings.
    rows: list[int]  # The number of each row under it.
    columns: list[Column]  # Each that has anything in it.
    faces_above: list[int]  # The rows above it that do not look like titles.


def split_columns(text: str) -> Table:
    rows = _split_rows(text)
    top = _find_headings(rows)
    if top is None or top == max(rows):
        raise ValueError(
            "a deck needs a row of headings, such as 'name,hat,glasses', and then a row for each "
            "face, with commas, semicolons or tabs between the cells"
        )
    body, width = [row for row in rows if row > top], len(rows[top])
    if len(body) > MAX_FACES:
        raise TooLargeError(f"a deck can have at most {MAX_FACES} faces, not {len(body):,}")
    for row in body:
        # Editors trim the tabs that end a line, but a missing comma could be anywhere.
        is_short = 1 < len(rows[row]) < _reach(rows[top]) and "\t" not in text
        if is_short or _reach(rows[row]) > width:
            raise ValueError(f"row {row} needs a cell for each of row {top}'s headings")
    padded = [(rows[row] + [""] * width)[:width] for row in [top, *body]]
    columns = [list(column) for column in zip(*padded, strict=True)]
    above = [row for row in rows if row < top and _is_like_a_face(rows[row], columns)]
    return Table(top, body, [column for column in columns if any(column)], above)


def _find_headings(rows: dict[int, list[str]]) -> int | None:
    """The row that says "name", or else the first that reaches as far as the table does."""

    def says(words: str, row: int) -> bool:
        return len(rows[row]) > 1 and any(matches(words, cell) for cell in rows[row])

    reach = {row: _reach(cells) for row, cells in rows.items()}
    if naming := [row for row in rows if says("names?", row)]:
        return max(naming, key=reach.__getitem__)
    wide = [
        row for row in rows if sum(map(bool, rows[row])) > 1 or reach[row] == 2 or says(NAMES, row)
    ]
    if not wide:
        return None
    usual = median_high(reach[row] for row in wide)
    for row, below in pairwise(wide):
        is_over_headings = reach[below] > reach[row] and not any(map(is_yes_or_no, rows[below]))
        if says(NAMES, row) or (reach[row] >= usual and not is_over_headings):
            return row
    return wide[-1]


def _reach(cells: list[str]) -> int:
    """The number of the last cell with anything in it."""
    return max(number for number, cell in enumerate(cells, 1) if cell)


def _is_like_a_face(cells: list[str], columns: list[Column]) -> bool:
    """Whether what follows its first cell could stand in the columns below."""
    pairs = [(cell, column[1:]) for cell, column in zip(cells, columns, strict=False) if cell]
    if any(not is_mark(cell) and all(map(is_mark, below)) for cell, below in pairs[1:]):
        return False
    is_full = len(pairs) > 1 and len(pairs) >= sum(map(any, columns))
    return is_full or any(
        is_yes_or_no(cell) or value_of(cell) in map(value_of, below) for cell, below in pairs[1:]
    )


def _split_rows(text: str) -> dict[int, list[str]]:
    lines, rows, row = StringIO(text, newline="").readlines(), {}, 0
    # The delimiter is the one on most lines. A comma is the likeliest to be part of a cell.
    delimiter = max("\t;,", key=lambda mark: sum(mark in line.strip() for line in lines))
    lines = [re.sub(rf'" +(?=[{delimiter}\r\n]|$)', '"', line) for line in lines]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row, cells in enumerate(reader, 1):
            if any(tidy := [" ".join(cell.split()) for cell in cells]):
                rows[row] = tidy
    except csv.Error:
        raise ValueError(f"row {row + 1} has a stray quotation mark") from None
    return rows


def write_table(faces: Mapping[str, Collection[str]], features: Collection[str]) -> str:
    table = csv.writer(text := StringIO())
    table.writerow(["name", *map(_escape, features)] if features else ["name", "notes"])
    for name, has in faces.items():
        marks = ["yes" if feature in has else "no" for feature in features] or [""]
        table.writerow([_escape(name, f"{_ESCAPED}|{LOOK}"), *marks])
    return text.getvalue()


def read_own_file(table: list[Column], text: str) -> Faces | None:
    """The faces, if `write_table` would give just this text. Such a file is never in doubt."""
    names, *columns = table
    faces = {
        unescape(name): {unescape(column[0]) for column in columns if column[place] == "yes"}
        for place, name in enumerate(names[1:], 1)
    }
    features = [unescape(column[0]) for column in columns if column[0] != "notes"]
    are_distinct = all(
        len({*map(str.lower, each)} - {""}) == len(each) for each in (faces, features)
    )
    return (faces, features) if are_distinct and write_table(faces, features) == text else None


def _escape(cell: str, pattern: str = _ESCAPED) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, a number or TRUE."""
    return f"'{cell}" if re.fullmatch(pattern, cell, re.I) else cell


def unescape(cell: str) -> str:
    return cell.removeprefix("'") if re.fullmatch(_ESCAPED, cell, re.I) else cell

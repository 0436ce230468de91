"""Reads the faces of a deck from a table, as a spreadsheet saves it or a person types it."""

import csv
import io
import re
import unicodedata
from os import PathLike
from typing import TextIO

from puzzlebook._checks import TooLargeError, shown

MAX_CHARACTERS = 1_000_000

_YES = {"yes", "y", "1", "true", "x"}
_NO = {"no", "n", "0", "false"}
_BLANK = {"", "-", "–", "—"}
_NAMES = {"name", "names"}
_NOTES = {"note", "notes", "remark", "remarks", "comment", "comments"}
_LIST_OR_UNKNOWN = re.compile(r"[,;/|?]|^#|^(na|nan|null|unknown)$")
_MANY = 8  # This many faces with a value each are being numbered or described, not sorted.

Rows = dict[int, list[str]]  # The cells of each row that has any, by its number in the file.


def read_faces(source: str | PathLike[str] | TextIO) -> dict[str, set[str]]:
    """Each name's features. Whatever could be read in two ways is refused, with its row."""
    columns = _columns(_rows(_text(source)))
    if not columns:
        raise ValueError("the table has no column of names")
    titled = [heading for heading in columns if heading.casefold() in _NAMES]
    names = columns.pop((titled or list(columns))[0])
    _check_names(names)
    faces: dict[str, set[str]] = {name: set() for name in names.values()}
    for heading, cells in columns.items():
        for row, feature in _features(heading, cells).items():
            faces[names[row]].add(feature)
    return faces


def _text(source: str | PathLike[str] | TextIO) -> str:
    from bs4.dammit import UnicodeDammit  # Too slow an import for those who read no file.

    if isinstance(source, str) and "\n" in source:
        raise ValueError("path must name a file: to read the table itself, pass io.StringIO(text)")
    if isinstance(source, str | PathLike):
        with open(source, "rb") as file:
            data = file.read(4 * MAX_CHARACTERS + 4)
        # Excel writes UTF-8, UTF-16 with a byte-order mark, or the system's code page.
        text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    else:
        text = source.read(MAX_CHARACTERS + 1) if hasattr(source, "read") else None
    if not isinstance(text, str):
        raise TypeError(f"path must be a path or a file open as text, not {shown(source)}")
    if "\0" in text:
        raise ValueError('the file is not plain text: save it from the spreadsheet as "CSV UTF-8"')
    if len(text) > MAX_CHARACTERS:
        raise TooLargeError(f"a deck's file can have at most {MAX_CHARACTERS:,} characters")
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def _rows(text: str) -> Rows:
    lines, rows, row = io.StringIO(text, newline="").readlines(), {}, 0
    # The delimiter is the one on most lines. A comma is the likeliest to be part of a cell.
    delimiter = max("\t;,", key=lambda mark: sum(mark in line.strip() for line in lines))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row, cells in enumerate(reader, 1):
            if any(tidy := [" ".join(cell.split()) for cell in cells]):
                rows[row] = tidy
    except csv.Error as error:
        raise ValueError(f"row {row + 1} has a stray quotation mark ({error})") from None
    return rows


def _columns(rows: Rows) -> dict[str, dict[int, str]]:
    """The cells under each heading, by row. Titles above the headings have one cell each."""
    top = next((row for row, cells in rows.items() if _has_headings(cells)), None)
    body = {row: cells for row, cells in rows.items() if top and row > top}
    if not top or not body:
        raise ValueError(
            "a deck needs a row of headings, such as 'name,hat,glasses', and then a row for each "
            "face, with commas, semicolons or tabs between the cells"
        )
    headings = rows[top]
    width = max(place for place, heading in enumerate(headings, 1) if heading)
    for row, cells in body.items():
        if len(cells) < width or any(cells[width:]):
            raise ValueError(
                f"row {row} ({shown(next(filter(None, cells)))}) has {len(cells)} of {width} cells"
                if len(cells) < width
                else f"row {row} has more cells than the {width} headings in row {top}"
            )
    columns: dict[str, dict[int, str]] = {}
    for place, heading in enumerate(headings[:width]):
        column, word = {row: cells[place] for row, cells in body.items()}, heading.casefold()
        if word in _NOTES or (not any(column.values()) and word not in _NAMES):
            continue
        if columns and not heading:
            raise ValueError(f"column {place + 1} has no heading in row {top}")
        if word in map(str.casefold, columns):
            raise ValueError(f"the heading {shown(heading)} is in row {top} twice")
        if word in _YES | _NO or (word and word in map(str.casefold, column.values())):
            raise ValueError(
                f"row {top} should have the headings, but {shown(heading)} looks like a value: "
                "start with one row of headings, such as 'name,hat,glasses'"
            )
        columns[heading] = column
    return columns


def _has_headings(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 or (len(cells) == 2 and not cells[0])  # As in ",hat".


def _check_names(names: dict[int, str]) -> None:
    first: dict[str, int] = {}
    for row, name in names.items():
        if not name:
            raise ValueError(f"row {row} has no name")
        if name.casefold() in ("yes", "no", "true", "false"):
            raise ValueError(f"row {row} has {name!r} for a name: head the column of names 'name'")
        if name.casefold() in ("total", "totals"):
            raise ValueError(f"row {row} ({name!r}) is not a face: delete it")
        if first.setdefault(name.casefold(), row) != row:
            raise ValueError(f"{shown(name)} is in both rows {first[name.casefold()]} and {row}")


def _features(heading: str, cells: dict[int, str]) -> dict[int, str]:
    """The feature that this column gives to each row that gets one."""
    values = {row: _value(cell) for row, cell in cells.items()}
    used = set(values.values())

    def refuse(wrong: set[str], why: str) -> None:
        for row, value in values.items():
            if value in wrong:
                cell = shown(cells[row]) if value else "nothing"
                raise ValueError(f"row {row} has {cell} under {shown(heading)}, {why}")

    if used & (_YES | _NO):
        refuse(used - _YES - _NO - _BLANK, "where other rows have yes or no, or 1 or 0")
        if used & _NO:
            refuse({""}, "where other rows say no: fill it in")
        if used & _YES != {"x"}:
            refuse({"x"}, "where other rows have another mark for yes: write yes or no")
        return {row: heading for row, value in values.items() if value in _YES}
    refuse(set(filter(_LIST_OR_UNKNOWN.search, used)), "which is not one known value")
    if len(used - _BLANK) == len(values) >= _MANY:
        raise ValueError(f"every face has its own {shown(heading)}, like a name: delete the column")
    return {row: f"{heading}: {value}" for row, value in values.items() if value not in _BLANK}


def _value(cell: str) -> str:
    """One spelling for "Red" and "red.", and for 1 and 1.00."""
    value = unicodedata.normalize("NFKC", cell).lower().removesuffix(".")
    return re.sub(r"^([01])([.,]0+)?(e\+0+)?$", r"\1", value)

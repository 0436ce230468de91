"""Floors as people type them: a drawing of squares and holes, or a map of who holds what."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from unicodedata import normalize

from puzzlebook._checks import shown

HOLE = "."


def drawn_rows(text: object) -> list[str]:
    """The rows of a drawing, without their spaces."""
    lines = _lines(text, "'#' and '.'")
    rows = ["".join(line.split()) for line in lines]
    for number, row in enumerate(rows, 1):
        if unknown := [mark for mark in row if mark not in "#xX."]:
            raise ValueError(
                f"row {number} of text has {unknown[0]!r}: "
                "use '#' or 'x' for a square and '.' for a hole"
            )
    _check_lengths(rows)
    _check_lined_up(lines)
    return rows


def named_rows(text: object) -> list[list[str]]:
    """The name on each square of a map, spelt as it was the first time."""
    lines = [line for line in _lines(text, "letters or names") if re.search(r"[^\s,;]", line)]
    rows = list(map(_names, lines))
    for number, row in enumerate(rows, 1):
        if any(name.endswith(":") or ": " in name for name in row):
            raise ValueError(f"row {number} of text looks like a title: give only the floor's rows")
    if not any(re.search(r"[\s,;]", line.strip()) for line in lines):
        letters = "".join(lines)
        if letters not in (letters.upper(), letters.lower()) and max(map(len, lines)) > 1:
            raise ValueError(
                f"text could be names, or a letter for each square: {shown(text)}. "
                "Put a space between letters, or a comma after a name"
            )
        rows = [list(line.strip()) for line in lines]
    _check_lengths(rows)
    # A spreadsheet may save empty columns around the floor.
    used = [col for col, column in enumerate(zip(*rows, strict=True)) if any(column)]
    rows = [[row[col] for col in used] for row in rows]
    for number, row in enumerate(rows, 1):
        if "" in row:
            raise ValueError(
                f"row {number} of text has no name in column {row.index('') + 1}: "
                "name the holder of every square, with '.' for a hole"
            )
    if not any(re.search(r"[,;]|\S\t", line) for line in lines) and all(
        len(name) == 1 for row in rows for name in row
    ):
        _check_lined_up(lines)
    spelling: dict[str, str] = {}
    return [[spelling.setdefault(_key(name), name) for name in row] for row in rows]


def _key(name: str) -> str:
    """The same for "Cy", "CY" and "Cy."."""
    return normalize("NFKC", name).casefold().rstrip(".")


def written(rows: Sequence[Sequence[object]]) -> str:
    """Text that `named_rows` reads as these rows."""
    text = StringIO()
    # The last comma marks even a lone name as a name.
    csv.writer(text, lineterminator=",\n").writerows(rows)
    return text.getvalue().rstrip()


def _lines(text: object, contents: str) -> list[str]:
    if not isinstance(text, str):
        raise TypeError(f"text must be a string of {contents}, not {shown(text)}")
    lines = normalize("NFC", text).replace("\ufeff", "").rstrip().splitlines()
    return lines[next((number for number, line in enumerate(lines) if line.strip()), 0) :]


def _names(line: str) -> list[str]:
    """Commas, semicolons or tabs let a name have spaces in it."""
    separator = next((mark for mark in "\t;," if mark in line.strip()), " ")
    line = " ".join(line.split()) if separator == " " else line.strip()
    try:
        [names] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise ValueError(f"text has a row that cannot be read, {shown(line)}: {error}") from None
    names = [" ".join(name.split()).rstrip(",;") for name in names]
    while names and not names[-1]:
        names.pop()
    return names


def _check_lengths(rows: Sequence[Sequence[str]]) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {number} of text has length {len(row)} but row 1 has length "
                f"{len(rows[0])}: make the rows equal, with '.' for each hole"
            )


def _check_lined_up(lines: Sequence[str]) -> None:
    """A space that shifts a row was probably meant as a hole."""
    lines = [re.sub(r"^\s+", lambda indent: indent[0].expandtabs(4), line) for line in lines]
    columns = [[mark.start() for mark in re.finditer(r"\S", line)] for line in lines]
    # Straight after opening quotes, row 1 has no indent. Rows that miss it altogether are clear.
    if len(columns) > 1 and columns[0][0] == 0 and columns[1][0] > max(3, columns[0][-1]):
        columns[0] = [column + columns[1][0] for column in columns[0]]
    for number, marks in enumerate(columns, 1):
        if marks != columns[0]:
            raise ValueError(
                f"row {number} of text does not line up with row 1: "
                "a space is not a hole, so write '.' for each hole"
            )

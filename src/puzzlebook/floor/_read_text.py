"""Floors as people type them: a drawing of squares and holes, or a map of who holds what."""

import csv
import re
from collections.abc import Sequence
from unicodedata import category, normalize

from puzzlebook._checks import check_type, short_repr
from puzzlebook._names import name_key
from puzzlebook.floor._text_doubts import (
    EMPTY_OR_RULE,
    HOLE,
    check_joins,
    check_names,
    check_no_dittos,
    check_no_header,
    check_row_ends,
    check_sides,
    is_spaced,
    row_ending,
)

_DOTS_OR_DASHES = re.compile(r"[-._…·\u2010-\u2015\u2212]+")
_INNER_TAB = re.compile(r"\S *\t\s*\S")
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060]")
# Those of Chinese, Japanese and Arabic.
_OTHER_COMMAS, _OTHER_SEMICOLONS = "\uff0c\u3001\uff64\u060c", "\uff1b\u061b"


def read_drawing(text: str) -> list[str]:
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
    if {"#", "x"} <= set("".join(rows).lower()):
        raise ValueError("text has both '#' and 'x': use one for the squares, and '.' for a hole")
    return rows


def read_names(text: str) -> list[list[str]]:
    """The name on each square of a map, spelt as it was the first time."""
    typed = _lines(text, "letters or names")
    check_no_header(typed)
    lines = [line for line in typed if not EMPTY_OR_RULE.fullmatch(line)]
    # In a paste from a spreadsheet every tab ends a cell. Elsewhere a tab is an indent.
    tab = "\t" if any(map(_INNER_TAB.search, lines)) else ""
    bar = "|" if all("|" in line for line in lines) else ""
    if not tab and not bar:
        lines = list(map(_with_plain_separators, lines))
    check_no_dittos(lines)
    separators = f"{tab}{bar};,"
    check_row_ends(lines, separators)
    rows = [_cells(line, separators) for line in lines]
    is_sure = all(line.rstrip().endswith(",") for line in lines)
    if not is_sure:
        check_names(lines, rows)
        check_joins(lines, rows)
    if not any(re.search(r"[\s|;,]", line.strip()) for line in lines):
        letters = "".join(lines)
        if letters not in (letters.upper(), letters.lower()) and max(map(len, lines)) > 1:
            raise ValueError(
                f"text could be names, or a letter for each square: {short_repr(text)}. "
                "Put a space between the squares, in place of any other mark. "
                "If each line is one name, put a comma after it"
            )
        rows = [list(line.strip()) for line in lines]
    # A column with nothing in it is a margin. Any other blank cell keeps its place.
    used = {col for row in rows for col, cell in enumerate(row) if cell}
    rows = [
        [_holder(cell, number, col + 1) for col, cell in enumerate(row) if col in used]
        for number, row in enumerate(rows, 1)
    ]
    _check_lengths(rows)
    if all(len(cell) == 1 for line in lines for cell in line.split()) and is_spaced(*lines):
        _check_lined_up(lines)
    spelling: dict[str, str] = {}
    rows = [[spelling.setdefault(name_key(name), name) for name in row] for row in rows]
    if not is_sure:
        check_sides(rows)
    return rows


def _with_plain_separators(line: str) -> str:
    """The commas and semicolons of other scripts part names too, outside quotation marks."""

    def plain(found: re.Match[str]) -> str:
        if found[0] in _OTHER_COMMAS:
            return ","
        return ";" if found[0] in _OTHER_SEMICOLONS else found[0]

    return re.sub(f'"[^"]*"|[{_OTHER_COMMAS}{_OTHER_SEMICOLONS}]', plain, line)


def _holder(cell: str, row: int, col: int) -> str:
    """A hole, or a name: something with a letter, a digit or an emoji in it."""
    if _DOTS_OR_DASHES.fullmatch(cell):
        return HOLE
    if any(category(mark).startswith(("L", "N", "So")) and not "─" <= mark <= "╿" for mark in cell):
        return cell
    raise ValueError(
        f"row {row} of text has {f'{short_repr(cell)} and ' if cell else ''}no name in "
        f"column {col}: name the holder of every square, a row to a line, with '.' for a hole"
    )


def write_rows(rows: Sequence[Sequence[object]]) -> str:
    """Text that `read_names` reads as these rows. The last comma marks a lone name as a name."""

    def lines(quote_all: bool) -> list[str]:
        return ["".join(f"{_quoted(str(name), quote_all)}," for name in row) for row in rows]

    return "\n".join(lines(quote_all=bool(row_ending(lines(quote_all=False), ","))))


def _quoted(name: str, always: bool) -> str:
    if not always and not re.search(f'["|;,{_OTHER_COMMAS}{_OTHER_SEMICOLONS}]', name):
        return name
    return '"{}"'.format(name.replace('"', '""'))


def _lines(text: str, contents: str) -> list[str]:
    check_type("text", text, str, f"a string of {contents}")
    lines = _INVISIBLE.sub("", normalize("NFC", text)).rstrip().splitlines()
    return lines[next((number for number, line in enumerate(lines) if line.strip()), 0) :]


def _cells(line: str, separators: str) -> list[str]:
    """Any of the separators lets a name have spaces in it."""
    unquoted = re.sub(r'(^|[\s|;,])("[^"]*")+', r"\1", line)
    separator = next((mark for mark in separators if mark in unquoted), " ")
    if separator != "\t":
        line = " ".join(line.split())
    try:
        [names] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise ValueError(
            f"text has a row that cannot be read, {short_repr(line)}: {error}"
        ) from None
    names = [" ".join(name.split()).rstrip(",;") for name in names]
    while names and not names[-1]:
        names.pop()
    return names


def _check_lengths(rows: Sequence[Sequence[str]]) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {number} of text has length {len(row)} but row 1 has length "
                f"{len(rows[0])}: make the rows equal, with no title, '.' for each hole, "
                "and commas between names that have spaces"
            )


def _check_lined_up(lines: Sequence[str]) -> None:
    """A space that shifts a row was probably meant as a hole."""
    if not any(map(_INNER_TAB.search, lines)):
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

"""Floors as people type them: a drawing of squares and holes, or a map of who holds what."""

import csv
import re
from collections.abc import Sequence
from unicodedata import category, normalize
from warnings import warn

from puzzlebook._checks import shown

HOLE = "."

_DOTS_OR_DASHES = re.compile(r"[-._…·\u2010-\u2015\u2212]+")
_EMPTY_OR_RULE = re.compile(r"[\s,;]*|(?=.*(\||--|==))[-\s|:+=]*")
_INNER_TAB = re.compile(r"\S *\t\s*\S")
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060]")
_WRAPPING = '[](){}*_!?`"“”'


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
    if {"#", "x"} <= set("".join(rows).lower()):
        warn("text has both '#' and 'x', and each is a square: write '.' for a hole", stacklevel=3)
    return rows


def named_rows(text: object) -> list[list[str]]:
    """The name on each square of a map, spelt as it was the first time."""
    lines = [row for row in _lines(text, "letters or names") if not _EMPTY_OR_RULE.fullmatch(row)]
    # In a paste from a spreadsheet every tab ends a cell. Elsewhere a tab is an indent.
    tab = "\t" if any(map(_INNER_TAB.search, lines)) else ""
    bar = "|" if all("|" in line for line in lines) else ""
    rows = [_cells(line, f"{tab}{bar};,") for line in lines]
    for number, row in enumerate(rows, 1):
        if any(name.endswith(":") or ": " in name for name in row):
            raise ValueError(f"row {number} of text looks like a title: give only the floor's rows")
    if not any(re.search(r"[\s|;,]", line.strip()) for line in lines):
        letters = "".join(lines)
        if letters not in (letters.upper(), letters.lower()) and max(map(len, lines)) > 1:
            raise ValueError(
                f"text could be names, or a letter for each square: {shown(text)}. "
                "Put a space between letters, or a comma after a name"
            )
        rows = [list(line.strip()) for line in lines]
    # A column with nothing in it is a margin. Any other blank cell keeps its place.
    used = {col for row in rows for col, cell in enumerate(row) if cell}
    rows = [
        [_holder(cell, number, col + 1) for col, cell in enumerate(row) if col in used]
        for number, row in enumerate(rows, 1)
    ]
    _check_lengths(rows)
    is_spaced = not re.search(r"[|;,]|\S\t", "\n".join(lines))
    if is_spaced and all(len(cell) == 1 for line in lines for cell in line.split()):
        _check_lined_up(lines)
    spelling: dict[str, str] = {}
    rows = [[spelling.setdefault(_key(name), name) for name in row] for row in rows]
    bare: dict[str, str] = {}
    for key, name in spelling.items():
        if (twin := bare.setdefault(key.strip(_WRAPPING), name)) != name:
            raise ValueError(f"{shown(twin)} and {shown(name)} may be one player: spell them alike")
    _warn_of_remarks(rows)
    return rows


def _holder(cell: str, row: int, col: int) -> str:
    """A hole, or a name: something with a letter, a digit or an emoji in it."""
    if _DOTS_OR_DASHES.fullmatch(cell):
        return HOLE
    if any(category(mark).startswith(("L", "N", "So")) and not "─" <= mark <= "╿" for mark in cell):
        return cell
    raise ValueError(
        f"row {row} of text has {f'{shown(cell)} and ' if cell else ''}no name in column {col}: "
        "name the holder of every square, a row to a line, with '.' for a hole"
    )


def _key(name: str) -> str:
    """The same for "Cy", "CY" and "Cy."."""
    return normalize("NFKC", name).casefold().rstrip(".")


def _warn_of_remarks(rows: list[list[str]]) -> None:
    """Words along one side of a floor of letters or numbers are probably not players."""
    players = dict.fromkeys(name for row in rows for name in row if name != HOLE)
    words = [name for name in players if len(name) > 1 and not name.isdecimal()]
    columns = list(map(list, zip(*rows, strict=True)))
    if 1 < len(words) < len(players) and words in (rows[0], rows[-1], columns[0], columns[-1]):
        listed = ", ".join(players)
        warn(f"text may hold remarks or headings, but all are players: {listed}", stacklevel=4)


def written(rows: Sequence[Sequence[object]]) -> str:
    """Text that `named_rows` reads as these rows. The last comma marks a lone name as a name."""
    return "\n".join("".join(f"{_quoted(str(name))}," for name in row) for row in rows)


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""')) if re.search(r'["|;,]', name) else name


def _lines(text: object, contents: str) -> list[str]:
    if not isinstance(text, str):
        raise TypeError(f"text must be a string of {contents}, not {shown(text)}")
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

"""Reads a deck's table. A column holds names, row numbers, yes-or-no or categories, as a whole."""

import csv
import io
import re
import unicodedata
from itertools import pairwise

from puzzlebook._checks import shown

_YES = "yes|y|1|true|x|[✓✔✅☑]\ufe0f?|s[iíì]|sim|oui|ja|tak|да|vrai|wahr|verdadero"
_NO = "no|n|0|false|[✗✘❌☐]|non|n[aã]o|ne[eij]|nein|nie|нет|faux|falsch|falso"
_MARK, _BLANK, _NUMBER = f"{_YES}|{_NO}", "[-–—]?", r"[0-9]+(\.0+)?"
_NOTES, _NO_FACE = "notes?|remarks?|comments?", "names?|totals?|yes|no|true|false"
_PROSE = re.compile(" [a-z].* | .* [a-z]| .* .* |:| [0-9]{4}")  # Unlike "Mary Jane Smith".
_VALUE = "(red|black|brown|blonde?|white|gr[ae]y|blue|green|yellow|tall|short|(fe)?male)( .*)?"
LOOK = "(.*[ _])?(hair|eye|colou?r|hat|glasses|beard|mou?stache|bald|nose|earring|gender|sex)s?"
# What a spreadsheet, or this reader, takes for more than text unless an apostrophe comes first.
SPECIAL = f"'*([-=+@].*|[0-9][-0-9.,/:%e ]*|{_MARK}|{_NOTES}|{_NO_FACE}|'{LOOK})"
_MANY = 8  # This many faces with a value each are being described, not sorted.

Column = dict[int, str]  # Each cell, by the number of its row in the file.


def faces_in(text: str, names: str | None, ignore: frozenset[str]) -> dict[str, set[str]]:
    """Each name's features. Whatever could be read in two ways is refused, with a remedy."""
    table = _table(_rows(text))
    if unknown := {names, *ignore} - {None, *dict(table)}:
        raise ValueError(f"{unknown.pop()!r} is not one of the headings, {list(dict(table))}")
    columns: dict[str, Column] = {}
    for heading, column in table:
        is_empty = not any(column.values()) and not are("names?", heading)
        if heading == names or not (heading in ignore or is_empty or are(_NOTES, heading)):
            if heading.casefold() in map(str.casefold, columns):
                raise ValueError(f"the heading {shown(heading)} is there twice")
            columns[heading] = column
    people = columns.pop(_heading_of_names(columns) if names is None else names)
    _check_names(people, [column for _, column in table if column is not people])
    given = [_features(heading, column) for heading, column in columns.items()]
    return {_plain(people[row]): {each[row] for each in given if row in each} for row in people}


def _rows(text: str) -> dict[int, list[str]]:
    lines, rows, row = io.StringIO(text, newline="").readlines(), {}, 0
    # The delimiter is the one on most lines. A comma is the likeliest to be part of a cell.
    delimiter = max("\t;,", key=lambda mark: sum(mark in line.strip() for line in lines))
    lines = [re.sub(rf'" +(?=[{delimiter}\r\n]|$)', '"', line) for line in lines]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row, cells in enumerate(reader, 1):
            if any(tidy := [" ".join(cell.split()) for cell in cells]):
                rows[row] = tidy
    except csv.Error as error:
        raise ValueError(f"row {row + 1} has a stray quotation mark ({error})") from None
    return rows


def _table(rows: dict[int, list[str]]) -> list[tuple[str, Column]]:
    """Each heading, with the cells under it. A title has one cell, or fewer than the next row."""
    ends = {row: max(i for i, cell in enumerate(rows[row], 1) if cell) for row in rows}
    filled = {row: sum(map(bool, cells)) for row, cells in rows.items()}
    wide = [row for row in rows if filled[row] > 1 or len(rows[row]) == ends[row] == 2]  # ",hat"
    for top, below in pairwise([*wide, 0]):
        if ends[top] >= ends.get(below, 0) or "name" in map(str.casefold, rows[top]):
            break
    if not wide or top == max(rows):
        raise ValueError(
            "a deck needs a row of headings, such as 'name,hat,glasses', and then a row for each "
            "face, with commas, semicolons or tabs between the cells"
        )
    body, width = {row: cells for row, cells in rows.items() if row > top}, ends[top]
    for row, cells in body.items():
        if len(cells) < width or ends[row] > width:
            raise ValueError(f"row {row} has {len(cells)} cells, for {width} headings in row {top}")
    return [(rows[top][i], {row: body[row][i] for row in body}) for i in range(width)]


def _heading_of_names(columns: dict[str, Column]) -> str:
    """The heading "name", or else the first, unless the table may be laid out in another way."""
    if not columns:
        raise ValueError("the table has no column of names")
    title = next((each for each in columns if are("names?", each)), next(iter(columns)))
    names, remedy = list(columns[title].values()), f"or pass names={title!r}"
    others = {heading: list(columns[heading].values()) for heading in columns if heading != title}
    has_looks = any(are(LOOK, heading) for heading in columns)
    looks_down = sum(are(LOOK, name) for name in names) >= min(2, len(names) / 2)
    # In any language: capitalised words across the top, and fewer plain ones down the side.
    names_across = len(others) > len(names) and all(map(str.istitle, others))
    if not has_looks and (looks_down or (names_across and all(map(str.islower, names)))):
        raise ValueError(f"this seems to have a column for each face: transpose it, {remedy}")
    if are("names?|who|face|person|player|character|(pr[eé])?nom(bre|e)?", title):
        return title
    worded = [each for each in others if not are(f"{_MARK}|{_NUMBER}|{_BLANK}", *others[each])]
    reads_as_a_face = title.istitle() and all(each.islower() and each in worded for each in others)
    if any(are(_VALUE, each) for each in worded) or (worded and reads_as_a_face and not has_looks):
        raise ValueError(f"the top row seems to be a face: add a row of headings, {remedy}")
    is_doubtful = are(f"{_MARK}|.*[0-9].*|", *names) or are(LOOK, title)
    for rival in worded:
        is_a_look = are(LOOK, rival) or are(_VALUE, *others[rival])
        if is_doubtful and len(set(others[rival])) == len(names) and not is_a_look:
            raise ValueError(f"the names may be under {rival!r}: pass names={rival!r}, {remedy}")
    return title


def _check_names(names: Column, others: list[Column]) -> None:
    filled = [row for column in others for row, cell in column.items() if cell]
    prose = [row for row, name in names.items() if _PROSE.search(name)]
    if prose and filled and prose[0] > max(filled):
        raise ValueError(f"row {prose[0]} seems a remark: delete it, or put a dash beside it")
    first: dict[str, int] = {}
    for row, name in names.items():
        if not name or are(_NO_FACE, name):
            raise ValueError(f"row {row} has {shown(name)} for a name: mend it, or pass names=")
        if (met := first.setdefault(name.casefold(), row)) != row:
            raise ValueError(f"{shown(name)} is in both rows {met} and {row}: mend, or pass names=")


def _features(heading: str, column: Column) -> dict[int, str]:
    """The feature that this column gives to each row that gets one."""
    values = {row: _value(cell) for row, cell in column.items()}
    cells, remedy = list(values.values()), f"or pass ignore={[heading]}"
    filled = [cell for cell in cells if not are(_BLANK, cell)]
    all_differ = len(set(filled)) == len(filled)
    if all_differ and are(r"id|index|no\.?|#|unnamed: 0|", heading) and are(_NUMBER, *cells):
        return {}
    if are(f"{_MARK}|", heading) or heading.casefold() in map(str.casefold, column.values()):
        raise ValueError(f"{shown(heading)} is no heading: add a row of headings, {remedy}")

    def refuse(wrong: str, why: str) -> None:
        for row in (row for row, value in values.items() if are(wrong, value)):
            cell = shown(column[row]) if column[row] else "nothing"
            raise ValueError(f"row {row} has {cell} under {heading!r}, {why}, {remedy}")

    if _is_yes_or_no(filled):
        refuse(f"(?!({_MARK}|{_BLANK})$).*", "where other rows have yes or no: mend it")
        if not are(_YES, *filled):
            refuse("", "where other rows say no: fill it in")
        if not are(f"x|{_NO}", *filled):
            refuse("x", "where other rows have another mark for yes: write yes or no")
        return {row: _plain(heading) for row, value in values.items() if are(_YES, value)}
    refuse('.*[,;/|?].*|#.*|[^"]*[a-z]"|na|nan|null|unknown', "which is not one value: mend it")
    is_wordy = 2 * len(filled) > len(cells) and " ".join(filled).count(" ") >= 3 * len(filled) - 1
    is_serial = cells[:4] in (list("0123"), list("1234"))
    is_label = (is_wordy or is_serial) and not are(LOOK, heading)
    if all_differ and (is_label or len(filled) == len(cells) >= _MANY):
        raise ValueError(f"each face has its own {heading!r}, like a name: delete it, {remedy}")
    return {row: f"{heading}: {value}" for row, value in values.items() if not are(_BLANK, value)}


def _is_yes_or_no(cells: list[str]) -> bool:
    """Marks, perhaps with a slip among them. Counts and initials have a few marks by chance."""
    others = [cell for cell in cells if not are(_MARK, cell)]
    is_initials = are("[a-z]", *cells) and (len(set(others)) > 1 or not {"y", "n"} <= set(cells))
    has_yes = any(are(_YES, cell) for cell in cells)
    is_slip = has_yes and 2 * len(others) <= len(cells)
    return not others or (is_slip and not is_initials and not are(_NUMBER, *cells))


def _value(cell: str) -> str:
    """One spelling for "Red" and "red.", and for 1 and 1.00."""
    value = unicodedata.normalize("NFKC", cell).lower().removesuffix(".")
    return re.sub(r"^([01])([.,]0+)?(e\+0+)?$", r"\1", value)


def are(words: str, *cells: str) -> bool:
    return all(re.fullmatch(words, cell, re.IGNORECASE) for cell in cells)


def _plain(cell: str) -> str:
    return cell.removeprefix("'") if are(SPECIAL, cell) else cell

"""What may stand in a typed floor and not be a player: headings, numbering, remarks and dittos."""

import re
from itertools import pairwise
from unicodedata import category

from puzzlebook._checks import short_repr
from puzzlebook._names import name_key

HOLE = "."
EMPTY_OR_RULE = re.compile(r"[\s,;]*|(?=.*(\||--|==))[-\s|:+=]*")

_NOT_A_NAME = re.compile(r'^([(\[{\uff08*`“"].|[0-9]+[.) ](?![0-9])|.\)|[-•] )|.[!?*:。]$|: ')
_QUOTED_NAME = re.compile(r'(^|[\s|;,])"([^\s|;,"]|"")([^"]|"")*"(?!")')
# A quotation mark that stands alone or is never closed, or a pair of marks among spaces.
_DITTO = re.compile(r'(?:^|[\s|;,])(")(?:[\s|;,]|[^"]*$)|(?:^| )(""|,,)(?: |$)')
_VOUCH = "put a comma after every name, the last in each row too"
_IF_PLAYERS = f"If all are players, {_VOUCH}"


def check_no_header(lines: list[str]) -> None:
    """A table sets off its headings with a rule. But in Markdown, any top row needs one."""

    def rule_under(place: int) -> set[str]:
        below = "".join(lines[place + 1 : place + 2]).strip()
        is_rule = EMPTY_OR_RULE.fullmatch(below) and re.search("[-=]", below)
        return set(below) if is_rule else set()

    def words_in(place: int) -> set[str]:
        cells = map(name_key, lines[place].split("|"))
        return {cell for cell in cells if _kind_of(cell) == "word" and cell.strip("-_")}

    named = [place for place, line in enumerate(lines) if not EMPTY_OR_RULE.fullmatch(line)]
    if len(named) < 2:
        return
    first, second = named[:2]
    is_set_off = rule_under(first) and rule_under(first) != rule_under(second)
    has_territory_across = words_in(first) & words_in(second)
    if is_set_off and not has_territory_across:
        raise ValueError(
            "row 1 of text is above a rule, so it may be headings: delete it. If it has players, "
            "delete the rule"
        )


def check_no_dittos(lines: list[str]) -> None:
    """A ditto could mean the name to its left or the one above, and would open a quotation."""
    for number, line in enumerate(lines, 1):
        if found := _DITTO.search(_QUOTED_NAME.sub(r"\1_", line)):
            raise ValueError(
                f"row {number} of text has {found[1] or found[2]!r}, a ditto or a stray mark: "
                "write the holder's name on every square"
            )


def is_spaced(*lines: str) -> bool:
    """Whether only spaces part the names."""
    return not any(re.search(r"[|;,]|\S\t", _masked(line)) for line in lines)


def _masked(line: str) -> str:
    """The line, with one mark in place of whatever is in quotes."""
    return re.sub('"[^"]*"', "_", line)


def row_ending(lines: list[str], separators: str) -> str | None:
    """The separator, if it may end rows: it gives one row or column, with several words a cell."""
    lines = list(map(_masked, lines))
    mark = next((mark for mark in separators if mark in "".join(lines)), None)
    if mark in (None, "\t"):
        return None
    rows = [[cell for cell in line.split(mark) if cell.strip()] for line in lines]
    if len(rows) > 1 and any(len(row) > 1 for row in rows):
        return None
    cells = [re.findall(r"[^\s|;,/]+", cell) for row in rows for cell in row]
    if any(len(words) < 2 for words in cells):
        return None
    is_sure = mark == "," and all(line.rstrip().endswith(",") for line in lines)
    return None if is_sure and all(map(_is_a_full_name, cells)) else mark


def _is_a_full_name(words: list[str]) -> bool:
    return len(words) == len(set(map(name_key, words))) == 2 and "word" in map(_kind_of, words)


def check_row_ends(lines: list[str], separators: str) -> None:
    if mark := row_ending(lines, separators):
        raise ValueError(
            f"text has {mark!r}, which may end a row or a name: start each row on a new line, with "
            'only spaces between the names. Put a name of several words in quotes, as "Mary Ann"'
        )


def check_names(lines: list[str], rows: list[list[str]]) -> None:
    """Refuse titles, numbering and remarks, and spaces that may be inside names."""

    def line_up(gap: str) -> bool:
        return len({tuple(m.end() for m in re.finditer(gap, each.strip())) for each in lines}) == 1

    # Wide gaps may cut the rows evenly, and be more than the padding that lines the words up.
    widths = {len(re.split(r"\s\s+", line.strip())) for line in lines}
    has_gaps = len(widths) == 1 and (line_up(r"\s\s+") or not line_up(r"\s+"))
    has_commas = not is_spaced(*lines)
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        for name in filter(_NOT_A_NAME.search, row):
            raise ValueError(
                f"row {number} of text has {short_repr(name)}: take out any title, numbering or "
                f"remark. {_IF_PLAYERS}"
            )
        if any(category(mark) == "Cc" for name in row for mark in name):
            raise ValueError(f"row {number} of text has an unseen control character: retype it")
        if any("/" in name.split() for name in row):
            raise ValueError(
                f"row {number} of text has '/' and no name: start each row on a new line"
            )
        splits_twice = has_gaps and 1 < max(widths) < len(row) and any(map(str.isalpha, line))
        if len(row) > 1 and is_spaced(line) and (splits_twice or has_commas):
            raise ValueError(
                f"row {number} of text may be a title, or have names with spaces in them: "
                "delete it, or put commas between the names in every row"
            )


def check_joins(lines: list[str], rows: list[list[str]]) -> None:
    """A slash in every row, or the same small word before each row's last name, may part names."""
    if not lines:
        return
    if is_spaced(*lines) and all("/" in _masked(line) for line in lines):
        raise ValueError(
            "text has '/' in every row: put commas between the names, and start each row on a new "
            f"line. If it is part of a name, {_VOUCH}"
        )
    if joins := set.intersection(*map(_joins_in, lines, rows)):
        raise ValueError(
            f"text has {short_repr(rows[0][-1])}, like the end of a list: take out "
            f"{short_repr(min(joins))}, and put commas between the names. If it is one name, "
            f"{_VOUCH}"
        )


def _joins_in(line: str, row: list[str]) -> set[str]:
    """The words that stand where "and" does in "Ann, Bob and Cy" or "Ann, Bob, and Cy"."""
    if len(row) < 2 or not re.search(r'[;,][^"|\t]*$', line.strip()):
        return set()
    start = 1 if row[-1] == row[-1].lower() else 0
    return {word for word in row[-1].split()[start:-1] if word == word.lower()}


def check_sides(rows: list[list[str]]) -> None:
    """Numbers, letters or words that only one side has are probably headings or remarks."""
    if not rows or _is_numbered_throughout(rows):
        return
    for grid in rows, zip(*rows, strict=True):
        lines = [names for line in grid if (names := [name for name in line if name != HOLE])]
        for side, *others in (lines, lines[::-1]) if lines else ():
            # Remarks down a side may repeat, but headings do not.
            if grid is rows and _has_a_wide_territory(side):
                continue
            rest = [name for line in others for name in line]
            # The corner may head the other side.
            if _are_apart(side, rest) or _are_apart(side[1:], rest):
                raise ValueError(
                    f"text has {short_repr(side)} along one side: take out any headings, "
                    f"numbering or remarks. {_IF_PLAYERS}"
                )


def _is_numbered_throughout(rows: list[list[str]]) -> bool:
    """Whether those not yet named go by their squares' numbers, counted over the whole text."""
    squares = list(enumerate((name for row in rows for name in row), 1))
    # Headings 1, 2, 3 would be at home in the top row, so it proves nothing.
    below = squares[len(rows[0]) :]
    numbers = {name for _, name in below if name.isdecimal()}
    at_home = [name for square, name in below if name == str(square)]
    reaches_the_foot = any(name.isdecimal() for name in rows[-1])
    return len(at_home) > 1 and 2 * len(at_home) > len(numbers) and reaches_the_foot


def _has_a_wide_territory(row: list[str]) -> bool:
    return any(name == beside and _kind_of(name) == "word" for name, beside in pairwise(row))


def _are_apart(side: list[str], rest: list[str]) -> bool:
    if len(set(side)) < 2 or len(set(rest)) < 2:
        return False
    return set(map(_kind_of, side)).isdisjoint(map(_kind_of, rest))


def _kind_of(name: str) -> str:
    if name.isdecimal():
        return "number"
    return "word" if len(name) > 1 else "letter"

"""What a cell of a deck's file says: yes, no, nothing, a figure, or some other word."""

import re
from functools import lru_cache
from unicodedata import normalize

# Our files put an apostrophe before these words, so the four lists must not change.
YES = "yes|y|1|true|x|[✓✔✅☑]\ufe0f?|s[iíì]|sim|oui|ja|tak|да|vrai|wahr|verdadero"
NO = "no|n|0|false|[✗✘❌☐]|non|n[aã]o|ne[eij]|nein|nie|нет|faux|falsch|falso"
NOTES = "notes?|remarks?|comments?"
LOOK = "(.*[ _])?(hair|eye|colou?r|hat|glasses|beard|mou?stache|bald|nose|earring|gender|sex)s?"

NAMES = "((first|full|character)[ _]?)?names?|who|face|person|player|character|(pr[eé])?nom(bre|e)?"

Column = list[str]  # A heading, and then the cells under it.


@lru_cache(maxsize=4096)
def value_of(cell: str) -> str:
    """One spelling for "Red" and "red.", and for 1 and 1.00."""
    visible = re.sub("[\u200b\u200e\u200f\u2060]", "", cell)
    value = normalize("NFKC", visible).lower().removesuffix(".")
    return re.sub(r"^([01])([.,]0+)?(e\+0+)?$", r"\1", value)


@lru_cache(maxsize=4096)
def matches(pattern: str, cell: str) -> bool:
    return bool(re.fullmatch(pattern, value_of(cell)))


@lru_cache(maxsize=4096)
def is_yes(cell: str) -> bool:
    return matches(YES, cell) or matches("t|vero", cell)


def is_no(cell: str) -> bool:
    return matches(NO, cell) or matches("f", cell)


def is_yes_or_no(cell: str) -> bool:
    return is_yes(cell) or is_no(cell)


def is_blank(cell: str) -> bool:
    """Whether it is empty, or a dash."""
    return matches("[-–—]?", cell)


@lru_cache(maxsize=4096)
def is_mark(cell: str) -> bool:
    """Whether it could stand in a column of yes and no."""
    return is_yes_or_no(cell) or is_blank(cell)


def is_figure(cell: str) -> bool:
    return matches("[0-9][0-9.,% ]*", cell)


def is_other_figure(cell: str) -> bool:
    """Whether it is a figure other than 0 or 1."""
    return is_figure(cell) and not is_mark(cell)


def is_date_or_time(cell: str) -> bool:
    return matches(".*[0-9][-/.:][0-9]{1,2}[-/.:][0-9].*", cell)


def is_word(cell: str) -> bool:
    return not is_mark(cell) and not is_figure(cell)


def are_most(found: list[str], among: list[str]) -> bool:
    return 2 * len(found) > len(among)

"""The features in a column of a deck's file, and what may be in doubt about them."""

import re
from collections import Counter

from puzzlebook._checks import short_repr
from puzzlebook.guess_who._cells import (
    LOOK,
    NOTES,
    Column,
    are_most,
    is_blank,
    is_date_or_time,
    is_figure,
    is_mark,
    is_no,
    is_other_figure,
    is_yes,
    is_yes_or_no,
    matches,
    value_of,
)
from puzzlebook.guess_who._doubts import Argument, Doubt
from puzzlebook.guess_who._table import unescape

_TICK, _CROSS = "[✓✔✅☑√]\ufe0f?", "[x×✕✖]\ufe0f?"
_PLAIN_WORDS = "[^ 0-9.@/_,;|]+( [^ 0-9.@/_,;|]+)?"
_NOT_ONE_VALUE = '[,;/|?]|^#|[a-z]"$'
_EITHER_WORD = "[^,;/|?]{2,}/[^,;/|?]{2,}"  # Such as "black/brown", but not "n/a".
_BETWEEN_ITEMS = "[;|]|,(?![0-9])"  # Not the comma of "1,5".


def is_aside(column: Column) -> bool:
    """Whether the whole column is empty, or is row numbers, ids or notes."""
    heading, *cells = column
    filled = [cell for cell in cells if cell]
    if not filled:
        return True
    if matches(NOTES, heading):
        return not any(map(is_yes, filled)) or not all(map(is_mark, filled))
    if matches("id|index|no|nr|#|unnamed: 0|", heading):
        are_ids = all(map(is_figure, filled)) and len(set(filled)) == len(filled)
        are_marks = all(map(is_mark, cells)) and cells not in (["1"], ["0", "1"])
        return are_ids and are_most(filled, cells) and not are_marks
    return len(cells) > 3 and cells == [str(number + 1) for number in range(len(cells))]


def with_crosses_as_noes(columns: list[Column]) -> list[Column]:
    """An x is a yes, unless some column has just ticks and crosses."""

    def has_only(pattern: str, column: Column) -> bool:
        return all(matches(pattern, cell) for cell in column[1:])

    def has_just_both(column: Column) -> bool:
        has_one_kind = has_only(_TICK, column) or has_only(_CROSS, column)
        return has_only(f"{_TICK}|{_CROSS}", column) and not has_one_kind

    def in_words(column: Column) -> Column:
        words = [cell and ("yes" if matches(_TICK, cell) else "no") for cell in column[1:]]
        return [column[0], *words]

    if not any(map(has_just_both, columns)):
        return columns
    return [in_words(each) if has_only(f"{_TICK}|{_CROSS}|", each) else each for each in columns]


def with_one_spelling(column: Column) -> Column:
    """Beside "ja" or "nein", a "j" is a yes. Beside "no", and with no yes, "none" is a no."""
    heading, *cells = column
    values = set(map(value_of, cells))
    if all(map(is_mark, values - {"j"})) and any(matches("ja|n|ne[eij]|nein", v) for v in values):
        return [heading, *("ja" if value_of(cell) == "j" else cell for cell in cells)]
    if "no" in values and not any(map(is_yes, values)):
        return [heading, *("no" if value_of(cell) == "none" else cell for cell in cells)]
    return column


def features_in(column: Column) -> list[str]:
    """The feature that this column gives to each row, or ""."""
    heading, *cells = column
    if _repeats_its_heading(column):
        return [unescape(heading) if value_of(cell) == value_of(heading) else "" for cell in cells]
    if all(map(is_mark, cells)):
        return [unescape(heading) if is_yes(cell) else "" for cell in cells]
    return ["" if is_blank(cell) else f"{heading}: {value_of(cell)}" for cell in cells]


def _repeats_its_heading(column: Column) -> bool:
    """As in "hat" and "no hat", under "hat"."""
    word, *values = map(value_of, column)
    has_two_values = len(set(values)) <= 2 and not any(map(is_yes, values))
    return word in values and not is_mark(word) and has_two_values


def column_doubt(
    rows: list[int], column: Column, yeses_in_rows: list[str], is_vouched: bool
) -> Doubt | None:
    """What is in doubt about a column. `yeses_in_rows` counts those in the columns of marks."""
    heading, *cells = column
    if _repeats_its_heading(column):
        return None
    if all(map(is_mark, cells)):
        return _marks_doubt(rows, column, is_vouched)
    if is_vouched:
        return None
    filled = [cell for cell in cells if not is_blank(cell)]
    if are_most([cell for cell in filled if is_date_or_time(cell)], filled):
        return Doubt(f"{heading!r} holds dates or times", heading, "ignore")
    if cells == yeses_in_rows:
        return Doubt(f"{heading!r} counts the yeses in each row", heading, "ignore", "features")
    if lists := _lists_among(filled):
        words = f"{_first_of(lists, rows, column)}, which is a list: give each item its own column"
        return Doubt(f"{words} of yes and no", heading)
    figures = [cell for cell in filled if is_figure(cell)]
    if figures == filled or are_most([cell for cell in filled if is_other_figure(cell)], filled):
        return _figures_doubt(heading, figures)
    return _slip_doubt(rows, column, filled) or _categories_doubt(rows, column, filled)


def _lists_among(filled: list[str]) -> list[str]:
    """The cells with several items, unless they are prose, or a yes or a no with a remark."""
    items = [
        {item.strip() for item in re.split(_BETWEEN_ITEMS, value_of(cell))} - {""}
        for cell in filled
    ]
    every = [item for each in items for item in each]
    if any(is_yes(item) and not is_figure(item) for item in every):
        return []
    are_plain = all(matches(_PLAIN_WORDS, item) for item in every)
    counts = Counter(every)
    return [
        cell
        for cell, each in zip(filled, items, strict=True)
        if len(each) > 1 and (are_plain or any(counts[item] > 1 for item in each))
    ]


def _marks_doubt(rows: list[int], column: Column, is_vouched: bool) -> Doubt | None:
    heading, *cells = column
    yeses = {value_of(cell) for cell in cells if is_yes(cell)}
    if "x" in yeses and len(yeses) > 1:
        crosses = [cell for cell in cells if value_of(cell) == "x"]
        found = _first_of(crosses, rows, column)
        return Doubt(f"{found}, where other rows have another mark: write yes or no", heading)
    noes, blanks = sum(map(is_no, cells)), cells.count("")
    # Those who mark a yes with an x leave most of their noes blank.
    is_blank_a_no = is_vouched or not noes or (yeses == {"x"} and noes <= blanks)
    if not blanks or is_blank_a_no:
        return None
    words = f"{_first_of([''], rows, column)}, where other rows say no: fill it in"
    if not yeses:
        return Doubt(words, heading)
    return Doubt(f"{words}, unless every blank there is a no", heading, "features")


def _figures_doubt(heading: str, figures: list[str]) -> Doubt:
    values = set(map(value_of, figures))
    are_codes = all(len(value) == 1 for value in values) or 2 * len(values) <= len(figures)
    if are_codes:
        return Doubt(f"{heading!r} holds figures", heading, "features", "ignore")
    other: Argument | None = "features" if len(values) < len(figures) else None
    return Doubt(f"{heading!r} holds figures that mostly differ", heading, "ignore", other)


def _slip_doubt(rows: list[int], column: Column, filled: list[str]) -> Doubt | None:
    """Some other word, in a column of yes and no."""
    marks = [cell for cell in filled if is_yes_or_no(cell)]
    others = [cell for cell in filled if not is_yes_or_no(cell)]
    kinds_of_mark, kinds_of_other = ({*map(value_of, each)} for each in (marks, others))
    # Among several other words, a lone "ja" or "x" is a language or a size.
    are_categories = are_most(others, filled) and len(kinds_of_other) > 1
    if not any(map(is_yes, marks)) or (are_categories and not any(map(is_no, marks))):
        return None
    found = _first_of(others, rows, column)
    words = f"{found}, where other rows have yes or no: write one or the other"
    may_be_categories = len(kinds_of_other) > max(2, len(kinds_of_mark))
    return Doubt(words, column[0], other="features" if may_be_categories else None)


def _categories_doubt(rows: list[int], column: Column, filled: list[str]) -> Doubt | None:
    heading = column[0]
    if len(set(map(value_of, filled))) > 0.9 * len(filled) and not matches(LOOK, heading):
        are_plain = all(matches(_PLAIN_WORDS, cell) for cell in filled)
        words = f"each face has its own {heading!r}, like a label"
        return Doubt(words, heading, "ignore", "features" if are_plain else None)
    if unclear := [cell for cell in filled if re.search(_NOT_ONE_VALUE, value_of(cell))]:
        may_be_one = all(matches(_EITHER_WORD, cell) for cell in unclear)
        words = f"{_first_of(unclear, rows, column)}, which is not one value: write one, or a dash"
        return Doubt(words, heading, other="features" if may_be_one else None)
    if figures := [cell for cell in filled if is_other_figure(cell)]:
        return Doubt(f"{_first_of(figures, rows, column)}, among words", heading, "features")
    return None


def _first_of(wrong: list[str], rows: list[int], column: Column) -> str:
    heading, *cells = column
    row = rows[cells.index(wrong[0])]
    found = f"row {row} has {short_repr(wrong[0]) if wrong[0] else 'nothing'} under {heading!r}"
    more = sum(cell in wrong for cell in cells) - 1
    return f"{found} (the first of {more + 1})" if more else found

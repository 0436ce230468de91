"""Which column of a deck's file has the names, and whether the table is the right way round."""

from collections.abc import Iterable, Sequence

from puzzlebook._checks import short_repr
from puzzlebook._names import name_key
from puzzlebook.guess_who._cells import (
    LOOK,
    NAMES,
    Column,
    are_most,
    is_date_or_time,
    is_mark,
    is_word,
    is_yes,
    is_yes_or_no,
    matches,
    value_of,
)
from puzzlebook.guess_who._doubts import Doubt


def find_names(columns: list[Column]) -> Column:
    """The column that is headed as names, or else the one that is most like them."""
    for words in "names?", NAMES:
        for column in columns:
            if matches(words, column[0]) and any(column[1:]):
                return column
    return max(columns, key=_likeness_to_names)


def _likeness_to_names(column: Column) -> tuple[bool, ...]:
    """The signs of a column of names, with the weightiest first."""
    heading, *cells = column
    words = [cell for cell in cells if is_word(cell)]
    plain = [cell for cell in words if not matches(".*([0-9@/_]|[.][a-z]{3}).*", cell)]
    return (
        _may_be_names(cells),
        are_most(plain, cells),
        matches(".*name.*", heading),
        len(set(map(name_key, cells)) - {""}) == len(cells),
        are_most(words, cells),
        _are_capitalised(cells),
    )


def _may_be_names(cells: list[str]) -> bool:
    if all(map(is_mark, cells)) or any(map(is_date_or_time, cells)):
        return False
    different = len({name_key(cell) for cell in cells if cell})
    # Two in a class may share a name, and a total may have none.
    return different == len(cells) or (3 * different >= 2 * len(cells) and _are_capitalised(cells))


def names_doubt(top: int, people: Column, columns: list[Column]) -> Doubt | None:
    """What is in doubt about taking `people` for the names. The headings are in row `top`."""
    heading, *names = people
    has_looks = any(matches(LOOK, column[0]) for column in columns)
    is_headed = any(names) and (matches(NAMES, heading) or (not heading and has_looks))
    if not is_headed and any(map(_is_headed_by_a_value, columns)):
        return Doubt(f"row {top} looks like a face: add a row of headings above the first face")
    if not is_headed and _has_headings_in_first_row(columns):
        return Doubt(
            f"row {top} may be a title, since the next has words where the rest have yes or no: "
            "delete the title, or mend those words"
        )
    if not has_looks and (doubt := _sideways_doubt(people, columns)):
        return doubt
    if is_headed:
        return None
    if not _may_be_names(names):
        return Doubt("no column has a name for each face: add one, headed 'name'")
    return Doubt(
        f"no heading says 'name', but the faces seem to be {short_repr(names)}. If "
        f"{short_repr(heading)} is a face too, add a row of headings instead",
        heading,
        "names",
    )


def _is_headed_by_a_value(column: Column) -> bool:
    heading, *cells = column
    if is_mark(heading):
        return any(map(is_yes_or_no, cells)) and all(map(is_mark, cells))
    word, values = value_of(heading), set(map(value_of, cells))
    # A column may say "hat" and "no hat" under "hat".
    lacks = [value for value in values if word in value or is_mark(value) or value == "none"]
    return word in values and len(lacks) < len(values)


def _has_headings_in_first_row(columns: list[Column]) -> bool:
    """Whether each column of yes and no starts with some other word."""
    firsts = [
        first for _, first, *rest in columns if any(map(is_yes, rest)) and all(map(is_mark, rest))
    ]
    return bool(firsts) and all(map(is_word, firsts))


def _sideways_doubt(people: Column, columns: list[Column]) -> Doubt | None:
    """Names have capitals, and are not questions. Failing that, faces outnumber features."""
    heading, *down = people
    across = [column[0] for column in columns]
    if len(across) < 2 or not _are_capitalised(across):
        return None
    are_questions = are_most([cell for cell in down if cell.endswith("?")], down)
    are_lower_case = are_most([cell for cell in down if cell[:1] != cell[:1].upper()], down)
    if not are_questions and not are_lower_case and len(down) >= len(across):
        return None
    # A feature's cells are all of one kind, but a face's may be both marks and words.
    body = [column[1:] for column in columns]
    columns_mix, rows_mix = _most_mix(body), _most_mix(zip(*body, strict=True))
    if rows_mix and not columns_mix:
        return None
    words = f"the faces seem to be {short_repr(across)}, with a column each"
    if are_questions or (columns_mix and not rows_mix):
        return Doubt(words, sideways="likely")
    if are_lower_case or any(matches(LOOK, cell) for cell in down):
        return Doubt(words, heading, "names", sideways="likely")
    words = f"the faces seem to be {short_repr(down)}, but there are more columns than rows"
    return Doubt(words, heading, "names", sideways="possible")


def _are_capitalised(cells: list[str]) -> bool:
    capitalised = [cell for cell in cells if cell[:1] != cell[:1].lower() and cell[-1] != "?"]
    return are_most(capitalised, cells)


def _most_mix(lines: Iterable[Sequence[str]]) -> bool:
    mixed = [any(map(is_word, line)) and any(map(is_yes_or_no, line)) for line in lines]
    return 2 * sum(mixed) > len(mixed)

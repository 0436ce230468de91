"""A board's arguments, and its lines."""

from puzzlebook._checks import whole_number

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


def checked(rows: object, cols: object, line: object, xs: object) -> tuple[int, int, int, int]:
    """The four arguments, with their defaults filled in."""
    rows = whole_number("rows", rows, 1)
    cols = rows if cols is None else whole_number("cols", cols, 1)
    line = min(rows, cols) if line is None else whole_number("line", line, 1)
    xs = (rows * cols + 1) // 2 if xs is None else whole_number("xs", xs, 0, rows * cols)
    return rows, cols, line, xs


def lines(rows: int, cols: int, line: int) -> list[tuple[int, ...]]:
    """Every line, as its squares in reading order."""
    found = {
        tuple((row + step * down) * cols + col + step * across for step in range(line))
        for row in range(rows)
        for col in range(cols)
        for down, across in DIRECTIONS
        if row + (line - 1) * down < rows and 0 <= col + (line - 1) * across < cols
    }
    return sorted(found)

"""Floors as people type them. Python and the page must read each alike, or refuse it alike."""

import json
from pathlib import Path

_CASES = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
READ = [case for case in _CASES if "rows" in case]
REFUSED = [case for case in _CASES if "refusal" in case]


def name(case):
    return case["text"]


def rows_of(board):
    """The holder of each square, with "." for a hole."""
    held = zip(board.labels, board.territories, strict=True)
    holder = {at: label for label, territory in held for at in territory}
    rows, cols = (1 + max(axis) for axis in zip(*holder, strict=True))
    return [[holder.get((row, col), ".") for col in range(cols)] for row in range(rows)]

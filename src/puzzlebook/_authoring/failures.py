"""Finding the cell that failed in a run, and saying briefly why."""

import re
from textwrap import shorten

from nbformat import NotebookNode
from nbformat.v4 import new_output

from puzzlebook._format import Json
from puzzlebook._notebooks.read_write import code_cells, errors

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# In IPython's plain traceback: a place, and then its line of code, if that is known.
_CALL = re.compile(r"(?m)^  (?:Cell|File) .*(?:\n    .*)?")
_CELL = re.compile(r"Cell In\[(\d+)\]")
_CALLS_AT_EACH_END = 2
_LONGEST_MESSAGE = 500


def record_error(cell: NotebookNode, execute_reply: Json, **_: object) -> None:
    """IPython only prints a misused magic's error, though the cell has not run."""
    if not errors(cell):
        reply = execute_reply["content"]
        cell.outputs.append(new_output("error", ename=reply["ename"], evalue=reply["evalue"]))


def has_failed(cell: NotebookNode) -> bool:
    return bool(errors(cell)) and "raises-exception" not in cell.metadata.get("tags", [])


def runnable(notebook: NotebookNode) -> list[tuple[int, NotebookNode]]:
    """The cells that a run executes, each with its place among all the cells."""
    return [
        (index, cell)
        for index, cell in code_cells(notebook)
        if "skip-execution" not in cell.metadata.get("tags", [])
    ]


def failure(notebook: NotebookNode) -> tuple[int, str] | None:
    """The place and error of the first cell that failed in a run.

    Ask once the notebook is settled: an error that a widget caught is only in its still.
    """
    for index, cell in runnable(notebook):
        if has_failed(cell):
            return index, error_of(cell, notebook)
    return None


def error_of(cell: NotebookNode, notebook: NotebookNode) -> str:
    """One line for the error, and below it the first and last calls that led there."""
    error = errors(cell)[0]
    message = shorten(error.evalue, _LONGEST_MESSAGE, placeholder=" ...")
    headline = f"{error.ename}: {message}" if message else error.ename

    traceback = _COLOUR_CODE.sub("", "\n".join(error.traceback))
    last_of_chain = traceback.rpartition("Traceback (most recent call last)")[2]
    calls = _CALL.findall(last_of_chain)
    left_out = len(calls) - 2 * _CALLS_AT_EACH_END
    if left_out > 1:
        calls[_CALLS_AT_EACH_END:-_CALLS_AT_EACH_END] = [f"  ({left_out:,} more calls)"]

    # IPython counts only the cells that it has run, and our messages count them all.
    numbers = {str(count): index + 1 for count, (index, _) in enumerate(runnable(notebook), 1)}

    def renumbered(place: re.Match[str]) -> str:
        return f"Cell {numbers[place[1]]}" if place[1] in numbers else place[0]

    return "\n".join([headline, *(_CELL.sub(renumbered, call) for call in calls)])

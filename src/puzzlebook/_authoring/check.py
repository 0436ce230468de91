"""Checking that a notebook's stored outputs are what its code gives. Nothing is written."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent

from nbformat import NotebookNode

from puzzlebook._authoring.callbacks import live_explorables, try_settings
from puzzlebook._authoring.compare import differences, drawn_by, is_marked_to_escape
from puzzlebook._authoring.failures import failure
from puzzlebook._authoring.kernel import running
from puzzlebook._format import MIME, VERSION
from puzzlebook._notebooks.language import require_python
from puzzlebook._notebooks.read_write import code_cells, describe_cell, parse_notebook, unfinished
from puzzlebook._notebooks.settle import settle
from puzzlebook._notebooks.widgets import saved_widgets


@dataclass
class Report:
    path: Path
    faults: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    cells: int = 0
    settings: int = 0
    same_matplotlib: bool = True

    def __str__(self) -> str:
        name = self.path.as_posix()  # As _toc.yml writes it, on Windows too.
        if self.faults:
            lines = [*self.faults, *dict.fromkeys(self.advice)]
            return f"{name}: FAILED\n" + indent("\n".join(lines), "  ")
        details = f"cells: {self.cells}, settings: {self.settings:,}"
        if not self.same_matplotlib:
            details += "; shapes not compared, as another matplotlib may have drawn them"
        return f"{name}: ok ({details})"


def check(path: Path, thorough: bool = False) -> Report:
    report = Report(path)
    try:
        _check(parse_notebook(path.read_bytes()), report, thorough)
    except FileNotFoundError:
        report.faults.append("There is no such file. Correct its name, or take it out of _toc.yml.")
    except (OSError, ValueError) as error:
        report.faults.append(str(error))
    return report


def _check(stored: NotebookNode, report: Report, thorough: bool) -> None:
    require_python(stored)
    path = report.path.as_posix()
    argument = path if re.fullmatch(r"[\w./-]+", path) else f'"{path}"'
    refresh = f"run: puzzlebook refresh {argument}"

    def fault(index: int, text: str, *advice: str) -> None:
        report.faults.append(_about_cell(stored, index, text))
        report.advice += advice

    fresh, comparable = deepcopy(stored), []
    settle(stored, saved_widgets(stored))
    for index, cell in code_cells(stored):
        if why := _beyond_comparison(cell):
            fault(index, why)
        elif why := unfinished(cell):
            fault(index, why, f"To store fresh outputs, {refresh}")
        else:
            comparable.append(index)

    with running(fresh, report.path.parent) as client:
        live = [(i, each) for i, cell in code_cells(fresh) for each in live_explorables(cell)]
        settle(fresh, client.widget_state)
        end, error = failure(fresh) or (len(fresh.cells), None)
        if error:
            first = f"{error}\nMend this first: no later cell was checked."
            report.faults.insert(0, _about_cell(stored, end, first))
        for index in (index for index in comparable if index < end):
            old, new = stored.cells[index].outputs, fresh.cells[index].outputs
            report.cells += 1
            report.same_matplotlib &= list(map(drawn_by, old)) == list(map(drawn_by, new))
            if lines := differences(old, new):
                again = (
                    "If they change at every run, seed what is random and use %time for timings."
                )
                fault(index, "\n".join(lines), f"If the new outputs are right, {refresh}", again)
        if error:
            return
        # Only now, as a reader would after Run All.
        for index, (model_id, root) in live:
            count, why = try_settings(
                client, model_id, root, describe_cell(stored, index), thorough
            )
            report.settings += count
            if why:
                fault(index, why)


def _about_cell(notebook: NotebookNode, index: int, text: str) -> str:
    return f"{describe_cell(notebook, index)}\n{indent(text, '  ')}"


def _beyond_comparison(cell: NotebookNode) -> str | None:
    if is_marked_to_escape(cell):
        return (
            "It is marked to be skipped, to raise an error or to have its output ignored.\n"
            "Remove that tag or comment: a cell that is not checked could be wrong."
        )
    for output in cell.outputs:
        if "new Animation(frames" in output.get("data", {}).get("text/html", ""):
            return (
                "An animation from to_jshtml() has new ids at every run, so it cannot be checked.\n"
                "Give `explore` a slider for the frame, or show a saved GIF in a Markdown cell."
            )
        version = output.get("data", {}).get(MIME, {}).get("version", VERSION)
        if version not in range(1, VERSION + 1):
            return f"Its picture is saved in format {version}. Upgrade puzzlebook."
    return None

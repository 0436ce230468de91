"""Re-execute notebooks in place, storing nothing that varies from one run to the next."""

from pathlib import Path

from nbformat import NotebookNode

from puzzlebook._authoring.failures import failure
from puzzlebook._authoring.kernel import running
from puzzlebook._files import write_whole
from puzzlebook._notebooks.language import require_python
from puzzlebook._notebooks.read_write import describe_cell, notebook_bytes, parse_notebook
from puzzlebook._notebooks.settle import settle

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"},
}

# JupyterLab ignores the book's tags, and folds a cell by these keys instead.
_FOLDED = {
    "remove-input": {"source_hidden": True},
    "remove-cell": {"source_hidden": True},
    "hide-cell": {"source_hidden": True, "outputs_hidden": True},
}


def refresh(path: Path) -> bool:
    """Run the notebook and save it. Return whether it changed. A failed run saves nothing."""
    before = path.read_bytes()
    try:
        after = executed(parse_notebook(before), path.parent)
    except ValueError as error:
        raise ValueError(f"{path.as_posix()} is left as it was, because {error}") from None
    if path.read_bytes() != before:
        raise ValueError(
            f"{path.as_posix()} was edited during the run, and is left with those edits"
        )
    if after != before:
        write_whole(path, after)
    return after != before


def executed(notebook: NotebookNode, folder: Path) -> bytes:
    """The notebook's file, after a run in this folder."""
    require_python(notebook)
    with running(notebook, folder) as client:
        settle(notebook, client.widget_state)
    if failed := failure(notebook):
        index, error = failed
        raise ValueError(f"{describe_cell(notebook, index)} failed with {error}")
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(_METADATA)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            _fold(cell)
    return notebook_bytes(notebook)


def _fold(cell: NotebookNode) -> None:
    for key in ("execution", "collapsed", "scrolled", "jupyter"):
        cell.metadata.pop(key, None)
    for tag in cell.metadata.get("tags", []):
        if tag in _FOLDED:
            cell.metadata["jupyter"] = _FOLDED[tag]

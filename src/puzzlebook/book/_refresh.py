"""Re-execute notebooks in place, storing nothing that varies from one run to the next."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from traitlets.config import Config

from puzzlebook.display._widget import VIEW_MIME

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
    notebook = nbformat.reads(before.decode("utf-8"), as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        config=Config({"KernelManager": {"transport_encryption": "auto"}}),
        resources={"metadata": {"path": str(path.parent)}},
    ).execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(_METADATA)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            _settle(cell)
    after = f"{nbformat.writes(notebook)}\n".encode()
    if after != before:
        draft = path.with_name(f".{path.name}.draft")
        draft.write_bytes(after)
        draft.replace(path)
    return after != before


def _settle(cell: NotebookNode) -> None:
    for key in ("execution", "collapsed", "scrolled", "jupyter"):
        cell.metadata.pop(key, None)
    for tag in cell.metadata.get("tags", []):
        if tag in _FOLDED:
            cell.metadata["jupyter"] = _FOLDED[tag]
    # A progress bar appears only on a slow run.
    cell.outputs = [each for each in cell.outputs if not _is_progress_bar(each)]
    for output in cell.outputs:
        # A widget's id is random, and means nothing once its kernel has gone.
        output.get("data", {}).pop(VIEW_MIME, None)


def _is_progress_bar(output: NotebookNode) -> bool:
    return output.output_type == "display_data" and set(output.data) == {VIEW_MIME}


def main(names: list[str]) -> None:
    for name in names:
        try:
            changed = refresh(Path(name))
        except (CellExecutionError, OSError, ValueError) as error:
            sys.exit(f"{name} is left as it was: {error}")
        print(f"{name}: {'updated' if changed else 'unchanged'}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

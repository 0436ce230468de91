"""Re-execute notebooks in place, storing nothing that varies from one run to the next."""

import re
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode
from traitlets.config import Config

from puzzlebook._files import write_whole
from puzzlebook._format import VIEW_MIME

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")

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
        after = executed(_parsed(before), path.parent)
    except ValueError as error:
        raise ValueError(f"{path} is left as it was, because {error}") from None
    if path.read_bytes() != before:
        raise ValueError(f"{path} was edited during the run, and is left with those edits")
    if after != before:
        write_whole(path, after)
    return after != before


def _parsed(data: bytes) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(data.decode("utf-8-sig"), as_version=4)
        nbformat.validate(notebook)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise ValueError(f"it is not a notebook: {str(error).splitlines()[0]}") from None
    return notebook


def executed(notebook: NotebookNode, folder: Path) -> bytes:
    """The notebook's file, after a run in this folder."""
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        config=Config({"KernelManager": {"transport_encryption": "auto"}}),
        resources={"metadata": {"path": str(folder)}},
    )
    try:
        _run(client)
    except CellExecutionError as error:
        raise ValueError(f"a cell failed.\n{_COLOUR_CODE.sub('', str(error))}") from None
    except DeadKernelError:
        raise ValueError("its kernel died") from None
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(_METADATA)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            _settle(cell)
    return f"{nbformat.writes(notebook)}\n".encode()


def _run(client: NotebookClient) -> None:
    """Execute in a thread, because on the main one nbclient turns Ctrl-C into tracebacks."""
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(client.execute)
        try:
            run.result()
        except KeyboardInterrupt:
            # The kernel may not have started yet, so keep trying until the run ends.
            while not wait([run], timeout=0.1).done:
                with suppress(AttributeError):
                    cast(Any, client).km.provisioner.process.kill()
            raise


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

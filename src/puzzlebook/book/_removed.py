"""A notebook without what its page removes."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode, from_dict

from puzzlebook._notebooks.widgets import drop_unseen_widgets

REMOVE_CELL = re.compile(r"(?i)remove[-_ ]?cell")
_REMOVAL = re.compile(r"(?i)\s*remove[-_ ]?(cell|input|output|stdout|stderr)s?\s*")


def respell_tags(notebook: NotebookNode) -> None:
    """MyST-NB would show a cell that is tagged `Remove-Cell`, or `remove cell`."""
    for cell in notebook.cells:
        if tags := cell.metadata.get("tags"):
            cell.metadata.tags = list(map(_respelt, tags))


def _respelt(tag: str) -> str:
    found = _REMOVAL.fullmatch(str(tag))
    return f"remove-{found[1].lower()}" if found else tag


def as_published(notebook: NotebookNode, settings: Any) -> NotebookNode:
    """A copy without the removed cells, but for their imports, and without the removed outputs.

    `settings` are MyST-NB's, which can remove outputs as a tag does.
    """
    notebook = deepcopy(notebook)
    settings = settings.copy(**notebook.metadata.get(settings.metadata_key, {}))
    notebook.cells = list(_published_cells(notebook.cells, settings))
    drop_unseen_widgets(notebook)
    return notebook


def _published_cells(cells: list[NotebookNode], settings: Any) -> Iterator[NotebookNode]:
    for cell in cells:
        if not _is_tagged(cell, "cell"):
            if cell.cell_type == "code":
                cell.outputs = [each for each in cell.outputs if _is_shown(each, cell, settings)]
            yield cell
        elif cell.cell_type == "code" and (imports := _imports(cell.source)):
            metadata = from_dict({"jupyter": {"source_hidden": True}, "tags": ["remove-cell"]})
            cell.update(source=imports, metadata=metadata, outputs=[])
            yield cell


def _is_tagged(cell: NotebookNode, part: str) -> bool:
    return f"remove-{part}" in map(_respelt, cell.metadata.get("tags", []))


def _is_shown(output: NotebookNode, cell: NotebookNode, settings: Any) -> bool:
    def setting(name: str) -> Any:
        return settings.get_cell_level_config(name, cell.metadata, lambda *warning: None)

    if _is_tagged(cell, "output") or setting("remove_code_outputs"):
        return False
    if output.get("name") == "stderr" and setting("output_stderr").startswith("remove"):
        return False
    return not (output.output_type == "stream" and _is_tagged(cell, output.name))


def _imports(source: str) -> str:
    """A cell's unindented import statements, written afresh so that no comment comes with them."""
    ipython = TransformerManager()  # type: ignore[no-untyped-call]
    try:
        statements = ast.parse(ipython.transform_cell(source)).body
    except (SyntaxError, ValueError):
        return ""
    imports = (each for each in statements if isinstance(each, ast.Import | ast.ImportFrom))
    return "\n".join(map(ast.unparse, imports))

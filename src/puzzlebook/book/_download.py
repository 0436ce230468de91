"""A downloaded notebook starts with a cell that installs the package."""

import json

from nbformat.v4 import new_code_cell

from puzzlebook._notebooks.read_write import code_cells, parse_notebook

_INSTALL = "install-puzzlebook"


def with_installer(source: bytes, installer: str) -> bytes:
    notebook = parse_notebook(source)
    if any("puzzlebook" in cell.source for _, cell in code_cells(notebook)):
        # It is a removed cell, so a site that takes this notebook puts its own in its place.
        metadata = {"tags": ["remove-cell", _INSTALL], "jupyter": {"source_hidden": True}}
        # With no count, `check` would say that it had never been run.
        cell = new_code_cell(installer, metadata=metadata, execution_count=0, id=_INSTALL)
        if notebook.nbformat_minor < 5:  # Earlier formats forbid an id.
            del cell["id"]
        notebook.cells.insert(0, cell)
    return json.dumps(notebook, ensure_ascii=False).encode()

"""A MyST Markdown file as a notebook's cells, and back again."""

import json
import re
from pathlib import Path
from typing import Any

import yaml
from nbformat import NotebookNode


def read_myst(text: str, settings: Any, path: Path) -> NotebookNode:
    """A cell's `:load:` is found beside `path`."""
    # MyST-NB imports this package as it starts.
    from myst_nb.core.read import read_myst_markdown_notebook

    notebook: NotebookNode = read_myst_markdown_notebook(text, settings, path=path)
    return notebook


def myst_bytes(notebook: NotebookNode) -> bytes:
    parts = [_as_yaml(notebook.metadata)]
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            divider = f"+++ {json.dumps(cell.metadata)}" if cell.metadata else "+++"
            parts.append(f"{divider}\n\n{cell.source}\n")
        else:
            cell.metadata.pop("load", None)  # That file's code is in the cell now.
            fence = "`" + max(["``", *re.findall("`+", cell.source)], key=len)
            opening = f"{fence}{{{cell.cell_type}-cell}}\n{_as_yaml(cell.metadata)}"
            parts.append(f"{opening}{cell.source}\n{fence}\n")
    return "\n".join(parts).encode()


def _as_yaml(metadata: NotebookNode) -> str:
    plain = json.loads(json.dumps(metadata, default=str))
    return f"---\n{yaml.safe_dump(plain, allow_unicode=True)}---\n" if plain else ""

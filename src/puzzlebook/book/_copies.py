"""What a page removes from a notebook is taken out of every copy that the site offers."""

import json
import re
from pathlib import Path
from typing import Any

import yaml
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.util import logging

from puzzlebook._notebooks.read_write import notebook_bytes, parse_notebook
from puzzlebook.book._removed import as_published

_logger = logging.getLogger(__name__)
_WITHHELD = "This file is not published, since it may hold cells that are marked for removal.\n"


def clean_copies(app: Sphinx, error: Exception | None) -> None:
    """Sphinx and its extensions copy files as they stand, even in a build that then fails."""
    for folder in (Path(app.outdir, each) for each in ("_sources", "_downloads", "_static")):
        for path in filter(Path.is_file, sorted(folder.rglob("*"))):
            name = str(path.relative_to(folder)).removesuffix(app.config.html_sourcelink_suffix)
            try:
                _clean(path, Path(app.srcdir, name), app.env)
            except Exception as reason:  # Whatever went wrong, the file must not go out as it is.
                path.write_text(_WITHHELD, encoding="utf-8")
                problem = f"{path.name} is not offered for download, because {reason}"
                _logger.warning(problem, type="puzzlebook", subtype="download")


def _clean(path: Path, origin: Path, env: Any) -> None:
    """A file with nothing to take out keeps its bytes. A cell's `:load:` is beside its `origin`."""
    # MyST-NB imports this package as it starts.
    from myst_nb.core.read import create_nb_reader, read_myst_markdown_notebook

    if origin.suffix.lower() == ".ipynb":
        notebook, write = parse_notebook(path.read_bytes()), notebook_bytes
    elif origin.suffix.lower() == ".md" and re.search(rb"remove[-_]cell", path.read_bytes()):
        text = path.read_text(encoding="utf-8-sig")
        notebook, write = read_myst_markdown_notebook(text, env.myst_config, path=origin), _as_myst
    elif reader := create_nb_reader(origin.name, env.myst_config, env.mystnb_config, None):
        notebook, write = reader.read(path.read_text(encoding="utf-8-sig")), _refuse
    else:
        return
    if (published := as_published(notebook, env.mystnb_config)) != notebook:
        path.write_bytes(write(published))


def _as_myst(notebook: NotebookNode) -> bytes:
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


def _refuse(notebook: NotebookNode) -> bytes:
    raise ValueError("removed cells can be taken out only of an .ipynb or a MyST .md file")

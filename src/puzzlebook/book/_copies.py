"""What a page removes from a notebook is taken out of every copy that the site offers."""

import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.util import logging

from puzzlebook._notebooks.read_write import notebook_bytes, parse_notebook
from puzzlebook.book._myst_text import myst_bytes, read_myst
from puzzlebook.book._removed import REMOVE_CELL, as_published

_logger = logging.getLogger(__name__)
_WITHHELD = "This file is not published, since it may hold cells that are marked for removal.\n"
_OTHER_FORMAT = "removed cells can be taken out only of an .ipynb or a MyST .md file"
# Jupytext saves a notebook as a script or as R Markdown, with each cell's tags on its first line.
_SCRIPTS = ".py", ".r", ".jl", ".sage", ".rmd", ".qmd"
_CELL_MARKER = re.compile(r"(?m)^(?:# ?(?:%%|\+|\|)|```\{|<!-- #region).*")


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
    """A file with nothing to take out keeps its bytes. `origin` is where a page's source lies."""
    # MyST-NB imports this package as it starts.
    from myst_nb.core.read import create_nb_reader

    suffix = origin.suffix.lower()
    is_text = suffix in {".md", *_SCRIPTS}
    text = path.read_text(encoding="utf-8-sig", errors="replace") if is_text else ""
    if suffix == ".ipynb":
        notebook, write = parse_notebook(path.read_bytes()), notebook_bytes
    elif suffix == ".md" and REMOVE_CELL.search(text):
        notebook, write = read_myst(text, env.myst_config, origin), myst_bytes
    elif reader := create_nb_reader(origin.name, env.myst_config, env.mystnb_config, None):
        notebook, write = reader.read(path.read_text(encoding="utf-8-sig")), None
    elif any(map(REMOVE_CELL.search, _CELL_MARKER.findall(text))):
        raise ValueError(_OTHER_FORMAT)
    else:
        return
    if (published := as_published(notebook, env.mystnb_config)) != notebook:
        if write is None:
            raise ValueError(_OTHER_FORMAT)
        path.write_bytes(write(published))

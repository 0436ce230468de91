"""Deleting from a site what an earlier build made of a page that has since left the book."""

import re
from pathlib import Path
from typing import cast
from urllib.parse import unquote

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment

from puzzlebook.book._run_the_code import is_site
from puzzlebook.book._search import index_file

_COPIED_FILE = re.compile(r'(?:src|href)="(?:\.\./)*((?:_images|_downloads/\w+)/[\w%.-]+)"')


def remove_withdrawn(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Return the pages to write again: all of them, if their menus name one that has gone.

    A fresh build remembers nothing, so the record of earlier pages is their copies in _sources.
    """
    if not is_site(app):
        return []
    site = Path(app.outdir)
    sources = site / "_sources"
    withdrawn = False
    for copy in [path for path in sources.rglob("*") if path.is_file()]:
        name = copy.relative_to(sources).as_posix()
        name = name.removesuffix(app.config.html_sourcelink_suffix)
        page = env.path2doc(name)
        if page is None:
            continue
        if page not in env.found_docs:
            _remove_page(app, page)
            copy.unlink()
            withdrawn = True
        elif Path(env.doc2path(page, base=False)) != Path(name):  # It is of another type now.
            copy.unlink()
    return sorted(env.found_docs) if withdrawn else []


def _remove_page(app: Sphinx, page: str) -> None:
    """An image that another page shows too is copied again when that page is written."""
    site = Path(app.outdir)
    html = Path(cast(StandaloneHTMLBuilder, app.builder).get_outfilename(page))
    copied = _COPIED_FILE.findall(html.read_text(encoding="utf-8")) if html.exists() else []
    for name in copied:
        (site / unquote(name)).unlink(missing_ok=True)
    (site / "_static" / index_file(page)).unlink(missing_ok=True)
    html.unlink(missing_ok=True)

"""The part of the Sphinx extension that makes the site easier to read."""

from typing import Any

from sphinx.application import Sphinx

from puzzlebook.book._solutions import shorten_solutions


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("doctree-read", shorten_solutions)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

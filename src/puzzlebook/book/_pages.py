"""The part of the Sphinx extension that decides which files are pages, and if they are fit."""

import glob
from copy import deepcopy
from pathlib import Path
from typing import Any, cast

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging
from sphinx.util.matching import get_matching_files

from puzzlebook._notebooks.language import other_language
from puzzlebook._notebooks.read_write import (
    code_cells,
    describe_cell,
    notebook_bytes,
    parse_notebook,
    unfinished,
)
from puzzlebook._notebooks.settle import settle
from puzzlebook._notebooks.title import lift_front_matter
from puzzlebook._notebooks.toc import lists
from puzzlebook._notebooks.widgets import saved_widgets
from puzzlebook.book._copies import clean_copies
from puzzlebook.book._jupyter_markdown import adapt_markdown
from puzzlebook.book._links import publish_named_files, unlink_absent_chapters
from puzzlebook.book._myst_text import myst_bytes, read_myst
from puzzlebook.book._removed import REMOVE_CELL, as_published, respell_tags
from puzzlebook.book._withdrawn import clear_site

_logger = logging.getLogger(__name__)
_UNREADABLE = """{
  "nbformat": 4, "nbformat_minor": 0, "metadata": {},
  "cells": [{"cell_type": "markdown", "metadata": {}, "source": "# This page could not be read"}]
}"""


def setup(app: Sphinx) -> None:
    app.add_config_value("puzzlebook_only_listed", False, "")
    app.add_config_value("puzzlebook_optional_chapters", [], "env")
    app.connect("config-inited", _keep_going)
    # Just before the table of contents is read, and just after.
    app.connect("config-inited", _take_over_exclusion, priority=899)
    app.connect("config-inited", _exclude_unlisted, priority=901)
    app.connect("source-read", _read_notebook)
    app.connect("source-read", _read_markdown)
    app.connect("doctree-read", unlink_absent_chapters)
    app.connect("doctree-resolved", publish_named_files)
    app.connect("builder-inited", clear_site, priority=0)  # Before any extension writes there.
    app.connect("build-finished", clean_copies, priority=0)


def _keep_going(app: Sphinx, config: Config) -> None:
    """Make -W imply --keep-going. Without it, Jupyter Book buries a warning in a traceback."""
    if app.warningiserror:
        app.warningiserror, app.keep_going = False, True


def _take_over_exclusion(app: Sphinx, config: Config) -> None:
    """`only_build_toc_files` misses hidden files, and reads brackets in a name as a pattern."""
    if getattr(config, "external_toc_exclude_missing", False):
        config.external_toc_exclude_missing, config.puzzlebook_only_listed = False, True


def _exclude_unlisted(app: Sphinx, config: Config) -> None:
    if config.puzzlebook_only_listed:
        pages = [f"**{suffix}" for suffix in config.source_suffix]
        files = sorted(get_matching_files(app.srcdir, pages, config.exclude_patterns))
        unlisted = [file for file in files if not lists(config.external_site_map, file)]
        config.exclude_patterns = [*config.exclude_patterns, *map(glob.escape, unlisted)]


def _read_notebook(app: Sphinx, page: str, source: list[str]) -> None:
    def warn(problem: str) -> None:
        _logger.warning(problem, location=page, type="puzzlebook", subtype="notebook")
        app.env.note_reread()  # Or the next build would pass, having skipped an unchanged file.

    if not str(app.env.doc2path(page)).endswith(".ipynb"):
        return
    try:
        notebook = parse_notebook(source[0].encode())
    except ValueError as error:
        warn(f"This page is left empty, because {error}")
        source[0] = _UNREADABLE
        return
    respell_tags(notebook)
    if not app.config.nb_ipywidgets_js:  # Without that script, a widget would show nothing.
        settle(notebook, saved_widgets(notebook))
        notebook.metadata.pop("widgets", None)
    elif "widgets" in notebook.metadata:  # The page will hold their state.
        published = as_published(notebook, cast(Any, app.env).mystnb_config)
        notebook.metadata.widgets = published.metadata.get("widgets", {})
    if app.config.nb_execution_mode == "off":
        language = other_language(notebook)
        remedy = f"Run it in {language}, and save it." if language else "Run `puzzlebook refresh`."
        for index, cell in code_cells(notebook):
            if why := unfinished(cell):
                warn(f"{describe_cell(notebook, index)}: {why} {remedy}")
    lift_front_matter(notebook)
    adapt_markdown(notebook)
    source[0] = notebook_bytes(notebook).decode()


def _read_markdown(app: Sphinx, page: str, source: list[str]) -> None:
    """MyST heeds `remove-cell` only as it spells it, and only under a notebook's front matter."""
    from myst_nb.core.read import MystMetadataParsingError, is_myst_markdown_notebook

    env: Any = app.env
    path = Path(env.doc2path(page))
    if path.suffix != ".md" or not REMOVE_CELL.search(source[0]):
        return
    try:
        as_written = read_myst(source[0], env.myst_config, path)
    except MystMetadataParsingError:  # Its download is withheld, with a warning.
        return
    respell_tags(notebook := deepcopy(as_written))
    if not is_myst_markdown_notebook(source[0]):
        notebook = as_published(notebook, env.mystnb_config)
    if notebook != as_written:
        source[0] = myst_bytes(notebook).decode()

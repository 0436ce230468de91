"""The Sphinx extension. List `puzzlebook.book` under `sphinx: extra_extensions` in _config.yml."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from puzzlebook._files import write_whole
from puzzlebook.book import _jupyter_markdown, _pages, _reading
from puzzlebook.book._prune import prune

__all__ = ["setup"]

_GAMES = re.compile(r'<figure [^>]* data-games="([^"]*)">')  # As _render.py writes it.


def setup(app: Sphinx) -> dict[str, Any]:
    """Add the explorables' script and styles to every page, and drop what no page uses."""
    for part in _jupyter_markdown, _pages, _reading:
        part.setup(app)
    app.connect("config-inited", _plan_pruning, priority=100)
    app.connect("builder-inited", _write_styles)
    app.connect("builder-inited", _turn_off_jekyll)
    app.connect("html-page-context", _drop_thebe, priority=900)
    app.connect("html-page-context", _add_script)
    app.add_css_file("puzzlebook.css", priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _write_styles(app: Sphinx) -> None:
    # MyST-NB imports this package for any book it builds, even where matplotlib is missing.
    from puzzlebook.display._engine.assets import stylesheet

    if app.builder.format == "html":
        static = Path(app.outdir, "_static")
        static.mkdir(parents=True, exist_ok=True)
        (static / "puzzlebook.css").write_text(stylesheet("page"), encoding="utf-8")


def _turn_off_jekyll(app: Sphinx) -> None:
    """Or GitHub Pages, serving a branch, drops each folder whose name starts with an underscore.

    `sphinx.ext.githubpages` writes this file too, but it also deletes or rewrites an owner's CNAME.
    """
    if app.builder.format == "html":
        Path(app.outdir, ".nojekyll").touch()


def _add_script(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """A page's script holds only its own games, so that a phone has less to fetch."""
    from puzzlebook.display._engine.assets import script

    listed = " ".join(_GAMES.findall(context.get("body", ""))).split()
    games = sorted({game for game in listed if re.fullmatch("[a-z]{1,20}", game)})
    name = "-".join(["puzzlebook", *games]) + ".js"
    write_whole(Path(app.outdir, "_static", name), script("page", games).encode())
    app.add_js_file(name)


def _plan_pruning(app: Sphinx, config: Any) -> None:
    # Extensions will soon add their own folders to this setting.
    authors = [Path(app.confdir, entry) for entry in config.html_static_path]
    app.connect("build-finished", partial(prune, authors), priority=900)


def _drop_thebe(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Thebe's settings are declared twice and raise an error, so it loads only if asked for."""
    if (app.config.html_theme_options.get("launch_buttons") or {}).get("thebe"):
        return
    for files in context["script_files"], context["css_files"]:
        files[:] = [f for f in files if "thebe" not in f"{f.filename} {f.attributes}".lower()]

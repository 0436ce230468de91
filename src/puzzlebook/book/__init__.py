"""The Sphinx extension. List `puzzlebook.book` under `sphinx: extra_extensions` in _config.yml."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from puzzlebook.book._prune import prune

__all__ = ["setup"]


def setup(app: Sphinx) -> dict[str, Any]:
    """Add the explorables' script and styles to every page, and drop what no page uses."""
    app.setup_extension("puzzlebook.book._reading")
    app.connect("builder-inited", _write_assets)
    app.connect("html-page-context", _drop_thebe, priority=900)
    app.connect("build-finished", _prune, priority=900)
    app.add_js_file("puzzlebook.js")
    app.add_css_file("puzzlebook.css", priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _write_assets(app: Sphinx) -> None:
    # MyST-NB imports this package for any book it builds, even where matplotlib is missing.
    from puzzlebook.display._assets import script, stylesheet

    if app.builder.format == "html":
        static = Path(app.outdir, "_static")
        static.mkdir(parents=True, exist_ok=True)
        (static / "puzzlebook.js").write_text(script("page"), encoding="utf-8")
        (static / "puzzlebook.css").write_text(stylesheet("page"), encoding="utf-8")


def _prune(app: Sphinx, error: Exception | None) -> None:
    if app.builder.format == "html" and error is None:
        prune(Path(app.outdir, "_static"))


def _drop_thebe(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """The book has no use for Thebe, whose settings are declared twice and raise an error."""
    for files in context["script_files"], context["css_files"]:
        files[:] = [f for f in files if "thebe" not in f"{f.filename} {f.attributes}".lower()]

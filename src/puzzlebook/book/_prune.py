"""Deleting the files that the theme and MathJax put in a site, and that no page asks for."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from sphinx.application import Sphinx

from puzzlebook.book._run_the_code import is_site

_UNUSED = [
    "**/*.map",
    "*webpack-macros.html",
    "locales/**/*",  # Sphinx has already put the one language that is needed into the pages.
    "mathjax/**/*",
    "vendor/fontawesome/webfonts/*.ttf",  # Browsers take the woff2 files.
]
# The typesetter, its fonts, the extensions that it loads on demand, and its licence.
_MATHJAX = ["tex-chtml.js", "output/chtml/fonts/woff-v2/*", "input/tex/extensions/*", "LICENSE*"]
# The theme writes these tags into every page but the search page, and no setting stops it.
_SPHINX_SEARCH = re.compile(
    rb'<script src="[./]*(_static/searchtools|_static/language_data|searchindex)\.js"></script>'
)


def prune(static: Path, authors: Iterable[Path], launch_buttons: Mapping[str, object]) -> None:
    """`authors` are the book's own static files and folders, all of which stay."""
    patterns = list(_UNUSED)
    if not any(value for key, value in launch_buttons.items() if key.endswith("_url")):
        patterns.append("images/logo_*")
    if not launch_buttons.get("thebe"):
        patterns.append("sphinx-thebe.*")
    unused = {path for pattern in patterns for path in static.glob(pattern) if path.is_file()}
    unused -= {path for pattern in _MATHJAX for path in static.glob(f"mathjax/{pattern}")}
    for source in authors:
        unused -= {
            static / source.name,
            *(static / p.relative_to(source) for p in source.rglob("*")),
        }
    for path in unused:
        path.unlink()
    emptied = {folder for path in unused for folder in path.parents if static in folder.parents}
    for folder in sorted(emptied, reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()


def set_sphinx_index_aside(app: Sphinx) -> None:
    """Sphinx reads its search index at the next build, so it is kept, but outside the site."""
    if not _search_is_replaced(app):
        return
    published, aside = Path(app.outdir, "searchindex.js"), Path(app.doctreedir, "searchindex.js")
    if published.exists():
        published.replace(aside)
    app.builder.searchindex_filename = str(aside)  # type: ignore[attr-defined]


def prune_sphinx_search(app: Sphinx, error: Exception | None) -> None:
    if not _search_is_replaced(app):
        return
    for page in Path(app.outdir).rglob("*.html"):
        html, tags = _SPHINX_SEARCH.subn(b"", page.read_bytes())
        if tags:
            page.write_bytes(html)
    for script in "searchtools.js", "sphinx_highlight.js":
        Path(app.outdir, "_static", script).unlink(missing_ok=True)


def _search_is_replaced(app: Sphinx) -> bool:
    """The theme's search-as-you-type, if an author asks for it, still runs on Sphinx's scripts."""
    return is_site(app) and not app.config.html_theme_options.get("search_as_you_type")

"""Deleting the files that the theme and MathJax put in a site, and that no page asks for."""

from collections.abc import Iterable, Mapping
from pathlib import Path

_UNUSED = [
    "**/*.map",
    "*webpack-macros.html",
    "locales/**/*",  # Sphinx has already put the one language that is needed into the pages.
    "mathjax/**/*",
    "vendor/fontawesome/webfonts/*.ttf",  # Browsers take the woff2 files.
]
# The typesetter, its fonts, the extensions that it loads on demand, and its licence.
_MATHJAX = ["tex-chtml.js", "output/chtml/fonts/woff-v2/*", "input/tex/extensions/*", "LICENSE*"]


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

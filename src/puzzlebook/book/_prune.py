"""Deleting the files that the theme and MathJax put in a site, and that no page asks for."""

import shutil
from pathlib import Path

_UNUSED = [
    "**/*.map",
    "*webpack-macros.html",
    "images/logo_*",  # For launch buttons.
    "locales",  # Sphinx has already put the one language that is needed into the pages.
    "sphinx-thebe.*",
    "vendor/fontawesome/webfonts/*.ttf",  # Browsers take the woff2 files.
]
# The typesetter, its fonts, the extensions that it loads on demand, and its licence.
_MATHJAX = ["tex-chtml.js", "output/chtml/fonts/woff-v2/*", "input/tex/extensions/*", "LICENSE*"]


def prune(static: Path) -> None:
    mathjax = static / "mathjax"
    kept = {path for pattern in _MATHJAX for path in mathjax.glob(pattern)}
    kept |= {folder for path in kept for folder in path.parents}
    unused = [path for pattern in _UNUSED for path in static.glob(pattern)]
    for path in [*unused, *(path for path in mathjax.rglob("*") if path not in kept)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)

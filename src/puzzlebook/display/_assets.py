"""The scripts and styles in web/, joined into one of each for a page or for a widget."""

from importlib.resources import files
from typing import Literal

from puzzlebook.display._palette import THEMED

GAMES = ("duels", "carve", "deal", "shares", "faces", "adviser")


def script(host: Literal["page", "widget"]) -> str:
    """The files share one scope and import nothing, because file:// allows no imports."""
    joined = "\n".join(_read(f"{name}.js") for name in ("stage", "notes", *GAMES, host))
    return joined if host == "widget" else f'(() => {{\n"use strict";\n{joined}}})();\n'


def stylesheet(*extra: str) -> str:
    light = " ".join(f"--pb-{name}: {colour};" for colour, (name, _) in THEMED.items())
    dark = " ".join(f"--pb-{name}: {colour};" for name, colour in THEMED.values())
    themes = (
        f":root {{ {light} }}\n"
        f'@media screen {{ [data-theme="dark"], [data-jp-theme-light="false"] {{ {dark} }} }}\n'
    )
    return themes + "\n".join(_read(f"{name}.css") for name in ("stage", *extra))


def _read(name: str) -> str:
    return (files("puzzlebook.display") / "web" / name).read_text(encoding="utf-8")
